preguntas:
  - id: estudio-aforos-de-trafico
    tarea: "5.3"
    escenario: S3
    familia: estudio-nivel
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      En un estudio sobre movilidad, el investigador del tráfico vuelve con dos hallazgos y este parte: «El portal
      municipal no responde tras tres intentos; faltan los recuentos de 2025». El catálogo del estudio incluye un
      anuario regional con esas series, que nadie ha abierto. Queda tiempo. ¿Qué debe pasar ahora?
    opciones:
      - texto: >-
          El informe sale con ese tema declarado como laguna.
        explicacion: >-
          Es pronto para rendirse: queda el anuario. Sería la respuesta si no quedara ninguna fuente que probar.
      - texto: >-
          El coordinador lanza un relevo con una fuente distinta.
        correcta: true
        explicacion: >-
          El investigador hizo lo que estaba a su alcance. Cambiar de vía corresponde al coordinador, que conserva los
          dos hallazgos.
      - texto: >-
          El informe recoge como resultado que no consta nada.
        explicacion: >-
          El portal no ha dicho que no haya datos; no ha respondido. Encajaría si la fuente hubiera respondido sin
          datos.
      - texto: >-
          El investigador repite la consulta en esa misma fuente.
        explicacion: >-
          Ya agotó sus intentos con ese portal. Valdría tras un primer fallo pasajero.

  - id: estudio-corte-en-la-novena-acta
    tarea: "5.3"
    escenario: S3
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un investigador lee nueve actas y, según la traza, localiza en ellas seis cifras correctas. En el turno siguiente,
      la API falla y su conversación se rompe. El parte declara bien el fallo, pero llega al coordinador sin ninguna
      cifra ni fuente, y hay que releerlo todo. ¿Qué cambio lo evita?
    opciones:
      - texto: >-
          Anotar cada hallazgo al encontrarlo, en vez de resumir al final.
        correcta: true
        explicacion: >-
          Cuesta más turnos, pero cada cifra queda guardada con su origen aunque la conversación se rompa después.
      - texto: >-
          Hacer que una persona lea las conclusiones antes de publicarlas.
        explicacion: >-
          Nadie puede revisar lo que se perdió por el camino. Valdría si la cita existiera pero no sostuviera la
          conclusión.
      - texto: >-
          Imprimir las cifras y las lagunas directamente desde los partes.
        explicacion: >-
          El parte ya venía sin cifras. Sería la respuesta si el redactor las omitiera.
      - texto: >-
          Comprobar con código que cada cita figura en el documento leído.
        explicacion: >-
          Las cifras eran correctas; lo malo es que no llegaron. Encajaría si se anotaran frases inventadas.

  - id: estudio-borrado-fuera-de-lista
    tarea: "2.3"
    escenario: S3
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      Un investigador recibe en su petición solo `buscar`, `leer` y `anotar`. Tras leer un manual que menciona
      `borrar_expediente`, emite una llamada con ese nombre. La herramienta existe, porque la usa el coordinador, y el
      expediente desaparece. ¿Qué cambio impide que se repita?
    opciones:
      - texto: >-
          Retirar esa herramienta de la lista que recibe el subagente.
        explicacion: >-
          Ya no figuraba en su lista. Valdría si se le ofreciera una ajena a su papel.
      - texto: >-
          Forzar con `tool_choice` la llamada del subagente a esa herramienta.
        explicacion: >-
          Provocaría justo la llamada que quieres impedir. Sería la respuesta si contestara con texto cuando debe
          llamarla.
      - texto: >-
          Dar al subagente una herramienta estrecha para esa consulta concreta.
        explicacion: >-
          No le falta ninguna capacidad para su trabajo. Encajaría si necesitara a menudo una comprobación sencilla.
      - texto: >-
          Comprobar el papel del subagente en la función que despacha llamadas.
        correcta: true
        explicacion: >-
          No ofrecer una herramienta hace improbable la llamada, pero quien la ejecuta es tu código, y debe mirar quién
          la pide.

  - id: estudio-sanciones-sin-consultar
    tarea: "5.3"
    escenario: S3
    familia: estudio-nivel
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un estudio sobre residencias tiene completos tres de sus cuatro temas. El de las sanciones trae una lista vacía:
      el registro autonómico dio error en todos los intentos, y lo mismo le pasó al relevo con el boletín, la otra
      fuente que las publica. ¿Qué debe pasar ahora?
    opciones:
      - texto: >-
          El coordinador lanza un relevo con una fuente distinta.
        explicacion: >-
          Las dos fuentes que existen ya han fallado. Sería la respuesta si la fuente siguiera caída y hubiera otra.
      - texto: >-
          El informe recoge como resultado que no consta nada.
        explicacion: >-
          Afirmaría que no hay sanciones sin haber abierto ningún registro. Valdría si la fuente hubiera respondido sin
          datos.
      - texto: >-
          El informe sale con ese tema declarado como laguna.
        correcta: true
        explicacion: >-
          Los otros temas se salvan, y el lector sabe qué quedó sin mirar.
      - texto: >-
          El investigador repite la consulta en esa misma fuente.
        explicacion: >-
          Los intentos ya se agotaron, y tienen un tope. Encajaría tras un primer fallo pasajero.
