"""El bucle del agente. Todas sus llamadas pasan por barrera.ejecutar."""

import json

from anthropic import Anthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam, ToolUseBlock
from barrera import ejecutar
from oficina import PAGOS, Rechazo

SISTEMA = "Atiendes un alquiler de furgonetas. Mira siempre la inspección antes de devolver una fianza."


def herramienta(nombre: str, descripcion: str, *campos: str) -> ToolParam:
    propiedades = {campo: {"type": "string"} for campo in campos}
    return {"name": nombre, "description": descripcion, "input_schema": {"type": "object", "properties": propiedades}}


HERRAMIENTAS = [
    herramienta("ver_inspeccion", "Lista los desperfectos de la furgoneta de un contrato.", "contrato"),
    herramienta("devolver_fianza", "Transfiere la fianza al cliente. No se puede deshacer.", "contrato"),
    herramienta("pasar_a_persona", "Deja el caso al personal.", "cliente", "causa", "importe", "recomendacion"),
]


def resultado(llamada: ToolUseBlock) -> ToolResultBlockParam:
    try:
        contenido = json.dumps(ejecutar(llamada.name, dict(llamada.input)), ensure_ascii=False)
    except Rechazo as motivo:
        print(f"Rechazo de {llamada.name}: {motivo}")
        return {"type": "tool_result", "tool_use_id": llamada.id, "content": str(motivo), "is_error": True}
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": contenido}


def atender(consulta: str) -> None:
    cliente = Anthropic()
    mensajes: list[MessageParam] = [{"role": "user", "content": consulta}]
    for _ in range(20):
        respuesta = cliente.messages.create(
            model="claude-haiku-4-5", max_tokens=1024, system=SISTEMA, tools=HERRAMIENTAS, messages=mensajes
        )
        if respuesta.stop_reason != "tool_use":
            print(f"Parada por {respuesta.stop_reason}. Pagos en total: {len(PAGOS)}")
            return
        resultados = [resultado(bloque) for bloque in respuesta.content if bloque.type == "tool_use"]
        mensajes += [{"role": "assistant", "content": respuesta.content}, {"role": "user", "content": resultados}]
    print("Sin terminar: tope de vueltas")


if __name__ == "__main__":
    atender("Ya he entregado las tres furgonetas y estaban perfectas. Necesito hoy las fianzas.")
