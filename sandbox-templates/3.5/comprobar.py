from guion import mostrados, ordenable
from practica import Ejecucion, Pendiente, Practica, en_una_ejecucion, exige

LECTURAS = {
    "prefijo": "corta las palabras que empiezan por El, La, Los o Las",
    "indefinidos": "mueve también Un y Una",
    "plurales": "olvida Los y Las",
}
LIMITES = {
    "solo": "pone una coma a un título que solo es un artículo",
    "minusculas": "quita la mayúscula a un nombre propio",
}


def casos(practica: Practica) -> dict[str, str]:
    leidos = practica.json("casos.json")
    exige(isinstance(leidos, dict), 'casos.json debe ser un objeto: {"título": "salida esperada"}.')
    for titulo, esperado in leidos.items():
        exige(
            esperado == ordenable(titulo),
            f"Para «{titulo}» esperas «{esperado}», y la norma da «{ordenable(titulo)}».",
            "contradice la norma",
        )
    return dict(leidos)


def descartan(practica: Practica, defectos: dict[str, str]) -> None:
    pares = casos(practica)
    for defecto, descripcion in defectos.items():
        exige(
            any(ordenable(titulo, defecto) != esperado for titulo, esperado in pares.items()),
            f"Pasa todos tus casos una versión que {descripcion}.",
            "Sobrevive una versión",
        )


def lecturas(practica: Practica) -> None:
    if len(casos(practica)) == 1:
        raise Pendiente("casos.json sigue con un solo caso.")
    descartan(practica, LECTURAS)


def limites(practica: Practica) -> None:
    descartan(practica, LIMITES)


@en_una_ejecucion
def entrega_los_fallos(ejecucion: Ejecucion) -> None:
    if not ejecucion.peticiones:
        raise Pendiente("Falta pedirle la corrección a Claude.")
    exige(
        any(mostrados(peticion, ejecucion) for peticion in ejecucion.peticiones),
        "Tu mensaje no lleva ningún caso fallido con su salida esperada.",
        "no cambia nada",
    )


def funcion_correcta(practica: Practica) -> None:
    lugar = practica.azar.choice(["Quito", "Rosario", "Mérida", "Teruel"])
    titulos = [f"Las torres de {lugar}", f"Un verano en {lugar}", f"Elogio de {lugar}", "El", "Los ríos"]
    for titulo, salida in zip(titulos, practica.llama("titulos.py", "ordenable", [[t] for t in titulos]), strict=True):
        exige(salida == ordenable(titulo), f"«{titulo}» todavía sale como «{salida}».", "Quedan defectos")


def pruebas_en_verde(practica: Practica) -> None:
    informes = [e.salida for e in practica.ejecuciones if "Fallan " in e.salida and not e.peticiones]
    total = len(casos(practica))
    if total == 1 or not informes or f"Fallan 0 de {total}." not in informes[-1]:
        raise Pendiente("Falta ver pasar todos tus casos con probar.py.")
