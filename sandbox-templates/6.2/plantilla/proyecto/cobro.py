def precio(minutos: int, abono: bool) -> int:
    """Céntimos que cuesta un viaje."""
    return 0 if abono else minutos * 3
