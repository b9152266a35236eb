"""Cómo figura cada título en el catálogo alfabético."""

ARTICULOS = ("El", "La", "Los", "Las", "Un", "Una")


def ordenable(titulo: str) -> str:
    primera, _, resto = titulo.partition(" ")
    if primera not in ARTICULOS:
        return titulo
    return f"{resto.capitalize()}, {primera}"
