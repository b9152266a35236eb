from anthropic import Anthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam

DOBLE: ToolParam = {"name": "doble", "input_schema": {"type": "object", "properties": {"n": {"type": "integer"}}}}

mensajes: list[MessageParam] = [{"role": "user", "content": "Dobla estos números."}]
while True:
    respuesta = Anthropic().messages.create(model="claude-haiku-4-5", max_tokens=99, tools=[DOBLE], messages=mensajes)
    if respuesta.stop_reason != "tool_use":
        break
    llamadas = [bloque for bloque in respuesta.content if bloque.type == "tool_use"]
    resultados: list[ToolResultBlockParam] = [
        {"type": "tool_result", "tool_use_id": llamada.id, "content": str(2 * int(str(llamada.input["n"])))}
        for llamada in llamadas[:1]
    ]
    mensajes += [{"role": "assistant", "content": respuesta.content}, {"role": "user", "content": resultados}]
