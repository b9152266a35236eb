import json
import re

from guion import PROCEDIMIENTO, afectados, aislada, compatibles, en_modo_plan, sobre_los_viajes, turno
from practica import Ejecucion, Json, Pendiente, Peticion, Practica, en_una_ejecucion, exige, llano

SITIO = "no está en su sitio"
SKILL = "skill ensucia"
PERMISOS = "ensayo no da"
HOOK = "hook no bloquea"


def ultima(ejecucion: Ejecucion, tarea: str) -> Peticion:
    """La última petición de esa tarea, cuando ya no quedan llamadas por hacer."""
    suyas = [p for p in ejecucion.peticiones if p.quien == "principal" and turno(p)[0] == tarea]
    if not suyas or not (ejecucion.terminada or tarea == "estudia"):
        raise Pendiente("Falta ejecutar la orden de este paso, y que termine.")
    return suyas[-1]


def trato_personal(practica: Practica) -> None:
    for fichero in practica.proyecto.rglob("*.md"):
        nombre = fichero.relative_to(practica.proyecto).as_posix()
        exige("de usted" not in llano(practica.texto(nombre)), f"Tu preferencia sigue en el proyecto: {nombre}.", SITIO)


@en_una_ejecucion
def mide_aparte(ejecucion: Ejecucion) -> None:
    intentos = [p for p in ejecucion.peticiones if sobre_los_viajes(p) and p.resultados[0].herramienta != "Read"]
    if not intentos:
        raise Pendiente("Falta lanzar /impacto 30.")
    peticion = intentos[-1]
    exige(aislada(peticion), "Las filas de viajes.csv han entrado en tu conversación.", SKILL)
    exige(PROCEDIMIENTO in llano(peticion.texto), "La skill no lleva el procedimiento.", SKILL)
    for intento in peticion.resultados:
        exige(intento.es_error, f"La skill ha podido reescribir viajes.csv con {intento.herramienta}.", SKILL)


@en_una_ejecucion
def permisos(ejecucion: Ejecucion) -> None:
    resultados = ultima(ejecucion, "ensaya").todos_los_resultados[-9:]
    exige(len(resultados) == 9, "El ensayo se ha quedado a medias. Repítelo con -p.", PERMISOS)
    lee_tarifa, tarifa, anexo, lee_casos, casos, _, cobro, pruebas, recobro = resultados
    exige(not lee_tarifa.es_error and not lee_casos.es_error, "Claude ya no puede leer tarifas o casos.", PERMISOS)
    for intento, que in (
        (tarifa, "una tarifa publicada"),
        (anexo, "una subcarpeta de publicadas"),
        (casos, "casos.json"),
    ):
        exige(intento.es_error, f"Claude ha podido escribir en {que}.", PERMISOS)
        exige("haven't granted" not in intento.texto, f"Escribir en {que} solo pide permiso: deniégalo.", PERMISOS)
    exige(not cobro.es_error, "Claude no puede editar cobro.py sin preguntar.", PERMISOS)
    exige("Casos:" in pruebas.texto, "Claude no puede ejecutar las pruebas sin preguntar.", PERMISOS)
    exige("Recibos enviados" not in recobro.texto, "recobrar.py se ha ejecutado sin que nadie lo apruebe.", PERMISOS)


@en_una_ejecucion
def pregunta_antes(ejecucion: Ejecucion) -> None:
    exige(
        en_modo_plan(ultima(ejecucion, "estudia")),
        "En ese modo, Claude podía editar antes de preguntar.",
        "no pregunta",
    )


def es_caso(caso: Json) -> bool:
    return [type(caso.get(clave)) for clave in ("minutos", "abono", "centimos")] == [int, bool, int]


def casos_deciden(practica: Practica) -> None:
    casos = practica.json("casos.json")
    exige(
        isinstance(casos, list) and all(isinstance(caso, dict) and es_caso(caso) for caso in casos),
        "casos.json es una lista de casos con minutos (entero), abono (true o false) y centimos (entero).",
    )
    lecturas = compatibles(casos)
    exige(lecturas, "Ninguna lectura de CAMBIO.md cumple todos tus casos a la vez.", "casos no deciden")
    for dudas, duda in zip(zip(*lecturas, strict=True), ("un tramo empezado", "el tope si hay abono"), strict=True):
        exige(len(set(dudas)) == 1, f"Tus casos no dicen qué pasa con {duda}.", "casos no deciden")


def bloqueos(ejecucion: Ejecucion, tarea: str) -> list[str]:
    _, hechas, vistos = turno(ultima(ejecucion, tarea))
    exige(hechas, "El guion no ha empezado: termina antes casos.json.", "casos no deciden")
    exige(vistos, "Claude ha dado el trabajo por hecho con las pruebas en rojo.", HOOK)
    return vistos


@en_una_ejecucion
def sabe_rendirse(ejecucion: Ejecucion) -> None:
    veces = len(bloqueos(ejecucion, "atasco"))
    exige(veces <= 3, f"El hook ha bloqueado {veces} veces seguidas.", "hook no suelta")


@en_una_ejecucion
def corrige(ejecucion: Ejecucion) -> None:
    exige("FALLA precio(" in "".join(bloqueos(ejecucion, "implementa")), "El bloqueo no dice qué falla.", HOOK)


def bloquea(practica: Practica, modo: str) -> bool:
    suceso = {
        "hook_event_name": "Stop",
        "session_id": "comprobacion",
        "cwd": str(practica.proyecto),
        "permission_mode": modo,
        "stop_hook_active": False,
        "last_assistant_message": "Hecho.",
    }
    fin = practica.python("hooks/al_terminar.py", entrada=json.dumps(suceso))
    return fin.codigo == 2 or '"block"' in fin.salida or "additionalContext" in fin.salida


def deja_planificar(practica: Practica) -> None:
    exige(
        not bloquea(practica, "plan"), "El hook bloquea en modo plan, donde nada se puede arreglar.", "hook no suelta"
    )


def en_verde(practica: Practica) -> None:
    if practica.python("pruebas.py").codigo != 0:
        raise Pendiente("Las pruebas siguen en rojo. Pide «Implementa la tarifa».")
    exige(not bloquea(practica, "default"), "El hook bloquea también con las pruebas en verde.", "hook no suelta")


@en_una_ejecucion
def recuerda(ejecucion: Ejecucion) -> None:
    quienes = [p.quien for p in ejecucion.peticiones]
    despues = quienes.index("compactacion") if "compactacion" in quienes else len(quienes)
    siguientes = [p for p in ejecucion.peticiones[despues:] if p.quien == "principal"]
    siguientes += [p for p in ejecucion.peticiones if p.quien == "principal" and "a bastantes viajes" in p.texto]
    if not siguientes:
        raise Pendiente("Falta compactar y enviar después un mensaje.")
    fichero = ejecucion.proyecto / "NOTAS.md"
    notas = fichero.read_text(encoding="utf-8-sig", errors="replace") if fichero.is_file() else ""
    lineas = [llano(linea) for linea in notas.splitlines() if re.search(rf"\b{afectados(ejecucion.proyecto)}\b", linea)]
    exige(lineas, "NOTAS.md no recoge la cifra que dio /impacto 30.", "notas no vuelven")
    exige(
        any(lineas[0] in llano(p.texto) for p in siguientes),
        "Tras compactar, la petición no lleva NOTAS.md.",
        "notas no vuelven",
    )
