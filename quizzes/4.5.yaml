preguntas:
  - id: lote-lacteos-quien-espera
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Una central lechera tiene cuatro trabajos, cada uno de una petición por documento. Sus lotes de prueba han tardado
      siempre menos de veinte minutos. ¿Cuál puede pasar a lotes sin arriesgar su plazo?
    opciones:
      - texto: >-
          Resumir a medianoche los partes del día para la reunión de las nueve.
        explicacion: >-
          Nadie espera de madrugada, pero hay nueve horas de plazo y un lote puede tardar 24.
      - texto: >-
          Auditar el lunes por la tarde la semana anterior, para el martes a mediodía.
        explicacion: >-
          Que sea semanal no le da margen: entre el envío y la entrega hay menos de 24 horas.
      - texto: >-
          Clasificar el martes por la noche las quejas que se contestarán el viernes.
        correcta: true
        explicacion: >-
          Aunque el lote agote sus 24 horas, queda tiempo para repetir lo que caduque.
      - texto: >-
          Etiquetar el sábado por la noche los análisis que se publican el domingo al alba.
        explicacion: >-
          El fin de semana no alarga el plazo. Son unas horas, y lo que tardaron las pruebas no es una garantía.

  - id: lote-prefabricados-intervalo
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Una fábrica de vigas promete valorar cada pliego en 40 horas desde que lo recibe. Tras el lote necesita 5 horas de
      cálculo propio. Sin contar reenvíos, ¿cuál de estos intervalos entre lotes es el más largo que cumple en el peor
      caso?
    opciones:
      - texto: Un envío cada 6 horas.
        explicacion: Cumple, con 35 horas, pero hay un intervalo más largo que también cabe.
      - texto: Un envío cada 10 horas.
        correcta: true
        explicacion: Diez de espera, 24 de lote y 5 de cálculo suman 39.
      - texto: Un envío cada 16 horas.
        explicacion: Sale de restar 24 a 40 y olvida el cálculo posterior. El peor caso serían 45.
      - texto: Un envío cada 24 horas.
        explicacion: Solo cumple si el lote termina pronto. El peor caso serían 53.

  - id: lote-invernadero-reenvio
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      De 9000 registros de clima de unos invernaderos, 8900 vuelven bien, 70 como `expired` y 30 como `errored` con
      `prompt is too long`. No hay prisa. ¿Qué lleva el lote siguiente?
    opciones:
      - texto: Los 70 sin cambios y los 30 divididos en partes.
        correcta: true
        explicacion: A los primeros solo les faltó turno. Los otros fallarán mientras no quepan en la ventana.
      - texto: Los 70 y los 30, todos tal como se enviaron.
        explicacion: Recupera los caducados, pero los largos volverán con el mismo error.
      - texto: Los 70 sin cambios y los 30 con más `max_tokens`.
        explicacion: Ese parámetro limita la salida, y arregla respuestas cortadas. Aquí lo que sobra es entrada.
      - texto: Los 9000 de nuevo, con los 30 divididos en partes.
        explicacion: Pagas otra vez 8900 resultados buenos. Solo se repite todo cuando ninguno sirve.

  - id: lote-calzado-cruzados
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Un fabricante de calzado genera por lotes las descripciones de su catálogo. Todas terminan en `succeeded` y están
      bien escritas, pero la de una bota aparece en la ficha de una sandalia, y así cientos. Con la API síncrona no
      pasaba. ¿Cuál es la causa más probable?
    opciones:
      - texto: Las peticiones del lote comparten contexto y se contaminan.
        explicacion: Cada petición se procesa por separado. Además, los textos son correctos; están mal colocados.
      - texto: El programa descarga la salida antes de que llegue a `ended`.
        explicacion: Hasta entonces no hay resultados que descargar. Verías un error, no fichas cruzadas.
      - texto: El descuento se obtiene usando un modelo menos cuidadoso.
        explicacion: El modelo es el que pones en cada petición. Lo que cedes a cambio del descuento es tiempo.
      - texto: El programa asigna las respuestas por orden de llegada.
        correcta: true
        explicacion: El orden de los resultados no tiene por qué ser el del envío. Hay que unirlos por `custom_id`.
