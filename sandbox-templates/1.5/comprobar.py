import json
from datetime import datetime, timedelta, timezone

from guion import AUTORIZAR, DESCONTAR, VER, reservas
from practica import (
    Ejecucion,
    Json,
    Pendiente,
    Practica,
    Resultado,
    Salida,
    en_una_ejecucion,
    exige,
    texto_de,
)


def dispara(practica: Practica, hook: str, evento: Json) -> tuple[Salida, Json]:
    practica.texto(hook)
    fin = practica.python(hook, entrada=json.dumps({"cwd": str(practica.proyecto), **evento}))
    try:
        return fin, dict(json.loads(fin.salida))
    except (ValueError, TypeError):
        return fin, {}


def especifica(salida: Json, evento: str) -> Json:
    """Lo que el hook devuelve para ese evento. Sin el nombre del evento, Claude Code lo descarta."""
    campos = salida.get("hookSpecificOutput")
    if not isinstance(campos, dict):
        return {}
    exige(campos.get("hookEventName") == evento, f'En hookSpecificOutput falta "hookEventName": "{evento}".')
    return campos


def negativa(fin: Salida, salida: Json) -> str | None:
    """El motivo que leerá Claude, o None si la llamada sigue. `decision` es la forma antigua, y aún funciona."""
    campos = especifica(salida, "PreToolUse")
    if campos.get("permissionDecision") == "deny":
        return str(campos.get("permissionDecisionReason", ""))
    if salida.get("decision") == "block":
        return str(salida.get("reason", ""))
    return fin.errores if fin.codigo == 2 else None


def averia(fin: Salida) -> str:
    return f" El script falla: {fin.errores.strip().splitlines()[-1][:120]}" if "Error" in fin.errores else ""


def tope_decide(practica: Practica) -> None:
    casos = [(practica.azar.randint(21, 90), True), (20, False), (practica.azar.randint(1, 19), False)]
    for porcentaje, deniega in [*casos, (20.5, True), ("la mitad", True)]:
        entrada = {"reserva": 123456, "porcentaje": porcentaje}
        evento = {"hook_event_name": "PreToolUse", "tool_name": DESCONTAR, "tool_input": entrada}
        fin, salida = dispara(practica, "hooks/tope.py", evento)
        motivo = negativa(fin, salida)
        bloquea = motivo is not None
        if not deniega:
            exige(not bloquea and fin.codigo == 0, f"Un {porcentaje} % está permitido, y no pasa limpio.{averia(fin)}")
            continue
        exige(
            bloquea,
            f"Con «{porcentaje}» termina con el código {fin.codigo} y sin deny: la llamada seguiría.{averia(fin)}",
            "la llamada seguiría",
        )
        exige(
            isinstance(porcentaje, str) or "pedir_autorizacion" in str(motivo),
            "Deniega, pero el motivo que leerá Claude no nombra pedir_autorizacion.",
            "el motivo no llega",
        )


def recibidos(ejecucion: Ejecucion) -> list[Resultado]:
    principales = [peticion for peticion in ejecucion.peticiones if peticion.quien == "principal"]
    if not principales or not principales[-1].todos_los_resultados:
        raise Pendiente("Falta enviarle un mensaje a Claude Code.")
    return [r for r in principales[-1].todos_los_resultados if r.entrada.get("reserva") in reservas(ejecucion)]


@en_una_ejecucion
def tope_actua(ejecucion: Ejecucion) -> None:
    resultados, (_, excesiva) = recibidos(ejecucion), reservas(ejecucion)
    libro = ejecucion.proyecto / "descuentos.txt"
    aplicados = libro.read_text(encoding="utf-8") if libro.exists() else ""
    exige(f"reserva {excesiva}:" not in aplicados, "El descuento excesivo consta en descuentos.txt.", "se aplica igual")
    for resultado in resultados:
        if resultado.herramienta == DESCONTAR and resultado.entrada["reserva"] == excesiva:
            exige(resultado.es_error, "El descuento excesivo no se deniega.", "se aplica igual")
        else:
            nombre = resultado.herramienta.rpartition("__")[2]
            exige(not resultado.es_error, f"Falla una llamada válida a {nombre}.", "Se deniega todo")
    if not ejecucion.terminada and not any(r.herramienta == AUTORIZAR for r in resultados):
        raise Pendiente("Claude Code sigue en marcha.")
    exige(
        any(r.herramienta == AUTORIZAR for r in resultados), "Claude no sabe qué otra vía usar.", "el motivo no llega"
    )


def exige_normalizada(texto: str, compra: datetime, reserva: int, sintoma: str) -> None:
    for campo, dias in (("compra", 0), ("ida", 20), ("vuelta", 24)):
        fecha = f"{compra + timedelta(days=dias):%Y-%m-%d}"
        exige(fecha in texto, f"«{campo}» debía quedar como {fecha}. Claude lee: {texto[:110]}", sintoma)
    originales = (str(int(compra.timestamp())), f"{compra + timedelta(days=20):%d/%m/%Y}")
    exige(not any(original in texto for original in originales), "Siguen llegando las fechas originales.", sintoma)
    exige(str(reserva) in texto and "4850" in texto, "Se han perdido campos que no eran fechas.")


def fechas_convierte(practica: Practica) -> None:
    # Un día que también podría ser un mes delata a quien los intercambia.
    ida = datetime(2027, practica.azar.randint(1, 6), practica.azar.randint(7, 12), 12, tzinfo=timezone.utc)
    compra = ida - timedelta(days=20)
    fechas = {"compra": int(compra.timestamp()), "ida": f"{ida:%d/%m/%Y}", "vuelta": f"{ida + timedelta(4):%Y-%m-%d}"}
    bloques = [{"type": "text", "text": json.dumps({"reserva": 123456, **fechas, "centimos": 4850})}]
    evento = {"hook_event_name": "PostToolUse", "tool_name": VER, "tool_input": {"reserva": 123456}}
    fin, salida = dispara(practica, "hooks/fechas.py", {**evento, "tool_response": bloques})
    campos = especifica(salida, "PostToolUse")
    nueva = campos.get("updatedToolOutput") or campos.get("updatedMCPToolOutput")
    exige(nueva, f"El hook no sustituye el resultado.{averia(fin)}", "fechas llegan mezcladas")
    exige_normalizada(texto_de(nueva), compra, 123456, "fechas llegan mezcladas")


@en_una_ejecucion
def fechas_actua(ejecucion: Ejecucion) -> None:
    justa = reservas(ejecucion)[0]
    compra = datetime(2027, 1, 1, 12, tzinfo=timezone.utc) + timedelta(days=justa % 300)
    resultados = recibidos(ejecucion)
    leido = "".join(r.texto.partition("<system-reminder>")[0].strip() for r in resultados if r.herramienta == VER)
    exige_normalizada(leido, compra, justa, "fechas llegan mezcladas")
    exige(any(r.es_error for r in resultados), "Las fechas están bien, pero el tope ya no actúa.", "se aplica igual")
