"""Certificados de empadronamiento."""


def puede_certificar(de_alta: bool, caducada: bool) -> bool:
    return de_alta and not caducada
