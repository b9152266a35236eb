"""Pide una revisión de cambio.diff y enseña el prompt con que la pide."""

import json
from pathlib import Path
from typing import Any

from anthropic import Anthropic


def instrucciones(politica: dict[str, Any]) -> str:
    """El prompt de sistema. `politica` es el contenido de politica.json."""
    lineas = ["Revisas el código de un controlador de riego."]
    lineas.append("Sé prudente y comunica solo aquello de lo que estés seguro.")
    return "\n".join(lineas)


prompt = instrucciones(json.loads(Path("politica.json").read_text(encoding="utf-8-sig")))
print(prompt, end="\n\n")
respuesta = Anthropic().messages.create(
    model="claude-haiku-4-5",
    max_tokens=1024,
    system=prompt,
    messages=[{"role": "user", "content": Path("cambio.diff").read_text(encoding="utf-8")}],
)
print("".join(bloque.text for bloque in respuesta.content if bloque.type == "text"))
