afirma: Apagar a media sesión un servidor con alwaysLoad conserva sus definiciones y la caché, y añade una nota.
necesita: [cliente, mcp, claude-agent-sdk]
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
  # Sin terminal no hay /mcp disable: el Agent SDK le da la misma orden al cliente.
  proyecto/apagar.py: |
    import asyncio
    import shutil

    from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

    async def decir(cliente: ClaudeSDKClient, mensaje: str) -> None:
        await cliente.query(mensaje)
        async for _ in cliente.receive_response():
            pass

    async def sesion() -> None:
        async with ClaudeSDKClient(ClaudeAgentOptions(cli_path=shutil.which("claude"))) as cliente:
            await decir(cliente, "Hola")
            await cliente.toggle_mcp_server("s", False)
            await decir(cliente, "Sigo aquí")

    asyncio.run(sesion())
acciones:
  - ejecuta: camino laboratorio -- python apagar.py
comprueba:
  - peticion: {cual: primera, herramientas: [mcp__s__buscar], no_contiene: [do not call these tools]}
  - peticion: {cual: ultima, herramientas: [mcp__s__buscar], contiene: [Sigo aquí, do not call these tools], cache: conservada}
