from typing import Any

import oficina


def ejecutar(nombre: str, entrada: dict[str, Any]) -> dict[str, Any]:
    """Recibe cada llamada de Claude. Para impedirla: raise oficina.Rechazo("qué falta y qué hacer").

    ver_inspeccion   recibe "contrato" y devuelve "desperfectos", una lista que puede estar vacía.
    devolver_fianza  recibe "contrato" y paga.
    pasar_a_persona  debe recibir "cliente", "causa", "importe" y "recomendacion".
    """
    resultado = oficina.operar(nombre, entrada)
    return resultado
