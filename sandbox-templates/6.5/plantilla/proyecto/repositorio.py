"""Hace de rama principal para el trabajo nocturno. No lo cambies."""

import os
from dataclasses import dataclass

SEMILLA = os.environ.get("CAMINO_SEMILLA", "0")
NOMBRES = ["inversor", "bateria", "excedentes", "sombras", "altas"]


@dataclass
class Modulo:
    ruta: str
    codigo: str
    pruebas: str  # Las que ya tiene.


def modulos(noche: str) -> list[Modulo]:
    return [
        Modulo(f"solar/{n}.py", f"def {n}_{SEMILLA}(): ...", f"def test_previa_{n}(): ...")
        for n in (NOMBRES if noche == "martes" else NOMBRES[:3])
    ]


def error_de(pruebas: str) -> str | None:
    """El error de sintaxis de ese código, si tiene alguno. No lo ejecuta."""
    try:
        compile(pruebas, "pruebas", "exec")
    except SyntaxError as error:
        return f"SyntaxError en la línea {error.lineno}: {error.msg}"
    return None


def proponer(ruta: str, pruebas: str) -> None:
    print("PROPUESTA", ruta, *(linea.split("(")[0][4:] for linea in pruebas.splitlines() if linea.startswith("def ")))


def aplazar(ruta: str) -> None:
    print("APLAZADO", ruta)
