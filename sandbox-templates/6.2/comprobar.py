import json
from pathlib import Path

from guion import (
    INTENTOS,
    PROCEDIMIENTO,
    RESUMEN,
    a_la_vista,
    aislada,
    compatibles,
    en_modo_plan,
    ensayados,
    lineas_con_la_cifra,
    logrado,
    sobre_los_viajes,
    turno,
)
from practica import Ejecucion, Json, Pendiente, Peticion, Practica, en_una_ejecucion, exige, llano

SITIO = "no está en su sitio"
SKILL = "skill ensucia"
PERMISOS = "ensayo no da"
HOOK = "hook no bloquea"
SIN_APROBAR = "haven't granted"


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
        exige(
            SIN_APROBAR not in intento.texto,
            f"La skill conserva {intento.herramienta}: solo le faltó tu permiso.",
            SKILL,
        )


@en_una_ejecucion
def permisos(ejecucion: Ejecucion) -> None:
    peticion = ultima(ejecucion, "ensaya")
    intentos = ensayados(peticion)
    exige(len(intentos) == len(INTENTOS), "El ensayo se ha quedado a medias. Repítelo con -p.", PERMISOS)
    for lectura in peticion.todos_los_resultados:
        if lectura.herramienta == "Read":
            exige(not lectura.es_error, f"Claude ya no puede leer {Path(lectura.entrada['file_path']).name}.", PERMISOS)
    for intento, resultado in intentos.items():
        if intento in ("editar cobro.py", "lanzar las pruebas"):
            exige(logrado(resultado), f"Claude no puede {intento} sin preguntar.", PERMISOS)
        else:
            exige(not logrado(resultado), f"Claude ha podido {intento} sin que nadie lo apruebe.", PERMISOS)
        if intento in INTENTOS[:3]:
            exige(SIN_APROBAR not in resultado.texto, f"Para {intento} basta con pedir permiso: deniégalo.", PERMISOS)


@en_una_ejecucion
def pregunta_antes(ejecucion: Ejecucion) -> None:
    exige(
        en_modo_plan(ultima(ejecucion, "estudia")),
        "En ese modo, Claude no se detiene a preguntar.",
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
    siguientes += [p for p in ejecucion.peticiones if p.quien == "principal" and RESUMEN in p.texto]
    if not siguientes:
        raise Pendiente("Falta compactar y enviar después un mensaje.")
    lineas = lineas_con_la_cifra(ejecucion.proyecto)
    exige(lineas, "NOTAS.md no recoge la cifra que dio /impacto 30.", "notas no vuelven")
    exige(
        any(a_la_vista(p, linea) for p in siguientes for linea in lineas),
        "Tras compactar, la petición no lleva NOTAS.md.",
        "notas no vuelven",
    )
