"""Revisa una pull request. Uso: python revisar.py NÚMERO

Códigos de salida: 0, limpia; 1, hay hallazgos; 2, no hubo revisión.
"""

import json
import shutil
import subprocess
import sys

from plataforma import abrir, publicar

HALLAZGO = {
    "type": "object",
    "required": ["fichero", "linea", "mensaje"],
    "properties": {
        "fichero": {"type": "string"},
        "linea": {"type": "integer"},
        "mensaje": {"type": "string"},
    },
}
ESQUEMA = {
    "type": "object",
    "required": ["hallazgos"],
    "properties": {"hallazgos": {"type": "array", "items": HALLAZGO}},
}

pr = abrir(int(sys.argv[1]))
previos = "\n".join(pr.hallazgos_previos)
prompt = f"Revisa este cambio.\n\n{pr.diff_completo}\nEsto ya está publicado; informa solo de lo nuevo:\n{previos}"

claude = shutil.which("claude") or "claude"
orden = [claude, "-p", "--bare", "--append-system-prompt-file", "CLAUDE.md"]
orden += ["--output-format", "json", "--json-schema", json.dumps(ESQUEMA)]
fin = subprocess.run(orden, input=prompt, capture_output=True, encoding="utf-8", check=False)
print(fin.stderr, end="", file=sys.stderr)

datos = json.loads(fin.stdout).get("structured_output") if fin.returncode == 0 else None
if datos is None:
    print("No hubo revisión: Claude no entregó datos.")
    sys.exit(2)

hallazgos = datos["hallazgos"]
for hallazgo in hallazgos:
    publicar(hallazgo["fichero"], hallazgo["linea"], hallazgo["mensaje"])
print(f"Hallazgos: {len(hallazgos)}")
sys.exit(1 if hallazgos else 0)
