"""Un lector por documento. Cada documento tiene «fuente», «publicado» y «texto»."""

import json
from typing import Any

from anthropic import Anthropic

HALLAZGO = {
    "type": "object",
    "properties": {
        "indicador": {"type": "string"},
        "valor": {"type": "number"},
    },
    "required": ["indicador", "valor"],
    "additionalProperties": False,
}
ESQUEMA: dict[str, object] = {
    "type": "object",
    "properties": {"hallazgos": {"type": "array", "items": HALLAZGO}},
    "required": ["hallazgos"],
    "additionalProperties": False,
}
cliente = Anthropic()


def leer(documento: dict[str, str]) -> list[dict[str, Any]]:
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=1000,
        output_config={"format": {"type": "json_schema", "schema": ESQUEMA}},
        messages=[{"role": "user", "content": f"<documento>\n{documento['texto']}\n</documento>\nExtrae las cifras."}],
    )
    hallazgos = json.loads("".join(bloque.text for bloque in respuesta.content if bloque.type == "text"))["hallazgos"]
    return list(hallazgos)
