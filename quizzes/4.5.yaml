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

  - id: lote-semillero-plazo-prometido
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Un semillero recibe análisis de suelo a cualquier hora y promete el informe en 33 horas. Cuando Claude termina,
      darle formato y enviarlo lleva otras 5. En las pruebas, los lotes volvieron en cuarenta minutos. Quieres pagar lo
      menos posible y cumplir también el día en que un lote agote su tiempo. ¿Qué eliges?
    opciones:
      - texto: >-
          Enviar un lote con lo acumulado cada doce horas.
        explicacion: >-
          El peor caso suma 12 + 24 + 5 = 41 horas. Los cuarenta minutos de las pruebas no son una garantía.
      - texto: >-
          Enviar un lote con lo acumulado cada ocho horas.
        explicacion: >-
          Suma 8 + 24 + 5 = 37 horas. Solo cabría si el trabajo posterior no llevara más de una.
      - texto: >-
          Enviar un lote con lo acumulado cada tres horas.
        correcta: true
        explicacion: >-
          Suma 3 + 24 + 5 = 32 horas: cumple el peor día y conserva la mitad de precio.
      - texto: >-
          Enviar cada documento por la API síncrona cuando llega.
        explicacion: >-
          Cumple, pero cuesta el doble. Sería la salida si el plazo no dejara sitio a ningún intervalo.

  - id: lote-minas-memorias-rechazadas
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Un lote resume 12 000 memorias de explotaciones mineras. Al terminar, los resúmenes que revisas son buenos, pero
      45 peticiones figuran como `errored`, por petición inválida. Llevaban los mismos parámetros que las demás, y
      corresponden a las 45 memorias con más páginas, varios miles cada una. ¿Qué haces?
    opciones:
      - texto: >-
          Reenviar solo las peticiones afectadas, tal como estaban.
        explicacion: >-
          Vale para las caducadas o para un error del servidor. Una petición inválida fallará igual mañana.
      - texto: >-
          Reenviar solo las peticiones afectadas, con un `max_tokens` mayor.
        explicacion: >-
          Es para una respuesta cortada, que figura como `succeeded`. Aquí lo que no cabe es la entrada.
      - texto: >-
          Reenviar solo las peticiones afectadas, con el documento en trozos.
        correcta: true
        explicacion: >-
          Esas memorias superan la ventana. Pártelas, da a cada trozo su `custom_id` y junta después las respuestas.
      - texto: >-
          Reenviar todas las peticiones del lote, con el prompt corregido.
        explicacion: >-
          Pagarías otra vez casi 12 000 resúmenes buenos. Solo compensa cuando ningún resultado vale.

  - id: lote-curtidos-reinicio-nocturno
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Una fábrica de cuero envía cada viernes un lote de fichas, y los resultados siempre han sido correctos. Esta
      semana, su servidor se reinició durante el sondeo. Al arrancar, el programa no sabía por dónde iba, así que mandó
      las mismas fichas de nuevo y se pagaron dos veces. ¿Qué cambio lo habría evitado?
    opciones:
      - texto: >-
          Emparejar cada resultado con su registro mediante el `custom_id`.
        explicacion: >-
          Evita atribuir un resultado a otra ficha. No ayuda a encontrar un lote que ya está en marcha.
      - texto: >-
          Guardar el `id` del lote en cuanto se haya creado.
        correcta: true
        explicacion: >-
          El lote sigue procesándose aunque tu programa caiga. Con su identificador guardado, reanudas el sondeo y lo
          recoges.
      - texto: >-
          Ensayar antes con una muestra variada por la API síncrona.
        explicacion: >-
          Descubre un mal prompt o un parámetro erróneo antes de gastar. Las peticiones eran correctas.
      - texto: >-
          Meter de antemano en el prompt los datos que haya que consultar.
        explicacion: >-
          Evita que una petición se quede en `tool_use`. Aquí ninguna se interrumpió por una herramienta.
