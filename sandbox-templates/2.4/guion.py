import random

from practica import Ejecucion, Peticion, Respuesta, llamadas, llano, texto, texto_de

EXISTENCIAS, LEER = "mcp__almacen__existencias", "ReadMcpResourceTool"


def tornillos(ejecucion: Ejecucion) -> str:
    """El código de la primera familia, sorteado como en almacen.py."""
    return f"F{random.Random(str(ejecucion.semilla)).randint(1000, 9999)}"


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    if peticion.resultados and peticion.resultados[0].herramienta != "ToolSearch":
        return texto(f"\n{peticion.resultados[0].texto[:300]}")
    if f"{tornillos(ejecucion)} tornillos" in peticion.ultimo_turno:
        return texto("El catálogo viene adjunto a tu mensaje, sin ninguna llamada.")
    pedido = texto_de([resultado.entrada for resultado in peticion.resultados]) or peticion.ultimo_turno
    if pedido == f"select:{LEER}" or "lee el catalogo" in llano(pedido):
        llamada = (LEER, {"server": "almacen", "uri": "catalogo://familias"})
    else:
        llamada = (EXISTENCIAS, {"familia": tornillos(ejecucion)})
    if llamada[0] in peticion.herramientas:
        return llamadas(llamada)
    if peticion.resultados:
        return texto(f"En esta sesión no hay {llamada[0]}.")
    return llamadas(("ToolSearch", {"query": f"select:{llamada[0]}"}))
