afirma: El CLAUDE.md de una subcarpeta y una regla por ruta entran en la conversación al leer; nombrar la carpeta no basta.
ficheros:
  proyecto/api/CLAUDE.md: Norma de la API.
  proyecto/api/a.txt: hola
  proyecto/.claude/rules/pruebas.md: "---\npaths:\n  - \"tests/**\"\n---\nRegla de pruebas.\n"
  proyecto/.claude/rules/sql.md: "---\npaths:\n  - \"**/*.sql\"\n---\nRegla de SQL.\n"
  proyecto/tests/datos/socios.sql: SELECT 1;
acciones:
  - escribe: Háblame de api/ y de tests/
  - escribe: Lee api/a.txt
  - escribe: Lee tests/datos/socios.sql
comprueba:
  - peticion: {cual: primera, no_contiene: [Norma de la API, Regla de pruebas, Regla de SQL]}
  - peticion: {capa: conversacion, trae: [proyecto/api/CLAUDE.md], no_contiene: [Regla de pruebas, Regla de SQL]}
  - peticion: {cual: ultima, capa: conversacion, contiene: [Regla de pruebas, Regla de SQL]}
