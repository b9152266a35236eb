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
    for indicador, periodo in sorted({(h["indicador"], h["periodo"]) for h in hallazgos}):
        suyos = [h for h in hallazgos if h["indicador"] == indicador and h["periodo"] == periodo]
        if len({h["valor"] for h in suyos}) > 1:
            estado = "desacuerdo"
        elif len({h["fuente"] for h in suyos}) > 1:
            estado = "confirmado"
        else:
            estado = "aislado"
        grupos.append({"indicador": indicador, "periodo": periodo, "estado": estado, "hallazgos": suyos})
    return grupos
