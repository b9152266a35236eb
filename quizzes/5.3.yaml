preguntas:
  - id: parte-boletin-saturado
    tarea: "5.3"
    familia: parte-reaccion
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un subagente lee las licitaciones de un boletín oficial. Las dos primeras páginas llegan bien; la tercera, pedida
      del mismo modo, devuelve por primera vez un 503 sin contenido. En el registro del último mes, esos errores duran
      un par de segundos. ¿Qué debe hacer el subagente?
    opciones:
      - texto: >-
          Corregir por su cuenta los parámetros y lanzar otra vez la consulta.
        explicacion: >-
          Los mismos parámetros acaban de funcionar en dos páginas. Sería la respuesta si el error estuviera en su
          propia consulta.
      - texto: >-
          Avisar ya al coordinador, con el fallo, lo intentado y lo obtenido.
        explicacion: >-
          Gastaría un turno del coordinador para acabar haciendo lo obvio. Encajaría si repetir no pudiera funcionar.
      - texto: >-
          Repetir la misma consulta tras una espera, con un tope de intentos.
        correcta: true
        explicacion: >-
          El fallo es pasajero y leer dos veces no daña nada. Se arregla en el piso más bajo.
      - texto: >-
          Devolver una lista vacía y dar el encargo por completado.
        explicacion: >-
          Convertiría «no he podido mirar» en «no hay». Valdría si la fuente respondiera entera y no tuviera nada.

  - id: parte-relevo-que-repite
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un subagente busca patentes y vuelve con este parte: «Tiempo agotado por búsqueda demasiado amplia; ningún
      resultado leído; el buscador admite filtros». El coordinador lanza un relevo, que elige unos términos y unos
      filtros y agota también el tiempo. En la traza, resultan ser los mismos que usó el primero. ¿Qué le faltaba al
      parte?
    opciones:
      - texto: >-
          Las otras vías de acceso que el subagente llegó a conocer.
        explicacion: >-
          Ya señala una salida, los filtros; lo que calla es cuáles fracasaron. Encajaría si el coordinador no supiera
          por dónde seguir.
      - texto: >-
          La clase de fallo con la que se topó el subagente.
        explicacion: >-
          Ya dice que se agotó el tiempo, y por qué. Sería la respuesta si no se supiera si merece la pena volver más
          tarde.
      - texto: >-
          Los resultados que el subagente había leído antes del fallo.
        explicacion: >-
          No llegó a leer ninguno, y así lo declara. Valdría si se releyera lo ya obtenido.
      - texto: >-
          La consulta exacta que el subagente probó sin éxito.
        correcta: true
        explicacion: >-
          Sin saber qué se intentó, el relevo no podía evitar repetir esa búsqueda.

  - id: parte-cuatro-de-cinco-imprentas
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Una editorial quiere hoy una comparación orientativa de precios de cinco imprentas. Cuatro subagentes vuelven con
      las tarifas completas. El portal de la quinta sigue caído tras los reintentos, y un relevo tampoco ha podido abrir
      su catálogo, la única alternativa conocida. ¿Qué hace el coordinador?
    opciones:
      - texto: >-
          Entregar el informe con normalidad, sin advertencias sobre esa fuente.
        explicacion: >-
          El lector creería que se han comparado las cinco. Sería la respuesta si la fuente se hubiera leído entera al
          final.
      - texto: >-
          Detener el trabajo entero y comunicar que no habrá informe.
        explicacion: >-
          Tiraría cuatro resultados que sirven por sí solos. Valdría si lo que falta invalidara todo lo demás.
      - texto: >-
          Entregar el informe y marcar esa fuente como no comprobada.
        correcta: true
        explicacion: >-
          Cuatro tarifas ya orientan, y el lector debe saber que falta una: es una laguna de cobertura.
      - texto: >-
          Encargar lo que falta por otra vía antes de redactar.
        explicacion: >-
          La única alternativa ya ha fallado. Encajaría si quedara una alternativa por probar.

  - id: parte-archivo-restringido
    tarea: "5.3"
    familia: parte-reaccion
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un subagente busca las cargas de una finca en un registro. Encuentra dos hipotecas en el tomo actual. Al pedir el
      tomo histórico, con una referencia válida, recibe una lista vacía y un 403: «Su licencia no incluye este fondo».
      Aún le quedan todos sus reintentos. ¿Qué debe hacer?
    opciones:
      - texto: >-
          Repetir la misma consulta tras una espera, con un tope de intentos.
        explicacion: >-
          La licencia será la misma dentro de un minuto. Sería la respuesta ante un fallo pasajero en una lectura.
      - texto: >-
          Avisar ya al coordinador, con el fallo, lo intentado y lo obtenido.
        correcta: true
        explicacion: >-
          Un permiso no se arregla insistiendo. Con ese parte, el coordinador conserva las hipotecas y busca otra vía
          para el resto.
      - texto: >-
          Corregir por su cuenta los parámetros y lanzar otra vez la consulta.
        explicacion: >-
          La referencia es válida; lo que falta es el permiso. Encajaría si el error estuviera en su propia consulta.
      - texto: >-
          Devolver una lista vacía y dar el encargo por completado.
        explicacion: >-
          Perdería las dos hipotecas y daría por leído un tomo cerrado. Valdría si la fuente respondiera entera y no
          tuviera nada.
