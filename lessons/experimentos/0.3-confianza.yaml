afirma: En una carpeta nueva, Claude Code pregunta si confías en ella, y pulsar Intro sin más lo cierra.
interactivo: true
necesita: [python]
ficheros:
  casa/ajeno/LEEME.txt: Un proyecto de otra persona.
  casa/ajustes/.claude.json: '{"hasCompletedOnboarding": true}'
  # The laboratory answers this dialog beforehand, so the client is opened with a fresh configuration.
  proyecto/intro.py: |
    import os, pty, select
    from pathlib import Path

    pid, terminal = pty.fork()
    if pid == 0:
        os.chdir(Path.home() / "ajeno")
        os.environ.pop("IS_DEMO", None)
        os.environ["CLAUDE_CONFIG_DIR"] = str(Path.home() / "ajustes")
        os.execvp("claude", ["claude"])
    screen = b""
    while b"trust" not in screen or select.select([terminal], [], [], 2)[0]:
        screen += os.read(terminal, 65536)
    os.write(terminal, b"\r")
    os.waitpid(pid, 0)
    print("Pregunta, y se cierra con Intro.")
acciones:
  - ejecuta: camino laboratorio -- python intro.py
comprueba:
  - salida: {codigo: 0, contiene: [se cierra con Intro]}
