"""Extracciones inventadas, con su respuesta correcta ya conocida. No hace falta editarlo."""

import random
from typing import TypedDict


class Fila(TypedDict):
    id: int
    segmento: str  # El tipo de documento y el campo, como "factura/importe".
    confianza: float
    contradiccion: bool  # El documento dice dos cosas distintas.
    correcta: bool  # La etiqueta. Sirve para medir; al decidir sobre un caso nuevo no se conoce.


CORTES = [0.6, 0.7, 0.8, 0.9, 0.99]

# Por cada nivel de confianza: (filas, errores).
_RECUENTOS = {
    "factura/importe": [(40, 24), (60, 6), (200, 2), (400, 2), (800, 0)],
    "factura/fecha": [(10, 5), (20, 10), (70, 28), (400, 4), (1000, 1)],
    "manuscrito/importe": [(10, 5), (10, 4), (20, 6), (40, 10), (120, 25)],
    "manuscrito/fecha": [(10, 5), (10, 3), (20, 4), (40, 3), (120, 1)],
    "extranjera/importe": [(0, 0), (0, 0), (0, 0), (2, 0), (10, 0)],
    "extranjera/fecha": [(0, 0), (0, 0), (0, 0), (2, 0), (10, 0)],
}


def _tabla(azar: random.Random | None) -> list[Fila]:
    filas: list[Fila] = []
    for segmento, niveles in _RECUENTOS.items():
        for confianza, (total, errores) in zip(CORTES, niveles, strict=True):
            for n in range(total):
                bien = azar.random() >= errores / total if azar else n >= errores
                choca = azar is not None and azar.random() < 0.01
                filas.append(
                    Fila(id=len(filas), segmento=segmento, confianza=confianza, contradiccion=choca, correcta=bien)
                )
    return filas


ETIQUETADAS = _tabla(None)
RESERVADAS = _tabla(random.Random(5))
