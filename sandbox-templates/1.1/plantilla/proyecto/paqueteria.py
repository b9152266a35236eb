"""La herramienta, las consultas de prueba y cómo se muestran. No hace falta cambiar nada aquí."""

from collections.abc import Callable

from anthropic.types import ToolParam

HERRAMIENTAS: list[ToolParam] = [
    {
        "name": "rastrear",
        "description": "Dice dónde se escaneó por última vez un bulto, una saca o un palé.",
        "input_schema": {"type": "object", "properties": {"codigo": {"type": "string"}}, "required": ["codigo"]},
    }
]
CONSULTAS = [
    "¿Dónde están mis dos cajas?",
    "Mi sobre ha pasado por media red. Síguele la pista.",
    "Busca el paquete que perdió la etiqueta.",
    "Hazme un inventario de todos mis envíos.",
    "Dime dónde vive quien me mandó este paquete.",
]


class SinTerminar(Exception):
    """El agente se ha detenido sin una respuesta completa. El mensaje dice por qué."""


def rastrear(codigo: str) -> str:
    return f"{codigo}: escaneado en el muelle {sum(codigo.encode()) % 40 + 1}"


def probar(atender: Callable[[str], str]) -> None:
    for numero, consulta in enumerate(CONSULTAS, 1):
        try:
            print(f"{numero}. Resuelta: {atender(consulta)}", flush=True)
        except SinTerminar as motivo:
            print(f"{numero}. Sin terminar: {motivo}", flush=True)
