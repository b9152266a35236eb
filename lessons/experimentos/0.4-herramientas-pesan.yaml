afirma: En un proyecto vacío, las definiciones de las herramientas ocupan más que todo el resto de la petición.
necesita: [python]
ficheros:
  proyecto/medir.py: |
    import json, subprocess

    shown = subprocess.check_output(["camino", "traza", "--peticion", "1", "--json"])
    request = json.loads(shown)["peticion"]
    tools = len(json.dumps(request.pop("tools")))
    print("Pesan más las herramientas" if tools > len(json.dumps(request)) else "Pesa más el resto")
acciones:
  - escribe: Hola
  - ejecuta: camino laboratorio -- python medir.py
comprueba:
  - salida: {codigo: 0, contiene: [las herramientas]}
