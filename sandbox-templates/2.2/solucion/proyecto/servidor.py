"""El servidor MCP del alquiler de esquís."""

import json

import tienda
from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent

servidor = MCPServer("esquis")


def resultado(datos: object, es_error: bool = False) -> CallToolResult:
    texto = json.dumps(datos, ensure_ascii=False)
    return CallToolResult(content=[TextContent(type="text", text=texto)], is_error=es_error)


def fallo(categoria: str, reintentable: bool, mensaje: str) -> CallToolResult:
    """`categoria` es transient, validation, business o permission.

    `reintentable` dice si conviene repetir la misma llamada, sin cambios.
    `mensaje` incluye el texto de la excepción: str(error).
    """
    datos = {"errorCategory": categoria, "isRetryable": reintentable, "message": mensaje}
    return resultado(datos, es_error=True)


@servidor.tool()
def buscar_botas(talla: int) -> CallToolResult:
    """Da los pares de botas libres de una talla europea."""
    try:
        pares = tienda.botas(talla)
    except tienda.SinRespuesta as error:
        return fallo("transient", True, f"{error} Repite en unos segundos.")
    return resultado(pares)


@servidor.tool()
def ampliar(reserva: str) -> CallToolResult:
    """Añade un día a una reserva y lo cobra. Cada llamada es un cobro."""
    try:
        return resultado(tienda.ampliar(reserva))
    except tienda.DatoInvalido as error:
        return fallo("validation", False, str(error))
    except tienda.FueraDeNorma as error:
        return fallo("business", False, f"{error} Ofrece un alquiler nuevo.")
    except tienda.SinPermiso as error:
        return fallo("permission", False, str(error))
    except tienda.SinRespuesta as error:
        return fallo("transient", False, f"{error} Mira ver_reserva antes de repetir.")


@servidor.tool()
def ver_reserva(reserva: str) -> CallToolResult:
    """Dice cuántos días tiene pagados una reserva."""
    return resultado(tienda.estado(reserva))


if __name__ == "__main__":
    servidor.run()
