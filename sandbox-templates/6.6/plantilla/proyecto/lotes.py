"""De la bandeja a las fichas, en dos lotes como mucho."""

from anthropic import Anthropic
from bandeja import Hoja, Resultado

api = Anthropic()
PAUSA = 0.05  # Segundos entre consultas. Con la API real, un minuto.


def procesar(hojas: list[Hoja]) -> dict[str, Resultado]:
    """Devuelve un Resultado por cada hoja.nombre.

    Paso 5. Envía un lote con peticion.parametros de cada hoja, y pasa cada
    ficha por validar.diagnosticar. Si no hay ficha, el motivo nombra la
    causa: expired, el tipo del error o el stop_reason.

    Paso 6. Envía un segundo y último lote con lo que tenga arreglo, y con
    el cambio que pida cada causa. Las causas que verás son: expired,
    overloaded_error, invalid_request_error, max_tokens, refusal y los dos
    veredictos de diagnosticar.

    Una corrección lleva la hoja, la ficha rechazada y el motivo, y su
    Resultado se marca como corregida. Lo que vuelve se valida otra vez.
    """
    return {}
