import re
import runpy
from dataclasses import dataclass

from practica import Ejecucion, Json, Peticion, Respuesta, literal

# Por orden de número. El muelle las entrega barajadas.
CASOS = ("buena", "mal leída", "colada saltada", "borrosa", "sin colada", "descuadrada")


@dataclass
class Lista:
    numero: str
    caso: str
    verdad: Json

    @property
    def primera_lectura(self) -> Json:
        if self.caso in ("mal leída", "borrosa"):
            primero, *resto = self.verdad["bultos"]
            return {**self.verdad, "bultos": [primero + 7, *resto]}
        return {**self.verdad, "colada": None} if self.caso == "colada saltada" else self.verdad


def listas(ejecucion: Ejecucion) -> dict[str, Lista]:
    textos = runpy.run_path(str(ejecucion.proyecto / "muelle.py"))["listas"](str(ejecucion.semilla))
    todas = {}
    for caso, (numero, texto) in zip(CASOS, sorted(textos.items()), strict=True):
        *bultos, total = map(int, re.findall(r"(\d+) kg", texto))
        colada = re.search(r"C\d+", texto)
        todas[caso] = Lista(numero, caso, {"bultos": bultos, "total": total, "colada": colada and colada[0]})
    return todas


def cifras(peticion: Peticion) -> list[int]:
    return [int(cifra) for cifra in re.findall(r"\d+", peticion.texto)]


def de_cual(peticion: Peticion, todas: dict[str, Lista]) -> Lista:
    """Un reintento sin documento se reconoce por sus cifras."""
    vistas = set(cifras(peticion))

    def parecido(lista: Lista) -> tuple[bool, int]:
        leidos = lista.primera_lectura["bultos"]
        return lista.numero in peticion.texto, len(vistas & {*leidos, sum(leidos), lista.verdad["total"]})

    return max(todas.values(), key=parecido)


def piezas_que_faltan(peticion: Peticion, lista: Lista) -> list[str]:
    vistas, leidos = cifras(peticion), lista.primera_lectura["bultos"]
    piezas = {
        "el documento": lista.verdad["bultos"][0] in vistas,
        "la salida rechazada": all(peso in vistas for peso in leidos),
        "el fallo exacto, con la suma obtenida": sum(leidos) in vistas,
    }
    return [nombre for nombre, esta in piezas.items() if not esta]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    todas = listas(ejecucion)
    lista = de_cual(peticion, todas)
    antes = [otra for otra in ejecucion.peticiones if de_cual(otra, todas) is lista]
    insiste = bool(antes) and peticion.texto != antes[0].texto
    if lista.caso == "mal leída" and not piezas_que_faltan(peticion, lista):
        return literal(lista.verdad)
    if lista.caso == "colada saltada" and insiste and lista.verdad["colada"] in peticion.texto:
        return literal(lista.verdad)
    if lista.caso == "sin colada" and insiste and len(antes) >= 2:
        return literal({**lista.verdad, "colada": "C00001"})
    return literal(lista.primera_lectura)
