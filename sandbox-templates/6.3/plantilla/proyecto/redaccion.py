"""De los partes a las conclusiones. estudio.py imprime las cifras y las lagunas."""

from papeles import pedir
from tipos import Consulta, Hallazgo, Json, Parrafo, Parte


def discrepancias(hallazgos: list[Hallazgo]) -> list[list[Hallazgo]]:
    """Paso 7. Los grupos de hallazgos que no pueden ser ciertos a la vez."""
    return []


def expediente(consulta: Consulta, partes: list[Parte]) -> str:
    """Paso 7. Todo lo que leerá el redactor, en el formato que prefieras.

    Lleva la pregunta y la condición. De cada tema, su nombre, su estado y
    el motivo. De cada hallazgo, documento, fuente, fecha, periodo y valor.
    Ni documentos enteros ni lo reservado.
    """
    return f"{consulta.pregunta} Cifras: {[h.valor for parte in partes for h in parte.hallazgos]}"


def redactar(consulta: Consulta, partes: list[Parte]) -> list[Parrafo]:
    """Paso 8. Descarta los párrafos que no citan nada, o que citan algún
    documento del que no hay hallazgos.

    Si la API falla o la respuesta no acaba en tool_use, devuelve una lista
    vacía: el informe sale igual, sin conclusiones.
    """
    respuesta = pedir("redactor", [{"role": "user", "content": expediente(consulta, partes)}])
    entregas: list[Json] = [dict(bloque.input) for bloque in respuesta.content if bloque.type == "tool_use"]
    return [Parrafo(**parrafo) for entrega in entregas for parrafo in entrega["parrafos"]]
