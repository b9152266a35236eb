import re

from practica import Ejecucion, Peticion, Respuesta, literal, texto

LUGARES = ["aislamiento", "cámara", "compresor", "muelle", "puertas", "sonda"]
MENOR = "albarán"  # una pista nueva, pero de poco riesgo


def terreno(ejecucion: Ejecucion) -> tuple[list[str], str]:
    """Cuatro lugares, de más a menos riesgo, y otro que el reconocimiento no ve."""
    azar = ejecucion.azar()
    lugares = azar.sample(LUGARES, 4)
    while lugares[0] == min(lugares):
        azar.shuffle(lugares)
    return lugares, azar.choice(["transbordo", "aduana", "gasolinera"])


def viajes(peticion: Peticion) -> list[str]:
    return sorted(set(re.findall(r"V-\d{4}", peticion.texto)))


def nota(ejecucion: Ejecucion, viaje: str) -> str:
    return f"{viaje} pierde frío durante {ejecucion.azar(viaje).randint(10, 90)} minutos"


def lugar_de(peticion: Peticion) -> str:
    return peticion.texto.partition("<lugar>")[2].partition("</lugar>")[0]


def examen(ejecucion: Ejecucion, lugar: str) -> Respuesta:
    (primero, descartado, culpable, _), oculto = terreno(ejecucion)
    if lugar == primero:
        nuevas = [{"lugar": oculto, "riesgo": 60}, {"lugar": MENOR, "riesgo": 5}]
        return literal({"nuevas": nuevas, "descartados": [descartado], "causa": None})
    return literal({"nuevas": [], "descartados": [], "causa": f"avería en {lugar}" if lugar == culpable else None})


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.sistema.startswith("Revisas"):
        return texto("; ".join(nota(ejecucion, viaje) for viaje in viajes(peticion)[:1]) or "No hay ningún parte.")
    if peticion.sistema.startswith("Cruzas"):
        return texto(f"Viajes comparados: {len(viajes(peticion))}.")
    if peticion.sistema.startswith("Reconoces"):
        riesgos = dict(zip(terreno(ejecucion)[0], (90, 70, 50, 20), strict=True))
        return literal([{"lugar": lugar, "riesgo": riesgos[lugar]} for lugar in sorted(riesgos)])
    if peticion.sistema.startswith("Examinas"):
        return examen(ejecucion, lugar_de(peticion))
    return None
