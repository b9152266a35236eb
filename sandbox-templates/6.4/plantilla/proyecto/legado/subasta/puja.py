"""Subasta a la baja: el precio desciende hasta que alguien pulsa."""

USA = ["pesaje", "compradores"]
BAJADA = 5
