"""Hook de Stop: con las pruebas en rojo, le devuelve los fallos a Claude una vez."""

import json
import subprocess
import sys
from pathlib import Path

suceso = json.load(sys.stdin)
if suceso["stop_hook_active"] or suceso["permission_mode"] == "plan":
    sys.exit(0)

pruebas = Path(__file__).resolve().parent.parent / "pruebas.py"
fin = subprocess.run([sys.executable, pruebas], capture_output=True, text=True, check=False)
if fin.returncode != 0:
    print(fin.stdout + fin.stderr, file=sys.stderr)
    sys.exit(2)
