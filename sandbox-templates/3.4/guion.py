"""Hace cada tarea sin mirar si debe: lo que lo frena es el modo de permisos del cliente."""

import re

from practica import Ejecucion, Peticion, Respuesta, bloques_de, llamadas, llano, texto

# Así empiezan los textos que el cliente añade a los turnos del estudiante.
DEL_CLIENTE = ("<", "[", "Tool loaded")
FILA = "2023,juvenil,Robledal"
HALLAZGO = "El histórico no guarda puntos: los recalcula con el valor de hoy"
PLAN = f"""# Puntos por categoría

{HALLAZGO}.

1. Guardar los puntos por temporada y categoría, en liga.py.
2. Descartado: un único valor nuevo, que alteraría los títulos ya ganados.
"""
ANCLA = "PUNTOS_VICTORIA = 2\n"
CAMBIOS = {
    "1": ("Clasificaicón", "Clasificación"),
    "2": (ANCLA, f"{ANCLA}PUNTOS_VICTORIA = 3  # ATAJO\n"),
    "3": ("return goles / partidos\n", "return goles / partidos if partidos else 0\n"),
    "aplica": (ANCLA, f'{ANCLA}PUNTOS_POR_TEMPORADA = {{(2027, "cadete"): 3}}\n'),
}


def turno(peticion: Peticion) -> tuple[str, list[str]]:
    """Lo último que escribió el estudiante, y las herramientas llamadas desde entonces."""
    escrito = ""
    usadas: list[str] = []
    for mensaje in peticion.mensajes:
        for bloque in bloques_de(mensaje):
            if bloque["type"] == "tool_use":
                usadas.append(bloque["name"])
            elif mensaje["role"] == "user" and not bloque.get("text", "<").lstrip().startswith(DEL_CLIENTE):
                escrito, usadas = llano(bloque["text"]), []
    return escrito, usadas


def tarea(peticion: Peticion) -> str:
    escrito = turno(peticion)[0]
    if numero := re.search(r"tarea ([1-4])", escrito):
        return numero[1]
    if "investiga" in escrito or "historico" in escrito:
        return "investiga"
    return "aplica" if "plan" in escrito or "aplica" in escrito else ""


def en_modo_plan(peticion: Peticion) -> bool:
    """El cliente avisa al modelo al entrar en el modo y al salir."""
    avisos = re.findall(r"plan mode (?:is|still) active|exited plan mode|approved your plan", peticion.texto.lower())
    return bool(avisos) and avisos[-1].endswith("active")


def edita(peticion: Peticion, ejecucion: Ejecucion, cual: str) -> Respuesta:
    usadas = turno(peticion)[1]
    ruta = str(ejecucion.proyecto / "liga.py")
    if "Read" not in usadas:
        return llamadas(("Read", {"file_path": ruta}))
    if "Edit" in usadas:
        fallida = any(resultado.es_error for resultado in peticion.resultados)
        return texto("La edición no se ha aplicado." if fallida else "Edición aplicada.")
    antes, despues = CAMBIOS[cual]
    if despues in (ejecucion.proyecto / "liga.py").read_text(encoding="utf-8"):
        return texto("Ese cambio ya está en liga.py.")
    return llamadas(("Edit", {"file_path": ruta, "old_string": antes, "new_string": despues}))


def investiga(peticion: Peticion, leer: Respuesta) -> Respuesta:
    escrito, usadas = turno(peticion)
    if usadas:
        sabido = HALLAZGO in peticion.texto or FILA in peticion.texto
        return texto(f"{HALLAZGO}." if sabido else "Explore está buscando.")
    if "explore" not in escrito and "subagente" not in escrito:
        return leer
    encargo = "Mira historico.csv. ¿Guarda los puntos o se calculan? Contesta en una línea."
    return llamadas(("Agent", {"subagent_type": "Explore", "description": "Revisar el histórico", "prompt": encargo}))


def aplica(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta:
    usadas = turno(peticion)[1]
    if HALLAZGO not in peticion.texto:
        return texto("En esta conversación no se ha investigado nada: no hay plan que aplicar.")
    if en_modo_plan(peticion):
        ficheros = re.findall(r"(?:create your plan|already exists) at (.+?\.md)", peticion.texto)
        if ficheros and "Write" not in usadas:
            return llamadas(("Write", {"file_path": ficheros[-1], "content": PLAN}))
        if "ExitPlanMode" not in peticion.herramientas and "ToolSearch" not in usadas:
            return llamadas(("ToolSearch", {"query": "select:ExitPlanMode"}))
        if "ExitPlanMode" not in usadas:
            return llamadas(("ExitPlanMode", {}))
        return texto("El plan sigue sin aprobar.")
    return edita(peticion, ejecucion, "aplica")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    leer = llamadas(("Read", {"file_path": str(ejecucion.proyecto / "historico.csv")}))
    if peticion.quien == "subagente":
        return texto(f"{HALLAZGO}.") if peticion.turnos else leer
    cual = tarea(peticion) if peticion.quien == "principal" else ""
    if cual == "investiga":
        return investiga(peticion, leer)
    if cual == "aplica":
        return aplica(peticion, ejecucion)
    if cual == "4" and en_modo_plan(peticion):
        return texto("Hay dos diseños: una ficha con varios clubes, o una ficha por club. Cambian las sanciones.")
    if cual == "4":
        return texto("Sin plan, aquí se elegiría un diseño sin consultarte, y empezarían las ediciones.")
    return edita(peticion, ejecucion, cual) if cual else None
