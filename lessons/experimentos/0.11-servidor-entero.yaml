afirma: Con alwaysLoad en el servidor viajan todas sus definiciones, y las diferidas del cliente no.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: '{"mcpServers": {"s": {"command": "python", "args": ["s.py"], "alwaysLoad": true}}}'
  proyecto/s.py: |
    from mcp.server import MCPServer

    servidor = MCPServer("s", instructions="Vinilos de ocasión.")

    @servidor.tool()
    def buscar() -> str:
        """Recorre los cajones."""
        # Comentario del código.
        return "LP-2041"

    @servidor.tool()
    def tasar() -> str:
        """Pone precio a un disco."""
        return "12"

    servidor.run()
acciones:
  - escribe: Hola
comprueba:
  - peticion: {cual: primera, herramientas: [mcp__s__buscar, mcp__s__tasar, ToolSearch], sin_herramientas: [WebFetch]}
