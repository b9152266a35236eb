preguntas:
  - id: validar-piensos-campos-cruzados
    tarea: "4.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    enunciado: >-
      Una fábrica de piensos rechaza un registro porque la tara supera al peso bruto. En el recibo ambos se leen bien,
      y el modelo los ha intercambiado. ¿Qué lleva la petición siguiente?
    opciones:
      - texto: El recibo y el prompt originales, sin añadir nada más.
        explicacion: Es lo adecuado tras un fallo de red. Aquí el modelo no sabría que se equivocó ni en qué.
      - texto: El prompt, el registro rechazado y la regla que incumple.
        explicacion: Sin el recibo puede hacer que las cifras pasen la regla, pero no ver cuáles son las verdaderas.
      - texto: El recibo, el registro rechazado y un esquema más estricto.
        explicacion: Los dos valores ya son números válidos. El error está en la relación entre ellos.
      - texto: El recibo, el registro rechazado y la regla que incumple.
        correcta: true
        explicacion: Tiene la fuente para releer, su respuesta para corregirla y el punto exacto donde mirar.

  - id: validar-ferralla-plano-ausente
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    enunciado: >-
      Un taller de acero extrae el diámetro de las barras. Algunos pedidos solo dicen «según plano», y el plano no se
      envía al modelo. Dan `null` en el primer intento y, hacia el cuarto, un diámetro corriente que supera la
      validación. ¿Qué haces con esos pedidos?
    opciones:
      - texto: Parar en el primer `null` y conseguir el documento al que remiten.
        correcta: true
        explicacion: El dato no está en la entrada. El valor del cuarto intento es una invención provocada por insistir.
      - texto: Fijar el tope en cuatro intentos, que es donde se resuelven.
        explicacion: Pasar la validación no es resolverse. Ese diámetro no ha podido salir del pedido.
      - texto: Detallar mejor el error para que acierte ya en el segundo.
        explicacion: Ayuda cuando hay algo que releer. Aquí solo adelantaría la invención.
      - texto: Enviarlos a un modelo más capaz tras el primer intento fallido.
        explicacion: Puede servir con páginas difíciles que contienen el dato. Ningún modelo lee un plano que no recibe.

  - id: validar-fruta-papel-descuadrado
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      En una central de fruta, las líneas de una liquidación suman 212 cajas y su pie dice 240. Compruebas que la
      extracción coincide cifra por cifra con el original. Al agricultor se le paga por caja. ¿Qué debe guardar el
      sistema?
    opciones:
      - texto: 212, porque una suma hecha por código es más fiable que la impresa.
        explicacion: La suma es exacta, pero puede faltar una línea en el papel. Corregir en silencio borra esa pista.
      - texto: 212 y 240, porque hará falta que alguien decida entre ellas.
        correcta: true
        explicacion: >-
          La contradicción es de la fuente. Resolverla exige información que ni el modelo ni el código tienen.
      - texto: 240, porque lo declarado en el pie prevalece sobre el desglose.
        explicacion: Sin una norma del negocio que lo diga, es elegir a ciegas y ocultar una diferencia de 28 cajas.
      - texto: Lo que salga al reintentar, porque el descuadre delata un error.
        explicacion: La lectura ya era fiel. Solo coincidirán cuando el modelo altere alguna.

  - id: validar-andamios-que-lo-provoca
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      Claude señala riesgos en las actas de montaje de andamios, y los técnicos descartan un tercio de los avisos.
      Sospechas que unas pocas expresiones del oficio causan casi todos los descartes, pero no sabes cuáles. ¿Qué añades
      a cada aviso?
    opciones:
      - texto: Un indicador de que el acta se contradice en algún punto.
        explicacion: Detecta fuentes incoherentes. Un acta coherente también puede provocar un aviso inútil.
      - texto: Un contador de los intentos que hicieron falta para emitirlo.
        explicacion: Ayuda a escoger el tope de reintentos. Estos avisos pasan la validación y se descartan después.
      - texto: Una etiqueta con el giro del texto que lo desencadenó.
        correcta: true
        explicacion: >-
          Es el papel de `detected_pattern`. Al agrupar los descartes por ella, aparece qué criterio corregir.
      - texto: Una puntuación de la seguridad con que el modelo lo emite.
        explicacion: Podría ordenar los avisos, pero no revela qué tienen en común los descartados.
