familias:
  - id: reintento-que-hacer
    tarea: "4.4"
    opciones:
      corregir:
        es: >-
          Enviar una nueva petición con el documento, la salida rechazada y el mensaje exacto del validador sobre
          ella.
        en: >-
          Send a follow-up request with the document, the rejected output and the validator's exact message about it.
      parar:
        es: >-
          No hacer más intentos, anotar el campo como ausente y pasar el caso a una persona.
        en: >-
          Make no further attempts, record the field as missing, and pass the case on to a person.
      ampliar:
        es: >-
          Recuperar el material que quedó fuera de la primera petición y repetir la extracción incluyéndolo.
        en: >-
          Retrieve the material that the first request left out, and run the extraction again with it included.
      igual:
        es: >-
          Esperar un poco y volver a enviar la misma petición, sin ningún cambio en su contenido.
        en: >-
          Wait a short while and send the same request again, with no change to its content.
    preguntas:
      - id: reintento-fechas-cruzadas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          El dato correcto está en el documento enviado y el modelo lo colocó mal.
        enunciado:
          es: >-
            El extractor de un camping devuelve una reserva con `check_out` anterior a `check_in`, y tu validador la
            rechaza. La petición contenía entera la confirmación, de una página, que da ambas fechas con claridad,
            pero imprime primero la salida. Una segunda petición idéntica cometió el mismo error. El personal anda
            escaso de tiempo y unos segundos más no importan. ¿Qué debe hacer ahora el pipeline?
          en: >-
            A campsite's extractor returns a booking whose `check_out` is earlier than its `check_in`, and your
            validator rejects it. The request contained the whole one-page confirmation, which gives both dates
            plainly but prints the departure first. An identical second request made the same mistake. Staff time is
            scarce and a few more seconds do not matter. What should the pipeline do next?
        correctas: [corregir]
        explicaciones:
          corregir:
            es: >-
              La respuesta está en la fuente y el error se puede nombrar, que es cuando funciona un reintento con
              explicación.
            en: >-
              The answer is in the source and the error can be named, which is when a retry with feedback works.
          parar:
            trampa: fallo
            es: >-
              No falta nada. Rendirse es para los datos que el documento no contiene.
            en: >-
              Nothing is missing. Giving up is for facts that the document does not contain.
          ampliar:
            trampa: lugar
            es: >-
              El modelo vio el documento entero; no hay nada más que traer.
            en: >-
              The model saw the whole document; there is nothing more to fetch.
          igual:
            trampa: blanda
            es: >-
              Ya se probó: sin información nueva, vuelve la misma lectura.
            en: >-
              It has been tried: with no new information, the same reading comes back.
      - id: reintento-vease-el-anexo
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          El dato no estaba en la entrada, pero existe y se puede obtener.
        enunciado:
          es: >-
            En una acería, un contrato de suministro no supera la validación porque `unit_price` es null. Dos
            reintentos que citaban el error volvieron a dar null, y un tercero produjo una cifra que no figura en el
            texto. La cláusula 4 dice «precios según el anexo B». El registro de entrada muestra que el correo traía
            dos adjuntos, ambos aún almacenados, y que solo se convirtió el primero, el contrato. ¿Cuál es la
            respuesta adecuada?
          en: >-
            A supply contract fails validation at a steelworks because `unit_price` is null. Two retries quoting the
            error gave null again, and a third produced a figure that appears nowhere in the text. Clause 4 reads
            "prices as per Schedule B". The ingestion log shows that the email had two attachments, both still in
            storage, and that only the first, the contract, was converted. What is the right response?
        correctas: [ampliar]
        explicaciones:
          corregir:
            trampa: capacidad
            es: >-
              La explicación no puede revelar lo que no está en la entrada, e insistir ya ha producido una invención.
            en: >-
              Feedback cannot reveal what is not in the input, and insisting has already produced an invention.
          parar:
            trampa: fallo
            es: >-
              Sería lo correcto si el anexo fuera inalcanzable, pero el segundo adjunto está almacenado.
            en: >-
              It would be right if the schedule were out of reach, but the second attachment is sitting in storage.
          ampliar:
            es: >-
              El null era honesto. La cura es cambiar la entrada para que contenga el precio.
            en: >-
              The null was honest. The cure is to change the input so that it contains the price.
          igual:
            trampa: senal
            es: >-
              Esperar ayuda con errores pasajeros del servicio; a esta entrada le faltará siempre el precio.
            en: >-
              Waiting helps with passing service errors; this input will lack the price every time.

  - id: reintento-que-falta
    tarea: "4.4"
    opciones:
      documento:
        es: >-
          Incluir en la petición de reintento el texto original de partida, junto al resto del material que ya lleva.
        en: >-
          Include the original source text in the retry request, alongside the other material that it already carries.
      salida:
        es: >-
          Incluir en la petición de reintento la respuesta anterior del modelo y pedirle que cambie solo lo rechazado.
        en: >-
          Include the model's previous answer in the retry request, and ask it to change only what was rejected.
      error:
        es: >-
          Incluir en la petición de reintento el nombre del campo que falla, el valor recibido y la regla incumplida.
        en: >-
          Include in the retry request the name of the failing field, the value received and the rule it broke.
      todos:
        es: >-
          Reunir todos los fallos de validación del registro antes de reintentar y enumerarlos juntos en una petición.
        en: >-
          Collect every validation failure in the record before retrying, and list them together in one request.
    preguntas:
      - id: reintento-de-uno-en-uno
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          El validador se detiene en el primer fallo y cada intento solo arregla ese.
        enunciado:
          es: >-
            Una agencia de tripulaciones permite tres intentos por cada título de marino. Cada petición de reintento
            incluye la fuente, la respuesta anterior y el nombre de un campo que falla con la regla incumplida, y
            siempre arregla lo que se le indica sin tocar nada más. Un registro abandonado típico anota: intento 1,
            «formato de `issued` incorrecto»; intento 2, «`rank` no está en la lista»; intento 3, «`number` demasiado
            corto». Los tres defectos estaban ya en la primera respuesta. ¿Qué rescataría esos registros?
          en: >-
            A crew agency allows three attempts per seafarer's certificate. Each retry request includes the source,
            the previous answer and the name of a failing field with the rule that it broke, and always fixes what it
            is told without disturbing anything else. A typical abandoned record logs: attempt 1, "bad `issued`
            format"; attempt 2, "`rank` not in list"; attempt 3, "`number` too short". All three faults were present
            in the first answer. What would rescue such records?
        correctas: [todos]
        explicaciones:
          documento:
            trampa: lugar
            es: >-
              La fuente ya va incluida, y las correcciones hechas con ella son buenas.
            en: >-
              The source is included, and the corrections made from it are right.
          salida:
            trampa: lugar
            es: >-
              También va incluida, y por eso no aparecen defectos nuevos.
            en: >-
              It is included too, which is why no new faults appear.
          error:
            trampa: lugar
            es: >-
              Cada mensaje es lo bastante concreto para que se arregle su defecto. Solo que cubre uno de tres.
            en: >-
              Each message is specific enough to get its fault fixed. It just covers one of three.
          todos:
            es: >-
              El validador se detiene en el primer defecto y gasta un intento en cada uno. Comunicados juntos,
              bastaría un reintento.
            en: >-
              The validator stops at the first fault, spending an attempt on each. Reported together, one retry would
              do.
      - id: reintento-no-es-valido
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        doctrina: true
        dato: >-
          El reintento no dice qué está mal.
        enunciado:
          es: >-
            El CI de una tienda de muebles rechaza la salida de la revisión cuando un hallazgo apunta a una línea
            ajena al diff; es la única comprobación y rara vez afecta a más de un hallazgo. La petición de reintento
            incluye el diff, el JSON recibido y las palabras «No es válido, corrígelo». Casi siempre Claude devuelve
            los mismos hallazgos con otra sangría o con las claves reordenadas. ¿Qué añadido haría eficaz el
            reintento?
          en: >-
            A furniture retailer's CI rejects review output when a finding points to a line outside the diff, which is
            the only check and rarely affects more than one finding. The retry request includes the diff, the JSON
            received and the words "Invalid, please correct". In most cases Claude returns the same findings with the
            indentation changed or the keys reordered. Which addition would make the retry effective?
        correctas: [error]
        explicaciones:
          documento:
            trampa: lugar
            es: >-
              El diff es la fuente, y ya se envía.
            en: >-
              The diff is the source, and it is already sent.
          salida:
            trampa: lugar
            es: >-
              El modelo tiene delante su respuesta y no sabe qué parte se rechazó.
            en: >-
              The model has its answer before it, and cannot tell which part was rejected.
          error:
            es: >-
              «No es válido» lo manda a buscar errores de sintaxis. Con «hallazgo 2: la línea 310 no está en el diff»
              puede actuar.
            en: >-
              "Invalid" sends it hunting for syntax. "Finding 2: line 310 is not in the diff" can be acted on.
          todos:
            trampa: lugar
            es: >-
              Reunirlos ayuda cuando varios defectos afloran de uno en uno; aquí hay uno solo.
            en: >-
              Gathering helps when several faults surface one by one; here there is a single one.

  - id: reintento-campos-de-control
    tarea: "4.4"
    opciones:
      suma:
        es: >-
          Un `calculated_total` obtenido de las líneas, guardado junto al `stated_total` que figura impreso en el
          documento.
        en: >-
          A `calculated_total` obtained from the individual lines, stored next to the `stated_total` printed on the
          document.
      conflicto:
        es: >-
          Un indicador `conflict_detected`, con sitio para ambos valores, para cuando la fuente da un dato de dos
          maneras.
        en: >-
          A `conflict_detected` flag, with room for both values, for when the source gives one fact in two ways.
      patron:
        es: >-
          Una etiqueta `detected_pattern` que nombre la construcción o la frase que llevó al modelo a dar cada aviso.
        en: >-
          A `detected_pattern` label that names the construct or wording which led the model to raise each alert.
      cita:
        es: >-
          Un `source_quote` con el pasaje exacto que respalda cada valor, que el código pueda buscar en la entrada.
        en: >-
          A `source_quote` holding the exact passage behind each value, which code can search for in the input.
      idioma:
        es: >-
          Un código `source_language` que registre el idioma en el que estaba escrito cada uno de los documentos de
          entrada.
        en: >-
          A `source_language` code that records the language in which each of the input documents was written.
    preguntas:
      - id: reintento-renglones-y-paises
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Se omiten filas sin que nadie lo note, y no se sabe para qué documentos compensa traducir los ejemplos.
        enunciado:
          es: >-
            Las facturas de una importadora nunca se contradicen, y todo valor extraído figura de verdad en su fuente.
            Aun así, el modelo se salta a veces una fila de una tabla larga, y nadie lo nota hasta el inventario.
            Además, las correcciones se han duplicado desde que compra en el extranjero, de forma desigual incluso con
            la plantilla de un mismo proveedor. Hay dinero para traducir una sola vez los ejemplos del prompt, y nada
            en lo guardado orienta la elección. ¿Qué campos ayudarían?
          en: >-
            An importer's invoices never contradict themselves, and every extracted value does appear in its source.
            Still, the model sometimes skips a row of a long table, and nobody notices until stock is counted.
            Corrections have also doubled since the firm began buying abroad, unevenly even within one supplier's
            template. There is money to translate the prompt's examples just once, and nothing in the stored records
            to guide the choice. Which fields would help?
        correctas: [suma, idioma]
        explicaciones:
          suma:
            es: >-
              Una fila omitida hace que las dos cifras difieran, y el código puede detectarlo al momento.
            en: >-
              A skipped row makes the two figures differ, so code can catch it at once.
          conflicto:
            trampa: lugar
            es: >-
              Las facturas no se contradicen; el fallo está en la extracción.
            en: >-
              The invoices do not contradict themselves; the fault is in the extraction.
          patron:
            trampa: lugar
            es: >-
              Explica por qué saltan los avisos, y este extractor no da ninguno.
            en: >-
              It explains why alerts fire, and this extractor raises none.
          cita:
            trampa: senal
            es: >-
              Las citas avalan lo extraído y no dicen nada de una fila que no se extrajo.
            en: >-
              Quotes vouch for what was extracted and say nothing about a row that was not.
          idioma:
            es: >-
              Con el idioma anotado, la tasa de correcciones se puede desglosar y se ve dónde compensa traducir.
            en: >-
              With the language recorded, the correction rate can be split by it, which shows where a translation
              would pay.
      - id: reintento-notas-de-gastos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Hay que contar los descartes por causa, y las cifras extraídas son correctas.
        enunciado:
          es: >-
            La herramienta de una consultora lee notas de gastos, todas en inglés, y da avisos sobre partidas
            sospechosas. Las auditorías encuentran los importes bien copiados y los impresos sin discrepancias. Sin
            embargo, quienes aprueban descartan el 60 % de los avisos. Tienes 9.000 decisiones suyas y tiempo para
            reparar dos o tres criterios del prompt, pero cada aviso es un párrafo libre y no hay dos iguales. ¿Qué
            debe ganar la salida?
          en: >-
            A consultancy's tool reads expense claims, all in English, and raises alerts about suspicious items.
            Audits find the amounts copied faithfully and the forms free of discrepancies. Yet approvers dismiss 60%
            of the alerts. You have 9,000 of their decisions and time to repair two or three of the prompt's criteria,
            but every alert is a free-form paragraph, and no two read alike. What should the output gain?
        correctas: [patron]
        explicaciones:
          suma:
            trampa: lugar
            es: >-
              Destapa filas omitidas e impresos que no cuadran, y las auditorías no encuentran ni lo uno ni lo otro.
            en: >-
              It exposes skipped rows and forms that do not add up, and the audits find neither.
          conflicto:
            trampa: lugar
            es: >-
              Es para un dato que figura dos veces con valores distintos, cosa que no ocurre en estos impresos.
            en: >-
              It is for a fact stated twice with different values, which these forms do not contain.
          patron:
            es: >-
              Una etiqueta por desencadenante permite contar los descartes por causa y reparar la peor.
            en: >-
              A label per trigger lets you count dismissals by cause and repair the worst one.
          cita:
            trampa: senal
            es: >-
              Las citas prueban que un valor está en el impreso, cosa que nadie duda, y no son más fáciles de contar
              que los párrafos.
            en: >-
              Quotes prove that a value is on the form, which is not in doubt, and are no easier to count than
              paragraphs.
          idioma:
            trampa: lugar
            es: >-
              Con un solo idioma, el campo tendría siempre el mismo valor.
            en: >-
              With a single language, the field would have the same value everywhere.
      - id: reintento-polizas-de-barcos
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          Unas fuentes se contradicen sin que se note, y algunos valores no están en la fuente.
        enunciado:
          es: >-
            Una correduría extrae condiciones de pólizas de embarcaciones, todas en inglés y sin importes desglosados.
            Una auditoría halla dos fallos silenciosos. Cuando la portada dice que la franquicia es de 500 y una
            cláusula dice 5.000, la ficha muestra una de las dos, y ningún suscriptor se entera de que había algo que
            decidir. Y unas pocas fichas nombran un puerto base verosímil que no figura en la póliza. Hay que cazar
            ambos sin leer todas las fichas. ¿Qué añades al esquema?
          en: >-
            A broker extracts terms from marine policies, all in English and with no itemised amounts. An audit finds
            two silent faults. Where the cover page says the excess is 500 and a clause says 5,000, the record shows
            one of them, and no underwriter learns that there was anything to decide. And a few records name a
            plausible home port that is nowhere in the policy. Both must be caught without reading every record. What
            do you add to the schema?
        correctas: [conflicto, cita]
        explicaciones:
          suma:
            trampa: lugar
            es: >-
              No hay líneas que sumar, y ninguno de los dos fallos es aritmético.
            en: >-
              There are no lines to add up, and neither fault is arithmetical.
          conflicto:
            es: >-
              Con un solo hueco, el modelo tiene que elegir en silencio. El indicador conserva ambas cifras y permite
              al código pasar la póliza a una persona.
            en: >-
              With one slot, the model has to choose in silence. The flag keeps both figures and lets code send the
              policy to a person.
          patron:
            trampa: lugar
            es: >-
              Sirve para analizar avisos descartados, y aquí el problema es que no salta ninguno.
            en: >-
              It serves to analyse dismissed alerts, and the trouble here is that nothing raises one.
          cita:
            es: >-
              Un puerto inventado no tiene ningún pasaje detrás, así que una simple búsqueda de la cita lo delata.
            en: >-
              An invented port has no passage behind it, so a plain search for the quote exposes it.
          idioma:
            trampa: lugar
            es: >-
              Todas las pólizas están en un idioma, así que el campo no diría nada.
            en: >-
              All the policies are in one language, so the field would tell you nothing.

  - id: reintento-que-control
    tarea: "4.4"
    opciones:
      esquema:
        es: >-
          Imponer el esquema durante la generación, con el tipo y los valores permitidos declarados para cada campo.
        en: >-
          Enforce the schema during generation, with the type and the allowed values declared for each of the fields.
      cruzado:
        es: >-
          Añadir un validador en código que compare entre sí campos del mismo registro después de la extracción.
        en: >-
          Add a validator in code that compares fields of the same record with one another after extraction.
      externo:
        es: >-
          Añadir un validador en código que busque el valor extraído en una fuente fiable ajena a la respuesta.
        en: >-
          Add a validator in code that looks the extracted value up in an authoritative source outside the response.
      modelo:
        es: >-
          Añadir una segunda llamada al modelo que lea la fuente y juzgue si la salida transmite su sentido.
        en: >-
          Add a second model call that reads the source and judges whether the output conveys its meaning.
    preguntas:
      - id: reintento-resumen-que-invierte
        escenario: S5
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        dato: >-
          El error es de significado en texto libre.
        enunciado:
          es: >-
            El CI de un fabricante de termostatos escribe para los clientes un `summary` de una frase por cada cambio.
            Los campos del registro superan siempre el esquema y los validadores en código. El mes pasado uno decía
            «la calefacción sigue ahora encendida en vacaciones» de un diff que hace lo contrario, con todas las
            palabras adecuadas. Son demasiados para que los lea una persona. ¿Qué comprobación podría cazar ese tipo
            de error?
          en: >-
            A thermostat maker's CI writes a one-sentence `summary` of each change for customers. The record's fields
            always pass the schema and the validators in code. Last month one said "heating now stays on during
            holidays" for a diff that does the opposite, using all the right words. There are too many for a person to
            read. Which check could catch that kind of error?
        correctas: [modelo]
        explicaciones:
          esquema:
            trampa: lugar
            es: >-
              Una frase falsa es una cadena tan válida como una cierta.
            en: >-
              A false sentence is as valid a string as a true one.
          cruzado:
            trampa: lugar
            es: >-
              El registro concuerda consigo mismo; lo que contradice es el diff.
            en: >-
              The record agrees with itself; what it contradicts is the diff.
          externo:
            trampa: lugar
            es: >-
              Una consulta sirve para códigos y nombres. Ninguna tabla contiene la frase correcta.
            en: >-
              A look-up works for codes and names. No table holds the correct sentence.
          modelo:
            es: >-
              Saber si una prosa es fiel exige leer, y ahí es donde una comprobación con modelo justifica su coste.
            en: >-
              Telling whether prose is faithful takes reading, so this is where a model check earns its cost.
      - id: reintento-poliza-inexistente
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
        doctrina: true
        dato: >-
          El valor está bien formado y bien copiado, pero no existe.
        enunciado:
          es: >-
            Los talleres envían a una aseguradora presupuestos con el número de póliza tecleado a mano. Un 2 % de los
            números extraídos tiene el patrón correcto y coincide carácter a carácter con la página, pero no
            corresponde a ninguna póliza, porque el taller se equivocó. No llevan dígito de control ni guardan
            relación con los demás campos. Los pagos se devuelven días después. ¿Qué control los detecta al llegar?
          en: >-
            Repair shops send an insurer estimates with a policy number typed by hand. About 2% of the extracted
            numbers have the right pattern and match the page character for character, yet belong to no policy,
            because the shop mistyped them. They have no check digit and bear no relation to the other fields.
            Payments bounce days later. Which control catches them on arrival?
        correctas: [externo]
        explicaciones:
          esquema:
            trampa: lugar
            es: >-
              Los números tienen la forma correcta, y un esquema solo asegura la forma.
            en: >-
              The numbers have the right shape, and a schema secures only shape.
          cruzado:
            trampa: lugar
            es: >-
              Ningún otro campo dice nada de cuál debería ser el número.
            en: >-
              No other field says anything about what the number should be.
          externo:
            es: >-
              Solo el registro de pólizas sabe qué números existen.
            en: >-
              Only the register of policies knows which numbers exist.
          modelo:
            trampa: capacidad
            es: >-
              Un segundo lector confirmaría que la copia es fiel, y lo es.
            en: >-
              A second reader would confirm that the copy is faithful, which it is.

  - id: reintento-no-cuadra
    tarea: "4.4"
    opciones:
      reintentar:
        es: >-
          Devolver la discrepancia al modelo con el documento y pedirle que repase de nuevo las líneas.
        en: >-
          Return the discrepancy to the model with the document, and ask it to go through the lines again.
      marcar:
        es: >-
          Conservar ambas cifras tal cual, marcar el registro como contradictorio y enviarlo a revisión.
        en: >-
          Keep both figures exactly as they are, mark the record as conflicting, and send it for review.
      tolerar:
        es: >-
          Admitir una pequeña tolerancia en la comparación y aceptar los registros cuya diferencia quede dentro de ese
          margen.
        en: >-
          Allow a small tolerance in the comparison, and accept the records whose difference falls within that margin.
      modelar:
        es: >-
          Añadir un campo para un tipo de importe que el esquema no recoge e incluirlo en la comprobación.
        en: >-
          Add a field for a kind of amount that the schema lacks, and include it in the check.
    preguntas:
      - id: reintento-el-proveedor-sumo-mal
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          La extracción es fiel; el error está en el documento.
        enunciado:
          es: >-
            El validador de una empresa de catering ve que las líneas de una factura suman 1.840 y su total dice
            1.480. Miras la página: tiene cuatro líneas, todas extraídas con exactitud, sin descuento, impuesto ni
            anticipo, y 1.480 es en efecto lo impreso al pie. Las demás facturas de ese proveedor cuadran al céntimo.
            ¿Qué debe hacer el pipeline con casos así?
          en: >-
            A caterer's validator finds that an invoice's lines come to 1,840 while its total says 1,480. You look at
            the page: it has four lines, all extracted exactly, no discount, tax or deposit, and 1,480 is indeed what
            is printed at the bottom. Other invoices from this supplier add up to the cent. What should the pipeline
            do with cases like this?
        correctas: [marcar]
        explicaciones:
          reintentar:
            trampa: senal
            es: >-
              No hay mala lectura que corregir, y presionar para que cuadre invita al modelo a alterar una cifra.
            en: >-
              There is no misreading to correct, and pressing for agreement invites the model to alter a figure.
          marcar:
            es: >-
              El documento se contradice, y solo quien pueda preguntar al proveedor sabrá qué cifra se debe.
            en: >-
              The document contradicts itself, and only someone who can ask the supplier can say which figure is owed.
          tolerar:
            trampa: fallo
            es: >-
              Un margen de 360 dejaría pasar errores reales; las tolerancias son para céntimos.
            en: >-
              A margin of 360 would let real errors through; tolerances are for cents.
          modelar:
            trampa: lugar
            es: >-
              La página no tiene ningún otro importe que explique la diferencia.
            en: >-
              The page has no other amount that could explain the gap.
      - id: reintento-un-centimo
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
        doctrina: true
        dato: >-
          Las diferencias son de redondeo y no tienen importancia contable.
        enunciado:
          es: >-
            La comprobación de un distribuidor de combustible exige que las líneas igualen el total, y rechaza el 22 %
            de las facturas. En una muestra de 300 rechazos, todos los valores estaban bien leídos, se recogieron
            todos los importes de la página y la diferencia de cada registro quedaba dentro de dos céntimos. Los
            proveedores calculan con cuatro decimales e imprimen dos. Contabilidad ignora lo que no llegue a cinco
            céntimos, y la cola de revisión es de una semana. ¿Cómo respondes?
          en: >-
            A fuel distributor's check demands that lines equal the total, and rejects 22% of delivery invoices. In a
            sample of 300 rejections, every value was read correctly, every amount on the page was captured, and the
            difference in each record was within two cents. Suppliers price to four decimals and print two. Accounting
            writes off anything under five cents, and the review queue is a week long. How do you respond?
        correctas: [tolerar]
        explicaciones:
          reintentar:
            trampa: senal
            es: >-
              La lectura es correcta, así que un reintento solo puede repetirla o falsear un céntimo.
            en: >-
              The reading is right, so a retry can only repeat it or falsify a cent.
          marcar:
            trampa: fallo
            es: >-
              Trata el redondeo como una contradicción y entierra las verdaderas en la cola.
            en: >-
              It treats rounding as a conflict, and buries the real ones in the queue.
          tolerar:
            es: >-
              El validador es más estricto que el negocio. Un margen de unos céntimos no altera ninguna cifra y sigue
              cazando los desfases reales.
            en: >-
              The validator is stricter than the business. A margin of a few cents alters no figure and still catches
              real gaps.
          modelar:
            trampa: lugar
            es: >-
              Los documentos no traen ninguna línea de redondeo que un campo nuevo pueda recoger.
            en: >-
              The documents show no rounding line for a new field to hold.

  - id: reintento-politica
    tarea: "4.4"
    opciones:
      bajar:
        es: >-
          Bajar el número máximo de intentos para todos los registros y pasar el caso a una persona al alcanzarlo.
        en: >-
          Lower the maximum number of attempts for every record, and hand over to a person when it is reached.
      subir:
        es: >-
          Subir en uno el número máximo de intentos para todos los registros, con la misma información en cada
          intento.
        en: >-
          Raise the maximum number of attempts for every record by one, keeping the feedback that each attempt
          receives.
      prevenir:
        es: >-
          Trasladar a las instrucciones de la primera petición la corrección que los reintentos hacen una y otra vez.
        en: >-
          Move the correction that the retries keep making into the instructions of the very first request.
      distinguir:
        es: >-
          Decidir según el tipo de error de validación si un registro se reintenta o pasa directamente a revisión.
        en: >-
          Decide by the type of validation error whether a record is retried at all or goes straight to review.
    preguntas:
      - id: reintento-dos-poblaciones
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          Unos errores se corrigen siempre y otros nunca, y se distinguen de antemano.
        enunciado:
          es: >-
            Una universidad concede a cada expediente un máximo de tres intentos, con explicación, antes de pasarlo a
            una persona. Los rechazados por valores mal colocados o mal formados, de lo más variado, se arreglan el 80
            % de las veces con el primer reintento y casi siempre con el segundo. Los rechazados con
            `value_not_found`, la mitad de los fallos, nunca se arreglan de verdad: la nota no está en la página, y
            los pocos que pasan traen una inventada. ¿Qué política encaja con estas cifras?
          en: >-
            A university allows every transcript a maximum of three attempts, with feedback, before handing it to a
            person. Records rejected for an assortment of misplaced or malformed values are fixed 80% of the time by
            the first retry and nearly always by the second. Records rejected with `value_not_found`, half of all
            failures, are never truly fixed: the grade is not on the page, and the few that pass contain an invented
            one. Which policy fits these figures?
        correctas: [distinguir]
        explicaciones:
          bajar:
            trampa: lugar
            es: >-
              Perdería los arreglos reales del segundo reintento y seguiría reclamando notas que no existen.
            en: >-
              It would lose the second retry's real fixes, and go on pressing for grades that do not exist.
          subir:
            trampa: capacidad
            es: >-
              Un grupo ya está resuelto, y el otro tendría una ocasión más de inventar.
            en: >-
              One group is already solved, and the other would get another chance to invent.
          prevenir:
            trampa: lugar
            es: >-
              Los defectos corregibles son variados, y ninguna instrucción pone en la página una nota que falta.
            en: >-
              The fixable faults are varied, and no instruction puts a missing grade on the page.
          distinguir:
            es: >-
              Reintenta lo que puede corregirse con la fuente y para enseguida cuando a la fuente le falta el dato.
            en: >-
              Retry what can be corrected from the source, and stop at once when the source lacks the fact.
      - id: reintento-diez-vueltas
        escenario: S5
        fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
        doctrina: true
        dato: >-
          Tras el segundo intento casi nada se arregla, sea cual sea el error.
        enunciado:
          es: >-
            Un trabajo que escribe pruebas para la app de una cerrajería devuelve los errores del compilador hasta en
            diez intentos. De 1.000 ficheros que fallaron al principio, 870 compilaron al segundo intento, 60 al
            tercero y 2 entre los siete restantes. Los errores son diversos, y su tipo no predice qué ficheros se
            recuperarán. Los casos perdidos ocupan un ejecutor veinte minutos. ¿Qué debes ajustar?
          en: >-
            A job that writes tests for a locksmith's app feeds compiler errors back for up to ten attempts. Of 1,000
            files that failed at first, 870 compiled on the second attempt, 60 on the third, and 2 in all the
            remaining seven. The errors are diverse, and their type does not predict which files will recover. The
            hopeless ones hold a runner for twenty minutes. What should you adjust?
        correctas: [bajar]
        explicaciones:
          bajar:
            es: >-
              Tres intentos recogen prácticamente todo el beneficio; los otros siete solo gastan tiempo.
            en: >-
              Three attempts capture practically all the benefit; the other seven only spend time.
          subir:
            trampa: capacidad
            es: >-
              La curva se aplanó mucho antes del décimo intento.
            en: >-
              The curve went flat long before the tenth attempt.
          prevenir:
            trampa: lugar
            es: >-
              Eso compensa cuando una misma corrección se repite, y estas son diversas.
            en: >-
              That pays when one correction keeps recurring, and these are diverse.
          distinguir:
            trampa: senal
            es: >-
              Aquí el tipo de error no separa los ficheros recuperables de los perdidos.
            en: >-
              The type of error does not separate recoverable files from hopeless ones here.

  - id: reintento-cuales-sirven
    tarea: "4.4"
    opciones:
      fecha:
        es: >-
          El error de `start_date`, que el validador rechazó porque no es una fecha completa en formato ISO.
        en: >-
          The error on `start_date`, which the validator rejected because it is not a complete date in ISO format.
      fiscal:
        es: >-
          El error de `tax_id`, que el validador rechazó porque tiene menos caracteres de los que exige el formato.
        en: >-
          The error on `tax_id`, which the validator rejected because it has fewer characters than the format
          requires.
      importe:
        es: >-
          El error de `monthly_fee`, que el validador rechazó porque llegó sin ningún valor numérico.
        en: >-
          The error on `monthly_fee`, which the validator rejected because it came back without any numeric value.
      firmante:
        es: >-
          El error de `signatory`, que el validador rechazó porque contiene un cargo en lugar de un nombre.
        en: >-
          The error on `signatory`, which the validator rejected because it holds a job title instead of a name.
      postal:
        es: >-
          El error de `postcode`, que el validador rechazó porque no corresponde a la localidad extraída.
        en: >-
          The error on `postcode`, which the validator rejected because it does not belong to the extracted town.
    preguntas:
      - id: reintento-contrato-de-limpieza
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          Solo dos de los cinco datos figuran completos en el documento.
        enunciado:
          es: >-
            Un contrato de limpieza falla cinco comprobaciones, y puedes ver la página enviada. El servicio empieza
            «cuando acaben las obras». El encabezado imprime entero el número de la empresa, en grupos separados por
            espacios. El precio es de «novecientos euros al mes». Firma «La Gerencia», con un garabato ilegible. Hay
            una sola dirección, copiada tal como está escrita. ¿Qué errores cabe esperar que arregle un reintento con
            explicación?
          en: >-
            A cleaning contract fails five checks, and you can see the page that was sent. Service begins "once the
            works are finished". The header prints the company's number in full, in groups separated by spaces. The
            price is "nine hundred euros a month". It is signed "The Manager", with an illegible scrawl. There is a
            single address, copied exactly as written. Which errors can a retry with feedback be expected to fix?
        correctas: [fiscal, importe]
        explicaciones:
          fecha:
            trampa: senal
            es: >-
              Parece un error de formato, pero el contrato no da ninguna fecha que reformatear.
            en: >-
              It looks like a format error, but the contract gives no date to reformat.
          fiscal:
            es: >-
              El número entero está en la página; si se le dice que es corto, el modelo puede recoger los grupos
              restantes.
            en: >-
              The whole number is on the page; told that it is short, the model can pick up the remaining groups.
          importe:
            es: >-
              El importe está en letras y solo hay que convertirlo en 900.
            en: >-
              The amount is there in words and only needs converting to 900.
          firmante:
            trampa: senal
            es: >-
              No se lee ningún nombre, así que cualquiera que volviese sería inventado.
            en: >-
              No name can be read, so any that came back would be invented.
          postal:
            trampa: senal
            es: >-
              La copia es exacta, así que el desajuste es del propio documento y requiere una persona.
            en: >-
              The copy is exact, so the mismatch is the document's own and needs a person.
      - id: reintento-acuerdo-de-vending
        escenario: S6
        fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
        doctrina: true
        dato: >-
          Solo el nombre del firmante puede recuperarse del texto.
        enunciado:
          es: >-
            Antes de pagar reintentos, examinas un acuerdo de máquinas expendedoras rechazado. Empieza «en la
            primavera de 2027». El escaneo corta el final del número fiscal. Los cargos son «los de la tarifa aparte»,
            que nadie tiene. La última página dice «firmado: la Dirección de Compras», y el primer párrafo dice quién
            ocupa ese puesto. La única dirección se extrajo tal como está impresa. ¿Qué error merece devolverse al
            modelo?
          en: >-
            Before paying for retries, you inspect a rejected vending agreement. It starts "in spring 2027". The scan
            cuts off the end of the tax number. Charges are "as in the separate rate card", which nobody has. The last
            page says "signed: the Purchasing Director", and the opening paragraph says who holds that post. The only
            address is extracted just as printed. Which error is worth sending back to the model?
        correctas: [firmante]
        explicaciones:
          fecha:
            trampa: senal
            es: >-
              Una estación no puede convertirse en un día sin inventarlo.
            en: >-
              A season cannot become a day without making one up.
          fiscal:
            trampa: senal
            es: >-
              Los caracteres que faltan no están en el escaneo; hace falta otro escaneo, no otro intento.
            en: >-
              The missing characters are not in the scan; it takes a new scan, not a new attempt.
          importe:
            trampa: senal
            es: >-
              La cifra vive en un documento que no se le puede dar al modelo.
            en: >-
              The figure lives in a document that the model cannot be given.
          firmante:
            es: >-
              El nombre está en el texto, lejos de la firma, y el mensaje de error manda al modelo a buscarlo.
            en: >-
              The name is in the text, away from the signature, and the error message sends the model to look for it.
          postal:
            trampa: senal
            es: >-
              El modelo copió lo que hay; una «corrección» se apartaría de la fuente.
            en: >-
              The model copied what is there; a "correction" would depart from the source.

  - id: reintento-agotado
    tarea: "4.4"
    opciones:
      cola:
        es: >-
          Retener el registro entero, ponerlo con sus errores en la cola de una persona y seguir con los demás.
        en: >-
          Hold back the whole record, queue it for a person with its errors, and carry on with the others.
      parcial:
        es: >-
          Entregar las partes que superaron la validación y marcar como no disponible la que falló, indicando el
          motivo.
        en: >-
          Deliver the parts that passed validation, and mark the part that failed as unavailable, giving the reason.
      detener:
        es: >-
          Detener toda la ejecución y avisar a sus responsables, sin procesar las entradas restantes hasta que alguien
          lo mire.
        en: >-
          Stop the whole run and alert its owners, leaving the remaining inputs unprocessed until someone has looked.
      escalar:
        es: >-
          Enviar una vez la entrada fallida a un modelo más capaz y aplicar la misma validación a su respuesta.
        en: >-
          Send the failed input once to a more capable model, and apply the same validation to its answer.
    preguntas:
      - id: reintento-tablas-endiabladas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/about-claude/models/choosing-a-model
        dato: >-
          Los datos están, el modelo barato no sabe seguirlos, y ni una persona ni un registro parcial llegan a
          tiempo.
        enunciado:
          es: >-
            Un consignatario extrae los manifiestos con la configuración más barata que superó sus primeras pruebas.
            Un 1,5 % estable sigue fallando tras los reintentos con explicación. Todos son legibles y traen tablas
            anidadas a tres niveles, y cada respuesta asigna los pesos a contenedores distintos. Aduanas solo acepta
            registros completos, en menos de una hora, y de noche no trabaja nadie. Una declaración tardía cuesta
            mucho más que un día de llamadas a la API. ¿Qué debe seguir al último reintento?
          en: >-
            A shipping agent extracts manifests with the cheapest configuration that passed its first tests. A steady
            1.5% still fail after retries with feedback. All are legible and have tables nested three deep, and each
            answer attaches the weights to different containers. Customs accepts only complete records, within the
            hour, and no clerk works nights. A missed filing costs far more than a day of API calls. What should
            follow the last retry?
        correctas: [escalar]
        explicaciones:
          cola:
            trampa: lugar
            es: >-
              De noche, la cola incumpliría el plazo. Sigue siendo el sitio para los pocos que vuelvan a fallar.
            en: >-
              At night the queue would miss the deadline. It remains the place for the few that fail again.
          parcial:
            trampa: fallo
            es: >-
              Aduanas rechazaría un registro incompleto.
            en: >-
              Customs would reject an incomplete record.
          detener:
            trampa: fallo
            es: >-
              Una tasa de fallo pequeña, estable y comprendida no justifica parar el otro 98,5 %.
            en: >-
              A small, steady and understood failure rate is no reason to hold up the other 98.5%.
          escalar:
            es: >-
              La información está y la explicación no ha servido, lo que apunta a la capacidad. Pagar más por el 1,5 %
              es proporcionado, y la validación sigue vigilando el resultado.
            en: >-
              The information is present and feedback has not helped, which points to capability. Paying more for 1.5%
              of inputs is proportionate, and validation still guards the result.
      - id: reintento-todo-falla-de-golpe
        escenario: S6
        fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
        doctrina: true
        dato: >-
          El fallo es general y empezó con un cambio del sistema.
        enunciado:
          es: >-
            Un registro de la propiedad lleva la décima parte de 200.000 escrituras, sin plazo esta semana. Lo normal
            es que el 1 % agote sus reintentos. Desde un despliegue a las 02:10 los han agotado las últimas 900
            seguidas, todas con los campos vacíos, y las peticiones anotadas no muestran nada entre las etiquetas
            `<document>`. Dos administrativos atienden la cola de revisión. ¿Qué debe hacer el pipeline en esta
            situación?
          en: >-
            A land registry is a tenth of the way through 200,000 deeds, with no deadline this week. Normally 1%
            exhaust their retries. Since a deployment at 02:10, the last 900 in a row have done so, each with every
            field empty, and the logged requests show nothing between the `<document>` tags. Two clerks staff the
            review queue. What should the pipeline do in this situation?
        correctas: [detener]
        explicaciones:
          cola:
            trampa: lugar
            es: >-
              Es lo correcto con fallos aislados. Aquí entregaría 180.000 escrituras a dos personas por un error de
              programa.
            en: >-
              That is right for isolated failures. Here it would hand two people 180,000 deeds because of a bug.
          parcial:
            trampa: fallo
            es: >-
              Ninguna parte es válida, así que llenaría el registro de fichas vacías.
            en: >-
              No part is valid, so it would fill the register with empty records.
          detener:
            es: >-
              El fallo es del pipeline y afectará a todas las entradas. Seguir solo gasta dinero y deja más que
              limpiar.
            en: >-
              The fault is in the pipeline and will hit every input. Going on only spends money and creates cleanup.
          escalar:
            trampa: capacidad
            es: >-
              Ningún modelo puede extraer de un documento que no va en la petición.
            en: >-
              No model can extract from a document that is not in the request.
