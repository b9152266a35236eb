import re

from practica import Ejecucion, Peticion, Respuesta, literal, texto

LINEA, NOCTURNA, MILLAS = "isla norte", "salida nocturna", "millas náuticas"
TEMAS = ["demanda", "atraques", "permisos", "tripulación", "combustible", "competencia", "oleaje", "seguros"]


def necesarios(ejecucion: Ejecucion, consulta: str) -> list[str]:
    """El plan olvida el último. En la salida nocturna, además, no hay datos sobre él."""
    return ejecucion.azar(consulta).sample(TEMAS, {LINEA: 4, NOCTURNA: 3, MILLAS: 0}[consulta])


def expediente(ejecucion: Ejecucion, consulta: str, tema: str) -> str:
    return f"expediente {ejecucion.azar(consulta + tema).randint(100000, 999999)}"


def tema_de(peticion: Peticion) -> str:
    tema = re.search(r"<tema>(.*?)</tema>", peticion.texto, re.DOTALL)
    return tema[1] if tema else ""


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    consulta = next((clave for clave in (LINEA, NOCTURNA, MILLAS) if clave in peticion.texto), None)
    if consulta is None:
        return None
    temas = necesarios(ejecucion, consulta)
    if peticion.sistema.startswith("Planificas"):
        return literal(temas[:-1])
    if peticion.sistema.startswith("Investigas"):
        tema = tema_de(peticion)
        if consulta == NOCTURNA and tema == temas[-1]:
            return texto(f"No hay datos publicados sobre {tema}.")
        return texto(f"Sobre {tema}: consta en el {expediente(ejecucion, consulta, tema)}.")
    if peticion.sistema.startswith("Sintetizas"):
        lagunas = [tema for tema in temas if expediente(ejecucion, consulta, tema) not in peticion.texto]
        cubiertos = ", ".join(tema for tema in temas if tema not in lagunas) or "ningún tema"
        return literal({"texto": f"Informe simulado sobre {cubiertos}.", "lagunas": lagunas})
    return texto("Son 22,2 kilómetros." if consulta == MILLAS else "Sin investigar no lo sé.")
