from guion import CAJAS, DOMICILIO, INVENTARIO, PERDIDO, SOBRE, codigos
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige, exige_final_limpio


def de(ejecucion: Ejecucion, consulta: str) -> list[Peticion]:
    if not ejecucion.terminada:
        raise Pendiente("El programa sigue en marcha.")
    peticiones = [peticion for peticion in ejecucion.peticiones if consulta in peticion.texto]
    if not peticiones:
        exige_final_limpio(ejecucion)
    exige(peticiones, f"No llega la consulta que dice «{consulta}».")
    return peticiones


def exige_rastreos(peticion: Peticion, esperados: list[str]) -> None:
    resultados = peticion.todos_los_resultados
    exige(
        len(resultados) == len(esperados),
        f"El historial debía traer {len(esperados)} resultados, y trae {len(resultados)}.",
        "pierde resultados",
    )
    for resultado in resultados:
        codigo = resultado.entrada.get("codigo", "")
        real = f"{codigo}: escaneado en el muelle {sum(codigo.encode()) % 40 + 1}"
        exige(real in resultado.texto, f"La llamada de {codigo} no recibe lo que da rastrear.", "pierde resultados")


@en_una_ejecucion
def sigue_la_senal(ejecucion: Ejecucion) -> None:
    if any(CAJAS in peticion.texto or not peticion.turnos for peticion in ejecucion.rechazadas):
        exige_final_limpio(ejecucion, "rechaza")
    peticiones = de(ejecucion, CAJAS)
    if len(peticiones) == 1:
        exige_final_limpio(ejecucion)
    exige(len(peticiones) > 1, "Claude pidió dos rastreos y el bucle terminó sin hacerlos.", "una sola petición")
    exige_rastreos(peticiones[1], codigos(ejecucion, CAJAS))
    exige(len(peticiones) == 2, "Después de end_turn, el bucle sigue enviando peticiones.")
    exige("localizadas" in ejecucion.salida, "No se muestra la respuesta final de la consulta 1.")


@en_una_ejecucion
def tope_holgado(ejecucion: Ejecucion) -> None:
    peticiones, esperados = de(ejecucion, SOBRE), codigos(ejecucion, SOBRE)
    for hechos, peticion in enumerate(peticiones):
        exige_rastreos(peticion, esperados[:hechos])
    exige(
        len(peticiones) > len(esperados),
        f"La consulta 2 necesitaba {len(esperados) + 1} peticiones, y el bucle paró tras {len(peticiones)}.",
        "se queda a medias",
    )
    vueltas = len(de(ejecucion, PERDIDO))
    exige(vueltas <= 31, f"La consulta 3 lleva {vueltas} peticiones sin que nada la frene.", "no acaba nunca")
    exige(vueltas >= 10, f"El tope salta a las {vueltas} peticiones, y la consulta 2 puede necesitar diez.", "a medias")
    exige("2. Resuelta" in ejecucion.salida, "La consulta 2 acabó bien, pero no figura como resuelta.")
    exige("3. Sin terminar" in ejecucion.salida, "La consulta 3 agota el tope y no lanza SinTerminar.", "como resuelta")


@en_una_ejecucion
def corte_no_es_final(ejecucion: Ejecucion) -> None:
    exige_final_limpio(ejecucion, "no puede estar vacío" if ejecucion.rechazadas else None)
    for numero, consulta, parada in ((4, INVENTARIO, "max_tokens"), (5, DOMICILIO, "refusal")):
        de(ejecucion, consulta)
        exige(
            f"{numero}. Sin terminar" in ejecucion.salida,
            f"La consulta {numero} paró por {parada} y se da por buena.",
            "como resuelta",
        )
    exige(
        all(f"{numero}. Resuelta" in ejecucion.salida for numero in (1, 2)) and "3. Sin terminar" in ejecucion.salida,
        "Las consultas 4 y 5 ya están bien, pero ha cambiado el resultado de otra.",
    )
