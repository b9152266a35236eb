from datetime import date, timedelta

PLAZO = timedelta(days=21)


def vencimiento(prestado: date) -> date:
    return prestado + PLAZO
