"""Las fichas de la comercializadora y los mensajes de prueba. No hace falta editarlo."""

import os
import random

numeros = random.Random(os.environ.get("CAMINO_SEMILLA", "0")).sample(range(10_000, 99_999), 3)
FICHAS = [
    {"titular": "Los Olmos", "contrato": f"G-{numeros[0]}", "calle": "Cantera", "ultimo_pago": "2027-01-02"},
    {"titular": "Los Olmos", "contrato": f"G-{numeros[1]}", "calle": "Molino", "ultimo_pago": "2026-08-05"},
    {"titular": "El Mirador", "contrato": f"G-{numeros[2]}", "calle": "Acequia", "ultimo_pago": "2026-12-05"},
]
MENSAJES = [
    "Somos la comunidad Los Olmos. Queremos cambiar el día de cobro.",
    f"Nuestro contrato es el {FICHAS[1]['contrato']}.",
    "También administro El Mirador. Mira su contrato.",
]
