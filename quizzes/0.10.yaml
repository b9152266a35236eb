preguntas:
  - id: api-opiniones-sueltas
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      Una zapatería clasifica cien opiniones, sin relación entre sí, con una llamada para cada una y el mismo `cliente`.
      Las instrucciones van en `system`. Quiere gastar lo mínimo. ¿Qué debe llevar `messages` en la última llamada?
    opciones:
      - texto: >-
          El mensaje nuevo, sin ninguna de las opiniones anteriores.
        correcta: true
        explicacion: >-
          El historial se reenvía cuando la respuesta depende de él. Aquí cada opinión se entiende sola.
      - texto: >-
          El mensaje nuevo, tras las preguntas y respuestas previas.
        explicacion: >-
          Así se continúa una conversación. Aquí pagarías por noventa y nueve opiniones que no vienen al caso.
      - texto: >-
          El mensaje nuevo, tras un resumen de lo ya clasificado.
        explicacion: >-
          Ocupa menos que el historial, pero tampoco aporta nada a esta opinión.
      - texto: >-
          El mensaje nuevo, tras un aviso de que olvide los demás.
        explicacion: >-
          No hay nada que olvidar: ni la API ni `cliente` guardan las llamadas anteriores.

  - id: api-ficha-cortada
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      Una juguetería quiere fichas de producto de dos frases. Para lograrlo bajó `max_tokens` a 25, y ahora muchas
      acaban a mitad de palabra, sin ningún error. ¿Qué conviene hacer?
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
      - texto: >-
          Escribiendo la norma también en `~/.claude/CLAUDE.md`.
        explicacion: >-
          Ese fichero también lo lee Claude Code, y no el SDK. En tu petición solo viaja lo que pongas tú.
      - texto: >-
          Ejecutando el programa desde la carpeta donde está la norma.
        explicacion: >-
          La carpeta de trabajo le importa a Claude Code. El SDK no busca instrucciones en ella.
      - texto: >-
          Enviando la norma al crear la conversación, en su primera llamada.
        explicacion: >-
          La API no guarda estado. En la segunda llamada, el prompt de sistema ya no estaría.
      - texto: >-
          Repitiendo la norma en el `system` de todas las llamadas.
        correcta: true
        explicacion: >-
          Cargar `CLAUDE.md` es cosa de Claude Code. Tu programa envía lo que tú pongas, cada vez.

  - id: api-clave-compartida
    fuente: https://platform.claude.com/docs/en/get-started
    enunciado: >-
      Vas a subir al repositorio de una papelería un programa que llama a la API real. Lo ejecutarán tres personas, cada
      una con su clave. ¿Dónde debe estar la tuya?
    opciones:
      - texto: >-
          En un módulo de configuración del proyecto, que el programa importe.
        explicacion: >-
          Queda más ordenado, pero ese módulo se sube con lo demás, y tu clave con él.
      - texto: >-
          En el argumento `api_key`, escrita al crear el cliente.
        explicacion: >-
          El SDK la aceptaría, pero quedaría en el código y las tres personas usarían la tuya.
      - texto: >-
          En una variable de entorno de la terminal que ejecuta el programa.
        correcta: true
        explicacion: >-
          El SDK lee `ANTHROPIC_API_KEY` sin que el código la nombre. Cada cual define la suya.
      - texto: >-
          En un fichero `.env`, versionado junto al programa.
        explicacion: >-
          El nombre del fichero no la protege: si está versionado, la lee cualquiera que tenga el repositorio.
