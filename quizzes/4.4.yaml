preguntas:
  - id: validar-piensos-servidor-saturado
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/api/errors
    enunciado: >-
      Una fábrica de piensos extrae la tara y el peso bruto de cada recibo. Con uno, bien legible, la API responde que
      está saturada, y el validador no llega a recibir ningún registro. Tras una pausa, ¿qué lleva la petición
      siguiente?
    opciones:
      - texto: >-
          El recibo y el prompt originales, sin añadir nada más.
        correcta: true
        explicacion: >-
          La petición no tenía nada de malo. Ante un fallo pasajero del servidor, se repite tal cual.
      - texto: >-
          El recibo, el prompt y el texto exacto del error recibido.
        explicacion: >-
          El error orienta cuando señala algo que el modelo hizo mal. Este no trata de la extracción.
      - texto: >-
          El recibo, el prompt y las reglas que aplica el validador.
        explicacion: >-
          No se ha incumplido ninguna: no hubo registro que validar.
      - texto: >-
          El recibo y un prompt que permita dejar los pesos en `null`.
        explicacion: >-
          Ese permiso es para un dato que no viene. Los dos pesos están en el papel.

  - id: validar-ferralla-tablas-densas
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    enunciado: >-
      Un taller de acero extrae los diámetros de cada pedido. Un 2 %, con tablas muy densas, agota los reintentos, que
      ya llevan el fallo exacto. Los datos están en la página y son coherentes. En un ensayo con esos pedidos, más
      intentos no arreglaron ninguno, y un modelo mayor, casi todos. Apenas hay revisores. ¿Qué haces con ellos?
    opciones:
      - texto: >-
          Marcarlos como incompletos y pedir el documento que falta.
        explicacion: >-
          Es la salida cuando el dato no viene. Aquí está en la página.
      - texto: >-
          Conservar las dos lecturas y señalar que hay un conflicto.
        explicacion: >-
          Eso se hace si el papel se contradice. Este es coherente: lo que falla es la lectura.
      - texto: >-
          Detener el proceso hasta encontrar la causa común.
        explicacion: >-
          Se detiene cuando de pronto falla casi todo. El 98 % sale bien.
      - texto: >-
          Enviarlos a un modelo más capaz al llegar al tope.
        correcta: true
        explicacion: >-
          Has medido que los resuelve, y solo lo pagas en esos pocos. Su salida pasa por el mismo validador.

  - id: validar-fruta-redondeo
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      En una central de fruta, las líneas de una liquidación suman 212,41 euros y su pie dice 212,40. La extracción
      coincide cifra por cifra con el original. Contabilidad tiene acordado un margen de cinco céntimos por redondeo.
      ¿Qué debe hacer el sistema?
    opciones:
      - texto: >-
          Aceptar el registro y seguir con el siguiente.
        correcta: true
        explicacion: >-
          Es una diferencia de redondeo dentro del margen acordado, el único descuadre que puede aceptarse sin más.
      - texto: >-
          Conservar ambas cifras y mandar el caso a revisión.
        explicacion: >-
          Sería lo correcto por encima del margen. Aquí ocupa a una persona en algo que ya está decidido.
      - texto: >-
          Reintentar con el documento y la diferencia exacta.
        explicacion: >-
          La lectura fue fiel. Solo podría repetirla o maquillar una cifra.
      - texto: >-
          Pedir al proveedor una liquidación corregida.
        explicacion: >-
          El margen se acordó justo para no reclamar por un céntimo.

  - id: validar-andamios-que-lo-provoca
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Claude señala riesgos en las actas de montaje de andamios, y los técnicos descartan un tercio de los avisos.
      Sospechas que unas pocas expresiones del oficio causan casi todos los descartes, pero no sabes cuáles. ¿Qué añades
      a cada aviso?
    opciones:
      - texto: >-
          El tipo de acta del que procede, para desglosar los descartes.
        explicacion: >-
          Diría en qué documentos se concentra el ruido, pero no qué expresiones lo provocan.
      - texto: >-
          La categoría del riesgo, para medir la precisión de cada una.
        explicacion: >-
          Una misma categoría reúne avisos nacidos de muchas expresiones. Seguirías sin saber cuáles sobran.
      - texto: >-
          El giro del texto que lo desencadenó, para agruparlos después.
        correcta: true
        explicacion: >-
          Es el papel de `detected_pattern`. Al agrupar los descartes por ella, aparece qué criterio corregir.
      - texto: >-
          La confianza del modelo, para calibrar un umbral con los descartes.
        explicacion: >-
          Un umbral podría filtrar avisos, pero no te dice qué frases malinterpreta.
