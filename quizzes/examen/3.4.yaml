familias:
  - id: plan-como-empezar
    tarea: "3.4"
    opciones:
      plan:
        es: >-
          Empezar en modo plan, hacer que Claude estudie el código y proponga un enfoque, y aprobarlo antes de editar
          nada.
        en: >-
          Start in plan mode, have Claude study the code and propose an approach, and approve it before any edit.
      directo:
        es: >-
          Pedir a Claude que haga el cambio sin más en la sesión actual y ejecute después las pruebas relacionadas.
        en: >-
          Ask Claude to make the change straight away in the current session and then run the related tests.
      explorar:
        es: >-
          Encargar al subagente Explore que busque en el repositorio y traiga a la sesión un resumen de lo hallado.
        en: >-
          Have the Explore subagent search the repository and bring a summary of what it finds back to the session.
      probar:
        es: >-
          Dejar que Claude pruebe una versión rápida, ver el resultado en marcha y rebobinar si no te convence.
        en: >-
          Let Claude try one quick version, look at the result running, and rewind if it does not convince you.
    preguntas:
      - id: plan-urgente-y-pequeno
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La causa y el arreglo se conocen y caben en una frase.
        enunciado:
          es: >-
            La caja de una cadena de cines rechaza tarjetas regalo válidas desde esta mañana, y dirección lo llama el
            incidente más grave del año. La traza señala `cards.py:88`, donde el commit de ayer puso `<` en vez de
            `<=` al comparar la caducidad. A la función se la llama desde un solo sitio, y una prueba existente falla
            ahora en ella. El repositorio tiene 9.000 ficheros. ¿Cómo le pides a Claude el cambio?
          en: >-
            A cinema chain's checkout has been rejecting valid gift cards since this morning, and management calls it
            the most serious incident of the year. The stack trace points to `cards.py:88`, where yesterday's commit
            wrote `<` for `<=` in the expiry comparison. The function has one caller, and an existing test now fails
            on it. The repository has 9,000 files. How should you have Claude make the change?
        correctas: [directo]
        explicaciones:
          plan:
            trampa: pesada
            es: >-
              Gravedad no es complejidad. Sin diseño que elegir, un plan solo retrasa el arreglo.
            en: >-
              Seriousness is not complexity. With no design to choose, a plan only delays the fix.
          directo:
            es: >-
              Se conocen la causa, el lugar y el remedio, y una prueba confirmará el resultado.
            en: >-
              Cause, place and remedy are known, and a test will confirm the result.
          explorar:
            trampa: pesada
            es: >-
              El tamaño del repositorio da igual cuando la traza ya ha encontrado la línea.
            en: >-
              The size of the repository is irrelevant when the trace has already found the line.
          probar:
            trampa: senal
            es: >-
              Probar y mirar sirve para cuestiones de gusto. Aquí el cambio correcto es seguro y decide una prueba.
            en: >-
              Trying and eyeballing suits matters of taste. Here the right change is certain and a test decides.
      - id: plan-varios-colegios
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Hay varios diseños válidos y el elegido afecta a todo el sistema.
        enunciado:
          es: >-
            Un cuaderno de notas escrito para un colegio debe servir ahora a cuarenta. Podrías separarlos por base de
            datos, por esquema o con una columna en cada tabla, y la elección afecta a unos setenta ficheros, a las
            copias de seguridad y a los informes. Una búsqueda anterior ya dio un resumen de dónde están las
            consultas. Un error al elegir solo se vería meses después, con carga. ¿Cómo debe empezar el asistente?
          en: >-
            A grade book written for one school must now serve forty. You could separate them by database, by schema
            or by a column in each table, and the choice affects about seventy files, the backups and the reports. An
            earlier search already produced a summary of where the queries are. A wrong choice would show only months
            later, under load. How should the assistant begin?
        correctas: [plan]
        explicaciones:
          plan:
            es: >-
              Varios diseños viables y de efecto amplio son el caso del modo plan: elegir es barato antes de que
              dependan de ello setenta ficheros.
            en: >-
              Several viable designs with wide effects are what plan mode is for: choosing is cheap before seventy
              files depend on it.
          directo:
            trampa: blanda
            es: >-
              Claude elegiría un diseño de forma implícita, y que las pruebas pasen no diría si era el bueno.
            en: >-
              Claude would pick a design implicitly, and passing tests would not show whether it was the right one.
          explorar:
            trampa: lugar
            es: >-
              El mapa ya existe. Falta una decisión, y otra búsqueda no la aporta.
            en: >-
              The map exists. What is missing is a decision, which another search does not provide.
          probar:
            trampa: senal
            es: >-
              Una versión rápida luce bien con cualquiera de los tres diseños; los defectos tardan meses en salir.
            en: >-
              A quick version looks fine under any of the three designs; the flaws take months to appear.

  - id: plan-ya-presentado
    tarea: "3.4"
    opciones:
      aceptar:
        es: >-
          Aprobar el plan, dejar que Claude aplique las ediciones sin preguntar cada vez y revisar el diff al final.
        en: >-
          Approve the plan, let Claude apply its edits without asking each time, and review the diff at the end.
      unaauna:
        es: >-
          Aprobar el plan con aprobación manual de las ediciones y examinar cada cambio cuando Claude vaya a
          escribirlo.
        en: >-
          Approve the plan with manual approval of edits, and inspect each change as Claude proposes to write it.
      seguir:
        es: >-
          Elegir seguir planificando, contarle a Claude lo que sabes y pedirle una versión revisada del plan.
        en: >-
          Choose to keep planning, tell Claude what you know, and ask for a revised version of the plan.
      guardar:
        es: >-
          Copiar el plan a un documento para que otros lo lean y terminar la sesión sin aprobarlo.
        en: >-
          Copy the plan into a document for others to read, and end the session without approving it.
    preguntas:
      - id: plan-ficheros-en-vivo
        escenario: S4
        fuente: https://code.claude.com/docs/en/permission-modes
        dato: >-
          El plan es bueno, pero cada escritura tiene efecto inmediato.
        enunciado:
          es: >-
            Claude ha planificado seis cambios pequeños en los viejos scripts que controlan el riego de un
            invernadero. Has leído la propuesta, es completa y correcta, la decisión es tuya y el trabajo vence esta
            tarde. Los scripts no tienen pruebas ni copia de ensayo: el controlador recarga cada uno en cuanto se
            guarda, así que una errata abriría válvulas de verdad. ¿Cómo respondes a la propuesta?
          en: >-
            Claude has planned six small changes to the old scripts that control a greenhouse's irrigation. You have
            read the proposal, it is complete and correct, the decision is yours, and the work is due this afternoon.
            The scripts have no tests and no staging copy: the controller reloads each one the moment it is saved, so
            a typo would open real valves. How do you answer the proposal?
        correctas: [unaauna]
        explicaciones:
          aceptar:
            trampa: lugar
            es: >-
              Revisar al final llega tarde cuando cada guardado surte efecto al instante.
            en: >-
              A review at the end comes too late when each save takes effect at once.
          unaauna:
            es: >-
              Un buen plan no descarta un desliz al ejecutarlo, y seis confirmaciones son poco precio por cazarlo
              antes de que actúe.
            en: >-
              A good plan does not rule out a slip in carrying it out, and six confirmations are a small price for
              catching one before it is live.
          seguir:
            trampa: pesada
            es: >-
              No tienes nada que corregir, y otra versión no haría más seguras las escrituras.
            en: >-
              You have nothing to correct, and another version would not make the writes safer.
          guardar:
            trampa: fallo
            es: >-
              Nadie más tiene que decidir, y el trabajo quedaría sin hacer.
            en: >-
              Nobody else has to decide, and the work would be left undone.
      - id: plan-doscientos-imports
        escenario: S2
        fuente: https://code.claude.com/docs/en/permission-modes
        dato: >-
          El plan es correcto y su ejecución es mecánica, reversible y verificable.
        enunciado:
          es: >-
            Para una app de pódcast, Claude propone cómo pasar a un nuevo paquete de registro. La única duda de diseño
            ha quedado resuelta a tu gusto, y el equipo dejó el asunto en tus manos. Lo que queda es la misma
            sustitución de dos líneas en 210 ficheros, en una rama limpia, con compilador y buenas pruebas para cazar
            errores. Quieres integrarlo hoy. ¿Qué respuesta aprovecha mejor tu tiempo?
          en: >-
            For a podcast app, Claude proposes how to move to a new logging package. The one design question has been
            settled to your satisfaction, and your team left the matter to you. What remains is the same two-line
            substitution in 210 files, on a clean branch, with a compiler and a thorough test suite to catch mistakes.
            You would like it merged today. Which response makes best use of your time?
        correctas: [aceptar]
        explicaciones:
          aceptar:
            es: >-
              La planificación ya cumplió. Un trabajo mecánico, reversible y con pruebas puede ejecutarse directamente
              y revisarse una vez.
            en: >-
              Planning has done its job. Mechanical, reversible and tested work can be executed directly and reviewed
              once.
          unaauna:
            trampa: pesada
            es: >-
              Doscientas confirmaciones idénticas se vuelven un reflejo y no añaden nada a lo que comprueba el
              compilador.
            en: >-
              Two hundred identical confirmations turn into reflex and add nothing to what the compiler checks.
          seguir:
            trampa: pesada
            es: >-
              No queda ninguna duda abierta; el número de ficheros no basta para volver a planificar.
            en: >-
              No question is open; the number of files alone is no reason to plan again.
          guardar:
            trampa: fallo
            es: >-
              Conviene cuando la decisión es de otros. Esta es tuya y se quiere para hoy.
            en: >-
              It suits a decision that belongs to others. This one is yours, and is wanted today.

  - id: plan-activar
    tarea: "3.4"
    opciones:
      proyecto:
        es: >-
          Fijar `permissions.defaultMode` en `plan` en el fichero `.claude/settings.json` que se versiona con el
          repositorio.
        en: >-
          Set `permissions.defaultMode` to `plan` in the `.claude/settings.json` file that is committed with the
          repository.
      usuario:
        es: >-
          Fijar `permissions.defaultMode` en `plan` en el fichero `~/.claude/settings.json` de la cuenta que ejecuta
          Claude Code.
        en: >-
          Set `permissions.defaultMode` to `plan` in the `~/.claude/settings.json` file of the account that runs
          Claude Code.
      opcion:
        es: >-
          Añadir `--permission-mode plan` a la línea de órdenes con la que se lanza Claude Code para este trabajo.
        en: >-
          Add `--permission-mode plan` to the command line with which Claude Code is launched for this piece of work.
      teclas:
        es: >-
          Pulsar `Shift+Tab` en la línea de entrada hasta que la barra de estado indique que el modo plan está activo.
        en: >-
          Press `Shift+Tab` at the prompt until the status bar shows that plan mode is switched on.
    preguntas:
      - id: plan-sobre-la-marcha
        escenario: S2
        fuente: https://code.claude.com/docs/en/permission-modes
        dato: >-
          La sesión ya está abierta y la necesidad es de una sola vez.
        enunciado:
          es: >-
            Llevas cuarenta minutos en una sesión de terminal con pequeños arreglos en la web de reservas de un
            gimnasio, y la siguiente petición resulta exigir un rediseño de la lista de espera. Quieres a Claude en
            modo plan hasta resolverlo y volver luego a los arreglos rápidos. Prefieres no reiniciar ni alterar cómo
            empiezan las sesiones futuras de nadie. ¿Qué haces?
          en: >-
            You are forty minutes into a terminal session, making small fixes to a gym's booking site, when the next
            request turns out to need a redesign of the waiting list. You want Claude in plan mode until that is
            settled, then back on quick fixes. You would rather not restart or alter how anybody's later sessions
            start. What do you do?
        correctas: [teclas]
        explicaciones:
          proyecto:
            trampa: lugar
            es: >-
              Fija cómo empiezan las sesiones de todo el equipo, mucho más allá de una tarea.
            en: >-
              It sets how sessions start for the whole team, far beyond one task.
          usuario:
            trampa: lugar
            es: >-
              Cambiaría cómo empiezan tus sesiones futuras en todos los proyectos.
            en: >-
              It would change how your future sessions start in every project.
          opcion:
            trampa: lugar
            es: >-
              La opción se lee al arrancar, así que tendrías que salir de la sesión.
            en: >-
              The flag is read at launch, so you would have to leave the session.
          teclas:
            es: >-
              El modo se puede cambiar en una sesión abierta, sin perder su contexto, y devolver después.
            en: >-
              The mode can be changed in a running session, keeping its context, and changed back afterwards.
      - id: plan-un-trabajo-de-tres
        escenario: S5
        fuente: https://code.claude.com/docs/en/permission-modes
        dato: >-
          Solo una de varias ejecuciones desatendidas debe planificar.
        enunciado:
          es: >-
            Tres trabajos desatendidos de una compañía de aguas comparten cuenta de ejecutor y repositorio. Dos
            corrigen el lint y escriben pruebas, y dependen de los ajustes versionados, que aceptan ediciones por
            defecto. El tercero, nuevo esta semana, debe estudiar cada incidencia con la etiqueta «design» e imprimir
            una propuesta sin tocar el código. ¿Cómo pones ese trabajo en modo plan?
          en: >-
            Three unattended jobs at a water company share one runner account and one repository. Two of them fix lint
            and write tests, and depend on the committed settings, which accept edits by default. The third, new this
            week, should study each issue labelled "design" and print a proposal while leaving the source untouched.
            How do you put that job into plan mode?
        correctas: [opcion]
        explicaciones:
          proyecto:
            trampa: lugar
            es: >-
              Los otros dos trabajos leen el mismo fichero y dejarían de editar.
            en: >-
              The other two jobs read the same file and would stop editing.
          usuario:
            trampa: lugar
            es: >-
              La cuenta es común a los tres trabajos, y además el valor del proyecto tendría prioridad.
            en: >-
              The account is common to all three jobs, and the project's value would take precedence anyway.
          opcion:
            es: >-
              La opción se impone al valor por defecto solo en esa invocación y funciona sin terminal.
            en: >-
              The flag overrides the default for that invocation alone and works without a terminal.
          teclas:
            trampa: lugar
            es: >-
              Una ejecución desatendida no tiene línea de entrada ni nadie que pulse teclas.
            en: >-
              An unattended run has no prompt, and nobody to press keys.

  - id: plan-quien-investiga
    tarea: "3.4"
    opciones:
      explore:
        es: >-
          Delegarlo en el subagente integrado Explore, indicando la pregunta y lo minuciosa que debe ser la búsqueda.
        en: >-
          Delegate it to the built-in Explore subagent, stating the question and how thorough the search should be.
      general:
        es: >-
          Delegarlo en el subagente integrado general-purpose, indicando el objetivo y de qué debe informar al acabar.
        en: >-
          Delegate it to the built-in general-purpose subagent, stating the goal and what it should report on
          finishing.
      principal:
        es: >-
          Mantenerlo en la conversación principal, donde Claude abre por sí mismo los ficheros pertinentes y continúa
          desde ahí.
        en: >-
          Keep it in the main conversation, where Claude opens the relevant files itself and carries on from there.
      propio:
        es: >-
          Definir un subagente propio en `.claude/agents/`, con su prompt y su lista de herramientas, y delegarlo en
          él.
        en: >-
          Define a custom subagent in `.claude/agents/`, with its own prompt and tool list, and delegate it there.
    preguntas:
      - id: plan-dos-ficheros-conocidos
        escenario: S2
        fuente: https://code.claude.com/docs/en/sub-agents
        dato: >-
          La consulta es pequeña y su contenido hace falta para el paso siguiente.
        enunciado:
          es: >-
            Llevas veinte minutos acordando con Claude cómo se acumulan los descuentos de una tienda de mascotas, y el
            contexto está al 15 %. Queda una pregunta: cómo redondean `price.ts` y `coupon.ts`, de unas ochenta líneas
            cada uno. Después Claude editará contigo esas mismas líneas, en varios intercambios breves. Es algo
            puntual. ¿Quién debe hacer ese trabajo de lectura?
          en: >-
            You and Claude have spent twenty minutes agreeing how a pet shop's discounts should stack, and the context
            is 15% full. One question remains: how `price.ts` and `coupon.ts`, about eighty lines each, round their
            results. Claude will then edit those same lines with you, over several short exchanges. It is a one-off.
            Who should do that reading?
        correctas: [principal]
        explicaciones:
          explore:
            trampa: pesada
            es: >-
              Explore ahorra contexto en búsquedas amplias. Aquí resumiría dos ficheros que Claude tendría que abrir
              de todos modos.
            en: >-
              Explore saves context on wide searches. Here it would summarise two files that Claude must then open
              anyway.
          general:
            trampa: pesada
            es: >-
              Empezaría sin los veinte minutos de acuerdos, y el trabajo pide ir y venir.
            en: >-
              It would start without your twenty minutes of agreements, and the work calls for back and forth.
          principal:
            es: >-
              La lectura es pequeña, hay sitio para ella y el paso siguiente necesita las líneas exactas.
            en: >-
              The reading is small, there is room for it, and the next step needs the exact lines.
          propio:
            trampa: pesada
            es: >-
              Una definición propia compensa en un trabajo recurrente, no para mirar una vez dos ficheros.
            en: >-
              A custom definition pays off for a recurring job, not for one look at two files.
      - id: plan-buscar-y-arreglar
        escenario: S4
        fuente: https://code.claude.com/docs/en/sub-agents
        dato: >-
          El encargo es ruidoso, único y exige editar.
        enunciado:
          es: >-
            Mientras rediseñas el buscador de la hemeroteca de un periódico, surge un problema lateral: la vieja
            compilación está rota en algún punto de 200 makefiles. Hay que rebuscar en ellos, parchear lo que falle y
            recompilar hasta que funcione, lo que dará páginas de salida. No volverá a hacer falta ni pide
            instrucciones especiales. La discusión de diseño ya ocupa casi todo el contexto. ¿Adónde debe ir este
            encargo?
          en: >-
            While redesigning a newspaper's archive search, you hit a side problem: the old build is broken somewhere
            among 200 makefiles. Someone has to hunt through them, patch what is wrong and rebuild until it works,
            which will produce pages of output. It will never be needed again, and calls for no special instructions.
            The design discussion already fills most of the context. Where should this job go?
        correctas: [general]
        explicaciones:
          explore:
            trampa: lugar
            es: >-
              Mantendría lejos el ruido, pero es de solo lectura y no podría aplicar los parches.
            en: >-
              It would keep the noise away, but it is read-only and could not apply the patches.
          general:
            es: >-
              Puede explorar y modificar en un contexto propio, y devuelve solo el resultado.
            en: >-
              It can both explore and modify in a context of its own, and returns only the outcome.
          principal:
            trampa: lugar
            es: >-
              Páginas de salida de compilación empujarían la discusión de diseño a la compactación.
            en: >-
              Pages of build output would push the design discussion into compaction.
          propio:
            trampa: pesada
            es: >-
              Un encargo único, sin prompt especial ni límites de herramientas, no gana nada con una definición.
            en: >-
              A one-time job with no special prompt or tool limits gains nothing from a definition.
      - id: plan-quien-toca-los-saldos
        escenario: S4
        fuente: https://code.claude.com/docs/en/sub-agents
        dato: >-
          La búsqueda es amplia, puntual y de solo lectura, y solo hace falta su conclusión.
        enunciado:
          es: >-
            A mitad del diseño de un cambio en el motor de intereses de una caja de ahorros, necesitas saber cuáles de
            sus 3.000 ficheros alteran un saldo directamente. Averiguarlo supone abrir cientos, aunque solo quieres
            una lista corta. El contexto está al 60 %. La copia está en auditoría, así que quien haga este trabajo
            debe carecer de herramientas de edición, y no volverás a necesitarlo. ¿Cómo lo resuelves?
          en: >-
            Midway through designing a change to a savings bank's interest engine, you need to know which of 3,000
            source files alter a balance directly. Finding out means opening hundreds, though you only want a short
            list. The context is at 60%. The checkout is under audit, so whatever does this job should lack editing
            tools altogether, and you will not need it again. How do you get the list?
        correctas: [explore]
        explicaciones:
          explore:
            es: >-
              Explore busca en un contexto propio y no tiene herramientas de edición. Los cientos de lecturas se
              quedan allí, y vuelve la lista.
            en: >-
              Explore searches in a context of its own and has no editing tools. The hundreds of reads stay there, and
              the list comes back.
          general:
            trampa: lugar
            es: >-
              También aislaría la lectura, pero puede editar. Conviene cuando el encargo incluya modificar algo.
            en: >-
              It would isolate the reading too, but it can edit. Choose it when the job includes changing something.
          principal:
            trampa: lugar
            es: >-
              Cientos de ficheros llenarían el contexto que queda y desdibujarían la discusión de diseño.
            en: >-
              Hundreds of files would fill what is left of the context and blur the design discussion.
          propio:
            trampa: pesada
            es: >-
              Podría hacerse de solo lectura, pero escribirías, para un solo uso, lo que ya hace uno integrado.
            en: >-
              It could be made read-only, but you would be writing, for a single use, what a built-in already does.
      - id: plan-sondeo-de-cada-semana
        escenario: S5
        fuente: https://code.claude.com/docs/en/sub-agents
        dato: >-
          El encargo es recurrente, lleva siempre las mismas instrucciones y exige un juego de herramientas que ningún
          integrado tiene.
        enunciado:
          es: >-
            Antes de planificar cualquier cambio de esquema, el pipeline de una naviera y sus desarrolladores piden a
            Claude un estudio de impacto, varias veces por semana. El estudio genera mucha salida y sigue siempre la
            misma lista de cuarenta líneas, que la gente pega de copias divergentes. Debe leer código y consultar el
            servidor MCP `catalog`, pero sin poder ejecutar órdenes ni editar, dos cosas que sí necesita la sesión que
            lo rodea. ¿Adónde debe ir este trabajo?
          en: >-
            Before planning any schema change, a ferry line's pipeline and its developers have Claude survey the
            impact, several times a week. The survey is noisy and follows the same forty-line checklist, which people
            paste in from diverging copies. It must read code and query the `catalog` MCP server, but be unable to run
            shell commands or edit, both of which the surrounding session needs. Where should this work go?
        correctas: [propio]
        explicaciones:
          explore:
            trampa: lugar
            es: >-
              Aparta el ruido y no edita, pero puede ejecutar órdenes, y habría que seguir pegando la lista cada vez.
            en: >-
              It keeps the noise out and does not edit, but it can run shell commands, and the checklist would still
              be pasted each time.
          general:
            trampa: lugar
            es: >-
              Trae el intérprete y las herramientas de edición que este trabajo no debe tener, y no conoce la lista.
            en: >-
              It comes with the shell and the editing tools that this job must lack, and knows nothing of the
              checklist.
          principal:
            trampa: lugar
            es: >-
              La salida le quitaría sitio a la planificación posterior, y la sesión tiene que conservar sus órdenes y
              sus ediciones.
            en: >-
              The output would crowd the planning that follows, and the session has to keep its shell and its edits.
          propio:
            es: >-
              Un encargo recurrente, con instrucciones fijas y límites propios de herramientas, es el caso de una
              definición. Versionada, sirve a CI y a los desarrolladores.
            en: >-
              A recurring job with fixed instructions and its own tool limits is what a definition is for. Committed,
              it serves CI and developers alike.

  - id: plan-a-medio-camino
    tarea: "3.4"
    opciones:
      parar:
        es: >-
          Parar el trabajo, pasar al modo plan y hacer que Claude exponga las alternativas antes de editar nada más.
        en: >-
          Stop the work, switch to plan mode, and have Claude set out the alternatives before it edits anything else.
      continuar:
        es: >-
          Dejar que Claude siga en el modo en que está y comprobar el resultado cuando haya terminado.
        en: >-
          Let Claude carry on in the mode it is in, and check the outcome when it has finished.
      salir:
        es: >-
          Salir del modo plan sin esperar una propuesta completa y decirle a Claude que aplique ya el cambio.
        en: >-
          Leave plan mode without waiting for a full proposal, and tell Claude to apply the change now.
      limpiar:
        es: >-
          Hacer que Claude anote las decisiones y los pasos pendientes, y continuar desde ese fichero en una sesión
          nueva.
        en: >-
          Have Claude write down the decisions and remaining steps, then continue from that file in a fresh session.
    preguntas:
      - id: plan-plan-bueno-sesion-gastada
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El plan sigue valiendo; lo que se ha degradado es el contexto.
        enunciado:
          es: >-
            Un asistente va por el paso cinco de un plan de nueve para desenredar el módulo de farmacia de un
            hospital. No ha aparecido nada que cuestione el diseño, y los pasos terminados superan sus pruebas. Pero
            el contexto está al 92 %, lleno de registros de compilación viejos, y Claude ha empezado a releer ficheros
            que acaba de editar y a preguntar por alternativas ya descartadas. ¿Qué conviene hacer ahora?
          en: >-
            An assistant is at step five of a nine-step plan to untangle a hospital's pharmacy module. Nothing has
            turned up that questions the design, and the finished steps pass their tests. But the context is 92% full
            of old build logs, and Claude has begun rereading files that it just edited and asking about alternatives
            that you had ruled out. What is the best move now?
        correctas: [limpiar]
        explicaciones:
          parar:
            trampa: lugar
            es: >-
              El diseño es bueno, y replanificar en el mismo contexto saturado empeoraría las cosas.
            en: >-
              The design is sound, and replanning in the same saturated context would make things worse.
          continuar:
            trampa: fallo
            es: >-
              Las señales de degradación ya están ahí, y quedan cuatro pasos.
            en: >-
              The signs of degradation are already there, and four steps remain.
          salir:
            trampa: lugar
            es: >-
              La sesión ya está ejecutando; lo que falla no es su modo.
            en: >-
              The session is already executing; its mode is not what is wrong.
          limpiar:
            es: >-
              Un traspaso por escrito conserva lo importante y suelta los registros, así que los pasos restantes
              tienen un contexto limpio.
            en: >-
              A written hand-over keeps what matters and sheds the logs, so the remaining steps get a clean context.
      - id: plan-resulto-ser-una-linea
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La investigación ya mostró que el arreglo es trivial.
        enunciado:
          es: >-
            Abriste una sesión nueva en modo plan pensando que la lenta página de catálogo de un museo pediría un
            rediseño. A los dos minutos, Claude muestra que quedó activada una opción de depuración en `settings.py`,
            y el perfil le atribuye el 97 % del tiempo. Estás de acuerdo en apagarla. Claude ofrece ahora estudiar la
            capa de caché y redactar tres arquitecturas. ¿Qué respondes?
          en: >-
            You opened a fresh session in plan mode, expecting a museum's slow catalogue page to need a redesign.
            Within two minutes Claude shows that a debug flag was left on in `settings.py`, and the profile attributes
            97% of the time to it. You agree that it should be off. Claude now offers to survey the caching layer and
            write up three architectures. How do you respond?
        correctas: [salir]
        explicaciones:
          parar:
            trampa: pesada
            es: >-
              Ya estás en modo plan, y no hay alternativas reales que sopesar.
            en: >-
              You are in plan mode already, and there are no real alternatives to weigh.
          continuar:
            trampa: pesada
            es: >-
              Esperarías tres diseños para un problema que desaparece con una línea.
            en: >-
              You would wait for three designs for a problem that one line removes.
          salir:
            es: >-
              La incertidumbre que justificaba planificar ya no existe. Si el diff cabe en una frase, se hace.
            en: >-
              The uncertainty that justified planning is gone. Once the diff fits in a sentence, make it.
          limpiar:
            trampa: pesada
            es: >-
              La sesión tiene dos minutos y no hay nada que soltar.
            en: >-
              The session is two minutes old and has nothing to shed.

  - id: plan-que-fallo
    tarea: "3.4"
    opciones:
      sobra:
        es: >-
          Se gastó una ronda de planificación en un trabajo cuya causa y remedio ya se conocían al pedirlo.
        en: >-
          A planning round was spent on work whose cause and remedy were already known when it was requested.
      falta:
        es: >-
          Se empezó a editar sin comparar los diseños posibles, aunque la petición ya dejaba ver que había varios.
        en: >-
          Editing began before anyone had compared the possible designs, although the request already showed there
          were several.
      dictado:
        es: >-
          Se le dio a Claude una secuencia detallada de pasos basada en suposiciones, en vez de examinar antes el
          código.
        en: >-
          Claude was handed a detailed sequence of steps written from assumptions, in place of examining the code
          first.
      ruido:
        es: >-
          La exploración se hizo en la conversación principal, y su salida desplazó lo que necesitaba el trabajo
          posterior.
        en: >-
          The discovery was done in the main conversation, and its output crowded out what the later work needed.
    preguntas:
      - id: plan-receta-de-la-wiki
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El encargo prescribía pasos sacados de un documento anticuado.
        enunciado:
          es: >-
            A un trabajo de CI se le encargó añadir reintentos al cliente de pagos de un supermercado, con un diseño
            que el equipo tenía acordado hacía tiempo. Su prompt, basado en una página de wiki de 2021, le detallaba a
            Claude de qué clase heredar y qué tres métodos redefinir. La ejecución, breve, hizo justo eso. En
            producción nada ha cambiado: nadie llama a esa clase desde la primavera. ¿Cuál fue el error de fondo?
          en: >-
            A CI job was told to add retries to a grocer's payment client, for which the team had long agreed on one
            design. Its prompt, written from a 2021 wiki page, told Claude in detail which class to subclass and which
            three methods to override. The short run did exactly that. Production behaviour has not changed: that
            class has had no callers since last spring. What was the underlying mistake?
        correctas: [dictado]
        explicaciones:
          sobra:
            trampa: lugar
            es: >-
              No hubo ronda de planificación; lo que faltó fue mirar el código.
            en: >-
              No planning round took place; a look at the code is what was missing.
          falta:
            trampa: lugar
            es: >-
              El diseño estaba acordado. Se aplicó en un sitio que ya no cuenta.
            en: >-
              The design was agreed. It was applied in a place that no longer matters.
          dictado:
            es: >-
              Unas órdenes detalladas valen lo que valga su imagen del código. Con el objetivo y margen para explorar,
              Claude habría podido dar con el cliente real.
            en: >-
              Detailed orders are only as good as their picture of the code. Given the goal and room to explore,
              Claude could have found the live client.
          ruido:
            trampa: senal
            es: >-
              La ejecución fue breve y no exploró nada, así que nada saturó su contexto.
            en: >-
              The run was short and explored nothing, so nothing crowded its context.
      - id: plan-olvido-tras-leer
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La lectura masiva llenó el contexto antes de ejecutar un plan correcto.
        enunciado:
          es: >-
            Para retirar el viejo formato de tarifas de una aerolínea, un asistente abrió 260 ficheros uno tras otro,
            comparó dos diseños y produjo un plan que los revisores siguen dando por bueno. La sesión se compactó dos
            veces antes de la primera edición. Al implementar, Claude incumplió dos restricciones que habías dado al
            principio y describió una clase con generalidades que no casaban con su código. ¿Qué causa debe anotar la
            retrospectiva?
          en: >-
            To retire an airline's old fare format, an assistant opened 260 files one after another, compared two
            designs and produced a plan that the reviewers still consider right. The session compacted twice before
            the first edit. During implementation Claude broke two constraints that you had stated at the start, and
            described a class in generic terms that did not match its source. What should the retrospective record as
            the cause?
        correctas: [ruido]
        explicaciones:
          sobra:
            trampa: lugar
            es: >-
              Un cambio tan amplio, con dos diseños candidatos, sí merecía un plan.
            en: >-
              A change this wide, with two candidate designs, did warrant a plan.
          falta:
            trampa: lugar
            es: >-
              Los diseños se compararon antes de editar, y la elección sigue en pie.
            en: >-
              The designs were compared before any edit, and the choice still stands.
          dictado:
            trampa: lugar
            es: >-
              El plan salió de leer el código, no de suposiciones.
            en: >-
              The plan came from reading the code, not from assumptions.
          ruido:
            es: >-
              Las 260 lecturas forzaron compactaciones que desdibujaron tus restricciones. Explore habría devuelto
              solo los hallazgos.
            en: >-
              The 260 reads forced compactions that blurred your constraints. Explore would have returned only the
              findings.

  - id: plan-trabajo-grande
    tarea: "3.4"
    opciones:
      inventario:
        es: >-
          Enviar subagentes a enumerar los lugares afectados y pedirles que devuelvan solo rutas, con una línea por
          cada una.
        en: >-
          Send subagents to list the places affected, and have them return only paths with a one-line note each.
      comparar:
        es: >-
          Usar el modo plan para contrastar los diseños candidatos con el código existente y quedarse con uno.
        en: >-
          Use plan mode to weigh the candidate designs against the existing code, and settle on one of them.
      piloto:
        es: >-
          Ejecutar el prompt sobre dos o tres ficheros, ajustarlo según los resultados y lanzar después el resto.
        en: >-
          Run the prompt on two or three files, adjust it from the results, and then launch the rest.
      fichero:
        es: >-
          Guardar el plan acordado en un fichero del repositorio y remitir a ese fichero cada sesión posterior.
        en: >-
          Save the agreed plan to a file in the repository, and point each later session at that file.
      pruebas:
        es: >-
          Hacer que Claude escriba pruebas que recojan el comportamiento actual y las ejecute tras cada etapa del
          cambio.
        en: >-
          Have Claude write tests that capture today's behaviour, and run them after each stage of the change.
    preguntas:
      - id: plan-mil-plantillas
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El prompt no se ha probado y nada detecta un cambio de comportamiento.
        enunciado:
          es: >-
            Esta noche un pipeline llamará a `claude -p` una vez por cada una de 1.400 plantillas de factura, para
            pasarlas a un motor nuevo en un solo trabajo. La lista de rutas está completa y el diseño está aprobado e
            incluido en el prompt, escrito hace una hora y nunca ejecutado. Los clientes deben ver facturas idénticas,
            pero solo se comprueba que el proyecto compile. ¿Qué precauciones importan más?
          en: >-
            Tonight a pipeline will call `claude -p` once for each of 1,400 invoice templates, to convert them to a
            new engine in a single job. The list of paths is complete and the design is approved and included in the
            prompt, which was written an hour ago and has never been executed. Customers must see identical invoices,
            yet the only check is that the project compiles. Which precautions matter most?
        correctas: [piloto, pruebas]
        explicaciones:
          inventario:
            trampa: lugar
            es: >-
              El alcance se conoce; una segunda lista sería la misma.
            en: >-
              The extent is known; a second list would be the same list.
          comparar:
            trampa: pesada
            es: >-
              El diseño está aprobado. El riesgo que queda está en la ejecución.
            en: >-
              The design is approved. The remaining risk lies in carrying it out.
          piloto:
            es: >-
              Un defecto del prompt sale barato en tres plantillas y caro en 1.400.
            en: >-
              A flaw in the prompt is cheap to find on three templates and expensive on 1,400.
          fichero:
            trampa: lugar
            es: >-
              Cada llamada ya recibe el diseño en su prompt.
            en: >-
              Each call already receives the design in its prompt.
          pruebas:
            es: >-
              Compilar no dice nada de lo que muestra una factura; unas pruebas que fijen la salida actual, sí.
            en: >-
              Compiling says nothing about what an invoice shows; tests that pin the present output do.
      - id: plan-eventos-o-sondeo
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Se conoce el alcance y hay pruebas; falta elegir el enfoque.
        enunciado:
          es: >-
            Una empresa de taxis quiere ver en directo la posición de los conductores en su pantalla de despacho. Los
            doce ficheros afectados se conocen y tienen buenas pruebas, y el trabajo debería caber en la sesión de una
            tarde. Una desarrolladora prefiere WebSockets y otro, eventos del servidor; qué diseño es viable depende
            del código existente del proxy y del acceso, y cada opción cambiaría esos ficheros de forma muy distinta.
            ¿Qué toca ahora?
          en: >-
            A taxi firm wants live driver positions in its dispatch screen. The twelve files affected are known and
            well covered by tests, and the job should fit in one afternoon's session. One developer favours WebSockets
            and another server-sent events; which design is workable depends on the existing proxy and login code, and
            each would change those files quite differently. What should happen next?
        correctas: [comparar]
        explicaciones:
          inventario:
            trampa: lugar
            es: >-
              Los ficheros afectados se conocen, y una lista de rutas no zanjaría la disputa.
            en: >-
              The affected files are known, and a list of paths would not settle the dispute.
          comparar:
            es: >-
              Lo abierto es una elección de enfoque que el código puede responder, y conviene responderla antes de
              editar.
            en: >-
              The open point is a choice of approach that the code can answer, and it is best answered before editing.
          piloto:
            trampa: lugar
            es: >-
              Un piloto afina un cambio repetido. Aquí aún no se sabe cuál es el cambio.
            en: >-
              A pilot tunes a repeated change. Here nobody knows yet what the change is.
          fichero:
            trampa: lugar
            es: >-
              No hay plan acordado que guardar ni sesiones posteriores a las que informar.
            en: >-
              There is no agreed plan to save, nor later sessions to brief.
          pruebas:
            trampa: lugar
            es: >-
              La red de seguridad ya existe, y no puede elegir entre transportes.
            en: >-
              The safety net is there, and it cannot choose between transports.
