preguntas:
  - id: bucle-taxi-sin-llamadas
    tarea: "1.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      El agente de una central de taxis responde «Voy a necesitar la dirección de recogida», sin ningún bloque
      `tool_use` y con `end_turn`. Todavía no ha reservado nada. ¿Qué debe hacer el programa?
    opciones:
      - texto: >-
          Mostrar el texto y esperar a que escriba el cliente.
        correcta: true
        explicacion: >-
          Claude ha cerrado su turno con una pregunta. El bucle acaba, aunque la gestión continúe con el mensaje
          siguiente.
      - texto: >-
          Reenviar el historial hasta que pida alguna herramienta.
        explicacion: >-
          Nada ha cambiado en el historial, y el dato que falta lo tiene el cliente. Reenviar un turno es lo que se hace
          con `pause_turn`.
      - texto: >-
          Añadir un resultado con `is_error` y dar otra vuelta.
        explicacion: >-
          Un resultado responde a una llamada, y aquí no hay ninguna. Serviría si una herramienta pedida hubiera
          fallado.
      - texto: >-
          Repetir la petición con un límite de tokens más alto.
        explicacion: >-
          La respuesta no está cortada. Si lo estuviera, el motivo de parada sería `max_tokens`.

  - id: bucle-contar-mensajes
    tarea: "1.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
    enunciado: >-
      Una viajera hace una pregunta. Claude pide tres herramientas en su primera respuesta y una más en la segunda. Tu
      bucle es correcto. ¿Cuántos elementos tiene `messages` en la tercera petición?
    opciones:
      - texto: >-
          Tres.
        explicacion: >-
          Serían la pregunta y una sola vuelta. La API no recuerda la anterior, así que hay que enviar las dos.
      - texto: >-
          Cinco.
        correcta: true
        explicacion: >-
          La pregunta y dos mensajes por vuelta: el turno de Claude y otro con todos sus resultados.
      - texto: >-
          Siete.
        explicacion: >-
          Sale de dar a cada resultado su propio mensaje. Los de una misma respuesta van juntos.
      - texto: >-
          Nueve.
        explicacion: >-
          Sale de contar dos mensajes por llamada. Las tres primeras son bloques de un único turno de Claude.

  - id: bucle-tope-que-salta
    tarea: "1.1"
    fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
    enunciado: >-
      Un agente que recoloca a pasajeros suele acabar en seis vueltas, y su tope es de cuarenta. Esta noche lo ha
      alcanzado una vez, consultando sin parar el mismo vuelo. La última respuesta traía `tool_use` y el texto «Ya casi
      está». ¿Cómo debe acabar esa ejecución?
    opciones:
      - texto: >-
          Como un éxito, con ese último texto a modo de respuesta.
        explicacion: >-
          Claude aún esperaba un resultado. El texto solo es la respuesta final cuando llega con `end_turn`.
      - texto: >-
          Con el contador a cero, para que siga hasta su final natural.
        explicacion: >-
          Anula la red justo en el caso para el que existe. Dar más margen tiene sentido si el trabajo avanza, y este se
          repetía.
      - texto: >-
          Como un caso sin terminar, dejando el motivo a la vista.
        correcta: true
        explicacion: >-
          El tope ha hecho su trabajo. Quien recibe el resultado tiene que saber que el pasajero sigue sin vuelo.
      - texto: >-
          Con un mensaje que pida a Claude escribir una frase de cierre.
        explicacion: >-
          Obtendrías la frase, pero no la recolocación. Lo que diga el texto no convierte un corte en un final.

  - id: bucle-peaje-caido
    tarea: "1.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
    enunciado: >-
      Claude pide en una respuesta `calcular_ruta` y `precio_peajes`. La primera funciona y la segunda lanza una
      excepción. Quieres que pueda continuar con lo que haya. ¿Qué añades al historial, tras su turno?
    opciones:
      - texto: >-
          Un mensaje con el resultado de la ruta, y nada de los peajes.
        explicacion: >-
          Una llamada se quedaría sin respuesta, y la API rechazaría la petición.
      - texto: >-
          Un mensaje con un texto sobre el fallo y, detrás, los resultados.
        explicacion: >-
          Los resultados tienen que abrir el mensaje. El texto, si hace falta, va después.
      - texto: >-
          Un mensaje con los dos resultados, y un cero en el de los peajes.
        explicacion: >-
          La API lo acepta, pero Claude creerá que la ruta es gratuita. Un cero solo vale si es lo que devolvió la
          herramienta.
      - texto: >-
          Un mensaje con los dos resultados, uno marcado con `is_error`.
        correcta: true
        explicacion: >-
          Cada llamada recibe el suyo, y Claude sabe cuál falló. Puede reintentar o avisar de que falta ese importe.
