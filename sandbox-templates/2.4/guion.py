import random

from practica import Ejecucion, Peticion, Respuesta, llamadas, llano, texto

EXISTENCIAS, LEER = "mcp__almacen__existencias", "ReadMcpResourceTool"


def tornillos(ejecucion: Ejecucion) -> str:
    """El código de la primera familia, sorteado como en almacen.py."""
    return f"F{random.Random(str(ejecucion.semilla)).randint(1000, 9999)}"


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    if peticion.resultados and peticion.resultados[0].herramienta != "ToolSearch":
        return texto(f"\n{peticion.resultados[0].texto[:300]}")
    mensajes = [m for m in peticion.mensajes if m["role"] == "user"]
    pide_catalogo = "lee el catalogo" in llano(str(mensajes))
    if pide_catalogo:
        llamada = (LEER, {"server": "almacen", "uri": "catalogo://familias"})
    else:
        llamada = (EXISTENCIAS, {"familia": tornillos(ejecucion)})
    if llamada[0] in peticion.herramientas:
        return llamadas(llamada)
    if peticion.resultados:
        return texto(f"En esta sesión no hay {llamada[0]}.")
    return llamadas(("ToolSearch", {"query": f"select:{llamada[0]}"}))
