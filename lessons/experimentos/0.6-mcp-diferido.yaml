afirma: De un servidor MCP llegan al inicio los nombres y las instrucciones; una definición pequeña, solo al pedirla o con ENABLE_TOOL_SEARCH=auto.
necesita: [python]
ficheros:
  proyecto/.mcp.json: '{"mcpServers": {"refugio": {"command": "python", "args": ["servidor.py"]}}}'
  proyecto/servidor.py: |
    import json, sys

    TOOL = {"name": "plazas", "description": "Cuenta literas libres.", "inputSchema": {"type": "object"}}
    RESULTS = {
        "initialize": {
            "protocolVersion": "2025-06-18",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "refugio", "version": "1"},
            "instructions": "Reservas del refugio.",
        },
        "tools/list": {"tools": [TOOL]},
    }
    for message in map(json.loads, sys.stdin):
        if "id" in message:
            result = RESULTS.get(message["method"])
            body = {"result": result} if result else {"error": {"code": -32601, "message": "?"}}
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **body}), flush=True)
acciones:
  - escribe: 'Usa ToolSearch {"query": "select:mcp__refugio__plazas"}'
  - ejecuta: camino laboratorio --variable ENABLE_TOOL_SEARCH=auto -- claude -p "Con umbral"
comprueba:
  - peticion:
      cual: primera
      contiene: [mcp__refugio__plazas, Reservas del refugio]
      no_contiene: [Cuenta literas libres]
  - peticion: {herramientas: [mcp__refugio__plazas], contiene: ["select:mcp__refugio__plazas", Cuenta literas libres]}
  - peticion: {cual: ultima, herramientas: [mcp__refugio__plazas], contiene: [Con umbral]}
