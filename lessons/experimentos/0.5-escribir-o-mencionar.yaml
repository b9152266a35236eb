afirma: Una regla por ruta llega también al escribir un fichero que encaja, o al mencionarlo con @.
ficheros:
  proyecto/.claude/rules/sql.md: "---\npaths: [\"**/*.sql\"]\n---\nRegla de SQL.\n"
  proyecto/.claude/rules/hojas.md: "---\npaths: [\"**/*.css\"]\n---\nRegla de las hojas.\n"
  proyecto/web.css: "p {}"
acciones:
  - cliente: [--allowedTools, Write]
  - escribe: 'Usa Write {"file_path": "nueva.sql", "content": "SELECT 1;"}'
  - escribe: Mira @web.css
comprueba:
  - peticion: {cual: primera, no_contiene: [Regla de SQL]}
  - peticion: {contiene: [Regla de SQL], no_contiene: [Regla de las hojas]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Regla de las hojas]}
