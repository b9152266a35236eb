afirma: Glob enumera 150 ficheros sin recortar. Con 1500 da solo cien, y lo avisa.
necesita: [cliente, python]
ficheros:
  proyecto/crear.py: |
    from pathlib import Path

    for carpeta, cuantos in (("pocos", 150), ("muchos", 1500)):
        Path(carpeta).mkdir()
        for i in range(1, cuantos + 1):
            Path(carpeta, f"{carpeta}-{i}.txt").touch()
acciones:
  - ejecuta: camino laboratorio -- python crear.py
  - cliente: [--tools, Glob]
  - escribe: 'Usa Glob {"pattern": "pocos/*.txt"}'
  - escribe: 'Usa Glob {"pattern": "muchos/*.txt"}'
comprueba:
  - peticion:
      ultimo_turno: true
      contiene: [pocos-1.txt, pocos-50.txt, pocos-101.txt, pocos-150.txt]
      no_contiene: [Showing, truncated]
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Showing 100 of 1500]}
