afirma: Si un hook de Stop sale con 2, hay otra petición, que lleva su salida de errores y no su salida normal.
necesita: [cliente, python]
ficheros:
  proyecto/.claude/settings.json: |
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "python parar.py"}]}]}}
  proyecto/parar.py: |
    import json
    import sys

    if not json.load(sys.stdin)["stop_hook_active"]:
        print("Rueda pinchada")
        print("Cadena suelta", file=sys.stderr)
        sys.exit(2)
acciones:
  - ejecuta: camino laboratorio -- claude -p Hola
comprueba:
  - peticion: {cual: primera, no_contiene: [Cadena suelta]}
  - peticion: {cual: ultima, contiene: [Cadena suelta], no_contiene: [Rueda pinchada]}
