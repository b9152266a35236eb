from typing import Any

from anthropic import Anthropic
from obra import albaranes, apartar, guardar

CAMPOS: dict[str, Any] = {
    "kilos": {"type": "integer"},
    "fecha": {"anyOf": [{"type": "string", "pattern": r"^\d{4}-\d{2}-\d{2}$"}, {"type": "null"}]},
    "material": {"$ref": "#/$defs/material"},
    "detalle": {"anyOf": [{"type": "string"}, {"type": "null"}]},
}
ESQUEMA = {
    "$defs": {"material": {"enum": ["otro", "dudoso", "arido", "cemento", "acero"]}},
    "type": "object",
    "properties": CAMPOS,
    "required": list(CAMPOS),
    "additionalProperties": False,
}

for numero, albaran in albaranes().items():
    r = Anthropic().messages.create(
        model="claude-haiku-4-5",
        max_tokens=500,
        tools=[{"name": "anotar", "strict": True, "input_schema": ESQUEMA}],
        tool_choice={"type": "any"},
        messages=[{"role": "user", "content": albaran}],
    )
    llamadas: list[Any] = [b.input for b in r.content if b.type == "tool_use"]
    if r.stop_reason == "tool_use" and llamadas[0]["kilos"] > 0:
        guardar(numero, llamadas[0])
    else:
        apartar(numero, "no vale")
