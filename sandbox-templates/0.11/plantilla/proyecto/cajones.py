"""Las existencias de la tienda. Cambian en cada ejecución del laboratorio."""

import os
import random

azar = random.Random(os.environ.get("CAMINO_SEMILLA"))
DE_JAZZ = azar.randint(301, 360)
GENEROS = azar.choices(["flamenco", "rock", "cumbia"], k=1200 - DE_JAZZ) + ["jazz"] * DE_JAZZ
DISCOS = [
    f"LP-{numero} | {genero} | {azar.randint(1955, 1999)} | {azar.randint(8, 60)} euros"
    for genero, numero in zip(GENEROS, azar.sample(range(1000, 10000), 1200), strict=True)
]
