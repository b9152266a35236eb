familias:
  - id: division-patron-general
    tarea: "1.6"
    opciones:
      cadena:
        es: >-
          Una cadena fija de prompts, en la que cada paso trabaja sobre la salida del anterior.
        en: >-
          A fixed chain of prompts, in which each step works on the output of the previous one.
      adaptativo:
        es: >-
          Un agente que elabora sus propias subtareas y las revisa a la luz de lo que encuentra.
        en: >-
          An agent that draws up its own subtasks and revises them in light of what it finds.
      unica:
        es: >-
          Un único prompt bien especificado que recibe toda la entrada y produce el resultado en una llamada.
        en: >-
          A single well-specified prompt that takes the whole input and produces the result in one call.
      ruta:
        es: >-
          Un paso de clasificación que envía cada entrada a uno de varios prompts, cada uno especializado en un tipo.
        en: >-
          A classification step that sends each input to one of several prompts, each specialised in one kind.
    preguntas:
      - id: division-titulo-del-cambio
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          La entrada es pequeña y una sola llamada ya iguala a la cadena.
        enunciado:
          es: >-
            Una herramienta escribe una línea del registro de cambios a partir de un diff de 80 líneas como mucho. Su
            prototipo tiene cuatro pasos: clasificar el cambio, enumerar efectos, redactar y pulir. En 200 diffs de todo
            tipo, los revisores no distinguieron su salida de la de un prompt improvisado que se limita a pedir la
            línea. Nadie mira los resultados intermedios, y los desarrolladores esperan en cada commit. ¿Qué diseño debe
            publicarse?
          en: >-
            A tool writes a one-line changelog entry from a diff of at most 80 lines. Its prototype has four steps:
            classify the change, list the effects, draft, polish. On 200 diffs of every kind, reviewers could not tell
            its output from that of a throwaway baseline that simply asks for the entry. Nobody looks at the
            intermediate results, and developers wait for it at each commit. Which design should ship?
        correctas: [unica]
        explicaciones:
          cadena:
            trampa: pesada
            es: >-
              Una cadena cambia latencia por acierto, y aquí se ha medido que no gana nada.
            en: >-
              A chain trades latency for accuracy, and here it was measured to gain none.
          adaptativo:
            trampa: pesada
            es: >-
              Toda la entrada está a la vista desde el principio; no hay nada que descubrir.
            en: >-
              The whole input is in view from the start; there is nothing to discover.
          unica:
            es: >-
              Divide un trabajo solo cuando se demuestre que ayuda. Una llamada da la misma calidad con la menor espera.
            en: >-
              Split a job only when splitting demonstrably helps. One call gives the same quality with the shortest
              wait.
          ruta:
            trampa: pesada
            es: >-
              Encaminar compensa cuando un solo prompt atiende mal algunos tipos. El improvisado fue bien con todos.
            en: >-
              Routing pays when one prompt serves some kinds badly. The baseline did well on all of them.
      - id: division-carta-al-regulador
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Todas las reclamaciones pasan por las mismas etapas, y hay que poder inspeccionar cada una.
        enunciado:
          es: >-
            Toda reclamación formal a una gestora de pensiones, trate de lo que trate, exige extraer los hechos,
            cotejarlos con el reglamento y redactar una respuesta a partir de ese cotejo. Si se le pide todo a la vez,
            Claude a veces redacta primero y ajusta los hechos después. Cumplimiento quiere además validar por programa
            los hechos extraídos antes de construir nada sobre ellos. ¿Cómo debe estructurarse el trabajo?
          en: >-
            Every formal complaint to a pension provider, whatever its subject, needs the facts extracted, those facts
            checked against the rulebook, and a reply drafted from that check. Asked for everything at once, Claude
            sometimes drafts first and bends the facts to fit. Compliance also wants to validate the extracted facts by
            program before anything is built on them. How should the work be structured?
        correctas: [cadena]
        explicaciones:
          cadena:
            es: >-
              Las etapas se conocen y no varían. Las llamadas separadas fuerzan su orden y dejan sitio para la
              comprobación intermedia.
            en: >-
              The stages are known and never vary. Separate calls force their order and leave a place for the check in
              between.
          adaptativo:
            trampa: pesada
            es: >-
              Un planificador para una lista de comprobación añade variación donde cumplimiento no quiere ninguna.
            en: >-
              A planner for a checklist adds variation where compliance wants none.
          unica:
            trampa: blanda
            es: >-
              Por bien especificada que esté, una sola llamada no da a tu código ocasión de validar los hechos antes del
              borrador.
            en: >-
              However well specified, one call gives your code no chance to validate the facts before the draft.
          ruta:
            trampa: lugar
            es: >-
              Todos los temas reciben el mismo trato, y cada rama seguiría haciéndolo todo de una vez.
            en: >-
              All subjects get the same treatment, and each branch would still do everything in one go.
      - id: division-cierre-que-se-alarga
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Cada medición determina la siguiente, y las causas no se repiten ni se reconocen en el aviso.
        enunciado:
          es: >-
            Un asistente debe explicar las ralentizaciones de un sistema contable de 3.000 ficheros sin documentar.
            Todos los avisos dicen lo mismo: «el cierre de mes va lento». Los ingenieros resolvieron los tres últimos en
            cuatro, nueve y veinte pasos. Una pista llevó de un plan de consulta a un índice desactivado; otra, de un
            volcado de hilos a un controlador de impresora, y ninguna causa se ha repetido. Hay herramientas de
            diagnóstico de solo lectura. ¿Qué diseño encaja?
          en: >-
            An assistant is to explain slowdowns in an undocumented accounting system of 3,000 files. The tickets all
            read alike: "month-end close is slow". Engineers solved the last three in four, nine and twenty steps. One
            trail led from a query plan to a disabled index, another from a thread dump to a printer driver, and no
            cause has come up twice. Read-only diagnostic tools are available. Which design fits this work?
        correctas: [adaptativo]
        explicaciones:
          cadena:
            trampa: lugar
            es: >-
              Una cadena exige conocer los pasos de antemano. La escrita para el índice nunca habría llegado al
              controlador de impresora.
            en: >-
              A chain needs its steps to be known beforehand. One written for the index would never have reached the
              printer driver.
          adaptativo:
            es: >-
              No se puede prever ni cuántos pasos habrá ni hacia dónde irán. El agente debe explorar primero, ordenar
              las pistas y cambiar el plan con cada resultado.
            en: >-
              Neither the number of steps nor their direction can be foreseen. The agent should survey first, rank the
              leads and change its plan with each result.
          unica:
            trampa: capacidad
            es: >-
              Los indicios no existen hasta que alguien decide qué medir, así que no se pueden meter en un solo prompt.
            en: >-
              The evidence does not exist until someone decides what to measure, so it cannot be packed into one prompt.
          ruta:
            trampa: senal
            es: >-
              Encaminar exige tipos conocidos que se distingan por la entrada. Estos avisos son idénticos y las causas,
              siempre nuevas.
            en: >-
              Routing needs known kinds that can be told apart from the input. These tickets are identical and the
              causes are always new.
      - id: division-tres-tonos-en-un-buzon
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Hay tres clases de mensaje fáciles de distinguir, y afinar el prompt para una empeora las otras.
        enunciado:
          es: >-
            Al buzón de un banco llegan avisos de fallecimiento, quejas por comisiones y dudas sobre la aplicación,
            nunca mezclados en un mensaje. Todos pueden contestarse en el acto, sin consultar nada. Los atiende un único
            prompt muy cuidado, que lleva once revisiones: el rigor jurídico añadido para las quejas enfrió los pésames,
            y suavizar estos volvió vagas las instrucciones de la aplicación. Cada revisión puntúa muy bien en los casos
            para los que se hizo. ¿Qué estructura acaba con este vaivén?
          en: >-
            A bank's inbox receives bereavement notices, fee disputes and app questions, never mixed in a message. Any
            of them can be answered at once, with no lookups. One carefully written prompt serves them all and has been
            revised eleven times: adding legal precision for disputes made the condolences cold, and softening those
            made the app instructions vague. Each revision scores very well on the cases it was aimed at. What structure
            would end this seesaw?
        correctas: [ruta]
        explicaciones:
          cadena:
            trampa: lugar
            es: >-
              Una cadena separa las etapas de un trabajo. Aquí hay tres trabajos distintos, y cada etapa tendría que
              seguir sirviendo a todos.
            en: >-
              A chain separates the stages of one job. Here there are three different jobs, and every stage would still
              have to serve all of them.
          adaptativo:
            trampa: pesada
            es: >-
              No hay nada que investigar. Planificar añade coste y deja juntas las instrucciones que chocan.
            en: >-
              There is nothing to investigate. Planning adds cost and leaves the conflicting instructions together.
          unica:
            trampa: blanda
            es: >-
              Once revisiones demuestran que un solo prompt no se puede afinar para un caso sin perjudicar a otro.
            en: >-
              Eleven revisions show that one prompt cannot be tuned for one case without hurting another.
          ruta:
            es: >-
              Las categorías son distintas y fáciles de reconocer, y cada una tiene ya una redacción que funciona.
              Separadas, se pueden afinar sin que se estorben.
            en: >-
              The categories are distinct and easy to recognise, and each already has wording that works. Once
              separated, they can be tuned independently.

  - id: division-pasadas
    tarea: "1.6"
    opciones:
      local:
        es: >-
          Analizar cada elemento en una llamada propia, aplicando a todos ellos los mismos criterios.
        en: >-
          Analyse each item in a call of its own, applying the same criteria to every one of them.
      cruzada:
        es: >-
          Añadir una pasada que tome los hallazgos de todos los elementos y examine cómo se relacionan entre sí.
        en: >-
          Add a pass that takes the findings from all the items and examines how they relate to one another.
      ventana:
        es: >-
          Cambiar a un modelo con una ventana de contexto mayor y enviar todo el material en una llamada.
        en: >-
          Switch to a model with a larger context window and send all the material in one call.
      criba:
        es: >-
          Añadir una primera pasada rápida que separe los elementos relevantes y analizar a fondo solo esos.
        en: >-
          Add a quick first pass that picks out the relevant items, and analyse only those in depth.
    preguntas:
      - id: division-actas-municipales
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Casi todo el material es irrelevante y se reconoce a simple vista; no hay fondos para analizarlo todo.
        enunciado:
          es: >-
            Un estudio busca los motivos de cada cierre de colegio en 300 actas municipales, que suman 900.000 tokens.
            Las envía en tandas de cuarenta, y se le escapan detalles de las del centro. Un acta sola, con razonamiento
            extendido, sale perfecta, pero los fondos pagan unas cincuenta lecturas así. En una muestra, una de cada
            veinte hablaba de colegios, y siempre lo anunciaba su orden del día. Cada cierre se explica entero en un
            acta. ¿Qué cambiarías?
          en: >-
            A study is looking for the reasons behind each school closure in 300 sets of council minutes, 900,000 tokens
            in all. It sends them forty at a time, and misses details in the middle ones. One set alone, with extended
            thinking, comes out perfectly, but funds cover about fifty such readings. In a sample, one set in twenty
            dealt with schools, and its agenda always said so. Each closure is fully explained within one set. What
            would you change?
        correctas: [criba]
        explicaciones:
          local:
            trampa: lugar
            es: >-
              Curaría la atención desigual, y sería la respuesta si todas las actas importaran. Son 300 lecturas, con
              fondos para cincuenta.
            en: >-
              It would cure the uneven attention, and would be the answer if every set mattered. That is 300 readings,
              with funds for fifty.
          cruzada:
            trampa: lugar
            es: >-
              Sirve cuando la respuesta se reparte entre varios documentos. Cada cierre está en uno, y cruzar hallazgos
              no recupera lo que se escapó.
            en: >-
              It helps when the answer is spread over several documents. Each closure sits in one, and relating findings
              does not recover what was missed.
          ventana:
            trampa: capacidad
            es: >-
              Podrían caber, pero si con cuarenta actas ya se escapan detalles, con 300 se escaparán más.
            en: >-
              They might fit, but if details are already missed among forty sets, more will be missed among 300.
          criba:
            es: >-
              El orden del día basta para juzgar la relevancia. Quedan unas quince actas, y los fondos alcanzan para
              leer a fondo cada una.
            en: >-
              The agenda is enough to judge relevance. Some fifteen sets remain, and the funds cover a thorough reading
              of each.
      - id: division-dos-versiones-que-no-caben
        escenario: S4
        fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
        dato: >-
          El fallo es un rechazo por tamaño; la tarea exige ver los dos textos enteros y un ensayo ya salió bien.
        enunciado:
          es: >-
            Un asistente contesta, de una en una, preguntas sobre las diferencias entre dos versiones de la
            especificación de un protocolo. Cualquier cláusula puede redefinir un término usado en otra parte, y todo
            intento de trabajar con trozos o extractos ha perdido esos vínculos. Con pares de menos de 200.000 tokens,
            el límite de su modelo, el acierto no baja al crecer el tamaño. El último par suma 215.000 y la petición se
            rechaza. ¿Cuál es el remedio más directo?
          en: >-
            An assistant answers one question at a time about how two versions of a protocol specification differ. Any
            clause may redefine a term used anywhere else, and every attempt to work from parts or extracts has missed
            such links. With pairs under 200,000 tokens, its model's limit, accuracy shows no decline as size grows. The
            newest pair totals 215,000 and the request is rejected. What is the most direct remedy?
        correctas: [ventana]
        explicaciones:
          local:
            trampa: lugar
            es: >-
              Las llamadas separadas curan la atención desigual, de la que no hay indicios, y rompen los vínculos que
              aquí importan.
            en: >-
              Separate calls cure uneven attention, of which there is no sign, and they break the links that matter
              here.
          cruzada:
            trampa: lugar
            es: >-
              Trabajaría con hallazgos extraídos, un enfoque que ya se ha visto que pierde las redefiniciones.
            en: >-
              It would work from extracted findings, an approach already seen to miss the redefinitions.
          ventana:
            es: >-
              Por una vez el problema sí es de capacidad: la calidad se mantiene y la entrada no cabe por poco. Una
              ventana mayor no ayudaría si la atención se diluyera.
            en: >-
              For once the problem really is capacity: quality holds and the input just fails to fit. A larger window
              would not help if attention were thinning.
          criba:
            trampa: lugar
            es: >-
              Cualquier cláusula puede importar, así que no se puede descartar nada de antemano con seguridad.
            en: >-
              Any clause may matter, so nothing can safely be screened out beforehand.

  - id: division-primer-paso
    tarea: "1.6"
    opciones:
      mapa:
        es: >-
          Recorrer el material a grandes rasgos para saber qué partes existen y cómo se conectan entre sí.
        en: >-
          Survey the material broadly to learn what parts exist and how they are connected to each other.
      priorizar:
        es: >-
          Ordenar las partes conocidas por impacto y riesgo, y empezar por las que queden arriba.
        en: >-
          Rank the known parts by their impact and risk, and begin with those at the top.
      piloto:
        es: >-
          Probar el procedimiento en unas pocas partes variadas y corregirlo antes de aplicarlo al resto.
        en: >-
          Try the procedure on a handful of varied parts and correct it before applying it to the rest.
      lista:
        es: >-
          Empezar a procesar las partes de inmediato, en el orden de la lista, hasta haberlas hecho todas.
        en: >-
          Start processing the parts straight away, in the order listed, until all of them have been done.
    preguntas:
      - id: division-pruebas-en-tres-dias
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          El mapa y el método ya existen, y solo da tiempo a una parte de módulos muy desiguales.
        enunciado:
          es: >-
            Un agente debe añadir pruebas a un sistema de fletes de 140 módulos. Ayer elaboró una lista alfabética de
            los módulos y de cómo se conectan, y su forma de escribir pruebas ya se ha aceptado en varios muy distintos.
            El presupuesto da para unos veinticinco más. Unos módulos calculan aranceles; otros dan formato a textos de
            ayuda. ¿Cómo debe empezar el trabajo de hoy?
          en: >-
            An agent is to add tests to a 140-module freight system. Yesterday it produced an alphabetical list of the
            modules and how they are connected, and its way of writing tests has been accepted on several varied ones.
            The budget will stretch to about twenty-five more. Some modules calculate customs duty; others format
            tooltips. How should today's work begin?
        correctas: [priorizar]
        explicaciones:
          mapa:
            trampa: pesada
            es: >-
              Trazar el mapa es el comienzo correcto en un código desconocido, y se hizo ayer.
            en: >-
              Mapping is the right start in unknown code, and it was done yesterday.
          priorizar:
            es: >-
              La mayoría de los módulos quedará sin pruebas, así que la elección de cuáles determina el valor del
              trabajo.
            en: >-
              Most modules will go untested, so the choice of which ones determines the value of the job.
          piloto:
            trampa: pesada
            es: >-
              El método ya se probó y se aceptó. Otro ensayo gasta un presupuesto escaso en módulos elegidos por su
              variedad.
            en: >-
              The method has been tried and accepted. Another trial spends scarce budget on modules picked for variety.
          lista:
            trampa: senal
            es: >-
              El alfabeto no dice nada del riesgo: el presupuesto podría acabarse antes de llegar al cálculo de
              aranceles.
            en: >-
              The alphabet says nothing about risk: the money could run out before the duty calculations are reached.
      - id: division-avisos-de-cada-mes
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          El procedimiento está probado, los casos son independientes y todos se harán a tiempo.
        enunciado:
          es: >-
            Un agente de soporte prepara cada mes, desde hace dos años y sin una corrección, resúmenes de renovación. El
            trabajo tiene 300 partes, una por abonado, y el único material de cada una es su ficha. Las cuotas van de 9
            a 9.000 euros. Un responsable nuevo, que vio fracasar una migración por falta de planificación, pregunta por
            qué el agente no hace un plan. El lote de hoy es como los anteriores: tardará veinte minutos y los mensajes
            saldrán juntos mañana. ¿Qué debe hacer primero el agente?
          en: >-
            Every month for two years, without a correction, a support agent has prepared renewal summaries. The job has
            300 parts, one per subscriber, and the only material for each is that subscriber's record. Fees range from 9
            to 9,000 euros. A new manager, who once saw a migration fail for lack of planning, asks why the agent draws
            up no plan. Today's batch is like the earlier ones: it will take twenty minutes, and the messages will be
            released together tomorrow. What should the agent do first?
        correctas: [lista]
        explicaciones:
          mapa:
            trampa: pesada
            es: >-
              Los elementos se conocen y no guardan relación, así que un reconocimiento no tiene nada que revelar.
            en: >-
              The items are known and unrelated, so a survey has nothing to reveal.
          priorizar:
            trampa: pesada
            es: >-
              El orden importa si algunos pueden quedarse fuera o llegar antes. Aquí todos salen en el mismo momento.
            en: >-
              Order matters when some items may be left out or arrive sooner. Here all go out at the same moment.
          piloto:
            trampa: pesada
            es: >-
              Dos años de ejecuciones limpias con las mismas entradas ya son el ensayo.
            en: >-
              Two years of clean runs on the same inputs are the pilot.
          lista:
            es: >-
              Con un alcance conocido, un método probado y tiempo para todo, planificar añade coste y no cambia ningún
              resultado.
            en: >-
              With a known scope, a proven method and time for everything, planning adds cost and changes no outcome.
      - id: division-almacen-heredado
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Nadie sabe qué hay en el sistema, así que aún no hay nada que ordenar ni que muestrear.
        enunciado:
          es: >-
            Una cervecera ha heredado un sistema de almacén y pide a un agente que «añada pruebas donde más importen».
            Los autores se fueron y no hay documentación. Las carpetas principales se llaman `core2`, `misc` o
            `new_old`, y nadie puede decir cuáles siguen ejecutándose. El procedimiento del agente para escribir
            pruebas en ese lenguaje está muy contrastado, y el presupuesto cubre quizá la quinta parte del código.
            ¿Por dónde debe empezar?
          en: >-
            A brewery has inherited a warehouse system and asks an agent to "add tests where they matter most". The
            authors have left and there is no documentation. The top-level folders have names like `core2`, `misc` and
            `new_old`, and nobody can say which of them still run. The agent's procedure for writing tests in this
            language is well proven, and the budget covers perhaps a fifth of the code. Where should it begin?
        correctas: [mapa]
        explicaciones:
          mapa:
            es: >-
              La importancia depende de qué hace cada parte y de qué se apoya en ella, y aún nadie lo sabe. Primero va
              un vistazo amplio, y de él sale el orden.
            en: >-
              Importance depends on what each part does and what relies on it, which nobody knows yet. A broad look
              comes first, and the ranking follows from it.
          priorizar:
            trampa: lugar
            es: >-
              Es el segundo paso. Ordenar ahora sería adivinar el impacto por el nombre de las carpetas.
            en: >-
              It is the second step. Ranking now would mean guessing impact from folder names.
          piloto:
            trampa: lugar
            es: >-
              Un ensayo pone a prueba el método, que ya está contrastado. La duda es dónde aplicarlo.
            en: >-
              A trial tests the method, which is proven. The open question is where to apply it.
          lista:
            trampa: senal
            es: >-
              El presupuesto se agotaría en lo que figure primero por casualidad, código muerto incluido.
            en: >-
              The budget would run out on whatever happens to be listed first, dead code included.
      - id: division-novecientas-actas
        escenario: S3
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El material se conoce y todo pesa igual; lo que nadie ha probado es la rúbrica, y solo hay una tirada.
        enunciado:
          es: >-
            En un estudio, unos subagentes puntuarán la transparencia de 900 actas municipales. Un catálogo da el
            municipio, el año y el formato de cada una, desde resúmenes mecanografiados hasta transcripciones
            literales. Hay que puntuarlas todas, y todas cuentan igual. Las instrucciones de puntuación las redactó
            esta mañana alguien que había leído dos. Las notas solo son comparables si se obtienen del mismo modo, y
            los fondos cubren poco más de una pasada. ¿Qué va primero?
          en: >-
            A study will have subagents score 900 sets of council minutes for openness to the public. A catalogue
            gives the town, year and format of each, from typed summaries to verbatim transcripts. Every one must be
            scored, and all count equally. The scoring instructions were drafted this morning by someone who had read
            two. Scores are comparable only if produced the same way, and funding covers little more than one pass.
            What comes first?
        correctas: [piloto]
        explicaciones:
          mapa:
            trampa: pesada
            es: >-
              El catálogo ya dice qué hay, y las actas no dependen unas de otras.
            en: >-
              The catalogue already says what there is, and the minutes do not depend on one another.
          priorizar:
            trampa: lugar
            es: >-
              Ordenar ayuda cuando solo se pueden hacer algunas partes. Aquí hay que hacerlas todas, y ninguna pesa
              más.
            en: >-
              Ranking helps when only some parts can be done. Here all must be, and none weighs more.
          piloto:
            es: >-
              Lo que nadie ha probado son las instrucciones. Unas pocas actas de cada formato destapan sus huecos cuando
              arreglarlos aún es barato.
            en: >-
              The untested element is the instructions. A few documents in each format expose their gaps while fixing
              them is still cheap.
          lista:
            trampa: fallo
            es: >-
              Un defecto descubierto a la mitad obligaría a puntuarlo todo otra vez, y no hay dinero para eso.
            en: >-
              A flaw found half-way would mean scoring everything again, and there is no money for that.

  - id: division-hallazgo-a-medio-camino
    tarea: "1.6"
    opciones:
      insertar:
        es: >-
          Añadir una subtarea para el hallazgo y programarla antes de las pendientes a las que afecta.
        en: >-
          Add a subtask for the discovery and schedule it ahead of the pending ones that it affects.
      podar:
        es: >-
          Eliminar las subtareas pendientes a las que atañe el hallazgo y dedicar el esfuerzo a las restantes.
        en: >-
          Drop the pending subtasks that the discovery bears on and spend the effort on the remaining ones.
      seguir:
        es: >-
          Continuar con el plan sin cambios y mencionar el hallazgo en el informe final como nota aparte.
        en: >-
          Carry on with the plan unchanged and mention the discovery in the final report as a side note.
      consultar:
        es: >-
          Suspender el trabajo y pedir a quien lo encargó que decida cómo proceder a la vista del hallazgo.
        en: >-
          Suspend the work and ask whoever commissioned it to decide how to proceed given the discovery.
    preguntas:
      - id: division-serie-rebasada
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El hallazgo condiciona las subtareas pendientes, y el agente puede resolverlo dentro del encargo.
        enunciado:
          es: >-
            Un agente encargado de comparar salarios regionales de 2010 a 2025 tiene tres subtareas pendientes, y cada
            una calcula una tendencia. En una nota al pie lee que el instituto de estadística cambió su definición de
            salario en 2018 y publica una tabla para convertir las cifras anteriores. Usarla llevaría diez minutos, muy
            dentro del presupuesto. El cliente dejó el método en manos del agente. ¿Qué debe pasar con el plan?
          en: >-
            An agent commissioned to compare regional wages from 2010 to 2025 has three pending subtasks, each computing
            a trend. In a footnote it reads that the statistics office changed its definition of wages in 2018 and
            publishes a table for converting the older figures. Using it would take ten minutes, well within budget. The
            client left methods to the agent. What should become of the plan?
        correctas: [insertar]
        explicaciones:
          insertar:
            es: >-
              Las tres tendencias dependen de cifras comparables. Un plan adaptativo incorpora el requisito recién
              descubierto y lo pone primero.
            en: >-
              All three trends depend on comparable figures. An adaptive plan takes in a newly found prerequisite and
              puts it first.
          podar:
            trampa: fallo
            es: >-
              Esas subtareas son el encargo mismo. Se podan las ramas que un hallazgo revela inútiles.
            en: >-
              Those subtasks are the commission itself. Pruning is for branches that a finding shows to be pointless.
          seguir:
            trampa: fallo
            es: >-
              Las tendencias mostrarían un salto falso en 2018, y una nota aparte no las corrige.
            en: >-
              The trends would show a false jump in 2018, and a side note does not make them right.
          consultar:
            trampa: pesada
            es: >-
              El objetivo y el presupuesto no cambian, y el método lo elige el agente.
            en: >-
              Goal and budget are unchanged, and the method is the agent's to choose.
      - id: division-errata-en-el-pie
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          El segundo fallo es real, pero ni afecta a los cobros ni altera las subtareas.
        enunciado:
          es: >-
            Un agente averigua por qué se cobró dos veces a algunos abonados en marzo, y debe entregar el informe a
            mediodía. A su plan le quedan dos pasos: examinar los reintentos de la pasarela y sacar del libro de pagos
            la lista de cuentas. Entonces advierte que los recibos enviados en marzo llevan mal el nombre del mes. Se
            generan con una plantilla después del pago, ningún sistema los lee y los de abril están bien. ¿Qué debe
            hacer con este hallazgo?
          en: >-
            An agent is finding out why some subscribers were charged twice in March, with a report due at noon. Its
            plan has two steps left: examine the gateway's retries and list the accounts from the payments ledger. It
            then notices that March's emailed receipts show the wrong month name. They are rendered from a template
            after payment, nothing reads them back, and April's are correct. What should it do about this discovery?
        correctas: [seguir]
        explicaciones:
          insertar:
            trampa: pesada
            es: >-
              Coincide en el mes con los cobros dobles, pero es posterior al pago y no alimenta ningún paso. Perseguir
              cada rareza es la manera en que un plan adaptativo pierde su objetivo.
            en: >-
              It shares the month with the double charges, but comes after payment and feeds neither step. Chasing every
              oddity is how an adaptive plan loses its goal.
          podar:
            trampa: senal
            es: >-
              Los recibos no descartan nada; las dos subtareas son tan necesarias como antes.
            en: >-
              The receipts rule nothing out; both subtasks are as necessary as before.
          seguir:
            es: >-
              Un plan debe cambiar cuando un hallazgo afecta al objetivo. Este no puede haber causado un cobro, así que
              basta una línea en el informe.
            en: >-
              A plan should change when a finding bears on the goal. This one cannot have caused a charge, so a line in
              the report is enough.
          consultar:
            trampa: pesada
            es: >-
              Dejaría esperando a clientes cobrados de más por algo inocuo que no requiere decisión.
            en: >-
              It would leave overcharged customers waiting over something harmless that needs no decision.

  - id: division-varias-llamadas
    tarea: "1.6"
    opciones:
      secciones:
        es: >-
          Ejecutar en paralelo un conjunto predefinido de prompts distintos y hacer que el código ensamble sus salidas.
        en: >-
          Run a predefined set of different prompts side by side and have code assemble their outputs.
      votos:
        es: >-
          Ejecutar la misma pregunta varias veces de forma independiente y hacer que el código aplique un umbral a los
          veredictos.
        en: >-
          Run the same question several times independently and have code apply a threshold to the verdicts.
      orquestador:
        es: >-
          Hacer que una llamada decida qué subtareas necesita esa entrada, las reparta entre trabajadores y combine los
          resultados.
        en: >-
          Have one call decide which subtasks this input needs, hand them to workers and combine the results.
      evaluador:
        es: >-
          Hacer que una llamada produzca un borrador y otra lo critique, y repetir hasta que no haya objeciones.
        en: >-
          Have one call produce a draft and another critique it, repeating until the critique raises no objection.
    preguntas:
      - id: division-condiciones-en-llano
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Hay criterios claros, el modelo detecta los incumplimientos y el texto mejora al señalárselos.
        enunciado:
          es: >-
            El agente de una financiera explica las denegaciones de préstamo en un párrafo corto, que debe cumplir seis
            reglas de lenguaje claro. Los primeros intentos casi siempre incumplen una o dos, y los intentos nuevos
            incumplen otras. En los ensayos, Claude detectó los incumplimientos tan bien como el equipo jurídico, y un
            texto solía pasar tras corregirlo dos veces. Las cartas salen al día siguiente. ¿Qué disposición de llamadas
            aprovecha estos hechos?
          en: >-
            A lender's agent explains loan denials in one short paragraph, which must meet six plain-language rules.
            First attempts nearly always break one or two, and fresh attempts just break different ones. In trials,
            Claude spotted the breaches as reliably as the legal team, and a text usually passed after being corrected
            twice. Letters go out the next day. Which arrangement of calls makes use of these facts?
        correctas: [evaluador]
        explicaciones:
          secciones:
            trampa: lugar
            es: >-
              Las seis reglas se aplican al mismo párrafo corto, que no puede montarse con piezas separadas.
            en: >-
              All six rules apply to the same short paragraph, which cannot be assembled from separate pieces.
          votos:
            trampa: capacidad
            es: >-
              Votar afianza un veredicto. No mejora un texto, y los intentos independientes salen todos con defectos.
            en: >-
              Voting firms up a verdict. It does not improve a text, and independent attempts are all flawed.
          orquestador:
            trampa: pesada
            es: >-
              El trabajo es siempre el mismo; no hay subtareas que descubrir.
            en: >-
              The job is the same every time; there are no subtasks to discover.
          evaluador:
            es: >-
              Criterios claros, un modelo capaz de aplicarlos y un texto que mejora con las correcciones son las
              condiciones de un bucle de evaluador y optimizador.
            en: >-
              Clear criteria, a model able to apply them and text that improves with feedback are the conditions for an
              evaluator-optimizer loop.
      - id: division-cambios-de-alcance-incierto
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Cuántas piezas hay y cuáles son depende de cada petición.
        enunciado:
          es: >-
            Los desarrolladores envían a un asistente peticiones como «añade un campo de moneda a los pedidos». Una tocó
            dos ficheros; la siguiente, treinta, entre un esquema, una API y tres clientes, más de lo que una sola
            llamada maneja bien. Nadie sabe qué será hasta inspeccionar el código. Cuando una pieza está bien descrita,
            el primer borrador casi siempre es correcto. ¿Qué patrón debe dirigir las ediciones?
          en: >-
            Developers send an assistant requests such as "add a currency field to orders". One touched two files; the
            next touched thirty, across a schema, an API and three clients, more than a single call can handle well.
            Nobody can tell which until the code has been inspected. Once a piece is clearly described, the first draft
            is almost always right. Which pattern should drive the edits?
        correctas: [orquestador]
        explicaciones:
          secciones:
            trampa: lugar
            es: >-
              Se parece, pero exige conocer las piezas cuando escribes el flujo.
            en: >-
              It looks similar, but it needs the pieces to be known when you write the workflow.
          votos:
            trampa: capacidad
            es: >-
              No hay veredicto que contar, y cada ejecución se enfrentaría a los mismos treinta ficheros.
            en: >-
              There is no verdict to tally, and each run would face the same thirty files.
          orquestador:
            es: >-
              El reparto depende de la petición, así que debe hacerlo un modelo en el momento. Eso distingue al
              orquestador con trabajadores de unas secciones fijas.
            en: >-
              The split depends on the request, so a model has to make it at run time. That is what sets
              orchestrator-workers apart from fixed sectioning.
          evaluador:
            trampa: lugar
            es: >-
              Los primeros borradores ya son buenos. Lo difícil es determinar las piezas y cubrirlas.
            en: >-
              First drafts are already good. The difficulty is working out and covering the pieces.

  - id: division-causa-del-mal-resultado
    tarea: "1.6"
    opciones:
      diluida:
        es: >-
          Entra demasiado material en una sola llamada, y la atención del modelo se reparte de forma desigual.
        en: >-
          Too much material goes into one call, so the model's attention is spread unevenly across it.
      aislada:
        es: >-
          El material se examina en piezas separadas, y ninguna etapa llega a considerarlas en conjunto.
        en: >-
          The material is examined in separate pieces, and no stage ever considers those pieces in combination.
      rigida:
        es: >-
          Los pasos están decididos de antemano, y lo que uno descubre no puede alterar los siguientes.
        en: >-
          The steps are settled in advance, so what one of them uncovers cannot alter those that follow.
      libre:
        es: >-
          Los pasos los elige el modelo en cada ejecución, aunque el trabajo requiere siempre los mismos.
        en: >-
          The steps are chosen by the model on each run, although the job always calls for the same ones.
    preguntas:
      - id: division-depende-del-puesto
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          El defecto se detecta o no según la posición del estudio, y siempre con pocos estudios.
        enunciado:
          es: >-
            Un proceso califica 35 estudios con una lista de comprobación fija. Los del principio y el final reciben
            comentarios cuidadosos, muchos de los intermedios se quedan en una línea, y la falta de grupo de control se
            señala en uno y se pasa por alto en otro. Si barajas la lista, los descuidados son otros. Si le das solo
            tres de ellos, encuentra todos los defectos. ¿Cuál es la causa de fondo?
          en: >-
            A job grades 35 studies against a fixed checklist. The opening and closing studies get careful comments,
            while many in between get a line, and a missing control group is flagged in one but passed in another.
            Shuffle the list and different studies are neglected. Give it only three of the neglected ones and it finds
            every flaw. What is the underlying cause?
        correctas: [diluida]
        explicaciones:
          diluida:
            es: >-
              La calidad depende de la posición y del volumen, la firma de la atención diluida. Se cura con una pasada
              por estudio.
            en: >-
              Quality depends on position and on volume, the signature of diluted attention. One pass per study cures
              it.
          aislada:
            trampa: lugar
            es: >-
              Si cada estudio tuviera su llamada, su puesto en la lista daría igual. Los defectos perdidos están dentro
              de cada estudio.
            en: >-
              If each study had its own call, its place in the list could not matter. The missed flaws lie within single
              studies.
          rigida:
            trampa: lugar
            es: >-
              Una lista fija conviene a este trabajo, y funciona cuando solo hay tres estudios.
            en: >-
              A fixed checklist suits this job, and it works when there are only three studies.
          libre:
            trampa: lugar
            es: >-
              La lista es fija, y la variación sigue el orden de la entrada, no una elección de pasos.
            en: >-
              The checklist is fixed, and the variation follows the order of the input, not any choice of steps.
      - id: division-segundos-y-milisegundos
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          Los dos hechos constan en informes distintos y nadie los pone juntos.
        enunciado:
          es: >-
            La auditoría de un planificador produce un informe por fichero, todos igual de minuciosos e iguales de una
            ejecución a otra. El de `config.py` anota que `timeout` está en segundos. El de `worker.py` anota que lee
            `timeout` como milisegundos. Los dos ficheros estaban en la lista desde el principio, y ambos se dan por
            correctos. El error llega a producción. ¿Qué parte del diseño lo dejó pasar?
          en: >-
            An audit of a scheduler yields one report per file, all equally thorough and the same from run to run. The
            report on `config.py` notes that `timeout` is in seconds. The report on `worker.py` notes that it reads
            `timeout` as milliseconds. Both files were on the list from the start, and both are rated correct. The bug
            reaches production. What in the audit's design let it through?
        correctas: [aislada]
        explicaciones:
          diluida:
            trampa: lugar
            es: >-
              La profundidad fue pareja y los dos hechos se advirtieron, así que no faltó atención.
            en: >-
              Depth was even and both facts were noticed, so attention was not lacking.
          aislada:
            es: >-
              Cada fichero es coherente por sí solo; el error está entre los dos. Tras las pasadas por fichero hace
              falta otra de integración.
            en: >-
              Each file is consistent by itself; the bug lies between them. Per-file passes need an integration pass
              after them.
          rigida:
            trampa: lugar
            es: >-
              Ninguna de las dos notas es sospechosa por sí sola, así que no había pista que seguir. Todas las pruebas
              estaban reunidas.
            en: >-
              Neither note looks suspicious alone, so there was no lead to follow. All the evidence had been gathered.
          libre:
            trampa: lugar
            es: >-
              Las ejecuciones son idénticas y no se saltó ningún paso.
            en: >-
              The runs are identical, and no step was skipped.

  - id: division-unidad-de-trabajo
    tarea: "1.6"
    opciones:
      pieza:
        es: >-
          Una subtarea por fichero o documento, que cubra todo lo que haya que comprobar dentro de él.
        en: >-
          One subtask for each file or document, covering everything that has to be checked within it.
      criterio:
        es: >-
          Una subtarea por criterio, que aplique solo ese criterio a la totalidad del material.
        en: >-
          One subtask for each criterion, applying that criterion alone to the whole of the material.
      recorrido:
        es: >-
          Una subtarea por recorrido completo, que lo siga a través de cada fichero o documento que atraviese.
        en: >-
          One subtask for each end-to-end path, following it through every file or document that it touches.
      tramo:
        es: >-
          Una subtarea por bloque de tamaño fijo, con un pequeño solapamiento entre bloques vecinos.
        en: >-
          One subtask for each block of a set size, with a small overlap between neighbouring blocks.
    preguntas:
      - id: division-folleto-y-cinco-normas
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          El material es corto y lo que satura son las cinco rúbricas largas.
        enunciado:
          es: >-
            Antes de publicarse, un resumen de investigación de cuatro páginas se revisa en cuanto a estadística,
            difamación, privacidad, derechos de autor y estilo. Cada comprobación tiene su manual de diez páginas y
            necesita ver el documento entero. Con los cinco manuales en un prompt, el revisor mezcla sus reglas y olvida
            algunas. El resumen es un único fichero corto. ¿Cómo debe trocearse la revisión?
          en: >-
            Before publication, a four-page research summary is checked for statistical claims, defamation, privacy,
            copyright and house style. Each check has its own ten-page manual and needs the entire document in view.
            With all five manuals in one prompt, the reviewer mixes up their rules and forgets some. The summary itself
            is a single short file. How should the review be cut up?
        correctas: [criterio]
        explicaciones:
          pieza:
            trampa: lugar
            es: >-
              Con un solo documento, esto es la misma llamada sobrecargada de ahora.
            en: >-
              With one document, this is the single overloaded call that you have now.
          criterio:
            es: >-
              La carga viene de los manuales, no del texto. Cada llamada recibe un manual y las cuatro páginas.
            en: >-
              The load comes from the manuals, not from the text. Each call gets one manual and all four pages.
          recorrido:
            trampa: lugar
            es: >-
              No hay ningún flujo que atraviese varios documentos y haya que seguir.
            en: >-
              There is no flow running across several documents to follow.
          tramo:
            trampa: lugar
            es: >-
              Encoge lo que ya era pequeño, mantiene los cinco manuales en cada llamada y oculta el resto del texto.
            en: >-
              It shrinks what was already small, keeps all five manuals in each call and hides the rest of the text.
      - id: division-del-formulario-al-sql
        escenario: S4
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          La única pregunta solo se contesta siguiendo cada dato por varios ficheros.
        enunciado:
          es: >-
            Una tienda antigua tiene once formularios web y 400 ficheros, muchos más de los que caben en un contexto.
            Tienes un solo criterio que comprobar: si algo que teclea un visitante puede llegar sin sanear a la base de
            datos. Un valor suele pasar por cinco o seis ficheros, y el saneado puede hacerse en cualquiera. Una
            auditoría anterior dio 200 alarmas, casi todas por valores saneados en otro sitio. ¿Qué debe abarcar cada
            subtarea?
          en: >-
            A legacy shop has eleven web forms and 400 files, far more than fit in a context. You have one criterion to
            check: whether anything a visitor types can reach the database unescaped. A value typically passes through
            five or six files, and the escaping may be done in any of them. An earlier audit raised 200 alarms, almost
            all about values cleaned elsewhere. What should each subtask cover?
        correctas: [recorrido]
        explicaciones:
          pieza:
            trampa: lugar
            es: >-
              Un fichero no muestra si un valor se saneó en otro, y así nacen las falsas alarmas.
            en: >-
              One file cannot show whether a value was cleaned in another, which is how false alarms arise.
          criterio:
            trampa: lugar
            es: >-
              Hay un solo criterio, así que sería una única tarea sobre 400 ficheros que no caben.
            en: >-
              There is one criterion, so this is a single task over 400 files that do not fit.
          recorrido:
            es: >-
              Toma como unidad la menor que pueda contestar la pregunta: de un formulario a la base de datos, unos pocos
              ficheros cada vez.
            en: >-
              Make the unit the smallest one that can answer the question: from one form to the database, a few files at
              a time.
          tramo:
            trampa: lugar
            es: >-
              El texto vecino no es adonde va después un valor. Los bloques convienen a entradas largas sin estructura.
            en: >-
              Neighbouring text is not where a value goes next. Blocks suit long input with no structure.

  - id: division-mejoras-del-flujo
    tarea: "1.6"
    opciones:
      simultaneo:
        es: >-
          Ejecutar al mismo tiempo los pasos que no usan para nada la salida de los otros.
        en: >-
          Run at the same time the steps that make no use of one another's output.
      codigo:
        es: >-
          Sustituir la llamada al modelo de uno de los pasos por código convencional que calcule el resultado.
        en: >-
          Replace the model call in one of the steps with ordinary code that computes the result.
      replanificar:
        es: >-
          Dejar que el modelo revise la lista de pasos pendientes después de ver el resultado de cada uno.
        en: >-
          Let the model revise the list of remaining steps after it has seen each step's result.
      persona:
        es: >-
          Detenerse tras el paso de planificación para que una persona confirme el plan antes de llevarlo a cabo.
        en: >-
          Pause after the planning step so that a person can confirm the plan before it is carried out.
      guardar:
        es: >-
          Guardar la salida de cada paso para que otra ejecución pueda partir del último que salió bien.
        en: >-
          Store the output of each step so that a later run can start from the last good one.
    preguntas:
      - id: division-averia-con-pista
        escenario: S1
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Un paso aritmético falla a veces, y el plan fijo ignora lo que revela el diagnóstico.
        enunciado:
          es: >-
            El flujo desatendido de averías de un proveedor de internet tiene seis llamadas al modelo, cada una
            alimentada por la anterior; es rápido y nunca se cae. Si la segunda descubre que toda la calle está sin
            servicio, de la tercera a la quinta siguen probando el router; otras sorpresas, demasiado variadas para
            enumerarlas, se ignoran igual. La sexta multiplica el tiempo de corte por una tarifa y falla una vez de cada
            treinta. ¿Qué mejoras están justificadas?
          en: >-
            An internet provider's unattended fault workflow has six model calls, each feeding the next, and it is fast
            and never crashes. When call two finds that the whole street is down, calls three to five still test the
            customer's router; other surprises, too varied to list, are ignored likewise. Call six multiplies outage
            hours by a daily rate and is wrong once in thirty. Which improvements are warranted?
        correctas: [codigo, replanificar]
        explicaciones:
          simultaneo:
            trampa: lugar
            es: >-
              Cada llamada usa la salida de la anterior, y nadie se queja de la velocidad.
            en: >-
              Each call uses the previous one's output, and speed is not a complaint.
          codigo:
            es: >-
              Una fórmula no necesita criterio. El código la acierta siempre.
            en: >-
              A formula needs no judgement. Code gets it right every time.
          replanificar:
            es: >-
              Diagnosticar es investigar: lo siguiente que hay que mirar depende de lo recién hallado, de formas que no
              puedes enumerar.
            en: >-
              Diagnosis is an investigation: what to check next depends on what has just been found, in ways you cannot
              enumerate.
          persona:
            trampa: pesada
            es: >-
              El flujo corre desatendido, y un plan aprobado al principio sería igual de ciego a los hallazgos
              posteriores.
            en: >-
              The workflow runs unattended, and a plan approved at the outset would be just as blind to later findings.
          guardar:
            trampa: lugar
            es: >-
              Los puntos de control ahorran trabajo tras una caída, y no las hay.
            en: >-
              Checkpoints save work after a crash, and there are none.
      - id: division-encuesta-mal-entendida
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          El plan malinterpreta al solicitante, cosa que solo él detecta, y un paso mecánico pierde elementos.
        enunciado:
          es: >-
            Un estudio de mercado tarda cinco horas, cada paso se apoya en el anterior y nunca falla a medias. Uno de
            cada cuatro contesta una pregunta distinta de la que el cliente quería. Nada de lo hallado por el camino lo
            delata, aunque el cliente lo ve enseguida en el índice, y entonces se pierde toda la ejecución. Además, el
            paso que ordena 800 referencias por año y quita los DOI repetidos extravía algunas. ¿Qué introducirías?
          en: >-
            A market study runs for five hours, each step building on the last, and never fails midway. One study in
            four answers a different question from the one the client meant. Nothing found along the way reveals this,
            though clients spot it at once in the outline, and the whole run is then wasted. Also, the step that sorts
            800 references by year and removes repeated DOIs loses a few. What would you introduce?
        correctas: [codigo, persona]
        explicaciones:
          simultaneo:
            trampa: lugar
            es: >-
              Los pasos dependen unos de otros, y contestar más deprisa a la pregunta equivocada no la arregla.
            en: >-
              The steps depend on one another, and a faster answer to the wrong question is still wrong.
          codigo:
            es: >-
              Ordenar y quitar duplicados por clave son operaciones exactas. Un modelo que reescribe 800 elementos
              pierde alguno.
            en: >-
              Sorting and removing duplicates by key are exact operations. A model retyping 800 items will drop some.
          replanificar:
            trampa: senal
            es: >-
              Replanificar reacciona a los hallazgos, y ninguno deja ver el malentendido.
            en: >-
              Replanning reacts to findings, and no finding exposes the misunderstanding.
          persona:
            es: >-
              Solo el cliente puede detectar el malentendido, y le basta el índice. Un minuto ahí ahorra cinco horas.
            en: >-
              Only the client can detect the misreading, and the outline is enough. A minute there saves five hours.
          guardar:
            trampa: lugar
            es: >-
              Cuando lo erróneo es el plan, no hay paso posterior desde el que merezca la pena reanudar.
            en: >-
              When the plan itself is wrong, no later step is worth restarting from.
