afirma: Un hook PreToolUse que muere por una excepción de Python deja pasar la llamada; con el código 2, la impide.
necesita: [cliente, python]
ficheros:
  proyecto/uno.txt: pasajero madrugador
  proyecto/dos.txt: pasajero trasnochador
  proyecto/hook.py: |
    import json
    import sys

    if json.load(sys.stdin.buffer)["tool_input"]["file_path"].endswith("uno.txt"):
        open("disparado.txt", "w").close()
        raise ValueError("descuido del guardia")
    print("andén cerrado", file=sys.stderr)
    sys.exit(2)
  proyecto/.claude/settings.json: |
    {"hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [{"type": "command", "command": "python hook.py"}]}]}}
acciones:
  - escribe: Lee uno.txt
  - escribe: Lee dos.txt
comprueba:
  - fichero: {ruta: proyecto/disparado.txt}
  - peticion: {cual: ultima, contiene: [pasajero madrugador, cerrado], no_contiene: [pasajero trasnochador]}
