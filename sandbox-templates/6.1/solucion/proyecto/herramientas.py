"""Lo que Claude puede pedir, y lo que recibe cuando sale mal.

Paso 1. Son cuatro herramientas. Todos los argumentos son obligatorios y
llevan descripción, y no se admite ninguno más.

    buscar_cliente  dato: un correo o un teléfono
    ver_pedido      pedido: como P-1234
    abonar          pedido; euros: un número mayor que cero
    escalar         motivo: lo_pide, fuera_de_politica o sin_avance;
                    causa y recomendacion: textos

Cada descripción tiene doce palabras o más. Las de buscar_cliente y
ver_pedido se nombran entre sí, y la de abonar nombra escalar.
"""

import json

import jsonschema
import tienda
from anthropic.types import ToolParam, ToolResultBlockParam, ToolUseBlock
from reglas import Caso, Rechazo, antes, despues
from tienda import Json


def herramienta(nombre: str, descripcion: str, **campos: Json) -> ToolParam:
    esquema = {"type": "object", "properties": campos, "required": list(campos), "additionalProperties": False}
    return {"name": nombre, "description": descripcion, "input_schema": esquema}


def texto(descripcion: str) -> Json:
    return {"type": "string", "description": descripcion}


HERRAMIENTAS = [
    herramienta(
        "buscar_cliente",
        "Identifica a quien escribe y lista los números de sus pedidos. Úsala primero. Si hay varias coincidencias, "
        "pide el correo. Para importes y fechas, usa ver_pedido.",
        dato=texto("Correo o teléfono, como patio@example.com."),
    ),
    herramienta(
        "ver_pedido",
        "Da el artículo, los euros pagados y la fecha de entrega de un pedido del cliente identificado. No busca "
        "personas: para eso está buscar_cliente.",
        pedido=texto("Número de pedido, como P-1234."),
    ),
    herramienta(
        "abonar",
        "Devuelve dinero de un pedido ya consultado, sin vuelta atrás. Hasta 100 euros por caso y nunca más de lo "
        "pagado. Por encima, usa escalar.",
        pedido=texto("Número de pedido, como P-1234."),
        euros={"type": "number", "exclusiveMinimum": 0, "description": "Importe en euros, como 12.5."},
    ),
    herramienta(
        "escalar",
        "Entrega el caso al personal, que no ve la conversación. No hace falta identificar antes al cliente. "
        "Después ya no podrás abonar nada.",
        motivo={**texto("Por qué lo entregas."), "enum": ["lo_pide", "fuera_de_politica", "sin_avance"]},
        causa=texto("Qué ha pasado y qué reclama el cliente."),
        recomendacion=texto("Qué debería hacer quien lo reciba."),
    ),
]


def ejecutar(caso: Caso, nombre: str, entrada: Json) -> Json:
    """Paso 3. Todo fallo sale de aquí como un Rechazo.

    - Herramienta desconocida: validacion. El mensaje nombra las que hay.
    - Argumentos que no cumplen su esquema: validacion. El mensaje nombra
      el argumento, y la llamada no llega a las reglas ni a la tienda.
      Tienes instalado jsonschema.
    - tienda.Caida: transitorio. Es reintentable solo si repetir la
      llamada no puede hacer daño.

    No encontrar a ningún cliente no es un fallo.
    """
    esquemas = {h["name"]: dict(h["input_schema"]) for h in HERRAMIENTAS}
    if nombre not in esquemas:
        raise Rechazo("validacion", f"No existe {nombre}. Tienes: {', '.join(esquemas)}.")
    try:
        jsonschema.validate(entrada, esquemas[nombre])
    except jsonschema.ValidationError as fallo:
        raise Rechazo("validacion", f"Corrige {fallo.json_path}: {fallo.message}") from fallo
    entrada = antes(caso, nombre, entrada)
    try:
        salida = tienda.operar(nombre, entrada)
    except tienda.Caida as fallo:
        if nombre == "abonar":
            raise Rechazo("transitorio", "No se sabe si se ha pagado. No lo repitas: usa escalar.") from fallo
        raise Rechazo("transitorio", f"{fallo} Prueba otra vez.", reintentable=True) from fallo
    return despues(caso, nombre, salida)


def resultado(caso: Caso, llamada: ToolUseBlock) -> ToolResultBlockParam:
    """El tool_result que contesta a una llamada. Ya está hecho."""
    try:
        contenido, es_error = ejecutar(caso, llamada.name, dict(llamada.input)), False
    except Rechazo as rechazo:
        print(f"Rechazo de {llamada.name} ({rechazo.categoria}): {rechazo.mensaje}")
        contenido, es_error = vars(rechazo), True
    datos = json.dumps(contenido, ensure_ascii=False)
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": datos, "is_error": es_error}
