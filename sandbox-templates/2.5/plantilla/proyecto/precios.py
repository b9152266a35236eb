"""Precios de la bolera, en euros."""

BASE = 5


def precio_partida(momento: str) -> int:
    recargo = 0
    if momento == "noche":
        recargo = 2
    if momento == "festivo":
        recargo = 2
    return BASE + recargo
