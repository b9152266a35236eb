preguntas:
  - id: intro-quien-ejecuta
    fuente: https://code.claude.com/docs/en/how-claude-code-works
    enunciado: >-
      Usas Claude Code en la terminal de tu portátil y le pides que ejecute las pruebas de un proyecto. Poco después te
      explica por qué fallan dos. ¿Cómo se ha repartido el trabajo?
    opciones:
      - texto: >-
          El modelo eligió la orden y el programa la ejecutó en tu equipo.
        correcta: true
        explicacion: >-
          El modelo pide usar una herramienta. Claude Code la ejecuta y le devuelve el resultado, del que sale la
          explicación.
      - texto: >-
          El programa eligió la orden y el modelo fue quien la ejecutó aquí.
        explicacion: >-
          Es al revés. El modelo decide los pasos, pero no tiene acceso propio a tu equipo.
      - texto: >-
          El modelo eligió la orden y la ejecutó en una copia del servidor.
        explicacion: >-
          En una sesión local no hay una copia del proyecto ejecutándose en el servidor. El modelo recibe el resultado
          de lo que ocurre en tu equipo.
      - texto: >-
          El programa eligió la orden y la ejecutó antes de avisar al modelo.
        explicacion: >-
          Claude Code no interpreta tu encargo por su cuenta. Lo envía, y es el modelo quien escoge la herramienta y la
          orden.

  - id: intro-dato-que-no-llego
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Claude calcula un envío con una tarifa que no es la tuya. La buena está en `tarifas.txt`, dentro del proyecto,
      pero no se ha leído en esta sesión. ¿Qué pruebas primero?
    opciones:
      - texto: >-
          Cambiar a un modelo más capaz y repetir el encargo.
        explicacion: >-
          Un modelo mejor razona mejor con lo que recibe. Aquí falta un dato, y cambiar de modelo no lo pone en la
          petición.
      - texto: >-
          Exigirle más cuidado con las cifras y repetir el encargo.
        explicacion: >-
          El cálculo puede ser impecable y partir de una tarifa equivocada. Insistir no le dice dónde está la buena.
      - texto: >-
          Indicarle que consulte ese fichero y repetir el encargo.
        correcta: true
        explicacion: >-
          El contenido llega al modelo cuando se lee. Con la tarifa en la petición, ya puede usarla.
      - texto: >-
          Reiniciar para que cargue la carpeta y repetir el encargo.
        explicacion: >-
          Arrancar no envía el contenido de todos los ficheros. La tarifa seguiría en el disco, sin leer.

  - id: intro-antes-de-inscribirse
    enunciado: >-
      Una programadora autónoma, que lee inglés con dificultad, quiere reservar dos meses para sacarse la certificación.
      Según lo que cuenta la lección, ¿qué obstáculos debería confirmar antes?
    opciones:
      - texto: >-
          Que la inscripción se limite a personal de empresas asociadas.
        correcta: true
        explicacion: >-
          Varias fuentes de terceros dicen que se reserva a organizaciones de la *Claude Partner Network*. Podría
          dejarla fuera, así que conviene confirmarlo cuanto antes.
      - texto: >-
          Que la prueba se haga en otro idioma y sin traductor.
        correcta: true
        explicacion: >-
          Según terceros, se ofrece en inglés y en japonés, y las herramientas de traducción están prohibidas.
      - texto: >-
          Que cada uno de los cinco dominios tenga su propia nota de corte.
        explicacion: >-
          Según el resumen de la guía 1.0, decide la nota total. Un dominio flojo puede compensarse con los demás.
      - texto: >-
          Que le pidan el diploma de este curso al inscribirse.
        explicacion: >-
          Este curso no es oficial ni da ningún título. No forma parte de la inscripción.
      - texto: >-
          Que una parte consista en programar ante un tribunal.
        explicacion: >-
          El formato descrito son 60 preguntas con opciones. Hay vigilancia, pero no una prueba ante un tribunal.

  - id: intro-leer-las-marcas
    enunciado: >-
      Una lección describe un comportamiento con la marca **O 2.1.358**. Tú tienes una versión posterior, repites el
      experimento con cuidado y obtienes otro resultado. ¿Qué conclusión es razonable?
    opciones:
      - texto: >-
          Quizá tu copia esté dañada, porque la marca recoge una garantía oficial.
        explicacion: >-
          La marca **O** recoge una observación nuestra. No es una promesa de Anthropic, y una diferencia no demuestra
          una avería.
      - texto: >-
          Quizá el programa haya cambiado, porque la marca recoge la prueba de una versión.
        correcta: true
        explicacion: >-
          Lo observado vale para esa versión y esas condiciones. Para tu trabajo cuenta lo que hace la que tienes
          instalada.
      - texto: >-
          Quizá la documentación esté atrasada, porque la marca recoge una página suya.
        explicacion: >-
          La que remite a la documentación es **V**. Una observación no dice nada sobre lo que pone en esas páginas.
      - texto: >-
          Quizá fuera una conjetura, porque la marca recoge una opinión nuestra.
        explicacion: >-
          Las explicaciones y los consejos van sin marca. **O** indica que se ejecutó el programa y se vio ese
          resultado.
