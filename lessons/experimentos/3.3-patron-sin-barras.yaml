afirma: Un patrón sin barras encaja a cualquier profundidad; uno con carpeta, solo desde la raíz.
ficheros:
  proyecto/.claude/rules/suelta.md: "---\npaths: [\"*.md\"]\n---\nRegla suelta.\n"
  proyecto/.claude/rules/anclada.md: "---\npaths: [\"piano/*.md\"]\n---\nRegla anclada.\n"
  proyecto/cursos/piano/notas.md: Escalas.
acciones:
  - escribe: Lee cursos/piano/notas.md
comprueba:
  - peticion: {cual: primera, no_contiene: [Regla suelta, Regla anclada]}
  - peticion: {cual: ultima, contiene: [Regla suelta], no_contiene: [Regla anclada]}
