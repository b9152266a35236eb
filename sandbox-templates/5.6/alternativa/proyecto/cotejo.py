"""Junta los hallazgos que hablan de lo mismo. Cada grupo lleva:

indicador, periodo  lo que comparten sus hallazgos
hallazgos           todos ellos, tal como llegaron
estado              "desacuerdo" si hay valores distintos,
                    "confirmado" si varias fuentes dan el mismo,
                    "aislado" si solo lo da una fuente
"""

from typing import Any


def agrupar(hallazgos: list[dict[str, Any]]) -> list[dict[str, Any]]:
    grupos: dict[str, dict[str, Any]] = {}
    for nuevo in reversed(hallazgos):
        vacio = {"indicador": nuevo["indicador"], "periodo": nuevo["periodo"], "estado": "aislado", "hallazgos": []}
        grupo = grupos.setdefault(f"{nuevo['indicador']}/{nuevo['periodo']}", vacio)
        for visto in grupo["hallazgos"]:
            if visto["valor"] != nuevo["valor"]:
                grupo["estado"] = "desacuerdo"
            elif visto["fuente"] != nuevo["fuente"] and grupo["estado"] == "aislado":
                grupo["estado"] = "confirmado"
        grupo["hallazgos"].append(nuevo)
    return list(grupos.values())
