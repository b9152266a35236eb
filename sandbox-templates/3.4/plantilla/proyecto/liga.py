"""La tabla de una liga de balonmano."""

TITULO = "Clasificaicón"
PUNTOS_VICTORIA = 2


def puntos(ganados: int, empatados: int) -> int:
    return PUNTOS_VICTORIA * ganados + empatados


def media(goles: int, partidos: int) -> float:
    return goles / partidos
