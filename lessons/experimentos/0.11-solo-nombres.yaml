afirma: Al abrir viajan los nombres y las instrucciones de un servidor MCP, sin definiciones, aun con una URL propia.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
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
  - peticion:
      cual: primera
      contiene: [mcp__s__buscar, mcp__s__tasar, Vinilos de ocasión]
      no_contiene: [Recorre los cajones]
      herramientas: [ToolSearch]
      sin_herramientas: [mcp__s__buscar, mcp__s__tasar, WebFetch, NotebookEdit]
