afirma: Al arrancar se suman, por este orden, el CLAUDE.md personal, el de la raíz y las reglas sin paths; lo demás espera.
ficheros:
  casa/.claude/CLAUDE.md: Fechas en hora local.
  proyecto/CLAUDE.md: Fechas en UTC.
  proyecto/.claude/rules/sql.md: Regla de SQL.
  proyecto/.claude/rules/pruebas.md: "---\npaths:\n  - \"tests/**\"\n---\nRegla de pruebas.\n"
  proyecto/api/CLAUDE.md: Norma de la API.
  proyecto/api/prestamos.txt: Código de préstamos.
acciones:
  - escribe: Hola
comprueba:
  - peticion: {capa: proyecto, contiene: [Fechas en hora local. Fechas en UTC. Regla de SQL.]}
  - peticion: {cual: todas, no_contiene: [Regla de pruebas, Norma de la API, Código de préstamos]}
