familias:
  - id: error-que-devolver
    tarea: "2.2"
    opciones:
      transitorio:
        es: >-
          Un resultado con `isError: true`, de categoría transitoria, que aconseje repetir la misma llamada tras una
          espera.
        en: >-
          A result with `isError: true`, categorised as transient, advising that the same call be repeated after a
          wait.
      validacion:
        es: >-
          Un resultado con `isError: true`, de categoría de validación, que aconseje cambiar los argumentos antes de
          volver a llamar.
        en: >-
          A result with `isError: true`, categorised as validation, advising that the arguments be changed before
          calling again.
      negocio:
        es: >-
          Un resultado con `isError: true`, de categoría de regla de negocio, con una explicación que transmitir y sin
          reintento.
        en: >-
          A result with `isError: true`, categorised as a business rule, with an explanation to pass on and no retry.
      vacio:
        es: >-
          Un resultado con `isError: false`, que lleve una lista vacía y una nota con los criterios aplicados.
        en: >-
          A result with `isError: false`, holding an empty list and a note of the criteria that were applied.
    preguntas:
      - id: devolver-cero-filas-y-bloqueo
        escenario: S1
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        doctrina: true
        dato: >-
          La consulta no llegó a ejecutarse, y el bloqueo dura segundos.
        enunciado:
          es: >-
            Escribes el manejador de `find_prescriptions` para una cadena de farmacias. En una llamada con un número
            de paciente correcto, el controlador de la base de datos da `rows: []` junto con `status: LOCK_TIMEOUT`,
            porque la reconstrucción de un índice retiene la tabla unos veinte segundos. El paciente tiene derecho a
            ver los registros, y el manejador no puede bloquearse más de dos segundos. ¿Qué debe enviar al agente?
          en: >-
            You are writing the handler for a pharmacy chain's `find_prescriptions`. For one call with a correct
            patient number, the database driver gives back `rows: []` together with `status: LOCK_TIMEOUT`, because an
            index rebuild holds the table for about twenty seconds. The patient is entitled to see the records, and
            the handler may not block for more than two seconds. What should it send to the agent?
        correctas: [transitorio]
        explicaciones:
          transitorio:
            es: >-
              La consulta no llegó a ejecutarse y el bloqueo está a punto de ceder: la misma llamada funcionará
              probablemente enseguida.
            en: >-
              The query never ran and the lock is about to lift, so the identical call is likely to work shortly.
          validacion:
            trampa: senal
            es: >-
              El número de paciente es correcto. El agente volvería a pedirlo o alteraría un valor bueno.
            en: >-
              The patient number is right. The agent would ask for it again or alter a good value.
          negocio:
            trampa: fallo
            es: >-
              Ninguna norma prohíbe la consulta. Descartar el reintento convierte un tropiezo de veinte segundos en
              una negativa.
            en: >-
              No rule forbids the lookup. Ruling out a retry turns a twenty-second hiccup into a refusal.
          vacio:
            trampa: fallo
            es: >-
              Las filas vacías son un subproducto del tiempo agotado. Dadas como éxito, dirían al paciente que no
              tiene recetas.
            en: >-
              The empty rows are a by-product of the timeout. As a success, they would tell the patient there are no
              prescriptions.
      - id: devolver-404-sin-retiradas
        escenario: S3
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        doctrina: true
        dato: >-
          Ese 404 es la forma documentada de decir que no hay registros.
        enunciado:
          es: >-
            Tu herramienta `search_recalls` envuelve un registro de seguridad alimentaria. Un subagente pregunta por
            una empresa láctea, con un código de empresa dado de alta y un intervalo de fechas admitido, y el registro
            contesta HTTP 404 en 80 ms. Su manual dice que las consultas mal formadas reciben 400; los expedientes
            restringidos, 403; las caídas, 503, y que 404 significa que la empresa no ha tenido retiradas. ¿Cómo debe
            traducir la herramienta esta respuesta?
          en: >-
            Your `search_recalls` tool wraps a food-safety registry. A subagent asks about a dairy producer, giving a
            registered company code and a permitted date range, and the registry answers HTTP 404 in 80 ms. Its manual
            says that malformed queries get 400, restricted files 403 and outages 503, and that 404 means the company
            has had no recalls. How should the tool translate this answer?
        correctas: [vacio]
        explicaciones:
          transitorio:
            trampa: fallo
            es: >-
              El registro funciona y daría la misma respuesta en cada reintento.
            en: >-
              The registry is healthy and would give the same answer on every retry.
          validacion:
            trampa: senal
            es: >-
              Los argumentos se aceptaron. Animar a cambiarlos mandaría al subagente a buscar retiradas que no
              existen.
            en: >-
              The arguments were accepted. Urging a change would send the subagent hunting for recalls that do not
              exist.
          negocio:
            trampa: fallo
            es: >-
              No se ha denegado nada. El informe diría que el dato estaba vedado cuando el historial sencillamente
              está limpio.
            en: >-
              Nothing was refused. The report would say that the data was off limits when the record is simply clean.
          vacio:
            es: >-
              La búsqueda se ejecutó y no halló nada, lo cual es un hallazgo. La herramienta comunica el significado,
              use el código HTTP que use el servicio.
            en: >-
              The search ran and found nothing, which is a finding. The tool reports the meaning, whatever HTTP code
              the backend chose.
      - id: devolver-500-tarifa-basica
        escenario: S1
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        doctrina: true
        dato: >-
          Tras el 500 hay una condición de la tarifa que ninguna llamada puede cambiar.
        enunciado:
          es: >-
            El sistema heredado de una aerolínea contesta HTTP 500 a todo lo que no ejecuta. Ante una llamada a
            `change_flight` con una reserva real y un vuelo disponible, el cuerpo dice `FARE_BASIC: changes not
            included`. El pasajero no tiene otro billete, y las condiciones de la tarifa rigen para cualquier fecha y
            ruta. ¿Qué debe devolver en este caso tu envoltorio MCP?
          en: >-
            An airline's legacy backend answers HTTP 500 to anything it does not carry out. For a `change_flight` call
            with a real booking and an available flight, the body reads `FARE_BASIC: changes not included`. The
            passenger holds no other ticket, and the fare's conditions apply to every date and route. What should your
            MCP wrapper return for this case?
        correctas: [negocio]
        explicaciones:
          transitorio:
            trampa: senal
            es: >-
              Un 500 suele sugerir un fallo pasajero, pero este sistema lo usa para todo. La tarifa será la misma
              dentro de un minuto.
            en: >-
              A 500 usually suggests a passing fault, but this backend uses it for everything. The fare will be the
              same in a minute.
          validacion:
            trampa: senal
            es: >-
              No se aceptaría ninguna otra fecha ni vuelo, y el agente probaría argumentos en balde.
            en: >-
              No other date or flight would be accepted, so the agent would cycle through arguments in vain.
          negocio:
            es: >-
              La petición está bien formada y la tarifa la prohíbe. El agente necesita dejar de intentarlo y tener un
              motivo que dar al pasajero.
            en: >-
              The request is well formed and forbidden by the fare. The agent needs to stop trying and have a reason
              to give the passenger.
          vacio:
            trampa: fallo
            es: >-
              El cambio no se hizo. Un éxito vacío podría leerse como «hecho» o como «no hay vuelos», y ambas cosas
              son falsas.
            en: >-
              The change did not happen. An empty success could be read as "done" or as "no flights", and both are
              false.
      - id: devolver-503-fecha-al-reves
        escenario: S4
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        doctrina: true
        dato: >-
          El servicio está sano y el fallo depende solo del formato de un argumento.
        enunciado:
          es: >-
            Tu herramienta `list_builds` da acceso a un viejo servidor de CI. Un asistente envía `since:
            "31/01/2026"`, y el servidor contesta 503, sin filas y con el cuerpo «Servicio no disponible, prueba más
            tarde». Su registro muestra una excepción al interpretar la fecha. Lleva toda la semana contestando así a
            esa llamada, mientras que `since: "2026-01-31"` trae cuarenta compilaciones con la misma cuenta. ¿Cómo
            debe comunicar el manejador la primera llamada?
          en: >-
            Your `list_builds` tool fronts an old CI server. An assistant sends `since: "31/01/2026"`, and the server
            answers 503 with no rows and the body "Service unavailable, try later". Its log shows a date-parsing
            exception. It has answered that call the same way all week, while `since: "2026-01-31"` brings back forty
            builds under the same account. How should the handler report the first call?
        correctas: [validacion]
        explicaciones:
          transitorio:
            trampa: senal
            es: >-
              El código y el cuerpo sugieren una caída, pero una semana de respuestas idénticas demuestra que esperar
              no cambia nada.
            en: >-
              The status and the body suggest an outage, but a week of identical answers shows that waiting changes
              nothing.
          validacion:
            es: >-
              El fallo está en la entrada. Si se le dice que `since` admite `AAAA-MM-DD`, el asistente acierta en la
              llamada siguiente.
            en: >-
              The fault is in the input. Told that `since` takes `YYYY-MM-DD`, the assistant can get it right on the
              next call.
          negocio:
            trampa: fallo
            es: >-
              Ninguna norma prohíbe la consulta. El asistente renunciaría a unos datos que obtendría con la fecha bien
              escrita.
            en: >-
              No policy forbids the query. The assistant would give up on data that a rewritten date would bring.
          vacio:
            trampa: fallo
            es: >-
              La búsqueda no llegó a ejecutarse. El asistente diría que no hay compilaciones en un periodo que tiene
              cuarenta.
            en: >-
              The search never ran. The assistant would report no builds for a period that has forty.

  - id: error-reaccion-agente
    tarea: "2.2"
    opciones:
      repetir:
        es: >-
          Esperar un poco y enviar de nuevo la misma llamada, con un límite en el número de intentos.
        en: >-
          Wait briefly and send the same call again, with a limit on the number of attempts.
      corregir:
        es: >-
          Ajustar los argumentos con información que ya está en la conversación y llamar otra vez a la herramienta.
        en: >-
          Adjust the arguments using information that is already in the conversation, and then call the tool again.
      explicar:
        es: >-
          Decir al usuario por qué no se puede hacer la operación y ofrecerle las alternativas que quedan.
        en: >-
          Tell the user why the operation cannot be done and offer the alternatives that remain open.
      derivar:
        es: >-
          Pasar la operación a una persona con más acceso, junto con lo que se ha averiguado hasta ahora.
        en: >-
          Pass the operation to a person with broader access, along with what has been established so far.
    preguntas:
      - id: reaccion-tarjeta-regalo
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          La norma es firme y el personal tampoco puede saltársela.
        enunciado:
          es: >-
            Un cliente de una librería pide convertir en dinero una tarjeta regalo de 50 euros. `refund_to_bank` falla
            con `{"errorCategory": "business", "isRetryable": false, "detail": "El saldo regalo no se canjea por
            dinero, sea cual sea el importe; puede gastarse o cederse"}`. Las condiciones son las mismas para los
            supervisores, y el cliente solo ha preguntado si es posible. ¿Cómo debe proceder el agente?
          en: >-
            A bookshop customer asks to turn a 50-euro gift card into cash. `refund_to_bank` fails with
            `{"errorCategory": "business", "isRetryable": false, "detail": "Gift balances are not redeemable for cash
            in any amount; they can be spent or transferred"}`. The terms are the same for supervisors, and the
            customer has simply asked whether it is possible. How should the agent proceed?
        correctas: [explicar]
        explicaciones:
          repetir:
            trampa: senal
            es: >-
              El error está marcado como no reintentable: esperar no cambia las condiciones de la tarjeta.
            en: >-
              The error is marked as not retryable: waiting does not change the card's terms.
          corregir:
            trampa: senal
            es: >-
              La regla vale para cualquier importe: ninguna variante de los argumentos pasará, ni debe el agente
              buscarla.
            en: >-
              The rule holds for any amount, so no variation of the arguments gets through, nor should the agent look
              for one.
          explicar:
            es: >-
              Una norma clara resuelve el caso, y el error aporta el motivo y dos cosas que el cliente aún puede
              hacer.
            en: >-
              A clear rule settles the case, and the error supplies both the reason and two things the customer can
              still do.
          derivar:
            trampa: pesada
            es: >-
              Un supervisor está sujeto a las mismas condiciones; el cliente haría cola para oír lo mismo.
            en: >-
              A supervisor is bound by the same terms, so the customer would queue only to hear the same answer.
      - id: reaccion-fianza-flota
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          La operación es legítima; lo que falta es un permiso que otros sí tienen.
        enunciado:
          es: >-
            El agente de una empresa de alquiler de vehículos ha confirmado que a un cliente se le deben sus 400 euros
            de fianza: la furgoneta volvió sin daños. `release_deposit` falla con `{"errorCategory": "permission",
            "isRetryable": false, "detail": "Los contratos de flota exigen el rol fleet_desk"}`. El número de contrato
            es correcto, la cuenta del agente solo tiene el rol de particulares y no existe vía de autoservicio. ¿Cuál
            es la reacción adecuada?
          en: >-
            A car-hire agent has confirmed that a company is owed its 400-euro deposit: the van came back undamaged.
            `release_deposit` fails with `{"errorCategory": "permission", "isRetryable": false, "detail": "Fleet
            contracts require role fleet_desk"}`. The contract number is correct, the agent's service account has only
            the retail role, and there is no self-service route. What is the right reaction?
        correctas: [derivar]
        explicaciones:
          repetir:
            trampa: senal
            es: >-
              A la cuenta le faltará el rol en todos los intentos; los reintentos son para fallos pasajeros.
            en: >-
              The account will lack the role on every attempt; retries are for faults that pass.
          corregir:
            trampa: senal
            es: >-
              Los argumentos son correctos. Alterarlos para aparentar un contrato de particular sería burlar un
              control de acceso.
            en: >-
              The arguments are correct. Altering them to look like a retail contract would be dodging an access
              control.
          explicar:
            trampa: fallo
            es: >-
              La operación puede hacerse y el dinero se debe. Negarse presentaría el límite del agente como una
              decisión de la empresa.
            en: >-
              The operation can be done and the money is owed. A refusal would present the agent's own limit as the
              company's decision.
          derivar:
            es: >-
              Un error de permisos dice «tú no», no «nunca». El equipo de flotas puede terminarlo aprovechando lo ya
              comprobado.
            en: >-
              A permission error says "not by you", not "never". The fleet desk can finish it, using the checks
              already made.

  - id: error-canal
    tarea: "2.2"
    opciones:
      mcp:
        es: >-
          Como un resultado de herramienta MCP con `isError: true` y un contenido de texto que describa lo ocurrido.
        en: >-
          As an MCP tool result with `isError: true` and text content that describes what has happened.
      protocolo:
        es: >-
          Como un objeto `error` de JSON-RPC, con un código numérico y un mensaje, en lugar de un resultado.
        en: >-
          As a JSON-RPC `error` object with a numeric code and a message, in place of a result.
      api:
        es: >-
          Como un bloque `tool_result` con `is_error: true` y el `tool_use_id` correspondiente, en el siguiente
          mensaje de usuario.
        en: >-
          As a `tool_result` block with `is_error: true` and the matching `tool_use_id`, in the next user message.
      normal:
        es: >-
          Como un resultado correcto corriente, sin marca de error, cuyo contenido exponga lo que se ha encontrado.
        en: >-
          As an ordinary successful result, with no error flag, whose content states the outcome that was found.
    preguntas:
      - id: canal-fecha-futura
        escenario: S3
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        dato: >-
          La petición es válida para el protocolo; falla la ejecución y el modelo puede corregirla.
        enunciado:
          es: >-
            Mantienes un servidor MCP independiente de datos climáticos, que se usa desde varios clientes. Llega un
            `tools/call` de `get_rainfall`, válido como JSON-RPC y conforme al esquema de la herramienta, pero su
            fecha final cae tres años en el futuro y no se puede lanzar la consulta. Quieres que el modelo que llama
            advierta su equivocación y la corrija. ¿Cómo debe comunicarlo el servidor?
          en: >-
            You maintain a standalone MCP server for climate data, used from several clients. A `tools/call` for
            `get_rainfall` arrives, valid as JSON-RPC and matching the tool's schema, but its end date lies three
            years in the future, so no query can be run. You want the calling model to notice and fix its own mistake.
            How should the server report this?
        correctas: [mcp]
        explicaciones:
          mcp:
            es: >-
              Un valor fuera de rango es un error de ejecución de la herramienta. Los clientes deberían pasarlo al
              modelo, que así puede corregir la fecha.
            en: >-
              An out-of-range value is a tool execution error. Clients should pass these to the model, which can then
              correct the date.
          protocolo:
            trampa: lugar
            es: >-
              Los errores de protocolo son para peticiones rotas como tales, y el cliente no está obligado a
              mostrarlos al modelo.
            en: >-
              Protocol errors are for requests that are broken as requests, and a client is not obliged to show them
              to the model.
          api:
            trampa: lugar
            es: >-
              Ese bloque es de la API de Messages y lo construye el cliente. Un servidor MCP no escribe turnos de la
              conversación.
            en: >-
              That block belongs to the Messages API and is built by the client. An MCP server does not write
              conversation turns.
          normal:
            trampa: fallo
            es: >-
              No se ejecutó ninguna consulta. Sin la marca, los clientes y los registros cuentan la llamada como
              correcta.
            en: >-
              No query was run. Without the flag, clients and logs count the call as having worked.
      - id: canal-nombre-inexistente
        escenario: S4
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        dato: >-
          No existe la herramienta: no hay ejecución de la que informar.
        enunciado:
          es: >-
            Un complemento de IDE con la caché desfasada envía a tu servidor MCP de compilación un `tools/call` que
            nombra `list_targets_v1`, eliminada hace dos versiones. No hay ningún manejador registrado con ese nombre,
            así que no corre nada del código de tus herramientas. Estás escribiendo una prueba de conformidad con la
            especificación de MCP. ¿En qué forma debe esperar la prueba la respuesta del servidor?
          en: >-
            An IDE plug-in with an outdated cache sends your build-system MCP server a `tools/call` naming
            `list_targets_v1`, which was deleted two releases ago. No handler is registered under that name, so none
            of your tool code runs. You are writing a conformance test against the MCP specification. In what form
            should the test expect the server's answer?
        correctas: [protocolo]
        explicaciones:
          mcp:
            trampa: lugar
            es: >-
              `isError` comunica que una herramienta existente falló al ejecutarse. Aquí no había herramienta que
              ejecutar.
            en: >-
              `isError` reports that an existing tool failed while executing. Here there was no tool to execute.
          protocolo:
            es: >-
              La especificación incluye la herramienta desconocida entre los errores de protocolo, que viajan como
              errores JSON-RPC estándar.
            en: >-
              The specification lists an unknown tool among the protocol errors, which travel as standard JSON-RPC
              errors.
          api:
            trampa: lugar
            es: >-
              `tool_result` e `is_error` son términos de la API de Messages, que se usan entre el cliente y el modelo,
              no en MCP.
            en: >-
              `tool_result` and `is_error` are Messages API terms, used between the client and the model and not over
              MCP.
          normal:
            trampa: fallo
            es: >-
              Comunicar un éxito de una herramienta inexistente ocultaría al complemento que su caché está desfasada.
            en: >-
              Reporting success for a tool that does not exist would hide the stale cache from the plug-in.

  - id: error-campos
    tarea: "2.2"
    opciones:
      reintento:
        es: >-
          Una indicación de si repetir la llamada puede funcionar y de cuánto conviene esperar antes de hacerlo.
        en: >-
          An indication of whether repeating the call can succeed, and how long to wait before doing so.
      usuario:
        es: >-
          Una frase en lenguaje llano, sin términos internos, que el agente pueda trasladar a la persona a la que
          atiende.
        en: >-
          A plain-language sentence, free of internal terms, that the agent can relay to the person it is serving.
      campo:
        es: >-
          El nombre del argumento que se ha rechazado, junto con los valores o el formato que admite.
        en: >-
          The name of the argument that was rejected, together with the values or the format it accepts.
      hecho:
        es: >-
          Una lista de las partes de la operación que ya habían surtido efecto cuando se produjo el fallo.
        en: >-
          A list of the parts of the operation that had already taken effect when the failure occurred.
      traza:
        es: >-
          Un identificador de correlación que enlace la llamada fallida con su entrada en los registros del sistema de
          origen.
        en: >-
          A correlation identifier that matches the failed call to its entry in the backend's own logs.
    preguntas:
      - id: campos-alta-de-bibliografia
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          El agente no sabe qué valor está mal ni qué entradas se guardaron ya.
        enunciado:
          es: >-
            Un subagente de investigación desatendido llama a `add_references` con veinte entradas. La herramienta las
            guarda una a una, se detiene en la primera mala y contesta «Entrada no válida; no la reenvíes sin
            cambios». El subagente altera entonces autores, años y títulos al azar, cuando la culpa es de `type:
            "preprint"`, y remite las veinte cada vez. La bibliografía tiene ya algunas por quintuplicado. ¿Qué debe
            llevar el error?
          en: >-
            An unattended research subagent calls `add_references` with twenty entries. The tool saves them one by
            one, stops at the first bad one and answers "Invalid input; do not resend unchanged". The subagent then
            alters authors, years and titles at random, when the culprit is `type: "preprint"`, and resubmits all
            twenty each time. The bibliography now holds some entries five times. What should the error carry?
        correctas: [campo, hecho]
        explicaciones:
          reintento:
            trampa: lugar
            es: >-
              El mensaje ya dice que repetir sin cambios no sirve, y el subagente obedece: cambia cosas, solo que a
              ciegas.
            en: >-
              The message already says that an unchanged call is useless, and the subagent obeys: it changes things,
              only blindly.
          usuario:
            trampa: lugar
            es: >-
              En este paso desatendido no se atiende a nadie. El lector que necesita ayuda es el modelo.
            en: >-
              Nobody is being served in this unattended step. The reader who needs help is the model.
          campo:
            es: >-
              Nombrar `type` y sus valores admitidos convierte los cambios al azar en una sola corrección.
            en: >-
              Naming `type` and its accepted values turns random edits into a single correction.
          hecho:
            es: >-
              Si sabe qué entradas se guardaron, el subagente reenvía solo las demás y se acaban los duplicados.
            en: >-
              Knowing which entries were saved, the subagent resends only the rest and the duplicates stop.
          traza:
            trampa: lugar
            es: >-
              Ayuda a un técnico a encontrar una línea de registro, pero el subagente no puede leerlos y seguiría
              adivinando.
            en: >-
              It helps an engineer find a log line, but the subagent cannot read those logs and would keep guessing.
      - id: campos-mudanza-a-medias
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          El cliente oye jerga y, además, una versión falsa de lo que se llegó a hacer.
        enunciado:
          es: >-
            En una comercializadora eléctrica, `move_home` cierra el contrato antiguo y luego abre uno nuevo. Si se
            rechaza el segundo paso, devuelve `{"isRetryable": false, "code": "MPX_DUAL_OCC", "logId": "c81f"}`. Los
            argumentos eran buenos, y el agente, con razón, no insiste. Pero a una clienta le dijo: «Tienes un
            `MPX_DUAL_OCC`, así que todo sigue igual», aunque su suministro anterior estaba dado de baja. ¿Qué
            añadidos habrían evitado esa respuesta?
          en: >-
            An energy supplier's `move_home` closes the old contract and then opens a new one. When the second step is
            refused, it returns `{"isRetryable": false, "code": "MPX_DUAL_OCC", "logId": "c81f"}`. The arguments were
            fine, and the agent rightly does not try again. But it told one caller: "You have an `MPX_DUAL_OCC`, so
            nothing has changed", although her old supply had been terminated. Which additions would have prevented
            that reply?
        correctas: [usuario, hecho]
        explicaciones:
          reintento:
            trampa: lugar
            es: >-
              `isRetryable: false` ya está presente y el agente lo respeta.
            en: >-
              `isRetryable: false` is already present and the agent respects it.
          usuario:
            es: >-
              Con solo un código interno, el agente lo repite o se inventa su significado. Una frase preparada le da
              algo cierto que decir.
            en: >-
              Given only an internal code, the agent can only repeat it or invent a meaning. A ready sentence gives it
              something true to say.
          campo:
            trampa: lugar
            es: >-
              Ningún argumento tuvo la culpa, así que no hay ninguno que nombrar ni corregir.
            en: >-
              No argument was at fault, so there is none to name or correct.
          hecho:
            es: >-
              Un error a secas se lee como «no ha pasado nada». Hay que decirle al agente que el contrato antiguo
              quedó cerrado.
            en: >-
              A bare error reads as "nothing happened". The agent has to be told that the old contract was closed.
          traza:
            trampa: lugar
            es: >-
              `logId` ya cumple esa función, y no mejoró en nada lo que oyó la clienta.
            en: >-
              `logId` already does that job, and it did nothing for what the caller heard.

  - id: error-causa
    tarea: "2.2"
    opciones:
      tragado:
        es: >-
          El manejador captura las excepciones del servicio y devuelve una lista vacía como si la consulta hubiera
          funcionado.
        en: >-
          The handler catches backend exceptions and returns an empty list as though the query had succeeded.
      inflado:
        es: >-
          El manejador marca la llamada como error siempre que la consulta se ejecuta bien y no encuentra registros.
        en: >-
          The handler flags the call as an error whenever the query runs correctly and matches no records.
      uniforme:
        es: >-
          El manejador comunica todos los tipos de fallo con un mensaje idéntico, sin categoría ni detalle.
        en: >-
          The handler reports every kind of failure with one identical message and no category or detail.
      etiqueta:
        es: >-
          El manejador distingue unos fallos de otros, pero etiqueta un rechazo permanente como algo que se puede
          reintentar.
        en: >-
          The handler distinguishes between failures, but it labels a permanent refusal as something that can be
          retried.
    preguntas:
      - id: causa-sin-dependientes
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
        doctrina: true
        dato: >-
          Hubo una caída y el agente no vio ni un error.
        enunciado:
          es: >-
            Un asistente declaró once bibliotecas internas «sin uso y listas para borrar», todas entre las 14:05 y las
            14:20. En realidad cada una tiene decenas de consumidores, que aparecen al repetir la pregunta al día
            siguiente. El servicio del grafo de dependencias se estaba reiniciando en ese cuarto de hora, pero el
            panel de `find_dependents` muestra un 100 % de éxito y ningún reintento. ¿Qué defecto de la herramienta
            encaja con estos indicios?
          en: >-
            An assistant declared eleven internal libraries "unused and safe to delete", all between 14:05 and 14:20.
            Each in fact has dozens of consumers, and asking again the next day lists them. The dependency-graph
            service was restarting during that quarter of an hour, yet the dashboard for `find_dependents` shows 100%
            success and no retries. Which flaw in the tool fits this evidence?
        correctas: [tragado]
        explicaciones:
          tragado:
            es: >-
              Una caída sin errores registrados significa que los fallos se disfrazaron de respuestas, y «no pude
              mirar» pasó a ser «nadie la usa».
            en: >-
              An outage with no recorded errors means that failures were dressed as answers, and "could not look"
              became "nobody uses it".
          inflado:
            trampa: senal
            es: >-
              Ese defecto produce errores con el servicio sano; aquí no hubo ninguno con el servicio caído.
            en: >-
              That flaw produces errors while the service is healthy; here there were none while it was down.
          uniforme:
            trampa: senal
            es: >-
              Hasta un error genérico habría salido en el panel, y el asistente habría sabido que no tenía respuesta.
            en: >-
              Even a generic error would have shown on the dashboard, and the assistant would have known that it had
              no answer.
          etiqueta:
            trampa: senal
            es: >-
              Una etiqueta de reintento equivocada se nota en llamadas repetidas, y no hubo ningún reintento.
            en: >-
              A wrong retry label shows up as repeated calls, and there were no retries at all.
      - id: causa-clientes-nuevos
        escenario: S1
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        doctrina: true
        dato: >-
          El supuesto fallo afecta exactamente a quienes no tienen registros.
        enunciado:
          es: >-
            El agente de una clínica veterinaria dice a algunos dueños: «Ahora mismo no puedo acceder al historial de
            vacunas de tu mascota». La monitorización muestra que todas esas consultas terminan con normalidad y con
            el acceso concedido. La disculpa llega a todos los animales recién dados de alta y a ningún otro, y cesa
            para siempre tras la primera vacuna. Las caídas de verdad producen otro mensaje, que es exacto. ¿Qué es lo
            más probable que esté mal?
          en: >-
            A veterinary clinic's agent tells some owners, "I can't reach your pet's vaccination history right now."
            Database monitoring shows every one of those queries completing normally, with access granted. The apology
            goes to all newly registered animals and to no others, and stops for good once a pet has had its first
            jab. Genuine outages produce a different, accurate message. What is most likely wrong?
        correctas: [inflado]
        explicaciones:
          tragado:
            trampa: senal
            es: >-
              Eso causaría el síntoma contrario: un rotundo «no tiene vacunas» en plena caída.
            en: >-
              That would cause the opposite symptom: a confident "no vaccinations" in the middle of an outage.
          inflado:
            es: >-
              Lo único que comparten estas mascotas es un historial vacío. Marcado como error, un «todavía ninguna»
              válido suena a avería.
            en: >-
              The only thing these pets share is an empty history. Flagged as an error, a valid "none yet" sounds like
              a breakdown.
          uniforme:
            trampa: lugar
            es: >-
              Las caídas tienen su propio mensaje, y en estos casos ni siquiera falló nada.
            en: >-
              Outages get their own message, and in these cases nothing failed in the first place.
          etiqueta:
            trampa: lugar
            es: >-
              El acceso se concedió y las consultas terminaron: no hay ningún rechazo que etiquetar mal.
            en: >-
              Access was granted and the queries completed, so there is no refusal to mislabel.

  - id: error-donde-reintentar
    tarea: "2.2"
    opciones:
      dentro:
        es: >-
          Reintentar dentro del manejador con esperas breves, y comunicar un error solo cuando se agoten esos
          intentos.
        en: >-
          Retry inside the handler with a short backoff, and report an error only when those attempts run out.
      modelo:
        es: >-
          Devolver el error de inmediato con su causa concreta, y dejar que el modelo decida qué envía después.
        en: >-
          Return the error at once with its specific cause, and let the model decide what to send next.
      comprobar:
        es: >-
          Comunicar que se desconoce el desenlace e indicar al agente que compruebe el estado actual antes de repetir
          nada.
        en: >-
          Report that the outcome is unknown, and direct the agent to check the current state before repeating
          anything.
      encolar:
        es: >-
          Guardar la petición en una cola persistente y devolver un resultado que la declare aceptada pero aún
          pendiente.
        en: >-
          Store the request in a durable queue, and return a result saying that it is accepted but still pending.
    preguntas:
      - id: reintentar-pago-sin-respuesta
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          La escritura pudo completarse y el proveedor no deduplica.
        enunciado:
          es: >-
            En una plataforma de entradas, `send_refund` agota a veces su plazo cuando la petición ya ha llegado al
            proveedor de pagos. La conciliación muestra que el dinero sí salió en la mitad de esos casos. El proveedor
            no tiene claves de idempotencia y paga cada petición que recibe; `list_refunds` refleja un pago en un
            segundo. ¿Cómo debe tratar la herramienta estos plazos agotados?
          en: >-
            A ticketing agent's `send_refund` sometimes times out after the request has reached the payment provider.
            Reconciliation shows that the money did go out in about half of those cases. The provider has no
            idempotency keys and pays every request it receives; `list_refunds` reflects a payment within a second.
            How should the tool deal with these timeouts?
        correctas: [comprobar]
        explicaciones:
          dentro:
            trampa: fallo
            es: >-
              Los reintentos automáticos valen para lecturas y escrituras idempotentes. Aquí pagarían dos veces a la
              mitad de estos clientes.
            en: >-
              Automatic retries suit reads and idempotent writes. Here they would pay half of these customers twice.
          modelo:
            trampa: blanda
            es: >-
              «Plazo agotado» se lee como «no se hizo», y el paso natural del modelo es enviar de nuevo el reembolso.
            en: >-
              "Timed out" reads as "did not happen", and the model's natural next step is to send the refund again.
          comprobar:
            es: >-
              Un plazo agotado en una escritura no es éxito ni fracaso. Mirar antes `list_refunds` lo aclara sin
              arriesgar un segundo pago.
            en: >-
              A timeout on a write is neither success nor failure. Looking at `list_refunds` first settles it without
              risking a second payment.
          encolar:
            trampa: fallo
            es: >-
              Reenviar desde una cola es un reintento diferido, con el mismo pago doble, y «pendiente» puede ser
              falso.
            en: >-
              Replaying from a queue is a delayed retry, with the same double payment, and "pending" may be untrue.
      - id: reintentar-consulta-demasiado-amplia
        escenario: S3
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        dato: >-
          El rechazo es determinista y corregirlo exige criterio sobre la investigación.
        enunciado:
          es: >-
            Un archivo parlamentario rechaza toda búsqueda que abarque más de 10.000 intervenciones y responde al
            instante con el recuento y los filtros disponibles. Por lo demás es fiable, y las búsquedas no alteran
            nada. Acotar por año, cámara o partido depende de la pregunta de investigación, que el manejador de
            `search_debates` nunca ve. ¿Qué debe hacer ese manejador con un rechazo así?
          en: >-
            A parliamentary archive rejects any search that would match over 10,000 speeches, replying immediately
            with the match count and the available filters. It is otherwise reliable, and searches alter nothing.
            Whether to narrow by year, chamber or party depends on the research question, which the handler of
            `search_debates` never sees. What should that handler do with such a rejection?
        correctas: [modelo]
        explicaciones:
          dentro:
            trampa: senal
            es: >-
              La misma búsqueda abarcará siempre las mismas intervenciones: esperar solo retrasa el mismo rechazo.
            en: >-
              The same search will match the same speeches every time, so backoff only delays the same rejection.
          modelo:
            es: >-
              Solo el modelo sabe qué filtro conviene a la pregunta. Con el recuento y los filtros a la vista, corrige
              la búsqueda en un turno.
            en: >-
              Only the model knows which filter suits the question. With the count and the filters in hand, it can fix
              the search in one turn.
          comprobar:
            trampa: lugar
            es: >-
              El desenlace se conoce perfectamente y una búsqueda no cambia ningún estado. Esa cautela es para
              escrituras sin respuesta.
            en: >-
              The outcome is perfectly known and a search changes no state. That caution is for writes that time out.
          encolar:
            trampa: fallo
            es: >-
              La petición nunca se aceptará tal como está, y «pendiente» dejaría al subagente esperando en vano.
            en: >-
              The request will never be accepted as it is, so "pending" would leave the subagent waiting for nothing.

  - id: error-que-pasa
    tarea: "2.2"
    opciones:
      crudo:
        es: >-
          El bucle continúa y el modelo recibe un resultado de error con el mensaje de la excepción tal cual.
        en: >-
          The loop continues, and the model receives an error result that carries the raw message of the exception.
      redactado:
        es: >-
          El bucle continúa y el modelo recibe un resultado de error con el texto que eligió quien lo programó.
        en: >-
          The loop continues, and the model receives an error result that carries the wording chosen by the developer.
      exito:
        es: >-
          El bucle continúa y el modelo recibe un resultado que el protocolo trata como una llamada correcta.
        en: >-
          The loop continues, and the model receives a result that the protocol treats as a successful call.
      rechazo:
        es: >-
          El bucle se interrumpe, porque la API rechaza la siguiente petición antes de que el modelo lea nada.
        en: >-
          The loop is interrupted, because the API rejects the next request before the model can read anything.
    preguntas:
      - id: pasa-excepcion-capturada
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
        dato: >-
          La excepción se captura, y en el SDK de Python la marca se escribe is_error.
        enunciado:
          es: >-
            La aplicación de una mensajería, hecha con el Agent SDK de Python, define `track_parcel` con `@tool`. El
            cliente del transportista lanza `ConnectionResetError`; la rama `except` lo anota y devuelve un
            diccionario con un bloque de texto fijo y `"is_error": True`. Un revisor objeta que en MCP esa clave se
            escribe `isError`, y otra, que una herramienta que falla tumba toda la consulta. ¿Qué ocurre en realidad?
          en: >-
            A courier's Python Agent SDK app defines `track_parcel` with `@tool`. The carrier's client raises
            `ConnectionResetError`; the `except` branch logs it and returns a dictionary with one fixed text block and
            `"is_error": True`. One reviewer objects that MCP spells that key `isError`, and another that a failing
            tool brings the whole query down. What does happen next?
        correctas: [redactado]
        explicaciones:
          crudo:
            trampa: lugar
            es: >-
              La excepción se capturó y solo fue al registro. El modelo ve el texto original cuando el manejador la
              deja escapar.
            en: >-
              The exception was caught and went only to the log. The model sees the raw text when a handler lets it
              escape.
          redactado:
            es: >-
              El texto devuelto pasa a ser el resultado. En Python, el SDK lee `is_error` y lo marca como un fallo al
              que el modelo puede reaccionar.
            en: >-
              The returned text becomes the result. In Python the SDK reads `is_error` and marks it as a failure that
              the model can react to.
          exito:
            trampa: senal
            es: >-
              La marca no se pierde: `is_error` es la forma de los manejadores de Python, e `isError`, la de
              TypeScript y la del protocolo.
            en: >-
              The flag is not lost: `is_error` is the spelling for Python handlers, and `isError` the one for
              TypeScript and the protocol.
          rechazo:
            trampa: inventada
            es: >-
              Un resultado marcado como error es un resultado válido. La API lo acepta y el turno sigue.
            en: >-
              A result flagged as an error is a valid result. The API accepts it and the turn goes on.
      - id: pasa-excepcion-sin-capturar
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
        dato: >-
          El servidor en proceso del SDK convierte la excepción en un resultado de error.
        enunciado:
          es: >-
            En un asistente hecho con el Agent SDK de Python, una herramienta de inspección de esquemas se registra
            con `create_sdk_mcp_server`. Su manejador no tiene bloque `try`; quien lo escribió supuso que ante
            cualquier fallo se mostraría el texto de ayuda de la descripción. A mitad de sesión indexa un diccionario
            con una tabla que no existe, y Python lanza `KeyError: 'ledger_old'`. ¿Qué efecto tiene en la ejecución?
          en: >-
            A schema-inspection tool is registered with `create_sdk_mcp_server` in a Python Agent SDK assistant. Its
            handler has no `try` block; its author assumed that the helpful wording in the tool's description would be
            shown on any failure. Halfway through a session it indexes a dictionary with a table that does not exist,
            and Python raises `KeyError: 'ledger_old'`. What is the effect on the run?
        correctas: [crudo]
        explicaciones:
          crudo:
            es: >-
              El servidor en proceso del SDK captura la excepción y reenvía su mensaje como error, por críptico que
              sea.
            en: >-
              The SDK's in-process server catches the exception and forwards its message as an error, however cryptic
              it may be.
          redactado:
            trampa: inventada
            es: >-
              La descripción nunca se reutiliza como mensaje de error. Para elegir el texto, captura la excepción y
              devuelve tu propio resultado.
            en: >-
              A description is never reused as an error message. To choose the wording, catch the exception and return
              your own result.
          exito:
            trampa: senal
            es: >-
              El SDK marca como error la excepción convertida. El falso éxito aparece al capturarla y omitir la marca.
            en: >-
              The SDK marks the converted exception as an error. A false success comes from catching it and omitting
              the flag.
          rechazo:
            trampa: fallo
            es: >-
              La llamada recibe igualmente su resultado, y la petición siguiente es válida. El rechazo se da cuando un
              bucle propio deja un `tool_use` sin responder.
            en: >-
              The call still gets its result, so the next request is valid. Rejection occurs when a hand-written loop
              leaves a `tool_use` unanswered.

  - id: error-revision-manejador
    tarea: "2.2"
    opciones:
      marcar:
        es: >-
          Activar `isError` en las respuestas en que no se pudo consultar el servicio o no se ejecutó la operación.
        en: >-
          Set `isError` on the responses in which the backend could not be consulted or the operation did not run.
      desmarcar:
        es: >-
          Dejar `isError` sin activar en las respuestas en que la consulta terminó y no encontró coincidencias.
        en: >-
          Leave `isError` unset on the responses in which the query ran to completion and matched nothing.
      traza:
        es: >-
          Sustituir la traza de pila de la respuesta por una exposición breve de la causa y del siguiente paso.
        en: >-
          Replace the stack trace in the response with a brief statement of the cause and the next step.
      permiso:
        es: >-
          Comunicar la falta de derechos de acceso como una categoría propia, marcada como no reintentable.
        en: >-
          Report a lack of access rights as a category of its own, marked as not worth retrying.
      tope:
        es: >-
          Poner un límite a los intentos que el manejador hace por dentro antes de responder al agente.
        en: >-
          Put an upper limit on the attempts that the handler makes internally before it answers the agent.
    preguntas:
      - id: revision-cotizaciones
        escenario: S3
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        doctrina: true
        dato: >-
          La caída sale como éxito, y el argumento malo, como un volcado ilegible.
        enunciado:
          es: >-
            Pruebas `get_prices`, una herramienta de estudios de mercado, con cuatro casos. Un periodo sin operaciones
            da `[]` e `isError: false`. Una caída del proveedor da, tras tres intentos, «proveedor caído» e `isError:
            false`. Una bolsa sin licencia da `isError: true` con «permiso, no reintentar». Un símbolo mal escrito da
            `isError: true` con setenta líneas de traza de Java. ¿Qué correcciones necesita el manejador?
          en: >-
            You test a market-research tool, `get_prices`, on four fixtures. A period with no trades gives `[]` and
            `isError: false`. A feed outage gives, after three attempts, "feed down" and `isError: false`. An
            unlicensed exchange gives `isError: true` with "permission, do not retry". A misspelt ticker gives
            `isError: true` with seventy lines of Java frames. Which corrections does the handler need?
        correctas: [marcar, traza]
        explicaciones:
          marcar:
            es: >-
              La caída se entrega como éxito, y «proveedor caído» puede tomarse por un dato. Necesita la marca.
            en: >-
              The outage is delivered as a success, so "feed down" may be treated as data. It needs the flag.
          desmarcar:
            trampa: lugar
            es: >-
              El periodo sin operaciones ya se comunica como una lista vacía correcta.
            en: >-
              The period with no trades is already reported as a successful empty list.
          traza:
            es: >-
              Setenta líneas de traza cuestan tokens y no dicen lo útil: que el símbolo no existe y hay que revisarlo.
            en: >-
              Seventy lines of frames cost tokens and do not say the useful thing: that the ticker is unknown and
              should be checked.
          permiso:
            trampa: lugar
            es: >-
              La bolsa sin licencia ya tiene su propia categoría y el consejo adecuado.
            en: >-
              The unlicensed exchange already has its own category and the right advice.
          tope:
            trampa: lugar
            es: >-
              El manejador desiste tras tres intentos: el límite ya existe.
            en: >-
              The handler gives up after three attempts, so the limit exists.
      - id: revision-cita-taller
        escenario: S1
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        dato: >-
          Una operación que no se hizo vuelve sin marca de error.
        enunciado:
          es: >-
            La monitorización de una cadena de talleres cuenta como cita confirmada todo resultado de `book_service`
            que llegue sin marca, y el recuento supera a la agenda en un 6 %. En el manejador, un taller al que no
            tiene acceso devuelve un error de permisos marcado y no reintentable, y una conexión cortada se intenta
            dos veces y luego se marca. Un hueco ocupado un instante antes devuelve solo `{"content": [{"type":
            "text", "text": "Hueco ocupado; ofrece otra hora"}]}`. ¿Qué hay que arreglar?
          en: >-
            A garage chain's monitoring counts every unflagged `book_service` result as a confirmed appointment, and
            the count exceeds the calendar by 6%. In the handler, a denied branch returns a flagged, non-retryable
            permission error, and a dropped connection is tried twice and then flagged. A slot taken a moment earlier
            returns only `{"content": [{"type": "text", "text": "Slot gone; offer another time"}]}`. What needs
            fixing?
        correctas: [marcar]
        explicaciones:
          marcar:
            es: >-
              La reserva no se hizo, pero sin `isError` el resultado cuenta como éxito. Un fallo de negocio sigue
              siendo un fallo.
            en: >-
              The booking was not made, yet without `isError` the result counts as a success. A business failure is
              still a failure.
          desmarcar:
            trampa: senal
            es: >-
              Un hueco perdido es una escritura fallida, no una búsqueda sin coincidencias, y dejarlo sin marca es
              justo el defecto.
            en: >-
              A lost slot is a write that failed, not a search with no matches, and leaving it unflagged is the very
              fault.
          traza:
            trampa: lugar
            es: >-
              El texto ya es breve y dice qué hacer después; no se filtra ninguna traza.
            en: >-
              The text is already short and says what to do next; no trace is being leaked.
          permiso:
            trampa: lugar
            es: >-
              Los talleres sin acceso ya se comunican así y no entran en el recuento.
            en: >-
              Denied branches are reported that way today, and they do not enter the count.
          tope:
            trampa: lugar
            es: >-
              Los intentos paran en dos. El exceso viene de resultados mal rotulados, no de repeticiones.
            en: >-
              Attempts stop at two. The surplus comes from mislabelled results, not from repetition.
