preguntas:
  - id: explorar-cambio-de-asunto
    tarea: "5.4"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Llevas tres horas estudiando con Claude Code el cálculo de primas de una aseguradora, y la ventana está al 85 %.
      Has comprobado que todas las conclusiones están en un fichero de notas. Ahora vas a trabajar mano a mano con él en
      el portal de empleados, que no tiene relación. ¿Qué haces primero?
    opciones:
      - texto: >-
          Compactar, indicando que se conserven las conclusiones.
        explicacion: >-
          Es lo indicado si sigues con lo mismo. Aquí arrastrarías un resumen que no viene al caso.
      - texto: >-
          Vaciar la conversación y empezar en limpio.
        correcta: true
        explicacion: >-
          Lo aprendido está a salvo en el disco y cambias de asunto: es el momento de `/clear`.
      - texto: >-
          Pasar los hallazgos al `CLAUDE.md` de la raíz.
        explicacion: >-
          Ya están guardados. Ahí viajarían en todas las sesiones del equipo, y la ventana seguiría llena.
      - texto: >-
          Delegar el trabajo nuevo en un subagente.
        explicacion: >-
          Sirve para leer mucho y contar poco. Un trabajo con idas y venidas va mejor en la conversación principal.

  - id: explorar-dos-ficheros
    tarea: "5.4"
    fuente: https://code.claude.com/docs/en/sub-agents
    enunciado: >-
      Afinas con Claude Code el cálculo de turnos de un hospital. La ventana está al 20 %. Falta ajustar dos funciones
      que ya ha leído, y querrás opinar sobre cada cambio. ¿Cómo continúas?
    opciones:
      - texto: >-
          En la misma conversación, tal como está.
        correcta: true
        explicacion: >-
          Hay sitio, el material ya está cargado y el trabajo pide idas y venidas. No hay nada que aislar.
      - texto: >-
          En un subagente que devuelva el resultado.
        explicacion: >-
          Compensa cuando se lee mucho para contestar poco. Aquí perderías el diálogo y habría que releer.
      - texto: >-
          En la misma conversación, tras compactar.
        explicacion: >-
          Cambiarías detalle útil por un espacio que no necesitas.
      - texto: >-
          En una sesión nueva, con un fichero de notas.
        explicacion: >-
          Es la salida para una sesión saturada, y esta no lo está.

  - id: explorar-marca-prematura
    tarea: "5.4"
    fuente: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
    doctrina: true
    enunciado: >-
      Un programa analiza de noche los 30 módulos de una red de aguas y anota cada uno en un manifiesto. Tras una caída
      en el 18, se relanza, sigue por el 19 y termina sin errores. El informe no dice nada del 18. ¿Qué explica mejor el
      hueco?
    opciones:
      - texto: >-
          El estado se guarda una sola vez, al acabar el programa.
        explicacion: >-
          Entonces la caída no habría dejado nada, y se habría empezado por el primero.
      - texto: >-
          Los encargos no incluyen lo hallado en las fases previas.
        explicacion: >-
          Daría análisis inconexos, pero no haría saltarse un módulo.
      - texto: >-
          Las huellas no se comparan con el código que hay ahora.
        explicacion: >-
          Eso deja hallazgos anticuados. Del 18 no hay ninguno.
      - texto: >-
          Cada fase se da por hecha en el momento de lanzarla.
        correcta: true
        explicacion: >-
          El 18 constaba sin haber producido nada. La marca se escribe después, junto con el resultado.

  - id: explorar-regla-tras-compactar
    tarea: "5.4"
    fuente: https://code.claude.com/docs/en/context-window
    enunciado: >-
      En el código de una sede electrónica, Claude cumplía una regla con `paths` que exige citar la ordenanza en cada
      tasa. Lee después decenas de ficheros de otras carpetas, la sesión se compacta y, en el informe final, ya no la
      cita. Quieres que esa exigencia no falte nunca. ¿Dónde la pones?
    opciones:
      - texto: >-
          En un `CLAUDE.md` dentro de la carpeta de las tasas.
        explicacion: >-
          Se comporta igual que la regla por ruta: tras compactar, puede faltar hasta que se lea otro fichero de allí.
      - texto: >-
          En el `CLAUDE.md` de la raíz del repositorio.
        correcta: true
        explicacion: >-
          Ese fichero se recarga del disco después de cada compactación.
      - texto: >-
          En el primer mensaje de cada conversación.
        explicacion: >-
          Los mensajes se sustituyen por el resumen, que puede omitirla.
      - texto: >-
          En el fichero de notas de la exploración.
        explicacion: >-
          Sobrevive en el disco, pero nada asegura que esté en la petición. Es el sitio de los hallazgos.
