preguntas:
  - id: p1
    enunciado: "Pregunta 1."
    opciones: [{texto: "Buena", correcta: true}, {texto: "Mala", explicacion: "No."}]
  - id: p2
    enunciado: "Pregunta 2."
    opciones: [{texto: "Buena", correcta: true}, {texto: "Mala", explicacion: "No."}]
  - id: p3
    enunciado: "Pregunta 3."
    opciones: [{texto: "Buena", correcta: true}, {texto: "Mala", explicacion: "No."}]
