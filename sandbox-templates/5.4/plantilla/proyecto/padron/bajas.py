"""Bajas por caducidad."""

MESES = 24


def caduca(meses_sin_renovar: int, edad: int) -> bool:
    return edad >= 18 and meses_sin_renovar > MESES
