from guion import CRITERIO, LIMPIA, SALIDA, hallazgos, trae
from practica import (
    Ejecucion,
    Json,
    Pendiente,
    Peticion,
    Practica,
    al_ejecutar,
    con_un_programa,
    en_una_ejecucion,
    exige,
    llano,
)

PUBLICA = "No se publica"
ESQUEMA = "esquema no es el pedido"
FALLIDA = "parece otra cosa"


def revision(ejecucion: Ejecucion, numero: int = 42) -> Peticion:
    """La primera petición de una ejecución terminada sobre esa pull request."""
    if not ejecucion.terminada or ejecucion.orden[-1:] != [str(numero)]:
        raise Pendiente(f"Falta ejecutar revisar.py con la pull request {numero}.")
    motivo = (ejecucion.errores.strip().splitlines() or [""])[-1][:200]
    exige(ejecucion.peticiones, f"No se ha enviado ninguna petición. {motivo}")
    primera = ejecucion.peticiones[0]
    exige(primera.turnos == 0, "La revisión empieza con el historial de otra sesión.", "arrastra otra conversación")
    exige(trae(primera, ejecucion, "b", numero), "El prompt no lleva el cambio.", "le falta material")
    return primera


def obligatorios(esquema: object) -> set[str]:
    """Los campos que exige un esquema, a cualquier profundidad."""
    if isinstance(esquema, dict):
        return set(esquema.get("required", [])) | obligatorios(list(esquema.values()))
    return {campo for parte in esquema for campo in obligatorios(parte)} if isinstance(esquema, list) else set()


def publicada(ejecucion: Ejecucion) -> Peticion:
    peticion = revision(ejecucion)
    exige(SALIDA in peticion.herramientas, "La petición no lleva ningún esquema: la respuesta es prosa.", PUBLICA)
    rechazos = [r for r in ejecucion.peticiones[-1].todos_los_resultados if r.es_error]
    exige(rechazos, "Tu esquema ha aceptado «al final» como número de línea.", ESQUEMA)
    exige(len(rechazos) == 1, f"Tu esquema rechaza un hallazgo correcto. {rechazos[-1].texto[:160]}", ESQUEMA)
    sueltos = {"hallazgos", "fichero", "linea", "mensaje"} - obligatorios(peticion.herramientas[SALIDA])
    exige(not sueltos, f"Tu esquema deja que falte: {', '.join(sorted(sueltos))}.", ESQUEMA)
    esperados = [f"COMENTARIO {h['fichero']}:{h['linea']} {h['mensaje']}" for h in hallazgos(peticion, ejecucion)]
    publicados = [linea for linea in ejecucion.salida.splitlines() if linea.startswith("COMENTARIO")]
    exige(
        sorted(publicados) == sorted(esperados),
        f"Lo publicado no coincide con lo que entregó Claude. Entregados: {len(esperados)}; "
        f"publicados: {len(publicados)}.",
        PUBLICA,
    )
    debido = 1 if esperados else 0
    exige(ejecucion.codigo == debido, f"El programa sale con {ejecucion.codigo}, y aquí corresponde {debido}.")
    return peticion


def con_material(ejecucion: Ejecucion) -> Peticion:
    peticion = publicada(ejecucion)
    exige(trae(peticion, ejecucion, "a"), "El revisor solo ve el último commit.", "le falta material")
    exige(trae(peticion, ejecucion, "h"), "Sin los hallazgos previos, se repite uno.", "le falta material")
    return peticion


ejecutado = al_ejecutar("revisar.py")


@en_una_ejecucion
def con_esquema(ejecucion: Ejecucion) -> None:
    publicada(ejecucion)


@en_una_ejecucion
def sin_repetir(ejecucion: Ejecucion) -> None:
    con_material(ejecucion)


@en_una_ejecucion
def con_criterios(ejecucion: Ejecucion) -> None:
    llega = CRITERIO in llano(con_material(ejecucion).texto)
    exige(llega, "La petición no lleva los criterios de CLAUDE.md.", "criterios no llegan")


def dicho(ejecucion: Ejecucion) -> set[str]:
    return {llano(linea) for linea in f"{ejecucion.salida}\n{ejecucion.errores}".splitlines()} - {""}


def distingue(ejecuciones: list[Ejecucion]) -> None:
    fallida = limpia = None
    for ejecucion in ejecuciones[-2:]:
        peticion = revision(ejecucion, LIMPIA)
        exige(SALIDA in peticion.herramientas, "La petición no lleva ningún esquema: la respuesta es prosa.", PUBLICA)
        codigo = ejecucion.codigo
        if any(bloque["type"] == "tool_use" for bloque in peticion.respuesta.get("content", [])):
            limpia = ejecucion
            exige(codigo == 0, f"Hubo revisión y está limpia, pero el programa sale con {codigo}.", "parece un fallo")
        else:
            fallida = ejecucion
            exige(codigo == 2, f"No hubo revisión, y el programa sale con {codigo}.", FALLIDA)
            exige("hallazgos: 0" not in dicho(fallida), "No hubo revisión, y se imprime «Hallazgos: 0».", FALLIDA)
        if fallida and limpia:
            exige(dicho(fallida) - dicho(limpia), "Sale con 2, pero no avisa de nada que lo explique.", FALLIDA)
            return
    falta = "entregue datos" if fallida else "no entregue datos"
    raise Pendiente(f"Repite la {LIMPIA} sin cambiar el programa: falta una vez en que el guion {falta}.")


def avisa_solo_del_fallo(practica: Practica) -> Json:
    suyas = [ejecucion for ejecucion in practica.ejecuciones if ejecucion.orden[-1:] == [str(LIMPIA)]]
    return con_un_programa(suyas, distingue, f"Falta ejecutar revisar.py con la pull request {LIMPIA}.")
