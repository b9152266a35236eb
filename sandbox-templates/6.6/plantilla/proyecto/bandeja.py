"""Las hojas de préstamo recibidas, con cifras distintas en cada ejecución. No cambies nada aquí."""

import os
import random
import re
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
N = random.Random(os.environ.get("CAMINO_SEMILLA", "0")).randint(100, 899)
MODELOS = {
    "formulario": "PRÉSTAMO {nombre}\nPrestador: Fundación del Faro\nTransporte: camión\n"
    "Brújula: {a} €\nSextante: {b} €\nTotal asegurado: {total} €\nDevolución: {fecha}",
    "correo": "Asunto: préstamo {nombre}\nDesde la Fundación del Faro os mandamos en camión la brújula ({a} €) y el "
    "sextante ({b} €). Aseguradlo por {total} €. Vuelta: {fecha}.",
    "carta": "La Fundación del Faro accede al préstamo {nombre} hasta fecha {fecha}. Viajarán en camión, por un valor "
    "de {total} €, una brújula tasada en {a} € y un sextante tasado en {b} €.",
}
TIPOS = ["formulario", "formulario", "correo", "carta", "correo", "formulario", "formulario"]
TIPOS += ["correo", "formulario", "correo", "formulario", "correo", "carta", "carta"]


@dataclass(frozen=True)
class Hoja:
    nombre: str
    tipo: str
    texto: str


@dataclass
class Resultado:
    """Sin motivo, la ficha ha pasado la validación. Con motivo, la verá una persona."""

    ficha: Json | None
    motivo: str = ""
    corregida: bool = False  # Se obtuvo enseñándole a Claude un error suyo.


def hoja(numero: int, tipo: str) -> Hoja:
    nombre, a, b = f"2027/{numero:03}", N * 100 + numero, N * 40 + numero
    total, fecha = a + b + (500 if numero == 11 else 0), "por acordar" if numero == 12 else f"{numero + 12}/09/2027"
    return Hoja(nombre, tipo, MODELOS[tipo].format(nombre=nombre, a=a, b=b, total=total, fecha=fecha))


def importes(texto: str) -> list[int]:
    """Las cantidades enteras seguidas de «€» o «euros», como 1200 € o 1.200 euros."""
    return [int(cifra.replace(".", "")) for cifra in re.findall(r"(\d+(?:\.\d{3})*) ?(?:€|euros)", texto)]


HOJAS = [hoja(numero, tipo) for numero, tipo in enumerate(TIPOS, 1)]
