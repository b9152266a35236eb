familias:
  - id: tool-choice-valor
    tarea: "2.3"
    opciones:
      auto:
        es: >-
          Enviar `tool_choice: {"type": "auto"}` y decir en el prompt cuándo debe usarse cada una de las herramientas.
        en: >-
          Send `tool_choice: {"type": "auto"}` and say in the prompt when each of the tools should be used.
      any:
        es: >-
          Enviar `tool_choice: {"type": "any"}` y mantener definidas en esa misma petición todas las herramientas
          candidatas.
        en: >-
          Send `tool_choice: {"type": "any"}` and keep all of the candidate tools defined in that same request.
      tool:
        es: >-
          Enviar `tool_choice: {"type": "tool"}` con el `name` de una de las herramientas definidas en esa petición.
        en: >-
          Send `tool_choice: {"type": "tool"}` with the `name` of one of the tools defined in that request.
      none:
        es: >-
          Enviar `tool_choice: {"type": "none"}` y dejar la lista de definiciones como estaba en las peticiones
          anteriores.
        en: >-
          Send `tool_choice: {"type": "none"}` and leave the list of tool definitions as it was in earlier requests.
    preguntas:
      - id: choice-metadatos-primero
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          La primera llamada debe ser una en concreto, y el modelo admite forzarla.
        enunciado:
          es: >-
            Un subagente de documentos tiene cuatro herramientas, y tres de ellas fallan si antes no se ha ejecutado
            `identify_edition`. Pese a una instrucción clara, en el 7 % de los trabajos empieza por otra de las
            cuatro. Llamas directamente a la API de Messages, con un modelo que admite forzar herramientas y sin
            razonamiento extendido. ¿Cómo configuras la petición inicial de cada trabajo?
          en: >-
            A document subagent has four tools, and three of them fail unless `identify_edition` has run beforehand.
            Despite a clear instruction, it opens with another of the four in 7% of jobs. You call the Messages API
            directly, on a model that accepts forced tool use, with thinking off. How should the opening request of
            each job be configured?
        correctas: [tool]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              Es lo que hay ahora, y es lo que deja que el 7 % de los trabajos empiece mal.
            en: >-
              That is the present arrangement, and it is what lets 7% of jobs start in the wrong place.
          any:
            trampa: blanda
            es: >-
              Garantiza una llamada, pero el subagente ya hace una. Podría seguir eligiendo cualquiera de las otras
              tres.
            en: >-
              It guarantees a call, but the subagent already makes one. It could still pick any of the other three.
          tool:
            es: >-
              Nombrar `identify_edition` fija la primera llamada. Suelta el ajuste en las peticiones siguientes para
              que el trabajo avance.
            en: >-
              Naming `identify_edition` fixes the first call. Release the setting on later requests so that the job
              can move on.
          none:
            trampa: lugar
            es: >-
              Prohibiría todas las llamadas, incluida la que tiene que ir primero.
            en: >-
              It would forbid every call, including the one that has to come first.
      - id: choice-nota-de-cierre
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          En la última petición no puede haber ninguna llamada.
        enunciado:
          es: >-
            Cuando termina un chat en una tienda de muebles, tu bucle sobre la API de Messages hace una última
            petición para obtener un párrafo de cierre y archivarlo en el CRM. Aunque el prompt pide solo texto, una
            de cada treinta respuestas es una llamada a `check_stock` o `book_delivery`. Para entonces el ejecutor ya
            se ha apagado, y el caso se archiva sin nota. ¿Qué ajuste lo impide en esa petición?
          en: >-
            When a chat at a furniture retailer ends, your Messages API loop makes one last request for a wrap-up
            paragraph to file in the CRM. Although the prompt asks for text only, about one reply in thirty is instead
            a call to `check_stock` or `book_delivery`. By then the executor has shut down, so the case is filed with
            no note. Which setting rules this out for that request?
        correctas: [none]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              El prompt ya pide texto; con `auto`, el modelo sigue siendo libre de llamar a algo.
            en: >-
              The prompt already asks for text; with `auto` the model remains free to call something.
          any:
            trampa: lugar
            es: >-
              Convertiría en certeza la llamada indeseada que hoy es ocasional.
            en: >-
              It would turn the occasional unwanted call into a certainty.
          tool:
            trampa: lugar
            es: >-
              Ninguna de las herramientas escribe la nota: forzar una da una llamada que nadie va a ejecutar.
            en: >-
              None of the tools writes the note, so forcing one yields a call that nobody will execute.
          none:
            es: >-
              `none` impide las llamadas en ese turno, de modo que la respuesta es texto y no hay que tocar las
              definiciones.
            en: >-
              `none` prevents tool calls in that turn, so the reply is text, and the definitions need not be touched.
      - id: choice-fuente-desconocida
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Siempre debe haber llamada, pero cuál depende del contenido.
        enunciado:
          es: >-
            Cada fuente recogida para un estudio es un ensayo clínico, una encuesta o un editorial, y no se sabe cuál
            sin leerla. Hay una herramienta de registro por clase, y el proceso solo consume bloques `tool_use`. De
            vez en cuando Claude contesta con un párrafo de charla y la fuente se pierde. Tu modelo admite todos los
            tipos de `tool_choice`. ¿Qué envías?
          en: >-
            Each source collected for a study is a trial report, a survey or an editorial, and you cannot tell which
            without reading it. There is one recording tool per kind, and the pipeline consumes nothing but `tool_use`
            blocks. Now and then Claude replies with a chatty paragraph and the source is lost. Your model supports
            every `tool_choice` type. What do you send?
        correctas: [any]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              La orientación reduce las respuestas en prosa sin acabar con ellas. Es el recurso para los modelos que
              no admiten forzar.
            en: >-
              Guidance lowers the rate of prose replies without ending them. It is the fallback for models that reject
              forcing.
          any:
            es: >-
              La llamada pasa a ser obligatoria, y el modelo, que ha leído la fuente, sigue decidiendo qué herramienta
              encaja.
            en: >-
              A call becomes compulsory, while the model, which has read the source, still decides which tool fits.
          tool:
            trampa: lugar
            es: >-
              Tendrías que nombrar la clase de antemano, y muchas fuentes acabarían encajadas en el esquema
              equivocado.
            en: >-
              You would have to name the kind in advance, and surveys and editorials would be crammed into the wrong
              schema.
          none:
            trampa: lugar
            es: >-
              Todas las respuestas serían prosa, justo lo que el proceso descarta.
            en: >-
              Every reply would be prose, which is precisely what the pipeline discards.

  - id: reparto-herramientas
    tarea: "2.3"
    opciones:
      extra:
        es: >-
          Dar al subagente una herramienta adicional de alcance reducido y seguir enviando los demás casos por el
          coordinador.
        en: >-
          Give the subagent one additional, narrowly scoped tool, and keep sending the remaining cases through the
          coordinator.
      coordinador:
        es: >-
          Hacer que el subagente comunique la necesidad al coordinador, que la delega en el especialista
          correspondiente.
        en: >-
          Have the subagent report the need to the coordinator, which delegates it to the specialist for that work.
      quitar:
        es: >-
          Quitar de la lista del subagente las herramientas propias de otros papeles, sin añadir nada en su lugar.
        en: >-
          Remove from the subagent's list the tools that belong to other roles, and add nothing in their place.
      sustituir:
        es: >-
          Sustituir la herramienta genérica del subagente por una versión restringida que valide lo que se le pide.
        en: >-
          Replace the subagent's general-purpose tool with a constrained version that validates what it is asked to
          do.
    preguntas:
      - id: reparto-fechas-del-redactor
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Casi todas las interrupciones son una misma consulta trivial.
        enunciado:
          es: >-
            En el sistema con que un museo investiga la procedencia de sus obras, el redactor solo tiene una
            herramienta de escritura. Se detiene unas 25 veces por informe para que el especialista de archivo le
            busque algo, y cada ida y vuelta lleva un minuto. De esas paradas, 22 solo piden los años de nacimiento y
            muerte de un artista; las demás exigen indagar de verdad. Hay que acelerar los informes sin que el
            redactor se ponga a investigar. ¿Qué cambias?
          en: >-
            The writer in a museum's provenance research system has only a drafting tool. It stops about 25 times per
            report to have something looked up by the archive specialist, and each round trip takes a minute. Of those
            stops, 22 just ask for an artist's birth and death years; the others call for real archival digging.
            Reports must get faster without the writer drifting into research. What do you change?
        correctas: [extra]
        explicaciones:
          extra:
            es: >-
              Una pequeña consulta de fechas elimina 22 de los 25 viajes y no sirve para investigar; los tres
              difíciles siguen yendo al especialista.
            en: >-
              A small date lookup removes 22 of the 25 trips and cannot be used for open research; the hard three
              still go to the specialist.
          coordinador:
            trampa: lugar
            es: >-
              Es el camino actual y el origen del retraso. Conviene para necesidades raras o complejas.
            en: >-
              That is today's route, and the source of the delay. It suits needs that are rare or complex.
          quitar:
            trampa: lugar
            es: >-
              El redactor no tiene nada de otros papeles. Le falta una capacidad, no le sobra.
            en: >-
              The writer holds nothing from other roles. Its problem is a missing capability, not a surplus.
          sustituir:
            trampa: lugar
            es: >-
              Su única herramienta se usa bien, y restringirla no le daría ninguna fecha.
            en: >-
              Its only tool is being used properly, and constraining it would supply no dates.
      - id: reparto-traductor-con-todo
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Su tarea no necesita ninguna de las herramientas que usa mal.
        enunciado:
          es: >-
            Una tienda de material de acampada tiene un subagente cuyo único cometido es traducir, con ayuda de
            `get_glossary`, respuestas que el agente principal ya aprobó. Se configuró copiando los ajustes del
            principal. En las trazas llama a `get_order` y `check_warranty` para «asegurarse» y luego altera la
            respuesta; dos veces abrió una devolución. Todo lo que necesita para traducir le llega en el prompt. ¿Qué
            ajuste conviene?
          en: >-
            A camping-gear shop has a subagent whose sole job is to translate replies that the main agent has already
            approved, using `get_glossary`. It was set up by copying the main agent's configuration. Traces show it
            calling `get_order` and `check_warranty` to "double-check", then altering the reply; twice it opened a
            return. Everything it needs to translate arrives in its prompt. Which adjustment fits?
        correctas: [quitar]
        explicaciones:
          extra:
            trampa: lugar
            es: >-
              El traductor no tiene ninguna necesidad sin cubrir, y una herramienta más dejaría en sus manos las
              dañinas.
            en: >-
              The translator has no unmet need, and one more tool would leave the harmful ones in its hands.
          coordinador:
            trampa: pesada
            es: >-
              Las respuestas ya están aprobadas y no hay necesidad real que trasladar. Se consagraría una comprobación
              inútil.
            en: >-
              The replies are already approved, so there is no real need to relay. It would institutionalise a
              pointless check.
          quitar:
            es: >-
              Los agentes tienden a usar lo que se les da. Con solo el glosario, el traductor no puede enmendar nada
              ni abrir devoluciones.
            en: >-
              Agents tend to use what they are given. With only the glossary, the translator can neither second-guess
              nor open returns.
          sustituir:
            trampa: lugar
            es: >-
              Una versión restringida tiene sentido si se necesita parte de una herramienta amplia; traducir no
              requiere ningún acceso a pedidos.
            en: >-
              A constrained version makes sense when part of a broad tool is needed; translation needs no access to
              orders at all.
      - id: reparto-laguna-de-vez-en-cuando
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          La necesidad es rara, compleja y sin prisa.
        enunciado:
          es: >-
            El subagente de síntesis de un estudio sobre sequías tiene dos herramientas, para leer notas y guardar
            borradores, y usa bien ambas. En uno de cada veinte informes topa con una laguna, distinta cada vez, y la
            tapa con una conjetura. Cerrarla exige una docena de búsquedas y decidir de qué fuentes fiarse, algo que
            el agente buscador del estudio hace a diario. Los informes se generan de noche, con horas de sobra. ¿Cómo
            deben tratarse esas lagunas?
          en: >-
            The synthesis subagent in a drought study has two tools, for reading notes and saving drafts, and uses
            both well. In about one report in twenty it meets a gap, different each time, and papers over it with a
            guess. Closing such a gap takes a dozen searches and a judgement on which sources to trust, as the study's
            search agent does routinely. Reports run overnight with hours to spare. How should these gaps be handled?
        correctas: [coordinador]
        explicaciones:
          extra:
            trampa: lugar
            es: >-
              Una herramienta adicional compensa para una consulta frecuente y sencilla. Esta necesidad es rara y
              demasiado abierta para una herramienta estrecha.
            en: >-
              An extra tool pays for a frequent, simple look-up. This need is rare and too open-ended for a narrow
              tool.
          coordinador:
            es: >-
              Es investigación de verdad, poco frecuente y sin prisa, así que la ida y vuelta cuesta poco y cada
              agente conserva su papel.
            en: >-
              It is real research, seldom needed and in no hurry, so the round trip costs little and each agent keeps
              its role.
          quitar:
            trampa: lugar
            es: >-
              Sus dos herramientas son propias de su trabajo, y quitar una no cerraría ninguna laguna.
            en: >-
              Both of its tools belong to its job, and removing one would close no gap.
          sustituir:
            trampa: lugar
            es: >-
              No tiene ninguna herramienta genérica ni hace mal uso de ninguna.
            en: >-
              It has no general-purpose tool, and is misusing none.
      - id: reparto-sql-para-todo
        escenario: S4
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        doctrina: true
        dato: >-
          Su única herramienta es imprescindible, pero permite mucho más de lo que el trabajo pide.
        enunciado:
          es: >-
            Un subagente documenta las tablas de una vieja base de datos hospitalaria. Su única herramienta es
            `run_sql`, a la que llama unas 400 veces por trabajo para leer definiciones de columnas; ningún otro
            agente llega a esa base. Pese a una advertencia en su prompt, las trazas muestran que también saca filas
            de pacientes «para entender los datos» y que una vez creó un índice. La documentación solo necesita las
            definiciones. ¿Qué cambias?
          en: >-
            A subagent documents the tables of an old hospital database. Its only tool is `run_sql`, which it calls
            some 400 times per job to read column definitions; no other agent can reach that database. Despite a
            warning in its prompt, traces show it also pulling patient rows "to understand the data", and once
            creating an index. The documentation needs nothing but the definitions. What do you change?
        correctas: [sustituir]
        explicaciones:
          extra:
            trampa: blanda
            es: >-
              Una herramienta estrecha junto a `run_sql` deja `run_sql` a mano para seguir usándola mal.
            en: >-
              A narrow tool beside `run_sql` leaves `run_sql` there to be misused.
          coordinador:
            trampa: pesada
            es: >-
              No hay especialista en quien delegar, y las 400 consultas son el trabajo propio de este subagente.
            en: >-
              There is no specialist to delegate to, and the 400 look-ups are this subagent's own job.
          quitar:
            trampa: fallo
            es: >-
              Sin su única herramienta tampoco podría leer las definiciones.
            en: >-
              Without its only tool it could not read the definitions either.
          sustituir:
            es: >-
              Una herramienta como `describe_table`, que solo admita un nombre de tabla, cubre todo el trabajo y no
              puede leer filas ni alterar nada.
            en: >-
              A tool such as `describe_table`, which accepts only a table name, covers the whole job and cannot read
              rows or alter anything.

  - id: sdk-disponibilidad
    tarea: "2.3"
    opciones:
      tools:
        es: >-
          Dar a la opción `tools` de la sesión una lista que nombre solo las herramientas integradas que deban estar
          presentes.
        en: >-
          Set the session's `tools` option to a list naming only the built-in tools that should be present.
      allowed:
        es: >-
          Añadir los nombres de las herramientas afectadas a la opción `allowedTools` en la configuración de la
          sesión.
        en: >-
          Add the names of the tools concerned to the `allowedTools` option in the configuration of the session.
      patron:
        es: >-
          Añadir a `disallowedTools` una regla con un patrón entre paréntesis que abarque solo ciertas llamadas a la
          herramienta.
        en: >-
          Add to `disallowedTools` a rule with a pattern in parentheses that matches only certain calls to the tool.
      agente:
        es: >-
          Rellenar el campo `tools` de la `AgentDefinition` del subagente con los nombres que requiere su papel.
        en: >-
          Fill in the `tools` field of the subagent's `AgentDefinition` with the names that its role calls for.
    preguntas:
      - id: disponibilidad-git-push
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/permissions
        dato: >-
          Bash debe seguir disponible; solo sobra una orden.
        enunciado:
          es: >-
            Un asistente de refactorización de un solo agente, hecho con el Agent SDK, necesita Bash para una variedad
            imprevisible de órdenes de compilación y prueba, que corren sin aprobación. La semana pasada, con la mejor
            intención, lanzó `git push origin` en una rama a medias. El remoto está protegido de daños serios, pero el
            equipo quiere que esa orden se rechace en adelante y que lo demás siga igual. ¿Qué ajuste lo logra?
          en: >-
            A single-agent refactoring assistant built on the Agent SDK needs Bash for an unpredictable variety of
            build and test commands, all of which run without approval. Last week it helpfully ran `git push origin`
            on a half-finished branch. The remote is protected against real damage, but the team wants that command
            refused from now on, with the rest working as before. Which setting does it?
        correctas: [patron]
        explicaciones:
          tools:
            trampa: lugar
            es: >-
              Esta opción actúa sobre herramientas enteras: o Bash se queda, con `git push` incluido, o se van con él
              las compilaciones.
            en: >-
              This option works on whole tools: either Bash stays, push included, or the builds go with it.
          allowed:
            trampa: lugar
            es: >-
              Esa lista concede aprobación y no prohíbe nada, y estas órdenes ya están aprobadas.
            en: >-
              That list grants approval and forbids nothing, and these commands are approved already.
          patron:
            es: >-
              Una regla como `Bash(git push *)` mantiene visible la herramienta y deniega las llamadas que encajan en
              cualquier modo de permisos.
            en: >-
              A rule such as `Bash(git push *)` keeps the tool visible and denies the matching calls in every
              permission mode.
          agente:
            trampa: lugar
            es: >-
              Aquí no hay ningún subagente, y ese campo también selecciona herramientas enteras.
            en: >-
              There is no subagent here, and that field also selects whole tools.
      - id: disponibilidad-denegada-de-noche
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/permissions
        dato: >-
          La herramienta se ve y se intenta usar; lo que falta es la aprobación.
        enunciado:
          es: >-
            Un trabajo nocturno de investigación corre sobre el Agent SDK con `permissionMode: "dontAsk"` y sin reglas
            de denegación. Su subagente de búsqueda elige `WebSearch` y `WebFetch` en el momento oportuno y con
            argumentos sensatos, pero cada intento vuelve con el permiso denegado, y el informe de la mañana sale
            vacío. No hay nadie despierto para contestar solicitudes. ¿Qué le falta a la configuración?
          en: >-
            A nightly research job runs on the Agent SDK with `permissionMode: "dontAsk"` and no deny rules. Its
            search subagent chooses `WebSearch` and `WebFetch` at the right moments and with sensible arguments, but
            every attempt comes back as a permission denial, and the morning report is empty. Nobody is awake to
            answer prompts. What is missing from the setup?
        correctas: [allowed]
        explicaciones:
          tools:
            trampa: lugar
            es: >-
              Eso controla qué herramientas existen, y estas dos existen, puesto que se intentan usar.
            en: >-
              That controls which tools exist, and these two plainly do, since they are being attempted.
          allowed:
            es: >-
              En `dontAsk` se deniega todo lo que necesitaría aprobación. Poner las dos herramientas en la lista las
              aprueba de antemano.
            en: >-
              In `dontAsk`, whatever would need approval is denied. Listing the two tools approves them in advance.
          patron:
            trampa: lugar
            es: >-
              Una regla de denegación solo puede bloquear más llamadas; no aprueba ninguna de las demás.
            en: >-
              A deny rule can only block more calls; it approves none of the others.
          agente:
            trampa: lugar
            es: >-
              El subagente ya ve las dos herramientas. Ese campo fija cuáles tiene, no cuáles puede ejecutar sin
              preguntar.
            en: >-
              The subagent already sees both tools. That field sets what it has, not what it may run unasked.

  - id: tool-choice-sintoma
    tarea: "2.3"
    opciones:
      fijo:
        es: >-
          El código nombra una herramienta concreta en `tool_choice` y conserva ese valor en todas las peticiones del
          bucle.
        en: >-
          The code names one specific tool in `tool_choice` and keeps that setting on every request of the loop.
      any:
        es: >-
          El código envía `any` como tipo de `tool_choice`, lo que deja al modelo la selección entre las herramientas.
        en: >-
          The code sends `any` as the `tool_choice` type, which leaves the selection among the tools to the model.
      omitido:
        es: >-
          El código no incluye `tool_choice` en la petición, y se aplica el valor predeterminado cuando hay
          herramientas.
        en: >-
          The code leaves `tool_choice` out of the request, so the default for requests with tools is applied.
      pensar:
        es: >-
          El código combina un `tool_choice` forzado con el razonamiento extendido manual, activado mediante
          `thinking: {"type": "enabled"}`.
        en: >-
          The code combines a forced `tool_choice` with manual extended thinking, set through `thinking: {"type":
          "enabled"}`.
    preguntas:
      - id: sintoma-400-al-profundizar
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Solo la petición inicial fuerza una herramienta, y solo ella se rechaza al dar presupuesto de razonamiento.
        enunciado:
          es: >-
            Durante meses, cada trabajo de un proceso que califica fuentes ha empezado por `grade_source`, nunca por
            sus otras dos herramientas, y ha acabado varios turnos después en prosa. Buscando notas más cuidadosas, un
            colega dio a todas las peticiones un presupuesto de 8.000 tokens de razonamiento extendido, muy por debajo
            de `max_tokens`, con el mismo modelo, que admite esos presupuestos. Ahora la petición inicial recibe
            siempre HTTP 400; los turnos posteriores, repetidos con ese presupuesto, se aceptan. ¿A qué se debe el
            fallo?
          en: >-
            For months, every job in a source-grading process has opened with `grade_source`, never with its other two
            tools, and has finished several turns later in prose. Hoping for more careful grades, a colleague gave all
            requests a budget of 8,000 tokens for extended thinking, well below `max_tokens`, on the same model, where
            such budgets are supported. Now the opening request always gets HTTP 400; later turns, replayed with that
            budget, are accepted. What accounts for the failure?
        correctas: [pensar]
        explicaciones:
          fijo:
            trampa: senal
            es: >-
              Con la herramienta nombrada en todas las peticiones, ningún trabajo habría acabado en prosa, y también
              se rechazarían los turnos posteriores.
            en: >-
              With the tool named on every request, no job could have finished in prose, and the later turns would be
              rejected too.
          any:
            trampa: senal
            es: >-
              Dejar la selección al modelo no es lo que rechaza la API, y tampoco habría garantizado empezar siempre
              por la misma herramienta.
            en: >-
              Leaving the selection to the model is not what the API rejects, and it would not have guaranteed the
              same opening tool every time.
          omitido:
            trampa: lugar
            es: >-
              El valor predeterminado, `auto`, es compatible con un presupuesto de razonamiento y no se rechazaría.
            en: >-
              The default, `auto`, is compatible with a thinking budget, so it would not be rejected.
          pensar:
            es: >-
              El razonamiento extendido manual solo admite `auto` y `none`, así que la única petición que fuerza una
              llamada es la que queda invalidada.
            en: >-
              Manual extended thinking accepts only `auto` and `none`, so the one request that forces a call is the
              one that becomes invalid.
      - id: sintoma-saludos-sin-etiqueta
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Algunas respuestas son solo texto, cosa imposible con una llamada forzada.
        enunciado:
          es: >-
            El paso de clasificación de un banco debe etiquetar cada mensaje entrante con `tag_complaint`, `tag_query`
            o `tag_fraud`. Lo hace el 96 % de las veces. El resto, sobre todo saludos y agradecimientos, vuelve con
            HTTP 200, `stop_reason: "end_turn"` y una frase amable, y el programa que los distribuye falla al buscar
            la etiqueta. ¿Qué descripción de la petición cuadra con este comportamiento?
          en: >-
            A bank's triage step is supposed to label every incoming message through `tag_complaint`, `tag_query` or
            `tag_fraud`. It does so 96% of the time. The remainder, mostly greetings and thank-you notes, return HTTP
            200 with `stop_reason: "end_turn"` and a friendly sentence, and the dispatcher crashes looking for a
            label. Which description of the request matches this behaviour?
        correctas: [omitido]
        explicaciones:
          fijo:
            trampa: senal
            es: >-
              Con una herramienta nombrada, todos los mensajes recibirían esa misma etiqueta, saludos incluidos.
            en: >-
              With one tool named, every message would get that same label, greetings included.
          any:
            trampa: senal
            es: >-
              Con `any` se etiquetaría hasta un agradecimiento; no podría darse una respuesta de solo texto.
            en: >-
              Under `any` even a thank-you note would be labelled; a text-only reply could not occur.
          omitido:
            es: >-
              El valor predeterminado es `auto`, que deja al modelo contestar con palabras cuando ninguna herramienta
              parece aplicable.
            en: >-
              The default is `auto`, which lets the model answer in words when no tool seems to apply.
          pensar:
            trampa: senal
            es: >-
              Esa combinación se rechaza con un error en todas las peticiones, y estas devuelven siempre 200.
            en: >-
              That combination is rejected with an error on every request, and these all return 200.

  - id: catalogo-grande
    tarea: "2.3"
    opciones:
      buscar:
        es: >-
          Diferir las definiciones de las herramientas y dejar que el agente cargue las que necesite mediante una
          búsqueda.
        en: >-
          Defer the tool definitions and let the agent load the ones it needs through a tool search.
      roles:
        es: >-
          Repartir las herramientas entre subagentes especializados, cada uno con solo las pocas que exige su trabajo.
        en: >-
          Distribute the tools among specialised subagents, each of which receives only the few that its job requires.
      retirar:
        es: >-
          Retirar las herramientas que duplican a otras o que ninguna tarea usa, y conservar el resto en un agente.
        en: >-
          Retire the tools that duplicate others or that no task uses, and keep the rest in one agent.
      mantener:
        es: >-
          Mantener las herramientas actuales cargadas en un solo agente y seguir midiendo con qué acierto las
          selecciona.
        en: >-
          Keep the present tools loaded in a single agent, and go on tracking how accurately it selects them.
    preguntas:
      - id: catalogo-seiscientas-operaciones
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
        dato: >-
          Son cientos, todas útiles, y cada tarea mezcla unas pocas imprevisibles.
        enunciado:
          es: >-
            A un asistente de plataforma interna, hecho sobre la API de Messages, se le envían 640 operaciones de 35
            servicios, 190.000 tokens antes de que nadie escriba una palabra, y a menudo elige mal. Una auditoría
            concluyó que todas son distintas y se usan al menos una vez al mes. Un encargo típico toca cuatro o cinco,
            en combinaciones que cruzan servicios y equipos sin agrupación estable. ¿Qué diseño conviene a este
            catálogo?
          en: >-
            An internal platform assistant on the Messages API is sent 640 operations from 35 services, 190,000 tokens
            before the developer has typed a word, and it often picks badly. An audit found each operation distinct
            and used at least monthly. A typical job touches four or five, in combinations that cut across services
            and teams with no stable grouping. Which design suits this catalogue?
        correctas: [buscar]
        explicaciones:
          buscar:
            es: >-
              Solo entra en el contexto el puñado pertinente para el encargo, sea cual sea, lo que reduce a la vez los
              tokens y la confusión.
            en: >-
              Only the handful relevant to the job enters the context, whichever they are, which cuts both the tokens
              and the confusion.
          roles:
            trampa: pesada
            es: >-
              Sin agrupación estable harían falta más de cien subagentes pequeños y varios traspasos en cada encargo.
            en: >-
              With no stable grouping, you would need over a hundred small subagents and several hand-offs for every
              job.
          retirar:
            trampa: lugar
            es: >-
              La auditoría no halló duplicados ni operaciones muertas: no se puede quitar nada sin perder una
              capacidad.
            en: >-
              The audit found neither duplicates nor dead operations, so nothing could go without losing a capability.
          mantener:
            trampa: fallo
            es: >-
              La selección ya es mala y el coste ya está medido. Seguir observando no arregla ninguna de las dos
              cosas.
            en: >-
              Selection is already poor and the cost is already measured. Watching it longer fixes neither.
      - id: catalogo-cinco-bastan
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Las quejas coinciden con el aumento de herramientas, pero las trazas muestran buena selección y datos
          desfasados.
        enunciado:
          es: >-
            Desde que el agente de soporte de unas bicis compartidas pasó de tres herramientas a seis, las quejas se
            han duplicado, y un directivo lo achaca al exceso. Lees 200 de los chats malos: en 198, la llamada y sus
            argumentos eran los que habrías puesto tú, y el servicio de estaciones contestó con datos de hace una
            hora. Las definiciones suman 1.100 tokens, cada una tiene su propósito y casi todas las conversaciones
            necesitan cuatro. ¿Qué haces con el catálogo?
          en: >-
            Since a bike-share support agent went from three tools to six, complaints have doubled, and a manager
            blames overload. You read 200 of the bad chats: in 198 the call and its arguments were the ones you would
            have made, and the dock-status service answered with hour-old data. The definitions total 1,100 tokens,
            each has a purpose of its own, and most conversations need four. What should happen to the catalogue?
        correctas: [mantener]
        explicaciones:
          buscar:
            trampa: pesada
            es: >-
              Un paso de búsqueda frenaría casi todas las conversaciones para ahorrar unos mil tokens. Compensa con
              decenas o cientos de herramientas.
            en: >-
              A search step would slow most conversations to save about a thousand tokens. It pays off with dozens or
              hundreds of tools.
          roles:
            trampa: pesada
            es: >-
              La mayoría de los chats cruzaría varios subagentes y tardaría más, para curar una confusión que no
              existe.
            en: >-
              Most chats would cross several subagents, adding latency to cure a confusion that does not exist.
          retirar:
            trampa: lugar
            es: >-
              Las seis son distintas y se usan, y una lista más corta seguiría recibiendo los mismos datos desfasados.
            en: >-
              The six are distinct and in use, and a shorter list would still be fed the same stale data.
          mantener:
            es: >-
              La selección es buena hasta en los chats malos, así que el aumento es una coincidencia. Lo que hay que
              reparar es el servicio de estaciones.
            en: >-
              Selection is right even in the bad chats, so the growth is a coincidence. The repair belongs in the
              dock-status service.
      - id: catalogo-lee-calcula-y-publica
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Las herramientas se agrupan por fases, y la que lee páginas ajenas no debe poder publicar.
        enunciado:
          es: >-
            El único agente de un instituto de encuestas tiene 36 herramientas, todas distintas y todas en uso. Cada
            estudio pasa por las mismas fases: recopilación en la web, estadística, gráficos y publicación. Casi todas
            las malas elecciones son herramientas de otra fase, y la semana pasada el texto de una página lo llevó a
            llamar a `publish_report` mientras aún recopilaba. La dirección quiere que elija mejor y que ese accidente
            sea imposible. ¿Cómo reorganizas el catálogo?
          en: >-
            A single agent at a polling institute holds 36 tools, all distinct and all in use. Every study goes
            through the same stages: gathering from the web, statistics, charts and publication. Wrong picks are
            mostly tools from another stage, and last week text on a web page led it to call `publish_report` while
            still gathering. Management wants better selection, and that particular accident made impossible. How do
            you reorganise the catalogue?
        correctas: [roles]
        explicaciones:
          buscar:
            trampa: blanda
            es: >-
              Acorta la lista a la vista, pero el agente que lee páginas web aún podría encontrar y cargar
              `publish_report`.
            en: >-
              It shortens the list in view, but the agent that reads web pages could still find and load
              `publish_report`.
          roles:
            es: >-
              Cada fase da un papel. Cada subagente elige en una lista corta, y el que lee la web no tiene con qué
              publicar.
            en: >-
              The stages are ready-made roles. Each subagent chooses from a short list, and the one that reads the web
              has no way to publish.
          retirar:
            trampa: lugar
            es: >-
              Ninguna herramienta está duplicada ni ociosa, así que no hay nada que retirar.
            en: >-
              No tool is a duplicate or idle, so there is nothing to retire.
          mantener:
            trampa: fallo
            es: >-
              El fallo ya está medido, y seguir midiendo no impediría otra publicación.
            en: >-
              The fault has been measured already, and more tracking would not prevent another publication.
      - id: catalogo-tres-migraciones
        escenario: S1
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        dato: >-
          Sobran versiones antiguas y restos de campañas; las seis que quedan se usan juntas.
        enunciado:
          es: >-
            El agente de soporte de una óptica tiene quince herramientas, 2.500 tokens en total, para las seis
            operaciones que ofrece la tienda; una conversación típica necesita casi todas esas operaciones. Tras tres
            migraciones de plataforma, elige mal una de cada cinco veces: `get_order` o `order_lookup` en lugar de
            `get_order_v2`, `refund` en lugar de `refund_new`, o `summer_promo_2024`. Una arquitecta sostiene que quince
            son demasiadas para un agente y propone especialistas en pedidos, pagos y cuentas. ¿Qué cambio encaja?
          en: >-
            An optician's support agent has fifteen tools, 2,500 tokens in all, for the six operations that the shop
            offers; a typical conversation needs most of those operations. After three platform migrations, it picks
            wrongly one time in five: `get_order` or `order_lookup` instead of `get_order_v2`, `refund` instead of
            `refund_new`, or `summer_promo_2024`. An architect holds that fifteen is too many for one agent, and
            proposes specialists in orders, payments and accounts. Which change fits?
        correctas: [retirar]
        explicaciones:
          buscar:
            trampa: pesada
            es: >-
              Las definiciones ocupan poco, y una búsqueda sobre pedidos devolvería las mismas tres gemelas.
            en: >-
              The definitions are small, and a search for orders would return the same three look-alikes.
          roles:
            trampa: pesada
            es: >-
              Las gemelas irían a parar al mismo subagente, y una sola conversación necesitaría varios traspasos.
            en: >-
              The look-alikes would land in the same subagent, and one conversation would need several hand-offs.
          retirar:
            es: >-
              Nueve de las quince añaden confusión y ninguna capacidad. Las seis restantes se distinguen bien y se
              usan juntas.
            en: >-
              Nine of the fifteen add confusion and no capability. The remaining six are easy to tell apart and belong
              together.
          mantener:
            trampa: fallo
            es: >-
              Ya se sabe que los errores vienen del catálogo; observarlos más tiempo no arregla ninguno.
            en: >-
              The errors have already been traced to the catalogue; watching them longer fixes none.

  - id: peticion-garantias
    tarea: "2.3"
    opciones:
      any:
        es: >-
          Poner `any` como tipo de `tool_choice` en la petición, en lugar del valor que trae por defecto.
        en: >-
          Set the type of `tool_choice` to `any` in the request, in place of the default value.
      serie:
        es: >-
          Poner `disable_parallel_tool_use` a `true` dentro del objeto `tool_choice` que se envía con la petición.
        en: >-
          Set `disable_parallel_tool_use` to `true` inside the `tool_choice` object that is sent with the request.
      estricto:
        es: >-
          Poner `strict` a `true` en la definición de cada una de las herramientas que ofrece la petición.
        en: >-
          Set `strict` to `true` in the definition of each of the tools that the request offers.
      omitir:
        es: >-
          Dejar una de las definiciones actuales fuera de la lista `tools` en este paso del flujo.
        en: >-
          Leave one of the current definitions out of the `tools` array for this step of the workflow.
      tokens:
        es: >-
          Subir el valor de `max_tokens` de la petición por encima de la cifra con que trabaja ahora este paso.
        en: >-
          Raise the `max_tokens` value of the request above the figure that this step currently works with.
    preguntas:
      - id: garantias-fichas-cortadas
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          Unas respuestas son prosa y otras se cortan a mitad de la llamada.
        enunciado:
          es: >-
            Un paso que registra evidencias ofrece `log_study` y `log_dataset`, ambas necesarias, y su consumidor
            procesa sin problema varias llamadas por respuesta. De 500 respuestas, 21 acaban en `end_turn` con
            comentarios y sin llamada, y 34, todas de las fuentes más largas, se interrumpen en mitad de un bloque
            `tool_use` justo a los 1.024 tokens de salida. Toda llamada terminada es válida. El modelo permite forzar
            herramientas. ¿Qué cambios atacan estos fallos?
          en: >-
            An evidence-logging step offers `log_study` and `log_dataset`, both needed, and its consumer happily
            processes several calls per reply. Of 500 replies, 21 end in `end_turn` with commentary and no call, and
            34, all for the longest sources, stop partway through a `tool_use` block at exactly 1,024 output tokens.
            Every finished call is valid. The model permits forced tool use. Which changes address these failures?
        correctas: [any, tokens]
        explicaciones:
          any:
            es: >-
              Elimina la posibilidad de contestar solo con comentarios y deja abierta la elección entre las dos
              herramientas.
            en: >-
              It removes the option of replying with commentary alone, while leaving the choice between the two tools
              open.
          serie:
            trampa: lugar
            es: >-
              Varias llamadas por respuesta no molestan a este consumidor, y limitarlas ni obliga a llamar ni deja
              terminar una llamada larga.
            en: >-
              Several calls per reply are not a problem for this consumer, and limiting them neither forces a call nor
              lets a long one finish.
          estricto:
            trampa: senal
            es: >-
              Las llamadas terminadas ya son válidas, y un esquema no puede completar una llamada que se quedó sin
              presupuesto de salida.
            en: >-
              Finished calls are already valid, and a schema cannot complete a call that has run out of output budget.
          omitir:
            trampa: lugar
            es: >-
              Las dos herramientas hacen falta, y ningún fallo viene de elegir la equivocada.
            en: >-
              Both tools are needed, and neither failure comes from choosing the wrong one.
          tokens:
            es: >-
              Detenerse siempre en la misma cifra redonda delata el límite de salida; las llamadas largas necesitan
              más sitio.
            en: >-
              Stopping at the same round figure every time is the output limit at work; the long calls need more room.
      - id: garantias-paso-de-diagnostico
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Debe haber alguna comprobación y una de las herramientas no puede usarse en ese paso.
        enunciado:
          es: >-
            En el flujo de una empresa de alarmas, la fase de diagnóstico debe ejecutar al menos una de `ping_panel`,
            `read_battery` y `read_sensors`; si son varias a la vez, mejor. Hoy esa fase ve también
            `dispatch_engineer`, propia de una fase posterior. Unas veces Claude se limita a dar consejos y otras
            manda una furgoneta sin más. Los argumentos llegan siempre completos y bien tipados, y el modelo admite
            forzar. ¿Cómo haces imposibles los dos errores?
          en: >-
            In an alarm company's workflow, the diagnosis stage must run at least one of `ping_panel`, `read_battery`
            and `read_sensors`; running several together is welcome. Today the stage also sees `dispatch_engineer`,
            which belongs to a later stage. Sometimes Claude just offers advice, and sometimes it sends a van straight
            away. Arguments are always complete and well typed, and the model accepts forcing. How do you make both
            mistakes impossible?
        correctas: [any, omitir]
        explicaciones:
          any:
            es: >-
              Hace obligatoria alguna llamada, lo que acaba con las respuestas de solo consejos. Por sí solo aún
              permitiría mandar la furgoneta.
            en: >-
              It makes some call compulsory, which ends the advice-only replies. Alone, it would still allow sending
              the van.
          serie:
            trampa: lugar
            es: >-
              Aquí se quieren comprobaciones simultáneas, y una llamada única aún podría ser el envío del técnico.
            en: >-
              Simultaneous checks are wanted here, and a single call could still be the dispatch.
          estricto:
            trampa: senal
            es: >-
              Rige la forma de los argumentos, que ya es correcta, y no qué herramienta se elige.
            en: >-
              It governs the shape of the arguments, which is already right, and not which tool is chosen.
          omitir:
            es: >-
              Sin `dispatch_engineer` en la petición, lo único que queda por llamar son las tres comprobaciones.
            en: >-
              Without `dispatch_engineer` in the request, the only things left to call are the three checks.
          tokens:
            trampa: capacidad
            es: >-
              No se está cortando nada; más espacio solo permitiría consejos más largos.
            en: >-
              Nothing is being cut off; more room would only allow longer advice.

  - id: limitar-uso
    tarea: "2.3"
    opciones:
      prompt:
        es: >-
          Mantener disponible la herramienta y explicar en el prompt del agente en qué circunstancias merece la pena
          usarla.
        en: >-
          Keep the tool available and explain in the agent's prompt which circumstances make it worth using.
      quitar:
        es: >-
          Sacar la herramienta de la configuración de este agente, de modo que su definición ya no llegue al modelo.
        en: >-
          Take the tool out of this agent's configuration, so that its definition no longer reaches the model.
      hook:
        es: >-
          Mantener disponible la herramienta y comprobar en código los argumentos de cada llamada, denegando las que
          incumplan una regla.
        en: >-
          Keep the tool available and check the arguments of every call in code, denying those outside a rule.
      persona:
        es: >-
          Mantener disponible la herramienta y retener cada llamada hasta que una persona la haya visto y aprobado.
        en: >-
          Keep the tool available and hold every call until a person has looked at it and approved it.
    preguntas:
      - id: limitar-carta-a-autores
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/permissions
        dato: >-
          La acción es rara, irreversible, y su acierto no se puede expresar como regla.
        enunciado:
          es: >-
            Un agente que investiga la integridad científica puede usar `contact_journal` para denunciar posibles
            datos fabricados, y enviar esas denuncias forma parte de su trabajo. Lo hace unas dos veces al mes. Una
            sola acusación errónea causaría un daño duradero, y las fundadas no se distinguen de las infundadas por
            destinatario, longitud ni ninguna otra prueba mecánica. Un día de retraso no importa. ¿Cómo debe
            controlarse el uso de la herramienta?
          en: >-
            A scientific-integrity research agent can use `contact_journal` to report suspected data fabrication, and
            sending those reports is part of its job. It does so about twice a month. One mistaken accusation would do
            lasting harm, and the sound reports cannot be told from the unsound ones by recipient, length or any other
            mechanical test. A day's delay is of no consequence. How should use of the tool be controlled?
        correctas: [persona]
        explicaciones:
          prompt:
            trampa: blanda
            es: >-
              La orientación hace más raros los errores, pero aquí uno solo ya es demasiado.
            en: >-
              Guidance makes mistakes rarer, but here a single one is too many.
          quitar:
            trampa: fallo
            es: >-
              Evitaría las malas denuncias evitándolas todas, y denunciar forma parte del papel.
            en: >-
              It would prevent bad reports by preventing all of them, and reporting is part of the role.
          hook:
            trampa: senal
            es: >-
              El código solo puede imponer lo calculable, y nada en los argumentos separa una acusación justa de una
              injusta.
            en: >-
              Code can enforce only what can be computed, and nothing in the arguments separates a fair accusation
              from an unfair one.
          persona:
            es: >-
              La acción es rara, irreversible, cuestión de criterio y puede esperar: el caso típico de aprobación
              humana.
            en: >-
              The action is rare, irreversible and a matter of judgement, and it can wait: the case for human
              approval.
      - id: limitar-manual-de-mas
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/overview
        dato: >-
          El exceso es inofensivo, depende del contexto y nunca se ha dado orientación.
        enunciado:
          es: >-
            El agente de un fabricante de electrodomésticos consulta `search_manuals`, gratuita y de solo lectura, en
            casi todos sus 30.000 chats diarios, incluso si la respuesta se dio dos mensajes antes. Cada consulta
            superflua añade un segundo. La mitad de los chats sí la necesita, y una consulta superflua tiene el mismo
            aspecto que una necesaria. Nunca se le ha dicho nada sobre cuándo buscar. ¿Cuál es la respuesta
            proporcionada?
          en: >-
            An appliance maker's agent consults `search_manuals`, which is free and read-only, in nearly all of its
            30,000 daily chats, even when the answer was given two messages earlier. Each needless lookup adds a
            second. About half the chats do require it, and a needless query looks exactly like a necessary one. The
            agent has never been told anything about when to look things up. What is the proportionate response?
        correctas: [prompt]
        explicaciones:
          prompt:
            es: >-
              La necesidad depende de la conversación y un desliz cuesta un segundo: basta con orientar. No hace falta
              una garantía.
            en: >-
              The need depends on the conversation and a slip costs one second, so guidance is enough. No guarantee is
              required.
          quitar:
            trampa: fallo
            es: >-
              La mitad de los clientes se quedaría sin manuales para ahorrar un segundo a la otra mitad.
            en: >-
              Half the customers would lose the manuals to save the other half a second.
          hook:
            trampa: senal
            es: >-
              Las consultas superfluas y las necesarias llevan los mismos argumentos, y una regla sobre ellos
              bloquearía también las buenas.
            en: >-
              Needless and necessary queries have the same arguments, so a rule over them would block good ones too.
          persona:
            trampa: pesada
            es: >-
              Aprobar decenas de miles de lecturas inofensivas al día añadiría mucho más retraso del que quita.
            en: >-
              Approving tens of thousands of harmless reads a day would add far more delay than it removes.
