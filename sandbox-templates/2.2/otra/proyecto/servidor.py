import json
from collections.abc import Iterator
from contextlib import contextmanager

import tienda
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

servidor = MCPServer("esquis")
CLASES = {
    tienda.SinRespuesta: "transient",
    tienda.DatoInvalido: "validation",
    tienda.FueraDeNorma: "business",
    tienda.SinPermiso: "permission",
}


@contextmanager
def traducido(escribe: bool) -> Iterator[None]:
    try:
        yield
    except tuple(CLASES) as error:
        clase = CLASES[type(error)]
        datos = {"message": str(error), "errorCategory": clase, "isRetryable": clase == "transient" and not escribe}
        if escribe and clase == "transient":
            datos["siguiente"] = "ver_reserva"
        raise ToolError(json.dumps(datos)) from error


@servidor.tool()
def buscar_botas(talla: int) -> list[str]:
    with traducido(escribe=False):
        return tienda.botas(talla)


@servidor.tool()
def ampliar(reserva: str) -> str:
    with traducido(escribe=True):
        return tienda.ampliar(reserva)


servidor.tool(name="ver_reserva")(tienda.estado)
servidor.run()
