"""El muelle de descarga: entrega las listas y recoge los registros. No hace falta cambiarlo."""

import json
import os
import random
from typing import Any


def listas(semilla: str = "") -> dict[str, str]:
    """El texto de cada lista de bultos, por su número. Cambian en cada ejecución."""
    azar = random.Random(semilla or os.environ.get("CAMINO_SEMILLA"))
    pesos = azar.sample(range(400, 990, 10), 18)
    textos = {}
    for i, numero in enumerate(sorted(azar.sample(range(10000, 99999), 6))):
        bultos = pesos[3 * i : 3 * i + 3]
        total = sum(bultos) + (200 if i == 5 else 0)
        colada = "Ver certificado adjunto" if i == 4 else f"Colada: C{azar.randint(10000, 99999)}"
        lineas = [f"Lista L{numero}", *(f"Bulto: {peso} kg" for peso in bultos), f"Total: {total} kg", colada]
        textos[f"L{numero}"] = "\n".join(lineas)
    return dict(azar.sample(list(textos.items()), 6))


def aceptar(numero: str, datos: dict[str, Any]) -> None:
    print("ACEPTADA  ", numero, json.dumps(datos))


def a_revision(numero: str, datos: dict[str, Any]) -> None:
    print("A REVISIÓN", numero, json.dumps(datos))
