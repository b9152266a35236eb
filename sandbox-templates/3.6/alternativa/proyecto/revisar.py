"""Sin --bare, con el material en JSON y leyendo la salida como una serie de sucesos."""

import json
import shutil
import subprocess
import sys
from dataclasses import asdict

import plataforma

CAMPOS = {"fichero": "string", "linea": "integer", "mensaje": "string"}


def objeto(propiedades: dict[str, object]) -> dict[str, object]:
    return {"type": "object", "properties": propiedades, "required": list(propiedades), "additionalProperties": False}


def revisa(numero: int) -> int:
    esquema = objeto({"hallazgos": {"type": "array", "items": objeto({c: {"type": t} for c, t in CAMPOS.items()})}})
    orden = [shutil.which("claude") or "claude", "--print", "Di solo lo que no figure en hallazgos_previos."]
    orden += ["--verbose", "--output-format=stream-json", f"--json-schema={json.dumps(esquema)}"]
    try:
        salida = subprocess.check_output(orden, input=json.dumps(asdict(plataforma.abrir(numero))).encode())
        hallazgos = json.loads(salida.splitlines()[-1])["structured_output"]["hallazgos"]
    except (subprocess.CalledProcessError, KeyError):
        print("Revisión fallida", file=sys.stderr)
        return 2
    for hallazgo in hallazgos:
        plataforma.publicar(**hallazgo)
    return int(bool(hallazgos))


sys.exit(revisa(int(sys.argv[1])))
