"""python registro.py [muestra]. Sin «muestra», procesa toda la bandeja. No cambies nada aquí."""

import json
import sys
from collections import Counter
from pathlib import Path

from bandeja import HOJAS, Json
from destinos import repartir
from lotes import api, procesar
from peticion import parametros


def resumen(ficha: Json | None) -> str:
    return f"{ficha.get('total_declarado')} €" if ficha else "sin ficha"


def muestra() -> None:
    """Una hoja de cada tipo, con respuesta inmediata."""
    for hoja in {hoja.tipo: hoja for hoja in reversed(HOJAS)}.values():
        respuesta = api.messages.create(**parametros(hoja))
        print(hoja.nombre, "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")[:66])


def bandeja() -> None:
    resultados = procesar(HOJAS)
    validas = [
        {"nombre": hoja.nombre, "tipo": hoja.tipo, "confianza": r.ficha["confianza"], "corregida": r.corregida}
        for hoja in HOJAS
        if (r := resultados.get(hoja.nombre)) and r.ficha and not r.motivo
    ]
    destinos = repartir(validas, json.loads(Path(__file__).with_name("umbrales.json").read_text("utf-8-sig")))
    cuenta: Counter[str] = Counter()
    for hoja in HOJAS:
        r = resultados.get(hoja.nombre)
        destino = "PERDIDA" if r is None else destinos.get(hoja.nombre, "persona")
        nota = "" if r is None else " ".join(r.motivo.split()) or ("corregida" if r.corregida else "válida")
        print(f"{hoja.nombre} | {destino:9} | {resumen(r.ficha if r else None):9} | {nota}")
        cuenta[destino] += 1
    print(", ".join(f"{destino}: {cuantas}" for destino, cuantas in sorted(cuenta.items())))


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["muestra"]):
        sys.exit("El único argumento posible es «muestra».")
    muestra() if sys.argv[1:] else bandeja()
