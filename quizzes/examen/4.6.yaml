familias:
  - id: revision-remedio
    tarea: "4.6"
    opciones:
      nueva:
        es: >-
          Encargar la revisión a otra instancia que reciba el cambio, pero nada de la conversación que lo produjo.
        en: >-
          Hand the review to a separate instance that receives the change but none of the conversation that produced
          it.
      partes:
        es: >-
          Revisar cada fichero en una pasada propia y hacer después otra sobre cómo encajan los ficheros entre sí.
        en: >-
          Review each file in a pass of its own, then run one more pass on how the files fit together.
      unica:
        es: >-
          Revisar todo el cambio en una sola pasada, con todos sus ficheros juntos en la misma petición.
        en: >-
          Review the whole change in one pass, with all of its files together in the same request.
      razonar:
        es: >-
          Conservar la organización actual de las pasadas y dar al revisor un modelo más capaz o más esfuerzo de
          razonamiento.
        en: >-
          Keep the present arrangement of passes, and give the reviewer a more capable model or more reasoning effort.
    preguntas:
      - id: revision-cuarenta-lineas-dificiles
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Con contexto limpio y entrada pequeña, el fallo sigue escapándose.
        enunciado:
          es: >-
            El revisor de un fabricante de bases de datos es una instancia aparte, con el modelo más pequeño y
            esfuerzo bajo, y revisa todo el cambio en una petición. Va bien con el código rutinario. Se le escapan los
            fallos de orden de memoria en estructuras sin bloqueos, aunque el cambio sean cuarenta líneas de un
            fichero y el prompt le diga qué buscar. Sus explicaciones muestran que lee las líneas correctas y concluye
            mal. ¿Qué tiene más probabilidades de ayudar?
          en: >-
            A database vendor's reviewer is a separate instance, on the smallest model at low effort, and reviews the
            whole change in one request. It does well on routine code. It misses memory-ordering bugs in lock-free
            structures, even when the change is forty lines in one file and the prompt tells it precisely what to look
            for. Its explanations show it reading the right lines and drawing the wrong conclusion. What is most
            likely to help?
        correctas: [razonar]
        explicaciones:
          nueva:
            trampa: lugar
            es: >-
              El revisor ya es independiente, así que no hay sesgo de autor que quitar.
            en: >-
              The reviewer is independent already, so there is no author's bias to remove.
          partes:
            trampa: lugar
            es: >-
              Cuarenta líneas de un fichero no diluyen la atención de nadie.
            en: >-
              Forty lines in one file cannot dilute anyone's attention.
          unica:
            trampa: lugar
            es: >-
              Así es como funciona ahora, y ve todo lo pertinente.
            en: >-
              That is how it works now, and it sees everything relevant.
          razonar:
            es: >-
              Descartados el sesgo, el tamaño y los criterios, queda la dificultad del razonamiento. Ahí sí es
              respuesta más capacidad.
            en: >-
              With bias, size and criteria ruled out, what remains is the difficulty of the reasoning. That is when
              more capability is the answer.
      - id: revision-treinta-ficheros
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        doctrina: true
        dato: >-
          La calidad cae con el tamaño, aunque todo cabe y el modelo ya es el mejor.
        enunciado:
          es: >-
            El revisor independiente de una comercializadora de energía es excelente con pull requests pequeñas. En
            una rama de versión que toca treinta ficheros y ocupa un tercio de la ventana, analizó a fondo los
            primeros, ojeó el resto y pasó por alto un acceso a nulo evidente. Además condenó un patrón en un sitio y
            lo elogió en otro. Pasar al mejor modelo con esfuerzo máximo cambió poco. ¿Cómo deben revisarse los
            cambios grandes?
          en: >-
            An energy retailer's independent reviewer is excellent on small pull requests. On a release branch
            touching thirty files, which fills a third of the window, it analysed the first few closely, skimmed the
            rest and missed an obvious null dereference. It also condemned a pattern in one place and praised it in
            another. Moving to the top model at maximum effort changed little. How should large changes be reviewed?
        correctas: [partes]
        explicaciones:
          nueva:
            trampa: lugar
            es: >-
              No escribió el código; otra instancia nueva se enfrentaría a los mismos treinta ficheros.
            en: >-
              It did not write the code; another fresh instance would face the same thirty files.
          partes:
            es: >-
              Las pasadas pequeñas recuperan la profundidad que muestra en cambios pequeños, y la última cubre lo que
              cruza ficheros.
            en: >-
              Small passes restore the depth that it shows on small changes, and the last one covers what crosses
              files.
          unica:
            trampa: lugar
            es: >-
              Es la organización que falló. Caber en la ventana no significa recibir una atención uniforme.
            en: >-
              It is the arrangement that failed. Fitting in the window does not mean getting even attention.
          razonar:
            trampa: capacidad
            es: >-
              Ya se probó, y el fallo omitido era fácil: el límite no es la capacidad.
            en: >-
              It was tried, and the missed bug was an easy one: capability is not the limit.

  - id: revision-causa
    tarea: "4.6"
    opciones:
      autor:
        es: >-
          El revisor comparte el contexto en el que se produjo el trabajo y da por buenos sus supuestos.
        en: >-
          The reviewer shares the context in which the work was produced, and takes its assumptions for granted.
      atencion:
        es: >-
          El revisor recibe demasiado material en una pasada y reparte su atención de forma desigual.
        en: >-
          The reviewer is given too much material in one pass, and its attention is spread unevenly over it.
      aislado:
        es: >-
          El revisor ve cada parte por separado, y ninguna pasada mira cómo dependen unas de otras.
        en: >-
          The reviewer sees each part in isolation, and no pass looks at how the parts depend on each other.
      voto:
        es: >-
          El pipeline conserva solo aquello en que coinciden varias ejecuciones y descarta lo que encuentra una sola.
        en: >-
          The pipeline keeps only what several runs agree on, and discards findings that just one of them makes.
    preguntas:
      - id: revision-paginas-del-medio
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          El mismo error se detecta en un documento corto y se escapa en uno largo.
        enunciado:
          es: >-
            Un puerto comprueba los datos de carga extraídos con una llamada a una instancia nueva, que recibe el
            manifiesto entero y todos sus registros. Siembras el mismo peso erróneo en distintos lugares. En un
            manifiesto de cinco páginas se detecta siempre. En uno de 300 se detecta en las primeras páginas y rara
            vez hacia la 150, aunque la cifra correcta está en esa misma línea. ¿Cuál es el punto débil?
          en: >-
            A port checks extracted cargo data with one call to a new instance, which receives the whole manifest and
            all its records. You plant the same wrong weight in different places. In a five-page manifest it is always
            caught. In a 300-page one it is caught on the opening pages and seldom around page 150, although the
            correct figure is on the very same line. What is the weakness?
        correctas: [atencion]
        explicaciones:
          autor:
            trampa: lugar
            es: >-
              El comprobador es una instancia nueva, y un sesgo no dependería del número de página.
            en: >-
              The checker is a new instance, and bias would not depend on the page number.
          atencion:
            es: >-
              La detección varía con la longitud y la posición para un error idéntico, que es la marca de la atención
              diluida.
            en: >-
              Detection varies with length and position for an identical error, which is the mark of diluted
              attention.
          aislado:
            trampa: lugar
            es: >-
              Lo ve todo a la vez, y el error no exige comparar partes.
            en: >-
              It sees everything at once, and the error needs no comparison between parts.
          voto:
            trampa: lugar
            es: >-
              Hay una sola llamada, así que nada se pierde en una votación.
            en: >-
              There is a single call, so nothing is being voted away.
      - id: revision-todo-en-utc
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Con el mismo prompt y el mismo diff, una sesión nueva sí ve el fallo.
        enunciado:
          es: >-
            En una escuela de vuelo, un trabajo hace que Claude escriba un parche pequeño y le envía después un
            segundo mensaje: «Ahora revísalo con ojo crítico». Se aprobó un cambio de veinte líneas en un fichero que
            trataba horas locales como UTC. Cuando una ingeniera pegó el mismo diff y la misma frase en una sesión en
            blanco, el error se señaló enseguida, cinco veces de cinco. ¿Por qué se le escapó al pipeline?
          en: >-
            At a flight school, one job has Claude write a small patch and then sends a second message: "Now review
            this critically." A twenty-line change to one file, treating local times as UTC, was approved. When an
            engineer pasted the same diff and the same sentence into a blank session, the mistake was pointed out at
            once, five times out of five. Why did the pipeline miss it?
        correctas: [autor]
        explicaciones:
          autor:
            es: >-
              La única diferencia es el historial. Tras decidir que las horas eran UTC, la sesión relee el código con
              esa creencia.
            en: >-
              The only difference is the history. Having decided that the times were UTC, the session rereads the code
              with that belief.
          atencion:
            trampa: senal
            es: >-
              Veinte líneas no son demasiado material.
            en: >-
              Twenty lines are not too much material.
          aislado:
            trampa: lugar
            es: >-
              Hay un solo fichero, y la sesión en blanco no necesitó nada más para ver el fallo.
            en: >-
              There is one file, and the blank session needed nothing else to see the fault.
          voto:
            trampa: lugar
            es: >-
              El trabajo revisa una vez y no combina nada.
            en: >-
              The job reviews once and combines nothing.

  - id: revision-que-recibe
    tarea: "4.6"
    opciones:
      requisitos:
        es: >-
          Dar al revisor los requisitos originales del cambio y pedirle que coteje el diff con ellos.
        en: >-
          Give the reviewer the original requirements for the change, and ask it to check the diff against them.
      lectura:
        es: >-
          Dar al revisor herramientas de solo lectura sobre el repositorio y pedirle que consulte el código que rodea
          al diff.
        en: >-
          Give the reviewer read-only tools on the repository, and ask it to consult the code around the diff.
      menos:
        es: >-
          Quitar la explicación del autor de la entrada del revisor y dejar el diff y los criterios de revisión.
        en: >-
          Take the author's explanation out of the reviewer's input, and leave the diff and the review criteria.
      liston:
        es: >-
          Decir al revisor que comunique solo carencias que afecten a la corrección y que no encontrar ninguna es
          aceptable.
        en: >-
          Tell the reviewer to report only gaps that affect correctness, and that finding none is an acceptable
          outcome.
    preguntas:
      - id: revision-alegato-del-autor
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El revisor repite las justificaciones del autor en vez de comprobarlas.
        enunciado:
          es: >-
            El revisor de una cooperativa de crédito es una instancia nueva con el ticket y acceso al repositorio.
            Para «darle contexto», el pipeline antepone además dos páginas en las que la sesión generadora defiende
            sus decisiones. Las revisiones son breves y repiten ese texto: «la falta de bloqueo no importa, pues las
            llamadas son secuenciales». No lo son, y el ticket lo dice. ¿Qué afinaría la revisión?
          en: >-
            A credit union's reviewer is a new instance with the ticket and access to the repository. To "give it
            context", the pipeline also prepends two pages in which the generating session defends its decisions.
            Reviews are brief and keep echoing that text: "the missing lock is fine, as calls are sequential". They
            are not sequential, and the ticket says so. What would sharpen the review?
        correctas: [menos]
        explicaciones:
          requisitos:
            trampa: lugar
            es: >-
              Ya tiene el ticket, y creyó al autor antes que a él.
            en: >-
              It has the ticket, and believed the author over it.
          lectura:
            trampa: lugar
            es: >-
              Ya puede leer el código, pero se le ha dado un motivo para no mirar.
            en: >-
              It can already read the code, but has been given a reason not to look.
          menos:
            es: >-
              Transmitir el razonamiento del autor transmite el sesgo. La independencia viene de lo que se deja fuera.
            en: >-
              Passing on the author's reasoning passes on the bias. Independence comes from what is left out.
          liston:
            trampa: lugar
            es: >-
              Eso frena a un revisor que dice demasiado, y este dice demasiado poco.
            en: >-
              That restrains a reviewer that says too much, and this one says too little.
      - id: revision-ya-se-valida-arriba
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Los falsos avisos se deben a que no ve el código que rodea al cambio.
        enunciado:
          es: >-
            Un mercado de floristerías envía a su revisor el ticket y las líneas modificadas, y nada más. Casi todos
            sus hallazgos descartados sobre el código del diff serían graves si fueran ciertos: «la entrada nunca se
            valida», cuando lo hace un middleware, o «la función no está definida», cuando se declara veinte líneas
            más arriba. También se le escapó una llamada rota por una firma nueva. ¿Qué cambio lo resuelve?
          en: >-
            A florist's marketplace sends its reviewer the ticket and the changed lines, and nothing else. Most of its
            dismissed findings about the code in the diff would be serious if true: "input is never validated", when a
            middleware does it, or "function is undefined", when it is declared twenty lines above the hunk. It also
            missed a caller broken by a new signature. Which change addresses this?
        correctas: [lectura]
        explicaciones:
          requisitos:
            trampa: lugar
            es: >-
              Ya tiene el ticket, y un ticket no dice qué hace el middleware.
            en: >-
              It has the ticket, and a ticket does not say what the middleware does.
          lectura:
            es: >-
              Tanto las falsas alarmas como la omisión vienen de código que no ve. A un revisor debe faltarle el
              razonamiento del autor, no el repositorio.
            en: >-
              Both the false alarms and the miss come from unseen code. A reviewer should lack the author's reasoning,
              not the repository.
          menos:
            trampa: lugar
            es: >-
              No recibe ninguna explicación del autor; su entrada ya es demasiado escasa.
            en: >-
              It receives no explanation from the author; its input is too thin already.
          liston:
            trampa: senal
            es: >-
              Esas afirmaciones tratan de corrección, así que todas superarían ese listón.
            en: >-
              These claims are about correctness, so they would all clear that bar.

  - id: revision-combinar
    tarea: "4.6"
    opciones:
      union:
        es: >-
          Conservar todo lo que comunique cualquiera de las ejecuciones y fundir las entradas que se refieran a lo
          mismo.
        en: >-
          Keep everything that any of the runs reports, merging the entries that refer to the same thing.
      mayoria:
        es: >-
          Conservar aquello en que coincide la mayoría de las ejecuciones y descartar lo que solo aparezca en una
          minoría.
        en: >-
          Keep what most of the runs agree on, and discard whatever appears in only a minority of them.
      verificar:
        es: >-
          Pasar cada candidato a otra instancia que lo contraste con la fuente y conservar los que confirme.
        en: >-
          Pass each candidate to a further instance that checks it against the source, and keep those it confirms.
      una:
        es: >-
          Volver a una sola ejecución por entrada y usar su salida sin ningún paso de combinación.
        en: >-
          Go back to a single run for each input, and use its output with no combining step.
    preguntas:
      - id: revision-cinco-veces-lo-mismo
        escenario: S6
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Las ejecuciones coinciden siempre, también cuando se equivocan.
        enunciado:
          es: >-
            Una empresa de aparcamientos ejecuta cinco extracciones de cada solicitud de abono mecanografiada y
            conserva aquello en que coincide la mayoría. En 10.000 solicitudes etiquetadas, las cinco salidas fueron
            idénticas en todas menos tres. El 0,2 % de errores, muy dentro del objetivo, era igual en las cinco y
            venía de equivocaciones de los propios impresos. La extracción es ya el mayor gasto del departamento. ¿Qué
            debe hacer la empresa?
          en: >-
            A parking firm runs five extractions of each typed permit application and keeps what most of them agree
            on. On 10,000 labelled applications, the five outputs were identical in all but three. The 0.2% of errors,
            well within target, were the same in all five and came from mistakes on the forms themselves. Extraction
            is now the department's largest bill. What should the firm do?
        correctas: [una]
        explicaciones:
          union:
            trampa: capacidad
            es: >-
              Cinco respuestas idénticas fundidas son una respuesta a cinco veces su precio.
            en: >-
              Five identical answers merged are one answer at five times the price.
          mayoria:
            trampa: capacidad
            es: >-
              Votar elimina los deslices aleatorios, y prácticamente no los hay.
            en: >-
              Voting removes random slips, and there are practically none.
          verificar:
            trampa: pesada
            es: >-
              Añade otra llamada, que confirmaría unos errores que están en la fuente.
            en: >-
              It adds another call, which would confirm errors that are in the source.
          una:
            es: >-
              Repetir solo compensa si las ejecuciones difieren. Una da el mismo acierto por la quinta parte.
            en: >-
              Repetition pays only when runs differ. One gives the same accuracy for a fifth of the cost.
      - id: revision-raros-ciertos-y-falsos
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Entre los hallazgos minoritarios hay tanto fallos graves como falsas alarmas.
        enunciado:
          es: >-
            Un custodio de criptoactivos hace que tres instancias revisen el código fuente de cada pull request. De
            los hallazgos que salen en una sola ejecución, un tercio son reales, incluidas las dos peores
            vulnerabilidades del trimestre, y el resto son falsas alarmas que se disipan mirando bien el código. Los
            desarrolladores avisan de que dejarán de leer si sube el ruido, y seguridad no acepta perder los raros. El
            coste es secundario. ¿Cómo deben combinarse las ejecuciones?
          en: >-
            A crypto custodian has three instances check the source of each pull request. Of the findings that appear
            in only one run, a third are real, including last quarter's two worst vulnerabilities, and the rest are
            false alarms that a close look at the code dispels. Developers have said that they will stop reading if
            noise rises, and security will not accept losing the rare ones. Cost is secondary. How should the runs be
            combined?
        correctas: [verificar]
        explicaciones:
          union:
            trampa: blanda
            es: >-
              Conserva los hallazgos raros y ciertos, con dos falsos por cada uno.
            en: >-
              It keeps the rare true findings, with two false ones for each.
          mayoria:
            trampa: senal
            es: >-
              Frecuencia no es verdad: la votación habría descartado ambas vulnerabilidades.
            en: >-
              Frequency is not truth: the vote would have discarded both vulnerabilities.
          verificar:
            es: >-
              Juzgar cada hallazgo por sus pruebas conserva los raros que son reales y elimina los falsos.
            en: >-
              Judging each finding on its evidence keeps the rare real ones and drops the false ones.
          una:
            trampa: fallo
            es: >-
              Una ejecución perdería casi todo lo que solo halla una de cada tres, y seguiría trayendo sus falsas
              alarmas.
            en: >-
              One run would miss most of what only one in three finds, and still include its own false alarms.

  - id: revision-etapas
    tarea: "4.6"
    opciones:
      fichero:
        es: >-
          Una primera etapa que examine cada fichero modificado en una petición propia, con los mismos criterios.
        en: >-
          A first stage that examines each changed file in a request of its own, under the same criteria.
      cruce:
        es: >-
          Una etapa que siga los datos y las llamadas de un fichero modificado a otro en busca de desajustes.
        en: >-
          A stage that follows the data and the calls from one changed file to another, looking for mismatches.
      refutar:
        es: >-
          Una etapa en la que una instancia nueva intente refutar cada hallazgo leyendo el código real.
        en: >-
          A stage in which a fresh instance tries to disprove each finding by reading the actual code.
      fundir:
        es: >-
          Una etapa que funda los hallazgos con la misma causa y ordene los restantes según su gravedad.
        en: >-
          A stage that merges findings with the same root cause and orders what remains by its severity.
      especialista:
        es: >-
          Una etapa dedicada a una sola clase de defecto, con un prompt escrito únicamente para esa clase.
        en: >-
          A stage devoted to a single class of defect, with a prompt written for that class alone.
    preguntas:
      - id: revision-once-veces-y-ninguna
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Un defecto se comunica muchas veces y una clase de defectos no se busca.
        enunciado:
          es: >-
            El pipeline de un ayuntamiento revisa fichero a fichero y después entre ficheros, con un prompt general, y
            casi todo lo que comunica es cierto. Una constante renombrada produjo hace poco once comentarios, por
            encima de un aviso de pérdida de datos al que nadie llegó. En cambio, los defectos de accesibilidad casi
            nunca salen, ni en cambios mínimos; una línea sobre ellos en el largo prompt general no sirvió, aunque
            Claude los ve si se le pregunta solo eso. ¿Qué etapas añadirías?
          en: >-
            A council's pipeline reviews file by file and then across files, with a general prompt, and almost
            everything it reports is true. One renamed constant recently produced eleven separate comments, above a
            data-loss warning that nobody scrolled down to. Meanwhile, accessibility faults are almost never reported,
            even in tiny changes; a line about them in the long general prompt made no difference, though Claude finds
            them when asked only that. Which stages would you add?
        correctas: [fundir, especialista]
        explicaciones:
          fichero:
            trampa: lugar
            es: >-
              Ya existe, y la accesibilidad no se escapa por el tamaño.
            en: >-
              It exists, and size is not why accessibility is missed.
          cruce:
            trampa: lugar
            es: >-
              También existe, y ninguna queja es un desajuste que pasara inadvertido.
            en: >-
              It exists too, and neither complaint is a mismatch that went unseen.
          refutar:
            trampa: lugar
            es: >-
              Los hallazgos son ciertos, así que sobrevivirían los once.
            en: >-
              The findings are true, so all eleven would survive.
          fundir:
            es: >-
              Once síntomas pasan a ser un hallazgo, y la pérdida de datos sube al primer puesto.
            en: >-
              Eleven symptoms become one finding, and the data loss rises to the top.
          especialista:
            es: >-
              El modelo ve esos defectos cuando no compiten con todo lo demás, así que dales su propia pasada.
            en: >-
              The model can see these faults when they do not compete with everything else, so give them their own
              pass.
      - id: revision-gramos-y-kilos
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Cada fichero se revisa aislado y nadie comprueba los hallazgos.
        enunciado:
          es: >-
            Una empresa de taquillas de paquetería envía cada fichero modificado en su propia petición y publica lo
            que vuelve; los comentarios son pocos, distintos y de profundidad pareja en toda clase de defectos. La
            semana pasada un productor pasó a gramos mientras su consumidor, en la misma pull request, seguía
            suponiendo kilos, y ambos se aprobaron. Además, tres de cada diez comentarios anuncian caídas que una
            guarda unas líneas antes hace imposibles. ¿Qué le falta a este pipeline?
          en: >-
            A parcel locker firm sends each changed file to its own request and posts whatever comes back; comments
            are few, distinct and of even depth across all kinds of defect. Last week a producer switched to grams
            while its consumer, in the same pull request, still assumed kilos, and both passed. Also, three comments
            in ten allege crashes that a guard a few lines earlier makes impossible. What is this pipeline missing?
        correctas: [cruce, refutar]
        explicaciones:
          fichero:
            trampa: lugar
            es: >-
              Esa es la única etapa que ya tiene.
            en: >-
              That is the one stage it has.
          cruce:
            es: >-
              Cada fichero era correcto por separado. Solo una pasada que vea ambos extremos puede notar el cambio de
              unidad.
            en: >-
              Each file was right on its own. Only a pass that sees both ends can notice the change of unit.
          refutar:
            es: >-
              Una instancia cuyo cometido es tumbar la afirmación encontrará la guarda antes de que tenga que hacerlo
              un desarrollador.
            en: >-
              An instance whose job is to knock the claim down will find the guard before a developer has to.
          fundir:
            trampa: lugar
            es: >-
              Los comentarios son pocos y distintos, así que no hay nada que fundir.
            en: >-
              The comments are few and distinct, so there is nothing to merge.
          especialista:
            trampa: lugar
            es: >-
              No se descuida ninguna clase de defecto; el de las unidades escapó porque los ficheros se vieron por
              separado.
            en: >-
              No class of defect is neglected; the unit bug escaped because the files were seen apart.

  - id: revision-confianza
    tarea: "4.6"
    opciones:
      pedir:
        es: >-
          Hacer que el revisor añada un valor de confianza a cada hallazgo, como campo de su salida estructurada.
        en: >-
          Have the reviewer attach a confidence value to each individual finding, as a field of its structured output.
      calibrar:
        es: >-
          Comparar los valores de confianza con veredictos humanos en una muestra etiquetada antes de basar en ellos
          ninguna decisión.
        en: >-
          Compare the confidence values with human verdicts on a labelled sample, before basing any decision on them.
      encaminar:
        es: >-
          Actuar automáticamente con los hallazgos que superen un umbral de confianza y dejar el resto para que los
          mire una persona.
        en: >-
          Act automatically on the findings above a confidence threshold, and queue the rest for a person to check.
      ignorar:
        es: >-
          Dejar la confianza fuera del reparto y decidir por su categoría qué hallazgos ve una persona.
        en: >-
          Leave confidence out of the routing, and decide which findings a person sees by their category instead.
    preguntas:
      - id: revision-ya-esta-medido
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        doctrina: true
        dato: >-
          La confianza por hallazgo ya se contrastó y separa bien.
        enunciado:
          es: >-
            En una empresa de kits de cocina, una ingeniera veterana mira una cola de 300 hallazgos semanales antes de
            publicarlos, y tiene tiempo para unos 80. El revisor añade un valor de confianza a cada hallazgo.
            Comparados con sus veredictos en una muestra etiquetada de 1.500, los de 0,85 o más, tres cuartas partes
            del total, acertaron el 98 % en todas las categorías, cifra que el equipo acepta; el resto, cerca de la
            mitad. ¿Cuál es el siguiente paso?
          en: >-
            At a meal-kit company, a senior engineer checks a queue of 300 weekly findings before they are posted, and
            has time for about 80. The reviewer attaches a confidence value to each finding. Compared with her
            verdicts on a labelled sample of 1,500, those at 0.85 or more, three quarters of the total, were right 98%
            of the time in every category, which the team finds acceptable; the rest were right about half the time.
            What is the next step?
        correctas: [encaminar]
        explicaciones:
          pedir:
            trampa: lugar
            es: >-
              Cada hallazgo ya tiene su valor.
            en: >-
              Each finding has its value already.
          calibrar:
            trampa: pesada
            es: >-
              Los 1.500 veredictos son esa comparación. Conviene repetirla de vez en cuando, pero no debe frenar la
              decisión.
            en: >-
              The 1,500 verdicts are that comparison. Repeat it from time to time, but it need not hold up the
              decision.
          encaminar:
            es: >-
              Se ha demostrado que el valor separa lo bueno de lo dudoso, y le deja unos 75 a la semana, donde más
              aporta.
            en: >-
              The score has been shown to separate good from doubtful, and leaves her about 75 a week where she adds
              most.
          ignorar:
            trampa: senal
            es: >-
              Aquí las categorías no separan los errores, y la confianza sí.
            en: >-
              Categories do not separate the errors here, and confidence does.
      - id: revision-una-nota-para-todo
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        doctrina: true
        dato: >-
          Solo hay una valoración global, que no distingue unos hallazgos de otros.
        enunciado:
          es: >-
            El revisor de una app de mudanzas termina cada informe con una frase como «En conjunto, tengo bastante
            confianza en esta revisión». Un informe típico trae ocho hallazgos, dos de ellos erróneos, y los erróneos
            se reparten por igual entre categorías. Con el tiempo querrías que las personas mirasen solo los dudosos,
            y ya hay una muestra etiquetada. ¿Qué tiene que ocurrir primero?
          en: >-
            A removals app's reviewer ends each report with a sentence such as "Overall I am fairly confident in this
            review". A typical report has eight findings, of which two are wrong, and the wrong ones fall evenly
            across categories. You would eventually like people to check only the doubtful ones, and a labelled sample
            is ready. What has to happen first?
        correctas: [pedir]
        explicaciones:
          pedir:
            es: >-
              El reparto se decide hallazgo a hallazgo, así que cada uno necesita su propio valor antes de poder medir
              nada.
            en: >-
              Routing is decided finding by finding, so each needs a value of its own before anything can be measured.
          calibrar:
            trampa: lugar
            es: >-
              Es el paso siguiente. Una frase para ocho hallazgos no da nada que comparar con cada veredicto.
            en: >-
              It is the step after. One phrase for eight findings gives nothing to compare with each verdict.
          encaminar:
            trampa: senal
            es: >-
              No hay número sobre el que fijar un umbral, y menos uno contrastado.
            en: >-
              There is no number to set a threshold on, let alone a tested one.
          ignorar:
            trampa: senal
            es: >-
              Los errores se reparten por igual entre categorías, así que estas no señalarían los dudosos.
            en: >-
              Errors are spread evenly over the categories, so these would not pick out the doubtful ones.

  - id: revision-de-extracciones
    tarea: "4.6"
    opciones:
      ciega:
        es: >-
          Hacer que una instancia nueva extraiga los mismos campos sin ver el primer resultado y comparar ambos con
          código.
        en: >-
          Have a new instance extract the same fields without seeing the first result, and compare the two in code.
      secciones:
        es: >-
          Dividir el documento en secciones y cotejar los valores extraídos con cada sección en una petición aparte.
        en: >-
          Divide the document into sections, and check the extracted values against each section in a separate
          request.
      conjunto:
        es: >-
          Añadir una pasada final que reciba los registros de todos los documentos relacionados y busque incoherencias
          entre ellos.
        en: >-
          Add a final pass that receives the records of all the related documents and looks for inconsistencies among
          them.
      misma:
        es: >-
          Pedir a la instancia que extrae, en la misma petición, que coteje su respuesta con una lista breve antes de
          acabar.
        en: >-
          Ask the extracting instance, within the same request, to check its answer against a short list before
          finishing.
    preguntas:
      - id: revision-siempre-dice-que-si
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        dato: >-
          El comprobador se ancla en la respuesta que se le enseña.
        enunciado:
          es: >-
            Una farmacia extrae la dosis de recetas de una página, sin relación entre sí. A una segunda llamada se le
            enseñan la página y el valor extraído y se le pregunta si es correcto. Dice que sí el 99,9 % de las veces,
            incluso con casi todas las dosis erróneas que sembraste. Si solo se le pregunta cuál es la dosis, el mismo
            modelo lee bien esas páginas. ¿Qué comprobación sería más reveladora?
          en: >-
            A pharmacy extracts the dose from one-page prescriptions, each unrelated to the rest. A second call is
            shown the page and the extracted value and asked whether it is right. It says yes 99.9% of the time,
            including for most of the wrong doses that you planted. Asked simply what the dose is, the same model
            reads those pages correctly. Which check would be more telling?
        correctas: [ciega]
        explicaciones:
          ciega:
            es: >-
              Si ve una respuesta, el comprobador tiende a aceptarla. Sin nada con que coincidir tiene que leer, y una
              discrepancia es una señal real.
            en: >-
              Shown an answer, the checker tends to accept it. With nothing to agree with, it has to read, and a
              mismatch is a real signal.
          secciones:
            trampa: lugar
            es: >-
              Una página no es demasiado larga, y cada petición seguiría mostrando el valor que aprobar.
            en: >-
              One page is not too long, and each request would still display the value to be approved.
          conjunto:
            trampa: lugar
            es: >-
              Las recetas no guardan relación, así que ninguna puede delatar un error de otra.
            en: >-
              The prescriptions are unrelated, so none can expose an error in another.
          misma:
            trampa: blanda
            es: >-
              Es todavía menos independiente que la comprobación que está fallando.
            en: >-
              It is even less independent than the check that is failing.
      - id: revision-expediente-hipotecario
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          Cada extracción es fiel; el problema solo se ve al comparar documentos.
        enunciado:
          es: >-
            Un expediente hipotecario contiene una nómina, una carta de la empresa y una declaración de la renta, cada
            una breve y extraída por su propia instancia en una petición aparte. Las auditorías encuentran los valores
            extraídos fieles a cada sección de la fuente. Aun así, se concedió un préstamo a una solicitante cuya
            nómina era de una empresa que, según la carta, había dejado un año antes, con un nombre comercial que
            ninguna comparación de cadenas habría casado. ¿Qué revisión lo habría advertido?
          en: >-
            A mortgage file holds a payslip, an employer's letter and a tax return, each short and extracted by its
            own instance in a separate request. Audits find the extracted values faithful to every section of the
            source. Even so, a loan was approved for an applicant whose payslip came from a firm that, according to
            the letter, she had left a year before, under a trading name that no string comparison would match. Which
            review would have noticed?
        correctas: [conjunto]
        explicaciones:
          ciega:
            trampa: capacidad
            es: >-
              Una segunda extracción coincidiría con la primera, porque ambas serían correctas.
            en: >-
              A second extraction would agree with the first, because both would be right.
          secciones:
            trampa: lugar
            es: >-
              Unos trozos menores alejan aún más de un problema que está entre documentos.
            en: >-
              Smaller pieces move further away from a problem that lies between documents.
          conjunto:
            es: >-
              La contradicción solo existe con los registros uno junto a otro, como un fallo entre ficheros en el
              código.
            en: >-
              The contradiction exists only when the records are side by side, like a cross-file bug in code.
          misma:
            trampa: lugar
            es: >-
              Cada instancia ve un solo documento, en el que no hay nada mal.
            en: >-
              Each instance sees one document, in which nothing is wrong.

  - id: revision-segunda-instancia
    tarea: "4.6"
    opciones:
      historial:
        es: >-
          Arrancar el revisor con el historial vacío, en lugar de reanudar o bifurcar la sesión que escribió el
          código.
        en: >-
          Start the reviewer with an empty history, instead of resuming or forking the session that wrote the code.
      exigente:
        es: >-
          Dar al revisor condiciones explícitas de aprobado y suspenso, con ejemplos de trabajos que deben rechazarse.
        en: >-
          Give the reviewer explicit pass and fail conditions, with examples of work that should be turned down.
      ejecutar:
        es: >-
          Dejar que el revisor ejecute la aplicación y sus pruebas, en lugar de juzgar por el texto del diff.
        en: >-
          Let the reviewer run the application and its tests, instead of judging from the text of the diff.
      lectura:
        es: >-
          Quitar al revisor las herramientas de edición y hacer que devuelva sus hallazgos a la sesión que escribió el
          código.
        en: >-
          Remove the reviewer's editing tools, and have it return its findings to the session that wrote the code.
      repetir:
        es: >-
          Repetir la revisión sobre el código corregido, después de que el autor haya atendido los primeros hallazgos.
        en: >-
          Run the review again on the corrected code, after the author has dealt with the first findings.
    preguntas:
      - id: revision-boton-muerto
        escenario: S5
        fuente: https://www.anthropic.com/engineering/harness-design-long-running-apps
        dato: >-
          Escapan fallos que solo se ven en ejecución y fallos introducidos al corregir.
        enunciado:
          es: >-
            En el pipeline de una bolera, una sesión escribe una función y otra nueva, exigente y de solo lectura,
            revisa el diff una vez; luego la autora corrige y la rama se integra. A los clientes les llegan dos clases
            de fallo. Unos están en código que se lee perfecto, como un botón tapado por una capa invisible. Otros son
            deslices evidentes, en líneas que no existían cuando miró el revisor. ¿Qué cambios los atajan?
          en: >-
            A bowling alley's pipeline has one session write a feature and a fresh, demanding, read-only one review
            the diff once; the author then makes corrections and the branch merges. Two kinds of bug reach customers.
            Some are in code that reads perfectly, such as a button hidden under an invisible overlay. Others are
            plain slips, in lines that did not exist when the reviewer looked. Which changes address them?
        correctas: [ejecutar, repetir]
        explicaciones:
          historial:
            trampa: lugar
            es: >-
              El revisor ya empieza de cero.
            en: >-
              The reviewer already starts fresh.
          exigente:
            trampa: lugar
            es: >-
              Ya es exigente, y el rigor no revela lo que el texto no muestra.
            en: >-
              It is demanding, and strictness cannot reveal what the text does not show.
          ejecutar:
            es: >-
              Un botón tapado se descubre pulsándolo, no leyendo.
            en: >-
              A covered button is found by clicking it, not by reading.
          lectura:
            trampa: lugar
            es: >-
              Ya es de solo lectura; las líneas sin revisar son de la autora.
            en: >-
              It is read-only already; the unreviewed lines are the author's.
          repetir:
            es: >-
              Las correcciones son código nuevo, y hoy se integran sin que nadie las vea.
            en: >-
              Corrections are new code, and at present they merge unseen.
      - id: revision-revisor-que-arregla
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El revisor edita y se convierte en autor de cambios que nadie ha pedido.
        enunciado:
          es: >-
            El pipeline de una óptica revisa cada parche en una sesión en blanco, con criterios firmes y las pruebas a
            mano, y repite hasta que una ronda sale limpia. Sus diagnósticos son buenos. Pero el historial muestra
            commits hechos durante esas rondas, en los que reescribió código a su manera y deshizo decisiones que la
            sesión generadora había tomado a petición del cliente. Esa sesión nunca supo de las objeciones. ¿Qué debe
            cambiar?
          en: >-
            An optician's pipeline reviews each patch in a blank session, with firm criteria and the tests available,
            and repeats until a round is clean. Its diagnoses are good. Yet the history shows commits made during
            those rounds, in which it rewrote code its own way and undid choices that the generating session had made
            at the customer's request. That session never heard about the objections. What should change?
        correctas: [lectura]
        explicaciones:
          historial:
            trampa: lugar
            es: >-
              Ya empieza en blanco, lo que lo hace buen crítico y autor mal informado.
            en: >-
              It starts blank, which makes it a good critic and an ill-informed author.
          exigente:
            trampa: lugar
            es: >-
              Sus criterios son firmes y sus diagnósticos, buenos; el daño viene después.
            en: >-
              Its criteria are firm and its diagnoses good; the harm comes afterwards.
          ejecutar:
            trampa: lugar
            es: >-
              Ya tiene las pruebas, y estas no recogen por qué se tomó una decisión.
            en: >-
              It has the tests, and they do not record why a choice was made.
          lectura:
            es: >-
              El revisor debe juzgar, y la sesión que conoce los motivos debe corregir.
            en: >-
              The reviewer should judge, and the session that knows the reasons should fix.
          repetir:
            trampa: capacidad
            es: >-
              La revisión ya se repite, y cada ronda es otra ocasión de reescribir.
            en: >-
              The review is already repeated, and each round is another chance to rewrite.
