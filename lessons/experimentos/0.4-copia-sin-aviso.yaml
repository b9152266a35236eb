afirma: Sin terminal, editar el CLAUDE.md de la raíz o el personal no cambia su copia ni añade ningún aviso.
ficheros:
  proyecto/CLAUDE.md: "Norma de la raíz.\n"
  casa/.claude/CLAUDE.md: "Norma personal.\n"
acciones:
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Línea añadida a la raíz.}
  - anade: {ruta: casa/.claude/CLAUDE.md, texto: Línea añadida al personal.}
  - escribe: Sigue
comprueba:
  - peticion: {cual: ultima, capa: proyecto, copia_antigua: proyecto/CLAUDE.md}
  - peticion: {cual: ultima, capa: proyecto, copia_antigua: casa/.claude/CLAUDE.md}
  - peticion: {cual: todas, no_contiene: [Línea añadida]}
