"""Una pasada de revisión: una ejecución de Claude Code sobre la copia de la pull request, que está en rama/."""

import json
import os
import shutil
import subprocess

from plataforma import Hallazgo

CAMPOS = {
    "fichero": {"type": "string"},
    "linea": {"type": "integer"},
    "codigo": {"type": "string"},
    "categoria": {"type": "string"},
    "bloquea": {"type": "boolean"},
    "mensaje": {"type": "string"},
}
HALLAZGO = {"type": "object", "properties": CAMPOS, "required": list(CAMPOS)}
ESQUEMA = {
    "type": "object",
    "properties": {"hallazgos": {"type": "array", "items": HALLAZGO}},
    "required": ["hallazgos"],
}
# Pocos reintentos, para no esperar aquí. En producción, deja más.
ENTORNO = {**os.environ, "CLAUDE_CODE_MAX_RETRIES": "1", "MAX_STRUCTURED_OUTPUT_RETRIES": "2"}


def pasada(prompt: str) -> list[Hallazgo]:
    orden = [shutil.which("claude") or "claude", "-p", "--model", "claude-haiku-4-5", "--max-turns", "8"]
    orden += ["--allowedTools", "Read,Edit,Bash"]
    orden += ["--output-format", "json", "--json-schema", json.dumps(ESQUEMA)]
    fin = subprocess.run(
        orden, input=prompt, cwd="rama", env=ENTORNO, capture_output=True, encoding="utf-8", check=False
    )
    return list(json.loads(fin.stdout).get("structured_output", {}).get("hallazgos", []))
