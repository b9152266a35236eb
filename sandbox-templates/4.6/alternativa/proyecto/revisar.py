from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cambio import FICHEROS, REQUISITO, consultar, publicar
from revisor import preguntar


def pasada(material: object) -> dict[str, Any]:
    return preguntar([{"role": "user", "content": str({"requisito": REQUISITO, "material": material})}])


with ThreadPoolExecutor() as hilos:
    informes = list(hilos.map(pasada, [*FICHEROS.items()] * 2))
informes.append(pasada([informes, FICHEROS]))
for h in {h["texto"]: h for informe in informes for h in informe["hallazgos"]}.values():
    (consultar if h["confianza"] < 0.8 else publicar)(h)
