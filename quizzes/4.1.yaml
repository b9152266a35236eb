preguntas:
  - id: criterio-granja-ruido-localizado
    tarea: "4.1"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      En el software de una granja de ponedoras se descartan seis de cada diez avisos sobre errores sin tratar. Al
      desglosarlos, casi todos los descartes caen en `prototipos/`, que nunca se instala. En el resto se acepta el 92 %.
      ¿Qué cambias?
    opciones:
      - texto: Apagar esa categoría mientras se reescribe su criterio.
        explicacion: >-
          Perderías avisos que se aceptan el 92 % de las veces. Sería lo indicado con el ruido repartido por todo el
          repositorio.
      - texto: Excluir esa carpeta de la revisión y dejar el criterio como está.
        correcta: true
        explicacion: El criterio funciona donde importa. La exclusión quita los descartes y conserva los aciertos.
      - texto: Pedir más seguridad antes de emitir cada aviso.
        explicacion: >-
          Los errores de los prototipos están de verdad sin tratar. El revisor seguiría seguro de ellos, y podría callar
          otros.
      - texto: Endurecer por igual el criterio de cada categoría.
        explicacion: Recorta categorías de las que nadie se queja, y no dice nada sobre los prototipos.

  - id: criterio-hormigon-ruido-repartido
    tarea: "4.1"
    fuente: https://code.claude.com/docs/en/code-review
    doctrina: true
    enunciado: >-
      Claude repasa las fichas de mezcla de seis plantas de hormigón. Sus alertas de cemento y de aditivos casi siempre
      son ciertas. Las de humedad aciertan una de cada diez, en las seis, y el laboratorio no podrá afinarlas hasta
      el mes que viene. Los encargados ya archivan las alertas sin abrirlas. ¿Qué haces entretanto?
    opciones:
      - texto: Mantener las de humedad, con una nota de que están en pruebas.
        explicacion: El ruido seguiría llegando durante un mes, y con él la costumbre de archivar sin leer.
      - texto: Excluir del repaso la planta que recibe más alertas de humedad.
        explicacion: >-
          Fallan en las seis. Quedaría casi todo el ruido, y esa planta perdería también las alertas buenas.
      - texto: Retirar las de humedad y ensayarlas con fichas antiguas.
        correcta: true
        explicacion: >-
          Lo que se publica vuelve a merecer la lectura, y la categoría se repara sin gastar la confianza del equipo.
      - texto: Suspender el repaso y reabrirlo cuando estén afinadas.
        explicacion: Renuncias un mes a dos categorías que aciertan. Tendría sentido si fallaran todas.

  - id: criterio-elegir-redaccion
    tarea: "4.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Claude marca las «incidencias serias de frío» en los partes de una pastelería, y el mismo parte sale marcado unas
      veces sí y otras no. El género solo se estropea tras media hora por encima de 5 °C. Los picos breves y las alarmas
      al abrir la puerta son normales. ¿Con qué frase sustituyes esa instrucción?
    opciones:
      - texto: >-
          «Marca el parte si alguna lectura de una cámara superó los 5 °C».
        explicacion: >-
          Es comprobable, pero marca también los picos breves. El equipo aprendería a ignorar los avisos.
      - texto: >-
          «Marca el parte si consta que sonó la alarma de una cámara».
        explicacion: >-
          Daría siempre el mismo veredicto, pero las alarmas saltan también al abrir la puerta.
      - texto: >-
          «Marca el parte si la media del turno en una cámara superó los 5 °C».
        explicacion: >-
          Una hora de calor puede desaparecer en la media de todo el turno, con el género ya estropeado.
      - texto: >-
          «Marca el parte si una cámara pasó de 5 °C más de treinta minutos».
        correcta: true
        explicacion: >-
          Se contesta mirando el parte, y pone la raya donde está el daño para este negocio.

  - id: criterio-lo-que-calla
    tarea: "4.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
    enunciado: >-
      Un fabricante de grúas añade «solo lo importante» al prompt de su revisor. Los avisos bajan de 200 a 30 al mes, y
      la aceptación sube del 50 % al 95 %. ¿Qué medida te dice si el cambio ha tenido un coste?
    opciones:
      - texto: Cuántos fallos detecta en cambios que ya tienes diagnosticados.
        correcta: true
        explicacion: >-
          Antes se aceptaban unos cien avisos al mes, y ahora menos de treinta. Lo omitido solo se ve con fallos
          conocidos de antemano.
      - texto: Cuántos avisos se aceptan en cada categoría y en cada carpeta.
        explicacion: Localiza el ruido, pero solo cuenta lo que el revisor dijo. Aquí preocupa lo que dejó de decir.
      - texto: Cuántos veredictos coinciden al repetir varias veces una entrada.
        explicacion: Mide la estabilidad. Un revisor puede callar el mismo fallo en todas las repeticiones.
      - texto: Cuánta confianza declara de media en los avisos que publica.
        explicacion: Describe los treinta que quedan, y además es una opinión del propio modelo.
