from concurrent.futures import ThreadPoolExecutor
from functools import partial

from equipo import Informe, contestar, investigar, planificar, probar, sintetizar


def coordinar(consulta: str) -> Informe:
    sabido: dict[str, str] = {}
    informe = Informe("", planificar(consulta))
    with ThreadPoolExecutor() as hilos:
        while nuevos := sorted(set(informe.lagunas) - set(sabido)):
            sabido.update(zip(nuevos, hilos.map(partial(investigar, consulta), nuevos), strict=True))
            informe = sintetizar(consulta, [f"{tema}: {dato}" for tema, dato in sabido.items()])
    return informe if sabido else Informe(contestar(consulta), [])


probar(coordinar)
