familias:
  - id: skills-o-que
    tarea: "3.2"
    opciones:
      claudemd:
        es: >-
          Añadirlo como un apartado breve del `CLAUDE.md` del proyecto, junto a las órdenes de compilación y pruebas.
        en: >-
          Add it as a short section of the project's `CLAUDE.md`, next to the build and test commands.
      skill:
        es: >-
          Redactarlo como una skill del proyecto en `.claude/skills/`, con una descripción de las peticiones a las que
          responde.
        en: >-
          Write it up as a project skill in `.claude/skills/`, with a description of the requests that it serves.
      hook:
        es: >-
          Registrarlo como un hook en `.claude/settings.json`, con un matcher para las herramientas a las que afecta.
        en: >-
          Register it as a hook in `.claude/settings.json`, with a matcher for the tools that it concerns.
      mcp:
        es: >-
          Ofrecerlo mediante un servidor MCP declarado en `.mcp.json`, con una herramienta por cada operación
          necesaria.
        en: >-
          Provide it through an MCP server declared in `.mcp.json`, with one tool for each operation involved.
    preguntas:
      - id: skills-importes-en-centimos
        escenario: S2
        fuente: https://code.claude.com/docs/en/features-overview
        dato: >-
          Es una norma corta que afecta a casi todo y requiere criterio.
        enunciado:
          es: >-
            En el código de una empresa de alquiler de coches, los importes son céntimos enteros y a los clientes se
            les llama «renters» en los identificadores. Ambas cosas salen en casi todas las peticiones, sean de diseño
            o de programación, y ningún script detecta bien un incumplimiento. Se explican en tres líneas. Hoy los
            desarrolladores pegan esa descripción en el chat cuando se acuerdan. ¿Cuál es el mejor sitio para este
            contenido?
          en: >-
            In a car-hire firm's code, amounts are whole cents and customers are called "renters" in identifiers. Both
            points come up in nearly every request, whether about design or coding, and no script can reliably detect
            a breach. They take three lines to explain. At present developers paste that description into the chat
            when they remember. What is the best home for this guidance?
        correctas: [claudemd]
        explicaciones:
          claudemd:
            es: >-
              Una norma breve que se aplica siempre va en el fichero que cargan todas las sesiones.
            en: >-
              A short standard that always applies belongs in the file that every session loads.
          skill:
            trampa: lugar
            es: >-
              El cuerpo de una skill solo se carga al invocarla, así que la norma faltaría en muchas peticiones que la
              necesitan.
            en: >-
              A skill's body loads only when invoked, so the standard would be missing from many of the requests that
              need it.
          hook:
            trampa: lugar
            es: >-
              Un hook sobre herramientas sirve para comprobaciones que pueda hacer un script, y no se dispararía en
              una charla de diseño.
            en: >-
              A hook on tools suits checks that a script can make, and it would not fire during a design discussion.
          mcp:
            trampa: pesada
            es: >-
              No hay ningún sistema externo al que llegar: un servidor es mucha maquinaria para tres líneas de texto.
            en: >-
              There is no outside system to reach: a server is a lot of machinery for three lines of text.
      - id: skills-catalogo-del-mainframe
        escenario: S4
        fuente: https://code.claude.com/docs/en/features-overview
        dato: >-
          Falta acceso a un sistema externo, no instrucciones.
        enunciado:
          es: >-
            Un asistente que explica los viejos programas por lotes de un ministerio necesita consultar calendarios de
            trabajos y dueños de los datos. Esa información cambia a diario y vive en un catálogo del mainframe con
            interfaz propietaria y sin cliente de línea de órdenes. El asistente tiene desactivado el intérprete de
            órdenes. Ya sabe cuándo le vendría bien una consulta, y pide a los ingenieros que peguen la respuesta.
            ¿Cómo le darías ese acceso?
          en: >-
            An assistant that explains a ministry's old batch programs needs to look up job schedules and dataset
            owners. That information changes daily and lives in a mainframe catalogue with a proprietary interface and
            no command-line client. Shell access is disabled for the assistant. It already knows when such a look-up
            would help, and asks engineers to paste the answer. How would you provide this operation?
        correctas: [mcp]
        explicaciones:
          claudemd:
            trampa: lugar
            es: >-
              Una copia pegada del catálogo caducaría mañana y pesaría en todas las sesiones.
            en: >-
              A pasted copy of the catalogue would be stale by tomorrow and would weigh on every session.
          skill:
            trampa: lugar
            es: >-
              Una skill enseña a usar las herramientas que Claude tiene; aquí ninguna llega al catálogo.
            en: >-
              A skill teaches how to use the tools that Claude has; here no tool reaches the catalogue.
          hook:
            trampa: lugar
            es: >-
              Un hook se dispara con un evento. No da a Claude forma de pedir un registro concreto cuando lo necesita.
            en: >-
              A hook fires on an event. It gives Claude no way to ask for a particular record when it needs one.
          mcp:
            es: >-
              Lo que falta es conexión con un sistema externo vivo, y eso es lo que aportan las herramientas MCP.
            en: >-
              What is missing is a connection to a live external system, which is what MCP tools provide.

  - id: skills-donde-guardar
    tarea: "3.2"
    opciones:
      repo:
        es: >-
          Guardar la versión nueva en el `.claude/skills/` del repositorio, con el nombre actual, y abrir una pull
          request.
        en: >-
          Save the new version in the repository's `.claude/skills/`, under the existing name, and open a pull
          request.
      otro:
        es: >-
          Guardar la versión nueva en tu propio `~/.claude/skills/`, con un nombre distinto del que ya existe.
        en: >-
          Save the new version in your own `~/.claude/skills/`, under a name that differs from the existing one.
      plugin:
        es: >-
          Empaquetar la versión nueva en un plugin, publicarlo en el marketplace de la empresa y pedir que lo activen.
        en: >-
          Package the new version in a plugin, publish it in the company's marketplace and have people enable it.
      paquete:
        es: >-
          Guardar la versión nueva en una carpeta `.claude/skills/` dentro de un paquete del repositorio y versionarla
          allí.
        en: >-
          Save the new version in a `.claude/skills/` folder inside one package of the repository, and commit it
          there.
    preguntas:
      - id: skills-paso-para-todos
        escenario: S5
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La mejora debe llegar a todos y a CI, solo en este repositorio.
        enunciado:
          es: >-
            Una naviera tiene un solo repositorio, y su trabajo de CI llama a la skill `/triage` del proyecto cuando
            falla cualquier paquete. Los desarrolladores también la usan. Has preparado una versión que consulta
            además la lista de pruebas inestables, y el equipo acuerda que todos, ejecutores incluidos, la reciban
            desde ahora sin instalar, activar ni teclear nada distinto. ¿Qué haces con tu borrador?
          en: >-
            A ferry operator has one repository, and its CI job calls the project's `/triage` skill on failures in any
            package. Developers use it too. You have drafted a version that also checks the flaky-test list, and the
            team agrees that everyone, runners included, should get it from now on with nothing to install, enable or
            retype. What do you do with your draft?
        correctas: [repo]
        explicaciones:
          repo:
            es: >-
              Una skill de proyecto viaja con el clon: al actualizar la reciben desarrolladores y ejecutores, con la
              orden que ya usan.
            en: >-
              A project skill travels with the clone, so the next pull gives it to developers and runners under the
              command they already use.
          otro:
            trampa: lugar
            es: >-
              Tu carpeta personal no llega ni a los colegas ni a los ejecutores. Serviría para una variante que solo
              quisieras tú.
            en: >-
              Your home folder reaches neither colleagues nor runners. It would suit a variant that only you want.
          plugin:
            trampa: pesada
            es: >-
              Un plugin compensa con muchos repositorios; aquí añadiría una instalación y una orden con prefijo.
            en: >-
              Plugins pay off across many repositories; here one would add an installation step and a namespaced
              command.
          paquete:
            trampa: lugar
            es: >-
              Una skill anidada solo se aplica al trabajo de ese paquete; los fallos de los demás recibirían
              únicamente la versión antigua de la raíz.
            en: >-
              A nested skill applies only to work in that package; failures in the others would get just the old root
              version.
      - id: skills-variante-propia
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          Solo tú quieres la variante y sigues necesitando la original.
        enunciado:
          es: >-
            El repositorio de una academia de idiomas incluye una skill `/changelog` que redacta notas de versión
            formales. Para las reuniones diarias te gustaría una versión escueta, que usarías también en los demás
            repositorios de la empresa. A nadie más le interesa, y tú tienes que seguir ejecutando la formal cada
            viernes al publicar un paquete. ¿Dónde encaja la versión escueta?
          en: >-
            The repository of a language school ships a `/changelog` skill that writes formal release notes. For
            stand-up meetings you would like a terse version, and you would use it in the company's other repositories
            as well. Nobody else is interested, and you still have to run the formal one every Friday when you publish
            a package. Where does the terse version belong?
        correctas: [otro]
        explicaciones:
          repo:
            trampa: lugar
            es: >-
              Sustituiría las notas formales para todo el equipo, también para ti.
            en: >-
              It would replace the formal notes for the whole team, you included.
          otro:
            es: >-
              Una skill personal te sigue a todos los proyectos y no afecta a nadie. El nombre distinto evita que tape
              la del equipo.
            en: >-
              A personal skill follows you across projects and affects nobody else. The different name keeps it from
              shadowing the team's.
          plugin:
            trampa: pesada
            es: >-
              Publicarla para toda la empresa es distribuir a un público que no existe.
            en: >-
              Publishing to the company is distribution for an audience that does not exist.
          paquete:
            trampa: lugar
            es: >-
              Al versionarla llega a todo el que trabaje en ese paquete y a ninguno de tus otros repositorios.
            en: >-
              Once committed it reaches everyone who works in that package, and none of your other repositories.

  - id: skills-cabecera
    tarea: "3.2"
    opciones:
      fork:
        es: >-
          Añadir `context: fork` a la cabecera de la skill y dejar sin cambios los pasos de su cuerpo.
        en: >-
          Add `context: fork` to the front matter of the skill and leave the steps in its body unchanged.
      permitidas:
        es: >-
          Añadir a la cabecera una línea `allowed-tools` con las órdenes concretas que ejecutan los pasos.
        en: >-
          Add an `allowed-tools` line to the front matter, listing the specific commands that the steps run.
      pista:
        es: >-
          Añadir a la cabecera una línea `argument-hint` con un marcador entre corchetes por cada valor esperado.
        en: >-
          Add an `argument-hint` line to the front matter, with a bracketed placeholder for each expected value.
      manual:
        es: >-
          Añadir `disable-model-invocation: true` a la cabecera y conservar el nombre y la carpeta de la skill.
        en: >-
          Add `disable-model-invocation: true` to the front matter and keep the skill's name and folder as they are.
      descripcion:
        es: >-
          Reescribir la `description` de la cabecera con las frases que usa la gente para este tipo de trabajo.
        en: >-
          Rewrite the `description` in the front matter around the phrases that people use for this kind of job.
    preguntas:
      - id: skills-borrado-inesperado
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La skill tiene efectos graves y Claude la eligió por su cuenta en un caso que encajaba con su descripción.
        enunciado:
          es: >-
            La skill `/reset-staging` de un grupo hotelero vacía y repuebla la base de datos compartida de
            preproducción con dos órdenes silenciosas, y no recibe datos. La gente la encuentra sin problema en el
            menú y la usa cada semana. Ayer Claude la ejecutó sin que nadie lo pidiera mientras corregía un fallo, en
            plena demostración de QA. Los datos estaban de verdad caducos, justo el caso para el que la skill dice
            servir. ¿Qué cambio procede?
          en: >-
            A hotel group's `/reset-staging` skill wipes and reseeds the shared staging database in two quiet commands
            and takes no input. People find it easily in the menu and use it weekly. Yesterday Claude ran it unasked
            in the middle of a bug fix, while QA was giving a demo. The data really was stale, which is just the case
            that the skill says it is for. Which change is called for?
        correctas: [manual]
        explicaciones:
          fork:
            trampa: lugar
            es: >-
              Bifurcar aísla la salida, que aquí es poca. La base de datos se vaciaría igual.
            en: >-
              Forking isolates output, of which there is little. The database would be wiped just the same.
          permitidas:
            trampa: lugar
            es: >-
              No decide quién inicia la skill, y aprobar de antemano las órdenes facilitaría el accidente.
            en: >-
              It does not decide who starts the skill, and pre-approving the commands would make an accident easier.
          pista:
            trampa: lugar
            es: >-
              La skill no recibe argumentos, así que no hay nada que sugerir.
            en: >-
              The skill takes no arguments, so there is nothing to hint at.
          manual:
            es: >-
              Un flujo con efectos debe empezar solo cuando una persona lo teclea, y este campo impide que lo invoque
              Claude.
            en: >-
              A workflow with side effects should start only when a person types it, and this field stops Claude from
              invoking it.
          descripcion:
            trampa: blanda
            es: >-
              La descripción es exacta y la gente encuentra la skill. Acercarla más a sus frases solo haría que Claude
              la eligiera más a menudo.
            en: >-
              The description is accurate and people find the skill. Matching their phrases more closely would only
              make Claude pick it more often.
      - id: skills-mapa-de-llamadas
        escenario: S4
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          No se activa con peticiones naturales y, al usarse, inunda el contexto.
        enunciado:
          es: >-
            El asistente de un viejo sistema de reservas tiene una skill de solo lectura, listada como «Graph
            utility», que rastrea quién llama a una rutina. Cuando los ingenieros preguntan «¿qué se rompe si cambio
            esto?», Claude improvisa en vez de usarla. Si la invocan por su nombre, con los valores correctos y sin
            peticiones de permiso, lee 150 ficheros para producir diez líneas, y la sesión se compacta poco después.
            ¿Qué cambiarías?
          en: >-
            An assistant for an old reservations system has a read-only skill, listed as "Graph utility", that traces
            the callers of a routine. When engineers ask "what breaks if I change this?", Claude improvises instead of
            using it. When they invoke it by name, with the right values and no permission prompts, it reads 150 files
            to produce ten lines, and the session compacts soon after. What would you change?
        correctas: [fork, descripcion]
        explicaciones:
          fork:
            es: >-
              En un subagente, las 150 lecturas quedan fuera de la conversación principal, que recibe solo las diez
              líneas.
            en: >-
              In a subagent the 150 reads stay out of the main conversation, which receives only the ten lines.
          permitidas:
            trampa: lugar
            es: >-
              Ningún permiso estorba, y el campo no influye en cuánta salida entra en el contexto.
            en: >-
              No permission gets in the way, and the field has no effect on how much output enters the context.
          pista:
            trampa: lugar
            es: >-
              Los ingenieros ya pasan los valores correctos, y una pista no ayuda a Claude a elegir la skill.
            en: >-
              Engineers already pass the right values, and a hint does not help Claude to choose the skill.
          manual:
            trampa: lugar
            es: >-
              Haría permanente el problema: Claude no podría elegir nunca la skill por sí mismo.
            en: >-
              It would make permanent the very problem: Claude could never pick the skill by itself.
          descripcion:
            es: >-
              Claude elige las skills por su descripción, y «Graph utility» no dice nada del impacto de un cambio.
            en: >-
              Claude chooses skills by their description, and "Graph utility" says nothing about the impact of a
              change.
      - id: skills-etiquetar-version
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          Molestan las peticiones de permiso y no saber qué teclear tras el nombre; se supone el significado actual de
          los campos.
        enunciado:
          es: >-
            La skill `/tag-release` de una empresa de autobuses se encuentra con facilidad, imprime unas pocas líneas
            y solo se ha iniciado cuando alguien quería. Dos cosas molestan a quienes la usan. Cada ejecución se
            detiene tres veces para aprobar los mismos `git tag` y `git push`, aunque fuera de la skill deben seguir
            preguntando. Y al teclearla nadie recuerda si va primero la versión o la rama. Según lo que hacen los
            campos en el Claude Code actual, ¿qué cambios ayudan?
          en: >-
            A bus company's `/tag-release` skill is easy to find, prints a few lines, and has only ever started when
            someone wanted it. Two things annoy its users. Every run stops three times to have the same `git tag` and
            `git push` approved, though outside the skill those should go on asking. And while typing it, nobody
            remembers whether the version or the branch comes first. Going by what the fields do in today's Claude
            Code, which changes help?
        correctas: [permitidas, pista]
        explicaciones:
          fork:
            trampa: lugar
            es: >-
              Hay poca salida que aislar, y un subagente necesitaría las mismas aprobaciones.
            en: >-
              There is little output to isolate, and a subagent would need the same approvals.
          permitidas:
            es: >-
              Hoy el campo aprueba de antemano esas órdenes durante el turno que invoca la skill. La guía del examen
              lo describe como una restricción, pero no prohíbe nada.
            en: >-
              Today the field pre-approves those commands for the turn that invokes the skill. The exam guide
              describes it as a restriction, but it forbids nothing.
          pista:
            es: >-
              `[version] [branch]` aparece en el autocompletado, justo cuando hace falta. La guía del examen dice que
              pide los valores que faltan; hoy solo se muestra.
            en: >-
              `[version] [branch]` appears in autocomplete, just when it is needed. The exam guide says that it asks
              for missing values; today it is only displayed.
          manual:
            trampa: lugar
            es: >-
              Es una precaución sensata en una skill que publica, pero no quita ninguna de las dos molestias.
            en: >-
              It is a sensible precaution for a skill that pushes, but it removes neither annoyance.
          descripcion:
            trampa: lugar
            es: >-
              La descripción decide si la skill se encuentra y se elige, y eso ya funciona.
            en: >-
              The description decides whether the skill is found and chosen, and that already works.

  - id: skills-aislamiento
    tarea: "3.2"
    opciones:
      poner:
        es: >-
          Poner `context: fork` en la skill y hacer que su último paso devuelva un resumen breve del resultado.
        en: >-
          Set `context: fork` on the skill, and have its last step return a short summary of the outcome.
      quitar:
        es: >-
          Quitar `context: fork` de la skill, de modo que su cuerpo se inserte en la conversación en curso.
        en: >-
          Remove `context: fork` from the skill, so that its body is inserted into the conversation in progress.
      agente:
        es: >-
          Cambiar el campo `agent` de la skill a `general-purpose` y conservar tal cual el resto de su cabecera.
        en: >-
          Change the skill's `agent` field to `general-purpose`, and keep the rest of its front matter as it is.
      tarea:
        es: >-
          Reescribir el cuerpo de la skill como una tarea concreta, con pasos, un objetivo tomado de `$ARGUMENTS` y un
          entregable.
        en: >-
          Rewrite the skill's body as a concrete task with steps, a target taken from `$ARGUMENTS` and a deliverable.
    preguntas:
      - id: skills-licencias-ruidosas
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La tarea es autónoma y su salida intermedia desplaza la conversación.
        enunciado:
          es: >-
            La skill `/licences` de un estudio de videojuegos sigue cinco pasos claros y no depende de nada dicho
            antes. Su cabecera solo tiene nombre y descripción. Devuelve un veredicto breve y correcto, pero por el
            camino imprime unos 40.000 tokens de metadatos de paquetes, y quien la ejecuta a mitad de una
            funcionalidad ve que Claude pierde el hilo de las decisiones anteriores. ¿Qué cambio ayuda?
          en: >-
            A game studio's `/licences` skill follows five clear steps and depends on nothing said earlier. Its header
            sets only a name and a description. It returns a short, correct verdict, but prints some 40,000 tokens of
            package metadata along the way, and developers who run it halfway through a feature find that Claude then
            loses track of their earlier decisions. Which change helps?
        correctas: [poner]
        explicaciones:
          poner:
            es: >-
              Una tarea autónoma y ruidosa es el caso ideal para bifurcar: los metadatos se quedan en el subagente y
              vuelve solo el veredicto.
            en: >-
              A self-contained, noisy task is the case for a fork: the metadata stays in the subagent and only the
              verdict returns.
          quitar:
            trampa: lugar
            es: >-
              No hay bifurcación que quitar. Ejecutarse en línea es lo que inunda la conversación.
            en: >-
              There is no fork to remove. Running inline is what floods the conversation.
          agente:
            trampa: lugar
            es: >-
              `agent` solo elige quién ejecuta una skill bifurcada; sin `context: fork` no aísla nada.
            en: >-
              `agent` only chooses who runs a forked skill; without `context: fork` it isolates nothing.
          tarea:
            trampa: lugar
            es: >-
              El cuerpo ya es una tarea clara con resultados correctos. El problema es dónde cae su salida.
            en: >-
              The body is already a clear task with correct results. The trouble is where its output lands.
      - id: skills-no-escribe
        escenario: S4
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La skill corre en Explore, que no puede editar.
        enunciado:
          es: >-
            Una skill debe recorrer un módulo sin documentar de una cervecera y añadir comentarios de cabecera a sus
            ficheros. Su cabecera lleva `context: fork` y `agent: Explore`, y sus instrucciones son precisas. Cada
            ejecución informa con exactitud de los cambios que haría, pero `git status` no muestra nada. Los cientos
            de lecturas deben quedar fuera de la conversación. ¿Qué lo arregla?
          en: >-
            A skill is meant to survey one of a brewery's undocumented modules and add header comments to its files.
            Its front matter has `context: fork` and `agent: Explore`, and its instructions are specific. Each run
            accurately reports the changes it would make, but `git status` shows nothing. The hundreds of reads must
            stay out of the conversation. What fixes it?
        correctas: [agente]
        explicaciones:
          poner:
            trampa: lugar
            es: >-
              Ya está bifurcada y ya resume; el aislamiento es la parte que funciona.
            en: >-
              It is already forked and already summarises; isolation is the part that works.
          quitar:
            trampa: lugar
            es: >-
              Las ediciones se harían, a costa de meter cientos de lecturas en la conversación.
            en: >-
              The edits would happen, at the price of bringing hundreds of reads into the conversation.
          agente:
            es: >-
              Explore es de solo lectura. Un subagente general-purpose conserva el aislamiento y además puede editar.
            en: >-
              Explore is read-only. A general-purpose subagent keeps the isolation and can also edit.
          tarea:
            trampa: lugar
            es: >-
              Eso cura una skill bifurcada que no trae tarea. Esta entiende la suya, pero no tiene herramientas para
              acabarla.
            en: >-
              That cures a forked skill with no task. This one understands its task and lacks the tools to finish it.

  - id: skills-permisos
    tarea: "3.2"
    opciones:
      allowed:
        es: >-
          Anotar la herramienta en `allowed-tools`, en la cabecera del propio fichero `SKILL.md` de la skill.
        en: >-
          List the tool under `allowed-tools` in the front matter of the skill's own `SKILL.md` file.
      disallowed:
        es: >-
          Anotar la herramienta en `disallowed-tools`, en la cabecera del propio fichero `SKILL.md` de la skill.
        en: >-
          List the tool under `disallowed-tools` in the front matter of the skill's own `SKILL.md` file.
      allow:
        es: >-
          Añadir una regla para la herramienta a `permissions.allow`, en el `.claude/settings.json` versionado con el
          proyecto.
        en: >-
          Add a rule for the tool to `permissions.allow` in the `.claude/settings.json` committed with the project.
      deny:
        es: >-
          Añadir una regla para la herramienta a `permissions.deny`, en el `.claude/settings.json` versionado con el
          proyecto.
        en: >-
          Add a rule for the tool to `permissions.deny` in the `.claude/settings.json` committed with the project.
    preguntas:
      - id: skills-linter-a-todas-horas
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La orden se usa también fuera de la skill y en turnos posteriores.
        enunciado:
          es: >-
            En el equipo de software de una clínica veterinaria, la skill `/tidy` ejecuta `npm run lint`, y Claude
            también lanza esa orden inofensiva por su cuenta durante el trabajo normal. Todos usan aprobación manual y
            están hartos de confirmarla doce veces al día, casi siempre en turnos en los que no se invocó ninguna
            skill. Según funciona hoy Claude Code, ¿qué configuración acaba con esas preguntas?
          en: >-
            At a vet clinic's software team, the `/tidy` skill runs `npm run lint`, and Claude also runs that harmless
            command on its own during ordinary work. Everyone uses manual approval and is tired of confirming it a
            dozen times a day, mostly in turns where no skill was invoked. Going by how Claude Code works today, which
            configuration ends those prompts?
        correctas: [allow]
        explicaciones:
          allowed:
            trampa: lugar
            es: >-
              Esa concesión dura solo el turno que invoca la skill, y casi todas las preguntas llegan en otros
              momentos.
            en: >-
              That grant lasts only for the turn that invokes the skill, and most of the prompts come at other times.
          disallowed:
            trampa: lugar
            es: >-
              Le quitaría el linter justo a la skill que se basa en él.
            en: >-
              It would take the linter away from the one skill that is built around it.
          allow:
            es: >-
              Una regla allow en los ajustes compartidos aprueba la orden para toda la sesión, con skill o sin ella.
            en: >-
              An allow rule in the shared settings pre-approves the command for the whole session, with or without a
              skill.
          deny:
            trampa: fallo
            es: >-
              Las preguntas cesarían porque la orden se rechazaría, y el equipo quiere que se ejecute.
            en: >-
              The prompts would stop because the command would be refused, and the team wants it to run.
      - id: skills-nunca-a-la-red
        escenario: S5
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La prohibición debe regir durante toda la ejecución, haya skill o no.
        enunciado:
          es: >-
            El pipeline de un proveedor de defensa usa una skill `/review` y varios prompts libres. Una auditoría
            descubre que Claude llamó dos veces a `WebFetch`: una siguiendo los pasos de la skill y otra en un trabajo
            que no usaba ninguna skill. La regla de la empresa es que esa herramienta no debe usarse en este proyecto
            bajo ningún concepto. ¿Dónde lo haces cumplir?
          en: >-
            A defence supplier's pipeline uses a `/review` skill and several free-form prompts. An audit finds that
            Claude called `WebFetch` twice: once while following the skill's steps, and once in a job that used no
            skill at all. The company's rule is that the tool must not be used in this project under any
            circumstances. Where do you enforce that?
        correctas: [deny]
        explicaciones:
          allowed:
            trampa: lugar
            es: >-
              Anotar ahí una herramienta deja que la skill la use, lo contrario de lo que exige la política.
            en: >-
              Listing a tool there lets the skill use it, the opposite of what policy demands.
          disallowed:
            trampa: lugar
            es: >-
              Retira la herramienta solo mientras esa skill está activa, así que el segundo incidente se repetiría.
            en: >-
              It removes the tool only while that skill is active, so the second incident would happen again.
          allow:
            trampa: lugar
            es: >-
              Una regla allow aprueba la herramienta de antemano; no es una lista de cosas que vigilar.
            en: >-
              An allow rule pre-approves the tool; it is not a list of things to watch.
          deny:
            es: >-
              Una regla deny en los ajustes del proyecto rige para cualquier prompt y skill, en todos los modos de
              permisos.
            en: >-
              A deny rule in the project's settings applies to every prompt and skill, in every permission mode.

  - id: skills-cuerpo
    tarea: "3.2"
    opciones:
      argumentos:
        es: >-
          Poner marcadores `$ARGUMENTS` en el cuerpo, donde ahora figura un valor literal que escribió su autor.
        en: >-
          Put `$ARGUMENTS` placeholders in the body where it currently has a literal value written by the author.
      inyectar:
        es: >-
          Incrustar en el cuerpo una orden del intérprete con el prefijo `!`, para que Claude Code la expanda al
          invocarla.
        en: >-
          Embed a shell command in the body with the `!` prefix, for Claude Code to expand on invocation.
      anexos:
        es: >-
          Llevar los apartados de consulta a ficheros aparte en la carpeta de la skill y enlazarlos desde `SKILL.md`.
        en: >-
          Move the reference sections into separate files in the skill's folder, and link to them from `SKILL.md`.
      script:
        es: >-
          Incluir un script en la carpeta de la skill y sustituir la prosa correspondiente por la instrucción de
          ejecutarlo.
        en: >-
          Bundle a script in the skill's folder and replace the corresponding prose with an instruction to run it.
      ruta:
        es: >-
          Nombrar los ficheros de la skill mediante `${CLAUDE_SKILL_DIR}` allí donde el cuerpo detalla ahora su
          ubicación.
        en: >-
          Refer to the skill's own files through `${CLAUDE_SKILL_DIR}` wherever the body now spells out their
          location.
    preguntas:
      - id: skills-hecha-para-un-caso
        escenario: S4
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          El cuerpo lleva fijos el módulo y la ruta personal de su autor.
        enunciado:
          es: >-
            Un ingeniero comparte una skill `/explain-module` de doce líneas para el código antiguo de una empresa de
            aguas, con un script que funciona y una plantilla al lado. Sus pasos dicen «analiza `meters/`» y «rellena
            `/home/dev1/skills/explain-module/template.md`». Sus colegas la instalan en sitios distintos. Al escribir
            `/explain-module tariffs` reciben a menudo un informe sobre contadores y la queja de que falta la
            plantilla. ¿Qué cambios la hacen reutilizable?
          en: >-
            An engineer shares a twelve-line `/explain-module` skill for a water utility's old code, with a working
            script and a template beside it. Its steps say "analyse `meters/`" and "fill in
            `/home/dev1/skills/explain-module/template.md`". Colleagues install it in different places. When they type
            `/explain-module tariffs`, they often get a report on meters, along with a complaint that the template is
            missing. Which edits make it reusable?
        correctas: [argumentos, ruta]
        explicaciones:
          argumentos:
            es: >-
              Con un marcador en lugar de `meters/`, el módulo escrito tras la orden pasa a ser el objetivo de los
              pasos.
            en: >-
              With a placeholder in place of `meters/`, the module typed after the command becomes the target of the
              steps.
          inyectar:
            trampa: lugar
            es: >-
              La inyección trae la salida de una orden en el momento; ninguno de los dos fallos es falta de datos
              actuales.
            en: >-
              Injection brings in live command output; neither fault is a lack of current data.
          anexos:
            trampa: lugar
            es: >-
              Los ficheros de apoyo aligeran un cuerpo largo, y este tiene doce líneas.
            en: >-
              Supporting files slim down a long body, and this one has twelve lines.
          script:
            trampa: pesada
            es: >-
              Ningún paso se calcula mal, y un script nuevo heredaría el mismo objetivo fijo y la misma ruta.
            en: >-
              No step is being computed unreliably, and a new script would inherit the same fixed target and path.
          ruta:
            es: >-
              La variable se expande al lugar donde esté instalada la skill, así que la plantilla aparece en todas las
              máquinas.
            en: >-
              The variable expands to wherever the skill is installed, so the template is found on every machine.
      - id: skills-depende-de-la-carpeta
        escenario: S5
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La ruta al script es relativa a la carpeta de trabajo, que varía.
        enunciado:
          es: >-
            Una skill breve de cobertura manda a Claude ejecutar `python .claude/skills/gaps/report.py` sobre el
            paquete que se le indique. El trabajo de CI que arranca en la raíz del repositorio va perfecto. Los de la
            matriz, que arrancan dentro de cada paquete, encuentran la skill y reciben el valor correcto, pero la
            orden acaba en «No such file or directory». ¿Qué retoque necesita la skill?
          en: >-
            A short coverage skill tells Claude to run `python .claude/skills/gaps/report.py` on the package that it
            is given. The CI job that starts at the repository root works perfectly. The matrix jobs, which start
            inside each package, find the skill and receive the right value, but the shell command ends with "No such
            file or directory". What is the appropriate edit to the skill?
        correctas: [ruta]
        explicaciones:
          argumentos:
            trampa: lugar
            es: >-
              El paquete ya llega como debe; lo que no se encuentra es el script.
            en: >-
              The package already arrives as it should; what cannot be found is the script.
          inyectar:
            trampa: lugar
            es: >-
              Ejecutar antes la misma ruta relativa fallaría del mismo modo.
            en: >-
              Running the same relative path earlier would fail in the same way.
          anexos:
            trampa: lugar
            es: >-
              El cuerpo es breve, y mover texto no cambia cómo se resuelve la ruta.
            en: >-
              The body is short, and moving text around does not change how the path resolves.
          script:
            trampa: lugar
            es: >-
              El script ya viene incluido y funciona cuando el trabajo arranca en la raíz.
            en: >-
              The script is already bundled, and works when the job starts at the root.
          ruta:
            es: >-
              La ruta escrita es relativa a la carpeta de trabajo. La variable da la carpeta real de la skill arranque
              donde arranque el trabajo.
            en: >-
              The written path is relative to the working directory. The variable gives the skill's real folder from
              wherever the job starts.

  - id: skills-no-responde
    tarea: "3.2"
    opciones:
      personal:
        es: >-
          La versión del equipo se guardó en la carpeta `~/.claude/` de su autor y nunca llegó al repositorio.
        en: >-
          The team's version was saved under its author's `~/.claude/` folder, and never reached the repository.
      manual:
        es: >-
          Su cabecera lleva `disable-model-invocation: true`, que cambia quién tiene la posibilidad de iniciar la
          skill.
        en: >-
          Its front matter sets `disable-model-invocation: true`, which changes who is able to start the skill.
      oculta:
        es: >-
          Su cabecera lleva `user-invocable: false`, que cambia las vías por las que se puede llegar a la skill.
        en: >-
          Its front matter sets `user-invocable: false`, which changes the ways in which the skill can be reached.
      tapada:
        es: >-
          En esa máquina hay una skill personal con el mismo nombre, que tiene prioridad sobre la del proyecto.
        en: >-
          A personal skill with the same name exists on that machine and takes precedence over the project's.
    preguntas:
      - id: skills-solo-con-barra
        escenario: S5
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          Con barra funciona en cualquier máquina, pero Claude ni sabe que existe.
        enunciado:
          es: >-
            En un ejecutor de CI limpio, `claude -p "/snapshot-tests checkout"` sigue al pie de la letra la skill del
            proyecto. Otro trabajo del mismo ejecutor pide pruebas de instantánea con palabras normales, las mismas de
            la descripción de la skill, y nunca se usa. Si le preguntas qué skills tiene, Claude enumera las otras
            tres del repositorio y omite esta. ¿Cuál es la causa más probable?
          en: >-
            On a clean CI runner, `claude -p "/snapshot-tests checkout"` follows the project's skill to the letter. A
            second job on the same runner asks in plain words for snapshot tests, using the very phrases in the
            skill's description, and the skill is never used. Asked which skills it has, Claude lists the repository's
            other three and omits this one. What is the likeliest cause?
        correctas: [manual]
        explicaciones:
          personal:
            trampa: lugar
            es: >-
              Una skill en la carpeta personal de alguien no existiría en el ejecutor, y allí funciona con la barra.
            en: >-
              A skill in someone's home folder would not exist on the runner, and the slash form works there.
          manual:
            es: >-
              Ese campo deja la descripción fuera del contexto de Claude, así que solo un `/nombre` explícito inicia
              la skill.
            en: >-
              That field keeps the description out of Claude's context, so only an explicit `/name` starts the skill.
          oculta:
            trampa: lugar
            es: >-
              Produce lo contrario: Claude puede usar la skill y la forma con barra no la ejecuta.
            en: >-
              It produces the reverse: Claude can use the skill and the slash form does not run it.
          tapada:
            trampa: lugar
            es: >-
              Un ejecutor limpio no tiene skills personales, y los pasos que se ejecutan son los del proyecto.
            en: >-
              A clean runner has no personal skills, and the project's steps are the ones that run.
      - id: skills-pasos-antiguos
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          Una sola persona obtiene otros pasos con el mismo commit.
        enunciado:
          es: >-
            El equipo de una editorial actualizó la skill `/release` del proyecto para que firme la etiqueta. Cinco
            desarrolladores obtienen el paso de firma. La sexta, que escribió un prototipo hace meses, está en el
            mismo commit y puede iniciar `/release` desde el menú o pidiéndoselo a Claude, pero en su máquina se
            siguen pasos que no figuran en el repositorio. ¿Qué explicación encaja?
          en: >-
            A publisher's team updated the project's `/release` skill so that it signs the tag. Five developers get
            the signing step. The sixth, who wrote an early prototype months ago, is on the same commit and can start
            `/release` from the menu or by asking Claude, but on her machine it follows steps that appear nowhere in
            the repository. Which explanation fits?
        correctas: [tapada]
        explicaciones:
          personal:
            trampa: lugar
            es: >-
              Si la actualización se hubiera guardado en una carpeta personal, no la tendrían cinco personas.
            en: >-
              Had the update been saved in a home folder, five other people would not have it.
          manual:
            trampa: lugar
            es: >-
              Claude sí inicia la skill cuando se le pide, y este campo nunca cambia cuáles son los pasos.
            en: >-
              Claude does start the skill on request, and this field never changes what the steps are.
          oculta:
            trampa: lugar
            es: >-
              La skill aparece en su menú, y un campo versionado afectaría a los seis por igual.
            en: >-
              The skill is in her menu, and a committed field would affect all six alike.
          tapada:
            es: >-
              Si coinciden los nombres, la skill personal gana a la del proyecto. Renombrar o borrar su prototipo le
              devuelve la versión del equipo.
            en: >-
              On a name clash the personal skill wins over the project's. Renaming or deleting her prototype restores
              the team's version.

  - id: skills-huella
    tarea: "3.2"
    opciones:
      nada:
        es: >-
          Nada de la skill: no se han enviado al modelo ni su descripción ni las instrucciones de su cuerpo.
        en: >-
          Nothing from the skill: neither its description nor the instructions in its body have been sent to the
          model.
      ficha:
        es: >-
          Solo el nombre y la descripción de la skill, como una entrada en la lista de skills disponibles.
        en: >-
          Just the skill's name and description, as one entry in the list of skills that are available.
      cuerpo:
        es: >-
          El cuerpo completo de `SKILL.md`, junto con la salida de las herramientas que se ejecutaron para seguirlo.
        en: >-
          The full body of `SKILL.md`, together with the output of the tools that were run to follow it.
      informe:
        es: >-
          El informe final que produjo la skill, sin las lecturas de ficheros ni las salidas de órdenes que lo
          precedieron.
        en: >-
          The final report that the skill produced, without the file reads and command output that led to it.
    preguntas:
      - id: skills-tras-el-inventario
        escenario: S4
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          La skill se ejecutó con context: fork.
        enunciado:
          es: >-
            Calculas el presupuesto de contexto de un asistente que recorre el código de señalización de un
            ferrocarril. Su skill `dead-code` tiene un cuerpo de 300 líneas, y su cabecera lleva `context: fork` y
            `disable-model-invocation: true`. Un ingeniero escribe `/dead-code interlocking`; se siguen las
            instrucciones, se ejecutan 80 herramientas y el trabajo termina. ¿Qué ha añadido esto a la conversación
            principal para el turno siguiente?
          en: >-
            You are budgeting context for an assistant that works through a railway's signalling code. Its `dead-code`
            skill has a 300-line body, and its front matter sets `context: fork` and `disable-model-invocation: true`.
            An engineer types `/dead-code interlocking`; the instructions are followed, 80 tools are run, and the job
            finishes. What has this added to the main conversation for the next turn?
        correctas: [informe]
        explicaciones:
          nada:
            trampa: lugar
            es: >-
              Así era hasta que el ingeniero la invocó. Una bifurcación aísla el trabajo, pero sí devuelve un
              resultado.
            en: >-
              That was so until the engineer invoked it. A fork isolates the work but does hand back a result.
          ficha:
            trampa: lugar
            es: >-
              Con la invocación por el modelo desactivada, la descripción ni se lista, y la ejecución ha dejado algo
              más.
            en: >-
              With model invocation disabled the description is not even listed, and the run has left more than that.
          cuerpo:
            trampa: lugar
            es: >-
              Esa es la huella de una skill en línea. Aquí el cuerpo fue el prompt del subagente.
            en: >-
              That is the footprint of an inline skill. Here the body was the subagent's prompt.
          informe:
            es: >-
              El cuerpo y las 80 llamadas vivieron en el contexto del subagente; la conversación principal recibe su
              resultado.
            en: >-
              The body and the 80 calls lived in the subagent's context; the main conversation gets its result.
      - id: skills-sin-usar
        escenario: S2
        fuente: https://code.claude.com/docs/en/skills
        dato: >-
          Es una skill con valores por defecto que nadie ha invocado.
        enunciado:
          es: >-
            Un colega de una fábrica de muebles se opone a versionar un `SKILL.md` de 450 líneas para la importación
            trimestral de precios: dice que su cuerpo completo de instrucciones se enviará al modelo todo el día. La
            cabecera no fija opciones de invocación ni de contexto. Abres una sesión y pasas una hora con un fallo de
            CSS que no tiene relación. ¿Qué hay de esa skill en el contexto?
          en: >-
            A colleague at a furniture maker objects to committing a 450-line `SKILL.md` for the quarterly price
            import, arguing that its full body of instructions will be sent to the model all day. The front matter
            sets no invocation or context options. You open a session and spend an hour on an unrelated CSS bug. What
            does the context hold from that skill?
        correctas: [ficha]
        explicaciones:
          nada:
            trampa: lugar
            es: >-
              Para eso haría falta `disable-model-invocation: true`. Por defecto, Claude tiene que saber que la skill
              existe.
            en: >-
              That would take `disable-model-invocation: true`. By default Claude has to know that the skill exists.
          ficha:
            es: >-
              Hasta que se invoca, una skill solo cuesta su ficha. Por eso los procedimientos largos y ocasionales van
              ahí y no en `CLAUDE.md`.
            en: >-
              Until it is invoked, a skill costs only its listing. That is why long, occasional procedures go there
              and not in `CLAUDE.md`.
          cuerpo:
            trampa: lugar
            es: >-
              El cuerpo se carga al invocarla, y nada en un arreglo de CSS pide importar precios.
            en: >-
              The body loads on invocation, and nothing in a CSS fix calls for a price import.
          informe:
            trampa: lugar
            es: >-
              Un informe vuelve de una skill bifurcada que se ha ejecutado; esta ni está bifurcada ni se ha ejecutado.
            en: >-
              A report comes back from a forked skill that has run; this one is neither forked nor run.
