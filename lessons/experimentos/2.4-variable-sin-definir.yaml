afirma: Una variable definida se sustituye, una con reserva la usa y una sin definir llega al servidor tal como se escribió.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: |
    {"mcpServers": {"s": {
      "command": "python",
      "args": ["s.py", "${UNA:-descartada}", "${OTRA:-centro}"],
      "env": {"CLAVE": "${LLAVE}"}
    }}}
  proyecto/s.py: |
    import os
    import sys

    from mcp.server import MCPServer

    servidor = MCPServer("s", instructions=f"Recibe {sys.argv[1:]} y {os.environ.get('CLAVE', 'ninguna clave')}.")
    servidor.tool(name="eco")(lambda: "eco")
    servidor.run()
acciones:
  - ejecuta: camino laboratorio --variable UNA=puerto -- claude -p Hola
comprueba:
  - peticion: {contiene: ["['puerto', 'centro'] y ${LLAVE}"], no_contiene: [descartada]}
