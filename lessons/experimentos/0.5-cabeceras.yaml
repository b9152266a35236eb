afirma: Con `path`, con `globs` o con unas comillas sin cerrar en la lista, una regla se carga siempre; con ./ delante del patrón, nunca.
ficheros:
  proyecto/.claude/rules/a.md: "---\npath:\n  - \"**/*.sql\"\n---\nRegla en singular.\n"
  proyecto/.claude/rules/b.md: "---\nglobs:\n  - \"**/*.sql\"\n---\nRegla con globs.\n"
  proyecto/.claude/rules/c.md: "---\npaths:\n  - \"./migraciones/*.sql\"\n---\nRegla con punto.\n"
  proyecto/.claude/rules/d.md: "---\npaths:\n  - \"**/*.sql\n---\nRegla sin cerrar.\n"
  proyecto/.claude/rules/e.md: "---\npaths:\n  - \"**/*.sql\"\n---\nRegla correcta.\n"
  proyecto/migraciones/001.sql: SELECT 1;
acciones:
  - escribe: Lee migraciones/001.sql
comprueba:
  - peticion:
      cual: primera
      contiene: [Regla en singular, Regla con globs, Regla sin cerrar]
      no_contiene: [Regla correcta]
  - peticion: {cual: ultima, contiene: [Regla correcta], no_contiene: [Regla con punto]}
