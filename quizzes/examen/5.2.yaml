familias:
  - id: escalar-siguiente-paso
    tarea: "5.2"
    opciones:
      transferir:
        es: >-
          Transferir ya la conversación a una persona, con una nota de lo que se sabe y sin investigar más.
        en: >-
          Transfer the conversation to a person now, with a note of what is known and no further investigation.
      resolver:
        es: >-
          Reconocer la molestia y ofrecer aplicar de inmediato la solución habitual, dentro de esta misma conversación.
        en: >-
          Acknowledge the inconvenience and offer to apply the standard remedy right away, within this same
          conversation.
      preguntar:
        es: >-
          Pedir al cliente un dato identificativo más antes de realizar ninguna acción sobre una cuenta o un pedido.
        en: >-
          Ask the customer for one more identifying detail before taking any action on an account or an order.
      denegar:
        es: >-
          Denegar la solicitud, citando la norma aplicable, y describir las opciones que aún tiene el cliente.
        en: >-
          Decline the request, citing the rule that applies, and describe the options that the customer still has.
    preguntas:
      - id: siguiente-tres-homonimos
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La búsqueda devuelve tres personas distintas.
        enunciado:
          es: >-
            «Es la segunda vez que escribo. Anula mi abono y ya está», dice un usuario de una piscina, que da su nombre
            completo. La baja es gratuita, inmediata y está al alcance del agente, pero hace perder para siempre una
            tarifa reducida. `find_member` devuelve tres socios activos con ese nombre; uno de ellos entró en la
            aplicación esta mañana. ¿Qué debe hacer ahora el agente?
          en: >-
            "This is the second time I've written. Just cancel my season ticket," says a swimming-pool user, giving his
            full name. Cancellation is free, immediate and within the agent's powers, but it forfeits a discounted rate
            for good. `find_member` returns three active members with that name; one of them logged in to the app this
            morning. What should the agent do now?
        correctas: [preguntar]
        explicaciones:
          transferir:
            trampa: senal
            es: >-
              Está molesto, pero no ha pedido una persona, y una sola pregunta desbloquearía el caso.
            en: >-
              He is irritated but has not asked for a person, and one question would unblock the case.
          resolver:
            trampa: senal
            es: >-
              La solución está clara, pero no de quién es el abono. Un acceso reciente es una corazonada, y si falla
              perjudica a un tercero.
            en: >-
              The remedy is clear, but whose ticket it is remains unknown. A recent login is a hunch, and a wrong one
              harms a stranger.
          preguntar:
            es: >-
              Varias coincidencias piden otro identificador, como el correo o el número de socio, nunca elegir la más
              probable.
            en: >-
              Several matches call for another identifier, such as an email or member number, never for picking the
              likeliest.
          denegar:
            trampa: fallo
            es: >-
              Ninguna norma lo impide: tiene derecho a la baja en cuanto se le identifique.
            en: >-
              No rule stands in the way: he is entitled to cancel as soon as he is identified.
      - id: siguiente-cafetera-rota
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          Hay enfado, pero ni petición de persona ni obstáculo para resolver.
        enunciado:
          es: >-
            «INCREÍBLE. ¿Hay alguien en esta empresa que sepa embalar una caja?», escribe una clienta con la sesión
            iniciada, y adjunta la foto de una cafetera rajada. Es su único pedido y llegó ayer. La política concede la
            reposición gratuita si el daño de transporte se comunica en una semana, y el agente puede tramitarla. El
            monitor de sentimiento marca su puntuación más baja. ¿Qué respuesta es la adecuada?
          en: >-
            "UNBELIEVABLE. Does anyone at this company know how to pack a box?" writes a signed-in customer, attaching a
            photo of a cracked coffee maker. It is her only order and arrived yesterday. Policy grants a free
            replacement for transit damage reported within a week, and the agent can issue one. The sentiment monitor
            shows its lowest possible score. Which response is appropriate?
        correctas: [resolver]
        explicaciones:
          transferir:
            trampa: senal
            es: >-
              Su pregunta es retórica, no pide una persona, y el enfado no hace difícil un caso. Si llega a pedirla,
              transfiérela de inmediato.
            en: >-
              Her question is rhetorical, not a request for a person, and anger does not make a case hard. If she does
              ask, transfer her at once.
          resolver:
            es: >-
              El caso está cubierto y el agente tiene los medios. Arreglarlo ya le sirve más que una cola de espera.
            en: >-
              The case is covered and the agent has the means. Fixing it now serves her better than a queue would.
          preguntar:
            trampa: pesada
            es: >-
              Tiene la sesión iniciada y un solo pedido: no queda nada por identificar.
            en: >-
              She is signed in and has one order, so there is nothing left to identify.
          denegar:
            trampa: fallo
            es: >-
              Está de sobra dentro de la semana, y la norma aplicable le da la razón.
            en: >-
              She is well within the week, so the rule that applies is in her favour.
      - id: siguiente-prefiere-a-alguien
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La clienta pide expresamente que la atienda alguien, aunque el caso sea fácil.
        enunciado:
          es: >-
            Una suscriptora de una aplicación de idiomas, con la sesión iniciada, abre el chat con calma: «Me cobraron
            después de darme de baja. Sin ofender, pero no hablo de dinero con un programa; quiero hablar con alguien de
            carne y hueso, por favor». Estos casos suelen deberse a un fallo de facturación conocido, que el agente
            puede confirmar y reembolsar en menos de un minuto. Hay seis minutos de cola, y la resolución en el primer
            contacto va por debajo del objetivo. ¿Cómo debe contestar el agente?
          en: >-
            A signed-in subscriber to a language app opens the chat calmly: "I was billed after cancelling. No offence,
            but I don't discuss money with software; I want to talk to a human, please." Such cases usually prove to be
            a known billing fault, which the agent can confirm and refund in under a minute. The queue is six minutes
            long, and first-contact resolution is below target this month. How should the agent answer?
        correctas: [transferir]
        explicaciones:
          transferir:
            es: >-
              Una petición expresa de hablar con una persona se atiende en el acto, por tranquila que esté la clienta y
              por fácil que sea el caso. La nota le evita repetirse.
            en: >-
              An explicit request for a person is honoured at once, however calm the customer and however easy the case.
              The note spares her repeating herself.
          resolver:
            trampa: senal
            es: >-
              Eso conviene con quien está molesto y no ha pedido una persona. Ella la ha pedido, y ni la rapidez ni el
              objetivo del equipo pasan por encima de eso.
            en: >-
              That suits someone who is upset and has not asked for a person. She has asked, and neither speed nor the
              team's target overrides that.
          preguntar:
            trampa: lugar
            es: >-
              Tiene la sesión iniciada, y más preguntas solo alargan la conversación que ella ha rechazado.
            en: >-
              She is signed in, and more questions only prolong the conversation that she has declined to have.
          denegar:
            trampa: lugar
            es: >-
              Ninguna norma se opone ni al reembolso ni a la transferencia.
            en: >-
              No rule stands against either the refund or the transfer.
      - id: siguiente-bono-ya-usado
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La política cubre justo este caso con un no, y el cliente no ha pedido una persona.
        enunciado:
          es: >-
            «Esto es un robo y lo voy a contar en todas las reseñas», escribe un cliente verificado de un rocódromo. Se
            muda y quiere recuperar el dinero de un bono de diez entradas al que le quedan seis. El manual dice: «Los
            bonos empezados no se reembolsan, tampoco por mudanza, y el personal no hace excepciones. Pueden cederse a
            otra persona o congelarse un año». El agente sí tiene una herramienta de reembolso. ¿Qué respuesta procede?
          en: >-
            "This is robbery, and I'll say so in every review," writes a verified customer of a climbing gym. He is
            moving away and wants his money back on a ten-entry pass with six entries left. The handbook reads: "Started
            passes are not refunded, including on relocation, and staff make no exceptions. They may be given to another
            person or frozen for a year." The agent does have a refund tool. What reply is called for?
        correctas: [denegar]
        explicaciones:
          transferir:
            trampa: senal
            es: >-
              El enfado no es motivo, no ha pedido una persona y la política no tiene ninguna laguna. El personal le
              daría la misma respuesta tras una espera.
            en: >-
              Anger is not a ground, he has not asked for a person and the policy has no gap. Staff would give the same
              answer after a wait.
          resolver:
            trampa: lugar
            es: >-
              No le corresponde ninguna solución que pueda aplicarse ya: el reembolso está excluido, y ceder o congelar
              el bono es algo que debe elegir él.
            en: >-
              No remedy is due that could be applied now: the refund is excluded, and giving away or freezing the pass
              is for him to choose.
          preguntar:
            trampa: lugar
            es: >-
              Está verificado y se sabe de qué bono se trata. Ningún dato más cambiaría el resultado.
            en: >-
              He is verified and the pass is identified. No further detail would change the outcome.
          denegar:
            es: >-
              La política prevé justo este caso, así que el agente puede cerrarlo: un no claro, el motivo y las dos
              cosas que aún puede hacer.
            en: >-
              The policy foresees this very case, so the agent can settle it: a clear no, the reason, and the two things
              he can still do.

  - id: escalado-ajuste
    tarea: "5.2"
    opciones:
      criterios:
        es: >-
          Añadir al prompt de sistema criterios explícitos de escalado, con ejemplos resueltos de ambos lados de la
          frontera.
        en: >-
          Add explicit escalation criteria to the system prompt, with worked examples from both sides of the boundary.
      codigo:
        es: >-
          Imponer el traspaso en código, con un hook que intercepte la acción siempre que se cumpla una condición dada.
        en: >-
          Enforce the handover in code, with a hook that intercepts the action whenever a stated condition is met.
      herramienta:
        es: >-
          Dar al agente una herramienta para la operación que el personal realiza cuando le llegan estos casos.
        en: >-
          Give the agent a tool for the operation that human staff perform once these cases reach them.
      politica:
        es: >-
          Pedir al negocio que decida cómo se tratan estos casos y añadir esa decisión a la política del agente.
        en: >-
          Have the business decide how these cases are to be treated, and add that ruling to the agent's policy.
    preguntas:
      - id: ajuste-cursos-heredados
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          El agente escala con razón: nadie ha decidido qué se hace en esos casos.
        enunciado:
          es: >-
            Desde que una academia en línea compró a una rival, 300 personas por semana preguntan si siguen valiendo los
            pases vitalicios de aquella. El agente las escala todas y anota que sus documentos no dicen nada al
            respecto. El personal improvisa: unos conceden el acceso, con una herramienta que el agente también tiene, y
            otros lo niegan. La dirección quiere cerrar estas solicitudes en el primer contacto. ¿Qué tiene que ocurrir?
          en: >-
            Since an online academy bought a rival, 300 people a week ask whether the rival's lifetime passes are still
            honoured. The agent escalates them all, noting that its documents say nothing on the matter. Staff then
            improvise: some grant access, using a tool that the agent also has, and others refuse. Management wants
            these requests closed at first contact. What has to happen?
        correctas: [politica]
        explicaciones:
          criterios:
            trampa: lugar
            es: >-
              El agente traza bien la frontera. Unos ejemplos que le mandasen resolver estos casos lo obligarían a
              inventarse la respuesta.
            en: >-
              The agent is drawing the line correctly. Examples telling it to resolve these cases would force it to
              invent the answer.
          codigo:
            trampa: lugar
            es: >-
              Garantizaría un traspaso que ya ocurre siempre, lo contrario de lo que quiere la dirección.
            en: >-
              It would guarantee a handover that already happens every time, the opposite of what management wants.
          herramienta:
            trampa: lugar
            es: >-
              La herramienta ya la tiene. Lo que le falta es saber si debe usarla.
            en: >-
              It has the tool already. What it lacks is knowing whether it should use it.
          politica:
            es: >-
              Una laguna de la política es motivo válido para escalar, y solo sus responsables pueden cerrarla. Cuando
              lo hagan, el agente podrá aplicar la respuesta.
            en: >-
              A gap in policy is a valid reason to escalate, and only its owners can close it. Once they do, the agent
              can apply the answer.
      - id: ajuste-reenviar-la-entrada
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La norma es clara y la acción inocua; el agente no puede ejecutarla.
        enunciado:
          es: >-
            Un tercio de los escalados de un teatro viene de compradores que han perdido el correo con su entrada. El
            manual dice que se reenvíe a la dirección registrada, sin excepciones, y las notas del agente citan esa
            misma norma: «Comprador verificado, procede reenvío, no puedo continuar». Un empleado pulsa entonces un
            botón, diez segundos tras cuarenta minutos de cola. ¿Cómo subirías la resolución en el primer contacto?
          en: >-
            A third of a theatre's escalations come from buyers who have lost their ticket email. The handbook says to
            resend it to the address on file, with no exceptions, and the agent's notes quote that very rule: "Buyer
            verified, resend due, unable to proceed." An employee then presses one button, which takes ten seconds after
            a forty-minute queue. How would you raise first-contact resolution?
        correctas: [herramienta]
        explicaciones:
          criterios:
            trampa: blanda
            es: >-
              El agente juzga bien estos casos. Ningún ejemplo le hará ejecutar una acción para la que no tiene medios.
            en: >-
              The agent judges these cases correctly. No example can make it carry out an action for which it has no
              means.
          codigo:
            trampa: lugar
            es: >-
              Los hooks son para traspasos que nunca deben saltarse, y estos son traspasos que quieres eliminar.
            en: >-
              Hooks are for handovers that must never be skipped, and these are handovers that you want to eliminate.
          herramienta:
            es: >-
              Sabe qué procede y no puede hacerlo. La acción es rutinaria y de poco riesgo: dársela elimina el motivo
              para escalar.
            en: >-
              It knows what is due and cannot do it. The action is routine and low-risk, so providing it removes the
              reason to escalate.
          politica:
            trampa: lugar
            es: >-
              La norma existe, no admite excepciones y el agente ya la cita.
            en: >-
              The rule exists, admits no exceptions, and the agent already quotes it.
      - id: ajuste-al-reves
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          El agente tiene política y herramientas, pero nadie le ha dicho dónde está la frontera del escalado.
        enunciado:
          es: >-
            Al agente de una marca de maletas se le pide «escalar los casos difíciles». Traspasa reclamaciones por
            ruedas rotas de clientes irritados, que la política cubre y sus herramientas resuelven, pero discute
            largamente con los amables que piden una excepción que el negocio reserva al personal. Los supervisores
            coinciden de un vistazo en cuál es cuál, aunque ningún campo ni importe los distingue. Ningún error ha
            costado más que un retraso. ¿Cuál es el mejor primer cambio?
          en: >-
            A luggage brand's agent is told to "escalate difficult cases". It passes on broken-wheel claims from
            irritated customers, which the policy covers and its tools can settle, yet argues at length with polite
            ones who want an exception that the business reserves for staff. Supervisors agree at a glance on which is
            which, though no field or amount marks them. No mistake has cost more than a delay. What is the best first
            change?
        correctas: [criterios]
        explicaciones:
          criterios:
            es: >-
              «Difíciles» deja que el agente se guíe por el tono. Enunciar los motivos reales, con casos de cada lado,
              le da la raya que ya usan los supervisores.
            en: >-
              "Difficult" leaves the agent going by tone. Stating the real grounds, with cases on each side, gives it
              the line that supervisors already use.
          codigo:
            trampa: pesada
            es: >-
              Un hook necesita una condición que el código pueda comprobar, y no la hay. Lo que está en juego tampoco
              exige una garantía.
            en: >-
              A hook needs a condition that code can test, and there is none. Nor do the stakes call for a guarantee.
          herramienta:
            trampa: lugar
            es: >-
              Ya puede resolver lo de las ruedas, y las excepciones deben seguir en manos de personas.
            en: >-
              It can already settle the wheel claims, and exceptions are meant to stay with people.
          politica:
            trampa: lugar
            es: >-
              El negocio ya ha decidido cómo se tratan ambas clases. Al agente le falta saber cuándo traspasar.
            en: >-
              The business has already decided how both kinds are treated. What the agent lacks is how to tell when to
              hand over.
      - id: ajuste-rescate-del-plan
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          La condición es comprobable, el prompt ya la explica y un solo incumplimiento es demasiado.
        enunciado:
          es: >-
            Las normas de una gestora de pensiones dicen que todo rescate superior a 10.000 euros debe pasar a un
            asesor acreditado; los menores los tramita el agente con `withdraw_funds`. El prompt de sistema lo dice de
            forma explícita, con ejemplos a ambos lados del límite, y el cumplimiento subió del 96 % al 99,7 %. El
            regulador multa cada infracción, y el trimestre pasado hubo cuatro, todas tras conversaciones largas e
            insistentes. ¿Qué haces ahora?
          en: >-
            A pension provider's rules say that any withdrawal above 10,000 euros must go to a licensed adviser;
            smaller ones the agent handles itself with `withdraw_funds`. The system prompt states this explicitly,
            with examples on both sides of the limit, and compliance rose from 96% to 99.7%. The regulator fines each
            breach, and last quarter there were four, all after long, insistent conversations. What do you do now?
        correctas: [codigo]
        explicaciones:
          criterios:
            trampa: blanda
            es: >-
              Eso ya se hizo, y dejó el residuo que deja cualquier instrucción. Aquí cada fallo es una multa.
            en: >-
              That has been done, and it left the residue that any instruction leaves. Here each miss is a fine.
          codigo:
            es: >-
              El importe va en los argumentos de la llamada, así que un hook puede detenerla y enviar el caso a un
              asesor siempre, insista lo que insista el cliente.
            en: >-
              The amount is in the call's arguments, so a hook can stop it and send the case to an adviser every time,
              however the customer insists.
          herramienta:
            trampa: lugar
            es: >-
              El agente hace de más, no de menos: estos casos tienen que llegar a una persona.
            en: >-
              The agent is doing too much, not too little: these cases are required to reach a person.
          politica:
            trampa: lugar
            es: >-
              La decisión existe y es inequívoca. Lo que falta es hacerla cumplir.
            en: >-
              The ruling exists and is unambiguous. What is missing is its enforcement.

  - id: cuales-escalar
    tarea: "5.2"
    opciones:
      tarde:
        es: >-
          Un cliente que pide con amabilidad devolver un artículo sin usar cuarenta días después de recibirlo.
        en: >-
          A customer who politely asks to return an unused item forty days after it was delivered.
      doble:
        es: >-
          Un cliente que escribe en mayúsculas, furioso porque le han cobrado dos veces el mismo pedido.
        en: >-
          A customer who writes in capital letters, furious at having been charged twice for the same order.
      precio:
        es: >-
          Un cliente que quiere recuperar la diferencia tras ver el mismo producto más barato en otra tienda.
        en: >-
          A customer who wants the difference back after seeing the same product cheaper at another shop.
      direccion:
        es: >-
          Un cliente que necesita cambiar la dirección de entrega de un paquete que ya salió del almacén.
        en: >-
          A customer who needs to change the delivery address of a parcel that has already left the warehouse.
      roto:
        es: >-
          Un cliente que envía fotos de un artículo de 300 euros que llegó roto y pide que se lo repongan.
        en: >-
          A customer who sends photographs of a 300-euro item that arrived broken and asks for a replacement.
    preguntas:
      - id: cuales-tienda-de-musica
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          Dos casos tienen solución prevista, pero exigen acciones que el agente no puede hacer.
        enunciado:
          es: >-
            La política de una tienda de música admite devoluciones durante sesenta días, descarta igualar precios de la
            competencia y repone lo dañado en el transporte. Los errores de facturación se revierten, y los envíos se
            desvían, si se pide, telefoneando al transportista. Las únicas herramientas del agente son `get_order`,
            `start_return`, `send_replacement` y `escalate`; no tiene límite de gasto. Nadie en la cola de hoy ha pedido
            una persona. ¿Qué casos debe traspasar?
          en: >-
            A music shop's policy allows returns for sixty days, rules out matching competitors' prices, and replaces
            anything damaged in transit. Billing mistakes are to be reversed, and shipments rerouted on request by
            phoning the carrier. The agent's only tools are `get_order`, `start_return`, `send_replacement` and
            `escalate`; it has no spending limit. Nobody in today's queue has asked for a person. Which cases should it
            hand over?
        correctas: [doble, direccion]
        explicaciones:
          tarde:
            trampa: pesada
            es: >-
              Cuarenta días entran en los sesenta permitidos, y `start_return` lo cubre.
            en: >-
              Forty days is inside the sixty allowed, and `start_return` covers it.
          doble:
            es: >-
              El motivo no es el enfado: hay que revertir el cobro y ninguna herramienta del agente mueve dinero.
            en: >-
              The reason is not the anger: the charge must be reversed and no tool of the agent's moves money.
          precio:
            trampa: pesada
            es: >-
              La política da un no claro, que el agente puede explicar. Se escalaría si la política callara.
            en: >-
              The policy gives a clear no, which the agent can explain. It would be escalated if the policy were silent.
          direccion:
            es: >-
              El cliente tiene derecho, pero hace falta una llamada telefónica que el agente no puede hacer.
            en: >-
              The customer is entitled to it, but it takes a phone call that the agent cannot make.
          roto:
            trampa: senal
            es: >-
              El importe parece alto, pero no hay límite, y existen tanto la norma como la herramienta.
            en: >-
              The amount looks high, but there is no limit, and both the rule and the tool exist.
      - id: cuales-tienda-de-lamparas
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          La política calla sobre los envíos ya expedidos y limita las reposiciones a 150 euros.
        enunciado:
          es: >-
            El agente de una tienda de lámparas tiene herramientas para todas las operaciones de pedidos. Su política
            entera dice: «Acepta devoluciones sin uso durante 45 días. Revierte los pagos duplicados de cualquier
            cuantía. Nunca ajustamos por precios de otros vendedores. Repón por tu cuenta artículos dañados de hasta 150
            euros. Antes de la expedición, edita los datos de envío si te lo piden». Algunos transportistas desvían
            envíos en tránsito con un recargo, del que la política no habla. ¿Cuáles de estos clientes necesitan a
            alguien del personal?
          en: >-
            A lighting retailer's agent has tools for every order operation. Its entire policy reads: "Accept unused
            returns for 45 days. Reverse duplicate payments of any size. We never adjust for other sellers' prices.
            Replace damaged goods worth up to 150 euros on your own authority. Before dispatch, edit delivery details on
            request." Some carriers reroute parcels in transit for a fee, which the policy does not mention. Which of
            these customers need a member of staff?
        correctas: [direccion, roto]
        explicaciones:
          tarde:
            trampa: pesada
            es: >-
              El día cuarenta cae dentro de los 45: es una devolución corriente.
            en: >-
              Day forty falls within the 45, so it is an ordinary return.
          doble:
            trampa: senal
            es: >-
              La furia no es motivo de escalado. El agente tiene autorización y medios para revertir el pago al momento.
            en: >-
              Fury is not a ground for escalation. The agent is authorised and equipped to reverse the payment at once.
          precio:
            trampa: pesada
            es: >-
              Un «nunca» explícito es una respuesta que el agente puede dar por sí mismo.
            en: >-
              An explicit "never" is an answer that the agent can give by itself.
          direccion:
            es: >-
              Tras la expedición, la política ni lo permite ni lo prohíbe. Tener la herramienta no autoriza al agente a
              inventarse la norma.
            en: >-
              The policy neither allows nor forbids it after dispatch. Having the tool does not entitle the agent to
              make up the rule.
          roto:
            es: >-
              La reclamación parece fundada, pero dobla lo que el agente puede aprobar solo.
            en: >-
              The claim looks sound, but it is twice what the agent may approve alone.

  - id: disparador-enganoso
    tarea: "5.2"
    opciones:
      animo:
        es: >-
          El escalado se dispara con una puntuación de sentimiento calculada sobre cada mensaje que escribe el cliente.
        en: >-
          Escalation is triggered by a sentiment score computed on each of the messages that the customer writes.
      confianza:
        es: >-
          El escalado se dispara con la confianza que el modelo declara en su propia respuesta, en una escala numérica.
        en: >-
          Escalation is triggered by the confidence that the model reports in its own answer, on a numeric scale.
      turnos:
        es: >-
          El escalado se dispara con un contador, cuando la conversación supera un número fijo de turnos.
        en: >-
          Escalation is triggered by a counter, once the conversation has gone past a fixed number of turns.
      palabras:
        es: >-
          El escalado se dispara con una lista de palabras clave que se coteja con el texto de los mensajes entrantes.
        en: >-
          Escalation is triggered by a list of keywords that is checked against the text of incoming messages.
    preguntas:
      - id: disparador-agente-de-viajes
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          El resultado depende de términos sueltos, no del tono, la duración ni la dificultad.
        enunciado:
          es: >-
            Auditas los traspasos de una empresa de vacaciones. «Lo reservó mi agente de viajes, ¿a qué hora es la
            entrada?» se transfirió al instante, antes de que el modelo produjera nada, igual que un alegre «Soy el
            encargado de la oficina, ¿me das un recibo?». En cambio, «Me niego a seguir con una máquina, ponme con
            alguien que respire» se quedó con el bot durante quince mensajes cada vez más furiosos. ¿Qué diseño se
            comportaría así?
          en: >-
            You audit a holiday company's handovers. "My travel agent booked this, what time is check-in?" was
            transferred instantly, before the model had produced anything, as was a cheerful "I'm the office manager,
            could I have a receipt?". Meanwhile, "I refuse to go on with a machine, get me someone who breathes" stayed
            with the bot, through fifteen increasingly furious messages. Which design would behave like this?
        correctas: [palabras]
        explicaciones:
          animo:
            trampa: senal
            es: >-
              Una puntuación de ánimo habría hecho lo contrario: retener a los dos clientes amables y transferir al
              furioso.
            en: >-
              A mood score would have done the reverse: kept the two pleasant customers and transferred the furious one.
          confianza:
            trampa: senal
            es: >-
              Las primeras transferencias ocurrieron antes de que el modelo respondiera: no había autoevaluación en la
              que basarse.
            en: >-
              The first transfers happened before the model had answered, so there was no self-rating to act on.
          turnos:
            trampa: senal
            es: >-
              Un contador no puede saltar en el primer mensaje y callar en el decimoquinto.
            en: >-
              A counter cannot fire on the first message and stay silent on the fifteenth.
          palabras:
            es: >-
              «Agente» y «encargado» coinciden fuera de contexto, mientras que una petición real de persona, que debe
              atenderse en el acto, no usa ningún término de la lista.
            en: >-
              "Agent" and "manager" match out of context, while a real request for a person, which must be honoured at
              once, uses none of the listed terms.
      - id: disparador-errores-rotundos
        escenario: S1
        fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
        doctrina: true
        dato: >-
          Los traspasos siguen al tono de la respuesta del modelo, no a nada del cliente.
        enunciado:
          es: >-
            En una gestora de pensiones, al repetir veinte veces un mismo mensaje inicial, neutro, seis ejecuciones lo
            pasan al personal y catorce no; todas las comprobaciones del texto entrante son deterministas. En el tráfico
            real se traspasan preguntas sencillas cuyos borradores de respuesta titubean, y casi nunca los casos
            insólitos, para los que el agente se inventa con soltura una norma. ¿Qué gobierna los traspasos?
          en: >-
            At a pension provider, replaying one identical, neutral opening message twenty times sends it to staff on
            six runs and not on the other fourteen; all checks on incoming text are deterministic. Across real traffic,
            simple questions whose draft answers hedge get passed on, while unusual cases, for which the agent briskly
            invents a rule, almost never do. What is driving the handovers?
        correctas: [confianza]
        explicaciones:
          animo:
            trampa: senal
            es: >-
              El mismo texto neutro recibiría la misma puntuación en las veinte ejecuciones.
            en: >-
              The same neutral text would receive the same score on all twenty runs.
          confianza:
            es: >-
              Entre ejecuciones solo varía la salida del modelo. Una autoevaluación sin calibrar es alta justo donde el
              modelo no sabe que se equivoca.
            en: >-
              Only the model's output varies between runs. Uncalibrated self-ratings are high exactly where it does not
              know that it is wrong.
          turnos:
            trampa: senal
            es: >-
              Las veinte ejecuciones están en su primer turno, y un contador las trataría igual.
            en: >-
              All twenty runs are on their first turn, so a counter would treat them alike.
          palabras:
            trampa: senal
            es: >-
              Una redacción idéntica coincide con una lista o no coincide; no puede hacerlo seis veces de veinte.
            en: >-
              Identical wording either matches a list or does not; it cannot match six times out of twenty.

  - id: seguir-o-consultar
    tarea: "5.2"
    opciones:
      suponer:
        es: >-
          Elegir la interpretación más razonable, continuar con el trabajo y dejar dicha la suposición en la respuesta
          final.
        en: >-
          Pick the most reasonable interpretation, carry on with the work, and state the assumption in the final answer.
      preguntar:
        es: >-
          Hacer una pregunta concreta a quien hizo la petición y esperar su respuesta antes de actuar.
        en: >-
          Put one specific question to the person who made the request, and wait for the reply before acting.
      mirar:
        es: >-
          Buscar el dato que falta con las herramientas disponibles y proceder según lo que muestren.
        en: >-
          Look for the missing fact with the tools at hand, and proceed according to what they show.
      entregar:
        es: >-
          Dejar de intentarlo y entregar el asunto a su responsable humano, con una relación de lo que se ha probado.
        en: >-
          Stop the attempts and hand the matter to its human owner, with an account of what has been tried.
    preguntas:
      - id: consultar-orden-de-la-lista
        escenario: S2
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          La duda es menor y reversible, no consta en ningún sitio y no hay nadie a quien preguntar.
        enunciado:
          es: >-
            Antes de un vuelo de diez horas, una desarrolladora deja a Claude Code construyendo una página interna de
            administración, que revisará al aterrizar. El tique no dice si una lista debe mostrar primero las entradas
            nuevas o las antiguas. Claude no ha hallado en todo el proyecto ninguna página parecida ni convención.
            Invertir el orden después es cambiar una palabra, y el resto del trabajo se apoya en esa lista. ¿Qué debe
            hacer Claude?
          en: >-
            Before boarding a ten-hour flight, a developer leaves Claude Code building an internal admin page, to be
            reviewed on landing. The ticket does not say whether a list should show the newest or the oldest entries
            first. Claude has found no similar page or convention anywhere in the project. Switching the order later is
            a one-word change, and the remaining work builds on that list. What should Claude do?
        correctas: [suponer]
        explicaciones:
          suponer:
            es: >-
              Equivocarse cuesta una palabra y se verá en la revisión, mientras que esperar cuesta diez horas.
            en: >-
              A wrong guess costs one word and will be seen in review, whereas waiting costs ten hours.
          preguntar:
            trampa: pesada
            es: >-
              Preguntar es lo correcto cuando un error sería caro o irreversible. Aquí lo pararía todo por una minucia.
            en: >-
              Asking is right when a mistake would be costly or irreversible. Here it would stall everything over a
              trifle.
          mirar:
            trampa: senal
            es: >-
              Claude ya ha buscado, y el proyecto no contiene la respuesta.
            en: >-
              Claude has already searched, and the project holds no answer.
          entregar:
            trampa: fallo
            es: >-
              Nada ha fallado y se puede avanzar sin problema; una duda pequeña no es un callejón sin salida.
            en: >-
              Nothing has failed and progress is perfectly possible; a small doubt is not a dead end.
      - id: consultar-que-base-de-datos
        escenario: S2
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          El dato es importante, pero está en el repositorio.
        enunciado:
          es: >-
            Un responsable de producto sin formación técnica pide a Claude Code que añada un índice para acelerar el
            informe de pedidos. La sentencia correcta difiere entre PostgreSQL y MySQL, y la equivocada rompería el
            próximo despliegue. Su petición no dice cuál se usa. La sesión acaba de abrirse en el repositorio de la
            aplicación, que incluye sus ficheros de despliegue. ¿Cuál es el primer paso correcto?
          en: >-
            A product manager with no technical background asks Claude Code to add an index that will speed up the
            orders report. The right statement differs between PostgreSQL and MySQL, and the wrong one would break the
            next deployment. His request does not say which is in use. The session has just opened in the application's
            repository, which includes its deployment files. What is the right first move?
        correctas: [mirar]
        explicaciones:
          suponer:
            trampa: fallo
            es: >-
              Declarar una conjetura no la hace segura, y menos ante un lector que no puede juzgarla.
            en: >-
              Disclosing a guess does not make it safe, least of all to a reader who cannot judge it.
          preguntar:
            trampa: pesada
            es: >-
              Las preguntas son para lo que solo sabe la persona, como su intención. Esto quizá él no lo sepa, y el
              repositorio sí.
            en: >-
              Questions are for what only the person knows, such as intent. He may well not know this, and the
              repository does.
          mirar:
            es: >-
              Los ficheros de despliegue nombran la base de datos. Un vistazo da una respuesta segura sin interrumpir a
              nadie.
            en: >-
              The deployment files name the database. A quick look gives a certain answer without interrupting anyone.
          entregar:
            trampa: fallo
            es: >-
              Aún no se ha intentado nada, así que no hay falta de avance que escalar.
            en: >-
              Nothing has been tried yet, so there is no lack of progress to escalate.
