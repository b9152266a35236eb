"""Hace de compañera que cambia un fichero de legado/pesaje, y añade otro, mientras tú no miras."""

import random
import re
from pathlib import Path

fichero = Path("legado/pesaje/tara.py")
antes = fichero.read_text(encoding="utf-8")
fichero.write_text(re.sub(r"TARA = (\d+)", lambda m: f"TARA = {int(m[1]) + 35}", antes), encoding="utf-8")
modelo = fichero.with_name(f"caja_{random.randrange(1000, 10000)}.py")
modelo.write_text('"""Un modelo nuevo de caja."""\n', encoding="utf-8")
print("Las cajas nuevas pesan 35 gramos más.")
