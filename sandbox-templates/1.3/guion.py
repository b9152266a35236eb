import json
import re

from practica import Ejecucion, Json, Peticion, Respuesta, literal, llamadas, llano, texto

FUENTES = ["fuentes/refugios.txt", "fuentes/senderos.txt"]
INVESTIGA = "Extrae dos datos útiles para una travesía, con su fuente, de "


def hallazgos(ejecucion: Ejecucion, fuente: str) -> list[dict[str, str]]:
    lineas = (ejecucion.proyecto / fuente).read_text(encoding="utf-8-sig").strip().splitlines()
    return [{"dato": dato, "fuente": fuente} for dato in ejecucion.azar(fuente).sample(lineas, 2)]


def todos(ejecucion: Ejecucion) -> list[dict[str, str]]:
    return [hallazgo for fuente in FUENTES for hallazgo in hallazgos(ejecucion, fuente)]


def lanza(tipo: str, titulo: str, encargo: str) -> tuple[str, Json]:
    return "Agent", {"subagent_type": tipo, "description": titulo, "prompt": encargo, "run_in_background": False}


def subagente(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta:
    for fuente in FUENTES:
        if INVESTIGA + fuente in peticion.texto:
            if "Read" not in peticion.herramientas:
                return texto("No tengo con qué leer el fichero.")
            if peticion.turnos == 0:
                return llamadas(("Read", {"file_path": fuente}))
            return literal(hallazgos(ejecucion, fuente))
    recibidos = sum(llano(hallazgo["dato"]) in llano(peticion.texto) for hallazgo in todos(ejecucion))
    suyas = ", ".join(sorted(peticion.herramientas)) or "ninguna"
    return texto(f"El redactor ve {recibidos} de los 4 datos.\nSus herramientas: {suyas}.")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien == "subagente":
        return subagente(peticion, ejecucion)
    if peticion.quien != "principal":
        return None
    if "Agent" not in peticion.herramientas:
        return texto("No puedo delegar: no tengo la herramienta Agent.")
    if peticion.resultados:
        informes = "\n".join(resultado.texto for resultado in peticion.resultados)
        if visto := re.search(r"El redactor ve .*\n.*", informes):
            return texto("\n" + re.sub(r"\n\s+", "\n", visto[0]))
        reunidos = [hallazgo for hallazgo in todos(ejecucion) if hallazgo["dato"] in informes]
        if reunidos:
            return literal(json.dumps(reunidos, ensure_ascii=False))
        return texto("El subagente no ha podido hacer su parte. Mira su resultado en la traza.")
    if encargo := re.search(r"<encargo>(.*)</encargo>", peticion.ultimo_turno, re.DOTALL):
        return llamadas(lanza("redactor", "folleto", encargo[1]))
    return llamadas(*(lanza("investigador", fuente, INVESTIGA + fuente) for fuente in FUENTES))
