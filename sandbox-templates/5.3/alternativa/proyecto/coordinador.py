"""Reúne los partes de los subagentes y encarga la síntesis. Los partes viajan como JSON."""

import json

from almacenes import ALMACENES
from subagente import cliente, revisar

partes = [revisar(almacen) for almacen in ALMACENES]

encargo = f"<partes>{json.dumps([partes], indent=2)}</partes>\nDi a la farmacia dónde hay cefazolina."
sintesis = cliente.messages.create(
    model="claude-haiku-4-5", max_tokens=800, messages=[{"role": "user", "content": encargo}]
)
print("".join(bloque.text for bloque in sintesis.content if bloque.type == "text"))
print("Sin comprobar:", " y ".join(parte["almacen"].title() for parte in partes if "fallo" in parte))
