preguntas:
  - id: ci-json-sin-esquema
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      El pipeline del archivo de una orquesta ejecuta `claude -p` con `--output-format json`. El JSON siempre se analiza
      bien, pero la lista de compases dudosos que hay dentro de `result` cambia de forma cada día. El paso siguiente
      necesita recibirla a diario, y siempre igual. ¿Qué cambias?
    opciones:
      - texto: >-
          Añado `--bare` y paso el esquema con `--append-system-prompt-file`.
        explicacion: >-
          Controla qué instrucciones llegan, pero un formato pedido con palabras sigue sin estar garantizado.
      - texto: >-
          Fijo el esquema en `CLAUDE.md` y leo los datos de `structured_output`.
        explicacion: >-
          Ahí van los criterios estables, pero ese campo solo llega cuando la propia orden lleva un esquema.
      - texto: >-
          Añado `--json-schema` y paso a leer los datos de otro campo de la salida.
        correcta: true
        explicacion: >-
          Los datos llegan en `structured_output`, y lo que no cumple el esquema se le pide de nuevo al modelo.
      - texto: >-
          Valido la lista en el script y trato como un fallo la que no encaje.
        explicacion: >-
          Evita dar por bueno un resultado roto, pero no consigue que llegue bien: el pipeline fallaría casi a diario.

  - id: ci-exito-con-lista-vacia
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    enunciado: >-
      Una app de ciclismo bloquea las pull requests cuando la revisión con esquema trae hallazgos. Hoy `claude` ha
      salido con 0 y con `subtype` igual a `success`, y `structured_output` vale `{"hallazgos": []}`. ¿Qué debe hacer el
      script?
    opciones:
      - texto: >-
          Dar la revisión por no realizada y repetirla.
        explicacion: >-
          Sería lo correcto si faltara `structured_output`. Ha llegado, y cumple el esquema.
      - texto: >-
          Dar la revisión por superada y dejar pasar el cambio.
        correcta: true
        explicacion: >-
          Hubo revisión y no encontró nada. Una lista vacía que viene del modelo es un resultado válido.
      - texto: >-
          Cotejar la lista con el texto de `result` antes de decidir.
        explicacion: >-
          Cuando hay datos, `result` solo los repite. No es una segunda opinión.
      - texto: >-
          Retener el cambio y avisar de que la salida está incompleta.
        explicacion: >-
          Con esa regla no pasaría nunca un cambio sin defectos.

  - id: ci-gimnasio-casos-ya-cubiertos
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    doctrina: true
    enunciado: >-
      El pipeline de un gimnasio pasa a `claude -p` el diff de cada pull request, una sola vez, y le pide proponer
      pruebas. Las propuestas respetan las convenciones del repositorio y se ajustan a lo que pedía la incidencia. Aun
      así, el equipo rechaza la mitad: esos casos se comprueban desde hace meses. ¿Qué cambias?
    opciones:
      - texto: >-
          Incluir en el prompt los hallazgos de las ejecuciones anteriores.
        explicacion: >-
          Evita repetir comentarios de un push a otro. Aquí hay una sola ejecución, y lo repetido no lo dijo Claude.
      - texto: >-
          Incluir en el prompt los ficheros de pruebas del módulo.
        correcta: true
        explicacion: >-
          El diff no enseña qué está cubierto ya. Con las pruebas actuales delante, puede proponer solo lo que falta.
      - texto: >-
          Incluir en el prompt el texto de la incidencia asociada.
        explicacion: >-
          Hace falta para saber si el cambio cumple lo pedido, y en eso las propuestas ya aciertan.
      - texto: >-
          Pasar el `CLAUDE.md` del repositorio mediante `--append-system-prompt-file`.
        explicacion: >-
          Recupera los criterios que `--bare` deja fuera. Las convenciones ya se respetan, y no enumeran los casos
          cubiertos.

  - id: ci-paso-que-prosigue
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En una escuela de danza, un paso de CI investiga un fallo y acaba con un diagnóstico. El siguiente, en la misma
      máquina, debe escribir el parche, pero arranca de cero y repite toda la investigación. Un tercero lo revisará con
      contexto nuevo. ¿Qué cambias en el segundo paso?
    opciones:
      - texto: >-
          Usar `--resume` con el identificador del primer paso.
        correcta: true
        explicacion: >-
          Ese paso prosigue el trabajo, así que le conviene el historial. El que no debe heredarlo es el que juzga.
      - texto: >-
          Lanzarlo con `--bare`, para que parta de un contexto limpio.
        explicacion: >-
          Omite instrucciones, hooks y skills. No le da el diagnóstico que le falta.
      - texto: >-
          Darle los criterios de revisión mediante el `CLAUDE.md`.
        explicacion: >-
          Ahí va lo que no cambia entre ejecuciones. Los criterios no dicen cuál era la causa de este fallo.
      - texto: >-
          Acotarlo con `--max-turns`, para que no se alargue.
        explicacion: >-
          Cortaría la investigación repetida, quizá antes de llegar al parche.
