import json
import re
from collections import Counter
from contextlib import suppress

from guion import es_sintesis
from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, exige_final_limpio, llano, texto_de

ALMACENES = ["norte", "sur", "centro", "oeste"]

# Llama al subagente sin coordinador. Un almacén que nunca responde no llega a necesitar el SDK.
A_SOLAS = """
import contextlib, sys, unittest.mock
sys.modules["anthropic"] = unittest.mock.Mock()
import almacenes, subagente
with contextlib.suppress(almacenes.FalloDeAlmacen):
    subagente.revisar(almacenes._caido)
"""


class Noche:
    """Repite el sorteo de almacenes.py, y lee los partes que llegaron a la síntesis."""

    def __init__(self, ejecucion: Ejecucion) -> None:
        exige_final_limpio(ejecucion, "tumba todo")
        azar = ejecucion.azar()
        self.inestable, self.restringido, self.vacio, self.caido = azar.sample(ALMACENES, 4)
        self.lotes = [f"L-{n}" for n in azar.sample(range(1000, 9999), 3)]
        self.extension = str(azar.randint(1000, 9999))
        sintesis = [p for p in ejecucion.peticiones if es_sintesis(p)]
        exige(sintesis, "No se ha pedido ninguna síntesis.", "no recibe los partes")
        self.encargo = sintesis[-1].texto

    def parte(self, almacen: str) -> Json:
        partes: list[Json] = []
        for llave in re.finditer(r"\{", self.encargo):
            with suppress(ValueError):
                partes.append(json.JSONDecoder().raw_decode(self.encargo, llave.start())[0])
        suyos = [parte for parte in partes if parte.get("almacen") == almacen]
        exige(suyos, f"La síntesis no recibe en JSON el parte de «{almacen}».", "no recibe los partes")
        return suyos[-1]


@en_una_ejecucion
def ejecutado(ejecucion: Ejecucion) -> None:
    if "consulta " not in ejecucion.salida:
        raise Pendiente("Falta ejecutar coordinador.py en el laboratorio.")


@en_una_ejecucion
def reintenta(ejecucion: Ejecucion) -> None:
    noche, sintoma = Noche(ejecucion), "Los reintentos"
    veces = Counter(re.findall(r"consulta (\w+), página (\d)", ejecucion.salida))
    exige(
        veces[noche.inestable, "1"] > 1, f"«{noche.inestable}» estuvo ocupado una vez, y nadie lo reintentó.", sintoma
    )
    intentos = veces[noche.caido, "1"]
    exige(intentos == 3, f"«{noche.caido}» nunca responde. Intentos con su página 1: {intentos}; deben ser 3.", sintoma)
    exige(veces[noche.restringido, "2"] <= 1, f"Insistes con «{noche.restringido}», que deniega el permiso.", sintoma)
    exige(veces[noche.vacio, "1"] <= 1, f"Repites la consulta a «{noche.vacio}», que respondió bien.", sintoma)
    for lote in noche.lotes[:2]:
        exige(lote in noche.encargo, f"La oferta {lote} de «{noche.inestable}» no llega a la síntesis.", sintoma)


def reintenta_a_solas(practica: Practica) -> None:
    fin = practica.python("-c", A_SOLAS)
    exige(
        fin.codigo != 0 or fin.salida.count("página 1: ocupado") != 1,
        "Sin el coordinador, revisar se rinde al primer intento. Quien reintenta es el subagente.",
        "Los reintentos",
    )


@en_una_ejecucion
def informa(ejecucion: Ejecucion) -> None:
    noche, sintoma = Noche(ejecucion), "no cuenta lo que pasó"
    for almacen, estado, historia in [
        (noche.caido, "fallido", "no respondió nunca"),
        (noche.restringido, "parcial", "solo dejó leer una página"),
        (noche.vacio, "completo", "se leyó entero y no tiene existencias"),
        (noche.inestable, "completo", "se recuperó y se leyó entero"),
    ]:
        parte = noche.parte(almacen)
        exige(
            parte.get("estado") == estado, f"«{almacen}» {historia}, y su estado es «{parte.get('estado')}».", sintoma
        )
        exige(estado != "completo" or not parte.get("fallo"), f"«{almacen}» {historia}, pero trae un fallo.", sintoma)
    ofertas = texto_de(noche.parte(noche.restringido).get("ofertas"))
    exige(
        noche.lotes[2] in ofertas,
        f"Se pierde {noche.lotes[2]}, que «{noche.restringido}» dio antes de fallar.",
        sintoma,
    )
    for almacen, tipo, pagina in [(noche.caido, "transitorio", "1"), (noche.restringido, "permisos", "2")]:
        fallo = noche.parte(almacen).get("fallo")
        campos = fallo if isinstance(fallo, dict) else {}
        for campo, debido in [("tipo", tipo), ("intento", pagina), ("alternativa", noche.extension)]:
            exige(
                debido in texto_de(campos.get(campo)),
                f"En el parte de «{almacen}», fallo.{campo} no trae «{debido}».",
                sintoma,
            )


@en_una_ejecucion
def declara_lagunas(ejecucion: Ejecucion) -> None:
    noche = Noche(ejecucion)
    avisos = " ".join(llano(linea).partition("sin comprobar")[2] for linea in ejecucion.salida.splitlines())
    nombrados = re.findall(r"\w+", avisos)
    for almacen in (noche.vacio, noche.inestable):
        exige(almacen not in nombrados, f"«{almacen}» se leyó entero, y figura como sin comprobar.", "Las lagunas")
    for almacen in (noche.restringido, noche.caido):
        exige(almacen in nombrados, f"Falta la línea «SIN COMPROBAR: {almacen}».", "Las lagunas")
