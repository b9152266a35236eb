afirma: Con dos coincidencias, Edit da un error y no cambia ninguna. Con más contexto cambia solo una.
ficheros:
  proyecto/a.txt: "noche: recargo 2\nfestivo: recargo 2\n"
acciones:
  - cliente: [--allowedTools, Edit]
  - escribe: Lee a.txt
  - escribe: 'Usa Edit {"file_path": "a.txt", "old_string": "recargo 2", "new_string": "recargo 9"}'
  - escribe: 'Usa Edit {"file_path": "a.txt", "old_string": "festivo: recargo 2", "new_string": "festivo: recargo 3"}'
comprueba:
  - peticion: {contiene: [Found 2 matches, replace_all]}
  - fichero: {ruta: proyecto/a.txt, contiene: ["noche: recargo 2", "festivo: recargo 3"], no_contiene: [recargo 9]}
