"""Atiende treinta mensajes. Al juntar seis turnos, resume todos menos los dos últimos. No hace falta editarlo."""

import json

from anthropic import Anthropic
from anthropic.types import Message, MessageParam, ToolResultBlockParam, ToolUseBlock
from aseguradora import HERRAMIENTAS, MENSAJES, POLIZA
from memoria import anotar, recortar, sistema

MODELO = "claude-haiku-4-5"
cliente = Anthropic()


def texto(respuesta: Message) -> str:
    return "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")


def ejecutar(llamada: ToolUseBlock) -> ToolResultBlockParam:
    if llamada.name == "anotar":
        anotar(*(str(llamada.input[campo]) for campo in ("parte", "dato", "valor")))
        salida = "Anotado."
    else:
        salida = json.dumps(recortar(dict(POLIZA)), ensure_ascii=False)
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": salida}


resumen = ""
turnos: list[list[MessageParam]] = []
for mensaje in MENSAJES:
    if len(turnos) == 6:
        encargo = f"Resume este chat. Resumen anterior: {resumen}\n\n{turnos[:-2]}"
        resumen = texto(
            cliente.messages.create(model=MODELO, max_tokens=300, messages=[{"role": "user", "content": encargo}])
        )
        turnos = turnos[-2:]
    turnos.append([{"role": "user", "content": mensaje}])
    while True:
        historial = [m for turno in turnos for m in turno]
        respuesta = cliente.messages.create(
            model=MODELO, max_tokens=500, system=sistema(resumen), tools=HERRAMIENTAS, messages=historial
        )
        turnos[-1].append({"role": "assistant", "content": respuesta.content})
        if respuesta.stop_reason != "tool_use":
            break
        resultados = [ejecutar(bloque) for bloque in respuesta.content if bloque.type == "tool_use"]
        turnos[-1].append({"role": "user", "content": resultados})

print(f"Turno 30: {MENSAJES[-1]}\n{texto(respuesta)}")
