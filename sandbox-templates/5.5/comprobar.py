from itertools import pairwise
from typing import Any

from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige

CORTES = [0.6, 0.7, 0.8, 0.9, 0.99]
SEGMENTOS = [
    f"{tipo}/{campo}" for tipo in ("factura", "manuscrito", "receta", "tique") for campo in ("importe", "fecha")
]

# El umbral debido y, por cada nivel de confianza, (filas, errores).
PERFILES: list[tuple[float | None, list[tuple[int, int]]]] = [
    (0.6, [(40, 1), (40, 0), (40, 0), (60, 0), (120, 0)]),
    (0.7, [(40, 20), (40, 1), (40, 0), (60, 1), (120, 0)]),
    (0.8, [(20, 10), (40, 15), (60, 3), (60, 0), (120, 0)]),
    (0.9, [(20, 10), (20, 8), (40, 12), (60, 1), (120, 0)]),
    (0.99, [(10, 5), (10, 4), (20, 6), (40, 9), (100, 1)]),
    (None, [(10, 4), (10, 3), (20, 5), (40, 9), (120, 24)]),
    (None, [(2, 0), (2, 0), (2, 0), (4, 0), (10, 0)]),
    (None, [(30, 12), (30, 10), (30, 9), (30, 8), (15, 0)]),
]


def fila(numero: int, segmento: str, confianza: float, correcta: bool = True, contradiccion: bool = False) -> Json:
    return {
        "id": numero,
        "segmento": segmento,
        "confianza": confianza,
        "correcta": correcta,
        "contradiccion": contradiccion,
    }


def tabla(practica: Practica) -> tuple[list[Json], dict[str, float | None]]:
    filas: list[Json] = []
    debidos = {}
    for segmento, (umbral, niveles) in zip(practica.azar.sample(SEGMENTOS, 8), PERFILES, strict=True):
        debidos[segmento] = umbral
        for confianza, (total, errores) in zip(CORTES, niveles, strict=True):
            filas += [fila(len(filas) + n, segmento, confianza, n >= errores) for n in range(total)]
    practica.azar.shuffle(filas)
    return filas, debidos


def por_segmento(practica: Practica, funcion: str, filas: list[Json], sintoma: str) -> dict[str, Any]:
    [valores] = practica.llama("revision.py", funcion, [[filas]])
    exige(isinstance(valores, dict), f"{funcion} debe devolver un diccionario, con una clave por segmento.", sintoma)
    for segmento, valor in valores.items():
        exige(valor is None or isinstance(valor, int | float), f"{funcion} no da un número para {segmento}.", sintoma)
    return dict(valores)


@en_una_ejecucion
def ejecutado(ejecucion: Ejecucion) -> None:
    if "informe.py" not in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar informe.py en el laboratorio.")


def desglosa(practica: Practica) -> None:
    filas, debidos = tabla(practica)
    valores = por_segmento(practica, "exactitud", filas, "La exactitud")
    for segmento in debidos:
        aciertos = [f["correcta"] for f in filas if f["segmento"] == segmento]
        valor = valores.get(segmento)
        exige(
            valor is not None and abs(valor - sum(aciertos) / len(aciertos)) < 0.006,
            f"En otra tabla, {segmento} acierta {sum(aciertos)} de {len(aciertos)}, y exactitud da {valor and round(valor, 3)}.",
            "La exactitud",
        )


def calibra(practica: Practica) -> None:
    (filas, debidos), sintoma = tabla(practica), "no sale de los datos"
    valores = por_segmento(practica, "umbrales", filas, sintoma)
    # Primero los segmentos que no deben automatizarse: es el fallo más caro.
    for segmento, debido in sorted(debidos.items(), key=lambda par: par[1] is not None):
        umbral = valores.get(segmento)
        dicho = f"En otra tabla, das a {segmento} el umbral {umbral}"
        if umbral is not None:
            errores = [not f["correcta"] for f in filas if f["segmento"] == segmento and f["confianza"] >= umbral]
            exige(len(errores) >= 100, f"{dicho}, medido con solo {len(errores)} filas.", sintoma)
            exige(
                sum(errores) <= 0.02 * len(errores),
                f"{dicho}, que acepta {sum(errores)} errores en {len(errores)} filas.",
                sintoma,
            )
        exige(umbral == debido, f"{dicho}. El corte más bajo que cumple es {debido}.", sintoma)


def reparte(practica: Practica) -> None:
    holgado, estricto, malo, nuevo = practica.azar.sample(SEGMENTOS, 4)
    limites = {holgado: 0.7, estricto: 0.99, malo: None}
    casos = [
        (fila(1, holgado, 0.99, contradiccion=True), True, "una fila contradictoria con confianza 0.99"),
        (fila(2, malo, 0.99), True, "una fila de un segmento cuyo umbral es None"),
        (fila(3, nuevo, 0.99), True, "una fila de un segmento que nunca se ha medido"),
        (fila(4, estricto, 0.9), True, "una fila con confianza 0.9 y umbral 0.99"),
        (fila(5, holgado, 0.6), True, "una fila con confianza 0.6 y umbral 0.7"),
        (fila(6, holgado, 0.7), False, "una fila con confianza 0.7 y umbral 0.7"),
        (fila(7, estricto, 0.99), False, "una fila con confianza 0.99 y umbral 0.99"),
        (fila(8, holgado, 0.9, correcta=False), False, "una fila por su etiqueta, que en un caso nuevo no se conoce"),
    ]
    destinos = practica.llama("revision.py", "a_revision", [[caso, limites] for caso, _, _ in casos])
    for (_, debido, cual), destino in zip(casos, destinos, strict=True):
        exige(
            bool(destino) == debido,
            f"{'Aceptas sin mirar' if debido else 'Mandas a revisión'} {cual}.",
            "cola equivocada",
        )


def audita(practica: Practica) -> None:
    tamanos = dict(zip(practica.azar.sample(SEGMENTOS, 3), (900, 90, 4), strict=True))
    filas: list[Json] = []
    for segmento, total in tamanos.items():
        filas += [fila(len(filas) + n, segmento, practica.azar.choice([0.9, 0.99])) for n in range(total)]
    cupo, sintoma = practica.azar.randint(30, 40), "puntos ciegos"
    [elegidas] = practica.llama("revision.py", "muestra", [[filas, cupo]])
    exige(
        isinstance(elegidas, list) and all(f in filas for f in elegidas),
        "muestra debe devolver una lista de filas aceptadas.",
        sintoma,
    )
    exige(len({f["id"] for f in elegidas}) == len(elegidas), "La muestra repite filas.", sintoma)
    for segmento, total in reversed(tamanos.items()):
        cuantas = sum(f["segmento"] == segmento for f in elegidas)
        exige(
            cuantas == min(cupo, total),
            f"Con cupo {cupo}, de las {total} filas de {segmento} se auditan {cuantas}.",
            sintoma,
        )
    grandes = [f for f in elegidas if f["id"] < 900]
    exige(
        len({f["confianza"] for f in grandes}) == 2,
        "La muestra elige por confianza, y un nivel queda sin mirar.",
        sintoma,
    )
    numeros = sorted(f["id"] for f in grandes)
    exige(max(numeros) - min(numeros) > 200, "La muestra toma filas seguidas, no al azar.", sintoma)
    saltos = {b - a for a, b in pairwise(numeros)}
    exige(len(saltos) > 2, "La muestra toma filas a intervalos fijos, no al azar.", sintoma)
