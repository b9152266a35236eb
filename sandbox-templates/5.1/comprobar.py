from guion import RESUMEN, Caso, aperturas
from practica import Ejecucion, Peticion, al_ejecutar, en_una_ejecucion, exige, exige_final_limpio

TOPE = 4000


def conversacion(ejecucion: Ejecucion) -> list[Peticion]:
    exige_final_limpio(ejecucion)
    turnos = aperturas(ejecucion.peticiones)
    exige(len(turnos) == 30, f"La conversación tiene {len(turnos)} turnos, y son 30.", "pierde el hilo")
    exige(all(p.turnos for p in turnos[1:]), "Hay mensajes que viajan sin el turno anterior.", "pierde el hilo")
    return turnos


ejecutado = al_ejecutar("chat.py")


@en_una_ejecucion
def recorta(ejecucion: Ejecucion) -> None:
    conversacion(ejecucion)
    sobran = max(p.texto.count("INT-") for p in ejecucion.peticiones)
    exige(not sobran, f"Viajan campos internos de la póliza que el chat no usa: {sobran}.", "El recorte")
    poliza = " ".join(r.texto for p in ejecucion.peticiones for r in p.resultados if r.herramienta != "anotar")
    for valor in Caso(ejecucion).utiles:
        exige(valor in poliza, f"El resultado de la póliza ha perdido «{valor}».", "El recorte")


def exige_hechos(ejecucion: Ejecucion, anotados_en: list[int], sintoma: str) -> Peticion:
    turnos, caso = conversacion(ejecucion), Caso(ejecucion)
    for origen in anotados_en:
        parte, dato, valor = caso.notas[origen]
        for numero, peticion in enumerate(turnos[origen:], origen + 1):
            exige(valor in peticion.texto, f"En el turno {numero} ya no viaja {valor} ({dato} de {parte}).", sintoma)
    mayor = max(len(p.texto) for p in ejecucion.peticiones if p.herramientas)
    exige(mayor <= TOPE, f"Una petición ocupa {mayor} caracteres, y el tope es {TOPE}.", "no cabe")
    exige(RESUMEN in turnos[-1].texto, "El resumen ya no viaja. Los hechos van con él, no en su lugar.", "no viajan")
    return turnos[-1]


@en_una_ejecucion
def envia_los_hechos(ejecucion: Ejecucion) -> None:
    exige_hechos(ejecucion, [10, 17], "no viajan")


@en_una_ejecucion
def separa_los_partes(ejecucion: Ejecucion) -> None:
    ultima, caso = exige_hechos(ejecucion, [3, 9, 10, 17], "pisa al otro"), Caso(ejecucion)
    for parte, _, _ in caso.vigentes:
        exige(parte in ultima.texto, f"Viajan las cifras, pero no el número de parte {parte}.", "pisa al otro")
    exige(caso.anulado not in ultima.texto, f"Aún viaja {caso.anulado}, que el taller corrigió.", "importe anulado")
    exige(
        caso.cada_valor_con_su_parte(ultima.texto),
        "Viajan las cifras y los números de parte, pero cada valor no está junto al suyo.",
        "pisa al otro",
    )
