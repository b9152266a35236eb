"""Qué se le pide al revisor, a partir de criterios.json y de plataforma.historial()."""


def instrucciones() -> str:
    return "Revisa con cuidado y comenta solo lo importante."
