"""Envía a la API las definiciones y el prompt de sistema. No hace falta editarlo."""

import json
from pathlib import Path

import anthropic


def leer(nombre: str) -> str:
    return Path(nombre).read_text(encoding="utf-8-sig")


respuesta = anthropic.Anthropic().messages.create(
    model="claude-haiku-4-5",
    max_tokens=500,
    system=leer("sistema.txt"),
    tools=json.loads(leer("herramientas.json")),
    messages=[{"role": "user", "content": leer("mensajes.txt").splitlines()[1]}],
)
print("".join(bloque.text for bloque in respuesta.content if bloque.type == "text"))
