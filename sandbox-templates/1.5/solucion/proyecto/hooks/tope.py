"""Sin autorización, un descuento llega hasta el 20 %, incluido. Para más está pedir_autorizacion."""

import json
import sys

evento = json.load(sys.stdin.buffer)
porcentaje = evento["tool_input"].get("porcentaje")

if not isinstance(porcentaje, int | float) or porcentaje > 20:
    print("El porcentaje debe ser un número, de 20 como mucho. Para más, usa pedir_autorizacion.", file=sys.stderr)
    sys.exit(2)
