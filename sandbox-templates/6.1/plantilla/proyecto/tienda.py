"""Los sistemas del vivero. Obedecen sin preguntar y a veces se caen. No cambies nada aquí."""

import json
import os
import random
from typing import Any

Json = dict[str, Any]
N = random.Random(os.environ.get("CAMINO_SEMILLA", "0")).randint(100, 899)
PEDIDOS = {
    f"P-{N}1": (f"C-{N}1", "limonero", 6000 + N),
    f"P-{N}2": (f"C-{N}1", "olivo", 24000 + N),
    f"P-{N}3": (f"C-{N}1", "lavanda", 1200),
    f"P-{N}4": (f"C-{N}1", "helecho", 3000),
    f"P-{N}9": (f"C-{N}2", "camelia", 4500),
}
CORREOS = {f"C-{N}1": "patio@example.com", f"C-{N}2": "terraza@example.com"}
TELEFONO_COMPARTIDO = "555-0100"


class Caida(Exception):
    """El sistema no ha contestado a tiempo."""


def buscar_cliente(dato: str) -> Json:
    """Busca por correo o teléfono. Puede haber cero, una o varias coincidencias."""
    clientes = [
        {"cliente": cliente, "correo": correo, "pedidos": [p for p in PEDIDOS if PEDIDOS[p][0] == cliente]}
        for cliente, correo in CORREOS.items()
        if dato in (correo, TELEFONO_COMPARTIDO)
    ]
    return {"clientes": clientes}


def ver_pedido(pedido: str) -> Json:
    """`centimos` es lo pagado, y `entrega`, segundos desde 1970 en UTC."""
    _, articulo, centimos = PEDIDOS[pedido]
    if articulo == "lavanda":
        raise Caida("El almacén no contesta.")
    internos = {f"control_{n}": f"interno-{N + n}" for n in range(30)}
    entrega = 1796126400 + N % 28 * 86400
    return {"pedido": pedido, "articulo": articulo, "centimos": centimos, "entrega": entrega, **internos}


def abonar(pedido: str, euros: float) -> Json:
    """Devuelve dinero, sin vuelta atrás. Si lanza Caida, puede haber pagado o no."""
    print(f"ABONO {pedido} {euros}")
    if PEDIDOS[pedido][1] == "helecho":
        raise Caida("El banco no contesta.")
    return {"referencia": f"AB-{N}{round(euros * 100):05}", "pedido": pedido, "euros": euros}


def escalar(**nota: object) -> Json:
    """Deja la nota en la cola del personal, que no ve la conversación."""
    print("COLA", json.dumps(nota, ensure_ascii=False, default=str))
    return {"estado": "en cola"}


def operar(nombre: str, entrada: Json) -> Json:
    operaciones: Json = {f.__name__: f for f in (buscar_cliente, ver_pedido, abonar, escalar)}
    return dict(operaciones[nombre](**entrada))
