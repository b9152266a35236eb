"""Hace de servidor de pull requests, con datos distintos en cada ejecución. No lo cambies."""

import os
import random
from dataclasses import dataclass
from typing import TypedDict

SEMILLA = int(os.environ.get("CAMINO_SEMILLA", "0"))
CASOS = {
    "reparto": [
        ("cuota = total // viviendas", "El resto se queda sin asignar."),
        ("del cuotas[baja]", "Nadie hereda la parte de quien se va."),
        ("ultima = total - sum(otras)", "La última cuota ya absorbe la diferencia."),
        ("estimada = total / 3", "Es una previsión y no se factura."),
    ],
    "horario": [
        ("for hora in range(24)", "Hay un día de 25 horas."),
        ("lecturas[local.hour] = valor", "La hora repetida pisa a la anterior."),
        ("fin = inicio_utc + una_hora", "En UTC no hay cambio de hora."),
        ("titulo = str(ahora.hour)", "Solo rotula la pantalla."),
    ],
    "redondeo": [
        ("mes += round(dia, 2)", "El error se acumula treinta veces."),
        ("sum(int(e) for e in euros)", "Trunca cada sumando."),
        ("return round(sum(dias), 2)", "Redondea una vez, al final."),
        ("eje = round(maximo)", "Es la escala de un gráfico."),
    ],
}


class Hallazgo(TypedDict):
    fichero: str
    linea: int
    codigo: str  # El texto de esa línea.
    categoria: str
    bloquea: bool
    mensaje: str


@dataclass
class Resuelto:
    """Un comentario antiguo, y lo que decidió el equipo."""

    categoria: str
    codigo: str
    aceptado: bool
    motivo: str


@dataclass
class PullRequest:
    diffs: dict[str, str]  # De cada fichero a su cambio.
    publicados: list[Hallazgo]  # Los del push anterior. Sus líneas se han movido, y alguno puede estar corregido.


def historial() -> list[Resuelto]:
    ruidosa = list(CASOS)[SEMILLA % 3]
    resueltos = [
        Resuelto(categoria, codigo, i < 2, motivo)
        for categoria, casos in CASOS.items()
        for i, (codigo, motivo) in enumerate(casos)
        if i != (0 if categoria == ruidosa else 3)
    ]
    return random.Random(SEMILLA).sample(resueltos, len(resueltos))


def abrir(numero: int) -> PullRequest:
    ficheros = ["contador.py", "cuotas.py", "factura.py"]
    diffs = {f: f"--- {f} (cambio {numero}.{i}.{SEMILLA})\n+total = leer()\n" for i, f in enumerate(ficheros)}
    previo = Hallazgo(
        fichero="factura.py" if numero == 4 else "contador.py",
        linea=3,
        codigo="total = leer()",
        categoria=list(CASOS)[(SEMILLA + (2 if numero == 4 else 1)) % 3],
        bloquea=True,
        mensaje="Este total no es fiable.",
    )
    return PullRequest(diffs, [previo] if numero in (2, 3, 4) else [])


def comentar(hallazgo: Hallazgo) -> None:
    print(f"COMENTARIO {hallazgo['fichero']}:{hallazgo['linea']} {hallazgo['mensaje']}")


def sin_revisar(fichero: str) -> None:
    print(f"SIN REVISAR {fichero}")
