familias:
  - id: coordinador-nivel-del-fallo
    tarea: "1.2"
    opciones:
      reparto:
        es: >-
          En cómo el coordinador dividió la petición en encargos antes de que ningún subagente empezara a trabajar.
        en: >-
          In the way the coordinator broke the request into assignments before any subagent had started work.
      busqueda:
        es: >-
          En cómo un subagente de búsqueda llevó a cabo el encargo que había recibido del coordinador.
        en: >-
          In the way a gathering subagent carried out the assignment it had received from the coordinator.
      relevo:
        es: >-
          En cómo el coordinador trasladó los hallazgos reunidos al subagente que redacta el resultado.
        en: >-
          In the way the coordinator passed the collected findings on to the subagent that writes the result.
      sintesis:
        es: >-
          En cómo el subagente redactor seleccionó y combinó el material que se le había entregado.
        en: >-
          In the way the writing subagent selected and combined the material that it had been handed.
    preguntas:
      - id: coordinador-despilfarro-solo-en-casa
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Los tres encargos tratan solo de los hogares y cada subagente cumplió el suyo.
        enunciado:
          es: >-
            Ante la petición de explicar por qué se desperdicia comida entre el campo y el plato, un sistema de
            investigación entrega un informe que solo habla de los hogares. El registro del coordinador muestra tres
            encargos: planificación de menús, fechas de caducidad y conservación doméstica. Cada subagente hizo un
            trabajo sólido sobre su tema, todo llegó al redactor y el informe lo refleja con fidelidad. ¿Dónde está el
            fallo?
          en: >-
            On a request to explain why food is wasted between farm and plate, a research system delivers a report
            entirely about households. The coordinator's log lists three assignments, on meal planning, date labels and
            home storage. Each subagent returned solid work on its subject, all of it reached the writer, and the report
            reflects it faithfully. Where does the fault lie?
        correctas: [reparto]
        explicaciones:
          reparto:
            es: >-
              Nadie recibió el encargo de la cosecha, el transporte o el comercio. Si cada trabajador cumple y el
              conjunto queda incompleto, sospecha del reparto.
            en: >-
              Harvest, transport and retail were never assigned to anyone. When every worker does its job and the whole
              is incomplete, suspect the split.
          busqueda:
            trampa: lugar
            es: >-
              Cada subagente cubrió lo que se le dio. No se le puede culpar de etapas que no estaban en su encargo.
            en: >-
              Each subagent covered what it was given. It cannot be blamed for stages that were not in its assignment.
          relevo:
            trampa: lugar
            es: >-
              Todo lo reunido llegó al redactor; las etapas que faltan nunca se reunieron.
            en: >-
              Everything collected reached the writer; the missing stages were never collected.
          sintesis:
            trampa: lugar
            es: >-
              El redactor usó todo lo que tenía. Solo habría podido añadir las otras etapas inventándolas.
            en: >-
              The writer used all it had. It could only have added the other stages by making them up.
      - id: coordinador-cron-sin-mirar
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El encargo incluía la carpeta ops/ y el subagente no la abrió.
        enunciado:
          es: >-
            Un inventario de tareas programadas de un viejo sistema de facturación omite la purga nocturna, definida en
            `ops/cron.d`. El coordinador había dividido la petición en dos partes, una de ellas «encuentra todas las
            tareas programadas de `ops/` y `deploy/`». La traza de ese trabajador solo tiene consultas en `deploy/`. Los
            hallazgos se trasladaron intactos al redactor, cuyo documento los recoge todos. ¿En qué punto se perdió la
            purga?
          en: >-
            An inventory of scheduled jobs in an old billing system omits the nightly purge, defined in `ops/cron.d`.
            The coordinator had broken the request into two assignments, one of them "find every scheduled job under
            `ops/` and `deploy/`". That worker's trace has searches in `deploy/` only. The findings were passed on
            intact to the writer, whose document lists them all. At which point was the purge lost?
        correctas: [busqueda]
        explicaciones:
          reparto:
            trampa: lugar
            es: >-
              El reparto sí cubría `ops/`, con su nombre. Sería el culpable si ningún encargo hubiera incluido esa
              carpeta.
            en: >-
              The split did cover `ops/`, by name. It would be the culprit if no assignment had included that folder.
          busqueda:
            es: >-
              La carpeta estaba en su encargo y nunca miró en ella. Esta vez el nivel que hay que corregir es el del
              trabajador.
            en: >-
              The folder was in its assignment and it never looked there. This time the worker is the level to fix.
          relevo:
            trampa: lugar
            es: >-
              El coordinador reenvió todo lo que recibió, y la purga no estaba.
            en: >-
              The coordinator forwarded all it received, and the purge was not in it.
          sintesis:
            trampa: lugar
            es: >-
              El documento tiene todas las tareas de las que se informó al redactor.
            en: >-
              The document has every job that the writer was told about.
      - id: coordinador-cargo-omitido
        escenario: S1
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El dato figura en el prompt que recibió el redactor y no en su carta.
        enunciado:
          es: >-
            El coordinador de una operadora móvil usa dos investigadores, uno para la itinerancia y otro para un cargo
            duplicado, y un subagente redactor escribe la carta al cliente. Una carta no dice nada del duplicado. Al
            buscar su referencia, `DUP-5521`, aparece en el informe del investigador y en el material con que se lanzó
            al redactor, pero no en la carta. ¿Dónde debes buscar el defecto?
          en: >-
            A mobile carrier's coordinator uses two investigators, one for roaming and one for a duplicate charge, and a
            writing subagent drafts the customer's letter. One letter says nothing about the duplicate. Searching the
            logs for its reference, `DUP-5521`, finds it in the investigator's report and in the material that the
            writer was launched with, but not in the letter. Where should you look for the defect?
        correctas: [sintesis]
        explicaciones:
          reparto:
            trampa: lugar
            es: >-
              El duplicado tenía su propio investigador, así que el reparto lo cubría.
            en: >-
              The duplicate had an investigator of its own, so the split covered it.
          busqueda:
            trampa: lugar
            es: >-
              El investigador encontró el cargo y lo comunicó con su referencia.
            en: >-
              The investigator found the charge and reported it with its reference.
          relevo:
            trampa: lugar
            es: >-
              El prompt de lanzamiento es el traspaso, y la referencia está en él. Si faltara ahí, esta sería la
              respuesta.
            en: >-
              The launch prompt is the hand-over, and the reference is in it. Had it been absent there, this would be
              the answer.
          sintesis:
            es: >-
              El dato está en la entrada del redactor y falta en su salida. Sigue el dato etapa por etapa y corrige la
              primera que lo pierda.
            en: >-
              The fact is in the writer's input and missing from its output. Follow a fact stage by stage and fix the
              first one that drops it.

  - id: coordinador-cuanto-delegar
    tarea: "1.2"
    opciones:
      solo:
        es: >-
          Atender la petición él mismo, con el contexto y las herramientas que tiene, sin iniciar ningún subagente.
        en: >-
          Handle the request itself, with the context and tools it has, and start no subagent at all.
      uno:
        es: >-
          Pasar toda la petición a un único subagente y construir la respuesta con el resumen que devuelva.
        en: >-
          Hand the whole request to one subagent and build the reply from the summary that comes back.
      varios:
        es: >-
          Dividir la petición entre varios subagentes que trabajen al mismo tiempo y fusionar lo que devuelvan.
        en: >-
          Divide the request among several subagents working at the same time and merge what they return.
      cadena:
        es: >-
          Hacer pasar la petición por varios subagentes especialistas, uno tras otro, dando a cada uno la salida del
          anterior.
        en: >-
          Send the request through several specialist subagents in turn, giving each the output of the one before.
    preguntas:
      - id: coordinador-nueve-puertos
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Nueve indagaciones largas e independientes, con un plazo menor que su suma.
        enunciado:
          es: >-
            Un cliente naviero quiere las normas de emisiones vigentes en nueve puertos, y las quiere en quince minutos.
            Establecer las de un puerto lleva a un agente unos seis minutos de lectura, y lo que rige en uno no influye
            en otro. El coordinador tiene las mismas herramientas de búsqueda que sus especialistas y el contexto casi
            vacío. ¿Cómo debe atender la petición?
          en: >-
            A shipping client wants the current emissions rules of nine ports, and wants them within fifteen minutes.
            Establishing the rules for one port takes an agent about six minutes of reading, and what holds in one port
            has no bearing on another. The coordinator has the same search tools as its specialists and an almost empty
            context. How should it handle the request?
        correctas: [varios]
        explicaciones:
          solo:
            trampa: lugar
            es: >-
              No basta con tener las herramientas: nueve puertos seguidos llevan casi una hora y le llenan el contexto
              de páginas en bruto.
            en: >-
              Having the tools is not enough: nine ports in a row take nearly an hour and fill its context with raw
              pages.
          uno:
            trampa: lugar
            es: >-
              Así el contexto del coordinador queda limpio, pero el único trabajador sigue necesitando casi una hora.
            en: >-
              That keeps the coordinator's context clean, but the single worker still needs nearly an hour.
          varios:
            es: >-
              Las líneas independientes pueden avanzar en paralelo, cada una en su contexto, y el trabajo dura más o
              menos lo que el puerto más lento.
            en: >-
              Independent strands can run side by side, each in its own context, so the job takes about as long as the
              slowest port.
          cadena:
            trampa: pesada
            es: >-
              Un relevo sirve para etapas que necesitan la salida de otra. Ningún puerto la necesita, así que solo añade
              espera.
            en: >-
              A relay is for stages that need each other's output. No port does, so it only adds waiting.
      - id: coordinador-repite-la-fecha
        escenario: S1
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          La respuesta ya está en el contexto del coordinador.
        enunciado:
          es: >-
            El coordinador de soporte de una aseguradora tiene subagentes especialistas en pólizas, siniestros y pagos.
            Hace dos mensajes fusionó sus salidas en un resumen de un siniestro por agua, que incluía el día de la
            visita del perito. Ahora el cliente escribe: «Perdona, ¿qué día dijiste que venían?». ¿Cuánto conviene
            delegar para este mensaje?
          en: >-
            An insurer's support coordinator has specialist subagents for policy, claims and payments. Two messages ago
            it merged their output into a summary of a water-damage claim, including the day of the assessor's visit.
            The customer now writes: "Sorry, which day did you say they were coming?" What is the right amount of
            delegation for this message?
        correctas: [solo]
        explicaciones:
          solo:
            es: >-
              La fecha ya está en su conversación. Cualquier delegación añadiría espera y coste para obtener lo que ya
              sabe.
            en: >-
              The date is already in its conversation. Any delegation would add delay and cost to fetch what it knows.
          uno:
            trampa: pesada
            es: >-
              Un subagente que no sea una bifurcación empieza sin la conversación: habría que decirle la fecha o tendría
              que buscarla de nuevo.
            en: >-
              Unless it is a fork, a subagent starts without the conversation, so it would have to be told the date or
              look it up again.
          varios:
            trampa: pesada
            es: >-
              Hay un solo dato que repetir y nada que dividir.
            en: >-
              There is a single fact to repeat and nothing to divide.
          cadena:
            trampa: pesada
            es: >-
              Recorrer toda la cadena por una pregunta trivial es el derroche que un coordinador debe evitar.
            en: >-
              Running the full pipeline for a trivial question is the waste that a coordinator is there to avoid.

  - id: coordinador-tras-el-borrador
    tarea: "1.2"
    opciones:
      dirigida:
        es: >-
          Delegar una búsqueda acotada sobre el punto que falta y repetir después la síntesis con los nuevos hallazgos.
        en: >-
          Delegate one narrow follow-up on the missing point, then run the synthesis again with the added findings.
      resintesis:
        es: >-
          Repetir la síntesis con los hallazgos ya reunidos y un encargo que señale lo que falta.
        en: >-
          Run the synthesis again on the findings already collected, with a brief that points out what is missing.
      replantear:
        es: >-
          Apartar los hallazgos, dividir de nuevo la petición y enviar a todos los subagentes con otros encargos.
        en: >-
          Set the findings aside, divide the request afresh, and send all the subagents out on new assignments.
      entregar:
        es: >-
          Entregar el borrador como está, con una nota sobre lo que no se pudo establecer y por qué.
        en: >-
          Deliver the draft as it stands, with a note on what could not be established and why.
    preguntas:
      - id: coordinador-colas-ya-documentadas
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Lo que falta en el borrador ya está en lo que devolvió un subagente.
        enunciado:
          es: >-
            Un coordinador prepara una guía de bienvenida a una aplicación de almacén. Al revisar la síntesis, ve que no
            se mencionan las colas de mensajes, uno de los cinco temas exigidos. Los otros cuatro están bien. Entre los
            hallazgos reunidos hay dos páginas sobre todas las colas, con rutas de ficheros, y el coordinador comprueba
            que son exactas. ¿Qué le conviene hacer ahora?
          en: >-
            A coordinator is assembling an onboarding guide to a warehouse application. Checking the synthesis, it sees
            that message queues, one of five required topics, get no mention. The other four are good. Among the
            findings collected is a two-page account of every queue, with file paths, which the coordinator verifies is
            accurate. What is its best next move?
        correctas: [resintesis]
        explicaciones:
          dirigida:
            trampa: pesada
            es: >-
              Una búsqueda nueva redescubriría lo que ya tiene. Eso es para huecos en las pruebas, no en la redacción.
            en: >-
              A new search would rediscover what it already holds. That is for gaps in the evidence, not in the
              write-up.
          resintesis:
            es: >-
              La investigación está completa y solo la redacción perdió un tema, así que basta con repetir esa etapa.
            en: >-
              The research is complete and only the write-up dropped a topic, so only that stage needs repeating.
          replantear:
            trampa: pesada
            es: >-
              El reparto cubrió los cinco temas. Empezar de nuevo tira un trabajo bueno.
            en: >-
              The split covered all five topics. Starting over discards good work.
          entregar:
            trampa: fallo
            es: >-
              La nota sería falsa: lo de las colas sí se estableció, y es obligatorio.
            en: >-
              The note would be false: the queues were established, and are required.
      - id: coordinador-falta-el-reciclaje
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Nadie buscó ese punto, hay fuentes públicas y queda tiempo.
        enunciado:
          es: >-
            La primera síntesis de un estudio sobre autobuses eléctricos trata bien el coste de compra, la autonomía y
            la recarga. El cliente preguntó también por el desecho de las baterías, un punto que no aparece ni en el
            texto, ni en las tareas delegadas, ni en las notas de los subagentes. Los reguladores publican mucho sobre
            ello y queda la mitad del tiempo previsto. Una vez advertido esto, ¿cómo debe proceder el coordinador?
          en: >-
            The first synthesis of a study on electric buses handles purchase cost, range and charging well. The client
            also asked about battery disposal; that point appears nowhere in the text, the delegated tasks or the
            workers' notes. Regulators publish plenty on the subject, and half of the time budget remains. Having
            noticed this, how should the coordinator proceed?
        correctas: [dirigida]
        explicaciones:
          dirigida:
            es: >-
              A un subtema le faltan pruebas y se pueden conseguir. Una ronda dirigida cierra el hueco y conserva todo
              lo demás.
            en: >-
              One subtopic lacks evidence and it can be obtained. A targeted round closes the gap and keeps everything
              else.
          resintesis:
            trampa: lugar
            es: >-
              Los hallazgos no dicen nada del desecho, así que el redactor solo podría rellenar o inventar.
            en: >-
              The findings say nothing about disposal, so the writer could only pad or invent.
          replantear:
            trampa: pesada
            es: >-
              Tres de los cuatro temas están bien cubiertos. Un reparto nuevo es para cuando todo el enfoque era
              erróneo.
            en: >-
              Three of four topics are well covered. A fresh split is for when the whole approach was wrong.
          entregar:
            trampa: fallo
            es: >-
              Una salvedad es honrada cuando la información no se puede obtener. Aquí nadie ha buscado y hay tiempo.
            en: >-
              A caveat is honest when the information cannot be had. Here nobody has looked and there is time.

  - id: coordinador-cambio-de-estructura
    tarea: "1.2"
    opciones:
      centro:
        es: >-
          Hacer que cada subagente informe solo al coordinador, que decide después qué recibe cada uno de los demás.
        en: >-
          Have every subagent report to the coordinator alone, which then decides what each of the others receives.
      almacen:
        es: >-
          Hacer que los subagentes guarden su salida en un almacén compartido y den al coordinador una referencia breve.
        en: >-
          Have subagents save their output to shared storage and give the coordinator a short reference to it.
      fusionar:
        es: >-
          Fundir los subagentes en un único agente que haga todo el trabajo dentro de un mismo contexto.
        en: >-
          Fold the subagents into a single agent that does the whole job within one continuous context.
      extraer:
        es: >-
          Trasladar una de las actividades del propio coordinador a un subagente nuevo que devuelva solo sus
          conclusiones.
        en: >-
          Move one of the coordinator's own activities into a new subagent that returns only its conclusions.
    preguntas:
      - id: coordinador-recados-entre-agentes
        escenario: S1
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Los subagentes se pasan instrucciones directamente y nadie ve el conjunto.
        enunciado:
          es: >-
            En el soporte de una tienda de muebles, un coordinador inicia los subagentes de devoluciones, cobros y
            entregas, que después se envían mensajes directamente. La semana pasada cobros reembolsó un sofá a petición
            de devoluciones mientras entregas enviaba otro de repuesto, y el registro del caso no mostraba ninguna de
            las dos acciones. Seguridad exige que los tres sigan separados, con sus propias credenciales. Ningún
            contexto está cerca de llenarse. ¿Qué reestructuración resuelve el problema?
          en: >-
            In a furniture retailer's support system, a coordinator starts the returns, billing and delivery subagents,
            which then message each other directly. Last week billing refunded a sofa at the request of returns while
            delivery was sending a replacement, and the case log showed neither action. Security requires the three to
            stay separate, with their own credentials. No agent's context is anywhere near full. Which restructuring
            addresses the problem?
        correctas: [centro]
        explicaciones:
          centro:
            es: >-
              Con un esquema en estrella, un agente ve los dos remedios antes de que ninguno se aplique, y todo
              intercambio se puede registrar en un solo sitio.
            en: >-
              With a hub, one agent sees both proposed remedies before either goes ahead, and every exchange can be
              logged in one place.
          almacen:
            trampa: lugar
            es: >-
              Las referencias ayudan con salidas voluminosas. Las conversaciones laterales, y las acciones que provocan,
              seguirían.
            en: >-
              References help with bulky output. The side conversations, and the actions they trigger, would continue.
          fusionar:
            trampa: lugar
            es: >-
              Un solo contexto evitaría el choque, pero reuniría los tres juegos de credenciales, lo que está prohibido.
            en: >-
              One context would avoid the clash, but it would hold all three sets of credentials, which is forbidden.
          extraer:
            trampa: pesada
            es: >-
              El coordinador no está sobrecargado: lo están puenteando. Otro agente suma un interlocutor más.
            en: >-
              The coordinator is not overloaded; it is being bypassed. Another agent adds one more party to the chatter.
      - id: coordinador-tablas-recopiadas
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El coordinador recopia tablas enormes que no necesita leer y las estropea.
        enunciado:
          es: >-
            Seis subagentes informan al coordinador con sendas tablas de 2.000 filas de lluvias, y este las vuelve a
            teclear en el prompt de un agente que hace gráficos. Por el camino se pierden filas y cambian cifras, y la
            copia supone casi todos los tokens de la ejecución. Juntas, las tablas casi llenan una ventana de contexto.
            El coordinador no decide nada a partir de las filas. ¿Cómo cambiarías el diseño?
          en: >-
            Six subagents each report a 2,000-row table of rainfall readings to the coordinator, which retypes the
            tables into the prompt of a charting agent. Rows go missing and digits change on the way, and the copying
            accounts for most of the run's tokens. Together the tables nearly fill a context window. The coordinator
            decides nothing from the rows themselves. How would you change the design?
        correctas: [almacen]
        explicaciones:
          centro:
            trampa: lugar
            es: >-
              Todo pasa ya por el coordinador. El daño viene de que los datos masivos atraviesen su salida.
            en: >-
              Everything already goes through the coordinator. The damage comes from the bulk data passing through its
              output.
          almacen:
            es: >-
              El coordinador sigue dirigiendo, pero pasa punteros. El agente de gráficos lee las tablas exactas y nada
              se vuelve a teclear.
            en: >-
              The coordinator still directs the work, but passes pointers. The charting agent reads the exact tables and
              nothing is retyped.
          fusionar:
            trampa: capacidad
            es: >-
              Las tablas solas casi llenan una ventana, y a un único agente no le quedaría sitio para la investigación
              que las produce.
            en: >-
              The tables alone nearly fill a window, leaving one agent no room for the research behind them.
          extraer:
            trampa: lugar
            es: >-
              Otro modelo haría la misma copia defectuosa, y los gráficos necesitan las filas, no conclusiones.
            en: >-
              Another model would do the same lossy copying, and the charts need the rows, not conclusions.

  - id: coordinador-eje-del-reparto
    tarea: "1.2"
    opciones:
      tema:
        es: >-
          Dar a cada subagente un aspecto de la pregunta, para que lo siga en todos los casos, fuentes y fechas.
        en: >-
          Give each subagent one aspect of the question, to be followed across all cases, sources and dates.
      fuente:
        es: >-
          Dar a cada subagente un tipo de fuente, para que busque en ella todo lo que afecte a la pregunta.
        en: >-
          Give each subagent one kind of source, to be searched for anything that bears on the question.
      periodo:
        es: >-
          Dar a cada subagente un tramo de tiempo, para que lo cubra entero de principio a fin.
        en: >-
          Give each subagent one stretch of time, to be covered in full from start to finish.
      entidad:
        es: >-
          Dar a cada subagente uno de los elementos estudiados, para que lo examine desde todos los ángulos pedidos.
        en: >-
          Give each subagent one of the items under study, to be examined from every angle required.
    preguntas:
      - id: coordinador-ocho-servicios
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Cada veredicto exige cruzar aspectos y fuentes de un mismo servicio; los servicios no se relacionan.
        enunciado:
          es: >-
            Un equipo necesita decidir si conserva o retira ocho servicios antiguos sin relación entre sí. Cada
            veredicto sale de examinar varios elementos juntos: un defecto del código solo importa si los registros
            muestran que esa ruta se usa, y las incidencias viejas pueden explicar por qué se dejó. El material de un
            servicio cabe de sobra en un contexto, y cualquier subagente llega a todos los sistemas. ¿Cómo debe repartir
            el trabajo el coordinador?
          en: >-
            A team needs a keep-or-retire verdict on eight unrelated legacy services. A verdict comes from examining
            several things together: a flaw in the code matters only if the logs show that path in use, and old tickets
            may explain why it was left. One service's material fits comfortably in a context, and any subagent can
            reach every system required. How should the coordinator divide the work?
        correctas: [entidad]
        explicaciones:
          tema:
            trampa: lugar
            es: >-
              Los aspectos solo significan algo juntos, y así quedan en contextos distintos. Conviene para comparar
              muchos casos con una misma vara.
            en: >-
              The aspects only mean something together, and this puts them in separate contexts. It suits comparing many
              cases by one yardstick.
          fuente:
            trampa: lugar
            es: >-
              Quien leyera el código no vería los registros que dicen si un defecto importa.
            en: >-
              Whoever reads the code would not see the logs that say whether a flaw matters.
          periodo:
            trampa: lugar
            es: >-
              Una incidencia antigua y el tráfico de hoy caerían en trabajadores distintos, y ninguno podría juzgar.
            en: >-
              An old ticket and today's traffic would land with different workers, and neither could judge.
          entidad:
            es: >-
              Corta por donde no haya dependencias. Los servicios son independientes, y todas las pruebas de un
              veredicto quedan en un mismo contexto.
            en: >-
              Cut where there are no dependencies. The services are independent, and all the evidence for one verdict
              stays in one context.
      - id: coordinador-tres-archivos-con-llave
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Cada colección admite una sola sesión y tiene su propio lenguaje de consulta.
        enunciado:
          es: >-
            Un estudio sobre doce mineras, que cubre cada aspecto de su conducta durante treinta años, se nutre de
            expedientes judiciales, una hemeroteca y un registro mercantil. Cada colección tiene su lenguaje de consulta
            y admite una sola conexión abierta, ligada al agente que la abrió. En una prueba con un subagente por
            empresa, casi todos se quedaron sin acceso. ¿Qué reparto permite trabajar en paralelo sin choques?
          en: >-
            A study of twelve mining companies, covering every aspect of their conduct over thirty years, draws on court
            filings, a newspaper archive and a trade registry. Each collection has its own query language and allows one
            open connection, tied to the agent that opened it. In a trial with one subagent per company, most sat locked
            out. Which division lets the work run in parallel without collisions?
        correctas: [fuente]
        explicaciones:
          tema:
            trampa: lugar
            es: >-
              Cada aspecto bebe de las tres colecciones, así que los trabajadores volverían a disputarse las conexiones.
            en: >-
              Every aspect draws on all three collections, so the workers would again compete for the connections.
          fuente:
            es: >-
              Lo escaso es el acceso. Con un responsable por colección no hay disputa, y cada uno solo necesita dominar
              un lenguaje de consulta.
            en: >-
              The scarce thing is access. One owner per collection means no contention, and each needs to master one
              query language.
          periodo:
            trampa: lugar
            es: >-
              Las décadas evitan hallazgos duplicados, pero cada trabajador sigue necesitando las tres conexiones.
            en: >-
              Decades avoid duplicate findings, but each worker still needs all three connections.
          entidad:
            trampa: lugar
            es: >-
              Es el reparto que falló en la prueba: doce trabajadores para tres conexiones.
            en: >-
              This is the split that failed in the trial: twelve workers for three connections.

  - id: coordinador-encargo-fallido
    tarea: "1.2"
    opciones:
      repetir:
        es: >-
          Volver a enviar el mismo encargo al mismo tipo de subagente tras una breve espera.
        en: >-
          Send the same assignment to the same kind of subagent again after a short wait.
      reasignar:
        es: >-
          Dar el encargo, sin cambiar su alcance, a un subagente distinto que tenga otro conjunto de herramientas.
        en: >-
          Give the assignment, unchanged in scope, to a different subagent that has another set of tools.
      trocear:
        es: >-
          Cortar la parte inacabada del encargo en trozos más pequeños y delegar cada uno por separado.
        en: >-
          Cut the unfinished part of the assignment into smaller pieces and delegate each of them separately.
      preguntar:
        es: >-
          Dejar el encargo en espera y trasladar la duda a la persona que hizo la petición.
        en: >-
          Put the assignment on hold and take the open question back to the person who made the request.
    preguntas:
      - id: coordinador-esquema-en-vivo
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El subagente no puede consultar la base de datos, y otro del equipo sí.
        enunciado:
          es: >-
            Un coordinador pide a su lector de código, cuyas herramientas son Read, Grep y Glob, los índices de una
            tabla de producción. El lector vuelve en segundos: «El repositorio no tiene migraciones; los índices se
            crearon a mano en el servidor». La desarrolladora que preguntó es nueva y no los conoce. Los otros
            subagentes son un ejecutor de pruebas y un analista de bases de datos de solo lectura. ¿Qué debe hacerse con
            este encargo?
          en: >-
            A coordinator asks its code reader, whose tools are Read, Grep and Glob, for the indexes on one production
            table. The reader comes back within seconds: "The repository has no migrations; indexes were created by hand
            on the server." The developer who asked is new and does not know them. The other subagents are a test runner
            and a read-only database analyst. What should happen to this assignment?
        correctas: [reasignar]
        explicaciones:
          repetir:
            trampa: capacidad
            es: >-
              Aquí no hay nada pasajero. El mismo lector encontrará el mismo repositorio.
            en: >-
              Nothing here is transient. The same reader will find the same repository.
          reasignar:
            es: >-
              La pregunta es clara y pequeña, pero su respuesta está en la base de datos. Elegir al trabajador que llega
              hasta ella es tarea del coordinador.
            en: >-
              The question is clear and small, but its answer is in the database. Choosing the worker that can reach it
              is the coordinator's job.
          trocear:
            trampa: lugar
            es: >-
              El obstáculo no era el tamaño: en los ficheros no hay ni un fragmento de la respuesta.
            en: >-
              Size was not the obstacle: no fragment of the answer is in the files.
          preguntar:
            trampa: fallo
            es: >-
              Quien preguntó no lo sabe, y al sistema aún le queda una vía para averiguarlo solo.
            en: >-
              The requester does not know, and the system still has a way of finding out by itself.
      - id: coordinador-dos-empresas-homonimas
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Hay dos candidatas igual de plausibles y solo el solicitante sabe cuál quería.
        enunciado:
          es: >-
            Toda la petición de una analista es «diligencia debida completa de Altamar Foods». El subagente de registros
            se detiene pronto: dos empresas sin relación y de tamaño parecido operan con ese nombre, una conservera
            chilena y una distribuidora española. Sus herramientas funcionaron, y nada en la conversación ni en los
            ficheros del cliente favorece a ninguna. Cada investigación agotaría el presupuesto. ¿Qué hace el
            coordinador con el encargo?
          en: >-
            An analyst's entire request is "full due diligence on Altamar Foods". The registry subagent stops early: two
            unrelated firms of similar size trade under that name, a Chilean cannery and a Spanish distributor. Its
            tools worked, and nothing in the conversation or the client's files favours either. Each investigation would
            use up the whole budget. What does the coordinator do with the assignment?
        correctas: [preguntar]
        explicaciones:
          repetir:
            trampa: capacidad
            es: >-
              Un segundo intento encuentra las mismas dos empresas o, peor, elige una sin decirlo.
            en: >-
              A second attempt finds the same two firms, or worse, silently picks one.
          reasignar:
            trampa: lugar
            es: >-
              Ninguna herramienta puede revelar en qué empresa pensaba la analista.
            en: >-
              No tool can reveal which firm the analyst had in mind.
          trocear:
            trampa: pesada
            es: >-
              Los trozos pequeños arrastran la misma ambigüedad, y no hay presupuesto para cubrir las dos empresas.
            en: >-
              Smaller pieces carry the same ambiguity, and there is no budget to cover both firms.
          preguntar:
            es: >-
              El dato que falta es la intención de la analista. Una pregunta breve evita gastarlo todo en la empresa
              equivocada.
            en: >-
              The missing fact is the analyst's intention. One short question avoids spending everything on the wrong
              company.

  - id: coordinador-modelo-y-equipo
    tarea: "1.2"
    opciones:
      mayor:
        es: >-
          Pasar el coordinador a un modelo más capaz y dejar como están los subagentes y su número.
        en: >-
          Move the coordinator to a more capable model and leave the subagents and their number as they are.
      menor:
        es: >-
          Pasar los subagentes a un modelo más pequeño y rápido y dejar como están el coordinador y su plan.
        en: >-
          Move the subagents to a smaller, faster model and leave the coordinator and its plan as they are.
      mas:
        es: >-
          Repartir el trabajo entre más subagentes, cada uno con una parte más estrecha, y mantener los modelos
          actuales.
        en: >-
          Spread the work over more subagents, each with a narrower share, and keep the current models.
      menos:
        es: >-
          Agrupar el trabajo en menos subagentes, cada uno con una parte más amplia, y mantener los modelos actuales.
        en: >-
          Group the work into fewer subagents, each with a wider share, and keep the current models.
    preguntas:
      - id: coordinador-trabajo-sencillo-y-lento
        escenario: S3
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Cada trabajador hace una tarea trivial e indivisible con el modelo más grande, y eso domina el tiempo.
        enunciado:
          es: >-
            Un servicio de seguimiento de prensa recibe veinte artículos cortos por hora y lanza veinte subagentes a la
            vez; cada lector toma un artículo y anota cuáles de cinco marcas menciona. Todos los agentes usan el modelo
            más grande. El plan del coordinador es bueno, el acierto es casi total y el arranque apenas cuesta. El 80 %
            del tiempo se va en esperar a que esos lectores generen sus notas. ¿Qué cambio promete más para la latencia?
          en: >-
            A press monitor gets twenty short articles an hour and runs twenty subagents at once, each reading one and
            noting which of five brands it mentions. Every agent uses the largest model. The coordinator's plan is
            sound, accuracy is near perfect, and start-up overhead is negligible. Four fifths of the elapsed time is
            spent waiting for those readers to generate their notes. Which change is the most promising for latency?
        correctas: [menor]
        explicaciones:
          mayor:
            trampa: capacidad
            es: >-
              La planificación no es el cuello de botella, y el coordinador ya usa el modelo más grande.
            en: >-
              Planning is not the bottleneck, and the coordinator is already on the largest model.
          menor:
            es: >-
              Detectar marcas exige poco razonamiento, y ahí se va el tiempo. Confirma con una muestra que el acierto se
              mantiene.
            en: >-
              Spotting brand names needs little reasoning, and that is where the time goes. Confirm on a sample that
              accuracy holds.
          mas:
            trampa: capacidad
            es: >-
              Un artículo corto por trabajador ya es la parte más pequeña que tiene sentido.
            en: >-
              One short article per worker is already the smallest sensible share.
          menos:
            trampa: lugar
            es: >-
              Cada trabajador trataría varios artículos seguidos, lo que alarga la espera. Compensa cuando lo que domina
              es el arranque.
            en: >-
              Each worker would handle several articles in turn, which lengthens the wait. It pays when start-up
              dominates.
      - id: coordinador-sesenta-arranques
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Cada subagente gasta casi todo en leer el mismo material de partida.
        enunciado:
          es: >-
            Para documentar sesenta manejadores pequeños, un coordinador inicia sesenta subagentes con el modelo más
            pequeño disponible. Cada uno lee los mismos 40.000 tokens del framework para orientarse y dedica luego 1.500
            a su manejador. La documentación es buena, el proceso corre de noche y el coordinador usa menos del 1 % de
            los tokens. Debes recortar mucho el consumo total. ¿Qué cambio probarías?
          en: >-
            To document sixty small handlers, a coordinator starts sixty subagents on the smallest model available. Each
            reads the same 40,000 tokens of framework code to get its bearings, then spends 1,500 on its own handler.
            The documentation is good, the job runs overnight, and the coordinator uses under 1% of the tokens. You must
            cut total token use sharply. What do you try?
        correctas: [menos]
        explicaciones:
          mayor:
            trampa: capacidad
            es: >-
              Con los mismos sesenta trabajadores, la lectura repetida sigue exactamente igual.
            en: >-
              With the same sixty workers, the repeated reading stays exactly as it is.
          menor:
            trampa: lugar
            es: >-
              Ya usan el modelo más pequeño, y cualquier modelo leería los mismos tokens.
            en: >-
              They are on the smallest model already, and any model would read the same tokens.
          mas:
            trampa: capacidad
            es: >-
              Cada trabajador adicional vuelve a pagar los 40.000 tokens.
            en: >-
              Every extra worker pays the 40,000 tokens again.
          menos:
            es: >-
              Los contextos son independientes y la orientación se paga una vez por subagente. Seis trabajadores con
              diez manejadores leen el framework seis veces, no sesenta.
            en: >-
              Contexts are separate, so orientation is paid once per subagent. Six workers with ten handlers each read
              the framework six times, not sixty.

  - id: coordinador-pautas-del-prompt
    tarea: "1.2"
    opciones:
      escala:
        es: >-
          Ajustar el número de subagentes a la complejidad de la petición, con uno o ninguno para las sencillas.
        en: >-
          Match the number of subagents to the complexity of the request, using none or one for simple ones.
      limites:
        es: >-
          Decir en cada encargo dónde acaba y qué terreno vecino corresponde a otro subagente.
        en: >-
          State in each assignment where it ends and which neighbouring ground belongs to a different subagent.
      facetas:
        es: >-
          Enumerar todas las facetas de la petición antes de delegar y asegurarse de que cada una tiene responsable.
        en: >-
          List every facet of the request before delegating, and make sure that each one has an owner.
      rondas:
        es: >-
          Contrastar lo que vuelve con el objetivo y delegar de nuevo allí donde las pruebas sigan siendo escasas.
        en: >-
          Review what comes back against the goal, and delegate again wherever the evidence is still thin.
      parada:
        es: >-
          Dar a cada subagente un presupuesto de esfuerzo y decirle qué basta para dejar de buscar.
        en: >-
          Give each subagent an effort budget and say what counts as enough for it to stop looking.
    preguntas:
      - id: coordinador-cinco-para-una-fecha
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Una pregunta trivial lanza cinco subagentes, y en las amplias varios hacen la misma búsqueda.
        enunciado:
          es: >-
            Revisas una semana de un sistema de investigación sobre política energética. «¿Cuándo empezó el impuesto
            danés al carbono?» lanzó cinco trabajadores, y cada uno paró tras una o dos búsquedas. En una pregunta
            amplia sobre eólica marina todas las facetas quedaron cubiertas con buenas pruebas, pero tres trabajadores
            descargaron y resumieron los mismos informes de subastas. ¿Qué pautas deben ir en el prompt del coordinador?
          en: >-
            You review a week of an energy-policy research system. "When did the Danish carbon tax start?" launched five
            workers, each of which stopped after a search or two. On a broad question about offshore wind, every facet
            was covered with good evidence, but three workers downloaded and summarised the same auction reports. Which
            guidelines belong in the coordinator's prompt?
        correctas: [escala, limites]
        explicaciones:
          escala:
            es: >-
              Una sola fecha no necesita cinco trabajadores. Los modelos calibran mal el esfuerzo si no se les dan
              reglas para graduarlo.
            en: >-
              A single date does not need five workers. Models judge effort poorly unless they are given rules for
              scaling it.
          limites:
            es: >-
              Los trabajadores no se ven entre sí, de modo que solo sus encargos pueden evitar que acudan a los mismos
              informes.
            en: >-
              Workers cannot see each other, so only their assignments can keep them off the same reports.
          facetas:
            trampa: lugar
            es: >-
              La cobertura fue completa. Esto previene huecos, y aquí el problema es el exceso.
            en: >-
              Coverage was complete. This guards against gaps, and the trouble here is excess.
          rondas:
            trampa: pesada
            es: >-
              Las pruebas fueron buenas a la primera; más rondas aumentarían el derroche.
            en: >-
              The evidence was good at the first attempt; more rounds would add to the waste.
          parada:
            trampa: lugar
            es: >-
              Cada trabajador paró pronto. El derroche vino de cuántos eran y de que se solapaban.
            en: >-
              Each worker stopped promptly. The waste came from how many there were and from their overlap.
      - id: coordinador-auditoria-coja
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          Una parte de la petición no se asignó y dos encargos vagos se pisaron; no cabe una segunda ronda.
        enunciado:
          es: >-
            Un desarrollador pide revisar la seguridad, el rendimiento y las licencias de un módulo de pagos. El
            coordinador usa tres subagentes, un número razonable, con las consignas «mira el tratamiento de entradas»,
            «mira la validación» y «mira las consultas lentas». Todos acaban dentro del presupuesto, y los dos primeros
            devuelven pruebas casi idénticas. El tiempo disponible solo permite una ronda. ¿Qué hábitos hay que enseñar
            al coordinador?
          en: >-
            A developer requests a review of a payment module's security, performance and licensing. The coordinator
            uses three subagents, a sensible number, told to "look at input handling", "look at validation" and "look at
            slow queries". All finish within budget, and the first two return nearly identical evidence. The pipeline's
            time slot allows a single round of delegation. Which habits should the coordinator be taught?
        correctas: [limites, facetas]
        explicaciones:
          escala:
            trampa: lugar
            es: >-
              Tres trabajadores van bien para una petición de tres partes. Lo que falló es lo que se les dio.
            en: >-
              Three workers suit a three-part request. What went wrong is what they were given.
          limites:
            es: >-
              El tratamiento de entradas y la validación son casi el mismo terreno. Unas fronteras explícitas evitan el
              trabajo duplicado.
            en: >-
              Input handling and validation are much the same ground. Explicit borders prevent the duplicate work.
          facetas:
            es: >-
              Se pidieron las licencias y no se asignaron a nadie. Cotejar el reparto con la petición lo detecta antes
              de empezar.
            en: >-
              Licensing was requested and given to nobody. Checking the split against the request catches that before
              any work starts.
          rondas:
            trampa: lugar
            es: >-
              Una ronda de seguimiento podría recuperar las licencias, pero no hay tiempo para una segunda.
            en: >-
              A follow-up could recover licensing, but there is no time for a second round.
          parada:
            trampa: lugar
            es: >-
              Nadie se excedió. Una regla de parada no separa dos encargos ni crea el que falta.
            en: >-
              Nobody overran. A stopping rule neither separates two assignments nor creates the missing one.

  - id: coordinador-funciones-ausentes
    tarea: "1.2"
    opciones:
      elegir:
        es: >-
          Elegir a qué subagentes invocar según lo que resulte necesitar cada petición concreta.
        en: >-
          Choosing which subagents to invoke according to what the particular request turns out to need.
      integrar:
        es: >-
          Fundir las salidas de los subagentes en una respuesta y resolver los puntos en que se repiten o discrepan.
        en: >-
          Merging the subagents' outputs into one answer and settling the points on which they repeat or disagree.
      errores:
        es: >-
          Decidir cómo seguir cuando un subagente falla y los demás han devuelto trabajo aprovechable.
        en: >-
          Deciding how to carry on when one subagent fails while the others have returned usable work.
      trasladar:
        es: >-
          Llevar lo que ha descubierto un subagente al encargo de otro cuyo trabajo depende de ello.
        en: >-
          Carrying what one subagent has discovered into the assignment of another whose work depends on it.
      registrar:
        es: >-
          Registrar cada delegación y su resultado para poder reconstruir una ejecución una vez terminada.
        en: >-
          Recording each delegation and its outcome so that a run can be reconstructed after it ends.
    preguntas:
      - id: coordinador-respuesta-a-dos-voces
        escenario: S1
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          La respuesta yuxtapone dos conclusiones incompatibles y no queda rastro de quién dijo qué.
        enunciado:
          es: >-
            El coordinador de un fabricante de electrodomésticos invocó solo a los dos especialistas que el caso
            necesitaba, y ambos trabajaron sin fallos con los mismos datos completos. El cliente recibió dos párrafos,
            cada uno con su saludo: uno prometía reparación gratuita y el otro presupuestaba 120 euros. Al llegar la
            queja, los ingenieros pudieron recuperar ese correo y nada más del caso. ¿Qué funciones descuida el
            coordinador?
          en: >-
            An appliance maker's coordinator invoked just the two specialists a case needed, and both worked from the
            same complete facts without failing. The customer received two paragraphs, each with its own greeting: one
            promised a free repair and the other quoted 120 euros. When the complaint arrived, engineers could retrieve
            that email and nothing else about the case. Which duties is the coordinator neglecting?
        correctas: [integrar, registrar]
        explicaciones:
          elegir:
            trampa: lugar
            es: >-
              Eligió exactamente a los especialistas que pedía el caso.
            en: >-
              It picked exactly the specialists that the case called for.
          integrar:
            es: >-
              Pegar salidas no es agregarlas. El coordinador debía advertir la contradicción y resolverla antes de
              contestar.
            en: >-
              Pasting outputs together is not aggregation. The coordinator had to notice the contradiction and resolve
              it before replying.
          errores:
            trampa: lugar
            es: >-
              Ningún especialista falló; los dos devolvieron una respuesta.
            en: >-
              Neither specialist failed; both returned an answer.
          trasladar:
            trampa: lugar
            es: >-
              Los dos tenían todos los datos, así que ninguno dependía de un descubrimiento del otro.
            en: >-
              Both had all the facts, so neither was waiting on a discovery by the other.
          registrar:
            es: >-
              Todo el tráfico pasa por el coordinador, y por eso es el sitio donde guardar la traza. Sin ella nadie
              puede saber por qué difirieron las respuestas.
            en: >-
              All traffic crosses the hub, which makes it the place to keep a trace. Without one, nobody can tell why
              the answers differed.
      - id: coordinador-nombre-antiguo
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El segundo subagente no recibió el nombre que halló el primero, y la causa solo se vio repitiendo la ejecución
          en directo.
        enunciado:
          es: >-
            Un informe dice que un plaguicida, antes vendido como Verdax, carece de estudios de seguridad; hay decenas
            con ese nombre antiguo. De la ejecución original no quedó nada, así que tuviste que repetirla y mirarla en
            directo. Se eligieron los subagentes adecuados y ninguno falló: el primero dio con el nombre antiguo y el
            segundo, lanzado después, buscó solo el nuevo. La respuesta final fundió ambas salidas con coherencia. ¿Qué
            debe empezar a hacer el coordinador?
          en: >-
            A report says that a pesticide, formerly sold as Verdax, has no safety studies; dozens exist under that old
            name. Nothing from the original run survived, so you had to rerun it and watch live. The right subagents
            were chosen and none failed: the first turned up the old name, and the second, launched afterwards, searched
            only for the new one. The final answer merged both outputs coherently. What should the coordinator start
            doing?
        correctas: [trasladar, registrar]
        explicaciones:
          elegir:
            trampa: lugar
            es: >-
              La elección de trabajadores fue correcta; a uno de ellos le faltó un dato.
            en: >-
              The choice of workers was right; one of them lacked a piece of information.
          integrar:
            trampa: lugar
            es: >-
              La fusión fue fiel. Ninguna forma de combinar las salidas produce estudios que nadie recuperó.
            en: >-
              The merge was faithful. No way of combining the outputs yields studies that nobody retrieved.
          errores:
            trampa: lugar
            es: >-
              Una búsqueda vacía no es un fallo, y ningún subagente comunicó ninguno.
            en: >-
              An empty search is not a failure, and no subagent reported one.
          trasladar:
            es: >-
              Los subagentes no comparten contexto. El nombre antiguo solo llega al segundo si el coordinador lo pone en
              su encargo.
            en: >-
              Subagents share no context. The old name reaches the second one only if the coordinator puts it in the
              assignment.
          registrar:
            es: >-
              Tuviste suerte de que la repetición se comportara igual. Las ejecuciones varían, y para diagnosticar hace
              falta la traza de la real.
            en: >-
              You were lucky that the rerun behaved the same way. Agent runs vary, so diagnosis needs a trace of the
              real one.
