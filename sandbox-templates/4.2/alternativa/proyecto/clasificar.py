import json
from pathlib import Path

from anthropic import Anthropic
from anthropic.types import MessageParam

banco = json.loads(Path("banco.json").read_bytes())
turnos: list[MessageParam] = []
for clave, motivo in json.loads(Path("elegidos.json").read_bytes()).items():
    salida = {"lote": banco[clave]["lote"], "motivo": motivo, "decision": banco[clave]["decision"]}
    turnos.append({"role": "user", "content": banco[clave]["texto"]})
    turnos.append({"role": "assistant", "content": json.dumps(salida, indent=1)})
turnos.append({"role": "user", "content": "La anilla venía medio levantada."})
Anthropic().messages.create(model="claude-haiku-4-5", max_tokens=300, system="Clasifica.", messages=turnos)
