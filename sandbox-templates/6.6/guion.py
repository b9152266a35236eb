import json
import re

from practica import Ejecucion, Json, Peticion, Respuesta, error, literal, texto

# Qué le pasa a cada hoja de bandeja.py. Las cinco primeras salen bien.
CADUCA, SATURADA, CORTADA, BAILADA, TERCA, DESCUADRADA, SIN_FECHA, NEGADA, INVALIDA = range(6, 15)
HOJAS = range(1, 15)
primer_limite: dict[tuple[int, int], int] = {}


def numero(peticion: Peticion) -> int:
    """El de su hoja, o 0."""
    nombres = re.findall(r"\b2027/0(0[1-9]|1[0-4])\b", peticion.texto)
    return int(nombres[-1]) if nombres else 0


def ficha(ejecucion: Ejecucion, hoja: int) -> Json:
    """La que sale de copiar fielmente la hoja."""
    n = ejecucion.azar().randint(100, 899)
    a, b = n * 100 + hoja, n * 40 + hoja
    return {
        "prestador": "Fundación del Faro",
        "devolucion": None if hoja == SIN_FECHA else f"2027-09-{hoja + 12}",
        "transporte": "camion",
        "transporte_detalle": None,
        "piezas": [{"titulo": "Brújula", "euros": a}, {"titulo": "Sextante", "euros": b}],
        "total_declarado": a + b + (500 if hoja == DESCUADRADA else 0),
        "confianza": {"devolucion": 0.97, "piezas": 0.91 if hoja == 5 else 0.97},
    }


def total_bailado(ejecucion: Ejecucion) -> int:
    return int(ficha(ejecucion, BAILADA)["total_declarado"]) + 9000


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    hoja, limite = numero(peticion), peticion.cuerpo["max_tokens"]
    if not hoja:
        return texto("Esta petición no trae ninguna hoja.")
    buena, primera = ficha(ejecucion, hoja), (ejecucion.semilla, hoja) not in primer_limite
    anterior = primer_limite.setdefault((ejecucion.semilla, hoja), limite)
    if not (peticion.cuerpo.get("output_config") or {}).get("format"):
        return texto(f"Aquí tienes los datos: {json.dumps(buena, ensure_ascii=False)}")
    if hoja == CADUCA and primera and peticion.lote:
        return {"caduca": True}
    if hoja == SATURADA and primera:
        return error(529, "Servicio saturado.")
    if hoja == CORTADA and limite <= anterior:
        return literal(json.dumps(buena)[:90], parada="max_tokens")
    if hoja == BAILADA and str(total_bailado(ejecucion)) not in peticion.texto:
        return literal({**buena, "total_declarado": total_bailado(ejecucion)})
    if hoja == TERCA:
        return literal({**buena, "piezas": buena["piezas"][:1]})
    if hoja == NEGADA:
        return texto("No voy a procesar este documento.", parada="refusal")
    if hoja == INVALIDA:
        return error(400, "El guion da esta petición por inválida.")
    return literal(buena)
