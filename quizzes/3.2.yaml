preguntas:
  - id: skill-resumen-sin-historial
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      En un estudio de cartografía, `/acta` debe poner por escrito las decisiones tomadas durante la sesión. Lleva
      `context: fork`, y siempre contesta que no encuentra ninguna. ¿Qué cambias?
    opciones:
      - texto: >-
          Quito ese campo de la cabecera.
        correcta: true
        explicacion: >-
          El subagente no recibe el historial, que es justo el material de esta skill. Tiene que correr en la
          conversación.
      - texto: >-
          Añado `agent: Explore` a la cabecera.
        explicacion: >-
          Cambia quién recibe el encargo, pero sigue sin ver lo hablado. Convendría para buscar en el código.
      - texto: >-
          Añado `allowed-tools: Read Grep`.
        explicacion: >-
          Evita preguntas de permiso. Aquí no se ha denegado nada: faltan los datos.
      - texto: >-
          Detallo más su `description`.
        explicacion: >-
          La descripción influye en cuándo se invoca. Esta skill ya se invoca bien.

  - id: skill-aprobar-no-es-limitar
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      Una skill que cuenta inscripciones de una maratón lleva `allowed-tools: Read`. La sesión, con el Claude Code
      actual, está en `acceptEdits` y no tiene reglas de permisos. Durante la skill, Claude llama a `Edit` sobre un CSV
      del proyecto. ¿Qué ocurre?
    opciones:
      - texto: >-
          Se deniega, porque falta en la lista de la cabecera.
        explicacion: >-
          Es lo que sugiere el nombre del campo, pero la lista solo concede. Denegaría `disallowed-tools`.
      - texto: >-
          Se abre un diálogo, porque nadie la aprobó antes.
        explicacion: >-
          Pasaría en el modo manual. Aquí el modo de la sesión ya acepta las ediciones.
      - texto: >-
          Se aplica, porque rigen los permisos habituales.
        correcta: true
        explicacion: >-
          Lo que la cabecera no nombra conserva sus permisos, y en este modo las ediciones pasan.
      - texto: >-
          Se aplica a una copia, porque la skill va aislada.
        explicacion: >-
          Una skill no copia ficheros. Ni siquiera `context: fork` los aísla: solo separa la conversación.

  - id: skill-mejora-que-no-llega
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      El equipo de una radio añade un paso a su skill `/parrilla` y lo sube. Tú actualizas el repositorio, ves el paso
      en `.claude/skills/parrilla/SKILL.md` y abres otra sesión. La orden funciona, pero solo a ti te ejecuta la versión
      de hace meses. ¿Dónde miras primero?
    opciones:
      - texto: >-
          En `.claude/commands/`, por si queda una orden antigua.
        explicacion: >-
          Con el mismo nombre, la skill tiene prioridad sobre la orden. Además, afectaría a todos.
      - texto: >-
          En `~/.claude/skills/`, por si hay una copia homónima.
        correcta: true
        explicacion: >-
          La personal gana a la del proyecto. Con otro nombre tendrías las dos.
      - texto: >-
          En `.claude/settings.json`, por si falta registrarla.
        explicacion: >-
          Las skills se descubren por su carpeta. No hay una lista en la que inscribirlas.
      - texto: >-
          En su cabecera, por si impide que la invoque el modelo.
        explicacion: >-
          Eso decide quién la inicia, no qué texto se carga, y sería igual para todo el equipo.

  - id: skill-norma-de-siempre
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      En una plataforma de oposiciones, «llama *aspirante* al usuario, nunca *cliente*» afecta a casi cualquier tarea.
      Está en una skill bien descrita, y Claude lo cumple solo en las sesiones en que la carga. ¿Qué haces con esa
      línea?
    opciones:
      - texto: >-
          Dejarla donde está y añadir `context: fork`.
        explicacion: >-
          Una pauta sin tarea no le da nada que hacer a un subagente, y quedaría fuera de la conversación.
      - texto: >-
          Llevarla a una orden de `.claude/commands/`.
        explicacion: >-
          Una orden también espera a que alguien la invoque. Sirve para un trabajo ocasional.
      - texto: >-
          Llevarla a una skill personal de cada miembro.
        explicacion: >-
          Cambia quién la tiene, pero seguiría cargándose solo al usarla.
      - texto: >-
          Llevarla al `CLAUDE.md` de la raíz del proyecto.
        correcta: true
        explicacion: >-
          Es breve y vale siempre, así que debe estar presente sin que nadie lo decida.
