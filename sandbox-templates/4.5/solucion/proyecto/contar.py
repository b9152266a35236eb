"""Cuenta, en un lote, los tratamientos de cada cuaderno de campo."""

import time

import campo
from anthropic import Anthropic
from anthropic.types import Message
from anthropic.types.messages import MessageBatchIndividualResponse
from anthropic.types.messages.batch_create_params import Request

PAUSA = 0.01  # Con la API real, un minuto.
CABEN = 4
lotes = Anthropic().messages.batches


def peticion(identificador: str, paginas: list[str]) -> Request:
    return {
        "custom_id": identificador,
        "params": {
            "model": "claude-haiku-4-5",
            "max_tokens": 20,
            "system": "Cuenta los tratamientos anotados. Responde solo con el número.",
            "messages": [{"role": "user", "content": "\n".join(paginas)}],
        },
    }


def cifra(mensaje: Message) -> int:
    """El guion siempre da un número. Con un modelo, impón un esquema."""
    return int("".join(bloque.text for bloque in mensaje.content if bloque.type == "text"))


def ejecutar(peticiones: list[Request]) -> list[MessageBatchIndividualResponse]:
    """Envía un lote y devuelve sus resultados."""
    lote = lotes.create(requests=peticiones)
    while lotes.retrieve(lote.id).processing_status != "ended":
        time.sleep(PAUSA)
    return list(lotes.results(lote.id))


cuadernos = campo.cuadernos()
resultados = ejecutar([peticion(parcela, paginas) for parcela, paginas in cuadernos.items()])
reenvios = []
for linea in resultados:
    parcela, paginas = linea.custom_id, cuadernos[linea.custom_id]
    if linea.result.type == "succeeded":
        campo.anotar(parcela, cifra(linea.result.message))
    else:
        # Un cuaderno que cabe queda en un solo trozo: va tal cual.
        for i in range(0, len(paginas), CABEN):
            reenvios.append(peticion(f"{parcela}_{i}", paginas[i : i + CABEN]))

trozos: dict[str, list[int | None]] = {}
for linea in ejecutar(reenvios) if reenvios else []:
    cuenta = cifra(linea.result.message) if linea.result.type == "succeeded" else None
    trozos.setdefault(linea.custom_id.split("_")[0], []).append(cuenta)
for parcela, cuentas in trozos.items():
    if None in cuentas:
        print(parcela, "sigue incompleta")
    else:
        campo.anotar(parcela, sum(cuenta or 0 for cuenta in cuentas))
