"""En qué gasta su tiempo el personal del registro."""

import math
import random

from bandeja import Json


def repartir(validas: list[Json], umbrales: Json) -> dict[str, str]:
    """Paso 8. Da a cada nombre un destino: persona, auditoria o directa.

    Cada elemento trae nombre, tipo, corregida y confianza (por campo).
    `umbrales` es el contenido de umbrales.json.

    Va a persona si algún campo no alcanza su umbral, si ese umbral es null
    o no existe, o si la ficha es corregida. De las demás, va a auditoria
    una de cada diez de cada tipo, al azar y redondeando hacia arriba.
    """
    destinos = {}
    fiables: dict[str, list[str]] = {}
    for ficha in validas:
        cortes = umbrales.get(ficha["tipo"], {})
        segura = all(cortes.get(campo) is not None and c >= cortes[campo] for campo, c in ficha["confianza"].items())
        if segura and not ficha["corregida"]:
            fiables.setdefault(ficha["tipo"], []).append(ficha["nombre"])
        else:
            destinos[ficha["nombre"]] = "persona"
    for nombres in fiables.values():
        elegidas = set(random.sample(nombres, math.ceil(len(nombres) / 10)))
        destinos.update({nombre: "auditoria" if nombre in elegidas else "directa" for nombre in nombres})
    return destinos
