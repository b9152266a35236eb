"""Una petición de revisión. No hace falta tocarlo."""

import json
from typing import Any

from anthropic import Anthropic
from anthropic.types import MessageParam


def objeto(**campos: object) -> dict[str, object]:
    return {"type": "object", "properties": campos, "required": list(campos), "additionalProperties": False}


HALLAZGO = objeto(texto={"type": "string"}, confianza={"type": "number"})
INFORME = objeto(hallazgos={"type": "array", "items": HALLAZGO}, interfaz={"type": "string"})
cliente = Anthropic()


def preguntar(mensajes: list[MessageParam]) -> dict[str, Any]:
    """Devuelve un informe: `hallazgos` (texto y confianza) e `interfaz` (qué entra y qué sale)."""
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=1024,
        system="Señala lo que pueda dar un corte equivocado, con tu confianza de 0 a 1. Resume entradas y salidas.",
        messages=mensajes,
        output_config={"format": {"type": "json_schema", "schema": INFORME}},
    )
    if respuesta.stop_reason != "end_turn":
        raise RuntimeError(f"La respuesta terminó con {respuesta.stop_reason}.")
    return dict(json.loads("".join(b.text for b in respuesta.content if b.type == "text")))
