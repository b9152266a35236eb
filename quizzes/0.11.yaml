preguntas:
  - id: coste-mcp-saludo
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Conectas a Claude Code el servidor MCP de un museo, con cuarenta herramientas y la configuración por defecto.
      Abres una sesión y escribes «buenos días». ¿Qué lleva de ese servidor la petición?
    opciones:
      - texto: Los nombres de las herramientas y sus instrucciones generales.
        correcta: true
        explicacion: Es lo que necesita el modelo para saber qué puede buscar. Las definiciones esperan.
      - texto: Los nombres de las herramientas y sus definiciones completas.
        explicacion: Eso pasaría con `alwaysLoad` en el servidor o con la búsqueda de herramientas apagada.
      - texto: El código de las herramientas, sin los comentarios que tenga.
        explicacion: El código se ejecuta en el servidor. Al modelo solo le llegan definiciones y resultados.
      - texto: Nada, hasta que un mensaje tuyo mencione alguna herramienta.
        explicacion: Sin los nombres, el modelo no sabría que existen. Ese pequeño gasto se paga desde el principio.

  - id: coste-mcp-socios
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      En un gimnasio, la sesión empieza ligera. Tras dos llamadas a `listar_socios`, que devuelve a todos los inscritos,
      cada petición pesa 16 000 tokens más. Solo se buscaba un teléfono. ¿Qué cambio ahorra más?
    opciones:
      - texto: Acortar la descripción que acompaña a la herramienta.
        explicacion: Ahorraría unas decenas de tokens. El salto llegó con lo que devolvió la herramienta.
      - texto: Desconectar los servidores que no se han usado hoy.
        explicacion: De ellos solo viajan nombres e instrucciones, y ya estaban cuando la sesión era ligera.
      - texto: Hacer que la herramienta filtre por nombre y apellido.
        correcta: true
        explicacion: Los resultados se quedan en el historial. Una fila en lugar de todas se nota en cada petición.
      - texto: Cargar la definición de la herramienta desde el inicio.
        explicacion: Evita una búsqueda, pero el listado seguiría llegando entero.

  - id: coste-mcp-una-de-treinta
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Mantienes el servidor de un teatro, con treinta herramientas. Todas las sesiones empiezan con un `ToolSearch` para
      cargar `ver_butacas`; el resto apenas se usa. ¿Cómo quitas esa espera ocupando lo mínimo?
    opciones:
      - texto: Con `alwaysLoad` en la entrada de `.mcp.json`.
        explicacion: Quita la espera, pero adelanta las treinta definiciones. Encaja en un servidor pequeño y muy usado.
      - texto: Con `anthropic/alwaysLoad` en sus metadatos.
        correcta: true
        explicacion: Viaja entera la que se usa siempre, y las otras veintinueve siguen diferidas.
      - texto: Con `ENABLE_TOOL_SEARCH=false` en el entorno.
        explicacion: Adelanta las definiciones de todos los servidores. Es la opción que más ocupa.
      - texto: Con su nombre en las instrucciones del servidor.
        explicacion: Ayuda al modelo a saber cuál buscar, pero tendría que buscarla igualmente.

  - id: coste-mcp-nunca-la-busca
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      El servidor de una tienda de muebles ofrece `op1` y `op2`, diferidas y con descripciones excelentes. No tiene
      instrucciones. Cuando preguntas por un plazo de entrega, Claude ni siquiera las busca. ¿Cuál es la causa probable?
    opciones:
      - texto: Sus resultados superan el límite de tokens permitido.
        explicacion: No hay resultados, porque no ha habido ninguna llamada.
      - texto: Sus descripciones son tan largas que no caben en la ventana.
        explicacion: Mientras están diferidas no ocupan sitio, por largas que sean.
      - texto: Una herramienta diferida solo se carga si tú la nombras antes.
        explicacion: El modelo puede buscarla por iniciativa propia, si tiene algún indicio de que le sirve.
      - texto: Lo que viaja al abrir la sesión no dice para qué sirven.
        correcta: true
        explicacion: Solo ve dos nombres opacos. Unos nombres claros y unas instrucciones le darían motivo para buscar.
