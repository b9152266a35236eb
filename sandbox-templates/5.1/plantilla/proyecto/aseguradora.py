"""La póliza, las herramientas y lo que escribe el cliente. No hace falta editarlo."""

import os
import random

from anthropic.types import ToolParam

azar = random.Random(os.environ.get("CAMINO_SEMILLA", "0"))
GOLPE, LUNA = (f"P-{n}" for n in azar.sample(range(1000, 9999), 2))
IMPORTES = [f"{n // 100},{n % 100:02}" for n in azar.sample(range(100_000, 300_000), 3)]
FECHAS = [f"2026-11-{n}" for n in azar.sample(range(10, 30), 2)]

POLIZA = {
    **{
        f"tarificacion_{n}": f"INT-{n:04}: coeficiente de uso interno, revisado en la última renovación"
        for n in range(40)
    },
    "franquicia": f"{azar.randint(150, 600)} euros",
    "coberturas": "daños propios y lunas",
    "dias_de_sustitucion": "12 días",
}

CON_DATOS = {
    1: "He tenido un golpe. ¿Qué cubre mi póliza?",
    2: f"Para el parte {GOLPE}, el taller pide {IMPORTES[0]} euros.",
    3: f"El golpe fue el {FECHAS[0]}.",
    9: f"Tengo otro parte, el {LUNA}: la luna cuesta {IMPORTES[1]} euros.",
    10: f"La luna se rompió el {FECHAS[1]}.",
    17: f"El taller ha corregido el presupuesto del golpe: son {IMPORTES[2]} euros.",
    30: "Recuérdame el importe y la fecha de cada parte.",
}
DUDAS = ["el perito", "la grúa", "el taller", "el coche de sustitución", "las fotos"]
MENSAJES = [CON_DATOS.get(n, f"Otra duda, y van {n} mensajes: ¿qué pasa con {DUDAS[n % 5]}?") for n in range(1, 31)]

HERRAMIENTAS: list[ToolParam] = [
    {
        "name": "consultar_poliza",
        "description": "Devuelve las condiciones de la póliza del cliente.",
        "input_schema": {"type": "object", "properties": {}},
    },
    {
        "name": "anotar",
        "description": "Guarda un dato exacto de un parte. Úsala también cuando el cliente lo corrija.",
        "input_schema": {
            "type": "object",
            "properties": {campo: {"type": "string"} for campo in ("parte", "dato", "valor")},
            "required": ["parte", "dato", "valor"],
        },
    },
]
