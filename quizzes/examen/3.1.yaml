familias:
  - id: instrucciones-alcance
    tarea: "3.1"
    opciones:
      usuario:
        es: >-
          Escribir el texto en `~/.claude/CLAUDE.md`, dentro de la carpeta personal de la cuenta que arranca Claude
          Code.
        en: >-
          Write it in `~/.claude/CLAUDE.md`, inside the home folder of the account that starts Claude Code.
      proyecto:
        es: >-
          Escribir el texto en el `CLAUDE.md` de la raíz del repositorio y subir el cambio a la rama principal.
        en: >-
          Write it in the `CLAUDE.md` at the root of the repository, and commit the change to the main branch.
      local:
        es: >-
          Escribir el texto en un `CLAUDE.local.md` en la raíz del repositorio y anotar ese fichero en `.gitignore`.
        en: >-
          Write it in a `CLAUDE.local.md` at the root of the repository, and list that file in `.gitignore`.
      gestionado:
        es: >-
          Escribir el texto en el `CLAUDE.md` de política gestionada y pedir a TI que lo instale en la carpeta del
          sistema.
        en: >-
          Write it in the managed policy `CLAUDE.md`, and have IT install that file in the system folder.
    preguntas:
      - id: instrucciones-sandbox-propio
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El dato vale para una sola persona y un solo proyecto.
        enunciado:
          es: >-
            Trabajas en cuatro productos desde la misma cuenta del portátil. En uno de ellos, una web de entradas,
            repites a Claude que use tu entorno de pruebas del puerto 5544 y tu usuario de ejemplo. Tus compañeros de
            ese proyecto tienen otros puertos, y la nota confundiría a Claude en los otros tres productos. Quieres
            dejar de teclearla cada vez que arranca Claude Code. ¿Dónde debe ir?
          en: >-
            You work on four products from the same laptop account. On one of them, a ticketing site, you keep telling
            Claude to use your sandbox on port 5544 and your own seed user. Teammates on that project have different
            ports, and the note would mislead Claude in the other three products. You want to stop typing it every
            time Claude Code starts. Where should the note go?
        correctas: [local]
        explicaciones:
          usuario:
            trampa: lugar
            es: >-
              Queda en privado, pero se carga en los cuatro productos, y en tres de ellos el puerto es falso.
            en: >-
              It stays private, but it loads in all four products, and in three of them the port is wrong.
          proyecto:
            trampa: lugar
            es: >-
              El proyecto es el adecuado, pero todos tus compañeros recibirían tu puerto y tu usuario.
            en: >-
              The scope is the right project, but every teammate would receive your port and your seed user.
          local:
            es: >-
              El fichero local es para una persona en un proyecto: se carga junto al compartido y queda fuera del
              control de versiones.
            en: >-
              The local file is for one person in one project: it loads beside the shared one and stays out of version
              control.
          gestionado:
            trampa: pesada
            es: >-
              La política gestionada alcanza a todos los usuarios y repositorios de la máquina; está pensada para
              normas de empresa.
            en: >-
              Managed policy reaches every user and repository on the machine; it is meant for company rules.
      - id: instrucciones-aviso-para-toda-la-empresa
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Debe llegar a cualquier repositorio y nadie debe poder excluirlo.
        enunciado:
          es: >-
            Los ingenieros de un banco exploran con Claude Code unos 300 repositorios heredados, muchos de ellos
            réplicas de solo lectura. El área de cumplimiento quiere un recordatorio sobre ocultar los números de
            cuenta en cada sesión que abra un ingeniero, sea cual sea el código que estudie. Un script de puesta en
            marcha copió el texto a cada usuario, pero varias personas han anotado después ese fichero en
            `claudeMdExcludes`. ¿Qué ubicación cumple el requisito?
          en: >-
            A bank's engineers use Claude Code to explore some 300 inherited repositories, many of them read-only
            mirrors. Compliance wants a reminder about masking account numbers in every session that an engineer
            starts, whichever code is being studied. A set-up script once copied the text onto each account, but
            several people have since listed that file under `claudeMdExcludes`. Which placement meets the
            requirement?
        correctas: [gestionado]
        explicaciones:
          usuario:
            trampa: lugar
            es: >-
              Cubriría todos los repositorios, pero cada desarrollador es dueño de ese fichero y puede editarlo o
              excluirlo.
            en: >-
              It would cover every repository, but each developer owns that file and can edit or exclude it.
          proyecto:
            trampa: lugar
            es: >-
              Exigiría 300 commits, algunos en réplicas que no los admiten, y un fichero de proyecto se puede excluir
              igualmente.
            en: >-
              It would take 300 commits, some to mirrors that accept none, and a project file can still be excluded.
          local:
            trampa: lugar
            es: >-
              Es el ámbito más estrecho que existe: una persona, una copia de trabajo y bajo su entero control.
            en: >-
              This is the narrowest scope there is: one person, one checkout, entirely under that person's control.
          gestionado:
            es: >-
              El fichero gestionado se aplica a todas las sesiones de la máquina, y los ajustes individuales no pueden
              excluirlo.
            en: >-
              The managed file applies to every session on the machine, and individual settings cannot exclude it.
      - id: instrucciones-lector-de-pantalla
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La preferencia es de una persona y vale para todos sus proyectos.
        enunciado:
          es: >-
            Una desarrolladora de una empresa de logística usa un lector de pantalla y quiere que Claude responda sin
            tablas ni diagramas hechos con caracteres. Se mueve entre unos veinte repositorios en un mismo portátil y
            clona otros nuevos cada semana. A sus compañeros, que trabajan en los mismos repositorios con equipos de
            gestión centralizada como el suyo, las tablas les resultan útiles. Está cansada de pedirlo al empezar cada
            conversación. ¿Dónde debe ir la instrucción?
          en: >-
            A developer at a logistics firm uses a screen reader, and wants Claude to answer without tables or
            diagrams drawn in characters. She moves between some twenty repositories on one laptop and clones new ones
            every week. Her teammates, who work in the same repositories on centrally managed machines like hers, find
            the tables useful. She is tired of asking at the start of each conversation. Where does the instruction
            belong?
        correctas: [usuario]
        explicaciones:
          usuario:
            es: >-
              El fichero de usuario se carga en todos sus proyectos, incluidos los que clone mañana, y no llega a
              nadie más.
            en: >-
              The user-level file loads in all her projects, including those cloned tomorrow, and reaches nobody else.
          proyecto:
            trampa: lugar
            es: >-
              Quitaría las tablas a sus compañeros y solo cubriría un repositorio.
            en: >-
              It would take the tables away from her teammates, and cover only one repository.
          local:
            trampa: lugar
            es: >-
              Es privado, pero necesitaría una copia en cada uno de los veinte repositorios y en cada uno nuevo.
            en: >-
              It is private, but she would need a copy in each of twenty repositories and in every new one.
          gestionado:
            trampa: pesada
            es: >-
              La política gestionada es para lo que la organización exige a todos, no para una preferencia que ella
              debe poder editar.
            en: >-
              Managed policy is for what the organisation requires of everyone, not for a preference that she should
              be able to edit.
      - id: instrucciones-importes-en-centimos
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La convención obliga a todo el que trabaje en ese código, y solo en ese.
        enunciado:
          es: >-
            En el código de una web de micromecenazgo, el dinero se guarda siempre en céntimos enteros. Las sesiones
            de la responsable lo respetan, gracias a una línea que escribió hace meses en su carpeta personal. Las de
            un recién llegado, y el bot de CI en sus ejecutores desechables, no dejan de introducir decimales por todo
            el código. Los demás productos de la empresa, desarrollados en los mismos portátiles, usan un tipo decimal
            a propósito. ¿Dónde debe vivir esa línea?
          en: >-
            In a crowdfunding site's code, money is always stored as whole cents. The lead's sessions respect that,
            thanks to a line she wrote months ago in her home folder. A new hire's sessions, and the CI bot on its
            throwaway runners, keep introducing decimals all over the codebase. The company's other products,
            developed on the same laptops, use a decimal type on purpose. Where should that line live?
        correctas: [proyecto]
        explicaciones:
          usuario:
            trampa: lugar
            es: >-
              Es donde está ahora: llega a una sola persona y confunde a sus sesiones en los demás productos.
            en: >-
              That is where it is now: it reaches one person, and misleads her sessions on the other products.
          proyecto:
            es: >-
              La convención es de este código. Bajo control de versiones llega a todos los clones, incluido el del
              bot, y a ningún otro producto.
            en: >-
              The convention belongs to this codebase. Under version control it reaches every clone, the bot's
              included, and no other product.
          local:
            trampa: lugar
            es: >-
              Un fichero ignorado nunca llega al recién llegado ni a un ejecutor nuevo.
            en: >-
              An ignored file never reaches the new hire or a fresh runner.
          gestionado:
            trampa: pesada
            es: >-
              Se aplicaría a todos los proyectos de esos portátiles, incluidos los que necesitan decimales.
            en: >-
              It would apply to every project on those laptops, including the ones that need decimals.

  - id: instrucciones-causa-incumplida
    tarea: "3.1"
    opciones:
      casa:
        es: >-
          La instrucción está en el fichero de usuario de una persona, que el control de versiones no lleva a otras
          máquinas.
        en: >-
          The instruction lives in one person's user-level file, which version control does not carry to other
          machines.
      anidado:
        es: >-
          La instrucción está en el `CLAUDE.md` de una subcarpeta, que no se carga hasta que Claude lee un fichero de
          ella.
        en: >-
          The instruction lives in a subfolder's `CLAUDE.md`, which stays unloaded until Claude reads a file in that
          folder.
      choque:
        es: >-
          Dos ficheros cargados dan instrucciones opuestas, y Claude recibe ambas porque el más cercano no sustituye
          al otro.
        en: >-
          Two loaded files give opposite instructions, and Claude receives both because the nearer one does not
          replace the other.
      charla:
        es: >-
          La instrucción solo se escribió en la conversación y quedó fuera cuando se resumió el historial.
        en: >-
          The instruction was only typed into the conversation, and it was left out when the history was summarised.
    preguntas:
      - id: instrucciones-solo-en-un-portatil
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Con el mismo commit, funciona siempre en un portátil y nunca en otro equipo.
        enunciado:
          es: >-
            Las pruebas que genera Claude en el portátil de la jefa técnica usan siempre la factoría `makeOrder`, en
            cualquier sesión nueva y lea la carpeta que lea. El trabajo nocturno de CI ejecuta `claude -p` con el
            mismo prompt y el mismo commit, abre los mismos ficheros y jamás la ha usado. Tampoco la usa el Claude de
            un colega que clonó ayer el proyecto. ¿Qué explica mejor la diferencia?
          en: >-
            Tests that Claude generates on the tech lead's laptop always use the team's `makeOrder` factory, in every
            new session and whichever folder it reads. The nightly CI job runs `claude -p` with the same prompt on the
            same commit, opens the same files, and has never used the factory. Neither has a colleague who cloned the
            project yesterday. What most likely explains the difference?
        correctas: [casa]
        explicaciones:
          casa:
            es: >-
              Un comportamiento que sigue a la persona y no al commit apunta al ámbito: la línea está en su carpeta
              personal, que ningún clon recibe.
            en: >-
              Behaviour that follows a person and not a commit points to scope: the line is in her home folder, which
              no clone receives.
          anidado:
            trampa: lugar
            es: >-
              Un fichero anidado se cargaría también en CI, que abre los mismos ficheros, y en el portátil dependería
              de la carpeta.
            en: >-
              A nested file would load in CI too, since the job opens the same files, and on the laptop it would
              depend on the folder.
          choque:
            trampa: senal
            es: >-
              Una contradicción da resultados mezclados en una misma máquina, no «siempre» en un sitio y «nunca» en
              los demás.
            en: >-
              A contradiction gives mixed results on one machine, not always in one place and never in the others.
          charla:
            trampa: lugar
            es: >-
              Algo dicho en una conversación no pasaría a cada sesión nueva del portátil.
            en: >-
              Something said in a conversation would not carry over to each new session on the laptop.
      - id: instrucciones-se-pierde-a-mitad
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Dejó de cumplirse tras compactar y no figura en ningún fichero.
        enunciado:
          es: >-
            Un asistente recorre un sistema de nóminas escrito en COBOL. Durante tres horas de conversación cita
            nombres de párrafo en vez de números de línea, como prefieres. Tras una compactación automática vuelve a
            los números para siempre, incluso después de leer otra vez ficheros de las mismas subcarpetas. Tu fichero
            de usuario está vacío, y buscar «párrafo» en el repositorio no da ninguna instrucción así. ¿Por qué cambió
            el comportamiento?
          en: >-
            An assistant is tracing a payroll system written in COBOL. For three hours of conversation it cites
            paragraph names instead of line numbers, as you prefer. After an automatic compaction it goes back to line
            numbers for good, even once it has read files in the same subfolders again. Your user-level file is empty,
            and searching the repository for "paragraph" finds no such instruction. Why did the behaviour change?
        correctas: [charla]
        explicaciones:
          casa:
            trampa: lugar
            es: >-
              Tu fichero de usuario está vacío y todo ocurrió en una máquina, así que no es cuestión de qué se
              comparte.
            en: >-
              Your user file is empty, and everything happened on one machine, so sharing plays no part.
          anidado:
            trampa: lugar
            es: >-
              Un fichero anidado puede faltar tras compactar, pero vuelve al leer otra vez esa carpeta, y la búsqueda lo
              habría encontrado.
            en: >-
              A nested file may be missing after compaction, but it returns when that folder is read again, and the
              search would have found it.
          choque:
            trampa: senal
            es: >-
              Ningún fichero trata el asunto, y un choque se habría notado desde el principio, no al compactar.
            en: >-
              No file mentions the matter, and a clash would have shown from the start, not at the compaction.
          charla:
            es: >-
              Lo que solo existe en el historial puede perderse en su resumen. Escrito en el `CLAUDE.md` raíz, se
              volvería a cargar.
            en: >-
              What exists only in the history can be lost in its summary. Written in the root `CLAUDE.md`, it would be
              loaded again.

  - id: instrucciones-fichero-enorme
    tarea: "3.1"
    opciones:
      temas:
        es: >-
          Repartir el material por temas en varios ficheros de `.claude/rules/`, ninguno de ellos con campo `paths`.
        en: >-
          Split the material by topic into several files under `.claude/rules/`, none of them with a `paths` field.
      carpetas:
        es: >-
          Llevar cada bloque del material a un `CLAUDE.md` dentro de la carpeta del paquete que describe.
        en: >-
          Move each block of the material into a `CLAUDE.md` inside the folder of the package that it describes.
      skills:
        es: >-
          Convertir el material en skills de `.claude/skills/`, cada una con una descripción que diga cuándo usarla.
        en: >-
          Turn the material into skills under `.claude/skills/`, each with a description that says when to use it.
      borrar:
        es: >-
          Borrar el material del fichero y dejar que Claude consulte el repositorio cuando le haga falta.
        en: >-
          Delete the material from the file and let Claude look things up in the repository when it needs them.
    preguntas:
      - id: instrucciones-cinco-aplicaciones
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Cada bloque sirve a un solo paquete y debe aplicarse sin pedirlo.
        enunciado:
          es: >-
            El `CLAUDE.md` raíz de una agencia de viajes ha llegado a 900 líneas. Unas 750 son convenciones de la app
            de iOS, el motor de reservas y otros tres servicios, cada uno en su carpeta. No se deducen del repositorio
            y deben aplicarse sin que nadie lo pida. Una sesión típica toca un servicio, pero paga por los cinco, y a
            veces Claude aplica consejos de Swift a Go. ¿Qué haces con esas 750 líneas?
          en: >-
            A travel agency's root `CLAUDE.md` has reached 900 lines. About 750 are conventions for the iOS app, the
            booking engine and three other services, each in its own directory. They cannot be inferred from the
            repository and must apply without anyone asking. A typical session touches one service, yet pays for all
            five, and Claude sometimes applies Swift advice to Go. What should you do with those 750 lines?
        correctas: [carpetas]
        explicaciones:
          temas:
            trampa: lugar
            es: >-
              Las reglas sin `paths` se cargan todas al arrancar: los ficheros quedan más ordenados, pero el coste y
              las confusiones siguen.
            en: >-
              Rules without `paths` all load at launch: the files look tidier, but the cost and the mix-ups remain.
          carpetas:
            es: >-
              El fichero de una subcarpeta se carga cuando Claude trabaja en ella, así que cada sesión recibe solo las
              convenciones del servicio que toca.
            en: >-
              A subfolder's file loads when Claude works there, so each session gets the conventions of the service it
              touches and no others.
          skills:
            trampa: blanda
            es: >-
              Una skill se carga cuando alguien, o Claude, decide que viene al caso. Unas convenciones permanentes no
              deben depender de esa decisión.
            en: >-
              A skill loads when someone, or Claude, decides it is relevant. Standing conventions should not hang on
              that decision.
          borrar:
            trampa: fallo
            es: >-
              Borrar sirve para lo que el código ya muestra; estas convenciones no constan en ningún otro sitio.
            en: >-
              Deleting suits what the code already shows; these conventions are written nowhere else.
      - id: instrucciones-tres-equipos-un-fichero
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Todo el contenido hace falta siempre; el problema es de mantenimiento.
        enunciado:
          es: >-
            El revisor de CI de una cadena de farmacias se apoya en un `CLAUDE.md` de 170 líneas sobre seguridad,
            registros y gestión de errores. Cada línea es una decisión de empresa que afecta a cada paquete y a cada
            pull request, y el consumo de contexto no preocupa. Pero tres grupos editan el fichero varias veces por
            semana, sus cambios chocan a menudo y `CODEOWNERS` no puede asignar parte de un documento. ¿Cómo conviene
            reorganizar el material?
          en: >-
            The CI reviewer of a pharmacy chain relies on a 170-line `CLAUDE.md` covering security, logging and error
            handling. Each line is a company decision that bears on every package and on every pull request, and
            context use is not a concern. But three groups edit the file, several times a week; their changes keep
            colliding, and `CODEOWNERS` cannot assign part of a document. How should the material be reorganised?
        correctas: [temas]
        explicaciones:
          temas:
            es: >-
              Un fichero por tema da a cada grupo algo propio, y sin `paths` todo sigue cargándose en cada ejecución.
            en: >-
              One file per topic gives each group something to own, and without `paths` all of it still loads in every
              run.
          carpetas:
            trampa: lugar
            es: >-
              El contenido se divide por materias, no por paquetes: cada carpeta necesitaría una copia de todo.
            en: >-
              The content divides by subject, not by package: every folder would need a copy of everything.
          skills:
            trampa: lugar
            es: >-
              Las skills son para lo que hace falta de vez en cuando. Estas normas deben estar en todas las
              revisiones.
            en: >-
              Skills are for what is needed now and then. These standards must be present in every review.
          borrar:
            trampa: fallo
            es: >-
              Las decisiones de empresa no se deducen del código, así que el revisor las perdería sin más.
            en: >-
              Company decisions cannot be worked out from the code, so the reviewer would simply lose them.

  - id: instrucciones-monorepo
    tarea: "3.1"
    opciones:
      importar:
        es: >-
          Mantener el texto en un documento común e importarlo con `@` desde el `CLAUDE.md` de ciertos paquetes.
        en: >-
          Keep the text in one shared document and import it with `@` from the `CLAUDE.md` of selected packages.
      raiz:
        es: >-
          Poner el texto directamente en el `CLAUDE.md` raíz y retirar cualquier versión guardada más abajo en el
          árbol.
        en: >-
          Put the text directly in the root `CLAUDE.md`, and remove any version of it kept further down the tree.
      propio:
        es: >-
          Dar a cada paquete su propia versión del texto en su `CLAUDE.md`, editada por separado por sus responsables.
        en: >-
          Give each package its own version of the text in its `CLAUDE.md`, edited separately by that package's
          maintainers.
      excluir:
        es: >-
          Dejar el texto donde está y anotar su fichero en `claudeMdExcludes`, en tu `.claude/settings.local.json`.
        en: >-
          Leave the text where it is and list its file under `claudeMdExcludes` in your `.claude/settings.local.json`.
    preguntas:
      - id: instrucciones-fichero-ajeno
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El fichero es de otro equipo, que lo necesita; solo te estorba a ti.
        enunciado:
          es: >-
            Documentas un viejo motor de impuestos en `finance/legacy/` y lanzas Claude allí. Cada sesión recoge
            también `finance/CLAUDE.md`, 400 líneas sobre un framework nuevo, y Claude insiste en describir el motor
            en esos términos. Los responsables de los demás paquetes de `finance/` dependen de ese documento común y
            no aceptan ningún cambio en él. Nadie más trabaja en el motor. ¿Qué es lo acertado?
          en: >-
            You are documenting an old tax engine in `finance/legacy/`, and you launch Claude there. Each session also
            picks up `finance/CLAUDE.md`, 400 lines about a new framework, and Claude keeps describing the engine in
            that framework's terms. The maintainers of the other packages under `finance/` depend on that shared
            document and will accept no change to it. Nobody else works on the engine. What is the right move?
        correctas: [excluir]
        explicaciones:
          importar:
            trampa: lugar
            es: >-
              Importar de forma selectiva solo serviría si el texto saliera de `finance/CLAUDE.md`, y sus dueños se
              niegan.
            en: >-
              Selective imports would work only if the text left `finance/CLAUDE.md`, which its owners refuse.
          raiz:
            trampa: lugar
            es: >-
              En la raíz seguiría por encima de tu carpeta y llegaría todavía a más sesiones.
            en: >-
              At the root it would still be an ancestor of your folder, and would reach even more sessions.
          propio:
            trampa: lugar
            es: >-
              Un fichero más cercano se suma a los de arriba y no anula ninguno, así que las 400 líneas seguirían
              llegando.
            en: >-
              A nearer file adds to those above it and cancels none, so the 400 lines would keep arriving.
          excluir:
            es: >-
              La exclusión omite ese fichero superior y, al estar en tus ajustes locales, no afecta a nadie más.
            en: >-
              The exclusion skips that ancestor file, and in your local settings it affects nobody else.
      - id: instrucciones-tres-de-once
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Solo algunos paquetes necesitan el texto, y debe ser idéntico en ellos.
        enunciado:
          es: >-
            De los once paquetes del monorepo de una tienda, tres manejan datos de tarjetas y deben seguir las mismas
            60 líneas de pautas PCI. Cada uno recibió su propia versión pegada el año pasado; un auditor acaba de ver
            que las tres discrepan. Los otros ocho no deberían gastar contexto en el tema. Las sesiones se abren en la
            raíz del árbol. ¿Qué organización aguantará para todo el equipo?
          en: >-
            Of the eleven packages in a retailer's monorepo, three handle card data and must follow the same 60 lines
            of PCI guidance. Each got its own pasted version last year; an auditor has now found that the three
            disagree. The other eight should not spend context on the subject. Sessions are started at the root of the
            tree. Which arrangement will hold up for the whole team?
        correctas: [importar]
        explicaciones:
          importar:
            es: >-
              Hay una sola fuente que editar, y solo la traen al contexto los tres paquetes que la importan.
            en: >-
              There is one source to edit, and only the three packages that import it bring it into context.
          raiz:
            trampa: lugar
            es: >-
              Acaba con las discrepancias, pero carga las pautas de tarjetas para los ocho paquetes que no las
              necesitan.
            en: >-
              It ends the drift, but loads card guidance for the eight packages that have no use for it.
          propio:
            trampa: lugar
            es: >-
              Es la organización actual y el motivo del hallazgo. Conviene cuando los textos deben ser distintos.
            en: >-
              This is today's arrangement, and the reason for the audit finding. It suits texts that are meant to
              differ.
          excluir:
            trampa: lugar
            es: >-
              Una exclusión local te oculta un fichero solo a ti; las tres copias siguen discrepando.
            en: >-
              A local exclusion hides a file from you alone; the three copies go on disagreeing.

  - id: instrucciones-que-carga
    tarea: "3.1"
    opciones:
      api:
        es: >-
          Las convenciones sobre manejadores de peticiones que el equipo de backend guarda en el fichero
          `api/CLAUDE.md`.
        en: >-
          The conventions for request handlers that the backend team keeps in the file `api/CLAUDE.md`.
      web:
        es: >-
          Las notas sobre componentes y estilos que el equipo de frontend guarda en el fichero `web/CLAUDE.md`.
        en: >-
          The notes on components and styling that the frontend team keeps in the file `web/CLAUDE.md`.
      jobs:
        es: >-
          Los consejos sobre colas y planificación que el equipo de datos guarda en el fichero `jobs/CLAUDE.md`.
        en: >-
          The advice on queues and scheduling that the data team keeps in the file `jobs/CLAUDE.md`.
      estilo:
        es: >-
          La guía de nombres y formato que todo el equipo mantiene en el fichero `docs/style.md`.
        en: >-
          The naming and formatting guide that the whole team keeps in the file `docs/style.md`.
      seguridad:
        es: >-
          La lista sobre secretos y registros que el equipo de seguridad guarda en el fichero `docs/security.md`.
        en: >-
          The checklist on secrets and logging that the security team keeps in the file `docs/security.md`.
    preguntas:
      - id: instrucciones-arranque-en-subcarpeta
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Se arranca en jobs/ y solo una de las dos menciones es una importación.
        enunciado:
          es: >-
            En una empresa de paquetería, el `CLAUDE.md` raíz tiene dos líneas: «Sigue @docs/security.md» y «Los
            nombres se tratan en docs/style.md». Ningún otro fichero importa nada, y has aprobado todos los diálogos
            de importación. Ejecutas `cd jobs && claude` y escribes una pregunta sobre los estilos de los componentes
            de api y web. Antes de que Claude llame a ninguna herramienta, ¿qué textos están ya en su contexto?
          en: >-
            At a parcel carrier, the root `CLAUDE.md` has two lines: "Follow @docs/security.md" and "Naming is covered
            in docs/style.md". No other file imports anything, and you have approved every import dialog. You run `cd
            jobs && claude` and type a question about how the api and web components are styled. Before Claude calls
            any tool, which of these are already in its context?
        correctas: [jobs, seguridad]
        explicaciones:
          api:
            trampa: lugar
            es: >-
              `api/` es hermana de la carpeta de trabajo. Nombrarla en una pregunta no carga nada.
            en: >-
              `api/` is a sibling of the working folder. Mentioning it in a question loads nothing.
          web:
            trampa: lugar
            es: >-
              Los ficheros se cargan por su ubicación, no por el tema del prompt, y `web/` no está en el camino de
              `jobs/` a la raíz.
            en: >-
              Files load by location, not by the topic of the prompt, and `web/` is not on the path up from `jobs/`.
          jobs:
            es: >-
              El fichero de la propia carpeta de trabajo se carga al arrancar, junto con los de las carpetas
              superiores.
            en: >-
              The working folder's own file loads at launch, together with those of the folders above it.
          estilo:
            trampa: lugar
            es: >-
              Sin `@`, la ruta es una simple mención: Claude puede decidir leerla después, pero no se importa.
            en: >-
              Without `@` the path is just a mention: Claude may choose to read it later, but it is not imported.
          seguridad:
            es: >-
              El fichero raíz se carga por estar más arriba, y su importación con `@` se expande con él.
            en: >-
              The root file loads as an ancestor, and its `@` import is expanded with it.
      - id: instrucciones-tras-una-lectura
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Solo se ha leído un fichero de api/, y cada importación viaja con quien la declara.
        enunciado:
          es: >-
            Un trabajo de revisión lanza `claude -p` en la raíz de un repositorio cuyo `CLAUDE.md` principal no
            importa nada. `web/CLAUDE.md` contiene `@../docs/style.md`, y `api/CLAUDE.md` contiene
            `@../docs/security.md`. El prompt dice que la pull request cambia componentes de frontend, colas y un
            manejador. Hasta ahora la única llamada ha sido un Read de `api/orders.py`. ¿Qué instrucciones ha recibido
            ya el revisor?
          en: >-
            A review job starts `claude -p` at the root of a repository whose top-level `CLAUDE.md` imports nothing.
            `web/CLAUDE.md` contains `@../docs/style.md`, and `api/CLAUDE.md` contains `@../docs/security.md`. The
            prompt says that the pull request changes frontend components, queues and one handler. So far the only
            tool call has been a Read of `api/orders.py`. Which instructions has the reviewer received by now?
        correctas: [api, seguridad]
        explicaciones:
          api:
            es: >-
              Leer un fichero de una subcarpeta trae el `CLAUDE.md` de esa carpeta.
            en: >-
              Reading a file in a subfolder brings in that folder's `CLAUDE.md`.
          web:
            trampa: lugar
            es: >-
              Los ficheros de subcarpetas esperan a que se lea algo de dentro, y de `web/` no se ha leído nada.
            en: >-
              Subfolder files wait until something inside is read, and nothing in `web/` has been.
          jobs:
            trampa: senal
            es: >-
              Que la pull request toque colas no provoca la carga; lo haría una lectura dentro de `jobs/`.
            en: >-
              That the pull request touches queues is not the trigger; a read under `jobs/` would be.
          estilo:
            trampa: lugar
            es: >-
              Solo la importa `web/CLAUDE.md`, que aún no se ha cargado.
            en: >-
              Its only importer is `web/CLAUDE.md`, which has not loaded yet.
          seguridad:
            es: >-
              Una importación llega con el fichero que la declara, y `api/CLAUDE.md` acaba de cargarse.
            en: >-
              An import arrives with the file that declares it, and `api/CLAUDE.md` has just loaded.

  - id: instrucciones-hacer-cumplir
    tarea: "3.1"
    opciones:
      concretar:
        es: >-
          Redactar de nuevo la instrucción para que nombre la orden, la ruta o el valor exactos que debe usar Claude.
        en: >-
          Reword the instruction so that it names the exact command, path or value that Claude should use.
      hook:
        es: >-
          Respaldar la instrucción con un hook en `.claude/settings.json` que ejecute un script en el evento adecuado.
        en: >-
          Back the instruction with a hook in `.claude/settings.json` that runs a script at the relevant event.
      conciliar:
        es: >-
          Comparar los ficheros de instrucciones de cada nivel y borrar, de dos líneas rivales, la que esté anticuada.
        en: >-
          Compare the instruction files at each level and delete whichever of two competing lines is out of date.
      subir:
        es: >-
          Copiar la instrucción del fichero personal donde se escribió al `CLAUDE.md` versionado del proyecto.
        en: >-
          Copy the instruction from the personal file where it was written into the project's committed `CLAUDE.md`.
      podar:
        es: >-
          Reducir el fichero a lo que Claude no puede deducir y reservar el énfasis para una o dos líneas.
        en: >-
          Cut the file down to what Claude cannot infer, and keep emphasis for one or two lines.
    preguntas:
      - id: instrucciones-dos-sintomas
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Una línea es vaga y otra tiene una rival anticuada en otro nivel.
        enunciado:
          es: >-
            Todos los desarrolladores de un museo ven dos problemas con sus instrucciones, breves y versionadas. La
            raíz dice «pon los scripts nuevos en un sitio razonable», y acaban en cuatro lugares distintos. También
            dice «usa Vitest», pero en `shop/`, cuyo `CLAUDE.md` es de la época de Jest, la mitad de las pruebas
            nuevas salen en Jest. Un desliz ocasional es tolerable y no quieren herramientas nuevas. ¿Qué cambios
            atacan las causas?
          en: >-
            A museum's developers all see two problems with their short, committed instructions. The root says "put
            new scripts somewhere sensible", and scripts land in four different places. It also says "use Vitest", yet
            under `shop/`, whose `CLAUDE.md` dates from the Jest years, about half the new tests come out in Jest. An
            occasional slip is tolerable, and they want no new tooling. Which changes address the causes?
        correctas: [concretar, conciliar]
        explicaciones:
          concretar:
            es: >-
              «Un sitio razonable» admite muchas respuestas. Nombrar la carpeta da a Claude algo que seguir y a ti
              algo que comprobar.
            en: >-
              "Somewhere sensible" admits many answers. Naming the folder gives Claude something it can follow and you
              can check.
          hook:
            trampa: pesada
            es: >-
              Los hooks son para normas sin excepciones; aquí se toleran deslices y lo que falla es el propio texto.
            en: >-
              Hooks are for rules that allow no exception; here slips are tolerated and the text itself is at fault.
          conciliar:
            es: >-
              En `shop/` están en contexto ambos ficheros y cada uno nombra un ejecutor. Quitar la línea caducada
              acaba con el cara o cruz.
            en: >-
              Under `shop/` both files are in context and they name different runners. Removing the stale line ends
              the coin toss.
          subir:
            trampa: lugar
            es: >-
              Las instrucciones ya están versionadas y todos ven los mismos fallos.
            en: >-
              The instructions are already committed, and everyone sees the same faults.
          podar:
            trampa: lugar
            es: >-
              Podar ayuda cuando una línea se ahoga en un fichero largo; estos son breves.
            en: >-
              Pruning helps when a line drowns in a long file; these files are short.
      - id: instrucciones-dos-compiladores
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Dos ficheros cargados nombran órdenes distintas para lo mismo.
        enunciado:
          es: >-
            Al modernizar el código de facturación de un puerto, un asistente compila con `./gradlew assemble` en unas
            sesiones y con el retirado `ant dist` en otras, en todas las máquinas. El `CLAUDE.md` del proyecto, de 30
            líneas, nombra la orden exacta de Gradle. Los registros muestran que solo elige Ant tras abrir algo de
            `billing/core/`, y que entonces dice «seguir las instrucciones del proyecto». ¿Qué haces primero?
          en: >-
            While modernising a port authority's billing code, an assistant builds with `./gradlew assemble` in some
            sessions and with the retired `ant dist` in others, on everyone's machine. The project's 30-line
            `CLAUDE.md` names the exact Gradle command. Logs show that the assistant only ever picks Ant after opening
            something under `billing/core/`, and that it then says it is "following the project's instructions". What
            should you do first?
        correctas: [conciliar]
        explicaciones:
          concretar:
            trampa: lugar
            es: >-
              La raíz ya da la orden exacta; más precisión no elimina una segunda instrucción.
            en: >-
              The root already gives the exact command; more precision does not remove a second instruction.
          hook:
            trampa: pesada
            es: >-
              Bloquear Ant taparía el síntoma mientras Claude sigue recibiendo la orden de usarlo.
            en: >-
              Blocking Ant would hide the symptom while Claude goes on being told to use it.
          conciliar:
            es: >-
              El desencadenante apunta a un fichero de instrucciones antiguo en `billing/core/`. Los ficheros se
              suman, así que hay que borrar la línea caducada.
            en: >-
              The trigger points to an old instruction file in `billing/core/`. Files add up, so the outdated line has
              to go.
          subir:
            trampa: lugar
            es: >-
              Ocurre en todas las máquinas, así que no interviene ningún fichero personal.
            en: >-
              It happens on every machine, so no personal file is involved.
          podar:
            trampa: senal
            es: >-
              Treinta líneas no entierran nada, y la longitud no explicaría que lo desencadene una carpeta.
            en: >-
              Thirty lines bury nothing, and length would not explain why one folder triggers it.

  - id: instrucciones-importacion-rota
    tarea: "3.1"
    opciones:
      codigo:
        es: >-
          La referencia está escrita como código de Markdown, donde una ruta con `@` se trata como texto normal.
        en: >-
          The reference is written as Markdown code, where an `@` path is treated as plain text.
      relativa:
        es: >-
          La ruta se resuelve desde la carpeta del fichero que la contiene, donde no existe ese documento.
        en: >-
          The path is resolved from the folder of the file that contains it, where no such document exists.
      saltos:
        es: >-
          El documento queda al final de una cadena de importaciones más larga de lo que Claude Code sigue.
        en: >-
          The document sits at the end of a chain of imports longer than Claude Code will follow.
      externa:
        es: >-
          La ruta sale de la carpeta de trabajo, y esa importación no se ha aprobado en esta máquina.
        en: >-
          The path leads outside the working directory, and that import has not been approved on this machine.
    preguntas:
      - id: instrucciones-repositorio-hermano
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El destino existe, pero está fuera del proyecto y en CI nadie acepta el diálogo.
        enunciado:
          es: >-
            El `CLAUDE.md` raíz de una aseguradora tiene la línea suelta @../standards/review.md, su única
            importación. Portátiles y ejecutores de CI clonan el repositorio `standards` junto al proyecto, y `ls
            ../standards/review.md` funciona en ambos desde la carpeta del proyecto. Las sesiones de los
            desarrolladores siguen el documento. La revisión desatendida con `claude -p`, en un ejecutor nuevo cada
            vez, carga el resto de `CLAUDE.md`, pero nunca ese texto. ¿Qué ocurre?
          en: >-
            An insurer's root `CLAUDE.md` has the bare line @../standards/review.md, its only import. Laptops and CI
            runners both check out the `standards` repository beside the project, and `ls ../standards/review.md`
            succeeds from the project folder in both. Developers' sessions follow the document. The unattended `claude
            -p` review, on a fresh runner each time, loads the rest of `CLAUDE.md` but never that text. What is going
            on?
        correctas: [externa]
        explicaciones:
          codigo:
            trampa: lugar
            es: >-
              Unos acentos graves desactivarían la importación también en los portátiles.
            en: >-
              Backticks would disable the import on the laptops too.
          relativa:
            trampa: lugar
            es: >-
              La ruta se resuelve desde la raíz del proyecto, y `ls` demuestra que el documento está ahí.
            en: >-
              The path is resolved from the project root, and `ls` shows that the document is there.
          saltos:
            trampa: lugar
            es: >-
              Es un único salto, muy por debajo del límite.
            en: >-
              This is a single hop, well inside the limit.
          externa:
            es: >-
              Una importación del proyecto que sale de la carpeta de trabajo exige aprobación en un diálogo. Los
              desarrolladores la dieron una vez; un ejecutor nuevo y desatendido, nunca.
            en: >-
              A project import that leaves the working directory needs approval in a dialog. Developers gave it once;
              a fresh headless runner never does.
      - id: instrucciones-indice-de-indices
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El glosario queda a seis importaciones del fichero raíz.
        enunciado:
          es: >-
            Las notas sobre un viejo sistema de almacén están todas en la carpeta raíz del repositorio, y cada una
            trae la siguiente con una simple línea `@`: `CLAUDE.md`, `overview.md`, `domains.md`, `stock.md`,
            `tables.md`, `columns.md`, `glossary.md`. El asistente arranca en esa carpeta de trabajo. Conoce el
            resumen y la lista de dominios, pero nada del glosario, aunque la referencia está escrita como las demás y
            el nombre es correcto. ¿Por qué?
          en: >-
            Notes on an old warehouse system all sit in the repository's root folder, each pulling in the next with a
            plain `@` line: `CLAUDE.md`, `overview.md`, `domains.md`, `stock.md`, `tables.md`, `columns.md`,
            `glossary.md`. The assistant starts in that working directory. It knows what the overview and the domain
            list say, but nothing from the glossary, although the reference is written just like the others and the
            name is spelled correctly. Why?
        correctas: [saltos]
        explicaciones:
          codigo:
            trampa: lugar
            es: >-
              La línea tiene la misma forma que las que funcionan, así que no está dentro de código.
            en: >-
              The line has the same form as those that work, so it is not inside code.
          relativa:
            trampa: lugar
            es: >-
              Todos los ficheros comparten carpeta, así que una ruta relativa se resuelve igual desde cualquiera.
            en: >-
              All the files share one folder, so a relative path resolves the same from any of them.
          saltos:
            es: >-
              Las importaciones anidadas solo se siguen unos pocos saltos, y el glosario está a seis. Impórtalo
              directamente desde `CLAUDE.md`.
            en: >-
              Nested imports are followed only a few hops deep, and the glossary is six away. Import it straight from
              `CLAUDE.md`.
          externa:
            trampa: lugar
            es: >-
              Nada sale de la carpeta de trabajo, así que no hace falta aprobación.
            en: >-
              Nothing leaves the working directory, so no approval is needed.

  - id: instrucciones-diagnostico
    tarea: "3.1"
    opciones:
      context:
        es: >-
          Ejecutar `/context` en la sesión afectada y leer la lista que aparece en el apartado de ficheros de memoria.
        en: >-
          Run `/context` in the affected session and read the list that appears under the heading for memory files.
      registro:
        es: >-
          Añadir un hook `InstructionsLoaded` que anote en un registro cada evento que reciba y estudiar después ese
          registro.
        en: >-
          Add an `InstructionsLoaded` hook that appends each event it receives to a log, and study that log
          afterwards.
      git:
        es: >-
          Ejecutar `git ls-files` y `git check-ignore` sobre el fichero de instrucciones, en la copia donde se
          escribió.
        en: >-
          Run `git ls-files` and `git check-ignore` on the instruction file, in the checkout where it was written.
      memoria:
        es: >-
          Abrir la carpeta de memoria automática desde `/memory` y leer las notas que Claude ha guardado de este
          repositorio.
        en: >-
          Open the auto memory folder from `/memory` and read the notes that Claude has saved for this repository.
    preguntas:
      - id: instrucciones-no-esta-en-el-clon
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Ya se sabe que el fichero falta en los clones; queda averiguar por qué.
        enunciado:
          es: >-
            Escribiste `.claude/CLAUDE.md` para la app de pedidos de una panadería, y tus sesiones lo obedecen. Lo
            añadiste todo, hiciste commit y lo subiste sin errores. Dos colegas se han traído ese commit, pero sus
            sesiones no muestran ninguna entrada del proyecto entre los ficheros de memoria, y la carpeta ni siquiera
            existe en sus discos. ¿Qué paso tiene más probabilidades de revelar el motivo?
          en: >-
            You wrote `.claude/CLAUDE.md` for a bakery's ordering app, and your sessions obey it. You staged
            everything, committed and pushed without errors. Two colleagues have pulled that commit, yet their
            sessions show no project entry among the memory files, and the folder does not even exist on their disks.
            Which step is most likely to reveal the reason?
        correctas: [git]
        explicaciones:
          context:
            trampa: lugar
            es: >-
              Confirmaría lo que ya se sabe: sus sesiones no han cargado un fichero que no tienen.
            en: >-
              It would confirm what is already known: their sessions have not loaded a file that they do not have.
          registro:
            trampa: pesada
            es: >-
              Un registro de cargas ayuda con ficheros que existen y se cargan tarde o nunca; este no llegó a sus
              discos.
            en: >-
              A load log helps with files that exist and load late or never; this one never reached their disks.
          git:
            es: >-
              Las instrucciones del proyecto solo se comparten por el control de versiones. Un patrón que ignore
              `.claude/` dejaría el fichero fuera del commit sin avisar.
            en: >-
              Project instructions are shared only through version control. An ignore pattern for `.claude/` would
              silently keep the file out of the commit.
          memoria:
            trampa: lugar
            es: >-
              La memoria automática guarda notas locales de Claude y no influye en lo que contiene un commit.
            en: >-
              Auto memory holds Claude's own local notes and has no bearing on what a commit contains.
      - id: instrucciones-fallo-nocturno
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Hace falta saber cuándo se carga un fichero en ejecuciones que nadie ve.
        enunciado:
          es: >-
            Un asistente hecho con el Agent SDK refactoriza de noche el código antiguo de una operadora, sin nadie
            ante la terminal. En una de cada seis ejecuciones ignora `drivers/CLAUDE.md`, que está en git y en todas
            las copias. Al estudiarlo a mano nunca se reproduce el fallo. Sospechas que, en las ejecuciones malas,
            Claude recibe esas instrucciones después de las primeras ediciones. ¿Cómo puedes comprobarlo?
          en: >-
            An Agent SDK assistant refactors a telecom's old code overnight, with nobody at the terminal. In about one
            run in six it ignores `drivers/CLAUDE.md`, which is tracked by git and present in every checkout. Studying
            it by hand never reproduces the fault. You suspect that in the bad runs Claude receives those instructions
            only after the first edits. How can you test that suspicion?
        correctas: [registro]
        explicaciones:
          context:
            trampa: lugar
            es: >-
              Da una foto de una sesión en un instante, no el orden de los hechos en ejecuciones que nadie mira.
            en: >-
              It gives a snapshot of one session at one moment, not the order of events in runs that nobody watches.
          registro:
            es: >-
              Ese hook informa de qué fichero de instrucciones se cargó, cuándo y por qué, y permite comparar por la
              mañana las ejecuciones buenas y las malas.
            en: >-
              That hook reports which instruction file loaded, when and why, so good and bad runs can be compared the
              next morning.
          git:
            trampa: lugar
            es: >-
              Ya se sabe que el fichero está versionado y presente; la duda es el momento de carga.
            en: >-
              The file is known to be tracked and present; the doubt is about timing.
          memoria:
            trampa: senal
            es: >-
              Esas notas recogen lo que Claude decidió recordar, no cuándo entró un fichero en su contexto.
            en: >-
              Those notes record what Claude chose to remember, not when a file entered its context.
      - id: instrucciones-cargado-o-desoido
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Hay que saber qué cargó esta sesión, ahora, con el producto actual.
        enunciado:
          es: >-
            A los diez minutos de trabajar en la app de un rocódromo, Claude ignora una convención de tu
            `CLAUDE.local.md`, que queda fuera del control de versiones a propósito. Lo arrancaste desde una carpeta
            poco habitual, así que quizá el fichero nunca se cargó, o quizá su redacción es floja. Quieres saber cuál
            de las dos cosas pasa antes de reescribir nada, y sin reiniciar. En el Claude Code actual, ¿qué lo aclara
            antes?
          en: >-
            Ten minutes into work on a climbing gym's app, Claude ignores a convention from your `CLAUDE.local.md`,
            which is deliberately untracked. You launched it from an unusual folder, so the file may never have been
            loaded, or its wording may simply be weak. You want to know which before rewriting anything, and without
            restarting. In today's Claude Code, what settles it fastest?
        correctas: [context]
        explicaciones:
          context:
            es: >-
              `/context` enumera los ficheros de instrucciones que esta sesión cargó de verdad. La guía del examen
              atribuye eso a `/memory`, que hoy enumera ubicaciones, se hayan cargado o no.
            en: >-
              `/context` lists the instruction files that this session really loaded. The exam guide gives that job to
              `/memory`, which today lists locations whether loaded or not.
          registro:
            trampa: pesada
            es: >-
              Un hook anota las cargas a partir de ese momento, y el arranque de esta sesión ya pasó. Conviene a
              fallos intermitentes en ejecuciones desatendidas.
            en: >-
              A hook records loads from then on, and this session's start is past. It suits intermittent faults in
              unattended runs.
          git:
            trampa: senal
            es: >-
              Confirmaría que el fichero no está versionado, algo que buscabas y que no impide cargarlo.
            en: >-
              It would confirm that the file is untracked, which you intended and which does not stop it loading.
          memoria:
            trampa: lugar
            es: >-
              Esa carpeta guarda las notas que Claude escribe para sí, y no dice si tu fichero se cargó.
            en: >-
              That folder holds the notes Claude writes for itself, and says nothing about whether your file was
              loaded.
      - id: instrucciones-opcion-que-ya-no-existe
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La manía solo aparece en una máquina y un proyecto, y no está en ningún fichero de instrucciones.
        enunciado:
          es: >-
            En tu portátil, y solo en el proyecto de un comercio de semillas, cada sesión nueva intenta lanzar las
            pruebas con `--legacy-db`, una opción eliminada el mes pasado. A tus compañeros nunca les pasa. Has
            buscado en todos los `CLAUDE.md`, reglas, skills y ajustes, tuyos y del proyecto, y la opción no está en
            ninguno. Sí recuerdas haber corregido a Claude sobre ella en primavera, cuando aún era obligatoria. ¿Qué
            paso te mostrará el texto responsable?
          en: >-
            On your laptop, and only in a seed merchant's project, every new session tries to run the tests with
            `--legacy-db`, a flag removed last month. Teammates never see this. You have searched every `CLAUDE.md`,
            rule, skill and settings file, yours and the project's, and the flag is in none of them. You do recall
            correcting Claude about it in the spring, when it was still required. Which step will show you the text
            responsible?
        correctas: [memoria]
        explicaciones:
          context:
            trampa: lugar
            es: >-
              Muestra qué ficheros se cargaron y cuánto ocupan, no lo que dicen.
            en: >-
              It shows which files were loaded and their size, not what they say.
          registro:
            trampa: pesada
            es: >-
              Anotaría la carga de los mismos ficheros de instrucciones en los que ya has buscado.
            en: >-
              It would log the loading of the very instruction files that you have already searched.
          git:
            trampa: lugar
            es: >-
              Esas órdenes explican por qué un fichero no llega a los compañeros, y no tienes ninguno por el que
              preguntar.
            en: >-
              Those commands explain why a file fails to reach teammates, and you have no such file to ask about.
          memoria:
            es: >-
              Claude guarda las correcciones como notas, por repositorio y por máquina, lo que encaja con el síntoma.
              Son Markdown corriente que puedes editar o borrar.
            en: >-
              Claude saves corrections as notes, per repository and per machine, which matches the symptom. They are
              plain Markdown that you can edit or delete.
