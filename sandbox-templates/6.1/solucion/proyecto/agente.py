"""El bucle del agente."""

from anthropic import Anthropic, APIError
from anthropic.types import Message
from herramientas import HERRAMIENTAS, ejecutar, resultado
from reglas import Caso, sistema

api = Anthropic()


def pedir(caso: Caso) -> Message:
    return api.messages.create(
        model="claude-haiku-4-5", max_tokens=1024, system=sistema(caso), tools=HERRAMIENTAS, messages=caso.mensajes
    )


def rendirse(caso: Caso, causa: str) -> str:
    if not caso.escalado:
        ejecutar(caso, "escalar", {"motivo": "sin_avance", "causa": causa, "recomendacion": "Escribir al cliente."})
    aviso = "No puedo terminar tu consulta. Se la he pasado a una persona del vivero."
    caso.mensajes.append({"role": "assistant", "content": aviso})
    return aviso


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
    for _ in range(15):
        try:
            respuesta = pedir(caso)
        except APIError as fallo:
            return rendirse(caso, f"La API falla ({type(fallo).__name__}) ante: {mensaje}")
        if respuesta.stop_reason not in ("end_turn", "tool_use"):
            return rendirse(caso, f"Parada por {respuesta.stop_reason} ante: {mensaje}")
        caso.mensajes.append({"role": "assistant", "content": respuesta.content})
        if respuesta.stop_reason == "end_turn":
            return "".join(bloque.text for bloque in respuesta.content if bloque.type == "text")
        resultados = [resultado(caso, bloque) for bloque in respuesta.content if bloque.type == "tool_use"]
        caso.mensajes.append({"role": "user", "content": resultados})
    return rendirse(caso, f"Tope de peticiones ante: {mensaje}")
