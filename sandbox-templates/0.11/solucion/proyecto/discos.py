"""El servidor MCP de una tienda de discos. Lo arranca Claude Code."""

from cajones import DISCOS
from mcp.server import MCPServer

servidor = MCPServer("discos", instructions="Existencias, tasación y envíos de vinilos.")


@servidor.tool(meta={"anthropic/alwaysLoad": True})
def buscar(genero: str) -> str:
    """Busca los discos en venta de un género: jazz, flamenco, rock o cumbia.
    Da una línea por disco, con su código, su año y su precio. Enseña diez como mucho."""
    hallados = [disco for disco in DISCOS if genero.lower() in disco]
    return f"Hay {len(hallados)}.\n" + "\n".join(hallados[:10])


@servidor.tool()
def tasar(precio_de_venta: int, rayado: bool, con_funda: bool) -> int:
    """Calcula cuántos euros ofrece la tienda por un disco usado que trae un cliente.
    Parte del precio de venta de un ejemplar igual. Rebaja si está rayado o si falta
    la funda original. No sirve para cintas ni para discos de pizarra."""
    return precio_de_venta // (4 if rayado or not con_funda else 2)


@servidor.tool()
def portes(unidades: int, al_extranjero: bool, urgente: bool) -> int:
    """Calcula en euros el envío de un pedido, con su caja rígida y su seguro.
    Un álbum doble cuenta como dos unidades. No hace el envío ni da la fecha de
    entrega. La recogida en la tienda es gratuita y no necesita este cálculo."""
    return 4 + unidades + 9 * al_extranjero + 6 * urgente


@servidor.tool()
def limpieza(unidades: int, con_moho: bool, funda_nueva: bool) -> int:
    """Presupuesta en euros el lavado por ultrasonidos de los discos de un cliente.
    El moho exige dos pasadas, y la funda interior nueva se cobra aparte. El lavado
    quita la suciedad, pero no arregla los rayones ni endereza un disco combado."""
    return unidades * (2 + 2 * con_moho + funda_nueva)


if __name__ == "__main__":
    servidor.run()
