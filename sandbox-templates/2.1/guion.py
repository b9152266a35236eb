from practica import Ejecucion, Peticion, Respuesta, texto


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    lineas = [
        f"- {nombre}: {definicion.get('description', '')}" for nombre, definicion in peticion.herramientas.items()
    ]
    return texto("\n".join([f"\n«{peticion.ultimo_turno}»", "Un modelo tendría que elegir entre:", *lineas]))
