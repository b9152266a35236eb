afirma: Denegar Bash entero quita su definición de la petición; denegar solo una orden la deja.
ficheros:
  proyecto/.claude/settings.json: '{"permissions": {"deny": ["Bash(rm *)"]}}'
acciones:
  - escribe: Hola
  - cambia: {ruta: proyecto/.claude/settings.json, de: "Bash(rm *)", a: Bash}
  - abre: proyecto
  - escribe: Hola
comprueba:
  - peticion: {cual: primera, herramientas: [Bash]}
  - peticion: {cual: ultima, herramientas: [Read], sin_herramientas: [Bash]}
