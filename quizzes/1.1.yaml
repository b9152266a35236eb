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

  - id: bucle-tope-demasiado-justo
    tarea: "1.1"
    fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
    enunciado: >-
      Un agente que recoloca a pasajeros tiene un tope de cinco vueltas. Un tercio de los casos lo alcanza y queda
      marcado como sin terminar. Son viajes con escalas: cada vuelta consulta un tramo distinto, que depende del
      anterior, y necesitan hasta nueve. ¿Qué cambias?
    opciones:
      - texto: >-
          Pedir en el prompt que agrupe todas sus llamadas.
        explicacion: >-
          Ahorra vueltas cuando son independientes. Aquí cada consulta necesita el resultado de la anterior.
      - texto: >-
          Detectar las llamadas repetidas y cortar ahí con un aviso.
        explicacion: >-
          Serviría con un agente atascado. Este avanza, y ninguna consulta se repite.
      - texto: >-
          Subir mucho el tope y dejar que siga dando más vueltas.
        correcta: true
        explicacion: >-
          El final lo marca `end_turn`. El tope es una red, y debe quedar muy por encima de lo que pide un caso normal.
      - texto: >-
          Reenviar la última petición con un `max_tokens` más holgado.
        explicacion: >-
          Es el remedio de una respuesta cortada. Estas llegan enteras: quien corta es tu contador.

  - id: bucle-ruta-sin-peajes
    tarea: "1.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
    enunciado: >-
      Claude pide en una respuesta `calcular_ruta` y `buscar_peajes`. La primera devuelve el trayecto. La segunda
      consulta su base de datos con normalidad y no encuentra ninguno. ¿Qué añades al historial, tras su turno?
    opciones:
      - texto: >-
          Un mensaje con el resultado de la ruta, que es el que trae datos.
        explicacion: >-
          Una llamada se quedaría sin respuesta, y la API rechazaría la petición.
      - texto: >-
          Un mensaje con una nota aclaratoria y, detrás, ambos resultados.
        explicacion: >-
          Los resultados tienen que abrir el mensaje. El texto, si hace falta, va después.
      - texto: >-
          Un mensaje con ambos resultados, aunque uno sea una lista vacía.
        correcta: true
        explicacion: >-
          No encontrar nada es una respuesta válida. Cada llamada recibe la suya, y ninguna ha fallado.
      - texto: >-
          Un mensaje con los dos resultados, uno marcado con `is_error`.
        explicacion: >-
          Sería lo correcto si la consulta hubiera fallado. Con la marca, Claude dudaría de un dato que es cierto.
