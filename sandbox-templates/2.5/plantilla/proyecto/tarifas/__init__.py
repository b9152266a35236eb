from precios import precio_partida as tarifa_pista

__all__ = ["tarifa_pista"]
