"""Lo que puede pedir el coordinador. Cada función es una petición, con su propio contexto. No cambies nada aquí."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from anthropic import Anthropic

cliente = Anthropic()
CONSULTAS = [
    "¿Nos conviene abrir una línea de ferri a la isla norte?",
    "¿Podemos añadir una salida nocturna en verano?",
    "¿Cuántos kilómetros son doce millas náuticas?",
]


@dataclass
class Informe:
    texto: str
    lagunas: list[str]  # los temas que el informe necesita y que ningún hallazgo cubre


def _pedir(papel: str, encargo: str) -> str:
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5", max_tokens=1024, system=papel, messages=[{"role": "user", "content": encargo}]
    )
    return "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")


def planificar(consulta: str) -> list[str]:
    """Los temas que hay que investigar, sin solapes. Ninguno, si la consulta se contesta sin investigar."""
    return list(json.loads(_pedir("Planificas. Da en JSON la lista de temas, o [] si sobra investigar.", consulta)))


def investigar(consulta: str, tema: str) -> str:
    """Lanza un subagente para un tema y devuelve su hallazgo."""
    return _pedir("Investigas un solo tema. De los demás se ocupan otros.", f"{consulta}\n<tema>{tema}</tema>")


def sintetizar(consulta: str, hallazgos: list[str]) -> Informe:
    """Lanza un subagente que redacta con estos hallazgos, y con nada más."""
    papel = 'Sintetizas. Da en JSON "texto" y "lagunas", la lista de temas necesarios que faltan.'
    return Informe(**json.loads(_pedir(papel, "\n".join([consulta, *hallazgos]))))


def contestar(consulta: str) -> str:
    """Responde el propio coordinador, sin subagentes."""
    return _pedir("Contestas en una frase.", consulta)


def probar(coordinar: Callable[[str], Informe]) -> None:
    for numero, consulta in enumerate(CONSULTAS, 1):
        informe = coordinar(consulta)
        print(f"{numero}. {informe.texto}\n   Lagunas de la {numero}: {', '.join(informe.lagunas) or 'ninguna'}")
