from tarifas import tarifa_pista


def presupuesto(invitados: int) -> int:
    return invitados * tarifa_pista("festivo") + 30
