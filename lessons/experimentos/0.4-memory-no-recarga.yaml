afirma: Editar CLAUDE.md desde /memory no renueva la copia de la sesión.
interactivo: true
necesita: [python]
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
  proyecto/editor.py: |
    import sys

    with open(sys.argv[1], "a", encoding="utf-8") as file:
        file.write("Línea escrita en el editor.\n")
  # «escribe» cannot choose from a menu, so this types the keys.
  proyecto/teclas.py: |
    import os, pty, select

    pid, terminal = pty.fork()
    if pid == 0:
        os.environ["VISUAL"] = "python editor.py"
        os.execvp("claude", ["claude"])
    for keys, sign in [("", "❯"), ("/memory", ""), ("\r", "instructions"), ("\r", "Opened"),
                       ("Sigue", ""), ("\r", "Simula")]:
        os.write(terminal, keys.encode())
        screen = b""
        while sign.encode() not in screen or select.select([terminal], [], [], 1)[0]:
            screen += os.read(terminal, 65536)
acciones:
  - ejecuta: camino laboratorio -- python teclas.py
comprueba:
  - fichero: {ruta: proyecto/CLAUDE.md, contiene: [escrita en el editor]}
  - peticion: {cual: ultima, capa: proyecto, contiene: [Norma inicial], no_contiene: [escrita en el editor]}
