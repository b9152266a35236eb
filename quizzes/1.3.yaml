preguntas:
  - id: encargo-herencias
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      En una notaría, el coordinador delega siempre los repartos de herencias en el subagente `calculista`, que lee los
      documentos necesarios y se equivoca en los casos enrevesados. La sesión principal los resuelve bien cuando le das
      ese mismo prompt, igual encargo y las mismas herramientas. ¿Qué revisas?
    opciones:
      - texto: >-
          El campo `description` de la definición de ese subagente.
        explicacion: >-
          Decide cuándo se delega, y el coordinador ya lo elige siempre.
      - texto: >-
          El campo `prompt` de la definición de ese subagente.
        explicacion: >-
          Con esas mismas instrucciones la sesión principal acierta. Sería el sospechoso si fallaran los dos.
      - texto: >-
          El campo `tools` de la definición de ese subagente.
        explicacion: >-
          Lee lo que necesita, y la sesión acierta con esa misma lista. Se mira cuando le falta o le sobra una
          herramienta.
      - texto: >-
          El campo `model` de la definición de ese subagente.
        correcta: true
        explicacion: >-
          Con instrucciones, encargo y herramientas iguales, la diferencia que queda es el modelo.

  - id: encargo-guia-de-setas
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    doctrina: true
    enunciado: >-
      Tres investigadores han sacado doce cifras de nueve libros muy largos sobre setas. Un redactor, sin herramientas,
      escribirá con ellas una guía. La editorial exige que el lector pueda comprobar cada cifra en su libro y su página,
      y no quiere citas textuales. ¿Qué pone el coordinador en el encargo?
    opciones:
      - texto: >-
          Los capítulos originales, pegados tal cual y con su paginación.
        explicacion: >-
          Los capítulos enterrarían las doce cifras. Se pega el original cuando importan las palabras exactas.
      - texto: >-
          La ruta de cada original, con el lugar exacto que debe consultar.
        explicacion: >-
          No tiene con qué abrirlos. La ruta basta si el material es largo y el subagente puede leer ficheros.
      - texto: >-
          Una lista de los datos, con el origen de cada uno en otro campo.
        correcta: true
        explicacion: >-
          Cada cifra llega atada a su libro y su página, y el redactor puede atribuirla sin adivinar.
      - texto: >-
          Una síntesis de los hallazgos, con la bibliografía completa al final.
        explicacion: >-
          Una bibliografía no dice de dónde salió cada cifra. La prosa basta cuando no hay que atribuir nada.

  - id: encargo-boda
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      Una boda tiene ya fijados la fecha, el lugar y los invitados. El coordinador necesita un presupuesto de flores,
      otro de música y otro de autobuses, cada uno de un subagente. Cada proveedor calcula su precio solo con aquellos
      tres datos. ¿Cómo los lanza para esperar lo menos posible?
    opciones:
      - texto: >-
          Los tres subagentes a la vez, en una misma respuesta.
        correcta: true
        explicacion: >-
          Los tres encargos se pueden redactar ya. Con las tres llamadas juntas, la espera es la del más lento.
      - texto: >-
          Un subagente por respuesta, cada uno tras acabar el anterior.
        explicacion: >-
          La espera sería la suma. Solo hace falta si cada encargo se escribe con el resultado del anterior.
      - texto: >-
          Dos subagentes en una respuesta y el tercero en la siguiente.
        explicacion: >-
          El tercero esperaría sin motivo. Sería lo indicado si tuviera que combinar lo que traigan los otros dos.
      - texto: >-
          Un subagente en una respuesta y los otros dos en la siguiente.
        explicacion: >-
          Dos esperarían sin motivo. Valdría si el primero tuviera que averiguar la fecha o el lugar.

  - id: encargo-muestras
    tarea: "1.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un subagente maneja los aparatos que analizan muestras de agua, con un encargo de dos líneas. La inspección anula
      uno de cada cinco registros. Los comparas con los aceptados y solo difieren en las horas anotadas: en los
      anulados, el sellado es anterior al pesaje, o el pesaje al calibrado. ¿Qué añades al encargo?
    opciones:
      - texto: >-
          La meta del trabajo, con libertad para escoger el método.
        explicacion: >-
          Es lo habitual, porque le deja adaptarse. Aquí la inspección impone el método, y esa libertad es la que anula
          registros.
      - texto: >-
          Los pasos numerados que debe seguir cada vez que trabaje.
        correcta: true
        explicacion: >-
          Es un protocolo que de verdad debe cumplirse en ese orden: el caso para el que se reservan los pasos
          numerados.
      - texto: >-
          Los campos de la respuesta y la extensión que debe tener.
        explicacion: >-
          Los anulados tienen la misma forma que los aceptados. Se dicta cuando las respuestas llegan largas o
          desiguales.
      - texto: >-
          Los hallazgos previos, cada uno con su origen en otro campo.
        explicacion: >-
          Hacen falta cuando trabaja con lo que averiguaron otros. No le faltan datos: falla la secuencia de las
          operaciones.
