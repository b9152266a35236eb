preguntas:
  - id: ejemplo-floristeria-plazo-nuevo
    tarea: "4.2"
    familia: ejemplo-o-no
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Claude decide si una floristería repone un ramo, a partir de correos en texto libre. Desde enero, la tienda no
      repone si el cliente cuenta que lo dejó sin agua, lo diga como lo diga. Se acordó en una reunión, y el prompt es
      de diciembre. Claude repone todos esos ramos, con respuestas bien formadas. ¿Qué cambias primero?
    opciones:
      - texto: >-
          Añadir unos pocos casos dudosos resueltos, cada uno con su motivo.
        explicacion: >-
          Rinden cuando la instrucción ya es clara y el resultado varía. Aquí le harían adivinar una norma que nadie le
          ha dicho.
      - texto: >-
          Añadir a las instrucciones una frase que enuncie la norma.
        correcta: true
        explicacion: >-
          Falla siempre igual porque desconoce la norma, y esta cabe en una frase.
      - texto: >-
          Resolver esos casos con un filtro en el programa, antes del modelo.
        explicacion: >-
          Serviría si un texto fijo identificara el caso. Cada cliente lo cuenta con sus palabras.
      - texto: >-
          Imponer la forma de la respuesta mediante un esquema JSON.
        explicacion: >-
          Garantiza la forma, que ya es correcta. No cambia la decisión.

  - id: ejemplo-ascensores-mensajes-cortos
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Una empresa de ascensores clasifica partes con cuatro ejemplos difíciles, revisados ayer contra la norma vigente.
      Los dos urgentes se escribieron desde el móvil, en una línea; los dos ordinarios, en la oficina. Con partes
      nuevos, Claude da por urgente «Bombilla fundida» y por ordinario un largo relato de alguien atrapado. ¿Qué explica
      el fallo?
    opciones:
      - texto: >-
          Los ejemplos comparten un rasgo accidental que el modelo toma por criterio.
        correcta: true
        explicacion: >-
          La regla más tonta que explica esos ejemplos es «lo breve es urgente». Hay que variar la longitud en las dos
          decisiones.
      - texto: >-
          Los ejemplos contradicen lo que piden ahora las instrucciones.
        explicacion: >-
          Pasa cuando cambia la norma y no se repasan. Estos se revisaron ayer.
      - texto: >-
          Los ejemplos figuran también entre los casos usados para medir.
        explicacion: >-
          Eso inflaría la nota de la prueba. No explica errores con partes nuevos, y menos tan regulares.
      - texto: >-
          Los ejemplos quedan lejos de la raya entre las dos decisiones.
        explicacion: >-
          Los cuatro son casos difíciles. Con ejemplos evidentes fallarían los partes dudosos, y estos dos no lo son.

  - id: ejemplo-tintoreria-dano-o-desgaste
    tarea: "4.2"
    familia: ejemplo-o-no
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    enunciado: >-
      Una tintorería clasifica quejas en texto libre como daño del lavado o desgaste previo. Sus especialistas dan por
      clara y completa la instrucción, y el formato nunca falla. Claude acierta con quemaduras y con prendas raídas,
      pero vacila con brillos y decoloraciones. Van nueve excepciones añadidas, y cada semana aparece una variante. ¿Qué
      cambias ahora?
    opciones:
      - texto: >-
          Añadir unos pocos casos dudosos resueltos, cada uno con su motivo.
        correcta: true
        explicacion: >-
          La norma está dicha y el resultado varía junto a la raya. Unos casos razonados enseñan un criterio que alcanza
          a las variantes nuevas.
      - texto: >-
          Añadir a las instrucciones una frase que enuncie la norma.
        explicacion: >-
          Sería la décima excepción, y la próxima variante quedaría fuera. Es lo correcto cuando la norma nunca se dijo.
      - texto: >-
          Resolver esos casos con un filtro en el programa, antes del modelo.
        explicacion: >-
          No hay un texto fijo que distinga un brillo de plancha de uno de uso.
      - texto: >-
          Imponer la forma de la respuesta mediante un esquema JSON.
        explicacion: >-
          El formato ya es estable. Un esquema admite por igual las dos decisiones.

  - id: ejemplo-queseria-sin-mejora
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      El clasificador de defectos de una quesería lleva cinco ejemplos en el prompt. Lo mides con quinientos mensajes
      reservados, variados y con casos difíciles. Acierta el 97 % con ellos y sin ellos, en los mismos mensajes y con
      igual formato. Esa cifra os basta. ¿Qué haces con los ejemplos?
    opciones:
      - texto: >-
          Cambiarlos por parejas más cercanas a la frontera.
        explicacion: >-
          Merecería la pena si quedara un fallo que corregir. El resultado ya os basta sin ninguno.
      - texto: >-
          Quitarlos del prompt y dejar solo las instrucciones.
        correcta: true
        explicacion: >-
          Alargan cada petición y has medido que no aportan nada.
      - texto: >-
          Conservarlos para que el formato se mantenga estable.
        explicacion: >-
          Los ejemplos fijan el formato, pero aquí sale igual sin ellos.
      - texto: >-
          Medirlos de nuevo con casos que no figuren en el prompt.
        explicacion: >-
          Es lo que acabas de hacer: los quinientos mensajes estaban reservados.
