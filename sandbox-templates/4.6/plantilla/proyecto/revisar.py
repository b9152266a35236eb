"""Revisa el cambio de cambio.py, cuyo FICHEROS va del nombre al código."""

import json  # noqa: F401
from typing import Any

import cambio
from revisor import preguntar

UMBRAL = 0.8  # En tu proyecto, sácalo de hallazgos ya etiquetados.


def revisar() -> list[dict[str, Any]]:
    """Todos los hallazgos. `preguntar` devuelve un informe con `hallazgos` e `interfaz`."""
    todo = "\n".join(f"{nombre}\n{codigo}" for nombre, codigo in cambio.FICHEROS.items())
    informe = preguntar([*cambio.CONVERSACION, {"role": "user", "content": f"Revisa:\n{todo}"}])
    return list(informe["hallazgos"])


hallazgos = revisar()
for hallazgo in hallazgos:
    cambio.publicar(hallazgo)
print("Hallazgos:", len(hallazgos))
