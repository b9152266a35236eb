import anthropic
from anthropic.types import MessageParam

historial: list[MessageParam] = []
for pregunta in ["Propón un ramo para una boda.", "Escribe su tarjeta."]:
    historial.append({"role": "user", "content": [{"type": "text", "text": pregunta}]})
    with anthropic.Anthropic().messages.stream(
        model="claude-haiku-4-5",
        max_tokens=1024,
        system=[{"type": "text", "text": "Eres florista. Sé breve."}],
        messages=historial,
    ) as flujo:
        print(flujo.get_final_text())
        historial.append({"role": "assistant", "content": flujo.get_final_message().content})
