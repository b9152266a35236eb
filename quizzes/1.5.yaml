preguntas:
  - id: hooks-peso-ausente
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Un hook `PreToolUse` de Python termina con 2 si una carga supera el peso máximo. Llega una llamada sin el campo
      `kilos`, y el script muere con un `KeyError`, sin imprimir ningún JSON. La herramienta está aprobada de antemano.
      ¿Qué pasa?
    opciones:
      - texto: >-
          Se deniega, y Claude recibe la excepción como motivo.
        explicacion: >-
          Ocurriría si el script capturase el error y terminara con 2, que es lo que debería hacer.
      - texto: >-
          Queda en espera hasta que una persona la confirme.
        explicacion: >-
          Para eso el hook tiene que devolver `ask`. Una avería no lo hace por él.
      - texto: >-
          Se ejecuta con los argumentos que escribió Claude.
        correcta: true
        explicacion: >-
          Python termina con 1, que es un error no bloqueante. La barrera queda abierta.
      - texto: >-
          Se ejecuta, pero su resultado se le oculta a Claude.
        explicacion: >-
          Cambiar lo que lee Claude es cosa de un `PostToolUse` con `updatedToolOutput`.

  - id: hooks-millas-y-kilometros
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Dos servidores MCP de terceros dan distancias, uno en millas y otro en kilómetros, cada cual con su unidad. Al
      sumar tramos, Claude olvida a veces convertir. Quieres que solo llegue a ver kilómetros. ¿Qué configuras?
    opciones:
      - texto: >-
          `PostToolUse`, devolviendo `updatedToolOutput`.
        correcta: true
        explicacion: >-
          Sustituye el resultado antes de que el modelo lo lea. Las millas no entran en el contexto.
      - texto: >-
          `PostToolUse`, devolviendo `additionalContext`.
        explicacion: >-
          Añade una nota y deja las millas donde estaban. Sirve para advertir de algo, no para normalizar.
      - texto: >-
          `PreToolUse`, devolviendo `updatedInput`.
        explicacion: >-
          Cambia los argumentos. Sería lo adecuado si la unidad equivocada fuera en la llamada, y no en la respuesta.
      - texto: >-
          `PreToolUse`, devolviendo `permissionDecision`.
        explicacion: >-
          Decide si la llamada se hace. Denegarla te deja sin la distancia.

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

  - id: hooks-anulacion-consumada
    tarea: "1.5"
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Un hook `PostToolUse` detecta que se ha anulado un vuelo de grupo sin permiso y sustituye el resultado por
      «Anulación rechazada». La herramienta había terminado bien. ¿Cuál es la situación?
    opciones:
      - texto: >-
          La reserva sigue en pie, y Claude cree que sigue en pie.
        explicacion: >-
          Es lo que habría logrado un `PreToolUse` que denegara la llamada.
      - texto: >-
          La reserva está anulada, y Claude cree que sigue en pie.
        correcta: true
        explicacion: >-
          El efecto ya se produjo, y el hook solo ha cambiado lo que se lee. Ahora, además, el agente informará mal.
      - texto: >-
          La reserva está anulada, y Claude sabe que está anulada.
        explicacion: >-
          Así sería sin el hook, o con uno que solo añadiera una nota al resultado.
      - texto: >-
          La reserva sigue en pie, y Claude cree que está anulada.
        explicacion: >-
          Haría falta impedir la operación y fingir un éxito. Un hook posterior no puede impedirla.
