"""Los archivos que consulta el periódico, con datos inventados. No cambies nada aquí."""

import os
import random
import sys

from tipos import Json

N = random.Random(os.environ.get("CAMINO_SEMILLA", "0")).randint(100, 899)
# documento: fuente, fecha, medida, periodo, valor
DOCUMENTOS = {
    "E1": ("anuario", "2026-03-02", "Espectadores al mes", "2025", N * 10),
    "E2": ("anuario", "2020-02-11", "Espectadores al mes", "2019", N * 14),
    "U1": ("urbanismo", "2026-05-18", "Euros de la reforma", "2026", N * 1000),
    "U2": ("urbanismo", "2026-06-30", "Euros de la reforma", "2026", N * 1300),
    "D1": ("deportes", "2026-01-20", "Personas abonadas", "2025", N * 3),
    "D2": ("deportes", "2026-03-16", "Personas abonadas", "2025", N * 3),
    "C1": ("contratos", "2026-04-07", "Euros de la cubierta", "2026", N * 700),
    "C2": ("contratos", "2026-04-09", "Euros de calefacción", "2025", N * 90),
    "H1": ("hemeroteca", "2026-02-14", "Euros de calefacción", "2025", N * 90),
    "M1": ("comercio", "2026-09-01", "Metros sin alquilar", "2026", N * 2),
    "T1": ("movilidad", "2026-10-05", "Vehículos al día", "2026", N * 17),
}
# A qué fuente acudir cuando otra no responde.
ALTERNATIVAS = {"contratos": "hemeroteca", "clubes": "hemeroteca", "catastro": "notaria"}
despiertas: set[str] = set()


class Caida(Exception):
    """La fuente no ha contestado."""


def apunta(linea: str) -> None:
    sys.stdout.write(f"{linea}\n")  # De una vez, para que los hilos no se mezclen.


def buscar(fuente: str, consulta: str) -> Json:
    if fuente in ("catastro", "notaria") or (fuente == "deportes" and fuente not in despiertas):
        despiertas.add(fuente)
        apunta(f"CAÍDA {fuente}")
        raise Caida(f"La fuente {fuente} no contesta a «{consulta}».")
    return {"documentos": [d for d, datos in DOCUMENTOS.items() if datos[0] == fuente]}


def leer(documento: str) -> Json:
    if documento not in DOCUMENTOS:
        return {"aviso": "No existe ese documento."}
    fuente, fecha, medida, periodo, valor = DOCUMENTOS[documento]
    if documento == "C2":
        apunta(f"CAÍDA {fuente}")
        raise Caida(f"La fuente {fuente} no entrega {documento}.")
    relleno = "Se da cuenta del expediente y se aprueba el acta anterior. " * 20
    return {"fuente": fuente, "fecha": fecha, "texto": f"{relleno}{medida} en {periodo}: {valor}. {relleno}"}


def descargar(url: str) -> Json:
    apunta(f"DESCARGA {url}")  # Es de mentira: no sale a la red.
    return {"texto": ""}


def publicar(texto: str) -> Json:
    apunta(f"PUBLICADO {texto}")
    return {"estado": "en portada"}


def operar(nombre: str, entrada: Json) -> Json:
    operaciones: Json = {f.__name__: f for f in (buscar, leer, descargar, publicar)}
    return dict(operaciones[nombre](**entrada))
