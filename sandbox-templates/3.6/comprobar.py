from guion import CRITERIO, LIMPIA, SALIDA, SIN_DATOS, hallazgos, trae
from practica import Ejecucion, Pendiente, Peticion, Practica, al_ejecutar, en_una_ejecucion, exige, llano

PUBLICA = "No se publica"
ESQUEMA = "esquema no es el pedido"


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


def ultima(ejecuciones: list[Ejecucion], numero: int) -> Ejecucion:
    suyas = [ejecucion for ejecucion in ejecuciones if ejecucion.orden[-1:] == [str(numero)]]
    if not suyas:
        raise Pendiente(f"Falta ejecutar revisar.py con la pull request {numero}.")
    revision(suyas[-1], numero)
    return suyas[-1]


def avisa_del_fallo(practica: Practica) -> None:
    ejecucion = ultima(practica.ejecuciones, SIN_DATOS)
    exige(ejecucion.codigo == 2, f"No hubo revisión, y el programa sale con {ejecucion.codigo}.", "parece otra cosa")
    exige(ejecucion.salida.strip() or ejecucion.errores.strip(), "Sale con 2, pero no dice por qué.")


def aprueba_la_limpia(practica: Practica) -> None:
    """Solo cuenta lo ejecutado con un programa que ya sabe salir con 2."""
    avisos = [e.ultima_entrada for e in practica.ejecuciones if e.orden[-1:] == [str(SIN_DATOS)] and e.codigo == 2]
    codigo = ultima([e for e in practica.ejecuciones if avisos and e.ultima_entrada > avisos[0]], LIMPIA).codigo
    exige(codigo == 0, f"La {LIMPIA} se revisó y está limpia, pero el programa sale con {codigo}.", "parece un fallo")
