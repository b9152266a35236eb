"""La conversación con el coordinador, en dos turnos. No hace falta cambiar nada aquí."""

import json
from collections.abc import Callable
from typing import TypedDict

from claude_agent_sdk import AssistantMessage, ClaudeAgentOptions, ClaudeSDKClient, ResultMessage, ToolUseBlock


class Hallazgo(TypedDict):
    dato: str
    fuente: str


PEDIDO = {
    "viaje": "Travesía de tres días por la sierra",
    "requisito": "En el grupo hay dos menores",
    "interno": "Nuestro margen es del 23 %",
}


async def turno(cliente: ClaudeSDKClient, mensaje: str) -> str:
    await cliente.query(mensaje)
    final = ""
    async for suceso in cliente.receive_response():
        if isinstance(suceso, AssistantMessage):
            for bloque in suceso.content:
                if isinstance(bloque, ToolUseBlock) and bloque.name == "Agent":
                    print(f"Lanza a {bloque.input['subagent_type']}: {bloque.input['description']}")
        elif isinstance(suceso, ResultMessage):
            final = suceso.result or ""
    return final


async def preparar(opciones: ClaudeAgentOptions, encargo: Callable[[list[Hallazgo]], str]) -> None:
    async with ClaudeSDKClient(opciones) as cliente:
        respuesta = await turno(
            cliente,
            f"Pedido: {'. '.join(PEDIDO.values())}. Lanza a la vez un investigador por fichero de fuentes/. "
            "Responde solo con una lista JSON de objetos con dato y fuente.",
        )
        if respuesta.startswith("[{"):
            texto = encargo(json.loads(respuesta))
            respuesta = await turno(cliente, f"Lanza al redactor con este texto exacto: <encargo>{texto}</encargo>")
        print(respuesta)
