afirma: Con el paquete `mcp`, el texto de un ToolError llega al modelo, y el de cualquier otra excepción, no.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: '{"mcpServers": {"s": {"command": "python", "args": ["s.py"], "alwaysLoad": true}}}'
  proyecto/s.py: |
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError

    servidor = MCPServer("s")

    @servidor.tool()
    def prevista() -> str:
        raise ToolError("Las ofertas no se amplían")

    @servidor.tool()
    def imprevista() -> str:
        raise ValueError("La caja está cerrada")

    servidor.run()
acciones:
  - cliente: [--allowedTools, mcp__s]
  - escribe: Usa mcp__s__prevista {}
  - escribe: Usa mcp__s__imprevista {}
comprueba:
  - peticion:
      cual: ultima
      contiene: [Las ofertas no se amplían, Error executing tool imprevista]
      no_contiene: [La caja está cerrada]
