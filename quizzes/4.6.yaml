preguntas:
  - id: pasadas-tostador-resumen-del-autor
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En un tostadero de café, una sesión escribe un cambio de treinta líneas y un resumen que justifica cada decisión.
      Otra sesión recibe el requisito, el cambio y el resumen, y aprueba casi siempre con los argumentos de este. Luego
      aparecen fallos. ¿Qué pruebas primero?
    opciones:
      - texto: Repartir las líneas entre varias peticiones más pequeñas.
        explicacion: Cura la atención desigual en cambios grandes. Treinta líneas no diluyen nada.
      - texto: Pasarle al revisor solo el requisito y el código.
        correcta: true
        explicacion: La sesión era nueva, pero el resumen le traía los supuestos del autor.
      - texto: Pasarle al revisor también el historial completo.
        explicacion: Tendría aún más razonamiento ajeno que dar por bueno.
      - texto: Conceder al revisor más tiempo de razonamiento.
        explicacion: Partiría de las mismas justificaciones. Es el recurso para cuando falla con una entrada limpia.

  - id: pasadas-ladrillos-ni-a-solas
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El revisor de una fábrica de ladrillos pasa por alto un fallo sutil de concurrencia, contenido en un fichero de
      ochenta líneas. Repites varias veces la prueba con ese fichero solo, en una conversación vacía y con criterios que
      nombran esa clase de fallos. Nunca lo ve. ¿Qué pruebas ahora?
    opciones:
      - texto: >-
          Un modelo más capaz como revisor, con igual entrada.
        correcta: true
        explicacion: >-
          Has descartado el historial, el volumen y los criterios. Lo que queda es la capacidad.
      - texto: >-
          Una instancia independiente, sin el historial del autor.
        explicacion: >-
          Es lo que ya has probado con la conversación vacía.
      - texto: >-
          Una pasada por fichero, y otra para sus conexiones.
        explicacion: >-
          Cura la dilución y halla fallos entre ficheros. Este está en uno solo, y tampoco lo ve a solas.
      - texto: >-
          Una etapa que verifique cada hallazgo contra el código.
        explicacion: >-
          Verificar retira falsas alarmas. No añade un fallo que nadie ha señalado.

  - id: pasadas-silos-entre-ficheros
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    doctrina: true
    enunciado: >-
      El software de unos silos se revisa con una petición por fichero. Un módulo pasa a devolver la humedad de 0 a 1, y
      otro, también modificado, la sigue comparando con 14. Las dos revisiones salen limpias. ¿Qué le falta al proceso?
    opciones:
      - texto: Una pasada que coteje lo que una parte entrega y otra espera.
        correcta: true
        explicacion: Cada módulo es coherente por sí solo. El desajuste solo se ve con ambos lados delante.
      - texto: Una segunda pasada por fichero, con un prompt más severo.
        explicacion: Seguiría viendo un solo lado, donde no hay nada que objetar.
      - texto: Una pasada que intente refutar cada hallazgo publicado.
        explicacion: Elimina falsos positivos. Aquí no hay ningún hallazgo que verificar.
      - texto: Una pasada que puntúe la confianza de cada aprobación.
        explicacion: Ambas serían altas con razón. La cifra no aporta la información que falta.

  - id: pasadas-envasadora-cifra-borrosa
    tarea: "4.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Un fabricante de envasadoras lee el número de serie en fotos de placas gastadas, sin ningún registro con que
      cotejarlo. Cada lectura acierta nueve de cada diez veces y, al repetir una misma foto, los errores caen en cifras
      distintas. Necesita un único valor por placa. ¿Qué hace?
    opciones:
      - texto: >-
          Repetir la lectura tres veces y quedarse con la mayoría.
        correcta: true
        explicacion: >-
          Hay una sola respuesta y los errores son aleatorios: es el caso en que votar sirve.
      - texto: >-
          Reunir las lecturas de varias pasadas y conservarlas todas.
        explicacion: >-
          Así no se pierde un hallazgo raro en una revisión. Aquí la lectura rara es la equivocada, y hace falta un solo
          valor.
      - texto: >-
          Mostrar el valor a otra instancia para que lo confirme.
        explicacion: >-
          Preguntar si un número es correcto ya sugiere la respuesta. Las lecturas deben hacerse a ciegas.
      - texto: >-
          Añadir una pasada de integración sobre todas las placas.
        explicacion: >-
          Busca fallos entre piezas relacionadas. Una placa no dice nada del número de otra.
