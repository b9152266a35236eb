def precio_zapatos(pares: int) -> int:
    return 2 * pares
