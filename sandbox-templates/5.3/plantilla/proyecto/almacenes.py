"""Cuatro almacenes simulados, con un catálogo de dos páginas cada uno. No hace falta editarlo."""

import os
import random

ALMACENES = ["norte", "sur", "centro", "oeste"]
PAGINAS = [1, 2]

_azar = random.Random(os.environ.get("CAMINO_SEMILLA", "0"))
_inestable, _restringido, _vacio, _caido = _azar.sample(ALMACENES, 4)
_lotes = _azar.sample(range(1000, 9999), 3)
_extension = _azar.randint(1000, 9999)
_ofertas = dict(zip([(_inestable, 1), (_inestable, 2), (_restringido, 1)], _lotes, strict=True))
_consultados: set[str] = set()


class FalloDeAlmacen(Exception):
    alternativa = f"guardia telefónica, extensión {_extension}"


class Ocupado(FalloDeAlmacen):
    """Puede pasarse solo."""


class SinPermiso(FalloDeAlmacen):
    """Se repetirá en cada intento."""


def catalogo(almacen: str, pagina: int) -> str:
    """El texto de una página. Puede lanzar Ocupado o SinPermiso."""
    primera_vez = almacen not in _consultados
    _consultados.add(almacen)
    print(f"consulta {almacen}, página {pagina}: ", end="")
    if almacen == _caido or (almacen == _inestable and primera_vez):
        print("ocupado")
        raise Ocupado("El almacén no responde.")
    if almacen == _restringido and pagina == 2:
        print("sin permiso")
        raise SinPermiso("El contrato no incluye esta parte del catálogo.")
    print("bien")
    lote = _ofertas.get((almacen, pagina))
    return f"Gasas. Suero. Cefazolina, lote L-{lote}." if lote else "Gasas. Suero."
