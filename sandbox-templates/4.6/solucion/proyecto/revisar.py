"""Revisa el cambio de cambio.py, cuyo FICHEROS va del nombre al código."""

import json
from typing import Any

import cambio
from revisor import preguntar

UMBRAL = 0.8  # En tu proyecto, sácalo de hallazgos ya etiquetados.


def pasada(material: str) -> dict[str, Any]:
    return preguntar([{"role": "user", "content": f"Requisito: {cambio.REQUISITO}\n{material}"}])


def revisar() -> list[dict[str, Any]]:
    """Todos los hallazgos. `preguntar` devuelve un informe con `hallazgos` e `interfaz`."""
    informes = [pasada(f"Revisa {nombre}:\n{codigo}") for nombre, codigo in cambio.FICHEROS.items()]
    por_fichero = json.dumps(dict(zip(cambio.FICHEROS, informes, strict=True)), ensure_ascii=False)
    informes.append(pasada(f"¿Encajan estos ficheros entre sí? Da solo hallazgos nuevos.\n{por_fichero}"))
    return [hallazgo for informe in informes for hallazgo in informe["hallazgos"]]


hallazgos = revisar()
for hallazgo in hallazgos:
    if hallazgo["confianza"] >= UMBRAL:
        cambio.publicar(hallazgo)
    else:
        cambio.consultar(hallazgo)
print("Hallazgos:", len(hallazgos))
