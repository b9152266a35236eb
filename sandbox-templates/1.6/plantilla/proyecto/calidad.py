import frio


def auditar(partes: list[str]) -> str:
    """La revisión de cada semana. Tienes frio.revisar(parte) y frio.cruzar(notas)."""
    return frio.revisar("\n".join(partes))


def investigar(incidente: str) -> str | None:
    """Devuelve la causa, o None si se acaban las pistas.

    frio.reconocer(incidente) da pistas, cada una con .lugar y .riesgo.
    frio.examinar(incidente, lugar) da .nuevas (pistas), .descartados (lugares) y .causa (o None).
    """
    causa = None
    for lugar in frio.LUGARES:
        causa = frio.examinar(incidente, lugar).causa or causa
    return causa


if __name__ == "__main__":
    print("Auditoría:", auditar(frio.PARTES))
    print("Causa:", investigar("Un cargamento de helados llegó blando."))
