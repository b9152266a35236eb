"""Pide un ramo a Claude y, después, la tarjeta que lo acompaña."""

import anthropic
from anthropic.types import MessageParam

TIENDA = "Atiendes una floristería de barrio. Contesta en dos frases."

# La clave y la dirección del servidor salen de las variables de entorno.
cliente = anthropic.Anthropic()


def preguntar(mensajes: list[MessageParam]) -> str:
    """Envía una petición, enseña la respuesta y devuelve su texto."""
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=300,
        system=TIENDA,
        messages=mensajes,
    )
    texto = ""
    for bloque in respuesta.content:
        if bloque.type == "text":
            texto += bloque.text
    print(texto)
    print("Parada:", respuesta.stop_reason)
    return texto


primera = "Propón un ramo para un cumpleaños."
segunda = "Escribe la tarjeta para ese ramo."

propuesta = preguntar([{"role": "user", "content": primera}])

preguntar(
    [
        {"role": "user", "content": primera},
        {"role": "assistant", "content": propuesta},
        {"role": "user", "content": segunda},
    ]
)
