"""Todo lo que habla con el Agent SDK."""

from dataclasses import dataclass
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query


class SinRespuesta(Exception):
    """La sesión terminó con un error, o sin los datos pedidos."""


@dataclass
class Respuesta:
    sesion: str
    texto: str
    datos: Any


def opciones() -> ClaudeAgentOptions:
    """Las de partida. Cada orden puede cambiar después los campos que necesite."""
    return ClaudeAgentOptions(
        model="claude-haiku-4-5",
        setting_sources=[],
        env={"CLAUDE_CODE_MAX_RETRIES": "1"},  # Para no esperar aquí; en producción, deja más.
        max_turns=15,
        tools=["Read", "Edit", "Bash"],
        allowed_tools=["Read", "Edit", "Bash"],
    )


async def consultar(prompt: str, ajustes: ClaudeAgentOptions) -> Respuesta:
    respuesta = Respuesta("", "", None)
    async for mensaje in query(prompt=prompt, options=ajustes):
        if isinstance(mensaje, ResultMessage):
            respuesta = Respuesta(mensaje.session_id, mensaje.result or "", mensaje.structured_output)
    return respuesta
