afirma: El aviso de cambio no llega con la segunda edición de un fichero, ni tras /clear o /compact de una conversación.
interactivo: true
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
acciones:
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Edición uno.}
  - escribe: Tras la primera
  - anade: {ruta: proyecto/CLAUDE.md, texto: Edición dos.}
  - escribe: Tras la segunda
  - abre: proyecto
  - escribe: Hola
  - escribe: /clear
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Edición tres.}
  - escribe: Tras vaciar
  - abre: proyecto
  - escribe: Hola
  - escribe: /compact
  - escribe: Hola
  - anade: {ruta: proyecto/CLAUDE.md, texto: Edición cuatro.}
  - escribe: Tras compactar
comprueba:
  - peticion: {contiene: [Tras la segunda, Edición uno], no_contiene: [Edición dos]}
  - peticion: {contiene: [Tras vaciar, Edición dos], no_contiene: [Edición tres]}
  - peticion: {quien: compactacion}
  - peticion: {contiene: [Tras compactar, Edición tres], no_contiene: [Edición cuatro]}
