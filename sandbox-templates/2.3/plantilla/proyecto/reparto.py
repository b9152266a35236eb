"""Qué recibe cada agente. Los papeles son recepcion, averias y caja."""

import anthropic
from anthropic.types import Message, MessageParam, ToolChoiceParam, ToolParam
from catalogo import CATALOGO

cliente = anthropic.Anthropic()


def herramientas_de(papel: str) -> list[str]:
    """Los nombres, tomados de catalogo.py, que viajan en las peticiones del papel.

    recepcion: busca parcela, crea y anula reservas, e informa de los horarios.
    averias: abre y cierra partes, y pide repuestos. Casi siempre necesita
        saber si hay alguien en la parcela.
    caja: mira estancias, cobra y devuelve importes.
    """
    return list(CATALOGO)


def eleccion(papel: str, turno: int) -> ToolChoiceParam:
    """El tool_choice de cada petición. El primer turno es el 0."""
    return {"type": "auto"}


def pedir(
    modelo: str, sistema: str, tools: list[ToolParam], choice: ToolChoiceParam, mensajes: list[MessageParam]
) -> Message:
    """Si el modelo no admite forzar, el SDK lanza anthropic.BadRequestError."""
    return cliente.messages.create(
        model=modelo, max_tokens=500, system=sistema, tools=tools, tool_choice=choice, messages=mensajes
    )


def permitida(nombre: str, hechas: list[str]) -> bool:
    """Si se ejecuta una llamada. `hechas` son las ya ejecutadas en este caso."""
    return True
