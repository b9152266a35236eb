"""Las existencias de la tienda. Cambian en cada ejecución del laboratorio."""

import os
import random

GENEROS = ["jazz", "flamenco", "rock", "cumbia"]
azar = random.Random(os.environ.get("CAMINO_SEMILLA"))
DISCOS = [
    f"LP-{numero} | {GENEROS[i % 4]} | {azar.randint(1955, 1999)} | {azar.randint(8, 60)} euros"
    for i, numero in enumerate(azar.sample(range(1000, 10000), 1200))
]
