afirma: Una sesión normal trae Bash, pero no Grep ni Glob. Aparecen al nombrarlas en `--tools`.
acciones:
  - escribe: Hola
  - cliente: [--tools, "Glob,Grep,Read,Edit"]
  - escribe: Hola otra vez
comprueba:
  - peticion: {cual: primera, herramientas: [Bash, Read, Edit, Write], sin_herramientas: [Grep, Glob]}
  - peticion: {cual: ultima, herramientas: [Grep, Glob, Read, Edit], sin_herramientas: [Bash]}
