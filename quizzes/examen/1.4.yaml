familias:
  - id: orden-fuerza-del-remedio
    tarea: "1.4"
    opciones:
      puerta:
        es: >-
          Añadir una comprobación en código que rechace la llamada mientras no se haya completado el paso previo
          exigido.
        en: >-
          Add a check in code that rejects the call until the required earlier step has been completed.
      instruccion:
        es: >-
          Añadir al prompt de sistema una frase que indique el orden esperado y su motivo.
        en: >-
          Add a sentence to the system prompt that states the expected order and the reason for it.
      retirar:
        es: >-
          Quitar la herramienta a este agente y dejar esa operación a otra parte del sistema.
        en: >-
          Take the tool out of this agent's set and leave that operation to a different part of the system.
      ejemplos:
        es: >-
          Añadir al prompt unos pocos ejemplos resueltos con casos dudosos, con el paso previo y sin él.
        en: >-
          Add a few worked examples to the prompt, showing borderline cases with and without the earlier step.
    preguntas:
      - id: orden-glosario-primero
        escenario: S3
        fuente: https://code.claude.com/docs/en/features-overview
        dato: >-
          Es una preferencia sencilla, sin daño si se incumple, que nadie ha dicho al agente.
        enunciado:
          es: >-
            Una editora querría que un agente de investigación llamara al glosario interno antes que a la herramienta de
            búsqueda web, porque eso suele ahorrar una o dos consultas. Lo hace la mitad de las veces; nadie se lo ha
            dicho nunca. Los informes salen igual de buenos en ambos casos, y la editora no quiere que una búsqueda se
            retenga si el glosario va lento. ¿Cuál es el cambio proporcionado?
          en: >-
            An editor would like a research agent to call the in-house glossary before the web search tool, since that
            tends to save a query or two. It does so about half the time; nobody has ever told it to. Reports come out
            equally good either way, and the editor does not want a search held up when the glossary is slow. What is
            the proportionate change?
        correctas: [instruccion]
        explicaciones:
          puerta:
            trampa: pesada
            es: >-
              Una barrera es para reglas que no admiten excepción. Aquí retendría búsquedas por un ahorro pequeño.
            en: >-
              A gate is for rules that admit no exception. Here it would hold up searches for the sake of a small
              saving.
          instruccion:
            es: >-
              La preferencia es sencilla, saltársela no hace daño y nunca se ha dicho. Decirla, con su motivo, es el
              arreglo barato que se prueba primero.
            en: >-
              The preference is simple, harmless to miss and so far unstated. Saying it, with the reason, is the cheap
              fix to try first.
          retirar:
            trampa: lugar
            es: >-
              El agente necesita la búsqueda web. Solo está en cuestión el orden.
            en: >-
              The agent needs the web search. Only the order is in question.
          ejemplos:
            trampa: pesada
            es: >-
              Los ejemplos compensan cuando una instrucción clara da resultados desiguales. Aún no hay instrucción, ni
              una frontera sutil.
            en: >-
              Examples earn their place when a clear instruction gives uneven results. There is no instruction yet, and
              no subtle boundary.
      - id: orden-duplicado-de-sim
        escenario: S1
        fuente: https://code.claude.com/docs/en/features-overview
        dato: >-
          Una sola omisión entrega la línea a un impostor, y la operación debe seguir en el agente.
        enunciado:
          es: >-
            El agente de una operadora debe comprobar un código de un solo uso antes de llamar a `swap_sim`. Tras
            endurecer el prompt de sistema, los duplicados sin código bajaron del 3 % al 0,4 %, casi todos con un
            interlocutor persuasivo. Cada uno puede entregar a un ladrón el número de una víctima. Hacer duplicados
            dentro del chat es la razón de ser de este agente. ¿Qué debe hacer ahora el equipo?
          en: >-
            A carrier's agent is required to check a one-time code before it calls `swap_sim`. After the system prompt
            was tightened, swaps without the code fell from 3% to 0.4%, mostly with a persuasive caller. Each one can
            hand a victim's number to a thief. Handling swaps within the chat is the main reason this agent exists. What
            should the team do next?
        correctas: [puerta]
        explicaciones:
          puerta:
            es: >-
              Cuando una sola infracción es demasiado, el orden debe imponerse fuera del modelo. Al código no se le
              convence.
            en: >-
              When one violation is too many, the order must be enforced outside the model. Code cannot be talked round.
          instruccion:
            trampa: blanda
            es: >-
              Más texto puede bajar otra vez la tasa, pero una instrucción nunca garantiza el cero.
            en: >-
              More wording may lower the rate again, but an instruction never brings it to a guaranteed zero.
          retirar:
            trampa: lugar
            es: >-
              Evitaría el fraude eliminando la función del agente. El fallo está en el orden de las llamadas, no en
              tener la herramienta.
            en: >-
              It would stop the fraud by removing the agent's purpose. The fault is the order of the calls, not having
              the tool.
          ejemplos:
            trampa: blanda
            es: >-
              Los ejemplos afinan el criterio, y esta regla no deja nada al criterio. Cumplirla seguiría siendo cuestión
              de probabilidad.
            en: >-
              Examples sharpen judgement, and this rule leaves nothing to judge. Compliance would remain a matter of
              probability.

  - id: orden-condicion-de-la-puerta
    tarea: "1.4"
    opciones:
      mismo:
        es: >-
          Exigir que el paso previo se hiciera sobre el mismo elemento al que apunta ahora la llamada protegida.
        en: >-
          Require that the earlier step was carried out on the same item that the guarded call now targets.
      exito:
        es: >-
          Exigir que el paso previo devolviera un resultado favorable, y no solo que se llamara.
        en: >-
          Require that the earlier step returned a positive outcome, and not merely that it was called.
      vigente:
        es: >-
          Exigir que nada relevante se haya modificado entre el paso previo y la llamada protegida.
        en: >-
          Require that nothing relevant has been modified between the earlier step and the guarded call.
      sesion:
        es: >-
          Exigir que el paso previo ocurriera en la misma conversación que la llamada protegida.
        en: >-
          Require that the earlier step took place in the same conversation as the call being guarded.
    preguntas:
      - id: orden-verificado-por-otro
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          La verificación era correcta, vigente y de esa cuenta, pero la hizo otra persona en otro chat.
        enunciado:
          es: >-
            Una barrera solo permite `change_payout_account` si `verify_seller` ha salido bien. A las 10:02 una
            vendedora superó la verificación de la tienda 771 desde su portátil. A las 10:05 un desconocido abrió el
            soporte desde otro sitio, dio el número 771, no contestó a ninguna pregunta y desvió los cobros. Entre tanto
            no se había modificado nada en la ficha de la tienda. ¿Qué condición le falta a la barrera?
          en: >-
            A gate allows `change_payout_account` only if `verify_seller` has succeeded. At 10:02 a seller passed
            verification for shop 771 from her laptop. At 10:05 a stranger opened the support widget elsewhere, gave
            shop number 771, answered no questions and redirected its payouts. Nothing in the shop's record had been
            modified in between. Which condition is the gate missing?
        correctas: [sesion]
        explicaciones:
          mismo:
            trampa: lugar
            es: >-
              La verificación y el cambio se referían a la tienda 771, así que esta condición se cumplía.
            en: >-
              Verification and change both concerned shop 771, so this condition was met.
          exito:
            trampa: lugar
            es: >-
              La verificación sí salió bien. Era la de otra persona.
            en: >-
              The verification did succeed. It was someone else's.
          vigente:
            trampa: lugar
            es: >-
              La ficha no se tocó en esos tres minutos, de modo que esta prueba también se superaría.
            en: >-
              The record was untouched during those three minutes, so this test would pass as well.
          sesion:
            es: >-
              La verificación prueba quién está en un chat concreto. Guardada por tienda, deja pasar a cualquiera; debe
              ligarse a la sesión.
            en: >-
              Verification proves who is in one particular chat. Kept per shop, it opens the gate for anybody; it must
              be tied to the session.
      - id: orden-copia-de-otra-tabla
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          La copia fue correcta y reciente, pero de otra tabla.
        enunciado:
          es: >-
            Un asistente de limpieza solo puede llamar a `drop_table` después de `backup_table`. El registro de un mismo
            turno dice: `backup_table("invoices_2019")`, sin errores; cuatro segundos después,
            `drop_table("invoices_2018")`, permitido. Nadie había escrito en la base de datos desde hacía días, y los
            datos borrados resultaron irrecuperables. ¿Cómo hay que endurecer el requisito para que no vuelva a pasar?
          en: >-
            A clean-up assistant may call `drop_table` only after `backup_table`. The log of a single turn reads:
            `backup_table("invoices_2019")`, no errors; four seconds later, `drop_table("invoices_2018")`, allowed.
            Nobody had written to the database for days, and the dropped data turned out to be unrecoverable. How must
            the prerequisite be tightened so that this cannot happen again?
        correctas: [mismo]
        explicaciones:
          mismo:
            es: >-
              La barrera recordaba que había una copia, no de qué. Debe comparar el argumento de la llamada con las
              tablas realmente guardadas.
            en: >-
              The gate remembered that a backup existed, not of what. It must compare the call's argument with the
              tables actually saved.
          exito:
            trampa: lugar
            es: >-
              La copia informó de éxito, y con razón, para la tabla que se le dio.
            en: >-
              The backup reported success, and truthfully, for the table it was given.
          vigente:
            trampa: lugar
            es: >-
              Ningún dato cambió entre las dos llamadas. Esto importa cuando una copia puede quedar anticuada.
            en: >-
              No data changed between the two calls. This matters when a backup can go stale.
          sesion:
            trampa: lugar
            es: >-
              Las dos llamadas están en una misma conversación, así que el borrado se habría permitido igual.
            en: >-
              Both calls are in one conversation, so the drop would still have been allowed.

  - id: orden-al-cerrarse-la-puerta
    tarea: "1.4"
    opciones:
      explicar:
        es: >-
          Devolver al agente un error que nombre el paso que falta, para que lo complete y vuelva a intentarlo.
        en: >-
          Return an error to the agent that names the missing step, so that it can complete it and retry.
      suplir:
        es: >-
          Ejecutar el paso que falta desde el código de la propia barrera y dejar pasar la llamada si sale bien.
        en: >-
          Run the missing step from the gate's own code and let the call through if it succeeds.
      derivar:
        es: >-
          Retener la operación y enviar el caso a la cola de una persona con un resumen de su estado.
        en: >-
          Hold the operation and send the case to a person's queue with a summary of where it stands.
      anotar:
        es: >-
          Dejar que la llamada siga adelante y anotar el paso omitido en un registro para revisarlo más tarde.
        en: >-
          Let the call go ahead and record the skipped step in a log for someone to review later.
    preguntas:
      - id: orden-medir-antes-de-imponer
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          La omisión no hace daño y aún no se sabe si el paso previo mejora algo.
        enunciado:
          es: >-
            Una editora cree que los informes mejoran cuando el agente de investigación consulta el archivo interno
            antes de buscar en la web; un colega opina que da igual. El agente lo hace en la mitad de las ejecuciones, y
            ningún informe ha salido perjudicado. Zanjarán la cuestión dentro de un mes, comparando ejecuciones de las
            dos clases. Ya está lista una barrera que detecta el paso omitido. ¿Cómo debe comportarse hasta entonces?
          en: >-
            An editor believes that reports are better when the research agent consults the internal archive before
            searching the web; a colleague thinks it makes no difference. The agent does so in about half of its runs,
            and no report has been harmed either way. They will settle the matter in a month by comparing both kinds of
            run. A gate that detects the skipped step is ready. How should it behave until then?
        correctas: [anotar]
        explicaciones:
          explicar:
            trampa: lugar
            es: >-
              Todas las ejecuciones acabarían consultando el archivo, y no quedaría nada que comparar. Es la respuesta
              adecuada cuando la regla ya rige.
            en: >-
              Every run would end up consulting the archive, leaving nothing to compare. It is the right response once
              the rule is in force.
          suplir:
            trampa: lugar
            es: >-
              Impone el paso sin molestar al agente, y con ello elimina también las ejecuciones sin él que necesita la
              comparación.
            en: >-
              It enforces the step without troubling the agent, and so also removes the runs without it that the
              comparison needs.
          derivar:
            trampa: pesada
            es: >-
              Pararía búsquedas inofensivas y ocuparía a una persona por una regla que aún no existe.
            en: >-
              It would stall harmless searches and occupy a person for a rule that does not exist yet.
          anotar:
            es: >-
              Observar sin intervenir conserva las dos clases de ejecución y permite distinguirlas. Es aceptable porque
              una omisión no hace daño.
            en: >-
              Observing without intervening keeps both kinds of run and tells them apart. It is acceptable because an
              omission does no harm.
      - id: orden-escaneo-sin-criterio
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          El paso es mecánico, no necesita nada del modelo y se quiere evitar la vuelta adicional.
        enunciado:
          es: >-
            Ningún commit de un asistente de programación puede subirse sin un análisis de secretos. El analizador no
            lleva argumentos, tarda 200 ms y sale limpio 999 de cada 1.000 veces. Hoy la barrera devuelve un error si
            falta el análisis; el agente lo completa y vuelve a intentarlo, lo que añade dos turnos del modelo a casi
            todas las subidas. Quieres la garantía sin esa demora. ¿Qué debe hacer la barrera?
          en: >-
            No commit by a coding assistant may be pushed without a secrets scan. The scanner takes no arguments, runs
            in 200 ms and passes 999 times in 1,000. Today the gate returns an error when the scan is missing; the agent
            completes it and retries, adding two model turns to most pushes. You want the guarantee without that delay.
            What should the gate do instead?
        correctas: [suplir]
        explicaciones:
          explicar:
            trampa: pesada
            es: >-
              Es lo que se hace hoy y el origen de la demora. Hace falta cuando el paso exige criterio del agente o
              datos del usuario.
            en: >-
              This is today's behaviour and the source of the delay. It is needed when the step takes the agent's
              judgement or the user's input.
          suplir:
            es: >-
              El paso no necesita nada del modelo, así que el código puede darlo en el acto. La subida sigue ocurriendo
              solo tras un análisis limpio.
            en: >-
              The step needs nothing from the model, so code can do it on the spot. The push still happens only after a
              clean scan.
          derivar:
            trampa: pesada
            es: >-
              Esperar a que una persona ejecute una orden de 200 ms es mucho más lento que dos turnos.
            en: >-
              Waiting for a person to run a 200 ms command is far slower than two turns.
          anotar:
            trampa: blanda
            es: >-
              Elimina la demora y con ella la garantía: un secreto subido ya está expuesto cuando alguien lo revisa.
            en: >-
              It removes the delay and the guarantee with it: a pushed secret is already exposed by review time.

  - id: orden-mensaje-con-varios-asuntos
    tarea: "1.4"
    opciones:
      paralelo:
        es: >-
          Investigar cada asunto por separado y al mismo tiempo, y dar después una respuesta que los resuelva todos.
        en: >-
          Look into each matter separately and at the same time, then give one reply that resolves them all.
      dependencia:
        es: >-
          Resolver primero un asunto, usar su resultado para tratar el siguiente y responder después sobre todo.
        en: >-
          Settle one matter first, use its outcome to deal with the next, and then reply about everything.
      parcial:
        es: >-
          Resolver los asuntos que pueda, pasar el restante a una persona y explicarlo en una sola respuesta.
        en: >-
          Resolve the matters it can, hand the remaining one to a person, and say so in one reply.
      aclarar:
        es: >-
          Hacer una pregunta aclaratoria al remitente y no actuar en ningún asunto hasta que llegue la respuesta.
        en: >-
          Ask the sender a clarifying question and take no action on any matter until the answer arrives.
    preguntas:
      - id: orden-cancela-y-mejora
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          Las tres peticiones dependen de a qué reserva se refiere cada una, y ningún dato lo aclara.
        enunciado:
          es: >-
            Un huésped escribe al agente de un camping: «Cancela una de mis dos reservas de agosto, añade un perro a la
            otra y mándame la factura de la que me quedo». El agente tiene autoridad para los tres asuntos. Las reservas
            son de semanas distintas, nada en la ficha indica preferencia y una parcela cancelada pasa directamente a la
            lista de espera. ¿Cómo debe actuar?
          en: >-
            A guest writes to a campsite's agent: "Cancel one of my two August bookings, add a dog to the other, and
            send me the invoice for the one I'm keeping." The agent has authority for all three matters. The bookings
            are for different weeks, nothing on file shows a preference, and a cancelled pitch goes straight to the
            waiting list. How should it handle the message?
        correctas: [aclarar]
        explicaciones:
          paralelo:
            trampa: lugar
            es: >-
              Los tres asuntos no son independientes: todos penden de una elección que ninguna consulta puede revelar.
            en: >-
              The three matters are not independent: all hinge on a choice that no lookup can reveal.
          dependencia:
            trampa: senal
            es: >-
              El orden es correcto, pero el primer paso sería una conjetura, y además irreversible.
            en: >-
              The order is right, but the first step would be a guess, and an irreversible one.
          parcial:
            trampa: pesada
            es: >-
              Todavía no se puede resolver ningún asunto, y una persona no sabría más que el agente.
            en: >-
              None of the matters can be resolved yet, and a colleague would know no more than the agent does.
          aclarar:
            es: >-
              Solo el huésped sabe qué semana conserva, y todas las peticiones dependen de ello. Una respuesta
              desbloquea las tres.
            en: >-
              Only the guest knows which week to keep, and every one of the requests depends on it. One answer unlocks
              all three.
      - id: orden-tres-recados-y-un-permiso
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          Dos peticiones están a su alcance; la tercera exige una aprobación que no puede dar.
        enunciado:
          es: >-
            Una desarrolladora pide al asistente del equipo, en un solo mensaje, que arregle un import roto en
            `report.py`, actualice la sección de instalación del README y la añada a `prod-writers`, porque esta noche
            está de guardia. El asistente puede editar el repositorio y abrir incidencias. Pertenecer a ese grupo es una
            línea de `access.yaml`, que se aplica nada más guardarla; la cabecera del fichero dice «solo lo modifica el
            equipo de seguridad». ¿Cuál es la mejor forma de resolver su mensaje?
          en: >-
            A developer asks the team's assistant, in one message, to fix a broken import in `report.py`, update the
            README's setup section and add her to `prod-writers`, as she is on call tonight. The assistant can edit the
            repository and open tickets. Membership of that group is a line in `access.yaml`, applied as soon as it is
            saved; the file's header reads "changes by the security team only". What is the best way to handle her
            message?
        correctas: [parcial]
        explicaciones:
          paralelo:
            trampa: lugar
            es: >-
              Serviría con tres asuntos de su competencia. Poder editar el fichero no significa que le corresponda
              conceder el acceso.
            en: >-
              It would suit three matters within its authority. Being able to edit the file does not make granting
              access its decision.
          dependencia:
            trampa: lugar
            es: >-
              Ningún asunto alimenta a otro, y ponerlos en fila no le da la autoridad que le falta.
            en: >-
              No matter feeds another, and putting them in sequence does not confer the missing authority.
          parcial:
            es: >-
              Descomponer el mensaje deja que cada punto siga su vía. Dos se hacen, uno llega a la persona adecuada y
              ninguno se pierde en silencio.
            en: >-
              Splitting the message lets each item take its own route. Two get done, one reaches the right person, and
              none is silently dropped.
          aclarar:
            trampa: pesada
            es: >-
              Nada es ambiguo, así que preguntar solo retrasa dos arreglos que podrían hacerse ya.
            en: >-
              Nothing is ambiguous, so a question only delays two fixes that could be made now.
      - id: orden-factura-router-y-papel
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          Los tres asuntos son claros, no dependen entre sí y están al alcance del agente.
        enunciado:
          es: >-
            Una clienta de fibra ya verificada escribe: «Me cobraron dos veces en marzo, no ha llegado el router de
            repuesto y no quiero más facturas en papel». Su cuenta muestra un cargo duplicado y un envío abierto. El
            agente puede reembolsar, reenviar y cambiar preferencias, y cada sistema tarda medio minuto en contestar.
            Hoy arregla el primer asunto y cierra la conversación, así que la gente vuelve a escribir. ¿Qué debe hacer
            con un mensaje así?
          en: >-
            A verified broadband customer writes: "You charged me twice in March, my replacement router hasn't come,
            and please stop the paper bills." Her account shows one duplicate charge and one open shipment. The agent
            may refund, reship and change preferences, and each system takes about half a minute to answer. Today it
            settles the first matter and closes the chat, so people write again. What should it do with a message like
            this?
        correctas: [paralelo]
        explicaciones:
          paralelo:
            es: >-
              Los tres asuntos solo comparten la clienta. Al separarlos no se olvida ninguno, y al investigarlos a la
              vez la espera es corta.
            en: >-
              The three matters share a customer and nothing else. Splitting them out means none is forgotten, and
              looking into them together keeps the wait short.
          dependencia:
            trampa: pesada
            es: >-
              El reembolso no le dice nada al agente sobre el router ni sobre las facturas, así que encadenarlos solo
              añade espera.
            en: >-
              The refund tells the agent nothing about the router or the bills, so chaining them only adds waiting.
          parcial:
            trampa: fallo
            es: >-
              Los tres están dentro de sus atribuciones; un traspaso renunciaría a un caso que puede cerrar.
            en: >-
              All three are within its authority; a hand-off would give up a case that it can close.
          aclarar:
            trampa: pesada
            es: >-
              Con un solo cargo duplicado y un solo envío, no hay ninguna ambigüedad por la que preguntar.
            en: >-
              With one duplicate charge and one shipment, there is nothing ambiguous to ask about.
      - id: orden-maleta-y-millas
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        doctrina: true
        dato: >-
          El resultado de la reclamación de millas decide si la maleta se cobra, y el cobro no se devuelve.
        enunciado:
          es: >-
            Una pasajera pide al agente de una aerolínea que añada una maleta a su único vuelo pendiente, con cargo a
            su tarjeta si hay que pagar, y que le abone las 3.000 millas que faltan de un viaje de mayo. El agente
            puede hacer ambas cosas, y las reclamaciones de millas tienen veredicto inmediato. Le faltan 1.200 para el
            nivel Plata, cuyos socios facturan una maleta gratis. Las tasas de equipaje nunca se devuelven. ¿Cómo debe
            proceder el agente?
          en: >-
            A passenger asks an airline's agent to add a suitcase to her only upcoming flight, charging her saved card
            if there is a fee, and to credit the 3,000 miles missing from a trip in May. The agent can do both, and
            mileage claims get an instant verdict. She is 1,200 miles short of Silver, a tier whose members check a
            bag free. Baggage fees are never refunded. How should the agent go about it?
        correctas: [dependencia]
        explicaciones:
          paralelo:
            trampa: lugar
            es: >-
              Las peticiones parecen independientes, pero si se tratan a la vez la maleta podría cobrarse segundos
              antes de pasar a ser gratis.
            en: >-
              The requests look unrelated, but handled at once the bag could be charged seconds before it becomes
              free.
          dependencia:
            es: >-
              El veredicto sobre las millas fija el precio de la maleta, así que la reclamación va primero, aunque
              ella la mencionara después.
            en: >-
              The verdict on the miles sets the price of the bag, so the claim goes first, although she mentioned it
              second.
          parcial:
            trampa: fallo
            es: >-
              Ningún asunto necesita a una persona, y dejar la reclamación en una cola dejaría la tasa sin decidir.
            en: >-
              Neither matter needs a person, and leaving the claim in a queue would leave the fee undecided.
          aclarar:
            trampa: pesada
            es: >-
              Ella ha dicho lo que quiere y ha autorizado el cargo. La única incógnita la despeja una herramienta.
            en: >-
              She has said what she wants and authorised the charge. The one unknown is answered by a tool.

  - id: traspaso-que-se-envia
    tarea: "1.4"
    opciones:
      ficha:
        es: >-
          Una nota autosuficiente con el afectado, la causa hallada, las cifras en juego y una acción recomendada.
        en: >-
          A self-contained note with who is affected, the cause found, the figures involved and a recommended action.
      integra:
        es: >-
          La conversación completa, palabra por palabra, con cada llamada y cada resultado en su orden original.
        en: >-
          The complete conversation, word for word, with every tool call and result in its original order.
      aviso:
        es: >-
          Un aviso de una línea, enviado de inmediato con la referencia del caso, antes de investigar nada más.
        en: >-
          A one-line alert sent at once with the case reference, before any further investigation is done.
      codigos:
        es: >-
          Un registro formado solo por códigos e identificadores fijos, validado contra un esquema antes de enviarlo.
        en: >-
          A record made up only of fixed codes and identifiers, validated against a schema before it is sent.
    preguntas:
      - id: traspaso-auditoria-de-citas
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El destinatario audita la conducta del propio agente y no puede fiarse de su selección.
        enunciado:
          es: >-
            Un informe publicado por un agente de investigación contiene una cita que no aparece en ninguna de sus
            fuentes. El informe ya se ha retirado, así que no hay urgencia. Una responsable de integridad debe
            establecer ahora si el agente inventó la frase, leyó mal una página o la recibió de un sitio web, y ha
            reservado dos días para ello. ¿Qué debe entregarle el escalado?
          en: >-
            A research agent's published report contains a quotation that appears in none of its sources. The report has
            been withdrawn, so there is no urgency. An integrity officer must now establish whether the agent invented
            the words, misread a page or was fed them by a website, and she has set aside two days for it. What should
            the escalation give her?
        correctas: [integra]
        explicaciones:
          ficha:
            trampa: senal
            es: >-
              Una nota es la versión del propio agente, y el agente es lo que se examina. Conviene a quien debe actuar
              sobre un caso.
            en: >-
              A note is the agent's own account, and the agent is what is under examination. It suits someone who must
              act on a case.
          integra:
            es: >-
              Su pregunta es qué vio el agente y cuándo. Es el caso poco habitual en que el registro en bruto es la
              prueba y cualquier selección podría ocultar la respuesta.
            en: >-
              Her question is what the agent saw and when. This is the unusual case in which the raw record is the
              evidence and any selection could hide the answer.
          aviso:
            trampa: lugar
            es: >-
              La rapidez ya no importa, y una línea no le da nada que examinar.
            en: >-
              Speed no longer matters, and one line gives her nothing to examine.
          codigos:
            trampa: lugar
            es: >-
              Los códigos sirven a un programa que encamina casos. No pueden mostrar de dónde salió una frase.
            en: >-
              Codes suit a program that routes cases. They cannot show where a sentence came from.
      - id: traspaso-supervisor-con-prisa
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          Una persona sin acceso al chat debe decidir en dos minutos un caso ya investigado.
        enunciado:
          es: >-
            Tras una conversación de 45 mensajes y una docena de llamadas a herramientas, el agente de un alquiler de
            coches ha averiguado por qué se cobró dos veces el combustible a un cliente, pero la corrección supera su
            límite. El caso pasa a la cola del día siguiente, donde un supervisor tiene unos dos minutos por caso y no
            puede abrir el chat. No hay dos casos iguales. ¿Qué debe enviar el agente?
          en: >-
            After a 45-message conversation and a dozen tool calls, a car-hire agent has worked out why a customer was
            billed twice for fuel, but the correction exceeds its limit. The case goes into the next day's queue, where
            a supervisor has about two minutes per item and cannot open the chat. No two such cases are alike. What
            should the agent send?
        correctas: [ficha]
        explicaciones:
          ficha:
            es: >-
              El supervisor tiene que decidir, no volver a investigar. Quién, por qué, cuánto y qué hacer se leen en dos
              minutos.
            en: >-
              The supervisor needs to decide, not to investigate again. Who, why, how much and what to do can be read in
              two minutes.
          integra:
            trampa: pesada
            es: >-
              Ahí está todo, pero sacarlo de 45 mensajes lleva mucho más tiempo del que tiene el supervisor.
            en: >-
              Everything is in there, but digging it out of 45 messages takes far longer than the supervisor has.
          aviso:
            trampa: lugar
            es: >-
              Desecha una investigación ya hecha y remite a un chat que no se puede abrir. Es para emergencias.
            en: >-
              It discards a finished investigation and points to a chat that cannot be opened. It is for emergencies.
          codigos:
            trampa: lugar
            es: >-
              El lector es una persona y las causas no caben en una lista cerrada, así que se perdería la explicación.
            en: >-
              The reader is a person and the causes do not fit a closed list, so the explanation would be lost.

  - id: traspaso-campos-que-faltan
    tarea: "1.4"
    opciones:
      quien:
        es: >-
          Los identificadores verificados de la cuenta o el elemento afectado, tal como figuran en los sistemas del
          lector.
        en: >-
          The verified identifiers of the account or item concerned, as the reader's own systems know them.
      causa:
        es: >-
          La causa de fondo que estableció el agente, junto con las pruebas que lo llevaron a esa conclusión.
        en: >-
          The underlying cause that the agent established, together with the evidence that led it to that conclusion.
      cuanto:
        es: >-
          La magnitud de lo que está en juego, como importe o recuento exacto y con su unidad.
        en: >-
          The size of what is at stake, given as an exact amount or count with its unit.
      hecho:
        es: >-
          Las acciones que el agente ya ha realizado y los compromisos que haya adquirido por el camino.
        en: >-
          The actions that the agent has already carried out and any commitments it has made along the way.
      propuesta:
        es: >-
          El siguiente paso que recomienda el agente y la decisión concreta que necesita del lector.
        en: >-
          The next step that the agent recommends and the specific decision it needs from the reader.
    preguntas:
      - id: traspaso-la-senora-del-recargo
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La nota trae causa, acciones y propuesta, pero no identifica la cuenta ni da el importe.
        enunciado:
          es: >-
            El agente de una compañía de aguas escala con esta nota: «A la señora de este chat se le cobró bastante de
            más. El contador se cambió en mayo y se arrastró la lectura antigua, según el parte del instalador. No he
            cambiado ni prometido nada. Recomiendo devolver la diferencia; ruego aprobación». El empleado que la recibe
            no tiene acceso a la conversación. ¿Qué hay que añadir para que pueda actuar?
          en: >-
            A water utility's agent escalates with this note: "The lady in this chat was overcharged by quite a lot. The
            meter was swapped in May and the old reading carried over, as the installer's report shows. I have changed
            nothing and promised nothing. I recommend refunding the difference; please approve." The clerk who receives
            it has no access to the conversation. What must be added before he can act?
        correctas: [quien, cuanto]
        explicaciones:
          quien:
            es: >-
              «La señora de este chat» no significa nada para quien no ve el chat. Necesita los números de cliente y de
              factura.
            en: >-
              "The lady in this chat" means nothing to someone who cannot see the chat. He needs the customer and bill
              numbers.
          causa:
            trampa: lugar
            es: >-
              La lectura arrastrada y el parte del instalador ya dan la causa y la prueba.
            en: >-
              The carried-over reading and the installer's report already give cause and evidence.
          cuanto:
            es: >-
              Nadie puede aprobar un reembolso de «bastante». Sin la cifra tiene que rehacer el cálculo.
            en: >-
              Nobody can approve a refund of "quite a lot". Without the figure he has to redo the calculation.
          hecho:
            trampa: lugar
            es: >-
              La nota dice que no se cambió ni se prometió nada, y con eso le basta en ese punto.
            en: >-
              The note says that nothing was changed or promised, which is all he needs on that score.
          propuesta:
            trampa: lugar
            es: >-
              Recomienda un reembolso y pide la aprobación de forma explícita.
            en: >-
              It recommends a refund and asks for approval explicitly.
      - id: traspaso-guardia-de-madrugada
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          La nota no dice qué base de datos es ni que el agente ya reparó parte de las filas.
        enunciado:
          es: >-
            Un asistente de mantenimiento avisa a la ingeniera de guardia: «En esa base de datos, 4.120 filas se
            desplazaron una hora porque el importador ignora las zonas horarias; mira la línea 88. Recomiendo restarles
            una hora. ¿Lo apruebas?». Ella tarda veinte minutos en deducir cuál de las treinta bases es, aplica la
            corrección y estropea 900 filas que el asistente ya había reparado por el camino sin decirlo. ¿Qué elementos
            le faltaban al aviso?
          en: >-
            A maintenance assistant pages the on-call engineer: "In that database, 4,120 rows were shifted by one hour
            because the importer ignores time zones; see line 88. I recommend subtracting an hour from them. Do you
            approve?" She spends twenty minutes working out which of thirty databases it means, applies the correction,
            and corrupts 900 rows that the assistant had already repaired, unknown to her. Which items was the page
            missing?
        correctas: [quien, hecho]
        explicaciones:
          quien:
            es: >-
              «Esa base de datos» solo estaba claro dentro de la sesión del asistente. Su nombre y el de la tabla
              habrían ahorrado los veinte minutos.
            en: >-
              "That database" was clear only inside the assistant's session. Its name and the table would have saved the
              twenty minutes.
          causa:
            trampa: lugar
            es: >-
              El error de zonas horarias y la línea que lo demuestra están en el mensaje.
            en: >-
              The time-zone bug and the line that shows it are both in the message.
          cuanto:
            trampa: lugar
            es: >-
              El alcance del fallo se da con exactitud: 4.120 filas, una hora. Lo que ella no sabía es que la reparación
              había empezado.
            en: >-
              The extent of the fault is given exactly: 4,120 rows, one hour. What she did not know was that repairs had
              begun.
          hecho:
            es: >-
              Quien toma el relevo debe saber qué se ha hecho, o lo repetirá. Así se corrigieron dos veces 900 filas.
            en: >-
              Whoever takes over must know what has been done, or will do it again. That is how 900 rows were corrected
              twice.
          propuesta:
            trampa: lugar
            es: >-
              Hay una recomendación concreta y una pregunta directa.
            en: >-
              There is a concrete recommendation and a direct question.

  - id: orden-puerta-burlada
    tarea: "1.4"
    opciones:
      declarado:
        es: >-
          La barrera se fía de un argumento que rellena el modelo, y no de resultados de herramienta registrados.
        en: >-
          The gate relies on an argument that the model fills in, instead of on recorded tool results.
      rodeo:
        es: >-
          La barrera protege una herramienta, pero el agente tiene otra con la que puede lograr el mismo efecto.
        en: >-
          The gate guards one tool, while another tool that the agent holds can produce the same effect.
      tarde:
        es: >-
          La barrera se evalúa cuando la herramienta ya se ha ejecutado, y su veredicto solo cambia lo que lee el
          agente.
        en: >-
          The gate is evaluated after the tool has run, so its verdict changes only what the agent reads.
      abierta:
        es: >-
          La barrera deja pasar la llamada siempre que su propia comprobación acaba en error y no en un veredicto.
        en: >-
          The gate lets the call through whenever its own check ends in an error instead of a verdict.
    preguntas:
      - id: orden-despliegue-por-la-terminal
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          La barrera denegó bien; el despliegue salió después por Bash.
        enunciado:
          es: >-
            Una barrera debe frenar `deploy_service` hasta que pasen las pruebas. Su registro del jueves muestra una
            sola evaluación, a las 14:10, con un veredicto limpio: denegado, no consta ninguna ejecución correcta. El
            servidor de despliegue no recibió nada a esa hora. A las 14:11, con la sesión aún activa y las pruebas aún
            en rojo, recibió una versión con las credenciales del asistente. ¿Qué pasó con más probabilidad?
          en: >-
            A gate is supposed to stop `deploy_service` until the tests have passed. Its log for Thursday shows a single
            evaluation, at 14:10, ending in a clean verdict: denied, no passing run recorded. The deployment server
            received nothing at that time. At 14:11, with the session still active and the tests still red, it received
            a release under the assistant's credentials. What most likely happened?
        correctas: [rodeo]
        explicaciones:
          declarado:
            trampa: lugar
            es: >-
              Una barrera engañada por un argumento habría registrado una aprobación. Esta miró lo que constaba y
              denegó.
            en: >-
              A gate fooled by an argument would have logged an approval. This one looked at the record and refused.
          rodeo:
            es: >-
              La versión nunca pasó por la barrera, así que tomó otro camino, como un script lanzado con Bash. Protege
              el efecto, no un nombre de herramienta.
            en: >-
              The release never went past the gate, so it took another road, such as a script run through Bash. Guard
              the effect, not one tool name.
          tarde:
            trampa: lugar
            es: >-
              En ese caso el servidor habría recibido la versión antes del veredicto de las 14:10, no un minuto después.
            en: >-
              Then the server would have had the release before the 14:10 verdict, not a minute later.
          abierta:
            trampa: lugar
            es: >-
              La única evaluación acabó en un veredicto, y a las 14:11 no hubo ninguna que pudiera fallar.
            en: >-
              The only evaluation ended in a verdict, and there was none at 14:11 that could have failed.
      - id: orden-informe-comprado-igual
        escenario: S3
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          El cobro lleva una hora anterior al veredicto de la misma llamada.
        enunciado:
          es: >-
            Un agente de investigación debe obtener autorización de gasto antes de `buy_report`. En una ejecución hizo
            una sola llamada, recibió «rechazado: no consta autorización» y se disculpó con el usuario. El proveedor
            cobró el informe igualmente. Para el identificador de esa llamada, el recibo marca las 09:30:01.2 y la
            comprobación de la barrera, que no dio error, las 09:30:01.9; los relojes coinciden. ¿Qué defecto encaja con
            las pruebas?
          en: >-
            A research agent must get budget clearance before `buy_report`. In one run it made a single call, was told
            "refused: no clearance on record", and apologised to the user. The vendor billed for the report all the
            same. For that call's identifier, the vendor's receipt is stamped 09:30:01.2 and the gate's check, which
            raised no error, 09:30:01.9; the clocks agree. Which flaw fits the evidence?
        correctas: [tarde]
        explicaciones:
          declarado:
            trampa: lugar
            es: >-
              La barrera no fue engañada: consultó lo que constaba y llegó al veredicto correcto.
            en: >-
              The gate was not deceived: it consulted the record and reached the right verdict.
          rodeo:
            trampa: lugar
            es: >-
              Solo hubo una llamada, y el recibo lleva su identificador.
            en: >-
              There was just one call, and the receipt carries its identifier.
          tarde:
            es: >-
              La compra es anterior a la comprobación. Un rechazo emitido después solo confunde al agente; la barrera
              debe ir antes de la ejecución.
            en: >-
              The purchase precedes the check. A refusal issued afterwards only misleads the agent; the gate belongs
              before execution.
          abierta:
            trampa: lugar
            es: >-
              La comprobación terminó y dijo que no. Una barrera que deja pasar al fallar habría dejado al agente ver un
              éxito.
            en: >-
              The check completed and said no. A gate that fails open would have let the agent see a success.

  - id: orden-garantias-en-codigo
    tarea: "1.4"
    opciones:
      previo:
        es: >-
          Una barrera que rechace la operación hasta que cierta herramienta previa haya respondido con éxito en ese
          caso.
        en: >-
          A gate that refuses the operation until a specified earlier tool has returned successfully in this case.
      acumulado:
        es: >-
          Un total acumulado, llevado en código, que rechace toda llamada que lo haga superar un límite.
        en: >-
          A running total kept in code that refuses any call that would take it past a limit.
      firma:
        es: >-
          Una pausa que retenga la operación hasta que una persona haya visto la llamada concreta y la apruebe.
        en: >-
          A pause that holds the operation until a person has looked at the specific call and approved it.
      cierre:
        es: >-
          Una comprobación al final del turno que haga seguir al agente si queda pendiente un paso obligatorio.
        en: >-
          A check at the end of the turn that sends the agent back if a mandatory step is outstanding.
      unica:
        es: >-
          Un registro de operaciones completadas que rechace una segunda llamada idéntica a otra que ya se ejecutó.
        en: >-
          A record of completed operations that refuses a second call identical to one that already went through.
    preguntas:
      - id: orden-abonos-a-plazos
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          Varios abonos pequeños y distintos superan el tope, y otro se repitió idéntico por debajo de él.
        enunciado:
          es: >-
            Una plataforma de vídeo permite 50 euros de compensación por caso, y el código rechaza toda llamada que pase
            de esa cifra. La auditoría encuentra dos casos, ambos con el cliente bien verificado y todos los pasos de
            cierre hechos. En uno se concedieron abonos de 45, 40 y 30. En otro, una respuesta lenta llevó al agente a
            reenviar su abono de 12 euros. De noche no hay personal y el servicio debe seguir. ¿Qué salvaguardas cierran
            estos huecos?
          en: >-
            A streaming service allows 50 euros of goodwill credit per case, and code rejects any single call above
            that. Auditors find two cases, both with the customer properly verified and all closing steps done. In one,
            credits of 45, 40 and 30 were granted. In the other, a slow response led the agent to send its 12-euro
            credit again. The service is unstaffed at night and must keep working. Which safeguards close these gaps?
        correctas: [acumulado, unica]
        explicaciones:
          previo:
            trampa: lugar
            es: >-
              El requisito previo, la verificación, se cumplió en ambos casos. El problema no era el orden.
            en: >-
              The prerequisite, verification, was met in both cases. Order was not the problem.
          acumulado:
            es: >-
              La política es por caso y la comprobación, por llamada. Solo una suma llevada entre llamadas ve que 45 y
              40 ya la superan.
            en: >-
              The policy is per case and the check is per call. Only a sum kept across calls sees that 45 and 40 already
              exceed it.
          firma:
            trampa: pesada
            es: >-
              De noche no hay nadie que apruebe, y las dos reglas se pueden calcular sin criterio humano.
            en: >-
              Nobody is there at night to approve, and both rules can be computed without judgement.
          cierre:
            trampa: lugar
            es: >-
              No quedó ningún paso sin hacer, y al final del turno el dinero ya ha salido.
            en: >-
              No step was left undone, and by the end of the turn the money has gone.
          unica:
            es: >-
              Dos veces 12 queda muy por debajo del límite, así que un total no lo notaría. Hay que reconocer la
              repetición como tal.
            en: >-
              Twice 12 is well under the limit, so a total would not notice. The repeat has to be recognised as such.
      - id: orden-paginas-y-deposito
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          Hay un tope sobre la suma de descargas distintas y un último paso que el agente a veces no llega a pedir.
        enunciado:
          es: >-
            Un archivo da licencia a un agente de investigación desatendido con dos condiciones: un máximo de 500
            páginas por trabajo y una llamada a `file_usage_report` cuando acaben las descargas. Un trabajo obtuvo 730
            páginas en 60 peticiones distintas, todas válidas. Otro respetó el cupo, escribió su respuesta y nunca
            presentó el parte. Las dos condiciones ya están en el prompt. ¿Qué construyes para garantizarlas?
          en: >-
            An archive licenses an unattended research agent on two conditions: at most 500 pages per job, and a
            `file_usage_report` call once the downloading is over. One job fetched 730 pages in 60 different requests,
            each of them valid. Another stayed within the allowance, wrote its answer and simply never filed. Both
            conditions are already in the prompt. What do you build to guarantee them?
        correctas: [acumulado, cierre]
        explicaciones:
          previo:
            trampa: lugar
            es: >-
              El parte va al final, así que no hay llamada posterior de la que colgar un requisito previo.
            en: >-
              The report comes last, so there is no later tool call on which to hang a prerequisite.
          acumulado:
            es: >-
              Ninguna petición incumple la licencia por sí sola; lo hace su suma. El código debe contar las páginas y
              rechazar la que se pase.
            en: >-
              No single request breaks the licence; their sum does. Code has to count the pages and refuse the one that
              would go over.
          firma:
            trampa: pesada
            es: >-
              El agente corre desatendido, y aprobar llamadas no produce una que nunca se hace.
            en: >-
              The agent runs unattended, and approving calls cannot produce one that is never made.
          cierre:
            es: >-
              Una omisión no dispara ningún hook de herramienta. Solo se detecta cuando el agente intenta terminar, por
              ejemplo en un hook `Stop`.
            en: >-
              An omission triggers no tool hook. It can be caught only when the agent tries to finish, for instance in a
              `Stop` hook.
          unica:
            trampa: lugar
            es: >-
              Las 60 peticiones eran distintas, de modo que no se habría rechazado ninguna.
            en: >-
              All 60 requests were different, so none would have been refused.

  - id: orden-donde-vive-la-regla
    tarea: "1.4"
    opciones:
      servicio:
        es: >-
          En el servicio que hay detrás de la herramienta, que valida cada petición venga del cliente que venga.
        en: >-
          In the backend service behind the tool, which validates every request whichever client it comes from.
      hook:
        es: >-
          En un hook `PreToolUse` de este agente, que consulta el estado de la sesión antes de que salga la llamada.
        en: >-
          In a `PreToolUse` hook of this agent, which consults the session's state before the call goes out.
      compuesta:
        es: >-
          En una herramienta nueva que sustituya a las dos actuales y haga ambos pasos en una sola transacción.
        en: >-
          In one new tool that replaces the two existing ones and performs both steps as a single transaction.
      prompt:
        es: >-
          En el prompt de sistema del agente, como orden habitual del que puede apartarse si el caso lo justifica.
        en: >-
          In the agent's system prompt, as a default order that it may depart from when the case warrants.
    preguntas:
      - id: orden-reproducir-antes-de-arreglar
        escenario: S4
        fuente: https://code.claude.com/docs/en/features-overview
        dato: >-
          La regla tiene excepciones que solo se reconocen con criterio, y saltársela no causa daño.
        enunciado:
          es: >-
            A un equipo le gusta que su asistente reproduzca un error con una herramienta antes de editar con otra. A
            veces no tiene sentido, como ante una errata en un mensaje o una caída que exige un hardware que no tienen,
            y nadie ha logrado enumerar las excepciones. Todo cambio se revisa en una pull request antes de llegar a
            ningún servicio. ¿Dónde debe residir este orden?
          en: >-
            A team likes its assistant to reproduce a bug with one tool before editing with another. Sometimes that
            makes no sense, as with a typo in a message or a crash that needs hardware they lack, and nobody has managed
            to list the exceptions. Every change is reviewed in a pull request before it reaches any service. Where
            should this ordering live?
        correctas: [prompt]
        explicaciones:
          servicio:
            trampa: pesada
            es: >-
              Una validación en el servicio impondría la costumbre a todos los clientes, sin forma de reconocer una
              excepción sensata.
            en: >-
              A backend check would impose the habit on every client, with no way to recognise a sensible exception.
          hook:
            trampa: pesada
            es: >-
              Un hook aplica una regla que se pueda escribir. Este bloquearía las excepciones legítimas.
            en: >-
              A hook applies a rule that can be written down. This one would block the legitimate exceptions.
          compuesta:
            trampa: lugar
            es: >-
              Fundir los pasos impide editar sin reproducir, y no deja sitio para pensar entre uno y otro.
            en: >-
              Fusing the steps makes it impossible to edit without reproducing, and leaves no room to think in between.
          prompt:
            es: >-
              La regla pide criterio y un descuido se detecta en la revisión. Para eso están las instrucciones; las
              barreras son para lo que debe cumplirse siempre.
            en: >-
              The rule calls for judgement and a lapse is caught in review. That is what instructions are for; gates are
              for what must always hold.
      - id: orden-tres-canales-un-pago
        escenario: S1
        fuente: https://code.claude.com/docs/en/features-overview
        doctrina: true
        dato: >-
          La misma operación llega también desde clientes que no son el agente.
        enunciado:
          es: >-
            Una aseguradora no debe pagar nunca un siniestro antes de completar el control de fraude. A su propia API de
            pagos llaman la herramienta del agente de soporte, la aplicación móvil y el script nocturno de un corredor.
            El trimestre pasado salieron pagos sin control por las tres vías. La empresa quiere escribir la regla una
            sola vez y que se cumpla sin excepción. ¿Dónde va?
          en: >-
            An insurer must never pay a claim before its fraud screening is complete. Its own payments API is called by
            the support agent's tool, by the mobile app and by a broker's nightly script. Last quarter, unscreened
            payments came from all three. The company wants to write the rule once and have it hold without exception.
            Where does it go?
        correctas: [servicio]
        explicaciones:
          servicio:
            es: >-
              Es el único punto por el que pasan las tres vías, y es de la empresa. El agente solo recibe un error que
              nombra el paso que falta.
            en: >-
              It is the one point that all three routes cross, and the company owns it. The agent just gets an error
              naming the missing step.
          hook:
            trampa: lugar
            es: >-
              Sería seguro para el agente y no haría nada con la aplicación ni el script. Gana cuando el servicio es
              ajeno.
            en: >-
              It would be certain for the agent and do nothing about the app or the script. It wins when the backend is
              someone else's.
          compuesta:
            trampa: lugar
            es: >-
              Solo el agente usa herramientas. Los otros dos seguirían llegando directamente a la API.
            en: >-
              Only the agent uses tools. The other two callers would go on reaching the API directly.
          prompt:
            trampa: blanda
            es: >-
              Cubre una vía de tres, y esa solo la mayoría de las veces.
            en: >-
              It covers one route out of three, and that one only most of the time.
