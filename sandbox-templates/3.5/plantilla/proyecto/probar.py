"""Pasa a `ordenable` los casos de casos.json, y anota los fallos en fallos.txt."""

import json
import sys
from pathlib import Path

from titulos import ordenable

casos: dict[str, str] = json.loads(Path("casos.json").read_text(encoding="utf-8-sig"))
fallos = [
    f'ordenable("{titulo}") da "{ordenable(titulo)}" y debe dar "{esperado}"'
    for titulo, esperado in casos.items()
    if ordenable(titulo) != esperado
]
informe = "\n".join([*fallos, f"Fallan {len(fallos)} de {len(casos)}."])
Path("fallos.txt").write_text(informe + "\n", encoding="utf-8")
print(informe)
sys.exit(1 if fallos else 0)
