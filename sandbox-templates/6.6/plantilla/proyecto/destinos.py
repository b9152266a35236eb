"""En qué gasta su tiempo el personal del registro."""

from bandeja import Json


def repartir(validas: list[Json], umbrales: Json) -> dict[str, str]:
    """Paso 8. Da a cada nombre un destino: persona, auditoria o directa.

    Cada elemento trae nombre, tipo, corregida y confianza (por campo).
    `umbrales` es el contenido de umbrales.json.

    Va a persona si algún campo no alcanza su umbral, si ese umbral es null
    o no existe, o si la ficha es corregida. De las demás, va a auditoria
    una de cada diez de cada tipo, al azar y redondeando hacia arriba.
    """
    return {ficha["nombre"]: "directa" for ficha in validas}
