familias:
  - id: seleccion-primer-arreglo
    tarea: "2.1"
    opciones:
      describir:
        es: >-
          Ampliar la descripción de cada herramienta con sus entradas, lo que devuelve y cuándo corresponde usar la
          vecina.
        en: >-
          Expand each tool's description with its inputs, what it returns and when the neighbouring tool applies
          instead.
      sistema:
        es: >-
          Reformular el prompt de sistema y quitar las frases que ligan una palabra de la petición a una herramienta.
        en: >-
          Reword the system prompt, removing phrases that tie a particular word in the request to one tool.
      enrutar:
        es: >-
          Poner delante del modelo una regla en código que asigne cada petición entrante directamente a una
          herramienta.
        en: >-
          Put a rule in code ahead of the model that maps the incoming request straight to a tool.
      modelo:
        es: >-
          Pasar el agente a un modelo más capaz y conservar como están las definiciones y las instrucciones.
        en: >-
          Move the agent to a more capable model, keeping the tool definitions and instructions as they are.
    preguntas:
      - id: seleccion-factura-a-cobros
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        doctrina: true
        dato: >-
          Las definiciones aciertan solas; el fallo aparece con la configuración de producción y depende de una
          palabra.
        enunciado:
          es: >-
            El agente de un operador de fibra llama a `open_billing_dispute` cuando los clientes solo quieren una
            copia del «recibo», aunque nunca si dicen «factura». Al repetir esos 200 mensajes de texto libre con el
            mismo modelo y nada más que las herramientas, todos llegan a `get_invoice`. El problema empezó la semana
            en que atención al cliente añadió sus pautas al despliegue. ¿Qué cambias primero?
          en: >-
            A broadband provider's agent calls `open_billing_dispute` when customers merely want a copy of their bill,
            though never when they say "invoice". Replayed on the same model with the tool definitions and nothing
            else, those 200 free-text messages all reach `get_invoice`. The trouble began the week the service team
            added its house guidelines to the deployment. What should you change first?
        correctas: [sistema]
        explicaciones:
          describir:
            trampa: lugar
            es: >-
              Las definiciones aciertan las 200 por sí solas. Enriquecerlas es el primer paso cuando son pobres, y
              estas no lo son.
            en: >-
              The definitions get all 200 right on their own. Enriching them is the first move when they are thin, and
              these are not.
          sistema:
            es: >-
              El fallo sigue a una palabra y desaparece sin las pautas añadidas: alguna línea de ellas arrastra
              «recibo» hacia las reclamaciones.
            en: >-
              The fault follows one word and vanishes without the added guidelines, so a line in them is pulling
              "bill" towards disputes.
          enrutar:
            trampa: pesada
            es: >-
              Un enrutador sobre texto libre repetiría en código el mismo error de palabra clave y dejaría intacta la
              pauta engañosa.
            en: >-
              A router over free text would repeat the same keyword mistake in code, and leave the misleading
              guideline in place.
          modelo:
            trampa: capacidad
            es: >-
              Este modelo ya elige bien en la repetición. Uno más potente recibiría la misma instrucción engañosa.
            en: >-
              This model already chooses well in the replay. A stronger one would be given the same misleading
              instruction.
      - id: seleccion-botones-taquilla
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          La entrada es un código cerrado que ya determina la herramienta.
        enunciado:
          es: >-
            En el quiosco de unas taquillas de paquetería, el cliente pulsa uno de tres botones y escanea un código;
            no puede escribir. Cada botón corresponde siempre a una misma operación. El agente, cuyas descripciones y
            cuyo prompt de sistema han pasado varias revisiones cuidadosas, aún se equivoca de operación en el 0,4 %
            de las sesiones y añade dos segundos a cada una. Se quiere dejar ambas cifras casi en cero. ¿Qué cambio lo
            consigue?
          en: >-
            At a parcel-locker kiosk, customers press one of three buttons and scan a barcode; they cannot type. Each
            button always corresponds to the same single operation. The agent, whose descriptions and system prompt
            have been through several careful revisions, still picks the wrong operation in 0.4% of sessions and adds
            two seconds to each. Operations wants both figures at practically zero. Which change achieves that?
        correctas: [enrutar]
        explicaciones:
          describir:
            trampa: blanda
            es: >-
              Un texto mejor quizá rebaje el 0,4 %, pero la selección seguiría siendo probabilística y los dos
              segundos no se irían.
            en: >-
              Better text might trim the 0.4%, but selection would stay probabilistic and the two seconds would
              remain.
          sistema:
            trampa: lugar
            es: >-
              No hay palabras del cliente a las que una frase pueda engancharse, y retocar el prompt no elimina la
              latencia del modelo.
            en: >-
              There is no customer wording for a phrase to latch on to, and editing the prompt does not remove the
              model's latency.
          enrutar:
            es: >-
              El botón ya dice qué operación se quiere. Con una entrada cerrada no hay nada que interpretar, y el
              código lo resuelve de forma exacta e instantánea.
            en: >-
              The button already says which operation is wanted. With a closed input there is nothing to interpret, so
              code does it exactly and instantly.
          modelo:
            trampa: capacidad
            es: >-
              Un modelo mayor suele ser más lento y tampoco da certeza en lo que no es más que una tabla de tres
              filas.
            en: >-
              A larger model is usually slower and still offers no certainty on what is really a three-row lookup.
      - id: seleccion-consultas-indirectas
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Definiciones y prompt están limpios, y la misma configuración acierta en el nivel superior.
        enunciado:
          es: >-
            Un subagente de investigación jurídica funciona con el modelo más pequeño y rápido. Encamina mal el 19 %
            de las preguntas indirectas y de varias partes, sin patrón en su redacción. Sus descripciones ya cubren
            entradas, salidas y fronteras, y ejecutarlo con el prompt de sistema vacío no cambia nada. El coordinador,
            en la gama alta, acierta el 98 % de esas preguntas con idénticas herramientas. Llegan cuarenta al día.
            ¿Cuál es el siguiente paso más razonable?
          en: >-
            A legal research subagent runs on the smallest, fastest model. It misroutes 19% of indirect, multi-part
            questions, with no pattern in their wording. Its tool descriptions already cover inputs, outputs and
            boundaries, and running it with an empty system prompt changes nothing. The coordinator, on the top tier,
            gets 98% of those questions right with identical tools. Volume is forty questions a day. What is the most
            reasonable next step?
        correctas: [modelo]
        explicaciones:
          describir:
            trampa: lugar
            es: >-
              Ese trabajo ya está hecho, y el 98 % del coordinador demuestra que el mismo texto basta para elegir
              bien.
            en: >-
              That work has been done, and the coordinator's 98% shows that the same text is enough to choose
              correctly.
          sistema:
            trampa: lugar
            es: >-
              Los errores persisten sin prompt de sistema, así que ninguna de sus frases tiene la culpa.
            en: >-
              The errors persist with no system prompt at all, so no phrase in it is to blame.
          enrutar:
            trampa: senal
            es: >-
              Las preguntas indirectas y sin patrón en su redacción son justo lo que una regla fija no sabe
              clasificar.
            en: >-
              Indirect questions with no pattern in their wording are exactly what a fixed rule cannot classify.
          modelo:
            es: >-
              Descartadas las descripciones y el prompt, la comparación deja la capacidad como causa, y con este
              volumen la mejora sale barata.
            en: >-
              Once descriptions and prompt are ruled out, the comparison leaves capability as the cause, and at this
              volume the upgrade is cheap.
      - id: seleccion-dos-buscadores
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          El error va en los dos sentidos, persiste sin prompt y con otro modelo, y las definiciones no distinguen
          nada.
        enunciado:
          es: >-
            Un asistente de código tiene `find_symbol` («Encuentra cosas en el código») y `find_usages` («Busca en el
            repositorio»). Cuando los desarrolladores preguntan con texto libre, elige mal un 30 % de las veces, en
            los dos sentidos y con cualquier redacción. Una repetición sin prompt de sistema dio un 31 %, y otra con
            el modelo más potente, un 28 %. Una compañera ha empezado a esbozar un clasificador. ¿Por dónde empiezas?
          en: >-
            A code assistant has `find_symbol` ("Finds things in the code") and `find_usages` ("Searches the
            codebase"). Developers type free-form questions, and it picks the wrong tool about 30% of the time, in
            both directions and however they are worded. A replay with no system prompt gave 31%, and another on the
            largest model, 28%. A teammate has started sketching a classifier. Where do you begin?
        correctas: [describir]
        explicaciones:
          describir:
            es: >-
              El modelo elige por lo que lee, y esas dos líneas podrían intercambiarse sin que se notara. Decir qué
              las distingue es el arreglo más barato y ataca la causa.
            en: >-
              The model chooses by what it reads, and those two lines could be swapped unnoticed. Saying what sets
              them apart is the cheapest fix and reaches the cause.
          sistema:
            trampa: lugar
            es: >-
              La tasa es la misma sin el prompt, y ninguna palabra en particular provoca el error.
            en: >-
              The rate is the same without the prompt, and no particular word triggers the mistake.
          enrutar:
            trampa: pesada
            es: >-
              Añade un componente que debe interpretar texto libre, sin haber probado antes a decirle al modelo qué
              hace cada herramienta.
            en: >-
              It adds a component that must interpret free text, before anyone has tried telling the model what each
              tool does.
          modelo:
            trampa: capacidad
            es: >-
              El más potente falla casi igual: ningún modelo puede usar una distinción que no está escrita.
            en: >-
              The largest one fails almost as often: no model can use a distinction that is written nowhere.

  - id: herramientas-granularidad
    tarea: "2.1"
    opciones:
      dividir:
        es: >-
          Repartir la funcionalidad entre varias herramientas, cada una con un propósito y su propio contrato de
          entrada y salida.
        en: >-
          Split the functionality into several tools, each with one purpose and its own input and output contract.
      fusionar:
        es: >-
          Fundir las herramientas casi idénticas en una sola, que reciba la variante como un parámetro enumerado.
        en: >-
          Merge the near-identical tools into a single one that takes the variant as an enumerated parameter.
      renombrar:
        es: >-
          Renombrar las herramientas según el sistema y el recurso sobre los que actúan, sin cambiar su
          comportamiento.
        en: >-
          Rename the tools after the system and the resource they act on, leaving their behaviour unchanged.
      encadenar:
        es: >-
          Ofrecer una herramienta de más alto nivel que haga por dentro las llamadas sucesivas y devuelva el resultado
          conjunto.
        en: >-
          Offer a higher-level tool that performs the successive backend calls internally and returns the combined
          result.
    preguntas:
      - id: granularidad-procesar-articulo
        escenario: S3
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        doctrina: true
        dato: >-
          Una sola herramienta hace tres trabajos distintos, con salidas incompatibles.
        enunciado:
          es: >-
            En una revisión de literatura médica, `process_paper` recibe un fichero y una instrucción en texto libre.
            Según cómo la interprete, devuelve una tabla de mediciones, un resumen o un veredicto de verdadero o falso
            sobre una afirmación. Cada tarea necesita solo una de esas cosas, pero una de cada cuatro llamadas trae
            otra distinta de la que quería el subagente, y el análisis falla. ¿Qué rediseño ataca la causa?
          en: >-
            In a medical literature review, `process_paper` takes a file and a free-text instruction. Depending on how
            it reads that instruction, it returns a table of measurements, an abstract, or a true-or-false verdict on
            a claim. A task needs just one of those, yet one call in four comes back with a different kind from the
            one the subagent wanted, and parsing fails. Which redesign addresses the cause?
        correctas: [dividir]
        explicaciones:
          dividir:
            es: >-
              Tres trabajos sin relación se esconden tras una entrada vaga. Con una herramienta para cada uno,
              elegirla fija también la forma de la respuesta.
            en: >-
              Three unrelated jobs hide behind one vague entry point. With a tool for each, choosing the tool also
              fixes the shape of the answer.
          fusionar:
            trampa: lugar
            es: >-
              Solo hay una herramienta, y sus trabajos no son variantes entre sí. Fundir conviene cuando hay clones
              con las mismas entradas y salidas.
            en: >-
              There is only one tool, and its jobs are not variants of each other. Merging suits clones that share
              inputs and outputs.
          renombrar:
            trampa: lugar
            es: >-
              El subagente ya llama a la herramienta correcta; con cualquier nombre, esta seguiría adivinando qué
              significa la instrucción.
            en: >-
              The subagent already calls the right tool; under any name it would still guess what the instruction
              means.
          encadenar:
            trampa: pesada
            es: >-
              Ninguna tarea necesita las tres salidas seguidas: juntarlas triplicaría el trabajo e hincharía cada
              resultado.
            en: >-
              No task needs the three outputs in sequence, so bundling them would triple the work and bloat each
              result.
      - id: granularidad-lookup-y-lookup2
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Los nombres no dicen nada y son lo único visible antes de cargar las definiciones.
        enunciado:
          es: >-
            Un asistente de mantenimiento, hecho con el Agent SDK, tiene `lookup`, `lookup2` y `find_item`, de un mismo
            servidor interno. Consultan, respectivamente, el gestor de incidencias, el registro de paquetes y el
            cuadrante de guardias; cada una hace un solo trabajo, recibe argumentos distintos y se usa por separado. Sus
            descripciones son excelentes, pero las definiciones están diferidas. En las trazas, el asistente las escoge
            directamente de la lista inicial, sin buscar por palabras, y carga dos equivocadas antes de dar con la
            buena. ¿Qué eliminaría ese derroche?
          en: >-
            An Agent SDK maintenance assistant has `lookup`, `lookup2` and `find_item`, from one in-house server. They
            query the issue tracker, the package registry and the on-call rota respectively; each does one job, takes
            different arguments and is used independently. Their descriptions are excellent, but definitions are
            deferred. Traces show the assistant picking straight from the initial list, with no keyword search, and
            loading two wrong ones before it reaches the one it wants. What would remove that waste?
        correctas: [renombrar]
        explicaciones:
          dividir:
            trampa: lugar
            es: >-
              Cada herramienta ya tiene un único propósito. Más piezas solo añadirían candidatas que cribar.
            en: >-
              Each tool has a single purpose already. More pieces would only add more candidates to sift through.
          fusionar:
            trampa: lugar
            es: >-
              Solo se parecen en el nombre: con sistemas y argumentos distintos, la herramienta única sería un cajón
              de sastre.
            en: >-
              They look alike only in name: different systems and different arguments would turn one tool into a
              catch-all.
          renombrar:
            es: >-
              Antes de cargar una definición diferida, el modelo se guía por el nombre. Algo como
              `tracker_search_issues` la identifica al instante.
            en: >-
              Before a deferred definition is loaded the model goes by its name. Something like
              `tracker_search_issues` identifies it at once.
          encadenar:
            trampa: pesada
            es: >-
              Las tres no son pasos de un mismo flujo; consultarlas todas cada vez devolvería sobre todo ruido.
            en: >-
              The three are not steps of one workflow, so querying all of them each time would return mostly noise.

  - id: descripcion-que-falta
    tarea: "2.1"
    opciones:
      formato:
        es: >-
          El formato exacto que admite cada parámetro, con un valor válido de muestra para cada uno de ellos.
        en: >-
          The exact format each parameter accepts, with one valid sample value written out for each of them.
      limites:
        es: >-
          Los límites de su cobertura: qué registros o periodos quedan fuera de lo que devuelve.
        en: >-
          The limits of its coverage: which records or periods are left out of what it returns.
      frontera:
        es: >-
          Los tipos de petición que corresponden a una herramienta parecida, y el nombre de esa otra herramienta.
        en: >-
          The kinds of request that belong to a similar tool, and the name of that other tool.
      efectos:
        es: >-
          Los efectos que una llamada tiene en otros sistemas, y si se pueden deshacer más tarde.
        en: >-
          The side effects that a call has on other systems, and whether they can be undone afterwards.
      salida:
        es: >-
          El significado de los campos de su respuesta, con sus unidades y sus códigos de estado internos.
        en: >-
          The meaning of the fields in its response, including their units and any internal status codes.
    preguntas:
      - id: descripcion-reserva-ferri
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Fallan los localizadores mal escritos y las consultas que eran de otra herramienta.
        enunciado:
          es: >-
            En una naviera, `get_booking` se describe solo como «Obtiene una reserva». Al revisar 90 llamadas malas,
            ves que 52 pasaron `4471 kp` o `#4471KP` donde el sistema quería `KP-4471`, y que 38 se hicieron para
            quienes preguntaban por retrasos, mientras `get_sailing_status` quedaba sin usar. Cuando sí llega una
            reserva, el agente interpreta bien la respuesta. ¿Qué añadidos a la descripción atacan estos fallos?
          en: >-
            A ferry line's `get_booking` is described only as "Gets a booking". Reviewing 90 bad calls, you find that
            52 passed `4471 kp` or `#4471KP` where the backend wanted `KP-4471`, and 38 were made for people asking
            about delays, while `get_sailing_status` went unused. Whenever a booking does come back, the agent reads
            the response correctly. Which additions to the description target these failures?
        correctas: [formato, frontera]
        explicaciones:
          formato:
            es: >-
              Los 52 localizadores rechazados son conjeturas sobre una sintaxis que nadie indicó. Una muestra escrita
              acaba con ellas.
            en: >-
              The 52 rejected references are guesses at a syntax that nobody stated. One written sample ends the
              guessing.
          limites:
            trampa: lugar
            es: >-
              Ninguna reserva queda fuera de su alcance. Señalar huecos de cobertura ayuda cuando se malinterpreta un
              resultado vacío.
            en: >-
              No booking is out of the tool's reach. Noting gaps in coverage helps when an empty result is being
              misread.
          frontera:
            es: >-
              Las otras 38 llamadas son un error de selección, que se cura diciendo que los retrasos corresponden a
              `get_sailing_status`.
            en: >-
              The other 38 calls are a selection error, cured by saying that delays belong to `get_sailing_status`.
          efectos:
            trampa: lugar
            es: >-
              Es una consulta de solo lectura, y ninguna de las 90 llamadas cambió nada.
            en: >-
              This is a read-only lookup, and none of the 90 calls changed anything.
          salida:
            trampa: lugar
            es: >-
              El agente ya entiende lo que recibe; los dos fallos ocurren antes de que haya respuesta.
            en: >-
              The agent already understands what comes back; both faults occur before there is a response.
      - id: descripcion-hemeroteca
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          El agente ignora desde cuándo hay datos y qué consultas son de la herramienta vecina.
        enunciado:
          es: >-
            Un subagente de investigación afirmó que «la prensa ignoró la huelga portuaria de 2009» después de que una
            llamada bien formada a `search_news` no hallara nada; el índice empieza en 2015 y ninguna fuente
            disponible llega más atrás. Además, envía a `search_news` las consultas sobre estudios revisados por pares
            y obtiene crónicas de periodistas, mientras `search_journals` queda ociosa. Cita con exactitud los campos
            devueltos. ¿Qué hay que añadir a la descripción de `search_news`?
          en: >-
            A research subagent reported that "the press ignored the 2009 port strike" after a well-formed
            `search_news` call found nothing; the index starts in 2015, and no available source goes further back. The
            same subagent also sends queries about peer-reviewed studies to `search_news`, getting journalists'
            write-ups, while `search_journals` sits idle. It quotes the returned fields accurately. What should the
            description of `search_news` gain?
        correctas: [limites, frontera]
        explicaciones:
          formato:
            trampa: lugar
            es: >-
              La llamada estaba bien formada. Los valores de muestra ayudan cuando los argumentos se rechazan o se
              interpretan mal.
            en: >-
              The call was well formed. Sample values help when arguments are being rejected or misparsed.
          limites:
            es: >-
              Sin saber que el índice empieza en 2015, el subagente convirtió un hueco de los datos en un hallazgo
              sobre la prensa.
            en: >-
              Unaware that the index begins in 2015, the subagent turned a gap in the data into a finding about the
              press.
          frontera:
            es: >-
              Remitir las consultas académicas a `search_journals` da al modelo la frontera que le falta.
            en: >-
              Pointing academic queries to `search_journals` gives the model the boundary that it is missing.
          efectos:
            trampa: lugar
            es: >-
              Buscar no cambia nada en ningún sitio; esas advertencias importan en herramientas que envían, cobran o
              borran.
            en: >-
              Searching changes nothing anywhere; such warnings matter for tools that send, charge or delete.
          salida:
            trampa: lugar
            es: >-
              Los campos se citan bien. La afirmación falsa salió de una respuesta sin elementos que interpretar.
            en: >-
              The fields are quoted accurately. The false claim came from a response with no items to interpret.

  - id: argumentos-mal-formados
    tarea: "2.1"
    opciones:
      ejemplos:
        es: >-
          Añadir `input_examples` a la definición, con varias llamadas completas que combinen los campos de distintas
          maneras.
        en: >-
          Add `input_examples` to the definition, showing a few complete calls with the fields combined in different
          ways.
      estricto:
        es: >-
          Poner `strict: true` en la definición, de modo que su esquema de entrada restrinja los argumentos generados.
        en: >-
          Set `strict: true` on the definition, so that the generated arguments are constrained by its input schema.
      nombre:
        es: >-
          Dar al parámetro un nombre más específico y una descripción que diga qué valor espera recibir.
        en: >-
          Give the parameter a more specific name and a description that says which value it expects.
      opcional:
        es: >-
          Sacar el parámetro de la lista `required` e indicar qué hace la herramienta cuando se omite.
        en: >-
          Take the parameter out of the `required` list and state what the tool does when it is omitted.
    preguntas:
      - id: argumentos-cuenta-ambigua
        escenario: S1
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        dato: >-
          Todos los valores son cadenas válidas; `account` admite varias lecturas.
        enunciado:
          es: >-
            En una compañía de aguas, `get_balance` tiene una única entrada, declarada como `account: string`, sin la
            que el sistema no puede funcionar. El agente siempre dispone del correo, el número de contrato y la cuenta
            bancaria del cliente, y pasa cada uno un tercio de las veces. Solo sirve el número de contrato. Los tres
            son cadenas de formato libre, y todas las llamadas superan la validación del esquema. ¿Cuál es el arreglo
            más directo?
          en: >-
            A water utility's `get_balance` has a single input, declared as `account: string`, which the backend
            cannot do without. The agent always has the customer's email, contract number and bank account at hand,
            and passes each of them about a third of the time. Only the contract number works. All three are free-form
            strings, and every call passes schema validation. What is the most direct fix?
        correctas: [nombre]
        explicaciones:
          ejemplos:
            trampa: pesada
            es: >-
              Los ejemplos compensan con entradas anidadas o interdependientes. Aquí solo insinuarían lo que un rótulo
              claro puede decir sin rodeos.
            en: >-
              Examples pay off with nested or interdependent inputs. Here they would only hint at what one clear label
              can say outright.
          estricto:
            trampa: senal
            es: >-
              Todas las llamadas cumplen ya el esquema: un correo es una cadena tan válida como un número de contrato.
            en: >-
              Every call already fits the schema: an email is as good a string as a contract number.
          nombre:
            es: >-
              «Cuenta» puede significar cualquiera de las tres cosas. Llamarlo `contract_number` y describirlo elimina
              la ambigüedad de raíz.
            en: >-
              "Account" can honestly mean any of the three. Calling it `contract_number`, and describing it, removes
              the ambiguity at its source.
          opcional:
            trampa: lugar
            es: >-
              El valor es imprescindible y está disponible. Hacer opcional un campo ayuda cuando el modelo inventa lo
              que no tiene.
            en: >-
              The value is both indispensable and available. Making a field optional helps when the model invents what
              it does not have.
      - id: argumentos-filtros-anidados
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          La entrada es anidada y válida, pero no sigue las convenciones de uso.
        enunciado:
          es: >-
            Un subagente de estadística llama a `query_census` mediante la API de Messages con objetos anidados
            `filters`, `group_by` y `weights`. Cada parámetro tiene nombre y descripción claros, solo son obligatorios
            los esenciales y ninguna llamada ha fallado la validación. Aun así, un tercio de las consultas contraviene
            las convenciones del instituto, que difieren por región, cohorte y hogar y han resistido dos intentos de
            explicarlas en prosa. ¿Qué ayudaría más?
          en: >-
            A statistics subagent calls `query_census` through the Messages API with nested `filters`, `group_by` and
            `weights` objects. Each parameter is clearly named and described, only the essential ones are required,
            and no call has ever failed validation. Yet a third of the queries are assembled against the bureau's
            conventions, which differ for regional, cohort and household queries and have resisted two attempts to
            explain them in prose. What would help most?
        correctas: [ejemplos]
        explicaciones:
          ejemplos:
            es: >-
              Cómo encajan las partes anidadas es más fácil de mostrar que de contar. Una llamada de muestra por tipo
              de consulta transmite las convenciones.
            en: >-
              How nested parts fit together is easier to show than to tell. A sample call for each kind of query
              conveys the conventions.
          estricto:
            trampa: senal
            es: >-
              El modo estricto garantiza cumplir el esquema, cosa que estas llamadas ya hacen. No sabe nada de las
              convenciones del instituto.
            en: >-
              Strict mode guarantees conformance to the schema, which these calls already have. It knows nothing of
              the bureau's conventions.
          nombre:
            trampa: lugar
            es: >-
              Cada parámetro se entiende por separado; los errores están en cómo se juntan.
            en: >-
              Each parameter is understood on its own; the errors lie in how they are put together.
          opcional:
            trampa: lugar
            es: >-
              Solo son obligatorios los campos esenciales, y nada indica que el modelo invente valores para
              rellenarlos.
            en: >-
              Only essential fields are required, and nothing suggests that the model is inventing values to fill
              them.

  - id: causa-herramienta-equivocada
    tarea: "2.1"
    opciones:
      solape:
        es: >-
          Las dos herramientas se describen en términos tan parecidos que el modelo no tiene base para elegir.
        en: >-
          The two tools are described in such similar terms that the model has no basis for choosing.
      instruccion:
        es: >-
          Una frase del prompt de sistema asocia ciertas palabras con una herramienta y pesa más que las
          descripciones.
        en: >-
          A sentence in the system prompt associates certain wording with one tool and outweighs the descriptions.
      caduca:
        es: >-
          La descripción de una herramienta sigue prometiendo algo que su implementación dejó de hacer tras un cambio
          interno.
        en: >-
          One tool's description still promises something that its implementation stopped doing after a change in the
          backend.
      ausente:
        es: >-
          La herramienta esperada falta en las definiciones enviadas con la petición, y el modelo usa la más cercana.
        en: >-
          The expected tool is missing from the definitions sent with the request, so the model uses the closest one.
    preguntas:
      - id: causa-nunca-pausa
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Cero llamadas, ni siquiera a petición expresa, y menos tokens de entrada que en pruebas.
        enunciado:
          es: >-
            Desde la versión del lunes, el agente de un servicio de cestas de comida responde con
            `cancel_subscription` a toda petición de pausar las entregas. En 1.400 conversaciones no ha llamado ni una
            vez a `pause_subscription`, ni cuando alguien la pidió por su nombre en una prueba. Preproducción, con el
            mismo prompt de sistema, descripciones y servicio, funciona bien. Ante un primer mensaje idéntico,
            producción registra 310 tokens de entrada menos. ¿Cuál es la causa más probable?
          en: >-
            Since Monday's release, a meal-kit agent answers every request to pause deliveries with
            `cancel_subscription`. In 1,400 conversations `pause_subscription` has not been called once, even when a
            tester asked for it by name. Staging, with the same system prompt, descriptions and backend, behaves
            correctly. For an identical opening message, production reports 310 fewer input tokens than staging. What
            is the likeliest cause?
        correctas: [ausente]
        explicaciones:
          solape:
            trampa: lugar
            es: >-
              Un solape produce una mezcla de aciertos y errores, y también se vería en preproducción, que tiene el
              mismo texto.
            en: >-
              Overlap produces a mix of right and wrong choices, and staging would show it too, since the text is the
              same.
          instruccion:
            trampa: lugar
            es: >-
              Los dos entornos comparten el prompt de sistema, que no puede explicar por qué falla solo uno.
            en: >-
              Both environments share the system prompt, so it cannot explain why only one of them fails.
          caduca:
            trampa: lugar
            es: >-
              Una descripción desfasada engañaría también a preproducción y no acortaría la petición.
            en: >-
              An outdated description would mislead staging as well, and would not make the request any shorter.
          ausente:
            es: >-
              Las definiciones cuentan como tokens de entrada. Una petición más corta y cero llamadas, ni a demanda,
              delatan una herramienta que no se ofrece.
            en: >-
              Definitions count as input tokens. A shorter request and not one call, even on demand, point to a tool
              that is never offered.
      - id: causa-busqueda-sin-ramas
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          El modelo actúa según lo que lee, pero los resultados dejaron de corresponderse con ello.
        enunciado:
          es: >-
            Ante preguntas sobre ramas de versión, un asistente de código elige siempre `search_code` en lugar de
            `search_branch`, razonando que «abarca todas las ramas y basta una llamada». Lo hace con y sin prompt de
            sistema, y usa bien `search_branch` si el usuario insiste. Esa elección daba respuestas correctas hasta
            marzo; desde entonces, los resultados salen solo de `main`. Nadie ha tocado la configuración del agente
            este año. ¿Qué explica mejor la mala elección?
          en: >-
            For questions about release branches, a code assistant consistently picks `search_code` over
            `search_branch`, reasoning that "it covers every branch, so one call is enough". It does so with or
            without the system prompt, and uses `search_branch` properly when a user insists. The choice gave right
            answers until March; since then, hits have come only from `main`. Nobody has edited the agent's
            configuration this year. What best explains the bad choice?
        correctas: [caduca]
        explicaciones:
          solape:
            trampa: senal
            es: >-
              El asistente no duda: enuncia una diferencia clara entre las dos y actúa siempre en consecuencia.
            en: >-
              The assistant is not hesitating: it states a clear difference between the two and acts on it every time.
          instruccion:
            trampa: lugar
            es: >-
              El comportamiento es el mismo sin el prompt de sistema, así que la creencia viene de otro sitio.
            en: >-
              The behaviour is the same with the system prompt removed, so the belief comes from somewhere else.
          caduca:
            es: >-
              El modelo solo conoce una herramienta por su descripción. El índice se redujo en marzo y el texto siguió
              prometiendo todas las ramas.
            en: >-
              The model knows a tool only through its description. The index shrank in March while the text kept
              claiming every branch.
          ausente:
            trampa: lugar
            es: >-
              Llama a `search_branch` cuando se le insiste, lo que prueba que dispone de la definición.
            en: >-
              It calls `search_branch` when pressed, which shows that the definition is available to it.

  - id: respuesta-herramienta-forma
    tarea: "2.1"
    opciones:
      legibles:
        es: >-
          Devolver nombres legibles junto a los códigos internos opacos que hoy rotulan cada elemento de la respuesta.
        en: >-
          Return readable names next to the opaque internal codes that currently label each item in the response.
      filtro:
        es: >-
          Aceptar un filtro de búsqueda y un tamaño de página, para devolver solo los elementos que coincidan.
        en: >-
          Accept a search filter and a page size, so that a call returns only the matching items.
      detalle:
        es: >-
          Añadir un parámetro `response_format` con el que el agente elija entre una vista concisa y otra detallada de
          cada elemento.
        en: >-
          Add a `response_format` parameter with which the agent chooses between a concise and a detailed view of each
          item.
      enlace:
        es: >-
          Incluir en cada elemento el identificador que la siguiente herramienta del flujo exige como entrada.
        en: >-
          Include in each item the identifier that the next tool in the workflow requires as its input.
      aviso:
        es: >-
          Indicar en la respuesta cuándo se ha recortado la salida y cómo se puede pedir el resto.
        en: >-
          State in the response when the output has been cut short, and how to request the remainder.
    preguntas:
      - id: respuesta-polizas-opacas
        escenario: S1
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        dato: >-
          El agente confunde códigos sin significado y no tiene la clave que pide el paso siguiente.
        enunciado:
          es: >-
            En una aseguradora, `list_policies` devuelve las dos a cuatro pólizas de un cliente, siempre completas y
            en menos de 200 tokens. De cada una muestra solo la prima y un hash de producto como `9f3a-77c1`, y el
            agente da a menudo la prima del coche a quien preguntó por la del hogar. Después llama a `open_claim` con
            un `policy_ref` inventado, valor que no aparece en toda la conversación. ¿Qué cambios necesita
            `list_policies`?
          en: >-
            An insurer's `list_policies` returns a customer's two to four policies, always in full and in under 200
            tokens. Each shows just a premium and a product hash such as `9f3a-77c1`, and the agent often tells people
            their car premium when they asked about their home. Afterwards it calls `open_claim` with a made-up
            `policy_ref`, a value that appears nowhere in the conversation. Which changes to `list_policies` are
            called for?
        correctas: [legibles, enlace]
        explicaciones:
          legibles:
            es: >-
              Un hash no dice qué se asegura. Con «hogar» o «coche» al lado, el agente ya no tiene que adivinar.
            en: >-
              A hash says nothing about what is insured. With "home" or "car" beside it, the agent no longer has to
              guess.
          filtro:
            trampa: pesada
            es: >-
              Cuatro elementos cortos no necesitan paginación. Filtrar compensa cuando una llamada devuelve mucho más
              de lo que se usa.
            en: >-
              Four short items need no paging. Filtering pays off when a call returns far more than the task uses.
          detalle:
            trampa: pesada
            es: >-
              Con 200 tokens no hay tamaño que ahorrar, y una segunda vista no aportaría por sí sola lo que falta.
            en: >-
              At 200 tokens there is no size to trade against detail, and a second view would not by itself supply
              what is missing.
          enlace:
            es: >-
              `open_claim` necesita un `policy_ref` que ninguna herramienta da. Si se devuelve, el agente lo copia en
              vez de inventarlo.
            en: >-
              `open_claim` needs a `policy_ref` that no tool provides. Returning it lets the agent copy the value
              instead of inventing one.
          aviso:
            trampa: lugar
            es: >-
              La lista llega siempre entera, de modo que no hay recorte que anunciar.
            en: >-
              The list always arrives whole, so there is no truncation to announce.
      - id: respuesta-patentes-enteras
        escenario: S3
        fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
        dato: >-
          Sobran elementos en cada llamada, y de cada elemento se necesita a veces poco y a veces todo.
        enunciado:
          es: >-
            `get_patents` recibe una empresa y entrega toda su cartera, hasta 900 patentes con títulos claros, números
            de publicación y reivindicaciones íntegras, sin recortar nunca. Un encargo típico afecta a unas treinta.
            Incluso de esas treinta, el subagente de criba solo mira título y año, mientras que el de análisis
            necesita todas las reivindicaciones. Ambos agotan el contexto. ¿Cómo debe mejorarse la herramienta?
          en: >-
            `get_patents` takes a company and sends back its whole portfolio, up to 900 patents with clear titles,
            publication numbers and complete claims, never truncated. A typical assignment concerns about thirty of
            them. Even for those thirty, the screening subagent only looks at title and year, whereas the analysis
            subagent needs every claim. Both run out of context. How should the tool be improved?
        correctas: [filtro, detalle]
        explicaciones:
          legibles:
            trampa: lugar
            es: >-
              Las patentes ya traen títulos claros; el problema es el volumen, no los rótulos.
            en: >-
              The patents already carry clear titles; the trouble is volume, not labelling.
          filtro:
            es: >-
              Leer 900 registros para usar treinta gasta contexto en una búsqueda que el servicio haría gratis.
            en: >-
              Reading 900 records to use thirty spends context on a search that the backend could do for free.
          detalle:
            es: >-
              Los dos subagentes necesitan distinta profundidad del mismo registro, y una vista seleccionable sirve a
              ambos sin otra herramienta.
            en: >-
              The two subagents need different depths of the same record, and a selectable view serves both without a
              second tool.
          enlace:
            trampa: lugar
            es: >-
              Los números de publicación ya vienen, y ninguna llamada posterior falla por falta de una clave.
            en: >-
              Publication numbers are already there, and no later call is failing for lack of a key.
          aviso:
            trampa: lugar
            es: >-
              No se está recortando nada. Ese aviso importa cuando una herramienta omite en silencio parte de su
              salida.
            en: >-
              Nothing is being cut off. Such a notice matters when a tool silently drops part of its output.

  - id: donde-va-la-guia
    tarea: "2.1"
    opciones:
      herramienta:
        es: >-
          En la descripción general de la herramienta, que el modelo lee al decidir si la llama o no.
        en: >-
          In the tool's top-level description, which the model reads when deciding whether to call it at all.
      parametro:
        es: >-
          En la descripción de una propiedad del esquema de entrada, junto a su tipo y sus valores admitidos.
        en: >-
          In the description of one property of the input schema, beside that property's type and allowed values.
      sistema:
        es: >-
          En el prompt de sistema de este agente en particular, junto con el resto de sus normas de trabajo.
        en: >-
          In the system prompt of this particular agent, together with the rest of its working rules.
      resultado:
        es: >-
          En el texto del resultado de la herramienta, que el manejador compone en el momento de cada llamada.
        en: >-
          In the text of the tool's result, composed by the handler at the moment of each call.
    preguntas:
      - id: guia-servidor-para-muchos
        escenario: S3
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          La advertencia vale para todo cliente y debe conocerse antes de llamar.
        enunciado:
          es: >-
            Tu equipo publica un servidor MCP que usan catorce sistemas de investigación cuyos prompts no controlas.
            Su `order_scan` manda a un bibliotecario a digitalizar un volumen, lo que lleva días y no se puede anular.
            Los agentes la usan una y otra vez, con argumentos perfectamente válidos, para libros que `get_ebook`
            entregaría al instante. Has escrito dos frases de orientación para evitarlo. ¿Dónde deben ir?
          en: >-
            Your team publishes an MCP server used by fourteen research systems whose prompts you do not control. Its
            `order_scan` sends a librarian to digitise a volume, which takes days and cannot be cancelled. Agents keep
            using it, with perfectly valid arguments, for books that `get_ebook` would deliver instantly. You have
            written two sentences of guidance to prevent this. Where do they belong?
        correctas: [herramienta]
        explicaciones:
          herramienta:
            es: >-
              Decir cuándo usar una herramienta y cuándo su vecina es la función de la descripción, que además llega a
              los catorce sistemas.
            en: >-
              When to use a tool, and when its neighbour, is what the description is for, and it travels to all
              fourteen systems.
          parametro:
            trampa: lugar
            es: >-
              Los argumentos están bien. El texto de una propiedad orienta sobre cómo rellenarla, no sobre qué
              herramienta elegir.
            en: >-
              The arguments are fine. A property's text guides how to fill it in, not which tool to pick.
          sistema:
            trampa: lugar
            es: >-
              No puedes editar esos prompts, y arreglar un agente dejaría a trece con la misma costumbre.
            en: >-
              You cannot edit those prompts, and fixing one agent would leave thirteen with the same habit.
          resultado:
            trampa: lugar
            es: >-
              Cuando se lee el resultado, el encargo irrevocable ya está hecho.
            en: >-
              By the time a result is read, the irrevocable order has been placed.
      - id: guia-solo-para-bajas
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        doctrina: true
        dato: >-
          La pauta es de un solo agente y abarca varias herramientas compartidas.
        enunciado:
          es: >-
            Cinco agentes de una plataforma de vídeo comparten un servidor MCP cuyos manejadores no distinguen quién
            llama. El equipo de retención quiere que el suyo, antes de tramitar una baja, mire el historial y mencione
            una oferta pertinente, rutina que abarca tres herramientas. Los de facturación y fraude usan esas mismas
            herramientas y deben seguir dando de baja sin discurso comercial. ¿Dónde se escribe la nueva pauta?
          en: >-
            Five agents at a streaming service share one MCP server, whose handlers cannot tell the callers apart. The
            retention team wants its agent, before cancelling anything, to check viewing history and mention one
            relevant offer, a routine that spans three tools. The billing and fraud agents use those same tools and
            must keep cancelling without any sales pitch. Where should the new guidance be written?
        correctas: [sistema]
        explicaciones:
          herramienta:
            trampa: lugar
            es: >-
              Los cinco agentes leen la misma descripción, y el de fraude también empezaría a hacer ofertas.
            en: >-
              All five agents read the same description, so the fraud agent would start pitching offers too.
          parametro:
            trampa: lugar
            es: >-
              La rutina no trata de ningún argumento, y el esquema lo comparten todos los agentes.
            en: >-
              The routine is not about any one argument, and the schema is shared by every agent.
          sistema:
            es: >-
              Es la forma de trabajar de un agente con varias herramientas, no un hecho sobre ninguna. Su propio
              prompt le llega solo a él.
            en: >-
              This is one agent's way of working across several tools, not a fact about any of them. Its own prompt
              reaches it alone.
          resultado:
            trampa: lugar
            es: >-
              El manejador mostraría el texto a cualquiera que llamase, y el resultado de la baja llega cuando ya está
              hecha.
            en: >-
              The handler would show the text to every caller, and the cancellation's result arrives after the fact.
