"""Un servidor a medio hacer. Es una prueba tuya, y solo tiene sentido en este proyecto."""

from mcp.server import MCPServer

servidor = MCPServer("borrador")


@servidor.tool()
def etiqueta(producto: str) -> str:
    """Prepara el texto de una etiqueta de estantería."""
    return producto.upper()


if __name__ == "__main__":
    servidor.run()
