"""Calibra con unos datos y prueba el resultado con otros. No hace falta editarlo."""

from datos import ETIQUETADAS, RESERVADAS, Fila
from revision import a_revision, exactitud, muestra, umbrales


def error(filas: list[Fila]) -> float:
    return sum(not fila["correcta"] for fila in filas) / max(len(filas), 1)


limites = umbrales(ETIQUETADAS)
print(f"{'Segmento':20}{'Exactitud':>10}  Umbral")
for segmento, valor in exactitud(ETIQUETADAS).items():
    print(f"{segmento:20}{valor:10.1%}  {limites.get(segmento) or 'sin umbral'}")

aceptadas = [fila for fila in RESERVADAS if not a_revision(fila, limites)]
errores = {s: error([f for f in aceptadas if f["segmento"] == s]) for s in {f["segmento"] for f in aceptadas}}
print(f"\nCon los datos reservados, va a revisión el {1 - len(aceptadas) / len(RESERVADAS):.1%}.")
print(f"Error entre lo aceptado: {error(aceptadas):.1%}")
if errores:
    peor = max(errores, key=lambda s: errores[s])
    print(f"Peor segmento aceptado: {peor}, {errores[peor]:.1%}")
print(f"Auditoría: {len({fila['segmento'] for fila in muestra(aceptadas, 20)})} de {len(errores)} segmentos")
