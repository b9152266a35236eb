"""Decide si una pull request puede fusionarse. Uso: python puerta.py NÚMERO

Un hallazgo está vigente si lo devuelve alguna pasada de ahora y su categoría está activa.
Dos hallazgos son el mismo si coinciden en fichero, categoría y código.
Se comenta una vez cada hallazgo vigente que no esté ya publicado.

Sale con 2 si falló alguna pasada; si no, con 1 si algún hallazgo vigente bloquea; si no, con 0.
"""

import sys

import plataforma
import politica
from revisor import pasada

pr = plataforma.abrir(int(sys.argv[1]))
hallazgos = pasada("\n\n".join([politica.instrucciones(), *pr.diffs.values()]))
for hallazgo in hallazgos:
    plataforma.comentar(hallazgo)
sys.exit(1 if hallazgos else 0)
