afirma: Leer un fichero, usar una skill o editar CLAUDE.md deja intacto el comienzo de la petición siguiente.
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
  proyecto/a.txt: Contenido leído.
  proyecto/.claude/skills/parte/SKILL.md: "---\ndescription: Un parte.\n---\nPasos del parte.\n"
acciones:
  - escribe: Lee a.txt
  - escribe: /parte
  - anade: {ruta: proyecto/CLAUDE.md, texto: Norma añadida.}
  - escribe: Tras editar
comprueba:
  - peticion: {cache: conservada, ultimo_turno: true, contiene: [Contenido leído]}
  - peticion: {cache: conservada, ultimo_turno: true, contiene: [Pasos del parte]}
  - peticion: {cual: ultima, cache: conservada, copia_antigua: proyecto/CLAUDE.md}
