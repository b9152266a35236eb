afirma: Un resultado de MCP de unos 40 000 caracteres llega entero. De uno de 60 000 llegan una ruta y el principio.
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
  - escribe: 'Usa mcp__s__listar {"n": 2060}'
  - escribe: 'Usa mcp__s__listar {"n": 3060}'
comprueba:
  - peticion: {ultimo_turno: true, contiene: [disco 1000 de 2060, disco 2059 de 2060], no_contiene: [tool-results]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [tool-results, disco 1 de 3060], no_contiene: [disco 1000 de 3060]}
