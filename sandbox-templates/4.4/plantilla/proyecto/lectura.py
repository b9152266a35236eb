"""Pedir una extracción y comprobarla. No hace falta cambiarlo."""

import json
import re
from typing import Any

from anthropic import Anthropic
from anthropic.types import MessageParam

ESQUEMA: dict[str, object] = {
    "type": "object",
    "properties": {
        "bultos": {"type": "array", "items": {"type": "integer"}},
        "total": {"type": "integer", "description": "El impreso, sin recalcular."},
        "colada": {"type": ["string", "null"]},
    },
    "required": ["bultos", "total", "colada"],
    "additionalProperties": False,
}
cliente = Anthropic()


def extraer(mensajes: list[MessageParam]) -> dict[str, Any]:
    """Una petición. Devuelve bultos, total y colada."""
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=300,
        system="Copia los datos de la lista de bultos, tal como vienen.",
        messages=mensajes,
        output_config={"format": {"type": "json_schema", "schema": ESQUEMA}},
    )
    if respuesta.stop_reason != "end_turn":
        raise RuntimeError(f"La respuesta terminó con {respuesta.stop_reason}.")
    return dict(json.loads("".join(b.text for b in respuesta.content if b.type == "text")))


def validar(datos: dict[str, Any]) -> list[str]:
    """Todos los fallos del registro. Si no hay ninguno, la lista está vacía."""
    errores = []
    if sum(datos["bultos"]) != datos["total"]:
        errores.append(f"Los bultos suman {sum(datos['bultos'])} y el total es {datos['total']}.")
    if datos["colada"] is None:
        errores.append("La colada ha llegado vacía, y hace falta.")
    return errores


def copia_fiel(documento: str, datos: dict[str, Any]) -> bool:
    """Si los pesos extraídos son justo los que aparecen en el documento."""
    impresos = [int(cifra) for cifra in re.findall(r"(\d+) kg", documento)]
    return sorted(impresos) == sorted([*datos["bultos"], datos["total"]])
