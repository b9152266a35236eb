preguntas:
  - id: mejora-coro-otro-exportador
    tarea: "3.5"
    familia: mejora-que-aportar
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      La aplicación de un coro ya exporta los ensayos al calendario, con reintentos, registro y avisos tal como le
      gustan al equipo. Pides lo mismo para los conciertos. Claude entrega una salida correcta, pero organiza el código
      a su manera, y describirle todas las diferencias te llevaría una página. ¿Cuál es tu siguiente paso?
    opciones:
      - texto: >-
          Darle dos o tres entradas, cada una con su salida exacta.
        explicacion: >-
          Los pares fijan qué debe salir, y la salida ya es correcta. No enseñan cómo organizar el código.
      - texto: >-
          Pedirle que te entreviste y deje lo acordado en una especificación.
        explicacion: >-
          La entrevista descubre requisitos que ignoras. Aquí sabes lo que quieres, y está escrito en el proyecto.
      - texto: >-
          Señalarle un módulo del proyecto para que lo tome como modelo.
        correcta: true
        explicacion: >-
          Lo que buscas ya existe en el exportador de ensayos. Señalarlo dice más que esa página de diferencias.
      - texto: >-
          Dejar que construya una primera versión y mirar qué le falta.
        explicacion: >-
          Ya tienes una primera versión y sabes qué le pasa. Construir y mirar sirve para descubrir lo que falta en una
          pantalla.

  - id: mejora-planetario-ultimo-encargo
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Llevas una hora productiva con el programa de un planetario, y la conversación guarda acuerdos que aún necesitas.
      Tu último mensaje pidió probar otra estructura de datos. Claude ya ha terminado, tras editar siete ficheros, y ves
      que la idea era mala. No quieres rastro de ella ni en el código ni en el contexto. ¿Qué haces?
    opciones:
      - texto: >-
          Usar `/clear` y escribir un prompt nuevo con lo aprendido.
        explicacion: >-
          Perderías los acuerdos y los siete ficheros seguirían editados. Es para un contexto lleno de correcciones
          fallidas.
      - texto: >-
          Pulsar `Esc` y darle una indicación en la misma conversación.
        explicacion: >-
          Detiene un desvío mientras ocurre. Este ya terminó, y el intento seguiría en la conversación.
      - texto: >-
          Usar `/rewind` y seguir desde un punto anterior de la sesión.
        correcta: true
        explicacion: >-
          Devuelve la conversación y el código a antes de ese mensaje, y conserva la hora de trabajo anterior.
      - texto: >-
          Enviar otra vez el mismo mensaje en la misma conversación.
        explicacion: >-
          Volvería a pedir la idea que descartas. Repetir solo sirve tras un fallo pasajero, como un corte de red.

  - id: mejora-fallos-sueltos
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    doctrina: true
    enunciado: >-
      En un generador de horarios escolares, los recreos se imprimen con un color equivocado, el correo a las familias
      sale sin asunto y la importación de aulas pierde la última fila. Están en módulos que no comparten nada, y quieres
      saber qué cambio causa cada efecto. ¿Cómo lo planteas?
    opciones:
      - texto: >-
          Los tres fallos en un mensaje, para obtener un diseño coherente.
        explicacion: >-
          Van juntos cuando el arreglo de uno condiciona el de otro. Aquí solo mezclarías tres cambios sin relación.
      - texto: >-
          Un mensaje para cada fallo, mirando el efecto antes del siguiente.
        correcta: true
        explicacion: >-
          Son independientes: por turnos, ningún arreglo rompe el anterior y cada efecto tiene una sola causa.
      - texto: >-
          Los dos de presentación en un mensaje; la importación, en otro.
        explicacion: >-
          Que se parezcan no los une. Lo que cuenta es si comparten causa, y no la comparten.
      - texto: >-
          Una entrevista previa, para que salgan los requisitos que faltan.
        explicacion: >-
          Sirve cuando no sabes qué pedir. Los tres fallos están bien identificados.

  - id: mejora-archivo-signaturas
    tarea: "3.5"
    familia: mejora-que-aportar
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En un proyecto recién creado, pides una función que abrevie las signaturas de un archivo municipal. Conoces la
      norma de memoria y la has explicado dos veces, cada vez con más detalle. La primera versión quitó los ceros
      iniciales; la segunda los conserva, pero se come el guion. ¿Cuál es tu siguiente paso?
    opciones:
      - texto: >-
          Darle dos o tres entradas, cada una con su salida exacta.
        correcta: true
        explicacion: >-
          Tu prosa admite varias lecturas. Unos pares con ceros y guion descartan las equivocadas y se pueden comprobar.
      - texto: >-
          Pedirle que te entreviste y deje lo acordado en una especificación.
        explicacion: >-
          Sirve cuando no sabes qué pedir. Tú ya puedes especificarlo, y las respuestas volverían a ser prosa.
      - texto: >-
          Señalarle un módulo del proyecto para que lo tome como modelo.
        explicacion: >-
          Sería lo más corto si la norma estuviera programada en otro sitio, pero el proyecto acaba de nacer.
      - texto: >-
          Dejar que construya una primera versión y mirar qué le falta.
        explicacion: >-
          Ya has mirado dos versiones. Otra más, sin información nueva, será otra interpretación.
