"""El archivo de la certificadora. No hace falta cambiarlo."""

import os
import random


def cuadernos(semilla: str = "") -> dict[str, list[str]]:
    """Las páginas del cuaderno de cada parcela. Cambian en cada ejecución."""
    azar = random.Random(semilla or os.environ.get("CAMINO_SEMILLA", ""))
    largos = [2, *azar.sample([1, 2, 3, 3, azar.randint(9, 11)], 5)]
    todos = {}
    for numero, largo, extra in zip(azar.sample(range(100, 999), 6), largos, range(0, 24, 4), strict=True):
        veces = [1 + extra + (20 if largo > 4 else 0), *[1] * (largo - 1)]
        todos[f"parcela-{numero}"] = [
            f"Parcela {numero}, hoja {hoja}." + " Tratamiento con cobre." * n for hoja, n in enumerate(veces, 1)
        ]
    return todos


def anotar(parcela: str, tratamientos: int) -> None:
    ciertos = "".join(cuadernos().get(parcela, [])).count("Tratamiento")
    print("ANOTADO", parcela, tratamientos, "coincide" if tratamientos == ciertos else "NO COINCIDE")
