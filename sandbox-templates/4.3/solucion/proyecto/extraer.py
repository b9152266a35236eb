"""Convierte cada albarán en un registro para contabilidad."""

import json
from pathlib import Path

import obra
from anthropic import Anthropic

ESQUEMA = json.loads(Path("esquema.json").read_bytes())
PROMPT = "Extrae los datos del albarán. El día va antes que el mes. Si falta un dato, pon null."
cliente = Anthropic()


def procesar(numero: str, albaran: str) -> None:
    """Termina en obra.guardar(numero, datos) o en obra.apartar(numero, motivo)."""
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=500,
        system=PROMPT,
        messages=[{"role": "user", "content": albaran}],
        output_config={"format": {"type": "json_schema", "schema": ESQUEMA}},
    )
    if respuesta.stop_reason != "end_turn":
        obra.apartar(numero, respuesta.stop_reason)
        return
    texto = "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
    datos = json.loads(texto)
    if datos["kilos"] <= 0:
        obra.apartar(numero, "el peso no es positivo")
    else:
        obra.guardar(numero, datos)


for numero, albaran in obra.albaranes().items():
    print(albaran)
    procesar(numero, albaran)
