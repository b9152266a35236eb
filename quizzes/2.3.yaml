preguntas:
  - id: papeles-revista
    tarea: "2.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      En una revista, el agente corrector solo debe señalar erratas en el texto que recibe. Heredó todas las
      herramientas de la redacción, y esta semana ha usado dos veces `publicar_articulo`, que envía el texto a los
      suscriptores. Publicar es siempre cosa de otro agente. ¿Qué haces con ella?
    opciones:
      - texto: >-
          Quitar esa herramienta de la lista que recibe el agente.
        correcta: true
        explicacion: >-
          Su papel no la necesita nunca, así que no hay por qué ofrecérsela. Sin verla en la lista, es muy improbable
          que la pida.
      - texto: >-
          Retener cada llamada a esa herramienta hasta que alguien la apruebe.
        explicacion: >-
          Alguien tendría que rechazar llamadas que nunca proceden. Vale si la necesita a veces y el error es
          irreversible.
      - texto: >-
          Explicar en el prompt cuándo merece la pena usar esa herramienta.
        explicacion: >-
          Para él no hay ocasión buena, y el prompt solo lo hace menos probable. Sirve con una herramienta inofensiva.
      - texto: >-
          Cambiar esa herramienta por otra que haga una sola consulta.
        explicacion: >-
          No necesita ninguna parte de ella. Se estrecha una herramienta general de la que sí hace falta algo.

  - id: papeles-veterinaria
    tarea: "2.3"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      El agente de una clínica veterinaria tiene `ver_alergias`, `recetar` y `dar_cita`. Todo caso debe arrancar con la
      ficha de alergias del animal, pero unas veces contesta sin mirarla y otras receta directamente. El modelo admite
      llamadas forzadas. ¿Qué `tool_choice` envías en la primera petición?
    opciones:
      - texto: >-
          `{"type": "auto"}`, con la lista de herramientas de siempre.
        explicacion: >-
          Deja abiertos los dos fallos. Es el valor al que volver desde la segunda petición.
      - texto: >-
          `{"type": "any"}`, con la lista de herramientas de siempre.
        explicacion: >-
          Obliga a llamar, pero recetar también cuenta. Sirve cuando vale cualquiera de las herramientas.
      - texto: >-
          `{"type": "tool"}`, con el nombre de una herramienta de la lista.
        correcta: true
        explicacion: >-
          Solo el nombre garantiza que la primera llamada sea `ver_alergias`. Después hay que dejar de forzar.
      - texto: >-
          `{"type": "none"}`, con la lista de herramientas de siempre.
        explicacion: >-
          Impediría también mirar la ficha. Es para un turno que solo debe redactar.

  - id: papeles-archivo
    tarea: "2.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/custom-tools
    enunciado: >-
      Un archivo municipal usa el Agent SDK actual. Su agente ve justo las herramientas que debe y elige bien
      `mcp__archivo__buscar`, que es inofensiva. Pero cada llamada se detiene en una pregunta de permiso, y de noche no
      hay nadie que la conteste. ¿Qué cambias en las opciones?
    opciones:
      - texto: >-
          Dejar en `tools` solo las herramientas integradas que hacen falta.
        explicacion: >-
          Decide qué herramientas integradas hay. No afecta a las de MCP ni aprueba nada.
      - texto: >-
          Añadir a `allowedTools` el nombre de la herramienta en cuestión.
        correcta: true
        explicacion: >-
          Esa opción aprueba de antemano: la llamada pasa sin preguntar, y lo demás queda igual.
      - texto: >-
          Añadir a `disallowedTools` el nombre de la herramienta, sin patrón.
        explicacion: >-
          La retiraría, y el agente la necesita. Es lo indicado para que deje de verla.
      - texto: >-
          Añadir a `disallowedTools` la herramienta con un patrón entre paréntesis.
        explicacion: >-
          Un patrón deniega ciertas llamadas, como en `Bash(rm *)`. Aquí hay que dejarlas pasar.

  - id: papeles-universidad
    tarea: "2.3"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
    enunciado: >-
      El asistente de una universidad tiene ciento sesenta herramientas bien descritas, cada una con su propio esquema.
      Son propias de su papel y el uso se reparte por igual entre ellas, aunque una conversación solo necesita dos o
      tres, imposibles de prever. Llenan buena parte del contexto, y las trazas muestran elecciones equivocadas. ¿Qué
      haces?
    opciones:
      - texto: >-
          Revisar los registros y retirar las definiciones que ya nadie utiliza.
        explicacion: >-
          Es lo primero que se mira, pero aquí se usan todas. No habría ninguna que retirar.
      - texto: >-
          Dejarle solo las del caso habitual y pasar lo raro por un coordinador.
        explicacion: >-
          Funciona cuando unas pocas cubren casi todo. Aquí no hay caso habitual, y casi cada consulta daría ese rodeo.
      - texto: >-
          Diferir las definiciones y que el agente las busque al necesitarlas.
        correcta: true
        explicacion: >-
          Es un catálogo grande del que cada caso usa poco. Así solo carga las que necesita, sin perder ninguna.
      - texto: >-
          Retener las llamadas delicadas hasta que las apruebe tu código.
        explicacion: >-
          Protege de un error irreversible. No libera contexto ni le ayuda a elegir.
