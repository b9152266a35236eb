familias:
  - id: conversacion-larga
    tarea: "5.1"
    opciones:
      hechos:
        es: >-
          Extraer importes, fechas e identificadores a un bloque que se envíe en cada petición, fuera de cualquier
          resumen.
        en: >-
          Extract amounts, dates and identifiers into a block that is sent with every request, outside any summary.
      recortar:
        es: >-
          Reducir cada resultado de herramienta a los campos que usa la tarea antes de añadirlo al historial.
        en: >-
          Reduce each tool result to the fields that the task uses before it is appended to the history.
      historial:
        es: >-
          Enviar todos los turnos anteriores del usuario y del asistente, en orden, junto con cada mensaje nuevo.
        en: >-
          Send all of the earlier user and assistant turns, in order, along with each new message.
      ventana:
        es: >-
          Cambiar a un modelo con una ventana de contexto mayor y pasarle el material sin condensarlo.
        en: >-
          Switch to a model with a larger context window, and pass it the material without condensing it.
    preguntas:
      - id: larga-corrige-la-segunda
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
        dato: >-
          Cada corrección viaja sola: el modelo nunca ve el documento ni su respuesta anterior.
        enunciado:
          es: >-
            En una consola de extracción de contratos de alquiler, hecha sobre la Messages API, un administrativo sube
            un contrato de tres páginas, recibe un JSON y luego escribe cosas como «el segundo inquilino es en realidad
            el avalista». Claude contesta que no ve ningún contrato ni inquilino. El consumo marca 4.200 tokens de
            entrada en la subida y unos 300 en cada corrección. No se resume nada ni hay herramientas. ¿Cuál es el
            arreglo?
          en: >-
            In a lease-extraction console built on the Messages API, a clerk uploads a three-page contract, receives
            JSON and then types follow-ups such as "the second tenant is really the guarantor". Claude answers that it
            cannot see any contract or tenant. Usage shows 4,200 input tokens for the upload and about 300 for each
            follow-up. Nothing is summarised and no tools are involved. What is the fix?
        correctas: [historial]
        explicaciones:
          hechos:
            trampa: pesada
            es: >-
              Un bloque de hechos protege los valores frente a los resúmenes. Aquí faltan el contrato entero y la
              respuesta anterior, que cabrían de sobra.
            en: >-
              A facts block protects values from summarisation. Here the whole contract and the previous answer are
              missing, and they would easily fit.
          recortar:
            trampa: lugar
            es: >-
              No hay resultados de herramienta, y las peticiones pecan de pequeñas, no de grandes.
            en: >-
              There are no tool results, and the requests are too small, not too large.
          historial:
            es: >-
              La API no recuerda nada entre llamadas. Unas correcciones de 300 tokens delatan que no se reenvían el
              contrato ni la primera respuesta.
            en: >-
              The API remembers nothing between calls. Follow-ups of 300 tokens show that the contract and the first
              reply are not being resent.
          ventana:
            trampa: capacidad
            es: >-
              Una ventana mayor no ayuda con un contenido que nunca se envía.
            en: >-
              A larger window does not help with content that is never sent.
      - id: larga-telemetria-del-router
        escenario: S1
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        dato: >-
          Casi todo el contexto son campos que nadie usa.
        enunciado:
          es: >-
            Los chats de averías de un proveedor de internet se vuelven lentos y confusos tras unas ocho pruebas de
            línea. Cada llamada a `test_line` produce 6.000 tokens de telemetría del módem, de los que el agente solo
            menciona la velocidad, el margen de ruido y el número de errores. El diálogo ocupa menos de 2.000 tokens, no
            se resume nada y la ventana está solo a un cuarto. ¿Qué haría más por recuperar la calidad?
          en: >-
            An internet provider's troubleshooting chats get slow and muddled after about eight line tests. Each
            `test_line` call yields 6,000 tokens of modem telemetry, of which the agent only ever mentions sync speed,
            noise margin and error count. The dialogue itself is under 2,000 tokens, nothing is summarised, and the
            window is only a quarter full. What would do most to restore quality?
        correctas: [recortar]
        explicaciones:
          hechos:
            trampa: lugar
            es: >-
              Ningún resumen está erosionando nada. El bloque se sumaría a 48.000 tokens de ruido que seguirían ahí.
            en: >-
              No summary is eroding anything. The block would be added on top of 48,000 tokens of noise that would still
              be there.
          recortar:
            es: >-
              Tres valores por prueba contienen toda la señal. Quedarse con ellos elimina casi toda la entrada, en ese
              turno y en los siguientes.
            en: >-
              Three values per test carry all the signal. Keeping just those removes nearly all the input, on that turn
              and on every later one.
          historial:
            trampa: lugar
            es: >-
              El historial se está enviando, a la vista está: su acumulación es lo que degrada el chat.
            en: >-
              The history is evidently being sent: its accumulation is what degrades the chat.
          ventana:
            trampa: capacidad
            es: >-
              Tres cuartos de la ventana están libres. El contenido irrelevante diluye la atención mucho antes del
              límite.
            en: >-
              Three quarters of the window is free. Irrelevant content dilutes attention long before the limit.

  - id: entrada-larga-orden
    tarea: "5.1"
    opciones:
      claves:
        es: >-
          Abrir la entrada con un extracto de los hallazgos clave y poner el detalle debajo, con encabezados explícitos.
        en: >-
          Open the input with a digest of the key findings, and put the detail below under explicit headings.
      final:
        es: >-
          Colocar el material largo al principio del prompt y llevar la pregunta y las instrucciones al final.
        en: >-
          Place the long material at the top of the prompt, and move the question and instructions to the end.
      etiquetas:
        es: >-
          Envolver cada documento en sus propias etiquetas, con la fuente y la fecha en campos separados.
        en: >-
          Wrap each document in its own tags, with its source and date in separate fields inside them.
      separar:
        es: >-
          Procesar cada elemento en una petición propia, sin ninguno de los demás elementos en el contexto.
        en: >-
          Process each item in a request of its own, with none of the other items in the context.
    preguntas:
      - id: orden-ochenta-nominas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
        doctrina: true
        dato: >-
          Los documentos no tienen nada que ver entre sí y la calidad cae con el tamaño del lote.
        enunciado:
          es: >-
            Para ahorrar llamadas, un intermediario hipotecario mete en un solo prompt ochenta nóminas de solicitantes
            sin relación, cada una con sus etiquetas y con la instrucción al final. La exactitud es del 99 % en las diez
            primeras y las diez últimas, y del 84 % en las de en medio, donde a veces una empresa salta de un
            solicitante a otro. Se necesitan todas las cifras de todas las nóminas, y ninguna se compara con otra. ¿Qué
            debe cambiar?
          en: >-
            To save on calls, a mortgage broker packs eighty payslips from unrelated applicants into one prompt, each in
            labelled tags, with the instruction last. Accuracy is 99% on the first and last ten and 84% on those
            between, where an employer sometimes migrates from one applicant to another. Every figure on every payslip
            is needed, and none is compared with another. What should change?
        correctas: [separar]
        explicaciones:
          claves:
            trampa: lugar
            es: >-
              Un extracto ayuda cuando unos pocos puntos importan más que el resto. Aquí importa todo, y elaborarlo
              sería la propia extracción.
            en: >-
              A digest helps when a few points matter more than the rest. Here everything matters, and producing it
              would be the extraction itself.
          final:
            trampa: lugar
            es: >-
              La instrucción ya va al final, y el tramo débil está en mitad del material.
            en: >-
              The instruction is already last, and the weak stretch is in the middle of the material.
          etiquetas:
            trampa: lugar
            es: >-
              Las nóminas ya están delimitadas, y eso no ha impedido que el centro se degrade.
            en: >-
              The payslips are already delimited, and that has not stopped the middle from degrading.
          separar:
            es: >-
              No se gana nada viéndolas juntas. A solas, ninguna nómina queda en medio ni tiene una vecina de la que
              tomar datos.
            en: >-
              Nothing is gained by seeing them together. On its own, no payslip is in the middle or has a neighbour to
              borrow from.
      - id: orden-tres-versiones-de-la-spec
        escenario: S2
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Hay que comparar documentos parecidos y no se ve dónde acaba cada uno.
        enunciado:
          es: >-
            El script de un desarrollador concatena tres ediciones sucesivas de una especificación de pagos, 9.000
            tokens en total, y termina preguntando a Claude Code qué cambió entre ellas. Las ediciones tienen títulos
            casi idénticos y van seguidas, con solo una línea en blanco entre medias. Claude detecta todas las reglas,
            estén donde estén, pero a menudo las atribuye a la edición equivocada. ¿Cómo debe reestructurarse el prompt?
          en: >-
            A developer's script concatenates three successive editions of a payments specification, 9,000 tokens in
            all, and ends by asking Claude Code what changed between them. The editions have near-identical headings and
            follow one another with only a blank line between. Claude notices every rule, wherever it appears, but often
            credits it to the wrong edition. How should the prompt be restructured?
        correctas: [etiquetas]
        explicaciones:
          claves:
            trampa: lugar
            es: >-
              No se pasa nada por alto, y un extracto de los cambios es justo la respuesta que se pide.
            en: >-
              Nothing is being overlooked, and a digest of the changes is the very answer being asked for.
          final:
            trampa: lugar
            es: >-
              La pregunta ya va después del material.
            en: >-
              The question already comes after the material.
          etiquetas:
            es: >-
              El modelo no ve dónde acaba una edición. Unos límites explícitos, con nombre y fecha, atan cada regla a su
              origen.
            en: >-
              The model cannot see where one edition ends. Explicit boundaries with a name and a date tie each rule to
              its origin.
          separar:
            trampa: lugar
            es: >-
              La tarea es una comparación, que ninguna petición podría hacer viendo una sola edición.
            en: >-
              The task is a comparison, which no request could make while seeing only one edition.
      - id: orden-nueve-informes-seguidos
        escenario: S3
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        doctrina: true
        dato: >-
          Las conclusiones ya se conocen, quedan enterradas en el medio y deben sopesarse juntas.
        enunciado:
          es: >-
            Un agente de síntesis recibe nueve informes sobre calor urbano, 70.000 tokens de prosa corrida, cada uno
            entre etiquetas con su fuente y su fecha, y la pregunta al final. Debe sopesarlos unos frente a otros. Sus
            borradores atribuyen bien las afirmaciones, pero omiten una y otra vez los resultados principales del
            cuarto, el quinto y el sexto, que el coordinador ya había señalado como decisivos. Si barajas los
            informes, los descuidados son otros. ¿Cómo debe disponerse la entrada?
          en: >-
            A synthesis agent receives nine reports on urban heat, 70,000 tokens of running prose, each in tags with
            its source and date, and the question at the end. It must weigh them against one another. Its drafts
            attribute claims correctly but keep omitting the main results of the fourth, fifth and sixth, which the
            coordinator had already picked out as decisive. When you shuffle the reports, different ones are
            neglected. How should the input be arranged?
        correctas: [claves]
        explicaciones:
          claves:
            es: >-
              Las pérdidas siguen a la posición: el medio recibe menos atención. Un extracto pone lo importante donde
              mejor se lee, y los encabezados llevan al detalle.
            en: >-
              The losses follow position: the middle gets least attention. A digest puts what matters where it is read
              best, and headings lead to the detail.
          final:
            trampa: lugar
            es: >-
              La pregunta ya va al final, y los informes del medio siguen en el medio.
            en: >-
              The question is already last, and the middle reports are still in the middle.
          etiquetas:
            trampa: lugar
            es: >-
              Las etiquetas ya están y la atribución funciona; el problema es la omisión.
            en: >-
              The tags are there and attribution works; the trouble is omission.
          separar:
            trampa: fallo
            es: >-
              Cada informe recibiría toda la atención, pero ninguna petición podría sopesarlo frente a los demás.
            en: >-
              Each report would get full attention, but no request could weigh it against the others.
      - id: orden-concesion-de-un-puente
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
        dato: >-
          Es un solo documento largo, que hay que leer entero, y la pregunta va antes que él.
        enunciado:
          es: >-
            El prompt de un banco empieza preguntando qué sucesos permiten al Estado rescindir la concesión de un
            puente, da cinco reglas para la respuesta y pega después el contrato: un solo documento entre etiquetas,
            de 90.000 tokens, cuyas cláusulas se remiten sin cesar unas a otras. Nadie lo ha leído antes. Con
            contratos cortos las respuestas son exactas. Con este derivan hacia un resumen general y pasan por alto
            dos de las reglas. ¿Qué reordenación debes probar primero?
          en: >-
            A lender's prompt opens by asking which events let the state end a bridge concession, gives five rules for
            the answer, and then pastes the agreement: one tagged document of 90,000 tokens, whose clauses constantly
            refer to one another. Nobody has read it beforehand. With short agreements the replies are exact. With
            this one they drift into a general summary and overlook two of the rules. Which rearrangement should you
            try first?
        correctas: [final]
        explicaciones:
          claves:
            trampa: lugar
            es: >-
              Aún no hay hallazgos con los que abrir: producirlos es el cometido de esta misma petición.
            en: >-
              There are no findings to lead with yet: producing them is the job of this very request.
          final:
            es: >-
              Lo que se pide queda a 90.000 tokens de la respuesta. Con entradas largas, Claude rinde más con el
              documento primero y la pregunta al final.
            en: >-
              The request lies 90,000 tokens away from the answer. With long inputs, Claude does better with the
              document first and the question last.
          etiquetas:
            trampa: lugar
            es: >-
              Hay un solo documento, ya entre etiquetas, y no hay fuentes que confundir.
            en: >-
              There is one document, already tagged, and no sources to confuse.
          separar:
            trampa: fallo
            es: >-
              Las cláusulas dependen unas de otras, así que leerlas por separado perdería las remisiones.
            en: >-
              The clauses depend on one another, so reading them apart would lose the cross-references.

  - id: olvido-causa
    tarea: "5.1"
    opciones:
      resumen:
        es: >-
          Los sucesivos resúmenes del historial han conservado la idea de lo dicho y han perdido los valores exactos.
        en: >-
          Successive summaries of the history have kept the gist of what was said and dropped the exact values.
      medio:
        es: >-
          La información está en la petición, pero en mitad de una entrada larga, donde recibe menos atención.
        en: >-
          The information is in the request, but in the middle of a long input, where it gets less attention.
      estado:
        es: >-
          La aplicación envía solo el último mensaje, y la API no guarda constancia de las peticiones anteriores.
        en: >-
          The application sends only the latest message, and the API keeps no record of the previous requests.
      borrado:
        es: >-
          La edición de contexto ha sustituido los resultados de herramienta más antiguos por marcadores al superarse un
          umbral de tamaño.
        en: >-
          Context editing has replaced the oldest tool results with placeholders after the input crossed a size
          threshold.
    preguntas:
      - id: olvido-unos-doscientos
        escenario: S1
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        dato: >-
          Se conserva el sentido y se pierde la cifra, que el cliente había tecleado.
        enunciado:
          es: >-
            En el turno 3, una viajera escribió que le habían cobrado 218,40 euros el 9 de mayo. En el 25, el agente
            habla de «algo más de 200 a primeros de mayo», y en el 45, del «cobro indebido de primavera». Sigue sin
            perder el hilo de la queja. La entrada sube a 8.000 tokens, cae a 2.000 y vuelve a subir, aunque no se ha
            llamado a ninguna herramienta. ¿Qué está pasando?
          en: >-
            In turn 3, a traveller typed that she had been charged 218.40 euros on 9 May. By turn 25 the agent speaks of
            "a bit over 200 in early May", and by turn 45 of "the spring overcharge". It still follows the thread of her
            complaint. Input size climbs to 8,000 tokens, drops to 2,000 and climbs again, although no tool has been
            called. What is happening?
        correctas: [resumen]
        explicaciones:
          resumen:
            es: >-
              Los dientes de sierra marcan cada resumen, y cada uno difumina más la cifra. Esos datos deben ir en un
              bloque fuera del resumen.
            en: >-
              The sawtooth marks each round of summarising, and every round blurs the figure further. Such facts belong
              in a block outside the summary.
          medio:
            trampa: senal
            es: >-
              La entrada es corta, y la falta de atención no la haría encoger ni volvería una cifra más vaga paso a
              paso.
            en: >-
              The input is short, and poor attention would not make it shrink or make a figure vaguer step by step.
          estado:
            trampa: senal
            es: >-
              Sin historial, el agente ni sabría de la queja, y la entrada nunca crecería.
            en: >-
              With no history the agent would not know of the complaint at all, and the input would never grow.
          borrado:
            trampa: lugar
            es: >-
              El borrado también hace caer la entrada, pero elimina resultados de herramienta, y este chat no tiene
              ninguno.
            en: >-
              Clearing also makes the input drop, but it removes tool results, and this chat has none.
      - id: olvido-de-que-ciudad
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
        dato: >-
          Olvida incluso el turno inmediatamente anterior y la entrada no crece.
        enunciado:
          es: >-
            El nuevo chat de un portal de investigación llama a la Messages API. Una usuaria pregunta por el coste de la
            vivienda en Valparaíso y recibe una buena respuesta; ante «¿y diez años antes?», Claude pregunta a qué lugar
            y tema se refiere. Ocurre desde la segunda pregunta, en todas las sesiones. El consumo marca entre 900 y 950
            tokens de entrada, igual en el primer turno que en el vigésimo. ¿Qué diagnóstico encaja?
          en: >-
            A research portal's new chat front end calls the Messages API. A user asks about housing costs in Valparaíso
            and gets a good answer; to "and ten years earlier?", Claude replies by asking which place and subject she
            means. It happens from the second question onwards, in every session. Billing shows between 900 and 950
            input tokens for the first turn and the twentieth alike. Which diagnosis fits?
        correctas: [estado]
        explicaciones:
          resumen:
            trampa: senal
            es: >-
              Un resumen conservaría al menos el tema, y un solo intercambio es muy poco para necesitarlo.
            en: >-
              A summary would keep at least the subject, and one exchange is too little to need summarising.
          medio:
            trampa: senal
            es: >-
              Una entrada de 900 tokens no tiene un centro largo en el que perderse.
            en: >-
              An input of 900 tokens has no long middle in which to get lost.
          estado:
            es: >-
              Una conversación que se reenvía crece en cada turno. Un tamaño plano significa que cada pregunta llega
              sola.
            en: >-
              A conversation that is being resent grows on every turn. A flat size means that each question arrives
              alone.
          borrado:
            trampa: lugar
            es: >-
              Solo actúa sobre entradas grandes y deja en su sitio las palabras del usuario.
            en: >-
              It acts only on large inputs and leaves the user's own words in place.

  - id: contexto-medidas
    tarea: "5.1"
    opciones:
      asuntos:
        es: >-
          Llevar un registro estructurado por cada asunto tratado, con sus propios identificadores, cifras y estado.
        en: >-
          Keep a structured record for each separate matter under discussion, with its own identifiers, figures and
          status.
      limpiar:
        es: >-
          Borrar del historial los resultados de herramienta antiguos una vez que el agente ha sacado sus conclusiones.
        en: >-
          Clear old tool results from the history once the agent has drawn its conclusions from them.
      resumir:
        es: >-
          Condensar en un resumen los turnos de diálogo más antiguos y conservar literalmente los más recientes.
        en: >-
          Condense the older turns of dialogue into a summary, and keep the most recent ones word for word.
      persistir:
        es: >-
          Guardar lo esencial en un almacén externo al terminar una sesión y cargarlo cuando empiece la siguiente.
        en: >-
          Save the essentials to external storage when a session ends, and load them when the next one begins.
      refrescar:
        es: >-
          Consultar de nuevo un valor cambiante justo antes de usarlo, en lugar de la copia que hay en el historial.
        en: >-
          Fetch a changeable value again just before using it, in place of the copy held in the history.
    preguntas:
      - id: medidas-reparacion-de-portatil
        escenario: S1
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        doctrina: true
        dato: >-
          Se pierde lo acordado entre días y se cita un estado ya caducado.
        enunciado:
          es: >-
            Un servicio de reparación de portátiles tiene chats cortos, cada uno sobre un solo aparato y lejos de
            cualquier límite, aunque el cliente puede dejarlos abiertos horas. Se repiten dos quejas. Quien vuelve al
            día siguiente tiene que explicar otra vez lo acordado. Y a las 16:00 el agente dijo a una clienta que su
            equipo «esperaba piezas», como había visto a las 10:00, cuando había salido a mediodía. ¿Qué medidas las
            atienden?
          en: >-
            A laptop repair service has short chats, each about a single device and far from any size limit, though a
            customer may leave one open for hours. Two complaints recur. People who come back the next day must explain
            again what was agreed. And at 16:00 the agent told someone that her machine was "awaiting parts", as it had
            seen at 10:00, when it had shipped at noon. Which measures address them?
        correctas: [persistir, refrescar]
        explicaciones:
          asuntos:
            trampa: lugar
            es: >-
              Con un aparato por chat no hay asuntos que confundir, y un registro guardaría igualmente el estado de las
              10:00.
            en: >-
              With one device per chat there are no matters to confuse, and a record would hold the 10:00 status just
              the same.
          limpiar:
            trampa: lugar
            es: >-
              No falta espacio, y la conclusión del agente, «espera piezas», seguiría en el diálogo tras borrar el
              resultado.
            en: >-
              Space is not short, and the agent's conclusion, "awaiting parts", would stay in the dialogue after the
              result was cleared.
          resumir:
            trampa: lugar
            es: >-
              Estos chats son cortos, y un resumen ni sobrevive a la sesión ni actualiza nada.
            en: >-
              These chats are short, and a summary neither outlives the session nor updates anything.
          persistir:
            es: >-
              Una sesión nueva empieza en blanco. Lo acordado hay que guardarlo fuera y volver a introducirlo.
            en: >-
              A new session starts blank. What was agreed has to be stored outside it and put back in.
          refrescar:
            es: >-
              Un resultado de herramienta es una instantánea. El estado de una reparación cambia y debe consultarse
              cuando se va a citar.
            en: >-
              A tool result is a snapshot. A repair status changes, so it should be looked up when it is about to be
              quoted.
      - id: medidas-estudio-de-una-semana
        escenario: S3
        fuente: https://platform.claude.com/docs/en/build-with-claude/context-editing
        dato: >-
          El contexto lo llenan páginas ya digeridas y cada mañana se empieza de cero.
        enunciado:
          es: >-
            Un agente dedica una semana a una sola pregunta sobre los precios del trigo en el siglo XIX, con una
            ejecución nueva cada mañana. A mediodía tiene la ventana llena: el 94 % es texto de páginas de archivo
            descargadas, cada una ya reducida a una nota, y el 3 %, intercambios con la historiadora. El martes se puso
            con los mismos archivos que había terminado el lunes. ¿Qué necesita este agente?
          en: >-
            An agent spends a week on one question about nineteenth-century grain prices, in a fresh run each morning.
            By midday its window is full: 94% is the text of fetched archive pages, each already reduced to a note, and
            3% is exchanges with the historian. On Tuesday it set about the same archives that it had finished on
            Monday. What does this agent need?
        correctas: [limpiar, persistir]
        explicaciones:
          asuntos:
            trampa: lugar
            es: >-
              Hay una sola pregunta, y no se está mezclando nada entre asuntos.
            en: >-
              There is a single question, and nothing is being mixed up between matters.
          limpiar:
            es: >-
              Las páginas en bruto ya cumplieron su función. Quitarlas libera casi toda la ventana y deja intactas las
              notas.
            en: >-
              The raw pages have served their purpose. Removing them frees nearly the whole window and leaves the notes
              intact.
          resumir:
            trampa: lugar
            es: >-
              El diálogo es el 3 % del contexto: encogerlo no gana casi nada y pone en riesgo las instrucciones de la
              historiadora.
            en: >-
              The dialogue is 3% of the context, so shrinking it gains almost nothing and risks the historian's
              instructions.
          persistir:
            es: >-
              La ejecución del martes no sabía nada de la del lunes. Con las notas y el avance guardados fuera del
              contexto puede continuar.
            en: >-
              Tuesday's run knew nothing of Monday's. Notes and progress kept outside the context let it carry on.
          refrescar:
            trampa: senal
            es: >-
              Los precios históricos no cambian, y volver a descargarlos es parte del derroche.
            en: >-
              Historical prices do not change, and fetching again is part of the waste.

  - id: destino-del-dato
    tarea: "5.1"
    opciones:
      literal:
        es: >-
          Conservarlo palabra por palabra en una sección del prompt que el paso de resumen no toque nunca.
        en: >-
          Keep it word for word in a section of the prompt that the summarisation step never touches.
      condensar:
        es: >-
          Condensarlo en dos o tres frases que recojan a qué se llegó y descartar la redacción original.
        en: >-
          Condense it into two or three sentences that record what was concluded, and discard the original wording.
      eliminar:
        es: >-
          Eliminarlo por completo del contexto, sin dejar ni un resumen ni una referencia que remita a él.
        en: >-
          Drop it from the context altogether, leaving neither a summary of it nor a pointer to it.
      referencia:
        es: >-
          Sustituirlo por su ruta o su identificador, para que el agente pueda cargar partes cuando las necesite.
        en: >-
          Replace it with its path or identifier, so that the agent can load parts of it on demand.
    preguntas:
      - id: destino-esquema-enorme
        escenario: S2
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        dato: >-
          Es enorme, está en disco y se necesitarán detalles exactos imprevisibles.
        enunciado:
          es: >-
            Estás decidiendo qué debe conservar una larga refactorización de base de datos cuando se condense su
            conversación. Lo más voluminoso es un volcado del esquema, de 70.000 tokens, que también está en el
            repositorio. En las horas que quedan, Claude necesitará las definiciones exactas de columnas de quizá una
            docena de sus 400 tablas, y nadie sabe aún de cuáles. ¿Cómo debe tratarse el volcado?
          en: >-
            You are deciding what a long database refactoring should carry forward when its conversation is condensed.
            The largest item is a 70,000-token schema dump, which is also in the repository. Over the remaining hours
            Claude will need exact column definitions for perhaps a dozen of its 400 tables, and nobody can say yet
            which ones. How should the dump be treated?
        correctas: [referencia]
        explicaciones:
          literal:
            trampa: capacidad
            es: >-
              Pagaría 400 tablas en cada petición para usar doce. Conservar literalmente es para datos pequeños y
              críticos.
            en: >-
              It would pay for 400 tables on every request in order to use twelve. Verbatim retention is for small,
              critical facts.
          condensar:
            trampa: fallo
            es: >-
              En tres frases no caben las definiciones de columnas, y Claude tendría que adivinarlas.
            en: >-
              Three sentences cannot hold column definitions, and Claude would be left to guess them.
          eliminar:
            trampa: fallo
            es: >-
              Volverá a hacer falta, y sin rastro de él Claude puede ignorar que existe.
            en: >-
              It will be needed again, and with no trace of it Claude may not know that it exists.
          referencia:
            es: >-
              Una ruta cuesta unos pocos tokens y da acceso exacto a las tablas que resulten importar.
            en: >-
              A path costs a few tokens and gives exact access to whichever tables turn out to matter.
      - id: destino-promesa-al-cliente
        escenario: S1
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        doctrina: true
        dato: >-
          Es breve, vinculante y no está guardada en ningún otro sitio.
        enunciado:
          es: >-
            Al principio de una larga reclamación a una instaladora solar, el agente dijo al cliente: «Te abonaremos
            135,50 euros antes del 14 de marzo, siempre que devuelvas el inversor sin abrir». Esa frase solo existe en
            el chat; ningún sistema la ha registrado. La conversación se comprime cada veinte turnos, y el cliente
            vuelve una y otra vez sobre las condiciones. ¿Qué debe hacerse con ese compromiso?
          en: >-
            Early in a long dispute with a solar installer, the agent told the customer: "We will credit 135.50 euros by
            14 March, provided the inverter is returned unopened." That sentence exists only in the chat; no system has
            recorded it. The conversation is compressed every twenty turns, and the customer keeps coming back to the
            terms. What should be done with that commitment?
        correctas: [literal]
        explicaciones:
          literal:
            es: >-
              Importe, fecha y condición obligan a la empresa, y son justo lo que erosiona una paráfrasis. Protegerlos
              cuesta unos veinte tokens.
            en: >-
              Amount, date and condition all bind the company, and paraphrase erodes exactly those. Protecting them
              costs about twenty tokens.
          condensar:
            trampa: fallo
            es: >-
              Ya es una sola frase. Reformularla no ahorra nada, y así es como acaba en «se ofreció un abono».
            en: >-
              It is a single sentence already. Rewording it saves nothing and is how it turns into "a credit was
              offered".
          eliminar:
            trampa: fallo
            es: >-
              El agente contradiría o negaría una promesa que el cliente recuerda perfectamente.
            en: >-
              The agent would contradict or deny a promise that the customer remembers perfectly.
          referencia:
            trampa: lugar
            es: >-
              No está guardada en ningún otro sitio, así que no habría nada a lo que remitir.
            en: >-
              It is stored nowhere else, so there would be nothing to point to.

  - id: salida-agente-previo
    tarea: "5.1"
    opciones:
      estructura:
        es: >-
          Hacer que el agente previo devuelva una lista compacta de hechos con sus fuentes, sin el relato del proceso.
        en: >-
          Have the upstream agent return a compact list of facts with their sources, without its account of the process.
      fichero:
        es: >-
          Hacer que el agente previo guarde su salida completa en un fichero y devuelva solo la ruta.
        en: >-
          Have the upstream agent save its complete output to a file and return only the path to it.
      contexto:
        es: >-
          Hacer que el agente previo añada a cada valor el periodo, la unidad y el ámbito al que se refiere.
        en: >-
          Have the upstream agent add to each value the period, unit and scope to which that value applies.
      razones:
        es: >-
          Hacer que el agente previo incluya las alternativas que consideró y sus motivos para descartar cada una.
        en: >-
          Have the upstream agent include the alternatives that it considered and its reasons for rejecting each of
          them.
    preguntas:
      - id: previo-tabla-de-aranceles
        escenario: S6
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        dato: >-
          El producto debe llegar íntegro a un programa y el coordinador no necesita leerlo.
        enunciado:
          es: >-
            Un subagente de extracción convierte un arancel de aduanas en 3.000 filas de JSON validado, sin comentarios.
            El único cometido del coordinador es pasárselas a un cargador, que las exige todas y sin cambios. Al
            retransmitirlas gasta casi todo su contexto, y los recuentos muestran que cada vez se pierden unas decenas.
            ¿Qué debe hacer el subagente en su lugar?
          en: >-
            An extraction subagent turns a customs schedule into 3,000 rows of validated JSON, with no commentary. The
            coordinator's only job is to pass them on to a loader, which requires every row unchanged. In relaying them
            it uses most of its context, and row counts show that a few dozen go missing each time. What should the
            subagent do instead?
        correctas: [fichero]
        explicaciones:
          estructura:
            trampa: lugar
            es: >-
              La salida ya son datos puros. Compactarla más supondría quitar filas que el cargador exige.
            en: >-
              The output is already pure data. Anything more compact would drop rows that the loader requires.
          fichero:
            es: >-
              Las filas llegan al cargador sin que un modelo las vuelva a teclear, y el coordinador maneja una sola
              línea corta.
            en: >-
              The rows reach the loader without being retyped by a model, and the coordinator handles just one short
              line.
          contexto:
            trampa: lugar
            es: >-
              Nadie malinterpreta los valores. Más campos agrandarían lo que ya es demasiado grande para retransmitirlo.
            en: >-
              Nobody is misreading the values. Extra fields would enlarge what is already too big to relay.
          razones:
            trampa: pesada
            es: >-
              A un cargador no le sirven los razonamientos, y el coordinador tendría aún más que acarrear.
            en: >-
              A loader has no use for reasoning, and the coordinator would have even more to carry.
      - id: previo-diarios-de-busqueda
        escenario: S2
        fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
        dato: >-
          El receptor necesita todos los hallazgos, que son una parte mínima de lo que recibe.
        enunciado:
          es: >-
            Para planificar la actualización de un framework, Claude Code lanza nueve subagentes, uno por paquete. Cada
            uno vuelve con unos 9.000 tokens del tipo «primero abrí esto, luego me pregunté aquello», que contienen
            cinco o seis incompatibilidades bien especificadas. La sesión principal tiene que sopesar las cincuenta a la
            vez, y su plan se deja un tercio. ¿Cómo debe corregirse el encargo de los subagentes?
          en: >-
            To plan a framework upgrade, Claude Code sends out nine subagents, one per package. Each comes back with
            about 9,000 tokens along the lines of "first I opened this, then I wondered about that", containing five or
            six well-specified incompatibilities. The main session has to weigh all fifty together, and its plan leaves
            out a third of them. How should the subagents' brief be amended?
        correctas: [estructura]
        explicaciones:
          estructura:
            es: >-
              Cincuenta entradas breves con fichero y línea caben en unos miles de tokens, y ninguna queda enterrada en
              un diario.
            en: >-
              Fifty short entries with file and line fit in a few thousand tokens, and none is buried in a diary.
          fichero:
            trampa: lugar
            es: >-
              La sesión principal necesita todos los hallazgos: abriría los nueve ficheros y se toparía con los mismos
              81.000 tokens.
            en: >-
              The main session needs every finding, so it would open all nine files and face the same 81,000 tokens.
          contexto:
            trampa: lugar
            es: >-
              Los hallazgos están bien especificados. Se pasan por alto, no se entienden mal.
            en: >-
              The findings are well specified. They are being missed, not misunderstood.
          razones:
            trampa: pesada
            es: >-
              Más deliberación es más de lo que los esconde. Ayuda cuando el agente siguiente reintenta opciones ya
              descartadas.
            en: >-
              More deliberation is more of what is hiding them. It helps when the next agent keeps retrying discarded
              options.
