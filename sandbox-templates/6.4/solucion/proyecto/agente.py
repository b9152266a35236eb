"""Todo lo que habla con el Agent SDK."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKError, ResultMessage, SystemMessage, query

LECTURA = ["Glob", "Grep", "Read"]


class SinRespuesta(Exception):
    """La sesión terminó con un error, o sin los datos pedidos."""


@dataclass
class Respuesta:
    sesion: str
    texto: str
    datos: Any


def opciones(editable: str | None = None) -> ClaudeAgentOptions:
    """Solo lectura, salvo en la carpeta del módulo `editable`."""
    return ClaudeAgentOptions(
        model="claude-haiku-4-5",
        setting_sources=[],
        env={"CLAUDE_CODE_MAX_RETRIES": "1"},  # Para no esperar aquí; en producción, deja más.
        max_turns=15,
        mcp_servers=Path(".mcp.json"),
        permission_mode="dontAsk",
        tools=[*LECTURA, "Edit"] if editable else LECTURA,
        allowed_tools=["mcp__incidencias__buscar"] + ([f"Edit(/legado/{editable}/**)"] if editable else []),
    )


async def consultar(prompt: str, ajustes: ClaudeAgentOptions) -> Respuesta:
    respuesta = Respuesta("", "", None)
    try:
        async for mensaje in query(prompt=prompt, options=ajustes):
            if isinstance(mensaje, SystemMessage) and mensaje.subtype == "init":
                if any(servidor["status"] in ("failed", "needs-auth") for servidor in mensaje.data["mcp_servers"]):
                    print("AVISO: no se han podido consultar las incidencias.")
            elif isinstance(mensaje, ResultMessage):
                respuesta = Respuesta(mensaje.session_id, mensaje.result or "", mensaje.structured_output)
    except ClaudeSDKError as error:
        raise SinRespuesta(str(error)) from error
    if ajustes.output_format and respuesta.datos is None:
        raise SinRespuesta("la sesión no entregó la ficha")
    return respuesta
