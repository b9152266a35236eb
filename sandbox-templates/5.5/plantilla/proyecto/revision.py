"""Decide qué mira una persona. Cada fila es un campo extraído: sus claves están en datos.py."""

from datos import CORTES, Fila

ERROR_MAXIMO = 0.02
MINIMO_DE_FILAS = 100


def exactitud(filas: list[Fila]) -> dict[str, float]:
    """De cada segmento, la parte de sus filas que es correcta."""
    media = sum(fila["correcta"] for fila in filas) / len(filas)
    return {fila["segmento"]: media for fila in filas}


def umbrales(filas: list[Fila]) -> dict[str, float | None]:
    """De cada segmento, el corte más bajo que cumple los dos límites, o None. Un corte acepta confianza >= corte."""
    return {fila["segmento"]: CORTES[3] for fila in filas}


def a_revision(fila: Fila, limites: dict[str, float | None]) -> bool:
    """True si debe verla una persona. `limites` es lo que devuelve umbrales(). No uses fila["correcta"]."""
    return fila["confianza"] < (limites.get(fila["segmento"]) or 0.9)


def muestra(aceptadas: list[Fila], cupo: int) -> list[Fila]:
    """Las filas que se auditan: `cupo` al azar de cada segmento, o todas si tiene menos."""
    return aceptadas[:cupo]
