"""El servidor MCP del gestor de incidencias. No lo cambies.

Se arranca con `python incidencias.py`, y necesita en la variable CLAVE un valor que empiece por «muelle-».
"""

import os
import sys


def buscar(modulo: str) -> str:
    """Da las incidencias abiertas de un módulo: averías que notó el personal y que no se ven en el código."""
    return "Incidencia 88: el hielo se cobra como pescado." if modulo == "pesaje" else "Ninguna incidencia abierta."


def cerrar(numero: int) -> str:
    """Da una incidencia por resuelta y avisa a quien la abrió."""
    return f"Incidencia {numero} cerrada (es un simulacro)."


def servir() -> None:
    from mcp.server import MCPServer

    servidor = MCPServer("incidencias")
    servidor.add_tool(buscar)
    servidor.add_tool(cerrar)
    servidor.run()


if not os.environ.get("CLAVE", "").startswith("muelle-"):
    sys.exit("Falta una CLAVE válida.")
servir()
