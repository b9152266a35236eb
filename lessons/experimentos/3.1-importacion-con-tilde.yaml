afirma: Una importación cuya ruta empieza por una letra con tilde solo funciona con ./ delante.
ficheros:
  proyecto/CLAUDE.md: "Mira @índice.md\n\nMira @./área.md\n"
  proyecto/índice.md: Texto del primero.
  proyecto/área.md: Texto del segundo.
acciones:
  - escribe: Hola
comprueba:
  - peticion: {cual: todas, contiene: [Texto del segundo], no_contiene: [Texto del primero]}
