"""Hace de servidor de pull requests. No necesitas cambiarlo."""

import os
from dataclasses import dataclass


@dataclass
class PullRequest:
    diff_completo: str
    ultimo_commit: str
    hallazgos_previos: list[str]


def abrir(numero: int) -> PullRequest:
    marca = f"{numero}-{os.environ.get('CAMINO_SEMILLA', '0')}"
    if numero == 43:
        limpio = f"+++ actas.py (commit b{marca})\n+aprobada = nota >= 5\n"
        return PullRequest(limpio, limpio, [])
    primero = f"+++ medias.py (commit a{marca})\n+media = sum(notas) // len(notas)\n+log.info(alumna.nombre)\n"
    ultimo = f"+++ actas.py (commit b{marca})\n+aprobada = nota > 5\n"
    return PullRequest(primero + ultimo, ultimo, [f"[h{marca}] actas.py: un 5 justo cuenta como suspenso"])


def publicar(fichero: str, linea: int, mensaje: str) -> None:
    print(f"COMENTARIO {fichero}:{linea} {mensaje}")
