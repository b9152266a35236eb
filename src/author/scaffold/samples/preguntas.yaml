preguntas:
  - id: {{a}}  # de él cuelga el historial: no lo cambies cuando ya tengas estudiantes
    familia: {{familia}}  # opcional: une las preguntas que comparten opciones
    enunciado: >-
      Quieres una lista de la compra, sin orden. ¿Cómo empiezas cada línea?
    opciones:
      - texto: Con un guion y un espacio
        correcta: true
        explicacion: Así empieza cada elemento de una lista sin numerar.
      - texto: Con un número y un punto
        explicacion: Saldría numerada, y aquí el orden no importa.
      - texto: Con el signo «mayor que»
        explicacion: Saldría una cita.

  - id: {{b}}
    familia: {{familia}}
    enunciado: >-
      Escribes los pasos de una receta, que van en orden. ¿Cómo empiezas cada línea?
    opciones:
      - texto: Con un guion y un espacio
        explicacion: Saldría una lista, pero no diría qué paso es cada uno.
      - texto: Con un número y un punto
        correcta: true
        explicacion: Así empieza cada elemento de una lista numerada.
      - texto: Con el signo «mayor que»
        explicacion: Saldría una cita.

  - id: {{c}}
    familia: {{familia}}
    enunciado: >-
      Copias un párrafo de otra persona y quieres que se note. ¿Cómo empiezas cada línea?
    opciones:
      - texto: Con un guion y un espacio
        explicacion: Partiría el párrafo en los elementos de una lista.
      - texto: Con un número y un punto
        explicacion: Lo convertiría en una lista numerada.
      - texto: Con el signo «mayor que»
        correcta: true
        explicacion: Así se marca una cita.
