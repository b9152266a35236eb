afirma: Las instrucciones tardías se copian al leer un fichero que les afecta; una edición posterior solo añade un aviso.
ficheros:
  proyecto/api/CLAUDE.md: "Borrador de carpeta.\n"
  proyecto/.claude/rules/api.md: "---\npaths: [\"api/**\"]\n---\nBorrador de regla.\n"
  proyecto/api/a.txt: hola
acciones:
  - escribe: Hola
  - cambia: {ruta: proyecto/api/CLAUDE.md, de: Borrador, a: Texto corregido}
  - cambia: {ruta: proyecto/.claude/rules/api.md, de: Borrador, a: Texto corregido}
  - escribe: Lee api/a.txt
  - anade: {ruta: proyecto/api/CLAUDE.md, texto: Añadido tardío de carpeta.}
  - anade: {ruta: proyecto/.claude/rules/api.md, texto: Añadido tardío de regla.}
  - escribe: Sigue
comprueba:
  - peticion: {cual: todas, no_contiene: [Borrador de]}
  - peticion: {cual: ultima, capa: conversacion, contiene: [Texto corregido de carpeta, Texto corregido de regla]}
  - peticion: {cual: ultima, copia_antigua: proyecto/api/CLAUDE.md}
  - peticion: {cual: ultima, copia_antigua: proyecto/.claude/rules/api.md}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Añadido tardío de carpeta, Añadido tardío de regla]}
