"""La obra: de aquí salen los albaranes y aquí se registran. No hace falta cambiarlo."""

import json
import os
import random
import sys
from typing import Any

CARGAS = {
    "mañana": ["Cemento en sacos", "Acero corrugado", "Rollos de geotextil", "Saco gris, ilegible"],
    "tarde": ["Árido fino", "Acero en mallas", "Cemento blanco", "Árido grueso", "Cemento a granel"],
}


def albaranes(turno: str = "", semilla: str = "") -> dict[str, str]:
    """El texto de cada albarán, por su número. Cambian en cada ejecución."""
    turno = turno or ("tarde" if "tarde" in sys.argv else "mañana")
    azar = random.Random(semilla or os.environ.get("CAMINO_SEMILLA"))
    textos = {}
    sin_peso = azar.choice(CARGAS["tarde"])
    for numero, carga in zip(azar.sample(range(1000, 9999), 5), CARGAS[turno], strict=False):
        fecha = "" if "corrugado" in carga else f" Fecha: {azar.randint(13, 28)}/03/2027."
        kilos = 0 if carga == sin_peso else azar.randint(100, 999)
        textos[f"A{numero}"] = f"Albarán A{numero}.{fecha} {carga}: {kilos} kg."
    return textos


def guardar(numero: str, datos: dict[str, Any]) -> None:
    print("GUARDADO", numero, json.dumps(datos, ensure_ascii=False))


def apartar(numero: str, motivo: object) -> None:
    print("APARTADO", numero, motivo)
