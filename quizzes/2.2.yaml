preguntas:
  - id: orientar-karts
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    doctrina: true
    enunciado: >-
      En un circuito de karts, `inscribir` rechaza a una niña que no llega a la estatura mínima del seguro. Nadie puede
      hacer excepciones, pero existe una pista infantil. ¿Qué debe devolver la herramienta?
    opciones:
      - texto: Un error de permisos, con el contacto del jefe de pista.
        explicacion: Serviría si él pudiera autorizarlo. Aquí solo retrasaría la misma negativa.
      - texto: Un error de negocio, con el motivo y una alternativa.
        correcta: true
        explicacion: Ninguna llamada cambia la norma. El agente necesita algo que explicar y algo que ofrecer.
      - texto: Un error de validación, con los valores que admite el campo.
        explicacion: El dato es correcto. Tratarlo como una errata invita al agente a enviar otra estatura.
      - texto: Un resultado sin marca, con la lista de inscritos vacía.
        explicacion: La inscripción no se hizo, y el agente no sabría ni eso ni el porqué.

  - id: orientar-disfraces
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    enunciado: >-
      En un alquiler de disfraces, el agente repite tres veces la búsqueda de «astronauta, talla 4» y anuncia una
      avería. El registro muestra tres consultas terminadas en milisegundos, con cero filas. ¿Qué cambias en el
      servidor?
    opciones:
      - texto: Devolver ese caso como un éxito, con una lista vacía.
        correcta: true
        explicacion: La consulta funcionó. Sin la marca de error, el agente puede decir que no hay y proponer otro.
      - texto: Devolver ese caso como un error que no sea reintentable.
        explicacion: Cortaría las repeticiones, pero seguiría presentando como fallo una respuesta válida.
      - texto: Reintentar dentro de la herramienta antes de contestar.
        explicacion: Conviene ante un corte pasajero. Aquí cada intento daría las mismas cero filas.
      - texto: Alargar el tiempo de espera de la base de datos.
        explicacion: La base contesta en milisegundos. No se ha agotado ningún plazo.

  - id: orientar-subasta
    tarea: "2.2"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
    enunciado: >-
      En una casa de subastas, cada llamada a `subir_puja` añade cincuenta euros a la oferta del cliente. Una de ellas
      se envía y la conexión se corta antes de la confirmación. ¿Qué debe indicar el error?
    opciones:
      - texto: Que el fallo es pasajero y puede repetirse en unos segundos.
        explicacion: Valdría para una lectura. Si la primera llamada entró, el cliente subiría cien euros.
      - texto: Que la puja no se ha registrado y hay que avisar al cliente.
        explicacion: Afirma algo que el servidor no sabe. Pudo perderse solo la confirmación.
      - texto: Que la cuenta carece de acceso y debe intervenir una persona.
        explicacion: No ha habido ninguna negativa. El agente puede averiguar por sí mismo qué ocurrió.
      - texto: Que se ignora si llegó a entrar y hay que leer la oferta vigente.
        correcta: true
        explicacion: Cuenta lo que se sabe y da un paso seguro. Tras la lectura se verá si hace falta repetir.

  - id: orientar-marca-sin-contenido
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    enunciado: >-
      Cuando una reserva falla, el servidor MCP de un club de pádel devuelve `isError: true` y el texto «No se pudo
      reservar». Unas veces el sistema está saturado, y otras el socio ha agotado su cupo. El agente insiste igual en
      ambos casos. ¿Qué cambias en la respuesta?
    opciones:
      - texto: >-
          El canal, para que viaje como un objeto `error` de JSON-RPC.
        explicacion: >-
          Ese canal es para peticiones mal formadas o herramientas desconocidas. Un fallo al ejecutar vuelve como
          resultado.
      - texto: >-
          La marca, para que el cupo agotado cuente como un resultado válido.
        explicacion: >-
          Una búsqueda vacía es un éxito; una reserva rechazada, no. Con ese texto, además, seguiría sin saber la causa.
      - texto: >-
          El texto, para que diga por qué falla y si sirve de algo insistir.
        correcta: true
        explicacion: >-
          La marca solo avisa de que algo fue mal. La clase de fallo y el paso siguiente van en el texto.
      - texto: >-
          El campo `isRetryable`, para que valga `false` en los dos casos.
        explicacion: >-
          Dejaría de insistir con el cupo, pero también ante una saturación que se pasa esperando.
