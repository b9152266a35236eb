preguntas:
  - id: proyecto-estudio-relevo-informado
    tarea: "5.3"
    escenario: S3
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un subagente debía revisar nueve patentes. Entrega seis analizadas y avisa de que su base de datos sigue caída
      tras varios intentos. Existe otra base con los mismos documentos, y el resto del equipo ya ha terminado. ¿Qué debe
      hacer el coordinador?
    opciones:
      - texto: Lanzar otro subagente con la orden de seguir donde lo dejó el anterior.
        explicacion: >-
          El nuevo empieza sin historial. No sabe quién era el anterior, qué hizo ni qué base debe evitar.
      - texto: Lanzar otro subagente con las tres pendientes y la fuente de reserva.
        correcta: true
        explicacion: >-
          Aprovecha el resultado parcial, y el encargo contiene lo que un contexto nuevo necesita para cerrar el hueco.
      - texto: Pasar a la síntesis con las seis y declarar la laguna en el informe.
        explicacion: >-
          Es la salida honrada cuando no queda alternativa. Aquí hay una, y cuesta un solo encargo.
      - texto: Repetir el estudio desde el reparto, ya con la fuente de reserva.
        explicacion: >-
          Tira trabajo válido. Tendría sentido si el fallo hubiera revelado que el reparto estaba mal hecho.

  - id: proyecto-estudio-resumen-sin-periodo
    tarea: "5.6"
    escenario: S3
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Para ahorrar contexto, cada investigador reduce sus lecturas a tres frases. Desde entonces el informe denuncia
      contradicciones sobre el precio del cobre. Al abrir los originales, todos resultan ser correctos y de trimestres
      distintos. El presupuesto de tokens no puede crecer mucho. ¿Qué cambias?
    opciones:
      - texto: El redactor, para que se quede con el último dato que reciba.
        explicacion: >-
          El orden de llegada no dice nada de la fecha, y descartar valores borra una evolución real.
      - texto: El reparto, para que un único investigador trate ese metal.
        explicacion: >-
          Evitaría trabajo duplicado, si lo hubiera. Sus tres frases podrían seguir dando cifras sin fecha.
      - texto: El expediente, para que incluya los documentos completos.
        explicacion: >-
          Recupera las fechas, pero rompe el presupuesto y las entierra entre texto que no hace falta.
      - texto: La entrega, para que cada valor lleve su periodo y su procedencia.
        correcta: true
        explicacion: >-
          Unos campos breves ocupan poco y conservan justo lo que el resumen libre estaba perdiendo.

  - id: proyecto-estudio-redactor-que-busca
    tarea: "2.3"
    escenario: S3
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un estudio sobre vivienda se repartió en compra, hipotecas y obra nueva. El redactor, que solo puede escribir,
      avisa de que falta todo lo relativo al alquiler, un asunto que exige leer decenas de documentos. Los tres
      investigadores cumplieron su encargo. ¿Cómo se cubre?
    opciones:
      - texto: El coordinador encarga ese tema y pide otra síntesis.
        correcta: true
        explicacion: >-
          El hueco nació en el reparto. Una investigación larga necesita su propio contexto y las herramientas de ese papel.
      - texto: El redactor recibe las herramientas de búsqueda y lo completa.
        explicacion: >-
          Llenaría su contexto de lecturas y mezclaría dos papeles. Una herramienta estrecha solo se justifica para
          comprobaciones breves y frecuentes.
      - texto: Los tres investigadores repiten su trabajo con más turnos.
        explicacion: >-
          Profundizarían en lo que ya tenían asignado. A ninguno se le pidió el alquiler.
      - texto: El redactor se lo pide directamente al investigador de compra.
        explicacion: >-
          El coordinador dejaría de saber qué se ha cubierto y qué ha fallado, y el reparto seguiría incompleto.

  - id: proyecto-estudio-cita-que-existe
    tarea: "5.6"
    escenario: S3
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    enunciado: >-
      Un informe afirma «ningún estudio halla efectos adversos» y cita dos artículos reales, bien cotejados. La tercera
      base consultada, la de toxicología, agotó el tiempo, y su subagente devolvió una lista vacía con estado de éxito.
      ¿Qué cambio habría evitado esa afirmación?
    opciones:
      - texto: Exigir una frase literal de cada artículo que se cite.
        explicacion: >-
          Protege contra las citas inventadas. Estas son auténticas: lo que engaña es lo que no llegó a leerse.
      - texto: Exigir tres referencias como mínimo en cada conclusión.
        explicacion: >-
          El número de citas no mide la cobertura. Un tercer artículo de las mismas bases dejaría pasar la frase.
      - texto: Hacer que la síntesis sepa qué quedó sin mirar.
        correcta: true
        explicacion: >-
          Si el fallo sube como fallo, el redactor puede limitar la conclusión y el lector ve la laguna de cobertura.
      - texto: Hacer que un segundo redactor revise el mismo expediente.
        explicacion: >-
          Ayuda contra los errores de redacción. Con el mismo expediente, también él creería que allí no había nada.
