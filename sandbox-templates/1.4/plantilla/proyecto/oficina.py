"""Las operaciones de la empresa. Hacen lo que se les pide, sin preguntar. No cambies nada aquí."""

from typing import Any

PAGOS: list[str] = []


class Rechazo(Exception):
    """El bucle se lo devuelve a Claude como un resultado con is_error."""


def ver_inspeccion(contrato: str) -> dict[str, Any]:
    return {"contrato": contrato, "desperfectos": ["retrovisor roto"] if int(contrato[-1]) % 2 else []}


def devolver_fianza(contrato: str) -> dict[str, Any]:
    PAGOS.append(contrato)
    print(f"PAGO {contrato}")
    return {"contrato": contrato, "fianza": "devuelta"}


def pasar_a_persona(**nota: object) -> dict[str, Any]:
    print(f"TRASPASO con {', '.join(campo for campo, valor in nota.items() if valor)}")
    return {"caso": "en cola"}


def operar(nombre: str, entrada: dict[str, Any]) -> dict[str, Any]:
    if nombre == "ver_inspeccion":
        return ver_inspeccion(**entrada)
    if nombre == "devolver_fianza":
        return devolver_fianza(**entrada)
    return pasar_a_persona(**entrada)
