preguntas:
  - id: estrella-carril-bici
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un informe sobre el acceso a un aeropuerto no menciona el carril bici. El registro muestra que figuraba en un
      encargo, que el investigador lo documentó y que su hallazgo iba entero en la petición del redactor. ¿Qué revisas
      primero?
    opciones:
      - texto: >-
          El criterio con que el coordinador divide la consulta.
        explicacion: >-
          Sería lo primero si el tema no estuviera en ningún encargo. Aquí se repartió.
      - texto: >-
          Las fuentes que puede consultar ese investigador.
        explicacion: >-
          Tocaría si hubiera vuelto con las manos vacías, pero trajo el dato.
      - texto: >-
          Las instrucciones con que se hace la síntesis.
        correcta: true
        explicacion: >-
          El dato llegó hasta la última pieza y se perdió en ella. Todo lo anterior funcionó.
      - texto: >-
          El código que reúne y traslada los resultados.
        explicacion: >-
          Sería el sospechoso si el hallazgo faltara en la petición del redactor, y estaba entero.

  - id: estrella-subagentes-triviales
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Doce subagentes copian, cada uno de un puerto distinto, el horario que figura en una tabla. No comparten lecturas,
      devuelven una línea y no fallan. Usan el mismo modelo grande que el coordinador, cuya síntesis sí es difícil. El
      gasto es excesivo, y casi todo es de los doce. ¿Qué cambias?
    opciones:
      - texto: >-
          Delimitar mejor qué fuentes corresponden a cada uno.
        explicacion: >-
          Ahorra cuando varios leen lo mismo. Aquí las partes ya no se pisan.
      - texto: >-
          Hacer que guarden su resultado y devuelvan solo la ruta.
        explicacion: >-
          Compensa con un resultado enorme. Una ruta ocupa tanto como la línea que devuelven.
      - texto: >-
          Pasarlos a un modelo más barato con el mismo encargo.
        correcta: true
        explicacion: >-
          El reparto está bien y cada tarea es trivial: les sobra modelo. El grande se queda para la síntesis.
      - texto: >-
          Lanzarlos a la vez, en una sola respuesta del coordinador.
        explicacion: >-
          Acorta la espera, pero cada uno gasta los mismos tokens al mismo precio.

  - id: estrella-plan-de-turnos
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un metro genera sus turnos con cuatro subagentes, uno por línea. Casi todos los conductores trabajan en varias
      líneas, de modo que cada asignación condiciona las demás. Los datos son pocos, y el coordinador gasta rondas y
      rondas en deshacer choques. ¿Qué propones?
    opciones:
      - texto: >-
          Dividir cada línea en mañana y tarde, con ocho subagentes.
        explicacion: >-
          Más partes crean más fronteras en las que chocar. Ayudaría con trozos independientes y demasiado grandes.
      - texto: >-
          Resolver el cuadrante entero dentro de un único agente.
        correcta: true
        explicacion: >-
          Las decisiones dependen unas de otras y los datos caben juntos. Separar los contextos solo estorba.
      - texto: >-
          Subir el número de rondas que se permite al coordinador.
        explicacion: >-
          Las rondas extra cierran lagunas. Aquí cada una puede provocar choques nuevos.
      - texto: >-
          Lanzar dos subagentes por línea y comparar sus propuestas.
        explicacion: >-
          Repetir un encargo da confianza en un juicio dudoso, pero ninguno de los dos vería las otras líneas.

  - id: estrella-falta-el-invierno
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      El borrador sobre una ruta de montaña cubre bien costes, demanda y permisos. Al evaluarlo, el coordinador ve que
      nadie estudió los cierres por nieve, que son públicos y decisivos. Queda tiempo. ¿Qué dos acciones debe tomar?
    opciones:
      - texto: >-
          Lanzar un investigador que se ocupe de ese único tema.
        correcta: true
        explicacion: >-
          La laguna está localizada y el dato existe. Basta un encargo acotado.
      - texto: >-
          Sintetizar otra vez al final, con todos los hallazgos.
        correcta: true
        explicacion: >-
          La síntesis solo conoce lo que recibe, y el dato nuevo puede cambiar las conclusiones de los otros.
      - texto: >-
          Relanzar a los tres investigadores con un aviso sobre el tema.
        explicacion: >-
          Repite un trabajo válido. Se justificaría si la consulta se hubiera entendido mal desde el principio.
      - texto: >-
          Pedir al redactor que complete ese apartado con lo que ya tiene.
        explicacion: >-
          No tiene nada sobre la nieve, así que tendría que inventarlo. Valdría si hubiera omitido un hallazgo recibido.
      - texto: >-
          Entregar el borrador con una nota que declare esa carencia.
        explicacion: >-
          Es la salida cuando el dato no se puede conseguir o no queda margen. Aquí hay dato y tiempo.
