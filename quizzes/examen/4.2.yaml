familias:
  - id: ejemplos-o-no
    tarea: "4.2"
    opciones:
      ejemplos:
        es: >-
          Añadir al prompt unos pocos ejemplos resueltos, cada uno con una entrada, la salida correcta y su motivo.
        en: >-
          Add a few worked examples to the prompt, each showing an input, the right output and the reason for it.
      instruccion:
        es: >-
          Añadir al prompt una frase llana que enuncie el requisito en términos que el modelo pueda aplicar
          directamente.
        en: >-
          Add one plain sentence to the prompt that states the requirement in terms the model can apply directly.
      esquema:
        es: >-
          Imponer a la respuesta un esquema JSON mediante salidas estructuradas, con los campos y valores permitidos.
        en: >-
          Enforce a JSON schema on the response through structured outputs, with the permitted fields and values
          listed.
      descripcion:
        es: >-
          Reescribir las descripciones de las herramientas, diciendo qué recibe cada una y cuándo es preferible la
          otra.
        en: >-
          Rewrite the descriptions of the tools, saying what each one takes and when the other is preferable.
    preguntas:
      - id: ejemplos-uno-de-cada-mil
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/increase-consistency
        dato: >-
          Hace falta una garantía de forma, no una mejora de frecuencia.
        enunciado:
          es: >-
            Un laboratorio pasa 80.000 peticiones de análisis al día por un prompt de extracción con instrucciones
            claras, cuatro buenos ejemplos y ninguna herramienta. Los valores son exactos. Sin embargo, una de cada
            mil respuestas empieza con una frase de comentario o cambia el nombre de una clave, y cada una detiene un
            cargador que no se puede modificar. El responsable quiere que deje de ocurrir del todo. ¿Qué haces?
          en: >-
            A laboratory sends 80,000 test requests a day through an extraction prompt that has clear instructions,
            four good examples and no tools. The values are accurate. About one reply in a thousand, though, opens
            with a sentence of commentary or renames a key, and each of those halts a loader that cannot be modified.
            The owner wants this to stop happening altogether. What do you do?
        correctas: [esquema]
        explicaciones:
          ejemplos:
            trampa: blanda
            es: >-
              Los ejemplos hacen más probable un formato; con este volumen, cualquier tasa residual sigue parando el
              cargador.
            en: >-
              Examples make a format likelier; at this volume, any remaining rate still halts the loader.
          instruccion:
            trampa: blanda
            es: >-
              Una frase más es un ruego más, y las instrucciones ya son claras.
            en: >-
              One more sentence is one more request, and the instructions are clear already.
          esquema:
            es: >-
              La decodificación restringida no deja sitio a un preámbulo ni a otra clave, algo que ningún prompt puede
              prometer.
            en: >-
              Constrained decoding leaves no room for a preamble or a different key, which no prompting can promise.
          descripcion:
            trampa: lugar
            es: >-
              La petición no tiene herramientas que describir.
            en: >-
              The request has no tools to describe.
      - id: ejemplos-dos-herramientas-gemelas
        escenario: S5
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
        dato: >-
          Las definiciones no permiten distinguir las herramientas.
        enunciado:
          es: >-
            El revisor de CI de una línea de ferris tiene `get_report` y `fetch_report`, ambas documentadas como
            «Devuelve el informe». Una da la cobertura y recibe un commit; la otra da el lint y recibe un número de
            trabajo. Un tercio de las llamadas va a la equivocada o pasa otro identificador. Otros cuatro pipelines,
            con sus propios prompts, comparten esas definiciones y sufren igual. Un colega propone añadir ocho
            ejemplos resueltos. ¿Cuál es el mejor primer paso?
          en: >-
            A CI reviewer at a ferry line has `get_report` and `fetch_report`, both documented as "Returns the
            report". One gives coverage and takes a commit; the other gives lint results and takes a job number. A
            third of its calls go to the wrong one or pass the wrong identifier. Four other pipelines, with their own
            prompts, share these definitions and suffer equally. A colleague proposes adding eight worked examples.
            What is the best first step?
        correctas: [descripcion]
        explicaciones:
          ejemplos:
            trampa: lugar
            es: >-
              Taparían el hueco en un prompt, a costa de tokens, y dejarían igual cuatro pipelines.
            en: >-
              They would paper over the gap in one prompt, at a cost in tokens, and leave four pipelines as they are.
          instruccion:
            trampa: lugar
            es: >-
              Habría que repetirla en cinco prompts, lejos de las definiciones que causan la confusión.
            en: >-
              It would have to be repeated in five prompts, far from the definitions that cause the confusion.
          esquema:
            trampa: lugar
            es: >-
              Un esquema de respuesta da forma a la contestación final y no influye en qué herramienta se llama.
            en: >-
              A response schema shapes the final answer and has no say in which tool is called.
          descripcion:
            es: >-
              El modelo elige por las descripciones, y estas son idénticas. Arreglarlas cura los cinco pipelines en el
              origen.
            en: >-
              The model chooses from the descriptions, and these are identical. Fixing them cures all five pipelines
              at the source.
      - id: ejemplos-desgaste-o-dano
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Las instrucciones ya son claras, la forma está garantizada y el juicio en los casos dudosos no cabe en una
          frase.
        enunciado:
          es: >-
            Una agencia de alquileres clasifica cada observación de un informe de salida como desgaste o daño. No usa
            herramientas, y la salida siempre valida. Las definiciones se han reescrito tres veces y sus inspectores
            las ven exactas, pero observaciones como «moqueta aplastada, leve cerco junto al sofá» siguen cayendo de
            cualquier lado. Los inspectores coinciden entre sí en ellas, sopesando antigüedad, causa y extensión de un
            modo que ninguno sabe reducir a una regla. ¿Qué probarías ahora?
          en: >-
            A letting agency classifies each remark in a check-out report as wear or damage. It uses no tools, and the
            output always validates. The definitions have been rewritten three times and its inspectors find them
            accurate, but remarks such as "carpet flattened, faint ring by the sofa" still go either way. The
            inspectors agree with each other on these, weighing age, cause and extent in a way that none can reduce to
            a rule. What would you try next?
        correctas: [ejemplos]
        explicaciones:
          ejemplos:
            es: >-
              Cuando unas instrucciones claras siguen dando resultados desiguales, unos pocos casos dudosos con su
              razonamiento muestran cómo se sopesan los factores, y el modelo generaliza a partir de ellos.
            en: >-
              When clear instructions still give uneven results, a few doubtful cases with their reasoning show how
              the factors are weighed, and the model generalises from them.
          instruccion:
            trampa: blanda
            es: >-
              Han fallado tres redacciones, y ni los inspectores saben poner ese juicio en una frase.
            en: >-
              Three rewrites have failed, and not even the inspectors can put this judgement into a sentence.
          esquema:
            trampa: lugar
            es: >-
              Ambas etiquetas son valores válidos. Un esquema asegura la forma y no puede elegir entre ellas.
            en: >-
              Both labels are valid values. A schema secures the shape and cannot choose between them.
          descripcion:
            trampa: lugar
            es: >-
              No interviene ninguna herramienta, así que no hay descripciones que mejorar.
            en: >-
              No tools are involved, so there are no descriptions to improve.
      - id: ejemplos-nadie-se-lo-dijo
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          El requisito es sencillo y nunca se ha enunciado.
        enunciado:
          es: >-
            Un bot revisa las pull requests de una central lechera de Lisboa. Elige bien las herramientas, su JSON
            siempre se puede analizar y sus hallazgos son buenos. El equipo quiere el texto de `message` en portugués
            y lo recibe siempre en inglés, como el código y el prompt, que nunca menciona el asunto. Un colega ha
            reservado dos días para escribir revisiones modélicas que el bot imite. ¿Cuál es el primer paso
            proporcionado?
          en: >-
            A bot reviews pull requests for a Lisbon dairy. It picks the right tools, its JSON always parses, and its
            findings are sound. The team wants the `message` text in Portuguese, and gets it in English every time,
            like the code and the prompt, which never brings the matter up. A colleague has set aside two days to
            write model reviews for the bot to imitate. What is the proportionate first step?
        correctas: [instruccion]
        explicaciones:
          ejemplos:
            trampa: pesada
            es: >-
              Podrían funcionar, a costa de dos días y de tokens en cada llamada. Los ejemplos son para cuando una
              instrucción clara no ha bastado.
            en: >-
              They might work, at the cost of two days and tokens on every call. Examples are for when a clear
              instruction has not been enough.
          instruccion:
            es: >-
              El modelo no es inconstante; nadie se lo ha dicho. Un requisito que cabe en una frase se enuncia antes
              de ilustrarlo.
            en: >-
              The model is not inconsistent; it was never told. A requirement that fits in a sentence should be stated
              before it is illustrated.
          esquema:
            trampa: lugar
            es: >-
              La forma está bien, y una cadena en inglés cumple un esquema igual que una en portugués.
            en: >-
              The shape is fine, and an English string satisfies a schema as well as a Portuguese one.
          descripcion:
            trampa: lugar
            es: >-
              Las herramientas se eligen bien, y sus descripciones no rigen el idioma de los comentarios.
            en: >-
              Tools are being chosen correctly, and their descriptions do not govern the language of the comments.

  - id: ejemplos-cual-anadir
    tarea: "4.2"
    opciones:
      frontera:
        es: >-
          Dos entradas casi idénticas que reciben respuestas distintas, con una nota sobre el detalle que las separa.
        en: >-
          Two nearly identical inputs that receive different answers, with a note on the detail that separates them.
      formatos:
        es: >-
          Entradas que presentan los mismos datos con disposiciones distintas, como una tabla, una carta y una nota al
          pie.
        en: >-
          Inputs that present the same facts in different layouts, such as a table, a letter and a footnote.
      ausente:
        es: >-
          Una entrada en la que no aparece uno de los datos pedidos, con `null` en ese campo de la respuesta.
        en: >-
          An input in which one of the requested facts does not appear, with `null` in that field of the answer.
      informal:
        es: >-
          Entradas que dan las cantidades con palabras cotidianas, cada una con el valor que debe anotarse.
        en: >-
          Inputs that give quantities in everyday words, each with the value that should be recorded for it.
    preguntas:
      - id: ejemplos-queja-o-baja
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Los errores se concentran en casos casi iguales a ambos lados de una raya.
        enunciado:
          es: >-
            Un gimnasio extrae `intent` de las cartas de sus socios. Impresos y correos se leen igual de bien, y lo
            que falta vuelve vacío. Casi todas las respuestas erróneas son de dos clases: «me iré si no arreglan las
            duchas» se anota como baja, y «me voy, ya que nunca arreglaron las duchas» se anota a veces como queja.
            Las definiciones ya son precisas. ¿Qué deben contener los nuevos ejemplos?
          en: >-
            A gym extracts `intent` from members' letters. Forms and emails are read equally well, and blanks come
            back empty. Nearly all the wrong answers are of two sorts: "I'll leave unless the showers are fixed" is
            recorded as a cancellation, while "I'm leaving, since the showers were never fixed" is sometimes recorded
            as a complaint. The definitions are already precise. What should the new examples contain?
        correctas: [frontera]
        explicaciones:
          frontera:
            es: >-
              Con todo lo demás igual, la pareja aísla lo que cuenta: una condición frente a una decisión ya tomada.
            en: >-
              With everything else equal, the pair isolates what counts: a condition against a decision already taken.
          formatos:
            trampa: lugar
            es: >-
              La disposición no es la dificultad; todas se leen bien.
            en: >-
              Layout is not the difficulty; every kind is read well.
          ausente:
            trampa: lugar
            es: >-
              La intención está en esas cartas. Se interpreta mal, no se inventa.
            en: >-
              The intent is present in these letters. It is misread, not invented.
          informal:
            trampa: senal
            es: >-
              El lenguaje es coloquial, pero no hay ninguna cantidad en juego.
            en: >-
              The language is colloquial, but no quantity is at stake.
      - id: ejemplos-un-par-de-docenas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          El dato está, pero expresado de forma coloquial.
        enunciado:
          es: >-
            Un mayorista de pescado convierte en pedidos los mensajes de los restaurantes, y `qty` es `null` en el 18
            % de las líneas, vengan en lista, tabla o carta. Un colega culpa a los clientes que omiten datos. De cien
            líneas así, seis solo nombran el producto; el resto son como «ostras, un par de docenas», que los
            comerciales teclean sin preguntar. Pedir al modelo que interprete con más libertad dio resultados
            desiguales. ¿Qué ejemplos ayudarían?
          en: >-
            A fish wholesaler turns restaurants' messages into orders, and `qty` is `null` on 18% of lines, whether
            they come as a list, a table or a letter. A colleague blames customers who leave facts out. In a hundred
            such lines, six name only the product; the rest are like "oysters, a couple of dozen", which sales staff
            key in without asking. Telling the model to interpret more freely gave uneven results. Which examples
            would help?
        correctas: [informal]
        explicaciones:
          frontera:
            trampa: lugar
            es: >-
              Una pareja contrastada enseña la raya entre dos clases; aquí hay que enseñar a convertir frases en
              cifras.
            en: >-
              A contrasting pair teaches a line between two classes; the need here is how to turn phrases into
              figures.
          formatos:
            trampa: lugar
            es: >-
              El resultado es igual con cualquier disposición, así que esa no es la variable.
            en: >-
              Results are the same in every layout, so layout is not the variable.
          ausente:
            trampa: fallo
            es: >-
              Reforzaría el `null`, que es la respuesta errónea cuando la cantidad está dicha con palabras.
            en: >-
              It would reinforce `null`, which is the wrong answer when the amount is there in words.
          informal:
            es: >-
              Unas pocas conversiones muestran la convención de la casa, y el modelo la extiende a frases que no
              enumeraste.
            en: >-
              A few conversions show the house convention, and the model extends it to phrases that you did not list.

  - id: ejemplos-causa
    tarea: "4.2"
    opciones:
      rasgo:
        es: >-
          Los ejemplos comparten un rasgo accidental, y el modelo ha tomado ese rasgo por parte de la regla.
        en: >-
          The examples share an incidental feature, and the model has taken that feature to be part of the rule.
      faciles:
        es: >-
          Los ejemplos son todos casos evidentes y no muestran dónde cae la raya en los dudosos.
        en: >-
          The examples are all clear-cut cases, and show nothing about where the line falls in the doubtful ones.
      choque:
        es: >-
          Los ejemplos siguen una regla distinta de las instrucciones escritas, y el modelo vacila entre las dos.
        en: >-
          The examples follow a different rule from the written instructions, and the model wavers between the two.
      mezcla:
        es: >-
          Los ejemplos no están separados de la entrada real, y el modelo trata su contenido como datos.
        en: >-
          The examples are not marked off from the real input, and the model treats their content as data.
    preguntas:
      - id: ejemplos-cambio-a-medias
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Se cambió la norma en las instrucciones y no en los ejemplos.
        enunciado:
          es: >-
            En junio, una compañía de aguas editó un párrafo de su prompt de revisión, y nada más, para que la falta
            de timeout fuera bloqueante en vez de menor. Los cinco ejemplos del prompt, cada uno entre sus etiquetas,
            son variados, incluyen casos difíciles y datan de enero; dos tratan de timeouts. Antes de junio el nivel
            era siempre «menor». Desde entonces sale mitad y mitad, incluso en los casos más evidentes. ¿Cuál es el
            motivo más probable?
          en: >-
            In June a water company edited one paragraph of its review prompt, and nothing else, so that a missing
            timeout would be blocking instead of minor. The prompt's five tagged examples are varied, include hard
            cases, and date from January; two involve timeouts. Before June the label was always minor. Since then it
            comes out about half and half, even on the most obvious cases. What is the likeliest reason?
        correctas: [choque]
        explicaciones:
          rasgo:
            trampa: senal
            es: >-
              Los ejemplos son variados, y un rasgo accidental no habría empezado a contar en junio.
            en: >-
              The examples are varied, and an accidental feature would not have started to matter in June.
          faciles:
            trampa: senal
            es: >-
              Eso produce errores en los casos dudosos, y aquí bailan hasta los evidentes.
            en: >-
              That produces errors on doubtful cases, and here even obvious ones flip.
          choque:
            es: >-
              Los dos ejemplos antiguos siguen diciendo «menor». Los ejemplos mandan tanto como la prosa y deben
              cambiar con ella.
            en: >-
              The two old examples still say minor. Examples instruct as strongly as prose, and must change with it.
          mezcla:
            trampa: lugar
            es: >-
              Van entre etiquetas, y nada de ellos aparece como si estuviera en el diff.
            en: >-
              They are tagged, and nothing from them is turning up as if it were in the diff.
      - id: ejemplos-siempre-arriba
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          En todos los ejemplos el proveedor es la primera empresa que aparece.
        enunciado:
          es: >-
            El prompt de una oficina contable define `supplier` como la parte a la que se paga y da cuatro ejemplos
            entre etiquetas, todos correctos y alguno enrevesado, sacados de facturas de su mayor proveedor, que
            llevan su membrete arriba. En las facturas que imprimen primero la dirección del cliente, la salida lo
            nombra siempre como proveedor, aunque cualquier administrativo las vería obvias. Los valores de los
            ejemplos nunca aparecen en la salida. ¿Por qué ocurre?
          en: >-
            An accounts office's prompt defines `supplier` as the party to be paid, and gives four tagged examples,
            all correct and some quite tricky, taken from its largest vendor's invoices, which have the vendor's
            letterhead at the top. On invoices that print the customer's address first, the output names the customer
            as supplier, consistently, although any clerk would find these invoices obvious. No example's values ever
            appear in the output. Why does this happen?
        correctas: [rasgo]
        explicaciones:
          rasgo:
            es: >-
              «La primera empresa de la página» encaja en los cuatro ejemplos. Variar la disposición descartaría ese
              atajo.
            en: >-
              "The first company on the page" fits all four examples. Varying the layout would rule out that shortcut.
          faciles:
            trampa: senal
            es: >-
              Algunos ejemplos son difíciles, y los fallos no son casos fronterizos.
            en: >-
              Some examples are hard, and the failures are not borderline cases.
          choque:
            trampa: senal
            es: >-
              Ejemplos y definición coinciden, y el error es constante, no vacilante.
            en: >-
              Examples and definition agree, and the error is steady instead of wavering.
          mezcla:
            trampa: senal
            es: >-
              Eso se vería como datos del gran proveedor que se cuelan en otras facturas.
            en: >-
              That would show as the big vendor's details turning up in other invoices.

  - id: ejemplos-reparar
    tarea: "4.2"
    opciones:
      equilibrar:
        es: >-
          Sustituir algunos ejemplos para que cada resultado posible esté representado al menos por uno de ellos.
        en: >-
          Replace some of the examples so that each possible outcome is represented by at least one of them.
      razonar:
        es: >-
          Añadir a cada ejemplo una explicación breve de por qué se eligió su respuesta frente a la alternativa
          plausible.
        en: >-
          Add to each example a short explanation of why its answer was chosen over the plausible alternative.
      etiquetar:
        es: >-
          Envolver cada ejemplo en sus propias etiquetas `<example>`, aparte de las instrucciones y de la entrada
          real.
        en: >-
          Wrap each example in its own `<example>` tags, apart from the instructions and from the real input.
      apartar:
        es: >-
          Retirar del conjunto de evaluación todos los casos que figuren también como ejemplo en el prompt.
        en: >-
          Remove from the evaluation set every case that also appears as an example in the prompt.
      uniformar:
        es: >-
          Reescribir las respuestas de los ejemplos para que todas usen los mismos campos en el mismo orden.
        en: >-
          Rewrite the answers in the examples so that all of them use the same fields in the same order.
    preguntas:
      - id: ejemplos-nota-de-laboratorio
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          Todos los ejemplos dan el mismo veredicto y además están en el conjunto de prueba.
        enunciado:
          es: >-
            Una oficina de subvenciones clasifica solicitudes en aptas, no aptas e incompletas. Sus cinco ejemplos van
            entre etiquetas, están razonados y tienen el mismo formato; los cinco son solicitudes concedidas, copiadas
            de las veinte con las que puntúa el prompt. La nota es del 95 %. En producción el acierto ronda el 70 %, y
            casi todos los errores son solicitudes dudosas marcadas como aptas. ¿Qué correcciones necesita este
            montaje?
          en: >-
            A grants office sorts applications into eligible, ineligible and incomplete. Its five examples are tagged,
            reasoned and uniform in format; all five are successful applications, copied from the twenty that it uses
            to score the prompt. The score is 95%. In production, accuracy is nearer 70%, and almost every error is a
            doubtful application marked eligible. Which corrections does this set-up need?
        correctas: [equilibrar, apartar]
        explicaciones:
          equilibrar:
            es: >-
              Cinco aprobaciones enseñan que lo normal es aprobar. El modelo necesita ver también los otros dos
              resultados.
            en: >-
              Five approvals teach that approval is the usual answer. The model needs to see the other two as well.
          razonar:
            trampa: lugar
            es: >-
              El razonamiento ya está, aunque siempre defiende el mismo veredicto.
            en: >-
              The reasoning is there, though it only ever argues for one verdict.
          etiquetar:
            trampa: lugar
            es: >-
              Están delimitados, y nada sugiere que se confundan con la entrada.
            en: >-
              They are delimited, and nothing suggests that they are confused with the input.
          apartar:
            es: >-
              La cuarta parte de la prueba tiene sus respuestas en el prompt, lo que infla la nota.
            en: >-
              A quarter of the test has its answers in the prompt, which inflates the score.
          uniformar:
            trampa: lugar
            es: >-
              El formato es uniforme; lo que falla son los veredictos.
            en: >-
              The format is consistent; the verdicts are what is wrong.
      - id: ejemplos-fichero-fantasma
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Los ejemplos van pegados al diff y todos acaban en hallazgo.
        enunciado:
          es: >-
            El prompt de revisión de una residencia canina tiene tres diffs inventados, cada uno seguido de un
            hallazgo bien razonado en un formato fijo, y después el diff real, separados solo por líneas en blanco. De
            vez en cuando las revisiones comentan `sample_cart.py`, que solo existe en el prompt. Y con un conjunto
            aparte de pull requests impecables, el revisor no ha contestado ni una vez que no hay nada que señalar.
            ¿Cómo repararías los ejemplos?
          en: >-
            A kennel-booking firm's review prompt has three invented diffs, each followed by a well-argued finding in
            one fixed format, and then the real diff, with only blank lines between them. Reviews now and then comment
            on `sample_cart.py`, which exists only in the prompt. And on a separate set of flawless pull requests, the
            reviewer has never once answered that there is nothing to report. How would you repair the examples?
        correctas: [equilibrar, etiquetar]
        explicaciones:
          equilibrar:
            es: >-
              Todos los ejemplos acaban en hallazgo, así que el modelo supone que toca uno. Enséñale un diff limpio
              con resultado vacío.
            en: >-
              Every example ends in a finding, so the model assumes that one is due. Show a clean diff with an empty
              result.
          razonar:
            trampa: lugar
            es: >-
              Los hallazgos ya están bien razonados; más razones no añadirían el resultado que falta.
            en: >-
              The findings are well argued already; more argument would not add the missing outcome.
          etiquetar:
            es: >-
              Con solo líneas en blanco, el código de muestra y el real se parecen. Las etiquetas dicen cuál es cuál.
            en: >-
              With only blank lines, sample code and real code look alike. Tags say which is which.
          apartar:
            trampa: lugar
            es: >-
              Los ejemplos son inventados y el conjunto de prueba es aparte, así que nada se solapa.
            en: >-
              The examples are invented and the test set is separate, so nothing overlaps.
          uniformar:
            trampa: lugar
            es: >-
              Ya comparten un mismo formato.
            en: >-
              They already share one format.

  - id: ejemplos-de-donde
    tarea: "4.2"
    opciones:
      errores:
        es: >-
          Tomarlos de casos recientes de producción en los que el modelo se equivocó y que después corrigió una
          persona.
        en: >-
          Take them from recent production cases that the model got wrong and that a person later corrected.
      tipicos:
        es: >-
          Tomarlos de casos corrientes del pasado cuya salida consideran modélica las personas que la utilizan.
        en: >-
          Take them from ordinary past cases whose output the people who use it regard as a model to follow.
      inventados:
        es: >-
          Escribir casos ficticios que reproduzcan la estructura y las dificultades de los reales, con datos
          inventados.
        en: >-
          Write fictitious cases that reproduce the structure and the difficulties of real ones, with made-up details.
      arbitrados:
        es: >-
          Pedir a los especialistas que zanjen los casos en que discrepan y usar esos con las respuestas acordadas.
        en: >-
          Have the specialists settle the cases on which they disagree, and use those with the agreed answers.
    preguntas:
      - id: ejemplos-registro-de-descartes
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          Hay un registro de errores reales con la respuesta correcta acordada.
        enunciado:
          es: >-
            En una empresa de cartografía, un bot etiqueta las compilaciones fallidas como inestables, de
            infraestructura o reales. Resuelve bien los casos corrientes, el 90 %, y quienes usan su salida consideran
            ejemplar la redacción. Los ingenieros reetiquetan el resto en un gestor, con su motivo, y los
            especialistas nunca discrepan de esas respuestas. Los registros de compilación no contienen nada
            confidencial. Tienes sitio para cuatro ejemplos en el prompt. ¿De dónde deben salir?
          en: >-
            A bot labels failed builds at a mapping company as flaky, infrastructure or real. It handles the ordinary
            cases, 90% of them, well, and the people who use its output regard the writing as exemplary. Engineers
            relabel the remainder in a tracker, with a reason, and the specialists never disagree about those answers.
            Build logs there contain nothing confidential. You have room for four examples in the prompt. Where should
            they come from?
        correctas: [errores]
        explicaciones:
          errores:
            es: >-
              Los ejemplos rinden más donde el modelo falla, y el gestor aporta esos casos con respuesta y motivo.
            en: >-
              Examples are best spent where the model fails, and the tracker supplies those cases with answer and
              reason.
          tipicos:
            trampa: lugar
            es: >-
              Enseñarían lo que el bot ya hace bien. Convienen ante un problema de tono o de formato.
            en: >-
              They would teach what the bot already does well. They suit a problem of tone or format.
          inventados:
            trampa: pesada
            es: >-
              Inventar es para cuando no se pueden usar casos reales, y arriesga perder lo que los hace difíciles.
            en: >-
              Inventing is for when real cases cannot be used, and risks missing what makes them hard.
          arbitrados:
            trampa: pesada
            es: >-
              No hay desacuerdo que zanjar.
            en: >-
              There is no disagreement to settle.
      - id: ejemplos-correcciones-opuestas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Las correcciones humanas se contradicen justo en los casos difíciles.
        enunciado:
          es: >-
            Un archivo extrae si cada escritura pública antigua recoge una venta o una donación. Las corrientes salen
            bien, pero las transmisiones a precio simbólico acumulan 400 correcciones recientes de sus dos archiveros.
            Probaste cuatro de ellas como ejemplos. En escrituras parecidas, el primer archivero cambia ahora el 10 %
            de las respuestas en vez del 45 %, y el segundo, el 85 % en vez del 50 %. ¿Cómo debes conseguir el
            siguiente juego?
          en: >-
            An archive extracts whether each old public deed records a sale or a gift. Ordinary deeds come out right,
            but transfers at a token price have drawn 400 recent corrections from its two archivists. You tried four
            of those as examples. On similar deeds, the first archivist now changes 10% of the answers instead of 45%,
            and the second 85% instead of 50%. How should you obtain the next set?
        correctas: [arbitrados]
        explicaciones:
          errores:
            trampa: senal
            es: >-
              Contentar a un archivero disgustó al otro, así que sus correcciones se contradicen. Más de ellas
              enseñarían la opinión de una persona o ninguna regla.
            en: >-
              Pleasing one archivist displeased the other, so their corrections conflict. More of them would teach one
              person's view or no rule at all.
          tipicos:
            trampa: lugar
            es: >-
              Las escrituras corrientes no tocan el punto dudoso.
            en: >-
              Ordinary deeds do not touch the doubtful point.
          inventados:
            trampa: lugar
            es: >-
              Una escritura inventada también necesita etiqueta, y nadie ha decidido cuál es la buena.
            en: >-
              An invented deed still needs a label, and nobody has decided which is right.
          arbitrados:
            es: >-
              Los movimientos opuestos revelan que los archiveros aplican reglas distintas. Los ejemplos solo
              transmiten una raya que exista, así que primero deben trazarla las personas.
            en: >-
              The opposite movements show that the archivists apply different rules. Examples can only convey a line
              that exists, so people have to draw it first.

  - id: ejemplos-o-reglas
    tarea: "4.2"
    opciones:
      razonados:
        es: >-
          Sustituir las reglas de casos especiales por un principio explícito y un puñado de ejemplos que lo apliquen.
        en: >-
          Replace the special-case rules with one stated principle and a handful of examples that show it being
          applied.
      lista:
        es: >-
          Poner en el prompt la lista de referencia completa y decir al modelo que elija en ella su respuesta.
        en: >-
          Put the complete reference list in the prompt, and tell the model to choose its answer from that list.
      calculo:
        es: >-
          Hacer que el modelo copie los valores tal como aparecen y obtener la respuesta final con código corriente.
        en: >-
          Have the model copy the raw values as they appear, and derive the final answer in ordinary code.
      palabra:
        es: >-
          Clasificar las entradas con una coincidencia de texto fija antes de llamar al modelo y enviar a Claude solo
          el resto.
        en: >-
          Sort the inputs with a fixed text match before any model call, and send only the remainder to Claude.
    preguntas:
      - id: ejemplos-sesenta-excepciones
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Los casos son abiertos y responden a un mismo juicio.
        enunciado:
          es: >-
            Para decidir si una excepción silenciada merece comentario, el prompt de revisión de una mensajería ha
            crecido hasta sesenta líneas del tipo «salvo que esté en un `finally` que cierra un socket». La lista
            nunca está completa: cada semana trae una entrada que no recoge, sin ningún texto fijo que buscar. Los
            veteranos deciden esos casos en segundos preguntándose si alguien necesitaría enterarse del fallo. ¿Qué
            enfoque aguantará la próxima variante?
          en: >-
            To decide whether a swallowed exception deserves a comment, a courier's review prompt has grown to sixty
            lines of the form "unless it is in a `finally` that closes a socket". The list is never complete: each
            week brings an input that it omits, with no fixed text to match. Senior developers decide such cases in
            seconds by asking whether anyone would need to know about the failure. Which approach will cope with the
            next variation?
        correctas: [razonados]
        explicaciones:
          razonados:
            es: >-
              El modelo generaliza a partir de un principio que ve aplicado, mientras que cada regla cubre solo el
              caso que la motivó.
            en: >-
              The model generalises from a principle shown at work, whereas each rule covers only the case that
              prompted it.
          lista:
            trampa: lugar
            es: >-
              Una lista conviene a un conjunto cerrado. Este crece cada semana y nunca estará completo.
            en: >-
              A list suits a closed set. This one grows every week and can never be complete.
          calculo:
            trampa: lugar
            es: >-
              Que un fallo importe no se calcula con valores copiados del código.
            en: >-
              Whether a failure matters cannot be computed from values copied out of the code.
          palabra:
            trampa: senal
            es: >-
              Los casos no comparten un texto que buscar; la diferencia está en su significado.
            en: >-
              The cases share no text to match; the difference is in their meaning.
      - id: ejemplos-acuses-automaticos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/increase-consistency
        doctrina: true
        dato: >-
          Un marcador literal identifica sin error los casos que sobran.
        enunciado:
          es: >-
            Seis de cada diez mensajes que llegan al extractor de reclamaciones de una eléctrica son acuses de su
            propio sistema de correo. Todos llevan la cabecera `X-Auto-Receipt: 1`, que jamás trae el mensaje de un
            cliente. Como citan la reclamación original, el modelo anota un 3 % como casos nuevos, y el equipo no deja
            de añadir ejemplos para evitarlo. Las reclamaciones reales se extraen bien. La factura también preocupa.
            ¿Qué harías en su lugar?
          en: >-
            Six in ten messages reaching a utility's complaint extractor are receipts from its own mail system. Each
            has the header `X-Auto-Receipt: 1`, which no customer's message ever carries. Because they quote the
            original complaint, the model records about 3% as new cases, and the team keeps adding examples to
            discourage it. Real complaints are extracted well. The bill is also a concern. What would you do instead?
        correctas: [palabra]
        explicaciones:
          razonados:
            trampa: blanda
            es: >-
              Los ejemplos enseñan criterio, y aquí no hace falta. Quedarían algunos errores y todo el coste.
            en: >-
              Examples teach judgement, and none is needed here. Some errors and all of the cost would remain.
          lista:
            trampa: lugar
            es: >-
              Al modelo no le faltan etiquetas entre las que elegir.
            en: >-
              The model is not short of labels to choose from.
          calculo:
            trampa: pesada
            es: >-
              Pagaría una llamada al modelo para copiar una cabecera que el código puede leer directamente.
            en: >-
              It would pay for a model call to copy a header that code can read directly.
          palabra:
            es: >-
              Cuando un marcador literal separa los casos a la perfección, buscarlo es exacto y gratis, y elimina el
              60 % de las llamadas.
            en: >-
              When a literal marker separates the cases perfectly, a match is exact and free, and removes 60% of the
              calls.

  - id: ejemplos-cuantos-y-donde
    tarea: "4.2"
    opciones:
      portipo:
        es: >-
          Mantener un pequeño juego de ejemplos por cada tipo de entrada e incluir solo el que corresponda.
        en: >-
          Keep a separate small set of examples for each kind of input, and include only the set that applies.
      podar:
        es: >-
          Reducir los ejemplos a unos pocos que difieran entre sí y usar esos en todas las peticiones.
        en: >-
          Cut the examples down to a few that differ from one another, and use those in every request.
      ampliar:
        es: >-
          Conservar los ejemplos actuales y añadir uno o dos más de un tipo que todavía no cubren.
        en: >-
          Keep the present examples, and add one or two more of a kind that they do not yet cover.
      quitar:
        es: >-
          Quitar del prompt todos los ejemplos y confiar en las instrucciones escritas y en el esquema.
        en: >-
          Take the examples out of the prompt altogether, and rely on the written instructions and the schema.
    preguntas:
      - id: ejemplos-citas-al-pie
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Los ejemplos funcionan, pero falta una disposición que no se conoce de antemano.
        enunciado:
          es: >-
            Una revista extrae las obras citadas con tres ejemplos breves: referencias numeradas, autor y año en el
            texto, y bibliografía final. Quitar cualquiera baja el acierto. Ha empezado a aceptar artículos de
            historia, que citan en notas al pie, y con ellos la lista vuelve a menudo vacía. Un mismo artículo puede
            mezclar estilos, y nada revela cuáles antes de leerlo. ¿Qué hay que hacer con los ejemplos?
          en: >-
            A journal extracts cited works using three short examples: numbered references, author and year in the
            text, and a closing bibliography. Removing any of them lowers accuracy. It has begun to accept history
            papers, which cite in footnotes, and for those the list often comes back empty. A single paper may mix
            styles, and nothing reveals which before it is read. What should happen to the examples?
        correctas: [ampliar]
        explicaciones:
          portipo:
            trampa: pesada
            es: >-
              Elegir un juego exige conocer el estilo de antemano, y los artículos los mezclan.
            en: >-
              Choosing a set requires knowing the style in advance, and papers mix them.
          podar:
            trampa: lugar
            es: >-
              Ya son pocos y distintos, y se ha visto que cada uno ayuda.
            en: >-
              They are already few and different, and each has been shown to help.
          ampliar:
            es: >-
              El fallo está en una estructura que ningún ejemplo muestra. Añadirla cubre el hueco y conserva lo que
              funciona.
            en: >-
              The failure lies in a structure that no example shows. Adding it fills the gap and keeps what works.
          quitar:
            trampa: fallo
            es: >-
              Los tres estilos que funcionan empeorarían, sin ganancia para las notas al pie.
            en: >-
              The three styles that work would get worse, with no gain for footnotes.
      - id: ejemplos-no-aportan-nada
        escenario: S5
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        dato: >-
          Medido, el resultado es igual sin ejemplos.
        enunciado:
          es: >-
            Un pipeline de una taquilla extrae el nombre del paquete y la versión nueva de las pull requests que
            actualizan dependencias, con un esquema impuesto. Su prompt arrastra doce ejemplos heredados de un modelo
            anterior, que son el 85 % de los tokens de entrada. En 2.000 casos reservados que cubren todos los tipos
            de entrada, el acierto es del 99,8 % con los doce, con tres variados y con ninguno. ¿Cuál es la decisión
            sensata?
          en: >-
            A pipeline at a ticket office extracts the package name and new version from dependency-update pull
            requests, under an enforced schema. Its prompt carries twelve examples inherited from an older model,
            which make up 85% of the input tokens. On 2,000 held-out cases covering every kind of input, accuracy is
            99.8% with all twelve, with a varied three, and with none. What is the sensible decision?
        correctas: [quitar]
        explicaciones:
          portipo:
            trampa: pesada
            es: >-
              Añade un paso de selección para servir unos ejemplos que no cambian nada.
            en: >-
              It adds a selection step to deliver examples that make no difference.
          podar:
            trampa: pesada
            es: >-
              Unos pocos y variados es el consejo habitual, pero aquí se midieron y no aportan nada frente a ninguno.
            en: >-
              A varied few is the usual advice, but here they were measured and buy nothing over none.
          ampliar:
            trampa: capacidad
            es: >-
              No falla ningún tipo de entrada, así que más ejemplos son solo más tokens.
            en: >-
              No kind of input is failing, so more examples are only more tokens.
          quitar:
            es: >-
              Los ejemplos son un remedio para resultados desiguales. Con igual acierto y el formato impuesto, son
              puro coste.
            en: >-
              Examples are a remedy for uneven results. With equal accuracy and the format enforced, they are pure
              cost.

  - id: ejemplos-para-revisar
    tarea: "4.2"
    opciones:
      aceptable:
        es: >-
          Un fragmento que parece sospechoso pero es práctica aceptada aquí, con el motivo para no señalarlo.
        en: >-
          A piece of code that looks suspicious but is accepted practice here, with the reason for leaving it alone.
      sutil:
        es: >-
          Un fragmento que parece inofensivo pero esconde un defecto real, con el razonamiento que lo descubre.
        en: >-
          A piece of code that looks harmless but hides a real defect, with the reasoning that uncovers it.
      redaccion:
        es: >-
          Un hallazgo redactado por completo, con su ubicación, el problema, la gravedad y un arreglo propuesto.
        en: >-
          A finding written out in full, with its location, the problem, the severity and a suggested fix.
      agrupado:
        es: >-
          Un cambio que repite un mismo error en varios sitios, respondido con un único comentario que los enumera.
        en: >-
          A change that repeats one mistake in several places, answered with a single comment that lists them.
      rama:
        es: >-
          Una función junto a sus pruebas, con indicación de la única rama a la que no llega ninguna.
        en: >-
          A function and its tests side by side, with the one branch that no test reaches pointed out.
    preguntas:
      - id: ejemplos-sql-al-reves
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Señala una construcción segura y deja pasar otra peligrosa.
        enunciado:
          es: >-
            El revisor de un club de vinos escribe comentarios claros y completos y nunca se repite, pero con SQL le
            falla el instinto, pese a unas instrucciones cuidadas. Da la alarma de inyección siempre que se interpola
            un nombre de tabla desde un enum interno fijo, algo que el equipo considera seguro. No dijo nada de una
            pulcra llamada a `order_by(request.args["sort"])`, una utilidad que concatena su argumento. ¿Qué ejemplos
            deben sumarse al prompt?
          en: >-
            A wine club's reviewer writes clear, complete comments and never repeats itself, but its instincts on SQL
            are off, despite careful instructions. It raises an injection alarm whenever a table name is interpolated
            from a fixed internal enum, which the team considers safe. It said nothing about a tidy call to
            `order_by(request.args["sort"])`, a helper that concatenates its argument. Which examples should join the
            prompt?
        correctas: [aceptable, sutil]
        explicaciones:
          aceptable:
            es: >-
              Ver que el caso del enum se deja pasar, y por qué, enseña que importa el origen del valor y no la
              interpolación.
            en: >-
              Seeing the enum case passed, and why, teaches that the origin of the value matters and not the
              interpolation.
          sutil:
            es: >-
              Muestra el otro lado de la misma raya: la entrada del usuario es peligrosa por pulcra que parezca la
              llamada.
            en: >-
              It shows the other side of the same line: user input is dangerous however neat the call looks.
          redaccion:
            trampa: lugar
            es: >-
              Los comentarios están bien escritos; el problema es sobre qué tratan.
            en: >-
              The comments are well written; the trouble is what they are about.
          agrupado:
            trampa: lugar
            es: >-
              Fundir falsas alarmas en un comentario no las hace menos falsas.
            en: >-
              Merging false alarms into one comment leaves them false.
          rama:
            trampa: lugar
            es: >-
              Eso enseña a ver huecos de cobertura, que no es la queja.
            en: >-
              That teaches how to spot gaps in coverage, which is not the complaint.
      - id: ejemplos-acierta-pero-no-ayuda
        escenario: S5
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/increase-consistency
        dato: >-
          Detecta bien; lo desigual es cómo lo cuenta.
        enunciado:
          es: >-
            Una auditoría del revisor de una cadena de lavaderos concluye que señala lo que debe, respeta las
            prácticas aceptadas, ve las ramas sin probar y menciona cada error una vez. Aun así, los autores se
            quejan. Un hallazgo es un escueto «posible carrera aquí»; el siguiente dedica cuatro párrafos al problema
            y no dice qué hacer. Dos rondas de instrucciones más detalladas sobre cómo escribir han cambiado poco.
            ¿Qué ejemplo vale la pena añadir?
          en: >-
            An audit of a car-wash chain's reviewer finds that it flags the right things, leaves accepted practice
            alone, notices untested branches and mentions each mistake once. Authors complain anyway. One finding is a
            bare "possible race here"; the next spends four paragraphs on the problem and never says what to do. Two
            rounds of more detailed instructions on how to write have changed little. Which example is worth adding?
        correctas: [redaccion]
        explicaciones:
          aceptable:
            trampa: lugar
            es: >-
              Reduce las falsas alarmas, y la auditoría no encontró ninguna que reducir.
            en: >-
              It lowers false alarms, and the audit found none to lower.
          sutil:
            trampa: lugar
            es: >-
              Mejora la detección, que es la parte que funciona.
            en: >-
              It improves detection, which is the part that works.
          redaccion:
            es: >-
              Cuando describir un formato da resultados desiguales, mostrarlo transmite a la vez las partes, su orden
              y su extensión.
            en: >-
              When describing a format gives uneven results, showing it conveys the parts, their order and their
              length at once.
          agrupado:
            trampa: lugar
            es: >-
              Cura la repetición, y cada error ya se menciona una sola vez.
            en: >-
              It cures repetition, and each mistake is already mentioned once.
          rama:
            trampa: lugar
            es: >-
              Los huecos de cobertura ya se encuentran.
            en: >-
              Gaps in coverage are already being found.
