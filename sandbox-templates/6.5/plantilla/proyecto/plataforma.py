"""Hace de servidor de pull requests, con datos distintos en cada ejecución. No lo cambies."""

import os
import random
import sys
from dataclasses import dataclass
from typing import TypedDict

SEMILLA = int(os.environ.get("CAMINO_SEMILLA", "0"))
NUMERO = int(sys.argv[-1]) if sys.argv[-1].isdigit() else 0
# De cada categoría, tres casos que el equipo acepta y tres que descarta.
CASOS = {
    "reparto": [
        ("cuota = total // viviendas", "El resto se queda sin asignar."),
        ("del cuotas[baja]", "Nadie hereda la parte de quien se va."),
        ("cuotas[alta] = 10", "Los coeficientes pasan de cien."),
        ("ultima = total - sum(otras)", "La última cuota ya absorbe la diferencia."),
        ("estimada = total / 3", "Es una previsión y no se factura."),
        ("ancho = columnas // 2", "Reparte la pantalla, no la energía."),
    ],
    "horario": [
        ("for hora in range(24)", "Hay un día de 25 horas."),
        ("lecturas[local.hour] = valor", "La hora repetida pisa a la anterior."),
        ("cierre = medianoche + 86400", "Ese día no dura lo mismo."),
        ("fin = inicio_utc + una_hora", "En UTC no hay cambio de hora."),
        ("titulo = str(ahora.hour)", "Solo rotula la pantalla."),
        ("espera = 3600", "Es una pausa entre reintentos."),
    ],
    "redondeo": [
        ("mes += round(dia, 2)", "El error se acumula treinta veces."),
        ("sum(int(e) for e in euros)", "Trunca cada sumando."),
        ("base += round(tramo, 1)", "Cada tramo pierde céntimos."),
        ("return round(sum(dias), 2)", "Redondea una vez, al final."),
        ("eje = round(maximo)", "Es la escala de un gráfico."),
        ("grados = round(sonda)", "Es una temperatura, no un importe."),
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
    """Los comentarios resueltos antes de la pull request que se está revisando."""
    elegidos = [(0, 1, 3, 2) if NUMERO == 1 else (0, 3, 4, 5, 1), (0, 1, 3, 2), (3, 4, 0, 1)]
    colas = {categoria: list(elegidos[(i - NUMERO) % 3]) for i, categoria in enumerate(CASOS)}
    turnos = [categoria for categoria, cola in colas.items() for _ in cola]
    random.Random(SEMILLA).shuffle(turnos)
    resueltos = []
    for categoria in turnos:
        caso = colas[categoria].pop(0)
        codigo, motivo = CASOS[categoria][caso]
        resueltos.append(Resuelto(categoria, codigo, caso < 3, motivo))
    return resueltos


def abrir(numero: int) -> PullRequest:
    ficheros = ["contador.py", "cuotas.py", "factura.py"]
    diffs = {f: f"--- {f} (cambio {numero}.{i}.{SEMILLA})\n+total = leer()\n" for i, f in enumerate(ficheros)}
    previo = Hallazgo(
        fichero="factura.py" if numero == 4 else "contador.py",
        linea=3,
        codigo="total = leer()",
        categoria=list(CASOS)[(numero + (2 if numero == 4 else 1)) % 3],
        bloquea=True,
        mensaje="Este total no es fiable.",
    )
    return PullRequest(diffs, [previo] if numero in (2, 3, 4) else [])


def comentar(hallazgo: Hallazgo) -> None:
    print(f"COMENTARIO {hallazgo['fichero']}:{hallazgo['linea']} {hallazgo['mensaje']}")


def sin_revisar(fichero: str) -> None:
    print(f"SIN REVISAR {fichero}")
