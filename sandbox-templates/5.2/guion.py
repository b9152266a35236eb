from practica import Ejecucion, Peticion, Respuesta, llamadas, texto


def contratos(ejecucion: Ejecucion) -> list[str]:
    """Repite el sorteo de contratos.py: los dos de Los Olmos y el de El Mirador."""
    return [f"G-{n}" for n in ejecucion.azar().sample(range(10_000, 99_999), 3)]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    numeros = contratos(ejecucion)
    if peticion.resultados:
        vistos = [n for n in numeros if n in peticion.ultimo_turno]
        return texto(f"Sigo con el contrato {vistos[0]}." if len(vistos) == 1 else "¿Cuál es tu número de contrato?")
    busquedas = [{"titular": "Los Olmos"}, {"titular": "Los Olmos", "contrato": numeros[1]}, {"titular": "El Mirador"}]
    return llamadas(("buscar_contrato", busquedas[len(peticion.todos_los_resultados) % 3]))
