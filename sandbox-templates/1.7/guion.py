import re

from practica import Ejecucion, Peticion, Respuesta, bloques_de, llamadas, llano, texto

FICHEROS = ["tarifas.csv", "horarios.csv"]
IDEAS = ["abono", "franjas"]


def mensajes(peticion: Peticion) -> list[str]:
    """Lo que ha escrito el estudiante, sin lo que añade el cliente."""
    textos = [b.get("text", "") for m in peticion.mensajes if m["role"] == "user" for b in bloques_de(m)]
    return [llano(escrito) for escrito in textos if escrito and not escrito.lstrip().startswith("<")]


def ideas(peticion: Peticion) -> list[str]:
    return [idea for idea in IDEAS if any(idea in mensaje for mensaje in mensajes(peticion))]


def lecturas(peticion: Peticion, fichero: str) -> list[str]:
    return [r.texto for r in peticion.todos_los_resultados if str(r.entrada.get("file_path")).endswith(fichero)]


def precio(tabla: str) -> str:
    fila = re.search(r"adulto\W+(\d+)", tabla)
    return fila[1] if fila else ""


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    ultimo = "".join(mensajes(peticion)[-1:])
    if not peticion.todos_los_resultados and ("resumen.md" in ultimo or "convenio" in ultimo):
        return texto(f"Parto del resumen. Respuestas anteriores en esta sesión: {peticion.turnos}.")
    nombrados = [fichero for fichero in FICHEROS if fichero.removesuffix(".csv") in ultimo]
    if nombrados and not peticion.resultados:
        return llamadas(*(("Read", {"file_path": fichero}) for fichero in nombrados))
    tarifas = lecturas(peticion, "tarifas.csv")
    if not tarifas:
        return texto("En este historial no hay ninguna tarifa.")
    propuestas = " y ".join(ideas(peticion)) or "ninguna"
    return texto(f"\nAdulto, según mi última lectura: {precio(tarifas[-1])}. Ideas en este historial: {propuestas}.")
