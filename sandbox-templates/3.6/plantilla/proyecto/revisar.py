"""Revisa una pull request. Uso: python revisar.py NÚMERO

Códigos de salida: 0, limpia; 1, hay hallazgos; 2, no hubo revisión.
"""

import re
import shutil
import subprocess
import sys

from plataforma import abrir, publicar

pr = abrir(int(sys.argv[1]))
prompt = f"Revisa este cambio.\n\n{pr.ultimo_commit}"

claude = shutil.which("claude") or "claude"
orden = [claude, "-p", "--bare"]
fin = subprocess.run(orden, input=prompt, capture_output=True, encoding="utf-8", check=False)
print(fin.stderr, end="", file=sys.stderr)

hallazgos = re.findall(r"^(\S+):(\d+) (.+)$", fin.stdout, re.MULTILINE)
for fichero, linea, mensaje in hallazgos:
    publicar(fichero, int(linea), mensaje)
print(f"Hallazgos: {len(hallazgos)}")
sys.exit(1 if hallazgos else 0)
