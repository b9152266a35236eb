"""El bucle del agente."""

from anthropic import Anthropic
from anthropic.types import Message
from herramientas import HERRAMIENTAS
from reglas import Caso, sistema

api = Anthropic()


def pedir(caso: Caso) -> Message:
    return api.messages.create(
        model="claude-haiku-4-5", max_tokens=1024, system=sistema(caso), tools=HERRAMIENTAS, messages=caso.mensajes
    )


def responder(caso: Caso, mensaje: str) -> str:
    """Atiende un mensaje y devuelve el texto que leerá el cliente.

    Paso 2. Sigue hasta que Claude termine, y deja todo en caso.mensajes.
    herramientas.resultado contesta a una llamada.

    Paso 7. Si la API sigue fallando tras los reintentos del SDK, si la
    respuesta no acaba en end_turn ni en tool_use, o si llegas a tu tope
    (de 12 a 20 peticiones por mensaje):
    - no ejecutes ni enseñes nada de una respuesta sin terminar;
    - escala una vez, con motivo sin_avance y con los hechos;
    - devuelve un aviso tuyo. El cliente puede volver a escribir.
    """
    caso.mensajes.append({"role": "user", "content": mensaje})
    respuesta = pedir(caso)
    return "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
