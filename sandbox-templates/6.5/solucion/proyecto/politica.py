"""Qué se le pide al revisor, a partir de criterios.json y de plataforma.historial()."""

import json
from pathlib import Path

import plataforma


def activas() -> dict[str, str]:
    """El criterio de cada categoría en la que el equipo acepta al menos la mitad de los comentarios."""
    criterios: dict[str, str] = json.loads(Path("criterios.json").read_text(encoding="utf-8"))
    saldo = dict.fromkeys(criterios, 0)
    for resuelto in plataforma.historial():
        saldo[resuelto.categoria] += 1 if resuelto.aceptado else -1
    return {categoria: criterio for categoria, criterio in criterios.items() if saldo[categoria] >= 0}


def instrucciones() -> str:
    partes = ["Comenta solo estas categorías. Un hallazgo bloquea si altera lo que paga una vivienda."]
    for categoria, criterio in activas().items():
        partes.append(f"{categoria}: {criterio}")
        uno_por_lado = {r.aceptado: r for r in plataforma.historial() if r.categoria == categoria}
        for caso in uno_por_lado.values():
            decision = "Se comenta" if caso.aceptado else "No se comenta"
            partes.append(f"<example>\n{caso.codigo}\n{caso.motivo} {decision}.\n</example>")
    return "\n".join(partes)
