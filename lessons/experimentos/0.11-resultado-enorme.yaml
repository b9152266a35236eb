afirma: Un resultado de MCP de unos miles de tokens llega entero, y uno que pasa con mucho de 25 000, no.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
  proyecto/s.py: |
    from mcp.server import MCPServer

    servidor = MCPServer("s")

    @servidor.tool()
    def listar(n: int) -> str:
        return " ".join(f"disco {i} de {n};" for i in range(n))

    servidor.run()
acciones:
  - cliente: [--allowedTools, mcp__s]
  - escribe: 'Usa mcp__s__listar {"n": 500}'
  - escribe: 'Usa mcp__s__listar {"n": 20000}'
comprueba:
  - peticion: {cual: ultima, contiene: [disco 250 de 500, disco 499 de 500], no_contiene: [disco 15000 de 20000]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [exceeds]}
