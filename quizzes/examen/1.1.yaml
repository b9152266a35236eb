familias:
  - id: bucle-condicion-de-salida
    tarea: "1.1"
    opciones:
      frase:
        es: >-
          El bucle termina cuando encuentra una frase de cierre en algún punto de la respuesta de Claude.
        en: >-
          The loop exits when it finds a closing phrase somewhere in the wording of Claude's reply.
      texto:
        es: >-
          El bucle termina en cuanto una respuesta incluye un bloque de texto, venga con lo que venga.
        en: >-
          The loop exits as soon as a reply includes a text block, whatever else comes with it.
      tope:
        es: >-
          El bucle termina tras un número fijo de vueltas, pida lo que pida Claude en la última.
        en: >-
          The loop exits after a fixed number of rounds, whatever Claude asked for in the last one.
      resto:
        es: >-
          El bucle termina con cualquier `stop_reason` distinto de `tool_use` y da la respuesta por completa.
        en: >-
          The loop exits on every `stop_reason` other than `tool_use` and treats the reply as a complete answer.
    preguntas:
      - id: bucle-informe-cortado
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          Las respuestas cortadas miden todas 4096 tokens de salida y se publican como buenas.
        enunciado:
          es: >-
            Un bucle propio sobre la Messages API dirige al agente que redacta informes de calidad del agua. Uno de cada
            diez se publica cortado a media palabra, sin ningún aviso en el registro. Esas ejecuciones duraron entre 2 y
            19 vueltas, y en todas la respuesta final, que se entrega como resultado, indica `output_tokens: 4096`.
            Cuando Claude comenta su avance mientras busca, la ejecución sigue con normalidad. ¿Qué defecto explica que
            se publiquen esos informes?
          en: >-
            A hand-written Messages API loop drives the agent that drafts water-quality reports. About a tenth of the
            reports are published ending in mid-sentence, with no warning logged. Those runs took anywhere from 2 to 19
            rounds, and the final reply, handed on as the answer, always shows `output_tokens: 4096`. Runs in which
            Claude comments on its progress while searching carry on normally. Which flaw accounts for the publication
            of these reports?
        correctas: [resto]
        explicaciones:
          frase:
            trampa: senal
            es: >-
              Buscar una frase dependería de la redacción; no señalaría justo las respuestas con el mismo número de
              tokens.
            en: >-
              A phrase match would follow the wording. It would not single out responses of exactly the same token
              count.
          texto:
            trampa: senal
            es: >-
              Si cualquier texto acabara el bucle, también se pararían las ejecuciones con comentarios de avance, y no
              lo hacen.
            en: >-
              If any text ended the loop, the runs with progress comments would stop too, and they do not.
          tope:
            trampa: senal
            es: >-
              Un tope pararía todas las ejecuciones afectadas en la misma vuelta. Estas varían en vueltas y coinciden en
              tamaño de salida.
            en: >-
              A cap would stop every affected run on the same round. These vary in rounds and coincide in output size.
          resto:
            es: >-
              El recuento idéntico apunta a `max_tokens`. El bucle confunde ese corte con un final natural, que solo
              indica `end_turn`.
            en: >-
              The identical count points to `max_tokens`. The loop mistakes that truncation for a natural finish, which
              only `end_turn` signals.
      - id: bucle-maleta-sin-reclamar
        escenario: S1
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          Con texto y llamada en la misma respuesta, unas veces sigue y otras no; solo cambia lo que dice.
        enunciado:
          es: >-
            El agente de equipajes de una aerolínea deja a veces una reclamación a medias. En una traza, la segunda
            respuesta de Claude trae `stop_reason: "tool_use"`, la frase «Maleta localizada, todo listo para reclamar» y
            una llamada que nunca se ejecutó. En otra, la segunda respuesta trae el mismo `stop_reason`, «Maleta
            localizada, reclamo ahora» y una llamada que sí se ejecutó. ¿Qué falla en la condición de salida?
          en: >-
            An airline's baggage agent sometimes abandons a claim. In one trace, Claude's second reply has `stop_reason:
            "tool_use"`, the wording "Bag located, all set to file the claim" and a call that was never run. In another,
            the second reply has the same `stop_reason`, "Bag located, filing now" and a call that ran. What is wrong
            with the exit condition?
        correctas: [frase]
        explicaciones:
          frase:
            es: >-
              Las dos respuestas tienen la misma estructura y solo difieren en lo que dicen: el código reacciona a
              palabras como «todo listo». Debería guiarse por `stop_reason`.
            en: >-
              The two replies have the same structure and differ only in what they say, so the code is reacting to words
              such as "all set". It should follow `stop_reason`.
          texto:
            trampa: senal
            es: >-
              Ambas respuestas contienen texto y la segunda continuó. Este defecto habría parado las dos.
            en: >-
              Both replies contain text, yet the second went on. This flaw would have stopped both.
          tope:
            trampa: senal
            es: >-
              Las dos trazas están en la segunda vuelta, así que un tope de vueltas las habría tratado igual.
            en: >-
              Both traces are at round 2, so a cap on rounds would have treated them alike.
          resto:
            trampa: senal
            es: >-
              La respuesta abandonada paró con `tool_use`, justo el valor con el que este bucle habría continuado.
            en: >-
              The abandoned reply did stop with `tool_use`, the very value on which this loop would have continued.
      - id: bucle-rastreo-profundo
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
        dato: >-
          Solo fallan los rastreos largos, siempre con el mismo tamaño de historial y una llamada pendiente.
        enunciado:
          es: >-
            Un asistente rastrea cadenas de llamadas en un sistema de nóminas en COBOL. Los rastreos cortos se
            completan, con Claude narrando lo que hace; los profundos, que piden más vueltas, quedan sin solución. En
            cada fallo el historial guardado tiene exactamente 16 mensajes y la respuesta final trae `stop_reason:
            "tool_use"`. Unas veces lleva un comentario y otras no dice nada. ¿Por qué acaban antes de tiempo los
            rastreos profundos?
          en: >-
            An assistant traces call chains through a COBOL payroll system. Shallow traces complete, with Claude
            narrating as it goes; deep ones, which need more rounds, come back unsolved. In each failure the saved
            history holds exactly 16 messages, and the last one from Claude has `stop_reason: "tool_use"`. Sometimes it
            comes with a comment and sometimes with no words at all. Why do the deep traces end early?
        correctas: [tope]
        explicaciones:
          frase:
            trampa: senal
            es: >-
              Algunas de las respuestas finales no contienen palabras, así que no había frase que encontrar.
            en: >-
              Some of the final replies contain no words, so there was no phrase to find.
          texto:
            trampa: senal
            es: >-
              La narración no detiene los rastreos cortos, y algunos profundos se paran sin texto alguno.
            en: >-
              Narration does not stop the shallow traces, and some deep ones stop with no text at all.
          tope:
            es: >-
              Dieciséis mensajes son ocho vueltas, siempre, con Claude pidiendo aún una herramienta. Un tope es una red
              de seguridad, no el final normal de una tarea.
            en: >-
              Sixteen messages are eight round trips, every time, with Claude still asking for a tool. A cap is a
              backstop, not the way a task normally ends.
          resto:
            trampa: senal
            es: >-
              Ese defecto oculta respuestas truncadas. Estas paran con `tool_use`, valor con el que ese bucle seguiría.
            en: >-
              That flaw hides truncated replies. These stop with `tool_use`, on which such a loop would keep going.
      - id: bucle-desde-que-avisa
        escenario: S1
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          Falla toda ejecución en la que Claude dice algo junto a una llamada, diga lo que diga.
        enunciado:
          es: >-
            El agente de soporte de un vivero, con un bucle escrito a mano, funcionó meses con un prompt que le pedía
            usar sus herramientas en silencio. Desde que le pide mantener informado al cliente, la mitad de las
            conversaciones muere en la primera, segunda o quinta vuelta, con `stop_reason: "tool_use"`. El cliente se
            queda con «Un momento», «Consulto existencias» o cualquiera de otros cientos de avisos. Las ejecuciones
            calladas siguen acabando, algunas tras doce vueltas. ¿Qué ha destapado el nuevo prompt?
          en: >-
            A garden centre's support agent, on a hand-written loop, worked for months under a prompt that told it to
            use its tools silently. Since the prompt began asking it to keep customers informed, half the chats die in
            round one, two or five, with `stop_reason: "tool_use"`. The customer is left with "One moment", "Checking
            stock" or any of hundreds of other lines. Runs that stay silent still finish, some after twelve rounds.
            What did the new prompt expose?
        correctas: [texto]
        explicaciones:
          frase:
            trampa: senal
            es: >-
              Buscar una frase saltaría con una redacción concreta. Aquí cientos de avisos distintos tienen el mismo
              efecto.
            en: >-
              A phrase match would trip on particular wording. Here hundreds of different lines all have the same
              effect.
          texto:
            es: >-
              Una respuesta puede traer a la vez texto y llamadas. El bucle tomó el texto por la contestación final,
              cuando solo `stop_reason` dice si el turno ha acabado.
            en: >-
              One reply can hold both text and tool calls. The loop took the text for the final answer, when only
              `stop_reason` says whether the turn is over.
          tope:
            trampa: senal
            es: >-
              Un tope cortaría siempre en la misma vuelta y no dejaría que otras ejecuciones llegaran a doce.
            en: >-
              A cap would always cut at the same round, and would not let other runs reach twelve.
          resto:
            trampa: senal
            es: >-
              Estas respuestas traen `tool_use`, el único valor con el que un bucle así habría seguido.
            en: >-
              These replies carry `tool_use`, the one value on which such a loop would have carried on.

  - id: bucle-siguiente-movimiento
    tarea: "1.1"
    opciones:
      ejecutar:
        es: >-
          Ejecutar la herramienta pedida, añadir el turno del asistente y su resultado, y volver a llamar a la API.
        en: >-
          Run the requested tool, append the assistant turn and its result, and call the API again.
      entregar:
        es: >-
          Salir del bucle, mostrar el texto de la respuesta y esperar el siguiente mensaje del usuario.
        en: >-
          Leave the loop, show the text of the reply, and wait for the user's next message.
      ampliar:
        es: >-
          Descartar la respuesta, subir el límite de tokens de salida y enviar otra vez la misma conversación.
        en: >-
          Discard the reply, raise the limit on output tokens, and send the same conversation once more.
      devolver:
        es: >-
          Añadir el turno del asistente tal como llegó, sin poner nada detrás, y volver a llamar a la API.
        en: >-
          Append the assistant turn exactly as it arrived, add nothing after it, and call the API again.
    preguntas:
      - id: bucle-despedida-con-llamada
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        dato: >-
          El texto suena a final, pero stop_reason es tool_use y la herramienta es del cliente.
        enunciado:
          es: >-
            El agente de soporte de una floristería corre en tu propio bucle sobre la Messages API. La última respuesta
            empieza con el texto «Tu entrega pasa al viernes. ¿Algo más?», seguido de una llamada completa a
            `reschedule_delivery`, una herramienta de tu backend. Usó 140 de 1.024 tokens de salida y trae `stop_reason:
            "tool_use"`. ¿Qué debe hacer ahora el bucle?
          en: >-
            A florist's support agent runs on your own loop over the Messages API. The latest reply opens with the text
            "Your delivery is moved to Friday. Anything else?", followed by a complete call to `reschedule_delivery`, a
            tool in your backend. It used 140 of 1,024 output tokens and has `stop_reason: "tool_use"`. What should the
            loop do now?
        correctas: [ejecutar]
        explicaciones:
          ejecutar:
            es: >-
              Diga lo que diga el texto, la entrega no cambia hasta que tu código ejecuta la función. Claude necesita
              después el resultado para confirmar o corregir lo dicho.
            en: >-
              Whatever the text claims, the delivery has not moved until your code runs the function. Claude then needs
              the result to confirm or correct what it said.
          entregar:
            trampa: senal
            es: >-
              La despedida es solo prosa. Salir ahora prometería un cambio que no se ha hecho; es lo que toca con
              `end_turn`.
            en: >-
              The farewell is only prose. Leaving now would promise a change that never happened; this is the move for
              `end_turn`.
          ampliar:
            trampa: capacidad
            es: >-
              No se cortó nada: el bloque está completo y muy por debajo del límite. Así se arregla una llamada truncada
              por `max_tokens`.
            en: >-
              Nothing was truncated: the block is complete and well under the limit. This cures a call cut off by
              `max_tokens`.
          devolver:
            trampa: lugar
            es: >-
              La API no puede ejecutar una función de tu backend, y rechaza un `tool_use` al que no sigue su resultado.
            en: >-
              The API cannot run a function in your backend, and it rejects a `tool_use` that is not followed by its
              result.
      - id: bucle-busqueda-en-pausa
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          stop_reason es pause_turn y la herramienta pendiente es de servidor.
        enunciado:
          es: >-
            Un investigador de patentes construido sobre la Messages API actual usa la búsqueda web que Anthropic
            ejecuta en su servidor. Tras muchas búsquedas llega una respuesta con algo de texto, un último bloque
            `server_tool_use` aún sin resultado y `stop_reason: "pause_turn"`. La pregunta del usuario sigue sin
            contestar y la salida queda muy por debajo del límite de tokens. ¿Cómo consigue tu código que la
            investigación termine?
          en: >-
            A patent researcher built on today's Messages API uses Anthropic's server-side web search. After many
            searches, a reply comes back with some text, a final `server_tool_use` block that has no result yet, and
            `stop_reason: "pause_turn"`. The user's question is still unanswered, and the output is far below the token
            limit. How does your code get the research finished?
        correctas: [devolver]
        explicaciones:
          ejecutar:
            trampa: lugar
            es: >-
              Las herramientas de servidor se ejecutan en Anthropic, así que tu código no tiene resultado que aportar.
              Eso se hace con las tuyas, ante `tool_use`.
            en: >-
              Server tools run on Anthropic's side, so your code has no result to supply. You do that for your own
              tools, on `tool_use`.
          entregar:
            trampa: fallo
            es: >-
              El turno está en pausa, no terminado. Mostrar el texto haría pasar por respuesta una investigación a
              medias.
            en: >-
              The turn is paused, not over. Showing the text would pass off half-done research as the answer.
          ampliar:
            trampa: capacidad
            es: >-
              El límite alcanzado es de iteraciones en el servidor, no de tokens. Descartar la respuesta tira las
              búsquedas ya hechas.
            en: >-
              The limit reached is on server-side iterations, not on tokens. Discarding the reply throws away the
              searches already made.
          devolver:
            es: >-
              `pause_turn` significa que el bucle del servidor llegó a su límite de iteraciones. Devolver el contenido
              sin cambios le permite seguir donde lo dejó.
            en: >-
              `pause_turn` means the server's own loop hit its iteration limit. Sending the content back unchanged lets
              it pick up where it stopped.
      - id: bucle-promesa-sin-llamada
        escenario: S4
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          La respuesta trae `end_turn` y ningún bloque de llamada, aunque nombre una herramienta.
        enunciado:
          es: >-
            Un asistente interactivo para un proyecto en Fortran corre en tu propio bucle sobre la Messages API. Tras
            seis vueltas de búsqueda llega una respuesta con un único bloque de texto: «Hay dos copias del algoritmo. Mi
            siguiente paso sería `run_tests` sobre la que esté en uso». Gastó 990 de 1.024 tokens de salida y trae
            `stop_reason: "end_turn"`. `run_tests` es una herramienta tuya. ¿Qué le toca hacer a tu código?
          en: >-
            An interactive assistant for a Fortran codebase runs on your own loop over the Messages API. After six
            rounds of searching, a response arrives with a single text block: "There are two copies of the solver. My
            next step would be `run_tests` on whichever is live". It used 990 of 1,024 output tokens and has
            `stop_reason: "end_turn"`. `run_tests` is a tool that you provide. What is your code's next move?
        correctas: [entregar]
        explicaciones:
          ejecutar:
            trampa: senal
            es: >-
              Nombrar una herramienta en el texto no es llamarla. Sin bloque `tool_use` no hay argumentos que usar ni
              identificador al que contestar.
            en: >-
              Naming a tool in prose is not calling it. With no `tool_use` block there are no arguments to run and no
              identifier to answer.
          entregar:
            es: >-
              `end_turn` indica que Claude ha acabado su turno, aunque el texto suene a inacabado. Ahora el
              desarrollador puede decir qué copia está en uso.
            en: >-
              `end_turn` says that Claude has finished its turn, even if the wording sounds unfinished. The developer
              can now say which copy is live.
          ampliar:
            trampa: capacidad
            es: >-
              Acercarse al límite no es alcanzarlo. Una respuesta truncada habría parado con `max_tokens`.
            en: >-
              Coming close to the limit is not hitting it. A truncated reply would have stopped with `max_tokens`.
          devolver:
            trampa: senal
            es: >-
              Así se continúa tras `pause_turn`. Este turno está completo, y devolverlo no le da a Claude nada nuevo.
            en: >-
              That is how you continue after `pause_turn`. This turn is complete, and sending it back gives Claude
              nothing new.
      - id: bucle-llamada-a-medio-escribir
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          La respuesta para con `max_tokens` en mitad de un bloque `tool_use`.
        enunciado:
          es: >-
            Un bucle propio dirige a un agente que prepara un estudio sobre cuotas pesqueras. Su última respuesta dice
            «El capítulo está listo, lo guardo» y acaba en un bloque `tool_use` de tu herramienta `save_chapter`, cuya
            entrada tiene título, pero no el campo obligatorio `body`. La API indica `stop_reason: "max_tokens"` a los
            1.024 tokens. Un capítulo ocupa unos 3.000, y la conversación aún es corta. ¿Cómo consigues que se guarde?
          en: >-
            A hand-written loop drives an agent that compiles a survey of fishing quotas. Its latest reply says "The
            chapter is ready, saving it now" and ends in a `tool_use` block for your `save_chapter` tool, whose input
            has a title but lacks the required `body`. The API reports `stop_reason: "max_tokens"` at 1,024 tokens.
            Chapters run to about 3,000, and the conversation is still short. How do you get this one saved?
        correctas: [ampliar]
        explicaciones:
          ejecutar:
            trampa: senal
            es: >-
              El bloque está, pero la llamada quedó cortada. Ejecutarla no guarda ningún capítulo, y el siguiente
              intento chocaría con el mismo límite.
            en: >-
              The block is there, but the call was cut off. Running it saves no chapter, and the next attempt would hit
              the same limit.
          entregar:
            trampa: fallo
            es: >-
              El texto anuncia algo que no ha ocurrido. Solo `end_turn` marca un final natural.
            en: >-
              The text announces something that has not happened. Only `end_turn` marks a natural finish.
          ampliar:
            es: >-
              El límite de salida truncó la llamada, que tiene que caber entera en una respuesta. No se ejecutó nada,
              así que repetir la petición es seguro.
            en: >-
              The output limit truncated the call, and the whole of it has to fit in one response. Nothing was run, so
              repeating the request is safe.
          devolver:
            trampa: lugar
            es: >-
              Así se reanuda un turno pausado por una herramienta de servidor. Una llamada a medio escribir a una
              herramienta tuya no se puede continuar de ese modo.
            en: >-
              That resumes a turn paused by a server tool. A half-written call to your own tool cannot be picked up that
              way.

  - id: bucle-peticion-rechazada
    tarea: "1.1"
    opciones:
      turno:
        es: >-
          Conservar en el historial el contenido íntegro del asistente, justo antes del mensaje que lleva los
          resultados.
        en: >-
          Keep the assistant's full content in the history, just ahead of the message that carries the results.
      ident:
        es: >-
          Rellenar el `tool_use_id` de cada resultado con el identificador del bloque que pidió esa llamada concreta.
        en: >-
          Fill each result's `tool_use_id` with the identifier of the block that requested that particular call.
      juntos:
        es: >-
          Esperar a que todas las llamadas de la respuesta tengan resultado y enviarlos en un solo mensaje.
        en: >-
          Wait until every call in the reply has a result, and send them all in one message.
      orden:
        es: >-
          Reordenar el contenido del mensaje de usuario para que los bloques de resultado precedan a cualquier texto.
        en: >-
          Reorder the content of the user message so that the result blocks come ahead of any text.
    preguntas:
      - id: bucle-solo-se-guarda-el-texto
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        dato: >-
          Del turno del asistente solo se guarda la cadena de texto, sin el bloque tool_use.
        enunciado:
          es: >-
            Un auditor de dependencias recibe un 400 en su segunda petición. La respuesta de Claude decía «Reviso el
            lockfile» y hacía la llamada `toolu_7Q`. El historial de la petición rechazada lleva la pregunta del
            usuario, luego `{"role": "assistant", "content": "Reviso el lockfile"}` y luego un mensaje de usuario cuyo
            único bloque es un `tool_result` con `tool_use_id: "toolu_7Q"`. ¿Qué arreglo la hace válida?
          en: >-
            A dependency auditor gets a 400 on its second request. Claude's reply said "Checking the lockfile" and made
            the call `toolu_7Q`. The history in the rejected request carries the user's question, then `{"role":
            "assistant", "content": "Checking the lockfile"}`, then a user message whose only block is a `tool_result`
            with `tool_use_id: "toolu_7Q"`. Which repair makes the request valid?
        correctas: [turno]
        explicaciones:
          turno:
            es: >-
              Solo se guardó el texto de la respuesta. Sin el bloque `tool_use` en el historial, el resultado contesta a
              una llamada que la API no ve.
            en: >-
              Only the text of the reply was saved. Without the `tool_use` block in the history, the result answers a
              call that the API cannot see.
          ident:
            trampa: lugar
            es: >-
              El identificador ya es el correcto. Lo que falta es el bloque al que se refiere.
            en: >-
              The identifier is already the right one. What is missing is the block that it refers to.
          juntos:
            trampa: lugar
            es: >-
              Hubo una llamada y hay un resultado: no queda nada que esperar.
            en: >-
              There was one call and there is one result, so nothing is left to wait for.
          orden:
            trampa: lugar
            es: >-
              El mensaje de usuario no lleva texto, así que no hay nada que reordenar.
            en: >-
              The user message holds no text, so there is nothing to reorder in it.
      - id: bucle-resultado-adelantado
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          Dos llamadas en un turno y la petición sale con el resultado de una sola.
        enunciado:
          es: >-
            El agente de huéspedes de un hotel recibe un 400 de vez en cuando. Una petición rechazada acaba con el
            contenido del asistente, que tiene los bloques `toolu_A` para `get_booking` y `toolu_B` para `get_invoice`,
            y un turno de usuario con un resultado de `tool_use_id: "toolu_A"` seguido de una línea de texto. El
            servicio de facturas contestó dos segundos después de salir esa petición. ¿Qué hay que cambiar en el bucle?
          en: >-
            A hotel's guest agent gets a 400 now and then. One rejected request ends with the assistant's content, which
            has blocks `toolu_A` for `get_booking` and `toolu_B` for `get_invoice`, and then a user turn holding a
            result with `tool_use_id: "toolu_A"` followed by a line of text. The invoice service answered two seconds
            after that request left. What should change in the loop?
        correctas: [juntos]
        explicaciones:
          turno:
            trampa: lugar
            es: >-
              El turno del asistente está, con sus dos bloques. El hueco está en el mensaje que lo contesta.
            en: >-
              The assistant turn is there, with both of its blocks. The gap is in the message that answers it.
          ident:
            trampa: lugar
            es: >-
              El único resultado enviado lleva el identificador correcto; lo que pasa es que `toolu_B` no tiene ninguno.
            en: >-
              The one result that was sent carries the right identifier; `toolu_B` simply has none.
          juntos:
            es: >-
              Cada `tool_use` necesita su resultado en el mensaje inmediatamente posterior. El bucle envió la petición
              en cuanto acabó la herramienta más rápida.
            en: >-
              Each `tool_use` needs its result in the very next message. The loop sent the request as soon as the faster
              tool finished.
          orden:
            trampa: lugar
            es: >-
              El texto se admite detrás de los resultados, que es donde ya está. Provoca un 400 cuando va delante.
            en: >-
              Text is allowed after the results, which is where it already sits. It causes a 400 when it comes first.

  - id: bucle-varias-llamadas
    tarea: "1.1"
    opciones:
      concurrente:
        es: >-
          Ejecutar a la vez las llamadas de cada respuesta y devolver juntos sus resultados cuando acabe la más lenta.
        en: >-
          Execute the calls in each reply concurrently and return their results together once the slowest has finished.
      serie:
        es: >-
          Ejecutar en orden las llamadas de cada respuesta, parar si una falla y devolver las demás como errores.
        en: >-
          Execute the calls in each reply in order, stop at a failure, and report the rest as errors.
      una:
        es: >-
          Activar `disable_parallel_tool_use` en `tool_choice` para que cada respuesta de Claude contenga como mucho una
          llamada.
        en: >-
          Set `disable_parallel_tool_use` in `tool_choice` so that each reply from Claude contains one call at most.
      pedir:
        es: >-
          Indicar a Claude en el prompt de sistema que pida juntas las llamadas independientes en vez de repartirlas en
          turnos.
        en: >-
          Tell Claude in the system prompt to request independent calls together instead of spreading them over turns.
    preguntas:
      - id: bucle-doce-ficheros-doce-vueltas
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          El ejecutor ya es concurrente, pero Claude pide una sola lectura por respuesta.
        enunciado:
          es: >-
            Para explicar una compilación, un asistente lee doce ficheros de configuración cuyas rutas conoce desde la
            primera respuesta. La traza muestra doce respuestas con una lectura cada una: cada lectura tarda 5 ms y cada
            respuesta, 4 segundos. Tu ejecutor pasa lo que recibe a `asyncio.gather` y devuelve los resultados en un
            mensaje, y `tool_choice` tiene su valor por defecto. ¿Cómo se puede ganar tiempo?
          en: >-
            To explain a build, an assistant reads twelve configuration files whose paths it has known since the first
            reply. The trace shows twelve replies with one read apiece: each read takes 5 ms and each reply 4 seconds.
            Your executor hands whatever it gets to `asyncio.gather` and returns the results in one message, and
            `tool_choice` is at its default. Where is the time to be saved?
        correctas: [pedir]
        explicaciones:
          concurrente:
            trampa: lugar
            es: >-
              El ejecutor ya lo hace, y con una llamada por respuesta no tiene nada que solapar.
            en: >-
              The executor already does this, and with one call per reply it has nothing to overlap.
          serie:
            trampa: lugar
            es: >-
              La ejecución en orden protege las llamadas con efectos. No elimina ninguna de las doce vueltas.
            en: >-
              Ordered execution protects calls with side effects. It removes none of the twelve round trips.
          una:
            trampa: lugar
            es: >-
              Esto haría obligatorio el patrón lento de una lectura por respuesta.
            en: >-
              This would make the slow pattern, one read per reply, compulsory.
          pedir:
            es: >-
              El tiempo se va en vueltas del modelo. Pedir a Claude que agrupe las lecturas que no dependen entre sí
              convierte doce en una.
            en: >-
              The time goes on model round trips. Prompting Claude to batch reads that do not depend on each other turns
              twelve into one.
      - id: bucle-pasarela-de-una-accion
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          La pasarela, que no se puede tocar, falla con más de un bloque tool_use por respuesta.
        enunciado:
          es: >-
            El agente telefónico de una naviera está detrás de la pasarela de un proveedor, que recibe tal cual lo que
            devuelve Claude y ejecuta ella misma las herramientas. Tú solo controlas la petición que se envía a la API.
            La pasarela cuelga siempre que llegan juntos dos bloques `tool_use`, como ocurre si un pasajero pregunta a
            la vez por dos trayectos independientes. Los cortes deben desaparecer del todo. ¿Qué haces?
          en: >-
            A ferry operator's phone agent sits behind a vendor gateway that receives Claude's raw responses and
            executes the tools itself. You control only the request sent to the API. The gateway drops the line whenever
            a response holds two `tool_use` blocks, as happens when a passenger asks about independent outbound and
            return trips together. Dropped lines must stop entirely. What do you do?
        correctas: [una]
        explicaciones:
          concurrente:
            trampa: lugar
            es: >-
              La ejecución es cosa de la pasarela del proveedor, que falla al recibir el segundo bloque, antes de
              ejecutar nada.
            en: >-
              Execution belongs to the vendor's gateway, which fails on receiving the second block, before running
              anything.
          serie:
            trampa: lugar
            es: >-
              Serviría en un ejecutor propio, pero aquí no puedes cambiar cómo se ejecutan las llamadas.
            en: >-
              It would work in an executor of your own, but here you cannot change how the calls are run.
          una:
            es: >-
              Es un ajuste de la petición, así que está a tu alcance, y lo hace cumplir la API. Los dos trayectos
              ocuparán dos turnos.
            en: >-
              It is a request setting, so it is within your reach, and the API enforces it. The two trips will take two
              turns.
          pedir:
            trampa: lugar
            es: >-
              Esto fomenta justo las respuestas que hacen colgar a la pasarela.
            en: >-
              This encourages precisely the responses that make the gateway hang up.

  - id: bucle-limites-del-sdk
    tarea: "1.1"
    opciones:
      turnos:
        es: >-
          Fijar `maxTurns` muy por encima de lo que necesita una ejecución normal y mantener el final natural como
          salida habitual.
        en: >-
          Set `maxTurns` well above what normal runs need and keep natural completion as the usual exit.
      gasto:
        es: >-
          Fijar `maxBudgetUsd` en lo máximo que vale una ejecución y detener las que lleguen a esa cifra.
        en: >-
          Set `maxBudgetUsd` at the most that a run is worth and stop the runs that reach it.
      subir:
        es: >-
          Subir el límite actual de la ejecución para que los trabajos legítimos más largos tengan margen para acabar.
        en: >-
          Raise the existing limit on the run so that the longer legitimate jobs have room to finish.
      subtipo:
        es: >-
          Comprobar el `subtype` del mensaje de resultado antes de que la aplicación dé la ejecución por terminada.
        en: >-
          Check the `subtype` of the result message before the application reports the run as a finished job.
    preguntas:
      - id: bucle-migracion-sin-margen
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
        doctrina: true
        dato: >-
          Las ejecuciones que corta el plazo avanzaban con normalidad: no hay bucle desbocado.
        enunciado:
          es: >-
            Un asistente del Agent SDK actualiza módulos Java por la noche, con un trabajo por módulo. La aplicación
            aborta un tercio de los trabajos a los diez minutos y los marca como pendientes. El equipo sospecha de un
            bucle desbocado, porque esos llegan a 90 turnos y cuestan el triple de la media, un gasto aún asumible. En
            sus trazas, cada turno edita un fichero distinto y el número de errores de compilación no deja de bajar.
            ¿Qué ajuste procede?
          en: >-
            An Agent SDK assistant upgrades Java modules overnight, one job per module. A third of the jobs are killed
            by the application's ten-minute watchdog and listed as pending the next morning. The team suspects a runaway
            loop, since those jobs reach 90 turns and cost triple the average, which is still affordable. In their
            traces, each turn edits a different file and the count of compiler errors keeps falling. Which adjustment is
            called for?
        correctas: [subir]
        explicaciones:
          turnos:
            trampa: lugar
            es: >-
              Un tope de turnos protege de los bucles desbocados. Estas ejecuciones se seguirían abortando a los diez
              minutos.
            en: >-
              A turn cap guards against runaway loops. These runs would still be aborted at ten minutes.
          gasto:
            trampa: lugar
            es: >-
              Un presupuesto añade otra forma de parar una ejecución, cuando el problema es que las buenas se paran
              demasiado pronto.
            en: >-
              A budget adds another way to stop a run, when the trouble is that good runs are stopped too soon.
          subir:
            es: >-
              Ficheros nuevos y menos errores en cada turno son avance, no un bucle: esos módulos solo son más grandes.
              Una red de seguridad debe quedar por encima de lo que necesitan los trabajos legítimos.
            en: >-
              New files and fewer errors on each turn are progress, not a loop: these modules are just bigger. A
              backstop should sit above what legitimate jobs need.
          subtipo:
            trampa: lugar
            es: >-
              La aplicación ya informa bien de estas ejecuciones. Leer el resultado con más cuidado no termina ningún
              módulo.
            en: >-
              The application already reports these runs truthfully. Reading the result more carefully gets no module
              finished.
      - id: bucle-sondeo-barato
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
        dato: >-
          Las ejecuciones atascadas se distinguen por el número de vueltas, no por el gasto.
        enunciado:
          es: >-
            Un investigador de archivos hecho con el Agent SDK corre sin límites. Los trabajos legítimos dan como mucho
            15 vueltas de herramientas y cuestan hasta 9 dólares, porque los documentos son grandes. A veces sondea 400
            veces un catálogo caído con peticiones diminutas, gasta unos 3 dólares y ocupa un proceso durante una hora.
            ¿Qué medida corta pronto esos episodios y respeta los trabajos legítimos?
          en: >-
            An Agent SDK archive researcher runs with no limits. Legitimate jobs take at most 15 tool round trips and
            cost up to $9, because the scans are large. Occasionally it polls a dead catalogue 400 times with tiny
            requests, spending about $3 and tying up a worker for an hour. Which measure ends those episodes early and
            spares the legitimate jobs?
        correctas: [turnos]
        explicaciones:
          turnos:
            es: >-
              Lo que separa los dos grupos son las vueltas. Un tope de 40, por ejemplo, nunca toca una ejecución buena y
              corta pronto el sondeo.
            en: >-
              Round trips are what separates the two groups. A cap of, say, 40 never touches a good run and stops the
              polling early.
          gasto:
            trampa: senal
            es: >-
              Las ejecuciones atascadas cuestan menos que las buenas: cualquier presupuesto que las cazara mataría
              también trabajo válido.
            en: >-
              The stuck runs cost less than the good ones, so any budget that caught them would also kill valid work.
          subir:
            trampa: capacidad
            es: >-
              No hay límite que subir, y ningún trabajo legítimo se está quedando corto.
            en: >-
              There is no limit to raise, and no legitimate job is being cut short.
          subtipo:
            trampa: lugar
            es: >-
              El mensaje de resultado llega cuando la ejecución ha acabado, con la hora ya perdida.
            en: >-
              The result message arrives when the run is over, after the hour has been lost.

  - id: bucle-lo-que-claude-no-ve
    tarea: "1.1"
    opciones:
      historial:
        es: >-
          La aplicación empieza un array `messages` nuevo cada vez que el usuario escribe y deja fuera los intercambios
          anteriores.
        en: >-
          The application starts a fresh `messages` array whenever the user writes, leaving out the earlier exchanges.
      sistema:
        es: >-
          La aplicación envía el parámetro `system` en la petición inicial y lo omite en las siguientes.
        en: >-
          The application sends the `system` parameter with the opening request and leaves it out of later ones.
      cruzados:
        es: >-
          La aplicación empareja las salidas con los identificadores de llamada según el orden en que acaban las
          herramientas.
        en: >-
          The application pairs tool outputs with call identifiers in the order in which the tools happen to finish.
      acuse:
        es: >-
          La aplicación devuelve un simple acuse en cada `tool_result` y se queda con la salida real de la herramienta.
        en: >-
          The application returns a bare acknowledgement in each `tool_result` and keeps the tool's actual output to
          itself.
    preguntas:
      - id: bucle-paquetes-intercambiados
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          Los datos son reales pero están intercambiados, solo con dos llamadas simultáneas.
        enunciado:
          es: >-
            El agente de una mensajería dice a un cliente que el paquete de Lima está en aduana y el de Quito,
            entregado. Es al revés, aunque todas las fechas que cita son reales. La herramienta de seguimiento solo
            devuelve un estado y fechas. Ocurre únicamente cuando hace dos llamadas a la vez, y aun así la mitad de las
            veces. Claude respeta el prompt de sistema y recuerda lo que se habló antes. Todas las peticiones se
            aceptan. ¿Cuál es el error más probable?
          en: >-
            A courier's agent tells a customer that the parcel for Lima is in customs and the one for Quito was
            delivered. The truth is the reverse, though every date quoted is real. The tracking tool returns just a
            status and dates. This happens only when it makes two calls at once, and then only about half the time.
            Claude keeps to the system prompt and recalls what was said before. The requests are all accepted. What is
            the likeliest bug?
        correctas: [cruzados]
        explicaciones:
          historial:
            trampa: lugar
            es: >-
              Un historial perdido se nota en olvidos. Aquí la memoria funciona y la confusión ocurre dentro de un
              turno.
            en: >-
              Lost history shows up as forgetting. Here the memory is fine and the mix-up happens within one turn.
          sistema:
            trampa: lugar
            es: >-
              Sin `system`, Claude se apartaría de sus reglas; no intercambiaría dos conjuntos de datos correctos.
            en: >-
              Without `system`, Claude would drift from its rules. It would not swap two correct sets of data.
          cruzados:
            es: >-
              Cuando la segunda consulta acaba primero, su salida va con el `tool_use_id` de la primera. La petición es
              válida y Claude se la cree.
            en: >-
              When the second lookup finishes first, its output goes under the first call's `tool_use_id`. The request
              is valid, so Claude believes it.
          acuse:
            trampa: lugar
            es: >-
              Claude cita fechas reales, de modo que las salidas sí le llegan.
            en: >-
              Claude quotes real dates, so the outputs are reaching it.
      - id: bucle-grep-que-no-informa
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        dato: >-
          La herramienta encuentra 90 líneas, pero la entrada solo crece lo que ocupan la llamada y unos pocos tokens.
        enunciado:
          es: >-
            A un asistente de código con bucle propio le preguntan dónde se define una constante. Llama a una
            herramienta de búsqueda cuya salida, según el registro de tu servidor, tiene 90 líneas; luego repite con
            pequeñas variaciones y acaba diciendo que no lo sabe. Sus respuestas recuerdan lo que se habló antes y
            obedecen el prompt de sistema. Cada petición mide unos 70 tokens más que la previa. ¿Qué explica este
            comportamiento?
          en: >-
            A code assistant with a custom loop is asked where a constant is defined. It calls a search tool, whose
            output in your server log is 90 matching lines, then searches again with small variations and finally says
            it cannot tell. Its replies recall what was said before and obey the system prompt. Each request is about 70
            tokens longer than the one before. What explains this behaviour?
        correctas: [acuse]
        explicaciones:
          historial:
            trampa: lugar
            es: >-
              Claude alude a mensajes anteriores y las peticiones no dejan de crecer: el historial se está reenviando.
            en: >-
              Claude refers to earlier messages and the requests keep growing, so the history is being resent.
          sistema:
            trampa: lugar
            es: >-
              Las reglas se siguen cumpliendo, y perderlas no ocultaría 90 líneas encontradas.
            en: >-
              The rules are still obeyed, and losing them would not hide 90 matching lines.
          cruzados:
            trampa: lugar
            es: >-
              Con una búsqueda cada vez no hay nada que emparejar mal, y las líneas agrandarían igualmente la petición.
            en: >-
              With one search at a time there is nothing to mispair, and the lines would still enlarge the request.
          acuse:
            es: >-
              Noventa líneas no caben en 70 tokens. Claude solo sabe lo que contiene el `tool_result`, y por eso sigue
              pidiendo lo que nunca recibe.
            en: >-
              Ninety lines do not fit in 70 tokens. Claude knows only what the `tool_result` contains, so it keeps
              asking for what it never gets.

  - id: bucle-revision-del-codigo
    tarea: "1.1"
    opciones:
      senal:
        es: >-
          Decidir si se da otra vuelta según el `stop_reason` de la respuesta y no según lo que dice su texto.
        en: >-
          Decide whether to go round again from the response's `stop_reason` instead of from what its text says.
      bloques:
        es: >-
          Recorrer todos los bloques de contenido de la respuesta en vez de tomar la llamada de una posición fija.
        en: >-
          Walk through every content block of the response instead of taking the tool call from a fixed position.
      excepcion:
        es: >-
          Capturar las excepciones de una herramienta y pasárselas a Claude como resultados marcados con `is_error`.
        en: >-
          Catch exceptions raised by a tool and hand them to Claude as results flagged with `is_error`.
      techo:
        es: >-
          Añadir un techo holgado de vueltas que corte la ejecución e informe de que la tarea quedó sin acabar.
        en: >-
          Add a generous ceiling on rounds that ends the run and reports the task as unfinished.
      reintento:
        es: >-
          Cuando falle una petición a la API, reenviar solo esa petición con los resultados de herramienta ya obtenidos.
        en: >-
          When an API request fails, resend only that request, reusing the tool results that were already obtained.
    preguntas:
      - id: bucle-abono-doble-y-noche-en-vela
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
        dato: >-
          Un fallo de la API repite la vuelta entera, y una ejecución siguió toda la noche.
        enunciado:
          es: >-
            El bucle de soporte de una librería, escrito a mano, sufre dos incidentes. En el primero, la API devolvió un
            529 justo después de que `issue_voucher` funcionara; el código repitió la iteración entera y el cliente
            recibió dos vales por un solo bloque de llamada. En el segundo, Claude, que leía cada vez un error marcado
            de la herramienta de existencias, la siguió pidiendo toda la noche, siempre con `stop_reason` `tool_use`.
            ¿Qué arreglos responden a estos incidentes?
          en: >-
            Two incidents hit a bookshop's hand-written support loop. In the first, the API returned a 529 just after
            `issue_voucher` had succeeded; the handler redid the whole iteration and the customer got two vouchers from
            one call block. In the second, Claude, reading a flagged error from the stock tool each time, asked for it
            again all night, with `stop_reason` always `tool_use`. Which fixes address these incidents?
        correctas: [techo, reintento]
        explicaciones:
          senal:
            trampa: lugar
            es: >-
              La señal dijo `tool_use` toda la noche, así que seguirla no habría acabado esa ejecución.
            en: >-
              The signal said `tool_use` all night, so following it would not have ended that run.
          bloques:
            trampa: lugar
            es: >-
              No se pasó por alto ninguna llamada: una se ejecutó dos veces y otra se pidió sin fin.
            en: >-
              No call was overlooked. One was run twice and another was requested endlessly.
          excepcion:
            trampa: lugar
            es: >-
              Los fallos de herramienta ya llegan a Claude marcados como error, y el 529 vino de la API, no de una
              herramienta.
            en: >-
              Tool failures already reach Claude flagged as errors, and the 529 came from the API, not from a tool.
          techo:
            es: >-
              Cuando el modelo no termina por sí solo, únicamente una red de seguridad corta la ejecución, y debe decir
              que el trabajo quedó incompleto.
            en: >-
              When the model never finishes by itself, only a backstop ends the run, and it should say that the job is
              incomplete.
          reintento:
            es: >-
              Reenviar una petición no repite ninguno de tus efectos; repetir la iteración, sí. El resultado del vale ya
              estaba disponible.
            en: >-
              Resending a request repeats none of your side effects; rerunning the iteration does. The voucher's result
              was already in hand.
      - id: bucle-revision-de-un-while
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        dato: >-
          El código lee solo content[0] y no tiene más salida que la del modelo.
        enunciado:
          es: >-
            Revisas un bot de refactorización desatendido. El cuerpo de su `while True` envía el historial, reintenta
            solo esa petición si falla y sale cuando `stop_reason` es `end_turn`. Si no, pasa `content[0]` a un
            despachador, que convierte cualquier excepción de herramienta en un resultado marcado, y añade ambos turnos.
            Claude suele escribir una frase antes de actuar, y algunas pruebas que debe arreglar no pueden pasar nunca.
            ¿Qué cambios necesita el bot?
          en: >-
            You are reviewing an unattended refactoring bot. Its `while True` body sends the history, retrying just that
            request on failure, and breaks when `stop_reason` is `end_turn`. Otherwise it passes `content[0]` to a
            dispatcher, which turns any tool exception into a flagged result, and appends both turns. Claude often
            writes a sentence ahead of a call, and some tests it is told to fix can never pass. Which changes does the
            bot need?
        correctas: [bloques, techo]
        explicaciones:
          senal:
            trampa: lugar
            es: >-
              La salida ya depende de `stop_reason`; nada en el código lee la prosa.
            en: >-
              The exit already depends on `stop_reason`; nothing in the code reads the prose.
          bloques:
            es: >-
              Si va primero una frase, `content[0]` es texto y la llamada se pierde. Además, una respuesta puede traer
              varias llamadas.
            en: >-
              With a sentence first, `content[0]` is text and the call is missed. A response can also hold several
              calls.
          excepcion:
            trampa: lugar
            es: >-
              El despachador ya lo hace, así que una herramienta que falla no tumba el bucle.
            en: >-
              The dispatcher does this already, so a failing tool does not bring the loop down.
          techo:
            es: >-
              Con un objetivo imposible y nadie mirando, `end_turn` puede no llegar nunca. El bucle necesita una segunda
              salida, excepcional.
            en: >-
              With an impossible goal and nobody watching, `end_turn` may never come. The loop needs a second,
              exceptional way out.
          reintento:
            trampa: lugar
            es: >-
              El reintento ya abarca solo la petición, de modo que ninguna herramienta se ejecuta dos veces.
            en: >-
              The retry already covers just the request, so no tool is run twice.

  - id: bucle-peticion-incompleta
    tarea: "1.1"
    opciones:
      error:
        es: >-
          Un `tool_result` con `is_error` activado que diga por qué una llamada pedida falló o no llegó a ejecutarse.
        en: >-
          A `tool_result` with `is_error` set, saying why a requested call failed or was never run.
      normal:
        es: >-
          Un `tool_result` sin marca de error con lo que devolvió una llamada pedida, por poco que fuera.
        en: >-
          A `tool_result` with no error flag, carrying what a requested call returned, however little that was.
      asistente:
        es: >-
          El mensaje del asistente de la última respuesta, con sus bloques de contenido tal como los devolvió la API.
        en: >-
          The assistant message from the latest response, with its content blocks just as the API returned them.
      previos:
        es: >-
          Los mensajes de usuario y de asistente de la parte anterior de la conversación, en su orden original.
        en: >-
          The user and assistant messages from the earlier part of the conversation, in their original order.
      definiciones:
        es: >-
          El array `tools`, con el nombre y el esquema de entrada de cada herramienta que Claude pueda llamar después.
        en: >-
          The `tools` array, with the name and input schema of each tool that Claude may call next.
    preguntas:
      - id: bucle-tres-bases-un-resultado
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          De tres llamadas, una falló y otra volvió vacía, y ambas se omitieron.
        enunciado:
          es: >-
            Un agente bibliográfico hizo tres llamadas a la vez a sendas bases de datos. La primera devolvió 14
            artículos, la segunda acabó sin error y no encontró ninguno, y la tercera agotó el tiempo de espera. Tu
            borrador de la siguiente petición es una copia de la anterior, sin quitar nada, más el turno de Claude,
            intacto, y un `tool_result` con los 14 artículos bajo el primer identificador. ¿Qué más debe llevar?
          en: >-
            A literature agent requested three database searches at once. The first returned 14 papers, the second ran
            without error and matched none, and the third timed out. Your draft of the next request is a copy of the
            previous one, with nothing removed, plus Claude's turn, untouched, and a `tool_result` holding the 14 papers
            under the first call's identifier. What else belongs in it?
        correctas: [error, normal]
        explicaciones:
          error:
            es: >-
              La llamada que agotó el tiempo también necesita respuesta, y la marca le dice a Claude que en esa base no
              se llegó a buscar.
            en: >-
              The call that timed out still needs its answer, and the flag tells Claude that this database was not
              searched.
          normal:
            es: >-
              No encontrar nada es un resultado correcto. Omitirlo invalida la petición, y marcarlo como error invitaría
              a reintentar.
            en: >-
              Finding nothing is a successful result. Omitting it invalidates the request, and flagging it would suggest
              a retry.
          asistente:
            trampa: lugar
            es: >-
              El borrador ya añade esa respuesta, justo antes de los resultados.
            en: >-
              The draft already appends that response, right before the results.
          previos:
            trampa: lugar
            es: >-
              Vinieron con la copia de la petición anterior; añadirlos otra vez duplicaría la conversación.
            en: >-
              They came along with the copy of the previous request; adding them again would duplicate the conversation.
          definiciones:
            trampa: lugar
            es: >-
              La copia conserva el array `tools`, así que Claude puede seguir buscando.
            en: >-
              The copy keeps the `tools` array, so Claude can go on searching.
      - id: bucle-el-servidor-no-recuerda
        escenario: S1
        fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
        dato: >-
          El desarrollador da por hecho que la API conserva su propia respuesta y las herramientas.
        enunciado:
          es: >-
            En el chat de un alquiler de bicicletas, Claude acaba de pedir `find_rental`, que devolvió el alquiler sin
            error; después necesitará `end_rental`. Un desarrollador supone que la Messages API tiene memoria, y la
            petición siguiente lleva solo `model`, `max_tokens`, `system`, la conversación anterior en orden hasta las
            últimas palabras del cliente y un `tool_result` con el alquiler. ¿Qué hay que añadir?
          en: >-
            In a bike-hire chat, Claude has just requested `find_rental`, which returned the rental without error; it
            will need `end_rental` afterwards. A developer assumes the Messages API remembers things, so the follow-up
            request carries only `model`, `max_tokens`, `system`, the earlier conversation in order up to the customer's
            last words, and a `tool_result` with the rental. What has to be added?
        correctas: [asistente, definiciones]
        explicaciones:
          error:
            trampa: lugar
            es: >-
              La única llamada salió bien. `end_rental` aún no se ha pedido, así que no necesita resultado.
            en: >-
              The only call succeeded. `end_rental` has not been requested yet, so it needs no result.
          normal:
            trampa: lugar
            es: >-
              Ese resultado ya está en la petición, y cada llamada lleva exactamente uno.
            en: >-
              That result is already in the request, and each call takes exactly one.
          asistente:
            es: >-
              La API no guarda sus propias respuestas. El turno con el bloque `tool_use` debe ir justo antes de su
              resultado.
            en: >-
              The API does not keep its own replies. The turn with the `tool_use` block must come right before its
              result.
          previos:
            trampa: lugar
            es: >-
              La conversación hasta las últimas palabras del cliente ya está. El hueco viene después.
            en: >-
              The conversation up to the customer's last words is there. The gap comes after it.
          definiciones:
            es: >-
              Las herramientas tampoco se recuerdan. Si no se envían de nuevo, Claude no tiene ningún `end_rental` al
              que llamar.
            en: >-
              Tools are not remembered either. Unless they are sent again, Claude has no `end_rental` to call.
