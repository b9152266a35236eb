"""Explora el código de legado/. Uso: python sonda.py ORDEN MÓDULO [TEXTO…]"""

import asyncio
import sys
from typing import Any

import cuaderno
from agente import Respuesta, SinRespuesta, consultar, opciones

FICHA = {
    "type": "object",
    "required": ["resumen", "usa"],
    "properties": {"resumen": {"type": "string"}, "usa": {"type": "array", "items": {"type": "string"}}},
}
NOTAS = cuaderno.leer()


async def ficha(modulo: str) -> Respuesta:
    ajustes = opciones()
    ajustes.output_format = {"type": "json_schema", "schema": FICHA}
    return await consultar(f"Estudia legado/{modulo}. Busca antes de leer, y mira sus incidencias.", ajustes)


def nota(modulo: str) -> dict[str, Any]:
    if modulo not in NOTAS:
        raise SinRespuesta(f"{modulo} no está en el mapa")
    return dict(NOTAS[modulo])


def cambios(modulo: str) -> str:
    antes, ahora = nota(modulo)["huellas"], cuaderno.huellas(modulo)
    distintos = [ruta for ruta in antes | ahora if antes.get(ruta) != ahora.get(ruta)]
    return f"\nHan cambiado desde tu estudio; reléelos: {', '.join(distintos)}" if distintos else ""


async def estudia(modulo: str) -> None:
    print(f"{modulo}: {(await ficha(modulo)).datos['resumen']}")


async def mapa(entrada: str) -> None:
    cola = [entrada]
    for modulo in cola:
        if modulo not in NOTAS:
            huellas = cuaderno.huellas(modulo)
            hecha = await ficha(modulo)
            NOTAS[modulo] = {**hecha.datos, "sesion": hecha.sesion, "huellas": huellas, "planes": {}}
            cuaderno.guardar(NOTAS)
        print(f"{modulo}: {NOTAS[modulo]['resumen']}")
        cola += [otro for otro in NOTAS[modulo]["usa"] if otro not in cola]


async def pregunta(modulo: str, texto: str) -> None:
    ajustes = opciones()
    ajustes.resume = nota(modulo)["sesion"]
    print((await consultar(f"Pregunta: {texto}{cambios(modulo)}", ajustes)).texto)


async def compara(modulo: str, *ideas: str) -> None:
    ajustes = opciones()
    ajustes.resume, ajustes.fork_session = nota(modulo)["sesion"], True
    for idea in ideas:
        plan = await consultar(f"Planifica: {idea}{cambios(modulo)}", ajustes)
        NOTAS[modulo]["planes"][idea] = plan.sesion
        cuaderno.guardar(NOTAS)
        print(plan.texto)


async def aplica(modulo: str, idea: str) -> None:
    ajustes = opciones(editable=modulo)
    ajustes.resume = nota(modulo)["planes"].get(idea)
    if ajustes.resume is None:
        raise SinRespuesta(f"no hay ningún plan para «{idea}»")
    print((await consultar("Aplica el plan.", ajustes)).texto)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("estudia", "mapa", "pregunta", "compara", "aplica"):
        sys.exit(__doc__)
    try:
        asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
    except SinRespuesta as fallo:
        print(f"Incompleto: {fallo}")
        sys.exit(2)
