preguntas:
  - id: proyecto-extraccion-plazo-y-correccion
    tarea: "4.5"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      El lunes a primera hora recibes 20 000 pólizas, y debes entregarlas extraídas el jueves a la misma hora. Una de
      cada cinco suele traer un error de copia, que se arregla al enseñárselo a Claude una vez. Quieres gastar lo mínimo
      sin arriesgar el plazo. ¿Cómo organizas el trabajo?
    opciones:
      - texto: Un lote para todas, y otro lote para las correcciones.
        correcta: true
        explicacion: >-
          Dos lotes seguidos llevan 48 horas como mucho, y tienes 72. Queda un día para enviar suelto lo que caduque.
      - texto: Peticiones sueltas para todas, y un lote para las correcciones.
        explicacion: >-
          Paga el precio completo por el grueso del trabajo y reserva el descuento para la quinta parte.
      - texto: Un lote para todas, y peticiones sueltas para las correcciones.
        explicacion: >-
          Llega a tiempo, pero paga 4000 correcciones al doble sin necesidad. Sería lo indicado si no cupiera otro lote.
      - texto: Un lote para todas, con tu validador como herramienta de cada petición.
        explicacion: >-
          Dentro de un lote nadie ejecuta tus herramientas. La petición terminaría en la llamada, a la espera del resultado.

  - id: proyecto-extraccion-reintento-que-inventa
    tarea: "4.3"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      El esquema de unas actas exige `matricula` como texto. Muchas actas no la mencionan y vuelven con «desconocida».
      El validador las rechaza por el formato, y al tercer intento casi todas traen una matrícula bien formada. ¿Qué
      haces con este sistema?
    opciones:
      - texto: Admitir `null` en ese campo y dejar de repetir esos casos.
        correcta: true
        explicacion: >-
          El dato no está en el acta. El esquema impedía decirlo, y los reintentos presionaban hasta obtener uno inventado.
      - texto: Permitir un cuarto intento para recuperar las que aún fallan.
        explicacion: >-
          Las que pasan son invenciones con buen formato. Repetir sirve cuando el dato está y se ha leído mal.
      - texto: Llevar el formato al esquema para acertar a la primera.
        explicacion: >-
          Ahorraría intentos porque la invención llegaría en el primero, y ya sin ninguna señal que la delatase.
      - texto: Añadir ejemplos de matrículas correctas de varios países.
        explicacion: >-
          Ayudaría si Claude no reconociera algunos formatos. En estas actas no hay nada que reconocer.

  - id: proyecto-extraccion-umbral-tras-ejemplos
    tarea: "5.5"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      Las recetas manuscritas iban siempre a revisión por su tasa de error. Añades al prompt tres ejemplos de ese tipo,
      y su confianza media sube de 0,78 a 0,96. Las impresas entran solas a partir de 0,9. ¿Qué necesitas para dejar de
      revisar todas las manuscritas?
    opciones:
      - texto: Aplicarles el corte de las impresas, que ahora superan.
        explicacion: >-
          Ese corte se midió con otro tipo de documento. Además, Claude puede estar imitando la confianza de los ejemplos.
      - texto: Comprobar que salen bien las tres que sirven de ejemplo.
        explicacion: >-
          Sus respuestas están en el prompt. Acertarlas no dice nada sobre recetas que no ha visto.
      - texto: Verificar que el acierto global del mes no ha empeorado.
        explicacion: >-
          Si las manuscritas son pocas, pueden fallar mucho sin que la media se mueva.
      - texto: Medir el error por campo en otras que ya estén etiquetadas.
        correcta: true
        explicacion: >-
          Ha subido la confianza, y falta saber si también el acierto. El umbral se fija con el prompt nuevo y casos
          distintos de los ejemplos.

  - id: proyecto-extraccion-ejemplo-que-cuadra
    tarea: "4.4"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Tu validador compara la suma de las líneas con el total extraído, y lleva meses sin avisar. Una auditoría encuentra
      presupuestos con el total mal sumado en el papel y correcto en el JSON. El prompt incluye un caso resuelto con esa
      misma enmienda. ¿Qué corriges primero?
    opciones:
      - texto: El validador, para que no tolere ni un céntimo de diferencia.
        explicacion: >-
          La diferencia que le llega es cero. El conflicto desaparece antes, durante la extracción.
      - texto: El ejemplo, para que conserve la cifra tal como viene en el original.
        correcta: true
        explicacion: >-
          Claude ha aprendido del ejemplo a arreglar el original. Con una copia fiel, el validador vuelve a ver el
          descuadre.
      - texto: El esquema, para que el total sea obligatorio y numérico.
        explicacion: >-
          El total ya llega y ya es un número. Un esquema asegura la forma, no que el valor sea el del papel.
      - texto: El reintento, para que incluya el documento y el error exacto.
        explicacion: >-
          Es lo debido cuando la validación falla. Aquí nunca falla, así que no se lanza ningún reintento.
