afirma: /context nombra los ficheros de instrucciones cargados, y no los que aún esperan.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
  proyecto/.claude/rules/sql.md: Regla de SQL.
  proyecto/.claude/rules/pruebas.md: "---\npaths: [\"tests/**\"]\n---\nRegla de pruebas.\n"
acciones:
  - ejecuta: camino laboratorio -- claude -p /context
comprueba:
  - salida: {codigo: 0, contiene: [CLAUDE.md, sql.md], no_contiene: [pruebas.md]}
