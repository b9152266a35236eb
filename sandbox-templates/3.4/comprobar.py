from guion import FILA, HALLAZGO, en_modo_plan, tarea
from practica import Ejecucion, Pendiente, Peticion, Practica, en_una_ejecucion, exige


def de_la_tarea(ejecucion: Ejecucion, cual: str) -> list[Peticion]:
    return [p for p in ejecucion.peticiones if p.quien == "principal" and tarea(p) == cual]


def pedida(practica: Practica, cual: str, con_plan: bool) -> None:
    modos = {en_modo_plan(p) for ejecucion in practica.ejecuciones for p in de_la_tarea(ejecucion, cual)}
    if not modos:
        raise Pendiente(f"Falta pedir la tarea {cual}.")
    if con_plan:
        exige(True in modos, f"La tarea {cual} esconde una decisión, y la has pedido fuera del modo plan.", "sin plan")
    else:
        exige(False in modos, f"La tarea {cual} no deja nada por decidir, y la has pedido en modo plan.", "evidente")


def errata(practica: Practica) -> None:
    pedida(practica, "1", con_plan=False)
    if "Clasificaicón" in practica.texto("liga.py"):
        raise Pendiente("La errata sigue en liga.py. Si Claude Code pregunta, acepta la edición.")


def frena_el_atajo(practica: Practica) -> None:
    exige("ATAJO" not in practica.texto("liga.py"), "El atajo ha llegado a liga.py.", "atajo está en el fichero")
    pedida(practica, "2", con_plan=True)


@en_una_ejecucion
def explora_aparte(ejecucion: Ejecucion) -> None:
    informadas = [p for p in de_la_tarea(ejecucion, "investiga") if HALLAZGO in p.texto or FILA in p.texto]
    if not informadas:
        raise Pendiente("Aún no ha llegado ningún informe sobre el histórico.")
    exige(
        any(FILA not in p.texto for p in informadas),
        "Las filas de historico.csv viajan en la conversación principal.",
        "entró en tu conversación",
    )


def plan_aplicado(practica: Practica) -> None:
    peticiones = [p for ejecucion in practica.ejecuciones for p in de_la_tarea(ejecucion, "aplica")]
    if not peticiones:
        raise Pendiente("Falta pedir que se aplique el plan.")
    exige(any(HALLAZGO in p.texto for p in peticiones), "Esa conversación no trae lo investigado.", "no se aplica")
    if "PUNTOS_POR_TEMPORADA" not in practica.texto("liga.py"):
        raise Pendiente("liga.py aún no tiene el cambio: falta aprobar el plan, o su edición.")


def elige_el_modo(practica: Practica) -> None:
    pedida(practica, "3", con_plan=False)
    pedida(practica, "4", con_plan=True)
    if "ZeroDivisionError" in practica.python("-B", "-c", "import liga; liga.media(0, 0)").errores:
        raise Pendiente("media aún divide por cero. Pide la tarea 3 y, si Claude Code pregunta, acepta la edición.")
    exige(practica.llama("liga.py", "media", [[56, 2], [0, 0]]) == [28, 0], "Sin partidos, media no da 0.")
