afirma: Una bifurcación sin -n hereda el nombre, y reanudar por ese nombre con -p falla; con -n propio, no.
acciones:
  - ejecuta: camino laboratorio -- claude -p -n base "Estación inferior"
  - ejecuta: camino laboratorio -- claude -p --resume base --fork-session -n otra "Apeadero del bosque"
  - ejecuta: camino laboratorio -- claude -p --resume base --fork-session "Apeadero del lago"
  - ejecuta: camino laboratorio -- claude -p --resume base "Estación de la cima"
comprueba:
  - peticion: {cual: ultima, contiene: [Estación inferior, Apeadero del lago], no_contiene: [bosque, de la cima]}
  - salida: {codigo: 1, contiene: [matches 2 sessions]}
