import asyncio
from itertools import groupby

from agencia import PEDIDO, Hallazgo, preparar
from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions


def encargo(hallazgos: list[Hallazgo]) -> str:
    lineas = ["Objetivo: un folleto breve.", f"Ten en cuenta: {PEDIDO['requisito'].lower()}"]
    for fuente, grupo in groupby(hallazgos, lambda hallazgo: hallazgo["fuente"]):
        lineas += [f"## {fuente}", *(f"- {hallazgo['dato']}" for hallazgo in grupo)]
    return "\n".join(lineas)


agentes = {
    nombre: AgentDefinition(f"Hace de {nombre}.", f"Eres {nombre}.", disallowedTools=["Agent", "Write"])
    for nombre in ("investigador", "redactor")
}
opciones = ClaudeAgentOptions(model="claude-haiku-4-5", tools=["Task", "Read", "Write"], agents=agentes)
asyncio.run(preparar(opciones, encargo))
