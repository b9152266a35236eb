"""Insiste tres veces, lleva la cuenta en un fichero y contesta en JSON."""

import json
import subprocess
import sys
from pathlib import Path

suceso = json.load(sys.stdin)
cuenta = Path(".bloqueos")
veces = int(cuenta.read_text()) if suceso.get("stop_hook_active") and cuenta.exists() else 0
codigo, salida = subprocess.getstatusoutput("python pruebas.py")
if codigo and veces < 3 and suceso.get("permission_mode") != "plan":
    cuenta.write_text(str(veces + 1))
    print(json.dumps({"decision": "block", "reason": salida}))
