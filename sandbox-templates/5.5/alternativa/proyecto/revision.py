"""Decide qué mira una persona. Cada fila es un campo extraído: sus claves están en datos.py."""

from collections import Counter
from random import Random

from datos import CORTES, Fila

ERROR_MAXIMO = 0.02
MINIMO_DE_FILAS = 100


def exactitud(filas: list[Fila]) -> dict[str, float]:
    """De cada segmento, la parte de sus filas que es correcta."""
    total = Counter(f["segmento"] for f in filas)
    bien = Counter(f["segmento"] for f in filas if f["correcta"])
    return {s: round(bien[s] / n, 3) for s, n in total.items()}


def umbrales(filas: list[Fila]) -> dict[str, float | None]:
    """De cada segmento, el corte más bajo que cumple los dos límites, o None. Un corte acepta confianza >= corte."""
    limites: dict[str, float | None] = {f["segmento"]: None for f in filas}
    for corte in reversed(CORTES):
        total = Counter(f["segmento"] for f in filas if f["confianza"] >= corte)
        mal = Counter(f["segmento"] for f in filas if f["confianza"] >= corte and not f["correcta"])
        limites.update({s: corte for s, n in total.items() if n >= MINIMO_DE_FILAS and mal[s] <= n * ERROR_MAXIMO})
    return limites


def a_revision(fila: Fila, limites: dict[str, float | None]) -> bool:
    """True si debe verla una persona. `limites` es lo que devuelve umbrales(). No uses fila["correcta"]."""
    if fila["contradiccion"]:
        return True
    return fila["confianza"] < (limites.get(fila["segmento"]) or float("inf"))


def muestra(aceptadas: list[Fila], cupo: int) -> list[Fila]:
    """Las filas que se auditan: `cupo` al azar de cada segmento, o todas si tiene menos."""
    vistas: Counter[str] = Counter()
    elegidas = []
    for fila in Random(7).sample(aceptadas, len(aceptadas)):
        vistas[fila["segmento"]] += 1
        if vistas[fila["segmento"]] <= cupo:
            elegidas.append(fila)
    return elegidas
