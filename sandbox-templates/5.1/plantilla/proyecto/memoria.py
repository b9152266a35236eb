"""Decide qué llega al modelo. chat.py llama a estas tres funciones."""

PAPEL = "Atiendes los partes de una aseguradora de automóviles. Anota cada importe y cada fecha."

hechos: dict[str, str] = {}


def recortar(poliza: dict[str, str]) -> dict[str, str]:
    """Lo que devuelvas entra en el historial como resultado de la herramienta."""
    return poliza


def anotar(parte: str, dato: str, valor: str) -> None:
    """Por ejemplo: anotar("P-4172", "importe", "1847,60"). Guarda el valor tal como llega."""
    hechos[dato] = valor


def sistema(resumen: str) -> str:
    """El prompt de sistema de la próxima petición."""
    return f"{PAPEL}\n\n<resumen>{resumen}</resumen>"
