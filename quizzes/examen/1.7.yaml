familias:
  - id: sesion-como-volver
    tarea: "1.7"
    opciones:
      reanudar:
        es: >-
          Reanudar la sesión guardada y pasar directamente a la siguiente petición, sin más preámbulo.
        en: >-
          Resume the saved session and go straight on with the next request, with no further preamble.
      avisar:
        es: >-
          Reanudar la sesión guardada y empezar diciendo exactamente cuáles de las cosas que leyó han cambiado.
        en: >-
          Resume the saved session and begin by saying exactly which of the things it read have changed.
      resumen:
        es: >-
          Iniciar una sesión nueva y abrirla con un resumen estructurado de las conclusiones que siguen siendo válidas.
        en: >-
          Start a new session and open it with a structured summary of the conclusions that still hold.
      cero:
        es: >-
          Iniciar una sesión nueva y darle solo la petición, sin trasladar nada de la anterior.
        en: >-
          Start a new session and give it the request alone, with nothing carried over from the old one.
    preguntas:
      - id: sesion-replica-a-ciegas
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          Se busca una réplica independiente, y cualquier resto de la primera sesión la condiciona.
        enunciado:
          es: >-
            Ayer una sesión larga concluyó que un programa de lectura mejora las notas. Usó un tercio de su ventana de
            contexto, y ninguna fuente ha cambiado desde entonces. Una revisora observa que el primer artículo que abrió
            era del promotor del programa y sospecha que orientó todas las búsquedas siguientes. El instituto paga otra
            ejecución para saber si el resultado se repite. ¿Cómo debe prepararse?
          en: >-
            Yesterday a long session concluded that a reading programme improves test scores. It used a third of its
            context window, and no source has changed since. A reviewer notes that the first paper it opened came from
            the programme's sponsor, and suspects that this steered every later search. The institute will pay for
            another run to learn whether the result recurs. How should it be set up?
        correctas: [cero]
        explicaciones:
          reanudar:
            trampa: senal
            es: >-
              El contexto es válido, pero contiene la respuesta. El agente se estaría dando la razón a sí mismo.
            en: >-
              The context is valid, but it contains the answer. The agent would be agreeing with itself.
          avisar:
            trampa: lugar
            es: >-
              No hay cambios de los que avisar, y el razonamiento anterior lo seguiría guiando.
            en: >-
              There are no changes to report, and the earlier reasoning would still steer it.
          resumen:
            trampa: lugar
            es: >-
              Un resumen traslada justo las conclusiones que se querían poner a prueba.
            en: >-
              A summary carries over precisely the conclusions that were to be tested.
          cero:
            es: >-
              Una réplica solo vale si es ciega. Aquí el contexto anterior contamina, por exacto que sea.
            en: >-
              A replication is worth something only if it is blind. Here the old context is a contaminant, however
              accurate.
      - id: sesion-tras-la-gran-reorganizacion
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          Casi todo lo leído ha cambiado, pero las reglas de negocio deducidas siguen valiendo.
        enunciado:
          es: >-
            Hace tres semanas una sesión leyó 120 ficheros de un motor de facturación y, con ayuda de una experta,
            dedujo una página de reglas de negocio que no constan en otro sitio. Desde entonces, una reorganización ha
            movido o reescrito unos 100 de esos ficheros, y tienes la lista exacta. Las reglas no se ven afectadas.
            Ahora necesitas que el agente añada un tipo de descuento. ¿Cómo retomas el trabajo?
          en: >-
            Three weeks ago a session read 120 files of a billing engine and, with a domain expert's help, worked out a
            page of business rules that are written down nowhere else. Since then a restructuring has moved or rewritten
            about 100 of those files, and you have the exact list. The rules are unaffected. You now need the agent to
            add a discount type. How do you pick the work up?
        correctas: [resumen]
        explicaciones:
          reanudar:
            trampa: senal
            es: >-
              El historial presentaría cien ficheros obsoletos como si fueran actuales.
            en: >-
              The history would present a hundred obsolete files as if they were current.
          avisar:
            trampa: pesada
            es: >-
              Eso funciona con pocos cambios. Con casi todo el contexto desfasado, las versiones viejas y nuevas
              convivirían y se confundirían.
            en: >-
              That works for a few changes. With most of the context stale, old and new versions would sit side by side
              and get confused.
          resumen:
            es: >-
              Conserva la página que sigue valiendo y deja atrás los resultados de herramientas que ya no coinciden con
              el código.
            en: >-
              It keeps the page that is still valuable and leaves behind the tool results that no longer match the code.
          cero:
            trampa: fallo
            es: >-
              Se libra de las lecturas desfasadas, y también de las reglas que costó establecer con una experta.
            en: >-
              It sheds the stale reads, and also the rules that took an expert to establish.
      - id: sesion-tratados-de-pesca
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          Nada de lo que leyó la sesión ha cambiado, y la pregunta necesita el detalle literal.
        enunciado:
          es: >-
            El lunes, una sesión leyó catorce tratados de pesca de un archivo inalterable y comentó su redacción
            cláusula por cláusula, con un tercio de su ventana de contexto. Desde entonces, tus colegas han reescrito
            varios capítulos del informe, que esa sesión nunca abrió. El jueves quieres preguntar en qué difieren dos
            de las cláusulas comentadas de sus equivalentes en los otros tratados. ¿Cuál es la forma más eficiente de
            obtener una respuesta sólida?
          en: >-
            On Monday a session read fourteen fishing treaties from a frozen archive and discussed their wording
            clause by clause, using a third of its context window. Since then, colleagues have rewritten several
            chapters of the report, which that session never opened. On Thursday you want to ask how two of the
            clauses discussed differ from their equivalents in the other treaties. What is the most efficient way to
            get a sound answer?
        correctas: [reanudar]
        explicaciones:
          reanudar:
            es: >-
              Todo lo que hay en el historial sigue valiendo, sobra sitio y la pregunta necesita justo ese detalle.
            en: >-
              Everything in the history still holds, there is room to spare, and the question needs exactly that
              detail.
          avisar:
            trampa: senal
            es: >-
              Los capítulos cambiaron, pero la sesión nunca los leyó. Nada de lo que contiene está desfasado.
            en: >-
              The chapters changed, but the session never read them. Nothing that it holds is out of date.
          resumen:
            trampa: pesada
            es: >-
              Un resumen perdería la redacción literal por la que preguntas. Compensa cuando el historial se ha
              quedado desfasado.
            en: >-
              A summary would lose the literal wording that the question is about. It pays when the history has gone
              stale.
          cero:
            trampa: pesada
            es: >-
              Tendría que releer catorce tratados y no sabría qué cláusulas se comentaron.
            en: >-
              It would have to read fourteen treaties again, and would not know which clauses were discussed.
      - id: sesion-tres-de-sesenta
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          Solo tres de sesenta ficheros han cambiado, pero afectan al siguiente paso.
        enunciado:
          es: >-
            Ayer un asistente pasó dos horas siguiendo cómo asigna camarotes el motor de reservas de una naviera; leyó
            sesenta ficheros y usó menos de media ventana de contexto. Por la noche, una compañera integró un parche
            en tres de ellos que altera la firma de `reserve_berth`. La petición de hoy es añadir una lista de espera,
            que llamará a esa función y se apoya en detalles finos de casi todos los demás ficheros. ¿Cómo te pones en
            marcha?
          en: >-
            Yesterday an assistant spent two hours tracing how a ferry company's booking engine allocates cabins,
            reading sixty files and using under half its context window. Overnight a teammate merged a patch to three
            of them, altering the signature of `reserve_berth`. Today's request is to add a waiting list, which will
            call that function and draws on fine detail from most of the other files. How do you get going?
        correctas: [avisar]
        explicaciones:
          reanudar:
            trampa: fallo
            es: >-
              El historial sigue mostrando la firma antigua, y no puedes contar con que el agente lo note antes de
              escribir llamadas a ella.
            en: >-
              The history still shows the old signature, and you cannot count on the agent noticing before it writes
              calls to it.
          avisar:
            es: >-
              Cincuenta y siete ficheros siguen como los leyó. Si nombras los otros tres, relee solo esos y conserva
              el resto del trabajo.
            en: >-
              Fifty-seven files are still as it read them. Naming the other three lets it reread just those and keep
              the rest of its work.
          resumen:
            trampa: pesada
            es: >-
              Eso es para un historial desfasado en su mayor parte. Aquí tiraría detalles válidos que la tarea
              necesita.
            en: >-
              That is for a history that is mostly stale. Here it would discard valid detail that the task needs.
          cero:
            trampa: pesada
            es: >-
              Repite dos horas de lectura por un parche de tres ficheros.
            en: >-
              It repeats two hours of reading because of a three-file patch.

  - id: sesion-orden-de-terminal
    tarea: "1.7"
    opciones:
      continuar:
        es: >-
          Ejecutar `claude --continue` en la carpeta del proyecto y escribir ahí la siguiente petición.
        en: >-
          Run `claude --continue` in the project folder and type the next request at the prompt.
      nombre:
        es: >-
          Ejecutar `claude --resume` seguido del nombre de la sesión y escribir la siguiente petición cuando se abra.
        en: >-
          Run `claude --resume` followed by the session's name, and type the next request once it opens.
      rama:
        es: >-
          Ejecutar `claude --resume` con el nombre de la sesión y `--fork-session`, y escribir ahí la siguiente
          petición.
        en: >-
          Run `claude --resume` with the session's name and `--fork-session`, and type the next request there.
      nueva:
        es: >-
          Ejecutar `claude --name` seguido de un nombre descriptivo y escribir la siguiente petición en esa sesión.
        en: >-
          Run `claude --name` followed by a descriptive name, and type the next request in that session.
    preguntas:
      - id: sesion-asunto-sin-relacion
        escenario: S4
        fuente: https://code.claude.com/docs/en/sessions
        dato: >-
          El trabajo no tiene relación con la sesión existente y habrá que localizarlo después.
        enunciado:
          es: >-
            Tu única sesión en la carpeta de un proyecto, `pdf-export`, es larga, está llena de detalles sobre
            tipografías y volverás a ella la semana que viene. Ahora tienes que investigar un tiempo de espera agotado
            en el login, que no comparte código con aquello. Llevará varios días, alternando con otros trabajos, así que
            quieres poder volver a ello con facilidad. ¿Cómo empiezas?
          en: >-
            Your only session in a project folder, `pdf-export`, is long and full of font-rendering details, and you
            will go back to it next week. Now you have to look into a login timeout, which shares no code with it. That
            will take several days, interleaved with other jobs, so you want to find it again easily. How do you start?
        correctas: [nueva]
        explicaciones:
          continuar:
            trampa: lugar
            es: >-
              Reabre `pdf-export`, la sesión más reciente, y mezcla en ella los dos asuntos.
            en: >-
              It reopens `pdf-export`, the most recent session, and mixes the two subjects in it.
          nombre:
            trampa: lugar
            es: >-
              El único nombre que reanudar es `pdf-export`. Así es como volverás después a cualquiera de los dos
              trabajos.
            en: >-
              The only name to resume is `pdf-export`. This is how you will return to either job later.
          rama:
            trampa: pesada
            es: >-
              Protege la original, pero la copia arrastra un historial largo que aquí no sirve de nada.
            en: >-
              It protects the original, but the copy drags along a long history that is of no use here.
          nueva:
            es: >-
              Un trabajo sin relación merece un contexto limpio, y ponerle nombre ahora te deja volver con `--resume`.
            en: >-
              Unrelated work deserves a clean context, and naming it now lets you come back with `--resume`.
      - id: sesion-y-si-fuera-por-eventos
        escenario: S4
        fuente: https://code.claude.com/docs/en/sessions
        dato: >-
          Hace falta todo el contexto y la sesión original debe quedar como está.
        enunciado:
          es: >-
            La sesión `stock-sync`, la más reciente, guarda dos horas de análisis y un diseño por sondeo a medio acordar
            que continuarás mañana. Esta tarde te gustaría discutir una alternativa basada en eventos, aprovechando todo
            ese análisis. La conversación de mañana no debe mostrar ni rastro del desvío. No se editará ningún fichero.
            ¿Qué orden usas?
          en: >-
            The session `stock-sync`, your most recent, holds two hours of analysis and a half-agreed polling design
            that you will continue tomorrow. This afternoon you would like to talk through an event-driven alternative,
            drawing on all that analysis. Tomorrow's conversation should show no trace of the detour. No files will be
            edited. Which command do you use?
        correctas: [rama]
        explicaciones:
          continuar:
            trampa: lugar
            es: >-
              Tiene el análisis, pero añade el desvío justo a la sesión que quieres mantener limpia.
            en: >-
              It has the analysis, but appends the detour to the very session you want to keep clean.
          nombre:
            trampa: lugar
            es: >-
              Elegirla por su nombre cambia cómo se localiza, no el hecho de que escribes en ella.
            en: >-
              Choosing it by name changes how it is found, not the fact that you write into it.
          rama:
            es: >-
              La bifurcación empieza con una copia del historial y un identificador nuevo, y la original queda como
              estaba. Dale otro nombre con `-n`: si no, hereda `stock-sync` y mañana habrá dos sesiones que se llamen
              así.
            en: >-
              The fork starts with a copy of the history under a new identifier, and the original stays as it was. Give
              it another name with `-n`: otherwise it inherits `stock-sync`, and tomorrow two sessions will share that
              name.
          nueva:
            trampa: lugar
            es: >-
              La original queda a salvo, pero habría que rehacer las dos horas de análisis.
            en: >-
              The original is safe, but the two hours of analysis would have to be redone.

  - id: sesion-opciones-del-sdk
    tarea: "1.7"
    opciones:
      reciente:
        es: >-
          Llamar a `query()` con la opción de continuar activada, sin guardar en la aplicación ningún identificador de
          sesión.
        en: >-
          Call `query()` with the continue option turned on, keeping no session identifier in the application.
      ident:
        es: >-
          Llamar a `query()` con `resume` igual a un identificador de sesión que la aplicación guardó para ello.
        en: >-
          Call `query()` with `resume` set to a session identifier that the application stored for the purpose.
      bifurcar:
        es: >-
          Llamar a `query()` con `resume` igual a un identificador de sesión guardado y con `fork_session` activado.
        en: >-
          Call `query()` with `resume` set to a stored session identifier and with `fork_session` turned on.
      limpia:
        es: >-
          Llamar a `query()` sin ninguna opción de sesión y poner en el prompt lo que el agente necesite.
        en: >-
          Call `query()` with none of the session options, putting whatever the agent needs in the prompt.
    preguntas:
      - id: sesion-resenas-sueltas
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          Cada trabajo es autónomo y no hay historial que merezca heredarse.
        enunciado:
          es: >-
            El servicio de un grupo de restaurantes contesta reseñas con el Agent SDK, cientos al día desde una misma
            carpeta de trabajo. Cada respuesta solo necesita la reseña y media página de pautas de tono, y nadie vuelve
            a escribir. La aplicación tiene guardado el identificador de sesión de todas las ejecuciones pasadas. Los
            datos de un comensal nunca deben asomar en la respuesta a otro. ¿Cómo debe iniciarse cada ejecución?
          en: >-
            A restaurant group's service answers online reviews with the Agent SDK, hundreds a day from one working
            directory. Each reply needs only the review and a half-page tone guide, and no reviewer ever writes back.
            The application has stored the session identifier of every past run. One diner's details must never surface
            in another's reply. How should each run be started?
        correctas: [limpia]
        explicaciones:
          reciente:
            trampa: lugar
            es: >-
              Retomaría la conversación del comensal anterior, y el historial crecería todo el día.
            en: >-
              It would pick up the previous diner's conversation, and the history would grow all day.
          ident:
            trampa: lugar
            es: >-
              Cada sesión guardada es de otro comensal. Reanudar es para quien vuelve.
            en: >-
              Every stored session belongs to a different diner. Resuming is for someone who comes back.
          bifurcar:
            trampa: pesada
            es: >-
              Una bifurcación copia el historial, con la reseña de otro comensal. Compensa cuando hay una base común
              costosa.
            en: >-
              A fork copies the history, another diner's review included. It pays when there is a costly shared
              baseline.
          limpia:
            es: >-
              Una tarea de un solo uso no necesita gestionar sesiones. Cada llamada abre una nueva, aislada de las
              demás.
            en: >-
              A one-shot task needs no session handling. Each call starts a new session, isolated from the rest.
      - id: sesion-cuaderno-de-una-persona
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          Solo hay una conversación en esa carpeta y no se guardó su identificador.
        enunciado:
          es: >-
            Una historiadora ejecuta un pequeño script del Agent SDK en su portátil, en una carpeta que no usa para nada
            más, para una única indagación larga sobre precios del grano. El script, que no escribe ningún estado
            propio, terminó tras la primera tarde. Quiere que retome esa charla, completa, cada vez que lo lance, con el
            mínimo de código nuevo. ¿Qué le sugieres?
          en: >-
            A historian runs a small Agent SDK script on her laptop, in a folder used for nothing else, for one long
            inquiry into grain prices. The script, which writes no state of its own, exited after the first evening. She
            wants it to take up that discussion, in full, each time she launches it, with as little new code as
            possible. What do you suggest?
        correctas: [reciente]
        explicaciones:
          reciente:
            es: >-
              El SDK guardó la sesión por su cuenta, y la más reciente de esa carpeta es siempre la buena.
            en: >-
              The SDK saved the session itself, and the most recent one in that folder is always the right one.
          ident:
            trampa: pesada
            es: >-
              Funcionaría tras recuperar el identificador y añadir código para guardarlo. Eso hace falta cuando hay
              varias conversaciones.
            en: >-
              It would work once she had recovered the identifier and added code to keep it. That is needed when there
              are several conversations.
          bifurcar:
            trampa: lugar
            es: >-
              Cada arranque saldría del punto guardado y dejaría fuera lo dicho en las otras ramas.
            en: >-
              Each launch would branch from the stored point, leaving out what was said in the other branches.
          limpia:
            trampa: lugar
            es: >-
              Tendría que reconstruir la charla en el prompt cada vez.
            en: >-
              She would have to rebuild the discussion in the prompt each time.

  - id: sesion-causa-de-la-sorpresa
    tarea: "1.7"
    opciones:
      caduco:
        es: >-
          El historial de la sesión conserva resultados de herramientas obtenidos antes de que cambiaran los datos.
        en: >-
          The session's history still holds tool results that were obtained before the underlying data changed.
      carpeta:
        es: >-
          Dos sesiones con historiales separados leen y escriben ficheros en la misma carpeta de trabajo.
        en: >-
          Two sessions with separate histories are reading and writing files in the same working folder.
      hilo:
        es: >-
          Dos líneas de trabajo se añadieron a una misma sesión porque se reanudó sin bifurcarla.
        en: >-
          Two lines of work were appended to one session because it was resumed without being forked.
      maquina:
        es: >-
          La transcripción de la sesión está guardada en una máquina distinta de la que intentó reanudarla.
        en: >-
          The session's transcript is stored on a different machine from the one that tried to resume it.
    preguntas:
      - id: sesion-import-ajeno
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          La rama lee ahora mismo un cambio que solo hizo la otra y que no está en su historial.
        enunciado:
          es: >-
            Bifurcas dos veces una sesión de análisis en tu portátil, para probar Redis en una rama y una caché en
            memoria en la otra. Minutos después, la rama en memoria ejecuta las pruebas, obtiene «cannot connect to
            Redis», abre `cache.py` y se extraña de encontrar un import que nunca escribió. Hasta esas pruebas, su
            transcripción no menciona Redis. ¿Qué está pasando?
          en: >-
            You fork an analysis session twice on your laptop, to try Redis in one branch and an in-memory cache in the
            other. Minutes later the in-memory branch runs the tests, gets "cannot connect to Redis", opens `cache.py`
            and is puzzled to find an import it never wrote. Until that test run, its transcript has no mention of
            Redis. What is going on?
        correctas: [carpeta]
        explicaciones:
          caduco:
            trampa: lugar
            es: >-
              La sorpresa viene de una lectura y unas pruebas recién hechas, que muestran el disco tal como está.
            en: >-
              The surprise comes from a fresh read and a fresh test run, which show the disk as it really is.
          carpeta:
            es: >-
              Bifurcar copia la conversación, no los ficheros. Las ramas que editan necesitan worktrees o copias
              distintas.
            en: >-
              Forking copies the conversation, not the files. Branches that edit need separate worktrees or copies.
          hilo:
            trampa: lugar
            es: >-
              En una sesión compartida el trabajo con Redis estaría en esta transcripción, y no está.
            en: >-
              In a shared session the Redis work would be in this transcript, and it is not.
          maquina:
            trampa: lugar
            es: >-
              Todo corrió en un portátil, y las dos bifurcaciones arrancaron bien.
            en: >-
              Everything ran on one laptop, and both forks started properly.
      - id: sesion-dos-de-cada-tres
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          Los fallos empezaron al pasar a tres réplicas y afectan a dos de cada tres regresos.
        enunciado:
          es: >-
            El soporte de una tienda guarda el identificador de sesión de cada cliente y la reanuda cuando vuelve a
            escribir. Funcionaba hasta que el servicio pasó de un contenedor a tres, tras un balanceador rotatorio.
            Ahora dos de cada tres clientes que regresan reciben un error antes de que el agente diga o lea nada, y al
            insistir a veces recuperan todo su historial. Los identificadores son correctos. ¿Cuál es la causa?
          en: >-
            A retailer's support service saves each customer's session identifier and resumes it when they write again.
            It worked until the service was scaled from one container to three behind a round-robin balancer. Now about
            two returning customers in three hit an error before the agent says or reads anything, and trying again
            sometimes brings back their whole history. The identifiers are correct. What is the cause?
        correctas: [maquina]
        explicaciones:
          caduco:
            trampa: lugar
            es: >-
              Los resultados desfasados dan respuestas anticuadas; no impiden que una sesión se cargue.
            en: >-
              Stale results give outdated answers. They do not stop a session from loading.
          carpeta:
            trampa: lugar
            es: >-
              El error llega antes de tocar ningún fichero, y una carpeta compartida no mezcla ni oculta historiales.
            en: >-
              The error comes before any file is touched, and a shared folder does not mix or hide histories.
          hilo:
            trampa: lugar
            es: >-
              Eso se vería como una conversación con cosas de más, no como una que no se encuentra.
            en: >-
              That would show as a conversation with too much in it, not as one that cannot be found.
          maquina:
            es: >-
              Las sesiones son ficheros del equipo que las creó, y solo un contenedor de tres tiene cada una. Necesitan
              un almacén compartido.
            en: >-
              Sessions are files on the host that created them, and only one container in three has each. They need
              shared storage.

  - id: sesion-comparar-alternativas
    tarea: "1.7"
    opciones:
      ramas:
        es: >-
          Bifurcar la sesión existente una vez por alternativa y ejecutar todas las ramas en la misma carpeta de
          trabajo.
        en: >-
          Fork the existing session once per alternative and run all the branches in the same working folder.
      copias:
        es: >-
          Bifurcar la sesión existente una vez por alternativa y dar a cada rama su propia copia de los ficheros.
        en: >-
          Fork the existing session once per alternative and give each branch its own copy of the files.
      nuevas:
        es: >-
          Abrir una sesión en blanco para cada alternativa y dar a todas el mismo encargo breve por escrito.
        en: >-
          Open a blank session for each alternative and give each one the same short written brief.
      misma:
        es: >-
          Seguir en la sesión existente y trabajar en ella las alternativas, una después de otra.
        en: >-
          Stay in the existing session and work through the alternatives there, one after the other.
    preguntas:
      - id: sesion-base-contaminada
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          El historial común está viciado desde el principio y lo válido cabe en un párrafo.
        enunciado:
          es: >-
            Quieres desarrollar en igualdad de condiciones tres explicaciones rivales de una caída de las colmenas. La
            sesión existente defiende una de ellas desde su primer turno, apoyada en un artículo que después se retiró,
            y vuelve a él aunque ya se le ha avisado. Lo que sigue siendo válido de esa sesión cabe en un párrafo. No se
            escribirá ningún fichero. ¿Cómo haces la comparación?
          en: >-
            You want three rival explanations for a fall in bee colonies developed on equal terms. The existing session
            has argued for one of them since its first turn, relying on a paper that has since been retracted, and keeps
            returning to it even after being told. What remains sound in that session fits in a paragraph. No files will
            be written. How do you run the comparison?
        correctas: [nuevas]
        explicaciones:
          ramas:
            trampa: lugar
            es: >-
              Las bifurcaciones lo heredan todo, también el sesgo y el artículo retirado. Son para una base que merezca
              compartirse.
            en: >-
              Forks inherit everything, bias and retracted paper included. They are for a baseline worth sharing.
          copias:
            trampa: pesada
            es: >-
              Separar los ficheros resuelve un problema que no tienes, y el historial viciado se copia igual.
            en: >-
              Separate files solve a problem that you do not have, and the tainted history is still copied.
          nuevas:
            es: >-
              El contexto útil es barato de repetir y el resto es dañino. Unos comienzos limpios e idénticos dan a cada
              explicación la misma oportunidad.
            en: >-
              The useful context is cheap to restate and the rest is harmful. Identical clean starts give each
              explanation the same chance.
          misma:
            trampa: lugar
            es: >-
              Mantiene el sesgo y añade otro: cada explicación teñiría la siguiente.
            en: >-
              It keeps the bias and adds another: each explanation would colour the next.
      - id: sesion-tres-ofertas
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          La base es valiosa y extensa, las propuestas no deben influirse y nada escribe en disco.
        enunciado:
          es: >-
            Un agente de soporte lleva una hora asimilando el contrato y las incidencias de un cliente corporativo,
            guardados en una carpeta de 60 GB; el detalle no sobreviviría a un encargo breve. La gestora de la cuenta
            quiere tres ofertas de retención argumentadas por separado, sin que ninguna influya en otra. El agente solo
            tiene herramientas de lectura y da cada oferta como respuesta en el chat. ¿Cuál es el montaje más ligero que
            lo consigue?
          en: >-
            A support agent has spent an hour absorbing a corporate client's contract and ticket history, stored in a 60
            GB folder; the detail would not survive a short brief. The account manager wants three retention offers
            argued separately, none influenced by the others. The agent has read-only tools and gives each offer as a
            chat reply. What is the leanest set-up that achieves this?
        correctas: [ramas]
        explicaciones:
          ramas:
            es: >-
              Cada bifurcación hereda la hora de análisis y no ve nada de sus hermanas. Como nada se escribe, pueden
              compartir la carpeta.
            en: >-
              Each fork inherits the hour of analysis and sees nothing of its siblings. As nothing is written, they can
              share the folder.
          copias:
            trampa: pesada
            es: >-
              Las copias protegen a las ramas que editan. Aquí duplicarían 60 GB que nadie puede cambiar.
            en: >-
              Copies protect branches that edit. Here they would duplicate 60 GB that nobody can change.
          nuevas:
            trampa: lugar
            es: >-
              Serían independientes, pero perderían el detalle o tendrían que repetir la hora tres veces.
            en: >-
              They would be independent, but would lose the detail or have to repeat the hour three times.
          misma:
            trampa: lugar
            es: >-
              La segunda y la tercera oferta se escribirían con la primera a la vista.
            en: >-
              The second and third offers would be written with the first in view.

  - id: sesion-historial-y-disco
    tarea: "1.7"
    opciones:
      ambos:
        es: >-
          El cambio aparece en el historial de esa sesión y también está presente en el fichero en disco.
        en: >-
          The change appears in that session's history, and it is also present in the file on disk.
      disco:
        es: >-
          El cambio no figura en el historial de esa sesión, pero está presente en el fichero en disco.
        en: >-
          The change is missing from that session's history, but it is present in the file on disk.
      historial:
        es: >-
          El cambio aparece en el historial de esa sesión, pero no está en el fichero en disco.
        en: >-
          The change appears in that session's history, but it is missing from the file on disk.
      ninguno:
        es: >-
          El cambio no figura en el historial de esa sesión y tampoco está en el fichero en disco.
        en: >-
          The change is missing from that session's history, and it is also missing from the file on disk.
    preguntas:
      - id: sesion-edicion-anterior-a-la-rama
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          La edición se hizo antes de bifurcar y nadie la deshizo.
        enunciado:
          es: >-
            A las 10:00 una sesión de investigación corrige con Edit una cifra de `findings.md`. A las 10:15 la
            bifurcas, en la misma carpeta, para probar otro índice. A las 10:30 la sesión original comenta la
            bibliografía sin tocar ningún fichero y después se cierra. No se ha compactado nada. Desde el punto de vista
            de la bifurcación a las 11:00, ¿en qué estado está la corrección?
          en: >-
            At 10:00 a research session uses Edit to correct a figure in `findings.md`. At 10:15 you fork it, in the
            same folder, to try a different outline. At 10:30 the original session discusses the bibliography without
            touching any file, and is then closed. Nothing has been compacted. From the point of view of the fork at
            11:00, what is the status of the correction?
        correctas: [ambos]
        explicaciones:
          ambos:
            es: >-
              Una bifurcación copia todo hasta el punto de ramificación, incluida esa edición, y trabaja sobre los
              mismos ficheros.
            en: >-
              A fork copies everything up to the branching point, that edit included, and works on the same files.
          disco:
            trampa: lugar
            es: >-
              Eso valdría para una edición de la original posterior a las 10:15. Esta fue anterior.
            en: >-
              That would be true of an edit made by the original after 10:15. This one came earlier.
          historial:
            trampa: lugar
            es: >-
              Ni bifurcar ni cerrar la original devuelve ningún fichero a su estado anterior.
            en: >-
              Neither forking nor closing the original rolls any file back.
          ninguno:
            trampa: lugar
            es: >-
              Una bifurcación no es una sesión en blanco ni una copia limpia del repositorio.
            en: >-
              A fork is neither a blank session nor a clean checkout.
      - id: sesion-cambio-descartado-con-git
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          El fichero se restauró fuera de la sesión; reanudar recupera la conversación, no el disco.
        enunciado:
          es: >-
            El lunes una sesión corta añade un reintento a `client.go`, y sales sin hacer `git add` ni commit. El
            martes, haciendo limpieza, ejecutas `git restore .` en tu propia terminal. El miércoles reanudas la sesión
            del lunes por su identificador, con idea de pedir pruebas del reintento. Antes de que el agente use ninguna
            herramienta, ¿en qué situación está el reintento?
          en: >-
            On Monday a short session adds a retry to `client.go`, and you exit without committing or staging. On
            Tuesday, tidying up, you run `git restore .` in your own terminal. On Wednesday you resume Monday's session
            by its identifier, intending to ask for tests of the retry. Before the agent uses any tool, where does the
            retry stand?
        correctas: [historial]
        explicaciones:
          ambos:
            trampa: lugar
            es: >-
              Reanudar recupera la conversación; no vuelve a aplicar sus ediciones.
            en: >-
              Resuming restores the conversation. It does not replay its edits.
          disco:
            trampa: lugar
            es: >-
              Es al revés: la transcripción se guardó y la edición sin confirmar se descartó.
            en: >-
              It is the other way round: the transcript was saved and the uncommitted edit was discarded.
          historial:
            es: >-
              El historial sigue registrando una edición correcta que git ha deshecho. Díselo al agente, o puede
              escribir pruebas de un código que ya no existe.
            en: >-
              The history still records a successful edit that git has undone. Tell the agent, or it may write tests for
              code that is gone.
          ninguno:
            trampa: lugar
            es: >-
              La transcripción se guarda fuera del repositorio, y git no la altera.
            en: >-
              The transcript is kept outside the repository, so git does not alter it.

  - id: sesion-que-refrescar
    tarea: "1.7"
    opciones:
      puntual:
        es: >-
          Nombrar los ficheros editados y pedir al agente que vuelva a leer esos antes de seguir.
        en: >-
          Name the files that were edited and ask the agent to read those again before it goes on.
      dependientes:
        es: >-
          Nombrar los ficheros editados y pedir al agente que revise esos y todo lo que depende de ellos.
        en: >-
          Name the files that were edited and ask the agent to recheck them and everything that relies on them.
      averiguar:
        es: >-
          Pedir al agente que averigüe en el historial de versiones qué se editó y que vuelva a leerlo.
        en: >-
          Ask the agent to work out from the version history what was edited, and then read that again.
      consultas:
        es: >-
          Pedir al agente que repita sus consultas a sistemas externos y conserve lo que aprendió de los ficheros.
        en: >-
          Ask the agent to repeat its queries to external systems and keep what it learned from the files.
    preguntas:
      - id: sesion-firma-cambiada
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          El cambio es conocido y altera un contrato del que dependen conclusiones sobre otros ficheros.
        enunciado:
          es: >-
            La sesión de ayer concluyó, solo con leer el código, que el manejo de errores es correcto en todo un
            servicio de reservas. Por la noche editaste un fichero, `store.py`, para que `load()` devuelva `None` donde
            antes lanzaba una excepción. No sabes desde cuántos sitios se llama. Reanudas para preguntar si la
            conclusión se mantiene. ¿Qué debe pedir tu primer mensaje?
          en: >-
            Yesterday's session concluded that error handling is sound throughout a booking service, from reading its
            source alone. Overnight you edited one file, `store.py`, so that `load()` returns `None` where it used to
            raise an exception. You do not know how widely it is called. You resume to ask whether the conclusion
            stands. What should your opening message request?
        correctas: [dependientes]
        explicaciones:
          puntual:
            trampa: lugar
            es: >-
              Eso basta para un cambio interno. Aquí quienes llaman no se han editado y pueden haber quedado mal.
            en: >-
              That is enough for an internal change. Here the callers are unedited and may now be wrong.
          dependientes:
            es: >-
              Cambió el contrato de la función, así que también caducan los veredictos sobre quienes la llaman. El resto
              del análisis puede quedarse.
            en: >-
              The function's contract changed, so earlier verdicts on its callers are stale as well. The rest of the
              analysis can stay.
          averiguar:
            trampa: pesada
            es: >-
              Tú sabes qué se editó, y el historial solo llevaría a `store.py`. Ayuda cuando otros han hecho cambios que
              desconoces.
            en: >-
              You know what was edited, and the history would lead only to `store.py`. It helps when others have made
              unknown changes.
          consultas:
            trampa: lugar
            es: >-
              El análisis no usó sistemas externos, y lo que ha envejecido es justo lo que aprendió de los ficheros.
            en: >-
              The analysis used no external system, and what it learned from the files is the part that has aged.
      - id: sesion-pedido-de-hace-cuatro-dias
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          Los ficheros no han cambiado; lo que caduca es el estado del pedido.
        enunciado:
          es: >-
            El jueves una sesión de soporte leyó los ficheros de la política de devoluciones, que están bajo control de
            versiones y se editaron por última vez en enero, y miró el paquete y el reembolso de una clienta: «en
            tránsito» y «pendiente». El lunes se reanuda el caso porque ella pregunta cómo va. En un ensayo, el agente
            contestó al instante que el paquete está en tránsito. ¿Qué debe indicarle el prompt de reanudación?
          en: >-
            On Thursday a support session read the returns-policy files, which are under version control and were last
            edited in January, and looked up a customer's parcel and refund: "in transit" and "pending". On Monday the
            case is resumed because she asks where things stand. In a rehearsal, the agent answered at once that the
            parcel is in transit. What should the resuming prompt tell it to do?
        correctas: [consultas]
        explicaciones:
          puntual:
            trampa: lugar
            es: >-
              Ningún fichero se ha editado desde que la sesión los leyó.
            en: >-
              No file has been edited since the session read them.
          dependientes:
            trampa: pesada
            es: >-
              Sin ediciones no hay dependientes que revisar, y el estado del paquete no sale de un fichero.
            en: >-
              With no edits there are no dependants to recheck, and the parcel's status does not come from a file.
          averiguar:
            trampa: lugar
            es: >-
              El historial de versiones no mostraría nada nuevo. Los paquetes y los reembolsos cambian sin ningún
              commit.
            en: >-
              The version history would show nothing new. Parcels and refunds change without a commit.
          consultas:
            es: >-
              Un resultado de herramienta es una foto que sigue en el historial como si fuera actual. Refresca los
              volátiles y conserva los estables.
            en: >-
              A tool result is a snapshot that stays in the history looking current. Refresh the volatile ones and keep
              the stable ones.

  - id: sesion-resumen-de-arranque
    tarea: "1.7"
    opciones:
      decisiones:
        es: >-
          Añadir las decisiones que se acordaron en la sesión anterior, cada una con su motivo.
        en: >-
          Add the decisions that were agreed in the old session, each with the reason behind it.
      descartes:
        es: >-
          Añadir las hipótesis que se investigaron y descartaron, cada una con las pruebas en su contra.
        en: >-
          Add the hypotheses that were investigated and ruled out, each with the evidence against it.
      avance:
        es: >-
          Añadir el estado del trabajo, separando los puntos terminados de los que siguen pendientes.
        en: >-
          Add the state of the work, separating the items that are finished from those still pending.
      punteros:
        es: >-
          Añadir la ubicación del material clave, para que el agente pueda abrir directamente su versión actual.
        en: >-
          Add the locations of the key material, so that the agent can open its current version directly.
      volcados:
        es: >-
          Quitar las salidas de herramientas copiadas de la sesión anterior y conservar las conclusiones que se sacaron
          de ellas.
        en: >-
          Remove the tool outputs that were copied over from the old session, keeping the conclusions drawn from them.
    preguntas:
      - id: sesion-fuga-y-vuelta-a-empezar
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          La sesión nueva repite una hipótesis ya refutada y tarda en encontrar el código.
        enunciado:
          es: >-
            La caza de una fuga de memoria pasa a una sesión nueva. Su resumen inicial, sin salidas pegadas, da las
            decisiones acordadas y dice qué arreglos están terminados o pendientes. El agente respeta todo eso. Pero
            pasa cuarenta minutos buscando por el monorepo «el código del pool» que allí se cita, y luego una hora
            sospechando de la caché de imágenes, que la sesión anterior había exculpado con un volcado. ¿Cómo debe
            mejorarse el resumen?
          en: >-
            A memory-leak hunt moves to a new session. Its opening summary, free of pasted output, gives the agreed
            decisions and lists which fixes are finished or pending. The agent respects all that. But it spends forty
            minutes searching the monorepo for "the pooling code" mentioned there, and then an hour suspecting the image
            cache, which the old session had cleared with a heap dump. How should the summary be improved?
        correctas: [descartes, punteros]
        explicaciones:
          decisiones:
            trampa: lugar
            es: >-
              Ya están, y se cumplen.
            en: >-
              They are there and being followed.
          descartes:
            es: >-
              Los resultados negativos también son hallazgos. Si se omiten, la vía muerta más verosímil se explora otra
              vez.
            en: >-
              Negative results are findings too. Left out, the most plausible dead end gets explored again.
          avance:
            trampa: lugar
            es: >-
              Los arreglos terminados y pendientes figuran, y el agente no rehízo ninguno.
            en: >-
              Finished and pending fixes are listed, and the agent redid none of them.
          punteros:
            es: >-
              Una ruta cuesta una línea y habría ahorrado los cuarenta minutos de búsqueda.
            en: >-
              A path costs one line and would have saved the forty-minute search.
          volcados:
            trampa: lugar
            es: >-
              El resumen no tiene salidas pegadas que quitar.
            en: >-
              The summary has no pasted output to remove.
      - id: sesion-informe-con-tablas-viejas
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          El resumen arrastra tablas caducadas y omite un acuerdo de alcance.
        enunciado:
          es: >-
            Un estudio de turismo se reinicia en una sesión nueva después de que el instituto de estadística revisara
            sus datos. El texto de arranque lleva enlaces a los datos actuales, el estado de cada capítulo, las
            hipótesis rechazadas y treinta páginas de resultados de consultas del mes pasado. El agente cita cifras ya
            superadas sin abrir ningún enlace. Además suma a los cruceristas, que el cliente y la sesión anterior habían
            convenido excluir. ¿Qué cambios necesita ese texto?
          en: >-
            A tourism study restarts in a new session after the statistics office revised its data. The seed text has
            links to the current datasets, the state of each chapter, the rejected hypotheses, and thirty pages of last
            month's query results. The agent quotes superseded visitor counts without opening a link. It also adds
            cruise passengers, whom the client and the old session had settled on excluding. Which edits does the seed
            need?
        correctas: [decisiones, volcados]
        explicaciones:
          decisiones:
            es: >-
              La exclusión fue una elección, y no puede redescubrirse en los datos. Solo sobrevive si se deja escrita.
            en: >-
              The exclusion was a choice, so it cannot be rediscovered from the data. It survives only if written down.
          descartes:
            trampa: lugar
            es: >-
              Ya están incluidas. Dejar fuera a los cruceristas fue un acuerdo de alcance, no una hipótesis refutada.
            en: >-
              Those are included. Leaving out cruise passengers was an agreement on scope, not a refuted hypothesis.
          avance:
            trampa: lugar
            es: >-
              El estado de cada capítulo figura, y no se repitió ningún trabajo terminado.
            en: >-
              The state of each chapter is there, and no finished work was repeated.
          punteros:
            trampa: lugar
            es: >-
              Los enlaces están. El agente se los salta porque cree tener ya las cifras.
            en: >-
              The links are present. The agent skips them because it seems to have the numbers already.
          volcados:
            es: >-
              Pegar resultados antiguos devuelve el contexto desfasado del que la sesión nueva debía librarse.
            en: >-
              Pasting old results brings back the stale context that the new session was meant to escape.

  - id: sesion-medidas-de-la-aplicacion
    tarea: "1.7"
    opciones:
      guardar:
        es: >-
          Guardar el identificador de sesión de cada conversación y reanudar con él en vez de continuar la sesión más
          reciente.
        en: >-
          Store each conversation's session identifier and resume by that identifier instead of continuing the most
          recent session.
      compartir:
        es: >-
          Replicar las transcripciones de las sesiones en un almacén al que lleguen todas las máquinas que ejecutan el
          agente.
        en: >-
          Mirror the session transcripts to storage that every machine running the agent is able to reach.
      puntos:
        es: >-
          Activar los puntos de control de ficheros y restaurarlos cuando se abandone un intento del agente.
        en: >-
          Turn on file checkpointing and rewind the files when an attempt made by the agent is abandoned.
      novedades:
        es: >-
          Abrir cada turno reanudado con una lista de lo que ha cambiado fuera de la sesión desde su última ejecución.
        en: >-
          Open each resumed turn with a list of what has changed outside the session since it last ran.
      bifurcar:
        es: >-
          Bifurcar la sesión para cada petición hipotética en vez de añadir esa petición a la conversación principal.
        en: >-
          Fork the session for each what-if request instead of adding that request to the main conversation.
    preguntas:
      - id: sesion-experimentos-que-dejan-huella
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        dato: >-
          Un experimento abandonado deja rastro en dos sitios: la conversación y los ficheros.
        enunciado:
          es: >-
            Un asistente de refactorización vive en el portátil de cada desarrollador y siempre reabre la conversación
            correcta; solo el agente toca los ficheros, con Edit. Los desarrolladores dicen a menudo «pruébalo con
            genéricos», miran y abandonan el intento. Después el agente sigue hablando como si los genéricos fueran el
            plan, y en el siguiente commit aparecen clases a medio convertir. ¿Qué medidas vuelven inofensivas esas
            pruebas?
          en: >-
            A refactoring assistant lives on one laptop per developer and always reopens the right conversation; only
            the agent touches the files, using Edit. Developers often say "just try it with generics", look, and abandon
            the attempt. Afterwards the agent keeps talking as though generics were the plan, and half-converted classes
            turn up in the next commit. Which measures make such trials harmless?
        correctas: [puntos, bifurcar]
        explicaciones:
          guardar:
            trampa: lugar
            es: >-
              La aplicación ya lo hace, y cada desarrollador recibe la sesión correcta.
            en: >-
              The application does this already, and each developer gets the right session.
          compartir:
            trampa: lugar
            es: >-
              Cada sesión se queda en un solo portátil, así que su transcripción está a mano.
            en: >-
              Each session stays on one laptop, so its transcript is within reach.
          puntos:
            es: >-
              Las sesiones guardan la conversación, no los ficheros. Deshacer las ediciones de la prueba exige un
              mecanismo propio.
            en: >-
              Sessions keep the conversation, not the files. Undoing the trial's edits takes a mechanism of its own.
          novedades:
            trampa: lugar
            es: >-
              Nada cambia fuera de la sesión; los restos son obra del propio agente.
            en: >-
              Nothing changes outside the session; the leftovers are the agent's own work.
          bifurcar:
            es: >-
              Una prueba hecha en una bifurcación nunca entra en el historial principal, y no puede confundirse con el
              plan.
            en: >-
              A trial run in a fork never enters the main history, so it cannot be mistaken for the plan.
      - id: sesion-gestiones-entre-visitas
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/sessions
        doctrina: true
        dato: >-
          La sesión correcta se reanuda bien, pero no sabe lo que el personal hizo entre tanto.
        enunciado:
          es: >-
            Los casos de los inquilinos de una inmobiliaria duran semanas. Cada vez que uno escribe, vuelve completa la
            conversación correcta, en cualquier máquina que atienda la petición. Entre mensajes, el personal a veces
            concierta una reparación o perdona un recargo en el sistema de gestión. Luego el agente dice al inquilino
            que sigue debiendo un recargo ya perdonado, y cita una consulta de su turno anterior. ¿Qué debe añadir la
            aplicación?
          en: >-
            A letting agency's tenant cases last weeks. Each time a tenant writes, the right conversation comes back
            complete, on whichever machine takes the request. Between messages, office staff sometimes book a repair or
            waive a fee in the back-office system. The agent then tells tenants that a waived fee is still due, citing a
            lookup from its last turn. What should the application add?
        correctas: [novedades]
        explicaciones:
          guardar:
            trampa: lugar
            es: >-
              Se encuentra la conversación correcta. Esto arregla que unos inquilinos caigan en las sesiones de otros.
            en: >-
              The right conversation is being found. This cures tenants landing in each other's sessions.
          compartir:
            trampa: lugar
            es: >-
              Reanudar ya funciona en todas las máquinas.
            en: >-
              Resuming already works on every machine.
          puntos:
            trampa: lugar
            es: >-
              Los puntos de control deshacen ediciones de ficheros del agente, y estos cambios los hace el personal en
              otro sistema.
            en: >-
              Checkpoints undo the agent's file edits, and these changes are made by staff in another system.
          novedades:
            es: >-
              Una sesión reanudada no advierte lo ocurrido mientras estaba parada. Casi todo su contexto sigue valiendo,
              así que basta con nombrar los pocos cambios.
            en: >-
              A resumed session does not notice what happened while it was idle. Most of its context holds, so naming
              the few changes is enough.
          bifurcar:
            trampa: lugar
            es: >-
              Una bifurcación copiaría la consulta desfasada junto con todo lo demás.
            en: >-
              A fork would copy the outdated lookup along with everything else.
