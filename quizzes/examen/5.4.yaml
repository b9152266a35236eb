familias:
  - id: sesion-cargada
    tarea: "5.4"
    opciones:
      compactar:
        es: >-
          Ejecutar `/compact` con instrucciones sobre lo que debe retener el resumen y continuar en la misma sesión.
        en: >-
          Run `/compact` with instructions about what the summary must retain, and carry on in the same session.
      limpiar:
        es: >-
          Ejecutar `/clear` y empezar el siguiente trabajo con un prompt nuevo y la conversación vacía.
        en: >-
          Run `/clear`, and begin the next piece of work with a fresh prompt and an empty conversation.
      delegar:
        es: >-
          Pedir que el siguiente trabajo lo haga un subagente que devuelva únicamente sus conclusiones.
        en: >-
          Ask for the next piece of work to be done by a subagent that reports back only its conclusions.
      seguir:
        es: >-
          Continuar en la conversación principal tal como está y que Claude haga directamente el siguiente trabajo.
        en: >-
          Continue in the main conversation as it stands, and have Claude do the next piece of work directly.
    preguntas:
      - id: cargada-a-mitad-de-refactor
        escenario: S2
        fuente: https://code.claude.com/docs/en/context-window
        dato: >-
          La ventana está casi llena y la misma tarea depende de decisiones que solo están en la conversación.
        enunciado:
          es: >-
            A mitad de desenredar un módulo de precios, `/context` marca un 88 % ocupado, sobre todo por salidas
            antiguas de pruebas. Repartidas por la conversación hay seis decisiones de diseño, acordadas contigo y no
            escritas en ningún otro sitio. El siguiente trabajo son dos horas de diálogo continuo sobre el mismo módulo,
            y quieres aprobar cada paso. ¿Qué haces antes de continuar?
          en: >-
            Halfway through untangling a pricing module, `/context` shows 88% used, mostly old test output. Scattered
            through the conversation are six design decisions, agreed with you and written nowhere else. The next piece
            of work is two hours of close back-and-forth on the same module, in which you want to approve each step.
            What do you do before going on?
        correctas: [compactar]
        explicaciones:
          compactar:
            es: >-
              Suelta las salidas antiguas mientras tú señalas que deben sobrevivir las seis decisiones, en vez de
              dejarlo a una pasada automática.
            en: >-
              It sheds the old output while you name the six decisions as what must survive, instead of leaving that to
              an automatic pass.
          limpiar:
            trampa: fallo
            es: >-
              Las decisiones solo existen en esta conversación y se irían con ella. Limpiar conviene al cambiar de
              tarea.
            en: >-
              The decisions exist only in this conversation and would go with it. Clearing suits a change of task.
          delegar:
            trampa: lugar
            es: >-
              Un subagente conviene para un trabajo autónomo, no para un diálogo contigo, y la ventana principal
              seguiría al 88 %.
            en: >-
              A subagent suits self-contained work, not a dialogue with you, and the main window would remain at 88%.
          seguir:
            trampa: fallo
            es: >-
              La compactación automática saltaría pronto, a mitad de un paso, y adivinaría por su cuenta qué merece
              conservarse.
            en: >-
              Automatic compaction would soon fire in mid-step and guess for itself what is worth keeping.
      - id: cargada-duda-lateral
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Una pregunta lateral exige leer muchísimo y su respuesta es mínima.
        enunciado:
          es: >-
            Estás diseñando una capa de caché con Claude Code. La sesión va por el 45 %, y casi todo son detalles que
            sigues usando. Un punto depende de si alguno de los 140 procesos por lotes de la empresa escribe
            directamente en la tabla. Averiguarlo supone abrir la mayoría, varios cientos de miles de tokens, para lo
            que al final es una lista corta de nombres. ¿Cómo la consigues?
          en: >-
            You and Claude Code are designing a caching layer. The session is at 45%, and nearly all of it is detail
            that you are still using. One point hinges on whether any of the company's 140 batch jobs writes to the
            table directly. Finding out means opening most of them, several hundred thousand tokens, for what amounts to
            a short list of names. How do you get it?
        correctas: [delegar]
        explicaciones:
          compactar:
            trampa: lugar
            es: >-
              Difuminaría los detalles en uso, solo para que los procesos por lotes inundaran el espacio liberado.
            en: >-
              It would blur the details in use, only for the batch jobs to flood the space that was freed.
          limpiar:
            trampa: fallo
            es: >-
              Tiraría el diseño para el que se quiere la respuesta.
            en: >-
              It would throw away the design that the answer is for.
          delegar:
            es: >-
              La lectura ocurre en un contexto aparte y solo vuelven los nombres: la discusión de diseño queda intacta.
            en: >-
              The reading happens in a separate context and only the names come back, so the design discussion stays
              intact.
          seguir:
            trampa: capacidad
            es: >-
              Hay sitio para una consulta pequeña, pero esta enterraría el diseño bajo ficheros que no volverás a
              necesitar.
            en: >-
              There is room for a small lookup, but this one would bury the design under files that you will never need
              again.

  - id: donde-guardar-hallazgos
    tarea: "5.4"
    opciones:
      notas:
        es: >-
          En un fichero de notas que el agente actualice sobre la marcha y relea cuando necesite un hallazgo.
        en: >-
          In a scratchpad file that the agent updates as it goes and rereads when it needs a finding.
      claudemd:
        es: >-
          En el `CLAUDE.md` de la raíz del proyecto, confirmado en el repositorio junto con el código.
        en: >-
          In the `CLAUDE.md` at the root of the project, committed to the repository along with the code.
      manifiesto:
        es: >-
          En un manifiesto estructurado, en una ruta fija, que el programa orquestador analice cada vez que arranca.
        en: >-
          In a structured manifest at a fixed path, which the orchestrating program parses each time it starts.
      encargo:
        es: >-
          En el prompt con que se lanza cada subagente, como un resumen breve delante de su tarea.
        en: >-
          In the prompt with which each subagent is launched, as a short summary ahead of its task.
    preguntas:
      - id: guardar-importes-en-centimos
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Es un hecho breve y permanente que necesita toda sesión de todo el equipo.
        enunciado:
          es: >-
            Tras una hora de escarbar, Claude Code averigua que todos los importes de un libro contable de hace veinte
            años se guardan en décimas de céntimo, se llame como se llame la columna. Se dice en dos líneas, seguirá
            siendo cierto durante años y afecta a casi cualquier cambio. Resulta que tres colegas han caído este mes en
            la misma trampa en sus propias sesiones. ¿Dónde debe anotarse el descubrimiento?
          en: >-
            After an hour of digging, Claude Code works out that every amount in a twenty-year-old ledger is stored in
            tenths of a cent, whatever the column is called. It takes two lines to say, will stay true for years, and
            affects almost any change. Three colleagues turn out to have hit the same trap in their own sessions this
            month. Where should the discovery be recorded?
        correctas: [claudemd]
        explicaciones:
          notas:
            trampa: lugar
            es: >-
              Un fichero de notas sirve a una investigación, y las sesiones de los colegas no sabrían que deben abrirlo.
            en: >-
              A scratchpad serves one investigation, and colleagues' sessions would not know to open it.
          claudemd:
            es: >-
              Breve, duradero y útil para todos: merece cargarse en cada sesión, y el control de versiones lo comparte.
            en: >-
              Short, lasting and relevant to everyone: it deserves to load in every session, and version control shares
              it.
          manifiesto:
            trampa: lugar
            es: >-
              Un manifiesto dice a un programa por dónde reanudar un trabajo. Aquí no interviene ningún programa así.
            en: >-
              A manifest tells a program where to restart a job. No such program is involved here.
          encargo:
            trampa: lugar
            es: >-
              Solo llegaría a los subagentes de esta sesión, y mañana se habría perdido.
            en: >-
              It would reach only the subagents of this session, and be gone tomorrow.
      - id: guardar-rastro-de-la-fuga
        escenario: S2
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        dato: >-
          Son muchos hallazgos provisionales, de una sola investigación, que deben sobrevivir a la compactación.
        enunciado:
          es: >-
            Persiguiendo una fuga de memoria en una sola sesión interactiva, sin delegar, Claude Code ha examinado
            noventa puntos donde se reserva memoria y le quedan otros tantos. La conversación se compactará varias veces
            antes de acabar, y tras la primera volvió a revisar puntos que ya había descartado. Los veredictos, punto
            por punto, ocupan cientos de líneas y no valdrán nada una vez corregido el fallo. ¿Dónde deben vivir?
          en: >-
            Chasing a memory leak in a single interactive session, with no delegation, Claude Code has examined ninety
            allocation sites and has as many to go. The conversation will be compacted several times before it ends, and
            after the first time it rechecked sites that it had already cleared. The site-by-site verdicts run to
            hundreds of lines and will be worthless once the bug is fixed. Where should they live?
        correctas: [notas]
        explicaciones:
          notas:
            es: >-
              A un fichero no le afecta la compactación, solo gasta contexto cuando se lee y puede borrarse junto con el
              fallo.
            en: >-
              A file is untouched by compaction, costs context only when it is read, and can be deleted with the bug.
          claudemd:
            trampa: lugar
            es: >-
              Sobreviviría a la compactación, pero cargaría cientos de líneas desechables en las sesiones de todo el
              equipo.
            en: >-
              It would survive compaction, but would load hundreds of throwaway lines into every teammate's sessions.
          manifiesto:
            trampa: pesada
            es: >-
              No hay programa orquestador que lo lea; el único lector es Claude, dentro de la misma sesión.
            en: >-
              There is no orchestrating program to read it; the only reader is Claude, within the same session.
          encargo:
            trampa: lugar
            es: >-
              No se lanzan subagentes, y un prompt transmite hallazgos sin almacenarlos.
            en: >-
              No subagents are being launched, and a prompt passes findings on without storing them.

  - id: exploracion-degradada
    tarea: "5.4"
    opciones:
      saturado:
        es: >-
          El contexto acumula tanta salida de la exploración que el modelo ya no atiende bien a sus primeros hallazgos.
        en: >-
          The context holds so much exploration output that the model no longer attends well to its early findings.
      compactado:
        es: >-
          La compactación ha sustituido la conversación anterior por un resumen en el que no se conservó ese detalle.
        en: >-
          Compaction has replaced the earlier conversation with a summary in which that particular detail was not kept.
      aislado:
        es: >-
          Los ficheros se leyeron dentro de un subagente, y a la conversación principal solo llegó su informe final.
        en: >-
          The files were read inside a subagent, and only its final report ever reached the main conversation.
      viejo:
        es: >-
          Los ficheros han cambiado en disco desde que se leyeron, y el historial conserva su contenido anterior.
        en: >-
          The files have changed on disk since they were read, and the history still holds their earlier contents.
    preguntas:
      - id: degradada-de-golpe
        escenario: S2
        fuente: https://code.claude.com/docs/en/context-window
        dato: >-
          La pérdida es súbita y coincide con una caída de la ocupación.
        enunciado:
          es: >-
            A las 11:40, Claude Code citaba los intervalos exactos de reintento que había leído, en la conversación
            principal, en la biblioteca de colas de un proveedor. A las 11:45 solo sabe decir que la biblioteca «usa
            algún tipo de espera creciente», aunque aún conoce el objetivo y el plan. Entre medias, la ocupación del
            contexto pasó del 93 % al 14 %. No tecleaste ninguna orden, y `git status` está limpio. ¿Qué explica el
            cambio?
          en: >-
            At 11:40 Claude Code was quoting the exact retry intervals that it had read, in the main conversation, from
            a vendor's queue library. At 11:45 it can only say that the library "uses some form of backoff", although it
            still knows the goal and the plan. In between, context usage went from 93% to 14%. You typed no commands,
            and `git status` is clean. What explains the change?
        correctas: [compactado]
        explicaciones:
          saturado:
            trampa: senal
            es: >-
              La saturación desgasta las respuestas poco a poco con la ventana llena. Esta pérdida fue súbita, y la
              ventana está casi vacía.
            en: >-
              Saturation wears answers down gradually in a full window. This loss was sudden, and the window is now
              almost empty.
          compactado:
            es: >-
              Cerca del límite, Claude Code compacta por sí solo y conserva las líneas generales, no cada cifra. Unas
              notas en disco las habrían salvado.
            en: >-
              Near the limit Claude Code compacts by itself, keeping the outline and not every figure. Notes on disk
              would have preserved them.
          aislado:
            trampa: lugar
            es: >-
              La conversación principal leyó la biblioteca ella misma y tenía las cifras cinco minutos antes.
            en: >-
              The main conversation read the library itself, and had the figures five minutes earlier.
          viejo:
            trampa: senal
            es: >-
              Un contenido desfasado da respuestas precisas pero antiguas, no vagas, y no se ha modificado nada.
            en: >-
              Stale contents give precise but outdated answers, not vague ones, and nothing has been modified.
      - id: degradada-nunca-lo-vio
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Se examinaron decenas de ficheros y la ocupación apenas subió.
        enunciado:
          es: >-
            A los diez minutos de una sesión nueva, Claude Code da un panorama acertado de un sistema de permisos,
            basado en un repaso de sesenta ficheros fuente. La ocupación del contexto ha pasado del 9 % al 10 % y no ha
            bajado en ningún momento. Al preguntarle por los parámetros de una función que el panorama menciona, dice
            que antes tiene que abrir el fichero. Nadie ha editado nada. ¿Por qué no lo sabe?
          en: >-
            Ten minutes into a new session, Claude Code gives an accurate overview of a permissions system, based on a
            survey of sixty source files. Context usage has crept from 9% to 10% and has never fallen. Asked for the
            parameters of a function that the overview mentions, it says that it has to open the file first. Nobody has
            edited anything. Why does it not know?
        correctas: [aislado]
        explicaciones:
          saturado:
            trampa: senal
            es: >-
              Al 10 % no hay ninguna masa de salidas compitiendo por la atención.
            en: >-
              At 10% there is no mass of output competing for attention.
          compactado:
            trampa: senal
            es: >-
              La compactación se nota en una caída brusca de la ocupación, y no ha habido ninguna.
            en: >-
              Compaction shows up as a sharp drop in usage, and there has been none.
          aislado:
            es: >-
              Sesenta ficheros no caben en un punto porcentual: se leyeron en otra parte. Es el precio de delegar, así
              que pide los detalles que vayas a necesitar.
            en: >-
              Sixty files cannot fit in one percentage point: they were read elsewhere. That is the price of delegating,
              so ask for the details that you will need.
          viejo:
            trampa: senal
            es: >-
              Nada ha cambiado, y con una copia antigua Claude respondería a partir de ella en vez de tener que mirar.
            en: >-
              Nothing has changed, and with an old copy Claude would answer from it instead of needing to look.

  - id: trabajo-de-varias-sesiones
    tarea: "5.4"
    opciones:
      lista:
        es: >-
          Mantener una lista estructurada de todos los elementos exigidos, cada uno marcado como pendiente hasta que se
          verifique.
        en: >-
          Keep a structured checklist of every required item, each marked as failing until it has been verified.
      commits:
        es: >-
          Confirmar en git tras cada paso que funcione, con un mensaje que describa lo que ese paso ha cambiado.
        en: >-
          Commit to git after each working step, with a message that describes what that step has changed.
      arranque:
        es: >-
          Proporcionar un script que prepare y arranque el entorno de desarrollo, para ejecutarlo al abrir cada sesión.
        en: >-
          Provide a script that sets up and starts the development environment, to be run when a session opens.
      subagentes:
        es: >-
          Enviar las búsquedas amplias y los análisis de registros largos a subagentes, que devuelven una respuesta
          breve.
        en: >-
          Send broad searches and long log analyses to subagents, which return a short answer to the main session.
      descartes:
        es: >-
          Anotar en un fichero los enfoques que se probaron y se abandonaron, con el motivo en cada caso.
        en: >-
          Record in a notes file the approaches that were tried and abandoned, with the reason in each case.
    preguntas:
      - id: sesiones-victoria-prematura
        escenario: S2
        fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
        dato: >-
          Se da por terminado sin estarlo y no hay un estado bueno al que volver.
        enunciado:
          es: >-
            La migración de 70 pantallas de informes se reparte en muchas sesiones nuevas de Claude Code; todas ponen en
            marcha la aplicación en segundos y acaban con contexto de sobra. La novena echó un vistazo, vio muchas
            pantallas funcionando y dio el trabajo por terminado, a falta de 22. La décima rompió la plantilla común y,
            con una semana de cambios amontonados en el árbol de trabajo, nadie supo volver a un estado bueno. ¿Qué
            prácticas faltaron?
          en: >-
            A port of 70 report screens runs over many fresh Claude Code sessions, each of which gets the app running in
            seconds and ends with context to spare. Session nine looked around, saw plenty of working screens and
            declared the port finished, with 22 missing. Session ten broke the shared layout, and with a week of changes
            piled up in the working tree, nobody could get back to a good state. Which practices were lacking?
        correctas: [lista, commits]
        explicaciones:
          lista:
            es: >-
              Una sesión nueva no puede ver lo que falta. Con 22 entradas aún pendientes no habría podido concluir que
              había terminado.
            en: >-
              A new session cannot see what is absent. With 22 entries still failing, it could not have concluded that
              it was done.
          commits:
            es: >-
              Unos commits pequeños habrían dado un punto bueno conocido al que volver y un historial que leer en la
              sesión siguiente.
            en: >-
              Small commits would have offered a known good point to return to, and a history for the next session to
              read.
          arranque:
            trampa: lugar
            es: >-
              Las sesiones ya arrancan en segundos; la preparación no tuvo que ver con ningún incidente.
            en: >-
              Sessions already get going in seconds; set-up was not behind either incident.
          subagentes:
            trampa: lugar
            es: >-
              Protegen un contexto abarrotado, y a estas sesiones les sobra sitio.
            en: >-
              They protect a crowded context, and these sessions have room left over.
          descartes:
            trampa: lugar
            es: >-
              Nadie reintentó una idea fallida. Una lista de callejones sin salida no dice qué queda ni cómo retroceder.
            en: >-
              Nobody retried a failed idea. A list of dead ends shows neither what remains nor how to roll back.
      - id: sesiones-la-misma-idea-tres-veces
        escenario: S2
        fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
        doctrina: true
        dato: >-
          Se repite un enfoque ya fallido y no se puede aislar qué cambio causó una regresión.
        enunciado:
          es: >-
            Acelerar un planificador de rutas ha llevado seis sesiones de Claude Code, guiadas por una lista de pruebas
            de rendimiento que muestra qué objetivos quedan. Se arranca con una orden y la salida es breve. Tres
            sesiones distintas dedicaron una hora cada una a la misma idea de memoización, vieron que agota la memoria y
            borraron todo rastro. Y en algún momento se coló un error de redondeo, pero el trabajo es un único diff de
            4.000 líneas imposible de bisecar. ¿Qué debe adoptar el equipo?
          en: >-
            Speeding up a route planner has taken six Claude Code sessions, guided by a benchmark list that shows
            exactly which targets remain. Start-up is one command and output is brief. Three separate sessions each
            spent an hour on the same memoisation idea, found that it exhausts memory and removed every trace. And a
            rounding bug crept in at some point, but the work is one 4,000-line diff that cannot be bisected. What
            should the team adopt?
        correctas: [commits, descartes]
        explicaciones:
          lista:
            trampa: lugar
            es: >-
              La lista de pruebas ya cumple ese papel, y recoge metas, no medios fallidos.
            en: >-
              The benchmark list already plays that part, and it records goals, not failed means.
          commits:
            es: >-
              Con un commit por mejora, el que introdujo el error de redondeo puede localizarse y revertirse por
              separado.
            en: >-
              With one commit per improvement, the one that introduced the rounding bug can be found and reverted on its
              own.
          arranque:
            trampa: lugar
            es: >-
              Arrancar lleva una sola orden: no hay nada que redescubrir.
            en: >-
              Starting takes one command, so there is nothing to rediscover.
          subagentes:
            trampa: lugar
            es: >-
              La salida es breve, y un subagente sabría aún menos de las sesiones anteriores.
            en: >-
              Output is brief, and a subagent would know even less about earlier sessions.
          descartes:
            es: >-
              Un experimento revertido no deja nada en el código; solo una nota escrita evita que la sesión siguiente lo
              repita.
            en: >-
              A reverted experiment leaves nothing in the code, so only a written note stops the next session from
              repeating it.

  - id: retomar-exploracion
    tarea: "5.4"
    opciones:
      pendiente:
        es: >-
          Cargar los hallazgos guardados en una ejecución nueva y lanzar solo las partes que no constan como terminadas.
        en: >-
          Load the saved findings into a new run, and launch only the parts that are not recorded as finished.
      cero:
        es: >-
          Dejar de lado lo producido antes y ejecutar otra vez la exploración entera desde su primera fase.
        en: >-
          Set aside what was produced earlier, and run the entire exploration again from its first phase.
      afectado:
        es: >-
          Repetir las partes terminadas cuyas entradas han cambiado desde entonces y reutilizar los hallazgos guardados
          de las demás.
        en: >-
          Repeat the finished parts whose inputs have changed since, and reuse the saved findings for the others.
      reanudar:
        es: >-
          Reabrir la conversación anterior con `--resume` y continuar desde el punto en que se interrumpió.
        en: >-
          Reopen the previous conversation with `--resume`, and continue from the point at which it was interrupted.
    preguntas:
      - id: retomar-bateria-agotada
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La conversación estaba sana, sigue vigente y es el único sitio donde están los hallazgos.
        enunciado:
          es: >-
            La batería del portátil se agotó a los cuarenta minutos de una investigación interactiva con Claude Code
            sobre un planificador. El contexto iba por un tercio y las respuestas seguían siendo precisas. Claude no
            había escrito notas ni ficheros de estado; todo lo averiguado estaba en el intercambio contigo. Diez minutos
            después vuelves a tener corriente, y el código está intacto. ¿Cuál es la mejor forma de retomarlo?
          en: >-
            Your laptop battery died forty minutes into an interactive Claude Code investigation of a scheduler. The
            context was about a third full and the answers were still sharp. Claude had written no notes or state files;
            everything that it had worked out was in the exchange with you. Ten minutes later you are plugged in again,
            and the code is untouched. What is the best way back in?
        correctas: [reanudar]
        explicaciones:
          pendiente:
            trampa: inventada
            es: >-
              No se exportaron hallazgos ni avance, así que una ejecución nueva no tendría nada que cargar.
            en: >-
              No findings or progress were exported, so a new run would have nothing to load.
          cero:
            trampa: pesada
            es: >-
              Repetiría cuarenta minutos de trabajo que sigue siendo válido y recuperable.
            en: >-
              It would repeat forty minutes of work that is still valid and still recoverable.
          afectado:
            trampa: lugar
            es: >-
              No ha cambiado ninguna entrada, y no hay partes guardadas entre las que elegir.
            en: >-
              No input has changed, and there are no saved parts to choose among.
          reanudar:
            es: >-
              Claude Code guarda la conversación en local sobre la marcha. Está sana y al día, y retomarla no pierde
              nada.
            en: >-
              Claude Code saves the conversation locally as it goes. It is healthy and up to date, so picking it up
              loses nothing.
      - id: retomar-siete-de-diez
        escenario: S3
        fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
        doctrina: true
        dato: >-
          Hay estado exportado y vigente, y la conversación no se conserva.
        enunciado:
          es: >-
            Un coordinador estudiaba diez proyectos de código abierto, cada uno fijado a un commit, cuando su contenedor
            se destruyó junto con todas las transcripciones de sesión. Sobrevivió un volumen montado. Contiene
            `state.json`, que marca siete proyectos como hechos, uno como empezado y dos en espera, y un informe
            validado de cada uno de los siete. Cada proyecto lleva cincuenta minutos. ¿Cómo debe recuperarse el trabajo?
          en: >-
            A coordinator was surveying ten open-source projects, each pinned to a fixed commit, when its container was
            destroyed, along with all session transcripts. A mounted volume survived. It holds `state.json`, which marks
            seven projects as done, one as started and two as waiting, and a validated report for each of the seven.
            Each project takes fifty minutes. How should the job be recovered?
        correctas: [pendiente]
        explicaciones:
          pendiente:
            es: >-
              Para esto sirve un manifiesto: se reutilizan los siete informes, y el proyecto empezado se ejecuta junto
              con los dos en espera.
            en: >-
              This is what a manifest is for: the seven reports are reused, and the started project is run along with
              the two waiting.
          cero:
            trampa: pesada
            es: >-
              Gastaría casi seis horas en reproducir informes válidos que están a mano.
            en: >-
              It would spend almost six hours reproducing reports that are valid and at hand.
          afectado:
            trampa: lugar
            es: >-
              Unos commits fijados no pueden haber cambiado: no repetiría nada y dejaría tres proyectos sin hacer.
            en: >-
              Pinned commits cannot have changed, so it would repeat nothing and leave three projects undone.
          reanudar:
            trampa: inventada
            es: >-
              Para reanudar hace falta la transcripción, que desapareció con el contenedor.
            en: >-
              Resuming needs the transcript, which disappeared with the container.

  - id: tras-compactar
    tarea: "5.4"
    opciones:
      reinyecta:
        es: >-
          Vuelve a estar íntegro en el contexto, porque Claude Code lo carga otra vez del disco tras compactar.
        en: >-
          It is back in the context in full, because Claude Code loads it again from disk after compacting.
      alleer:
        es: >-
          Queda fuera del contexto por ahora y vuelve automáticamente cuando Claude lea un fichero al que se aplique.
        en: >-
          It is out of the context for now, and returns automatically when Claude next reads a file it applies to.
      resumen:
        es: >-
          Permanece solo en la medida en que lo mencione el resumen, sin ningún mecanismo automático que lo restaure.
        en: >-
          It remains only to the extent that the summary mentions it, with no automatic way of restoring it.
      recorte:
        es: >-
          Vuelve al contexto solo en parte, porque Claude Code conserva su comienzo hasta un tope de tamaño.
        en: >-
          It is back in the context only in part, because Claude Code keeps its beginning up to a cap.
    preguntas:
      - id: compactar-normas-de-subcarpeta
        escenario: S2
        fuente: https://code.claude.com/docs/en/context-window
        dato: >-
          Es un `CLAUDE.md` de subcarpeta, cargado al leer un fichero de ella.
        enunciado:
          es: >-
            Arrancas Claude Code en la raíz de un monorepo. Al principio abre unos ficheros de `services/tax/` y empieza
            a seguir la convención de redondeo del breve `CLAUDE.md` propio de esa carpeta. Luego el trabajo pasa dos
            horas por decenas de ficheros del cliente web, tras las cuales ejecutas `/compact`. El resumen resultante no
            dice nada de impuestos. Según el comportamiento documentado, ¿en qué situación queda ahora esa convención?
          en: >-
            You start Claude Code at the root of a monorepo. Early on it opens some files in `services/tax/`, and begins
            following the rounding convention in that folder's own short `CLAUDE.md`. The work then moves through dozens
            of the web client's files for two hours, after which you run `/compact`. The resulting summary says nothing
            about tax. Going by the documented behaviour, what is the status of that convention now?
        correctas: [alleer]
        explicaciones:
          reinyecta:
            trampa: lugar
            es: >-
              Eso está garantizado para el `CLAUDE.md` de la raíz y las reglas sin `paths`. El programa real a veces
              devuelve también el de una subcarpeta recién usada, pero no cuentes con ello.
            en: >-
              That is guaranteed for the root `CLAUDE.md` and for rules without `paths`. The real client sometimes also
              brings back a recently used subfolder's file, but do not count on it.
          alleer:
            es: >-
              Un fichero anidado entra como parte del historial y se va con el resumen. Abrir algo de `services/tax/` lo
              trae de vuelta.
            en: >-
              A nested file enters as part of the history and is summarised away with it. Opening something in
              `services/tax/` brings it back.
          resumen:
            trampa: lugar
            es: >-
              Ese es el destino de lo dicho solo en el chat. Esta está en disco y tiene un disparador que la recarga.
            en: >-
              That is the fate of things said only in the chat. This one is on disk and has a trigger that reloads it.
          recorte:
            trampa: lugar
            es: >-
              La reinyección recortada se aplica al cuerpo de las skills invocadas, no a los ficheros de instrucciones.
            en: >-
              Truncated reinjection applies to the bodies of invoked skills, not to instruction files.
      - id: compactar-skill-larga
        escenario: S2
        fuente: https://code.claude.com/docs/en/context-window
        dato: >-
          Es el cuerpo de una skill invocada y supera el tope por skill.
        enunciado:
          es: >-
            Para cartografiar un sistema heredado invocas la skill `/survey` de tu equipo, cuyo `SKILL.md` es un
            procedimiento de 12.000 tokens. Es la única skill usada en la sesión. Horas después, el Claude Code actual
            compacta la conversación automáticamente, y sigues sin volver a invocarla. Antes de fiarte del procedimiento
            para los módulos que quedan, ¿qué debes suponer sobre su texto?
          en: >-
            To map a legacy system, you invoke your team's `/survey` skill, whose `SKILL.md` is a 12,000-token
            procedure. It is the only skill used in the session. Hours later, today's Claude Code compacts the
            conversation automatically, and you go on without invoking it again. Before relying on the procedure for the
            remaining modules, what should you assume about its text?
        correctas: [recorte]
        explicaciones:
          reinyecta:
            trampa: lugar
            es: >-
              Una skill corta volvería entera, pero esta supera con mucho los 5.000 tokens que se permiten a cada una.
            en: >-
              A short skill would come back whole, but this one is well over the 5,000 tokens allowed for each.
          alleer:
            trampa: lugar
            es: >-
              Así vuelven las reglas con `paths` y los `CLAUDE.md` anidados. Una skill invocada no espera a una lectura.
            en: >-
              That is how path-scoped rules and nested `CLAUDE.md` files return. An invoked skill does not wait for a
              read.
          resumen:
            trampa: lugar
            es: >-
              Las skills invocadas se reinyectan tras compactar, diga lo que diga el resumen.
            en: >-
              Invoked skills are reinjected after compaction, independently of what the summary says.
          recorte:
            es: >-
              Sobreviven unos 5.000 tokens del principio, así que los últimos pasos se pierden. Pon lo esencial al
              comienzo del fichero.
            en: >-
              About the first 5,000 tokens survive, so the later steps are gone. Put what is essential at the top of the
              file.
