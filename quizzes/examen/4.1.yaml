familias:
  - id: criterios-remedio
    tarea: "4.1"
    opciones:
      categorias:
        es: >-
          Sustituir la redacción general por una lista de los tipos de problema que se comunican y los que se omiten.
        en: >-
          Replace the general wording with a list of the kinds of issue to report and the kinds to skip.
      gravedad:
        es: >-
          Definir cada nivel de gravedad con una condición comprobable y acompañar cada uno de una muestra de código.
        en: >-
          Define each severity level by a condition that can be checked, and attach a code sample to each.
      apagar:
        es: >-
          Desactivar por ahora una categoría de hallazgos y rehacer sus instrucciones fuera de las pull requests
          reales.
        en: >-
          Switch off one category of findings for now, and rework its instructions away from live pull requests.
      todo:
        es: >-
          Decir al revisor que comunique todo lo que advierta y dejar el filtrado para una etapa posterior.
        en: >-
          Tell the reviewer to report everything that it notices, and leave the filtering to a later stage.
    preguntas:
      - id: criterios-concurrencia-en-falso
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        doctrina: true
        dato: >-
          Una sola categoría genera casi todo el ruido y arreglarla llevará semanas.
        enunciado:
          es: >-
            El revisor de una empresa de reventa de entradas tiene listas explícitas de qué comunicar y una escala de
            gravedad que nadie discute. Los desarrolladores aceptan más del 85 % de sus hallazgos de seguridad y
            lógica, pero solo el 9 % en la categoría de concurrencia, que es la mitad del volumen. Dos retoques
            rápidos fallaron, y un arreglo serio llevará tres semanas. Entretanto, los equipos han empezado a
            silenciar el bot. ¿Qué haces hoy?
          en: >-
            A ticket reseller's reviewer has explicit lists of what to report and a severity scale that people agree
            with. Developers accept over 85% of its security and logic findings, but only 9% in the concurrency
            category, which makes up half the volume. Two quick rewordings failed, and a proper fix will take three
            weeks. Meanwhile, teams have begun to mute the bot. What should you do today?
        correctas: [apagar]
        explicaciones:
          categorias:
            trampa: lugar
            es: >-
              Esas listas ya existen y funcionan en las demás categorías.
            en: >-
              Those lists exist, and they work for the other categories.
          gravedad:
            trampa: lugar
            es: >-
              Los comentarios son erróneos, no están mal etiquetados; una falsa alarma es ruido en cualquier nivel.
            en: >-
              The comments are wrong, not mislabelled; a false alarm is noise at any level.
          apagar:
            es: >-
              Tres semanas más de ruido costarían la credibilidad de los buenos hallazgos. Pausar la categoría mala
              hace perder muy poco.
            en: >-
              Three more weeks of noise would cost the credibility of the good findings. Pausing the bad category
              loses very little.
          todo:
            trampa: lugar
            es: >-
              Eso cura los hallazgos omitidos. Aquí añadiría volumen a un bot al que ya silencian por eso.
            en: >-
              That cures missed findings. Here it would add volume to a bot that is being muted for it.
      - id: criterios-doble-criba
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        dato: >-
          La primera etapa se autocensura aunque otra ya verifica cada hallazgo.
        enunciado:
          es: >-
            El pipeline de una gestoría de nóminas tiene una etapa que busca fallos en categorías bien definidas y
            otra que verifica y ordena cada uno. A la primera se le pide comunicar solo lo que sepa con certeza que
            importa. Casi nada falso se publica, y el verificador apenas rechaza nada. Pero de veinte fallos recientes
            en producción, de todas las categorías, doce se advirtieron en la investigación de la primera etapa y no
            figuraban en su salida. ¿Qué cambio ayuda más?
          en: >-
            A payroll firm's pipeline has one stage that looks for bugs in well-defined categories and another that
            verifies and ranks each. The first is told to report only what it is certain matters. Almost nothing false
            gets posted, and the verifier rejects hardly anything. Yet of twenty recent production bugs, across all
            categories, twelve were noticed during the first stage's investigation and absent from its output. Which
            change helps most?
        correctas: [todo]
        explicaciones:
          categorias:
            trampa: lugar
            es: >-
              Los tipos de problema están definidos y los fallos entraban en ellos; se perdieron en el listón de
              certeza.
            en: >-
              The kinds of issue are defined and the bugs fell within them; they were lost at the certainty bar.
          gravedad:
            trampa: lugar
            es: >-
              Unas etiquetas mejores no hacen nada por hallazgos que nunca se escriben.
            en: >-
              Better labels do nothing for findings that are never written down.
          apagar:
            trampa: fallo
            es: >-
              Ninguna categoría es ruidosa, y quitar una haría perder aún más fallos.
            en: >-
              No category is noisy, and dropping one would lose still more bugs.
          todo:
            es: >-
              El buscador se autocensura mientras el verificador está ocioso. Deja que uno busque cobertura y el otro,
              precisión.
            en: >-
              The finder is censoring itself while the verifier sits idle. Let one aim for coverage and the other for
              precision.
      - id: criterios-se-prudente
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        dato: >-
          El prompt solo expresa una actitud, y el equipo sí sabe qué quiere y qué no.
        enunciado:
          es: >-
            El prompt de revisión de una cadena veterinaria dice, entero: «Busca problemas. Sé prudente y comenta solo
            si estás seguro». Su salida va directa a la pull request, y nada depende de sus etiquetas de gravedad. Los
            desarrolladores descartan la mitad: observaciones sobre nombres, orden de importaciones y costumbres
            locales, todas ciertas y dichas con aplomo. Atienden casi todo lo relativo a lógica rota o datos
            expuestos. Añadir «sé muy selectivo» redujo ambas clases por igual. ¿Qué cambio subirá la precisión?
          en: >-
            A vet chain's review prompt reads, in full: "Look for problems. Be conservative, and comment only when
            confident." Its output goes straight to the pull request, and nothing acts on its severity labels.
            Developers dismiss half of it: remarks on naming, import order and local idioms, all true and confidently
            stated. They act on nearly everything about broken logic or exposed data. Adding "be very selective" cut
            both sorts alike. Which change will raise precision?
        correctas: [categorias]
        explicaciones:
          categorias:
            es: >-
              El modelo también está seguro de las observaciones que sobran, así que la confianza no las filtra. Hay
              que decirle qué asuntos importan a este equipo.
            en: >-
              The model is sure of the unwanted remarks too, so confidence cannot filter them. It needs to be told
              which subjects matter to this team.
          gravedad:
            trampa: lugar
            es: >-
              Se publicarían las mismas observaciones, mejor etiquetadas, y nada usa las etiquetas.
            en: >-
              The same remarks would be posted, better labelled, and nothing uses the labels.
          apagar:
            trampa: lugar
            es: >-
              El prompt no tiene categorías que desactivar. Pausar una conviene a una comprobación deseada que
              necesita un arreglo largo.
            en: >-
              The prompt has no categories to switch off. Pausing one suits a wanted check that needs lengthy repair.
          todo:
            trampa: lugar
            es: >-
              No hay etapa posterior, y construirla seguiría exigiendo decir qué se conserva.
            en: >-
              There is no later stage, and building one would still require saying what to keep.
      - id: criterios-critico-segun-el-dia
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Los hallazgos son buenos; lo que varía es la etiqueta que bloquea la integración.
        enunciado:
          es: >-
            En una empresa de tranvías, la integración se bloquea siempre que el revisor marca algo como «crítico».
            Los desarrolladores coinciden en que casi todos sus hallazgos, de cualquier categoría, son reales y
            merecen comunicarse, y las auditorías muestran pocas omisiones. Pero el mismo nulo sin comprobar fue
            «crítico» el lunes y «bajo» el miércoles, y una errata en un mensaje de registro retuvo una versión. El
            prompt dice: «Califica cada problema como corresponda». ¿Qué harías al respecto?
          en: >-
            At a tram operator, a merge is blocked whenever the reviewer marks something "critical". Developers agree
            that nearly all its findings, in every category, are real and worth reporting, and audits show few misses.
            Yet the same unchecked null was "critical" on Monday and "low" on Wednesday, while a typo in a log message
            held up a release. The prompt says to "rate each issue appropriately". What would you do about it?
        correctas: [gravedad]
        explicaciones:
          categorias:
            trampa: lugar
            es: >-
              Lo que se comunica ya es lo correcto; una lista así no dice nada de lo grave que es cada cosa.
            en: >-
              What gets reported is already right; such a list says nothing about how serious each item is.
          gravedad:
            es: >-
              «Como corresponda» hace que cada ejecución invente su escala. Una condición y una muestra por nivel dan
              a todas la misma.
            en: >-
              "Appropriately" makes each run invent its own scale. A condition and a sample per level give every run
              the same one.
          apagar:
            trampa: fallo
            es: >-
              Ninguna categoría es ruidosa, así que se perderían buenos hallazgos y el resto seguiría calificándose
              sin criterio fijo.
            en: >-
              No category is noisy, so good findings would be lost and the rest would still be rated erratically.
          todo:
            trampa: lugar
            es: >-
              Eso cura las omisiones, que son pocas. Habría más hallazgos con las mismas etiquetas inestables.
            en: >-
              That cures omissions, which are few. There would be more findings with the same unsteady labels.

  - id: criterios-comentarios
    tarea: "4.1"
    opciones:
      contradice:
        es: >-
          Señalar un comentario cuando el comportamiento que afirma difiera de lo que hace realmente el código
          contiguo.
        en: >-
          Flag a comment when the behaviour that it claims differs from what the code beside it actually does.
      repite:
        es: >-
          Señalar un comentario cuando repita el código contiguo sin aportar ningún motivo ni restricción propios.
        en: >-
          Flag a comment when it restates the code beside it and gives no reason or constraint of its own.
      publico:
        es: >-
          Señalar un comentario cuando pertenezca a una función exportada y deje sin describir un parámetro o un
          error.
        en: >-
          Flag a comment when it belongs to an exported function and leaves a parameter or an error undescribed.
      referencia:
        es: >-
          Señalar un comentario cuando nombre un fichero, una función o un ticket que ya no se puedan encontrar.
        en: >-
          Flag a comment when it names a file, function or ticket that can no longer be found.
    preguntas:
      - id: criterios-lo-que-borran
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        dato: >-
          Los avisos aceptados caen sobre comentarios ciertos y completos que no aportan nada; cada criterio rival da
          un aviso descartado.
        enunciado:
          es: >-
            Un equipo de robótica quiere cambiar «comprueba que los comentarios sean buenos» por algo verificable.
            Aceptó los avisos sobre `// recorre las articulaciones` encima de ese bucle y sobre un `setSpeed(v)`
            exportado, documentado como «Fija la velocidad en v». Descartó los avisos sobre `// el sensor necesita
            unos 20 ms` encima de una espera de 25, sobre un apaño que citaba un ticket borrado y sobre la advertencia
            de seguridad de una función exportada que omitía sus parámetros. ¿Qué criterio recoge su juicio?
          en: >-
            A robotics team wants to replace "check that comments are good" with something testable. It accepted flags
            on `// loop over the joints` above such a loop, and on an exported `setSpeed(v)` documented as "Sets the
            speed to v". It dismissed flags on `// the sensor needs about 20 ms` above a 25 ms delay, on a workaround
            citing a deleted ticket, and on an exported function's safety warning that omitted its parameters. Which
            criterion captures this team's judgement?
        correctas: [repite]
        explicaciones:
          contradice:
            trampa: senal
            es: >-
              Los dos casos aceptados dicen la verdad sobre el código. Este criterio los pasaría por alto y quizá
              señalaría el del sensor, que se descartó.
            en: >-
              Both accepted cases tell the truth about the code. This test would miss them and might raise the sensor
              one, which was dismissed.
          repite:
            es: >-
              Atrapa los dos comentarios que no aportan nada y respeta los tres que cuentan algo que el código no
              dice.
            en: >-
              It catches the two comments that add nothing, and spares the three that tell the reader something the
              code cannot.
          publico:
            trampa: senal
            es: >-
              `setSpeed` sí describe su parámetro. Este criterio señalaría en cambio la advertencia de seguridad, que
              el equipo descartó.
            en: >-
              `setSpeed` does describe its parameter. This test would raise the safety warning instead, which the team
              dismissed.
          referencia:
            trampa: senal
            es: >-
              Solo señalaría el ticket borrado, que al equipo no le importó.
            en: >-
              It would raise only the deleted ticket, which the team did not mind.
      - id: criterios-segundos-o-milisegundos
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/prompting-claude-sonnet-5
        dato: >-
          Los incidentes vinieron de comentarios completos pero falsos.
        enunciado:
          es: >-
            Dos caídas en una empresa de aparcamientos empezaron porque alguien se fio de un comentario. Uno decía
            «espera en segundos» sobre un valor privado usado como milisegundos; el otro, «devuelve null si no existe»
            sobre una función exportada, documentada por entero, que lanza una excepción. La instrucción del revisor,
            «asegúrate de que los comentarios sean exactos y útiles», enterró ambos bajo decenas de observaciones de
            redacción y números de ticket viejos. ¿Qué debería decir?
          en: >-
            Two outages at a parking operator began with a developer trusting a comment. One read "timeout in seconds"
            on a private value used as milliseconds; the other, "returns null if absent" on a fully documented
            exported function that throws. The reviewer's instruction, "make sure comments are accurate and useful",
            had buried both under dozens of remarks on wording and stale ticket numbers. What should it say instead?
        correctas: [contradice]
        explicaciones:
          contradice:
            es: >-
              Es una prueba con respuesta de sí o no, atrapa ambos comentarios y excluye las cuestiones de redacción.
            en: >-
              It is a test with a yes or no answer, it catches both comments, and it excludes matters of wording.
          repite:
            trampa: senal
            es: >-
              Los comentarios redundantes son inofensivos, y estos dos no repetían el código: lo describían mal.
            en: >-
              Redundant comments are harmless, and these two did not echo the code: they misdescribed it.
          publico:
            trampa: senal
            es: >-
              Un caso era privado y el otro estaba completo. Estar completo no hace cierto un comentario.
            en: >-
              One case was private and the other complete. Being complete does not make a comment true.
          referencia:
            trampa: senal
            es: >-
              Conservaría el ruido de los tickets y se saltaría las dos causas de las caídas.
            en: >-
              It would keep the noise about tickets and miss both causes of the outages.

  - id: criterios-categoria-ruidosa
    tarea: "4.1"
    opciones:
      pausar:
        es: >-
          Dejar de publicar los hallazgos de rendimiento, mantener las demás categorías y revisar aparte los criterios
          de esa.
        en: >-
          Stop posting the performance findings, keep the other categories running, and revise that category's
          criteria offline.
      publicar:
        es: >-
          Publicar los hallazgos de rendimiento con sus criterios actuales y seguir midiendo cuántos de ellos se
          aceptan.
        en: >-
          Post the performance findings under their present criteria, and go on tracking how many of them are
          accepted.
      acotar:
        es: >-
          Seguir publicando los hallazgos de rendimiento y añadir a sus criterios una exclusión para una parte
          concreta del repositorio.
        en: >-
          Keep posting performance findings, and add an exclusion to their criteria for one particular part of the
          repository.
      comun:
        es: >-
          Reescribir la instrucción que comparten todas las categorías y dejar como está la redacción propia del
          rendimiento.
        en: >-
          Rewrite the instruction that all the categories share, and leave the wording specific to performance as it
          is.
    preguntas:
      - id: criterios-scripts-de-un-solo-uso
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Casi todos los descartes se concentran en una carpeta.
        enunciado:
          es: >-
            En una casa de subastas en línea solo se acepta el 41 % de los hallazgos de rendimiento, frente a un 85 %
            estable en las demás categorías. Los desglosas. En `services/` se aceptaron 52 de 58, y uno evitó una
            caída. En `oneoff/`, que guarda scripts que se ejecutan una vez y se tiran, 2 de 74. ¿Cuál es la respuesta
            proporcionada?
          en: >-
            Only 41% of the performance findings at an online auction house are accepted, against about 85% in the
            other categories, whose figures are steady. You break them down. Under `services/`, 52 of 58 were
            accepted, and one prevented an outage. Under `oneoff/`, which holds scripts that are run once and thrown
            away, 2 of 74 were. What is the proportionate response?
        correctas: [acotar]
        explicaciones:
          pausar:
            trampa: fallo
            es: >-
              Renunciaría a hallazgos que aciertan nueve de cada diez veces, cuando el arreglo ya se conoce y ocupa
              una línea.
            en: >-
              It would give up findings that are right nine times in ten, when the fix is already known and takes a
              line.
          publicar:
            trampa: blanda
            es: >-
              Seguir midiendo solo confirmaría el ruido mientras este desgasta la confianza.
            en: >-
              More tracking would only confirm the noise while it wears down trust.
          acotar:
            es: >-
              Los criterios son buenos y se aplican donde la velocidad no importa. Omitir `oneoff/` sube la categoría
              a cerca del 90 %.
            en: >-
              The criteria are good and are being applied where speed does not matter. Skipping `oneoff/` brings the
              category to about 90%.
          comun:
            trampa: lugar
            es: >-
              Las demás categorías están sanas, y cambiar lo que comparten las pone en riesgo.
            en: >-
              The other categories are healthy, and changing what they share puts them at risk.
      - id: criterios-mal-en-todas-partes
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        doctrina: true
        dato: >-
          El ruido es de una sola categoría y está repartido por todo el repositorio.
        enunciado:
          es: >-
            En una web de recetas, los desarrolladores descartan el 88 % de los hallazgos de rendimiento del revisor.
            La tasa es parecida en todas las carpetas y lenguajes, y nadie ha visto aún qué tienen en común los malos.
            Seguridad y corrección, que usan la misma instrucción inicial, tienen un 90 % de aceptación, pero el
            tiempo que tarda la gente en atenderlos se ha triplicado desde que se añadió rendimiento. ¿Cómo lo
            gestionas?
          en: >-
            At a recipe site, developers dismiss 88% of the reviewer's performance findings. The rate is much the same
            in every directory and language, and nobody has yet found what the bad ones have in common. Security and
            correctness, which use the same opening instruction, are at 90% acceptance, but the time people take to
            respond to them has tripled since performance was added. How do you handle this?
        correctas: [pausar]
        explicaciones:
          pausar:
            es: >-
              El ruido ya retrasa la atención a las categorías buenas, y no hay arreglo rápido. Repáralo donde nadie
              tenga que leerlo.
            en: >-
              The noise is already slowing attention to the good categories, and there is no quick fix. Repair it
              where nobody has to read it.
          publicar:
            trampa: blanda
            es: >-
              La cifra ya está clara, y cada semana así enseña a la gente a ignorar el bot.
            en: >-
              The figure is clear already, and each week of it teaches people to ignore the bot.
          acotar:
            trampa: lugar
            es: >-
              Una exclusión sirve cuando el ruido se concentra en un sitio; este está en todas partes.
            en: >-
              An exclusion works when the noise is concentrated somewhere; this is everywhere.
          comun:
            trampa: lugar
            es: >-
              Dos categorías van bien con esa instrucción, así que no es la culpable.
            en: >-
              Two categories do well with that instruction, so it is not the culprit.

  - id: criterios-politica
    tarea: "4.1"
    opciones:
      rutas:
        es: >-
          Enumerar las rutas en las que no deben publicarse hallazgos, como el código generado y las bibliotecas de
          terceros.
        en: >-
          List the paths on which no findings should be posted, such as generated code and vendored libraries.
      linter:
        es: >-
          Indicar al revisor que omita cualquier tipo de problema que ya vigile otra comprobación del pipeline.
        en: >-
          Tell the reviewer to leave out any kind of problem that another check in the pipeline enforces.
      tope:
        es: >-
          Fijar un máximo de observaciones menores por revisión y dar el resto como un recuento en el resumen.
        en: >-
          Set a maximum number of minor remarks per review, with the remainder given as a count in the summary.
      prueba:
        es: >-
          Exigir que toda afirmación sobre el comportamiento cite el fichero y la línea del código que la demuestran.
        en: >-
          Require every claim about behaviour to cite the file and line of the source that demonstrate it.
      propia:
        es: >-
          Añadir una comprobación con nombre, propia de este repositorio, que el revisor deba aplicar a cada pull
          request.
        en: >-
          Add a named check, specific to this repository, that the reviewer must apply to every pull request.
    preguntas:
      - id: criterios-ciertos-pero-inutiles
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Los descartes son sobre código generado y sobre lo que ya señala otra herramienta.
        enunciado:
          es: >-
            Lees 200 comentarios descartados del revisor de un fabricante de bicicletas. Todos son ciertos y citan su
            evidencia, y ninguna revisión tiene más de cuatro. La mitad señala defectos reales en ficheros `*_pb2.py`,
            que `protoc` sobrescribe en cada compilación. Casi todos los demás tratan de importaciones sin usar en
            código escrito a mano, en pull requests que Ruff ya había puesto en rojo. No consta ningún fallo omitido.
            ¿Qué debe entrar en las instrucciones de revisión?
          en: >-
            You read 200 dismissed comments from a bike maker's reviewer. All are factually true and quote their
            evidence, and no review has more than four. About half point out real flaws in `*_pb2.py` files, which
            `protoc` overwrites on each build. Most of the others are about unused imports in handwritten code, on
            pull requests that Ruff had already turned red. No missed bugs have been reported. What belongs in the
            review instructions?
        correctas: [rutas, linter]
        explicaciones:
          rutas:
            es: >-
              Nadie puede atender un comentario sobre un fichero que se regenera, por cierto que sea.
            en: >-
              Nobody can act on a comment about a file that is regenerated, however true it is.
          linter:
            es: >-
              Ruff ya avisa de esas importaciones, y de forma determinista; decirlo dos veces solo añade lectura.
            en: >-
              Ruff already reports those imports, deterministically; saying it twice only adds reading.
          tope:
            trampa: senal
            es: >-
              Cuatro comentarios no son una avalancha, y un tope no elegiría los útiles.
            en: >-
              Four comments is no flood, and a cap would not choose the useful ones.
          prueba:
            trampa: lugar
            es: >-
              Exigir pruebas elimina afirmaciones falsas, y estas son ciertas y están documentadas.
            en: >-
              An evidence bar removes false claims, and these are true and documented.
          propia:
            trampa: lugar
            es: >-
              Las comprobaciones adicionales curan omisiones, y no hay ninguna.
            en: >-
              Extra checks cure omissions, of which there are none.
      - id: criterios-cuarenta-y-suposiciones
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          Hay demasiadas observaciones menores válidas y afirmaciones deducidas de los nombres.
        enunciado:
          es: >-
            El repositorio de una empresa de formación en línea está escrito a mano y no tiene linter. A los autores
            les gustan las pequeñas sugerencias de legibilidad del revisor, pero cuarenta de golpe ocultan la que
            importa. Sus hallazgos serios flojean por otro lado: anunció que `getUser()` «consulta la base de datos en
            cada llamada» y que `tmpKey` «nunca se guarda», ambas cosas falsas, al parecer guiándose por los
            identificadores. No se le escapan fallos reales. ¿Qué instrucciones añadirías?
          en: >-
            An e-learning firm's repository is all handwritten and has no linter. Authors like the reviewer's small
            readability suggestions, but forty at a time hide the one that matters. Its serious findings have another
            weakness: it announced that `getUser()` "hits the database on every call" and that `tmpKey` "is never
            persisted", both false, apparently going by what the identifiers suggest. It has not been missing real
            bugs. Which instructions would you add?
        correctas: [tope, prueba]
        explicaciones:
          rutas:
            trampa: lugar
            es: >-
              No hay código generado ni de terceros que excluir.
            en: >-
              There is no generated or vendored code to exclude.
          linter:
            trampa: lugar
            es: >-
              Ninguna otra comprobación cubre estas observaciones, así que no se quitaría nada.
            en: >-
              No other check covers these remarks, so nothing would be removed.
          tope:
            es: >-
              Las sugerencias gustan y solo molesta su número, que es lo que controla un tope.
            en: >-
              The suggestions are welcome and only their number hurts, which is what a cap controls.
          prueba:
            es: >-
              Tener que señalar la línea obliga al revisor a leer la función en vez de adivinar por su nombre.
            en: >-
              Having to point at the line forces the reviewer to read the function instead of guessing from its name.
          propia:
            trampa: lugar
            es: >-
              La queja es de exceso y de error, no de algo que se pase por alto.
            en: >-
              The complaint is excess and error, not something overlooked.

  - id: criterios-causa
    tarea: "4.1"
    opciones:
      vago:
        es: >-
          El prompt usa un término que nunca define, así que cada ejecución traza la raya en un sitio distinto.
        en: >-
          The prompt uses a term that it never defines, so each run draws the line in a different place.
      cautela:
        es: >-
          El prompt pide contención, así que el modelo se calla problemas reales que de hecho ha advertido.
        en: >-
          The prompt asks for restraint, so the model leaves out real problems that it has in fact noticed.
      contagio:
        es: >-
          Una categoría da tantas falsas alarmas que la gente ha dejado de leer los hallazgos de las demás.
        en: >-
          One category produces so many false alarms that people have stopped reading the findings of the others.
      cuota:
        es: >-
          El prompt exige un número fijo de hallazgos, así que el modelo los aporta existan o no.
        en: >-
          The prompt demands a set number of findings, so the model supplies them whether or not they exist.
    preguntas:
      - id: criterios-avisos-buenos-sin-leer
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Los avisos buenos siguen saliendo; lo que cambió es la conducta de quien los lee.
        enunciado:
          es: >-
            El extractor de una agencia de aduanas avisa a los administrativos de problemas en los documentos de
            envío. Sus avisos de «falta licencia» son estables entre ejecuciones y aciertan el 96 % de las veces, y
            antes se atendían casi todos. En marzo se añadió un aviso de «redacción inusual», que salta en casi todos
            los expedientes, aunque algunos salen sin ninguno. Desde entonces han retenido tres envíos en la frontera,
            cada uno con un aviso de licencia correcto sin abrir. ¿Qué lo explica mejor?
          en: >-
            A customs broker's extractor warns clerks about problems in shipping documents. Its "missing licence"
            warnings are stable between runs and right 96% of the time, and clerks used to act on nearly all. In March
            an "unusual wording" warning was added, which fires on most files, though some still come out with no
            warning. Since then, three shipments have been held at the border, each with a correct licence warning
            left unopened. What best explains this?
        correctas: [contagio]
        explicaciones:
          vago:
            trampa: lugar
            es: >-
              Puede que «inusual» sea vago, pero los avisos de licencia salieron de forma estable y correcta. Lo que
              falló es que nadie los abrió.
            en: >-
              "Unusual" may well be vague, but the licence warnings were raised steadily and correctly. What failed is
              that nobody opened them.
          cautela:
            trampa: senal
            es: >-
              No se calló nada: los tres avisos estaban ahí.
            en: >-
              Nothing was withheld: all three warnings were there.
          contagio:
            es: >-
              La gente se fía de una herramienta o la ignora en bloque, así que un aviso ruidoso arrastra a los
              certeros.
            en: >-
              People trust or ignore a tool as a whole, so a noisy warning takes the accurate ones down with it.
          cuota:
            trampa: senal
            es: >-
              Con una cuota, ningún expediente saldría sin avisos.
            en: >-
              With a quota no file would come out without warnings.
      - id: criterios-demasiado-compleja
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          La misma función recibe veredictos distintos en ejecuciones idénticas.
        enunciado:
          es: >-
            Al revisor de un puerto deportivo solo se le dice: «Señala toda función que sea demasiado compleja». Cinco
            revisiones de la misma pull request dan entre cero y siete hallazgos. Un analizador de 35 líneas es
            «difícil de seguir» en tres y «adecuadamente sencillo» en las otras dos. La gente no ha dejado de leer los
            hallazgos, y discute cuáles son falsas alarmas. ¿Qué hay detrás de estos resultados?
          en: >-
            A marina's reviewer is told only: "Point out every function that is too complex." Five reviews of one
            unchanged pull request produce between zero and seven findings. A 35-line parser is called "hard to
            follow" in three and "appropriately simple" in the other two. People have not stopped reading the
            findings, and argue about which are false alarms. What lies behind these results?
        correctas: [vago]
        explicaciones:
          vago:
            es: >-
              «Demasiado compleja» es una actitud, no una prueba. Un límite de anidamiento o de ramas daría a todas
              las ejecuciones la misma vara de medir.
            en: >-
              "Too complex" is an attitude, not a test. A limit on nesting or branches would give every run the same
              yardstick.
          cautela:
            trampa: senal
            es: >-
              El prompt pide todos los casos, y cuando el analizador se libra es porque se juzga sencillo, no porque
              se calle.
            en: >-
              The prompt asks for every case, and when the parser is spared it is judged simple, not kept quiet.
          contagio:
            trampa: senal
            es: >-
              La gente sigue leyendo, y su confianza tampoco podría alterar la salida del modelo.
            en: >-
              People are still reading, and their trust could not alter the model's output anyway.
          cuota:
            trampa: senal
            es: >-
              El recuento va de cero a siete, así que no se está rellenando ningún cupo.
            en: >-
              The count ranges from zero to seven, so no number is being filled.

  - id: criterios-medir
    tarea: "4.1"
    opciones:
      precision:
        es: >-
          Agrupar por categoría los hallazgos pasados y calcular qué parte de cada grupo se aceptó o se descartó.
        en: >-
          Group past findings by category, and work out what share of each group people accepted or dismissed.
      sembrar:
        es: >-
          Ejecutar el prompt con entradas cuyos problemas reales se conocen de antemano y contar cuántos comunica.
        en: >-
          Run the prompt on inputs whose real problems are known beforehand, and count how many it reports.
      repetir:
        es: >-
          Ejecutar el prompt varias veces con las mismas entradas y comparar las etiquetas de una ejecución a otra.
        en: >-
          Run the prompt several times on the same inputs, and compare the labels from one run to the next.
      personas:
        es: >-
          Dar los criterios escritos a dos colegas, pedirles que etiqueten por separado los mismos casos y comparar
          sus respuestas.
        en: >-
          Give the written criteria to two colleagues, have them label the same cases separately, and compare their
          answers.
    preguntas:
      - id: criterios-relanzar-hasta-que-pase
        escenario: S5
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        dato: >-
          La queja es que el veredicto cambia sin cambiar el código.
        enunciado:
          es: >-
            Los desarrolladores de un fondo de pensiones aseguran que, cuando el revisor bloquea una integración,
            pulsar «reintentar» suele hacer desaparecer el bloqueo. Dos colegas que aplicaron a mano los criterios
            escritos coincidieron en todos los casos, y la aceptación de los hallazgos publicados es alta en cada
            categoría. El trabajo sobrescribe su salida anterior, así que no hay registro que consultar. ¿Qué medición
            confirmaría o refutaría la queja?
          en: >-
            Developers at a pension fund claim that when the reviewer blocks a merge, pressing "retry" often makes the
            block go away. Two colleagues who applied the written criteria by hand agreed on every case, and
            acceptance of posted findings is high in each category. The job overwrites its earlier output, so there is
            no record to consult. Which measurement would confirm or refute the claim?
        correctas: [repetir]
        explicaciones:
          precision:
            trampa: senal
            es: >-
              La aceptación describe los hallazgos publicados, no si volverían a publicarse.
            en: >-
              Acceptance describes the findings that were posted, not whether they would be posted again.
          sembrar:
            trampa: senal
            es: >-
              Una pasada sobre fallos conocidos mide cuántos se encuentran y no puede mostrar que un veredicto cambie.
            en: >-
              One pass over known bugs measures how many are found, and cannot show a verdict flipping.
          repetir:
            es: >-
              La queja es de consistencia, y eso solo se ve repitiendo la ejecución con entradas idénticas.
            en: >-
              The claim is about consistency, and only identical inputs run repeatedly can show it.
          personas:
            trampa: lugar
            es: >-
              Eso muestra si los criterios son claros para las personas, que ya se sabe, no si el modelo es estable.
            en: >-
              That shows whether people find the criteria clear, which is known, not whether the model is steady.
      - id: criterios-demasiado-silencio
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        dato: >-
          Se teme que se omitan problemas, y eso no se ve en los avisos emitidos.
        enunciado:
          es: >-
            Tras endurecer sus criterios, una herramienta que señala cláusulas de riesgo en contratos de alquiler pasó
            de 30 avisos diarios a 6. Agrupados por categoría, casi todos los hallazgos se aceptan, y las etiquetas
            son las mismas de una ejecución a otra. Aun así, la jefa del área jurídica está intranquila: nadie lee los
            contratos en los que no comunica ningún problema. ¿Qué evaluación responde a su inquietud?
          en: >-
            After its criteria were tightened, a tool that flags risky clauses in leases went from 30 alerts a day to
            6. Grouped by category, nearly all the findings are accepted, and the labels are the same from one run to
            the next. The head of legal is uneasy all the same: nobody reads the leases for which it reports no
            problem. Which evaluation speaks to her worry?
        correctas: [sembrar]
        explicaciones:
          precision:
            trampa: senal
            es: >-
              Solo mira los avisos emitidos. Una herramienta que omite casi todos los riesgos puede sacar ahí la nota
              máxima.
            en: >-
              It looks only at alerts that were raised. A tool that misses most risks can still score perfectly.
          sembrar:
            es: >-
              Las omisiones solo se cuentan contra una respuesta conocida, y esa cifra es la que pudo empeorar al
              endurecer.
            en: >-
              Omissions can be counted only against a known answer, and that count is what tightening may have
              worsened.
          repetir:
            trampa: senal
            es: >-
              Una cláusula puede omitirse con perfecta constancia.
            en: >-
              A clause can be missed with perfect consistency.
          personas:
            trampa: lugar
            es: >-
              Comprueba la claridad de la redacción y deja sin medir las omisiones del modelo.
            en: >-
              It tests the clarity of the wording, and leaves the model's misses unmeasured.

  - id: criterios-extraccion
    tarea: "4.1"
    opciones:
      definir:
        es: >-
          Decir qué significa exactamente el campo y nombrar los valores parecidos de la página que no cuentan.
        en: >-
          State exactly what the field means, and name the similar values on the page that do not count.
      prioridad:
        es: >-
          Decir qué parte del documento prevalece cuando el mismo dato aparece en él con valores distintos.
        en: >-
          State which part of the document prevails when the same item appears in it with different values.
      umbral:
        es: >-
          Sustituir el adjetivo de la instrucción de marcado por un límite numérico que un lector pueda comprobar.
        en: >-
          Replace the adjective in the flagging instruction with a numeric limit that a reader could check.
      motivo:
        es: >-
          Explicar quién usa la salida de texto libre y qué decisión toma basándose en ella.
        en: >-
          Explain who uses the free-text output and what decision they take on the strength of it.
      fuente:
        es: >-
          Limitar el modelo a lo que dice el documento y excluir lo que sepa por conocimiento general.
        en: >-
          Restrict the model to what the document says, ruling out anything it knows from general knowledge.
    preguntas:
      - id: criterios-anexos-y-resumenes
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Hay valores rivales del mismo dato y el resumen no sabe para qué sirve.
        enunciado:
          es: >-
            El extractor de una arrendadora entiende qué es `monthly_rent`, pero cuando un contrato dice 900 y un
            anexo firmado al final dice 950, devuelve cualquiera de los dos. Su campo `notes`, pedido con «añade lo
            que sea relevante», es fiel al texto, pero se recrea en colores de pintura y omite las cláusulas de
            rescisión; al equipo de riesgos, que lo lee para fijar avales, no le sirve. ¿Qué hay que añadir al prompt?
          en: >-
            A landlord's extractor understands what `monthly_rent` is, but when a lease says 900 and a signed addendum
            at the back says 950, it returns either. Its `notes` field, prompted with "add anything relevant", is
            faithful to the text yet dwells on paint colours and omits break clauses; the credit team, who read it to
            set guarantees, find it useless. Which additions to the prompt are needed?
        correctas: [prioridad, motivo]
        explicaciones:
          definir:
            trampa: lugar
            es: >-
              Ambas cifras son de verdad la renta mensual, así que una definición admitiría las dos.
            en: >-
              Both figures really are the monthly rent, so a definition would admit both.
          prioridad:
            es: >-
              El modelo necesita la regla de negocio: un anexo firmado prevalece sobre el cuerpo.
            en: >-
              The model needs the business rule: a signed addendum overrides the body.
          umbral:
            trampa: lugar
            es: >-
              No interviene ningún marcado, y la relevancia no es una cantidad que un límite pueda recoger.
            en: >-
              No flag is involved, and relevance is not a quantity that a limit could capture.
          motivo:
            es: >-
              «Relevante» no significa nada sin un propósito. Si sabe que de ello dependen los avales, el modelo
              distingue una rescisión de una pintura.
            en: >-
              "Relevant" means nothing without a purpose. Knowing that guarantees depend on it, the model can tell a
              break clause from paint.
          fuente:
            trampa: lugar
            es: >-
              Todo lo devuelto procede ya del documento.
            en: >-
              Everything returned comes from the document already.
      - id: criterios-que-fecha
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          El campo admite varias lecturas porque nunca se dijo qué fecha es.
        enunciado:
          es: >-
            Los partes de accidente indican cuándo ocurrió el siniestro, cuándo se comunicó y cuándo se firmó el
            impreso, cada cosa una vez y bien rotulada. El prompt de una aseguradora pide «la fecha del parte». El
            resultado es siempre una de las tres, bien copiada, pero no la misma de un impreso a otro, y el control de
            plazos posterior falla una y otra vez. ¿Qué le falta al prompt?
          en: >-
            Motor claim forms show when the accident happened, when it was reported and when the form was signed, each
            once and clearly labelled. An insurer's prompt asks for "the claim date". The result is always one of
            those three, copied correctly, but not the same one from form to form, and the deadline check downstream
            keeps going wrong. What is the prompt missing?
        correctas: [definir]
        explicaciones:
          definir:
            es: >-
              Tres datos distintos encajan en la expresión. Nombrar el que se quiere, y los dos que no, elimina la
              conjetura.
            en: >-
              Three different facts fit the phrase. Naming the one wanted, and the two to pass over, removes the
              guess.
          prioridad:
            trampa: lugar
            es: >-
              La prioridad decide entre versiones rivales de un dato. Aquí son tres datos y no se contradicen.
            en: >-
              Precedence settles rival versions of one fact. These are three facts, and they do not conflict.
          umbral:
            trampa: lugar
            es: >-
              El modelo elige una fecha, no decide si algo supera un límite.
            en: >-
              The model is choosing a date, not deciding whether something crosses a limit.
          motivo:
            trampa: blanda
            es: >-
              El destinatario ayuda con el texto abierto. Con una fecha, deja que el modelo deduzca lo que podrías
              decirle sin más.
            en: >-
              Audience helps with open-ended text. For a date it leaves the model to infer what you could simply say.
          fuente:
            trampa: lugar
            es: >-
              Todos los valores salen del impreso; no se trae nada de fuera.
            en: >-
              Every value comes from the form; nothing is brought in from outside.

  - id: criterios-gravedad
    tarea: "4.1"
    opciones:
      efecto:
        es: >-
          Describir cada nivel por lo que ocurriría en producción y dar un hallazgo de muestra para cada uno.
        en: >-
          Describe each level by what would happen in production, and give one sample finding for each of them.
      excepcion:
        es: >-
          Conservar la escala actual y añadir una línea que asigne a un nivel concreto un tipo de hallazgo
          determinado.
        en: >-
          Keep the present scale, and add a line that assigns one named kind of finding to a particular level.
      codigo:
        es: >-
          Hacer que el modelo comunique solo lo encontrado y que un script asigne el nivel con una tabla de consulta.
        en: >-
          Have the model report only what it found, and let a script assign the level from a lookup table.
      fundir:
        es: >-
          Fundir los niveles que llevan a la misma acción y dejar solo las distinciones que usa el pipeline.
        en: >-
          Merge the levels that lead to the same action, leaving only the distinctions that the pipeline acts on.
    preguntas:
      - id: criterios-segun-el-cliente
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          La gravedad es función exacta de datos que el modelo no ve.
        enunciado:
          es: >-
            Una empresa de mantenimiento de ascensores extrae defectos de los informes de inspección, y los códigos de
            defecto salen bien. Su urgencia, no. Por contrato la fijan por completo el código y la categoría de
            servicio del edificio, que no figura en el informe y cambia cada semana en una base de 20.000 fincas. Cada
            uno de los cuatro niveles activa un plazo distinto, y los auditores exigen coincidencia exacta. ¿Cómo debe
            determinarse la urgencia?
          en: >-
            A lift maintenance company extracts defects from inspection reports, and the defect codes come out right.
            Their urgency does not. By contract it is fixed entirely by the code and the building's service tier,
            which is not in the report and changes weekly in a database of 20,000 sites. Each of the four levels
            triggers a different response time, and auditors demand exact agreement. How should urgency be determined?
        correctas: [codigo]
        explicaciones:
          efecto:
            trampa: blanda
            es: >-
              Las descripciones orientan un juicio, pero esto es una regla contractual con un dato que el modelo nunca
              ve.
            en: >-
              Descriptions guide a judgement, but this is a contractual rule whose input the model never sees.
          excepcion:
            trampa: lugar
            es: >-
              El mismo defecto tiene distinta urgencia según el edificio, así que ninguna línea fija acierta.
            en: >-
              The same defect has different urgency in different buildings, so no fixed line is right.
          codigo:
            es: >-
              Donde decide una tabla, el código la aplica con exactitud y con datos al día. El modelo se queda con lo
              que hace bien.
            en: >-
              Where a table decides, code applies it exactly and with current data. The model keeps the part that it
              does well.
          fundir:
            trampa: fallo
            es: >-
              Cada nivel lleva a una acción distinta, así que fundirlos borraría distinciones que exige el contrato.
            en: >-
              Every level leads to a different action, so merging would erase distinctions that the contract requires.
      - id: criterios-correos-en-los-registros
        escenario: S5
        fuente: https://code.claude.com/docs/en/code-review
        dato: >-
          La escala funciona; solo un tipo de hallazgo está mal situado para este equipo.
        enunciado:
          es: >-
            El revisor de un servicio de atención psicológica califica los hallazgos de bloqueantes o menores, con una
            rúbrica con muestras que atiende a si algo se rompería en producción. Entre cientos de problemas
            distintos, el equipo comparte el 97 % de las etiquetas. Casi todas las demás son correos electrónicos
            escritos en registros, menores en todas las ejecuciones, que el regulador considera incidentes
            notificables. Un directivo concluye que los modelos no saben juzgar la gravedad. ¿Qué propones?
          en: >-
            A counselling service's reviewer rates findings as blocking or minor, from a rubric with samples that
            turns on whether anything would break in production. Across hundreds of different problems, the team
            agrees with 97% of the labels. Nearly all the rest are email addresses written to logs, rated minor on
            every run, which this organisation's regulator treats as reportable incidents. A manager concludes that
            models cannot judge severity. What do you propose?
        correctas: [excepcion]
        explicaciones:
          efecto:
            trampa: lugar
            es: >-
              Los niveles ya están definidos así, y justo por esa definición el caso parece menor.
            en: >-
              The levels are already defined that way, and by that very definition the case looks minor.
          excepcion:
            es: >-
              El modelo es constante y le falta un dato local. «Los datos personales en registros bloquean» se lo da.
            en: >-
              The model is consistent and lacks one local fact. "Personal data in logs is blocking" supplies it.
          codigo:
            trampa: pesada
            es: >-
              Obligaría a catalogar todos los tipos de hallazgo para sustituir un juicio que acierta el 97 % de las
              veces.
            en: >-
              It would mean cataloguing every kind of finding, to replace a judgement that is right 97% of the time.
          fundir:
            trampa: fallo
            es: >-
              Solo hay dos niveles, y llevan a acciones distintas.
            en: >-
              There are only two levels, and they lead to different actions.
