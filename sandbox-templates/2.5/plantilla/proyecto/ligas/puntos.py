def media(partidas: list[int]) -> float:
    return sum(partidas) / len(partidas)
