familias:
  - id: esquema-tool-choice
    tarea: "4.3"
    opciones:
      auto:
        es: >-
          Enviar la petición con `tool_choice` en `{"type": "auto"}` y decir en el prompt cuándo procede cada
          herramienta.
        en: >-
          Send the request with `tool_choice` set to `{"type": "auto"}`, and say in the prompt when each tool applies.
      any:
        es: >-
          Enviar la petición con `tool_choice` en `{"type": "any"}` y mantener en la lista todas las herramientas de
          extracción.
        en: >-
          Send the request with `tool_choice` set to `{"type": "any"}`, and keep all the extraction tools in the list.
      tool:
        es: >-
          Enviar la petición con `tool_choice` en `{"type": "tool"}` más el nombre de una de las herramientas de
          extracción.
        en: >-
          Send the request with `tool_choice` set to `{"type": "tool"}` plus the name of one of the extraction tools.
      none:
        es: >-
          Enviar la petición con `tool_choice` en `{"type": "none"}` y dejar las definiciones de herramientas donde
          están.
        en: >-
          Send the request with `tool_choice` set to `{"type": "none"}`, and leave the tool definitions where they
          are.
    preguntas:
      - id: esquema-con-pensamiento-manual
        escenario: S6
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          El razonamiento extendido manual no admite forzar herramientas.
        enunciado:
          es: >-
            Una reaseguradora extrae las condiciones de sus tratados con una de tres herramientas, según el tipo de
            contrato. Para acertar más en las cláusulas enrevesadas activa el razonamiento extendido manual, con
            `thinking: {"type": "enabled"}` y un presupuesto de tokens. Ahora todas las peticiones fallan con un error
            400 que menciona `tool_choice`. El pensamiento debe quedarse, y los datos tienen que seguir llegando como
            llamada a herramienta. ¿Cómo hay que enviar la petición?
          en: >-
            A reinsurer extracts treaty terms through one of three tools, according to the kind of contract. To
            improve accuracy on tangled clauses, it turns on manual extended thinking with `thinking: {"type":
            "enabled"}` and a token budget. Every request now fails with a 400 error that mentions `tool_choice`.
            Thinking has to stay, and the data must still arrive as a tool call. How should the request be sent?
        correctas: [auto]
        explicaciones:
          auto:
            es: >-
              Es el único valor que funciona con el pensamiento manual y permite una llamada. Como no está
              garantizada, comprueba que llegó.
            en: >-
              It is the only setting that both works with manual thinking and allows a call. Since the call is not
              guaranteed, check that it came.
          any:
            trampa: lugar
            es: >-
              Sería lo natural con un tipo de contrato desconocido, pero forzar se rechaza con el pensamiento manual.
            en: >-
              It would be the natural choice for an unknown kind of contract, but forcing is rejected with manual
              thinking.
          tool:
            trampa: lugar
            es: >-
              Nombrar una herramienta también es forzar, da el mismo error e impondría un esquema a tres tipos de
              contrato.
            en: >-
              Naming a tool is also forcing, gets the same error, and would impose one schema on three kinds of
              contract.
          none:
            trampa: lugar
            es: >-
              Desaparecería el error, y también la llamada que lleva los datos.
            en: >-
              The error would go away, and so would the tool call that carries the data.
      - id: esquema-explicacion-final
        escenario: S5
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          En ese turno no debe haber ninguna llamada.
        enunciado:
          es: >-
            El pipeline de una caja de ahorros extrae con herramientas los fallos de los registros de pruebas y guarda
            cada llamada como un registro nuevo. En el último turno de la misma conversación pide un párrafo para el
            autor de la pull request. Una de cada quince veces, Claude hace otra llamada de extracción, que deja un
            duplicado y ningún párrafo, aunque el prompt dice cuándo procede cada herramienta. ¿Cómo configuras esa
            última petición?
          en: >-
            A pipeline at a savings bank extracts failures from test logs through tools, and stores each call as a new
            record. In the last turn of the same conversation, it asks for a paragraph for the pull request's author.
            About one time in fifteen, Claude makes another extraction call instead, leaving a duplicate record and no
            paragraph, although the prompt says when each tool applies. How do you configure that last request?
        correctas: [none]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              Deja la decisión al modelo, que es lo que hay ahora y falla una de cada quince veces.
            en: >-
              It leaves the decision to the model, which is the present arrangement and fails one time in fifteen.
          any:
            trampa: lugar
            es: >-
              Exige una llamada, con lo que el fallo ocasional se vuelve permanente.
            en: >-
              It demands a call, making the occasional fault permanent.
          tool:
            trampa: lugar
            es: >-
              Forzar una herramienta de extracción conviene al primer turno, no al que debe ser prosa.
            en: >-
              Forcing an extraction tool suits the first turn, not the one that should be prose.
          none:
            es: >-
              Impide las llamadas en esa petición, así que la respuesta tiene que ser texto.
            en: >-
              It rules out calls for that request, so the answer has to be text.
      - id: esquema-buzon-de-tres-clases
        escenario: S6
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Siempre hace falta una llamada, pero no se sabe de antemano a cuál de las herramientas.
        enunciado:
          es: >-
            Al buzón de un almacén de maderas solo llegan facturas, albaranes y notas de abono, sin etiquetar, y hay
            una herramienta para cada clase. Cuando Claude llama a una, acierta. Pero, aunque el prompt dice cuándo
            procede cada una, el 3 % de las respuestas es una descripción en prosa del documento, y el importador las
            descarta. El modelo en uso admite todos los tipos de `tool_choice`, y el pensamiento está desactivado.
            ¿Cómo debe configurarse la petición?
          en: >-
            A timber yard's inbox receives only invoices, delivery notes and credit notes, unlabelled, and there is a
            tool for each. When Claude calls one, it is the right one. But although the prompt says when each applies,
            3% of replies are a chatty description of the document, and the importer drops them. The model in use
            accepts every `tool_choice` type, and thinking is off. How should the request be configured?
        correctas: [any]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              Es lo que hay ahora, y deja al modelo libertad para contestar con texto.
            en: >-
              It is the present arrangement, and leaves the model free to answer in text.
          any:
            es: >-
              Garantiza una llamada y deja la elección de herramienta al modelo, que elige bien. Algunos modelos
              recientes lo rechazan, así que comprueba el tuyo.
            en: >-
              It guarantees a call and leaves the choice of tool to the model, which chooses well. Some recent models
              reject it, so check yours.
          tool:
            trampa: lugar
            es: >-
              No conoces la clase de antemano, así que dos de las tres acabarían en un esquema ajeno.
            en: >-
              You do not know the kind in advance, so two kinds out of three would be forced into the wrong schema.
          none:
            trampa: lugar
            es: >-
              Prohíbe las llamadas, así que todas las respuestas serían texto.
            en: >-
              It forbids calls, so every reply would be text.
      - id: esquema-primero-la-ficha
        escenario: S6
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          En la primera petición debe llamarse a una herramienta concreta, y el modelo elige a veces otra.
        enunciado:
          es: >-
            El pipeline de una oficina de patentes ofrece `extract_metadata`, `extract_claims` y `extract_citations`
            en cada turno. Las dos últimas escriben bajo un número de expediente que solo crea la primera. El prompt
            explica ese orden, y Claude siempre contesta con alguna llamada, pero en uno de cada doce documentos
            empieza por las reivindicaciones y la escritura falla. El pensamiento está desactivado, y el modelo admite
            forzar herramientas. ¿Cómo envías la petición inicial?
          en: >-
            A patent office's pipeline offers `extract_metadata`, `extract_claims` and `extract_citations` on every
            turn. The last two write under a record number that only the first creates. The prompt explains that
            order, and Claude always answers with some call, but on one document in twelve it opens with the claims
            and the write fails. Thinking is off, and the model supports forced tool use. How do you send the opening
            request?
        correctas: [tool]
        explicaciones:
          auto:
            trampa: blanda
            es: >-
              El prompt ya explica el orden, y se pasa por alto una de cada doce veces.
            en: >-
              The prompt already explains the order, and is overlooked one time in twelve.
          any:
            trampa: lugar
            es: >-
              Garantiza alguna llamada, cosa que ya ocurre. El modelo aún podría empezar por las reivindicaciones.
            en: >-
              It guarantees some call, which already happens. The model could still open with the claims.
          tool:
            es: >-
              Nombrar `extract_metadata` hace que sea la primera llamada. Retira el ajuste en los turnos siguientes, o
              se llamará una y otra vez.
            en: >-
              Naming `extract_metadata` makes it the first call. Release the setting on later turns, or it will be
              called again and again.
          none:
            trampa: lugar
            es: >-
              Sin llamada no hay número de expediente, y el pipeline no arranca.
            en: >-
              With no call there is no record number, and the pipeline does not start.

  - id: esquema-campo
    tarea: "4.3"
    opciones:
      nulo:
        es: >-
          Permitir que el campo sea `null` y decir en su descripción cuándo debe usar el modelo ese valor.
        en: >-
          Allow the field to be `null`, and say in its description when the model should use that value.
      otro:
        es: >-
          Añadir el valor `other` al enum del campo, junto con un campo de texto para la expresión del documento.
        en: >-
          Add an `other` value to the field's enum, together with a text field for the document's own wording.
      dudoso:
        es: >-
          Añadir el valor `unclear` al enum del campo y enviar a una persona los registros que lo lleven.
        en: >-
          Add an `unclear` value to the field's enum, and send the records that carry it to a person.
      lista:
        es: >-
          Convertir el campo en un array cuyos elementos tomen los mismos valores que el campo admite ahora.
        en: >-
          Turn the field into an array whose items take the same values that the field accepts at present.
    preguntas:
      - id: esquema-culpa-dudosa
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          El dato figura, pero no permite decidir entre valores que ya cubren todos los casos.
        enunciado:
          es: >-
            Una empresa de alquiler de coches extrae `at_fault` de las declaraciones de accidente, con los valores
            `customer`, `third_party`, `shared` y `not_stated`. Legalmente no hay más posibilidades y solo se aplica
            una. Algunas declaraciones sí hablan de la culpa, pero con frases como «dice que tenía preferencia, y
            puede ser». El modelo elige un bando, y al cliente se le cobra automáticamente. ¿Cómo debe cambiar el
            campo?
          en: >-
            A car-hire firm extracts `at_fault` from accident statements, with the values `customer`, `third_party`,
            `shared` and `not_stated`. Legally there are no other possibilities, and exactly one applies. Some
            statements do address blame, but in words like "he says he had right of way, which may be so". The model
            picks a side, and customers are then charged automatically. How should the field change?
        correctas: [dudoso]
        explicaciones:
          nulo:
            trampa: lugar
            es: >-
              La ausencia ya tiene `not_stated`. Estas declaraciones dicen algo que debe sopesar una persona, y `null`
              lo ocultaría.
            en: >-
              Absence already has `not_stated`. These statements say something that a person should weigh, and `null`
              would hide it.
          otro:
            trampa: lugar
            es: >-
              `other` es para una respuesta clara que no está en la lista, y esta lista es completa.
            en: >-
              `other` is for a clear answer outside the list, and this list is complete.
          dudoso:
            es: >-
              El esquema fuerza una certeza que el texto no tiene. Una salida honesta convierte una conjetura en una
              revisión.
            en: >-
              The schema is forcing a certainty that the text lacks. An honest way out turns a guess into a review.
          lista:
            trampa: lugar
            es: >-
              Solo un valor puede ser cierto; devolver dos presentaría la duda como culpa compartida.
            en: >-
              Only one value can be true; returning two would present doubt as shared blame.
      - id: esquema-calefacciones-nuevas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        doctrina: true
        dato: >-
          El documento es claro, pero su valor no está en la lista y surgen más.
        enunciado:
          es: >-
            Un portal inmobiliario extrae `heating` como `gas`, `electric` u `oil`. Cada anuncio nombra un solo
            sistema, con toda claridad. Las auditorías muestran que «estufa de pellets», «red de barrio» y «geotermia»
            se han archivado bajo el más cercano de los tres, y cada mes surgen tipos nuevos. Los analistas quieren
            conservar sus filtros y saber cuáles se están extendiendo, sin que nadie revise los anuncios uno a uno.
            ¿Qué cambias?
          en: >-
            A property portal extracts `heating` as `gas`, `electric` or `oil`. Each listing names exactly one system,
            in plain terms. Audits show that "pellet stove", "district network" and "geothermal" have all been filed
            under the nearest of the three, and new kinds turn up monthly. Analysts want to keep their filters and
            learn which kinds are becoming common, without anybody reviewing listings one by one. What do you change?
        correctas: [otro]
        explicaciones:
          nulo:
            trampa: fallo
            es: >-
              Anotaría «sin información» en anuncios que sí la dan, y los tipos nuevos se perderían.
            en: >-
              It would record "no information" for listings that give it, and the new kinds would be lost.
          otro:
            es: >-
              Los valores conocidos quedan limpios, y el campo de detalle muestra qué tipos merecen un valor propio.
            en: >-
              The known values stay clean, and the detail field shows which kinds deserve a value of their own.
          dudoso:
            trampa: lugar
            es: >-
              Nada es ambiguo, y un revisor se encontraría con las mismas tres opciones erróneas.
            en: >-
              Nothing is ambiguous, and a reviewer would face the same three wrong choices.
          lista:
            trampa: lugar
            es: >-
              Hay un sistema por anuncio, y un array de los mismos valores sigue sin incluir los pellets.
            en: >-
              There is one system per listing, and an array of the same values still lacks pellets.

  - id: esquema-mecanismo
    tarea: "4.3"
    opciones:
      estricta:
        es: >-
          Poner `strict: true` en la definición de la herramienta y leer los datos del bloque `tool_use`.
        en: >-
          Set `strict: true` on the definition of the tool, and read the data from the `tool_use` block.
      formato:
        es: >-
          Pasar un esquema JSON en `output_config.format` y leer los datos del texto de la respuesta.
        en: >-
          Pass a JSON schema in `output_config.format`, and read the data from the text of the response.
      prosa:
        es: >-
          Describir en el prompt la presentación deseada y usar la respuesta tal como llegue, sin esquema.
        en: >-
          Describe the desired layout in the prompt, and use the response as it comes, with no schema.
      validar:
        es: >-
          Dejar la petición como está y cotejar entre sí los valores devueltos en tu propio código.
        en: >-
          Keep the request as it is, and check the returned values against each other in your own code.
    preguntas:
      - id: esquema-veredicto-final
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          Lo que se rompe es la respuesta final, no los argumentos de la herramienta.
        enunciado:
          es: >-
            El script de CI de un gestor de flotas llama a la Messages API con una herramienta, `read_file`, que
            Claude usa cuantas veces quiere y siempre con argumentos válidos. Tras el último bloque `tool_use`
            contesta con su veredicto, con una estructura que describe el prompt. Los veredictos son buenos, pero el 2
            % llega dentro de un bloque de Markdown o con una coma final, y el analizador del script falla. ¿Qué
            cambio elimina esos fallos?
          en: >-
            A fleet operator's CI script calls the Messages API with one tool, `read_file`, which Claude uses as often
            as it likes and always with valid arguments. After the last `tool_use` block it replies with its verdict,
            in a layout that the prompt describes. The verdicts are sound, but 2% arrive inside a Markdown fence or
            with a trailing comma, and the script's parser throws. Which change removes those failures?
        correctas: [formato]
        explicaciones:
          estricta:
            trampa: lugar
            es: >-
              Restringe los argumentos de `read_file`, que están bien y no contienen el veredicto.
            en: >-
              It constrains the arguments of `read_file`, which are fine and do not hold the verdict.
          formato:
            es: >-
              Las salidas JSON restringen la propia respuesta final y se pueden combinar con herramientas que el
              modelo llama libremente.
            en: >-
              JSON outputs constrain the final reply itself, and can be combined with tools that the model calls
              freely.
          prosa:
            trampa: blanda
            es: >-
              Pedirlo en el prompt es lo que falla el 2 % de las veces. Basta cuando la respuesta la lee una persona.
            en: >-
              Asking in the prompt is what fails 2% of the time. It is enough when a person reads the answer.
          validar:
            trampa: lugar
            es: >-
              No se pueden cotejar los valores de una respuesta que no se deja analizar.
            en: >-
              Values cannot be compared in a reply that does not parse.
      - id: esquema-argumentos-torcidos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/strict-tool-use
        dato: >-
          Los datos viajan como argumentos de una herramienta y fallan los tipos.
        enunciado:
          es: >-
            Mientras lee los contratos de grupo de un turoperador, Claude llama a `add_booking` una vez por grupo y
            usa la referencia devuelta para continuar. Su mensaje final es prosa para un agente y debe seguir
            siéndolo. Los datos son correctos, pero una de cada doscientas llamadas trae `"guests": "14"` o carece de
            `board`, y el esquema JSON del sistema de reservas la rechaza. Con la API actual, ¿qué lo evita?
          en: >-
            As it reads a tour operator's group contracts, Claude calls `add_booking` once per party and uses the
            reference returned to continue. Its closing message is prose for an agent and should stay so. The data is
            right, but about one call in two hundred has `"guests": "14"` or lacks `board`, and the booking system's
            JSON schema rejects it. With today's API, what prevents that?
        correctas: [estricta]
        explicaciones:
          estricta:
            es: >-
              El modo estricto impone el esquema de entrada mientras se genera la llamada, así que los tipos y los
              campos obligatorios se cumplen en toda llamada completa.
            en: >-
              Strict mode enforces the input schema while the call is generated, so types and required fields hold in
              every completed call.
          formato:
            trampa: lugar
            es: >-
              Rige el texto final, que debe seguir en prosa, y deja las llamadas sin restringir.
            en: >-
              It governs the final text, which should remain prose, and leaves the calls unconstrained.
          prosa:
            trampa: blanda
            es: >-
              Quitar el esquema debilita justo lo que hay que reforzar.
            en: >-
              Dropping the schema weakens the very thing that needs to be firmer.
          validar:
            trampa: lugar
            es: >-
              Los cotejos detectan valores que no concuerdan. Estos son errores de forma, que se pueden impedir de
              raíz.
            en: >-
              Cross-checks detect values that disagree. These are errors of form, which can be prevented outright.

  - id: esquema-retoques
    tarea: "4.3"
    opciones:
      obligatorio:
        es: >-
          Añadir a la lista `required` un campo que el esquema permite ahora omitir al modelo.
        en: >-
          Add to the `required` list a field that the schema currently allows the model to leave out.
      opcional:
        es: >-
          Dejar que un campo que ahora exige valor acepte `null` cuando el documento no dé ninguno.
        en: >-
          Let a field that currently demands a value accept `null` when the document gives none for it.
      cerrar:
        es: >-
          Convertir un campo que ahora admite texto libre en un enum con los valores que conoce el sistema receptor.
        en: >-
          Change a field that currently takes free text into an enum of the values that the receiving system knows.
      normalizar:
        es: >-
          Añadir al prompt reglas sobre cómo leer las notaciones locales que aparecen en los documentos de origen.
        en: >-
          Add rules to the prompt on how to read the local notations found in the source documents.
      separar:
        es: >-
          Dividir un campo que ahora contiene dos datos en dos campos, cada uno con su propio tipo.
        en: >-
          Split a field that currently holds two pieces of information into two fields, each with its own type.
    preguntas:
      - id: esquema-albaranes-de-tres-paises
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        doctrina: true
        dato: >-
          Un campo de texto varía sin control y un número válido se lee con otra notación.
        enunciado:
          es: >-
            El esquema estricto de un comerciante de grano tiene `weight_kg`, un número, y `cereal`, una cadena; todos
            los albaranes dan ambos y ambos vuelven siempre. El programa del silo admite cinco nombres de cereal, los
            únicos con que se comercia, y rechaza «Wheat (soft)» y «trigo». Peor aún: los albaranes alemanes que dicen
            «24.500 kg» para un camión lleno se guardan a veces como 24,5, que supera la validación. ¿Qué cambios
            hacen falta?
          en: >-
            A grain trader's strict schema has `weight_kg`, a number, and `cereal`, a string; every delivery note
            gives both, and both always come back. The silo software accepts five cereal names, the only ones traded,
            and rejects "Wheat (soft)" and "trigo". Worse, German notes that say "24.500 kg" for a full lorry are
            sometimes stored as 24.5, which passes validation. Which changes are needed?
        correctas: [cerrar, normalizar]
        explicaciones:
          obligatorio:
            trampa: lugar
            es: >-
              No se está omitiendo ningún campo.
            en: >-
              No field is being left out.
          opcional:
            trampa: lugar
            es: >-
              Todos los albaranes dan ambos datos, así que el modelo nunca se ve empujado a inventar.
            en: >-
              Every note gives both facts, so the model is never pushed to invent one.
          cerrar:
            es: >-
              El conjunto es de verdad cerrado, y un enum obliga al modelo a llevar cada expresión a un nombre
              admitido.
            en: >-
              The set really is closed, and an enum makes the model map each wording to an accepted name.
          normalizar:
            es: >-
              Ambas lecturas son números válidos, así que ningún esquema puede elegir. El prompt debe decir que allí
              el punto marca los millares.
            en: >-
              Both readings are valid numbers, so no schema can choose. The prompt has to say that the point marks
              thousands there.
          separar:
            trampa: lugar
            es: >-
              Cada campo contiene un solo dato, y la unidad la fija su nombre.
            en: >-
              Each field holds a single fact, and the unit is fixed by its name.
      - id: esquema-del-reves
        escenario: S5
        fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
        dato: >-
          Un dato que siempre existe es opcional y otro que puede faltar se exige.
        enunciado:
          es: >-
            El CI de una farmacia resume cada pull request con un esquema impuesto. Todo cambio tiene un nivel de
            riesgo, elegido de un enum, pero uno de cada diez resúmenes no trae la clave `risk` y aun así valida.
            `ticket_id` no falta nunca: en las muchas pull requests que no mencionan ningún ticket, contiene números
            verosímiles que resultan ser del trabajo de otros. ¿Qué hay que cambiar en el esquema?
          en: >-
            A pharmacy's CI summarises each pull request under an enforced schema. Every change has a risk level,
            chosen from an enum, yet one summary in ten has no `risk` key and still validates. `ticket_id` is never
            missing: for the many pull requests that mention no ticket, it holds plausible numbers that turn out to
            belong to other people's work. What should be changed in the schema?
        correctas: [obligatorio, opcional]
        explicaciones:
          obligatorio:
            es: >-
              Si un resumen valida sin `risk`, el campo es opcional. Lo que siempre existe debe ser obligatorio.
            en: >-
              If a summary validates without `risk`, the field is optional. What always exists should be required.
          opcional:
            es: >-
              Exigir un ticket donde no lo hay deja la invención como única respuesta válida.
            en: >-
              Demanding a ticket where there is none leaves invention as the only valid answer.
          cerrar:
            trampa: lugar
            es: >-
              `risk` ya es un enum, y una lista de tickets reales solo forzaría uno real pero equivocado.
            en: >-
              `risk` is an enum already, and a list of real tickets would only force a real but wrong one.
          normalizar:
            trampa: lugar
            es: >-
              Nada se lee mal: el ticket no está en el texto.
            en: >-
              Nothing is being misread: the ticket is not in the text at all.
          separar:
            trampa: lugar
            es: >-
              Ningún campo mezcla dos datos.
            en: >-
              Neither field mixes two facts.

  - id: esquema-causa
    tarea: "4.3"
    opciones:
      cortada:
        es: >-
          La respuesta alcanzó el límite de `max_tokens` y la generación terminó antes de que se completara el objeto.
        en: >-
          The response reached the `max_tokens` limit, and generation ended before the object had been completed.
      negativa:
        es: >-
          El modelo rechazó la petición por motivos de seguridad, y esa respuesta prevaleció sobre el esquema.
        en: >-
          The model declined the request on safety grounds, and that reply took precedence over the schema.
      laxa:
        es: >-
          La herramienta se definió sin `strict: true`, así que su esquema orientó al modelo sin llegar a imponerse.
        en: >-
          The tool was defined without `strict: true`, so its schema guided the model without being enforced.
      libre:
        es: >-
          La petición dejó `tool_choice` en su valor por defecto, así que el modelo podía responder sin llamar a la
          herramienta.
        en: >-
          The request left `tool_choice` at its default, so the model was free to answer without calling the tool.
    preguntas:
      - id: esquema-valor-fuera-de-lista
        escenario: S6
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/strict-tool-use
        dato: >-
          Hay llamada completa, pero sus argumentos violan el esquema.
        enunciado:
          es: >-
            El extractor de un viñedo registra una anomalía con la API actual. La respuesta tiene estado 200,
            `stop_reason` es `tool_use` y la llamada a `record_harvest` es un JSON completo y bien formado, que usa
            180 de los 4.000 tokens permitidos. Sin embargo, el modelo puso en `grape` «mezcla de campo», que no está
            en el enum, y en `kilos` una cadena donde el esquema define un número. ¿A qué se debe?
          en: >-
            A vineyard's extractor logs an anomaly on today's API. The response has status 200, `stop_reason` is
            `tool_use`, and the call to `record_harvest` is complete, well-formed JSON using 180 of the 4,000 tokens
            allowed. Yet the model set `grape` to "field blend", which the enum does not contain, and `kilos` to a
            string where the schema defines a number. What accounts for it?
        correctas: [laxa]
        explicaciones:
          cortada:
            trampa: senal
            es: >-
              El objeto está completo y muy por debajo del límite.
            en: >-
              The object is complete and far below the limit.
          negativa:
            trampa: senal
            es: >-
              Una negativa tiene su propio `stop_reason` y no produce una llamada terminada.
            en: >-
              A refusal has its own `stop_reason` and does not produce a finished call.
          laxa:
            es: >-
              El esquema de una herramienta normal se sigue casi siempre. Solo el modo estricto hace imposible un tipo
              erróneo o un valor ajeno.
            en: >-
              An ordinary tool schema is followed nearly always. Only strict mode makes a wrong type or an unlisted
              value impossible.
          libre:
            trampa: lugar
            es: >-
              `tool_choice` decide si hay llamada, y la hubo. No vigila los argumentos.
            en: >-
              `tool_choice` decides whether a call is made, and one was. It does not police the arguments.
      - id: esquema-fichas-de-toxicos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          La respuesta es corta, no hay herramientas y depende del contenido.
        enunciado:
          es: >-
            Un distribuidor químico extrae datos de manipulación con `output_config.format` y sin herramientas. De
            9.000 documentos, tres devuelven estado 200 con un texto que no se puede analizar. El script nunca mira
            `stop_reason`. Cada uno de los tres usó menos de 60 de sus 8.000 tokens de salida, y todos son viejos
            papeles militares sobre producción de agentes nerviosos, archivados por error. Documentos mucho más largos
            salen bien. ¿Qué ha pasado con más probabilidad?
          en: >-
            A chemicals distributor extracts handling data with `output_config.format` and no tools. Of 9,000
            documents, three return status 200 with text that does not parse. The script never looks at `stop_reason`.
            Each of the three used under 60 of its 8,000 output tokens, and all are old military papers on producing
            nerve agents that were filed by mistake. Far longer documents succeed. What most likely happened?
        correctas: [negativa]
        explicaciones:
          cortada:
            trampa: senal
            es: >-
              El truncamiento también rompe el JSON, pero habría agotado todo el margen.
            en: >-
              Truncation also breaks JSON, but it would have used the whole allowance.
          negativa:
            es: >-
              Una negativa llega con estado 200 y no tiene por qué cumplir el esquema. Mira `stop_reason` antes de
              analizar.
            en: >-
              A refusal arrives with status 200 and need not match the schema. Check `stop_reason` before parsing.
          laxa:
            trampa: lugar
            es: >-
              No interviene ninguna herramienta; `output_config.format` se impone por sí solo.
            en: >-
              No tool is involved; `output_config.format` is enforced by itself.
          libre:
            trampa: lugar
            es: >-
              Sin herramientas en la petición, no había llamada que saltarse.
            en: >-
              With no tools in the request, there was no call to skip.

  - id: esquema-que-garantiza
    tarea: "4.3"
    opciones:
      falta:
        es: >-
          Llega un registro en el que la clave `supplier` falta por completo del objeto devuelto.
        en: >-
          A record arrives in which the `supplier` key is missing altogether from the returned object.
      moneda:
        es: >-
          Llega un registro cuyo `currency` contiene una palabra como «euros» en lugar de un código de tres letras.
        en: >-
          A record arrives whose `currency` holds a word such as "euros" instead of a three-letter code.
      texto:
        es: >-
          Llega un registro cuyo `total` es una cadena entre comillas en lugar de un número JSON.
        en: >-
          A record arrives whose `total` is a quoted string instead of a plain JSON number.
      fecha:
        es: >-
          Llega un registro cuyo `issued` contiene una frase como «a primeros de mayo» en lugar de una fecha ISO.
        en: >-
          A record arrives whose `issued` holds a phrase such as "early May" instead of an ISO date.
      vacia:
        es: >-
          Llega un registro cuyo `lines` es un array vacío aunque el documento enumera varios artículos.
        en: >-
          A record arrives whose `lines` is an empty array although the document lists several items.
    preguntas:
      - id: esquema-lo-que-aun-cuela
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          supplier no es obligatorio y currency es una cadena sin restricción.
        enunciado:
          es: >-
            El esquema de facturas de un hotel se impone con salidas estructuradas. Declara `supplier` y `currency`
            como cadenas, la segunda descrita como «código ISO 4217»; `total` como número; `issued` como cadena con
            `format: date`; y `lines` como array con `minItems: 1`. `required` enumera `currency`, `total`, `issued` y
            `lines`. Si las respuestas terminan con normalidad, ¿para qué fallos debe seguir preparado el importador?
          en: >-
            A hotel's invoice schema is enforced with structured outputs. It declares `supplier` and `currency` as
            strings, the latter described as "ISO 4217 code"; `total` as a number; `issued` as a string with `format:
            date`; and `lines` as an array with `minItems: 1`. `required` lists `currency`, `total`, `issued` and
            `lines`. Assuming that responses finish normally, which faults must the importer still be ready for?
        correctas: [falta, moneda]
        explicaciones:
          falta:
            es: >-
              Declarar una propiedad no la hace obligatoria, y `supplier` no está en `required`.
            en: >-
              Declaring a property does not make it compulsory, and `supplier` is not in `required`.
          moneda:
            es: >-
              Una descripción orienta al modelo, pero no se impone; haría falta un enum o un patrón.
            en: >-
              A description guides the model but is not enforced; that would take an enum or a pattern.
          texto:
            trampa: lugar
            es: >-
              El tipo se impone, así que ahí no puede salir una cadena. El número sí podría ser erróneo.
            en: >-
              The type is enforced, so a string cannot appear there. The number could still be the wrong one.
          fecha:
            trampa: lugar
            es: >-
              `date` está entre los formatos que imponen las salidas estructuradas de la API.
            en: >-
              `date` is among the formats that the API's structured outputs enforce.
          vacia:
            trampa: lugar
            es: >-
              `minItems: 1` está admitido y excluye el array vacío, aunque no uno incompleto.
            en: >-
              `minItems: 1` is supported and excludes the empty array, though not an incomplete one.
      - id: esquema-la-prueba-que-falta
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          issued es una cadena cuyo formato solo se pide en el prompt.
        enunciado:
          es: >-
            Decides qué prueba defensiva necesita de verdad el importador de un taller. Su herramienta lleva `strict:
            true` y cinco campos obligatorios: `supplier`, una cadena; `currency`, un enum con `EUR` y `USD`; `total`,
            un número; `issued`, una cadena; y `lines`, un array con `minItems: 1`. El prompt insiste, en mayúsculas,
            en fechas ISO y códigos de tres letras. ¿Qué caso puede darse en una llamada completa?
          en: >-
            You are deciding which defensive test a garage's importer really needs. Its tool has `strict: true` and
            five required fields: `supplier`, a string; `currency`, an enum of `EUR` and `USD`; `total`, a number;
            `issued`, a string; and `lines`, an array with `minItems: 1`. The prompt insists, in capitals, on ISO
            dates and three-letter codes. Which case can occur in a completed call?
        correctas: [fecha]
        explicaciones:
          falta:
            trampa: lugar
            es: >-
              Las cinco claves son obligatorias, y el modo estricto lo impone.
            en: >-
              All five keys are required, and strict mode enforces that.
          moneda:
            trampa: lugar
            es: >-
              El enum lo descarta, insista o no el prompt.
            en: >-
              The enum rules it out, with or without the prompt's insistence.
          texto:
            trampa: lugar
            es: >-
              Los tipos erróneos son justo lo que impide el modo estricto.
            en: >-
              Wrong types are exactly what strict mode prevents.
          fecha:
            es: >-
              Al esquema le vale cualquier cadena, y el prompt solo pide. Añadir `format: date` cerraría el hueco.
            en: >-
              To the schema any string will do, and the prompt only asks. Adding `format: date` would close the gap.
          vacia:
            trampa: lugar
            es: >-
              El array debe tener al menos un elemento.
            en: >-
              The array must have at least one item.

  - id: esquema-sin-dato
    tarea: "4.3"
    opciones:
      nulo:
        es: >-
          Mantener la clave en `required` y dejar que su tipo sea el habitual o bien `null`.
        en: >-
          Keep the key in `required`, and let its type be either the usual one or `null`.
      omitir:
        es: >-
          Sacar la clave de `required` y decir al modelo que la omita cuando no haya nada que comunicar.
        en: >-
          Take the key out of `required`, and tell the model to leave it out when there is nothing to report.
      vacio:
        es: >-
          Mantener la clave en `required` como array y decir al modelo que uno vacío es una respuesta válida.
        en: >-
          Keep the key in `required` as an array, and tell the model that an empty one is a valid answer.
      estado:
        es: >-
          Acompañar el valor de un campo de estado obligatorio cuyo enum nombre los distintos motivos para no tener
          valor.
        en: >-
          Pair the value with a required status field whose enum names the different reasons for having no value.
    preguntas:
      - id: esquema-tres-silencios
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        doctrina: true
        dato: >-
          Cada causa de ausencia lleva a una acción distinta.
        enunciado:
          es: >-
            Una clínica extrae una lectura de `blood_pressure` de cada carta de derivación y en la quinta parte el
            campo queda sin valor, con un simple `null`. Enfermería tiene que reabrir cada una de esas cartas. Si dice
            que el paciente se negó, no hace nada; si la cifra está borrosa, pide otro escaneo; si el tema ni aparece,
            llama al médico. Quieren que esos pasos se activen solos. ¿Qué diseño lo permite?
          en: >-
            A clinic extracts one `blood_pressure` reading from each referral letter, and the field has no value in a
            fifth of them, just `null`. Nurses have to reopen every such letter. If it says that the patient declined,
            they do nothing; if the figure is smudged, they ask for a new scan; if the subject never comes up, they
            phone the doctor. They want those steps triggered automatically. Which design supports that?
        correctas: [estado]
        explicaciones:
          nulo:
            trampa: lugar
            es: >-
              Es el diseño actual: honesto con la ausencia, pero un solo `null` representa tres situaciones.
            en: >-
              It is today's design: honest about the absence, but one `null` stands for three situations.
          omitir:
            trampa: lugar
            es: >-
              Una clave ausente no dice más que un `null`.
            en: >-
              A missing key says no more than `null` does.
          vacio:
            trampa: lugar
            es: >-
              Un array vacío sirve para «ninguno de varios» y calla igualmente el porqué.
            en: >-
              An empty array suits "none of many" and is just as silent about why.
          estado:
            es: >-
              El paso siguiente depende del motivo, así que el motivo tiene que ser un dato con el que el código pueda
              bifurcar.
            en: >-
              The next step depends on the reason, so the reason has to be data that code can branch on.
      - id: esquema-columnas-fijas
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          El consumidor exige todas las claves, con escalares y sin campos nuevos.
        enunciado:
          es: >-
            El CI de una editora de videojuegos anota un `line` por hallazgo. En los que tratan del fichero entero, el
            modelo se inventa la línea 1, y el comentario queda mal colocado. El servicio que los recibe no se puede
            cambiar: rechaza objetos con claves ausentes o desconocidas y guarda cada valor en una columna SQL de tipo
            escalar que admite nulos. A nadie le interesa por qué falta una línea. ¿Cómo hay que declarar la clave
            `line`?
          en: >-
            A game publisher's CI records a `line` for each finding. For findings about a file as a whole, the model
            makes up line 1, which misplaces the comment. The service that receives them cannot be changed: it rejects
            objects with missing or unknown keys, and stores each value in a nullable SQL column of scalar type. Why a
            line is absent interests nobody. How should the `line` key be declared?
        correctas: [nulo]
        explicaciones:
          nulo:
            es: >-
              La clave está siempre, como exige el servicio, y el modelo tiene un valor veraz para «sin línea».
            en: >-
              The key is always there, as the service demands, and the model has a truthful value for "no line".
          omitir:
            trampa: lugar
            es: >-
              Acabaría con la invención, pero el servicio rechaza un objeto sin esa clave.
            en: >-
              It would stop the invention, but the service rejects an object that lacks the key.
          vacio:
            trampa: lugar
            es: >-
              Un array no cabe en una columna escalar.
            en: >-
              An array does not fit a scalar column.
          estado:
            trampa: pesada
            es: >-
              La clave adicional se rechazaría, y anota un motivo que nadie quiere.
            en: >-
              The extra key would be rejected, and records a reason that nobody wants.

  - id: esquema-organizar
    tarea: "4.3"
    opciones:
      portipo:
        es: >-
          Definir una herramienta de extracción por tipo de documento, cada una con sus campos obligatorios, y
          ofrecerlas juntas.
        en: >-
          Define one extraction tool per kind of document, each with its own required fields, and offer them together.
      unico:
        es: >-
          Definir un único esquema con los campos que comparten todos los documentos y usarlo en todas las peticiones.
        en: >-
          Define a single schema with the fields that all the documents share, and use it for every request.
      clasificar:
        es: >-
          Identificar el tipo de documento en una primera llamada y enviar en una segunda solo el esquema de ese tipo.
        en: >-
          Identify the kind of document in a first call, and send only that kind's schema in a second.
      repetido:
        es: >-
          Hacer que el primer nivel del esquema contenga un array de registros, cada uno con los campos definidos
          ahora.
        en: >-
          Make the top level of the schema hold an array of records, each with the fields defined at present.
    preguntas:
      - id: esquema-setenta-impresos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          Hay demasiados esquemas estrictos para una petición y el tipo no se conoce.
        enunciado:
          es: >-
            Un ayuntamiento recibe setenta clases de impreso en un único buzón sin etiquetar, un impreso por fichero.
            Salvo un nombre y una fecha no tienen campos comunes, y los departamentos necesitan todos los
            particulares, con validación estricta. Un prototipo con seis herramientas estrictas fue bien. Con las
            setenta, la API responde 400 y dice que la petición supera sus límites de esquema. ¿Cómo debe organizarse
            la extracción?
          en: >-
            A town hall receives seventy kinds of form in one unlabelled inbox, one form per file. Apart from a name
            and a date they have no fields in common, and the departments need all the particular ones, strictly
            validated. A prototype with six strict tools worked well. With all seventy, the API answers 400 and says
            that the request exceeds its schema limits. How should the extraction be organised?
        correctas: [clasificar]
        explicaciones:
          portipo:
            trampa: capacidad
            es: >-
              Es el diseño que acaba de fallar. Funciona con un puñado de tipos, como en el prototipo.
            en: >-
              It is the design that has just failed. It works for a handful of kinds, as in the prototype.
          unico:
            trampa: fallo
            es: >-
              Cabría, a costa de quedarse con un nombre y una fecha y perder lo que necesitan los departamentos.
            en: >-
              It would fit, by keeping a name and a date and losing what the departments need.
          clasificar:
            es: >-
              Un enum pequeño decide el tipo, y cada extracción lleva luego un solo esquema estricto, muy por debajo
              de los límites.
            en: >-
              A small enum settles the kind, and each extraction then carries one strict schema, well within the
              limits.
          repetido:
            trampa: lugar
            es: >-
              Hay un impreso por fichero, y envolver los esquemas en un array no los reduce.
            en: >-
              There is one form per file, and wrapping the schemas in an array does not shrink them.
      - id: esquema-un-solo-hueco
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        dato: >-
          La entrada contiene varios casos y el esquema solo admite uno.
        enunciado:
          es: >-
            El CI de una cadena de lavanderías convierte con un esquema cada registro de pruebas en un objeto con los
            campos `test_name`, `file` y `message`, que sirven para todos sus registros. La salida siempre valida.
            Pero cuando fallan cinco pruebas, los desarrolladores se enteran de una, la arreglan y solo entonces
            conocen la siguiente; a veces el nombre de una prueba llega con el mensaje de otra. ¿Qué debe cambiar?
          en: >-
            A laundry chain's CI uses a schema to turn each test log into a record with the fields `test_name`, `file`
            and `message`, which suit all its logs. The output always validates. But when a log shows five failing
            tests, developers hear of one, fix it, and only then learn of the next; occasionally the name of one test
            comes with the message of another. What should change?
        correctas: [repetido]
        explicaciones:
          portipo:
            trampa: lugar
            es: >-
              Los campos sirven para todos los registros, así que no hay tipos que distinguir.
            en: >-
              The fields suit every log, so there are no kinds to tell apart.
          unico:
            trampa: lugar
            es: >-
              Es lo que ya hay: los campos correctos, con sitio para un solo fallo.
            en: >-
              That is what exists: the right fields, with room for a single failure.
          clasificar:
            trampa: pesada
            es: >-
              Una llamada más acabaría en el mismo esquema de un solo hueco.
            en: >-
              An extra call would end at the same one-slot schema.
          repetido:
            es: >-
              El esquema obliga a meter cinco hechos en un hueco. Con un array, cada fallo tiene su propio registro.
            en: >-
              The schema forces five facts into one slot. With an array, each failure gets its own record.
