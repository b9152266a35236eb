"""Clasifica la reclamación del día y enseña el prompt que usa."""

import json
import os
import random
from pathlib import Path
from typing import Any

from anthropic import Anthropic

NORMA = """Clasificas reclamaciones de una conservera. La decisión es «retener» si el
envase puede haber dejado de ser hermético, y «atender» en otro caso.
Responde en JSON, con las claves motivo, decision y lote."""


def ejemplo(caso: dict[str, Any], motivo: str) -> str:
    """Un caso de banco.json (texto, decision, lote), tal como lo verá el modelo."""
    return f"{caso['texto']} {caso['decision']}"


banco = json.loads(Path("banco.json").read_bytes())
elegidos = json.loads(Path("elegidos.json").read_bytes())
prompt = "\n\n".join([NORMA, *(ejemplo(banco[clave], motivo) for clave, motivo in elegidos.items())])
print(prompt, end="\n\n")

lote = random.Random(os.environ.get("CAMINO_SEMILLA")).randint(5000, 9999)
respuesta = Anthropic().messages.create(
    model="claude-haiku-4-5",
    max_tokens=300,
    system=prompt,
    messages=[{"role": "user", "content": f"La anilla venía medio levantada. Lote L{lote}."}],
)
print("".join(bloque.text for bloque in respuesta.content if bloque.type == "text"))
