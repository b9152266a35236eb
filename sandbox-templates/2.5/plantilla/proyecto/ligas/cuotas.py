from antiguo import coste_juego


def cuota(jornadas: int) -> int:
    return jornadas * coste_juego("noche")
