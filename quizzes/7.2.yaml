preguntas:
  - id: repaso-ferri-sin-autorizacion
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
    doctrina: true
    enunciado: >-
      El agente de una naviera intenta cambiar un billete. La herramienta responde que los datos son válidos y que la
      tarifa admite el cambio, pero que la cuenta del agente no está autorizada para tocar reservas de grupo. El
      servicio funciona con normalidad, y el cliente necesita viajar mañana. ¿Qué debe hacer el agente?
    opciones:
      - texto: >-
          Repetir la llamada a la herramienta con los mismos argumentos.
        explicacion: >-
          Es lo indicado ante un error transitorio. La autorización no aparecerá por insistir.
      - texto: >-
          Corregir los argumentos y llamar de nuevo a la herramienta.
        explicacion: >-
          Resuelve un error de validación, y los datos son válidos.
      - texto: >-
          Explicar al cliente el resultado que ha dado la herramienta.
        explicacion: >-
          Bastaría ante una regla de negocio que prohibiera el cambio. Este está permitido, y el cliente se quedaría sin
          él.
      - texto: >-
          Escalar el caso a una persona, con lo que se ha intentado.
        correcta: true
        explicacion: >-
          Es un error de permisos: el cambio procede, pero tiene que hacerlo alguien autorizado.

  - id: repaso-almacen-reescrito
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    doctrina: true
    enunciado: >-
      Hace un mes investigaste con Claude el programa de un almacén. Desde entonces, el equipo ha reescrito casi todos
      los ficheros que leyó, aunque siguen valiendo tres conclusiones sobre el negocio. Hoy quieres continuar con un
      único cambio, ya elegido, cuyos pasos dependen unos de otros. ¿Cómo retomas el trabajo?
    opciones:
      - texto: >-
          Reanudar la sesión y decirle qué ficheros han cambiado.
        explicacion: >-
          Conviene cuando casi todo lo leído sigue valiendo. Aquí arrastrarías un historial lleno de código que ya no
          existe.
      - texto: >-
          Abrir una sesión nueva con un resumen de lo averiguado.
        correcta: true
        explicacion: >-
          Conservas las tres conclusiones y dejas atrás las lecturas caducadas.
      - texto: >-
          Bifurcar la sesión y seguir por separado en cada rama.
        explicacion: >-
          Sirve para comparar alternativas desde una base común. Solo hay una, y las ramas heredarían lo caducado.
      - texto: >-
          Lanzar varios subagentes a la vez, cada uno con su encargo.
        explicacion: >-
          Va bien con trabajos independientes. Estos pasos necesitan el resultado del anterior.

  - id: repaso-balneario-despedida
    fuente: https://code.claude.com/docs/en/features-overview
    doctrina: true
    enunciado: >-
      El agente de un balneario elige bien sus herramientas y recibe de ellas datos correctos. La dirección preferiría
      que, al despedirse, recordara el horario de las piscinas, también en las conversaciones en que no consulta nada.
      Si alguna vez lo olvida, no pasa nada. ¿Qué añades?
    opciones:
      - texto: >-
          Un hook `PreToolUse` que examine la llamada y salga con el código 2.
        explicacion: >-
          Impide una acción que no puede ocurrir ni una vez. Aquí no hay ninguna llamada que frenar.
      - texto: >-
          Un hook `PostToolUse` que examine el resultado y devuelva `updatedToolOutput`.
        explicacion: >-
          Cambia lo que el modelo lee de una herramienta. No actuaría en las conversaciones sin consultas.
      - texto: >-
          Una instrucción en el prompt de sistema que describa la conducta deseada.
        correcta: true
        explicacion: >-
          Es una preferencia de conducta y tolera algún olvido, así que basta con pedirla.
      - texto: >-
          Una descripción de la herramienta que diga cuándo debe usarse.
        explicacion: >-
          Corrige una mala elección de herramienta, y el agente ya las elige bien.

  - id: repaso-imprenta-script-nuevo
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      El revisor nocturno de una imprenta seguía las normas del equipo hasta que alguien cambió la orden `claude -p`
      para que arrancara antes. Ningún otro fichero se tocó, y el ejecutor es el mismo. Desde entonces ignora las
      normas, y tampoco saltan los hooks del repositorio. En las sesiones interactivas todo funciona. ¿Cuál es la causa
      más probable?
    opciones:
      - texto: >-
          La ejecución se ha lanzado con la opción `--bare`.
        correcta: true
        explicacion: >-
          Esa opción omite a la vez `CLAUDE.md` y los hooks. Con ella, las normas hay que pasarlas expresamente.
      - texto: >-
          Las normas están en un fichero de la carpeta personal.
        explicacion: >-
          Entonces el ejecutor no las habría seguido antes, y los hooks del repositorio saltarían igual.
      - texto: >-
          Las normas están en una regla cuyo `paths` no encaja.
        explicacion: >-
          El patrón no ha cambiado, y fallaría también en las sesiones interactivas. Tampoco afecta a los hooks.
      - texto: >-
          Las normas están en una skill que no se ha invocado.
        explicacion: >-
          Explicaría unas normas que llegan solo a veces, pero no que los hooks hayan dejado de saltar.

  - id: repaso-colmenas-dos-censos
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un sistema de investigación prepara el informe con el que una comarca decidirá sus ayudas a la apicultura. Un
      subagente trae 41 000 colmenas, contadas en 2019; otro, 52 000, contadas en 2025. Los dos estudios se publicaron
      este invierno, usan igual definición y método, y nadie los ha rectificado. ¿Cómo presenta las cifras quien
      redacta?
    opciones:
      - texto: >-
          Como un desacuerdo sin resolver, cada una con su fuente.
        explicacion: >-
          Lo sería si contaran lo mismo en el mismo momento. Solo coincide la época de publicación.
      - texto: >-
          Como una evolución en el tiempo, cada una con su fuente.
        correcta: true
        explicacion: >-
          Miden años distintos, así que no se contradicen. Se conservan las dos, con la fecha de cada recuento.
      - texto: >-
          Como una errata y su corrección, cada una con su fuente.
        explicacion: >-
          Valdría si un autor hubiera corregido su cifra. Aquí daría por falso un dato válido de otro año.
      - texto: >-
          Como dos magnitudes distintas, cada una con su fuente.
        explicacion: >-
          Encajaría si una incluyera, por ejemplo, las colmenas de aficionados y la otra no. La definición es la misma.
