afirma: ToolSearch carga solo la definición pedida. Ella y el resultado siguen viajando; el código, nunca.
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
guion:
  - si: {mensaje: jazz}
    responde:
      llamadas:
        - {herramienta: ToolSearch, entrada: {query: "select:mcp__s__buscar"}}
  - si: {resultado_de: ToolSearch}
    responde:
      llamadas:
        - {herramienta: mcp__s__buscar, entrada: {}}
  - si: {resultado_de: mcp__s__buscar}
    responde: {texto: Hay uno.}
acciones:
  - cliente: [--allowedTools, mcp__s]
  - escribe: ¿Hay jazz?
  - escribe: Cambiemos de tema
comprueba:
  - peticion: {cual: primera, sin_herramientas: [mcp__s__buscar], no_contiene: [LP-2041]}
  - peticion: {herramientas: [mcp__s__buscar], no_contiene: [LP-2041]}
  - peticion: {cual: ultima, herramientas: [mcp__s__buscar], contiene: [LP-2041, Cambiemos de tema]}
  - peticion: {cual: todas, sin_herramientas: [mcp__s__tasar], no_contiene: [Comentario del código]}
