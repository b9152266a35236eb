from collections import Counter


def precision(hallazgos: list[dict[str, str]], campo: str) -> dict[str, float]:
    si = Counter(h[campo] for h in hallazgos if h["estado"] == "aceptado")
    no = Counter(h[campo] for h in hallazgos if h["estado"] == "descartado")
    return {grupo: round(si[grupo] / total, 2) for grupo, total in (si + no).items()}
