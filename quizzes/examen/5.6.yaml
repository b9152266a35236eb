familias:
  - id: cifras-distintas
    tarea: "5.6"
    opciones:
      ambas:
        es: >-
          Dar los dos valores, cada uno atribuido a su fuente, y señalar el punto como un desacuerdo sin resolver.
        en: >-
          Give both values, each attributed to its source, and mark the point as an unresolved disagreement.
      serie:
        es: >-
          Dar los dos valores, cada uno con la fecha a la que se refiere, y presentarlos como una evolución.
        en: >-
          Give both values, each with the date it refers to, and present them as a change over time.
      una:
        es: >-
          Dar uno de los valores como válido, citando su fuente y anotando por qué se descartó el otro.
        en: >-
          Give one of the values as the valid one, citing its source and noting why the other was set aside.
      definicion:
        es: >-
          Dar los dos valores, cada uno con la definición en que se basa, y explicar que miden cosas distintas.
        en: >-
          Give both values, each with the definition behind it, and explain that they measure different things.
    preguntas:
      - id: cifras-carriles-bici
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Mismo organismo y método, distinto año de medición.
        enunciado:
          es: >-
            Dos subagentes discrepan sobre la longitud de la red ciclista de una ciudad: 212 km y 305 km. Ambos
            documentos se descargaron esta semana del departamento municipal de transportes, usan las mismas reglas de
            cómputo y no llevan correcciones. Los metadatos indican `surveyed: 2019-10` en el primero y `surveyed:
            2024-10` en el segundo. El informe trata de los resultados de la política de movilidad a lo largo de los
            años. ¿Cómo debe tratar los números?
          en: >-
            Two subagents disagree about the length of a city's cycle network: 212 km and 305 km. Both documents were
            downloaded this week from the transport department, use the same counting rules and carry no corrections.
            The metadata shows `surveyed: 2019-10` for the first and `surveyed: 2024-10` for the second. The report is
            about how the city's mobility policy has performed over the years. How should it treat the numbers?
        correctas: [serie]
        explicaciones:
          ambas:
            trampa: senal
            es: >-
              Inventaría una disputa. Dos mediciones tomadas con cinco años de diferencia pueden ser ambas correctas.
            en: >-
              It would invent a dispute. Two measurements taken five years apart can both be right.
          serie:
            es: >-
              Las fechas de medición explican la diferencia, y los 93 km de crecimiento son justo el hallazgo que
              necesita este informe.
            en: >-
              The survey dates explain the gap, and 93 km of growth is itself the finding that this report needs.
          una:
            trampa: fallo
            es: >-
              La cifra antigua no es errónea, y quitarla elimina la referencia con la que se juzga la política.
            en: >-
              The older figure is not wrong, and dropping it removes the baseline against which the policy is judged.
          definicion:
            trampa: senal
            es: >-
              Las reglas de cómputo son las mismas: no hay diferencia de definición que explicar.
            en: >-
              The counting rules are the same, so there is no difference of definition to explain.
      - id: cifras-cuentas-reformuladas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/citations
        doctrina: true
        dato: >-
          Las partidas de ambos documentos suman 42,8: la otra cifra es una errata demostrable.
        enunciado:
          es: >-
            Tu proceso encuentra dos valores para los ingresos de 2023 de un astillero: 42,8 millones en sus cuentas
            auditadas, depositadas en marzo, y 48,2 millones en una nota de prensa suya de mayo. La nota da esas cuentas
            como fuente. Ambos documentos enumeran las mismas tres divisiones, con 20,1, 14,5 y 8,2 millones, y dicen
            que no hay otros ingresos. ¿Qué debe mostrar la ficha de la empresa?
          en: >-
            Your pipeline finds two values for a shipyard's 2023 revenue: 42.8 million in its audited accounts, filed in
            March, and 48.2 million in its own press release from May. The release names those accounts as its source.
            Both documents list the same three divisions, at 20.1, 14.5 and 8.2 million, and say that there is no other
            income. What should the company profile show?
        correctas: [una]
        explicaciones:
          ambas:
            trampa: fallo
            es: >-
              Eso es para fuentes independientes y creíbles. Aquí una copia a la otra y su propio desglose la desmiente,
              así que no queda nada sin resolver.
            en: >-
              That is for independent, credible sources. Here one copies the other and its own breakdown refutes it, so
              nothing is unresolved.
          serie:
            trampa: senal
            es: >-
              Marzo y mayo son fechas de publicación. Las dos cifras se refieren a 2023, así que los ingresos no
              subieron.
            en: >-
              March and May are publication dates. Both figures refer to 2023, so revenue did not rise.
          una:
            es: >-
              Las divisiones suman 42,8, como dice la fuente primaria; el documento más reciente invirtió dos dígitos.
              La anotación explica la otra cifra a quien se la encuentre.
            en: >-
              The divisions add up to 42.8, as in the primary source; the newer document transposed two digits. The note
              explains the other figure to anyone who meets it.
          definicion:
            trampa: senal
            es: >-
              El periodo y las divisiones son idénticos: miden lo mismo.
            en: >-
              The period and the divisions are identical, so they measure the same thing.

  - id: citas-perdidas
    tarea: "5.6"
    opciones:
      origen:
        es: >-
          Exigir a los agentes que leen las fuentes que devuelvan cada afirmación unida a su documento y al pasaje que
          la respalda.
        en: >-
          Require the agents that read the sources to return each claim paired with its document and supporting excerpt.
      traspaso:
        es: >-
          Hacer que el coordinador reenvíe los hallazgos tal como los recibe, en lugar de su propio extracto.
        en: >-
          Have the coordinator forward the findings as it receives them, in place of its own digest of them.
      sintesis:
        es: >-
          Indicar al agente redactor que mantenga la fuente de cada afirmación cuando funda hallazgos relacionados.
        en: >-
          Instruct the writing agent to carry over the source of every claim when it merges related findings.
      verificar:
        es: >-
          Añadir una pasada final que abra cada fuente citada y compruebe que respalda la frase que la cita.
        en: >-
          Add a final pass that opens each cited source and checks that it supports the sentence citing it.
    preguntas:
      - id: citas-se-caen-en-el-centro
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Las fuentes salen de los lectores y ya no están en la entrada del redactor.
        enunciado:
          es: >-
            Un informe sobre reciclaje de baterías sale casi sin referencias. En las trazas, el mensaje final de cada
            lector trae una URL y una cita textual por cada punto. El prompt inicial del redactor tiene 400 palabras y
            frases como «varios estudios sugieren». En una prueba con material bien referenciado, ese mismo redactor
            mantuvo todas las atribuciones, y le sobra contexto. ¿Dónde intervienes?
          en: >-
            A report on battery recycling comes out with almost no references. In the traces, each reader's final
            message has a URL and a quotation for every point. The writer's opening prompt is 400 words long and
            contains phrases such as "several studies suggest". Given fully referenced input in a test, the same writer
            kept every attribution, and it has ample context to spare. Where do you intervene?
        correctas: [traspaso]
        explicaciones:
          origen:
            trampa: lugar
            es: >-
              Los lectores ya aportan las dos cosas; la pérdida es posterior.
            en: >-
              The readers already supply both things; the loss comes later.
          traspaso:
            es: >-
              Las referencias salen de los lectores y no llegan al redactor: se pierden en el resumen que se hace entre
              ambos.
            en: >-
              The references leave the readers and never reach the writer, so they are being shed in the summary made
              between the two.
          sintesis:
            trampa: lugar
            es: >-
              El redactor no puede mantener lo que nunca recibió, y lo que recibe sí lo mantiene.
            en: >-
              The writer cannot keep what it never received, and it does keep what it is given.
          verificar:
            trampa: lugar
            es: >-
              Apenas hay citas que comprobar, y comprobar no restituye las que faltan.
            en: >-
              There are hardly any citations to check, and a check does not restore the missing ones.
      - id: citas-presentes-pero-infieles
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          La cadena conserva las fuentes; lo que falla es que digan lo que se les atribuye.
        enunciado:
          es: >-
            Todas las frases de una revisión sobre nutrición llevan referencia, y las trazas muestran que afirmación,
            cita textual y enlace viajan juntos y sin cambios desde los agentes que leen las fuentes hasta el texto
            final. Pero una editora que siguió cuarenta enlaces halló cinco en que el artículo dice algo más débil o ni
            siquiera contiene la cita. La revisión va a publicarse cada semana sin editora. ¿Qué necesita el proceso?
          en: >-
            Every sentence in a nutrition review has a reference, and traces show claim, quotation and link travelling
            together, unaltered, from the agents that read the sources to the final text. Yet an editor who followed
            forty links found five where the paper says something weaker, or where the quotation is not in the paper at
            all. The review is about to be published weekly without an editor. What does the pipeline need?
        correctas: [verificar]
        explicaciones:
          origen:
            trampa: lugar
            es: >-
              Los lectores ya devuelven esos pares. Exigir una cita no demuestra que sea auténtica.
            en: >-
              The readers already return those pairs. Requiring a quotation does not prove that it is real.
          traspaso:
            trampa: lugar
            es: >-
              Los hallazgos pasan sin cambios, errores incluidos.
            en: >-
              The findings pass through unaltered, errors included.
          sintesis:
            trampa: lugar
            es: >-
              El redactor mantiene fielmente cada fuente; le llegaron afirmaciones que ya eran erróneas.
            en: >-
              The writer is keeping every source faithfully; it was handed claims that were already wrong.
          verificar:
            es: >-
              Conservar una atribución no equivale a que sea cierta. Solo volver al artículo hace lo que hacía la
              editora.
            en: >-
              Preserving an attribution is not the same as its being true. Only going back to the paper does what the
              editor did.

  - id: formato-del-contenido
    tarea: "5.6"
    opciones:
      tabla:
        es: >-
          Como una tabla con una fila por elemento y las mismas columnas para todos, incluida una para la fuente.
        en: >-
          As a table with a row for each item and the same columns throughout, including one for the source.
      prosa:
        es: >-
          Como prosa continua que enlace cada punto con el siguiente y cite cada fuente allí donde se usa.
        en: >-
          As continuous prose that connects one point with the next and cites each source where it is used.
      lista:
        es: >-
          Como una lista numerada de entradas breves e independientes, cada una rematada con la referencia a su fuente.
        en: >-
          As a numbered list of short, self-contained entries, each one ending with a reference to its source.
      bloques:
        es: >-
          Como dos apartados rotulados, divididos según el grado de acuerdo entre las fuentes, con citas en ambos.
        en: >-
          As two labelled sections, divided according to how far the sources agree, with citations in both of them.
    preguntas:
      - id: formato-por-que-quebro
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El valor está en cómo unos hechos explican otros, y no hay desacuerdo.
        enunciado:
          es: >-
            Un gabinete ministerial pregunta por qué quebró una aerolínea regional. Todas las fuentes coinciden: salió
            mal una cobertura de combustible, que solo importó por una cláusula de un préstamo, aceptada a su vez para
            sobrevivir a una huelga anterior, y cada factor agravó los demás. Apenas hay cifras. El primer borrador usó
            la cuadrícula predeterminada del sistema, y sus lectores no veían qué tenía que ver una cosa con otra. ¿Cómo
            debe presentarse este apartado?
          en: >-
            A minister's office asks why a regional airline collapsed. The sources all agree: a fuel hedge went wrong,
            which mattered only because of a loan covenant, which had been accepted in order to survive an earlier
            strike, while each factor worsened the others. There are hardly any figures. The first draft used the
            system's default grid, and its readers could not see how anything was related. How should this section be
            rendered?
        correctas: [prosa]
        explicaciones:
          tabla:
            trampa: lugar
            es: >-
              Es el formato que acaba de fallar. Las tablas convienen a elementos con atributos comparables.
            en: >-
              It is the format that has just failed. Tables suit items that share comparable attributes.
          prosa:
            es: >-
              La respuesta está en los «porque» y los «a su vez», y son las frases las que llevan esos nexos.
            en: >-
              The answer lies in the "because" and the "which in turn", and sentences are what carry those links.
          lista:
            trampa: lugar
            es: >-
              Unas entradas sueltas presentarían por separado causas que solo se entienden juntas.
            en: >-
              Standalone entries would present as separate some causes that only make sense together.
          bloques:
            trampa: lugar
            es: >-
              Todas las fuentes coinciden, y uno de los apartados quedaría vacío.
            en: >-
              The sources all agree, so one of the sections would be empty.
      - id: formato-que-es-seguro
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El lector necesita distinguir lo firme de lo discutido.
        enunciado:
          es: >-
            Un consejo escolar actuará ya sobre lo que se sepa de retrasar la hora de entrada y encargará un piloto para
            lo demás. De once hallazgos cualitativos, sin métrica común, seis se repiten en todos los estudios, mientras
            que en cinco hay equipos solventes con conclusiones opuestas. El borrador recorre los once con el mismo
            aplomo, y un consejero ya ha citado uno de los cinco como un hecho. ¿Qué presentación sirve mejor al
            consejo?
          en: >-
            A school board will act now on whatever is known about later start times, and commission a pilot for the
            rest. Of eleven qualitative findings, with no common metric, six recur in every study, while on five,
            reputable teams reach opposite conclusions. The draft runs through all eleven in the same assured tone, and
            a board member has quoted one of the five as fact. Which presentation serves the board best?
        correctas: [bloques]
        explicaciones:
          tabla:
            trampa: lugar
            es: >-
              Sin métrica común hay poco que alinear en columnas, y unas filas uniformes hacen que los once parezcan
              igual de sólidos.
            en: >-
              With no common metric there is little to align in columns, and uniform rows make all eleven look equally
              solid.
          prosa:
            trampa: lugar
            es: >-
              Un relato corrido es lo que ha mezclado lo firme con lo dudoso.
            en: >-
              A flowing account is what has blended the firm with the doubtful.
          lista:
            trampa: lugar
            es: >-
              Once entradas del mismo rango, cada una con su fuente, harían pasar por zanjada una afirmación discutida.
            en: >-
              Eleven entries of equal rank, each with a source, would make a contested claim look settled.
          bloques:
            es: >-
              Separar lo establecido de lo discutido refleja la propia decisión del consejo: sobre qué actuar y qué
              pilotar.
            en: >-
              Separating the established from the contested mirrors the board's own decision: what to act on and what to
              pilot.

  - id: metadatos-del-hallazgo
    tarea: "5.6"
    opciones:
      fecha:
        es: >-
          La fecha en que se publicó la fuente y el periodo en que se recogieron sus datos.
        en: >-
          The date on which the source was published, and the period in which its data were collected.
      cita:
        es: >-
          El pasaje literal que respalda la afirmación, con las salvedades que le haya puesto su autor.
        en: >-
          The literal excerpt that supports the claim, with any qualifications that its author attached to it.
      metodo:
        es: >-
          El método con que se obtuvo la cifra, incluidos el tamaño y la composición de la muestra, si la hay.
        en: >-
          The method by which the figure was obtained, including the size and the makeup of any sample.
      lugar:
        es: >-
          El número de página o de apartado en que aparece la afirmación dentro del documento que se cita.
        en: >-
          The page or section number at which the claim appears within the document that is being cited.
      primaria:
        es: >-
          La fuente original de la que el documento citado tomó la afirmación, cuando repite la de otro.
        en: >-
          The original source from which the cited document took the claim, when it is repeating someone else's.
    preguntas:
      - id: metadatos-semana-de-cuatro-dias
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/citations
        doctrina: true
        dato: >-
          Se pierden los matices del autor y no se puede ponderar la calidad de los estudios.
        enunciado:
          es: >-
            Los hallazgos sobre la semana de cuatro días llegan al sintetizador como una paráfrasis de una línea con
            enlace, página y año; todos proceden de estudios originales. El informe afirma que «eleva la productividad»
            donde los autores escribieron «podría, en ciertas oficinas». Además, da por empatados un sondeo a 40
            voluntarios y un ensayo aleatorizado con 9.000 trabajadores. ¿Qué campos hay que añadir a cada hallazgo?
          en: >-
            Findings on the four-day week reach the synthesiser as a one-line paraphrase plus link, page and year; all
            come from original studies. The report states that it "raises productivity", where the authors wrote "may,
            in some office settings". It also treats a poll of 40 volunteers and a randomised trial of 9,000 workers as
            a tie. Which fields should be added to each finding?
        correctas: [cita, metodo]
        explicaciones:
          fecha:
            trampa: lugar
            es: >-
              El año ya viaja con el hallazgo, y ninguno de los dos errores tiene que ver con el tiempo.
            en: >-
              The year already travels with the finding, and neither mistake concerns time.
          cita:
            es: >-
              En la paráfrasis se perdieron el «podría» y el «en ciertas oficinas». Las palabras de los autores
              mantienen la afirmación en su justa fuerza.
            en: >-
              Paraphrase is where "may" and "in some settings" were lost. The authors' own words keep the claim at its
              true strength.
          metodo:
            es: >-
              El sintetizador no puede dar más peso a un ensayo que a un sondeo pequeño si no se le dice cuál es cuál.
            en: >-
              The synthesiser cannot weigh a trial above a small poll unless it is told which is which.
          lugar:
            trampa: lugar
            es: >-
              La página ya consta. Ayuda a una persona a comprobar, pero el sintetizador no abre los artículos.
            en: >-
              The page is already there. It helps a person check, but the synthesiser does not open the papers.
          primaria:
            trampa: lugar
            es: >-
              Son los estudios originales: no hay una fuente anterior que rastrear.
            en: >-
              These are the original studies, so there is no earlier source to trace.
      - id: metadatos-paro-juvenil
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/citations
        doctrina: true
        dato: >-
          Los falsos conflictos vienen de años distintos y de formas distintas de medir.
        enunciado:
          es: >-
            Una base de indicadores se alimenta de los boletines de los propios institutos de estadística. Cada registro
            tiene un valor, la frase exacta («El desempleo juvenil se sitúa en el 27 %»), un identificador de documento
            y una página. Los analistas no dejan de investigar contradicciones señaladas que luego no son nada: la mitad
            son boletines separados por años, y el resto enfrenta una encuesta de hogares con un recuento de quienes
            cobran el subsidio, algo que solo explica un anexo. ¿Qué más debe extraerse?
          en: >-
            An indicator database is filled from statistics offices' own bulletins. Each record has a value, the exact
            sentence ("Youth unemployment stands at 27%"), a document id and a page. Analysts keep investigating flagged
            contradictions that turn out to be nothing: half are bulletins issued years apart, and the rest set a
            household survey against a count of benefit claimants, something explained only in an annex. What else
            should be extracted?
        correctas: [fecha, metodo]
        explicaciones:
          fecha:
            es: >-
              Sin ella, una tasa que ha cambiado con los años parece un desacuerdo entre dos fuentes.
            en: >-
              Without it, a rate that has changed over the years looks like two sources disagreeing.
          cita:
            trampa: lugar
            es: >-
              La frase ya se guarda, y no menciona ni el año ni cómo se midió la tasa.
            en: >-
              The sentence is already stored, and it mentions neither the year nor how the rate was measured.
          metodo:
            es: >-
              Una encuesta y un recuento administrativo dan cifras distintas para un mismo mes, y anotar cuál se usó
              explica la diferencia.
            en: >-
              A survey and an administrative count give different figures for the same month, and recording which was
              used explains the gap.
          lugar:
            trampa: lugar
            es: >-
              Los registros ya tienen página; encontrar la cifra nunca fue la dificultad.
            en: >-
              Records have a page already; finding the figure was never the difficulty.
          primaria:
            trampa: lugar
            es: >-
              Los institutos producen ellos mismos estas cifras, y el boletín es la fuente original.
            en: >-
              The offices produce these figures themselves, so the bulletin is the original source.

  - id: conflicto-al-leer
    tarea: "5.6"
    opciones:
      anotar:
        es: >-
          Terminar la tarea con los dos valores registrados y señalados, y dejar la conciliación a la etapa siguiente.
        en: >-
          Finish the task with both values recorded and flagged, and leave the reconciliation to the next stage.
      detener:
        es: >-
          Suspender el trabajo sobre este elemento y pedir una decisión antes de dar ningún paso que dependa de él.
        en: >-
          Suspend the work on this item, and request a decision before carrying out any step that depends on it.
      regla:
        es: >-
          Tomar el valor que prevalece según el orden de precedencia establecido y registrar de dónde salió cada uno.
        en: >-
          Take the value that prevails under the established order of precedence, and record where each one came from.
      original:
        es: >-
          Abrir el documento primario en el que se basan las dos versiones y tomar el valor que figura allí.
        en: >-
          Open the primary document on which both accounts rely, and take the value that is stated there.
    preguntas:
      - id: conflicto-letra-y-numero
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/citations
        doctrina: true
        dato: >-
          El manual ya dice qué documento manda, y el sistema de destino solo admite un valor.
        enunciado:
          es: >-
            Al extraer un expediente de préstamo, un agente lee un interés del 6,2 % en el contrato y del 5,9 % en un
            anexo, ambos firmados el mismo día y sin remitir a otro papel. Ocurre en uno de cada cinco expedientes. El
            manual de la financiera, incluido en el prompt, dice que lo pactado en anexos modifica el contrato. El
            sistema siguiente funciona desatendido y admite un solo interés, más un campo libre. Un analista advierte
            que un modelo nunca debe elegir entre fuentes que discrepan. ¿Qué debe hacer el agente?
          en: >-
            Extracting a loan file, an agent reads a rate of 6.2% in the contract and 5.9% in an annex, both signed the
            same day and referring to no other paper. This happens in a fifth of the files. The lender's manual,
            included in the prompt, says that terms agreed in annexes amend the contract. The next system is unattended
            and accepts a single rate, plus a free-text field. An analyst warns that a model should never choose between
            sources that disagree. What should the agent do?
        correctas: [regla]
        explicaciones:
          anotar:
            trampa: lugar
            es: >-
              Es lo correcto cuando nadie ha decidido, pero aquí la decisión existe y la etapa siguiente no admite dos
              valores.
            en: >-
              It is the right default when nobody has ruled, but here the ruling exists and the next stage cannot take
              two rates.
          detener:
            trampa: pesada
            es: >-
              Quien recibiera la consulta miraría el mismo manual y daría la misma respuesta, solo que más tarde.
            en: >-
              Whoever was asked would consult the same manual and give the same answer, only later.
          regla:
            es: >-
              El manual da prioridad al anexo, así que el 5,9 % sale de la regla del responsable y no de una preferencia
              del agente. El campo libre mantiene visible la discrepancia.
            en: >-
              The manual gives the annex priority, so 5.9% is the owner's rule and not the agent's preference. The
              free-text field keeps the discrepancy visible.
          original:
            trampa: inventada
            es: >-
              Los dos son originales firmados, y no hay un tercer documento detrás.
            en: >-
              Both are signed originals, and there is no third document behind them.
      - id: conflicto-dos-censos-de-lobos
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Son dos fuentes primarias solventes, sin jerarquía, y nada irreversible depende de ello.
        enunciado:
          es: >-
            A mitad de veinte artículos, un subagente de análisis documental ve que una universidad contó 310 lobos en
            una sierra y el servicio de parques, 470, el mismo invierno y cada cual con su propio trabajo de campo. Su
            encargo no jerarquiza las fuentes. El resultado irá al coordinador, que también recibe lo de otros tres
            subagentes, para preparar un documento de contexto. ¿Cómo debe tratar el subagente la discrepancia?
          en: >-
            Midway through twenty papers, a document-analysis subagent finds that a university counted 310 wolves in a
            mountain range and the park service 470, in the same winter and each from its own fieldwork. Its brief gives
            no ranking of sources. The output will go to the coordinator, which also hears from three other subagents,
            to prepare a background paper. How should the subagent deal with the mismatch?
        correctas: [anotar]
        explicaciones:
          anotar:
            es: >-
              El desacuerdo es un hallazgo. El coordinador, con más perspectiva, puede sopesarlo, y los artículos
              restantes se leen igualmente.
            en: >-
              The disagreement is a finding. The coordinator, with a wider view, can weigh it, and the remaining papers
              still get read.
          detener:
            trampa: fallo
            es: >-
              Nada irreversible depende del número, y esperar una decisión frenaría el trabajo sin ganar nada.
            en: >-
              Nothing irreversible depends on the number, so waiting for a ruling would hold up the work for no gain.
          regla:
            trampa: inventada
            es: >-
              Ese orden no existe. El subagente se lo inventaría y haría pasar su preferencia por un hecho.
            en: >-
              No such order exists. The subagent would be making one up and passing off its preference as fact.
          original:
            trampa: inventada
            es: >-
              Cada recuento es primario por sí mismo; no hay un documento común detrás.
            en: >-
              Each count is primary in its own right; there is no common document behind them.

  - id: procedencia-medidas
    tarea: "5.6"
    opciones:
      citations:
        es: >-
          Enviar los ficheros como bloques `document` con las citas activadas, en lugar de pegar su texto en el prompt.
        en: >-
          Send the files as `document` blocks with citations enabled, in place of pasting their text into the prompt.
      resultados:
        es: >-
          Devolver los resultados del buscador propio como bloques `search_result`, cada uno con su fuente y su título.
        en: >-
          Return the hits of the in-house search tool as `search_result` blocks, each with its source and title.
      inferencia:
        es: >-
          Rotular las afirmaciones que son inferencia del propio agente, para distinguirlas de las tomadas de una
          fuente.
        en: >-
          Label the statements that are the agent's own inference, setting them apart from those taken from a source.
      copia:
        es: >-
          Conservar una copia fechada de cada fuente tal como estaba en el momento en que el agente la consultó.
        en: >-
          Keep a dated copy of each source as it was at the moment when the agent consulted it.
      ids:
        es: >-
          Asignar a cada fuente un identificador único en todo el trabajo, en lugar de la numeración propia de cada
          agente.
        en: >-
          Assign each source an identifier that is unique across the whole job, in place of each agent's own numbering.
    preguntas:
      - id: procedencia-tres-fuentes-uno
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/search-results
        dato: >-
          Los resultados del buscador llegan sin atribución y las referencias de varios agentes chocan.
        enunciado:
          es: >-
            Unos agentes investigadores, sobre la Messages API, consultan un archivo corporativo congelado con una
            herramienta a medida que devuelve diez pasajes pegados en una cadena; no reciben ficheros de ningún otro
            modo. A menudo no saben de qué circular salió un pasaje. Cuando lo saben, cada uno escribe «[1]», «[2]»,
            etc., y en el informe conjunto «[1]» designa tres circulares distintas. Todas las afirmaciones proceden del
            archivo. ¿Qué cambios reparan la atribución?
          en: >-
            Researchers on the Messages API query a frozen corporate archive through a custom tool that returns ten
            passages glued into one string; no files are supplied in any other way. They often cannot say which memo a
            passage came from. When they can, each writes "[1]", "[2]" and so on, and in the merged report "[1]" stands
            for three different memos. Every statement does come from the archive. Which changes repair the attribution?
        correctas: [resultados, ids]
        explicaciones:
          citations:
            trampa: lugar
            es: >-
              No se pega ningún fichero en el prompt; el material llega como resultados de herramienta.
            en: >-
              No files are being pasted into the prompt; the material arrives as tool results.
          resultados:
            es: >-
              Así cada pasaje llega con su origen adjunto y, con las citas activadas, Claude puede citarlo.
            en: >-
              Each passage then arrives with its origin attached, and with citations enabled Claude can cite it.
          inferencia:
            trampa: lugar
            es: >-
              Todo lo afirmado procede del archivo: no hay deducciones que distinguir.
            en: >-
              Everything stated comes from the archive, so there are no deductions to set apart.
          copia:
            trampa: lugar
            es: >-
              El archivo está congelado. Las copias importan con páginas que pueden cambiar o desaparecer.
            en: >-
              The archive is frozen. Snapshots matter for pages that can change or vanish.
          ids:
            es: >-
              La numeración local choca al fundir. Un identificador por circular significa lo mismo en la salida de
              todos los agentes.
            en: >-
              Local numbering collides on merging. One identifier per memo means the same thing in every agent's output.
      - id: procedencia-clausulas-retocadas
        escenario: S1
        fuente: https://platform.claude.com/docs/en/build-with-claude/citations
        dato: >-
          Las citas textuales las teclea el modelo y no coinciden con el original.
        enunciado:
          es: >-
            El asistente de una aseguradora de hogar hace una llamada a la Messages API por pregunta, con los dos
            condicionados del cliente, versionados y archivados, incrustados como texto plano. Se le pide que reproduzca
            la cláusula en que basa cada respuesta. Las respuestas son correctas y se ciñen a los condicionados, pero
            una de cada ocho reproducciones sale algo retocada, y la aplicación no puede localizarla ni resaltarla. ¿Qué
            da a la aplicación punteros fiables?
          en: >-
            A home insurer's assistant makes one Messages API call per question, with the customer's two policy
            booklets, which are versioned and archived, inlined as plain text. It is told to quote the clause behind
            each answer. The answers are right and stick to the booklets, but one quotation in eight is slightly
            reworded, so the app cannot find and highlight it. What gives the app reliable pointers?
        correctas: [citations]
        explicaciones:
          citations:
            es: >-
              La API devuelve entonces el texto citado y su posición, tomados del documento en vez de tecleados de nuevo
              por el modelo.
            en: >-
              The API then returns the cited text and its position, taken from the document instead of being retyped by
              the model.
          resultados:
            trampa: lugar
            es: >-
              Aquí no hay buscador; los condicionados se conocen y se aportan enteros.
            en: >-
              There is no search tool here; the booklets are known and supplied whole.
          inferencia:
            trampa: lugar
            es: >-
              Las respuestas no añaden nada propio, y un rótulo no haría exacta una cita.
            en: >-
              The answers add nothing of their own, and labels would not make a quotation exact.
          copia:
            trampa: lugar
            es: >-
              Los condicionados están archivados y no han cambiado. Lo que se desvía es la cita.
            en: >-
              The booklets are archived and have not changed. It is the quotation that drifts.
          ids:
            trampa: lugar
            es: >-
              Con un agente y dos condicionados nada choca, y un identificador no localiza una frase.
            en: >-
              With one agent and two booklets nothing collides, and an identifier does not locate a sentence.
