"""Lo que la herramienta recuerda entre ejecuciones. Qué guardas dentro es cosa tuya."""

import hashlib
import json
from pathlib import Path
from typing import Any

FICHERO = Path("mapa.json")


def leer() -> dict[str, Any]:
    return dict(json.loads(FICHERO.read_text(encoding="utf-8"))) if FICHERO.exists() else {}


def guardar(mapa: dict[str, Any]) -> None:
    """Escribe aparte y sustituye: un corte no deja el fichero a medias."""
    borrador = FICHERO.with_suffix(".tmp")
    borrador.write_text(json.dumps(mapa, ensure_ascii=False, indent=2), encoding="utf-8")
    borrador.replace(FICHERO)


def huellas(modulo: str) -> dict[str, str]:
    """De la ruta de cada fichero del módulo a un valor que cambia con su contenido."""
    ficheros = sorted(Path("legado", modulo).glob("*.py"))
    return {fichero.as_posix(): hashlib.sha256(fichero.read_bytes()).hexdigest() for fichero in ficheros}
