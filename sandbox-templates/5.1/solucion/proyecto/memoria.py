"""Decide qué llega al modelo. chat.py llama a estas tres funciones."""

PAPEL = "Atiendes los partes de una aseguradora de automóviles. Anota cada importe y cada fecha."

UTILES = ("franquicia", "coberturas", "dias_de_sustitucion")

hechos: dict[tuple[str, str], str] = {}


def recortar(poliza: dict[str, str]) -> dict[str, str]:
    """Lo que devuelvas entra en el historial como resultado de la herramienta."""
    return {campo: poliza[campo] for campo in UTILES}


def anotar(parte: str, dato: str, valor: str) -> None:
    """Por ejemplo: anotar("P-4172", "importe", "1847,60"). Guarda el valor tal como llega."""
    hechos[parte, dato] = valor


def sistema(resumen: str) -> str:
    """El prompt de sistema de la próxima petición."""
    bloque = "\n".join(f"{parte} {dato}: {valor}" for (parte, dato), valor in hechos.items())
    return f"{PAPEL}\n\n<hechos>\n{bloque}\n</hechos>\n<resumen>{resumen}</resumen>"
