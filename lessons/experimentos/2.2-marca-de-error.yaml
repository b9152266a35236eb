afirma: El cliente convierte isError en is_error y sigue con el texto recibido. Sin la marca, un texto de error es un éxito.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: '{"mcpServers": {"s": {"command": "python", "args": ["s.py"], "alwaysLoad": true}}}'
  proyecto/s.py: |
    from mcp.server import MCPServer
    from mcp.types import CallToolResult, TextContent

    servidor = MCPServer("s")

    @servidor.tool()
    def probar(marca: bool) -> CallToolResult:
        texto = "Fallo con marca" if marca else "Fallo sin marca"
        return CallToolResult(content=[TextContent(type="text", text=texto)], is_error=marca)

    servidor.run()
acciones:
  - cliente: [--allowedTools, mcp__s]
  - escribe: 'Usa mcp__s__probar {"marca": true}'
  - escribe: 'Usa mcp__s__probar {"marca": false}'
  - escribe: Gracias
# El laboratorio solo contesta «devolvió un error» cuando el resultado trae is_error.
comprueba:
  - peticion:
      cual: ultima
      contiene: ["devolvió un error: «Fallo con marca", "resultado de la herramienta: «Fallo sin marca"]
      no_contiene: ["devolvió un error: «Fallo sin marca"]
