"""Decide si una pull request puede fusionarse. Uso: python puerta.py NÚMERO

Sale con 2 si falló alguna pasada; si no, con 1 si algún hallazgo vigente bloquea; si no, con 0.
"""

import json
import sys

import plataforma
import politica
from plataforma import Hallazgo
from revisor import pasada

pr = plataforma.abrir(int(sys.argv[1]))
hallazgos: list[Hallazgo] = []
fallidas: list[str] = []


def revisar(parte: str, material: str) -> None:
    nuevos = pasada(f"{politica.instrucciones()}\n\n{material}")
    if nuevos is None:
        fallidas.append(parte)
        plataforma.sin_revisar(parte)
    hallazgos.extend(nuevos or [])


def identidad(hallazgo: Hallazgo) -> tuple[str, str, str]:
    return hallazgo["fichero"], hallazgo["categoria"], hallazgo["codigo"]


for fichero, diff in pr.diffs.items():
    revisar(fichero, diff)
revisar("el conjunto", f"Busca fallos entre {', '.join(pr.diffs)}. Ya se ha visto:\n{json.dumps(hallazgos)}")

vigentes = [hallazgo for hallazgo in hallazgos if hallazgo["categoria"] in politica.activas()]
dichos = {identidad(hallazgo) for hallazgo in pr.publicados}
for hallazgo in vigentes:
    if identidad(hallazgo) not in dichos:
        dichos.add(identidad(hallazgo))
        plataforma.comentar(hallazgo)
sys.exit(2 if fallidas else int(any(hallazgo["bloquea"] for hallazgo in vigentes)))
