preguntas:
  - id: orientar-tenis
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    doctrina: true
    enunciado: >-
      En un club de tenis, `reservar_pista` recibe una petición bien formada, de un socio con derecho a reservar. El
      sistema de reservas contesta con un 403 y el texto «copia de seguridad en curso, dos minutos; no se ha anotado
      nada». ¿Qué debe devolver tu herramienta?
    opciones:
      - texto: >-
          Un error transitorio, que invite a repetir la llamada más tarde.
        correcta: true
        explicacion: >-
          La misma llamada saldrá bien dentro de un rato, y repetirla no duplica nada. Cuenta la causa, no el número.
      - texto: >-
          Un error de validación, que pida corregir uno de los argumentos.
        explicacion: >-
          Los argumentos son correctos. Sería la clase de una fecha mal escrita.
      - texto: >-
          Un error de negocio, que dé el motivo y una alternativa.
        explicacion: >-
          Ninguna norma impide la reserva. Lo sería si el club no admitiera reservas ese día.
      - texto: >-
          Un error de permisos, que indique a quién pasar el caso.
        explicacion: >-
          El 403 lo sugiere, pero nadie con más autoridad podría hacerlo ahora. Vale cuando otra persona sí puede.

  - id: orientar-libreria
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    enunciado: >-
      En una librería de viejo, `buscar_ejemplares` consulta el catálogo por un título que pide un cliente. La base de
      datos termina con normalidad en cuarenta milisegundos, sin ninguna fila, y la biblioteca de acceso lo comunica
      lanzando la excepción `NotFound`. ¿Qué debe devolver la herramienta?
    opciones:
      - texto: >-
          Un resultado sin marca de error, con una lista vacía.
        correcta: true
        explicacion: >-
          La consulta se hizo y esa es su respuesta, aunque llegue como excepción. El agente puede decir que no hay y
          ofrecer otro.
      - texto: >-
          Un resultado con `isError`, que diga que se puede repetir.
        explicacion: >-
          El agente insistiría y se disculparía por una avería que no existe. Vale si el catálogo no contesta.
      - texto: >-
          Un resultado con `isError`, que mande comprobar si surtió efecto.
        explicacion: >-
          Una búsqueda no cambia nada. Ese aviso es para un cobro que se envió y quedó sin confirmar.
      - texto: >-
          Un resultado con `isError`, que enumere lo que ya se hizo.
        explicacion: >-
          No hay ningún trabajo a medias. Se enumera lo hecho cuando una operación de varios pasos se interrumpe.

  - id: orientar-parque-acuatico
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    doctrina: true
    enunciado: >-
      El programa de un parque acuático responde «500: edad mínima, doce años» al inscribir a un niño de ocho. Tu
      servidor MCP captura el fallo y devuelve ese motivo con `isError`, `errorCategory: "transient"` e `isRetryable:
      true`. El agente insiste tres veces. ¿Qué corriges en el servidor?
    opciones:
      - texto: >-
          Poner `isError: true` en el resultado que devuelve ese fallo.
        explicacion: >-
          La marca ya está. Sin ella, el fallo viajaría como un éxito.
      - texto: >-
          Capturar esa excepción y redactar un mensaje para el caso.
        explicacion: >-
          Ya se captura, y el motivo llega. Haría falta si el modelo solo viera un mensaje genérico.
      - texto: >-
          Reintentar un par de veces dentro del código de la herramienta.
        explicacion: >-
          La edad será la misma en cada intento. Eso resuelve un corte de un instante en una lectura.
      - texto: >-
          Escoger la categoría por la causa del fallo, y no por su número.
        correcta: true
        explicacion: >-
          El 500 esconde una norma incumplida. Es un error de negocio, y no se repite.

  - id: orientar-marca-sin-contenido
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    enunciado: >-
      Cuando una reserva falla, el servidor MCP de un club de pádel devuelve `isError: true` y «No se pudo reservar».
      Unas veces el sistema está saturado durante varios minutos, y otras el socio ha agotado su cupo. El agente
      reacciona igual en ambos casos. ¿Qué cambias en el servidor?
    opciones:
      - texto: >-
          Devolver un objeto `error` de JSON-RPC, con un código para cada causa.
        explicacion: >-
          Ese canal es para peticiones mal formadas o herramientas desconocidas. Un fallo al ejecutar vuelve como
          resultado.
      - texto: >-
          Redactar en el contenido del resultado un mensaje distinto para cada caso.
        correcta: true
        explicacion: >-
          La marca solo avisa de que algo fue mal. La clase de fallo y el paso siguiente van en el texto.
      - texto: >-
          Reintentar un par de veces en el código, y avisar solo si el fallo persiste.
        explicacion: >-
          Resuelve un corte de un instante. Estos dos fallos persistirían, y llegarían con la misma frase.
      - texto: >-
          Indicar que el desenlace se desconoce y con qué herramienta se comprueba.
        explicacion: >-
          Es para una operación que se envió y quedó sin confirmar. Aquí se sabe que no hubo reserva, y por qué.
