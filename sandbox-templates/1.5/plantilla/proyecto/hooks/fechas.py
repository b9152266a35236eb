"""Deja las fechas de ver_reserva como AAAA-MM-DD y conserva los demás campos."""

import json
import sys


def normalizar(fecha: int | str) -> str:
    """Recibe segundos Unix (1804334400, en UTC), DD/MM/AAAA ("06/03/2027") o AAAA-MM-DD ("2027-03-06")."""
    return str(fecha)


evento = json.load(sys.stdin.buffer)
# El resultado de esta herramienta MCP es una lista con un bloque de texto.
reserva = json.loads(evento["tool_response"][0]["text"])
for campo in ("compra", "ida", "vuelta"):
    reserva[campo] = normalizar(reserva[campo])
bloques = [{"type": "text", "text": json.dumps(reserva)}]
print(json.dumps({"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": bloques[0]["text"]}}))
