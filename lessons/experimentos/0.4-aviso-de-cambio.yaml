afirma: En una sesión interactiva, la primera edición de CLAUDE.md añade un aviso a la conversación y deja la copia antigua.
interactivo: true
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
acciones:
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Primera edición.}
  - escribe: Sigue
comprueba:
  - peticion: {cual: ultima, capa: proyecto, copia_antigua: proyecto/CLAUDE.md, no_contiene: [Primera edición]}
  - peticion: {cual: ultima, capa: conversacion, contiene: [Primera edición]}
