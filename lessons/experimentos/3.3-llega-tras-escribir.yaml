afirma: Al crear un fichero que encaja, la regla llega cuando ya está escrito.
ficheros:
  proyecto/.claude/rules/sql.md: "---\npaths: [\"**/*.sql\"]\n---\nToda migración se deshace.\n"
acciones:
  - cliente: [--allowedTools, Write]
  - escribe: 'Usa Write {"file_path": "nueva.sql", "content": "SELECT 1;"}'
comprueba:
  - peticion: {cual: primera, no_contiene: [Toda migración se deshace]}
  - fichero: {ruta: proyecto/nueva.sql, contiene: [SELECT 1]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Toda migración se deshace]}
