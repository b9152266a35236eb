preguntas:
  - id: intro-corte-de-red
    fuente: https://code.claude.com/docs/en/how-claude-code-works
    enunciado: >-
      Usas Claude Code en tu portátil. Claude pide ejecutar unas pruebas, que no usan internet, para explicarte por qué
      fallan. Su respuesta ya ha llegado entera y la orden está aprobada cuando te quedas sin red. ¿Qué puede ocurrir
      mientras siga cortada?
    opciones:
      - texto: >-
          Que se ejecuten las pruebas, sin que recibas la explicación.
        correcta: true
        explicacion: >-
          Las ejecuta el programa, en tu equipo. Explicarlas es cosa del modelo, que está en un servidor y necesita otra
          petición.
      - texto: >-
          Que recibas la explicación, sin que se ejecuten las pruebas.
        explicacion: >-
          Es el reparto al revés: en tu equipo se ejecuta, y en el servidor se redacta.
      - texto: >-
          Las dos cosas, porque el encargo ya estaba en marcha.
        explicacion: >-
          El modelo no se instala con el programa. Para conocer el resultado tiene que recibirlo por la red.
      - texto: >-
          Ninguna de las dos, porque ambas dependen del servidor.
        explicacion: >-
          El modelo solo escoge el paso. Ejecutarlo le toca al programa, que ya tiene la orden.

  - id: intro-tarifa-que-si-llego
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Claude calcula un envío con una tarifa del año pasado. Miras lo que recibió: leyó `tarifas.txt` entero, y allí
      figura justo ese precio. El de este año solo está en un correo tuyo, fuera del proyecto. ¿Qué pruebas primero?
    opciones:
      - texto: >-
          Cambiar a un modelo más capaz y repetir el encargo.
        explicacion: >-
          Recibiría el mismo precio antiguo. Ningún modelo conoce un dato que no le llega.
      - texto: >-
          Indicarle que consulte ese fichero y repetir el encargo.
        explicacion: >-
          Serviría si el precio bueno estuviera ahí y faltara leerlo. Ya lo leyó, y de ahí sale el error.
      - texto: >-
          Escribirle la cifra en un mensaje y repetir el encargo.
        correcta: true
        explicacion: >-
          Le falta un dato que no está en el proyecto. Tu mensaje viaja en la petición, así que con él lo recibe.
      - texto: >-
          Abrir una sesión limpia y repetir el encargo.
        explicacion: >-
          El fichero seguiría diciendo lo mismo, y el correo seguiría sin llegarle.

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

  - id: intro-solo-una-v
    enunciado: >-
      Una lección afirma algo del programa y lo acompaña solo de una **V**. Una compañera quiere saber qué respaldo
      tiene esa frase. ¿Qué puedes asegurarle?
    opciones:
      - texto: >-
          Que se vio al ejecutar una versión concreta del programa.
        explicacion: >-
          Eso lo indica la **O**, que lleva el número de esa versión.
      - texto: >-
          Que lo decía la documentación oficial en cierta fecha.
        correcta: true
        explicacion: >-
          La **V** remite a una página oficial, en la copia fechada al pie. El programa puede comportarse de otro modo.
      - texto: >-
          Que la documentación y el programa coinciden en ese punto.
        explicacion: >-
          Harían falta las dos marcas. Hay frases de la documentación que el programa no cumple.
      - texto: >-
          Que hay un experimento con el que puede comprobarlo.
        explicacion: >-
          Los experimentos acompañan a la **O**. Con una **V**, lo que puede abrir es la fuente.
