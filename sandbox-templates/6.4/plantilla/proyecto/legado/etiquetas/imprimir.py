"""Imprime especie, barco y peso neto de cada caja."""

COPIAS = 2
