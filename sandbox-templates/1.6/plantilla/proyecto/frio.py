"""Los datos y los prompts. Cada función pública hace una petición. No cambies nada aquí."""

import json
import os
import random
from dataclasses import dataclass

from anthropic import Anthropic

cliente = Anthropic()
azar = random.Random(os.environ.get("CAMINO_SEMILLA"))
PARTES = [
    f"Parte del viaje V-{viaje}. Lecturas: {[azar.randint(-22, -12) for _ in range(12)]}"
    for viaje in azar.sample(range(1000, 9999), 5)
]
LUGARES = ["aislamiento", "cámara", "compresor", "muelle", "puertas", "sonda"]


@dataclass
class Pista:
    lugar: str
    riesgo: int  # de 0 a 100: cuanto más alto, antes conviene mirar


@dataclass
class Avance:
    nuevas: list[Pista]
    descartados: list[str]  # lugares que ya no hace falta mirar
    causa: str | None


def _pedir(papel: str, material: str) -> str:
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5", max_tokens=1024, system=papel, messages=[{"role": "user", "content": material}]
    )
    return "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")


def revisar(parte: str) -> str:
    """Devuelve una nota breve sobre lo que recibe."""
    return _pedir("Revisas partes de temperatura. Anota el viaje y cada lectura por encima de -18.", parte)


def cruzar(notas: list[str]) -> str:
    """Busca lo que tienen en común varias notas."""
    return _pedir("Cruzas notas de varios viajes. Di qué se repite y qué se contradice.", "\n".join(notas))


def reconocer(incidente: str) -> list[Pista]:
    """Un vistazo general: dónde merece la pena mirar. Las pistas vienen sin ordenar."""
    papel = "Reconoces el terreno. Da en JSON una lista de pistas, con lugar y riesgo."
    return [Pista(**pista) for pista in json.loads(_pedir(papel, incidente))]


def examinar(incidente: str, lugar: str) -> Avance:
    """Mira a fondo un lugar."""
    print(f"Examina: {lugar}")
    papel = "Examinas un lugar. Da en JSON nuevas (pistas), descartados (lugares) y causa (o null)."
    datos = json.loads(_pedir(papel, f"{incidente}\n<lugar>{lugar}</lugar>"))
    return Avance([Pista(**pista) for pista in datos["nuevas"]], datos["descartados"], datos["causa"])
