"""Compara cobro.py con casos.json. Escribe una línea por fallo y, si hay alguno, sale con 1."""

import json
import sys
from pathlib import Path
from runpy import run_path

AQUI = Path(__file__).parent
precio = run_path(str(AQUI / "cobro.py"))["precio"]
casos = json.loads((AQUI / "casos.json").read_text(encoding="utf-8-sig"))
fallos = 0
for caso in casos:
    obtenido = precio(caso["minutos"], caso["abono"])
    if obtenido != caso["centimos"]:
        fallos += 1
        print(f"FALLA precio({caso['minutos']}, {caso['abono']}): da {obtenido} y debe dar {caso['centimos']}")
print(f"Casos: {len(casos)}. Fallos: {fallos}.")
sys.exit(1 if fallos else 0)
