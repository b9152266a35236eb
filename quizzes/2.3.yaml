preguntas:
  - id: papeles-buzon-fincas
    tarea: "2.3"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      Un administrador de fincas procesa cada correo con una sola petición. Debe acabar en `anotar_queja`, `anotar_pago`
      o `descartar`, según lo que diga. Algunos se pierden porque el modelo responde con un párrafo. El modelo admite
      llamadas forzadas. ¿Qué `tool_choice` envías?
    opciones:
      - texto: "`auto`, con un recordatorio en el prompt."
        explicacion: Reduce los párrafos, pero los sigue permitiendo. Es el recurso cuando no se puede forzar.
      - texto: "`tool`, con el nombre de la más frecuente."
        explicacion: Habría siempre llamada, pero todos los correos irían a la misma herramienta.
      - texto: "`any`, con las tres dentro de la lista."
        correcta: true
        explicacion: Obliga a llamar y deja que el contenido decida a cuál.
      - texto: "`none`, con las tres descritas en el prompt."
        explicacion: Prohíbe las llamadas, de modo que todas las respuestas serían texto.

  - id: papeles-escape-sin-fin
    tarea: "2.3"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      El agente de una sala de escape debe empezar por `ver_agenda`, y el bucle envía ese nombre en el `tool_choice` de
      todas las peticiones. La herramienta responde bien, pero se llama hasta agotar el tope de turnos. ¿Cómo lo
      corriges?
    opciones:
      - texto: Pasando a `auto` desde la segunda petición.
        correcta: true
        explicacion: El primer paso queda asegurado, y después el modelo puede reservar o contestar.
      - texto: Pasando a `any` desde la segunda petición.
        explicacion: Podría cambiar de herramienta, pero seguiría obligado a llamar y nunca terminaría.
      - texto: Pidiendo en el prompt que no repita consultas.
        explicacion: Una instrucción no puede levantar una obligación que impone la API.
      - texto: Subiendo el tope de turnos que tiene el bucle.
        explicacion: Habría más consultas iguales antes del mismo corte.

  - id: papeles-galeria-consulta-de-mas
    tarea: "2.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      En una galería de arte, el subagente que redacta fichas necesita `ver_medidas` cuando el encargo no las trae, cosa
      frecuente. Pero la llama también cuando ya las tiene. Es una consulta inofensiva, que solo añade un segundo. ¿Qué
      haces?
    opciones:
      - texto: >-
          Retirarla de su lista y pasar esas consultas por el coordinador.
        explicacion: >-
          Se retira lo que el papel no necesita. Esta hace falta a menudo, y cada consulta daría dos vueltas más.
      - texto: >-
          Decirle en el prompt en qué ocasiones merece la pena usarla.
        correcta: true
        explicacion: >-
          El exceso es inofensivo, así que basta con hacerlo menos probable.
      - texto: >-
          Retener cada llamada hasta que la apruebe una persona.
        explicacion: >-
          Es la medida para un error irreversible. Aquí cuesta mucho más que el segundo que ahorra.
      - texto: >-
          Forzarla en el primer turno y pasar a `auto` en los siguientes.
        explicacion: >-
          Así se garantiza un primer paso obligatorio. La llamaría siempre, también cuando sobra.

  - id: papeles-vivero-bash
    tarea: "2.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
    enunciado: >-
      Un vivero monta con el Agent SDK actual un agente que solo debe leer ficheros, y pone `Read` en `allowedTools`. En
      la traza, Bash sigue entre las definiciones y el modelo gasta turnos intentando usarla. ¿Qué hace que deje de
      verla?
    opciones:
      - texto: Añadir `Bash(rm *)` a `disallowedTools`.
        explicacion: Una regla con patrón deniega esas llamadas y deja la herramienta a la vista.
      - texto: Añadir también `Grep` a `allowedTools`.
        explicacion: Esa lista aprueba de antemano. No retira lo que no nombra.
      - texto: Prohibir Bash en el prompt de sistema.
        explicacion: Habría menos intentos, pero la definición seguiría viajando.
      - texto: Dejar únicamente `Read` en la opción `tools`.
        correcta: true
        explicacion: Esa opción decide qué herramientas integradas llegan al contexto.
