preguntas:
  - id: validar-piensos-campos-cruzados
    tarea: "4.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    doctrina: true
    enunciado: >-
      Una fábrica de piensos rechaza un registro porque la tara supera al peso bruto. En el recibo ambos se leen bien y
      son coherentes: el modelo los ha intercambiado. Es el primer intento. ¿Qué haces?
    opciones:
      - texto: >-
          Repetir la misma petición tras una pausa, con un tope de intentos.
        explicacion: >-
          Es lo indicado ante un servidor saturado. Aquí el modelo no sabría que falló, y lo que lo confundió sigue ahí.
      - texto: >-
          Marcar un conflicto en la fuente y mandar el recibo a una persona.
        explicacion: >-
          Se hace cuando el papel se contradice. Este es correcto, y aún no has intentado que se lea bien.
      - texto: >-
          Admitir `null` en los dos pesos y extraer el documento de nuevo.
        explicacion: >-
          Evita inventar un dato ausente. Los dos pesos figuran, y el error podría repetirse.
      - texto: >-
          Reenviar el recibo con el registro rechazado y la regla que incumple.
        correcta: true
        explicacion: >-
          Es un error de lectura. Con el documento, su salida y el fallo exacto, puede corregir ese punto.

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
          Enviarlos a un modelo más capaz al agotar los intentos.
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
