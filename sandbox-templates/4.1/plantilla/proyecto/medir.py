"""Qué parte de los avisos del revisor acepta el equipo."""

import csv


def precision(hallazgos: list[dict[str, str]], campo: str) -> dict[str, float]:
    """Agrupa por `campo` («categoria» o «carpeta») y da la precisión de cada grupo.

    Es aceptados / (aceptados + descartados), de 0 a 1. Los pendientes no cuentan,
    y un grupo que solo tenga pendientes no aparece.
    """
    aceptados = [h for h in hallazgos if h["estado"] == "aceptado"]
    return {h[campo]: len(aceptados) / len(hallazgos) for h in hallazgos}


if __name__ == "__main__":
    with open("hallazgos.csv", encoding="utf-8-sig", newline="") as fichero:
        todos = list(csv.DictReader(fichero))
    for categoria, cifra in sorted(precision(todos, "categoria").items()):
        suyos = [h for h in todos if h["categoria"] == categoria]
        desglose = sorted(precision(suyos, "carpeta").items())
        print(f"{categoria:12}{cifra:4.0%}   ", ", ".join(f"{c} {p:.0%}" for c, p in desglose))
