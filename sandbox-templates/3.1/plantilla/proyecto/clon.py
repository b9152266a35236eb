"""Abre Claude Code como quien acaba de clonar el proyecto. No necesitas cambiarlo.

De .gitignore entiende los nombres y los comodines, pero no las excepciones con «!».
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

if "CAMINO_SEMILLA" not in os.environ:
    sys.exit("Ejecútalo en el laboratorio: camino laboratorio -- python clon.py")

proyecto = Path(__file__).resolve().parent
lineas = (proyecto / ".gitignore").read_text(encoding="utf-8-sig").splitlines()
patrones = [linea.strip().removeprefix("**/").strip("/") for linea in lineas]

with tempfile.TemporaryDirectory(dir=proyecto.parent / "casa", ignore_cleanup_errors=True) as temporal:
    clon, casa = Path(temporal, "clon"), Path(temporal, "companera")
    shutil.copytree(proyecto, clon, ignore=shutil.ignore_patterns(*patrones))
    (casa / ".claude").mkdir(parents=True)
    # El clon queda debajo de tu carpeta personal, que ella no tiene.
    ajustes = {"claudeMdExcludes": ["**/casa/.claude/**"]}
    (casa / ".claude" / "settings.json").write_text(json.dumps(ajustes), encoding="utf-8")
    for fichero in sorted(proyecto.glob("*.md")):
        print(f"{'Se clona' if (clon / fichero.name).exists() else 'No se clona'}: {fichero.name}", flush=True)
    entorno = {**os.environ, "HOME": str(casa), "USERPROFILE": str(casa), "CLAUDE_CONFIG_DIR": str(casa / ".claude")}
    orden = [shutil.which("claude") or "claude", "-p", "Recorre el clon"]
    codigo = subprocess.run(orden, cwd=clon, env=entorno, stdin=subprocess.DEVNULL, check=False).returncode
sys.exit(codigo)
