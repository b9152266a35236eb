afirma: AGENTS.md se carga si el proyecto no tiene CLAUDE.md; si lo tiene, solo cuando este lo importa.
ficheros:
  proyecto/AGENTS.md: Norma para agentes.
acciones:
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Norma para Claude.}
  - abre: proyecto
  - escribe: Segunda sesión
  - anade: {ruta: proyecto/CLAUDE.md, texto: "@AGENTS.md"}
  - abre: proyecto
  - escribe: Tercera sesión
comprueba:
  - peticion: {cual: primera, capa: proyecto, trae: [proyecto/AGENTS.md]}
  - peticion: {contiene: [Segunda sesión, Norma para Claude], no_contiene: [Norma para agentes]}
  - peticion: {cual: ultima, capa: proyecto, trae: [proyecto/CLAUDE.md, proyecto/AGENTS.md]}
