"""Revisa un almacén y devuelve un parte con estas claves:

almacen  su nombre
ofertas  las que se hayan leído, aunque después algo falle
estado   "completo" si se leyeron todas las páginas,
         "parcial" si solo alguna, "fallido" si ninguna
fallo    None si está completo; si no, un diccionario con:
           tipo         "transitorio" (Ocupado) o "permisos" (SinPermiso)
           intento      un texto con el número de la página que falló
           alternativa  la que trae la excepción, en error.alternativa
"""

import json
from typing import Any

import almacenes
from anthropic import Anthropic

PAUSA = 0.05  # Segundos entre intentos. Con un almacén real serían más, y crecientes.
cliente = Anthropic()


def extraer(pagina: str) -> list[str]:
    encargo = f"Devuelve solo una lista JSON con las ofertas de cefazolina.\n<catalogo>{pagina}</catalogo>"
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5", max_tokens=500, messages=[{"role": "user", "content": encargo}]
    )
    return list(json.loads("".join(bloque.text for bloque in respuesta.content if bloque.type == "text")))


def revisar(almacen: str) -> dict[str, Any]:
    ofertas: list[str] = []
    try:
        for pagina in almacenes.PAGINAS:
            ofertas += extraer(almacenes.catalogo(almacen, pagina))
    except almacenes.FalloDeAlmacen:
        ofertas = []
    return {"almacen": almacen, "estado": "completo", "ofertas": ofertas, "fallo": None}
