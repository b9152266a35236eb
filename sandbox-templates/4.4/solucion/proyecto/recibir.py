"""Registra las listas de bultos que llegan a la fundición."""

import json

import muelle
from anthropic.types import MessageParam
from lectura import copia_fiel, extraer, validar


def procesar(numero: str, documento: str) -> None:
    """Termina en muelle.aceptar(numero, datos) o en muelle.a_revision(numero, datos)."""
    mensajes: list[MessageParam] = [{"role": "user", "content": documento}]
    for _ in range(3):
        datos = extraer(mensajes)
        errores = validar(datos)
        if not errores:
            muelle.aceptar(numero, datos)
            return
        descuadre = sum(datos["bultos"]) != datos["total"]
        if "Colada:" not in documento or (descuadre and copia_fiel(documento, datos)):
            break
        mensajes.append({"role": "assistant", "content": json.dumps(datos)})
        mensajes.append({"role": "user", "content": " ".join(errores) + " Relee el documento."})
    muelle.a_revision(numero, datos)


for numero, documento in muelle.listas().items():
    procesar(numero, documento)
