"""Explora el código de legado/. Uso: python sonda.py ORDEN MÓDULO [TEXTO…]

El guion reconoce cada orden por cómo empieza su prompt. Conserva esos comienzos y añade detrás lo que quieras.
"""

import asyncio
import sys
from pathlib import Path

from agente import Respuesta, SinRespuesta, consultar, opciones

FICHA = {
    "type": "object",
    "required": ["resumen", "usa"],
    "properties": {"resumen": {"type": "string"}, "usa": {"type": "array", "items": {"type": "string"}}},
}


async def ficha(modulo: str) -> Respuesta:
    """Estudia un módulo en una sesión nueva. En `datos` vienen su `resumen` y los módulos que `usa`."""
    ajustes = opciones()
    ajustes.output_format = {"type": "json_schema", "schema": FICHA}
    return await consultar(f"Estudia legado/{modulo}. Busca antes de leer, y mira sus incidencias.", ajustes)


async def estudia(modulo: str) -> None:
    print(f"{modulo}: {(await ficha(modulo)).datos['resumen']}")


async def mapa(entrada: str) -> None:
    """Imprime el resumen de `entrada` y de todo módulo al que se llegue desde ella, y de ninguno más.

    Cada uno se estudia una sola vez, en su sesión. Lo que ya conste en el cuaderno se imprime sin estudiarlo.
    """
    for carpeta in sorted(Path("legado").iterdir()):
        await estudia(carpeta.name)


async def pregunta(modulo: str, texto: str) -> None:
    """Reanuda la sesión en que `mapa` estudió el módulo, e imprime la respuesta.

    Si algún fichero es nuevo o ha cambiado desde entonces, el prompt lo nombra. No nombra los demás.
    """
    print((await consultar(f"Pregunta: {texto}", opciones())).texto)


async def compara(modulo: str, *ideas: str) -> None:
    """Imprime un plan por idea. Cada uno parte de la sesión del módulo, sin alterarla y sin ver los otros."""
    for idea in ideas:
        print((await consultar(f"Planifica: {idea}", opciones())).texto)


async def aplica(modulo: str, idea: str) -> None:
    """Continúa la sesión que planificó esa idea. Solo aquí existe Edit, y solo vale en legado/MÓDULO."""
    print((await consultar("Aplica el plan.", opciones())).texto)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("estudia", "mapa", "pregunta", "compara", "aplica"):
        sys.exit(__doc__)
    try:
        asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
    except SinRespuesta as fallo:
        print(f"Incompleto: {fallo}")
        sys.exit(2)
