afirma: /compact, /clear y una sesión nueva renuevan la copia; solo /compact deja un resumen del historial.
ficheros:
  proyecto/CLAUDE.md: "Versión uno.\n"
acciones:
  - escribe: Charla inicial
  - escribe: Otra cosa
  - cambia: {ruta: proyecto/CLAUDE.md, de: uno, a: dos}
  - escribe: /compact
  - escribe: Tras compactar
  - cambia: {ruta: proyecto/CLAUDE.md, de: dos, a: tres}
  - escribe: /clear
  - escribe: Tras vaciar
  - cambia: {ruta: proyecto/CLAUDE.md, de: tres, a: cuatro}
  - abre: proyecto
  - escribe: Tras reabrir
comprueba:
  - peticion:
      al_dia: proyecto/CLAUDE.md
      contiene: [Tras compactar, Versión dos, Aquí iría el resumen]
      no_contiene: [Charla inicial]
  - peticion:
      al_dia: proyecto/CLAUDE.md
      contiene: [Tras vaciar, Versión tres]
      no_contiene: [Tras compactar, Aquí iría el resumen]
  - peticion: {al_dia: proyecto/CLAUDE.md, contiene: [Tras reabrir, Versión cuatro], no_contiene: [Tras vaciar]}
