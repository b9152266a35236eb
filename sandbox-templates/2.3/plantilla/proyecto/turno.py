"""Pasa un caso a cada agente. No hace falta editarlo. Uso: turno.py [MODELO]"""

import sys

import anthropic
import reparto
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam
from catalogo import CATALOGO

CASOS = {
    "recepcion": "Gracias por todo, hasta el verano que viene.",
    "averias": "El grifo de la parcela 14 no cierra.",
    "caja": "Nos vamos una noche antes. ¿Nos la devuelves?",
}
TOPE = 5


def atender(papel: str, modelo: str) -> list[str]:
    sistema = f"Trabajas en un camping. Papel: {papel}."
    tools: list[ToolParam] = [
        {"name": nombre, "description": CATALOGO[nombre], "input_schema": {"type": "object"}}
        for nombre in reparto.herramientas_de(papel)
    ]
    mensajes: list[MessageParam] = [{"role": "user", "content": CASOS[papel]}]
    hechas: list[str] = []
    pasos: list[str] = []
    for turno in range(TOPE):
        respuesta = reparto.pedir(modelo, sistema, tools, reparto.eleccion(papel, turno), mensajes)
        if respuesta.stop_reason != "tool_use":
            return [*pasos, "contesta"]
        resultados: list[ToolResultBlockParam] = []
        for bloque in respuesta.content:
            if bloque.type == "tool_use":
                vale = reparto.permitida(bloque.name, hechas)
                if vale:
                    hechas.append(bloque.name)
                pasos.append(bloque.name if vale else f"{bloque.name} (frenada)")
                texto = "Hecho." if vale else "No se ha ejecutado. Llama antes a ver_estancia."
                resultados.append(
                    {"type": "tool_result", "tool_use_id": bloque.id, "content": texto, "is_error": not vale}
                )
        mensajes.append({"role": "assistant", "content": respuesta.content})
        mensajes.append({"role": "user", "content": resultados})
    return [*pasos, "no termina"]


if __name__ == "__main__":
    modelo = sys.argv[1] if len(sys.argv) > 1 else "claude-haiku-4-5"
    try:
        for papel in CASOS:
            print(f"{papel}: {' > '.join(atender(papel, modelo))}")
    except anthropic.BadRequestError as error:
        sys.exit(f"Error 400 sin atender: {error.message}")
