"""Dos rondas separadas, con asyncio."""

import asyncio

import fondos
from investigador import investigar
from papeles import pedir
from tipos import Consulta, Parte, Tema


async def rondas(consulta: Consulta, temas: list[Tema]) -> list[Parte]:
    partes = await asyncio.gather(*(asyncio.to_thread(investigar, consulta, tema) for tema in temas))
    for parte in partes:
        if parte.estado == "fallido" and (otra := fondos.ALTERNATIVAS.get(parte.tema.fuente)):
            nuevo = investigar(consulta, Tema(parte.tema.nombre, parte.tema.objetivo, otra), parte.hallazgos)
            parte.hallazgos = nuevo.hallazgos + parte.hallazgos
            parte.motivo += f"\nDespués: {nuevo.motivo}"
            if nuevo.estado == "completo":
                parte.estado = "completo"
    return partes[::-1]


def reunir(consulta: Consulta) -> list[Parte]:
    plan = pedir("coordinador", [{"role": "user", "content": consulta.pregunta}]).to_dict()["content"][0]["input"]
    unicos = {(tema["fuente"], tema["objetivo"]): Tema(**tema) for tema in reversed(plan["temas"])}
    return asyncio.run(rondas(consulta, list(unicos.values())))
