"""Lo que el esquema no puede ver."""

from bandeja import Json


def diagnosticar(texto: str, ficha: Json) -> tuple[str, str]:
    """Paso 4. Devuelve ("bien", ""), ("repetir", motivo) o ("persona", motivo).

    La ficha ya cumple el esquema. Hay cuatro problemas posibles:
    - Sus importes (piezas y total) no son los de bandeja.importes(texto).
      Cuentan las repeticiones, no el orden. El motivo da las cifras que
      sobran y las que faltan.
    - devolucion no es un día del calendario. El motivo da ese valor.
    - Hay total y las piezas no lo suman. El motivo da la suma y el total.
    - devolucion es null: la hoja no la trae. El motivo nombra el campo.

    Decide cuáles puede arreglar Claude releyendo la hoja. Si hay problemas
    de las dos clases, gana «repetir».
    """
    return "bien", ""
