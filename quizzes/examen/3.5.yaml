familias:
  - id: iterar-tecnica
    tarea: "3.5"
    opciones:
      pares:
        es: >-
          Dar a Claude dos o tres entradas concretas, cada una junto a la salida exacta que esperas de ella.
        en: >-
          Give Claude two or three concrete inputs, each beside the exact output that you expect for it.
      pruebas:
        es: >-
          Hacer escribir primero una batería de pruebas y dejar que Claude implemente y la repita hasta que pase
          entera.
        en: >-
          Have a test suite written first, then let Claude implement and rerun it until every test passes.
      entrevista:
        es: >-
          Pedir a Claude que te entreviste sobre la funcionalidad y que ponga por escrito tus respuestas antes de
          programar.
        en: >-
          Ask Claude to interview you about the feature, and to write up your answers before it starts coding.
      modelo:
        es: >-
          Señalar a Claude un módulo que ya existe en el repositorio y pedirle que siga la misma estructura.
        en: >-
          Point Claude to an existing module in the repository and ask it to follow the same structure.
    preguntas:
      - id: iterar-primer-programa-de-puntos
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Aún no sabes cuáles son los requisitos.
        enunciado:
          es: >-
            Una cadena de cafeterías te ha pedido «puntos de fidelidad», y te corresponde decidir cómo funcionan.
            Nunca has construido nada así, y el repositorio no tiene ningún módulo parecido. Aún no sabes qué salida
            esperar de una compra dada, y sospechas que hay casos, quizá con las devoluciones, que ni se te han
            ocurrido. ¿Cuál es la forma más productiva de arrancar?
          en: >-
            A café chain has asked you for "loyalty points", and you have the authority to decide how they work. You
            have never built such a thing, and the repository has no similar module. You cannot yet say what output to
            expect for a given purchase, and suspect that there are cases, perhaps around refunds, that have not even
            occurred to you. What is the most productive way to start?
        correctas: [entrevista]
        explicaciones:
          pares:
            trampa: lugar
            es: >-
              Los pares transmiten un comportamiento que ya conoces, y todavía no puedes rellenar las salidas.
            en: >-
              Pairs convey a behaviour that you already know, and you cannot fill in the outputs yet.
          pruebas:
            trampa: lugar
            es: >-
              Unas pruebas escritas ahora fijarían conjeturas y dejarían fuera los casos en que nadie ha pensado.
            en: >-
              Tests written now would freeze guesses and leave out the cases that nobody has thought of.
          entrevista:
            es: >-
              Las preguntas de Claude sacan a la luz la caducidad, las devoluciones y los abusos cuando decidir aún es
              barato.
            en: >-
              Claude's questions bring out expiry, refunds and abuse while deciding is still cheap.
          modelo:
            trampa: lugar
            es: >-
              No hay nada comparable que imitar, y una estructura no te diría las reglas del negocio.
            en: >-
              There is nothing comparable to imitate, and a structure would not tell you the business rules.
      - id: iterar-correcto-pero-ajeno
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          El comportamiento es correcto; lo que falla es la forma, y hay precedentes.
        enunciado:
          es: >-
            Un asistente ha escrito un nuevo importador de ficheros bancarios para un viejo sistema de tesorería. Se
            comporta bien y las pruebas están en verde. Aun así, los responsables del repositorio rechazan el módulo:
            se registra, escribe trazas e informa de errores de forma distinta a los otros catorce importadores. Les
            cuesta poner en palabras esas costumbres, y dos párrafos de explicación no han servido. ¿Qué intentas
            ahora?
          en: >-
            An assistant has written a new bank-file importer for an old treasury system. Its behaviour is right and
            the tests are green. The repository's maintainers reject the module all the same: it registers itself,
            logs and reports errors in ways unlike the other fourteen importers. They find those habits hard to put
            into words, and two paragraphs of explanation have not helped. What do you try next?
        correctas: [modelo]
        explicaciones:
          pares:
            trampa: lugar
            es: >-
              Los pares de entrada y salida fijan el comportamiento, que ya es correcto.
            en: >-
              Input and output pairs pin down behaviour, which is already correct.
          pruebas:
            trampa: lugar
            es: >-
              Las pruebas pasan; la objeción es a cómo está organizado el código.
            en: >-
              The suite is green; the objection is to how the code is organised.
          entrevista:
            trampa: lugar
            es: >-
              Pediría a la gente justo lo que no sabe expresar, cuando el código ya lo muestra.
            en: >-
              It would ask people for the very thing they cannot articulate, when the code already shows it.
          modelo:
            es: >-
              Un buen importador enseña todas las convenciones a la vez, con más precisión que la prosa.
            en: >-
              One good importer shows all the conventions at once, more precisely than prose.
      - id: iterar-rotulos-de-estanteria
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Sabes exactamente qué quieres, la transformación es pequeña y la prosa se interpreta cada vez de una forma.
        enunciado:
          es: >-
            Necesitas un script desechable de diez líneas, el primero de su clase en el repositorio, que «acorte los
            nombres de producto para los rótulos» de una ferretería. Harías cualquier rótulo a mano sin dudar. Tres
            intentos han entendido tu descripción de tres maneras: uno cortó a veinte caracteres, otro quitó vocales y
            otro eliminó la marca, aunque tu explicación crecía cada vez. Revisarás a ojo su única ejecución. ¿Qué
            pones en tu próximo mensaje?
          en: >-
            You need a ten-line throwaway script, the first of its kind in the repository, to "shorten product names
            for shelf labels" at a hardware shop. You could do any label by hand without hesitating. Three attempts
            have read your description three ways: one cut at twenty characters, one dropped vowels and one removed
            the brand, although your explanation grew each time. You will check the single run by eye. What goes in
            your next message?
        correctas: [pares]
        explicaciones:
          pares:
            es: >-
              Conoces el resultado y la prosa no logra transmitirlo. Unos pocos nombres junto a sus rótulos descartan
              de golpe las tres malas lecturas.
            en: >-
              You know the result and prose is failing to carry it. A few names beside their labels rule out all three
              misreadings at once.
          pruebas:
            trampa: pesada
            es: >-
              Unas pruebas escritas a partir de la misma descripción fijarían el mismo malentendido, y una batería es
              mucho para un script de un solo uso.
            en: >-
              Tests written from the same description would encode the same misreading, and a suite is a lot for a
              script run once.
          entrevista:
            trampa: pesada
            es: >-
              Una entrevista descubre requisitos en los que no has pensado. Tú no tienes dudas, y contestarías con más
              prosa.
            en: >-
              An interview uncovers requirements that you have not thought of. You have no doubts, and would be
              answering with more prose.
          modelo:
            trampa: lugar
            es: >-
              Nada en el repositorio hace esto, y lo que se malinterpreta es el comportamiento, no la estructura.
            en: >-
              Nothing in the repository does this, and what is misread is the behaviour, not the structure.
      - id: iterar-convenio-de-horas
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Los requisitos están cerrados y son muchos, cada arreglo rompe otro y nadie vigila la ejecución.
        enunciado:
          es: >-
            Un trabajo nocturno debe construir la primera calculadora de horas extra de una transportista, a partir de
            un convenio cuyas 45 cláusulas son inequívocas y traen cálculos resueltos. En los ensayos, Claude entendía
            cada cláusula si se le preguntaba, pero al acertar con la tarifa nocturna rompía la de festivos, y al
            revés, y siempre paraba creyendo haber terminado. No hay nadie disponible hasta la mañana. ¿Cómo conviene
            plantear el trabajo?
          en: >-
            An overnight job is to build a haulier's first overtime calculator from a labour agreement whose 45
            clauses are unambiguous and include worked figures. In trial runs Claude understood each clause when
            asked, but getting night rates right broke holiday rates, and the reverse, and it stopped each time
            believing it was done. Nobody is available until morning. How should the work be set up?
        correctas: [pruebas]
        explicaciones:
          pares:
            trampa: blanda
            es: >-
              Unos pocos pares curan una descripción mal entendida. Claude entiende esta, y tres casos no vigilan 45
              cláusulas.
            en: >-
              A few pairs cure a misread description. Claude understands this one, and three cases cannot watch over
              45 clauses.
          pruebas:
            es: >-
              Los cálculos resueltos se convierten en comprobaciones que Claude ejecuta solo: cada regresión se ve al
              momento y «terminado» queda definido.
            en: >-
              The worked figures become checks that Claude can run alone, so each regression shows at once and "done"
              has a definition.
          entrevista:
            trampa: lugar
            es: >-
              El convenio no deja nada por decidir, y no habría nadie para contestar.
            en: >-
              The agreement leaves nothing to decide, and nobody would be there to answer.
          modelo:
            trampa: lugar
            es: >-
              No hay una calculadora anterior, y copiar una estructura no revelaría que una tarifa ha roto otra.
            en: >-
              There is no earlier calculator, and copying a structure would not reveal that one rate broke another.

  - id: iterar-agrupar
    tarea: "3.5"
    opciones:
      juntos:
        es: >-
          Describir los tres problemas en un único mensaje detallado y pedir un solo cambio que los resuelva.
        en: >-
          Describe all three problems in a single detailed message, and ask for one change that deals with them.
      turnos:
        es: >-
          Plantear los tres problemas en tres mensajes sucesivos y comprobar cada arreglo antes de pasar al siguiente.
        en: >-
          Raise the three problems in three successive messages, checking each fix before moving on to the next.
      mixto:
        es: >-
          Enviar juntos los dos primeros problemas en un mensaje y plantear el tercero aparte cuando estén resueltos.
        en: >-
          Send the first two problems together in one message, and raise the third separately once they are fixed.
      primero:
        es: >-
          Comunicar solo el primer problema y ejecutarlo todo de nuevo antes de decidir si mencionar los otros dos.
        en: >-
          Report only the first problem, and run everything again before deciding whether to mention the other two.
    preguntas:
      - id: iterar-cerrojo-y-reintentos
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Los tres arreglos se condicionan entre sí.
        enunciado:
          es: >-
            El código de Claude para reservar butacas de un teatro tiene tres fallos: el bloqueo caduca antes de que
            acaben los pagos lentos, los reintentos pueden cobrar dos veces y las butacas abandonadas tardan en
            liberarse. Ninguno causa otro. Pero alargar el bloqueo empeora el tercero, liberar antes cambia cuándo es
            seguro reintentar, y la política de reintentos determina cuánto debe durar el bloqueo. ¿Cómo se lo
            comunicas?
          en: >-
            Claude's seat-reservation code for a theatre has three faults: the lock expires before slow payments
            finish, retries can charge twice, and abandoned seats stay blocked too long. None causes another. But
            lengthening the lock worsens the third, freeing seats sooner changes when a retry is safe, and the retry
            policy determines how long the lock must last. How do you give this feedback?
        correctas: [juntos]
        explicaciones:
          juntos:
            es: >-
              Cuando los arreglos se condicionan, Claude necesita ver todas las restricciones para dar con un diseño
              que las cumpla.
            en: >-
              When fixes constrain one another, Claude needs all the constraints in view to find one design that meets
              them.
          turnos:
            trampa: lugar
            es: >-
              Cada arreglo descolocaría el anterior. Ir por turnos conviene con fallos sin relación.
            en: >-
              Each fix would disturb the one before it. Taking turns suits unrelated faults.
          mixto:
            trampa: lugar
            es: >-
              El tercero está ligado a los otros dos, así que añadirlo después los reabriría.
            en: >-
              The third is tied to both of the others, so adding it later would reopen them.
          primero:
            trampa: senal
            es: >-
              Eso sirve cuando los demás son consecuencia del primero; aquí seguirían, y uno empeoraría.
            en: >-
              That works when the rest are consequences of the first; here they would remain, and one would get worse.
      - id: iterar-tres-asuntos-sueltos
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Los fallos son independientes y cada uno exige su propia verificación.
        enunciado:
          es: >-
            Después de que un asistente migre el sistema de préstamos de una biblioteca, encuentras tres problemas:
            las multas se redondean mal, el lector de códigos pierde los ceros iniciales y la exportación nocturna usa
            otra codificación. No comparten código ni datos. Cada uno pide un cambio considerable y su propia
            comprobación manual, y la última vez que recibiste un diff combinado no supiste qué parte había roto algo.
            ¿Cómo los planteas?
          en: >-
            After an assistant ports a library's lending system, you find three problems: fines are rounded wrongly,
            the barcode driver drops leading zeros, and the nightly export uses the wrong encoding. They share no code
            or data. Each needs a sizeable change and its own check by hand, and the last time you received a combined
            diff you could not tell which part had broken something. How should you raise them?
        correctas: [turnos]
        explicaciones:
          juntos:
            trampa: lugar
            es: >-
              Agrupar ayuda cuando los arreglos interactúan. Estos no, y recibirías otro diff enmarañado.
            en: >-
              Bundling helps when fixes interact. These do not, and you would get another tangled diff.
          turnos:
            es: >-
              Los fallos independientes se arreglan mejor por turnos: cada diff es pequeño y cualquier regresión tiene
              un solo sospechoso.
            en: >-
              Independent faults are best fixed in turn: each diff is small and any regression has one suspect.
          mixto:
            trampa: lugar
            es: >-
              Las multas y los códigos de barras no tienen nada en común que justifique emparejarlos.
            en: >-
              Fines and barcodes have nothing in common that would justify pairing them.
          primero:
            trampa: senal
            es: >-
              Arreglar el redondeo no puede curar los otros dos, así que no hay nada que esperar a ver.
            en: >-
              Fixing the rounding cannot cure the other two, so there is nothing to wait and see about.

  - id: iterar-corregir-rumbo
    tarea: "3.5"
    opciones:
      interrumpir:
        es: >-
          Pulsar `Esc` para detener a Claude donde esté y decirle qué dirección debe tomar a partir de ahí.
        en: >-
          Press `Esc` to stop Claude where it is, and tell it which direction to take from there.
      limpiar:
        es: >-
          Ejecutar `/clear` y empezar de nuevo con un prompt más preciso que recoja lo aprendido hasta ahora.
        en: >-
          Run `/clear` and start again with a more specific prompt that includes what you have learned so far.
      rebobinar:
        es: >-
          Usar `/rewind` para devolver el código y la conversación a un punto de control anterior y seguir desde él.
        en: >-
          Use `/rewind` to restore the code and the conversation to an earlier checkpoint, and continue from it.
      seguir:
        es: >-
          Conservar la sesión y el código como están y enviar un mensaje más que describa lo que sigue mal.
        en: >-
          Keep the session and the code as they stand, and send one more message describing what remains wrong.
    preguntas:
      - id: iterar-casi-a-la-primera
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Las correcciones trataban de asuntos distintos y funcionaron: no hay intentos fallidos en el contexto.
        enunciado:
          es: >-
            Claude espera tu respuesta tras programar una exportación a CSV para un club de escalada. En estos veinte
            minutos ya lo has corregido dos veces, por el orden de las columnas y por el nombre del fichero, y cada
            arreglo salió a la primera. Ahora surge una tercera cosa: la hoja de cálculo de la tesorera necesita punto
            y coma. Un colega te advierte de que una conversación con tantas correcciones está viciada. ¿Cuál es el
            siguiente paso más eficiente?
          en: >-
            Claude is waiting for input after building a CSV export for a climbing club. In this twenty-minute session
            you have already corrected it twice, on the column order and on the file name, and each fix worked at
            once. Now a third thing turns up: the treasurer's spreadsheet needs semicolons. A colleague warns that a
            conversation with so many corrections is spoilt. What is the most efficient next step?
        correctas: [seguir]
        explicaciones:
          interrumpir:
            trampa: lugar
            es: >-
              No hay nada en marcha. Interrumpir es para cuando ves que Claude va por mal camino.
            en: >-
              Nothing is running. Interrupting is for when you see Claude heading the wrong way.
          limpiar:
            trampa: pesada
            es: >-
              Limpiar compensa tras varias correcciones fallidas sobre lo mismo. Estas trataban de cosas distintas y
              funcionaron.
            en: >-
              Clearing pays off after repeated failed corrections on the same issue. These were on different ones, and
              they worked.
          rebobinar:
            trampa: pesada
            es: >-
              Tiraría un buen trabajo para cambiar un carácter.
            en: >-
              It would throw away good work to change one character.
          seguir:
            es: >-
              Lo que vicia un contexto son los enfoques fallidos, y este no tiene ninguno. Una corrección pequeña y
              precisa es el ciclo normal de mejora.
            en: >-
              What spoils a context is failed approaches, and this one holds none. A small, precise correction is the
              normal feedback loop.
      - id: iterar-quinta-correccion
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Toda la sesión está llena de intentos fallidos y no hay un punto bueno al que volver.
        enunciado:
          es: >-
            Has corregido cinco veces a un asistente sobre cómo trata los turnos de noche el viejo planificador de una
            fábrica. Claude está parado, y su última respuesta resucita una idea que rechazaste en la segunda ronda.
            La sesión empezó con una hora de trabajo ajeno, así que todos los puntos de control arrastran ruido, y aún
            no se ha cambiado código. Por fin has aprendido cuál es la restricción precisa que importa. ¿Qué tiene más
            posibilidades de funcionar?
          en: >-
            You have corrected an assistant five times about how a mill's old scheduler treats night shifts. Claude is
            idle now, and its latest answer revives an idea that you rejected in the second round. The session began
            with an hour of unrelated work, so every checkpoint carries clutter, and no code has been changed yet. You
            have finally learned the specific constraint that matters. Which move gives the best chance of success?
        correctas: [limpiar]
        explicaciones:
          interrumpir:
            trampa: lugar
            es: >-
              No hay acción que detener, y los intentos fallidos seguirían en el contexto.
            en: >-
              There is no action to stop, and the failed attempts would stay in context.
          limpiar:
            es: >-
              El historial de enfoques erróneos ya arrastra a Claude. Empezar limpio con la restricción real conserva
              la lección y suelta el ruido.
            en: >-
              The history of wrong approaches is now steering Claude. A clean start with the real constraint keeps the
              lesson and drops the noise.
          rebobinar:
            trampa: lugar
            es: >-
              Rebobinar sirve para volver a un buen estado. Aquí no hay código que restaurar ni un punto limpio que
              conservar.
            en: >-
              Rewinding is for returning to a good state. Here there is no code to restore and no clean point worth
              keeping.
          seguir:
            trampa: blanda
            es: >-
              Una sexta corrección competiría con cinco rondas fallidas que Claude ya confunde.
            en: >-
              A sixth correction would compete with five failed rounds that Claude is already mixing up.

  - id: iterar-que-falta
    tarea: "3.5"
    opciones:
      sintoma:
        es: >-
          Una descripción de lo que observan realmente los usuarios, con los pasos que llevan al comportamiento
          defectuoso.
        en: >-
          A description of what users actually observe, with the steps that lead up to the faulty behaviour.
      lugar:
        es: >-
          La carpeta o el fichero del repositorio donde es más probable que se encuentre el código afectado.
        en: >-
          The folder or file in which the relevant code is most likely to be found in the repository.
      comprobacion:
        es: >-
          Una orden que Claude pueda ejecutar por su cuenta para saber si su cambio ha funcionado o no.
        en: >-
          A command that Claude can run by itself to tell whether its change has worked or failed.
      limites:
        es: >-
          Una indicación de lo que debe quedar como está, como las firmas públicas y la lista de dependencias.
        en: >-
          A statement of what must stay as it is, such as public signatures and the list of dependencies.
      patron:
        es: >-
          El nombre de un fragmento de código existente que resuelve un problema parecido como prefiere el equipo.
        en: >-
          The name of an existing piece of code that solves a similar problem the way the team prefers.
    preguntas:
      - id: iterar-vueltas-y-de-mas
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Perdió tiempo buscando y cambió cosas que otros usan.
        enunciado:
          es: >-
            Le dijiste a un asistente cómo se manifiesta exactamente el fallo de pesos de un sistema de cargas y qué
            orden de pruebas demuestra el arreglo. Gastó casi todo el contexto vagando por cuarenta módulos hasta
            llegar al que tú sospechabas desde el principio. Su solución pasó y seguía el estilo de la casa, pero
            renombró una función que llaman empresas asociadas y metió una biblioteca de unidades. ¿Qué más debía
            contener el prompt?
          en: >-
            You told an assistant exactly how a freight system's weight bug shows itself and which test command proves
            the fix. It spent most of its context wandering through forty modules before reaching the one that you had
            suspected all along. Its solution passed and was in the house style, but renamed a function that partner
            firms call and pulled in a units library. What should the prompt also have contained?
        correctas: [lugar, limites]
        explicaciones:
          sintoma:
            trampa: lugar
            es: >-
              Eso lo diste, y Claude arregló el fallo correcto.
            en: >-
              You gave that, and Claude fixed the right bug.
          lugar:
            es: >-
              Tu sospecha habría ahorrado el paseo por cuarenta módulos.
            en: >-
              Your hunch would have saved the tour of forty modules.
          comprobacion:
            trampa: lugar
            es: >-
              Tenía una comprobación y la superó; el daño quedó fuera de lo que esta cubre.
            en: >-
              It had a check and passed it; the damage lay outside what the check covers.
          limites:
            es: >-
              Claude no puede ver a los consumidores externos ni la política de dependencias si no se los dices.
            en: >-
              Claude cannot see outside callers or a dependency policy unless you state them.
          patron:
            trampa: lugar
            es: >-
              El código ya seguía el estilo del equipo.
            en: >-
              The code already matched the team's style.
      - id: iterar-otro-fallo-otro-estilo
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Arregló un fallo distinto del denunciado y con un estilo ajeno.
        enunciado:
          es: >-
            El bot de CI de una red de clínicas dentales recibió: «Arregla el fallo de los recordatorios en
            `notify/sms.py`; ejecuta `make test`; conserva firmas y dependencias». Fue directo allí, obedeció y reparó
            una errata real pero ajena; los pacientes siguen recibiendo dos mensajes al cambiar la cita. A los
            revisores tampoco les gustó su gestión de errores artesanal, cuando el envío de correos de al lado lo hace
            con limpieza. ¿Qué añadidos habrían mejorado más el resultado?
          en: >-
            A dental network's CI bot received: "Fix the reminders bug in `notify/sms.py`; run `make test`; keep
            signatures and dependencies." It went straight there, obeyed, and repaired a real but unrelated typo;
            patients still get two texts after rescheduling. Reviewers also disliked its hand-rolled error handling,
            since the email sender next door does that neatly. Which additions would have improved the result most?
        correctas: [sintoma, patron]
        explicaciones:
          sintoma:
            es: >-
              «El fallo de los recordatorios» obligaba a adivinar cuál. «Dos mensajes al cambiar la cita» lo
              identifica.
            en: >-
              "The reminders bug" left Claude to guess which. "Two texts after rescheduling" identifies it.
          lugar:
            trampa: lugar
            es: >-
              El prompt nombraba el fichero, y Claude no perdió tiempo en encontrarlo.
            en: >-
              The prompt named the file, and Claude lost no time finding it.
          comprobacion:
            trampa: lugar
            es: >-
              Tenía una orden que ejecutar. Habría podido añadir la prueba que falta de haber sabido qué iba mal.
            en: >-
              It had a command to run. It could have added the missing test had it known what was going wrong.
          limites:
            trampa: lugar
            es: >-
              Los límites se indicaron y se respetaron.
            en: >-
              The limits were stated and respected.
          patron:
            es: >-
              Señalar el envío de correos le habría dado la forma en que el equipo gestiona los errores.
            en: >-
              Pointing to the email sender would have given it the team's way of handling errors.
      - id: iterar-tres-veces-arreglado
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Claude no tiene forma de saber si ha acertado, y la persona hace de bucle de comprobación.
        enunciado:
          es: >-
            Pediste a Claude que corrigiera un fallo de redondeo en las facturas de una tintorería, con los pasos que
            siguen los clientes y los totales que ven. Fue directo al módulo correcto, y sus ediciones fueron
            pequeñas, al estilo del equipo y sin tocar la interfaz pública. Tres veces anunció «con esto debería
            quedar arreglado», y tres veces volviste de una reunión, probaste una factura y seguía desviada un
            céntimo. ¿Qué le faltaba a tu prompt?
          en: >-
            You asked Claude to fix a rounding fault in a laundry's invoices, with the steps that customers follow and
            the totals they see. It went straight to the right module, and its edits were small, in the team's style
            and left the public interface alone. Three times it announced "this should fix it", and three times you
            came back from a meeting, tried an invoice and found it still a cent out. What did your prompt lack?
        correctas: [comprobacion]
        explicaciones:
          sintoma:
            trampa: lugar
            es: >-
              Diste los pasos y los totales, y Claude trabajaba en el fallo correcto.
            en: >-
              You gave the steps and the totals, and Claude was working on the right fault.
          lugar:
            trampa: lugar
            es: >-
              Encontró el módulo enseguida, así que una indicación no habría ahorrado nada.
            en: >-
              It found the module straight away, so a pointer would have saved nothing.
          comprobacion:
            es: >-
              Sin nada que ejecutar, Claude para cuando el código parece correcto y la prueba eres tú. Una señal de
              éxito o fallo le permite iterar solo.
            en: >-
              With nothing to run, Claude stops when the code looks right and you become the test. A pass or fail
              signal lets it iterate alone.
          limites:
            trampa: lugar
            es: >-
              No cambió nada que debiera quedar como estaba.
            en: >-
              It changed nothing that had to stay as it was.
          patron:
            trampa: lugar
            es: >-
              El estilo ya era el del equipo; lo que no podía saber era si el arreglo funcionaba.
            en: >-
              The style was already the team's; what it could not tell was whether the fix worked.

  - id: iterar-mejorar-pares
    tarea: "3.5"
    opciones:
      borde:
        es: >-
          Añadir un par cuya entrada esté vacía o incompleta y que muestre qué debe devolver la función en ese caso.
        en: >-
          Add a pair whose input is empty or incomplete, showing what the function should return in that case.
      distinguir:
        es: >-
          Añadir un par elegido para que la regla que querías y la que dedujo Claude den salidas distintas.
        en: >-
          Add a pair chosen so that the rule you meant and the rule Claude inferred give different outputs.
      corregir:
        es: >-
          Cotejar los pares entre sí y con la descripción, y corregir el que no encaje con el resto.
        en: >-
          Check the pairs against one another and against the description, and correct the one that does not fit.
      tabla:
        es: >-
          Sustituir los pares por la tabla completa de correspondencias y hacer que el código consulte en ella los
          valores.
        en: >-
          Replace the pairs with the complete table of correspondences, and have the code look values up in it.
    preguntas:
      - id: iterar-excepcion-rara
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Uno de los pares contradice la descripción, y Claude dedujo una regla que lo cumple.
        enunciado:
          es: >-
            Para sustituir la vieja rutina de pesaje de una fundición, pediste a un asistente redondear al kilo más
            próximo, con los medios hacia arriba. Pegaste cuatro casos de un informe antiguo: `2.4` a `2`, `7.5` a
            `8`, `12.5` a `12` y un blanco a `null`. El código cumple los cuatro. Con datos reales factura `3.5` como
            `4`, pero `10.5` como `10`, y contabilidad protesta. ¿Qué haces con los ejemplos?
          en: >-
            To replace a foundry's old weighing routine, you asked an assistant to round to the nearest kilo, halves
            going up. You pasted four cases from a legacy report: `2.4` to `2`, `7.5` to `8`, `12.5` to `12`, and a
            blank to `null`. The code satisfies all four. On real data it bills `3.5` as `4`, but `10.5` as `10`, and
            accounting complains. What should you do with the examples?
        correctas: [corregir]
        explicaciones:
          borde:
            trampa: lugar
            es: >-
              El blanco ya está cubierto, y los pesos que salen mal están completos.
            en: >-
              The blank is covered already, and the weights that come out wrong are complete ones.
          distinguir:
            trampa: lugar
            es: >-
              `12.5` ya separa las dos reglas, a favor de la equivocada. Añadir a su lado `10.5` a `11` invitaría a
              una excepción aún más rara.
            en: >-
              `12.5` already separates the two rules, in favour of the wrong one. Adding `10.5` to `11` beside it
              would invite a stranger exception.
          corregir:
            es: >-
              `12.5` debería dar `13`. Claude tomó los ejemplos como especificación y halló una regla que los cumple:
              los medios van al número par.
            en: >-
              `12.5` should give `13`. Claude took the examples as the specification and found a rule that fits them:
              halves go to the even number.
          tabla:
            trampa: pesada
            es: >-
              Una tabla conviene a correspondencias arbitrarias; esta sigue una regla de una línea.
            en: >-
              A table suits arbitrary mappings; this one follows a one-line rule.
      - id: iterar-dia-o-mes
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        doctrina: true
        dato: >-
          Los ejemplos son correctos, pero compatibles con dos reglas.
        enunciado:
          es: >-
            Para importar las reservas de un camping no diste a Claude ninguna descripción, solo `03/03/26` a
            `2026-03-03`, `11/11/25` a `2025-11-11` y un blanco a `null`. Los tres son correctos y su código los
            cumple. Con datos reales, sin embargo, a quienes reservaron para el 4 de julio se les espera el 7 de
            abril. ¿Cómo mejoras los ejemplos?
          en: >-
            For a campsite's booking import you gave Claude no description, just `03/03/26` to `2026-03-03`,
            `11/11/25` to `2025-11-11`, and a blank to `null`. All three are correct and its code satisfies them. On
            real data, though, guests who booked for 4 July are being expected on 7 April. How do you improve the
            examples?
        correctas: [distinguir]
        explicaciones:
          borde:
            trampa: lugar
            es: >-
              El caso en blanco está cubierto, y las fechas que fallan están completas.
            en: >-
              The blank case is covered, and the failing dates are complete ones.
          distinguir:
            es: >-
              Día y mes coinciden en ambas fechas, así que vale cualquier orden. `25/07/26` solo admite uno.
            en: >-
              Day and month are equal in both dates, so either order fits. `25/07/26` admits only one.
          corregir:
            trampa: senal
            es: >-
              Los pares son correctos y coherentes; simplemente no deciden el orden.
            en: >-
              The pairs are right and consistent; they just fail to settle the order.
          tabla:
            trampa: pesada
            es: >-
              Enumerar todas las fechas es absurdo cuando un par más fija la regla.
            en: >-
              Listing every date is absurd when one more pair fixes the rule.

  - id: iterar-con-pruebas
    tarea: "3.5"
    opciones:
      rojo:
        es: >-
          Exigir que cada prueba nueva se ejecute y se vea fallar antes de escribir nada de la implementación.
        en: >-
          Require each new test to be run and seen to fail before any of the implementation is written.
      proteger:
        es: >-
          Versionar primero las pruebas acordadas y denegar a Claude la edición de su carpeta mientras trabaja en el
          código.
        en: >-
          Commit the agreed tests first, and deny Claude edits to the test folder while it works on the code.
      parada:
        es: >-
          Añadir un hook `Stop` que ejecute la batería e impida que el turno termine mientras algo falle.
        en: >-
          Add a `Stop` hook that runs the suite and keeps the turn from ending while anything fails.
      salida:
        es: >-
          Devolver tras cada ronda fallida la salida del propio ejecutor, con nombres de pruebas y valores esperados y
          obtenidos.
        en: >-
          Feed back the runner's own output, with test names and expected and actual values, after each failed round.
      bordes:
        es: >-
          Ampliar la batería con casos en los límites de la entrada, como el cero, los duplicados y los tamaños
          máximos.
        en: >-
          Extend the suite with cases at the limits of the input, such as zero, duplicates and maximum sizes.
    preguntas:
      - id: iterar-otra-vez-y-carrito-vacio
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La respuesta a un fallo no informa y la batería solo cubre casos típicos.
        enunciado:
          es: >-
            El pipeline de una juguetería ejecuta las pruebas en un contenedor al que Claude no llega y, si fallan,
            vuelve a llamarlo con «Sigue fallando, inténtalo otra vez». Tarda siete rondas de media, con ediciones que
            parecen palos de ciego. Las pruebas son de solo lectura, se vieron fallar primero y usan todas una cesta
            corriente de tres artículos. Un código que por fin pasó se ha caído en producción con una cesta sin nada.
            ¿Qué mejoraría este ciclo?
          en: >-
            A toy shop's pipeline runs tests in a separate container that Claude cannot reach, and on failure calls it
            again with "Still failing, try again". It takes seven rounds on average, with edits that look like
            guesses. The tests are read-only, were seen to fail first, and all use an ordinary three-item basket. Code
            that finally passed has crashed in production on a basket with nothing in it. What would improve this
            loop?
        correctas: [salida, bordes]
        explicaciones:
          rojo:
            trampa: lugar
            es: >-
              Eso protege de pruebas que no pueden fallar, y estas se vieron fallar.
            en: >-
              That guards against tests that cannot fail, and these were seen to.
          proteger:
            trampa: lugar
            es: >-
              Las pruebas son de solo lectura, y nada indica que se hayan debilitado.
            en: >-
              The tests are read-only, and nothing suggests that they were weakened.
          parada:
            trampa: lugar
            es: >-
              El pipeline ya insiste hasta que la batería pasa, y esta corre donde la sesión de Claude no llega.
            en: >-
              The pipeline already insists until the suite passes, and the suite runs where Claude's session cannot
              reach it.
          salida:
            es: >-
              «Inténtalo otra vez» no informa de nada. La aserción que falla le dice a Claude qué cambiar.
            en: >-
              "Try again" carries no information. The failing assertion tells Claude what to change.
          bordes:
            es: >-
              Iterar contra pruebas da un código tan bueno como ellas, y ninguna tenía una cesta vacía.
            en: >-
              Iterating against tests gives code only as good as the tests, and none had an empty basket.
      - id: iterar-se-va-antes
        escenario: S5
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Las pruebas son buenas, pero a veces Claude termina sin ejecutarlas.
        enunciado:
          es: >-
            Un trabajo nocturno implementa tickets pequeños para un servicio meteorológico con una batería de pruebas
            completa, casos límite incluidos, que Claude nunca ha manipulado. Siempre que la ejecuta, lee los fallos y
            los arregla. Pero en uno de cada ocho trabajos hace una última edición, canta victoria sin repetir nada y
            deja la rama en rojo. El prompt ya dice, en mayúsculas, que pruebe antes de acabar. ¿Qué cierra ese hueco?
          en: >-
            An overnight job implements small tickets for a weather service against a thorough suite, edge cases
            included, which Claude has never tampered with. Whenever Claude runs it, it reads the failures and fixes
            them. But in one job out of eight it makes a last edit, declares success without rerunning anything, and
            leaves the branch red. The prompt already says, in capitals, to test before finishing. What closes the
            gap?
        correctas: [parada]
        explicaciones:
          rojo:
            trampa: lugar
            es: >-
              Las pruebas sí detectan el fallo, como demuestra la rama en rojo.
            en: >-
              The tests do detect the fault, as the red branch shows.
          proteger:
            trampa: lugar
            es: >-
              Responde a otro problema: pruebas editadas para que pasen.
            en: >-
              It answers a different trouble: tests edited to make them pass.
          parada:
            es: >-
              El hook convierte el ruego en una barrera: la batería se ejecuta cada vez que Claude intenta acabar, se
              acuerde o no.
            en: >-
              The hook turns the request into a gate: the suite runs whenever Claude tries to finish, whether it
              remembers or not.
          salida:
            trampa: lugar
            es: >-
              Claude ya lee la salida cuando ejecuta las pruebas. En los trabajos malos nunca hace esa última ronda.
            en: >-
              Claude already reads the output when it runs the tests. In the bad jobs it never runs that last round.
          bordes:
            trampa: lugar
            es: >-
              Más casos no sirven si la batería no se ejecuta tras la última edición.
            en: >-
              More cases do nothing if the suite is not run after the last edit.

  - id: iterar-quien-pregunta
    tarea: "3.5"
    opciones:
      entrevista:
        es: >-
          Hacer que Claude te pregunte por casos límite, modos de fallo y contrapartidas hasta cerrar los puntos
          abiertos.
        en: >-
          Have Claude question you about edge cases, failure modes and trade-offs until the open points are settled.
      preguntar:
        es: >-
          Preguntar tú a Claude cómo se comporta el código existente y que responda a partir del código y su
          historial.
        en: >-
          Question Claude about how the existing code behaves, and have it answer from the source and its history.
      nueva:
        es: >-
          Abrir una sesión nueva y pedir a Claude que implemente la funcionalidad según la especificación escrita,
          comprobaciones incluidas.
        en: >-
          Open a fresh session and ask Claude to implement the feature from the written specification, checks
          included.
      revisar:
        es: >-
          Hacer que un subagente compare el diff terminado con la especificación escrita e informe de lo que falte.
        en: >-
          Have a subagent compare the finished diff with the written specification and report whatever is missing from
          it.
    preguntas:
      - id: iterar-modo-sin-conexion
        escenario: S2
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          Las decisiones pendientes son tuyas y no están en el código.
        enunciado:
          es: >-
            Eres responsable de una app de encuestas de campo y conoces bien su código. Lo único cerrado sobre la
            próxima funcionalidad es «necesita un modo sin conexión». Nada en el código trata la desconexión. Sabes
            qué necesitan tus usuarios cuando alguien te plantea un dilema, pero nunca has diseñado una sincronización
            ni sabes qué dilemas existen. ¿Qué va primero?
          en: >-
            You own a field-survey app and know its source well. All that has been settled about the next feature is
            "it needs an offline mode". Nothing in the code deals with being disconnected. You have opinions about
            what your users need once a dilemma is put to you, but have never designed synchronisation and do not know
            which dilemmas exist. What comes first?
        correctas: [entrevista]
        explicaciones:
          entrevista:
            es: >-
              Claude conoce los dilemas habituales, como las ediciones en conflicto, y tú tienes las respuestas. La
              entrevista une ambas cosas.
            en: >-
              Claude knows the usual dilemmas, such as conflicting edits, and you hold the answers. The interview
              joins the two.
          preguntar:
            trampa: lugar
            es: >-
              Ya conoces el código, y no contiene respuestas sobre trabajar sin conexión.
            en: >-
              You know the code, and it contains no answers about working offline.
          nueva:
            trampa: lugar
            es: >-
              Con una especificación de una línea, Claude tomaría a ojo todas las decisiones importantes.
            en: >-
              From a one-line specification, Claude would take every important decision by guesswork.
          revisar:
            trampa: lugar
            es: >-
              No hay ni diff ni una especificación con la que merezca la pena cotejarlo.
            en: >-
              There is neither a diff nor a specification worth checking it against.
      - id: iterar-especificacion-cerrada
        escenario: S4
        fuente: https://code.claude.com/docs/en/best-practices
        dato: >-
          La especificación está completa y la sesión, llena de descartes.
        enunciado:
          es: >-
            Tras noventa minutos de preguntas en ambos sentidos sobre el viejo registro de parcelas de un cementerio,
            `SPEC.md` nombra los ficheros, las interfaces, los casos límite y una comprobación de extremo a extremo.
            Lo has leído y no te quedan dudas. No se ha escrito código. La conversación es larga e incluye tres
            diseños que se discutieron a fondo y se descartaron. ¿Cómo sigues?
          en: >-
            After ninety minutes of questions in both directions about a cemetery's old plot register, `SPEC.md` names
            the files, the interfaces, the edge cases and an end-to-end check. You have read it and have no doubts
            left. No code has been written. The conversation is long and includes three designs that you discussed in
            detail and then dropped. How do you move on?
        correctas: [nueva]
        explicaciones:
          entrevista:
            trampa: pesada
            es: >-
              No queda ningún punto abierto, así que más preguntas solo alargan la conversación.
            en: >-
              No point remains open, so more questions only lengthen the conversation.
          preguntar:
            trampa: lugar
            es: >-
              Lo que había que averiguar del código antiguo ya está en el documento.
            en: >-
              What had to be learned about the old code is already in the document.
          nueva:
            es: >-
              El documento lleva todo lo necesario, y un contexto limpio evita que los diseños descartados se cuelen
              en el código.
            en: >-
              The document carries everything needed, and a clean context keeps the dropped designs from leaking into
              the code.
          revisar:
            trampa: lugar
            es: >-
              Es un buen paso después de implementar; todavía no hay diff.
            en: >-
              That is a good step after implementation; there is no diff yet.
