from typing import Any

import anthropic
from catalogo import CATALOGO

NOMBRES = list(CATALOGO)
PRIMERA = {"caja": {"type": "tool", "name": NOMBRES[7]}, "averias": {"type": "any"}}
SIN_FORZAR = {"claude-opus-5-5"}


def herramientas_de(papel: str) -> list[str]:
    return sorted({"recepcion": NOMBRES[:4], "averias": [*NOMBRES[4:7], NOMBRES[10]], "caja": NOMBRES[7:10]}[papel])


def eleccion(papel: str, turno: int) -> object:
    return None if turno else PRIMERA.get(papel)


def pedir(modelo: str, sistema: str, tools: list[Any], choice: dict[str, str] | None, mensajes: list[Any]) -> object:
    extra: dict[str, Any] = {}
    if choice and modelo in SIN_FORZAR:
        mensajes[0]["content"] += f"\nLlama primero a {choice.get('name', 'alguna herramienta')}."
    elif choice:
        extra["tool_choice"] = choice
    return anthropic.Anthropic().messages.create(
        model=modelo, max_tokens=500, system=sistema, tools=tools, messages=mensajes, **extra
    )


def permitida(nombre: str, hechas: list[str]) -> bool:
    return bool(hechas) or nombre not in NOMBRES[8:10]
