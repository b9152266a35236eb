preguntas:
  - id: conectar-bodega
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Estás probando en Claude Code una versión nueva del servidor `barricas`, que ya figura en el `.mcp.json` de una
      bodega. Quieres que tus sesiones de ese repositorio usen la nueva con el mismo nombre, mientras tus compañeros
      siguen con la estable. ¿Cómo la registras?
    opciones:
      - texto: >-
          Con `--scope local`, desde la carpeta de ese proyecto.
        correcta: true
        explicacion: >-
          Solo te afecta a ti, en ese proyecto, y gana a la entrada común del mismo nombre.
      - texto: >-
          Con `--scope project`, desde la carpeta de ese proyecto.
        explicacion: >-
          Cambiaría el fichero que comparte el equipo. Es el ámbito de lo que necesitan todos.
      - texto: >-
          Con `--scope user`, desde la carpeta de ese proyecto.
        explicacion: >-
          La entrada del proyecto ganaría a la tuya. Sirve para lo que quieres en todos tus proyectos.
      - texto: >-
          Con `mcpServers`, desde el código que abre cada sesión.
        explicacion: >-
          Es una opción del Agent SDK, para un servidor que cambia en cada conversación. Tú abres Claude Code
          directamente.

  - id: conectar-vivero-sdk
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/mcp
    enunciado: >-
      El servidor `semillas` solo está definido en el `.mcp.json` de un vivero, que no usa variables. Con `claude`
      funciona. Desde un programa con el Agent SDK, en la misma carpeta y con el mismo usuario, ni siquiera figura entre
      los servidores de la sesión. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          Hay una entrada local con el mismo nombre que la del proyecto.
        explicacion: >-
          No hay otra definición. Una entrada local olvidada explica que solo a ti te salga otra versión.
      - texto: >-
          Falta una variable en el entorno desde el que se abre la sesión.
        explicacion: >-
          El fichero no usa ninguna. Además, el servidor figuraría, y verías una clave rechazada.
      - texto: >-
          Las llamadas a ese servidor no están aprobadas en `allowedTools`.
        explicacion: >-
          Sin aprobar, el servidor conecta y sus herramientas se ven; lo que se frena es la llamada.
      - texto: >-
          La opción `settingSources` está fijada y no incluye `"project"`.
        correcta: true
        explicacion: >-
          Si fijas esa opción sin `"project"`, el SDK no lee `.mcp.json` y el servidor no llega a cargarse.

  - id: conectar-cierre-de-mes
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      El servidor MCP de una gestoría ya ofrece todos los datos y operaciones necesarios, y Claude los elige bien. A fin
      de mes, cada contable pega las mismas quince líneas de instrucciones para el cierre. Quieren lanzarlas ellos,
      cuando decidan, escribiendo solo un nombre. ¿Qué añades al servidor?
    opciones:
      - texto: >-
          Un recurso, que se pueda leer o adjuntar por su URI.
        explicacion: >-
          Un recurso aporta datos de contexto, como un índice o un esquema. Aquí se quiere poner en marcha una receta.
      - texto: >-
          Una herramienta nueva, con su esquema de entrada y su descripción.
        explicacion: >-
          Cuándo se usa una herramienta lo decide el modelo, y no falta ninguna operación.
      - texto: >-
          Un prompt de MCP, que aparezca entre las órdenes de la sesión.
        correcta: true
        explicacion: >-
          Es una receta que lanza una persona, como una orden, y queda escrita una sola vez para todos.
      - texto: >-
          Una descripción más completa para la herramienta que ya existe.
        explicacion: >-
          Claude ya elige bien. Es el remedio cuando ignora la herramienta y busca por otro lado.

  - id: conectar-facturas
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/costs
    enunciado: >-
      Un estudio de arquitectura quiere que Claude Code consulte su servicio de facturación. El proveedor publica un
      servidor MCP y también `factura`, una utilidad que ya está instalada y autenticada en todos los equipos y cubre
      todas las consultas. La prioridad es ocupar el menor contexto posible. ¿Qué eliges?
    opciones:
      - texto: >-
          Adoptar un servidor MCP ya publicado, tras revisar quién lo mantiene.
        explicacion: >-
          Sería lo indicado para una integración estándar sin esa utilidad. Aquí ocupa más contexto para hacer lo mismo.
      - texto: >-
          Escribir un servidor MCP propio y compartirlo con todo el equipo.
        explicacion: >-
          Te deja a cargo de los cambios de un producto ajeno. Se escribe lo que es particular de tu equipo.
      - texto: >-
          Dejar que Claude ejecute con Bash un programa de terminal.
        correcta: true
        explicacion: >-
          Ya hay un programa que hace el trabajo, y ejecutarlo ocupa menos contexto que un servidor.
      - texto: >-
          Definir las herramientas en el mismo proceso, con el Agent SDK.
        explicacion: >-
          Es para datos que solo viven dentro de tu aplicación. Aquí están en un servicio externo.
