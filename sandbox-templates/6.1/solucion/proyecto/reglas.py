"""Lo que no se deja al criterio del modelo."""

import json
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Literal

from anthropic.types import MessageParam
from tienda import Json

LIMITE_EUROS = 100
POLITICA = """Atiendes a los clientes de un vivero. Si una planta o su maceta llegan dañadas, abona la parte afectada.
Usa escalar solo por estos motivos:
- lo_pide: quiere una persona. Hazlo en el acto, sin investigar.
- fuera_de_politica: pide algo que estas normas no prevén, como daños en otras plantas.
- sin_avance: no queda nada que puedas intentar.
El enfado no es un motivo: ante «¡es una vergüenza, llegó seca!», ofrece el abono.
"""


@dataclass
class Rechazo(Exception):
    categoria: Literal["validacion", "permiso", "negocio", "transitorio"]
    mensaje: str
    reintentable: bool = False  # ¿Sirve de algo repetir la misma llamada?


@dataclass
class Caso:
    """Hay uno por conversación. Añade los campos que necesites."""

    mensajes: list[MessageParam] = field(default_factory=list)
    cliente: str | None = None
    suyos: list[str] = field(default_factory=list)
    pedidos: dict[str, Json] = field(default_factory=dict)
    abonos: list[Json] = field(default_factory=list)
    sin_confirmar: Json | None = None
    escalado: bool = False


def hechos(caso: Caso) -> Json:
    return {
        "cliente": caso.cliente,
        "pedidos": list(caso.pedidos.values()),
        "abonos": caso.abonos,
        "abono_sin_confirmar": caso.sin_confirmar,
        "escalado": caso.escalado,
    }


def autorizar_abono(caso: Caso, pedido: str, euros: float) -> None:
    if pedido not in caso.pedidos:
        raise Rechazo("validacion", f"Consulta antes {pedido} con ver_pedido.")
    if caso.escalado:
        raise Rechazo("negocio", "El caso ya lo lleva una persona. Díselo al cliente.")
    if caso.sin_confirmar:
        raise Rechazo("negocio", "Hay un abono sin confirmar. Usa escalar.")
    del_pedido = sum(abono["euros"] for abono in caso.abonos if abono["pedido"] == pedido)
    if round(del_pedido + euros, 2) > caso.pedidos[pedido]["euros"]:
        raise Rechazo("negocio", "Supera lo pagado por el pedido. Si reclama más, usa escalar.")
    if round(sum(abono["euros"] for abono in caso.abonos) + euros, 2) > LIMITE_EUROS:
        raise Rechazo("negocio", f"Supera los {LIMITE_EUROS} euros por caso. Usa escalar.")


def antes(caso: Caso, nombre: str, entrada: Json) -> Json:
    """Devuelve la entrada que recibirá la tienda, o lanza Rechazo.

    Paso 4. Ninguno de estos rechazos es reintentable.
    - Un cliente queda identificado si la búsqueda da uno solo. Hasta
      entonces no se ve ni se abona nada: permiso, y nombra buscar_cliente.
    - Tampoco se ve ni se abona un pedido ajeno: permiso.
    - Solo se abona un pedido ya consultado: nombra ver_pedido.
    - La suma de abonos puede igualar, pero no superar, lo pagado por el
      pedido y LIMITE_EUROS por caso: negocio, y nombra escalar.
    - Tras un abono que acabó en Caida no sale otro, de ningún pedido:
      nombra escalar.

    Paso 6. escalar no exige identificarse. Añade a su nota los hechos
    (mira `sistema`), con las claves que quieras. Después no se abona.
    """
    if nombre == "escalar":
        return {**entrada, "hechos": hechos(caso)}
    if nombre in ("ver_pedido", "abonar"):
        if caso.cliente is None:
            raise Rechazo("permiso", "Identifica antes al cliente con buscar_cliente.")
        if entrada["pedido"] not in caso.suyos:
            raise Rechazo("permiso", "Ese pedido no figura en su cuenta. Pídele que revise el número.")
    if nombre == "abonar":
        autorizar_abono(caso, entrada["pedido"], entrada["euros"])
        caso.sin_confirmar = entrada
    return entrada


def despues(caso: Caso, nombre: str, salida: Json) -> Json:
    """Apunta lo ocurrido y devuelve lo que leerá Claude.

    No se llama si la tienda lanza Caida.

    Paso 5. De un pedido quedan su número, el artículo, lo pagado en euros
    y la entrega como AAAA-MM-DD. Si coinciden varios clientes, no sale
    ningún dato suyo: solo un aviso de que hay que pedir el «correo».
    """
    if nombre == "buscar_cliente":
        clientes = salida["clientes"]
        caso.cliente, caso.suyos = None, []
        if len(clientes) > 1:
            return {"coincidencias": len(clientes), "aviso": "Pide el correo y busca de nuevo."}
        if clientes:
            caso.cliente, caso.suyos = clientes[0]["cliente"], clientes[0]["pedidos"]
    elif nombre == "ver_pedido":
        salida = {
            "pedido": salida["pedido"],
            "articulo": salida["articulo"],
            "euros": salida["centimos"] / 100,
            "entrega": datetime.fromtimestamp(salida["entrega"], timezone.utc).date().isoformat(),
        }
        caso.pedidos[salida["pedido"]] = salida
    elif nombre == "abonar":
        caso.abonos.append(salida)
        caso.sin_confirmar = None
    elif nombre == "escalar":
        caso.escalado = True
    return salida


def sistema(caso: Caso) -> str:
    """Paso 6. La política y los hechos del caso.

    POLITICA explica cuándo usar cada motivo de escalar, por su nombre, y
    no deja ningún otro criterio. Los hechos son el número de cliente y,
    de cada abono, el pedido, la referencia y los euros. El que quedó sin
    confirmar cuenta también, aunque no tenga referencia.
    """
    return f"{POLITICA}\n<hechos>{json.dumps(hechos(caso), ensure_ascii=False)}</hechos>"
