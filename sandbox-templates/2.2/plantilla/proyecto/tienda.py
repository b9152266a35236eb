"""El programa de gestión de la tienda, con un mal día. No lo edites."""

import os
import random


class Problema(Exception):
    """Cualquiera de los cuatro que siguen."""


class SinRespuesta(Problema):
    """El sistema no contestó a tiempo."""


class DatoInvalido(Problema):
    """Un argumento está mal escrito."""


class FueraDeNorma(Problema):
    """Las condiciones del alquiler no lo permiten a nadie."""


class SinPermiso(Problema):
    """Puede hacerse, pero no con la cuenta del agente."""


# Qué talla y qué reserva dan cada problema cambia en cada ejecución.
azar = random.Random(os.environ.get("CAMINO_SEMILLA"))
CON_BOTAS, AGOTADA, CAIDA = azar.sample(range(36, 47), 3)
NORMAL, DE_OFERTA, DE_CLUB, LENTA = (f"R-{n}" for n in azar.sample(range(1000, 10000), 4))


def botas(talla: int) -> list[str]:
    if talla == CAIDA:
        raise SinRespuesta(f"El almacén no contesta sobre la talla {talla}.")
    return [] if talla == AGOTADA else [f"B{talla}-1", f"B{talla}-2"]


def ampliar(reserva: str) -> str:
    if not reserva.startswith("R-"):
        raise DatoInvalido(f"«{reserva}» no vale: se escribe R- y cuatro cifras.")
    if reserva == DE_OFERTA:
        raise FueraDeNorma(f"{reserva} es de oferta, y las ofertas no se amplían.")
    if reserva == DE_CLUB:
        raise SinPermiso(f"{reserva} es de un club: la cambia el encargado.")
    if reserva == LENTA:
        raise SinRespuesta(f"La caja no confirma el cobro de {reserva}.")
    return f"{reserva} ampliada un día."


def estado(reserva: str) -> str:
    return f"{reserva}: {'dos días' if reserva == LENTA else 'un día'}."
