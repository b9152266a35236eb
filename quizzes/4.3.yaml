preguntas:
  - id: forma-semillas-ausente
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Un almacén de semillas extrae de las etiquetas `germinacion`, un número obligatorio, con el esquema impuesto. Un
      tercio de las etiquetas no da ese porcentaje, y sus registros llegan con valores entre 85 y 95. El importador
      exige que la clave venga siempre. ¿Qué cambias?
    opciones:
      - texto: >-
          Sacar ese campo de `required`, para que pueda omitirse.
        explicacion: >-
          Dejaría de inventarlo, pero la clave podría faltar y el importador la exige.
      - texto: >-
          Validar el rango en el código, antes de importar el registro.
        explicacion: >-
          Detecta valores imposibles. Los inventados son verosímiles y pasarían.
      - texto: >-
          Ampliar el tipo de ese campo, para que acepte también `null`.
        correcta: true
        explicacion: >-
          La clave llega siempre, y el modelo tiene cómo decir que la etiqueta no trae el dato.
      - texto: >-
          Dar en el prompt reglas para normalizar los porcentajes.
        explicacion: >-
          Sirven para leer bien una cifra que está. El esquema seguiría exigiendo un número donde no hay ninguno.

  - id: forma-ceramica-que-herramienta
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      Una fábrica de azulejos tiene dos herramientas estrictas, una para pedidos y otra para devoluciones, y envía
      `tool_choice` en `any`. Al buzón llega también publicidad, que acaba registrada como pedidos de cero cajas. No
      puedes añadir herramientas. ¿Qué valor envías?
    opciones:
      - texto: "`auto`, y una regla de cuándo usar cada una."
        correcta: true
        explicacion: Deja contestar con texto cuando no hay nada que extraer. Tu código mira si ha habido llamada.
      - texto: "`any`, y un aviso de que ignore los anuncios."
        explicacion: Sigue obligado a llamar a una, diga lo que diga el prompt. Vale si todo mensaje es de algún tipo.
      - texto: "`tool`, y el nombre de la que se usa más."
        explicacion: Todo documento saldría con ese esquema, también los anuncios. Vale cuando ya sabes cuál es.
      - texto: "`none`, y los dos esquemas dentro del prompt."
        explicacion: Prohíbe las llamadas, y el formato vuelve a depender de una petición hecha con palabras.

  - id: forma-maquinaria-lista-abierta
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    doctrina: true
    enunciado: >-
      Un taller agrícola clasifica sus partes con `maquina`, que vale `tractor`, `cosechadora` o `empacadora`. Empieza a
      reparar drones y robots de ordeño. Los partes los nombran sin ambigüedad, pero salen como `tractor`. Quiere
      conservar sus informes y saber qué novedades entran. ¿Qué hace?
    opciones:
      - texto: Añadir el valor `dudoso` y mandar esos partes a una persona.
        explicacion: Es para documentos que no permiten decidir. Estos son claros, y nadie tiene por qué releerlos.
      - texto: Quitar la enumeración y aceptar el nombre que traiga el parte.
        explicacion: >-
          Las novedades se verían, pero cada máquina conocida llegaría con varios nombres y rompería los informes.
      - texto: Admitir `null` y usarlo cuando no encaje ninguno de los tres.
        explicacion: Evita el dato falso, pero confunde «no consta» con «es otra» y pierde cuál era.
      - texto: Añadir el valor `otro` y un campo de texto que lo precise.
        correcta: true
        explicacion: Las tres categorías siguen limpias, y el detalle muestra cuáles merecerá la pena añadir.

  - id: forma-harinera-notacion
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Una harinera impone un esquema con `entrega` en formato `date`. Todos sus clientes escriben el día antes que el
      mes, pero un pedido para el «04/05/2027» se registra como `2027-04-05`. La respuesta terminó con `end_turn`.
      ¿Dónde está el arreglo?
    opciones:
      - texto: En el prompt, con una regla que diga cómo se leen esas cifras.
        correcta: true
        explicacion: Las dos lecturas cumplen el esquema. Solo una regla de normalización dice cuál es la buena.
      - texto: En el esquema, con un patrón más exigente para la fecha.
        explicacion: El 5 de abril y el 4 de mayo tienen la misma forma. Ningún patrón los distingue.
      - texto: En el mecanismo, pasando a una herramienta con `strict`.
        explicacion: Da la misma garantía de forma que ya tienes, y ninguna sobre el significado.
      - texto: En el límite de salida, con un `max_tokens` más holgado.
        explicacion: Sería el remedio de una respuesta cortada. Esta terminó por sí sola.
