from guion import CLASES, CONVENCIONES, lecturas, llegada, recorrido
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige


def completo(ejecucion: Ejecucion) -> list[Peticion]:
    peticiones = recorrido(ejecucion.peticiones)
    if len(peticiones) <= len(CLASES):
        raise Pendiente("Falta enviar «Recorre el proyecto» en el laboratorio.")
    return peticiones


@en_una_ejecucion
def recorre(ejecucion: Ejecucion) -> None:
    completo(ejecucion)


@en_una_ejecucion
def cada_una_a_su_tiempo(ejecucion: Ejecucion) -> None:
    peticiones = completo(ejecucion)
    for (nombre, frase), ruta in zip(CONVENCIONES.items(), lecturas(ejecucion)[1:], strict=True):
        cuando = llegada(ejecucion, peticiones, frase)
        sintoma = {"nunca": "se queda corto", "al arrancar": "viaja siempre"}.get(cuando, "abarca de más")
        visto = "no llegó" if cuando == "nunca" else f"llegó {cuando}"
        exige(cuando == f"al leer {ruta}", f"En el último recorrido, la convención de {nombre} {visto}.", sintoma)
