preguntas:
  - id: hooks-inventario
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Claude Code actualiza el inventario de un museo, y cada encargo debe dejar escrita un acta. Las llamadas que hace
      son correctas, y su número varía. Pero a veces se despide sin haber intentado siquiera escribirla, y nadie lo nota
      hasta el día siguiente. ¿Qué hook lo evita?
    opciones:
      - texto: >-
          Un hook `PreToolUse` que examine los argumentos de la llamada.
        explicacion: >-
          Solo ve las llamadas que se piden, y la del acta no llega a pedirse. Sirve para impedir una acción.
      - texto: >-
          Un hook `PostToolUse` que examine el resultado de la llamada.
        explicacion: >-
          No sabe cuál será la última llamada, ni puede impedir la despedida. Sirve para cambiar lo que Claude lee.
      - texto: >-
          Un hook `UserPromptSubmit` que examine el mensaje del usuario.
        explicacion: >-
          Se ejecuta antes de que empiece el trabajo. Sirve para bloquear un mensaje.
      - texto: >-
          Un hook `Stop` que examine el estado final del trabajo.
        correcta: true
        explicacion: >-
          Se dispara cuando Claude va a terminar, y puede devolverlo al trabajo si falta el acta.

  - id: hooks-invernadero
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Un servidor MCP de otra empresa da las temperaturas de un invernadero: unas sondas, en Celsius, y otras, en
      Fahrenheit, siempre con su unidad. Cuando Claude tiene delante cifras de las dos escalas, a veces las mezcla y
      abre las ventanas sin motivo. ¿Qué haces?
    opciones:
      - texto: >-
          Sustituir el resultado desde un hook, con `updatedToolOutput`.
        correcta: true
        explicacion: >-
          La conversión tiene una regla exacta. Un `PostToolUse` la aplica siempre, y Claude solo ve una escala.
      - texto: >-
          Acompañar el resultado desde un hook, con `additionalContext`.
        explicacion: >-
          Seguiría teniendo delante las dos escalas. La nota es para un dato correcto al que le falta una advertencia.
      - texto: >-
          Cambiar lo que devuelve la herramienta en el propio servidor.
        explicacion: >-
          Sería lo mejor si el servidor fuera tuyo, pero es de otra empresa.
      - texto: >-
          Dejar el resultado como llega y que lo interprete el modelo.
        explicacion: >-
          Es lo que ya falla. Se deja al modelo lo que no admite una regla.

  - id: hooks-cine
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Un hook debe impedir que `mcp__cine__anular_pase` anule pases con entradas vendidas. La primera línea de su script
      escribe en un registro. Lo pruebas a mano, y escribe y deniega. En una sesión, el pase se anula con éxito y el
      registro sigue vacío horas después. ¿Cuál es la causa?
    opciones:
      - texto: >-
          El matcher no coincide con el nombre de la herramienta.
        correcta: true
        explicacion: >-
          El script no llegó a ejecutarse. Un nombre sin comodines se compara entero, y `anular_pase` a secas no
          coincidiría.
      - texto: >-
          El script termina con el código de salida 1.
        explicacion: >-
          Dejaría pasar la llamada, pero antes habría escrito en el registro.
      - texto: >-
          El hook está declarado en el evento `PostToolUse`.
        explicacion: >-
          Llegaría tarde para impedirla, pero se habría ejecutado, porque la herramienta terminó bien.
      - texto: >-
          El hook está declarado con `async` y corre en segundo plano.
        explicacion: >-
          Su decisión no contaría, pero el script habría dejado su línea en el registro.

  - id: hooks-grua-con-supervisora
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      En una asistencia en carretera, un hook deniega las grúas de más de 200 kilómetros y explica el límite. Ahora la
      empresa quiere admitir algunas, a juicio de la supervisora, que es quien maneja la sesión. Una grúa enviada no se
      puede anular. ¿Qué debe devolver el hook en esos casos?
    opciones:
      - texto: >-
          `deny`, con el motivo y una alternativa.
        explicacion: >-
          Es lo indicado si el límite no admite excepciones. Así la supervisora no podría dejar pasar ninguna.
      - texto: >-
          `allow`, con una anotación para revisarla después.
        explicacion: >-
          La grúa saldría sin preguntar, y la revisión llegaría con el gasto hecho.
      - texto: >-
          `updatedInput`, con el trayecto ajustado al máximo.
        explicacion: >-
          Reescribir argumentos es para correcciones inocuas. Aquí el coche se quedaría a medio camino.
      - texto: >-
          `ask`, con los kilómetros que pide esa grúa.
        correcta: true
        explicacion: >-
          Hay alguien delante con autoridad para decidir, y la llamada espera a su respuesta.
