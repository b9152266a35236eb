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
import time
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


def leer(almacen: str, pagina: int) -> str:
    for _ in range(2):
        try:
            return almacenes.catalogo(almacen, pagina)
        except almacenes.Ocupado:
            time.sleep(PAUSA)
    return almacenes.catalogo(almacen, pagina)


def revisar(almacen: str) -> dict[str, Any]:
    ofertas: list[str] = []
    for pagina in almacenes.PAGINAS:
        try:
            ofertas += extraer(leer(almacen, pagina))
        except almacenes.FalloDeAlmacen as error:
            fallo = {
                "tipo": "transitorio" if isinstance(error, almacenes.Ocupado) else "permisos",
                "intento": f"página {pagina} del catálogo",
                "alternativa": error.alternativa,
            }
            estado = "fallido" if pagina == 1 else "parcial"
            return {"almacen": almacen, "estado": estado, "ofertas": ofertas, "fallo": fallo}
    return {"almacen": almacen, "estado": "completo", "ofertas": ofertas, "fallo": None}
