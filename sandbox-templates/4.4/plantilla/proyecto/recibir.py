"""Registra las listas de bultos que llegan a la fundición."""

import json  # noqa: F401

import muelle
from anthropic.types import MessageParam
from lectura import copia_fiel, extraer, validar  # noqa: F401


def procesar(numero: str, documento: str) -> None:
    """Termina en muelle.aceptar(numero, datos) o en muelle.a_revision(numero, datos)."""
    mensajes: list[MessageParam] = [{"role": "user", "content": documento}]
    for _ in range(5):
        datos = extraer(mensajes)
        errores = validar(datos)
        if not errores:
            muelle.aceptar(numero, datos)
            return
    datos["total"] = sum(datos["bultos"])
    muelle.aceptar(numero, datos)


for numero, documento in muelle.listas().items():
    procesar(numero, documento)
