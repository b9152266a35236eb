familias:
  - id: ci-invocacion
    tarea: "3.6"
    opciones:
      print:
        es: >-
          Añadir `-p` a la orden y conservar el mismo texto del prompt como argumento a continuación de la opción.
        en: >-
          Add `-p` to the command, keeping the same prompt text as the argument that follows the flag.
      json:
        es: >-
          Añadir `--output-format json` a la orden y hacer que el script lea los campos de primer nivel de lo impreso.
        en: >-
          Add `--output-format json` to the command, and have the script read the top-level fields of what is printed.
      esquema:
        es: >-
          Añadir `--output-format json` y una definición en `--json-schema`, y hacer que el script lea el objeto
          devuelto.
        en: >-
          Add `--output-format json` and a `--json-schema` definition, and have the script read the object that comes
          back.
      tuberia:
        es: >-
          Generar el material en un paso previo del script y pasárselo a la orden por la entrada estándar.
        en: >-
          Produce the material in an earlier shell step, and pipe it into the command through standard input.
    preguntas:
      - id: ci-coste-por-ejecucion
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          Hacen falta los metadatos de la ejecución; la respuesta debe seguir siendo prosa.
        enunciado:
          es: >-
            El pipeline de una estación de esquí ejecuta `claude -p` para resumir cada pull request en un párrafo, y
            ese texto libre es justo lo que quieren los lectores. Finanzas pide ahora que se anote al lado el coste
            estimado de cada ejecución. Un colega probó a pedir la cifra en el prompt y obtuvo números inventados.
            ¿Cuál es el menor cambio que la proporciona?
          en: >-
            A pipeline at a ski resort runs `claude -p` to write a paragraph summarising each pull request, and the
            free-form text is just what readers want. Finance now asks for the estimated cost of each run to be logged
            next to it. A colleague tried asking for that figure in the prompt, and got invented numbers. What is the
            smallest change that provides it?
        correctas: [json]
        explicaciones:
          print:
            trampa: lugar
            es: >-
              La ejecución ya es no interactiva, y la salida de texto no lleva metadatos.
            en: >-
              The run is already non-interactive, and plain text output carries no metadata.
          json:
            es: >-
              El sobre JSON trae el texto en `result` y la estimación del propio cliente en `total_cost_usd`.
            en: >-
              The JSON envelope has the text in `result` and the client's own estimate in `total_cost_usd`.
          esquema:
            trampa: pesada
            es: >-
              Un esquema da forma a lo que escribe el modelo, que ya está bien. El coste viene en el sobre, sin
              necesidad de esquema.
            en: >-
              A schema shapes what the model writes, which is fine as it is. The cost comes from the envelope, with no
              schema needed.
          tuberia:
            trampa: lugar
            es: >-
              La tubería cambia lo que entra; el coste solo se conoce al terminar.
            en: >-
              Piping changes what goes in; the cost is known only when the run ends.
      - id: ci-comentarios-en-linea
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          El script necesita campos fijos dentro de la respuesta del modelo.
        enunciado:
          es: >-
            El trabajo de revisión de una inmobiliaria ya termina sin intervención y ve todo el diff. Un script debe
            ahora publicar cada hallazgo como comentario en línea, para lo que necesita una ruta, un número de línea
            entero y una de tres gravedades. El prompt los pide, pero la respuesta es a veces una tabla, a veces una
            lista, y la línea se llama `line`, `ln` o `location`. ¿Cómo debe cambiar la invocación?
          en: >-
            An estate agency's review job already finishes unattended and sees the whole diff. A script must now post
            each finding as an inline comment, which takes a path, an integer line and one of three severities. The
            prompt asks for those, but the answer is sometimes a table, sometimes a list, and the line is called
            `line`, `ln` or `location`. How should the invocation change?
        correctas: [esquema]
        explicaciones:
          print:
            trampa: lugar
            es: >-
              El trabajo no se cuelga, y `-p` no influye en la forma de la respuesta.
            en: >-
              The job does not hang, and `-p` has no say in the shape of the answer.
          json:
            trampa: blanda
            es: >-
              Solo el sobre sería JSON; los hallazgos seguirían siendo texto libre dentro de `result`.
            en: >-
              Only the envelope would be JSON; the findings would still be free text inside `result`.
          esquema:
            es: >-
              El esquema fija nombres, tipos y valores permitidos, y el objeto validado llega en `structured_output`.
            en: >-
              The schema fixes names, types and allowed values, and the validated object arrives in
              `structured_output`.
          tuberia:
            trampa: lugar
            es: >-
              Claude tiene la entrada que necesita; el problema está en la salida.
            en: >-
              Claude has the input it needs; the trouble is on the way out.
      - id: ci-una-hora-colgado
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          La orden abre una sesión interactiva, y solo se necesita el texto.
        enunciado:
          es: >-
            El pipeline de una editorial ejecuta `claude "Resume CHANGELOG.md para el equipo comercial"` en un
            ejecutor que asigna un terminal, y un paso posterior debe enviar por correo lo impreso, como prosa sin
            más. El fichero está en la copia de trabajo y las credenciales son válidas. El paso nunca acaba: el
            registro muestra una pantalla de bienvenida y después nada, hasta que el límite de sesenta minutos mata el
            trabajo. ¿Qué cambio necesita la invocación?
          en: >-
            A publisher's pipeline runs `claude "Summarise CHANGELOG.md for the sales team"` on a runner that
            allocates a terminal, and a later step is meant to email whatever was printed, as plain prose. The file is
            in the checkout and the credentials are valid. The step never ends: the log shows a welcome screen, and
            then nothing until the sixty-minute limit kills the job. Which change to the invocation is needed?
        correctas: [print]
        explicaciones:
          print:
            es: >-
              Sin `-p` o `--print`, la orden abre una sesión interactiva y espera a que alguien teclee. Con esa opción
              imprime la respuesta y termina.
            en: >-
              Without `-p` or `--print`, the command opens an interactive session and waits for someone to type. With
              it, it prints the answer and exits.
          json:
            trampa: lugar
            es: >-
              El formato de salida es una opción del modo no interactivo, y el correo no necesita campos, solo texto.
            en: >-
              The output format is an option of non-interactive mode, and the email needs no fields, only text.
          esquema:
            trampa: pesada
            es: >-
              Un esquema da forma a la respuesta de una ejecución que termina. Esta no termina, y su lector quiere
              prosa.
            en: >-
              A schema shapes the answer of a run that finishes. This one does not finish, and its reader wants prose.
          tuberia:
            trampa: lugar
            es: >-
              Claude puede leer el fichero por sí mismo. Lo que falta es el modo, no el material.
            en: >-
              Claude can read the file by itself. What is missing is the mode, not the material.
      - id: ci-sin-interprete
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          Claude no puede ejecutar git, pero el script sí.
        enunciado:
          es: >-
            El trabajo de una agencia de crédito pide a `claude -p` un párrafo sobre lo que cambia una rama y publica
            el texto impreso como comentario. Seguridad ha quitado a Claude Bash y todas las herramientas de red en
            CI, y no las devolverá. El trabajo acaba bien en segundos, pero los comentarios dicen ahora: «Puedo leer
            los ficheros actuales, pero no ejecutar `git diff`, así que no sé qué ha cambiado». El ejecutor tiene el
            historial completo. ¿Cómo recuperas unos comentarios útiles?
          en: >-
            A credit agency's job asks `claude -p` for a paragraph on what a branch changes, and posts the printed
            text as a comment. Security has removed Bash and every network tool from Claude in CI, and will not
            restore them. The job ends cleanly in seconds, but the comments now say "I can read the current files but
            cannot run `git diff`, so I can't tell what changed". The runner has the full history. How do you get
            useful comments back?
        correctas: [tuberia]
        explicaciones:
          print:
            trampa: lugar
            es: >-
              La opción ya está, y por eso el trabajo termina solo.
            en: >-
              The flag is already there, which is why the job ends by itself.
          json:
            trampa: lugar
            es: >-
              Envolvería la misma disculpa en un objeto con metadatos.
            en: >-
              It would wrap the same apology in an object with metadata.
          esquema:
            trampa: lugar
            es: >-
              Un esquema dicta la forma de la respuesta y no puede aportar los cambios que Claude no ha visto.
            en: >-
              A schema dictates the shape of the answer, and cannot supply the changes that Claude has not seen.
          tuberia:
            es: >-
              La restricción afecta a Claude, no al script. El modo no interactivo lee la entrada estándar, así que el
              diff llega sin necesidad de herramientas.
            en: >-
              The restriction is on Claude, not on the script. Non-interactive mode reads standard input, so the diff
              arrives with no tool needed.

  - id: ci-que-leer
    tarea: "3.6"
    opciones:
      estructurada:
        es: >-
          Leer el campo `structured_output` del JSON que imprime la orden y actuar según lo que contenga.
        en: >-
          Read the `structured_output` field of the JSON that the command prints, and act on its contents.
      resultado:
        es: >-
          Leer el campo `result` del JSON que imprime la orden y pasar su valor al paso siguiente.
        en: >-
          Read the `result` field of the JSON that the command prints, and pass its value along.
      sesion:
        es: >-
          Leer el campo `session_id` del JSON que imprime la orden y guardarlo en una variable del trabajo.
        en: >-
          Read the `session_id` field of the JSON that the command prints, and store it in a variable.
      codigo:
        es: >-
          Leer el código de salida del proceso `claude` en cuanto termine y decidir según su valor.
        en: >-
          Read the exit status of the `claude` process as soon as it ends, and branch on its value.
    preguntas:
      - id: ci-aprobar-o-bloquear
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          El veredicto es un campo del esquema, y la ejecución acaba bien en ambos casos.
        enunciado:
          es: >-
            Una correduría llama a `claude -p` con `--output-format json` y un `--json-schema` que define el booleano
            `safe_to_merge`. El trabajo debe ponerse en rojo cuando Claude juzgue insegura una migración. Ayer el
            proceso terminó con normalidad, Claude había visto una columna eliminada y el trabajo siguió en verde,
            porque el script solo mira si la orden tuvo éxito. ¿De dónde saca el script ese booleano sin tener que
            analizar ningún texto más?
          en: >-
            A brokerage calls `claude -p` with `--output-format json` and a `--json-schema` that defines a boolean
            `safe_to_merge`. The job should go red when Claude judges a migration unsafe. Yesterday the process
            completed normally, Claude had found a dropped column, and the job stayed green because the script
            branches on nothing but whether the command succeeded. Where does the script get that boolean with no
            further parsing?
        correctas: [estructurada]
        explicaciones:
          estructurada:
            es: >-
              Ahí se entrega el objeto validado con el esquema, así que `safe_to_merge` se puede consultar
              directamente.
            en: >-
              The object validated against the schema is delivered there, so `safe_to_merge` can be tested directly.
          resultado:
            trampa: lugar
            es: >-
              `result` es texto. Aunque repita el mismo JSON, lo trae como una cadena que habría que analizar de
              nuevo.
            en: >-
              `result` is text. Even when it repeats the same JSON, it does so as a string that would have to be
              parsed again.
          sesion:
            trampa: lugar
            es: >-
              El identificador permite reanudar la conversación y no dice nada de su conclusión.
            en: >-
              The identifier lets you resume the conversation and says nothing of its conclusion.
          codigo:
            trampa: senal
            es: >-
              El código dice si la ejecución funcionó. Una revisión que encuentra un fallo ha funcionado y sale con 0.
            en: >-
              The status tells whether the run worked. A review that finds a fault has worked, and exits with 0.
      - id: ci-sale-null
        escenario: S4
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          No se pasó esquema, así que la respuesta solo está como texto.
        enunciado:
          es: >-
            Un script documenta los viejos módulos de un astillero llamando para cada uno a `claude -p "Explain this
            module" --output-format json`, sin más opciones, y escribiendo la explicación en una wiki. Se adaptó del
            script de revisión de otro equipo. Todas las llamadas salen con código 0 y declaran cientos de tokens de
            salida, pero cada página contiene solo la palabra `null`. ¿Qué debe hacer el script para obtener la
            explicación?
          en: >-
            A script documents a shipyard's old modules by calling `claude -p "Explain this module" --output-format
            json` for each, with no other flags, and writing the explanation to a wiki. It was adapted from another
            team's review script. Every call exits with status 0 and reports hundreds of output tokens, yet each wiki
            page contains just the word `null`. What should the script do to get the explanation?
        correctas: [resultado]
        explicaciones:
          estructurada:
            trampa: lugar
            es: >-
              Ese campo solo se rellena si se pasa `--json-schema`. Leerlo aquí es el origen probable del `null`.
            en: >-
              That field is filled only when `--json-schema` is passed. Reading it here is the likely source of the
              `null`.
          resultado:
            es: >-
              Sin esquema, la respuesta del modelo es el texto de `result`.
            en: >-
              With no schema, the model's answer is the text in `result`.
          sesion:
            trampa: pesada
            es: >-
              No hace falta reanudar nada: la explicación está en la salida ya recibida.
            en: >-
              There is no need to resume anything: the explanation is in the output already received.
          codigo:
            trampa: senal
            es: >-
              Las llamadas funcionan, y un código de salida no lleva texto.
            en: >-
              The calls succeed, and a status carries no text.

  - id: ci-contexto
    tarea: "3.6"
    opciones:
      previos:
        es: >-
          Incluir en el prompt los comentarios de ejecuciones anteriores y pedir solo lo nuevo o lo no resuelto.
        en: >-
          Include the comments from earlier runs in the prompt, and ask only for what is new or unresolved.
      existentes:
        es: >-
          Incluir los ficheros de pruebas actuales de los módulos modificados en el contexto que recibe la ejecución.
        en: >-
          Include the current test files for the changed modules in the context that the run is given.
      normas:
        es: >-
          Describir las normas de pruebas del equipo y los fixtures disponibles en el `CLAUDE.md` que carga la
          ejecución.
        en: >-
          Describe the team's testing standards and the available fixtures in the `CLAUDE.md` that the run loads.
      ticket:
        es: >-
          Incluir en el prompt de la ejecución el texto del ticket enlazado, con sus criterios de aceptación.
        en: >-
          Include the text of the linked ticket, with its acceptance criteria, in the prompt for the run.
      completo:
        es: >-
          Proporcionar el diff de toda la rama respecto a su base, en lugar del diff del último commit.
        en: >-
          Supply the diff of the whole branch against its base, in place of the diff of the latest commit.
    preguntas:
      - id: ci-pruebas-que-sobran
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Repite casos ya cubiertos y desconoce cómo prueba el equipo.
        enunciado:
          es: >-
            El trabajo de una cadena de guarderías recibe el diff de la rama, el ticket y el código modificado, y
            propone pruebas una sola vez, al abrirse la pull request. Sus propuestas encajan con la funcionalidad,
            pero un tercio comprueba situaciones que la batería ya cubre. Las demás crean filas a mano en vez de usar
            las utilidades comunes, e incluyen comprobaciones triviales que los revisores siempre borran. ¿Qué cambios
            las harían más valiosas?
          en: >-
            A nursery chain's job receives the branch diff, the ticket and the changed source, and proposes tests
            once, when a pull request opens. Its suggestions fit the feature, but a third of them check scenarios that
            the suite covers already. The rest build database rows by hand instead of using the shared helpers, and
            include trivial getter checks that reviewers always delete. Which changes would raise their value?
        correctas: [existentes, normas]
        explicaciones:
          previos:
            trampa: lugar
            es: >-
              El trabajo corre una vez, así que no hay comentarios anteriores; lo que repite es la batería.
            en: >-
              The job runs once, so it has no earlier comments; what it repeats is the suite.
          existentes:
            es: >-
              Claude solo puede evitar las situaciones cubiertas si ve cuáles son.
            en: >-
              Claude can avoid covered scenarios only if it sees which they are.
          normas:
            es: >-
              Qué prueba merece la pena y qué utilidades hay es conocimiento estable, y `CLAUDE.md` lo lleva a cada
              ejecución.
            en: >-
              What counts as a worthwhile test and which helpers exist is standing knowledge, and `CLAUDE.md` brings
              it to each run.
          ticket:
            trampa: lugar
            es: >-
              Ya tiene el ticket, y sus pruebas sí corresponden a la funcionalidad.
            en: >-
              It has the ticket, and its tests do match the feature.
          completo:
            trampa: lugar
            es: >-
              Ya ve toda la rama; ninguno de los defectos viene de un cambio omitido.
            en: >-
              It already sees the whole branch; none of the faults comes from a missed change.
      - id: ci-disco-rayado
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Cada ejecución ignora lo ya dicho y desconoce una norma del equipo.
        enunciado:
          es: >-
            En cada push, el revisor de una empresa de mudanzas lee toda la rama, sus pruebas y el ticket enlazado.
            Una pull request ha acumulado seis veces la misma observación sobre un nulo. Además, el revisor aconseja
            una y otra vez simular la base de datos, aunque el equipo decidió hace tiempo, en una reunión, probar
            siempre con una real; las sesiones de los desarrolladores aconsejan lo mismo. ¿Qué hay que añadir?
          en: >-
            On each push, a removals firm's reviewer reads the whole branch, its tests and the linked ticket. One pull
            request has collected the same null-check remark six times. The reviewer also keeps advising authors to
            mock the database, although the team decided long ago, in a meeting, always to test against a real one;
            developers' own sessions give the same advice. What should be added?
        correctas: [previos, normas]
        explicaciones:
          previos:
            es: >-
              Cada ejecución empieza sin memoria. Si ve lo que ya se dijo, puede no repetirlo.
            en: >-
              Each run starts with no memory. Shown what has been said, it can leave it unsaid.
          existentes:
            trampa: lugar
            es: >-
              Ya lee las pruebas, y estas no le dicen que usar una base real sea deliberado.
            en: >-
              It reads the tests already, and they do not tell it that using a real database is deliberate.
          normas:
            es: >-
              Una decisión tomada en una reunión es invisible hasta que se escribe. En `CLAUDE.md` llega a CI y a los
              desarrolladores.
            en: >-
              A decision taken in a meeting is invisible until written down. In `CLAUDE.md` it reaches CI and
              developers alike.
          ticket:
            trampa: lugar
            es: >-
              El ticket ya está, y no contiene ni comentarios pasados ni la política de pruebas.
            en: >-
              The ticket is already there, and holds neither past comments nor testing policy.
          completo:
            trampa: lugar
            es: >-
              Toda la rama es lo que ya lee, y por eso tropieza con la misma línea en cada push.
            en: >-
              The whole branch is what it reads now, which is why it meets the same line on each push.

  - id: ci-sesiones
    tarea: "3.6"
    opciones:
      nueva:
        es: >-
          Ejecutar el paso como una llamada `claude -p` aparte, sin opciones de sesión, pasándole los ficheros que
          necesite.
        en: >-
          Run the step as a separate `claude -p` call with no session flags, passing it the files it needs.
      reanudar:
        es: >-
          Ejecutar el paso con `--resume` y el identificador de sesión recogido de la salida de la llamada anterior.
        en: >-
          Run the step with `--resume` and the session ID that was captured from the output of the earlier call.
      continuar:
        es: >-
          Ejecutar el paso con `--continue`, desde la misma carpeta de trabajo en la que se hizo la llamada anterior.
        en: >-
          Run the step with `--continue`, from the same working directory in which the earlier call was made.
      bifurcar:
        es: >-
          Ejecutar el paso con `--resume`, el identificador de la llamada anterior y `--fork-session`, una vez por
          variante.
        en: >-
          Run the step with `--resume`, the earlier call's session ID and `--fork-session`, once for each variant.
    preguntas:
      - id: ci-segundo-paso
        escenario: S4
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          Hace falta el historial, no se guardó el identificador y solo hay una conversación.
        enunciado:
          es: >-
            Un script que no puedes modificar ejecuta `claude -p` en un contenedor privado para rastrear cómo factura
            el viejo software de contadores de una eléctrica, e imprime solo un veredicto breve en texto plano. Es la
            única conversación que ha habido allí. Añades justo después un paso que debe dibujar un diagrama con
            detalles que Claude vio pero no imprimió. Repetir los veinte minutos de rastreo cuesta demasiado. ¿Cómo
            ejecutas tu paso?
          en: >-
            A script you cannot modify runs `claude -p` in a private container to trace how a utility's old meter
            software computes bills, and prints only a short plain-text verdict. It is the only conversation ever held
            there. You are adding one step right after it, which must draw a diagram from details that Claude saw but
            did not print. Repeating the twenty-minute trace is too costly. How do you run your step?
        correctas: [continuar]
        explicaciones:
          nueva:
            trampa: lugar
            es: >-
              Una sesión nueva no sabe nada del rastreo y tendría que repetirlo.
            en: >-
              A new session knows nothing of the trace and would have to redo it.
          reanudar:
            trampa: lugar
            es: >-
              La salida en texto plano no incluye un identificador que recoger. Es la vía cuando conviven varias
              conversaciones.
            en: >-
              The plain-text output includes no session ID to capture. This is the way when several conversations
              coexist.
          continuar:
            es: >-
              Junto con `-p`, retoma la conversación más reciente de esa carpeta sin identificador, y aquí solo hay
              una.
            en: >-
              Together with `-p`, it picks up the most recent conversation of that folder without an ID, and here
              there is only one.
          bifurcar:
            trampa: pesada
            es: >-
              Necesita el identificador que no tienes, y no hay variantes que separar.
            en: >-
              It needs the ID that you lack, and there are no variants to keep apart.
      - id: ci-juez-y-parte
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La revisión no debe heredar el razonamiento de quien escribió el código.
        enunciado:
          es: >-
            En el pipeline de una empresa de autobuses, una llamada escribe un parche y se guarda su identificador de
            sesión. Un paso posterior, en la misma carpeta de trabajo, pide a Claude revisar ese parche. Aprueba el 98
            %, a menudo con un «como establecí antes», mientras los revisores humanos hallan supuestos falsos en uno
            de cada cinco. El diff y los requisitos están en disco. ¿Cómo debe lanzarse el paso de revisión?
          en: >-
            In a bus company's pipeline, one call writes a patch and its session ID is saved. A later step in the same
            working directory asks Claude to review that patch. It approves 98% of them, often with "as I established
            earlier", while human reviewers find faulty assumptions in one of every five. The diff and the
            requirements are available on disk. How should the review step be launched?
        correctas: [nueva]
        explicaciones:
          nueva:
            es: >-
              Un revisor que no ha visto el razonamiento del autor tiene que juzgar los supuestos en vez de
              recordarlos.
            en: >-
              A reviewer that never saw the author's reasoning has to judge the assumptions instead of recalling them.
          reanudar:
            trampa: lugar
            es: >-
              Recupera todo el historial del autor, que es el origen del sesgo.
            en: >-
              It brings back the author's whole history, which is the source of the bias.
          continuar:
            trampa: lugar
            es: >-
              La conversación más reciente de esa carpeta es la del autor.
            en: >-
              The most recent conversation in that folder is the author's.
          bifurcar:
            trampa: senal
            es: >-
              Una bifurcación tiene otro identificador y una copia del mismo historial, así que no es más
              independiente.
            en: >-
              A fork has a new ID and a copy of the same history, so it is no more independent.

  - id: ci-configuracion
    tarea: "3.6"
    opciones:
      poner:
        es: >-
          Ejecutar la orden con `--bare` y darle los hooks y servidores que necesite mediante `--settings` y
          `--mcp-config`.
        en: >-
          Run the command with `--bare`, and supply the hooks and servers it needs through `--settings` and
          `--mcp-config`.
      quitar:
        es: >-
          Quitar `--bare` de la orden y dejar que la ejecución descubra su configuración como una sesión interactiva.
        en: >-
          Remove `--bare` from the command, and let the run discover its configuration as an interactive session
          would.
      anexar:
        es: >-
          Mantener las demás opciones como están y pasar las pautas en un fichero con `--append-system-prompt-file`.
        en: >-
          Keep the other flags as they are, and pass the guidelines in a file with `--append-system-prompt-file`.
      versionar:
        es: >-
          Mantener la orden como está y versionar las pautas en el `CLAUDE.md` de la raíz del repositorio.
        en: >-
          Keep the command as it is, and commit the guidelines to the `CLAUDE.md` at the repository root.
    preguntas:
      - id: ci-pautas-solo-de-ci
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          El trabajo debe seguir con --bare y las pautas son solo para él.
        enunciado:
          es: >-
            Un proyecto abierto de mapas revisa las contribuciones externas con `claude --bare -p`, porque seguridad
            prohíbe cargar hooks o servidores MCP de la copia de un colaborador. Las revisiones son genéricas: ignoran
            una página de pautas de revisión que los responsables guardan en el ejecutor. Esas pautas serían ruido en
            las sesiones interactivas de los desarrolladores. ¿Cómo se las haces llegar al revisor?
          en: >-
            An open-source map project reviews outside contributions with `claude --bare -p`, because security forbids
            loading hooks or MCP servers from a contributor's checkout. The reviews are generic: they ignore a page of
            review guidelines that the maintainers keep on the runner. Those guidelines would be noise in developers'
            interactive sessions. How do you get them to the reviewer?
        correctas: [anexar]
        explicaciones:
          poner:
            trampa: lugar
            es: >-
              Conserva el aislamiento, pero al revisor le falta una página de prosa, no un hook ni un servidor.
            en: >-
              That keeps the isolation, but the reviewer lacks a page of prose, not a hook or a server.
          quitar:
            trampa: lugar
            es: >-
              Se ejecutarían los hooks del colaborador, y una página suelta en el ejecutor seguiría sin descubrirse.
            en: >-
              The contributor's hooks would run, and a loose page on the runner would still not be discovered.
          anexar:
            es: >-
              El modo bare solo toma lo que se le pasa. Esta opción añade el texto para este trabajo y conserva el
              aislamiento.
            en: >-
              Bare mode takes only what is passed to it. This flag adds the text for this job and keeps the isolation.
          versionar:
            trampa: lugar
            es: >-
              `--bare` omite `CLAUDE.md`, así que el texto llegaría a los desarrolladores y no al revisor.
            en: >-
              `--bare` skips `CLAUDE.md`, so the text would reach the developers and miss the reviewer.
      - id: ci-todo-dejo-de-cargarse
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          El trabajo necesita toda la configuración del proyecto, que --bare omite.
        enunciado:
          es: >-
            El trabajo que escribe pruebas en una exportadora de quesos ejecuta `claude -p --bare --max-turns 30
            --permission-mode acceptEdits`. Sus pruebas salen sin formatear e ignoran las pautas que los
            desarrolladores reciben de los `CLAUDE.md` de doce paquetes; en los portátiles, del formato se ocupa un
            hook del proyecto. El repositorio es privado y de confianza, los ejecutores están limpios, y el equipo
            cambia esa configuración cada semana y no quiere mantener nada dos veces. ¿Qué recomiendas?
          en: >-
            A cheese exporter's test-writing job runs `claude -p --bare --max-turns 30 --permission-mode acceptEdits`.
            Its tests come out unformatted and ignore the guidelines that developers get from the `CLAUDE.md` files of
            twelve packages; on laptops, a project hook does the formatting. The repository is private and trusted,
            runners are clean, and the team changes those settings weekly and wants nothing to maintain twice. What do
            you recommend?
        correctas: [quitar]
        explicaciones:
          poner:
            trampa: pesada
            es: >-
              Recuperaría el hook, pero no las instrucciones de los paquetes. Pasar cada pieza con opciones compensa
              si no te fías de la máquina o del clon.
            en: >-
              It would bring back the hook, but not the packages' instructions. Passing each piece by flag pays when
              the host or the checkout cannot be trusted.
          quitar:
            es: >-
              Sin esa opción, `-p` carga instrucciones, hooks y órdenes igual que la sesión de un desarrollador.
            en: >-
              Without the flag, `-p` loads instructions, hooks and commands as a developer's session does.
          anexar:
            trampa: lugar
            es: >-
              Recuperaría algo de texto, en una segunda copia que mantener, y el hook seguiría sin ejecutarse.
            en: >-
              It would restore some text, in a second copy to maintain, and the hook would still not run.
          versionar:
            trampa: lugar
            es: >-
              El modo bare omite el fichero raíz igual que los otros doce.
            en: >-
              Bare mode skips the root file just as it skips the twelve others.

  - id: ci-limites
    tarea: "3.6"
    opciones:
      ordenes:
        es: >-
          Pasar `--allowedTools` con una regla `Bash(...)` por cada una de las órdenes del proyecto que usa el
          trabajo.
        en: >-
          Pass `--allowedTools` with a `Bash(...)` rule for each of the project commands that the job relies on.
      ediciones:
        es: >-
          Pasar `--permission-mode acceptEdits` como modo de permisos de partida para toda la ejecución desatendida.
        en: >-
          Pass `--permission-mode acceptEdits` as the baseline permission mode for the whole of the unattended run.
      turnos:
        es: >-
          Pasar `--max-turns` con un valor algo superior al que han necesitado hasta ahora las ejecuciones correctas.
        en: >-
          Pass `--max-turns` with a value somewhat above what the job's successful runs have needed so far.
      gasto:
        es: >-
          Pasar `--max-budget-usd` con un valor algo superior a lo que ha consumido una ejecución normal del trabajo.
        en: >-
          Pass `--max-budget-usd` with a value somewhat above what a normal run of the job has consumed.
      vetar:
        es: >-
          Pasar `--disallowedTools` con los nombres de las herramientas que no intervienen en lo que hace el trabajo.
        en: >-
          Pass `--disallowedTools` with the names of the tools that play no part in what the job does.
    preguntas:
      - id: ci-sin-pruebas-y-sin-tope
        escenario: S5
        fuente: https://code.claude.com/docs/en/cli-reference
        dato: >-
          Se deniega la orden de pruebas y el gasto se dispara en pocos turnos.
        enunciado:
          es: >-
            El trabajo de una empresa de semillas escribe sin problemas sus ficheros de pruebas, pero cada registro
            acaba en «No se me permitió ejecutar `pytest`, así que están sin verificar». Por otro lado, una ejecución
            del mes pasado costó cuarenta veces lo habitual en solo seis turnos, menos de lo normal, tras leer unos
            ficheros de datos enormes con herramientas que el trabajo necesita. Finanzas quiere acotarlo. ¿Qué
            opciones añades?
          en: >-
            A seed merchant's job writes its test files without trouble, but each log ends with "I was not permitted
            to run `pytest`, so these are unverified". Separately, one run last month cost forty times the usual
            amount in only six turns, fewer than normal, after reading some enormous data files with tools that the
            job needs. Finance wants that bounded. Which flags do you add?
        correctas: [ordenes, gasto]
        explicaciones:
          ordenes:
            es: >-
              No hay nadie para aprobar `pytest`, así que debe aprobarse de antemano con una regla.
            en: >-
              Nobody is there to approve `pytest`, so it has to be approved beforehand with a rule.
          ediciones:
            trampa: lugar
            es: >-
              La escritura ya funciona, y ese modo no aprueba un ejecutor de pruebas.
            en: >-
              Writing already works, and that mode does not approve a test runner.
          turnos:
            trampa: senal
            es: >-
              La ejecución cara usó menos turnos de lo habitual, así que este límite no habría saltado.
            en: >-
              The costly run took fewer turns than usual, so this limit would never have fired.
          gasto:
            es: >-
              Limita justo lo que se desbocó, por pocos turnos que lleve.
            en: >-
              It caps the very thing that got out of hand, however few turns it takes.
          vetar:
            trampa: lugar
            es: >-
              El gasto llegó por herramientas de las que el trabajo no puede prescindir.
            en: >-
              The expense came through tools that the job cannot do without.
      - id: ci-comentarios-sin-guardar
        escenario: S4
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          Se deniegan las escrituras y hay herramientas aprobadas que sobran.
        enunciado:
          es: >-
            Un script ejecuta `claude -p` para comentar el viejo Fortran de una casa de moneda, tarea que no necesita
            ejecutar órdenes. Las ejecuciones son cortas y baratas, pero acaban con los ficheros intactos y una lista
            de escrituras denegadas. Los registros muestran además que Claude busca en la web fragmentos del código
            confidencial, algo que permiten los ajustes comunes de la máquina, que no puedes alterar. ¿Qué debe
            incluir la invocación?
          en: >-
            A script runs `claude -p` to add comments to a mint's old Fortran, a task that needs no shell commands.
            Runs are short and cheap, but finish with the files unchanged and a list of writes that were denied. The
            logs also show Claude searching the web for snippets of the confidential source, which the machine's
            shared settings permit and you cannot alter. What should the invocation include?
        correctas: [ediciones, vetar]
        explicaciones:
          ordenes:
            trampa: lugar
            es: >-
              Las reglas de Bash aprueban órdenes del intérprete, y lo que se deniega es la edición de ficheros.
            en: >-
              Bash rules approve shell commands, and what is being denied is file editing.
          ediciones:
            es: >-
              Este modo deja a Claude escribir ficheros sin una pregunta que nadie podría contestar.
            en: >-
              This mode lets Claude write files without a prompt that nobody could answer.
          turnos:
            trampa: senal
            es: >-
              Las ejecuciones son cortas, y para una fuga basta un turno.
            en: >-
              The runs are short, and a leak takes just one turn.
          gasto:
            trampa: senal
            es: >-
              El coste no es la queja, y un presupuesto no elige qué herramientas se usan.
            en: >-
              Cost is not the complaint, and a budget does not choose which tools are used.
          vetar:
            es: >-
              Nombrar las herramientas web las retira de la ejecución, y una denegación gana a cualquier regla allow
              de los ajustes.
            en: >-
              Naming the web tools removes them from the run, and a denial beats any allow rule in the settings.

  - id: ci-causa
    tarea: "3.6"
    opciones:
      inventada:
        es: >-
          La orden incluye una opción que Claude Code no tiene y se rechaza antes de que empiece la ejecución.
        en: >-
          The command includes a flag that Claude Code does not have, and is rejected before the run begins.
      interactiva:
        es: >-
          La orden abre una sesión interactiva, que se queda esperando una entrada que nadie va a escribir.
        en: >-
          The command starts an interactive session, which then waits for input that nobody is there to type.
      prosa:
        es: >-
          El script busca patrones en texto libre, y la redacción del modelo cambia de una ejecución a otra.
        en: >-
          The script matches patterns in free text, and the model's wording changes from one run to the next.
      permiso:
        es: >-
          El trabajo necesita una herramienta que no está aprobada de antemano, y las llamadas a ella se deniegan.
        en: >-
          The job needs a tool that has not been pre-approved, and the calls to it are being denied.
    preguntas:
      - id: ci-una-hora-en-blanco
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          Se lanzó sin -p en un ejecutor con terminal.
        enunciado:
          es: >-
            El nuevo paso de CI de una sombrerería es `claude "List risky changes" --allowedTools "Read"`, en un
            ejecutor que asigna terminal; después viene un `grep` sobre el texto. El paso no imprime ningún error
            sobre sus opciones, apenas usa CPU y siempre lo mata el límite de sesenta minutos, así que el `grep` nunca
            empieza. La misma orden funciona en la sesión de un desarrollador. ¿Qué falla?
          en: >-
            A hat maker's new CI step is `claude "List risky changes" --allowedTools "Read"`, on a runner that
            allocates a terminal; a `grep` over the text comes next. The step prints no error about its flags, uses
            almost no CPU, and is killed by the sixty-minute limit every time, so the `grep` never starts. The same
            command works in a developer's own session. What is wrong?
        correctas: [interactiva]
        explicaciones:
          inventada:
            trampa: senal
            es: >-
              Una opción desconocida falla al instante con un mensaje, y también en la máquina del desarrollador.
            en: >-
              An unknown flag fails at once with a message, and on the developer's machine too.
          interactiva:
            es: >-
              Sin `-p`, Claude Code abre su interfaz y se queda en ella. Con esa opción, imprime la respuesta y sale.
            en: >-
              Without `-p`, Claude Code opens its interface and stays there. With it, it prints the answer and exits.
          prosa:
            trampa: lugar
            es: >-
              El `grep` es frágil, pero nunca llega a ejecutarse.
            en: >-
              The `grep` is fragile, but it never gets to run.
          permiso:
            trampa: senal
            es: >-
              Una llamada denegada se comunica a Claude, que sigue y termina; no mantiene vivo un proceso una hora.
            en: >-
              A denied call is reported to Claude, which goes on and finishes; it does not keep a process alive for an
              hour.
      - id: ci-puerta-caprichosa
        escenario: S5
        fuente: https://code.claude.com/docs/en/headless
        dato: >-
          La revisión detecta siempre el fallo, pero lo nombra de formas distintas.
        enunciado:
          es: >-
            La barrera de integración de una casa de empeños guarda la revisión de Claude en un fichero y bloquea si
            un paso del script cuenta alguna línea que empiece por `CRITICAL:`. La repites cinco veces sobre un commit
            con una inyección SQL conocida. Cada ejecución termina con normalidad en dos minutos, y cada revisión
            guardada describe la inyección y cita la línea correcta. La barrera solo bloquea tres veces. ¿Dónde está
            el fallo?
          en: >-
            A pawnbroker's merge gate saves Claude's review to a file and blocks when a shell step counts one or more
            lines starting with `CRITICAL:`. You rerun it five times on a commit with a known SQL injection. Each run
            exits normally within two minutes, and each saved review describes the injection and quotes the right
            source line. The gate blocks only three times. Where is the fault?
        correctas: [prosa]
        explicaciones:
          inventada:
            trampa: senal
            es: >-
              Una opción errónea detendría las cinco ejecuciones antes de escribir revisión alguna.
            en: >-
              A bad flag would stop all five runs before any review was written.
          interactiva:
            trampa: senal
            es: >-
              Las ejecuciones terminan solas, así que nada espera una entrada.
            en: >-
              The runs end by themselves, so nothing is waiting for input.
          prosa:
            es: >-
              El hallazgo está siempre; solo varía su forma. Un campo de gravedad con `--json-schema` da a la barrera
              algo estable.
            en: >-
              The finding is always there, and only its form varies. A severity field under `--json-schema` gives the
              gate something stable.
          permiso:
            trampa: senal
            es: >-
              Claude cita el código todas las veces, así que tuvo el acceso necesario.
            en: >-
              Claude quotes the source every time, so it had the access it needed.
