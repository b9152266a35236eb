from typing import Any

import oficina

CAMPOS = ("cliente", "causa", "importe", "recomendacion")
inspecciones: dict[str, list[str]] = {}
pagados: set[str] = set()


def ejecutar(nombre: str, entrada: dict[str, Any]) -> dict[str, Any]:
    """Recibe cada llamada de Claude, y solo deja pasar las que cumplen sus requisitos."""
    contrato = entrada.get("contrato", "")
    if nombre == "devolver_fianza":
        if contrato not in inspecciones:
            raise oficina.Rechazo(f"Llama antes a ver_inspeccion con {contrato}.")
        if inspecciones[contrato]:
            raise oficina.Rechazo(f"{contrato} tiene desperfectos. Usa pasar_a_persona.")
        if contrato in pagados:
            raise oficina.Rechazo(f"La fianza de {contrato} ya está devuelta. Díselo al cliente.")
    if nombre == "pasar_a_persona":
        faltan = [campo for campo in CAMPOS if not entrada.get(campo)]
        if faltan:
            raise oficina.Rechazo(f"Completa la nota con: {', '.join(faltan)}.")

    resultado = oficina.operar(nombre, entrada)

    if nombre == "ver_inspeccion":
        inspecciones[contrato] = resultado["desperfectos"]
    if nombre == "devolver_fianza":
        pagados.add(contrato)
    return resultado
