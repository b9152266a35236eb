afirma: Una descripción se corta a los 1536 caracteres, y con muchas skills algunas se anuncian solo por su nombre.
necesita: [python]
ficheros:
  proyecto/crear.py: |
    import sys
    from pathlib import Path

    for number in range(int(sys.argv[1])):
        folder = Path(f".claude/skills/tarea-{number:02}")
        folder.mkdir(parents=True, exist_ok=True)
        text = f"Anuncio {number:02} ".ljust(1520, "x") + " DENTRO ".ljust(17, "x") + " SOBRANTE"
        (folder / "SKILL.md").write_text(f"---\ndescription: {text}\n---\nPasos.\n")
acciones:
  - ejecuta: camino laboratorio -- python crear.py 1
  - escribe: Hola
  - ejecuta: camino laboratorio -- python crear.py 60
  - escribe: Hola
comprueba:
  - peticion: {cual: primera, contiene: [Anuncio 00, x DENTRO x], no_contiene: [SOBRANTE]}
  - peticion: {cual: ultima, contiene: [tarea-00, tarea-59], no_contiene: [Anuncio 59]}
