afirma: Al reanudar con -p, el historial trae la lectura antigua de un fichero editado, y nada de su texto nuevo.
ficheros:
  proyecto/via.txt: La vía está despejada.
acciones:
  - ejecuta: camino laboratorio -- claude -p -n base "Lee via.txt"
  - cambia: {ruta: proyecto/via.txt, de: despejada, a: sepultada}
  - ejecuta: camino laboratorio -- claude -p --resume base "Seguimos donde estábamos"
comprueba:
  - peticion: {cual: ultima, contiene: [Seguimos donde estábamos, despejada], no_contiene: [sepultada]}
