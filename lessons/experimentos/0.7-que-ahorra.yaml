afirma: Una importación y una regla sin paths se cargan al inicio; un fichero solo nombrado y un comentario HTML, no.
ficheros:
  proyecto/CLAUDE.md: |
    Lee siempre @docs/importado.md

    Si hace falta, consulta `docs/nombrado.md`.

    <!-- Nota para el equipo. -->
  proyecto/docs/importado.md: Texto importado.
  proyecto/docs/nombrado.md: Texto nombrado.
  proyecto/.claude/rules/suelta.md: Regla suelta.
acciones:
  - escribe: Hola
comprueba:
  - peticion: {capa: proyecto, contiene: [Texto importado, Regla suelta, docs/nombrado.md]}
  - peticion: {cual: todas, no_contiene: [Texto nombrado, Nota para el equipo]}
