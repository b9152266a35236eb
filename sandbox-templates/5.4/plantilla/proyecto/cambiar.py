"""Simula un cambio ajeno: alarga un mes el plazo de padron/bajas.py."""

import re
from pathlib import Path

fichero = Path("padron/bajas.py")
codigo = re.sub(r"(?<=MESES = )\d+", lambda meses: str(int(meses[0]) + 1), fichero.read_text(encoding="utf-8"))
fichero.write_text(codigo, encoding="utf-8")
print("Ha cambiado el plazo en padron/bajas.py.")
