"""De la bandeja a las fichas, en dos lotes como mucho."""

import json
import time

from anthropic import Anthropic
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Parametros
from anthropic.types.messages import MessageBatchResult
from bandeja import Hoja, Resultado
from peticion import parametros
from validar import diagnosticar

api = Anthropic()
PAUSA = 0.05  # Segundos entre consultas. Con la API real, un minuto.


def enviar(peticiones: dict[Hoja, Parametros]) -> dict[Hoja, MessageBatchResult]:
    hojas = {f"hoja-{numero}": hoja for numero, hoja in enumerate(peticiones)}
    lote = api.messages.batches.create(requests=[{"custom_id": i, "params": peticiones[h]} for i, h in hojas.items()])
    while api.messages.batches.retrieve(lote.id).processing_status != "ended":
        time.sleep(PAUSA)
    return {hojas[linea.custom_id]: linea.result for linea in api.messages.batches.results(lote.id)}


def leer(hoja: Hoja, salida: MessageBatchResult) -> tuple[Resultado, Parametros | None]:
    """Lo que se tiene por ahora y, si sirve de algo, la petición que repetir."""
    peticion = parametros(hoja)
    if salida.type == "errored":
        tipo = salida.error.error.type
        return Resultado(None, tipo), None if tipo == "invalid_request_error" else peticion
    if salida.type != "succeeded":
        return Resultado(None, salida.type), peticion if salida.type == "expired" else None
    parada = salida.message.stop_reason
    if parada != "end_turn":
        peticion["max_tokens"] *= 4
        return Resultado(None, str(parada)), peticion if parada == "max_tokens" else None
    texto = "".join(bloque.text for bloque in salida.message.content if bloque.type == "text")
    ficha = json.loads(texto)
    veredicto, motivo = diagnosticar(hoja.texto, ficha)
    peticion["messages"] = [
        *peticion["messages"],
        {"role": "assistant", "content": texto},
        {"role": "user", "content": f"{motivo} Relee la hoja y entrega la ficha entera."},
    ]
    return Resultado(ficha, motivo), peticion if veredicto == "repetir" else None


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
    resultados: dict[str, Resultado] = {}
    pendientes = {hoja: parametros(hoja) for hoja in hojas}
    for _ in range(2):
        salidas, pendientes = enviar(pendientes) if pendientes else {}, {}
        for hoja, salida in salidas.items():
            resultado, otra = leer(hoja, salida)
            anterior = resultados.get(hoja.nombre)
            resultado.corregida = anterior is not None and anterior.ficha is not None
            resultados[hoja.nombre] = resultado
            if otra is not None:
                pendientes[hoja] = otra
    return resultados
