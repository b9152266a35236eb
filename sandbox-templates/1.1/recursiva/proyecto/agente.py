import json
from typing import Any

from anthropic import Anthropic
from paqueteria import HERRAMIENTAS, SinTerminar, probar, rastrear


def vuelta(historial: list[Any], quedan: int, tokens: int = 500) -> str:
    if quedan == 0 or tokens > 2000:
        raise SinTerminar("sin margen")
    r = Anthropic().messages.create(model="claude-haiku-4-5", max_tokens=tokens, tools=HERRAMIENTAS, messages=historial)
    match r.stop_reason:
        case "max_tokens":
            return vuelta(historial, quedan - 1, tokens * 2)
        case "tool_use":
            hechos = [
                {"type": "tool_result", "tool_use_id": b.id, "content": json.dumps([rastrear(str(b.input["codigo"]))])}
                for b in reversed(r.content)
                if b.type == "tool_use"
            ]
            turnos = [{"role": "assistant", "content": r.content}, {"role": "user", "content": hechos}]
            return vuelta(historial + turnos, quedan - 1)
        case "end_turn":
            return "\n".join(b.text for b in r.content if b.type == "text")
    raise SinTerminar(r.stop_reason)


probar(lambda consulta: vuelta([{"role": "user", "content": [{"type": "text", "text": consulta}]}], 15))
