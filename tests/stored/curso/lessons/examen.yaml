preguntas: 2
minutos: 4
dominios:
  - {id: "1", titulo: Arriba, peso: 100, preguntas: 2, tareas: [{id: "1.1", titulo: El cielo}]}
