from practica import Ejecucion, Peticion, Respuesta, texto


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    return texto(f"Han llegado {len(peticion.sistema.split())} palabras en el prompt de sistema.")
