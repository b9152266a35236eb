from anthropic import Anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock
from paqueteria import HERRAMIENTAS, SinTerminar, probar, rastrear

TOPE = 20
cliente = Anthropic()


def resultado(llamada: ToolUseBlock) -> ToolResultBlockParam:
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": rastrear(str(llamada.input["codigo"]))}


def atender(consulta: str) -> str:
    """Devuelve la respuesta final de Claude. Si no llega a haberla, lanza SinTerminar("el motivo")."""
    mensajes: list[MessageParam] = [{"role": "user", "content": consulta}]
    for _ in range(TOPE):
        respuesta = cliente.messages.create(
            model="claude-haiku-4-5", max_tokens=1024, tools=HERRAMIENTAS, messages=mensajes
        )
        texto = "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
        llamadas = [bloque for bloque in respuesta.content if bloque.type == "tool_use"]
        if respuesta.stop_reason == "end_turn":
            return texto
        if respuesta.stop_reason != "tool_use":
            raise SinTerminar(f"parada por {respuesta.stop_reason}")
        mensajes.append({"role": "assistant", "content": respuesta.content})
        mensajes.append({"role": "user", "content": [resultado(llamada) for llamada in llamadas]})
    raise SinTerminar(f"tope de {TOPE} vueltas")


if __name__ == "__main__":
    probar(atender)
