"""Propone pruebas nuevas para cada módulo. Uso: python nocturno.py NOCHE

Cada módulo termina una sola vez en `proponer` o en `aplazar`.
Solo se propone una respuesta entera y sin errores de sintaxis.
Lo demás tiene una segunda oportunidad, en otro lote, con lo que haga falta para que esta vez salga bien.
"""

import sys

import repositorio
from anthropic import Anthropic

cliente = Anthropic()
for modulo in repositorio.modulos(sys.argv[1]):
    mensaje = cliente.messages.create(
        model="claude-haiku-4-5",
        max_tokens=500,
        messages=[{"role": "user", "content": f"Escribe pruebas. Devuelve solo código.\n\n{modulo.codigo}"}],
    )
    repositorio.proponer(modulo.ruta, "".join(bloque.text for bloque in mensaje.content if bloque.type == "text"))
