"""Altas en el padrón."""

DOCUMENTOS = ("identidad", "domicilio")


def admite_alta(aportados: set[str]) -> bool:
    return aportados.issuperset(DOCUMENTOS)
