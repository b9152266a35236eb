import re

from practica import Ejecucion, Peticion, Respuesta, literal, texto


def es_sintesis(peticion: Peticion) -> bool:
    return "<catalogo>" not in peticion.texto


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    lotes = sorted(set(re.findall(r"L-\d{4}", peticion.texto)))
    if not es_sintesis(peticion):
        return literal([f"cefazolina, lote {lote}" for lote in lotes])
    return texto(f"\nOfertas recibidas: {len(lotes)}. {', '.join(lotes) or 'No hay existencias en ningún almacén'}.")
