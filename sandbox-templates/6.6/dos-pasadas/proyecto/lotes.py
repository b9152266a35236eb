"""Dos pasadas escritas una tras otra, con diccionarios y la corrección en un solo mensaje."""

import json
from typing import Any

from anthropic import Anthropic
from bandeja import Hoja, Resultado
from peticion import parametros
from validar import diagnosticar

api = Anthropic()


def pasada(peticiones: list[tuple[Hoja, Any]]) -> dict[str, tuple[str, Resultado]]:
    hojas = {hoja.nombre.replace("/", "_"): hoja for hoja, _ in peticiones}
    lote = api.messages.batches.create(
        requests=[{"custom_id": hoja.nombre.replace("/", "_"), "params": params} for hoja, params in peticiones]
    )
    while not lote.ended_at:
        lote = api.messages.batches.retrieve(lote.id)
    vistos = {}
    for linea in api.messages.batches.results(lote.id):
        hoja = hojas[linea.custom_id]
        match linea.result.to_dict():
            case {"message": {"stop_reason": "end_turn", "content": [{"text": texto}]}}:
                veredicto, motivo = diagnosticar(hoja.texto, json.loads(texto))
                vistos[hoja.nombre] = veredicto, Resultado(json.loads(texto), motivo)
            case {"message": {"stop_reason": causa}} | {"error": {"error": {"type": causa}}} | {"type": causa}:
                vistos[hoja.nombre] = causa, Resultado(None, f"Sin ficha por {causa}")
    return vistos


def procesar(hojas: list[Hoja]) -> dict[str, Resultado]:
    primera, otra_vez = pasada([(hoja, parametros(hoja)) for hoja in hojas]), []
    for hoja in hojas:
        causa, visto = primera[hoja.nombre]
        if causa == "repetir":
            ampliada = Hoja(hoja.nombre, hoja.tipo, f"{hoja.texto}\nDijiste {visto.ficha}\n{visto.motivo}")
            otra_vez.append((hoja, parametros(ampliada)))
        elif causa in ("expired", "overloaded_error", "max_tokens"):
            otra_vez.append((hoja, {**parametros(hoja), "max_tokens": 3000}))
    segunda = pasada(otra_vez)
    for nombre, (_, visto) in segunda.items():
        visto.corregida = primera[nombre][0] == "repetir"
    return {nombre: visto for nombre, (_, visto) in (primera | segunda).items()}
