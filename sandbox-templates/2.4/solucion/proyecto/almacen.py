"""El servidor MCP del almacén. Lo usa todo el equipo."""

import os
import random

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

servidor = MCPServer("almacen", instructions="Existencias de las ferreterías.")

azar = random.Random(os.environ.get("CAMINO_SEMILLA"))
FAMILIAS = {f"F{azar.randint(1000, 9999)}": nombre for nombre in ("tornillos", "pinturas", "cerraduras")}


@servidor.tool()
def existencias(familia: str) -> str:
    """Dice cuántas unidades quedan en tu tienda de una familia, dado su código."""
    clave = os.environ.get("CLAVE", "")
    # Para practicar vale cualquier otra clave.
    if "vieja" in clave:
        raise ToolError("Esa clave se publicó y está revocada.")
    if not clave or clave.startswith(("$", "%")):
        raise ToolError(f"No hay clave: ha llegado «{clave}».")
    if familia not in FAMILIAS:
        raise ToolError("No existe esa familia. Consulta el catálogo.")
    return f"Tienda {os.environ.get('TIENDA')}: {azar.randint(2, 90)} cajas de {FAMILIAS[familia]}."


@servidor.resource("catalogo://familias")
def familias() -> str:
    """El código y el nombre de cada familia de productos."""
    return ", ".join(f"{codigo} {nombre}" for codigo, nombre in FAMILIAS.items())


if __name__ == "__main__":
    servidor.run()
