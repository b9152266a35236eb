from practica import Ejecucion, Peticion, Respuesta, llamadas, texto


def numeros(ejecucion: Ejecucion) -> list[int]:
    return ejecucion.azar().sample(range(100, 999), 2)


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.turnos == 0:
        return llamadas(*[("doble", {"n": n}) for n in numeros(ejecucion)])
    return texto("Hecho.")
