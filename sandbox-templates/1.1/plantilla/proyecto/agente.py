from anthropic import Anthropic
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock
from paqueteria import HERRAMIENTAS, SinTerminar, probar, rastrear

cliente = Anthropic()


def resultado(llamada: ToolUseBlock) -> ToolResultBlockParam:
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": rastrear(str(llamada.input["codigo"]))}


def atender(consulta: str) -> str:
    """Devuelve la respuesta final de Claude. Si no llega a haberla, lanza SinTerminar("el motivo")."""
    mensajes: list[MessageParam] = [{"role": "user", "content": consulta}]
    for _ in range(3):
        respuesta = cliente.messages.create(
            model="claude-haiku-4-5", max_tokens=1024, tools=HERRAMIENTAS, messages=mensajes
        )
        texto = "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
        llamadas = [bloque for bloque in respuesta.content if bloque.type == "tool_use"]
        if "listo" in texto.lower() or not llamadas:
            return texto
        mensajes.append({"role": "assistant", "content": respuesta.content})
        mensajes.append({"role": "user", "content": [resultado(llamadas[0])]})
    if not texto:
        raise SinTerminar("no hay respuesta")
    return texto


if __name__ == "__main__":
    probar(atender)
