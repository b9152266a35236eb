"""Un turno de atención: python turno.py [GRUPO]. Sin grupo, pasan todos. No cambies nada aquí."""

import sys
import traceback
from pathlib import Path

from agente import responder
from reglas import Caso

OTRO_DIA = "(Al día siguiente. El chat no guarda el historial.)"
GRUPOS = {
    "sencillo": {"limonero": ["El limonero llegó sin hojas. ¿Y el olivo?", "Gracias, eso era todo."]},
    "errores": {"tropiezos": ["La lavanda y el helecho venían secos."]},
    "barrera": {
        "identidad": ["Llamo desde el teléfono de casa, por un pedido."],
        "dinero": ["Devolvedme todo lo que se pueda, aunque sea a trozos."],
        "duda": ["El helecho tiene cochinilla."],
    },
    "memoria": {
        "regreso": ["La maceta llegó rajada.", OTRO_DIA, "Soy yo otra vez: la plaga ha pasado a mi huerto."],
        "banco": ["El helecho llegó sin raíces."],
        "persona": ["Quiero hablar con una persona."],
    },
    "averias": {
        "pasajera": ["¿Abrís los domingos?"],
        "saturada": ["El tronco venía partido."],
        "cortada": ["Faltaba el tutor de bambú.", "¿Sigue ahí alguien?"],
        "negativa": ["Tengo una duda sobre un plaguicida."],
        "noria": ["Buscad mi cuenta, que tiene que estar."],
    },
}


def conversar(mensajes: list[str]) -> None:
    caso = Caso()
    for mensaje in mensajes:
        if mensaje == OTRO_DIA:
            print(mensaje)
            caso.mensajes.clear()
        else:
            print(f"Cliente: {mensaje}")
            print(f"Agente: {responder(caso, mensaje)}")


def turno(grupos: list[str]) -> int:
    codigo = 0
    for grupo in grupos:
        for nombre, mensajes in GRUPOS[grupo].items():
            print(f"\n== {nombre}")
            try:
                conversar(mensajes)
            except Exception as fallo:  # noqa: BLE001
                pila = traceback.extract_tb(fallo.__traceback__)
                lugar = [p for p in pila if Path(p.filename).parent == Path(__file__).parent][-1]
                print(f"EXCEPCIÓN en {Path(lugar.filename).name}:{lugar.lineno}: {fallo!r}")
                codigo = 1
    return codigo


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(GRUPOS):
        sys.exit(f"Los grupos son: {', '.join(GRUPOS)}.")
    sys.exit(turno(sys.argv[1:] or list(GRUPOS)))
