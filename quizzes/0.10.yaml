preguntas:
  - id: api-talla-olvidada
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      El programa de una zapatería hace dos llamadas con el mismo `cliente`, cada una con un solo mensaje. En la primera,
      Claude recomienda unas botas. En la segunda, a «¿son impermeables?», contesta que no sabe de qué le hablan. ¿Qué
      cambias en la segunda?
    opciones:
      - texto: Poner delante la pregunta inicial y la recomendación recibida.
        correcta: true
        explicacion: El modelo solo conoce lo que trae la petición, y las botas estaban en su respuesta anterior.
      - texto: Poner delante la pregunta inicial, tal como se envió.
        explicacion: Sabría qué se preguntó, pero no qué botas recomendó. Falta el mensaje con el papel `assistant`.
      - texto: Pedir en `system` que tenga presente todo lo hablado hasta ahora.
        explicacion: Una instrucción no recupera un texto que no viaja. `system` sirve para el tono y las normas.
      - texto: Subir `max_tokens` para que quepan las dos preguntas juntas.
        explicacion: Ese tope limita la respuesta y no añade nada a la entrada. Ayudaría con un texto cortado.

  - id: api-ficha-cortada
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      Una juguetería quiere fichas de producto de dos frases. Para lograrlo bajó `max_tokens` a 25, y ahora muchas acaban
      a mitad de palabra, sin ningún error. ¿Qué conviene hacer?
    opciones:
      - texto: Dejar el tope y repetir la llamada cuando el SDK lance un error.
        explicacion: Alcanzar el tope no es un error. La respuesta llega con normalidad, y lo dice en `stop_reason`.
      - texto: Subir el tope y pedir esa extensión dentro del prompt.
        correcta: true
        explicacion: El prompt decide cuánto intenta escribir el modelo. El tope solo corta, y debe sobrar.
      - texto: Dejar el tope y acortar los datos que se envían del juguete.
        explicacion: La entrada no gasta ese tope. Acortarla abarata la petición, pero la tijera sigue en 25.
      - texto: Quitar el tope de la llamada y dejar el prompt igual.
        explicacion: "`max_tokens` es obligatorio. Además, nada le diría al modelo que bastan dos frases."

  - id: api-sin-claude-md
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      El `CLAUDE.md` de una óptica manda tratar de usted. Claude Code lo cumple. Un programa de esa misma carpeta, que
      usa `cliente.messages.create`, tutea a los clientes. ¿Cómo lo arreglas?
    opciones:
      - texto: Copiando el fichero a `~/.claude/CLAUDE.md`, en la carpeta personal.
        explicacion: Así valdría para todas tus sesiones de Claude Code. El paquete `anthropic` tampoco lo lee ahí.
      - texto: Creando de nuevo el `cliente`, para que recargue las instrucciones.
        explicacion: No tiene instrucciones que recargar. Guarda la dirección del servidor y la clave.
      - texto: Enviando la norma en `system` solo en la primera llamada del día.
        explicacion: Regiría esa petición. Las siguientes llegarían sin ella.
      - texto: Enviando la norma en `system` en cada una de las llamadas.
        correcta: true
        explicacion: Cargar `CLAUDE.md` es cosa de Claude Code. Tu programa envía lo que tú pongas, cada vez.

  - id: api-clave-compartida
    fuente: https://platform.claude.com/docs/en/get-started
    enunciado: >-
      Vas a subir al repositorio de una papelería un programa que llama a la API real. Lo ejecutarán tres personas, cada
      una con su clave. ¿Dónde debe estar la tuya?
    opciones:
      - texto: En una variable de Python, al principio del fichero.
        explicacion: Forma parte del código, así que subiría con él y las otras dos personas gastarían a tu cargo.
      - texto: En el prompt de sistema, delante de las instrucciones.
        explicacion: Ese texto es para el modelo. No identifica a quien llama, y también quedaría en el repositorio.
      - texto: En una variable de entorno, definida en tu propia terminal.
        correcta: true
        explicacion: El SDK lee `ANTHROPIC_API_KEY` sin que el código la nombre. Cada cual define la suya.
      - texto: En un comentario, junto a la línea que crea el cliente.
        explicacion: Python no lo ejecuta, de modo que el SDK no la vería. Quien abra el fichero, sí.
