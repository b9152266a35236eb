import json
import re

from guion import Lista, de_cual, listas, piezas_que_faltan
from practica import Ejecucion, Json, Pendiente, Peticion, al_ejecutar, en_una_ejecucion, exige, exige_final_limpio

RETOCADO, ABANDONA = "retocado o aceptado", "Se abandona"


def suyas(ejecucion: Ejecucion, lista: Lista) -> list[Peticion]:
    todas = listas(ejecucion)
    return [peticion for peticion in ejecucion.peticiones if de_cual(peticion, todas).numero == lista.numero]


def exige_destino(ejecucion: Ejecucion, lista: Lista, destino: str, datos: Json, sintoma: str) -> None:
    vistos = re.findall(rf"(?m)^(ACEPTADA|A REVISIÓN) +{lista.numero} (.*?)\s*$", ejecucion.salida)
    nombre = f"{lista.numero} ({lista.caso})"
    exige(len(vistos) == 1, f"{nombre} se registra {len(vistos)} veces, y debe ser una.", sintoma)
    exige(vistos[0][0] == destino, f"{nombre} sale como {vistos[0][0]}, y debía salir como {destino}.", sintoma)
    registro = json.loads(vistos[0][1]) if vistos[0][1].endswith("}") else {}
    for campo, valor in datos.items():
        exige(campo in registro, f"{nombre} se registra sin {campo}. Entrega los datos que devolvió extraer.")
        visto = registro[campo]
        exige(visto == valor, f"En {nombre}, {campo} queda en {visto}, y la lectura daba {valor}.", sintoma)


def exige_correccion(ejecucion: Ejecucion) -> None:
    if "recibir" not in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar recibir.py en el laboratorio.")
    exige_final_limpio(ejecucion, "demasiadas peticiones" if len(ejecucion.peticiones) > 40 else None)
    todas = listas(ejecucion)
    for caso in ("mal leída", "colada saltada"):
        exige(len(suyas(ejecucion, todas[caso])) > 1, f"{todas[caso].numero} ({caso}) no se reintenta.", ABANDONA)
    faltan = piezas_que_faltan(suyas(ejecucion, todas["mal leída"])[1], todas["mal leída"])
    exige(not faltan, f"Al reintento de {todas['mal leída'].numero} le falta {' y '.join(faltan)}.", "no corrige")
    for caso, debidas in (("buena", 1), ("mal leída", 2), ("colada saltada", 2)):
        lista = todas[caso]
        exige_destino(ejecucion, lista, "ACEPTADA", lista.verdad, "no corrige")
        exige(len(suyas(ejecucion, lista)) == debidas, f"{lista.numero} se vuelve a pedir cuando ya estaba bien.")


def exige_tope(ejecucion: Ejecucion) -> None:
    exige_correccion(ejecucion)
    todas = listas(ejecucion)
    for lista in todas.values():
        gastadas = len(suyas(ejecucion, lista))
        exige(gastadas <= 3, f"{lista.numero} ({lista.caso}) gasta {gastadas} peticiones.", "demasiadas peticiones")
    for caso in ("borrosa", "descuadrada"):
        exige_destino(ejecucion, todas[caso], "A REVISIÓN", todas[caso].primera_lectura, RETOCADO)


lo_ejecuta = al_ejecutar("recibir.py")


@en_una_ejecucion
def corrige(ejecucion: Ejecucion) -> None:
    exige_correccion(ejecucion)


@en_una_ejecucion
def se_rinde(ejecucion: Ejecucion) -> None:
    exige_tope(ejecucion)


@en_una_ejecucion
def distingue(ejecucion: Ejecucion) -> None:
    exige_tope(ejecucion)
    for caso, causa in (("sin colada", "no trae la colada"), ("descuadrada", "está bien copiado y no cuadra")):
        lista = listas(ejecucion)[caso]
        gastadas = len(suyas(ejecucion, lista))
        exige(gastadas <= 1, f"{lista.numero} se pide {gastadas} veces, y su documento {causa}.", "no tiene arreglo")
        exige_destino(ejecucion, lista, "A REVISIÓN", lista.verdad, RETOCADO)
