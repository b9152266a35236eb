preguntas:
  - id: criterio-granja-treinta-detalles
    tarea: "4.1"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El revisor del software de una granja deja unos treinta avisos por pull request. El equipo acepta más del 90 % en
      todas las categorías y carpetas, y no quiere renunciar a ninguna clase de aviso. Pero casi todos son detalles
      leves, y ayer uno grave pasó inadvertido entre ellos. ¿Qué cambias?
    opciones:
      - texto: >-
          Apagar una categoría de avisos mientras rehaces su criterio.
        explicacion: >-
          Se hace con una categoría que falla mucho. Aquí todas aciertan, y el equipo quiere conservarlas.
      - texto: >-
          Excluir una carpeta de la revisión y conservar las categorías.
        explicacion: >-
          Sirve si los descartes se concentran en una carpeta. El desglose no señala ninguna.
      - texto: >-
          Reescribir la política entera, con qué comunicar y qué omitir.
        explicacion: >-
          Es el remedio cuando hay falsos positivos por todas partes. Con un 90 % de aceptación, los criterios
          funcionan.
      - texto: >-
          Poner un máximo a las observaciones menores de cada revisión.
        correcta: true
        explicacion: >-
          Los avisos son buenos, pero sobran en número. Un tope para los leves deja a la vista los graves.

  - id: criterio-bodega-mes-tranquilo
    tarea: "4.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
    enunciado: >-
      Tras endurecer el prompt, el revisor de una bodega pasa de cuarenta avisos semanales a seis. El equipo acepta los
      seis, y las respuestas apenas varían entre ejecuciones. La responsable de calidad teme que tanta tranquilidad
      tenga un precio que no aparece en esas cifras. ¿Qué comprobación resuelve su duda?
    opciones:
      - texto: >-
          Desglosar por categoría la parte de los avisos que se acepta.
        explicacion: >-
          Localiza el ruido entre los avisos emitidos. Se aceptan todos, y la precisión no ve lo que se calla.
      - texto: >-
          Pasarle cambios con fallos conocidos y contar cuántos encuentra.
        correcta: true
        explicacion: >-
          El riesgo es que omita fallos reales. Eso es la exhaustividad, y solo se mide sabiendo qué había que
          encontrar.
      - texto: >-
          Repetir varias veces la misma entrada y comparar las respuestas.
        explicacion: >-
          Mide si cambia de opinión. Puede callar el mismo fallo en todas las ejecuciones.
      - texto: >-
          Dar el criterio a un colega ajeno y ver si duda al aplicarlo.
        explicacion: >-
          Dice si el criterio está claro. Uno muy claro también puede dejar fuera fallos importantes.

  - id: criterio-cantera-codigo-ajeno
    tarea: "4.1"
    familia: criterio-que-escribir
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El revisor de una cantera aplica bien sus criterios, y sus avisos se publican directamente. Aun así, se descarta
      un tercio. Son ciertos, pero caen en clientes generados automáticamente y en bibliotecas de terceros copiadas al
      repositorio, que el equipo nunca edita. ¿Qué le falta al prompt?
    opciones:
      - texto: >-
          Una condición comprobable en el código que diga cuándo avisar.
        explicacion: >-
          Ya la tiene, y la aplica bien: esos avisos son ciertos. Haría falta si el prompt solo pidiera una actitud.
      - texto: >-
          Una lista de las clases de fichero que debe dejar sin comentar.
        correcta: true
        explicacion: >-
          Falta la otra mitad de la política, qué omitir. El código generado y el ajeno son los candidatos habituales.
      - texto: >-
          El motivo por el que esos fallos le importan al equipo.
        explicacion: >-
          Ayuda a reconocer fallos que no previste. No le dice que esos ficheros quedan fuera.
      - texto: >-
          Que lo comunique todo, con su confianza y su gravedad.
        explicacion: >-
          Conviene cuando una etapa posterior verifica y filtra. Aquí se publica directamente, y habría más ruido.

  - id: criterio-aserradero-consultas-pesadas
    tarea: "4.1"
    familia: criterio-que-escribir
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      El prompt del revisor de un aserradero dice: «Señala las consultas pesadas, porque bloquean la báscula». Solo mira
      código escrito por el equipo y publica sin más filtros. Una misma consulta recibe un aviso el lunes y pasa el
      martes, y dos colegas que leen la frase tampoco coinciden sobre ella. ¿Qué le falta al prompt?
    opciones:
      - texto: >-
          Una condición comprobable en el código que diga cuándo avisar.
        correcta: true
        explicacion: >-
          «Pesada» es un adjetivo, y cada lectura traza la raya en un sitio. «Avisa si hay una consulta dentro de un
          bucle» se contesta mirando.
      - texto: >-
          Una lista de las clases de fichero que debe dejar sin comentar.
        explicacion: >-
          Serviría si el ruido viniera de código generado o ajeno. La duda está en ficheros que sí hay que revisar.
      - texto: >-
          El motivo por el que esos fallos le importan al equipo.
        explicacion: >-
          El motivo ya figura: bloquean la báscula. Orienta, pero no ha bastado para fijar la raya.
      - texto: >-
          Que lo comunique todo, con su confianza y su gravedad.
        explicacion: >-
          Es para una primera etapa cuyos hallazgos verifica otra. Aquí saldrían todos publicados, y la raya seguiría
          sin definir.
