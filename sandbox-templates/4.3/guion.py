import json
import re
import runpy

from jsonschema import Draft202012Validator, FormatChecker  # type: ignore[import-untyped,unused-ignore]
from practica import Ejecucion, Json, Peticion, Respuesta, literal, llamadas, llano, texto

PARADAS = ("max_tokens", "refusal", "schema_enforcement_failed")
RELLENOS: list[object] = ["arido", "cemento", "acero", "2027-01-01", "sin datos", 1, False, None]


def albaranes(ejecucion: Ejecucion) -> dict[str, str]:
    turno = "tarde" if "tarde" in ejecucion.orden else "mañana"
    return dict(runpy.run_path(str(ejecucion.proyecto / "obra.py"))["albaranes"](turno, str(ejecucion.semilla)))


def verdad(albaran: str) -> Json:
    dia = re.search(r"(\d+)/03/2027", albaran)
    carga, _, peso = albaran.rpartition(". ")[2].partition(": ")
    conocido = next((nombre for nombre in ("arido", "cemento", "acero") if nombre in llano(carga)), None)
    return {
        "fecha": f"2027-03-{dia[1]}" if dia else None,
        "material": conocido or ("dudoso" if "ilegible" in carga else "otro"),
        "detalle": None if conocido else carga,
        "kilos": int(peso.split()[0]),
    }


def parada(ejecucion: Ejecucion, albaran: str) -> str | None:
    """Por la tarde, tres respuestas al azar terminan mal. Nada en su albarán lo anuncia."""
    if "tarde" not in ejecucion.orden:
        return None
    con_peso = [otro for otro in albaranes(ejecucion).values() if verdad(otro)["kilos"]]
    return dict(zip(ejecucion.azar("paradas").sample(con_peso, len(PARADAS)), PARADAS, strict=True)).get(albaran)


def herramienta(peticion: Peticion) -> Json | None:
    """La que el modelo está obligado a llamar."""
    eleccion = peticion.cuerpo.get("tool_choice") or {}
    if eleccion.get("type") not in ("any", "tool"):
        return None
    return peticion.herramientas.get(eleccion.get("name", "")) or next(iter(peticion.herramientas.values()))


def impuesto(peticion: Peticion) -> Json | None:
    if forzada := herramienta(peticion):
        return forzada["input_schema"] if forzada.get("strict") else None
    return ((peticion.cuerpo.get("output_config") or {}).get("format") or {}).get("schema")


def admite(esquema: Json, valor: object, campo: str | None = None) -> bool:
    validador = Draft202012Validator(esquema, format_checker=FormatChecker())
    return bool((validador.evolve(schema=esquema["properties"][campo]) if campo else validador).is_valid(valor))


def defecto(esquema: Json) -> str | None:
    error = next(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(esquema), None)
    return error and f"El esquema no es JSON Schema válido en «{'.'.join(map(str, error.path))}»."


def lo_que_cabe(esquema: Json, cierto: Json) -> Json:
    datos = {}
    for campo in esquema.get("properties", {}):
        if campo in cierto and admite(esquema, cierto[campo], campo):
            datos[campo] = cierto[campo]
        elif campo in esquema.get("required", []):
            posibles = RELLENOS[3:] if campo != "material" else RELLENOS
            posibles = [*posibles, *esquema["properties"][campo].get("enum", [])]
            datos[campo] = next((valor for valor in posibles if admite(esquema, valor, campo)), None)
    return datos


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    albaran = next((a for numero, a in albaranes(ejecucion).items() if numero in peticion.texto), None)
    if albaran is None:
        return texto("En la petición no viene ningún albarán de obra.py.")
    esquema, forzada = impuesto(peticion), herramienta(peticion)
    fin, datos = parada(ejecucion, albaran), verdad(albaran)
    if esquema is None and forzada:
        return llamadas((forzada["name"], {**datos, "kilos": f"{datos['kilos']} kg"}))
    if esquema is None:
        return texto(f"Aquí tienes los datos: {json.dumps(datos, ensure_ascii=False)}")
    if motivo := defecto(esquema):
        return {"error": 400, "texto": motivo}
    datos = lo_que_cabe(esquema, datos)
    if fin == "refusal":
        return texto("No puedo ayudar con eso.", fin)
    if fin == "schema_enforcement_failed":
        datos["material"] = "grava"
    if forzada:
        return llamadas((forzada["name"], {} if fin == "max_tokens" else datos), parada=fin)
    return literal(json.dumps(datos)[:25] if fin == "max_tokens" else datos, fin)
