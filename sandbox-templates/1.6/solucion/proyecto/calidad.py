import frio


def auditar(partes: list[str]) -> str:
    """La revisión de cada semana: una pasada por parte y otra de conjunto."""
    notas = [frio.revisar(parte) for parte in partes]
    return frio.cruzar(notas)


def investigar(incidente: str) -> str | None:
    """Devuelve la causa, o None si se acaban las pistas."""
    pendientes = frio.reconocer(incidente)
    cerrados: set[str] = set()
    while pendientes:
        pista = max(pendientes, key=lambda pendiente: pendiente.riesgo)
        avance = frio.examinar(incidente, pista.lugar)
        if avance.causa:
            return avance.causa
        cerrados.update([pista.lugar, *avance.descartados])
        pendientes = [otra for otra in pendientes + avance.nuevas if otra.lugar not in cerrados]
    return None


if __name__ == "__main__":
    print("Auditoría:", auditar(frio.PARTES))
    print("Causa:", investigar("Un cargamento de helados llegó blando."))
