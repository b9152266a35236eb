familias:
  - id: hook-momento-de-actuar
    tarea: "1.5"
    opciones:
      antes:
        es: >-
          Un hook `PreToolUse` que examine los argumentos de cada llamada y deniegue las que incumplan la regla.
        en: >-
          A `PreToolUse` hook that examines the arguments of each call and denies those that break the rule.
      despues:
        es: >-
          Un hook `PostToolUse` que examine la salida de cada llamada y la sustituya por una versión corregida.
        en: >-
          A `PostToolUse` hook that examines the output of each call and replaces it with a corrected version.
      mensaje:
        es: >-
          Un hook `UserPromptSubmit` que examine cada mensaje entrante y lo bloquee o le añada contexto.
        en: >-
          A `UserPromptSubmit` hook that examines each incoming message and either blocks it or adds context to it.
      final:
        es: >-
          Un hook `Stop` que examine el estado del trabajo y obligue al agente a seguir si no da la talla.
        en: >-
          A `Stop` hook that examines the state of the work and makes the agent continue if it falls short.
    preguntas:
      - id: hook-vale-irrevocable
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El importe lo decide el modelo en la llamada y el vale no se puede anular.
        enunciado:
          es: >-
            El agente de unos cines envía tarjetas regalo con `send_gift_card`, del servidor MCP de un socio. Una regla
            de la empresa las limita a 30 euros, y el prompt de sistema lo dice, pero algún mensaje largo y conmovedor
            ha acabado en una llamada por 100. El cliente casi nunca menciona una cifra. El código sale por correo al
            instante y no se puede anular. ¿Qué hook acaba con esto?
          en: >-
            A cinema chain's agent sends gift cards through `send_gift_card`, on a partner's MCP server. A company rule
            caps them at 30 euros, and the system prompt says so, but a long and moving message has occasionally led to
            a call for 100. The customer rarely names a figure. The code is emailed instantly and cannot be voided.
            Which hook puts an end to this?
        correctas: [antes]
        explicaciones:
          antes:
            es: >-
              El importe aparece por primera vez en la llamada, y ese es el último momento en que la tarjeta aún no
              existe.
            en: >-
              The amount first appears in the call, and this is the last moment at which the card does not yet exist.
          despues:
            trampa: lugar
            es: >-
              Podría cambiar lo que Claude lee sobre la tarjeta, pero el código ya se ha enviado.
            en: >-
              It could change what Claude reads about the card, but the code has already been sent.
          mensaje:
            trampa: blanda
            es: >-
              El mensaje no trae importe que comprobar, y un recordatorio añadido por un hook sigue siendo solo una
              instrucción.
            en: >-
              The message has no amount to check, and a reminder added by a hook is still only an instruction.
          final:
            trampa: lugar
            es: >-
              Advierte la infracción al final del turno, cuando ya no se puede retirar nada.
            en: >-
              It notices the breach at the end of the turn, when nothing can be taken back.
      - id: hook-listo-sin-compilar
        escenario: S4
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          Cada llamada es legítima; el fallo es dar por acabado un trabajo que no compila.
        enunciado:
          es: >-
            Un asistente renombra API en un proyecto de C++. Cada edición que hace es legítima y las herramientas
            responden bien, y entre una edición y otra el proyecto queda roto por fuerza. Pero en una de cada ocho
            ejecuciones anuncia que el trabajo está completo cuando la compilación aún falla, sin haber probado a
            compilar. El equipo quiere que ese anuncio nunca pase sin más. ¿Qué hook encaja?
          en: >-
            An assistant renames APIs across a C++ codebase. Each edit it makes is legitimate and each tool output
            accurate, and the project is necessarily broken between edits. In one run in eight, though, it announces
            that the rename is complete while the build still fails, without having tried to compile. The team wants
            that announcement never to go unchallenged. Which hook fits?
        correctas: [final]
        explicaciones:
          antes:
            trampa: lugar
            es: >-
              No hay llamada mala que denegar. Rechazar ediciones mientras la compilación está rota haría imposible el
              cambio.
            en: >-
              There is no bad call to deny. Refusing edits while the build is broken would make the rename impossible.
          despues:
            trampa: lugar
            es: >-
              Las salidas son correctas, y este hook no puede saber qué edición será la última para Claude.
            en: >-
              The outputs are right, and this hook cannot know which edit Claude intends as the last.
          mensaje:
            trampa: blanda
            es: >-
              Se dispara antes de empezar el trabajo, así que solo puede recordarle a Claude que compile.
            en: >-
              It fires before the work starts, so it can only remind Claude to compile.
          final:
            es: >-
              El fallo es terminar antes de tiempo, y este evento se dispara justo entonces. Puede compilar y devolver a
              Claude al trabajo con los errores.
            en: >-
              The fault is finishing too soon, and this event fires at exactly that point. It can run the build and send
              Claude back with the errors.
      - id: hook-historia-clinica-pegada
        escenario: S3
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          El dato prohibido viene en lo que teclea el usuario y no debe llegar al modelo.
        enunciado:
          es: >-
            Unos médicos usan un agente bibliográfico cuyas herramientas solo devuelven artículos publicados. Una
            auditoría encuentra números de historia de pacientes en los argumentos de `search_papers`, y de nuevo en sus
            resultados, que repiten la consulta. Proceden de notas clínicas que los médicos pegan al preguntar. La regla
            del hospital es que esos números, que siguen un patrón fijo, no deben salir hacia ningún proveedor externo,
            tampoco el del modelo. ¿Qué hook llega a tiempo?
          en: >-
            Clinicians use a literature agent whose tools return only published papers. An audit finds patients' record
            numbers in the arguments of `search_papers`, and again in its results, which repeat the query. They come
            from case notes that clinicians paste in when asking. The hospital's rule is that such numbers, which follow
            a fixed pattern, must not go to any outside provider, the model's included. Which hook acts in time?
        correctas: [mensaje]
        explicaciones:
          antes:
            trampa: lugar
            es: >-
              Evitaría que el número fuera a una búsqueda, pero Claude escribe esa llamada después de haberlo leído.
            en: >-
              It would keep the number out of a search, but Claude writes that call after reading it.
          despues:
            trampa: lugar
            es: >-
              Es el sitio para ocultar lo que traen las herramientas. Aquí el resultado solo repite un número que el
              modelo y el buscador ya recibieron.
            en: >-
              This is the place to redact what tools bring in. Here the result only repeats a number that the model and
              the search service have already received.
          mensaje:
            es: >-
              Se ejecuta antes de que Claude procese el prompt. Aquí debe bloquearlo, porque añadir contexto no quita el
              número. Si agota su tiempo, un hook de tipo `command` deja pasar el prompt; una función del Agent SDK lo
              bloquea.
            en: >-
              It runs before Claude processes the prompt. Here it must block, since adding context does not remove the
              number. On a timeout, a `command` hook lets the prompt through, whereas an Agent SDK callback blocks it.
          final:
            trampa: lugar
            es: >-
              Al final del turno, el modelo ha tenido el número todo el tiempo.
            en: >-
              By the end of the turn the model has had the number all along.
      - id: hook-tres-transportistas
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El error nace al leer formatos dispares de servidores ajenos, y se actúa sobre él en el mismo turno.
        enunciado:
          es: >-
            El agente de una juguetería sigue los paquetes con los servidores MCP de tres transportistas, que no
            controlas. Uno da las fechas de entrega en segundos Unix, otro como día/mes y otro como mes/día. El prompt
            de sistema lo explica, pero de vez en cuando el agente se equivoca de mes con 03/04 y, en ese mismo turno,
            reembolsa un paquete que no lleva retraso. Nada distingue esas llamadas de reembolso de las válidas. ¿Qué
            hook elimina la causa?
          en: >-
            A toy shop's agent tracks parcels through three carriers' MCP servers, none of which you control. One
            gives delivery dates as Unix seconds, one as day/month and one as month/day. The system prompt explains
            all this, yet now and then the agent takes 03/04 for the wrong month and, in the same turn, refunds a
            parcel that is not late. Nothing in those refund calls sets them apart from valid ones. Which hook removes
            the cause?
        correctas: [despues]
        explicaciones:
          antes:
            trampa: lugar
            es: >-
              Las consultas son correctas y los reembolsos malos se parecen a los buenos, así que los argumentos no le
              dan nada que denegar.
            en: >-
              The tracking calls are right and the bad refunds look like good ones, so the arguments give it nothing
              to deny.
          despues:
            es: >-
              El código sabe qué servidor respondió y puede llevar cada fecha a un único formato, con
              `updatedToolOutput`, antes de que el modelo la lea.
            en: >-
              Code knows which server answered and can turn every date into one format, through `updatedToolOutput`,
              before the model reads it.
          mensaje:
            trampa: blanda
            es: >-
              Actúa antes de que se haya obtenido ninguna fecha, así que solo podría repetir la explicación que ya
              falla a veces.
            en: >-
              It runs before any date has been fetched, so it could only repeat the explanation that already fails now
              and then.
          final:
            trampa: lugar
            es: >-
              Al acabar el turno, la fecha ya se leyó mal y el reembolso está hecho.
            en: >-
              By the end of the turn the date has been misread and the refund issued.

  - id: hook-decision-previa
    tarea: "1.5"
    opciones:
      denegar:
        es: >-
          Devolver `deny`, con un motivo que indique al agente qué otra vía debe tomar en su lugar.
        en: >-
          Return `deny`, with a reason that tells the agent which other route it should take instead.
      consultar:
        es: >-
          Devolver `ask`, para que la llamada espere a que la persona que supervisa al agente la acepte o la rechace.
        en: >-
          Return `ask`, so that the call waits until the person supervising the agent accepts or rejects it.
      reescribir:
        es: >-
          Devolver `updatedInput`, para que la llamada siga adelante con los argumentos que el propio hook haya
          ajustado.
        en: >-
          Return `updatedInput`, so that the call goes ahead with arguments that the hook itself has adjusted.
      aprobar:
        es: >-
          Devolver `allow`, para que la llamada siga adelante tal como está sin pedir permiso a nadie.
        en: >-
          Return `allow`, so that the call goes ahead as written with no request for anyone's permission.
    preguntas:
      - id: hook-descargas-de-confianza
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          Son llamadas correctas e inocuas que solo sufren por la petición de permiso.
        enunciado:
          es: >-
            Cada llamada a `fetch_page` de un agente de investigación espera el clic de un analista. Nueve de cada diez
            van al instituto nacional de estadística, que seguridad ha autorizado sin condiciones, y esas URL siempre
            están bien formadas. Los analistas han empezado a aceptarlo todo sin leer, incluidas las llamadas a sitios
            desconocidos. Añades un hook `PreToolUse`. ¿Qué debe devolver cuando el destino es el instituto?
          en: >-
            Every `fetch_page` call by a research agent waits for an analyst's click. Nine in ten go to the national
            statistics office, which security has cleared unconditionally, and those URLs are always well formed.
            Analysts have begun accepting everything unread, including the calls to unknown sites. You add a
            `PreToolUse` hook. What should it return when the host is the statistics office?
        correctas: [aprobar]
        explicaciones:
          denegar:
            trampa: lugar
            es: >-
              Son las llamadas que quieres. Denegarlas deja al agente sin su fuente principal.
            en: >-
              These are the calls you want. Denying them cuts the agent off from its main source.
          consultar:
            trampa: pesada
            es: >-
              Mantiene la avalancha de avisos que ha enseñado a aceptar a ciegas. Resérvalo para los sitios
              desconocidos.
            en: >-
              It keeps the flood of prompts that has taught people to click blindly. Save it for the unknown sites.
          reescribir:
            trampa: lugar
            es: >-
              Los argumentos están bien, y una entrada modificada, por sí sola, sigue pasando por el control de permisos
              habitual.
            en: >-
              The arguments are fine, and changed input by itself still goes through the usual permission check.
          aprobar:
            es: >-
              Un hook puede aprobar además de bloquear. Dar paso en código a las llamadas seguras reserva la atención de
              los analistas para las demás.
            en: >-
              A hook can approve as well as block. Clearing the safe calls in code leaves the analysts' attention for
              the rest.
      - id: hook-reembolso-por-encima
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          No se admite un importe parcial, nadie supervisa en directo y existe una vía de escalado.
        enunciado:
          es: >-
            El agente de una web de entradas trabaja sin que ninguna persona lo supervise en directo. Los reembolsos de
            más de 400 dólares corresponden a finanzas, a través de `open_finance_case`, y pagar solo una parte está
            prohibido porque cierra la reclamación. Tu hook `PreToolUse` acaba de recibir una llamada a `refund_order`
            por 640 dólares, que es lo que de verdad se debe al cliente. ¿Qué debe hacer el hook?
          en: >-
            A ticketing agent works with no person supervising it live. Refunds above 400 dollars belong to the finance
            team, reached through `open_finance_case`, and paying part of one is prohibited because it closes the claim.
            Your `PreToolUse` hook has just received a call to `refund_order` for 640 dollars, which is what the
            customer is really owed. What should the hook do?
        correctas: [denegar]
        explicaciones:
          denegar:
            es: >-
              El reembolso se detiene y Claude lee el motivo, así que puede abrir el caso en finanzas en vez de insistir
              o rendirse.
            en: >-
              The refund is stopped and Claude reads the reason, so it can open the finance case instead of retrying or
              giving up.
          consultar:
            trampa: lugar
            es: >-
              No hay nadie que conteste al aviso, y la decisión es de finanzas, por su propia cola.
            en: >-
              There is nobody to answer the prompt, and the decision belongs to finance, through its own queue.
          reescribir:
            trampa: fallo
            es: >-
              Recortarlo a 400 es el pago parcial prohibido: la reclamación se cierra con 240 aún pendientes.
            en: >-
              Trimming it to 400 is the prohibited partial payment: the claim closes with 240 still owed.
          aprobar:
            trampa: senal
            es: >-
              Que el importe sea correcto no significa que le toque pagarlo a este agente.
            en: >-
              The amount being correct does not make it this agent's to pay.

  - id: hook-tras-el-resultado
    tarea: "1.5"
    opciones:
      convertir:
        es: >-
          Sustituir la salida por una versión cuyos valores se hayan convertido a un mismo conjunto de formatos.
        en: >-
          Replace the output with a version whose values have been converted to one common set of formats.
      recortar:
        es: >-
          Sustituir la salida por una versión de la que se hayan quitado ciertos campos y conservado los demás.
        en: >-
          Replace the output with a version from which certain fields have been removed and the rest kept.
      anexar:
        es: >-
          Dejar la salida como está y adjuntar una nota para el modelo mediante `additionalContext`.
        en: >-
          Leave the output as it is and attach a note for the model through `additionalContext`.
      copiar:
        es: >-
          Dejar la salida como está y enviar una copia a un sistema externo sin esperar su respuesta.
        en: >-
          Leave the output as it is and send a copy to an external system without waiting for it.
    preguntas:
      - id: hook-fichero-generado
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          Claude necesita el contenido exacto y, además, un dato que el fichero no trae.
        enunciado:
          es: >-
            Cuando un asistente lee algunos ficheros de un viejo monorepo, el modelo no tiene forma de saber que se
            generan a partir de plantillas; solo lo sabe un manifiesto de compilación guardado fuera del repositorio.
            Luego propone arreglos donde no toca. Para diagnosticar errores debe seguir viendo cada línea en su formato
            original. ¿Qué debe hacer con esos ficheros un hook `PostToolUse` sobre Read?
          en: >-
            When an assistant reads some files in an old monorepo, the model has no way to tell that they are generated
            from templates elsewhere; only a build manifest, kept outside the repository, says so. It then proposes
            fixes in the wrong place. It must still see every line in its original format to diagnose bugs. What should
            a `PostToolUse` hook on Read do for those files?
        correctas: [anexar]
        explicaciones:
          convertir:
            trampa: lugar
            es: >-
              El problema no son los formatos, y Claude diagnosticaría un texto distinto del fichero.
            en: >-
              Formats are not the trouble, and Claude would be diagnosing text that differs from the file.
          recortar:
            trampa: lugar
            es: >-
              A Claude le falta un dato, no le sobran, y necesita todas las líneas.
            en: >-
              Claude is short of a fact, not burdened with too many, and it needs every line.
          anexar:
            es: >-
              El hook puede consultar el manifiesto y nombrar la plantilla junto al contenido intacto, justo cuando
              Claude necesita saberlo.
            en: >-
              The hook can consult the manifest and name the template next to the untouched content, just when Claude
              needs to know.
          copiar:
            trampa: lugar
            es: >-
              Eso informa a otro sistema y no le dice nada a Claude.
            en: >-
              That informs another system and tells Claude nothing.
      - id: hook-panel-de-consultas
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El destinatario es otro equipo, el agente funciona bien y no puede añadirse espera.
        enunciado:
          es: >-
            El agente de unas farmacias contesta bien sobre existencias gracias a `check_stock`, cuyos campos y formatos
            no le dan problemas. El equipo de compras quiere ahora esas consultas en su panel, para detectar
            desabastecimientos. Perder algún registro es aceptable; el panel tarda tres segundos en confirmar cada uno y
            los clientes no deben notar nada. ¿Cómo debe tratar cada resultado el hook `PostToolUse`?
          en: >-
            A pharmacy chain's agent answers stock questions well from `check_stock`, whose fields and formats cause it
            no trouble. The purchasing team now wants those lookups in its dashboard, to spot shortages. Losing an
            occasional record is acceptable; the dashboard takes three seconds to acknowledge each one, and customers
            must notice nothing. How should the `PostToolUse` hook treat each result?
        correctas: [copiar]
        explicaciones:
          convertir:
            trampa: lugar
            es: >-
              Normalizar ayuda a un modelo que lee mal los valores. No es el caso, y compras no recibiría nada.
            en: >-
              Normalising helps a model that misreads values. This one does not, and purchasing would get nothing.
          recortar:
            trampa: lugar
            es: >-
              Altera lo que ve un agente que funciona y no alimenta ningún panel.
            en: >-
              It alters what a working agent sees and feeds no dashboard.
          anexar:
            trampa: blanda
            es: >-
              Una nota solo llega a Claude. Pedirle que comunique cada consulta sería más lento y menos fiable que
              hacerlo en código.
            en: >-
              A note reaches only Claude. Asking it to report each lookup would be slower and less reliable than doing
              so in code.
          copiar:
            es: >-
              Es un puro efecto secundario, así que el hook puede ser asíncrono y el agente sigue de inmediato.
            en: >-
              This is a pure side effect, so the hook can be asynchronous and the agent carries on at once.

  - id: hook-alcance-del-matcher
    tarea: "1.5"
    opciones:
      exacto:
        es: >-
          Usar el matcher `mcp__records__delete_entry` y hacer que el callback aplique la regla a todo lo que le llegue.
        en: >-
          Use the matcher `mcp__records__delete_entry` and have the callback apply the rule to whatever reaches it.
      servidor:
        es: >-
          Usar el matcher `mcp__records__.*` y hacer que el callback aplique la regla a cada llamada que reciba.
        en: >-
          Use the matcher `mcp__records__.*` and have the callback apply the rule to every call it receives.
      verbo:
        es: >-
          Usar el matcher `mcp__.*__delete_.*` y hacer que el callback aplique la regla cada vez que se le invoque.
        en: >-
          Use the matcher `mcp__.*__delete_.*` and have the callback apply the rule each time it is invoked.
      ninguno:
        es: >-
          Registrar el hook sin `matcher` y hacer que el callback aplique la regla siempre que se ejecute.
        en: >-
          Register the hook with no `matcher` and have the callback apply the rule whenever it runs.
    preguntas:
      - id: hook-solo-asientos
        escenario: S1
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          Solo una herramienta debe bloquearse; otras del mismo servidor y otros borrados deben seguir.
        enunciado:
          es: >-
            El agente de una cooperativa de crédito tiene dos servidores MCP. `records` ofrece `get_entry`,
            `delete_entry` y `delete_draft`; `calendar` ofrece `book_slot` y `delete_slot`. Los asientos contables no
            pueden borrarse nunca, mientras que descartar borradores y citas es trabajo diario. Tienes un callback de
            `PreToolUse` que deniega sin condiciones, sin mirar su entrada. ¿Cómo lo registras?
          en: >-
            A credit union's agent has two MCP servers. `records` offers `get_entry`, `delete_entry` and `delete_draft`;
            `calendar` offers `book_slot` and `delete_slot`. Ledger entries may never be erased, whereas discarding
            drafts and appointments is everyday work. You have a `PreToolUse` callback that denies unconditionally,
            without looking at its input. How do you register it?
        correctas: [exacto]
        explicaciones:
          exacto:
            es: >-
              Un nombre simple se compara de forma exacta, así que la denegación alcanza a esa herramienta y a ninguna
              más.
            en: >-
              A plain name is compared exactly, so the denial reaches that one tool and no other.
          servidor:
            trampa: pesada
            es: >-
              Abarca todo el servidor, y el agente ya no podría leer asientos ni descartar borradores.
            en: >-
              It covers the whole server, so the agent could no longer read entries or discard drafts.
          verbo:
            trampa: pesada
            es: >-
              Coincide también con `delete_draft` y `delete_slot`, que deben seguir funcionando.
            en: >-
              It also matches `delete_draft` and `delete_slot`, both of which must keep working.
          ninguno:
            trampa: pesada
            es: >-
              Sin matcher se dispara con todas las herramientas, y el agente no podría hacer nada.
            en: >-
              With no matcher it fires for every tool, and the agent could do nothing.
      - id: hook-borrados-en-cualquier-servidor
        escenario: S3
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          La regla abarca los borrados de servidores actuales y futuros, y nada más.
        enunciado:
          es: >-
            Una plataforma de investigación se conecta a los servidores MCP `records`, `notes` y `datasets`, y casi cada
            mes añade otro. Por convención, sus herramientas se llaman como `get_entry`, `delete_entry` o
            `delete_snapshot`. Un callback pide a una responsable de datos que confirme cualquier llamada que se le
            pase. Nada puede destruirse sin confirmar, y no hay que molestarla con lecturas. ¿Qué configuración cumple
            ambos fines sin mantenimiento?
          en: >-
            A research platform connects to the MCP servers `records`, `notes` and `datasets`, and adds another most
            months. By convention their tools are named like `get_entry`, `delete_entry` or `delete_snapshot`. A
            callback asks a curator to confirm whichever call it is given. Nothing may be destroyed unconfirmed, and the
            curator must not be bothered with reads. Which registration needs no upkeep and meets both aims?
        correctas: [verbo]
        explicaciones:
          exacto:
            trampa: lugar
            es: >-
              Protege una herramienta de un servidor y deja pasar `delete_snapshot`.
            en: >-
              It guards one tool on one server and lets `delete_snapshot` through.
          servidor:
            trampa: lugar
            es: >-
              Falla en ambos sentidos: las lecturas de `records` molestan a la responsable y los borrados de otros
              servidores, no.
            en: >-
              It errs both ways: reads on `records` prompt the curator, and deletions elsewhere do not.
          verbo:
            es: >-
              Las herramientas MCP se llaman `mcp__<servidor>__<herramienta>`, y este patrón caza los borrados de
              cualquier servidor, también el del mes que viene.
            en: >-
              MCP tools are named `mcp__<server>__<tool>`, so this pattern catches deletions on any server, including
              next month's.
          ninguno:
            trampa: pesada
            es: >-
              No se escaparía ningún borrado, pero habría que confirmar también cada lectura. Conviene para un registro
              de auditoría.
            en: >-
              No deletion would escape, but each read would need confirming too. It suits an audit log.

  - id: hook-que-no-frena
    tarea: "1.5"
    opciones:
      codigo:
        es: >-
          El script comunica su rechazo con el código de salida 1, que cuenta como error no bloqueante.
        en: >-
          The script signals its refusal with exit code 1, which counts as a non-blocking error.
      matcher:
        es: >-
          El matcher no se corresponde con el nombre con el que la herramienta se presenta al agente.
        en: >-
          The matcher does not correspond to the name under which the tool is exposed to the agent.
      evento:
        es: >-
          El script está registrado en `PostToolUse`, así que da su veredicto cuando la herramienta ya se ha ejecutado.
        en: >-
          The script is registered for `PostToolUse`, so it gives its verdict once the tool has run.
      campo:
        es: >-
          El script busca el argumento en una parte equivocada de su entrada y no encuentra nada que objetar.
        en: >-
          The script looks for the argument in the wrong part of its input and finds nothing to object to.
    preguntas:
      - id: hook-migracion-ya-escrita
        escenario: S4
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          El script se ejecuta, detecta el caso y sale con 2, y su entrada ya trae tool_response.
        enunciado:
          es: >-
            Un hook de tipo `command` debería impedir que un asistente edite migraciones ya publicadas, pero una se
            modificó. El registro de depuración del script tiene una línea para esa llamada. Muestra las claves de
            entrada `tool_name`, `tool_input` y `tool_response`, luego «ruta protegida encontrada» y luego el código de
            salida 2. El siguiente mensaje de Claude reconoce la objeción. ¿Por qué cambió el fichero de todos modos?
          en: >-
            A command hook should keep an assistant from editing released migrations, yet one was modified. The script's
            debug log has an entry for that call. It shows the input keys `tool_name`, `tool_input` and `tool_response`,
            then "protected path found", then exit code 2. Claude's next message acknowledges the objection. Why did the
            file change anyway?
        correctas: [evento]
        explicaciones:
          codigo:
            trampa: lugar
            es: >-
              El registro muestra 2, el código que bloquea. Salir con 1 es el descuido habitual, pero no esta vez.
            en: >-
              The log shows 2, the blocking code. Exit 1 is the usual slip, but not this time.
          matcher:
            trampa: lugar
            es: >-
              El script se ejecutó para esa misma llamada, así que el matcher coincidió.
            en: >-
              The script ran for that very call, so the matcher fired.
          evento:
            es: >-
              Solo hay `tool_response` después de la ejecución. En ese punto, salir con 2 muestra el mensaje a Claude y
              no deshace nada; para prevenir hace falta `PreToolUse`.
            en: >-
              A `tool_response` exists only after execution. At that point exit 2 shows Claude the message and undoes
              nothing; prevention needs `PreToolUse`.
          campo:
            trampa: lugar
            es: >-
              Encontró la ruta protegida, de modo que leyó el campo correcto.
            en: >-
              It found the protected path, so it read the right field.
      - id: hook-registro-en-blanco
        escenario: S1
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          El script no llega a ejecutarse nunca, ni antes ni después de la llamada.
        enunciado:
          es: >-
            Un hook de tipo `command` debe rechazar los descuentos excesivos que un agente hace con la herramienta
            `apply_discount`, del servidor MCP `shop`. La primera línea del hook escribe en un registro, y funciona si
            lo lanzas a mano. Tras un día con cuarenta descuentos aplicados, algunos excesivos, el registro está vacío.
            Otros hooks del mismo fichero de configuración sí se disparan. ¿De qué debes sospechar?
          en: >-
            A command hook is meant to refuse oversized discounts made by an agent with the `apply_discount` tool, from
            the `shop` MCP server. The hook's very first line appends to a log, and that works when you launch it by
            hand. After a day with forty successful discounts, some excessive, the log is empty. Other hooks in the same
            settings file are firing. What should you suspect?
        correctas: [matcher]
        explicaciones:
          codigo:
            trampa: lugar
            es: >-
              Un código de salida erróneo llega al final de una ejecución, que habría dejado una línea en el registro.
            en: >-
              A wrong exit code comes at the end of a run, which would have left a line in the log.
          matcher:
            es: >-
              El script nunca se inicia. La herramienta se presenta como `mcp__shop__apply_discount`, y un matcher con
              el nombre a secas no coincide con nada y no avisa.
            en: >-
              The script is never started. The tool is exposed as `mcp__shop__apply_discount`, and a matcher with the
              bare name silently matches nothing.
          evento:
            trampa: lugar
            es: >-
              En el evento posterior no bloquearía, pero habría escrito cuarenta veces.
            en: >-
              On the later event it would fail to block, but it would have logged forty times.
          campo:
            trampa: lugar
            es: >-
              El registro se escribe antes de leer la entrada, así que un campo mal leído no lo dejaría vacío.
            en: >-
              The log is written before the input is read, so a misread field would not leave it empty.

  - id: hook-donde-normalizar
    tarea: "1.5"
    opciones:
      hook:
        es: >-
          Convertir los valores en un hook `PostToolUse`, antes de que los resultados de las herramientas lleguen al
          modelo.
        en: >-
          Convert the values in a `PostToolUse` hook, before the results of the tools reach the model.
      origen:
        es: >-
          Convertir los valores dentro del servidor MCP, para que sus herramientas devuelvan el mismo formato a
          cualquier cliente.
        en: >-
          Convert the values inside the MCP server, so that its tools return the same format to any caller.
      prompt:
        es: >-
          Describir el formato deseado en el prompt de sistema y dejar que el modelo interprete cada valor que
          encuentre.
        en: >-
          Describe the desired format in the system prompt and let the model interpret each value it meets.
      entrada:
        es: >-
          Convertir los valores en un hook `PreToolUse`, antes de que los argumentos escritos por el modelo lleguen a la
          herramienta.
        en: >-
          Convert the values in a `PreToolUse` hook, before the arguments written by the model reach the tool.
    preguntas:
      - id: hook-fechas-de-cronica
        escenario: S3
        fuente: https://code.claude.com/docs/en/features-overview
        doctrina: true
        dato: >-
          Los valores son expresiones libres que solo se entienden en su contexto; no hay regla que programar.
        enunciado:
          es: >-
            Un agente de historia lee cartas digitalizadas a través de tu propio servidor MCP. Las fechas aparecen en la
            prosa como «el invierno después de la riada» o «dos días antes de su boda», y solo se deducen de otros
            pasajes. Sus cronologías son exactas, pero escribe los años cada vez de una manera, y nadie le ha dado
            pautas sobre eso. ¿Cómo consigues cronologías uniformes?
          en: >-
            A history agent reads digitised letters through your own MCP server. Dates appear inside the prose as "the
            winter after the flood" or "two days before her wedding", and can be worked out only from other passages.
            Its timelines are accurate, but it writes the years in a different style each time, and it has had no
            guidance on that. How do you get consistent timelines?
        correctas: [prompt]
        explicaciones:
          hook:
            trampa: lugar
            es: >-
              Un hook es lo indicado para conversiones mecánicas, como de tiempo Unix a ISO 8601. Ninguna regla
              convierte «después de la riada» en un año.
            en: >-
              A hook is right for mechanical conversions, such as Unix time to ISO 8601. No rule turns "after the flood"
              into a year.
          origen:
            trampa: lugar
            es: >-
              Que el servidor sea tuyo no ayuda: su código tampoco sabe resolver estas expresiones.
            en: >-
              Owning the server does not help: its code is no better able to resolve these expressions.
          prompt:
            es: >-
              La conversión exige comprensión, y el modelo ya la aporta. Solo le falta conocer el formato de destino.
            en: >-
              The conversion takes comprehension, which the model is already supplying. All it lacks is the target
              format.
          entrada:
            trampa: lugar
            es: >-
              Las fechas están en lo que el agente lee y en su respuesta, no en los argumentos que envía.
            en: >-
              The dates are in what the agent reads and writes in its answer, not in the arguments it sends.
      - id: hook-centimos-y-euros
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        doctrina: true
        dato: >-
          El servidor es propio y otros consumidores, sin hooks, sufren la misma incoherencia.
        enunciado:
          es: >-
            Tu equipo mantiene el servidor MCP de unos supermercados. `get_order` da los importes en céntimos y
            `get_refund` en euros, y el agente de soporte a veces los confunde. Lo mismo les pasa a un asistente de voz
            y a un proceso de informes que usan esas herramientas desde plataformas sin hooks. Los tres equipos están
            dispuestos a adoptar un cambio. ¿Dónde conviene resolver la incoherencia?
          en: >-
            Your team maintains the MCP server for a grocery chain. `get_order` gives amounts in cents and `get_refund`
            in euros, and the support agent sometimes confuses them. So do a voice assistant and a reporting job that
            use the same tools and run on platforms without hooks. All three teams are ready to adopt a change. Where
            should the inconsistency be dealt with?
        correctas: [origen]
        explicaciones:
          hook:
            trampa: lugar
            es: >-
              Curaría a un consumidor de tres. Es el sitio adecuado cuando no puedes cambiar el servidor.
            en: >-
              It would cure one consumer of three. It is the right place when the server is not yours to change.
          origen:
            es: >-
              El origen de la incoherencia es tuyo, y un solo arreglo ahí llega a los tres consumidores.
            en: >-
              You own the source of the inconsistency, and one fix there reaches all three consumers.
          prompt:
            trampa: blanda
            es: >-
              Deja al modelo, en cada llamada, una conversión mecánica de dinero, y solo ayuda a este agente.
            en: >-
              It leaves a mechanical conversion of money to the model on every call, and helps this agent only.
          entrada:
            trampa: lugar
            es: >-
              El desajuste está en lo que devuelven las herramientas, que aún no existe cuando se ejecuta este hook.
            en: >-
              The mismatch is in what the tools return, which does not exist yet when this hook runs.

  - id: hook-desenlace
    tarea: "1.5"
    opciones:
      bloqueada:
        es: >-
          La herramienta no se ejecuta, y Claude recibe un mensaje que explica que la llamada fue rechazada.
        en: >-
          The tool does not run, and Claude receives a message explaining that the call was refused.
      intacta:
        es: >-
          La herramienta se ejecuta con los argumentos que escribió Claude, y Claude recibe la salida que produjo.
        en: >-
          The tool runs with the arguments that Claude wrote, and Claude receives the output it produced.
      cambiada:
        es: >-
          La herramienta se ejecuta con argumentos distintos de los que escribió Claude, y Claude recibe la salida
          resultante.
        en: >-
          The tool runs with different arguments from those Claude wrote, and Claude receives the resulting output.
      tapada:
        es: >-
          La herramienta se ejecuta con los argumentos que escribió Claude, pero Claude recibe algo distinto de su
          salida.
        en: >-
          The tool runs with the arguments that Claude wrote, but Claude receives something other than its output.
    preguntas:
      - id: hook-ruta-desviada
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          updatedInput sin permissionDecision se aplica igualmente, y la herramienta está aprobada.
        enunciado:
          es: >-
            En un asistente del Agent SDK, Write figura en `allowedTools` y no se aplica ninguna regla de denegación.
            Claude pide escribir `notes.md`. El único callback de `PreToolUse` devuelve un `hookSpecificOutput` bien
            formado cuyo `updatedInput` lleva el mismo contenido con la ruta `drafts/notes.md`; no fija
            `permissionDecision`. Un callback de `PostToolUse` registra la salida que recibe y devuelve `{}`. ¿Cuál es
            el desenlace?
          en: >-
            In an Agent SDK assistant, Write is listed in `allowedTools` and no deny rule applies. Claude asks to write
            `notes.md`. The only `PreToolUse` callback returns a well-formed `hookSpecificOutput` whose `updatedInput`
            holds the same content with the path `drafts/notes.md`; it sets no `permissionDecision`. A `PostToolUse`
            callback logs the output it receives and returns `{}`. What is the outcome?
        correctas: [cambiada]
        explicaciones:
          bloqueada:
            trampa: lugar
            es: >-
              Omitir la decisión no es denegar. La llamada pasa al control de permisos normal, donde Write está
              aprobada.
            en: >-
              Omitting the decision is not a denial. The call goes on to the normal permission check, where Write is
              approved.
          intacta:
            trampa: lugar
            es: >-
              `updatedInput` no necesita un `allow` explícito para aplicarse. Se ignora si se pone fuera de
              `hookSpecificOutput`.
            en: >-
              `updatedInput` does not need an explicit `allow` to take effect. It is ignored if placed outside
              `hookSpecificOutput`.
          cambiada:
            es: >-
              La entrada modificada se aplica y supera los permisos habituales: el fichero acaba en `drafts/` y el
              resultado lo dice.
            en: >-
              The modified input applies and passes the usual permissions, so the file lands in `drafts/` and the result
              says so.
          tapada:
            trampa: lugar
            es: >-
              La ruta cambió, y devolver `{}` deja la salida como está. Para sustituirla hace falta `updatedToolOutput`.
            en: >-
              The path was changed, and returning `{}` leaves the output alone. Replacing it takes `updatedToolOutput`.
      - id: hook-dos-contra-uno
        escenario: S3
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          Entre varios hooks, una sola denegación prevalece.
        enunciado:
          es: >-
            Tres hooks `PreToolUse` coinciden con `download_dataset`, una herramienta de un agente de investigación que
            figura en `allowedTools`. En una llamada, el primero en acabar devuelve `allow`. El segundo devuelve `deny`
            y cita la licencia. El último devuelve `allow` con un `updatedInput` que acorta el intervalo de fechas. Hay
            un hook `PostToolUse` que reescribe lo que devuelve esa herramienta. ¿Qué pasa con la descarga?
          en: >-
            Three `PreToolUse` hooks match a research agent's `download_dataset`, a tool listed in `allowedTools`. On
            one call, the first to finish returns `allow`. The second returns `deny`, citing the licence. The last to
            finish returns `allow` with an `updatedInput` that shrinks the date range. A `PostToolUse` hook is set to
            rewrite whatever this tool returns. What happens to the download?
        correctas: [bloqueada]
        explicaciones:
          bloqueada:
            es: >-
              Gana la decisión más restrictiva, sea cual sea el orden o el número. Un `deny` bloquea la llamada, y su
              motivo llega a Claude.
            en: >-
              The most restrictive decision wins, whatever the order or the count. One `deny` blocks the call, and its
              reason goes to Claude.
          intacta:
            trampa: lugar
            es: >-
              Ni acabar primero ni figurar en `allowedTools` anula la denegación de un hook.
            en: >-
              Neither finishing first nor being in `allowedTools` overrides a hook's denial.
          cambiada:
            trampa: lugar
            es: >-
              El último hook no tiene la última palabra. Su cambio solo se aplicaría si ninguno hubiera denegado.
            en: >-
              The last hook does not have the last word. Its change would apply only if none had denied.
          tapada:
            trampa: lugar
            es: >-
              `PostToolUse` sigue a una ejecución correcta, y aquí no hay ninguna.
            en: >-
              `PostToolUse` follows a successful execution, and there is none here.

  - id: hook-reparaciones
    tarea: "1.5"
    opciones:
      motivo:
        es: >-
          Rellenar `permissionDecisionReason` con lo que estaba mal y lo que el agente puede hacer en su lugar.
        en: >-
          Fill in `permissionDecisionReason` with what was wrong and what the agent can do in its place.
      ampliar:
        es: >-
          Extender el matcher a las demás herramientas con las que el agente puede lograr el mismo efecto.
        en: >-
          Extend the matcher to the other tools through which the agent can achieve the same effect.
      afinar:
        es: >-
          Afinar la condición dentro del callback para que rechace solo las llamadas que la política prohíbe.
        en: >-
          Tighten the condition inside the callback so that it refuses only the calls that the policy forbids.
      esperar:
        es: >-
          Hacer que el callback devuelva su decisión de forma síncrona en vez de responder con `async` y decidir
          después.
        en: >-
          Make the callback return its decision synchronously instead of answering with `async` and deciding later.
      unir:
        es: >-
          Unir dos hooks del mismo evento en un solo callback que realice sus pasos uno tras otro.
        en: >-
          Combine two hooks on the same event into one callback that performs their steps in sequence.
    preguntas:
      - id: hook-limite-exacto-y-tarde
        escenario: S1
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El hook rechaza el importe igual al límite y, en otra rama, decide después de haber dejado seguir.
        enunciado:
          es: >-
            Un proveedor de fibra permite abonos de hasta 60 dólares, inclusive, en cuentas sin marca de fraude. Un solo
            hook protege la única herramienta de abonos. Deniega los de 60 exactos, con un motivo claro que el agente
            sigue. Con los menores, indica al SDK que continúe mientras consulta el servicio antifraude; su «deny» se
            registra un segundo después de haber pagado a las cuentas marcadas. ¿Qué reparaciones hacen falta?
          en: >-
            A broadband provider permits credits of up to and including 60 dollars, on accounts with no fraud flag. One
            hook guards the only credit tool. It turns down credits of exactly 60, with a clear reason that the agent
            follows. For smaller ones it tells the SDK to carry on while it queries the fraud service; its "deny" is
            logged a second after flagged accounts have been paid. Which repairs are needed?
        correctas: [afinar, esperar]
        explicaciones:
          motivo:
            trampa: lugar
            es: >-
              Los rechazos ya llevan motivo, y el agente actúa en consecuencia.
            en: >-
              The refusals already carry a reason, and the agent acts on it.
          ampliar:
            trampa: lugar
            es: >-
              Solo hay una forma de emitir un abono, y el hook la ve.
            en: >-
              There is just one way to issue a credit, and the hook sees it.
          afinar:
            es: >-
              La política permite 60 y el hook no: la comparación falla en el límite.
            en: >-
              The policy allows 60 and the hook does not: the comparison is off at the boundary.
          esperar:
            es: >-
              Un hook asíncrono no puede bloquear, porque el agente ya ha seguido. A una comprobación que decide hay que
              esperarla.
            en: >-
              An asynchronous hook cannot block, because the agent has already moved on. A check that decides must be
              waited for.
          unir:
            trampa: lugar
            es: >-
              Hay un único hook. Unirlos ayuda cuando uno depende de otro, porque se ejecutan en paralelo.
            en: >-
              There is a single hook. Merging helps when one hook depends on another, since they run in parallel.
      - id: hook-carpeta-de-terceros
        escenario: S4
        fuente: https://code.claude.com/docs/en/agent-sdk/hooks
        dato: >-
          El matcher solo cubre Write y el callback responde en modo asíncrono.
        enunciado:
          es: >-
            El asistente de programación de un equipo, que tiene Read, Write y Edit, no puede modificar nada dentro de
            `vendor/`. El único hook del proyecto está registrado para `Write`. Su callback lanza una tarea en segundo
            plano y contesta al instante `{async: true}`; la tarea identifica bien las rutas prohibidas y prepara una
            denegación con un motivo útil. Los ficheros de `vendor/` siguen cambiando. ¿Qué hay que hacerle al hook?
          en: >-
            Nothing under `vendor/` may be modified by a team's coding assistant, which has Read, Write and Edit. The
            project's only hook is registered for `Write`. Its callback starts a background task and at once answers
            `{async: true}`; the task identifies forbidden paths correctly and prepares a denial with a helpful reason.
            Files in `vendor/` keep changing. What has to be done to the hook?
        correctas: [ampliar, esperar]
        explicaciones:
          motivo:
            trampa: lugar
            es: >-
              Ya hay un buen motivo escrito. No surte efecto porque tampoco lo hace la denegación.
            en: >-
              A good reason is already written. It never takes effect because the denial does not.
          ampliar:
            es: >-
              Edit también cambia ficheros y nunca dispara este hook. El matcher debería ser `Write|Edit`.
            en: >-
              Edit changes files too and never triggers this hook. The matcher should be `Write|Edit`.
          afinar:
            trampa: lugar
            es: >-
              La comprobación de rutas es correcta, y no se rechaza ninguna llamada legítima.
            en: >-
              The path test is right, and no legitimate call is being refused.
          esperar:
            es: >-
              Esa respuesta deja que la escritura siga de inmediato. La salida asíncrona es para registros y avisos, no
              para decisiones.
            en: >-
              That answer lets the write proceed immediately. Asynchronous output is for logging and notifications, not
              for decisions.
          unir:
            trampa: lugar
            es: >-
              Con un solo hook no hay orden entre hooks que arreglar.
            en: >-
              With one hook there is no ordering between hooks to fix.

  - id: hook-eventos-necesarios
    tarea: "1.5"
    opciones:
      pre:
        es: >-
          Registrar un callback en `PreToolUse`, con un matcher para las herramientas a las que afecta el requisito.
        en: >-
          Register a callback on `PreToolUse`, with a matcher for the tools that the requirement concerns.
      post:
        es: >-
          Registrar un callback en `PostToolUse`, con un matcher que seleccione las herramientas implicadas en el
          requisito.
        en: >-
          Register a callback on `PostToolUse`, with a matcher that selects the tools involved in the requirement.
      fallo:
        es: >-
          Registrar un callback en `PostToolUseFailure`, con un matcher que cubra las herramientas en cuestión.
        en: >-
          Register a callback on `PostToolUseFailure`, with a matcher that covers the tools in question.
      subagente:
        es: >-
          Registrar un callback en `SubagentStop`, con un matcher para los tipos de agente a los que afecta el
          requisito.
        en: >-
          Register a callback on `SubagentStop`, with a matcher for the agent types that the requirement concerns.
      compactar:
        es: >-
          Registrar un callback en `PreCompact`, sin matcher para que cubra los dos tipos de activación.
        en: >-
          Register a callback on `PreCompact`, with no matcher so that it covers both kinds of trigger.
    preguntas:
      - id: hook-tres-formatos-de-hora
        escenario: S1
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          Hay que transformar resultados correctos y reaccionar a llamadas que acaban en error.
        enunciado:
          es: >-
            El agente de soporte de un operador ferroviario consulta tres servicios de horarios ajenos. Uno da las
            salidas en segundos Unix, otro en ISO 8601 y otro como texto local, y el agente calcula mal los retrasos al
            compararlas; quieres que vea un único formato. Aparte, operaciones quiere recibir un aviso cada vez que una
            de esas herramientas lance un error. ¿Qué callbacks cubren ambas necesidades?
          en: >-
            A rail operator's support agent queries three third-party timetable services. One reports departures in Unix
            seconds, one in ISO 8601 and one as local text, and the agent keeps miscalculating delays when comparing
            them; you want it to see a single format. Separately, operations wants to be paged whenever one of those
            tools throws an error. Which registrations cover the two needs?
        correctas: [post, fallo]
        explicaciones:
          pre:
            trampa: lugar
            es: >-
              Antes de la llamada no hay ni horas que convertir ni errores que comunicar.
            en: >-
              Before the call there are neither times to convert nor errors to report.
          post:
            es: >-
              Recibe cada resultado correcto y puede sustituirlo por otro normalizado antes de que el modelo lo lea.
            en: >-
              It receives each successful result and can replace it with a normalised one before the model reads it.
          fallo:
            es: >-
              Las llamadas fallidas tienen su propio evento. Un aviso puesto en `PostToolUse` nunca las vería.
            en: >-
              Failed calls have an event of their own. An alert placed in `PostToolUse` would never see them.
          subagente:
            trampa: lugar
            es: >-
              Marca el final del trabajo de un subagente, mucho después de que un resultado se haya leído mal.
            en: >-
              It marks the end of a subagent's work, long after any result has been misread.
          compactar:
            trampa: lugar
            es: >-
              Se dispara cuando se va a resumir la conversación, lo que no afecta a ninguna de las dos necesidades.
            en: >-
              It fires when the conversation is about to be summarised, which has no bearing on either need.
      - id: hook-dominios-vetados
        escenario: S3
        fuente: https://code.claude.com/docs/en/hooks
        dato: >-
          Hay que impedir unas llamadas y añadir una pista cuando otras fallan.
        enunciado:
          es: >-
            Los subagentes de investigación de un bufete descargan páginas con una herramienta. Nunca debe enviarse una
            petición a los dominios de la parte contraria, porque la propia visita constaría en sus registros. Y cuando
            una descarga lance un error de certificado, el agente que la hizo debe recibir enseguida la dirección de la
            réplica del bufete. Las páginas que cargan no necesitan tratamiento. ¿Dónde enganchas los callbacks?
          en: >-
            A law firm's research subagents download pages with one tool. No request may ever be sent to the opposing
            party's domains, since the visit itself would show in their logs. And whenever a download throws a
            certificate error, the agent that made it should at once be given the address of the firm's mirror. Pages
            that load need no treatment. Where do you attach callbacks?
        correctas: [pre, fallo]
        explicaciones:
          pre:
            es: >-
              El daño es la petición misma, así que hay que comprobar la URL y denegarla antes de que se ejecute la
              herramienta.
            en: >-
              The harm is the request itself, so the URL must be checked and denied before the tool runs.
          post:
            trampa: lugar
            es: >-
              Ocultar la página después no borra la visita, y este evento no se dispara con las llamadas que lanzan un
              error.
            en: >-
              Hiding the page afterwards does not erase the visit, and this event does not fire for calls that throw.
          fallo:
            es: >-
              Se dispara cuando falla una herramienta ya iniciada y puede dar a Claude contexto para corregir, como la
              dirección de la réplica.
            en: >-
              It fires when an executed tool fails and can give Claude corrective context, such as the mirror's address.
          subagente:
            trampa: lugar
            es: >-
              Cuando el subagente termina, la visita ya está hecha y la pista llega tarde.
            en: >-
              When the subagent finishes, the visit has been made and the hint comes too late.
          compactar:
            trampa: lugar
            es: >-
              Sirve para guardar la transcripción antes de resumirla. No va ligado a ninguna descarga.
            en: >-
              This is for saving a transcript before it is summarised. It is not tied to any download.
