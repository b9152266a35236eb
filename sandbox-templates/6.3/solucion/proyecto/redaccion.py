"""De los partes a las conclusiones. estudio.py imprime las cifras y las lagunas."""

import json
from dataclasses import asdict

import jsonschema
from anthropic import APIError
from papeles import CATALOGO, pedir
from tipos import Consulta, Hallazgo, Json, Parrafo, Parte


def discrepancias(hallazgos: list[Hallazgo]) -> list[list[Hallazgo]]:
    """Paso 7. Los grupos de hallazgos que no pueden ser ciertos a la vez."""
    grupos: dict[tuple[str, str], list[Hallazgo]] = {}
    for hallazgo in hallazgos:
        grupos.setdefault((hallazgo.medida, hallazgo.periodo), []).append(hallazgo)
    return [grupo for grupo in grupos.values() if len({h.valor for h in grupo}) > 1]


def expediente(consulta: Consulta, partes: list[Parte]) -> str:
    """Paso 7. Todo lo que leerá el redactor, en el formato que prefieras.

    Lleva la pregunta y la condición. De cada tema, su nombre, su estado y
    el motivo. De cada hallazgo, documento, fuente, fecha, periodo y valor.
    Ni documentos enteros ni lo reservado.
    """
    return (
        f"<partes>{json.dumps([asdict(parte) for parte in partes], ensure_ascii=False)}</partes>\n"
        "Cita los documentos de cada conclusión. Si dos cifras discrepan, da las dos. De un tema fallido, "
        f"di que falta por saber.\n{consulta.condicion} {consulta.pregunta}"
    )


def redactar(consulta: Consulta, partes: list[Parte]) -> list[Parrafo]:
    """Paso 8. Descarta los párrafos que no citan nada, o que citan algún
    documento del que no hay hallazgos.

    Si la API falla o la respuesta no acaba en tool_use, devuelve una lista
    vacía: el informe sale igual, sin conclusiones.
    """
    try:
        respuesta = pedir("redactor", [{"role": "user", "content": expediente(consulta, partes)}])
        if respuesta.stop_reason != "tool_use":
            return []
        entrega: Json = next(dict(bloque.input) for bloque in respuesta.content if bloque.type == "tool_use")
        jsonschema.validate(entrega, CATALOGO["concluir"][1])
    except (APIError, jsonschema.ValidationError):
        return []
    conocidos = {h.documento for parte in partes for h in parte.hallazgos}
    parrafos = [Parrafo(**parrafo) for parrafo in entrega["parrafos"]]
    return [p for p in parrafos if p.documentos and set(p.documentos) <= conocidos]
