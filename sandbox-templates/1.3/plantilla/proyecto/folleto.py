import asyncio

from agencia import PEDIDO, Hallazgo, preparar
from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions

OPCIONES = ClaudeAgentOptions(
    model="claude-haiku-4-5",
    setting_sources=[],
    tools=["Read", "Write"],
    allowed_tools=["Agent", "Read"],
    agents={
        "investigador": AgentDefinition(
            description="Extrae datos de un fichero de fuentes. Úsalo antes de redactar.",
            prompt="Devuelve cada dato útil en JSON, con su fuente.",
        ),
        "redactor": AgentDefinition(
            description="Escribe el texto de un folleto con datos ya reunidos.",
            prompt="Usa solo los datos del encargo y cita la fuente de cada uno.",
        ),
    },
)


def encargo(hallazgos: list[Hallazgo]) -> str:
    """El texto que recibe el redactor.

    Cada hallazgo tiene "dato" y "fuente". PEDIDO tiene "viaje", "requisito" e "interno".
    """
    return f"Escribe el folleto de «{PEDIDO['viaje']}» con lo que hemos encontrado."


if __name__ == "__main__":
    asyncio.run(preparar(OPCIONES, encargo))
