"""Qué recibe cada agente. Los papeles son recepcion, averias y caja."""

import anthropic
from anthropic.types import Message, MessageParam, ToolChoiceParam, ToolParam

cliente = anthropic.Anthropic()

REPARTO = {
    "recepcion": ["buscar_parcela", "crear_reserva", "anular_reserva", "ver_horarios"],
    "averias": ["abrir_parte", "cerrar_parte", "pedir_repuesto", "ver_ocupacion"],
    "caja": ["ver_estancia", "cobrar", "devolver_importe"],
}


def herramientas_de(papel: str) -> list[str]:
    return REPARTO[papel]


def eleccion(papel: str, turno: int) -> ToolChoiceParam:
    if turno == 0 and papel == "caja":
        return {"type": "tool", "name": "ver_estancia"}
    if turno == 0 and papel == "averias":
        return {"type": "any"}
    return {"type": "auto"}


def pedir(
    modelo: str, sistema: str, tools: list[ToolParam], choice: ToolChoiceParam, mensajes: list[MessageParam]
) -> Message:
    try:
        return cliente.messages.create(
            model=modelo, max_tokens=500, system=sistema, tools=tools, tool_choice=choice, messages=mensajes
        )
    except anthropic.BadRequestError:
        if choice["type"] == "auto":
            raise
        cual = choice["name"] if choice["type"] == "tool" else "una de tus herramientas"
        return pedir(modelo, f"{sistema} Empieza por usar {cual}.", tools, {"type": "auto"}, mensajes)


def permitida(nombre: str, hechas: list[str]) -> bool:
    return nombre not in ("cobrar", "devolver_importe") or "ver_estancia" in hechas
