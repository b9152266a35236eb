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

cliente = Anthropic()


def extraer(pagina: str) -> list[str]:
    encargo = f"Devuelve solo una lista JSON con las ofertas de cefazolina.\n<catalogo>{pagina}</catalogo>"
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5", max_tokens=500, messages=[{"role": "user", "content": encargo}]
    )
    return list(json.loads("".join(bloque.text for bloque in respuesta.content if bloque.type == "text")))


def revisar(almacen: str) -> dict[str, Any]:
    """Con una cola: lo ocupado vuelve al final, y un fallo no impide probar las demás páginas."""
    cola = [(pagina, 1) for pagina in almacenes.PAGINAS]
    textos: list[str] = []
    fallos: dict[int, almacenes.FalloDeAlmacen] = {}
    while cola:
        pagina, vez = cola.pop(0)
        try:
            textos.append(almacenes.catalogo(almacen, pagina))
        except almacenes.FalloDeAlmacen as error:
            if isinstance(error, almacenes.Ocupado) and vez < 3:
                cola.append((pagina, vez + 1))
            else:
                fallos[pagina] = error
    parte: dict[str, Any] = {"almacen": almacen, "ofertas": extraer(" ".join(textos)) if textos else []}
    parte["estado"] = ["fallido", "parcial", "completo"][len(textos)]
    for causa in fallos.values():
        tipo = {"Ocupado": "transitorio", "SinPermiso": "permisos"}[type(causa).__name__]
        parte["fallo"] = {"tipo": tipo, "intento": f"páginas {list(fallos)}", "alternativa": causa.alternativa}
    return parte
