"""Tres documentos inventados sobre un acuífero. No hace falta editarlo."""

import os
import random

_n = sorted(random.Random(os.environ.get("CAMINO_SEMILLA", "0")).sample(range(30, 99), 6))

DOCUMENTOS = [
    {
        "fuente": "cuenca.txt",
        "publicado": "2026-03-02",
        "texto": f"En 2020, la extracción fue de {_n[1]} hm³, según contadores.\n"
        f"En 2025, la extracción fue de {_n[2]} hm³, según contadores.\n"
        f"En 2025, la media de nitratos fue de {_n[0]} mg/l.",
    },
    {
        "fuente": "universidad.txt",
        "publicado": "2026-09-14",
        "texto": f"En 2025, la extracción fue de {_n[4]} hm³, según satélite.\n"
        f"En 2025, la media de nitratos fue de {_n[0]} mg/l, en muestras propias.\n"
        f"En 2020, el censo de pozos fue de {_n[3]} captaciones.",
    },
    {
        "fuente": "regantes.txt",
        "publicado": "2026-05-20",
        "texto": f"En 2025, el censo de pozos fue de {_n[5]} captaciones.",
    },
]
