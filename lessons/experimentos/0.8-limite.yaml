afirma: De un hook SessionStart llegan enteros 10 000 caracteres; con uno más, solo los primeros 2 KB y la ruta de un fichero.
necesita: [python]
ficheros:
  proyecto/largo.py: |
    text = "PRINCIPIO".ljust(1800, ".") + "TEMPRANO".ljust(500, ".") + "MITAD"
    print(text.ljust(10_000 - len("COLOFON"), ".") + "COLOFON", end="")
  proyecto/.claude/settings.json: |
    {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "python largo.py"}]}]}}
acciones:
  - escribe: Hola
  - cambia: {ruta: proyecto/largo.py, de: "10_000", a: "10_001"}
  - abre: proyecto
  - escribe: Hola
comprueba:
  - peticion: {cual: primera, contiene: [PRINCIPIO, MITAD, COLOFON]}
  - peticion: {cual: ultima, contiene: [PRINCIPIO, TEMPRANO, persisted-output], no_contiene: [MITAD, COLOFON]}
