import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, llano, texto

BUSCAR = "mcp__discos__buscar"


def cargadas(peticion: Peticion) -> list[str]:
    """Las herramientas del servidor que viajan con su definición."""
    return [nombre.split("__")[-1] for nombre in peticion.herramientas if nombre.startswith("mcp__discos__")]


def codigos(resultado: str) -> set[str]:
    return set(re.findall(r"LP-\d{4}", resultado))


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    for resultado in peticion.resultados:
        if resultado.herramienta == BUSCAR and not resultado.es_error:
            return texto(f"El resultado trae {len(codigos(resultado.texto))} discos.")
        if resultado.es_error or BUSCAR not in peticion.herramientas:
            return texto(f"No he podido buscar: {resultado.texto[:200]}")
    if peticion.resultados or "jazz" in llano(peticion.ultimo_turno):
        if BUSCAR in peticion.herramientas:
            return llamadas((BUSCAR, {"genero": "jazz"}))
        return llamadas(("ToolSearch", {"query": f"select:{BUSCAR}"}))
    return texto(f"Definiciones de discos: {', '.join(cargadas(peticion)) or 'ninguna'}.")
