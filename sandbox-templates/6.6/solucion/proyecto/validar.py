"""Lo que el esquema no puede ver."""

from collections import Counter
from datetime import date

from bandeja import Json, importes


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
    piezas, total, fecha = [pieza["euros"] for pieza in ficha["piezas"]], ficha["total_declarado"], ficha["devolucion"]
    copiados, escritos = Counter(piezas + ([] if total is None else [total])), Counter(importes(texto))
    if copiados != escritos:
        return "repetir", f"Importes que sobran: {list(copiados - escritos)}. Que faltan: {list(escritos - copiados)}."
    if fecha is not None:
        try:
            date.fromisoformat(fecha)
        except ValueError:
            return "repetir", f"{fecha} no es una fecha AAAA-MM-DD que exista."
    if total is not None and sum(piezas) != total:
        return "persona", f"Las piezas suman {sum(piezas)}, y la hoja declara {total}."
    if fecha is None:
        return "persona", "La hoja no trae devolucion."
    return "bien", ""
