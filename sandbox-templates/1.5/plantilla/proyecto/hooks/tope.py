"""Sin autorización, un descuento llega hasta el 20 %, incluido. Para más está pedir_autorizacion."""

import json
import sys

evento = json.load(sys.stdin.buffer)
porcentaje = evento["tool_input"]["porcentaje"]

if porcentaje >= 20:
    print("No permitido.", file=sys.stderr)
    sys.exit(1)
