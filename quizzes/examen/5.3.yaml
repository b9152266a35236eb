familias:
  - id: fallo-en-subagente
    tarea: "5.3"
    opciones:
      local:
        es: >-
          Repetir por su cuenta la operación tras una pausa breve y recurrir al coordinador solo si vuelve a fallar.
        en: >-
          Repeat the operation itself after a short pause, and involve the coordinator only if that also fails.
      subir:
        es: >-
          Volver ya al coordinador con el tipo de fallo, lo que se intentó y lo que haya reunido.
        en: >-
          Return to the coordinator now with the kind of failure, what was attempted and whatever it has gathered.
      vacio:
        es: >-
          Comunicar al coordinador que la tarea se completó y no dio coincidencias, indicando el ámbito cubierto.
        en: >-
          Report to the coordinator that the task was completed and produced no matches, naming the scope covered.
      reformular:
        es: >-
          Corregir la entrada que envió, con el detalle de la respuesta, y continuar sin comunicar ningún fallo.
        en: >-
          Correct the input it sent, using the detail in the response, and continue without reporting a failure.
    preguntas:
      - id: subagente-ningun-ensayo
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          La consulta era correcta y se ejecutó entera: el cero es la respuesta.
        enunciado:
          es: >-
            A un subagente se le pregunta si algún ensayo registrado ha probado cierto fármaco en niños. El registro
            devuelve HTTP 200, `total: 0` y `complete: true`, y repite el nombre del fármaco, sus sinónimos y el filtro
            de edad tal como se querían. La misma consulta para adultos da 41 ensayos. El plan del coordinador contaba
            claramente con hallar alguna evidencia pediátrica. ¿Qué debe hacer el subagente?
          en: >-
            A subagent is asked whether any registered trial has tested a certain drug in children. The registry returns
            HTTP 200, `total: 0` and `complete: true`, and echoes the drug's name, its synonyms and the age filter
            exactly as intended. The same query for adults gives 41 trials. The coordinator's plan was clearly hoping
            for some paediatric evidence. What should the subagent do?
        correctas: [vacio]
        explicaciones:
          local:
            trampa: senal
            es: >-
              No ha fallado nada, y una segunda ejecución devolvería el mismo cero.
            en: >-
              Nothing went wrong, so a second run would return the same zero.
          subir:
            trampa: fallo
            es: >-
              Llamarlo fallo convierte un hallazgo real en una supuesta laguna e invita al coordinador a reintentarlo.
            en: >-
              Calling it a failure turns a real finding into a supposed gap, and invites the coordinator to try again.
          vacio:
            es: >-
              Una consulta correcta se ejecutó entera: «ninguno registrado» es la respuesta, aunque no sea la esperada.
            en: >-
              A sound query ran to completion, so "none registered" is the answer, even if it is not the one hoped for.
          reformular:
            trampa: senal
            es: >-
              El eco y los resultados de adultos prueban que la entrada era buena. Relajarla respondería a otra
              pregunta.
            en: >-
              The echo and the adult results show that the input was right. Loosening it would answer a different
              question.
      - id: subagente-carpeta-cifrada
        escenario: S6
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El fallo es permanente para el subagente y ya hay trabajo útil hecho.
        enunciado:
          es: >-
            Un subagente de extracción ha procesado 31 de las 50 declaraciones de aduana que tenía asignadas. Las otras
            19 están en un fichero comprimido que contesta «cifrado: se requiere contraseña» a una petición de apertura
            bien formada. El subagente no ha recibido ninguna contraseña ni tiene forma de conseguirla; el coordinador
            está en contacto con el remitente. ¿Cómo debe proceder?
          en: >-
            An extraction subagent has processed 31 of the 50 customs declarations assigned to it. The other 19 sit in
            an archive that answers "encrypted: password required" to a correctly formed open request. The subagent has
            been given no password and has no means of obtaining one; the coordinator is in contact with the sender. How
            should it proceed?
        correctas: [subir]
        explicaciones:
          local:
            trampa: senal
            es: >-
              Los reintentos locales son para fallos pasajeros. El fichero seguirá igual de cifrado tras una pausa.
            en: >-
              Local retries are for passing faults. The archive will be just as encrypted after a pause.
          subir:
            es: >-
              Solo el coordinador puede conseguir la contraseña. Con la causa y los 31 resultados en la mano, solo le
              queda gestionar las otras 19.
            en: >-
              Only the coordinator can get the password. Knowing the cause and holding the 31 results, it need only
              arrange the other 19.
          vacio:
            trampa: fallo
            es: >-
              Existen diecinueve declaraciones y no se han leído. Comunicar que no hay ninguna las perdería en silencio.
            en: >-
              Nineteen declarations exist and were not read. Reporting none would lose them silently.
          reformular:
            trampa: senal
            es: >-
              La petición estaba bien formada; lo que falta es un secreto, y adivinarlo no es corregir nada.
            en: >-
              The request was well formed; what is missing is a secret, and guessing it is no correction.
      - id: subagente-hemeroteca-saturada
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El 503 es pasajero, la consulta solo lee y sobra tiempo.
        enunciado:
          es: >-
            Un subagente recorre una hemeroteca en busca de noticias sobre una huelga de estibadores. Las páginas uno a
            seis cargan; la siete, pedida del mismo modo, vuelve con un HTTP 503 y una lista vacía. Es el primer fallo
            de la ejecución, y la monitorización de la hemeroteca muestra que esos episodios duran unos segundos. El
            coordinador, ocupado con otros once subagentes, espera los resultados dentro de diez minutos. ¿Qué le
            conviene hacer al subagente?
          en: >-
            A subagent is paging through a newspaper archive for coverage of a dockers' strike. Pages one to six load;
            page seven, requested in the same form, comes back as HTTP 503 with an empty list. It is the first failure
            of the run, and the archive's monitoring shows that such episodes last a few seconds. The coordinator, busy
            with eleven other subagents, expects the results in ten minutes. What is the subagent's best move?
        correctas: [local]
        explicaciones:
          local:
            es: >-
              Un error transitorio en una lectura se absorbe en el nivel más bajo que pueda hacerlo. El coordinador solo
              se entera si persiste.
            en: >-
              A passing fault on a read is best absorbed at the lowest level that can do so. The coordinator hears of it
              only if it persists.
          subir:
            trampa: fallo
            es: >-
              El coordinador solo podría ordenar el mismo reintento, a costa de otra delegación. Ese parte se envía
              cuando los intentos locales han fallado.
            en: >-
              The coordinator could only order the same retry, at the cost of a new delegation. This is the report to
              send once local attempts have failed.
          vacio:
            trampa: fallo
            es: >-
              La lista está vacía porque el servidor no atendió la consulta. Darla por completa ocultaría todas las
              páginas desde la séptima.
            en: >-
              The list is empty because the server did not answer. Calling that complete would hide every page from the
              seventh on.
          reformular:
            trampa: lugar
            es: >-
              La misma forma de petición funcionó seis veces. Un 503 habla del estado del servidor, no de la entrada.
            en: >-
              The same form of request worked six times. A 503 is about the server's state, not the input.
      - id: subagente-fecha-mal-escrita
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          El error es de validación y el subagente tiene todo lo necesario para subsanarlo.
        enunciado:
          es: >-
            Un coordinador de soporte pide a su subagente de facturación los cargos de un cliente desde el 25 de marzo
            de 2026. El subagente llama a `list_charges` con `since: "25/03/2026"` y recibe `is_error: true`, `charges:
            []` y el texto `Request failed, please try again (since: month 25 out of range; expected ISO 8601)`. Ese
            servicio tuvo dos caídas breves esta mañana, y es el coordinador quien decide qué hacer con los encargos que
            no se pueden cumplir. ¿Cuál es la reacción correcta del subagente?
          en: >-
            A support coordinator asks its billing subagent for a customer's charges since 25 March 2026. The subagent
            calls `list_charges` with `since: "25/03/2026"` and receives `is_error: true`, `charges: []` and the text
            `Request failed, please try again (since: month 25 out of range; expected ISO 8601)`. That service had two
            brief outages this morning, and it is the coordinator that decides what to do about assignments that cannot
            be completed. Which reaction from the subagent is right?
        correctas: [reformular]
        explicaciones:
          local:
            trampa: senal
            es: >-
              Pese al `try again` y a las caídas de la mañana, es un error de validación y no se pasa con el tiempo. La
              misma llamada se rechazaría otra vez.
            en: >-
              Despite the `try again` and the morning's outages, this is a validation error and does not pass with time.
              The same call would be rejected again.
          subir:
            trampa: fallo
            es: >-
              El coordinador no tiene nada que decidir ni que aportar: el subagente conoce la fecha y acaban de decirle
              el formato.
            en: >-
              The coordinator has nothing to decide or supply: the subagent knows the date and has just been told the
              format.
          vacio:
            trampa: fallo
            es: >-
              La consulta no llegó a ejecutarse. Se le diría al cliente que no hay cargos sin que nadie haya mirado.
            en: >-
              The query never ran. The customer would be told that there are no charges when nobody has looked.
          reformular:
            es: >-
              El error dice cómo arreglar la llamada: enviar `2026-03-25` lo resuelve ahí mismo y no deja ninguna laguna
              que comunicar.
            en: >-
              The error says how to repair the call, so sending `2026-03-25` settles it locally and leaves no gap to
              report.

  - id: parte-de-fallo
    tarea: "5.3"
    opciones:
      tipo:
        es: >-
          La clase de fallo, que distinga una caída pasajera de un rechazo que se repetirá en cada intento.
        en: >-
          The class of failure, distinguishing a passing outage from a refusal that will recur on every attempt.
      intento:
        es: >-
          Las consultas y los parámetros exactos que el subagente había probado cuando se dio por vencido.
        en: >-
          The exact queries and parameters that the subagent had tried by the time it gave up.
      parcial:
        es: >-
          Los resultados que el subagente ya había obtenido y comprobado antes de que el fallo interrumpiera su trabajo.
        en: >-
          The results that the subagent had already obtained and checked before the failure interrupted its work.
      alternativa:
        es: >-
          Otras fuentes o vías con las que se topó el subagente y que podrían dar la misma información.
        en: >-
          Other sources or routes that the subagent came across and that might supply the same information.
      efectos:
        es: >-
          Los cambios que el subagente ya había hecho en sistemas externos, con el identificador de cada uno.
        en: >-
          The changes that the subagent had already made in external systems, with the identifier of each one.
    preguntas:
      - id: parte-relevos-que-repiten
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          El coordinador trata igual todas las causas y los relevos repiten lo ya probado.
        enunciado:
          es: >-
            Cuando un subagente de búsqueda, de solo lectura, falla, devuelve los hallazgos que tenga, una lista de
            otros sitios prometedores y la palabra «fallido». El coordinador lanza siempre un relevo, tanto si el sitio
            tuvo una sobrecarga breve como si cerró su archivo para siempre. Cuando el problema eran búsquedas demasiado
            amplias, cada relevo gasta sus primeros minutos en las mismas que hundieron a su antecesor. ¿Qué más debe
            contener el parte?
          en: >-
            When a read-only search subagent fails, it returns any findings it has, a list of other promising sites, and
            the word "failed". The coordinator launches a replacement every time, whether the site was briefly
            overloaded or has closed its archive for good. Where the trouble was searches too broad to finish, each
            replacement spends its first minutes on the very searches that sank its predecessor. What should the report
            also contain?
        correctas: [tipo, intento]
        explicaciones:
          tipo:
            es: >-
              Sin ella, el coordinador no puede saber cuándo un relevo tiene posibilidades y cuándo es un gasto inútil.
            en: >-
              Without it the coordinator cannot tell when a replacement has a chance and when it is wasted.
          intento:
            es: >-
              Un relevo empieza con el contexto vacío, y solo puede evitar las búsquedas fallidas si se le dice cuáles
              fueron.
            en: >-
              A replacement starts with an empty context, and can avoid the failed searches only if it is told what they
              were.
          parcial:
            trampa: lugar
            es: >-
              Los hallazgos ya se devuelven; no se pierde trabajo terminado.
            en: >-
              The findings are already returned; no finished work is being lost.
          alternativa:
            trampa: lugar
            es: >-
              El parte ya enumera otros sitios. Lo que el coordinador no sabe es cuándo acudir a ellos.
            en: >-
              The report lists other sites already. The coordinator does not know when it should turn to them.
          efectos:
            trampa: lugar
            es: >-
              Un subagente de solo lectura no cambia nada que haya que deshacer o saltarse.
            en: >-
              A read-only subagent changes nothing that would need to be undone or skipped.
      - id: parte-once-de-doce-recibos
        escenario: S1
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Se tiran once meses ya revisados y no se sabe si conviene reintentar.
        enunciado:
          es: >-
            Un subagente de una operadora móvil audita doce recibos mensuales, que lee del único sistema que los guarda.
            Si una consulta sale mal, devuelve solo la llamada que hizo y «auditoría incompleta». En un caso había
            revisado once meses y hallado un cobro indebido, pero al cliente se le dijo que no se sabía nada. Además, el
            agente principal dice «prueba en un rato» tanto ante un tropiezo momentáneo como ante una cuenta bloqueada
            por un juez. ¿Qué le falta a esa respuesta?
          en: >-
            A mobile operator's subagent audits twelve monthly bills, reading from the only system that holds them. If
            one fetch goes wrong, it sends back just the call it made and "audit incomplete". In one case eleven months
            had been checked and an overcharge found, yet the customer heard that nothing was known. The main agent also
            says "try again shortly" for both a momentary glitch and a legally sealed account. What is missing from that
            reply?
        correctas: [tipo, parcial]
        explicaciones:
          tipo:
            es: >-
              «Prueba en un rato» es cierto para un tropiezo y falso para una cuenta bloqueada, y el agente principal no
              sabe cuál tiene delante.
            en: >-
              "Try again shortly" is true for a glitch and false for a sealed account, and the main agent cannot tell
              which it has.
          intento:
            trampa: lugar
            es: >-
              La llamada ya se incluye, y no ha ayudado con ninguno de los dos problemas.
            en: >-
              The call is already included, and it has not helped with either problem.
          parcial:
            es: >-
              Once meses revisados y un cobro indebido confirmado le sirven al cliente aunque falte el duodécimo.
            en: >-
              Eleven checked months and a confirmed overcharge are useful to the customer even without the twelfth.
          alternativa:
            trampa: inventada
            es: >-
              Los recibos solo existen en un sistema: no hay otra vía que sugerir.
            en: >-
              The bills exist in one system only, so there is no other route to suggest.
          efectos:
            trampa: lugar
            es: >-
              La auditoría solo lee. Ese campo importa cuando un subagente ha emitido abonos o hecho cambios.
            en: >-
              The audit only reads. That field matters when a subagent has issued credits or made changes.

  - id: coordinador-ante-fallo
    tarea: "5.3"
    opciones:
      resto:
        es: >-
          Delegar de nuevo solo la parte inacabada, contra la misma fuente, y conservar los resultados ya recibidos.
        en: >-
          Delegate only the unfinished portion again, against the same source, and keep the results already received.
      otra:
        es: >-
          Encargar la parte que falta a un subagente que pueda obtener información equivalente de otra fuente.
        en: >-
          Assign the missing portion to a subagent that can obtain equivalent information from a different source.
      laguna:
        es: >-
          Entregar el resultado con el material disponible, indicando qué parte no se pudo cubrir y por qué.
        en: >-
          Deliver the output with the material available, stating which portion could not be covered and why.
      parar:
        es: >-
          Detener el trabajo entero sin producir el resultado y decir a quien lo pidió qué impide completarlo.
        en: >-
          Halt the entire job without producing the output, and tell the requester what is preventing its completion.
    preguntas:
      - id: coordinador-falta-un-puerto
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Lo que falta es secundario, irrecuperable a tiempo y sin sustituto.
        enunciado:
          es: >-
            Dentro de una hora hay que entregar un informe sobre el tráfico de cruceros en catorce puertos, para una
            reunión centrada en los tres mayores. Trece subagentes han terminado bien. El decimocuarto comunica que la
            web estadística del puerto más pequeño estará una semana en mantenimiento y que nadie más publica ni replica
            esas cifras. Ese puerto mueve en torno al 1 % de los pasajeros. ¿Qué debe decidir el coordinador?
          en: >-
            A briefing on cruise traffic at fourteen ports is due in an hour, for a meeting about the three largest.
            Thirteen subagents have succeeded. The fourteenth reports that the smallest port's statistics site is down
            for a week of maintenance, and that nobody else publishes or mirrors those numbers. That port handles about
            1% of passengers. What should the coordinator decide?
        correctas: [laguna]
        explicaciones:
          resto:
            trampa: senal
            es: >-
              La web estará caída una semana; otro intento solo consume la hora.
            en: >-
              The site will be down for a week; another attempt only uses up the hour.
          otra:
            trampa: inventada
            es: >-
              El subagente ya ha comprobado que ninguna otra fuente tiene esas cifras.
            en: >-
              The subagent has already established that no other source has those numbers.
          laguna:
            es: >-
              El informe cumple su propósito sin ese puerto, siempre que se diga a los lectores que falta.
            en: >-
              The briefing serves its purpose without that port, provided that readers are told it is missing.
          parar:
            trampa: fallo
            es: >-
              Tiraría trece resultados buenos por un 1 % del tráfico del que ni siquiera trata la reunión.
            en: >-
              It would throw away thirteen good results over 1% of the traffic, which the meeting is not even about.
      - id: coordinador-sin-lista-de-usos
        escenario: S2
        fuente: https://www.anthropic.com/engineering/building-effective-agents
        doctrina: true
        dato: >-
          Lo que falta es la base de todo y un resultado parcial sería dañino.
        enunciado:
          es: >-
            Claude Code coordina subagentes para producir una migración que elimina columnas sin uso; una vez producida,
            se aplica automáticamente. Los de esquema y estilo terminan. El que debía averiguar qué columnas se siguen
            leyendo en producción comunica que un administrador le ha revocado el acceso. Los registros de consultas no
            existen en otro sitio, y el código no es guía fiable porque hay clientes externos. ¿Qué es lo mejor que
            puede hacer el coordinador?
          en: >-
            Claude Code coordinates subagents to produce a migration that drops unused database columns; once produced,
            it is applied automatically. The schema and style subagents finish. The one meant to establish which columns
            are still read in production reports that its access has been revoked by an administrator. The query logs
            exist nowhere else, and outside clients make the code an unreliable guide. What is the coordinator's best
            course?
        correctas: [parar]
        explicaciones:
          resto:
            trampa: senal
            es: >-
              Una revocación es deliberada, y el siguiente subagente se topará también con ella.
            en: >-
              A revocation is deliberate and will meet the next subagent too.
          otra:
            trampa: senal
            es: >-
              No existe nada equivalente: el código no mostraría las columnas que leen los clientes externos.
            en: >-
              Nothing equivalent exists: the code would miss the columns that outside clients read.
          laguna:
            trampa: fallo
            es: >-
              Una salvedad no protege a nadie si el resultado se ejecuta solo, y la parte que falta es la que decide qué
              datos se destruyen.
            en: >-
              A caveat protects nobody when the output runs by itself, and the missing part is what decides which data
              is destroyed.
          parar:
            es: >-
              Seguir con resultados parciales es lo normal, pero no cuando la pieza que falta es la base de una acción
              irreversible.
            en: >-
              Carrying on with partial results is the norm, but not when the missing piece is the basis of an
              irreversible action.

  - id: propagacion-defecto
    tarea: "5.3"
    opciones:
      disfraz:
        es: >-
          Los subagentes convierten sus fallos en resultados vacíos, que devuelven con el estado de una tarea
          completada.
        en: >-
          Subagents convert their failures into empty results, which they return with the status of a completed task.
      escueto:
        es: >-
          Los subagentes comunican sus fallos con un estado genérico que omite la causa y el trabajo ya hecho.
        en: >-
          Subagents report their failures with a generic status that omits the cause and the work already done.
      aborta:
        es: >-
          Una excepción en cualquier subagente se propaga hasta el manejador principal, que termina toda la ejecución.
        en: >-
          An exception in any one subagent propagates to the top-level handler, which terminates the whole run.
      ruido:
        es: >-
          Los subagentes elevan de inmediato cada fallo al coordinador, sin intentar recuperarse por su cuenta.
        en: >-
          Subagents pass every failure up to the coordinator immediately, with no attempt at recovering on their own.
    preguntas:
      - id: propagacion-cuantos-mas-peor
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Un solo fallo deja sin informe y corta a los subagentes sanos.
        enunciado:
          es: >-
            Un sistema de análisis de la competencia produce su informe el 90 % de las veces con cinco subagentes, pero
            solo el 55 % con treinta. Cada subagente, tras sus propios reintentos, falla en torno al 2 % de las veces.
            En las ejecuciones malas, los registros de los subagentes sanos se cortan a media frase en el mismo
            instante, y ya no se vuelve a llamar al modelo coordinador. Los informes que salen están completos. ¿De qué
            defecto de diseño se trata?
          en: >-
            A competitor-analysis system produces a report 90% of the time with five subagents, but only 55% with
            thirty. Each subagent, after its own retries, fails about 2% of the time. In the bad runs, the logs of
            healthy subagents stop mid-sentence at the same instant, and the coordinator model is never called again.
            The reports that do appear are complete. Which design flaw is this?
        correctas: [aborta]
        explicaciones:
          disfraz:
            trampa: senal
            es: >-
              Eso daría siempre un informe, con huecos silenciosos. Aquí los informes están completos o no existen.
            en: >-
              That would always yield a report, with silent holes. Here reports are either complete or absent.
          escueto:
            trampa: senal
            es: >-
              Un estado vago llegaría igualmente al coordinador y no cortaría a los demás subagentes.
            en: >-
              A vague status would still reach the coordinator, and would not cut off the other subagents.
          aborta:
            es: >-
              El trabajo solo sobrevive si lo hacen todos los subagentes: cada uno que se añade baja la probabilidad, y
              el trabajo sano muere con el primer fallo.
            en: >-
              The job survives only if every subagent does, so each one added lowers the odds, and healthy work dies
              with the first failure.
          ruido:
            trampa: lugar
            es: >-
              Sí reintentan por su cuenta, y el coordinador no oye demasiado: no oye nada.
            en: >-
              They do retry on their own, and the coordinator is hearing nothing, not too much.
      - id: propagacion-decisiones-al-azar
        escenario: S1
        fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
        doctrina: true
        dato: >-
          El coordinador sabe que hubo un fallo, pero no cuál.
        enunciado:
          es: >-
            El coordinador de una aseguradora de viajes siempre se entera de que su subagente de siniestros ha tenido un
            problema, y la conversación continúa. Lo que hace después parece aleatorio: durante las caídas pide que se
            reescriban números de póliza válidos, y a otros les dice que esperen cuando su número tiene una errata. El
            registro privado del subagente muestra reintentos sensatos y un diagnóstico preciso en cada ocasión. ¿Dónde
            está el defecto?
          en: >-
            A travel insurer's coordinator always knows when its claims subagent has run into trouble, and the
            conversation carries on. What it does next looks random: it asks customers to retype valid policy numbers
            during outages, and tells others to wait when their number has a typo. The subagent's private log shows
            sensible retries and a precise diagnosis each time. Where does the defect lie?
        correctas: [escueto]
        explicaciones:
          disfraz:
            trampa: senal
            es: >-
              Entonces el coordinador no sabría de ningún problema y diría a los clientes que no tienen siniestros.
            en: >-
              Then the coordinator would not know of any trouble, and would tell customers that they have no claims.
          escueto:
            es: >-
              El diagnóstico se queda en el contexto del subagente. El coordinador solo ve su mensaje final y tiene que
              adivinar el remedio.
            en: >-
              The diagnosis stays in the subagent's context. The coordinator sees only its final message, and has to
              guess the remedy.
          aborta:
            trampa: senal
            es: >-
              La conversación sigue tras cada fallo, así que no se está terminando nada.
            en: >-
              The conversation continues after each failure, so nothing is being terminated.
          ruido:
            trampa: lugar
            es: >-
              El registro muestra reintentos locales. El problema es qué se comunica, no lo pronto que se hace.
            en: >-
              The log shows local retries. The trouble is what gets reported, not how soon.

  - id: cobertura-redaccion
    tarea: "5.3"
    opciones:
      nada:
        es: >-
          Decir que las fuentes sobre este punto se consultaron por completo y que no contienen ningún caso así.
        en: >-
          State that the sources on this point were consulted in full and that they contain no such cases.
      sinmirar:
        es: >-
          Decir que este punto no se pudo comprobar y no sacar ninguna conclusión sobre él en ningún sentido.
        en: >-
          State that this point could not be checked, and draw no conclusion about it in either direction.
      parcial:
        es: >-
          Decir lo que se encontró sobre este punto y añadir que se apoya solo en parte de las fuentes previstas.
        en: >-
          State what was found on this point, adding that it rests on only part of the intended sources.
      firme:
        es: >-
          Decir lo que se encontró sobre este punto como plenamente respaldado, sin salvedades sobre lagunas de
          cobertura.
        en: >-
          State what was found on this point as fully supported, with no caveat about gaps in coverage.
    preguntas:
      - id: cobertura-tropiezo-superado
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          Hubo errores, pero se recuperaron y se leyó todo.
        enunciado:
          es: >-
            Revisas cómo debe redactar un informe sobre cierres de escuelas su apartado de distritos rurales. El
            registro de ejecución de ese apartado muestra dos plazos agotados y el reinicio de un subagente. Después
            muestra descargados los ocho conjuntos de datos previstos, con tantas filas como declaran sus editores, y
            los ocho coinciden en que cerraron 46 escuelas. ¿Cómo debe presentarlo el apartado?
          en: >-
            You are reviewing how a report on school closures should word its section on rural districts. The run log
            for that section shows two timeouts and one subagent restart. It then shows all eight planned datasets
            retrieved, with row counts matching the publishers' totals, and all eight agree that 46 schools closed. How
            should the section present this?
        correctas: [firme]
        explicaciones:
          nada:
            trampa: senal
            es: >-
              Las fuentes se leyeron enteras, pero sí contienen casos: 46.
            en: >-
              The sources were read in full, but they do contain cases: 46 of them.
          sinmirar:
            trampa: fallo
            es: >-
              Descartaría un resultado verificado por unos errores que se superaron.
            en: >-
              It would discard a verified result because of errors that were overcome.
          parcial:
            trampa: fallo
            es: >-
              Los ocho conjuntos llegaron completos. Una salvedad falsa enseña a los lectores a ignorar las verdaderas.
            en: >-
              All eight datasets arrived whole. A false caveat teaches readers to ignore the real ones.
          firme:
            es: >-
              Las notas de cobertura describen lo que al final se examinó, no los baches del camino. Un fallo recuperado
              no deja laguna.
            en: >-
              Coverage notes describe what was finally examined, not the bumps on the way. A recovered failure leaves no
              gap.
      - id: cobertura-cero-litigios
        escenario: S3
        fuente: https://www.anthropic.com/engineering/multi-agent-research-system
        doctrina: true
        dato: >-
          La lista vacía viene de no haber podido consultar ninguna fuente.
        enunciado:
          es: >-
            Para un informe de antecedentes de un proveedor, el subagente encargado de los pleitos devuelve `findings:
            []`, junto con `sources_planned: 3`, `sources_answered: 0` y `last_status: 503`. Los apartados de finanzas y
            propiedad están completos y no revelan nada preocupante. El comprador, que debe recibir hoy el informe, está
            deseando oír que el proveedor está limpio. ¿Qué debe decir sobre los litigios?
          en: >-
            For a supplier background report, the subagent covering lawsuits returns `findings: []`, along with
            `sources_planned: 3`, `sources_answered: 0` and `last_status: 503`. The sections on finances and ownership
            are complete and reveal nothing worrying. The buyer, who must receive the report today, is keen to hear that
            the supplier is clean. What should it say about litigation?
        correctas: [sinmirar]
        explicaciones:
          nada:
            trampa: fallo
            es: >-
              La lista está vacía porque ningún registro respondió. Esa redacción convertiría una caída en un historial
              limpio.
            en: >-
              The list is empty because no registry answered. This wording would turn an outage into a clean record.
          sinmirar:
            es: >-
              «No pude mirar» no es «no encontré nada». Decirlo permite al comprador decidir si espera o asume el
              riesgo.
            en: >-
              "Could not look" is not "found nothing". Saying so lets the buyer decide whether to wait or take the risk.
          parcial:
            trampa: fallo
            es: >-
              Da a entender que se examinó alguna fuente, y no se examinó ninguna de las tres.
            en: >-
              It implies that some source was examined, and none of the three was.
          firme:
            trampa: senal
            es: >-
              Los buenos resultados en finanzas y propiedad no prueban nada sobre los pleitos.
            en: >-
              Good results on finances and ownership are no evidence about lawsuits.
