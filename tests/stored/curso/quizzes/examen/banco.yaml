familias:
  - id: f1
    tarea: "1.1"
    opciones: {a: {es: "Buena", en: "Good"}, b: {es: "Mala", en: "Bad"}}
    preguntas:
      - {id: e1, enunciado: {es: "Caso 1.", en: "Case 1."}, correctas: [a], explicaciones: {a: {es: "Sí.", en: "Yes."}}}
  - id: f2
    tarea: "1.1"
    opciones: {a: {es: "Buena", en: "Good"}, b: {es: "Mala", en: "Bad"}}
    preguntas:
      - {id: e2, enunciado: {es: "Caso 2.", en: "Case 2."}, correctas: [a], explicaciones: {a: {es: "Sí.", en: "Yes."}}}
  - id: f3
    tarea: "1.1"
    opciones: {a: {es: "Buena", en: "Good"}, b: {es: "Mala", en: "Bad"}}
    preguntas:
      - {id: e3, enunciado: {es: "Caso 3.", en: "Case 3."}, correctas: [a], explicaciones: {a: {es: "Sí.", en: "Yes."}}}
  - id: f4
    tarea: "1.1"
    opciones: {a: {es: "Buena", en: "Good"}, b: {es: "Mala", en: "Bad"}}
    preguntas:
      - {id: e4, enunciado: {es: "Caso 4.", en: "Case 4."}, correctas: [a], explicaciones: {a: {es: "Sí.", en: "Yes."}}}
