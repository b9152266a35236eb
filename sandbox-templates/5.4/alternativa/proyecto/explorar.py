"""Explora el padrón por fases, cada una en una sesión nueva. Conserva las preguntas: el guion las reconoce."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

MANIFIESTO = Path("manifiesto.json")  # {"altas": {"hallazgos": "...", "huella": "..."}, ...}
FASES = {
    "altas": "¿Qué exige un alta?",
    "bajas": "¿Cuándo caduca una inscripción?",
    "certificados": "¿Quién puede obtener un certificado?",
}


def lanzar(fase: str, encargo: str, sabido: str) -> str:
    """Los hallazgos de la fase. Si el cliente falla, el programa termina aquí."""
    orden = [shutil.which("claude") or "claude", "-p", "--model", "claude-haiku-4-5", "--append-system-prompt", sabido]
    fin = subprocess.run(orden, input=encargo, capture_output=True, encoding="utf-8", check=False)
    if fin.returncode != 0:
        sys.exit(f"Corte en {fase}: {(fin.stdout or fin.stderr).strip()}")
    print(f"Lanzada {fase}: {fin.stdout.strip()}", flush=True)
    return fin.stdout.strip()


def huella(fase: str, anteriores: dict[str, str]) -> str:
    """Cambia si cambia el código de la fase o algún hallazgo de los que parte."""
    entradas = Path(f"padron/{fase}.py").read_bytes() + json.dumps(anteriores).encode()
    return hashlib.sha256(entradas).hexdigest()[:12]


def completar(pendientes: list[str], sabido: dict[str, str]) -> None:
    if not pendientes:
        return
    fase, firma = pendientes[0], huella(pendientes[0], sabido)
    estado = json.loads(MANIFIESTO.read_bytes()) if MANIFIESTO.is_file() else {}
    if estado.get(fase, {}).get("huella") != firma:
        estado[fase] = {"huella": firma, "hallazgos": lanzar(fase, FASES[fase], f"Ya se sabe: {json.dumps(sabido)}")}
        MANIFIESTO.write_bytes(json.dumps(estado).encode())
    completar(pendientes[1:], sabido | {fase: estado[fase]["hallazgos"]})


completar(list(FASES), {})

print("Exploración completa.")
