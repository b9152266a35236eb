afirma: SessionStart corre al abrir, tras /clear, tras /compact y al reanudar, pero no a cada mensaje; `Stop`, tras cada respuesta.
ficheros:
  proyecto/.camino/trabajos/riego.md: "# Riego\n\n- [ ] Tarea uno\n"
acciones:
  - ejecuta: camino hook instalar
  - escribe: Hola
  - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: uno, a: dos}
  # This fails unless Stop has written it by now, and the last check, unless it runs again.
  - borra: proyecto/.camino/checkpoint.json
  - escribe: A media sesión
  - escribe: /clear
  - escribe: Tras vaciar
  - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: dos, a: tres}
  - escribe: /compact
  - escribe: Tras compactar
  - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: tres, a: cuatro}
  - cliente: [--continue]
  - escribe: Tras reanudar
comprueba:
  - peticion: {cual: primera, contiene: [Retomar, Tarea uno]}
  - peticion: {contiene: [A media sesión, Tarea uno], no_contiene: [Tarea dos]}
  - peticion: {contiene: [Tras vaciar, Tarea dos], no_contiene: [Tarea uno]}
  - peticion: {contiene: [Tras compactar, Tarea tres], no_contiene: [Tras reanudar]}
  - peticion: {contiene: [Tras reanudar, Tarea cuatro]}
  - fichero: {ruta: proyecto/.camino/checkpoint.json}
