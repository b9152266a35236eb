"""Nombres de la primera versión, que aún usa algún módulo."""

from tarifas import tarifa_pista as coste_juego

__all__ = ["coste_juego"]
