preguntas:
  - id: cache-hasta-donde
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Llevas veinte turnos seguidos con Claude, ordenando el catálogo de un museo. Los cinco últimos han ido por mal
      camino, así que vuelves al decimoquinto con `/rewind` y escribes otra indicación. No has cambiado de modelo ni has
      hecho ninguna pausa. ¿Qué se aprovecha de la caché?
    opciones:
      - texto: >-
          Toda la petición anterior, con su conversación hasta el final.
        explicacion: >-
          Ocurre cuando solo añades al final. Aquí has quitado cinco turnos.
      - texto: >-
          El sistema, el contexto del proyecto y parte de la conversación.
        correcta: true
        explicacion: >-
          El comienzo es idéntico hasta el turno al que vuelves. Solo se procesa lo que viene después.
      - texto: >-
          El sistema y el contexto del proyecto, sin la conversación.
        explicacion: >-
          Es lo que queda tras `/clear`. Aquí los quince primeros turnos siguen igual.
      - texto: >-
          Ninguna de las tres capas de la petición anterior.
        explicacion: >-
          Pasaría al cambiar de modelo o de esfuerzo, o si la caché hubiera caducado.

  - id: cache-turno-lento
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Usas Claude Code con tu suscripción, en una conversación muy larga. Paras veinte minutos, sin cerrar el programa.
      Al volver, cambias el modelo Opus por Haiku, para gastar menos, y haces una pregunta sencilla. La respuesta tarda
      mucho, y `/context` muestra que la conversación ocupa lo mismo que antes. ¿Qué ha pasado?
    opciones:
      - texto: >-
          La caché caducó tras pasar demasiado tiempo sin usarse.
        explicacion: >-
          Con suscripción dura una hora. Con una clave de la API, veinte minutos sí habrían bastado.
      - texto: >-
          La petición fue a un modelo distinto, con su propia caché.
        correcta: true
        explicacion: >-
          Cada modelo tiene su caché. El nuevo tiene que procesar todo desde la primera palabra.
      - texto: >-
          Una actualización del programa cambió la capa de sistema.
        explicacion: >-
          Una versión nueva se estrena al arrancar, y no has cerrado el programa.
      - texto: >-
          Un resumen sustituyó al historial que estaba en la caché.
        explicacion: >-
          Tras compactar, la conversación ocuparía mucho menos.

  - id: cache-que-orden
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      El programa de un mercado envía una petición por minuto, con tres partes. La pregunta es siempre la misma: un
      texto largo con los criterios para detectar precios erróneos. El catálogo se renueva cada hora. Las ofertas son
      distintas en cada petición. ¿Qué orden aprovecha mejor la caché?
    opciones:
      - texto: >-
          Primero el catálogo, después las ofertas y al final la pregunta.
        explicacion: >-
          La pregunta quedaría detrás de las ofertas y se procesaría siempre. Conviene cuando es ella la que cambia cada
          vez.
      - texto: >-
          Primero las ofertas, después el catálogo y al final la pregunta.
        explicacion: >-
          La primera diferencia estaría al principio, y no se aprovecharía nada. Valdría si las ofertas fueran lo más
          estable.
      - texto: >-
          Primero la pregunta, después el catálogo y al final las ofertas.
        correcta: true
        explicacion: >-
          Va delante lo que menos se mueve. Cada minuto solo se procesan las ofertas, y cada hora, también el catálogo.
      - texto: >-
          Primero el catálogo, después la pregunta y al final las ofertas.
        explicacion: >-
          Funciona entre renovaciones, pero cada catálogo nuevo obliga a procesar otra vez la pregunta, que no ha
          cambiado.

  - id: cache-cuanto-se-paga
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
    enunciado: >-
      Un archivo municipal usa la API real para consultar unas ordenanzas de 40 000 tokens. Como las preguntas llegan
      cada media hora, su programa pide que la caché dure una hora. Hoy envía la primera petición, tras toda la noche
      parado. ¿Cómo se pagan las ordenanzas en esa petición?
    opciones:
      - texto: >-
          Como unos 4000 tokens de entrada al precio normal.
        explicacion: >-
          La décima parte es el precio de leerlas de la caché. Será el de las peticiones siguientes.
      - texto: >-
          Como unos 50 000 tokens de entrada al precio normal.
        explicacion: >-
          Un 25 % más es lo que cuesta guardarlas en la caché corta, la de cinco minutos.
      - texto: >-
          Como unos 80 000 tokens de entrada al precio normal.
        correcta: true
        explicacion: >-
          La caché ha caducado y hay que guardarlas de nuevo. Para una hora, cuesta el doble del precio normal.
      - texto: >-
          No se pagan, aunque `/usage` muestre un importe en dólares.
        explicacion: >-
          Eso ocurre en el laboratorio, donde ninguna petición llega a Anthropic. Aquí se usa la API real.
