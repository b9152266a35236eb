"""Cuenta, en un lote, los tratamientos de cada cuaderno de campo."""

import time

import campo
from anthropic import Anthropic
from anthropic.types import Message
from anthropic.types.messages import MessageBatchIndividualResponse
from anthropic.types.messages.batch_create_params import Request

PAUSA = 0.01  # Con la API real, un minuto.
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
    time.sleep(PAUSA)
    return list(lotes.results(lote.id))


cuadernos = campo.cuadernos()
resultados = ejecutar([peticion(parcela, paginas) for parcela, paginas in cuadernos.items()])
for parcela, linea in zip(cuadernos, resultados, strict=True):
    if linea.result.type == "succeeded":
        campo.anotar(parcela, cifra(linea.result.message))
    elif linea.result.type == "errored":
        print(parcela, "errored:", linea.result.error.error.message)
    else:
        print(parcela, linea.result.type)
