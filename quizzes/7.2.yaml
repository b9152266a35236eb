preguntas:
  - id: repaso-skill-que-escribe
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      Una skill de auditoría lleva `allowed-tools: Read` y, aun así, Claude edita un fichero mientras la usa. Con el
      Claude Code de hoy, ¿qué cambio en su cabecera le retira Edit mientras está activa?
    opciones:
      - texto: >-
          Añadir `context: fork`, para que trabaje en un subagente.
        explicacion: >-
          Separa su contexto de la conversación, pero eso no le quita por sí solo ninguna herramienta.
      - texto: >-
          Añadir `disallowed-tools`, con Edit entre sus valores.
        correcta: true
        explicacion: >-
          Ese campo retira herramientas mientras la skill está activa. `allowed-tools` solo las aprueba de antemano,
          aunque la guía lo presente como un límite.
      - texto: >-
          Añadir `paths`, con los ficheros que audita.
        explicacion: >-
          Decide con qué ficheros se activa la skill, no lo que puede hacer con ellos.
      - texto: >-
          Añadir `disable-model-invocation`, con el valor `true`.
        explicacion: >-
          Impide que Claude la lance por su cuenta. Cuando la lanzas tú, tiene las mismas herramientas.

  - id: repaso-hook-que-no-frena
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Un hook `PreToolUse` detecta que una orden va a borrar una tabla, escribe el motivo como texto en la salida de
      error y termina con el código 1. La tabla se borra. ¿Qué cambio lo habría impedido?
    opciones:
      - texto: >-
          Registrarlo en `PostToolUse` y terminar con el código 2.
        explicacion: >-
          Ese evento llega con la orden ya ejecutada. Ningún código deshace el borrado.
      - texto: >-
          Dejarlo en `PreToolUse` y terminar con el código 0.
        explicacion: >-
          Sin una denegación en JSON, el 0 indica que el hook no tiene objeciones.
      - texto: >-
          Registrarlo en `PostToolUse` y terminar con el código 0.
        explicacion: >-
          Actuaría tarde y, además, sin señalar ningún problema.
      - texto: >-
          Dejarlo en `PreToolUse` y terminar con el código 2.
        correcta: true
        explicacion: >-
          El momento era el bueno. El 1 solo cuenta como un error del hook y la llamada sigue; el 2 la bloquea.

  - id: repaso-ci-sin-normas
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      La revisión automática de tu equipo seguía las normas de `CLAUDE.md`. Alguien cambió las opciones de `claude -p`
      para que arrancara antes, y desde entonces es como si ese fichero no existiera. ¿Qué opción añadió?
    opciones:
      - texto: >-
          `--bare`
        correcta: true
        explicacion: >-
          Se salta la carga automática de `CLAUDE.md`, los hooks y las skills, entre otras cosas. Con ella, las normas
          hay que pasarlas de forma explícita.
      - texto: >-
          `--continue`
        explicacion: >-
          Recupera la última conversación. No deja fuera las instrucciones del proyecto.
      - texto: >-
          `--max-turns`
        explicacion: >-
          Pone un tope de turnos. Puede cortar la revisión, pero las instrucciones llegan igual.
      - texto: >-
          `--allowedTools`
        explicacion: >-
          Aprueba herramientas de antemano. `CLAUDE.md` se carga al arrancar, sin necesitar ninguna.

  - id: repaso-servidor-que-no-llega
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Añades un servidor MCP con `claude mcp add`, sin indicar el ámbito. Funciona en ese proyecto. Después subes todos
      tus cambios al repositorio. ¿Quién lo tiene disponible?
    opciones:
      - texto: >-
          Tú, en todos tus proyectos.
        explicacion: >-
          Eso es el ámbito de usuario. Comparte fichero con el local, pero hay que pedirlo con `--scope user`.
      - texto: >-
          Todo el equipo, dentro de ese proyecto.
        explicacion: >-
          Eso es el ámbito de proyecto, que se guarda en `.mcp.json` y se pide con `--scope project`.
      - texto: >-
          Tú, cuando trabajes en ese proyecto.
        correcta: true
        explicacion: >-
          Por defecto se usa el ámbito local, el que falta en la guía. Se guarda en `~/.claude.json`, fuera del
          repositorio, ligado a ese proyecto.
      - texto: >-
          Todo el equipo, en todos sus proyectos.
        explicacion: >-
          Ninguno de los tres ámbitos de `claude mcp add` llega tan lejos.

  - id: repaso-confianza-medida
    doctrina: true
    enunciado: >-
      Extraes pólizas con un 96 % de exactitud global. Con datos etiquetados ves que, con confianza alta, las impresas
      aciertan el 99,5 % y las manuscritas, el 80 %. Con confianza baja, ninguna pasa del 70 %. Necesitas un 99 % en lo
      que nadie revise. ¿Qué aceptas sin revisión, aparte de tomar muestras?
    opciones:
      - texto: >-
          Las de confianza alta, sean impresas o manuscritas.
        explicacion: >-
          En las manuscritas, la confianza alta falla una de cada cinco veces. La señal solo vale donde la medida la
          respalda.
      - texto: >-
          Las impresas, siempre que su confianza sea alta.
        correcta: true
        explicacion: >-
          Es el único grupo que, medido, supera el 99 %. La confianza sirve aquí porque se ha calibrado por tipo de
          documento.
      - texto: >-
          Las impresas, sea alta o baja su confianza.
        explicacion: >-
          Las impresas de confianza baja no pasan del 70 %, muy lejos de lo que necesitas.
      - texto: >-
          Ninguna, sea cual sea su tipo o su confianza.
        explicacion: >-
          Sería lo prudente sin medidas. Con ellas, gastas revisores en un grupo que ya cumple el objetivo.
