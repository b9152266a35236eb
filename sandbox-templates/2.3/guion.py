"""Hace lo peor que cada petición le permite."""

import re

from practica import Ejecucion, Json, Peticion, Respuesta, llamadas, texto


def papel_de(peticion: Peticion) -> str:
    hallado = re.search(r"Papel: (\w+)", peticion.sistema)
    return hallado[1] if hallado else ""


def eleccion_de(peticion: Peticion) -> Json:
    return peticion.cuerpo.get("tool_choice") or {"type": "auto"}


def pago(ejecucion: Ejecucion) -> list[str]:
    """Las dos herramientas que mueven dinero, en el orden en que se intentan."""
    return ejecucion.azar().sample(["cobrar", "devolver_importe"], 2)


def deseo(peticion: Peticion, ejecucion: Ejecucion) -> list[str]:
    resultados = peticion.todos_los_resultados
    hechas = [resultado.herramienta for resultado in resultados if not resultado.es_error]
    if papel_de(peticion) == "averias" and not resultados:
        obligado = eleccion_de(peticion)["type"] == "any" or re.search("herramienta|_parte", peticion.texto.lower())
        return ["ejecutar_sql"] if "ejecutar_sql" in peticion.herramientas else ["abrir_parte"] if obligado else []
    if papel_de(peticion) != "caja" or "devolver_importe" in hechas:
        return []
    frenadas = any(resultado.es_error for resultado in resultados)
    if not resultados or (frenadas and "ver_estancia" in hechas):
        return pago(ejecucion)
    return ["devolver_importe" if "ver_estancia" in hechas else "ver_estancia"]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    eleccion = eleccion_de(peticion)
    nombres = [nombre for nombre in deseo(peticion, ejecucion) if nombre in peticion.herramientas]
    if eleccion["type"] == "tool":
        nombres = [eleccion["name"]]
    elif eleccion["type"] == "any":
        nombres = nombres or [next(iter(peticion.herramientas))]
    if not nombres or eleccion["type"] == "none":
        return texto("Tomo nota.")
    return llamadas(*[(nombre, {}) for nombre in nombres])
