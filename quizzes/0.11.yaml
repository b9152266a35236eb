preguntas:
  - id: coste-mcp-saludo-inicial
    familia: coste-mcp-que-viaja
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Una biblioteca conecta un servidor MCP con cuarenta herramientas, sin tocar ningún ajuste ni ponerles marcas. Ayer
      Claude usó una de ellas varias veces. Hoy abres una sesión nueva, con el servidor en marcha, y escribes «buenos
      días». ¿Qué lleva de ese servidor la petición?
    opciones:
      - texto: >-
          Los nombres y las instrucciones, sin ninguna definición completa.
        correcta: true
        explicacion: >-
          Por defecto, las definiciones están diferidas. Lo que se cargó ayer no pasa a una sesión nueva.
      - texto: >-
          Los nombres, las instrucciones y la definición de una herramienta.
        explicacion: >-
          Sería así después de pedirla con `ToolSearch` en esta sesión, o si llevara `anthropic/alwaysLoad`.
      - texto: >-
          Los nombres, las instrucciones y las definiciones de todas las herramientas.
        explicacion: >-
          Haría falta `alwaysLoad` en el servidor, o apagar la búsqueda de herramientas.
      - texto: >-
          Ni los nombres, ni las instrucciones, ni ninguna de las definiciones.
        explicacion: >-
          Pasaría con el servidor apagado antes de abrir. Conectado, se anuncia aunque no lo uses.

  - id: coste-mcp-que-viaja
    familia: coste-mcp-que-viaja
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      El servidor MCP de un museo tiene seis herramientas, sin ninguna marca. Por un intermediario de la red, arrancas
      Claude Code con `ENABLE_TOOL_SEARCH=false`. Claude usa una de ellas, y después le escribes sobre otro asunto en la
      misma sesión. ¿Qué lleva de ese servidor la petición?
    opciones:
      - texto: >-
          Los nombres y las instrucciones, sin ninguna definición completa.
        explicacion: >-
          Es lo que viaja al abrir con la configuración por defecto. Esa variable la cambia.
      - texto: >-
          Los nombres, las instrucciones y la definición de una herramienta.
        explicacion: >-
          Sería así si estuvieran diferidas y solo se hubiera cargado la que usaste.
      - texto: >-
          Los nombres, las instrucciones y las definiciones de todas las herramientas.
        correcta: true
        explicacion: >-
          Con la búsqueda apagada no se difiere nada: las seis definiciones viajan desde el principio, se usen o no.
      - texto: >-
          Ni los nombres, ni las instrucciones, ni ninguna de las definiciones.
        explicacion: >-
          Pasaría con el servidor apagado antes de abrir. La variable apaga la búsqueda, y el servidor sigue conectado.

  - id: coste-mcp-como-cargar
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      La taquilla de un teatro usa dos servidores MCP tuyos. El de contabilidad tiene noventa herramientas, que casi
      nunca hacen falta. El de butacas tiene cuatro, y cada sesión las va pidiendo con `ToolSearch`, una tras otra.
      Quieres quitar esas esperas sin llenar la ventana. ¿Qué haces con el de butacas?
    opciones:
      - texto: >-
          Dejar todas las herramientas diferidas, como vienen por defecto.
        explicacion: >-
          Es lo mejor para el de contabilidad. En el de butacas mantendría las peticiones de más en cada sesión.
      - texto: >-
          Poner `"alwaysLoad": true` en la entrada que declara ese servidor.
        correcta: true
        explicacion: >-
          Son pocas y se usan siempre. Viajan las cuatro desde el principio, y las de contabilidad siguen diferidas.
      - texto: >-
          Marcar una herramienta con `anthropic/alwaysLoad` en sus metadatos.
        explicacion: >-
          Quitaría una espera de las cuatro. Es lo indicado cuando solo una se usa a diario.
      - texto: >-
          Arrancar Claude Code con la variable de entorno `ENABLE_TOOL_SEARCH=false`.
        explicacion: >-
          Cargaría también las noventa de contabilidad. Resérvalo para una red que no admita la búsqueda.

  - id: coste-mcp-que-resultado
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      En un gimnasio, con Claude Code 2.1.358 y los límites por defecto, Claude carga la herramienta `listar_socios` y
      la llama. El servidor devuelve 3000 filas, unos 150 000 caracteres en total. ¿Qué le llega al modelo en la
      petición siguiente?
    opciones:
      - texto: >-
          El resultado entero, como parte nueva de la conversación.
        explicacion: >-
          Pasaría con un resultado menor: uno de 40 000 caracteres llega entero.
      - texto: >-
          El resultado entero, reenviado con el resto de la conversación.
        explicacion: >-
          Es lo que ocurre, en los mensajes posteriores, con un resultado que sí cupo.
      - texto: >-
          El principio del resultado y la ruta de un fichero.
        correcta: true
        explicacion: >-
          Supera el límite, así que se guarda en un fichero. Mejor que el servidor devuelva pocas filas y el total.
      - texto: >-
          La definición de la herramienta, todavía sin ningún resultado.
        explicacion: >-
          Así era la petición anterior, la que siguió a `ToolSearch`. La llamada ya se ha hecho.
