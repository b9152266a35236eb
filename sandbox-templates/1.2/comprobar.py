from guion import LINEA, MILLAS, NOCTURNA, expediente, necesarios, tema_de
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige, exige_final_limpio


def de(ejecucion: Ejecucion, consulta: str, papel: str) -> list[Peticion]:
    if not ejecucion.terminada:
        raise Pendiente("El programa sigue en marcha.")
    # A un programa que no para lo corta el laboratorio, y de eso se ocupa el paso de las rondas.
    if len(ejecucion.peticiones) < 50:
        exige_final_limpio(ejecucion)
    return [p for p in ejecucion.peticiones if consulta in p.texto and p.sistema.startswith(papel)]


def rondas(ejecucion: Ejecucion, consulta: str) -> list[list[str]]:
    """Los temas encargados antes de la primera síntesis, y después de cada una."""
    encargos: list[list[str]] = [[]]
    for peticion in de(ejecucion, consulta, ""):
        if peticion.sistema.startswith("Investigas"):
            encargos[-1].append(tema_de(peticion))
        elif peticion.sistema.startswith("Sintetizas"):
            encargos.append([])
    return encargos


def lista(temas: list[str]) -> str:
    return "; ".join(temas[:6]) or "nada"


def exige_hallazgos(ejecucion: Ejecucion, sintesis: Peticion, temas: list[str]) -> None:
    faltan = [tema for tema in temas if expediente(ejecucion, LINEA, tema) not in sintesis.texto]
    exige(not faltan, f"La síntesis no recibe lo hallado sobre: {lista(faltan)}.", "cambia de lagunas")


@en_una_ejecucion
def reparte(ejecucion: Ejecucion) -> None:
    plan, encargos = necesarios(ejecucion, LINEA)[:-1], rondas(ejecucion, LINEA)
    exige(de(ejecucion, LINEA, "Planificas"), "El reparto no sale de la consulta: falta planificar.", "no coinciden")
    exige(
        sorted(encargos[0]) == sorted(plan),
        f"El plan pedía: {lista(plan)}. Se encargó: {lista(encargos[0])}.",
        "no coinciden",
    )
    exige(len(encargos) > 1, "Los hallazgos no llegan a ninguna síntesis.")
    exige_hallazgos(ejecucion, de(ejecucion, LINEA, "Sintetizas")[0], plan)


@en_una_ejecucion
def cierra_la_laguna(ejecucion: Ejecucion) -> None:
    temas, sintesis = necesarios(ejecucion, LINEA), de(ejecucion, LINEA, "Sintetizas")
    despues = [tema for ronda in rondas(ejecucion, LINEA)[1:] for tema in ronda]
    exige(despues, f"La síntesis echa en falta «{temas[-1]}», y nadie lo investiga.")
    exige(len(sintesis) > 1, "Se investiga la laguna, pero no se repite la síntesis.")
    exige_hallazgos(ejecucion, sintesis[1], temas)
    exige(despues == temas[-1:], f"Solo faltaba «{temas[-1]}», y se encargó: {lista(despues)}.", "no coinciden")
    exige(len(sintesis) == 2, "La segunda síntesis ya no tenía lagunas, y se piden más.")
    if ejecucion.codigo == 0:
        exige("Lagunas de la 1: ninguna" in ejecucion.salida, "Se devuelve el primer informe, y no el último.")


@en_una_ejecucion
def sabe_parar(ejecucion: Ejecucion) -> None:
    tema = necesarios(ejecucion, NOCTURNA)[-1]
    intentos = sum(ronda.count(tema) for ronda in rondas(ejecucion, NOCTURNA))
    exige(intentos, f"En la consulta 2 nadie investiga «{tema}».")
    exige(intentos <= 2, f"«{tema}» no tiene datos, y se encarga {intentos} veces.", "no termina")
    exige(f"Lagunas de la 2: {tema}" in ejecucion.salida, f"El informe 2 no declara que falta «{tema}».")


@en_una_ejecucion
def ajusta_el_esfuerzo(ejecucion: Ejecucion) -> None:
    lanzados = de(ejecucion, MILLAS, "Investigas") + de(ejecucion, MILLAS, "Sintetizas")
    exige(not lanzados, f"Subagentes lanzados para convertir millas en kilómetros: {len(lanzados)}. Sobran todos.")
    exige(de(ejecucion, MILLAS, "Contestas") and "22,2" in ejecucion.salida, "La consulta 3 se queda sin respuesta.")
    exige(de(ejecucion, MILLAS, "Planificas"), "La consulta 3 se contesta sin mirar su plan. Debe decidirlo el plan.")
    exige(de(ejecucion, LINEA, "Investigas"), "Ahora tampoco se investiga la consulta 1, que sí lo necesita.")
