"""El agente de la comercializadora de gas. Edita SISTEMA y buscar_contrato."""

import json

from anthropic import Anthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam
from contratos import FICHAS, MENSAJES
from ensayo import CRITERIOS

# CRITERIOS es la lista de criterios.json: diccionarios con «si», «accion» y «ejemplo».
SISTEMA = f"Atiendes a clientes de gas. Gana el primer criterio que encaje: {json.dumps(CRITERIOS)}"
print(f"Reglas en criterios.json: {len(CRITERIOS)}")


def buscar_contrato(titular: str, contrato: str = "") -> str:
    """Lo que devuelve es lo único que el modelo sabrá de la búsqueda."""
    fichas = [f for f in FICHAS if f["titular"] == titular and contrato in ("", f["contrato"])]
    if not fichas:
        return "No hay ninguna ficha con esos datos."
    return json.dumps({"ambiguo": True, "falta": "contrato"} if fichas[1:] else fichas[0])


BUSCAR: ToolParam = {
    "name": "buscar_contrato",
    "description": "Busca la ficha de un cliente por su titular y, si lo conoces, por su número de contrato.",
    "input_schema": {
        "type": "object",
        "properties": {"titular": {"type": "string"}, "contrato": {"type": "string"}},
        "required": ["titular"],
    },
}

cliente = Anthropic()
historial: list[MessageParam] = []
for mensaje in MENSAJES:
    historial.append({"role": "user", "content": mensaje})
    while True:
        respuesta = cliente.messages.create(
            model="claude-haiku-4-5", max_tokens=500, system=SISTEMA, tools=[BUSCAR], messages=historial
        )
        historial.append({"role": "assistant", "content": respuesta.content})
        if respuesta.stop_reason != "tool_use":
            break
        resultados: list[ToolResultBlockParam] = []
        for bloque in respuesta.content:
            if bloque.type == "tool_use":
                salida = buscar_contrato(str(bloque.input["titular"]), str(bloque.input.get("contrato", "")))
                resultados.append({"type": "tool_result", "tool_use_id": bloque.id, "content": salida})
        historial.append({"role": "user", "content": resultados})
    print(f"> {mensaje}", *(bloque.text for bloque in respuesta.content if bloque.type == "text"), sep="\n")
