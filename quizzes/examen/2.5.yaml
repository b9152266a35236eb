familias:
  - id: integrada-primer-paso
    tarea: "2.5"
    opciones:
      grep:
        es: >-
          Usar Grep con un patrón sobre el árbol de carpetas y continuar a partir de las coincidencias que indique.
        en: >-
          Use Grep with a pattern over the folder tree, and continue from the matches that it reports.
      glob:
        es: >-
          Usar Glob con un patrón sobre el árbol de carpetas y continuar a partir de las rutas que enumere.
        en: >-
          Use Glob with a pattern over the folder tree, and continue from the paths that it lists.
      read:
        es: >-
          Usar Read sobre el fichero en cuestión desde su primera línea y continuar a partir del texto que devuelva.
        en: >-
          Use Read on the file concerned from its first line, and continue from the text that it returns.
      bash:
        es: >-
          Usar Bash para ejecutar una de las órdenes del proyecto y continuar a partir de la salida que imprima.
        en: >-
          Use Bash to run one of the project's own commands, and continue from the output that it prints.
    preguntas:
      - id: paso-actas-por-nombre
        escenario: S3
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Lo que distingue a los ficheros está en el nombre, no en el contenido.
        enunciado:
          es: >-
            Un subagente de documentos trabaja sobre un volcado de 9.000 ficheros municipales, anidados por distrito a
            distintas profundidades, sin índice ni scripts. Tiene que reunir las actas de urbanismo de 2021. Se
            guardaron como `urbanismo-2021-<mes>.pdf`, pero son escaneos sin capa de texto, y cientos de otros
            documentos mencionan «urbanismo» y «2021». ¿Cuál es el mejor primer movimiento?
          en: >-
            A document subagent works in a dump of 9,000 council files, nested by district to varying depths, with no
            index or scripts. It has to gather the 2021 planning minutes. The clerks saved those as
            `planning-2021-<month>.pdf`, but they are scans with no text layer, and hundreds of other documents
            mention both "planning" and "2021". What is the best opening move?
        correctas: [glob]
        explicaciones:
          grep:
            trampa: senal
            es: >-
              Grep mira dentro de los ficheros: se saltaría los escaneos y devolvería los cientos de documentos que
              solo mencionan esas palabras.
            en: >-
              Grep looks inside files: it would miss the scans and return the hundreds of documents that merely
              mention the words.
          glob:
            es: >-
              La convención de nombres los identifica, y `**/urbanismo-2021-*.pdf` los encuentra a cualquier
              profundidad sin abrir ninguno.
            en: >-
              The naming convention identifies them, and `**/planning-2021-*.pdf` finds them at any depth without
              opening any.
          read:
            trampa: lugar
            es: >-
              Read necesita una ruta, y las rutas son lo que se desconoce. Viene después.
            en: >-
              Read needs a path, and the paths are what is unknown. It comes afterwards.
          bash:
            trampa: inventada
            es: >-
              El volcado no tiene órdenes propias que ejecutar, y hay una herramienta específica para esta búsqueda.
            en: >-
              The dump has no commands of its own to run, and a dedicated tool covers this search.
      - id: paso-mensaje-de-error
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Solo se conoce un texto que está dentro de algún fichero.
        enunciado:
          es: >-
            Un operario de almacén envía una captura en la que pone «El peso del palé supera el límite del muelle». El
            asistente no conoce la aplicación, de 6.000 ficheros, cuyos módulos tienen nombres como `wh017.cs`. Nadie
            sabe cuál lanza el mensaje ni qué datos lo provocan, y la aplicación no puede arrancarse fuera de la
            planta. ¿Cómo debe empezar a rastrearlo?
          en: >-
            A warehouse operator sends a screenshot showing "Pallet weight exceeds dock rating". The assistant is new
            to the 6,000-file application, whose modules have names like `wh017.cs`. Nobody knows which one raises the
            message or what data triggers it, and the application cannot be started outside the plant. How should the
            assistant begin tracking it down?
        correctas: [grep]
        explicaciones:
          grep:
            es: >-
              El mensaje es una cadena distintiva dentro de algún fichero, y buscar en el contenido lleva directo a
              él.
            en: >-
              The message is a distinctive string inside some file, and searching contents leads straight to it.
          glob:
            trampa: senal
            es: >-
              Glob solo ve rutas, y nombres como `wh017.cs` no dicen nada de palés ni de muelles.
            en: >-
              Glob sees only paths, and names like `wh017.cs` say nothing about pallets or docks.
          read:
            trampa: pesada
            es: >-
              Aún no se ha identificado ningún fichero, y abrir candidatos entre 6.000 agotaría el contexto.
            en: >-
              No file has been identified yet, and opening candidates among 6,000 would exhaust the context.
          bash:
            trampa: lugar
            es: >-
              La aplicación no arranca aquí, y de todos modos nadie sabe reproducir el error.
            en: >-
              The application will not start here, and nobody knows how to reproduce the error anyway.
      - id: paso-que-pruebas-fallan
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          La respuesta no está escrita en ningún fichero: depende de ejecutar.
        enunciado:
          es: >-
            El asistente acaba de subir dos versiones mayores una biblioteca de fechas en un motor de reservas. La
            desarrolladora pregunta cuáles de las 340 pruebas se han roto con ello. Casi todas llegan a la biblioteca
            de forma indirecta, los cambios afectan al comportamiento y no a los nombres de función, y no hay
            resultados guardados desde la subida. La batería tarda cuarenta segundos. ¿A qué debe recurrir el
            asistente?
          en: >-
            The assistant has just bumped a date library by two major versions in a booking engine. The developer asks
            which of the 340 tests this has broken. Most tests reach the library only indirectly, the changes affect
            behaviour and not function names, and no results have been recorded since the bump. The suite takes forty
            seconds. What should the assistant reach for?
        correctas: [bash]
        explicaciones:
          grep:
            trampa: senal
            es: >-
              Mostraría quién menciona la biblioteca, que no son todas las pruebas afectadas ni solo ellas.
            en: >-
              It would show who mentions the library, which is neither all the affected tests nor only those.
          glob:
            trampa: senal
            es: >-
              Enumera los ficheros de prueba, y no dice nada de si pasan.
            en: >-
              It lists the test files, and says nothing about whether they pass.
          read:
            trampa: lugar
            es: >-
              Ningún fichero contiene la respuesta, y predecir 340 resultados leyendo sería adivinar.
            en: >-
              No file holds the answer, and predicting 340 outcomes by reading would be guesswork.
          bash:
            es: >-
              Que una prueba falle es un hecho de ejecución. Lanzar la batería da la lista exacta en cuarenta
              segundos.
            en: >-
              Whether a test fails is a fact about execution. Running the suite gives the exact list in forty seconds.

  - id: edit-rechazado
    tarea: "2.5"
    opciones:
      ampliar:
        es: >-
          Llamar de nuevo a Edit con un `old_string` más largo, que abarque algunas líneas de alrededor del objetivo.
        en: >-
          Call Edit again with a longer `old_string` that takes in some of the lines around the target.
      todas:
        es: >-
          Llamar de nuevo a Edit con los mismos `old_string` y `new_string`, esta vez con `replace_all` a `true`.
        en: >-
          Call Edit again with the same `old_string` and `new_string`, this time setting `replace_all` to `true`.
      releer:
        es: >-
          Leer otra vez las líneas afectadas y llamar a Edit con un `old_string` copiado de lo que contienen ahora.
        en: >-
          Read the affected lines again, and call Edit with an `old_string` copied from what they now contain.
      escribir:
        es: >-
          Leer el fichero entero y llamar a Write con todo su contenido, una vez incorporado el cambio.
        en: >-
          Read the whole file, and call Write with its complete contents once the change has been worked in.
    preguntas:
      - id: edit-tras-el-formateador
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          No hay coincidencia porque el fichero cambió después de leerlo.
        enunciado:
          es: >-
            El asistente vio un módulo de impuestos de 3.000 líneas, pasó el formateador del proyecto y luego intentó
            cambiar una condición. La herramienta contestó que no encontraba la cadena que debía sustituir. La
            condición sigue ahí y aparece una sola vez; el formateador reparte de otro modo las expresiones largas y
            cambia el tipo de comillas. ¿Cuál es la forma más económica de completar el cambio?
          en: >-
            The assistant viewed a 3,000-line tax module, ran the project's formatter, and then tried to change one
            condition in it. The tool answered that the string to replace was not found. The condition is still there,
            and occurs once; the formatter rewraps long expressions and swaps quote styles. What is the most
            economical way to complete the change?
        correctas: [releer]
        explicaciones:
          ampliar:
            trampa: senal
            es: >-
              Más contexto cura el exceso de coincidencias. Si no hay ninguna, un trozo más largo del texto caduco
              falla igual.
            en: >-
              More context cures too many matches. With none, a longer piece of the outdated text fails just the same.
          todas:
            trampa: senal
            es: >-
              Sustituir todas las coincidencias cuando hay cero no cambia nada; la opción no relaja la comparación.
            en: >-
              Replacing all of zero matches changes nothing; the flag does not loosen the comparison.
          releer:
            es: >-
              Edit compara carácter a carácter, y la copia del asistente es anterior al formateador. Una lectura nueva
              le da el texto exacto.
            en: >-
              Edit matches character for character, and the assistant's copy predates the formatter. A fresh look
              gives it the exact text.
          escribir:
            trampa: pesada
            es: >-
              Funcionaría, a costa de regenerar 3.000 líneas, con riesgo de erratas, para cambiar una.
            en: >-
              It would work, at the price of regenerating 3,000 lines, and risking slips in them, to change one.
      - id: edit-treinta-marcadores
        escenario: S3
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Cada coincidencia necesita un valor distinto y el fichero es muy corto.
        enunciado:
          es: >-
            Un agente redactor debe completar un apéndice de 70 líneas en el que `Fuente: pendiente` aparece treinta
            veces, repartidas de arriba abajo, y cada una ha de convertirse en una referencia distinta. Su primer Edit
            se rechaza porque hay 30 coincidencias. Nadie más toca el fichero, que no ha cambiado desde que se creó, y
            el agente tiene listas las treinta referencias. ¿Qué salida da el resultado correcto sin multiplicar las
            llamadas?
          en: >-
            A report agent must fill in a 70-line appendix in which the line `Source: TBD` appears thirty times,
            spread from top to bottom, each to become a different reference. Its first Edit is refused with "Found 30
            matches". Nobody else touches the file, which has not changed since it was created, and the agent has all
            thirty references ready. Which way out gives the right result without multiplying the calls?
        correctas: [escribir]
        explicaciones:
          ampliar:
            trampa: pesada
            es: >-
              Unas líneas de alrededor aíslan como mucho un marcador, y harían falta unas treinta ediciones. Gana
              cuando solo debe cambiar una aparición.
            en: >-
              A few surrounding lines single out one placeholder at best, so it would take about thirty edits. It wins
              when just one occurrence must change.
          todas:
            trampa: fallo
            es: >-
              La llamada funcionaría y pondría la misma referencia en las treinta líneas.
            en: >-
              The call would succeed and put the same reference on all thirty lines.
          releer:
            trampa: senal
            es: >-
              El texto no está caduco. Copiado de nuevo, volvería a coincidir treinta veces.
            en: >-
              The text is not stale. Copied afresh, it would match thirty times again.
          escribir:
            es: >-
              Cambia casi la mitad de las líneas de un fichero corto, cada una a su modo: reescribirlo de una vez es
              lo más simple y no exige un ancla única.
            en: >-
              Almost half the lines of a short file change, each differently, so rewriting it in one go is simplest
              and needs no unique anchor.
      - id: edit-uno-de-seis
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Solo debe cambiar una de seis apariciones, en un fichero grande y recién leído.
        enunciado:
          es: >-
            Un asistente acaba de leer un módulo bancario de 4.000 líneas y tiene que subir `retries = 3` a cinco
            dentro de `sync_ledger`. Edit rechaza la llamada con `Found 6 matches`. Las otras cinco están en rutinas
            de pago, donde un intento más podría cobrar dos veces a un cliente. Nada ha tocado el fichero desde que se
            leyó. Con la herramienta Edit actual, ¿cuál es la salida segura más barata?
          en: >-
            An assistant has just read a 4,000-line banking module and needs to raise `retries = 3` to five inside
            `sync_ledger`. Edit refuses the call with `Found 6 matches`. The other five are in payment routines, where
            an additional attempt could charge a customer twice. Nothing has touched the file since it was read. With
            today's Edit tool, what is the cheapest safe way forward?
        correctas: [ampliar]
        explicaciones:
          ampliar:
            es: >-
              Edit necesita una coincidencia única. Incluir una línea vecina, como la cabecera de la función,
              distingue la correcta.
            en: >-
              Edit needs a unique match. Including a neighbouring line, such as the function's header, singles out the
              right one.
          todas:
            trampa: fallo
            es: >-
              El error desaparecería, y cambiarían también las cinco rutinas de pago.
            en: >-
              The error would go away, and the five payment routines would change too.
          releer:
            trampa: lugar
            es: >-
              Releer cura una cadena que no se encuentra. Esta está al día, y copiarla de nuevo da las mismas seis
              coincidencias.
            en: >-
              Rereading cures a string that is not found. This one is current, and copying it afresh gives the same
              six matches.
          escribir:
            trampa: pesada
            es: >-
              Es el recurso que da la guía del examen y funcionaría, pero regenera 4.000 líneas para cambiar un
              dígito.
            en: >-
              It is the exam guide's fallback and it would work, but it regenerates 4,000 lines to change one digit.
      - id: edit-sigla-equivocada
        escenario: S3
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Las 47 apariciones deben recibir exactamente el mismo cambio.
        enunciado:
          es: >-
            Un agente redactor descubre que su borrador de 2.500 líneas sobre contaminación fluvial llama `NWQB` a un
            organismo cuya sigla es `NWQA`. Leyó el fichero hace un momento, y su Edit vuelve con `Found 47 matches`.
            Una búsqueda las muestra repartidas de la primera página a la última, nunca dentro de una cita, un enlace
            o una palabra mayor. Suponiendo las herramientas tal como funcionan hoy, ¿cómo debe terminar la
            corrección?
          en: >-
            A report agent learns that its 2,500-line draft on river pollution has been calling an agency `NWQB` when
            the acronym is `NWQA`. It read the file a moment ago, and its Edit comes back with `Found 47 matches`. A
            search shows them scattered from the first page to the last, never inside a quotation, a link or a longer
            word. Assuming the tools as they work today, how should it finish the correction?
        correctas: [todas]
        explicaciones:
          ampliar:
            trampa: pesada
            es: >-
              Más contexto aísla una aparición, así que harían falta 47 llamadas. Conviene para cambiar una y respetar
              las demás.
            en: >-
              More context isolates one occurrence, so it would take 47 calls. It suits changing one and sparing the
              rest.
          todas:
            es: >-
              Todas las coincidencias necesitan la misma sustitución y no hay que respetar ninguna, así que basta una
              llamada.
            en: >-
              Every match needs the same replacement and none has to be spared, so one call does it.
          releer:
            trampa: lugar
            es: >-
              El texto se encontró, y 47 veces; la copia del agente no está desfasada.
            en: >-
              The text was found, 47 times; the agent's copy is not out of date.
          escribir:
            trampa: pesada
            es: >-
              La guía del examen lo da como recurso, pero regenera 2.500 líneas, con el riesgo de alterar otras por el
              camino.
            en: >-
              The exam guide gives this as the fallback, but it regenerates 2,500 lines, with the risk of altering
              others on the way.

  - id: grep-modo
    tarea: "2.5"
    opciones:
      ficheros:
        es: >-
          Ejecutar Grep con `output_mode: "files_with_matches"` y el mismo patrón sobre todo el árbol de carpetas.
        en: >-
          Run Grep with `output_mode: "files_with_matches"` and the same pattern over the whole of the folder tree.
      contenido:
        es: >-
          Ejecutar Grep con `output_mode: "content"` y el mismo patrón, pidiendo unas líneas en torno a cada
          coincidencia.
        en: >-
          Run Grep with `output_mode: "content"` and the same pattern, asking for a few lines around each match.
      cuenta:
        es: >-
          Ejecutar Grep con `output_mode: "count"` y el mismo patrón, a partir de la carpeta raíz del proyecto.
        en: >-
          Run Grep with `output_mode: "count"` and the same pattern, starting from the top folder of the project.
      acotar:
        es: >-
          Ejecutar Grep con el mismo patrón y modo de salida, añadiendo un parámetro `glob` para una extensión de
          fichero.
        en: >-
          Run Grep with the same pattern and output mode, adding a `glob` parameter for one file extension.
    preguntas:
      - id: grep-plazos-a-la-vista
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Hace falta ver el texto vecino de pocas coincidencias.
        enunciado:
          es: >-
            Un Grep de `openSocket` con los valores predeterminados, en una pasarela de telemetría, ha devuelto once
            rutas, todas de fuentes Go de varios miles de líneas. El desarrollador quiere saber cuáles de esas
            llamadas fijan un plazo, cosa que este código hace en la sentencia inmediatamente posterior, con
            auxiliares de nombres variados. ¿Qué debe hacer ahora el asistente para responder gastando poco contexto?
          en: >-
            A default Grep for `openSocket` in a telemetry gateway has returned eleven paths, all of them Go sources
            of several thousand lines. The developer wants to know which of those calls set a deadline, something that
            this codebase does in the statement immediately after, under various helper names. What should the
            assistant do next to answer with little context spent?
        correctas: [contenido]
        explicaciones:
          ficheros:
            trampa: lugar
            es: >-
              Es el modo predeterminado: devolvería las mismas once rutas y nada de código.
            en: >-
              That is the default mode, so it would return the same eleven paths and no code.
          contenido:
            es: >-
              Cada llamada llega con la sentencia que la sigue, lo que responde a la pregunta sin abrir once ficheros
              enormes.
            en: >-
              Each call arrives with the statement that follows it, which answers the question without opening eleven
              huge files.
          cuenta:
            trampa: senal
            es: >-
              Dice cuántas llamadas hay, no qué viene después de cada una.
            en: >-
              It tells how many calls there are, not what comes after each one.
          acotar:
            trampa: lugar
            es: >-
              Todos los resultados son ya ficheros Go: el filtro no quitaría ni revelaría nada.
            en: >-
              All the hits are Go files already, so the filter would remove nothing and reveal nothing.
      - id: grep-repartir-la-migracion
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Se necesita el volumen por fichero, no el texto.
        enunciado:
          es: >-
            Tres equipos se repartirán la retirada de `LegacyMoney` de un paquete contable, y su responsable quiere
            dividir los ficheros de modo que la carga quede equilibrada. Un Grep anterior enumeró 85 ficheros en
            cuatro lenguajes, y hay que migrarlos todos. Unos usan el tipo una vez y otros en cientos de líneas; cómo
            lo usan todavía no importa. ¿Qué búsqueda le da lo que necesita?
          en: >-
            Three teams will share the removal of `LegacyMoney` from an accounting suite, and their lead wants to
            divide the files so that the workloads are even. An earlier Grep listed 85 files in four languages, all of
            which must be migrated. Some use the type once and others on hundreds of lines; how it is used does not
            matter yet. Which search gives the lead what is needed?
        correctas: [cuenta]
        explicaciones:
          ficheros:
            trampa: senal
            es: >-
              En una lista sin más, un fichero con un uso parece igual que otro con trescientos.
            en: >-
              In a bare list, a file with one use looks the same as one with three hundred.
          contenido:
            trampa: pesada
            es: >-
              Volcaría miles de líneas en el contexto solo para que el modelo las contase.
            en: >-
              It would pour thousands of lines into the context just so that the model could tally them.
          cuenta:
            es: >-
              Devuelve una cifra por fichero y un total: una medida directa del trabajo en 85 líneas cortas.
            en: >-
              It returns a figure per file and a total, which is a direct measure of the work in 85 short lines.
          acotar:
            trampa: lugar
            es: >-
              Dejaría fuera tres lenguajes que también hay que migrar y seguiría sin dar tamaños.
            en: >-
              It would drop three languages that also have to be migrated, and still give no sizes.

  - id: rastrear-usos
    tarea: "2.5"
    opciones:
      alias:
        es: >-
          Enumerar los nombres con que los módulos intermedios reexportan la función y ejecutar Grep con cada uno de
          ellos.
        en: >-
          List the names under which intermediate modules re-export the function, and run Grep for each of those
          names.
      ignorados:
        es: >-
          Repetir Grep pasándole directamente la ruta de los ficheros que `.gitignore` excluye del repositorio.
        en: >-
          Run Grep again, passing it directly the path of the files that `.gitignore` excludes from the repository.
      tipos:
        es: >-
          Repetir Grep sin el filtro de tipo de fichero, para que abarque también la configuración y las plantillas.
        en: >-
          Run Grep again without the file-type filter, so that it also covers configuration files and templates.
      fragmento:
        es: >-
          Ejecutar Grep con la parte fija del nombre y leer los lugares donde se compone el resto.
        en: >-
          Run Grep for the fixed part of the name, and read the places where the rest is assembled.
      mayusculas:
        es: >-
          Repetir Grep sin distinguir mayúsculas de minúsculas, para que cuente cualquier forma de escribir el nombre.
        en: >-
          Run Grep again with case-insensitive matching, so that every capitalisation of the name is taken into
          account.
    preguntas:
      - id: rastrear-calculo-de-portes
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        doctrina: true
        dato: >-
          La función se usa con otro nombre y mediante un nombre compuesto al ejecutar.
        enunciado:
          es: >-
            Antes de cambiar `calcShippingEU`, el asistente la busca con Grep, sin filtros, en una tienda en
            TypeScript cuyo código está todo en git. Obtiene dos coincidencias: la definición y `export {
            calcShippingEU as euroRate }`. Sin embargo, las trazas de producción muestran muchas llamadas, entre ellas
            las de un despachador que solo recibe una región, como «EU» o «UK», y elige la función al ejecutarse. ¿Qué
            búsquedas completan el cuadro?
          en: >-
            Before changing `calcShippingEU`, the assistant runs an unfiltered Grep for it over a TypeScript shop in
            which all the code is tracked by git. It gets two hits: the definition, and `export { calcShippingEU as
            euroRate }`. Yet production traces show many callers, including a dispatcher that is handed only a region
            such as "EU" or "UK" and picks the function at run time. Which searches will complete the picture?
        correctas: [alias, fragmento]
        explicaciones:
          alias:
            es: >-
              Quien importa `euroRate` nunca escribe el nombre original, así que ese otro nombre necesita su propia
              búsqueda.
            en: >-
              Whoever imports `euroRate` never writes the original name, so that name needs a search of its own.
          ignorados:
            trampa: lugar
            es: >-
              Todo el código está en git, de modo que las exclusiones no ocultaron ninguna llamada.
            en: >-
              All the code is tracked, so the ignore rules hid no callers.
          tipos:
            trampa: lugar
            es: >-
              La primera búsqueda no llevaba filtro; repetirla da las mismas dos coincidencias.
            en: >-
              The first search had no filter; repeating it gives the same two hits.
          fragmento:
            es: >-
              El despachador compone el nombre con la región, y lo único que se puede encontrar es la raíz
              `calcShipping`.
            en: >-
              The dispatcher builds the name from the region, so only the stem `calcShipping` is there to be found.
          mayusculas:
            trampa: senal
            es: >-
              Los identificadores de TypeScript distinguen mayúsculas: escrito de otro modo sería otra función.
            en: >-
              TypeScript identifiers are case-sensitive, so a different capitalisation would be a different function.
      - id: rastrear-manejador-de-bajas
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Hay llamadas en código generado fuera de git y otras con el nombre construido.
        enunciado:
          es: >-
            Un Grep sin filtros de `on_member_left` en un proyecto Python solo encuentra su definición, y ningún
            módulo la importa con otro nombre. Al borrarla se rompen dos cosas. Una traza viene de `build/stubs/`, que
            se produce al instalar y nunca sale en `git status`. La otra acaba en un `getattr` dentro de un bus de
            eventos que recibe palabras como `joined` y `left`. ¿Cómo debe encontrar el asistente todos esos usos?
          en: >-
            An unfiltered Grep for `on_member_left` in a Python project finds only its definition, and no module
            imports it under another name. Deleting it breaks two things. One traceback comes from `build/stubs/`,
            which is produced at install time and never shows up in `git status`. The other ends in a `getattr` call
            inside an event bus that receives words like `joined` and `left`. How should the assistant find all such
            uses?
        correctas: [ignorados, fragmento]
        explicaciones:
          alias:
            trampa: lugar
            es: >-
              Aquí nada renombra la función, así que no hay más nombres que buscar.
            en: >-
              Nothing renames the function here, so there are no further names to look for.
          ignorados:
            es: >-
              Una carpeta de la que git nunca informa está ignorada, y Grep se la salta salvo que se le señale.
            en: >-
              A folder that git never reports is ignored, and Grep skips it unless it is pointed there.
          tipos:
            trampa: lugar
            es: >-
              No se aplicó ningún filtro de tipo. Esos ficheros se saltaron por estar ignorados, no por su extensión.
            en: >-
              No type filter was applied. Those files were skipped for being ignored, not for their extension.
          fragmento:
            es: >-
              El bus une un prefijo a la palabra del evento: buscar `on_member_` revela dónde se construye el nombre.
            en: >-
              The bus joins a prefix to the event's word, so searching for `on_member_` reveals where the name is
              built.
          mayusculas:
            trampa: senal
            es: >-
              Los nombres de Python distinguen mayúsculas, y ninguna de las trazas apunta a una variante de escritura.
            en: >-
              Python names are case-sensitive, and neither traceback points to a spelling variant.

  - id: busqueda-vacia
    tarea: "2.5"
    opciones:
      rutas:
        es: >-
          La herramienta usada compara el patrón con las rutas de los ficheros y nunca mira lo que contienen.
        en: >-
          The tool that was used compares the pattern with file paths, and never looks at what the files contain.
      ignorado:
        es: >-
          La herramienta usada se salta lo que excluye `.gitignore`, salvo que se le indique directamente esa ruta.
        en: >-
          The tool that was used skips whatever `.gitignore` excludes, unless it is given that path directly.
      regex:
        es: >-
          El patrón contiene caracteres que tienen un significado especial en una expresión regular y no se han
          escapado.
        en: >-
          The pattern contains characters that have a special meaning in a regular expression and were left unescaped.
      lineas:
        es: >-
          El texto buscado se reparte entre varias líneas, y por defecto el patrón se compara dentro de una sola.
        en: >-
          The text being sought is spread over several lines, and by default the pattern is matched within one.
    preguntas:
      - id: vacia-transcripciones-descargadas
        escenario: S3
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Glob ve los ficheros y Grep no, con un patrón trivial.
        enunciado:
          es: >-
            El repositorio de un proyecto de investigación guarda en `cache/`, que nunca se sube, transcripciones
            descargadas de comparecencias, en texto plano. Un Glob de `**/*.txt` enumera las sesenta, y Read muestra
            la palabra «desaladora» en la primera línea de una. Sin embargo, un Grep de `desaladora` desde la raíz
            solo da coincidencias en las notas del equipo. ¿Por qué se quedaron fuera las transcripciones?
          en: >-
            A research project's repository keeps downloaded hearing transcripts, as plain text, in `cache/`, which is
            never committed. The agent's Glob for `**/*.txt` lists all sixty, and Read shows the word "desalination"
            on the first line of one. Yet a Grep from the root for `desalination` reports matches only in the team's
            own notes. Why were the transcripts missed?
        correctas: [ignorado]
        explicaciones:
          rutas:
            trampa: lugar
            es: >-
              Eso describe a Glob. La búsqueda se hizo con Grep, que sí halló la palabra dentro de las notas.
            en: >-
              That describes Glob. The search was made with Grep, which did find the word inside the notes.
          ignorado:
            es: >-
              Grep respeta `.gitignore` y Glob, por defecto, no: por eso uno ve `cache/` y el otro no.
            en: >-
              Grep honours `.gitignore` and Glob by default does not, which is why one sees `cache/` and the other
              does not.
          regex:
            trampa: senal
            es: >-
              El patrón solo tiene letras, y en otros sitios coincide.
            en: >-
              The pattern is only letters, and it matches elsewhere.
          lineas:
            trampa: senal
            es: >-
              Es una sola palabra, vista entera en una línea.
            en: >-
              It is a single word, seen whole on one line.
      - id: vacia-indice-del-arreglo
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Los corchetes del patrón se leen como una clase de caracteres.
        enunciado:
          es: >-
            El informe de un fallo en el controlador de un instrumento de laboratorio cita la sentencia `buffer[idx] =
            0;`. El asistente pasa `buffer[idx]` a Grep y no obtiene resultados. Una desarrolladora abre entonces
            `src/serial.c`, un fichero versionado, y ahí está la sentencia, tal cual, en la línea 212. Un Grep de
            `buffer` a secas sí enumera ese fichero. ¿Qué salió mal la primera vez?
          en: >-
            A crash report from a lab-instrument driver quotes the statement `buffer[idx] = 0;`. The assistant passes
            `buffer[idx]` to Grep and gets no results. A developer then opens `src/serial.c`, a committed file, and
            there is the statement, exactly as quoted, on line 212. A Grep for just `buffer` does list that file. What
            went wrong the first time?
        correctas: [regex]
        explicaciones:
          rutas:
            trampa: lugar
            es: >-
              Grep sí busca en el contenido: halló `buffer` en un fichero cuyo nombre no lo contiene.
            en: >-
              Grep does search contents: it found `buffer` in a file whose name does not contain it.
          ignorado:
            trampa: lugar
            es: >-
              La segunda búsqueda llegó al fichero, así que no se lo está saltando.
            en: >-
              The second search reached the file, so it is not being skipped.
          regex:
            es: >-
              `[idx]` significa «una i, una d o una x», y el patrón busca `bufferi` y similares. Hacía falta
              `buffer\[idx\]`.
            en: >-
              `[idx]` means "one of i, d or x", so the pattern looks for `bufferi` and the like. It needed
              `buffer\[idx\]`.
          lineas:
            trampa: senal
            es: >-
              La sentencia entera está en la línea 212; el modo multilínea no cambiaría nada.
            en: >-
              The whole statement sits on line 212; multiline mode would change nothing.

  - id: explorar-estrategia
    tarea: "2.5"
    opciones:
      seguir:
        es: >-
          Buscar en el contenido una cadena distintiva, leer el fichero donde aparece y seguir las importaciones desde
          ahí.
        en: >-
          Search the contents for a distinctive string, read the file it appears in, and follow the imports from
          there.
      todo:
        es: >-
          Leer de principio a fin todos los ficheros de la carpeta antes de sacar conclusiones sobre el conjunto.
        en: >-
          Read every file in the folder from start to finish before drawing any conclusion about the whole.
      mapa:
        es: >-
          Enumerar las rutas que encajan con unos pocos patrones de nombre y deducir la estructura de su organización.
        en: >-
          List the paths that match a few name patterns, and infer the layout from how they are organised.
      tramo:
        es: >-
          Localizar el número de línea con una búsqueda y leer solo ese tramo del fichero con `offset` y `limit`.
        en: >-
          Locate the line number with a search, and read only that stretch of the file using `offset` and `limit`.
    preguntas:
      - id: explorar-que-servicios-hay
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          La pregunta es de inventario y la responden los nombres de fichero.
        enunciado:
          es: >-
            En su primer día con un monorepo de 20.000 ficheros, una arquitecta pide al asistente un inventario
            aproximado de su estructura: qué servicios desplegables existen y cuáles tienen migraciones de base de
            datos. No piensa en ninguna funcionalidad ni símbolo en particular. Por convención de la empresa, cada
            servicio tiene su `Dockerfile`, y los cambios de esquema se guardan en `migrations/`. ¿Qué enfoque le
            responde con menos gasto?
          en: >-
            On her first day with a 20,000-file monorepo, an architect asks the assistant for a rough inventory: which
            deployable services exist, and which of them have database migrations. She has no particular feature or
            symbol in mind. By company convention, each service has its own `Dockerfile`, and schema changes are kept
            under `migrations/`. Which approach answers her most cheaply?
        correctas: [mapa]
        explicaciones:
          seguir:
            trampa: lugar
            es: >-
              Seguir importaciones explica a fondo un flujo. Ella no tiene cadena de partida y quiere amplitud.
            en: >-
              Following imports explains one flow in depth. She has no starting string, and wants breadth.
          todo:
            trampa: capacidad
            es: >-
              Veinte mil ficheros no caben, y no ha preguntado por su contenido.
            en: >-
              Twenty thousand files would not fit, and their contents are not what she asked about.
          mapa:
            es: >-
              Los dos datos se ven en las rutas: un par de patrones de Glob dan el inventario sin abrir un fichero.
            en: >-
              Both facts are visible in the paths, so a couple of Glob patterns give the inventory without opening a
              file.
          tramo:
            trampa: lugar
            es: >-
              Eso sirve para un pasaje de un fichero enorme, y aquí no se busca ningún pasaje.
            en: >-
              That is for one passage in a huge file, and here no passage is being sought.
      - id: explorar-clausula-de-tarifas
        escenario: S1
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Se sabe qué fichero es, es enorme y solo interesa un apartado autónomo.
        enunciado:
          es: >-
            El agente de soporte de una operadora ferroviaria guarda las condiciones de transporte en un único
            documento Markdown de 48.000 líneas, en una ubicación conocida. Un viajero pregunta si puede llevar una
            bicicleta plegable. La norma es una cláusula autónoma, de una página más o menos, en algún punto del
            documento, y al chat aún le queda mucho. ¿Cómo debe consultarla el agente?
          en: >-
            A rail operator's support agent keeps its conditions of carriage in a single Markdown document of 48,000
            lines, at a known location. A passenger asks about travelling with a folding bicycle. The rule is one
            self-contained clause of about a page, somewhere in there, and the chat still has a long way to go. How
            should the agent consult it?
        correctas: [tramo]
        explicaciones:
          seguir:
            trampa: pesada
            es: >-
              La búsqueda solo señalaría el documento ya conocido, demasiado grande para leerlo entero y sin
              importaciones que seguir.
            en: >-
              The search would only point to the document already known, which is too big to read whole and has no
              imports to follow.
          todo:
            trampa: capacidad
            es: >-
              Gastaría el contexto de la conversación en miles de cláusulas para usar una.
            en: >-
              It would spend the conversation's context on thousands of clauses in order to use one.
          mapa:
            trampa: lugar
            es: >-
              La ubicación se conoce, y las rutas no revelan nada de lo que dice una cláusula.
            en: >-
              The location is known, and paths reveal nothing about what a clause says.
          tramo:
            es: >-
              Grep da la posición y Read trae solo esa página, con lo que el contexto queda libre para el resto del
              chat.
            en: >-
              Grep gives the position and Read brings in just that page, leaving the context free for the rest of the
              chat.

  - id: modificar-con-que
    tarea: "2.5"
    opciones:
      edit:
        es: >-
          Llamar a Edit sobre el fichero, con el texto exacto que se sustituye y el que ocupa su lugar.
        en: >-
          Call Edit on the file, giving the exact text to be replaced and the text that takes its place.
      write:
        es: >-
          Llamar a Write con la ruta del fichero y el texto íntegro que debe acabar conteniendo.
        en: >-
          Call Write with the path of the file and the entire text that it should end up containing.
      generar:
        es: >-
          Cambiar la fuente de la que deriva el fichero y ejecutar con Bash el generador del proyecto.
        en: >-
          Change the source that the file is derived from, and run the project's generator through Bash.
      script:
        es: >-
          Ejecutar con Bash un script breve que aplique la transformación mecánicamente y examinar después las
          diferencias resultantes.
        en: >-
          Run a short script through Bash that applies the transformation mechanically, and then inspect the resulting
          differences.
    preguntas:
      - id: modificar-cliente-regenerado
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        doctrina: true
        dato: >-
          El fichero se reconstruye en cada compilación a partir de otro.
        enunciado:
          es: >-
            Con el encargo de hacer opcional un campo de `api_client.ts`, el asistente cambió la línea, y las pruebas
            pasaron. A la mañana siguiente el cambio había desaparecido, sin que nadie lo revirtiera. El historial
            muestra que cada `make build` reescribe el fichero, siempre a la par que `openapi.yaml`, donde ese campo
            sigue marcado como obligatorio. ¿Cómo debe hacerse el cambio esta vez?
          en: >-
            Asked to make one field optional in `api_client.ts`, the assistant changed the line and the tests passed.
            The next morning the change was gone, although nobody had reverted it. The log shows that the file is
            rewritten by every `make build`, always in step with `openapi.yaml`, where that field is still marked as
            required. How should the change be made this time?
        correctas: [generar]
        explicaciones:
          edit:
            trampa: lugar
            es: >-
              Es la herramienta natural para una línea, pero es lo que se hizo ayer, y la próxima compilación volverá
              a borrarlo.
            en: >-
              It is the natural tool for one line, but it is what was done yesterday, and the next build will erase it
              again.
          write:
            trampa: lugar
            es: >-
              Sustituir el fichero entero dura igual de poco y cuesta más.
            en: >-
              Replacing the whole file is just as short-lived, and costs more.
          generar:
            es: >-
              El cliente es un producto. Solo sobrevive un cambio en `openapi.yaml`, y al recompilar pasa al cliente.
            en: >-
              The client is an output. Only a change to `openapi.yaml` survives, and rebuilding carries it into the
              client.
          script:
            trampa: pesada
            es: >-
              Un script conviene para un mismo cambio en muchos ficheros, y su resultado también se sobrescribiría.
            en: >-
              A script suits one change repeated across many files, and its result would be overwritten too.
      - id: modificar-resumen-nuevo
        escenario: S3
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          No se conserva nada del texto anterior y el nuevo no sale de ninguna regla.
        enunciado:
          es: >-
            Después de que una segunda ronda de búsquedas echara por tierra sus conclusiones, un agente de síntesis
            tiene que reemplazar `findings.md`, un borrador de dos páginas que redactó él mismo y acaba de releer. La
            versión nueva tiene otra estructura y otro argumento, y no se salva ni un párrafo. Nada más produce ni
            modifica el documento. ¿Qué operación es la natural?
          en: >-
            After a second round of searching overturned its conclusions, a synthesis agent has to replace
            `findings.md`, a two-page draft that it composed itself and has just reread. The new version has a
            different structure and argument, and not one paragraph carries over. Nothing else produces or modifies
            the document. Which operation is the natural one?
        correctas: [write]
        explicaciones:
          edit:
            trampa: pesada
            es: >-
              Tendría que reproducir con exactitud las dos páginas viejas solo para descartarlas. Edit es para cambios
              parciales.
            en: >-
              It would have to reproduce both old pages exactly, only to discard them. Edit is for partial changes.
          write:
            es: >-
              Cuando no se conserva nada, sobrescribir es una sola llamada, sin nada que casar ni que perder.
            en: >-
              When nothing is kept, overwriting is one call with nothing to match and nothing to lose.
          generar:
            trampa: inventada
            es: >-
              El borrador lo escribió el agente; no hay fuente ni generador detrás.
            en: >-
              The draft was written by the agent; there is no source or generator behind it.
          script:
            trampa: lugar
            es: >-
              Un argumento nuevo no es una transformación mecánica del anterior.
            en: >-
              A new argument is not a mechanical transformation of the old one.

  - id: integradas-habitos
    tarea: "2.5"
    opciones:
      buscar:
        es: >-
          Localizar primero con Grep los ficheros pertinentes, en vez de abrir candidatos uno tras otro con Read.
        en: >-
          Find the relevant files with Grep first, instead of opening candidates one after another with Read.
      editar:
        es: >-
          Hacer los cambios parciales con Edit, en vez de enviar el contenido completo del fichero con Write.
        en: >-
          Make partial changes with Edit, instead of sending the complete contents of the file through Write.
      estrechar:
        es: >-
          Repetir con patrones más estrechos una llamada a Glob truncada, en vez de dar su lista por completa.
        en: >-
          Repeat a Glob call with narrower patterns when it is truncated, instead of treating its list as complete.
      paginar:
        es: >-
          Continuar una lectura con `offset` cuando Read devuelve una vista parcial, en vez de quedarse en la primera
          página.
        en: >-
          Continue a Read with `offset` when it returns a partial view, instead of stopping at the first page.
      ejecutar:
        es: >-
          Ejecutar con Bash las comprobaciones del proyecto tras un cambio, en vez de juzgar el resultado leyéndolo.
        en: >-
          Run the project's checks through Bash after a change, instead of judging the result by reading it.
    preguntas:
      - id: habitos-cabeceras-de-licencia
        escenario: S4
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Se quedó en el tope de 100 rutas y reescribió ficheros enteros por una línea.
        enunciado:
          es: >-
            Con el encargo de actualizar el año del copyright en los 1.500 scripts SQL de un sistema de facturación,
            el asistente los enumeró con una llamada, leyó cada resultado hasta su última línea, lo guardó, pasó el
            linter y dio el trabajo por bueno. Cambiaron exactamente 100 scripts. En siete de ellos, el diff muestra
            además que falta algún comentario suelto, en mitad del script. ¿Qué hábitos habrían evitado estos
            resultados?
          en: >-
            Told to update the copyright year in all 1,500 SQL scripts of a billing system, the assistant listed them
            with one call, read each result down to its last line, saved it, ran the linter and reported success.
            Exactly 100 scripts were changed. In seven of those, the diff also shows a comment missing here and there,
            in the middle of the script. Which habits would have prevented these outcomes?
        correctas: [editar, estrechar]
        explicaciones:
          buscar:
            trampa: lugar
            es: >-
              Todos los scripts necesitaban el cambio, de modo que no se abrió ningún candidato irrelevante.
            en: >-
              Every script needed the change, so no irrelevant candidates were opened.
          editar:
            es: >-
              Las pérdidas lejos de la cabecera indican que se regeneraron ficheros enteros. Edit solo toca la cadena
              que coincide.
            en: >-
              Losses far from the header mean that whole files were regenerated. Edit touches only the string that it
              matches.
          estrechar:
            es: >-
              Con tantas coincidencias, Glob muestra solo 100 rutas y lo avisa. Buscar carpeta por carpeta habría
              llegado a los otros 1.400.
            en: >-
              With that many matches, Glob shows only 100 paths and says so. Searching folder by folder would have
              reached the other 1,400.
          paginar:
            trampa: senal
            es: >-
              Cada fichero se leyó hasta el final, y a una vista parcial le faltaría la cola, no comentarios sueltos.
              Se perdieron al escribir.
            en: >-
              Each file was read to the end, and a partial view would miss the tail, not scattered comments. They were
              lost in the writing.
          ejecutar:
            trampa: lugar
            es: >-
              Sí pasó el linter, que no advierte ni un comentario ausente ni un script sin tocar.
            en: >-
              It did run the linter, which notices neither a missing comment nor an untouched script.
      - id: habitos-horario-de-tienda
        escenario: S1
        fuente: https://code.claude.com/docs/en/tools-reference
        dato: >-
          Un cambio de una línea genera miles de tokens y altera texto ajeno.
        enunciado:
          es: >-
            El agente de soporte de un supermercado mantiene su propio documento de preguntas frecuentes, de 700
            líneas. Para corregir el horario dominical de una tienda, dio con la entrada en una sola búsqueda, cargó
            el documento por completo y después pasó el comprobador de enlaces, sin errores. Aun así, la actualización
            consumió 11.000 tokens de salida, y dos respuestas ajenas quedaron sutilmente reformuladas. ¿Qué debe
            hacer de otro modo?
          en: >-
            A supermarket's support agent maintains its own 700-line FAQ. To correct one branch's Sunday hours, it
            located the entry with a single search, loaded the document completely, and ran the link checker
            afterwards, which passed. Yet the update consumed 11,000 output tokens, and two unrelated answers came out
            subtly reworded. What should it do differently?
        correctas: [editar]
        explicaciones:
          buscar:
            trampa: lugar
            es: >-
              Encontró la entrada con una búsqueda, y leer cuesta tokens de entrada, no de salida.
            en: >-
              It found the entry with one search, and reading costs input tokens, not output.
          editar:
            es: >-
              Tanta salida para una línea significa que volvió a teclear el documento, y así se alteraron también
              otras respuestas.
            en: >-
              So much output for one line means that it retyped the document, which is also how other answers drifted.
          estrechar:
            trampa: lugar
            es: >-
              Solo interviene un documento, y no se recortó ninguna lista de rutas.
            en: >-
              Only one document is involved, and no list of paths was cut short.
          paginar:
            trampa: senal
            es: >-
              El documento se cargó por completo; una vista parcial perdería el final, no reformularía el medio.
            en: >-
              The document was loaded completely; a partial view would lose its end, not reword its middle.
          ejecutar:
            trampa: lugar
            es: >-
              La comprobación disponible se ejecutó y pasó. No puede detectar un cambio de redacción.
            en: >-
              The available check was run and passed. It cannot detect a change of wording.
