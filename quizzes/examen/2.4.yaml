familias:
  - id: mcp-alcance
    tarea: "2.4"
    opciones:
      proyecto:
        es: >-
          Registrarlo con `--scope project`, que escribe la entrada en el `.mcp.json` de la raíz del repositorio.
        en: >-
          Register it with `--scope project`, which writes the entry to `.mcp.json` at the root of the repository.
      usuario:
        es: >-
          Registrarlo con `--scope user`, que escribe la entrada en el nivel superior del fichero `~/.claude.json`.
        en: >-
          Register it with `--scope user`, which writes the entry at the top level of the file `~/.claude.json`.
      local:
        es: >-
          Registrarlo con `--scope local`, que escribe la entrada en `~/.claude.json` bajo la ruta del proyecto.
        en: >-
          Register it with `--scope local`, which writes the entry to `~/.claude.json` under the path of the project.
      codigo:
        es: >-
          Pasarlo en la opción `mcpServers` de `query()`, que construye la entrada en el código de la propia
          aplicación.
        en: >-
          Pass it in the `mcpServers` option of `query()`, which builds the entry in the application's own code.
    preguntas:
      - id: alcance-un-servidor-por-marca
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/mcp
        dato: >-
          El servidor cambia en cada conversación y se conoce en tiempo de ejecución.
        enunciado:
          es: >-
            Un mismo servicio hecho con el Agent SDK atiende a sesenta tiendas en línea, con muchas conversaciones a
            la vez en el mismo proceso y la misma carpeta de trabajo. Cada tienda tiene su servidor MCP de pedidos,
            cuya dirección se consulta en una base de datos al abrirse el chat. Una conversación no debe ver jamás las
            herramientas de otra tienda, y cada día se dan de alta tiendas nuevas. ¿Cómo se conecta el servidor de una
            tienda?
          en: >-
            One Agent SDK service handles support for sixty online shops, with many conversations running at once in
            the same process and working directory. Each shop has its own MCP order server, whose address is looked up
            in a database when a chat opens. A conversation must never see another shop's tools, and new shops sign up
            daily. How should a shop's server be attached?
        correctas: [codigo]
        explicaciones:
          proyecto:
            trampa: lugar
            es: >-
              Cada conversación cargaría los sesenta servidores, y cada tienda nueva exigiría un commit.
            en: >-
              Every conversation would load all sixty servers, and each new shop would need a commit.
          usuario:
            trampa: lugar
            es: >-
              Ese ámbito vale para todo lo que ejecute la cuenta del servicio: todas las tiendas verían las
              herramientas de las demás.
            en: >-
              That scope applies to everything the service account runs, so all shops would see one another's tools.
          local:
            trampa: lugar
            es: >-
              Separa por ruta de proyecto, y todas estas conversaciones comparten la misma.
            en: >-
              It separates by project path, and all these conversations share one.
          codigo:
            es: >-
              Las opciones se fijan en cada llamada, y así cada conversación recibe solo el servidor que se consultó
              para ella.
            en: >-
              Options are set per call, so each conversation gets just the server that was looked up for it.
      - id: alcance-consultora-un-cliente
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Solo para una persona y solo en un repositorio.
        enunciado:
          es: >-
            Una consultora usa Claude Code de forma interactiva, en un solo portátil, con el código de cinco clientes.
            Para uno de ellos tiene un servidor MCP que lee una copia privada de los esquemas de su mainframe. Por
            contrato no debe estar disponible mientras trabaja para los otros cuatro, y los desarrolladores del
            cliente, que no tienen esa copia, no deben notar nada al actualizar. ¿Dónde debe configurarlo?
          en: >-
            A consultant uses interactive Claude Code on one laptop for five clients' codebases. For one of them she
            has an MCP server that reads a private copy of that client's mainframe schemas. By contract it must not be
            available while she works for the other four, and the client's own developers, who lack that copy, should
            notice nothing when they pull. Where should she set it up?
        correctas: [local]
        explicaciones:
          proyecto:
            trampa: lugar
            es: >-
              Ese fichero está pensado para el control de versiones, y los desarrolladores del cliente recibirían un
              servidor que no pueden ejecutar.
            en: >-
              That file is meant for version control, so the client's developers would receive a server that they
              cannot run.
          usuario:
            trampa: lugar
            es: >-
              Es privado, pero se carga en todos sus proyectos, incluidos los de los otros cuatro clientes.
            en: >-
              It is private, but it loads in all her projects, including the other four clients'.
          local:
            es: >-
              El ámbito local es privado y a la vez está ligado a un proyecto. Es además el que se aplica si no
              indicas ninguno.
            en: >-
              Local scope is both private and tied to one project. It is also what you get when no scope is given.
          codigo:
            trampa: pesada
            es: >-
              No está usando una aplicación del SDK, y escribir una solo para conectar un servidor sería trabajo de
              más.
            en: >-
              She is not running an SDK application, and writing one just to attach a server would be needless work.
      - id: alcance-cada-alta-una-tarde
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Todos los que clonen ese código necesitan el servidor, y solo allí.
        enunciado:
          es: >-
            Doce personas mantienen el viejo motor de tarifas de una aseguradora con Claude Code interactivo, y cada
            mes entran colaboradores externos. Todas necesitan un servidor MCP que consulta el diccionario de datos de
            ese motor y no sirve para nada más. Cada una lo configuró siguiendo una wiki, y ya circulan tres versiones
            distintas de sus argumentos. Su token sale de una variable de entorno. ¿Cómo debe darse de alta el
            servidor en adelante?
          en: >-
            Twelve people maintain an insurer's old rating engine with interactive Claude Code, and contractors rotate
            in every month. All of them need an MCP server that looks up that engine's data dictionary and is useless
            elsewhere. Each set it up from a wiki page, and three different versions of its arguments are now in
            circulation. Its token comes from an environment variable. How should the server be set up from now on?
        correctas: [proyecto]
        explicaciones:
          proyecto:
            es: >-
              Una vez en el repositorio, una sola definición llega a todo el que clone, y los cambios viajan con el
              código. El token queda fuera, como variable.
            en: >-
              Once committed, one definition reaches everyone who clones, and changes travel with the code. The token
              stays out of it as a variable.
          usuario:
            trampa: lugar
            es: >-
              Cada persona seguiría manteniendo su copia, y se cargaría en proyectos donde no sirve.
            en: >-
              Each person would still keep a copy of their own, and it would load in projects where it is useless.
          local:
            trampa: lugar
            es: >-
              Limita el servidor a este proyecto, pero se queda en una máquina, así que las versiones seguirían
              divergiendo.
            en: >-
              It confines the server to this project but stays on one machine, so the versions would go on drifting.
          codigo:
            trampa: lugar
            es: >-
              Esa opción configura una aplicación del Agent SDK y no afecta a las sesiones interactivas de la gente.
            en: >-
              That option configures an Agent SDK application, and has no effect on people's interactive sessions.
      - id: alcance-biblioteca-propia
        escenario: S3
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Una sola persona quiere el servidor en todas sus carpetas.
        enunciado:
          es: >-
            Una economista ensaya agentes de investigación en Claude Code interactivo y abre un repositorio por
            estudio, unos dos por semana, casi todos compartidos con coautores. Depende de un servidor MCP que busca
            en su biblioteca anotada, que solo existe en su portátil. Lo añadió con `claude mcp add`, sin más
            opciones, y en el siguiente estudio había desaparecido. ¿Qué debe hacer con él?
          en: >-
            An economist prototypes research agents in interactive Claude Code, starting a new repository for each
            study, about two a week, most of them shared with co-authors. She relies on an MCP server that searches
            her own annotated library, which exists only on her laptop. She added it with `claude mcp add` and no
            other flags, and in the next study it was gone. What should she do with it?
        correctas: [usuario]
        explicaciones:
          proyecto:
            trampa: lugar
            es: >-
              Habría que repetirlo en cada estudio, y daría a los coautores un servidor que no pueden ejecutar.
            en: >-
              It would have to be repeated for each study, and would hand co-authors a server that they cannot run.
          usuario:
            es: >-
              El ámbito de usuario acompaña a una persona en todos los proyectos de esa máquina y no deja nada en los
              repositorios compartidos.
            en: >-
              User scope follows one person into every project on that machine and puts nothing in the shared
              repositories.
          local:
            trampa: lugar
            es: >-
              Es el ámbito por defecto, y por tanto lo que ya hizo: privado, pero ligado a la ruta de un proyecto.
            en: >-
              That is the default, and so what she already did: private, but tied to one project's path.
          codigo:
            trampa: lugar
            es: >-
              Trabaja en el cliente interactivo, donde no hay ninguna llamada suya a `query()` que configurar.
            en: >-
              She works in the interactive client, where there is no `query()` call of hers to configure.

  - id: mcp-valor-config
    tarea: "2.4"
    opciones:
      variable:
        es: >-
          Escribir el dato en `.mcp.json` como `${NAME}` y que cada entorno defina esa variable antes de iniciar una
          sesión.
        en: >-
          Write it in `.mcp.json` as `${NAME}`, and have each environment define that variable before starting a
          session.
      defecto:
        es: >-
          Escribir el dato en `.mcp.json` como `${NAME:-value}`, con el valor de uso más habitual colocado tras el
          guion.
        en: >-
          Write it in `.mcp.json` as `${NAME:-value}`, with the most commonly used value placed after the dash.
      literal:
        es: >-
          Escribir el dato en `.mcp.json` como una cadena literal y subir el fichero con el resto del proyecto.
        en: >-
          Write it in `.mcp.json` as a literal string, and commit the file with the rest of the project.
      personal:
        es: >-
          Escribir el dato en una entrada de ámbito local con el mismo nombre de servidor y dejar `.mcp.json` como
          está.
        en: >-
          Write it in a local-scope entry with the same server name, and leave `.mcp.json` as it stands.
    preguntas:
      - id: valor-clave-de-cada-analista
        escenario: S3
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Es un secreto distinto por persona y la definición debe seguir siendo única.
        enunciado:
          es: >-
            Doce analistas comparten un repositorio de investigación cuya entrada MCP para una base de cuentas anuales
            cambia cada pocas semanas; todos deben recibir esos cambios con solo actualizar. La entrada necesita una
            clave de acceso, distinta para cada analista, que no debe aparecer nunca en el control de versiones. No
            existe ninguna clave que pueda servir de común sin riesgo. ¿Cómo se suministra la clave?
          en: >-
            Twelve analysts share a research repository whose MCP entry for a company-filings database changes every
            few weeks; everyone must pick up those changes just by pulling. The entry needs an access key, which is
            different for each analyst and must never appear in version control. There is no key that could safely
            serve as a common one. How should the key be supplied?
        correctas: [variable]
        explicaciones:
          variable:
            es: >-
              La entrada compartida solo lleva una referencia, que se expande en cada máquina: la definición es común
              y los secretos no.
            en: >-
              The shared entry holds only a reference, expanded on each machine, so the definition is common and the
              secrets are not.
          defecto:
            trampa: lugar
            es: >-
              El valor de reserva se sube en claro, así que publicaría la clave de alguien. Las reservas son para
              valores inocuos.
            en: >-
              The fallback is committed in plain text, so it would publish somebody's key. Fallbacks are for harmless
              values.
          literal:
            trampa: lugar
            es: >-
              Deja un secreto en el historial para siempre y hace que los doce actúen como una sola persona.
            en: >-
              It puts a secret in the history for good, and makes all twelve act as one person.
          personal:
            trampa: lugar
            es: >-
              Una entrada local sustituye entera a la compartida, sin mezclar campos, y los analistas dejarían de
              recibir sus cambios.
            en: >-
              A local entry replaces the shared one whole, with no merging, so the analysts would stop receiving its
              updates.
      - id: valor-probar-version-previa
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Es una prueba de una persona y el fichero compartido no se puede tocar.
        enunciado:
          es: >-
            El servidor de índice de código de tu equipo tiene la URL fija en la configuración MCP del repositorio,
            congelada hasta que acabe una auditoría; una comprobación rechaza incluso los cambios locales sin subir.
            Solo tú quieres pasar esta semana probando una versión preliminar en otra dirección. Las reglas de
            permisos del equipo nombran las herramientas como `mcp__index__*` y deben seguir aplicándose en tu caso.
            ¿Qué haces con la dirección preliminar?
          en: >-
            Your team's code-index server has its URL hard-coded in the repository's MCP configuration, which is
            frozen until an audit ends; a check rejects even uncommitted edits. You alone want to spend this week
            trying a preview build at another address. The team's permission rules refer to tools as `mcp__index__*`
            and should keep applying to you. What do you do with the preview address?
        correctas: [personal]
        explicaciones:
          variable:
            trampa: lugar
            es: >-
              Exige editar el fichero congelado y obligaría a todos a definir una variable por tu experimento.
            en: >-
              It means editing the frozen file, and would oblige everyone to define a variable for your experiment.
          defecto:
            trampa: lugar
            es: >-
              Sería un buen diseño permanente, pero requiere cambiar un fichero que ahora no se puede cambiar.
            en: >-
              It would be a good permanent design, but it requires a change to a file that cannot be changed now.
          literal:
            trampa: lugar
            es: >-
              Además de romper la congelación, pasaría a todo el equipo a la versión preliminar.
            en: >-
              Besides breaking the freeze, it would move the whole team to the preview build.
          personal:
            es: >-
              El ámbito local prevalece sobre el de proyecto solo para ti, y repetir el nombre conserva los nombres de
              herramienta que usan las reglas.
            en: >-
              Local scope outranks project scope for you alone, and reusing the name keeps the tool names that the
              rules match.

  - id: mcp-primitiva
    tarea: "2.4"
    opciones:
      recurso:
        es: >-
          Como recursos, cada uno con su propio URI, que el cliente puede enumerar y adjuntar al contexto.
        en: >-
          As resources, each with its own URI, which the client can list and attach to the context.
      herramienta:
        es: >-
          Como una herramienta con esquema de entrada, a la que el modelo puede llamar con los argumentos que elija.
        en: >-
          As a tool with an input schema, which the model can call with arguments of its choosing.
      prompt:
        es: >-
          Como un prompt de MCP con argumentos, que el cliente ofrece entre las órdenes que puede lanzar una persona.
        en: >-
          As an MCP prompt with arguments, which the client offers among the commands that a person can run.
      instrucciones:
        es: >-
          Como instrucciones del servidor, un texto breve que el cliente coloca en el contexto al empezar la sesión.
        en: >-
          As server instructions, a short text which the client places in the context when the session starts.
    preguntas:
      - id: primitiva-guion-de-incidente
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Lo inicia una persona, a propósito, con dos valores.
        enunciado:
          es: >-
            Tu equipo de plataforma tiene una forma muy probada, de 600 palabras, de pedir a Claude un análisis de
            incidente, en la que solo varían el servicio y el número de incidencia. La gente sigue pegando copias
            desfasadas de un wiki. Quieres que el servidor MCP interno distribuya la redacción vigente, rellenada con
            esos dos valores, y que solo arranque cuando alguien lo pida a propósito. ¿Cómo debe exponerla el
            servidor?
          en: >-
            Your platform team has a well-tested, 600-word way of asking Claude for a post-mortem, in which only the
            service and the incident number vary. Engineers keep pasting outdated copies from a wiki. You want the
            internal MCP server to distribute the current wording, filled in with those two values, and it should
            start only when an engineer deliberately asks for it. How should the server expose it?
        correctas: [prompt]
        explicaciones:
          recurso:
            trampa: lugar
            es: >-
              Los recursos aportan contenido de consulta. No lanzan una tarea en nombre del usuario.
            en: >-
              Resources supply reference content to read. They do not launch a task on the user's behalf.
          herramienta:
            trampa: lugar
            es: >-
              Las herramientas se invocan a criterio del modelo, que podría iniciar un análisis que nadie pidió.
            en: >-
              Tools are invoked at the model's discretion, so it could start a post-mortem that nobody requested.
          prompt:
            es: >-
              Los prompts son la primitiva que activa el usuario: Claude Code los muestra como órdenes con barra y les
              pasa sus argumentos.
            en: >-
              Prompts are the user-triggered primitive: Claude Code lists them as slash commands and passes in their
              arguments.
          instrucciones:
            trampa: lugar
            es: >-
              Se cargan en todas las sesiones y no admiten valores: todo el mundo cargaría con el texto, lo necesite o
              no.
            en: >-
              They load in every session and take no values, so everyone would carry the text whether needed or not.
      - id: primitiva-cuando-buscarme
        escenario: S3
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          El modelo debe saberlo sin pedir nada, antes de cargar ninguna definición.
        enunciado:
          es: >-
            Un agente de investigación hecho con el Agent SDK tiene activa la búsqueda de herramientas, y las cuarenta
            de tu servidor de geología llevan nombres heredados y crípticos que no pueden cambiar. Si le preguntan por
            acuíferos, se va a la web sin mirarlas. Has redactado tres frases sobre las materias que cubre el
            servidor. Deben surtir efecto en ejecuciones desatendidas, sin que el modelo tenga que pedir nada. ¿En qué
            forma las publicas?
          en: >-
            A research agent built on the Agent SDK has tool search on, and your geology server's forty tools have
            terse legacy names that cannot change. Asked about groundwater, it goes to the web and never looks at
            them. You have drafted three sentences on the subjects the server covers. They must take effect in
            unattended runs, without the model having to fetch anything. In what form should you publish them?
        correctas: [instrucciones]
        explicaciones:
          recurso:
            trampa: lugar
            es: >-
              Un recurso hay que adjuntarlo o leerlo, y el agente aún no tiene motivo para ir a buscarlo.
            en: >-
              A resource has to be attached or read, and the agent has no reason yet to go looking for it.
          herramienta:
            trampa: lugar
            es: >-
              Sería la herramienta diferida número cuarenta y uno, y al modelo tendría que ocurrírsele llamarla.
            en: >-
              It would be a forty-first deferred tool, which the model would first have to think of calling.
          prompt:
            trampa: lugar
            es: >-
              Un prompt tiene que invocarlo alguien, y en estas ejecuciones no hay nadie al teclado.
            en: >-
              Someone has to invoke a prompt, and these runs have nobody at the keyboard.
          instrucciones:
            es: >-
              Con las definiciones diferidas, al inicio solo se cargan los nombres y las instrucciones del servidor.
              Estas dicen a Claude cuándo buscar tus herramientas.
            en: >-
              With definitions deferred, tool names and server instructions are what loads at the start. They tell
              Claude when to search for your tools.
      - id: primitiva-diccionario-de-tablas
        escenario: S4
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/resources
        dato: >-
          Es contenido de consulta, estable y extenso, del que cada sesión necesita una parte que el ingeniero sabe
          señalar.
        enunciado:
          es: >-
            Cada sesión sobre la vieja base de datos de un mayorista empieza con unas quince llamadas de tanteo a
            `run_query`, solo para averiguar qué significan las columnas. Tu servidor MCP guarda un diccionario de 180
            tablas, de dos páginas cada una, que se revisa dos veces al año. Los ingenieros saben qué tablas importan
            en su tarea, y querrían hojearlas y adjuntarlas a su primera pregunta, como hacen con los ficheros. ¿Cómo
            debe ofrecer el servidor el diccionario?
          en: >-
            Each session on a wholesaler's old database starts with about fifteen exploratory `run_query` calls, just
            to learn what the columns mean. Your MCP server holds a data dictionary of 180 tables, two pages each,
            revised twice a year. Engineers know which tables matter for their task, and would like to browse them and
            hand those over with their first question, as they do with files. How should the server offer the
            dictionary?
        correctas: [recurso]
        explicaciones:
          recurso:
            es: >-
              Un catálogo de consulta es el caso típico de los recursos. En Claude Code aparecen tras `@`, y los
              elegidos llegan con la pregunta.
            en: >-
              A catalogue to be read is what resources are for. In Claude Code they appear after `@`, and the chosen
              ones arrive with the question.
          herramienta:
            trampa: lugar
            es: >-
              Acortaría el tanteo, pero seguiría eligiendo el modelo, llamada a llamada, y los ingenieros no tendrían
              nada que hojear.
            en: >-
              It would shorten the probing, but the model would still do the choosing, call by call, with nothing for
              engineers to browse.
          prompt:
            trampa: lugar
            es: >-
              Un prompt es una plantilla que lanza una tarea. Los ingenieros traen su propia pregunta y solo necesitan
              material de consulta a su lado.
            en: >-
              A prompt is a template that launches a task. The engineers bring their own question and only need
              reference material beside it.
          instrucciones:
            trampa: lugar
            es: >-
              Son una nota breve que reciben todas las sesiones; 360 páginas quedarían cortadas casi al principio.
            en: >-
              They are a brief note that every session receives; 360 pages would be cut off almost at the start.
      - id: primitiva-apartar-una-plaza
        escenario: S1
        fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
        dato: >-
          Es una acción con efectos, y es el agente quien decide en la conversación cuándo y con qué valores.
        enunciado:
          es: >-
            El servidor MCP de una autoescuela ya publica su horario y sus tarifas para consulta. Ahora el agente de
            soporte debe apartar una clase durante diez minutos cuando, en el curso de un chat, el modelo juzgue que
            el alumno ha elegido día y profesor. Los alumnos escriben desde una aplicación de mensajería corriente,
            sin menús ni órdenes. ¿En qué forma lo añades al servidor?
          en: >-
            A driving school's MCP server already publishes its timetable and prices for reference. The support agent
            should now hold a lesson slot for ten minutes whenever, in the course of a chat, the model judges that a
            learner has settled on a day and a teacher. Learners write through a plain messaging app, with no menus or
            commands. In what form do you add this to the server?
        correctas: [herramienta]
        explicaciones:
          recurso:
            trampa: lugar
            es: >-
              Los recursos sirven para el horario porque solo se lee. Leer uno no debería quitarles una plaza a otros
              alumnos.
            en: >-
              Resources suit the timetable because it is only read. Reading one should not take a slot away from other
              learners.
          herramienta:
            es: >-
              Es una acción con efectos, y el modelo decide su momento y sus valores. Las herramientas son la
              primitiva que controla el modelo.
            en: >-
              It is an action with effects, and the model decides its moment and its values. Tools are the primitive
              that the model controls.
          prompt:
            trampa: lugar
            es: >-
              Tiene que lanzarlo una persona, cosa que los alumnos no pueden hacer, y daría texto para el modelo, no
              una plaza apartada.
            en: >-
              A person has to launch it, which learners cannot do, and it would yield text for the model, not a held
              slot.
          instrucciones:
            trampa: blanda
            es: >-
              Podrían decir cuándo apartar una plaza, pero no darían al agente nada con que apartarla.
            en: >-
              They could say when to hold a slot, but would give the agent nothing to hold it with.

  - id: mcp-construir-o-adoptar
    tarea: "2.4"
    opciones:
      existente:
        es: >-
          Conectar un servidor MCP ya existente y mantenido para ese sistema, y darle sus ajustes mediante la
          configuración.
        en: >-
          Connect an existing, maintained MCP server for that system, and supply its settings through the
          configuration.
      propio:
        es: >-
          Escribir un servidor MCP independiente para ese sistema, al que después pueda conectarse cualquier cliente
          compatible.
        en: >-
          Write a standalone MCP server for that system, which any compatible client can then connect to.
      proceso:
        es: >-
          Definir herramientas propias con `createSdkMcpServer`, que se ejecuten en el mismo proceso que la aplicación
          del agente.
        en: >-
          Define custom tools with `createSdkMcpServer`, running inside the same process as the application that hosts
          the agent.
      cli:
        es: >-
          Dejar que el agente ejecute con Bash el programa de línea de órdenes de ese sistema, sin servidor MCP
          intermedio.
        en: >-
          Let the agent run that system's command-line program through Bash, with no MCP server in between.
    preguntas:
      - id: construir-carrito-en-memoria
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
        dato: >-
          Los datos solo existen en la memoria de la aplicación y nadie más los usará.
        enunciado:
          es: >-
            La aplicación de soporte de una floristería, hecha en TypeScript sobre el Agent SDK, debe permitir que
            Claude vea y modifique el ramo que está componiendo un cliente. Ese borrador solo existe como un objeto en
            su memoria, sin API ni almacenamiento detrás. Ningún otro programa necesitará nunca esas dos operaciones,
            y el equipo no quiere desplegar nada más. ¿Cómo deben ofrecerse?
          en: >-
            A florist's support service, written in TypeScript on the Agent SDK, needs to let Claude view and amend
            the bouquet that a customer is composing. That draft exists only as an object in the service's memory,
            with no API or storage behind it. No other program will ever need these two operations, and the team does
            not want anything more to deploy. How should they be provided?
        correctas: [proceso]
        explicaciones:
          existente:
            trampa: inventada
            es: >-
              Ningún servidor publicado conoce los objetos privados de esta floristería. Reutilizar vale para sistemas
              estándar.
            en: >-
              No published server knows about this florist's private objects. Reuse is for standard systems.
          propio:
            trampa: pesada
            es: >-
              Un proceso aparte no vería el objeto sin una API nueva, y sería un despliegue más con un único cliente.
            en: >-
              A separate process could not see the object without a new API, and it would be one more deployment with
              a single client.
          proceso:
            es: >-
              Las herramientas en proceso son funciones corrientes con acceso directo al estado de la aplicación, y no
              hay que ejecutar nada más.
            en: >-
              In-process tools are ordinary functions with direct access to the application's state, and nothing extra
              has to run.
          cli:
            trampa: inventada
            es: >-
              Ese programa no existe, y un proceso hijo tampoco tendría acceso a la memoria del servicio.
            en: >-
              There is no such program, and a child process would have no access to the service's memory either.
      - id: construir-una-tarde-de-historial
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Es un uso puntual y ya hay un ejecutable que lo hace.
        enunciado:
          es: >-
            Durante una sola tarde, un desarrollador quiere que el asistente de código escarbe en el historial de un
            viejo control de versiones antes de que lo apaguen el viernes. El ejecutable `vcsq` del fabricante está
            instalado, tiene un `--help` completo e imprime texto compacto. El asistente ya lanza compilaciones en un
            intérprete aislado. La única integración comunitaria se abandonó hace tres años. ¿Cuál es la forma sensata
            de darle acceso?
          en: >-
            For one afternoon, a developer wants the coding assistant to dig through the history of an old
            version-control system before it is switched off on Friday. The vendor's `vcsq` executable is installed,
            has thorough `--help` and prints compact text. The assistant already runs builds in a sandboxed shell. The
            only community integration was abandoned three years ago. What is the sensible way to give it access?
        correctas: [cli]
        explicaciones:
          existente:
            trampa: lugar
            es: >-
              Sería la primera opción para una integración estándar y duradera, pero este sistema no tiene ningún
              servidor mantenido.
            en: >-
              It would be the first choice for a lasting, standard integration, but no maintained server exists for
              this system.
          propio:
            trampa: pesada
            es: >-
              Construir un servidor llevaría más que el propio trabajo, para un sistema que desaparece el viernes.
            en: >-
              Building a server would take longer than the job, for a system that disappears on Friday.
          proceso:
            trampa: pesada
            es: >-
              Las herramientas propias se limitarían a envolver un ejecutable que el asistente ya puede lanzar.
            en: >-
              The custom tools would merely wrap an executable that the assistant can already run.
          cli:
            es: >-
              Claude puede aprender una herramienta de línea de órdenes con su ayuda: no hay nada que montar ni que
              mantener.
            en: >-
              Claude can learn a command-line tool from its help, so this costs no set-up and leaves nothing to
              maintain.
      - id: construir-gestor-de-incidencias
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        doctrina: true
        dato: >-
          El sistema y las operaciones son estándar, la necesidad es duradera y el agente no tiene intérprete.
        enunciado:
          es: >-
            Un equipo quiere que su asistente de código, que funciona sin intérprete de órdenes, lea, busque y comente
            tickets durante años en un gestor de incidencias en la nube, líder del mercado. Lo usan tal como viene,
            sin campos propios. Su API cambia cada trimestre, y casi todos los productos de programación con IA ya lo
            incluyen entre sus integraciones. Un ingeniero calcula tres días para escribir las operaciones contra esa
            API. ¿Cómo aconsejas conectarlo?
          en: >-
            A team wants its code assistant, which runs with no shell, to read, search and comment on tickets in a
            market-leading hosted tracker, for years to come. They use the tracker as it ships, with no custom fields.
            Its API changes every quarter, and most AI coding products already list it among their integrations. An
            engineer estimates three days to write the operations against that API. How would you connect it?
        correctas: [existente]
        explicaciones:
          existente:
            es: >-
              Aquí nada es particular del equipo. Un servidor que mantienen otros lo cubre hoy y sigue los cambios de
              la API.
            en: >-
              Nothing here is particular to the team. A server that others maintain covers it today and follows the
              API as it changes.
          propio:
            trampa: pesada
            es: >-
              Los tres días son solo el principio: cada cambio trimestral pasa a ser tarea tuya. Construye cuando el
              sistema o el flujo sean tuyos.
            en: >-
              The three days are only the start: every quarterly change becomes your job. Build when the system or the
              workflow is your own.
          proceso:
            trampa: pesada
            es: >-
              Ahorra un proceso, pero el equipo seguiría escribiendo y manteniendo una integración estándar.
            en: >-
              It saves a process, but the team would still write and maintain a standard integration.
          cli:
            trampa: lugar
            es: >-
              Un buen cliente de línea de órdenes es una vía barata, pero este asistente no tiene intérprete donde
              ejecutarlo.
            en: >-
              A good command-line client is a cheap route, but this assistant has no shell to run it in.
      - id: construir-registro-de-muestras
        escenario: S3
        fuente: https://code.claude.com/docs/en/mcp
        doctrina: true
        dato: >-
          El sistema es propio y lo necesitan varios clientes distintos, algunos sin código que se pueda modificar.
        enunciado:
          es: >-
            Un instituto de ciencias del mar guarda sus muestras en un registro de desarrollo interno, accesible solo
            por una API HTTP con un lenguaje de consulta particular. Tres clientes necesitan las mismas cinco
            operaciones: un coordinador de investigación hecho con el Agent SDK de TypeScript, los analistas que usan
            Claude Code y un cuaderno comercial que habla MCP, pero no puede ejecutar tu código ni un intérprete. El
            instituto mantendrá una sola implementación. ¿Cuál debe ser?
          en: >-
            An ocean institute keeps its samples in a registry written in-house, reachable only through an internal
            HTTP API with its own query language. Three clients need the same five operations: a research coordinator
            on the TypeScript Agent SDK, analysts working in Claude Code, and a purchased notebook product that speaks
            MCP but cannot run your code or a shell. The institute will maintain one implementation. Which should it
            be?
        correctas: [propio]
        explicaciones:
          existente:
            trampa: lugar
            es: >-
              Reutilizar es lo primero con productos estándar, pero nadie publica un servidor para un registro que
              existe en un solo instituto.
            en: >-
              Reuse comes first for standard products, but nobody publishes a server for a registry that exists in one
              institute.
          propio:
            es: >-
              El sistema es solo tuyo y tiene varios clientes, así que un servidor independiente da a los tres las
              mismas operaciones.
            en: >-
              The system is yours alone and has several clients, so one independent server gives all three the same
              operations.
          proceso:
            trampa: lugar
            es: >-
              Esas herramientas vivirían dentro del proceso del coordinador, donde no llegan ni los analistas ni el
              cuaderno.
            en: >-
              Those tools would live inside the coordinator's process, out of reach of the analysts and the notebook.
          cli:
            trampa: lugar
            es: >-
              El registro no tiene un programa así, y el cuaderno no podría ejecutarlo.
            en: >-
              The registry has no such program, and the notebook could not run one.

  - id: mcp-herramienta-ignorada
    tarea: "2.4"
    opciones:
      describir:
        es: >-
          Reescribir la descripción de la herramienta MCP para detallar qué sabe hacer y qué contienen sus resultados.
        en: >-
          Rewrite the MCP tool's description to spell out what it can do and what its results contain.
      retirar:
        es: >-
          Retirar de la sesión la herramienta integrada que compite con ella, poniendo su nombre sin más en
          `disallowedTools`.
        en: >-
          Remove the competing built-in tool from the session by listing its bare name in `disallowedTools`.
      permitir:
        es: >-
          Añadir el nombre completo de la herramienta MCP, con la forma `mcp__server__tool`, a la lista `allowedTools`
          de la sesión.
        en: >-
          Add the MCP tool's full name, in the form `mcp__server__tool`, to the session's `allowedTools` list.
      cargar:
        es: >-
          Poner `alwaysLoad: true` en la entrada del servidor, para que sus definiciones estén en el contexto desde el
          principio.
        en: >-
          Set `alwaysLoad: true` in the server's entry, so that its definitions are in context from the start.
    preguntas:
      - id: ignorada-busqueda-en-cada-chat
        escenario: S1
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          La herramienta se elige y se ejecuta bien; sobra el paso previo de búsqueda.
        enunciado:
          es: >-
            El agente de una compañía de taxis, hecho con el Agent SDK, necesita `get_ride` en casi todas las
            conversaciones; viene de un servidor con solo dos herramientas pequeñas. Siempre acaba eligiéndola y la
            llamada siempre funciona, pero cada traza empieza con una ida y vuelta de `ToolSearch` que hace esperar
            1,5 segundos al pasajero. Otros seis servidores, grandes, se usan poco y deben quedarse como están. ¿Qué
            elimina el retraso?
          en: >-
            A taxi firm's Agent SDK agent needs `get_ride` in practically every conversation; it comes from a server
            with just two small tools. The agent always ends up choosing it and the call always succeeds, but each
            trace begins with a `ToolSearch` round trip that keeps the passenger waiting 1.5 seconds. Six other, large
            servers are rarely needed and should stay as they are. What removes the delay?
        correctas: [cargar]
        explicaciones:
          describir:
            trampa: lugar
            es: >-
              La herramienta se encuentra y se elige siempre. Una descripción diferida, por buena que sea, sigue
              habiendo que cargarla.
            en: >-
              The tool is found and chosen every time. A deferred description, however good, still has to be fetched.
          retirar:
            trampa: lugar
            es: >-
              Nada compite con `get_ride`. Quitar la propia `ToolSearch` afectaría también a los seis servidores
              grandes.
            en: >-
              Nothing competes with `get_ride`. Removing `ToolSearch` itself would affect the six large servers too.
          permitir:
            trampa: lugar
            es: >-
              Las llamadas ya funcionan. La aprobación y la carga diferida son cosas distintas.
            en: >-
              Calls already succeed. Approval and deferred loading are separate matters.
          cargar:
            es: >-
              Exime de la carga diferida a ese único servidor: un pequeño coste fijo por herramientas que se necesitan
              siempre.
            en: >-
              It exempts that one server from deferral, a small fixed cost for tools that are needed all the time.
      - id: ignorada-grafo-de-llamadas
        escenario: S4
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        doctrina: true
        dato: >-
          Está cargada y aprobada, pero el modelo no sabe qué aporta frente a Grep.
        enunciado:
          es: >-
            La herramienta `xref` de tu servidor MCP resuelve quién llama a qué a través de interfaces y herencia,
            cosa que una búsqueda de texto no puede. Su definición, «Utilidad de referencias cruzadas», está en la
            primera petición, y se ejecuta sin preguntar cuando alguien la nombra. Por su cuenta, el asistente usa
            Grep y se deja llamadas indirectas. Grep sigue siendo lo mejor para mensajes de registro y comentarios.
            ¿Qué haces primero?
          en: >-
            Your MCP server's `xref` resolves callers through interfaces and inheritance, which text search cannot do.
            Its definition, "Cross-reference utility", is present in the first request, and it runs without a prompt
            whenever a developer names it. Left to itself, the assistant uses Grep and misses indirect callers. Grep
            is still the best choice for log messages and comments. What should you do first?
        correctas: [describir]
        explicaciones:
          describir:
            es: >-
              Un par de palabras no compiten con una herramienta integrada bien documentada. Cuando el modelo sepa qué
              encuentra `xref`, tendrá motivo para elegirla.
            en: >-
              A couple of words cannot compete with a well-documented built-in. Once the model knows what `xref`
              finds, it has a reason to choose it.
          retirar:
            trampa: pesada
            es: >-
              Sacrifica una herramienta que sigue haciendo falta, y el modelo no sabría de `xref` más que antes.
            en: >-
              It sacrifices a tool that is still needed, and the model would know no more about `xref` than before.
          permitir:
            trampa: lugar
            es: >-
              Ya se ejecuta sin preguntar, y estar aprobada no hace que una herramienta se elija más.
            en: >-
              It already runs without a prompt, and approval does not make a tool more likely to be chosen.
          cargar:
            trampa: lugar
            es: >-
              La definición está en la primera petición; el modelo la ve y no saca nada de ella.
            en: >-
              The definition is in the first request; the model sees it and learns nothing from it.

  - id: mcp-revision-config
    tarea: "2.4"
    opciones:
      secreto:
        es: >-
          Sustituir un valor literal del fichero compartido por una variable de entorno y revocar el valor que se
          subió.
        en: >-
          Replace a literal value in the shared file with an environment variable, and revoke the value that was
          committed.
      compartir:
        es: >-
          Sacar la entrada de un servidor del `~/.claude.json` de una persona y llevarla al `.mcp.json` del proyecto.
        en: >-
          Move a server's entry out of one person's `~/.claude.json` and into the project's `.mcp.json` file.
      privar:
        es: >-
          Sacar la entrada de un servidor del `.mcp.json` del proyecto y llevarla al `~/.claude.json` de una persona.
        en: >-
          Move a server's entry out of the project's `.mcp.json` file and into one person's `~/.claude.json`.
      defecto:
        es: >-
          Añadir un valor de reserva con la sintaxis `:-` a una referencia a variable que ahora aparece sin él.
        en: >-
          Add a fallback with the `:-` syntax to a variable reference that currently appears without one.
      nombre:
        es: >-
          Dar un nombre distinto a una de dos entradas que ahora están registradas con el mismo.
        en: >-
          Give a different name to one of two entries that are currently registered under the same one.
    preguntas:
      - id: revision-config-recien-llegados
        escenario: S3
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Hay una credencial en claro y una variable inocua que casi nadie define.
        enunciado:
          es: >-
            El fichero MCP versionado de un laboratorio de ideas define dos servidores que usa todo el equipo, y nadie
            tiene entradas personales. `polls` lleva `"Authorization": "Bearer pk_live_83f1"`. `maps` lleva `"url":
            "${MAPS_HOST}/mcp"`; falla a cada recién llegado hasta que alguien le dice la dirección pública, la misma
            para todos salvo dos personas que usan una réplica. ¿Qué cambios pides en tu revisión?
          en: >-
            A think tank's committed MCP file defines two servers that the whole team uses, and nobody has personal
            entries. `polls` has `"Authorization": "Bearer pk_live_83f1"`. `maps` has `"url": "${MAPS_HOST}/mcp"`; it
            fails for every newcomer until someone tells them the public address, which is the same for all but two
            people who use a mirror. Which changes should your review request?
        correctas: [secreto, defecto]
        explicaciones:
          secreto:
            es: >-
              El token puede leerlo cualquiera que tenga el repositorio y queda en su historial: hay que anularlo
              además de quitarlo.
            en: >-
              The bearer token is readable by anyone with the repository, and stays in its history, so it must be
              replaced as well as removed.
          compartir:
            trampa: lugar
            es: >-
              No hay entradas personales que mover; los dos servidores ya se comparten.
            en: >-
              There are no personal entries to move; both servers are shared already.
          privar:
            trampa: lugar
            es: >-
              Todo el equipo usa ambos, y hacer privado cualquiera de ellos se lo quitaría a los demás.
            en: >-
              The whole team uses both, so making either one private would take it away from the rest.
          defecto:
            es: >-
              La dirección pública es inocua y casi universal. Como reserva sirve a los recién llegados, y las dos
              personas aún pueden cambiarla.
            en: >-
              The public address is harmless and nearly universal. As a fallback it works for newcomers, and the two
              can still override it.
          nombre:
            trampa: lugar
            es: >-
              `polls` y `maps` no chocan entre sí ni con nada más.
            en: >-
              `polls` and `maps` do not collide with each other or with anything else.
      - id: revision-config-clon-limpio
        escenario: S1
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Un servidor necesario solo está en la máquina de quien lo añadió, y otro lleva la contraseña en claro.
        enunciado:
          es: >-
            Todos los que desarrollan el agente de soporte de una aplicación de aparcamiento necesitan los servidores
            `fines` y `permits`. Un clon limpio solo ofrece `permits`, aunque a la responsable, que añadió `fines` con
            un simple `claude mcp add`, le funcionan los dos. La entrada de `permits` en el repositorio no contiene
            referencias `${...}` y dice `"env": {"DB_PASSWORD": "Kx7-garaje"}`. ¿Qué hay que corregir?
          en: >-
            Everyone who develops a parking app's support agent needs the `fines` and `permits` servers. A fresh clone
            offers only `permits`, although both work for the lead, who added `fines` with a plain `claude mcp add`.
            The repository's entry for `permits` contains no `${...}` references and reads `"env": {"DB_PASSWORD":
            "Kx7-garaje"}`. What has to be put right?
        correctas: [secreto, compartir]
        explicaciones:
          secreto:
            es: >-
              Hay una contraseña de base de datos en el control de versiones. Debe venir del entorno de cada uno, y la
              expuesta debe cambiarse.
            en: >-
              A database password is in version control. It should come from each person's environment, and the
              exposed one be changed.
          compartir:
            es: >-
              Sin indicar ámbito, `fines` fue a la configuración privada de la responsable. Un servidor que todos
              necesitan va en el repositorio.
            en: >-
              With no scope given, `fines` went to the lead's private configuration. A server that everyone needs
              belongs in the repository.
          privar:
            trampa: lugar
            es: >-
              Ocultar `permits` no desharía la exposición y dejaría a los demás sin ningún servidor.
            en: >-
              Hiding `permits` would not undo the exposure, and would leave the others with no server at all.
          defecto:
            trampa: lugar
            es: >-
              No hay ninguna referencia a la que añadirlo, y una contraseña nunca debe quedar como reserva en el
              repositorio.
            en: >-
              There is no reference to add it to, and a password must never become a committed fallback.
          nombre:
            trampa: senal
            es: >-
              Los nombres son distintos. `fines` falta en el clon; no lo tapa otra entrada.
            en: >-
              The names differ. `fines` is absent from the clone, not hidden by another entry.

  - id: mcp-que-se-conecta
    tarea: "2.4"
    opciones:
      repo:
        es: >-
          La sesión se conecta al servidor definido en el repositorio y no usa la definición personal.
        en: >-
          The session connects to the server defined in the repository, and does not use the personal definition.
      personal:
        es: >-
          La sesión se conecta al servidor definido en el fichero personal y no usa la definición del repositorio.
        en: >-
          The session connects to the server defined in the personal file, and does not use the repository's
          definition.
      ambos:
        es: >-
          La sesión se conecta a los dos servidores, y el modelo puede usar las herramientas de ambos en cualquier
          turno.
        en: >-
          The session connects to both servers, and the model can use the tools of either in any turn.
      ninguno:
        es: >-
          La sesión no se conecta a ninguno de los dos servidores y arranca solo con las herramientas integradas.
        en: >-
          The session connects to neither of the two servers, and starts with the built-in tools alone.
    preguntas:
      - id: conecta-tickets-de-pruebas
        escenario: S1
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Mismo nombre en ámbito local y de proyecto.
        enunciado:
          es: >-
            El repositorio de un agente de soporte tiene en `.mcp.json` una entrada aprobada, llamada `tickets`, que
            apunta a preproducción. Hace meses, dentro de esa misma carpeta, una desarrolladora ejecutó `claude mcp
            add --transport http tickets` con la dirección de un simulador, sin más opciones. Los dos destinos están
            en marcha. Hoy abre allí Claude Code en una terminal para probar una conversación. ¿Qué obtiene?
          en: >-
            A helpdesk agent's repository has an approved `.mcp.json` entry called `tickets` that points to staging.
            Months ago, inside that same folder, a developer ran `claude mcp add --transport http tickets` with the
            address of a mock, and gave no other options. Both endpoints are up. Today she opens Claude Code in a
            terminal there to test a conversation. What does she get?
        correctas: [personal]
        explicaciones:
          repo:
            trampa: lugar
            es: >-
              La entrada del proyecto ganaría a una de ámbito de usuario, pero una orden sin `--scope` crea una local.
            en: >-
              The project entry would beat one of user scope, but a command with no `--scope` creates a local one.
          personal:
            es: >-
              El ámbito predeterminado es el local, el de mayor precedencia de los tres: está hablando con el
              simulador.
            en: >-
              The default scope is local, which has the highest precedence of the three, so she is talking to the
              mock.
          ambos:
            trampa: senal
            es: >-
              Los servidores con nombres distintos sí conviven. Con el mismo nombre solo se usa una definición.
            en: >-
              Servers with different names do coexist. With the same name, only one definition is used.
          ninguno:
            trampa: inventada
            es: >-
              Un nombre repetido no es un error que desactive el servidor; lo resuelve la precedencia.
            en: >-
              A repeated name is not an error that disables the server; precedence resolves it.
      - id: conecta-docs-de-siempre
        escenario: S4
        fuente: https://code.claude.com/docs/en/mcp
        dato: >-
          Mismo nombre en ámbito de usuario y de proyecto.
        enunciado:
          es: >-
            Un ingeniero tiene un servidor personal `docs` con manuales de lenguajes, añadido con `--scope user`, y lo
            usa en todas partes. Clona un sistema de nóminas cuyo `.mcp.json` también define `docs`, apuntando al wiki
            de la empresa. Arranca la CLI de Claude Code en el clon y acepta el diálogo de aprobación. Nunca ha
            añadido nada en esa carpeta. ¿Qué resultado debe esperar?
          en: >-
            An engineer keeps a personal `docs` server for language references, added with `--scope user`, and relies
            on it everywhere. He clones a payroll system whose `.mcp.json` also defines `docs`, pointing to the
            company wiki. He starts the Claude Code CLI in the clone and accepts the approval dialog. He has never
            added anything in that folder. Which outcome should he expect?
        correctas: [repo]
        explicaciones:
          repo:
            es: >-
              El orden es local, proyecto, usuario. En este clon `docs` es el wiki, y su servidor sigue en uso en los
              demás sitios.
            en: >-
              The order is local, project, user. In this clone `docs` is the wiki, and his own server remains in use
              elsewhere.
          personal:
            trampa: lugar
            es: >-
              Estar en `~/.claude.json` no es lo que da prioridad: el ámbito local gana al de proyecto, y el de
              usuario no.
            en: >-
              Being in `~/.claude.json` is not what gives priority: local scope outranks the project, and user scope
              does not.
          ambos:
            trampa: senal
            es: >-
              Las entradas que comparten nombre no se mezclan. Para tener las dos tendría que renombrar la suya.
            en: >-
              Entries that share a name are not merged. To have both, he would need to rename his own.
          ninguno:
            trampa: inventada
            es: >-
              Aprobó el servidor del proyecto, y el choque de nombres no anula las definiciones.
            en: >-
              He approved the project's server, and the clash of names does not cancel either definition.

  - id: mcp-despliegue-sdk
    tarea: "2.4"
    opciones:
      fuentes:
        es: >-
          Incluir `"project"` en la lista `settingSources` que la aplicación pasa cuando pone en marcha el agente.
        en: >-
          Include `"project"` in the `settingSources` list that the application passes when it starts the agent.
      permitir:
        es: >-
          Cubrir las herramientas del servidor en `allowedTools`, con sus nombres completos o con un comodín para ese
          servidor.
        en: >-
          Cover the server's tools in `allowedTools`, by their full names or with a wildcard for that server.
      entorno:
        es: >-
          Definir en el entorno del proceso desplegado las variables a las que remite la entrada del servidor.
        en: >-
          Define the variables that the server's entry refers to in the environment of the deployed process.
      estado:
        es: >-
          Comprobar el estado de cada servidor en el mensaje de sistema `init` y dar la alerta si alguno ha fallado.
        en: >-
          Check each server's status in the `init` system message, and raise an alert when one has failed.
      vetar:
        es: >-
          Enumerar algunas herramientas del servidor, con sus nombres completos, en la opción `disallowedTools` de la
          sesión.
        en: >-
          List some of the server's tools by their full names in the `disallowedTools` option of the session.
    preguntas:
      - id: despliegue-contenedor-vacio
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/mcp
        dato: >-
          El fichero no se carga y, cuando se cargue, su variable no existirá.
        enunciado:
          es: >-
            Un servicio de investigación se distribuye con un `.mcp.json` cuyo servidor `library`, de solo lectura,
            toma su URL de `${LIBRARY_URL}`, valor que solo existe en los perfiles de intérprete de los
            desarrolladores. El contenedor llama a `query()` con `settingSources: []` y `allowedTools:
            ["mcp__library__*"]`. En producción, el agente dice que no tiene herramientas de biblioteca. ¿Qué pasos
            hacen falta para que pueda consultarla?
          en: >-
            A research service ships with a `.mcp.json` whose read-only `library` server takes its URL from
            `${LIBRARY_URL}`, a value that exists only in developers' shell profiles. The container calls `query()`
            with `settingSources: []` and `allowedTools: ["mcp__library__*"]`. In production the agent says that it
            has no library tools. Which steps are needed for it to query the library?
        correctas: [fuentes, entorno]
        explicaciones:
          fuentes:
            es: >-
              Una lista vacía explícita desactiva los ajustes del proyecto, y `.mcp.json` solo se lee si esa fuente
              está activa.
            en: >-
              An explicit empty list turns off project settings, and `.mcp.json` is read only when that source is on.
          permitir:
            trampa: lugar
            es: >-
              El comodín ya aprueba todas las herramientas de ese servidor, pero aprobar no hace que se cargue.
            en: >-
              The wildcard already approves every tool of that server, but approval cannot make it load.
          entorno:
            es: >-
              Cuando el fichero se cargue, la URL se quedaría sin expandir, porque el contenedor nunca ve esos
              perfiles.
            en: >-
              Once the file loads, the URL would stay as unexpanded text, because the container never sees those
              profiles.
          estado:
            trampa: lugar
            es: >-
              Es una buena vigilancia, pero solo avisa de un fallo; no conectaría nada.
            en: >-
              It is good monitoring, but it only reports a failure; it would not connect anything.
          vetar:
            trampa: lugar
            es: >-
              El servidor es de solo lectura y al agente le faltan herramientas. Bloquear algunas va en sentido
              contrario.
            en: >-
              The server is read-only and the agent lacks tools. Blocking some moves in the wrong direction.
      - id: despliegue-crm-con-borrado
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/mcp
        dato: >-
          El fichero no se carga y el comodín aprobaría también las operaciones prohibidas.
        enunciado:
          es: >-
            El agente de una red de clínicas dentales debe consultar pacientes con el servidor `crm` del `.mcp.json`
            de su repositorio, una entrada hecha solo de valores fijos y no secretos. Arranca con `settingSources:
            ["user"]` y `allowedTools: ["mcp__crm__*"]`, y `crm` nunca aparece. Además de treinta consultas, ese
            servidor ajeno ofrece `merge_patients` y `purge_history`, que el agente no debe poder ejecutar. ¿Qué
            necesita la configuración de arranque?
          en: >-
            A dental network's agent should look up patients through the `crm` server in its repository's `.mcp.json`,
            an entry made entirely of fixed, non-secret values. It starts with `settingSources: ["user"]` and
            `allowedTools: ["mcp__crm__*"]`, and `crm` never appears. Besides thirty lookups, that vendor's server
            offers `merge_patients` and `purge_history`, which the agent must be unable to run. What does the launch
            configuration need?
        correctas: [fuentes, vetar]
        explicaciones:
          fuentes:
            es: >-
              Con solo la fuente de usuario activada, el fichero del repositorio no se lee nunca.
            en: >-
              With only the user source enabled, the repository's file is never read.
          permitir:
            trampa: lugar
            es: >-
              Ya están cubiertas. Incluso una lista más corta solo quitaría a las dos operaciones la aprobación
              previa, sin retirarlas.
            en: >-
              They are covered already. Even a shorter list would only withhold advance approval from the two
              operations, without removing them.
          entorno:
            trampa: lugar
            es: >-
              La entrada no remite a ninguna variable: no hay nada que definir.
            en: >-
              The entry refers to no variables, so there is nothing to define.
          estado:
            trampa: senal
            es: >-
              Un servidor que nunca se cargó no tiene un estado de fallo que detectar, y una alerta no bloquearía
              nada.
            en: >-
              A server that was never loaded has no failed status to detect, and an alert would not block anything.
          vetar:
            es: >-
              Las reglas de denegación prevalecen sobre el comodín: las dos operaciones quedan bloqueadas y las
              treinta consultas siguen aprobadas.
            en: >-
              Deny rules prevail over the wildcard, so the two operations are blocked and the thirty lookups stay
              approved.
