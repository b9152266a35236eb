familias:
  - id: lotes-dos-cargas
    tarea: "4.5"
    opciones:
      ambos:
        es: >-
          Enviar ambas cargas por la Message Batches API y recoger sus resultados cuando haya terminado el
          procesamiento.
        en: >-
          Send both workloads through the Message Batches API, and collect their results when processing has ended.
      ninguno:
        es: >-
          Enviar ambas cargas por la Messages API síncrona y tratar cada respuesta en cuanto llegue.
        en: >-
          Send both workloads through the synchronous Messages API, and handle each response as soon as it arrives.
      primero:
        es: >-
          Enviar la primera carga por la Message Batches API y la segunda por la Messages API síncrona.
        en: >-
          Send the first workload through the Message Batches API, and the second through the synchronous Messages
          API.
      segundo:
        es: >-
          Enviar la primera carga por la Messages API síncrona y la segunda por la Message Batches API.
        en: >-
          Send the first workload through the synchronous Messages API, and the second through the Message Batches
          API.
    preguntas:
      - id: lotes-nocturno-con-hora
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          El trabajo nocturno también tiene un plazo firme menor de 24 horas.
        enunciado:
          es: >-
            Una agencia de valores quiere abaratar dos cargas de CI. La primera es una revisión que los
            desarrolladores esperan antes de integrar. La segunda es un informe de cumplimiento sobre los cambios del
            día: su entrada está lista a las 23:00, nadie lo ve ejecutarse y sin él no se puede abrir la contratación
            a las 07:00. En una semana de ensayos, todos los lotes volvieron en menos de cincuenta minutos. ¿Cómo
            deben enviarse?
          en: >-
            A stockbroker wants to cut the cost of two CI workloads. The first is a review that developers wait for
            before merging. The second is a compliance report on the day's changes: its input is ready at 23:00,
            nobody watches it run, and trading cannot open at 07:00 without it. In a week of trials, every batch came
            back in under fifty minutes. How should they be sent?
        correctas: [ninguno]
        explicaciones:
          ambos:
            trampa: senal
            es: >-
              Una semana rápida no es un compromiso, y ambas cargas bloquean algo.
            en: >-
              A quick week is not a commitment, and both workloads block something.
          ninguno:
            es: >-
              Una tiene a alguien esperando y la otra un límite firme de ocho horas, y un lote puede tardar 24.
            en: >-
              One has a person waiting and the other a hard limit of eight hours, while a batch may take 24.
          primero:
            trampa: lugar
            es: >-
              Pone la carga menos paciente en la vía lenta.
            en: >-
              It puts the least patient workload on the slow route.
          segundo:
            trampa: senal
            es: >-
              «Nocturno» suena a lote, pero una sola noche lenta dejaría cerrada la contratación.
            en: >-
              "Overnight" sounds like batch work, but one slow night would keep trading closed.
      - id: lotes-mostrador-y-archivo
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Una carga tiene a alguien esperando; la otra, semanas de margen.
        enunciado:
          es: >-
            Un concesionario tiene dos cargas de extracción. La primera, 40.000 documentos al mes y casi toda la
            factura, lee el permiso de conducir para rellenar la ficha de prueba mientras el cliente está en el
            mostrador. La segunda, solo 6.000 al mes, lee facturas de taller para un estudio de tendencias trimestral.
            Cada documento es una petición. Dirección quiere todo el ahorro posible sin dañar el servicio. ¿Qué
            reparto eliges?
          en: >-
            A car dealer has two extraction workloads. The first, 40,000 documents a month and most of the bill, reads
            a driving licence to fill in the test-drive form while the customer stands at the desk. The second, just
            6,000 a month, reads service invoices for a trend study published each quarter. Each document takes one
            request. Management wants whatever saving can be had without harming service. Which routing do you choose?
        correctas: [segundo]
        explicaciones:
          ambos:
            trampa: lugar
            es: >-
              Es lo que más ahorra, y podría dejar a un cliente horas en el mostrador.
            en: >-
              It saves the most, and could leave a customer at the desk for hours.
          ninguno:
            trampa: pesada
            es: >-
              Paga el precio entero por una rapidez que un estudio trimestral no aprovecha.
            en: >-
              It pays full price for speed that a quarterly study cannot use.
          primero:
            trampa: senal
            es: >-
              El criterio no es el volumen, sino si alguien espera.
            en: >-
              Volume is not the criterion; whether someone is waiting is.
          segundo:
            es: >-
              El mostrador recibe su respuesta en segundos, y el estudio, que puede esperar un día, cuesta la mitad.
            en: >-
              The desk gets its answer in seconds, and the study, which can wait a day, costs half.

  - id: lotes-cadencia
    tarea: "4.5"
    opciones:
      tres:
        es: >-
          Reunir las entradas según llegan y enviar lo acumulado en un solo lote cada tres horas.
        en: >-
          Gather the inputs as they arrive, and submit whatever has accumulated as one batch every three hours.
      ocho:
        es: >-
          Reunir las entradas según llegan y enviar lo acumulado en un solo lote cada ocho horas.
        en: >-
          Gather the inputs as they arrive, and submit whatever has accumulated as one batch every eight hours.
      dia:
        es: >-
          Reunir las entradas según llegan y enviar lo acumulado en un solo lote una vez al día.
        en: >-
          Gather the inputs as they arrive, and submit whatever has accumulated as one batch once a day.
      directo:
        es: >-
          Prescindir de los lotes para estas entradas y enviar cada una en una petición síncrona cuando llegue.
        en: >-
          Do without batches for these inputs, and send each one in a synchronous request when it arrives.
    preguntas:
      - id: lotes-veinticuatro-justas
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          El plazo no cubre ni las 24 horas del lote más el proceso posterior.
        enunciado:
          es: >-
            Una aseguradora de salud promete registrar cada solicitud de reembolso en las 24 horas siguientes a su
            llegada, con penalización por cada incumplimiento. Tras la extracción, sus propias comprobaciones tardan
            dos horas. Las solicitudes llegan a todas horas. Los lotes de ensayo del trimestre pasado tardaron 35
            minutos de media, pero el diseño debe aguantar el máximo tiempo de proceso que se reserva la API. ¿Cuál es
            el plan más barato que cumple la promesa?
          en: >-
            A health insurer promises that each reimbursement form is entered within 24 hours of arrival, with a
            penalty for every miss. After extraction, its own checks take two hours. Forms arrive around the clock.
            Last quarter's trial batches averaged 35 minutes, but the design must hold for the longest processing time
            that the API allows itself. Which schedule is the cheapest that keeps the promise?
        correctas: [directo]
        explicaciones:
          tres:
            trampa: senal
            es: >-
              Funciona de media, pero el peor caso son 3 + 24 + 2 = 29 horas.
            en: >-
              It works on average, but the worst case is 3 + 24 + 2 = 29 hours.
          ocho:
            trampa: senal
            es: >-
              Una solicitud podría tardar 8 + 24 + 2 = 34 horas.
            en: >-
              A form could take 8 + 24 + 2 = 34 hours.
          dia:
            trampa: senal
            es: >-
              Solo la espera hasta el siguiente envío puede consumir todo el plazo.
            en: >-
              The wait for the next submission alone can use up the whole deadline.
          directo:
            es: >-
              Incluso sin espera, 24 horas de lote más 2 de comprobaciones superan la promesa, así que ninguna
              frecuencia basta.
            en: >-
              Even with no wait, 24 hours of batch plus 2 of checks exceed the promise, so no frequency is enough.
      - id: lotes-treinta-y-dos-horas
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Quedan cuatro horas de margen tras el lote y el proceso posterior.
        enunciado:
          es: >-
            Un proveedor de aviónica debe archivar un análisis de licencias de cada cambio integrado en un plazo de 32
            horas. Los cambios se integran a cualquier hora. Cuando vuelve el resultado de Claude, firmarlo y
            archivarlo lleva hasta cuatro horas. El equipo quiere el precio más bajo y, después, los menos envíos
            posibles, siempre que el plazo se cumpla aunque el proceso agote el tiempo permitido. ¿Qué plan cumple?
          en: >-
            An avionics supplier must file a licence analysis for each merged change within 32 hours. Changes are
            merged at all hours. Once Claude's result is back, signing and filing take up to four hours. The team
            wants the lowest price, and then as few submissions as possible, provided that the deadline is met even
            when processing takes the full time allowed. Which plan qualifies?
        correctas: [tres]
        explicaciones:
          tres:
            es: >-
              El peor caso son 3 + 24 + 4 = 31 horas, dentro del plazo y a mitad de precio.
            en: >-
              The worst case is 3 + 24 + 4 = 31 hours, inside the deadline and at half price.
          ocho:
            trampa: senal
            es: >-
              8 + 24 son justo 32, pero eso olvida las cuatro horas de archivo.
            en: >-
              8 + 24 is exactly 32, but that forgets the four hours of filing.
          dia:
            trampa: senal
            es: >-
              Un cambio que pierda un envío por poco podría tardar 52 horas.
            en: >-
              A change that just misses a submission could take 52 hours.
          directo:
            trampa: pesada
            es: >-
              Cumple el plazo al doble de precio, cuando un plan con lotes también lo cumple.
            en: >-
              It meets the deadline at twice the price, when a batch schedule also does.

  - id: lotes-fallidos
    tarea: "4.5"
    opciones:
      igual:
        es: >-
          Poner en un lote nuevo solo las peticiones afectadas, con el mismo contenido y los mismos parámetros que
          antes.
        en: >-
          Put only the affected requests into a new batch, with exactly the same content and parameters as before.
      trocear:
        es: >-
          Poner en un lote nuevo solo las entradas afectadas, cada una dividida en varias peticiones menores con
          identificadores relacionados.
        en: >-
          Put only the affected inputs into a new batch, each divided into several smaller requests with related
          identifiers.
      salida:
        es: >-
          Poner en un lote nuevo solo las peticiones afectadas, con la misma entrada y un `max_tokens` más alto.
        en: >-
          Put only the affected requests into a new batch, with the same input and a higher `max_tokens` value.
      todo:
        es: >-
          Corregir el prompt, probarlo con una muestra pequeña y volver a enviar después el conjunto entero de
          entradas.
        en: >-
          Correct the prompt, try it on a small sample, and then submit the entire set of inputs again.
    preguntas:
      - id: lotes-pruebas-a-medias
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
        dato: >-
          Las respuestas se cortaron por un límite de salida bajo.
        enunciado:
          es: >-
            Un lote de fin de semana, con el prompt ensayado antes en una muestra pequeña, redactó pruebas para 5.000
            módulos de una empresa de pagos. Todos constan como `succeeded`, y 4.880 están bien. Los otros 120 se
            detienen a mitad de una sentencia, cada uno tras exactamente 2.048 tokens de salida. Sus módulos son algo
            más largos que la media, caben de sobra en la ventana de contexto y hay que leerlos enteros para probarlos
            con sentido. ¿Cómo lo recuperas?
          en: >-
            A weekend batch, its prompt tried on a small sample first, drafted tests for 5,000 modules at a payments
            start-up. All are reported as `succeeded`, and 4,880 are good. The other 120 stop in the middle of a
            statement, each after exactly 2,048 output tokens. Their modules are somewhat longer than average, fit
            easily in the context window, and have to be read whole to be tested sensibly. How do you recover?
        correctas: [salida]
        explicaciones:
          igual:
            trampa: senal
            es: >-
              El mismo límite volvería a cortarlos. Reenviar sin cambios conviene a las peticiones caducadas.
            en: >-
              The same limit would cut them again. Resending unchanged suits expired requests.
          trocear:
            trampa: lugar
            es: >-
              Trocear es para entradas que no caben. Estas caben y deben verse enteras.
            en: >-
              Splitting is for inputs that do not fit. These fit, and need to be seen whole.
          salida:
            es: >-
              Una longitud idéntica y redonda delata el límite de salida. `succeeded` significa que volvió un mensaje,
              no que esté completo.
            en: >-
              An identical round length points to the output limit. `succeeded` means that a message came back, not
              that it is complete.
          todo:
            trampa: pesada
            es: >-
              El prompt funciona, y se pagarían dos veces 4.880 resultados buenos.
            en: >-
              The prompt works, and 4,880 good results would be paid for twice.
      - id: lotes-neto-por-bruto
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          El prompt pedía otro dato, así que ningún resultado sirve.
        enunciado:
          es: >-
            Un sindicato envió su conjunto entero de 30.000 nóminas en un lote sin hacer ningún ensayo. Todas las
            peticiones tuvieron éxito y terminaron con normalidad. La primera analista que abre los resultados ve que
            el prompt pedía «el sueldo» y que el modelo devolvió el bruto en unas y el neto en otras, sin nada que
            indique cuál. El estudio necesita el bruto, que no se deduce de los demás campos. ¿Y ahora qué?
          en: >-
            A union submitted its entire set of 30,000 payslips in one batch with no trial. Every request succeeded
            and ended normally. The first analyst to open the results sees that the prompt asked for "pay", and that
            the model returned gross on some slips and net on others, with nothing to show which. The study needs
            gross, and the figure cannot be derived from the other fields. What now?
        correctas: [todo]
        explicaciones:
          igual:
            trampa: senal
            es: >-
              No se sabe cuáles están afectadas, y el mismo prompt sería igual de ambiguo.
            en: >-
              You cannot tell which are affected, and the same prompt would be just as ambiguous.
          trocear:
            trampa: lugar
            es: >-
              El tamaño no influyó; unos trozos menores recibirían la misma pregunta vaga.
            en: >-
              Size played no part; smaller pieces would get the same vague question.
          salida:
            trampa: lugar
            es: >-
              Las respuestas terminaron con normalidad, así que no les faltó sitio.
            en: >-
              The answers ended normally, so they did not lack room.
          todo:
            es: >-
              Reenviar solo los fallos presupone poder identificarlos. Aquí no te puedes fiar de ningún resultado, y
              la muestra evita una tercera tirada.
            en: >-
              Resending only failures presupposes that you can identify them. Here no result can be trusted, and the
              sample avoids a third run.

  - id: lotes-causa
    tarea: "4.5"
    opciones:
      orden:
        es: >-
          El código empareja resultados y entradas por su posición, y los resultados no vuelven en el orden de envío.
        en: >-
          The code pairs results with inputs by their position, and results are not returned in submission order.
      herramienta:
        es: >-
          El modelo pidió una de tus herramientas, y una petición de lote termina ahí sin recibir el resultado.
        en: >-
          The model asked for one of your own tools, and a batch request ends there without receiving the result.
      caducadas:
        es: >-
          Algunas peticiones seguían sin procesar al cerrarse el plazo de 24 horas, y el código ignora ese tipo de
          resultado.
        en: >-
          Some requests had not been processed when the 24-hour window closed, and the code ignores that result type.
      pronto:
        es: >-
          El código pide los resultados tras una espera fija, sin comprobar que el procesamiento del lote haya
          terminado.
        en: >-
          The code asks for the results after a fixed delay, without checking that the batch's processing has ended.
    preguntas:
      - id: lotes-revisiones-sin-veredicto
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Las respuestas sin veredicto son las que necesitaban abrir otro fichero.
        enunciado:
          es: >-
            La auditoría semanal de una empresa de iluminación se pasó a un lote sin tocar el cuerpo de las
            peticiones, incluida la definición de `open_file`. El código espera a `ended` y empareja por `custom_id`,
            y los recuentos dan todas las peticiones por correctas. Los módulos autónomos reciben veredicto. Los que
            importan otros módulos solo reciben una línea como «Voy a mirar primero la clase base». ¿Qué explica los
            veredictos que faltan?
          en: >-
            A weekly audit at a lighting firm was moved to a batch with its request bodies unchanged, including the
            `open_file` definition. The code waits for `ended` and joins by `custom_id`, and the counts show every
            request as succeeded. Self-contained modules get a verdict. Those that import other modules get only a
            line such as "Let me look at the base class first". What explains the missing verdicts?
        correctas: [herramienta]
        explicaciones:
          orden:
            trampa: senal
            es: >-
              El emparejamiento usa `custom_id`, y un cruce daría veredictos equivocados, no ausentes.
            en: >-
              The join uses `custom_id`, and a mix-up would give wrong verdicts instead of none.
          herramienta:
            es: >-
              Esas respuestas se detuvieron en `tool_use`. Tu código no está ahí para contestar a mitad de petición,
              así que ese es el resultado final.
            en: >-
              Those replies stopped at `tool_use`. Your code is not there to answer in mid-request, so that is the
              final result.
          caducadas:
            trampa: senal
            es: >-
              Las peticiones caducadas se cuentan como tales y no contienen texto.
            en: >-
              Expired requests are counted as such and contain no text.
          pronto:
            trampa: senal
            es: >-
              El código espera al final, y los resultados nunca se entregan a medio escribir.
            en: >-
              The code waits for the end, and results are never delivered half written.
      - id: lotes-algunos-martes
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          A veces el lote aún no ha acabado cuando se recoge, y más tarde está completo.
        enunciado:
          es: >-
            Una cooperativa envía los tiques de báscula del día a la 01:00, y una segunda tarea programada los importa
            a las 03:00. Casi siempre va bien y cada registro corresponde a su tique. Unas dos veces al mes, la
            importación no recibe nada y anota que `results_url` es null. Cuando alguien la repite a las nueve, todos
            los registros están y son correctos. ¿Cuál es el defecto?
          en: >-
            A cooperative submits the day's weighbridge tickets at 01:00, and a second scheduled task imports them at
            03:00. Most days all goes well and each record matches its ticket. About twice a month the import gets
            nothing at all and logs that `results_url` is null. When someone reruns it at nine, every record is there
            and correct. What is the defect?
        correctas: [pronto]
        explicaciones:
          orden:
            trampa: senal
            es: >-
              Emparejar por posición pone datos en el tique equivocado; no hace que desaparezca todo.
            en: >-
              Pairing by position puts data on the wrong ticket; it does not make everything vanish.
          herramienta:
            trampa: senal
            es: >-
              Una respuesta detenida en una llamada a herramienta seguiría inacabada a las nueve.
            en: >-
              A reply that stopped at a tool call would still be unfinished at nine.
          caducadas:
            trampa: senal
            es: >-
              Solo han pasado dos horas, y las peticiones caducadas no reaparecen después.
            en: >-
              Only two hours have passed, and expired requests do not reappear later.
          pronto:
            es: >-
              Los lotes suelen ser rápidos, pero pueden tardar hasta 24 horas. Consulta `processing_status` hasta que
              sea `ended`.
            en: >-
              Batches are often quick but may take up to 24 hours. Poll `processing_status` until it is `ended`.

  - id: lotes-preparar
    tarea: "4.5"
    opciones:
      muestra:
        es: >-
          Ejecutar el prompt de forma síncrona con una muestra variada de las entradas y afinarlo antes de enviar el
          resto.
        en: >-
          Run the prompt synchronously on a varied sample of the inputs, and refine it before submitting the rest.
      clave:
        es: >-
          Construir el `custom_id` de cada petición a partir de la clave que identifica la entrada en tu base de
          datos.
        en: >-
          Build each request's `custom_id` from the key that identifies the input in your own database.
      repartir:
        es: >-
          Repartir las peticiones entre varios lotes, cada uno enviado y seguido como un trabajo aparte.
        en: >-
          Spread the requests over several batches, each of which is submitted and tracked as a separate job.
      medir:
        es: >-
          Contar de antemano los tokens de cada entrada y trocear las que no quepan en la ventana de contexto.
        en: >-
          Count the tokens of each input beforehand, and cut up any that would not fit in the context window.
      guardar:
        es: >-
          Descargar los resultados a tu propio almacenamiento en cuanto el estado indique que el procesamiento ha
          terminado.
        en: >-
          Download the results into your own storage as soon as the status shows that processing has ended.
    preguntas:
      - id: lotes-padron-historico
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          El prompt no se ha probado y las peticiones superan el máximo de un lote.
        enunciado:
          es: >-
            Una sociedad genealógica va a enviar 340.000 fichas del padrón, de pocas líneas cada una, en una sola
            llamada. El prompt se escribió esta mañana con una ficha mecanografiada delante, aunque la colección
            abarca noventa años de impresos cambiantes. El `custom_id` de cada petición es la clave de la ficha en la
            base del catálogo, y los resultados se descargan en cuanto están listos. El presupuesto da para una tirada
            completa. ¿Qué hay que hacer antes de enviar?
          en: >-
            A genealogy society is about to submit 340,000 census cards, a few lines each, in a single call. The
            prompt was written this morning with one typed card in view, though the collection spans ninety years of
            changing forms. Each request's `custom_id` is the card's key in the catalogue database, and results are
            downloaded the moment they are ready. The budget covers one full run. What should be done before
            submitting?
        correctas: [muestra, repartir]
        explicaciones:
          muestra:
            es: >-
              Un lote solo revela sus errores al final, y no hay dinero para otro.
            en: >-
              A batch reveals its mistakes only at the end, and there is no money for a second one.
          clave:
            trampa: lugar
            es: >-
              La clave del catálogo ya cumple esa función.
            en: >-
              The catalogue key already serves that purpose.
          repartir:
            es: >-
              Un lote admite como máximo 100.000 peticiones, así que este se rechazaría.
            en: >-
              A batch holds at most 100,000 requests, so this one would be refused.
          medir:
            trampa: pesada
            es: >-
              Una ficha de pocas líneas no se acerca a la ventana.
            en: >-
              A card of a few lines is nowhere near the window.
          guardar:
            trampa: lugar
            es: >-
              El código ya archiva la salida.
            en: >-
              The code already archives the output.
      - id: lotes-auditoria-de-primavera
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Los resultados se recogerían pasados los 29 días; el tamaño está dentro de los límites.
        enunciado:
          es: >-
            Una operadora va a analizar 20.000 ficheros de código con un prompt que lleva un año en producción. Cada
            petición se identifica con la clave de su fichero en la base de datos y ninguna pasa de 15.000 tokens,
            pero juntas ocupan 180 MB. El plan es enviarlas en enero y apuntar el identificador del lote, para que los
            auditores recojan los hallazgos de la API en abril. ¿Qué cambio necesita el plan?
          en: >-
            A telecom will scan 20,000 source files with a prompt that has been in production for a year. Each request
            is identified by its file's database key and none exceeds 15,000 tokens, but together they come to 180 MB.
            The plan is to submit them in January and note the batch ID, so that the auditors can fetch the findings
            from the API in April. Which change does the plan need?
        correctas: [guardar]
        explicaciones:
          muestra:
            trampa: pesada
            es: >-
              Un año en producción es mejor ensayo que cualquier muestra.
            en: >-
              A year in production is a better trial than any sample.
          clave:
            trampa: lugar
            es: >-
              Las peticiones ya llevan una clave que las une a sus ficheros.
            en: >-
              The requests already carry a key that joins them to their files.
          repartir:
            trampa: pesada
            es: >-
              Un lote admite hasta 100.000 peticiones o 256 MB, y este respeta ambos límites.
            en: >-
              A batch takes up to 100,000 requests or 256 MB, and this one is within both limits.
          medir:
            trampa: senal
            es: >-
              El total parece grande, pero cada petición cabe con holgura en la ventana.
            en: >-
              The total looks large, but each request fits the window comfortably.
          guardar:
            es: >-
              Los resultados se pueden descargar durante 29 días. En abril ya no estarían.
            en: >-
              Results can be downloaded for 29 days. By April they would be gone.
      - id: lotes-expedientes-cruzados
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Los resultados se emparejan por posición, y unas pocas entradas no caben en la ventana.
        enunciado:
          es: >-
            Cada mes, un regulador minero envía 3.000 expedientes de permisos, 90 MB en total, en un lote con un
            prompt muy probado, y archiva la salida ese día. Las peticiones se rotulan con cadenas aleatorias que
            nadie guarda, y el primer resultado se escribe en el primer permiso, y así sucesivamente. El mes pasado
            muchos permisos mostraban datos de otra mina. Además, los once expedientes más gruesos volvieron como
            `errored` por petición no válida, y otra vez al reenviarlos. ¿Qué debe cambiar en la próxima tirada?
          en: >-
            Every month a mining regulator sends 3,000 permit files, 90 MB in all, as one batch with a long-proven
            prompt, and archives the output that day. Requests are labelled with random strings that nobody keeps, and
            the first result is written to the first permit, and so on. Last month many permits showed another mine's
            data. Also, the eleven thickest files came back `errored` as invalid requests, and did so again when
            resent. What should change for the next run?
        correctas: [clave, medir]
        explicaciones:
          muestra:
            trampa: lugar
            es: >-
              El prompt está probado, y ninguno de los dos fallos está en su redacción.
            en: >-
              The prompt is proven, and neither fault lies in its wording.
          clave:
            es: >-
              Los resultados pueden volver en cualquier orden. `custom_id` es el único vínculo con la entrada, así que
              debe ser algo con lo que puedas emparejar.
            en: >-
              Results can come back in any order. `custom_id` is the only link to the input, so it has to be something
              you can join on.
          repartir:
            trampa: lugar
            es: >-
              El lote está muy por debajo de sus límites. Unos menores seguirían volviendo desordenados, y cada
              expediente grueso sería igual de largo.
            en: >-
              The batch is far below its limits. Smaller ones would still return out of order, and each thick file
              would be just as long.
          medir:
            es: >-
              Solo fallan los más gruesos, y fallan siempre, lo que apunta a su longitud. Reenviarlos no sirve; tienen
              que ir en trozos.
            en: >-
              Only the thickest fail, and they fail every time, which points to their length. Resending cannot help;
              they have to go in pieces.
          guardar:
            trampa: lugar
            es: >-
              La salida se archiva el mismo día, mucho antes de que deje de estar disponible.
            en: >-
              The output is archived the same day, long before it stops being available.

  - id: lotes-herramientas
    tarea: "4.5"
    opciones:
      incluir:
        es: >-
          Obtener antes los datos adicionales con tu propio código e incluirlos en cada petición de un único lote.
        en: >-
          Fetch the extra data with your own code beforehand, and include it in each request of a single batch.
      sincrono:
        es: >-
          Ejecutar el trabajo como un bucle de herramientas normal en la API síncrona, respondiendo a cada llamada al
          producirse.
        en: >-
          Run the job as an ordinary tool loop on the synchronous API, answering each call as it is made.
      rondas:
        es: >-
          Ejecutar un lote, atender las llamadas a herramientas que devuelva y enviar sus resultados en un segundo
          lote.
        en: >-
          Run one batch, execute the tool calls that it returns, and send their results in a second batch.
      leer:
        es: >-
          Mantener un único lote con la herramienta definida y tomar los argumentos de la llamada como salida final.
        en: >-
          Keep a single batch with the tool defined, and take the arguments of the call as the final output.
    preguntas:
      - id: lotes-depurar-paso-a-paso
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Hay muchas llamadas imprevisibles y encadenadas, con plazo de horas.
        enunciado:
          es: >-
            Cada noche, un fabricante de drones hace que Claude investigue las pruebas inestables ejecutando órdenes
            en el banco de hardware de la empresa. Lo que ejecuta después depende de lo que imprimió la orden
            anterior, y un caso típico lleva de quince a treinta pasos. Los ingenieros esperan los diagnósticos a la
            mañana siguiente. Finanzas pregunta si cabría el descuento del 50 % de los lotes. ¿Cómo debe ejecutarse
            este trabajo?
          en: >-
            Each night a drone maker has Claude investigate flaky tests by running commands on the company's own
            hardware rig. What it runs next depends on what the last command printed, and a typical case takes fifteen
            to thirty such steps. Engineers expect the diagnoses next morning. Finance asks whether the 50% batch
            discount could apply. How should this job run?
        correctas: [sincrono]
        explicaciones:
          incluir:
            trampa: lugar
            es: >-
              No se puede obtener de antemano lo que solo la investigación revelará necesario.
            en: >-
              You cannot fetch in advance what only the investigation will reveal is needed.
          sincrono:
            es: >-
              Cada paso necesita que tu código responda antes del siguiente, y solo las llamadas síncronas lo hacen
              treinta veces en una noche.
            en: >-
              Each step needs your code to answer before the next, and only synchronous calls do that thirty times in
              a night.
          rondas:
            trampa: lugar
            es: >-
              Dos lotes dan para una ida y vuelta. Treinta podrían tardar un mes.
            en: >-
              Two batches buy one round trip. Thirty of them could take a month.
          leer:
            trampa: lugar
            es: >-
              La primera llamada es una orden que ejecutar, no un diagnóstico.
            en: >-
              The first call is a command to run, not a diagnosis.
      - id: lotes-herramienta-de-molde
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          La herramienta solo da forma a la salida; no hay resultado que devolver.
        enunciado:
          es: >-
            Una biblioteca cataloga 50.000 portadas con una herramienta, `record_book`, cuyo esquema enumera los
            campos deseados. Todo lo necesario está en la página, y el manejador actual se limita a guardar lo que
            recibe y contestar «ok». No hay prisa. Un colega dice que el trabajo no puede pasar a la Message Batches
            API porque «los lotes no hacen bucles de herramientas». ¿Cuál es el diseño más barato que funciona?
          en: >-
            A library catalogues 50,000 title pages with a tool, `record_book`, whose schema lists the fields wanted.
            Everything needed is on the page, and the present handler just saves what it receives and answers "ok".
            There is no hurry. A colleague says that the job cannot move to the Message Batches API, because "batches
            don't do tool loops". What is the cheapest design that works?
        correctas: [leer]
        explicaciones:
          incluir:
            trampa: lugar
            es: >-
              No hay datos adicionales que obtener.
            en: >-
              There is no extra data to fetch.
          sincrono:
            trampa: pesada
            es: >-
              Paga el doble por conservar un bucle cuya única respuesta es «ok».
            en: >-
              It pays double to keep a loop whose only reply is "ok".
          rondas:
            trampa: pesada
            es: >-
              El segundo lote reenviaría cada página solo para entregar un acuse.
            en: >-
              The second batch would resend every page just to deliver an acknowledgement.
          leer:
            es: >-
              Los lotes admiten herramientas; lo que no pueden es esperar tu resultado. Aquí la propia llamada es el
              dato.
            en: >-
              Batches accept tools; what they cannot do is wait for your result. Here the call itself is the data.

  - id: lotes-en-curso
    tarea: "4.5"
    opciones:
      esperar:
        es: >-
          Dejar el lote en marcha y seguir consultando su `processing_status` cada cierto tiempo hasta que termine.
        en: >-
          Leave the batch running, and keep checking its `processing_status` at intervals until it has ended.
      cancelar:
        es: >-
          Cancelar el lote, esperar a que termine y enviar uno nuevo con las peticiones corregidas.
        en: >-
          Cancel the batch, wait for it to end, and submit a new one with the requests amended.
      urgentes:
        es: >-
          Dejar el lote en marcha y volver a enviar unas pocas de sus peticiones por la API síncrona.
        en: >-
          Leave the batch running, and send a few of its requests again through the synchronous API.
      otro:
        es: >-
          Dejar el lote en marcha y enviar un segundo lote que contenga solo peticiones ausentes del primero.
        en: >-
          Leave the batch running, and submit a second batch that holds only requests absent from the first.
    preguntas:
      - id: lotes-doce-para-el-juez
        escenario: S6
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Unas pocas entradas se han vuelto urgentes; el resto puede esperar.
        enunciado:
          es: >-
            Hace tres horas, un bufete envió por la API un lote de 18.000 contratos, con un prompt bien probado y una
            semana de margen. El estado sigue en `in_progress`. Una socia necesita ahora los datos de doce de esos
            contratos para una vista dentro de noventa minutos. El bufete quiere conservar el descuento en el resto.
            ¿Qué haces?
          en: >-
            Three hours ago a law firm sent a batch of 18,000 contracts through the API, with a well-tested prompt and
            a week to spare. The status is still `in_progress`. A partner now needs the data from twelve of those
            contracts for a hearing in ninety minutes. The firm would like to keep the discount on the rest. What do
            you do?
        correctas: [urgentes]
        explicaciones:
          esperar:
            trampa: senal
            es: >-
              Los resultados solo están disponibles cuando termina todo el lote, para lo que pueden faltar 21 horas.
            en: >-
              Results become available only when the whole batch ends, which may be 21 hours away.
          cancelar:
            trampa: fallo
            es: >-
              Trastorna 18.000 peticiones correctas, y el lote nuevo tampoco tendría plazo.
            en: >-
              It disrupts 18,000 sound requests, and the new batch would have no deadline either.
          urgentes:
            es: >-
              Pagar dos veces doce documentos es insignificante, y es la única vía con respuesta inmediata.
            en: >-
              Paying twice for twelve documents is trivial, and is the only route with a prompt answer.
          otro:
            trampa: lugar
            es: >-
              Los doce ya están en el primer lote, y nadie promete que uno pequeño sea más rápido.
            en: >-
              The twelve are already in the first batch, and a small batch is not promised to be quicker.
      - id: lotes-carpeta-olvidada
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Faltan peticiones, las enviadas son correctas y no hay prisa.
        enunciado:
          es: >-
            El viernes, un trabajo envió comprobaciones de documentación para 7.000 ficheros del monorepo de una
            federación deportiva. Tres horas después, con el proceso en marcha, ves que un glob defectuoso se saltó
            los 900 de `mobile/`. Un colega sostiene que empezar de nuevo es gratis, pues no se ha entregado ningún
            resultado, y que un informe exige un único identificador de lote. El prompt es bueno, el informe completo
            se entrega el miércoles y el presupuesto es justo. ¿Qué conviene hacer?
          en: >-
            On Friday a job submitted documentation checks for 7,000 files of a sports federation's monorepo. Three
            hours later, with processing under way, you notice that a faulty glob skipped the 900 under `mobile/`. A
            colleague argues that starting over is free, since no results have been delivered, and that one report
            needs one batch ID. The prompt is sound, the full report is due on Wednesday, and the budget is tight.
            What is the best course?
        correctas: [otro]
        explicaciones:
          esperar:
            trampa: fallo
            es: >-
              El lote acabará bien y le seguirán faltando 900 ficheros.
            en: >-
              The batch will end well and still lack 900 files.
          cancelar:
            trampa: pesada
            es: >-
              Cancelar no es gratis: lo ya procesado se cobra, se haya entregado o no. Y nada de lo enviado necesita
              corrección.
            en: >-
              Cancelling is not free: whatever has been processed is billed, delivered or not. And nothing submitted
              needs amending.
          urgentes:
            trampa: lugar
            es: >-
              Repetir peticiones que están en el lote no hace nada por las que no están.
            en: >-
              Repeating requests that are in the batch does nothing for those that are not.
          otro:
            es: >-
              Las peticiones son independientes, así que un segundo lote añade las que faltan a mitad de precio, y
              `custom_id` une los resultados.
            en: >-
              Requests are independent, so a second batch adds the missing ones at half price, and `custom_id` joins
              the results.

  - id: lotes-que-trabajos
    tarea: "4.5"
    opciones:
      seguridad:
        es: >-
          El trabajo que lee los ficheros de código modificados e informa de posibles debilidades de seguridad en cada
          uno.
        en: >-
          The job that reads changed source files and reports possible security weaknesses in each of them.
      pruebas:
        es: >-
          El trabajo que redacta pruebas unitarias para las funciones que el informe de cobertura muestra sin probar.
        en: >-
          The job that drafts unit tests for functions which the coverage report shows to be untested.
      notas:
        es: >-
          El trabajo que convierte en notas de versión los títulos y las descripciones de las pull requests
          integradas.
        en: >-
          The job that turns the titles and descriptions of merged pull requests into release notes.
      registros:
        es: >-
          El trabajo que lee los registros de las compilaciones fallidas y asigna a cada una su causa probable.
        en: >-
          The job that reads the logs of failed builds and assigns a probable cause to each one.
      traducir:
        es: >-
          El trabajo que traduce los textos nuevos de la interfaz a los demás idiomas que admite el producto.
        en: >-
          The job that translates new interface strings into the other languages that the product supports.
    preguntas:
      - id: lotes-cinco-en-la-naviera
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Solo dos trabajos son de una petición y admiten un día de espera.
        enunciado:
          es: >-
            Una naviera de cruceros tiene cinco trabajos. Los hallazgos de seguridad alimentan una reunión de la
            semana siguiente. La redacción de pruebas compila y repite cada borrador con tus herramientas, una docena
            de veces. El despliegue se detiene hasta que existen sus notas de versión. Los diagnósticos de compilación
            van a un ingeniero de guardia que los espera. Las traducciones salen con la siguiente versión mensual.
            Salvo en las pruebas, cada elemento es una sola petición. ¿Qué trabajos deben pasar a lotes?
          en: >-
            A cruise line runs five jobs. Security findings feed a meeting held the following week. Test drafting
            compiles and reruns each draft through your tools, a dozen times or so. The deploy pauses until its
            release notes exist. Build diagnoses go to an on-call engineer who is waiting for them. Translations ship
            with the next monthly version. Apart from test drafting, each item is a single request. Which jobs should
            move to batches?
        correctas: [seguridad, traducir]
        explicaciones:
          seguridad:
            es: >-
              El tema suena urgente, pero nadie lee el resultado hasta pasada una semana.
            en: >-
              The subject sounds urgent, but nobody reads the result for a week.
          pruebas:
            trampa: lugar
            es: >-
              Necesita una docena de idas y vueltas a tus herramientas, que una petición de lote no puede hacer.
            en: >-
              It needs a dozen round trips to your tools, which one batch request cannot make.
          notas:
            trampa: lugar
            es: >-
              Bloquean un despliegue, que podría quedarse parado un día.
            en: >-
              They block a deploy, which could then stall for a day.
          registros:
            trampa: lugar
            es: >-
              Alguien espera cada diagnóstico.
            en: >-
              Someone is waiting for each diagnosis.
          traducir:
            es: >-
              Unas peticiones sueltas con semanas de margen obtienen el descuento sin sacrificar nada.
            en: >-
              Single requests with weeks of slack get the discount at no cost.
      - id: lotes-solo-uno-puede-esperar
        escenario: S5
        fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
        dato: >-
          Solo un trabajo tolera 24 horas de demora.
        enunciado:
          es: >-
            En una concesionaria de autopistas, el trabajo de seguridad es una comprobación obligatoria de las pull
            requests. Los borradores de pruebas se generan de una vez el viernes y se miran el martes. Las notas de
            versión se crean a medianoche y deben llegar al regulador antes de las seis. El diagnóstico de registros
            decide si una compilación fallida se relanza al momento. La traducción abre pantallas con tus
            herramientas, turno tras turno, ante una diseñadora. ¿Qué trabajo puede aprovechar sin riesgo el
            descuento?
          en: >-
            At a toll-road operator, the security job is a required check on pull requests. Test drafts are produced
            in one shot on Friday and looked at on Tuesday. Release notes are generated at midnight and must be
            emailed to regulators by six. Log diagnosis decides whether a failed build is relaunched straight away.
            Translation opens screens through your tools, turn after turn, while a designer watches. Which job can
            safely take the batch discount?
        correctas: [pruebas]
        explicaciones:
          seguridad:
            trampa: lugar
            es: >-
              Una comprobación obligatoria retiene la integración todo lo que tarde.
            en: >-
              A required check holds up the merge for as long as it takes.
          pruebas:
            es: >-
              Una petición por borrador y cuatro días de margen dan incluso para reenviar las que caduquen.
            en: >-
              One request each and four days of slack leave room even to resubmit any that expire.
          notas:
            trampa: senal
            es: >-
              Se ejecuta de noche, pero seis horas son menos que las 24 que puede tardar un lote.
            en: >-
              It runs at night, but six hours is less than the 24 that a batch may take.
          registros:
            trampa: lugar
            es: >-
              El pipeline espera la respuesta para decidir su siguiente paso.
            en: >-
              The pipeline is waiting on the answer to decide its next step.
          traducir:
            trampa: lugar
            es: >-
              Tiene los dos obstáculos: un bucle de herramientas y una persona esperando.
            en: >-
              It has both obstacles: a tool loop and a person waiting.
