from collections import defaultdict
from typing import Any

from oficina import Rechazo, devolver_fianza, pasar_a_persona, ver_inspeccion

MOTIVOS = {"nuevo": "Falta ver_inspeccion.", "dañado": "Esto va a pasar_a_persona.", "cerrado": "Ya se pagó."}
estado: defaultdict[str, str] = defaultdict(lambda: "nuevo")


def ejecutar(nombre: str, entrada: dict[str, Any]) -> dict[str, Any]:
    match nombre, entrada:
        case "ver_inspeccion", {"contrato": contrato}:
            acta = ver_inspeccion(contrato)
            if estado[contrato] != "cerrado":
                estado[contrato] = "dañado" if acta["desperfectos"] else "apto"
            return acta
        case "devolver_fianza", {"contrato": contrato}:
            if estado[contrato] != "apto":
                raise Rechazo(MOTIVOS[estado[contrato]])
            estado[contrato] = "cerrado"
            return devolver_fianza(contrato)
    for campo in ("cliente", "causa", "importe", "recomendacion"):
        if not entrada.get(campo):
            raise Rechazo(f"Falta {campo}. La nota lleva cliente, causa, importe y recomendación.")
    return pasar_a_persona(**entrada)
