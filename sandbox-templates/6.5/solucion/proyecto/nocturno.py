"""Propone pruebas nuevas para cada módulo. Uso: python nocturno.py NOCHE"""

import sys
import time
from dataclasses import dataclass, replace

import repositorio
from anthropic import Anthropic
from anthropic.types.messages.batch_create_params import Request

PAUSA = 0.01  # Con la API real, varios minutos.
lotes = Anthropic().messages.batches


@dataclass
class Encargo:
    ruta: str
    prompt: str
    tope: int = 500


def peticion(numero: int, encargo: Encargo) -> Request:
    return {
        "custom_id": str(numero),
        "params": {
            "model": "claude-haiku-4-5",
            "max_tokens": encargo.tope,
            "messages": [{"role": "user", "content": encargo.prompt}],
        },
    }


def ronda(encargos: list[Encargo]) -> list[Encargo]:
    """Propone lo que sale bien. Devuelve lo demás, corregido para otro intento."""
    lote = lotes.create(requests=[peticion(numero, encargo) for numero, encargo in enumerate(encargos)])
    while lotes.retrieve(lote.id).processing_status != "ended":
        time.sleep(PAUSA)
    quedan = []
    for linea in lotes.results(lote.id):
        encargo = encargos[int(linea.custom_id)]
        if linea.result.type != "succeeded":
            quedan.append(encargo)
            continue
        mensaje = linea.result.message
        pruebas = "".join(bloque.text for bloque in mensaje.content if bloque.type == "text")
        if mensaje.stop_reason != "end_turn":
            quedan.append(replace(encargo, tope=encargo.tope * 4))
        elif error := repositorio.error_de(pruebas):
            quedan.append(replace(encargo, prompt=f"{encargo.prompt}\n\nEscribiste:\n{pruebas}\nCorrige: {error}"))
        else:
            repositorio.proponer(encargo.ruta, pruebas)
    return quedan


pendientes = [
    Encargo(m.ruta, f"Escribe las pruebas que falten. Devuelve solo código.\n\n{m.codigo}\n\nYa existen:\n{m.pruebas}")
    for m in repositorio.modulos(sys.argv[1])
]
for _ in range(2):
    if pendientes:
        pendientes = ronda(pendientes)
for pendiente in pendientes:
    repositorio.aplazar(pendiente.ruta)
