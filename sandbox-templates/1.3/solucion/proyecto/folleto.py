import asyncio
import json

from agencia import PEDIDO, Hallazgo, preparar
from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions

OPCIONES = ClaudeAgentOptions(
    model="claude-haiku-4-5",
    setting_sources=[],
    tools=["Agent", "Read", "Write"],
    allowed_tools=["Agent", "Read"],
    agents={
        "investigador": AgentDefinition(
            description="Extrae datos de un fichero de fuentes. Úsalo antes de redactar.",
            prompt="Devuelve cada dato útil en JSON, con su fuente.",
            tools=["Read"],
        ),
        "redactor": AgentDefinition(
            description="Escribe el texto de un folleto con datos ya reunidos.",
            prompt="Usa solo los datos del encargo y cita la fuente de cada uno.",
            tools=["Read"],
        ),
    },
)


def encargo(hallazgos: list[Hallazgo]) -> str:
    """El texto que recibe el redactor."""
    return (
        f"Escribe el folleto de «{PEDIDO['viaje']}», en 200 palabras como máximo.\n"
        f"Debe servir para decidir si el viaje es adecuado. {PEDIDO['requisito']}.\n"
        f"Hallazgos: {json.dumps(hallazgos, ensure_ascii=False)}"
    )


if __name__ == "__main__":
    asyncio.run(preparar(OPCIONES, encargo))
