afirma: La petición del resumen empieza como la anterior; la siguiente ya no comparte el contexto del proyecto, aunque no haya cambiado.
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
acciones:
  - escribe: Hola
  - escribe: Sigue
  - escribe: /compact
  - escribe: Sin cambios
comprueba:
  - peticion: {quien: compactacion, cache: conservada}
  - peticion: {cual: ultima, cache: rota, capa: proyecto, al_dia: proyecto/CLAUDE.md}
