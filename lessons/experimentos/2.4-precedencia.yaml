afirma: Con el mismo nombre, el ámbito local gana al de proyecto, sin heredar sus campos, y el de proyecto gana al de usuario.
necesita: [cliente, mcp]
ficheros:
  # En un equipo lento, el cliente enviaría la primera petición sin esperar al servidor.
  casa/.claude/settings.json: '{"env": {"MCP_CONNECTION_NONBLOCKING": "0", "MCP_CONNECT_TIMEOUT_MS": "25000"}}'
  proyecto/.mcp.json: |
    {"mcpServers": {
      "a": {"command": "python", "args": ["s.py", "a-proyecto"], "env": {"CLAVE": "clave-compartida"}},
      "b": {"command": "python", "args": ["s.py", "b-proyecto"]}
    }}
  proyecto/s.py: |
    import os
    import sys

    from mcp.server import MCPServer

    servidor = MCPServer("s", instructions=f"Recibe {sys.argv[1:]} y {os.environ.get('CLAVE', 'ninguna clave')}.")
    servidor.tool(name="eco")(lambda: "eco")
    servidor.run()
acciones:
  - ejecuta: camino laboratorio -- claude mcp add a -- python s.py a-local
  - ejecuta: camino laboratorio -- claude mcp add --scope user b -- python s.py b-usuario
  - ejecuta: camino laboratorio -- claude mcp add --scope user c -- python s.py c-usuario
  - escribe: Hola
comprueba:
  - peticion:
      contiene: ["['a-local'] y ninguna clave", b-proyecto, c-usuario]
      no_contiene: [a-proyecto, clave-compartida, b-usuario]
