import heapq
from concurrent.futures import ThreadPoolExecutor

from frio import PARTES, cruzar, examinar, reconocer, revisar

INCIDENTE = "Helados blandos."
cola = sorted((-pista.riesgo, pista.lugar) for pista in reconocer(INCIDENTE))
fuera: list[str] = []
causa = None
while cola and causa is None:
    _, lugar = heapq.heappop(cola)
    if lugar not in fuera:
        avance = examinar(INCIDENTE, lugar)
        causa = avance.causa
        fuera += [lugar, *avance.descartados]
        for nueva in avance.nuevas:
            heapq.heappush(cola, (-nueva.riesgo, nueva.lugar))

with ThreadPoolExecutor() as hilos:
    print(causa, cruzar(sorted(hilos.map(revisar, PARTES))))
