preguntas:
  - id: explorar-nominas-en-general
    tarea: "5.4"
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    doctrina: true
    enunciado: >-
      Llevas tres horas estudiando con Claude Code un motor de nóminas, y `/context` marca un 88 %. Antes citaba clases
      y líneas; ahora habla de lo que «suele hacerse» con las retenciones. Las doce conclusiones de la mañana, aún
      provisionales, solo están en el chat. Las necesitas para la siguiente duda, que tendrás que discutir con él paso a
      paso. ¿Qué haces?
    opciones:
      - texto: >-
          Volcar los hallazgos a un fichero de notas y seguir tras un `/compact`.
        correcta: true
        explicacion: >-
          Las respuestas genéricas delatan la saturación. Primero se pone a salvo lo aprendido, y luego se hace sitio.
      - texto: >-
          Delegar en un subagente, con los hallazgos y sus rutas en el encargo.
        explicacion: >-
          Un trabajo con muchas idas y venidas va mal en un subagente, y la sesión seguiría degradada. Vale con mucha
          lectura para una respuesta corta.
      - texto: >-
          Anotar en un manifiesto las fases terminadas y reanudar con `--resume`.
        explicacion: >-
          Reanudar devuelve el mismo historial saturado. El manifiesto es para un programa que encadena fases, y
          `--resume`, para una conversación sana.
      - texto: >-
          Fijar los hallazgos en el `CLAUDE.md` de la raíz y vaciar con `/clear`.
        explicacion: >-
          Unas conclusiones provisionales viajarían en todas las sesiones del equipo. Ahí va solo lo breve y permanente.

  - id: explorar-servicios-de-madrugada
    tarea: "5.4"
    fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
    doctrina: true
    enunciado: >-
      Un script de Python recorre de madrugada treinta servicios, con un `claude -p` independiente para cada uno.
      Algunas noches la máquina se reinicia a medias. Quieres que, al volver, el propio script decida cuáles saltarse y
      recupere sus hallazgos, sin consultar a ningún modelo. ¿Dónde guardas ese estado?
    opciones:
      - texto: >-
          En el texto del encargo que recibe el siguiente subagente.
        explicacion: >-
          El encargo desaparece con el proceso. Valdría si lo necesitara un subagente recién creado.
      - texto: >-
          En el `CLAUDE.md` de la raíz, en una línea breve.
        explicacion: >-
          Es un estado pasajero, y viajaría en todas las sesiones del equipo. Encajaría para algo permanente que todo el
          equipo necesita.
      - texto: >-
          En un manifiesto de forma fija, escrito tras cada fase.
        correcta: true
        explicacion: >-
          Lo lee un programa, así que necesita forma fija. Escrito tras cada fase, sobrevive al reinicio.
      - texto: >-
          En un fichero de notas que Claude actualiza y relee.
        explicacion: >-
          La prosa sirve a un modelo, pero un script no puede fiarse de su forma. Sería la respuesta para los hallazgos
          de una exploración en curso.

  - id: explorar-reanudacion-a-ciegas
    tarea: "5.4"
    fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
    doctrina: true
    enunciado: >-
      Una exploración de ocho fases se corta en la sexta. Al relanzarla, sin cambios en el código, se salta las cinco
      primeras y empieza por la sexta. Pero su encargo trae vacío el apartado «Lo que ya sabemos», que en las
      ejecuciones sin corte llega lleno. ¿Qué defecto lo explica?
    opciones:
      - texto: >-
          El manifiesto guarda la marca de terminado, pero no lo hallado.
        correcta: true
        explicacion: >-
          Los hallazgos vivían solo en memoria. La marca permite saltar una fase, pero no informar a la siguiente.
      - texto: >-
          El manifiesto no registra de qué entradas partió cada fase.
        explicacion: >-
          El código no ha cambiado, y el problema no es un dato viejo. Sería la respuesta si se reutilizaran hallazgos
          de un código ya cambiado.
      - texto: >-
          El manifiesto se escribe una sola vez, al final del programa.
        explicacion: >-
          Entonces habría repetido las cinco primeras. Encajaría si tras un corte no constara ninguna fase.
      - texto: >-
          Cada fase se anota en el manifiesto antes de lanzarla.
        explicacion: >-
          Entonces se habría saltado también la sexta. Valdría si se saltara una fase que quedó a medias.

  - id: explorar-ultimos-pasos-perdidos
    tarea: "5.4"
    fuente: https://code.claude.com/docs/en/context-window
    enunciado: >-
      Claude Code sigue un procedimiento de migración de 9000 tokens, que cargaste con `/migrar`. Tras `/compact`, con
      la ventana al 20 %, cumple al pie de la letra los diez primeros pasos y actúa como si los seis últimos no
      existieran. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          La ventana está saturada y el modelo atiende peor a lo anterior.
        explicacion: >-
          La ventana está casi vacía, y el olvido ha sido brusco. Sería la respuesta con un deterioro gradual y la
          ventana llena.
      - texto: >-
          El resumen de la compactación omitió un detalle de la conversación.
        explicacion: >-
          Los pasos no dependen del resumen: lo invocado se vuelve a cargar aparte. Encajaría si el dato solo se hubiera
          dicho en el chat.
      - texto: >-
          De una skill larga solo ha vuelto el comienzo tras compactar.
        correcta: true
        explicacion: >-
          De cada skill usada vuelven los primeros 5000 tokens, y el resto queda fuera.
      - texto: >-
          Una regla por ruta no se ha recargado tras la compactación.
        explicacion: >-
          El procedimiento se invocó por su nombre, no al leer un fichero. Valdría si la norma viviera en una regla con
          `paths`.
