afirma: Una skill guardada como skills/NOMBRE.md no se anuncia; en skills/NOMBRE/SKILL.md, sí.
ficheros:
  proyecto/.claude/skills/suelta.md: "---\ndescription: Anuncio de la suelta.\n---\nPasos sueltos.\n"
  proyecto/.claude/skills/buena/SKILL.md: "---\ndescription: Anuncio de la buena.\n---\nPasos buenos.\n"
acciones:
  - escribe: Hola
comprueba:
  - peticion: {contiene: [Anuncio de la buena], no_contiene: [Anuncio de la suelta, Pasos sueltos, Pasos buenos]}
