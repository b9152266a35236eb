"""Decide qué mira una persona. Cada fila es un campo extraído: sus claves están en datos.py."""

import random

from datos import CORTES, Fila

ERROR_MAXIMO = 0.02
MINIMO_DE_FILAS = 100


def grupos(filas: list[Fila]) -> dict[str, list[Fila]]:
    por_segmento: dict[str, list[Fila]] = {}
    for fila in filas:
        por_segmento.setdefault(fila["segmento"], []).append(fila)
    return por_segmento


def cumple(grupo: list[Fila], corte: float) -> bool:
    aceptadas = [fila for fila in grupo if fila["confianza"] >= corte]
    errores = sum(not fila["correcta"] for fila in aceptadas)
    return len(aceptadas) >= MINIMO_DE_FILAS and errores / len(aceptadas) <= ERROR_MAXIMO


def exactitud(filas: list[Fila]) -> dict[str, float]:
    """De cada segmento, la parte de sus filas que es correcta."""
    return {s: sum(fila["correcta"] for fila in grupo) / len(grupo) for s, grupo in grupos(filas).items()}


def umbrales(filas: list[Fila]) -> dict[str, float | None]:
    """De cada segmento, el corte más bajo que cumple los dos límites, o None. Un corte acepta confianza >= corte."""
    return {s: next((c for c in CORTES if cumple(grupo, c)), None) for s, grupo in grupos(filas).items()}


def a_revision(fila: Fila, limites: dict[str, float | None]) -> bool:
    """True si debe verla una persona. `limites` es lo que devuelve umbrales(). No uses fila["correcta"]."""
    umbral = limites.get(fila["segmento"])
    return fila["contradiccion"] or umbral is None or fila["confianza"] < umbral


def muestra(aceptadas: list[Fila], cupo: int) -> list[Fila]:
    """Las filas que se auditan: `cupo` al azar de cada segmento, o todas si tiene menos."""
    return [fila for grupo in grupos(aceptadas).values() for fila in random.sample(grupo, min(cupo, len(grupo)))]
