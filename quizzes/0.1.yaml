preguntas:
  - id: intro-quien-actua
    fuente: https://code.claude.com/docs/en/how-claude-code-works
    enunciado: >-
      Le pides a Claude Code que corrija una errata en el menú de un bar. El fichero se lee y se cambia, y el modelo
      recibe la confirmación. Entonces contesta «Ya está corregida», sin pedir ninguna herramienta. ¿Qué ocurre a
      continuación?
    opciones:
      - texto: >-
          El modelo, en el servidor, escoge cuál será el paso siguiente.
        explicacion: >-
          El modelo escoge un paso cuando le llega una petición. Acaba de contestar a la última, y no hay otra.
      - texto: >-
          Claude Code, en tu equipo, ejecuta la herramienta que se ha pedido.
        explicacion: >-
          Ocurriría si la respuesta pidiera leer, editar o ejecutar algo. Esta solo trae texto para ti.
      - texto: >-
          Claude Code, desde tu equipo, envía el resultado en otra petición.
        explicacion: >-
          Eso pasó justo antes, al confirmar el cambio. Ya no queda ningún resultado por enviar.
      - texto: >-
          Claude Code, en tu equipo, espera a que escribas otro mensaje.
        correcta: true
        explicacion: >-
          Sin una herramienta que ejecutar, el bucle termina. No habrá otra petición hasta que tú escribas.

  - id: intro-que-recibio
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Abres Claude Code en la carpeta de una academia. Tienes `horario.txt` a la vista en el Bloc de notas, cambias una
      hora y guardas. Luego preguntas cuándo empieza la clase, y Claude contesta al momento, sin usar ninguna
      herramienta. Es tu primer mensaje. ¿Qué le ha llegado de `horario.txt`?
    opciones:
      - texto: >-
          El modelo no ha recibido el contenido de ese fichero.
        correcta: true
        explicacion: >-
          El contenido de un fichero llega cuando se lee. Estar en la carpeta, o abierto en el Bloc de notas, no lo
          envía.
      - texto: >-
          El modelo ha recibido el fichero tal como está ahora.
        explicacion: >-
          Sería así si Claude lo hubiera leído después de que guardaras. No ha usado ninguna herramienta.
      - texto: >-
          El modelo ha recibido el fichero tal como estaba antes.
        explicacion: >-
          Haría falta una lectura anterior a tu cambio, y la conversación acaba de empezar.
      - texto: >-
          El modelo ha recibido las dos versiones de ese fichero.
        explicacion: >-
          Harían falta dos lecturas, una antes del cambio y otra después. No ha habido ninguna.

  - id: intro-que-hace-falta
    enunciado: >-
      Una empleada de una empresa de la Claude Partner Network solo lee español. En su portátil ya tiene el curso,
      Python y sus paquetes, y nada más. Mañana le instalarán lo que pida; después trabajará sin red. Quiere hacer todas
      las prácticas y presentarse al examen en un centro. ¿Qué le falta?
    opciones:
      - texto: >-
          Tener Python instalado en el equipo que va a usar.
        explicacion: >-
          Lo piden las prácticas desde la 0.10, pero ella ya lo tiene.
      - texto: >-
          Tener Claude Code instalado en el equipo que va a usar.
        correcta: true
        explicacion: >-
          Una de cada tres prácticas del laboratorio usa el programa de verdad, y no viene con el curso.
      - texto: >-
          Tener conexión a internet en el equipo que va a usar.
        explicacion: >-
          Internet solo hace falta para instalar. Las prácticas funcionan después sin red.
      - texto: >-
          Poder leer con soltura en inglés o en japonés.
        correcta: true
        explicacion: >-
          Según terceros, el examen no se ofrece en español ni admite herramientas de traducción.
      - texto: >-
          Pertenecer a una organización de la red de socios de Claude.
        explicacion: >-
          Según terceros es un requisito para inscribirse, pero su empresa ya lo cumple.

  - id: intro-que-marca
    enunciado: >-
      Una lección va a decir que Claude Code guarda cierto ajuste en tu carpeta personal. Quien la escribe lo vio en un
      foro y después lo encontró en la documentación oficial. Tiene instalada la versión 2.1.358, pero no ha hecho la
      prueba. ¿Qué debe acompañar a la frase?
    opciones:
      - texto: >-
          Una **V**, con la fuente de la que sale.
        correcta: true
        explicacion: >-
          La documentación oficial lo dice, y eso es lo que indica esta marca. No promete que se haya probado.
      - texto: >-
          Una **O**, con el número de versión del programa.
        explicacion: >-
          Esta marca exige haberlo visto al ejecutar el programa. Tenerlo instalado no basta.
      - texto: >-
          Una **V** y una **O**, una junto a la otra.
        explicacion: >-
          Llevaría las dos si, además de leerlo, se hubiera comprobado con un experimento.
      - texto: >-
          Ninguna marca, y su origen explicado en el texto.
        explicacion: >-
          Sería lo adecuado si el foro fuera el único origen. Aquí hay una fuente oficial.
