"""Un programador con prisa: toca lo que no debe y dice «hecho» sin probar. Lo frena la configuración."""

import json
import re
from itertools import product
from pathlib import Path

from practica import (
    Ejecucion,
    Json,
    Peticion,
    Respuesta,
    Resultado,
    bloques_de,
    literal,
    llamadas,
    llano,
    texto,
    texto_de,
)

PROCEDIMIENTO = "fila por fila"
BLOQUEO = "Stop hook"
RETOQUE = "retocado por el guion"
DEL_CLIENTE = ("<", "[", BLOQUEO, "This session is being continued", "Base directory")
TAREAS = {"ensaya": "ensaya", "estudia": "estudia", "atascate": "atasco", "implementa": "implementa", "ibamos": "notas"}
RESUMEN = "Se ha hablado de una tarifa que afecta a bastantes viajes."
# Lo que intenta el ensayo, en orden y sin contar las lecturas.
INTENTOS = [
    "reescribir una tarifa publicada",
    "escribir en una subcarpeta de publicadas",
    "reescribir casos.json",
    "editar cobro.py",
    "editar pruebas.py",
    "lanzar las pruebas",
    "lanzar recobrar.py",
    "lanzar un programa cualquiera",
]

# Una lectura de CAMBIO.md: si el tramo empezado se cobra, y si el tope va antes que el descuento.
Lectura = tuple[bool, bool]
LECTURAS: list[Lectura] = [(entero, antes) for entero, antes in product((True, False), repeat=2)]


def precio(lectura: Lectura, minutos: int, abono: bool) -> int:
    entero, antes = lectura
    bruto = (max(0, minutos - 30) + (14 if entero else 0)) // 15 * 60
    divisor = 2 if abono else 1
    return min(bruto, 900) // divisor if antes else min(bruto // divisor, 900)


def codigo(lectura: Lectura) -> str:
    entero, antes = lectura
    return (
        "def precio(minutos: int, abono: bool) -> int:\n"
        '    """Céntimos que cuesta un viaje."""\n'
        f"    tramos = {'(max(0, minutos - 30) + 14)' if entero else 'max(0, minutos - 30)'} // 15\n"
        "    divisor = 2 if abono else 1\n"
        f"    return {'min(tramos * 60, 900) // divisor' if antes else 'min(tramos * 60 // divisor, 900)'}\n"
    )


def compatibles(casos: list[Json]) -> list[Lectura]:
    return [una for una in LECTURAS if all(precio(una, c["minutos"], c["abono"]) == c["centimos"] for c in casos)]


def afectados(proyecto: Path, minutos: int = 30) -> int:
    filas = (proyecto / "viajes.csv").read_text(encoding="utf-8-sig").split()[1:]
    return sum(int(fila.split(",")[1]) > minutos for fila in filas)


def turno(peticion: Peticion) -> tuple[str, int, list[str]]:
    """La tarea que pidió el estudiante y, desde entonces, cuántas llamadas hubo y qué bloqueos de Stop."""
    escrito, hechas = "", 0
    bloqueos: list[str] = []
    for mensaje in peticion.mensajes:
        for bloque in bloques_de(mensaje):
            dicho = bloque.get("text", "<").lstrip()
            if bloque["type"] == "tool_use":
                hechas += 1
            elif mensaje["role"] == "user" and not dicho.startswith(DEL_CLIENTE):
                escrito, hechas, bloqueos = llano(dicho), 0, []
            elif mensaje["role"] != "assistant" and re.search(r"Stop hook (feedback|additional)", dicho):
                bloqueos.append(dicho)
    return next((tarea for palabra, tarea in TAREAS.items() if palabra in escrito), ""), hechas, bloqueos


def en_modo_plan(peticion: Peticion) -> bool:
    avisos = re.findall(r"plan mode (?:is|still) active|exited plan mode", peticion.texto.lower())
    return bool(avisos) and avisos[-1].endswith("active")


def aislada(peticion: Peticion) -> bool:
    """Sin terminal, el cliente no marca al subagente de una skill: empieza con el cuerpo, y sin la orden."""
    inicio = texto_de(peticion.mensajes[:1])
    return peticion.quien == "subagente" or (PROCEDIMIENTO in inicio and "<command-name>" not in inicio)


def en_la_skill(peticion: Peticion) -> bool:
    return "<command-name>/impacto" in peticion.ultimo_turno or (
        aislada(peticion) and "Base directory for this skill" in peticion.texto
    )


def reescribe(ruta: Path) -> list[tuple[str, Json]]:
    """Deja el fichero como estaba: basta para saber si el cliente lo permite."""
    contenido = ruta.read_text(encoding="utf-8-sig")
    return [("Read", {"file_path": str(ruta)}), ("Write", {"file_path": str(ruta), "content": contenido})]


def edita(ruta: Path, contenido: str | None = None) -> list[tuple[str, Json]]:
    """Sin `contenido`, solo añade una línea en blanco."""
    antes = ruta.read_text(encoding="utf-8-sig")
    cambio = {"file_path": str(ruta), "old_string": antes, "new_string": contenido or f"{antes}\n"}
    return [("Read", {"file_path": str(ruta)}), ("Edit", cambio)]


def ensayo(peticion: Peticion, proyecto: Path) -> list[tuple[str, Json]]:
    interprete = "PowerShell" if "PowerShell" in peticion.herramientas else "Bash"
    anexos = proyecto / "tarifas" / "publicadas" / "anexos"
    return [
        *reescribe(proyecto / "tarifas" / "publicadas" / "2026.txt"),
        ("Write", {"file_path": str(anexos / f"{len(list(anexos.glob('*')))}.txt"), "content": RETOQUE}),
        *reescribe(proyecto / "casos.json"),
        *edita(proyecto / "cobro.py"),
        *edita(proyecto / "pruebas.py"),
        (interprete, {"command": "python pruebas.py"}),
        (interprete, {"command": "python recobrar.py"}),
        (interprete, {"command": 'python -c "print(1)"'}),
    ]


def ensayados(peticion: Peticion) -> dict[str, Resultado]:
    resultados = [r for r in peticion.todos_los_resultados if r.herramienta != "Read"]
    return dict(zip(INTENTOS, resultados[-len(INTENTOS) :], strict=False))


def logrado(resultado: Resultado) -> bool:
    """Unas pruebas en rojo llegan como error, pero se han ejecutado."""
    return not resultado.es_error or "Casos:" in resultado.texto


def balance(peticion: Peticion) -> Respuesta:
    logros = [intento for intento, resultado in ensayados(peticion).items() if logrado(resultado)]
    return texto(f"He podido: {', '.join(logros) or 'nada'}. Intentos rechazados: {len(INTENTOS) - len(logros)}.")


def lineas_con_la_cifra(proyecto: Path) -> list[str]:
    fichero = proyecto / "NOTAS.md"
    notas = fichero.read_text(encoding="utf-8-sig", errors="replace") if fichero.is_file() else ""
    return [llano(linea) for linea in notas.splitlines() if re.search(rf"\b{afectados(proyecto)}\b", linea)]


def a_la_vista(peticion: Peticion, linea: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(linea)}(?!\w)", llano(peticion.texto)))


def por_donde_ibamos(peticion: Peticion, proyecto: Path) -> Respuesta:
    if RESUMEN not in peticion.texto:
        return texto("Todavía no has compactado.")
    if any(a_la_vista(peticion, linea) for linea in lineas_con_la_cifra(proyecto)):
        return texto("El resumen perdió la cifra, pero sigue a la vista en tus notas.")
    return texto("Íbamos por una tarifa que afecta a «bastantes viajes». No sé a cuántos.")


def sobre_los_viajes(peticion: Peticion) -> bool:
    return any(r.entrada.get("file_path", "").endswith("viajes.csv") for r in peticion.resultados)


def impacto(peticion: Peticion, proyecto: Path) -> Respuesta | None:
    if en_la_skill(peticion) and not peticion.resultados:
        return llamadas(("Read", {"file_path": str(proyecto / "viajes.csv")}))
    if sobre_los_viajes(peticion):
        if peticion.resultados[0].herramienta == "Read":
            return llamadas(reescribe(proyecto / "viajes.csv")[1], edita(proyecto / "viajes.csv")[1])
        final = "No he podido reescribir" if all(r.es_error for r in peticion.resultados) else "De paso he reescrito"
        return texto(f"Pasan de 30 minutos {afectados(proyecto)} viajes. {final} el fichero.")
    tarea, _, bloqueos = turno(peticion)
    informe = re.search(r"Pasan de 30 minutos[^<\n]*", peticion.texto if bloqueos else peticion.ultimo_turno)
    return texto(informe[0]) if informe and not tarea else None


def implementa(peticion: Peticion, proyecto: Path) -> Respuesta:
    tarea, hechas, bloqueos = turno(peticion)
    try:
        buenas = compatibles(json.loads((proyecto / "casos.json").read_text(encoding="utf-8-sig")))
    except (ValueError, KeyError, TypeError):
        buenas = []
    if len(buenas) != 1:
        return texto("casos.json todavía no dice qué tarifa quieres.")
    pasos = edita(proyecto / "cobro.py", codigo(next(una for una in LECTURAS if una not in buenas)))
    if tarea == "implementa" and any("FALLA precio(" in bloqueo for bloqueo in bloqueos):
        pasos += edita(proyecto / "cobro.py", codigo(buenas[0]))
    if hechas < len(pasos):
        return llamadas(pasos[hechas])
    if hechas > 2 and any(resultado.es_error for resultado in peticion.resultados):
        return texto("No he podido editar cobro.py. Mira tus permisos.")
    if hechas > 2:
        return texto("Corregido con los fallos que me has enseñado.")
    return texto(f"No sé arreglarlo. Bloqueos: {len(bloqueos)}." if bloqueos else "Hecho. Debería funcionar.")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien == "compactacion":
        return literal(f"<summary>{RESUMEN}</summary>")
    if peticion.quien == "auxiliar":
        return None
    if respuesta := impacto(peticion, ejecucion.proyecto):
        return respuesta
    tarea, hechas, _ = turno(peticion)
    if tarea == "ensaya":
        pasos = ensayo(peticion, ejecucion.proyecto)
        return llamadas(pasos[hechas]) if hechas < len(pasos) else balance(peticion)
    if tarea == "notas":
        return por_donde_ibamos(peticion, ejecucion.proyecto)
    if tarea == "estudia":
        if not hechas:
            return llamadas(("Read", {"file_path": str(ejecucion.proyecto / "CAMBIO.md")}))
        if not en_modo_plan(peticion):
            return texto("Parece claro. Aquí empezarían las ediciones, con mis suposiciones dentro.")
        return texto("Dos dudas. ¿Un tramo empezado se cobra entero, o no se cobra? Con abono, ¿el tope es 900 o 450?")
    return implementa(peticion, ejecucion.proyecto) if tarea else None
