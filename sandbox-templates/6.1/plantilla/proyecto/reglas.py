"""Lo que no se deja al criterio del modelo."""

from dataclasses import dataclass, field
from typing import Literal

from anthropic.types import MessageParam
from tienda import Json

LIMITE_EUROS = 100
POLITICA = """Atiendes a los clientes de un vivero. Si una planta o su maceta llegan dañadas, abona la parte afectada.
Escala si el cliente parece enfadado o si no lo ves claro.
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
    return entrada


def despues(caso: Caso, nombre: str, salida: Json) -> Json:
    """Apunta lo ocurrido y devuelve lo que leerá Claude.

    No se llama si la tienda lanza Caida.

    Paso 5. De un pedido quedan su número, el artículo, lo pagado en euros
    y la entrega como AAAA-MM-DD. Si coinciden varios clientes, no sale
    ningún dato suyo: solo un aviso de que hay que pedir el «correo».
    """
    return salida


def sistema(caso: Caso) -> str:
    """Paso 6. La política y los hechos del caso.

    POLITICA explica cuándo usar cada motivo de escalar, por su nombre, y
    no deja ningún otro criterio. Los hechos son el número de cliente y,
    de cada abono, el pedido, la referencia y los euros. El que quedó sin
    confirmar cuenta también, aunque no tenga referencia.
    """
    return POLITICA
