afirma: Si un servidor MCP no arranca, la sesión del SDK termina bien, y el mensaje init lo da como failed.
necesita: [claude-agent-sdk]
ficheros:
  proyecto/.mcp.json: |
    {"mcpServers": {"caido": {"command": "python", "args": ["-c", "raise SystemExit(1)"]}}}
  proyecto/a.py: |
    import asyncio

    from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, SystemMessage, query


    async def principal() -> None:
        opciones = ClaudeAgentOptions(model="claude-haiku-4-5", setting_sources=[], mcp_servers=".mcp.json")
        async for mensaje in query(prompt="Hola", options=opciones):
            if isinstance(mensaje, SystemMessage) and mensaje.subtype == "init":
                print("estado", mensaje.data["mcp_servers"][0]["status"])
            elif isinstance(mensaje, ResultMessage):
                print("con error", mensaje.is_error)


    asyncio.run(principal())
acciones:
  - ejecuta: camino laboratorio -- python a.py
comprueba:
  - salida: {codigo: 0, contiene: [estado failed, con error False], no_contiene: [estado connected]}
