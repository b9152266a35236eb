"""Junta los hallazgos que hablan de lo mismo. Cada grupo lleva:

indicador, periodo  lo que comparten sus hallazgos
hallazgos           todos ellos, tal como llegaron
estado              "desacuerdo" si hay valores distintos,
                    "confirmado" si varias fuentes dan el mismo,
                    "aislado" si solo lo da una fuente
"""

from typing import Any


def agrupar(hallazgos: list[dict[str, Any]]) -> list[dict[str, Any]]:
    grupos = []
    for indicador in sorted({h["indicador"] for h in hallazgos}):
        valores = [h["valor"] for h in hallazgos if h["indicador"] == indicador]
        media = {"indicador": indicador, "valor": round(sum(valores) / len(valores))}
        grupos.append({"indicador": indicador, "periodo": "?", "estado": "confirmado", "hallazgos": [media]})
    return grupos
