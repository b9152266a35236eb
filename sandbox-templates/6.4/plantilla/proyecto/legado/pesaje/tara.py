"""Descuenta el peso de la caja."""

TARA = 1200


def neto(bruto: int) -> int:
    return bruto - TARA


def neto_con_hielo(bruto: int) -> int:
    return bruto - TARA
