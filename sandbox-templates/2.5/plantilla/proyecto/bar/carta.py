def precio_bebida(grande: bool) -> int:
    return 4 if grande else 2
