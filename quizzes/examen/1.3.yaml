familias:
  - id: subagente-campo-de-la-definicion
    tarea: "1.3"
    opciones:
      descripcion:
        es: >-
          Reescribir `description` en la definición del subagente y mantener los demás campos como están ahora.
        en: >-
          Rewrite the `description` in the subagent's definition and keep the remaining fields as they are now.
      prompt:
        es: >-
          Reescribir `prompt` en la definición del subagente y no tocar el resto de su configuración.
        en: >-
          Rewrite the `prompt` in the subagent's definition and keep the rest of its configuration unchanged.
      herramientas:
        es: >-
          Cambiar la lista `tools` en la definición del subagente y dejar los otros campos con su valor actual.
        en: >-
          Change the `tools` list in the subagent's definition and leave the other fields with their current values.
      modelo:
        es: >-
          Cambiar el `model` indicado en la definición del subagente y dejar igual todo lo demás.
        en: >-
          Change the `model` named in the subagent's definition and leave everything else in it the same.
    preguntas:
      - id: subagente-garantias-ignorado
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Lo hace bien cuando se le nombra, pero el coordinador no lo elige por sí solo.
        enunciado:
          es: >-
            Una tienda de cámaras define un subagente llamado `aux-2` para reclamaciones de garantía. Cuando se le pide
            por su nombre en una prueba, consulta los datos adecuados y resuelve con acierto todas las reclamaciones. En
            producción el coordinador manda las preguntas de garantía al agente de propósito general, y `aux-2` lleva
            una semana sin ser invocado. ¿Qué campo de su `AgentDefinition` hay que revisar primero?
          en: >-
            A camera shop defines a subagent called `aux-2` for warranty claims. When a tester asks for it by name, it
            looks up the right data and rules well on all the claims. In production the coordinator sends warranty
            questions to the general-purpose agent, and `aux-2` has gone a week without being invoked. Which field of
            its `AgentDefinition` deserves attention first?
        correctas: [descripcion]
        explicaciones:
          descripcion:
            es: >-
              El coordinador elige por este campo. Tiene que decir cuándo usar el subagente, y más con un nombre tan
              opaco.
            en: >-
              The coordinator chooses by this field. It has to say when the subagent should be used, all the more with
              such an opaque name.
          prompt:
            trampa: lugar
            es: >-
              Esto gobierna al subagente una vez en marcha, que es la parte que funciona. No es lo que usa el
              coordinador para elegir.
            en: >-
              This governs the subagent once it is running, which is the part that works. It is not what the coordinator
              chooses by.
          herramientas:
            trampa: lugar
            es: >-
              Las pruebas demuestran que tiene lo necesario para hacer el trabajo.
            en: >-
              The tests show that it has what it needs to do the work.
          modelo:
            trampa: capacidad
            es: >-
              Otro modelo no cambia nada en un agente que nunca se inicia.
            en: >-
              A different model changes nothing for an agent that is never started.
      - id: subagente-pruebas-imaginadas
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Nunca intenta ejecutar nada y no hay denegaciones: su lista de herramientas no incluye Bash.
        enunciado:
          es: >-
            Un subagente `test-runner` es elegido en los momentos adecuados, y su prompt le manda ejecutar la batería de
            pruebas e informar de los fallos. Sin embargo, sus informes dicen cosas como «a juzgar por el código,
            deberían pasar». Sus trazas solo contienen llamadas a Read, Grep y Glob, sin denegaciones ni errores. El
            agente principal, con el mismo modelo, ejecuta la batería sin problema. ¿Qué hay que cambiar?
          en: >-
            A `test-runner` subagent is picked at the right moments, and its prompt tells it to execute the suite and
            report failures. Yet its reports say things like "judging by the source, these tests should pass". Its
            traces contain only calls to the Read, Grep and Glob tools, with no denied call or error. The main agent, on
            the same model, runs the suite without trouble. What needs correcting?
        correctas: [herramientas]
        explicaciones:
          descripcion:
            trampa: lugar
            es: >-
              La selección funciona. La descripción no influye en lo que el subagente puede hacer después.
            en: >-
              Selection works. The description has no effect on what the subagent can do afterwards.
          prompt:
            trampa: blanda
            es: >-
              Ya se le manda ejecutar la batería. Una redacción más firme no le da los medios.
            en: >-
              It is already told to run the suite. Firmer wording cannot supply the means.
          herramientas:
            es: >-
              Le falta Bash. Una herramienta que no está en la lista simplemente no existe, sin error alguno, y el
              subagente se apaña leyendo.
            en: >-
              It lacks Bash. A tool left off the list is simply absent, with no error, so the subagent makes do with
              reading.
          modelo:
            trampa: capacidad
            es: >-
              El mismo modelo ejecuta las pruebas desde el agente principal, así que no es cuestión de capacidad.
            en: >-
              The same model runs the tests from the main agent, so ability is not the issue.
      - id: subagente-estadistico-superado
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Con idénticas instrucciones, herramientas y entradas, la sesión principal acierta y el subagente no.
        enunciado:
          es: >-
            Un subagente que revisa metodologías, configurado hace tiempo para salir lo más barato posible, se invoca
            cuando debe y abre los artículos correctos, pero pasa por alto factores de confusión sutiles en el 40 %.
            Tres versiones de sus instrucciones dieron igual resultado. Como experimento, das a una sesión principal
            nueva las mismas instrucciones, el mismo acceso y los mismos artículos, y falla en el 4 %. ¿Qué debes
            cambiar?
          en: >-
            A methods-checking subagent, configured long ago to be as cheap as possible, is invoked when it should be
            and opens the right papers, but misses subtle confounders in 40% of them. Three versions of its instructions
            made no difference. As an experiment you give a fresh main session the same instructions, access and papers,
            and it misses 4%. What should you change?
        correctas: [modelo]
        explicaciones:
          descripcion:
            trampa: lugar
            es: >-
              Decide cuándo se llama al subagente, y se le llama correctamente.
            en: >-
              It decides when the subagent is called, and it is being called correctly.
          prompt:
            trampa: lugar
            es: >-
              Ese mismo prompt funciona en la sesión principal, así que las instrucciones bastan.
            en: >-
              The very same prompt succeeds in the main session, so the instructions are sufficient.
          herramientas:
            trampa: lugar
            es: >-
              Las dos ejecuciones tenían las mismas herramientas, y el subagente sí llega a leer los artículos.
            en: >-
              Both runs had the same tools, and the subagent does get to read the papers.
          modelo:
            es: >-
              El experimento mantuvo igual todo lo demás. Una definición puede sustituir el modelo principal, y el
              barato no da para este razonamiento.
            en: >-
              The experiment held everything else constant. A definition can override the main model, and the cheap one
              is not up to this reasoning.

  - id: subagente-via-del-contexto
    tarea: "1.3"
    opciones:
      encargo:
        es: >-
          Hacer que el coordinador escriba la información en el prompt de la llamada que lanza el subagente.
        en: >-
          Have the coordinator write the information into the prompt of the call that launches the subagent.
      definicion:
        es: >-
          Poner la información en el prompt de sistema de la definición del subagente, donde la encontrará cada
          invocación.
        en: >-
          Put the information in the system prompt of the subagent's definition, where every invocation will find it.
      reanudar:
        es: >-
          Reanudar el subagente anterior por su identificador, dentro de la misma sesión, y enviarle la nueva petición.
        en: >-
          Resume the earlier subagent by its identifier, within the same session, and send it the new request.
      bifurcar:
        es: >-
          Bifurcar la conversación del coordinador y dar el trabajo a la rama, que parte del mismo historial.
        en: >-
          Fork the coordinator's conversation and give the work to the branch, which starts with the same history.
    preguntas:
      - id: subagente-repregunta-al-lector
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El detalle está solo en el historial del subagente anterior, que se puede reanudar.
        enunciado:
          es: >-
            Con el Agent SDK actual, un subagente personalizado pasó veinte minutos leyendo 150 ficheros de un motor de
            impuestos y dio al coordinador un resumen de diez líneas. Poco después, el desarrollador pregunta por un
            detalle de redondeo que el resumen omite, pero que esos ficheros aclaran. Quieres evitar leerlos todos otra
            vez. ¿Cómo haces llegar esa información a quien responda?
          en: >-
            With today's Agent SDK, a custom subagent spent twenty minutes reading 150 files of a tax engine and gave
            the coordinator a ten-line summary. Moments later the developer asks about a rounding detail that the
            summary omits but that those files settle. Reading them all again is what you want to avoid. How do you get
            that information to whoever answers?
        correctas: [reanudar]
        explicaciones:
          encargo:
            trampa: lugar
            es: >-
              El coordinador solo puede pasar lo que tiene, y son diez líneas sin el detalle.
            en: >-
              The coordinator can pass on only what it has, and that is ten lines without the detail.
          definicion:
            trampa: lugar
            es: >-
              Una definición guarda instrucciones permanentes. Fuera de aquella ejecución nadie tiene la información
              para ponerla ahí.
            en: >-
              A definition holds standing instructions. Nobody outside that subagent's run has the information to put
              there.
          reanudar:
            es: >-
              Una invocación nueva empieza en blanco, pero un subagente reanudado conserva su historial, con todo lo que
              leyó.
            en: >-
              A new invocation starts blank, but a resumed subagent keeps its own history, including everything it read.
          bifurcar:
            trampa: lugar
            es: >-
              Una bifurcación copia el historial del coordinador, que recibió el resumen y nunca los 150 ficheros.
            en: >-
              A fork copies the coordinator's history, which received the summary and never the 150 files.
      - id: subagente-normas-de-redaccion
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Son normas idénticas para todos los casos, y el coordinador las pierde al recopiarlas.
        enunciado:
          es: >-
            El subagente que redacta las cartas de un banco debe seguir doce normas de estilo, iguales para todos los
            clientes. Están en el prompt de sistema del coordinador, que las vuelve a escribir en cada llamada de
            lanzamiento y omite una o dos en la quinta parte de los casos. Cada caso es una sesión nueva, y el redactor
            no debe ver la conversación del coordinador, que contiene notas de fraude. ¿Cómo deben llegarle las normas?
          en: >-
            A bank's letter-writing subagent must follow twelve house-style rules, the same for every customer. They
            live in the coordinator's system prompt, and it retypes them into each launch call, dropping one or two in a
            fifth of cases. Each case is a new session, and the writer must not see the coordinator's conversation,
            which contains fraud notes. How should the rules reach the writer?
        correctas: [definicion]
        explicaciones:
          encargo:
            trampa: blanda
            es: >-
              Es la vía que hoy pierde normas. El prompt de lanzamiento es para los datos del caso.
            en: >-
              That is the route that loses rules today. The launch prompt is for the facts of the case.
          definicion:
            es: >-
              Lo que nunca varía va en la definición, que llega entera cada vez y no depende de que otro modelo la
              copie.
            en: >-
              What never varies belongs in the definition, which arrives whole each time and does not depend on another
              model copying it.
          reanudar:
            trampa: lugar
            es: >-
              En una sesión nueva no hay redactor anterior que reanudar, y reutilizar uno mezclaría datos de clientes.
            en: >-
              A new session has no earlier writer to resume, and reusing one would mix customers' data.
          bifurcar:
            trampa: lugar
            es: >-
              La rama heredaría las normas, y con ellas las notas de fraude.
            en: >-
              The branch would inherit the rules, and the fraud notes along with them.

  - id: subagente-orden-de-lanzamiento
    tarea: "1.3"
    opciones:
      todos:
        es: >-
          Emitir las tres llamadas a subagentes en una sola respuesta y continuar cuando lleguen sus resultados.
        en: >-
          Issue all three subagent calls in a single response and continue when their results are in.
      serie:
        es: >-
          Emitir una llamada a subagente por respuesta y esperar cada resultado antes de redactar la siguiente de las
          tres.
        en: >-
          Issue one subagent call per response, waiting for each result before writing the next of the three.
      abanico:
        es: >-
          Emitir primero una llamada a subagente y, cuando llegue su resultado, las otras dos en una sola respuesta.
        en: >-
          Issue one subagent call first and, once its result is in, the other two in a single response.
      embudo:
        es: >-
          Emitir dos llamadas a subagentes en una sola respuesta y, cuando lleguen ambos resultados, la que queda.
        en: >-
          Issue two subagent calls in a single response and, once both results are in, the remaining one.
    preguntas:
      - id: subagente-del-cargo-al-transportista
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          Cada subagente necesita un dato que solo produce el anterior.
        enunciado:
          es: >-
            Un cliente de un mercado en línea impugna un cargo y solo da su referencia bancaria. Hay tres subagentes. El
            de pagos convierte una referencia bancaria en un número de pedido. El de logística necesita un código de
            seguimiento y devuelve el comprobante de entrega. El de pedidos recibe un número de pedido y devuelve los
            artículos y su código de seguimiento. El cliente querría una respuesta rápida. ¿Cómo debe programarlos el
            coordinador?
          en: >-
            A marketplace customer disputes a card charge and gives only its bank reference. Three subagents are
            available. Payments turns a bank reference into an order number. Logistics needs a tracking code and returns
            the proof of delivery. Orders takes an order number and returns the items and their tracking code. The
            customer would like a quick response. How should the coordinator schedule them?
        correctas: [serie]
        explicaciones:
          todos:
            trampa: lugar
            es: >-
              Las llamadas que van juntas se redactan antes de que exista ningún resultado, y dos empezarían sin su
              dato.
            en: >-
              Calls made together are written before any result exists, so two of them would start without their input.
          serie:
            es: >-
              Pagos, luego pedidos y luego logística: cada prompt necesita el resultado anterior. Lanzar en paralelo es
              para el trabajo independiente.
            en: >-
              Payments, then orders, then logistics: each prompt needs the previous result. Parallel launches are for
              independent work.
          abanico:
            trampa: lugar
            es: >-
              Tras pagos, logística sigue sin código de seguimiento, y no puede obtenerlo de un subagente que corre a su
              lado.
            en: >-
              After payments, logistics still has no tracking code, and it cannot get it from a sibling running beside
              it.
          embudo:
            trampa: lugar
            es: >-
              Solo pagos puede partir de la referencia bancaria; su acompañante no tendría con qué trabajar.
            en: >-
              Only payments can start from the bank reference; its companion would have nothing to work on.
      - id: subagente-prensa-sentencias-y-contraste
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Dos tareas son independientes y la tercera necesita las dos.
        enunciado:
          es: >-
            Un estudio sobre una ley de alquileres usa subagentes para trabajos de unos cinco minutos. Un agente de
            prensa reúne lo que los periódicos afirmaron de la ley. Un agente jurídico reúne lo que resolvieron los
            tribunales. Un verificador marca qué afirmaciones contradicen las sentencias. A ambos recopiladores les
            basta el nombre de la ley. ¿Qué pauta de lanzamiento da antes un resultado correcto?
          en: >-
            A study of a rent-control law uses subagents for jobs taking about five minutes. A press agent collects what
            newspapers claimed about the law. A legal agent collects what courts ruled on it. A checker marks which
            press claims the rulings contradict. Both collectors need only the law's name. Which launch pattern gives a
            correct result soonest?
        correctas: [embudo]
        explicaciones:
          todos:
            trampa: lugar
            es: >-
              El verificador empezaría sin ninguna de las dos recopilaciones, y nada le llega después por sí solo.
            en: >-
              The checker would start with neither collection, and nothing reaches it later by itself.
          serie:
            trampa: pesada
            es: >-
              Correcto pero lento: quince minutos, con el agente jurídico esperando algo que no usa.
            en: >-
              Correct but slow: fifteen minutes, with the legal agent waiting for something it does not use.
          abanico:
            trampa: lugar
            es: >-
              El verificador correría a la vez que uno de los recopiladores y le faltaría la mitad de su entrada.
            en: >-
              The checker would run beside one of the collectors and so miss half of its input.
          embudo:
            es: >-
              Los recopiladores son independientes, y las llamadas de una misma respuesta corren en paralelo. El
              verificador recibe luego ambas salidas: diez minutos en total.
            en: >-
              The collectors are independent, so calls in one response run side by side. The checker then gets both
              outputs: ten minutes in all.
      - id: subagente-salmon-en-tres-paises
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Ningún encargo usa el resultado de otro, y la comparación la hace el coordinador.
        enunciado:
          es: >-
            Un coordinador compara cómo regulan la cría de salmón Chile, Noruega y Japón. La traza muestra una llamada
            a `Agent` (antes `Task`) para Chile, su resultado cuatro minutos después, y luego lo mismo para Noruega y
            para Japón. Los encargos solo difieren en el nombre del país, y la comparación la escribe el propio
            coordinador. La editora está conforme con la profundidad, pero no con los doce minutos de espera. ¿Cómo
            debe lanzarse el trabajo?
          en: >-
            A coordinator compares how Chile, Norway and Japan regulate salmon farming. The trace shows an `Agent`
            call (formerly `Task`) for Chile, its result four minutes later, then the same for Norway and for Japan.
            The briefs differ only in the country's name, and the coordinator writes the comparison itself. The editor
            is happy with the depth but not with the twelve-minute wait. How should the work be launched?
        correctas: [todos]
        explicaciones:
          todos:
            es: >-
              Ningún encargo usa el resultado de otro, así que las llamadas pueden salir en una respuesta y correr a
              la vez: cuatro minutos en total.
            en: >-
              No brief uses another's result, so the calls can go out in one response and run side by side: four
              minutes in all.
          serie:
            trampa: lugar
            es: >-
              Es lo que muestra la traza. Solo hace falta cuando cada encargo depende del resultado anterior.
            en: >-
              That is what the trace shows. It is needed only when each brief depends on the previous result.
          abanico:
            trampa: lugar
            es: >-
              Tarda ocho minutos, porque retiene dos países a la espera de un resultado que sus encargos no usan.
            en: >-
              It takes eight minutes, holding two countries back for a result that their briefs never use.
          embudo:
            trampa: lugar
            es: >-
              Convendría si el tercer subagente hiciera la comparación. Este estudia otro país y no tiene nada que
              esperar.
            en: >-
              It would suit a third subagent that did the comparing. This one studies another country and has nothing
              to wait for.
      - id: subagente-rutina-de-impuestos
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
        dato: >-
          Dos subagentes necesitan la lista que produce el tercero, y no se necesitan entre sí.
        enunciado:
          es: >-
            Antes de retirar una vieja rutina de impuestos, un asistente debe informar del riesgo. Un subagente
            auditor mide la cobertura de pruebas de los servicios que se le indiquen. Un localizador averigua cuáles
            de los 200 servicios de la empresa siguen llamando a la rutina, por lo general un puñado. Un historiador
            deduce quién mantiene los servicios que se le indiquen. Cada uno tarda cinco minutos, aunque el auditor y
            el historiador necesitarían horas para los 200. ¿Qué planificación acaba antes?
          en: >-
            Before an old tax routine is retired, an assistant must report on the risk. An auditor subagent measures
            test coverage for the services it is given. A locator finds which of the company's 200 services still call
            the routine, usually a handful. A historian works out who maintains the services it is given. Each takes
            five minutes, though the auditor and the historian would need hours for all 200. Which schedule finishes
            soonest?
        correctas: [abanico]
        explicaciones:
          todos:
            trampa: lugar
            es: >-
              Lanzados junto al localizador, los otros dos no tienen lista y deben recorrer los 200 servicios.
            en: >-
              Launched alongside the locator, the other two have no list and must go through all 200 services.
          serie:
            trampa: pesada
            es: >-
              Funciona, en quince minutos: el historiador espera unas cifras de cobertura que no usa.
            en: >-
              It works, in fifteen minutes: the historian waits for coverage figures that it does not use.
          abanico:
            es: >-
              La lista del localizador entra en los otros dos encargos, que no se necesitan entre sí: diez minutos.
            en: >-
              The locator's list goes into both of the other briefs, and those two do not need each other: ten
              minutes.
          embudo:
            trampa: lugar
            es: >-
              Cualquier pareja inicial incluye un subagente que necesita la lista antes de que exista.
            en: >-
              Any opening pair includes a subagent that needs the list before it exists.

  - id: subagente-que-no-arranca
    tarea: "1.3"
    opciones:
      retirada:
        es: >-
          Las opciones de la sesión dejan al coordinador sin la herramienta `Agent`, antes `Task`, con la que se inician
          subagentes.
        en: >-
          The session's options leave the coordinator without the `Agent` tool, formerly `Task`, through which subagents
          are started.
      registro:
        es: >-
          La definición del subagente falta en la opción `agents` de la consulta que realmente se está ejecutando.
        en: >-
          The subagent's definition is missing from the `agents` option of the query that is actually being run.
      vaga:
        es: >-
          La `description` del subagente no basta para que el coordinador sepa que este tipo de trabajo le corresponde.
        en: >-
          The subagent's `description` gives the coordinator too little to tell that this kind of work belongs there.
      hook:
        es: >-
          Un hook `PreToolUse` escrito para otras herramientas tiene un matcher tan amplio que deniega también la
          delegación.
        en: >-
          A `PreToolUse` hook written for other tools has a matcher broad enough to deny the delegation too.
    preguntas:
      - id: subagente-rechazado-por-ruta
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El coordinador emite la llamada correcta y recibe un rechazo redactado por el propio equipo.
        enunciado:
          es: >-
            Desde la versión del martes, que reforzó la seguridad de las herramientas de ficheros, a un asistente de
            repositorios le falla la delegación en `schema-mapper`. La traza muestra una llamada a `Agent` bien formada
            y con ese nombre. El resultado es un error, «file_path debe estar dentro del proyecto», y `schema-mapper` no
            llega a emitir ningún mensaje. ¿Cuál es la causa más probable?
          en: >-
            Since Tuesday's release, which tightened security around the file tools, a repository assistant's delegation
            to `schema-mapper` has been failing. The trace shows a well-formed `Agent` call with that type. The result
            is an error, "file_path must be inside the workspace", and `schema-mapper` never produces a message. What is
            the likeliest cause?
        correctas: [hook]
        explicaciones:
          retirada:
            trampa: lugar
            es: >-
              La llamada se hace y recibe una queja sobre rutas, no sobre una herramienta no disponible.
            en: >-
              The call is being made and is answered with a complaint about paths, not about an unavailable tool.
          registro:
            trampa: lugar
            es: >-
              Un tipo sin registrar da un error que dice que no se encontró el agente.
            en: >-
              An unregistered type gives an error saying that the agent was not found.
          vaga:
            trampa: lugar
            es: >-
              El coordinador eligió el subagente correcto, así que la descripción cumplió su función.
            en: >-
              The coordinator picked the right subagent, so the description did its job.
          hook:
            es: >-
              Delegar es una llamada a herramienta, y los hooks la ven. Una guarda de rutas que coincide con todo no
              encuentra `file_path` en ella y la rechaza.
            en: >-
              Delegation is a tool call, so hooks see it. A path guard that matches everything finds no `file_path` in
              it and refuses.
      - id: subagente-traductor-olvidado
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          Arranca si se le nombra y los demás se usan; el coordinador nunca intenta llamarlo por su cuenta.
        enunciado:
          es: >-
            Un coordinador de investigación delega a diario en sus subagentes de búsqueda y redacción, pero se pelea
            solo con los informes en japonés en vez de usar `jp-reader`. Los registros no muestran ningún intento de
            llamarlo ni llamadas denegadas. En el mismo despliegue y con las mismas opciones de sesión, una consulta que
            dice «usa el agente jp-reader» lo inicia y da un resultado excelente. ¿Por qué se queda ocioso?
          en: >-
            A research coordinator delegates daily to its search and writing subagents, but muddles through Japanese
            filings alone instead of using `jp-reader`. The logs show no attempt to call it and no denied tool calls. In
            the same deployment, with the same session options, a query saying "use the jp-reader agent" starts it and
            gets an excellent result. Why is it left idle?
        correctas: [vaga]
        explicaciones:
          retirada:
            trampa: lugar
            es: >-
              Sin esa herramienta no se podría iniciar ningún subagente, y los demás se usan a diario.
            en: >-
              Without that tool no subagent could be started, and the others are in daily use.
          registro:
            trampa: lugar
            es: >-
              Arranca cuando se le nombra, así que la consulta sí conoce su definición.
            en: >-
              It starts when named, so the query does know its definition.
          vaga:
            es: >-
              Nombrarlo se salta la selección automática, que se basa en la descripción. Es el único paso que puede
              estar fallando.
            en: >-
              Naming it bypasses automatic matching, which rests on the description. That is the only step left to be
              failing.
          hook:
            trampa: lugar
            es: >-
              Un hook solo puede denegar una llamada que se intenta, y no hay ni intentos ni denegaciones.
            en: >-
              A hook can deny only a call that is attempted, and there are neither attempts nor denials.

  - id: subagente-redaccion-del-encargo
    tarea: "1.3"
    opciones:
      meta:
        es: >-
          Redactar el encargo en torno al objetivo y al nivel de calidad exigido, y dejar el método al subagente.
        en: >-
          Write the brief around the goal and the quality bar, and leave the method to the subagent.
      pasos:
        es: >-
          Redactar el encargo como un procedimiento numerado que el subagente debe seguir en el orden indicado.
        en: >-
          Write the brief as a numbered procedure that the subagent is to follow in the order given.
      formato:
        es: >-
          Añadir al encargo los campos y la disposición exactos con que el subagente debe devolver su respuesta.
        en: >-
          Add to the brief the exact fields and layout in which the subagent is to return its answer.
      fuentes:
        es: >-
          Añadir al encargo qué fuentes y herramientas debe preferir el subagente y de cuáles debe desconfiar.
        en: >-
          Add to the brief which sources and tools the subagent should prefer and which it should distrust.
    preguntas:
      - id: subagente-guion-sin-salida
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El subagente cumple el guion al pie de la letra aunque ve que no lleva a ninguna parte.
        enunciado:
          es: >-
            Un coordinador da a su buscador cinco consultas exactas en fuentes de confianza, le manda abrir los tres
            primeros resultados de cada una y le indica los campos que debe devolver. En una pregunta sobre costes de
            desalación, el buscador comenta que la bibliografía usa otro término, ejecuta igualmente las cinco consultas
            y devuelve resultados bien formados e inútiles. Los temas cambian con cada petición. ¿Cómo deben cambiar los
            encargos?
          en: >-
            A coordinator briefs its searcher with five exact queries on trusted sources, tells it to open the top three
            hits of each, and specifies the fields to return. For a question on desalination costs, the searcher remarks
            that the literature uses a different term, then runs the five queries anyway and returns well-formed,
            useless results. Topics change with every request. How should the briefs change?
        correctas: [meta]
        explicaciones:
          meta:
            es: >-
              El buscador vio el camino y el guion no le dejó tomarlo. Saber qué es una buena respuesta le permite
              adaptarse.
            en: >-
              The searcher saw the way forward and the script left it no room to take it. Knowing what a good answer is
              lets it adapt.
          pasos:
            trampa: lugar
            es: >-
              El encargo ya es un procedimiento, y ninguno prevé todos los temas. Conviene cuando el trabajo debe
              hacerse siempre igual.
            en: >-
              The brief is already a procedure, and no procedure foresees every topic. It suits work that must be done
              identically each time.
          formato:
            trampa: lugar
            es: >-
              Los resultados llegaron con la forma correcta; lo inútil era su contenido.
            en: >-
              The results came in the right shape; it was their content that was useless.
          fuentes:
            trampa: lugar
            es: >-
              Las fuentes eran buenas. Unos términos de búsqueda equivocados fallan hasta en la mejor.
            en: >-
              The sources were sound. The wrong search terms fail in the best of them.
      - id: subagente-licencias-incomparables
        escenario: S4
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El contenido es correcto, pero cada subagente lo devuelve de una manera.
        enunciado:
          es: >-
            Diez subagentes auditan cada uno las licencias de un grupo de paquetes. Entienden el objetivo, eligen
            fuentes fiables y, con métodos distintos, llegan a conclusiones correctas. Uno contesta con un ensayo; otro,
            con una lista sin números de versión; un tercero, con «todo bien salvo dos». El coordinador tarda más en
            montar la tabla única que ellos en auditar. ¿Qué debe cambiar al darles el trabajo?
          en: >-
            Ten subagents each audit the licences of one package group. They understand the goal, pick reliable sources
            and, by different methods, reach correct conclusions. One replies with an essay, another with a bulleted
            list lacking version numbers, a third with "all fine except two". The coordinator spends longer building the
            single table than they spent auditing. What should it do differently when briefing them?
        correctas: [formato]
        explicaciones:
          meta:
            trampa: lugar
            es: >-
              Entienden el objetivo y ya eligen su método. Eso deja las respuestas tan dispares como antes.
            en: >-
              They grasp the goal and already choose their own methods. That leaves the replies as varied as before.
          pasos:
            trampa: pesada
            es: >-
              Sus métodos funcionan. Dictar los pasos restringe la parte que va bien.
            en: >-
              Their methods work. Dictating steps constrains the part that is going well.
          formato:
            es: >-
              El mensaje final es todo lo que recibe el coordinador, y ningún subagente ve las respuestas de los demás.
              Solo el encargo puede hacerlas coincidir.
            en: >-
              The final message is all the coordinator gets, and no subagent sees the others' replies. Only the brief
              can make them match.
          fuentes:
            trampa: lugar
            es: >-
              Las fuentes que eligieron eran fiables y las conclusiones, correctas.
            en: >-
              The sources they chose were reliable and the conclusions right.

  - id: subagente-forma-del-traspaso
    tarea: "1.3"
    opciones:
      registros:
        es: >-
          Como una lista de registros, cada uno con un hallazgo y con su origen y fecha en campos aparte.
        en: >-
          As a list of records, each holding one finding with its origin and date in separate fields.
      resumen:
        es: >-
          Como un resumen breve en prosa que dé la conclusión general y omita el detalle que la sostiene.
        en: >-
          As a short prose summary that gives the overall conclusion and omits the detail behind it.
      literal:
        es: >-
          Como el texto original, pegado entero en el prompt del subagente sin reformular ni quitar nada.
        en: >-
          As the original text, pasted whole into the subagent's prompt with nothing reworded or left out.
      ruta:
        es: >-
          Como la ruta de un fichero que contiene el material, para que el subagente lo abra según necesite.
        en: >-
          As the path to a file that holds the material, for the subagent to open as needed.
    preguntas:
      - id: subagente-quien-dijo-cada-cifra
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        doctrina: true
        dato: >-
          El redactor debe atribuir treinta cifras y no puede abrir ficheros ni recibir los originales.
        enunciado:
          es: >-
            Un subagente redactor, que no tiene herramientas, debe convertir treinta cifras sobre exportaciones de café
            en un informe que el lector pueda comprobar. Hoy recibe un párrafo corrido seguido de una bibliografía, y
            atribuye a un blog del sector una cifra de un ministerio. Los textos originales suman varias veces su
            ventana de contexto. ¿En qué forma debe pasarle el material el coordinador?
          en: >-
            A writer subagent, which has no tools, must turn thirty figures on coffee exports into a briefing that
            readers can check. At present it gets a flowing paragraph followed by a bibliography, and it credits a
            ministry's figure to a trade blog. The original texts add up to several times its context window. In what
            form should the coordinator hand over the material?
        correctas: [registros]
        explicaciones:
          registros:
            es: >-
              Cada cifra viaja unida a su fuente, y el redactor ya no tiene que adivinar qué referencia va con cuál.
            en: >-
              Each figure travels tied to its own source, so the writer no longer has to guess which reference goes with
              which.
          resumen:
            trampa: lugar
            es: >-
              La prosa es lo que separó las cifras de sus fuentes, y una versión más corta perdería además las cifras.
            en: >-
              Prose is what separated figures from sources, and a shorter version would lose the figures too.
          literal:
            trampa: capacidad
            es: >-
              Los originales no caben. Pegar el texto entero conviene con material breve cuya redacción importa.
            en: >-
              The originals do not fit. Pasting whole texts suits short material whose wording matters.
          ruta:
            trampa: lugar
            es: >-
              Un subagente sin herramientas no puede abrir un fichero.
            en: >-
              A subagent with no tools cannot open a file.
      - id: subagente-tono-de-la-queja
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El juicio depende de las palabras exactas de un texto corto, y el subagente no abre ficheros.
        enunciado:
          es: >-
            Un subagente de cumplimiento, cuya única herramienta busca normativa, decide si el correo de un cliente
            constituye una reclamación formal. El veredicto puede depender de un matiz o de un «a menos que» en
            cualquiera de sus 200 palabras, y el coordinador no sabe cuál importará. Con «cliente molesto por las
            comisiones», el subagente no vio una amenaza condicional de acudir al defensor del cliente. ¿Cómo debe
            pasarse el correo?
          en: >-
            A compliance subagent, whose one tool searches regulations, decides whether a customer's email amounts to a
            formal complaint. The verdict can turn on a hedge or an "unless" anywhere in its 200 words, and the
            coordinator cannot tell which will matter. Given "customer unhappy about fees", the subagent missed a
            conditional threat to go to the ombudsman. How should the email be passed?
        correctas: [literal]
        explicaciones:
          registros:
            trampa: lugar
            es: >-
              Extraer hallazgos supone que el coordinador elija qué importa, y aquí no sabe hacerlo. Además, solo hay
              una fuente que seguir.
            en: >-
              Extracting findings means that the coordinator chooses what matters, which it cannot do here. There is
              just one source to track.
          resumen:
            trampa: lugar
            es: >-
              Un resumen es lo que hizo perder la amenaza.
            en: >-
              A summary is what lost the threat.
          literal:
            es: >-
              La redacción es la prueba, es breve, y el prompt de lanzamiento es lo único que el subagente ve del caso.
            en: >-
              The wording is the evidence, it is short, and the launch prompt is the subagent's only view of the case.
          ruta:
            trampa: lugar
            es: >-
              Este subagente no puede leer ficheros, y 200 palabras no son carga para un prompt.
            en: >-
              This subagent cannot read files, and 200 words are no burden on a prompt.

  - id: subagente-quien-lo-sabe
    tarea: "1.3"
    opciones:
      ambos:
        es: >-
          Está en el contexto del coordinador y también en el del subagente en cuestión.
        en: >-
          It is in the coordinator's context and also in the context of the subagent in question.
      coordinador:
        es: >-
          Está en el contexto del coordinador, pero falta en el del subagente en cuestión.
        en: >-
          It is in the coordinator's context but absent from the context of the subagent in question.
      subagente:
        es: >-
          Está en el contexto del subagente en cuestión, pero falta en el del coordinador.
        en: >-
          It is in the context of the subagent in question but absent from the coordinator's context.
      ninguno:
        es: >-
          Falta en el contexto del coordinador y también en el del subagente en cuestión.
        en: >-
          It is absent from the coordinator's context and also from that of the subagent in question.
    preguntas:
      - id: subagente-puerto-leido-de-paso
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El dato salió en un resultado intermedio y no figura en el mensaje final.
        enunciado:
          es: >-
            Un coordinador envía a un subagente corriente, no bifurcado, a averiguar qué ORM usa un servicio. Por el
            camino el subagente abre `db.yaml`, donde también se ve que la réplica escucha en el puerto 6544; nadie lo
            había mencionado antes. Termina con el mensaje «El servicio usa Sequelize 5», que el coordinador recibe. En
            ese momento, ¿qué ocurre con el número de puerto?
          en: >-
            A coordinator sends an ordinary, non-forked subagent to find out which ORM a service uses. Along the way the
            subagent opens `db.yaml`, which also shows that the replica listens on port 6544; nobody has mentioned that
            before. It ends with the message "The service uses Sequelize 5", which the coordinator receives. At that
            moment, what is true of the port number?
        correctas: [subagente]
        explicaciones:
          ambos:
            trampa: lugar
            es: >-
              Al padre solo sube el mensaje final. El puerto estaría en los dos si ese mensaje lo incluyera.
            en: >-
              Only the final message goes up to the parent. The port would be in both had that message included it.
          coordinador:
            trampa: lugar
            es: >-
              El coordinador nunca abrió el fichero; lo abrió el subagente.
            en: >-
              The coordinator never opened the file; the subagent did.
          subagente:
            es: >-
              Los resultados intermedios se quedan dentro del subagente. Eso mantiene limpio el contexto del
              coordinador, a costa de lo que no se cuente.
            en: >-
              Intermediate tool results stay inside the subagent. That keeps the coordinator's context clean, at the
              price of whatever goes unreported.
          ninguno:
            trampa: lugar
            es: >-
              Un fichero leído entra en el contexto de quien lo lee, sea relevante o no.
            en: >-
              A file that is read enters the reader's context, relevant or not.
      - id: subagente-alergia-mencionada
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          La alergia se dijo en la conversación del coordinador y no se escribió en el encargo.
        enunciado:
          es: >-
            Al principio de un chat corto con el coordinador de una empresa de kits de comida, un cliente menciona que
            es alérgico al sésamo. Después el coordinador lanza un subagente normal, no una bifurcación, con el prompt
            «Elige un sustituto para la caja 881 teniendo en cuenta lo que nos dijo el cliente». Ambos comparten modelo,
            servidores MCP y sesión. Cuando el subagente empieza, ¿dónde está el dato de la alergia?
          en: >-
            Early in a short chat with a meal-kit company's coordinator, a customer mentions a sesame allergy. Later the
            coordinator launches a regular subagent, not a fork, with the prompt "Pick a replacement for box 881,
            bearing in mind what the customer told us". Both agents share the same model, MCP servers and session. As
            the subagent begins, where is the information about the allergy?
        correctas: [coordinador]
        explicaciones:
          ambos:
            trampa: lugar
            es: >-
              Compartir sesión o servidores no es compartir historial. Aludir a un dato no equivale a decirlo.
            en: >-
              Sharing a session or servers does not share history. Alluding to a fact is not the same as stating it.
          coordinador:
            es: >-
              Un subagente normal recibe sus instrucciones y el prompt de lanzamiento, no la conversación del padre.
              Había que escribir la alergia.
            en: >-
              A regular subagent gets its own instructions and the launch prompt, not the parent's conversation. The
              allergy had to be written out.
          subagente:
            trampa: lugar
            es: >-
              Delegar no saca nada del coordinador, y el prompt de lanzamiento no nombra la alergia.
            en: >-
              Delegating moves nothing out of the coordinator, and the launch prompt does not name the allergy.
          ninguno:
            trampa: lugar
            es: >-
              El mensaje del cliente sigue en el historial del coordinador, que se reenvía en cada turno.
            en: >-
              The customer's message is still in the coordinator's history, which is resent on every turn.

  - id: subagente-encargo-incompleto
    tarea: "1.3"
    opciones:
      hallazgos:
        es: >-
          Los resultados que obtuvieron los subagentes anteriores y sobre los que debe apoyarse este trabajo.
        en: >-
          The results that earlier subagents produced and on which this piece of work is meant to build.
      condiciones:
        es: >-
          Las restricciones y preferencias que el usuario indicó al coordinador antes en la conversación.
        en: >-
          The restrictions and preferences that the user stated to the coordinator earlier in the conversation.
      descartes:
        es: >-
          Las vías que ya se han probado sin éxito, junto con el motivo por el que falló cada una.
        en: >-
          The approaches that have already been tried without success, along with the reason why each one failed.
      objeto:
        es: >-
          El identificador o la ubicación exactos de aquello sobre lo que se pide trabajar al subagente.
        en: >-
          The exact identifier or location of the thing that the subagent is being asked to work on.
      salida:
        es: >-
          La forma y la extensión de la respuesta que el coordinador necesita recibir para poder usarla.
        en: >-
          The shape and length of the answer that the coordinator needs back in order to use it.
    preguntas:
      - id: subagente-la-prueba-intermitente
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El subagente eligió otra prueba y repitió dos remedios ya fallidos.
        enunciado:
          es: >-
            Tras una hora con una compilación rota, un coordinador delega: «Arregla la prueba intermitente. El usuario
            no quiere dependencias nuevas. Responde con un diff y dos líneas de explicación». Es el primer subagente de
            la sesión. El trabajador elige una de las cuatro pruebas intermitentes del repositorio, que no es la que se
            discutía, y propone alargar la espera y reintentar, dos cosas que el coordinador había revertido esa mañana.
            ¿Qué le faltaba al encargo?
          en: >-
            After an hour on a failing build, a coordinator delegates: "Fix the flaky test. The user wants no new
            dependencies. Answer with a diff and two lines of explanation." It is the session's first subagent. The
            worker picks one of the repository's four flaky tests, not the one under discussion, and proposes a longer
            timeout and a retry, both of which the coordinator had reverted that morning. What did the brief lack?
        correctas: [descartes, objeto]
        explicaciones:
          hallazgos:
            trampa: lugar
            es: >-
              Antes de este no hubo ningún subagente, así que no había resultados de ese tipo que pasar.
            en: >-
              No subagent came before this one, so there were no such results to pass on.
          condiciones:
            trampa: lugar
            es: >-
              La única restricción del usuario estaba en el encargo, y el trabajador la respetó.
            en: >-
              The user's one restriction was in the brief, and the worker respected it.
          descartes:
            es: >-
              Los intentos fallidos solo existen en el historial del coordinador. Sin conocerlos, el trabajador empieza
              por las mismas ideas obvias.
            en: >-
              The failed attempts exist only in the coordinator's history. Unaware of them, the worker starts with the
              same obvious ideas.
          objeto:
            es: >-
              «La prueba intermitente» está claro tras una hora de conversación y es ambiguo en un contexto nuevo.
              Hacían falta el fichero y el nombre de la prueba.
            en: >-
              "The flaky test" is clear after an hour of conversation and ambiguous in a fresh context. It needed the
              file and the test name.
          salida:
            trampa: lugar
            es: >-
              El encargo sí pedía un diff y dos líneas.
            en: >-
              The brief did specify a diff and two lines.
      - id: subagente-sintetiza-lo-anterior
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El encargo alude a lo hallado sin incluirlo y no dice que el destino es una diapositiva.
        enunciado:
          es: >-
            Dos búsquedas sobre la línea 9 del metro de una ciudad han salido bien. El coordinador escribe entonces:
            «Evalúa la línea 9, proyecto MT-0419, a partir de lo que encontramos. El usuario solo quiere datos
            oficiales, desde 2020». El analista devuelve 3.000 palabras de generalidades sobre metros, sin ninguna de
            las cifras reunidas. El coordinador necesitaba tres viñetas para una diapositiva. ¿Qué añadidos arreglarían
            este encargo?
          en: >-
            Two searches on Line 9 of a city's metro have both gone well. The coordinator then writes: "Assess Line 9,
            project code MT-0419, from what we found. The user wants official data only, since 2020." The analyst
            returns 3,000 words of general remarks on metro projects, with none of the figures gathered. The coordinator
            needed three bullets for a slide. Which additions would repair this brief?
        correctas: [hallazgos, salida]
        explicaciones:
          hallazgos:
            es: >-
              «Lo que encontramos» remite a un historial que el analista no tiene. Los hallazgos mismos deben ir en el
              prompt.
            en: >-
              "What we found" refers to a history that the analyst does not have. The findings themselves must be in the
              prompt.
          condiciones:
            trampa: lugar
            es: >-
              Los datos oficiales y el año de inicio ya están indicados.
            en: >-
              Official data and the start year are both stated already.
          descartes:
            trampa: lugar
            es: >-
              Las dos búsquedas salieron bien; no hay vía muerta de la que avisar.
            en: >-
              Both searches succeeded; there is no dead end to warn about.
          objeto:
            trampa: lugar
            es: >-
              La línea y su código de proyecto identifican el asunto sin lugar a dudas.
            en: >-
              The line and its project code identify the subject beyond doubt.
          salida:
            es: >-
              El analista no puede saber que su respuesta va a una diapositiva si no se le dice.
            en: >-
              The analyst cannot know that its answer is bound for a slide unless it is told.

  - id: subagente-ajustes-del-sdk
    tarea: "1.3"
    opciones:
      acotar:
        es: >-
          Dar al subagente una lista `tools` explícita en vez de omitir ese campo en su definición.
        en: >-
          Give the subagent an explicit `tools` list instead of leaving that field out of its definition.
      turnos:
        es: >-
          Fijar `maxTurns` en la definición del subagente en vez de dejarlo seguir hasta que decida parar.
        en: >-
          Set `maxTurns` in the subagent's definition instead of letting it run until it decides to stop.
      nombrar:
        es: >-
          Nombrar al subagente en el prompt de la consulta en vez de confiar en que el coordinador lo elija.
        en: >-
          Name the subagent in the prompt of the query instead of relying on the coordinator to pick it.
      textual:
        es: >-
          Indicar al coordinador que reproduzca el mensaje final del subagente en vez de contarlo con sus palabras.
        en: >-
          Instruct the coordinator to reproduce the subagent's final message instead of reporting it in its own words.
      fabrica:
        es: >-
          Construir la definición del subagente al inicio de cada consulta en vez de mantener una fija para todas.
        en: >-
          Build the subagent's definition at the start of each query instead of keeping one fixed for all.
    preguntas:
      - id: subagente-consultor-que-cancela
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          La definición solo tiene description y prompt: hereda todas las herramientas y no tiene tope.
        enunciado:
          es: >-
            El `fare-checker` de una agencia de viajes se define solo con una descripción y un prompt que dice «consulta
            tarifas, no cambies nada, sé breve». El coordinador lo elige cuando toca y transmite sus respuestas con
            exactitud, y atiende igual a todos los clientes. El mes pasado canceló una reserva, y en otra ocasión hizo
            300 consultas seguidas. ¿Qué cambios impedirían que esto se repita?
          en: >-
            A travel agency's `fare-checker` is defined with just a description and a prompt, which says "look up fares,
            change nothing, be brief". The coordinator picks it at the right times and reports its answers accurately,
            and it serves all customers alike. Last month it cancelled a booking once, and on another occasion made 300
            consecutive lookups. Which changes would rule out a repeat of these events?
        correctas: [acotar, turnos]
        explicaciones:
          acotar:
            es: >-
              Con el campo omitido hereda las herramientas disponibles, incluida la de cancelar. Una lista con las de
              consulta elimina la posibilidad.
            en: >-
              With the field omitted, it inherits the available tools, cancellation included. A list of lookup tools
              removes the possibility.
          turnos:
            es: >-
              «Sé breve» es una petición. Un límite de turnos en la definición se cumple haga lo que haga el subagente.
            en: >-
              "Be brief" is a request. A turn limit in the definition is enforced however the subagent behaves.
          nombrar:
            trampa: lugar
            es: >-
              Ya se le elige cuando corresponde. Los dos incidentes ocurrieron una vez iniciado.
            en: >-
              It is already chosen when it should be. Both incidents happened after it had started.
          textual:
            trampa: lugar
            es: >-
              Lo que se cuenta es exacto, y citar al subagente no lo frena.
            en: >-
              The reporting is accurate, and quoting the subagent does not restrain it.
          fabrica:
            trampa: pesada
            es: >-
              Nada varía de una consulta a otra. Reconstruir la misma definición trae los mismos riesgos.
            en: >-
              Nothing varies from one query to the next. Rebuilding the same definition gives the same risks.
      - id: subagente-cita-inencontrable
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/subagents
        dato: >-
          El subagente usa una herramienta legítima sin parar cuando la cita no existe.
        enunciado:
          es: >-
            Un subagente `quote-finder` hereda la única herramienta de investigación de su padre, una búsqueda web, y es
            elegido sin falta en toda consulta que lo necesita. Suele acertar en cuatro o cinco búsquedas. Con las citas
            apócrifas pasa de cien, una tras otra, pese a un prompt que le manda rendirse pronto, y retrasa el informe
            final. ¿Qué te da un límite firme?
          en: >-
            A `quote-finder` subagent inherits its parent's only research tool, a web search, and is picked reliably for
            every query that needs it. It usually succeeds in four or five searches. With apocryphal quotations it goes
            on for over a hundred, one after another, despite a prompt telling it to give up early, and holds up the
            final report. What gives you a firm bound?
        correctas: [turnos]
        explicaciones:
          acotar:
            trampa: lugar
            es: >-
              La lista seguiría conteniendo la búsqueda, y controla qué herramientas hay, no cuántas veces se usan.
            en: >-
              The list would still contain the search, and it controls which tools exist, not how often they are used.
          turnos:
            es: >-
              Las ejecuciones normales necesitan cinco turnos; un límite de unos quince no las toca y corta las que no
              tienen salida.
            en: >-
              Normal runs need five turns, so a limit of fifteen or so leaves them alone and ends the hopeless ones.
          nombrar:
            trampa: lugar
            es: >-
              Nombrarlo asegura que arranque, y eso no está en duda. El problema es que pare.
            en: >-
              Naming it secures that it starts, which is not in doubt. The trouble is getting it to stop.
          textual:
            trampa: lugar
            es: >-
              Esto afecta a cómo se transmite su respuesta cuando las cien búsquedas ya han pasado.
            en: >-
              This affects how its answer is relayed once the hundred searches are over.
          fabrica:
            trampa: pesada
            es: >-
              No puedes saber de antemano qué cita es apócrifa, así que no hay nada que adaptar.
            en: >-
              You cannot know beforehand which quotation is apocryphal, so there is nothing to tailor.
