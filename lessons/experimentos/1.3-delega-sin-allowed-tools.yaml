afirma: El coordinador lanza un subagente aunque Agent no esté en allowed_tools, y el subagente no recibe su historial.
necesita: [claude-agent-sdk]
ficheros:
  proyecto/a.py: |
    import asyncio

    from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions, query


    async def principal() -> None:
        opciones = ClaudeAgentOptions(
            model="claude-haiku-4-5",
            allowed_tools=["Read"],
            agents={"contable": AgentDefinition(description="Cuenta.", prompt="Cuentas mochilas.")},
        )
        async for _ in query(prompt="Delega. La contraseña es edelweiss.", options=opciones):
            pass


    asyncio.run(principal())
guion:
  - si: {mensaje: delega}
    veces: 1
    responde:
      llamadas:
        - herramienta: Agent
          entrada: {subagent_type: contable, description: Contar, prompt: Cuenta las del grupo., run_in_background: false}
acciones:
  - ejecuta: camino laboratorio -- python a.py
comprueba:
  - peticion: {cual: primera, contiene: [edelweiss], no_contiene: [Cuentas mochilas]}
  - peticion: {quien: subagente, cual: todas, contiene: [Cuentas mochilas, Cuenta las del grupo], no_contiene: [edelweiss]}
