from precios import precio_partida


def total(jugadores: int, momento: str) -> int:
    return jugadores * precio_partida(momento)
