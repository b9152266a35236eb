familias:
  - id: antes-de-automatizar
    tarea: "5.5"
    opciones:
      desglosar:
        es: >-
          Desglosar la exactitud medida por tipo de documento y por campo, y examinar cada segmento por separado.
        en: >-
          Break the measured accuracy down by document type and by field, and examine each segment separately.
      calibrar:
        es: >-
          Comparar las puntuaciones de confianza del modelo con un conjunto etiquetado y derivar de ahí el umbral de
          revisión.
        en: >-
          Compare the model's confidence scores with a labelled set, and derive the review threshold from the results.
      muestrear:
        es: >-
          Establecer una muestra estratificada periódica de las extracciones aceptadas automáticamente, para que la
          comprueben los revisores.
        en: >-
          Set up a recurring stratified sample of the automatically accepted extractions, to be checked by reviewers.
      automatizar:
        es: >-
          Retirar la revisión humana sistemática del segmento en cuestión y destinar a esos revisores a otro trabajo.
        en: >-
          Withdraw routine human review from the segment under discussion, and reassign those reviewers to other work.
    preguntas:
      - id: automatizar-lecturas-de-contador
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Los mecanografiados cumplen por modelo y campo, y siguen vigilados; la media baja viene de los manuscritos.
        enunciado:
          es: >-
            La extracción de lecturas de contador de una eléctrica promedia un 96 %, frente a un objetivo del 99,5 %, y
            por eso se comprueban todos los partes. Los manuscritos dan un 88 % y acumulan tres semanas de retraso. En
            los mecanografiados, el peor campo del peor impreso da un 99,7 % sobre 6.000 partes no vistos. Auditoría lo
            confirma desde hace seis meses con un sorteo semanal de cada impreso, que mantendrá pase lo que pase. Un
            jefe no quiere cambios hasta que la media alcance el objetivo. ¿Qué recomiendas para los mecanografiados?
          en: >-
            A utility's meter-reading extraction averages 96%, against a 99.5% target, so clerks still check every form.
            Handwritten ones score 88% and have a three-week backlog. For typed ones, the worst field of the worst
            layout scores 99.7% on 6,000 unseen forms. Auditors have confirmed that for six months with a weekly draw
            from every layout, which they will keep up whatever happens. A manager wants no change until the average
            reaches the target. What do you recommend for the typed forms?
        correctas: [automatizar]
        explicaciones:
          desglosar:
            trampa: pesada
            es: >-
              Si se conoce el peor campo del peor impreso, el desglose ya existe, y no esconde ningún punto débil.
            en: >-
              Knowing the worst field of the worst layout means that the breakdown exists, and it hides no weak spot.
          calibrar:
            trampa: pesada
            es: >-
              Un umbral aparta los casos dudosos de un segmento que no llega al objetivo. Este lo cumple sin filtrar
              nada.
            en: >-
              A threshold picks out the doubtful cases of a segment that misses its target. This one meets it with
              nothing filtered out.
          muestrear:
            trampa: pesada
            es: >-
              El sorteo semanal es exactamente eso, y seguirá vigilando tras el cambio.
            en: >-
              The weekly draw is exactly that, and it will keep watch after the change.
          automatizar:
            es: >-
              Una media puede ocultar un segmento bueno igual que uno malo. Este está medido y vigilado, y los revisores
              encontrarán muchos más errores en los manuscritos atrasados.
            en: >-
              An average can hide a good segment as well as a bad one. This one is measured and monitored, and the
              clerks will catch far more in the handwritten backlog.
      - id: automatizar-nadie-mira-lo-aceptado
        escenario: S6
        fuente: https://www.anthropic.com/engineering/demystifying-evals-for-ai-agents
        doctrina: true
        dato: >-
          La validación fue buena, pero única; nada vigila lo que se acepta solo.
        enunciado:
          es: >-
            Una aseguradora de mercancías validó en enero su extracción de certificados, tipo por tipo y campo por
            campo, y ajustó sus cortes con datos etiquetados. Desde entonces, las personas solo ven lo que queda por
            debajo. En junio, un corredor descubrió que el impreso rediseñado de un transportista llevaba once semanas
            leyéndose mal, con puntuaciones altas. Ese impreso ya está arreglado, pero los transportistas los rediseñan
            sin avisar. ¿Qué detectaría el próximo?
          en: >-
            A freight insurer validated its certificate extraction in January, type by type and field by field, and
            fitted its cut-offs on labelled data. Since then, people have seen only what falls below them. In June a
            broker found that one carrier's redesigned form had been misread, with high scores, for eleven weeks. That
            form is fixed, but carriers redesign theirs without notice. What would catch the next one?
        correctas: [muestrear]
        explicaciones:
          desglosar:
            trampa: lugar
            es: >-
              Se hizo en enero, y ningún desglose de mediciones antiguas puede mostrar un impreso que aún no existe.
            en: >-
              It was done in January, and no breakdown of old measurements can show a form that does not exist yet.
          calibrar:
            trampa: senal
            es: >-
              Una calibración vale para los documentos con que se hizo. El próximo impreso desconocido puede volver a
              puntuar alto.
            en: >-
              A calibration holds for the documents on which it was made. The next unfamiliar form may again score high.
          muestrear:
            es: >-
              Los errores cometidos con seguridad solo se ven si alguien mira lo aceptado, con regularidad y en todos
              los transportistas, también los pequeños.
            en: >-
              Confident errors are visible only if someone looks at confident output, regularly and for every carrier,
              including the small ones.
          automatizar:
            trampa: fallo
            es: >-
              El fallo vino de que nadie miraba; revisar menos agrandaría el punto ciego.
            en: >-
              The failure came from nobody looking; less review would widen the blind spot.
      - id: automatizar-noventa-y-siete-global
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Solo se conoce la cifra global, y las clases minoritarias podrían ir muy mal sin moverla.
        enunciado:
          es: >-
            La extracción de un agente de aduanas acierta el 97,4 % de los valores, con un objetivo del 97 %, en
            20.000 documentos que los revisores comprobaron enteros. La directora quiere dejar de revisar el lunes.
            Las facturas comerciales son nueve décimas partes del volumen; el resto son certificados de origen y
            listas de bultos manuscritas, donde un código arancelario erróneo puede retener un contenedor. El modelo
            no da puntuaciones de confianza. ¿Qué debes hacer antes de contestarle?
          en: >-
            A customs agent's extraction is right on 97.4% of values, against a 97% target, over 20,000 documents that
            reviewers checked in full. The director wants to stop reviewing on Monday. Commercial invoices make up
            nine tenths of the volume; the rest are certificates of origin and handwritten packing lists, on which one
            wrong tariff code can hold a container. The model reports no confidence scores. What should you do before
            answering her?
        correctas: [desglosar]
        explicaciones:
          desglosar:
            es: >-
              Unas facturas casi perfectas darían esa media aunque la cuarta parte de los valores del resto estuviera
              mal. Los datos para averiguarlo ya están etiquetados.
            en: >-
              Near-perfect invoices would produce that average even if a quarter of the values in the rest were wrong.
              The data to find out is already labelled.
          calibrar:
            trampa: lugar
            es: >-
              No hay puntuaciones que calibrar, y aún no sabes dónde están los errores.
            en: >-
              There are no scores to calibrate, and you do not yet know where the errors are.
          muestrear:
            trampa: lugar
            es: >-
              Vigila una salida que ya se acepta automáticamente. Descubriría un segmento débil solo después del daño.
            en: >-
              It watches output that is already accepted automatically. It would find a weak segment only after the
              harm.
          automatizar:
            trampa: senal
            es: >-
              La cifra global describe las facturas y dice poco de los documentos donde más cuestan los errores.
            en: >-
              The overall figure describes the invoices, and says little about the documents where errors cost most.
      - id: automatizar-cero-nueve-suena-bien
        escenario: S6
        fuente: https://www.anthropic.com/engineering/demystifying-evals-for-ai-agents
        doctrina: true
        dato: >-
          El corte se eligió a ojo y nadie sabe qué acierto corresponde a cada puntuación.
        enunciado:
          es: >-
            Los revisores de un laboratorio siguen comprobando todas las solicitudes de análisis extraídas y guardan
            sus correcciones. La exactitud ronda el 94 % en cada clase de impreso y cada campo, por debajo del 99 %
            exigido. Desde hace poco, el modelo añade a cada valor un número de 0 a 1. Un directivo propone dejar
            pasar sin leer todo lo que supere 0,9, «porque eso significa nueve de cada diez o más». ¿Qué paso debe
            preceder a un cambio así?
          en: >-
            A laboratory's reviewers still check every extracted test order, and keep their corrections. Accuracy is
            about 94% for every kind of form and every field, short of the 99% required. The model has lately been
            attaching a number from 0 to 1 to each value. A manager proposes letting anything above 0.9 through
            unread, "since that means nine in ten or better". Which step must come before any such change?
        correctas: [calibrar]
        explicaciones:
          desglosar:
            trampa: lugar
            es: >-
              Eso ya se hizo, y los segmentos se parecen. No te dice cuánto vale un 0,9.
            en: >-
              That has been done, and the segments are alike. It does not tell you what a 0.9 is worth.
          calibrar:
            es: >-
              Una puntuación que da el propio modelo no es una probabilidad hasta que se contrasta. Las correcciones
              guardadas muestran desde qué puntuación se alcanza el 99 %, si se alcanza.
            en: >-
              A self-reported score is not a probability until it is checked. The saved corrections show from which
              score, if any, accuracy reaches 99%.
          muestrear:
            trampa: lugar
            es: >-
              Viene después, para vigilar lo que se acepte automáticamente. Por ahora no se acepta nada así.
            en: >-
              It comes afterwards, to watch what is accepted automatically. For now nothing is.
          automatizar:
            trampa: senal
            es: >-
              Ningún segmento cumple lo exigido, y el corte se eligió a ojo.
            en: >-
              No segment meets the requirement, and the cut-off was picked by feel.

  - id: a-quien-revisar
    tarea: "5.5"
    opciones:
      baja:
        es: >-
          A las extracciones en las que algún campo tiene una confianza inferior al umbral que se le fijó.
        en: >-
          To the extractions in which some field has a confidence score below the threshold set for it.
      contradice:
        es: >-
          A las extracciones cuyo documento de origen da valores incompatibles para un mismo dato en lugares distintos.
        en: >-
          To the extractions whose source document gives incompatible values for the same item in different places.
      tipo:
        es: >-
          A todas las extracciones de una clase concreta de documento, sea cual sea la confianza que declare el modelo.
        en: >-
          To all the extractions from one particular kind of document, whatever confidence the model reports for them.
      azar:
        es: >-
          A una selección aleatoria de las extracciones, tomada sin atender a su contenido ni a su confianza.
        en: >-
          To a random selection of the extractions, drawn without regard to their content or their confidence scores.
    preguntas:
      - id: revisar-cuarenta-horas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          La confianza está validada y concentra los errores; los demás criterios, no.
        enunciado:
          es: >-
            Un registro de la propiedad puede comprobar el 8 % de sus extracciones de escrituras y quiere corregir todos
            los errores posibles; la vigilancia tiene presupuesto aparte. Un estudio etiquetado halló los errores
            repartidos por igual entre tipos de escritura, y casi ninguna que se desdiga a sí misma. También halló que,
            cuando el modelo puntuaba un valor con 0,6, acertaba un 60 % de las veces, y con 0,99, un 99 %. ¿Adónde debe
            ir la comprobación?
          en: >-
            A land registry can afford to check 8% of its deed extractions and wants to correct as many mistakes as
            possible; monitoring is funded separately. A labelled study found errors spread evenly across deed types,
            and almost no deeds that disagree with themselves. It also found that where the model rated a value 0.6 it
            was right about 60% of the time, and at 0.99, about 99%. Where should the checking go?
        correctas: [baja]
        explicaciones:
          baja:
            es: >-
              El estudio demuestra que las puntuaciones están calibradas, de modo que las bajas señalan dónde se
              concentran los errores.
            en: >-
              The study shows that the scores are calibrated, so the low ones mark where the mistakes are concentrated.
          contradice:
            trampa: lugar
            es: >-
              Esas escrituras merecen un vistazo, pero apenas hay, y la mayoría de los errores pasaría de largo.
            en: >-
              Such deeds deserve a look, but there are almost none, so most mistakes would go through.
          tipo:
            trampa: senal
            es: >-
              Ningún tipo va peor que otro: elegir uno no mejora al azar.
            en: >-
              No type is worse than another, so choosing one is no better than chance.
          azar:
            trampa: lugar
            es: >-
              Un 8 % al azar encuentra un 8 % de los errores. Sirve para medir, no para corregir.
            en: >-
              A random 8% finds about 8% of the mistakes. It is the way to measure, not to correct.
      - id: revisar-cifra-para-el-contrato
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Se quiere estimar sin sesgo la tasa global, no cazar errores.
        enunciado:
          es: >-
            El contrato de un grupo hospitalario obliga a su proveedor a declarar cada trimestre qué proporción de todos
            los informes de derivación extraídos contiene algún error, con su margen de incertidumbre. Dispones de 500
            revisiones solo para eso; la corrección diaria tiene su propio equipo. Las puntuaciones del modelo están
            bien calibradas con los informes del año pasado, y se sabe que los faxes son lo más flojo. ¿Adónde diriges
            esas 500?
          en: >-
            A hospital group's contract requires its supplier to state, each quarter, what share of all extracted
            referral letters contain an error, with a margin of uncertainty. You have 500 reviews to spend for this
            purpose alone; day-to-day correction has its own team. The model's scores are well calibrated on last year's
            letters, and faxes are known to be the weakest kind. Where do you direct those 500?
        correctas: [azar]
        explicaciones:
          baja:
            trampa: senal
            es: >-
              Es donde más errores encontraría y, por eso mismo, exageraría la tasa global.
            en: >-
              It would find the most errors, and for that very reason would overstate the overall rate.
          contradice:
            trampa: senal
            es: >-
              Los informes que se contradicen son un subconjunto atípico y no dicen nada de los corrientes.
            en: >-
              Self-contradictory letters are an unusual subset, and say nothing about the ordinary ones.
          tipo:
            trampa: senal
            es: >-
              Conocerías la tasa de los faxes, y el contrato pregunta por todos los informes.
            en: >-
              You would learn the rate for faxes, while the contract asks about all letters.
          azar:
            es: >-
              Para estimar una tasa, la muestra debe representar al conjunto. Cualquier selección por sospecha sesga la
              cifra.
            en: >-
              To estimate a rate, the sample must represent the whole. Any selection by suspicion biases the figure.

  - id: umbral-de-confianza
    tarea: "5.5"
    opciones:
      subir:
        es: >-
          Subir el umbral único de aceptación automática, de modo que una parte mayor de la salida vaya a los revisores.
        en: >-
          Raise the single threshold for automatic acceptance, so that a larger share of the output goes to reviewers.
      bajar:
        es: >-
          Bajar el umbral único de aceptación automática, de modo que una parte menor de la salida vaya a los revisores.
        en: >-
          Lower the single threshold for automatic acceptance, so that a smaller share of the output goes to reviewers.
      porcampo:
        es: >-
          Sustituir el umbral único por uno distinto para cada campo, fijado con los resultados de ese campo.
        en: >-
          Replace the single threshold with a separate one for each field, each set from that field's own results.
      abandonar:
        es: >-
          Dejar de decidir por la puntuación de confianza y seleccionar los casos que se revisan cotejándolos con datos
          independientes.
        en: >-
          Stop routing on the confidence score, and select the cases for review with checks against independent data.
    preguntas:
      - id: umbral-curva-plana
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          La puntuación no distingue aciertos de errores en ningún campo.
        enunciado:
          es: >-
            Una importadora de vinos acepta las extracciones de etiquetas que puntúan 0,90 o más. En 3.000 botellas con
            datos verificados, la tasa de error es del 6,1 % entre 0,70 y 0,80, del 5,8 % entre 0,80 y 0,90 y del 6,0 %
            por encima. El cuadro es el mismo para bodega, añada y graduación. El objetivo es el 1 %, y cada envío trae
            el manifiesto electrónico del exportador. ¿Qué piden estos resultados?
          en: >-
            A wine importer accepts label extractions scoring 0.90 or more. On 3,000 labelled bottles, the error rate is
            6.1% for scores of 0.70 to 0.80, 5.8% from 0.80 to 0.90 and 6.0% above that. The picture is the same for
            producer, vintage and alcohol content. The target is 1%, and each shipment comes with the exporter's
            electronic manifest. What do these results call for?
        correctas: [abandonar]
        explicaciones:
          subir:
            trampa: senal
            es: >-
              Los errores abundan igual arriba que abajo, y lo que se siguiera aceptando continuaría en el 6 %.
            en: >-
              Errors are as common at the top as at the bottom, so whatever is still accepted would stay at 6%.
          bajar:
            trampa: senal
            es: >-
              Ahorra revisión a costa de dejar pasar más errores, a una tasa seis veces mayor que el objetivo.
            en: >-
              It saves review time while letting more errors through, at six times the target rate.
          porcampo:
            trampa: senal
            es: >-
              La curva es plana en todos los campos: ninguno tiene un corte útil que encontrar.
            en: >-
              The curve is flat for every field, so none has a useful cut-off to find.
          abandonar:
            es: >-
              La calibración ha demostrado que esta puntuación no informa de nada. Discrepar del manifiesto sí es una
              señal real.
            en: >-
              Calibration has shown that this score carries no information. Disagreement with the manifest is a real
              signal.
      - id: umbral-matricula-y-fecha
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          La misma puntuación significa cosas distintas según el campo.
        enunciado:
          es: >-
            Los partes de accidente se aceptan automáticamente con una puntuación de 0,85, y a los revisores no les
            sobra ni una hora. Los datos etiquetados muestran que las fechas cumplen el objetivo del 1 % de error desde
            0,60, pese a lo cual son la mitad de la cola. Las matrículas solo lo cumplen desde 0,97, y con 0,85 fallan
            el 7 % de las veces. En ambas, los errores bajan sin pausa al subir la puntuación. ¿Cómo debe ajustarse el
            reparto?
          en: >-
            Accident reports are accepted automatically at a score of 0.85, and reviewers have no spare hours. Labelled
            data shows that dates meet the 1% error target from 0.60 upwards, yet make up half of the review queue.
            Number plates meet it only from 0.97, and at 0.85 are wrong 7% of the time. For both, errors fall steadily
            as the score rises. How should routing be adjusted?
        correctas: [porcampo]
        explicaciones:
          subir:
            trampa: pesada
            es: >-
              Arreglaría las matrículas, pero ahogaría a un equipo ya saturado con fechas que estaban bien.
            en: >-
              It would fix the plates, but swamp a full team with dates that were right.
          bajar:
            trampa: fallo
            es: >-
              Sacaría las fechas de la cola y dejaría pasar aún más matrículas erróneas.
            en: >-
              It would clear the dates from the queue and let even more wrong plates through.
          porcampo:
            es: >-
              Con 0,60 para fechas y 0,97 para matrículas, ambas cumplen el objetivo, y las horas liberadas en unas van
              a las otras.
            en: >-
              At 0.60 for dates and 0.97 for plates both meet the target, and the hours freed on one go to the other.
          abandonar:
            trampa: pesada
            es: >-
              La puntuación sí predice los errores en los dos campos. Solo hay que leerla con una escala distinta en
              cada uno.
            en: >-
              The score does predict errors in both fields. It only needs to be read on a different scale for each.

  - id: cifra-enganosa
    tarea: "5.5"
    opciones:
      media:
        es: >-
          La cifra es una media dominada por una categoría común y fácil, que oculta otra poco frecuente que va mal.
        en: >-
          The figure is an average dominated by a common, easy category, which conceals a rare one that performs badly.
      sesgo:
        es: >-
          La cifra sale solo de los casos enviados a revisión, así que no dice nada sobre el resto.
        en: >-
          The figure comes only from cases that were sent for review, so it says nothing about the rest.
      ajuste:
        es: >-
          La cifra se midió con los mismos ejemplos que se habían usado para ajustar el prompt y los umbrales.
        en: >-
          The figure was measured on the same examples that had been used to tune the prompt and thresholds.
      deriva:
        es: >-
          La cifra era correcta cuando se midió, pero el material que llega ha cambiado desde entonces.
        en: >-
          The figure was accurate when it was measured, but the incoming material has changed since that time.
    preguntas:
      - id: enganosa-oficina-de-las-islas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          La medición es limpia y actual, pero un grupo pequeño apenas pesa en ella.
        enunciado:
          es: >-
            Una agencia pesquera declara un 97 % de exactitud en las declaraciones de capturas, medido la semana pasada
            con una muestra nueva y aleatoria de todo lo procesado, sin nada usado en el desarrollo. Su oficina de las
            islas insiste en que la mitad de sus extracciones sale mal, y desde siempre, y una comprobación le da la
            razón. Esa oficina envía el 4 % del volumen, en impresos de papel carbón. ¿Cómo pueden ser ciertas ambas
            cosas?
          en: >-
            A fisheries agency reports 97% accuracy on catch declarations, measured last week on a fresh random draw
            from everything processed, none of it used in development. Its island office insists that about half of its
            extractions are wrong and always have been, and a spot check bears this out. That office sends 4% of the
            volume, on carbon-copy forms. How can both be true?
        correctas: [media]
        explicaciones:
          media:
            es: >-
              La mitad de un 4 % solo resta dos puntos al total. Por eso hay que leer la exactitud por tipo de documento
              antes de automatizar.
            en: >-
              Half of 4% costs only two points overall. That is why accuracy must be read by document type before
              automating.
          sesgo:
            trampa: lugar
            es: >-
              La muestra se tomó de todo lo procesado, no de una cola de revisión.
            en: >-
              The sample was drawn from everything processed, not from a review queue.
          ajuste:
            trampa: lugar
            es: >-
              Ninguna de las declaraciones de la muestra se había usado en el desarrollo.
            en: >-
              None of the sampled declarations had been used in development.
          deriva:
            trampa: senal
            es: >-
              La medición tiene una semana, y los impresos de las islas fallan desde el principio.
            en: >-
              The measurement is a week old, and the island forms have been failing from the start.
      - id: enganosa-panel-de-supervisores
        escenario: S1
        fuente: https://www.anthropic.com/engineering/demystifying-evals-for-ai-agents
        doctrina: true
        dato: >-
          Solo se puntúa lo que el propio agente manda a revisar.
        enunciado:
          es: >-
            El panel de una concesionaria de autopistas dice que su agente de soporte yerra en el 71 % de las decisiones
            de reembolso, y un director quiere apagarlo. El número se recalcula a diario con los veredictos de los
            supervisores y es parecido en todas las clases de reembolso. Los supervisores solo ven una decisión si el
            agente la marca como dudosa, una de cada veinte; esos veredictos nunca se han usado para ajustar nada. ¿Qué
            falla en la lectura del director?
          en: >-
            A toll-road operator's dashboard says that its support agent gets 71% of refund decisions wrong, and a
            director wants it switched off. The number is recomputed daily from supervisors' verdicts, and is similar
            for every kind of refund. Supervisors see a decision only when the agent marks it as doubtful, about one in
            twenty; those verdicts have never been used to adjust anything. What is wrong with the director's reading?
        correctas: [sesgo]
        explicaciones:
          media:
            trampa: senal
            es: >-
              La tasa es parecida en todas las clases de reembolso: ninguna categoría tapa a otra.
            en: >-
              The rate is similar for every kind of refund, so no category is masking another.
          sesgo:
            es: >-
              Describe el 5 % apartado por dudoso. El otro 95 % podría ser excelente o malo, y solo se sabrá
              muestreándolo.
            en: >-
              It describes the 5% singled out as doubtful. The other 95% could be excellent or poor, and only sampling
              them will tell.
          ajuste:
            trampa: lugar
            es: >-
              No se ajustó nada con esos veredictos, y el sobreajuste favorecería al agente en vez de condenarlo.
            en: >-
              Nothing was tuned on those verdicts, and overfitting would flatter the agent, not condemn it.
          deriva:
            trampa: senal
            es: >-
              El número se recalcula cada día, así que no está desfasado.
            en: >-
              The number is recomputed every day, so it is not out of date.

  - id: revision-mejoras
    tarea: "5.5"
    opciones:
      campo:
        es: >-
          Hacer que el modelo declare la confianza de cada campo y enviar a los revisores solo los campos dudosos.
        en: >-
          Have the model report confidence for each field, and send reviewers only the fields that are in doubt.
      pasaje:
        es: >-
          Mostrar junto a cada valor extraído el pasaje y la página del original de donde se tomó.
        en: >-
          Show next to each extracted value the passage and the page of the source it was taken from.
      prioridad:
        es: >-
          Ordenar la cola de revisión por el coste de un posible error, en lugar de por orden de llegada.
        en: >-
          Order the review queue by the cost of a possible error, in place of the order of arrival.
      criterio:
        es: >-
          Redactar una guía común de etiquetado y medir cuánto coinciden dos revisores ante los mismos casos.
        en: >-
          Write a shared labelling guide, and measure how often two reviewers agree when given the same cases.
      registro:
        es: >-
          Guardar las correcciones de los revisores como datos etiquetados y analizarlas periódicamente en busca de
          errores recurrentes.
        en: >-
          Store the reviewers' corrections as labelled data, and analyse them periodically for mistakes that keep
          recurring.
    preguntas:
      - id: mejoras-la-grua-espero
        escenario: S6
        fuente: https://www.anthropic.com/engineering/demystifying-evals-for-ai-agents
        doctrina: true
        dato: >-
          Lo caro espera tras lo trivial y las correcciones no dejan rastro.
        enunciado:
          es: >-
            En la contabilidad de una constructora, los revisores ven solo los valores dudosos, resaltados sobre el
            escaneo, y casi siempre coinciden entre sí. Aun así, una factura de grúa de 240.000 euros esperó tras 900
            tiques de aparcamiento hasta que se pagó sin comprobar. Y dicen llevar un año arreglando el mismo campo
            fiscal intercambiado, cosa que ignoraban los autores del prompt, porque las ediciones sobrescriben el valor
            sin más. ¿Qué mejoras se deducen?
          en: >-
            At a builder's accounts office, reviewers see just the doubtful values, highlighted on the scan, and almost
            always agree with one another. Even so, a 240,000-euro crane invoice waited behind 900 parking tickets until
            it was paid unchecked. And they say that they have been fixing the same swapped tax field for a year, which
            is news to the prompt's authors, since edits simply overwrite the value. Which improvements follow?
        correctas: [prioridad, registro]
        explicaciones:
          campo:
            trampa: lugar
            es: >-
              Los revisores ya reciben solo los valores dudosos.
            en: >-
              Reviewers already receive only the doubtful values.
          pasaje:
            trampa: lugar
            es: >-
              Los valores aparecen resaltados sobre el escaneo, y no se pierde tiempo buscándolos.
            en: >-
              The values are highlighted on the scan, so no time is lost in finding them.
          prioridad:
            es: >-
              Cuando no da tiempo a comprobarlo todo, lo que debe esperar es aquello en que equivocarse sale barato.
            en: >-
              When not everything can be checked in time, what waits should be what is cheap to get wrong.
          criterio:
            trampa: lugar
            es: >-
              Casi siempre coinciden: su criterio no es el punto débil.
            en: >-
              They almost always agree, so their judgement is not the weak point.
          registro:
            es: >-
              Guardadas y contadas, las correcciones habrían destapado el campo intercambiado en días, para arreglarlo
              una vez en su origen.
            en: >-
              Kept and counted, the corrections would have exposed the swapped field in days, to be fixed once at its
              source.
      - id: mejoras-sesenta-casillas
        escenario: S6
        fuente: https://www.anthropic.com/engineering/demystifying-evals-for-ai-agents
        doctrina: true
        dato: >-
          Se revisa todo el documento por una sola duda y lo grave no se adelanta.
        enunciado:
          es: >-
            Los formularios de un laboratorio tienen sesenta casillas y reciben una sola puntuación global. Si es baja,
            un técnico verifica las sesenta contra los recortes de imagen enlazados, aunque lo normal es que solo una
            sea incierta. El atasco resultante se despacha por antigüedad, y una alergia quizá mal leída puede esperar
            dos días tras nombres de calle con erratas. Las dobles comprobaciones dan veredictos coherentes, que
            alimentan un análisis mensual de errores. ¿Qué aprovecharía mejor a los técnicos?
          en: >-
            A laboratory's requisitions have sixty boxes and get one overall score. A low score makes a technician
            verify all sixty against the linked image snippets, though typically just one is uncertain. The resulting
            backlog is worked oldest first, so a possibly misread drug allergy can sit for two days behind misspelt
            street names. Double-checks show consistent verdicts, which feed a monthly error analysis. What would make
            better use of the technicians?
        correctas: [campo, prioridad]
        explicaciones:
          campo:
            es: >-
              Una puntuación para todo el formulario no dice dónde está la duda. Una por casilla reduce sesenta
              comprobaciones a una o dos.
            en: >-
              One score for the whole form cannot say where the doubt lies. A score for each box cuts sixty checks to
              one or two.
          pasaje:
            trampa: lugar
            es: >-
              Cada valor ya está enlazado con su recorte de la imagen.
            en: >-
              Each value is already linked to its snippet of the image.
          prioridad:
            es: >-
              Una alergia errónea puede dañar a un paciente y una calle errónea no; no deberían esperar en la misma
              fila.
            en: >-
              A wrong allergy can hurt a patient and a wrong street cannot, so they should not wait in the same line.
          criterio:
            trampa: lugar
            es: >-
              La coincidencia ya se mide, y es buena.
            en: >-
              Agreement is already measured, and it is good.
          registro:
            trampa: lugar
            es: >-
              Los veredictos ya se guardan y se analizan cada mes.
            en: >-
              The verdicts are already kept and analysed every month.

  - id: segmentos-listos
    tarea: "5.5"
    opciones:
      facturas:
        es: >-
          Las facturas, que pasarían directamente al sistema de destino y de las que solo se comprobaría una muestra
          periódica.
        en: >-
          The invoices, which would go straight to the downstream system with only a periodic sample being checked.
      recibos:
        es: >-
          Los recibos, que pasarían directamente al sistema de destino y de los que solo se comprobaría una muestra
          periódica.
        en: >-
          The receipts, which would go straight to the downstream system with only a periodic sample being checked.
      albaranes:
        es: >-
          Los albaranes, que pasarían directamente al sistema de destino y de los que solo se comprobaría una muestra
          periódica.
        en: >-
          The delivery notes, which would go straight to the downstream system with only a periodic sample being
          checked.
      pedidos:
        es: >-
          Los pedidos, que pasarían directamente al sistema de destino y de los que solo se comprobaría una muestra
          periódica.
        en: >-
          The purchase orders, which would go straight to the downstream system with only a periodic sample being
          checked.
      contratos:
        es: >-
          Los contratos, que pasarían directamente al sistema de destino y de los que solo se comprobaría una muestra
          periódica.
        en: >-
          The contracts, which would go straight to the downstream system with only a periodic sample being checked.
    preguntas:
      - id: segmentos-cooperativa
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Solo dos tipos cumplen en su peor campo con una muestra suficiente y representativa.
        enunciado:
          es: >-
            Una cooperativa agraria dejará de revisarlo todo allí donde se demuestre que cada campo acierta al menos el
            98 %. Resultados con documentos no vistos: facturas, 99,1 % global en 2.000, con el vencimiento al 91 %;
            recibos, 100 % en 12; albaranes, 98,9 % en 1.800, peor campo 98,7 %; contratos, 99,3 % en 1.500, peor campo
            99,0 %. Los pedidos dieron un 99,6 % en los 900 usados para afinar el prompt. ¿Qué tipos cumplen?
          en: >-
            A farming cooperative will drop full review wherever every field is shown to be at least 98% accurate.
            Results on unseen documents: invoices, 99.1% overall on 2,000, with due date at 91%; receipts, 100% on 12;
            delivery notes, 98.9% on 1,800, worst field 98.7%; contracts, 99.3% on 1,500, worst field 99.0%. Purchase
            orders scored 99.6%, on the 900 used to refine the prompt. Which types qualify?
        correctas: [albaranes, contratos]
        explicaciones:
          facturas:
            trampa: senal
            es: >-
              La media alta esconde un vencimiento que falla nueve veces de cada cien.
            en: >-
              The high average hides a due date that is wrong nine times in a hundred.
          recibos:
            trampa: senal
            es: >-
              Doce de doce es muy compatible con una exactitud real del 85 %; la muestra prueba demasiado poco.
            en: >-
              Twelve out of twelve is quite compatible with a true accuracy of 85%; the sample proves too little.
          albaranes:
            es: >-
              Tienen la cifra global más baja, pero hasta su peor campo supera el listón en una muestra grande y no
              vista.
            en: >-
              They have the lowest headline figure, but even their worst field clears the bar on a large, unseen sample.
          pedidos:
            trampa: senal
            es: >-
              Una puntuación sobre los ejemplos usados para afinar es optimista y no dice cómo irán los pedidos nuevos.
            en: >-
              A score on the examples used for tuning is optimistic, and does not show how new orders will fare.
          contratos:
            es: >-
              Todos los campos superan el 98 % en 1.500 documentos que no intervinieron en el desarrollo.
            en: >-
              Every field is above 98% on 1,500 documents that played no part in development.
      - id: segmentos-cadena-de-panaderias
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Solo un tipo se midió con datos independientes y como los que llegan hoy.
        enunciado:
          es: >-
            Una cadena de panaderías exige un 97 % en cada campo, y cinco tipos lo alcanzan con muestras de más de mil.
            Los recibos se probaron escaneados, pero llegan como fotos de móvil. Los contratos se puntuaron contra
            salidas anteriores del propio modelo. Las facturas salieron de lo recibido el mes pasado y las teclearon
            aparte unos administrativos. Los albaranes se probaron antes de que el proveedor principal cambiara su
            formato. La muestra de pedidos excluyó los de puntuación baja. ¿Qué resultado justifica automatizar?
          en: >-
            A bakery chain needs 97% on every field, and five types reach it on samples of over a thousand. Receipts
            were tested on flatbed scans, but arrive as phone photos. Contracts were scored against the model's own
            earlier output. Invoices were drawn from last month's intake and keyed independently by clerks. Delivery
            notes were tested before the main supplier changed its layout. The purchase-order sample excluded anything
            with a low score. Which result justifies automation?
        correctas: [facturas]
        explicaciones:
          facturas:
            es: >-
              Es la única prueba que une material actual y sin filtrar con respuestas establecidas al margen del modelo.
            en: >-
              It is the only test that combines current, unfiltered input with answers established independently of the
              model.
          recibos:
            trampa: senal
            es: >-
              Unos escaneos limpios dicen poco de las fotos torcidas y con sombras que recibirá el sistema.
            en: >-
              Clean scans say little about skewed, shadowed photos, which are what the system will receive.
          albaranes:
            trampa: senal
            es: >-
              La cifra describe un formato que ya ha sido sustituido.
            en: >-
              The figure describes a layout that has since been replaced.
          pedidos:
            trampa: senal
            es: >-
              Los casos difíciles quedaron fuera de la prueba, pero no quedarían fuera de la automatización.
            en: >-
              The hard cases were left out of the test, but they would not be left out of the automation.
          contratos:
            trampa: senal
            es: >-
              Coincidir consigo mismo demuestra que el modelo es constante, no que acierte.
            en: >-
              Agreeing with itself shows that the model is consistent, not that it is right.
