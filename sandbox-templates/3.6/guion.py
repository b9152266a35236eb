"""Un revisor que solo encuentra lo que la petición le permite ver."""

from practica import Ejecucion, Json, Peticion, Respuesta, llamadas, llano, texto

SALIDA = "StructuredOutput"
LIMPIA = 43
CRITERIO = "nombre de estudiante escrito en un registro"
PROSA = ["Todo parece correcto.", "No he podido terminar.", "No veo nada que señalar.", "Necesito más contexto."]


def trae(peticion: Peticion, ejecucion: Ejecucion, pieza: str, numero: int = 42) -> bool:
    """Las piezas de plataforma.py: «a» y «b» son los dos commits, y «h», el hallazgo previo."""
    return f"{pieza}{numero}-{ejecucion.semilla}" in peticion.texto


def hallazgos(peticion: Peticion, ejecucion: Ejecucion) -> list[Json]:
    completo = trae(peticion, ejecucion, "a")
    posibles = [
        (not trae(peticion, ejecucion, "h"), "actas.py", "Un 5 justo cuenta como suspenso."),
        (completo, "medias.py", "La media pierde los decimales."),
        (completo and CRITERIO in llano(peticion.texto), "medias.py", "El registro guarda datos de menores."),
    ]
    lineas = ejecucion.azar().sample(range(10, 400), len(posibles))
    return [
        {"fichero": fichero, "linea": linea, "mensaje": mensaje}
        for linea, (visible, fichero, mensaje) in zip(lineas, posibles, strict=True)
        if visible
    ]


def vuelta(ejecucion: Ejecucion) -> int:
    """Cuántas ejecuciones han revisado la pull request limpia antes que esta."""
    cuenta = ejecucion.proyecto.parent / "casa" / ".vueltas"
    if not any(trae(previa, ejecucion, "b", LIMPIA) for previa in ejecucion.peticiones):
        with cuenta.open("ab") as fichero:
            fichero.write(b".")
    return cuenta.stat().st_size - 1


def intermitente(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta:
    """La entrada del programa es igual haya datos o no: solo puede saberlo por la respuesta."""
    version = ejecucion.version()
    frase, entrega = divmod(vuelta(ejecucion), 2)
    if entrega and SALIDA in peticion.herramientas and not peticion.resultados:
        return llamadas((SALIDA, {"hallazgos": []}), con_texto=version)
    return texto(f"{PROSA[frase % len(PROSA)]} {version}")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if trae(peticion, ejecucion, "b", LIMPIA):
        return intermitente(peticion, ejecucion)
    if not trae(peticion, ejecucion, "b"):
        return texto("No he podido completar la revisión.")
    lista = hallazgos(peticion, ejecucion)
    if SALIDA not in peticion.herramientas:
        frases = [f"Mira la línea {h['linea']} de {h['fichero']}. {h['mensaje']}" for h in lista]
        return texto(" ".join(frases) or "No veo nada nuevo.")
    intentos = sum(SALIDA in previa.herramientas for previa in ejecucion.peticiones)
    if not peticion.resultados and intentos < 2:
        return llamadas((SALIDA, {"hallazgos": [{"fichero": "actas.py", "linea": "al final", "mensaje": "Mal."}]}))
    if intentos > 2:
        return texto("El esquema no admite mis hallazgos.")
    return llamadas((SALIDA, {"hallazgos": lista}))
