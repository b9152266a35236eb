"""Arregla solo los defectos de los que recibe un caso fallido, con su entrada y su salida esperada."""

import json
import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, texto

ARREGLOS = {
    "indefinidos": (', "Un", "Una")', ")"),
    "solo": ("not in ARTICULOS:", "not in ARTICULOS or not resto:"),
    "minusculas": ("{resto.capitalize()}", "{resto[:1].upper()}{resto[1:]}"),
}


def ordenable(titulo: str, defecto: str = "") -> str:
    """La función correcta o, con `defecto`, una de las equivocadas."""
    articulos = ["Los", "Las", "El", "La"][2 if defecto == "plurales" else 0 :]
    articulos += ["Un", "Una"] if defecto == "indefinidos" else []
    primera, _, resto = titulo.partition(" ")
    if defecto == "prefijo":
        primera = next((a for a in articulos if titulo.startswith(a)), "")
        resto = titulo[len(primera) :].lstrip()
    if primera not in articulos or (not resto and defecto != "solo"):
        return titulo
    return f"{resto.capitalize() if defecto == 'minusculas' else resto[:1].upper() + resto[1:]}, {primera}"


def mostrados(peticion: Peticion, ejecucion: Ejecucion) -> list[str]:
    """Los defectos que delatan los casos presentes en la petición."""
    try:
        titulos = [str(t) for t in json.loads((ejecucion.proyecto / "casos.json").read_bytes())]
    except (OSError, ValueError, TypeError):
        return []

    def citado(titulo: str) -> bool:
        # Un título de una palabra, como «La», aparece en cualquier frase: cuenta si va entre comillas.
        patron = re.escape(titulo) if " " in titulo else f"[\"'«`]{re.escape(titulo)}[\"'»`]"
        return bool(re.search(patron, peticion.texto))

    casos = [titulo for titulo in titulos if citado(titulo) and citado(ordenable(titulo))]
    return [defecto for defecto in ARREGLOS if any(ordenable(t, defecto) != ordenable(t) for t in casos)]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    fichero = ejecucion.proyecto / "titulos.py"
    ediciones = [r for r in peticion.resultados if r.herramienta == "Edit"]
    if ediciones:
        return texto(f"Defectos corregidos: {sum(not edicion.es_error for edicion in ediciones)}.")
    codigo = fichero.read_text(encoding="utf-8")
    cambios = [ARREGLOS[defecto] for defecto in mostrados(peticion, ejecucion) if ARREGLOS[defecto][0] in codigo]
    if not cambios:
        return texto("No veo ningún caso que falle, con su entrada y su salida esperada. No cambio nada.")
    if not peticion.resultados:
        return llamadas(("Read", {"file_path": str(fichero)}))
    return llamadas(*[("Edit", {"file_path": str(fichero), "old_string": a, "new_string": b}) for a, b in cambios])
