preguntas:
  - id: orientar-karts
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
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
      En un alquiler de disfraces, el agente repite tres veces la búsqueda de «astronauta, talla 4» y anuncia una avería.
      El registro muestra tres consultas terminadas en milisegundos, con cero filas. ¿Qué cambias en el servidor?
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
      En una casa de subastas, cada llamada a `subir_puja` añade cincuenta euros a la oferta del cliente. Una de ellas se
      envía y la conexión se corta antes de la confirmación. ¿Qué debe indicar el error?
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

  - id: orientar-marca-olvidada
    tarea: "2.2"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    enunciado: >-
      Cuando cae su base de datos, el servidor MCP de un club de pádel devuelve un resultado cuyo texto es un JSON con
      `errorCategory`, `isRetryable` y `message`. No añade nada más. El panel que cuenta resultados fallidos marca cero.
      ¿Qué falta?
    opciones:
      - texto: Enviar esos campos como un objeto `error` de JSON-RPC.
        explicacion: Ese canal es para problemas como una herramienta desconocida. Este es un fallo al ejecutar.
      - texto: Escribir en `errorCategory` uno de los valores del protocolo.
        explicacion: El protocolo no define ese campo ni sus valores. Es un convenio de quien escribe el servidor.
      - texto: Poner `isError` a `true` en el resultado que los contiene.
        correcta: true
        explicacion: Es la señal que entiende el protocolo. Sin ella, cualquier contenido cuenta como un éxito.
      - texto: Empezar el texto de `message` por la palabra «Error».
        explicacion: El modelo quizá lo entendería, pero el resultado seguiría sin marcar.
