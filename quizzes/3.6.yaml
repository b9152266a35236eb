preguntas:
  - id: ci-json-sin-esquema
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      El pipeline del archivo de una orquesta ejecuta `claude -p` con `--output-format json`. El JSON siempre se
      analiza bien, pero la lista de compases dudosos que hay dentro de `result` cambia de forma cada día, y rompe el
      paso siguiente. ¿Qué cambias?
    opciones:
      - texto: >-
          Paso a `stream-json` y leo el último suceso de la salida.
        explicacion: >-
          Cambia cómo se entrega la respuesta. Su texto sigue siendo libre.
      - texto: >-
          Describo el formato en `CLAUDE.md` y sigo leyendo `result`.
        explicacion: >-
          Lo haría más probable, pero nada lo validaría.
      - texto: >-
          Añado `--json-schema` y paso a leer `structured_output`.
        correcta: true
        explicacion: >-
          `--output-format json` solo da forma al envoltorio. El esquema se la da al contenido, que llega en ese campo.
      - texto: >-
          Añado `--max-turns` y repito la llamada cuando no encaje.
        explicacion: >-
          Ese tope limita las vueltas del agente. No influye en el formato.

  - id: ci-exito-sin-campo
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    enunciado: >-
      Una app de ciclismo bloquea las pull requests cuando la revisión con esquema trae hallazgos. Hoy `claude` ha
      salido con 0 y con `subtype` igual a `success`, pero falta `structured_output`. ¿Qué debe hacer el script?
    opciones:
      - texto: >-
          Dar la revisión por no realizada, y avisar o lanzarla de nuevo.
        correcta: true
        explicacion: >-
          Sin el campo no hay veredicto. Una revisión limpia traería una lista vacía.
      - texto: >-
          Aprobar el cambio, porque el proceso acabó sin errores.
        explicacion: >-
          El código de salida habla de la ejecución, no de la calidad del cambio.
      - texto: >-
          Buscar los hallazgos dentro de `result` con una expresión regular.
        explicacion: >-
          Si el patrón no encuentra nada, vuelves a confundir un fallo con una revisión limpia.
      - texto: >-
          Rechazar el cambio e indicar que contiene defectos graves.
        explicacion: >-
          Detenerlo puede ser prudente, pero el motivo sería falso: nadie ha encontrado defectos.

  - id: ci-pruebas-repetidas
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      Cada noche, una ejecución nueva propone pruebas para el catálogo de una pinacoteca. Recibe los módulos cambiados y
      el `CLAUDE.md`, sin herramientas de lectura. Las propuestas respetan el estilo del equipo, pero la mitad ya las
      había escrito alguien. ¿Qué le das?
    opciones:
      - texto: >-
          Unas normas de pruebas más detalladas.
        explicacion: >-
          Ayudarían si fallara el estilo o el valor de las pruebas. No dicen cuáles existen.
      - texto: >-
          La sesión de la noche anterior, reanudada.
        explicacion: >-
          Recordaría sus propuestas, pero no lo que escribió el equipo.
      - texto: >-
          Solo el último commit de cada módulo.
        explicacion: >-
          Vería menos código y seguiría sin saber qué está cubierto.
      - texto: >-
          Los ficheros de pruebas que hay ahora.
        correcta: true
        explicacion: >-
          No puede evitar duplicar lo que no ha visto.

  - id: ci-revisor-complaciente
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En una escuela de danza, un paso de CI genera un parche y el siguiente lo revisa con `--continue`. Casi nunca
      objeta nada, aunque las personas encuentran después errores de planteamiento. Los criterios de revisión sí le
      llegan. ¿Qué cambias en el segundo paso?
    opciones:
      - texto: >-
          Usar `--resume` con el identificador del primero.
        explicacion: >-
          Elige la sesión con más precisión, pero es la misma, con los mismos supuestos.
      - texto: >-
          Lanzarlo sin historial, con el diff como entrada.
        correcta: true
        explicacion: >-
          Un contexto nuevo juzga el código sin el razonamiento que lo produjo.
      - texto: >-
          Pedirle en el prompt que sea mucho más exigente.
        explicacion: >-
          Seguiría partiendo del planteamiento que él mismo dio por bueno.
      - texto: >-
          Subir `--max-turns` para que revise más tiempo.
        explicacion: >-
          Ayudaría si la revisión se cortara a medias. Aquí termina, y con el mismo sesgo.
