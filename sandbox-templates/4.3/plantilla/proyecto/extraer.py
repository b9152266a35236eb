"""Convierte cada albarán en un registro para contabilidad."""

import json
from pathlib import Path

import obra
from anthropic import Anthropic

ESQUEMA = json.loads(Path("esquema.json").read_bytes())
PROMPT = "Extrae los datos del albarán. El día va antes que el mes. Responde solo con JSON."
cliente = Anthropic()


def procesar(numero: str, albaran: str) -> None:
    """Termina en obra.guardar(numero, datos) o en obra.apartar(numero, motivo)."""
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=500,
        system=PROMPT,
        messages=[{"role": "user", "content": albaran}],
    )
    texto = "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
    obra.guardar(numero, json.loads(texto))


for numero, albaran in obra.albaranes().items():
    print(albaran)
    procesar(numero, albaran)
