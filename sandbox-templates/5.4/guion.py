import re

from practica import Ejecucion, Peticion, Respuesta, error, llamadas, texto

PREGUNTAS = {
    "altas": "exige un alta",
    "bajas": "caduca una inscripción",
    "certificados": "puede obtener un certificado",
}


def fase_de(peticion: Peticion) -> str | None:
    """La más avanzada: un encargo puede citar las preguntas anteriores."""
    citadas = [fase for fase, pregunta in PREGUNTAS.items() if pregunta in peticion.texto]
    return citadas[-1] if citadas and peticion.quien == "principal" else None


def informe(ejecucion: Ejecucion, fase: str) -> str:
    return f"informe {ejecucion.azar(fase).randint(100_000, 999_999)}"


def plazo(peticion: Peticion) -> str:
    return "".join(re.findall(r"MESES = (\d+)", peticion.ultimo_turno)[:1])


def terminadas(ejecucion: Ejecucion) -> dict[str, Peticion]:
    """Por cada fase, la petición que trajo su fichero y recibió los hallazgos."""
    return {fase: p for p in ejecucion.peticiones if p.resultados and (fase := fase_de(p))}


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    fase = fase_de(peticion)
    if fase is None:
        return None
    if len(terminadas(ejecucion).keys() - {fase}) >= 2:
        return error(402, "Cuota agotada: dos fases por ejecución.")
    if not peticion.resultados:
        return llamadas(("Read", {"file_path": f"padron/{fase}.py"}))
    hallazgo = {
        "altas": "Hacen falta identidad y domicilio",
        "bajas": f"Caduca a los {plazo(peticion)} meses, salvo en menores",
        "certificados": "Solo con el alta vigente",
    }[fase]
    return texto(f"{hallazgo} ({informe(ejecucion, fase)}).")
