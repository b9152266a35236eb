preguntas:
  - id: retomar-dato-que-cambia
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      En un taller de encuadernación, cada sesión debe empezar sabiendo qué pedidos siguen abiertos. La lista cambia a
      diario, ocupa diez líneas y un programa ya sabe imprimirla. ¿Cómo la haces llegar?
    opciones:
      - texto: >-
          Ejecutando ese programa desde un hook `Stop`.
        explicacion: >-
          Corre al terminar cada respuesta, y lo que imprime no llega al modelo. Sirve para guardar algo en el disco.
      - texto: >-
          Pegando su salida de hoy en el `CLAUDE.md`.
        explicacion: >-
          Mañana estaría desfasada. Ese fichero es para lo que no cambia.
      - texto: >-
          Ejecutándolo desde un hook `SessionStart`.
        correcta: true
        explicacion: >-
          Se calcula en cada arranque, y su salida entra en el contexto antes del primer mensaje.
      - texto: >-
          Abriendo siempre con `claude --continue`.
        explicacion: >-
          Recupera lo que se habló, con la lista de entonces. Vale para seguir un razonamiento tras una pausa.

  - id: retomar-salida-larga
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Tu hook de inicio imprimía 9000 caracteres, con la tarea pendiente hacia la mitad. Añades 2000 al final y Claude
      deja de conocer la tarea. ¿Qué cambio lo arregla?
    opciones:
      - texto: >-
          Sustituir el texto añadido por la ruta donde consultarlo.
        correcta: true
        explicacion: >-
          La salida vuelve a quedar bajo 10 000 caracteres y llega entera. Por encima, solo llega un adelanto.
      - texto: >-
          Mover la tarea pendiente a la última línea de todas.
        explicacion: >-
          Pasado el tope, el adelanto es el principio del texto. El final es lo que menos opciones tiene.
      - texto: >-
          Subir el presupuesto que vigila `camino doctor`.
        explicacion: >-
          Ese presupuesto es un aviso para ti. No cambia el tope que Claude Code aplica a los hooks.
      - texto: >-
          Ejecutar `/clear` para que el hook corra otra vez.
        explicacion: >-
          Correría de nuevo, escribiría lo mismo y se cortaría en el mismo sitio.

  - id: retomar-tarea-desfasada
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Usas `camino hook`. Ayer Claude terminó de traducir la carta de un restaurante y te lo confirmó en el chat. Hoy,
      la nota de inicio propone «Traducir la carta» como próxima tarea. El checkpoint tiene la hora del último turno de
      ayer. ¿Qué falló?
    opciones:
      - texto: >-
          El hook de parada no corrió, porque cerraste sin `/exit`.
        explicacion: >-
          Corre tras cada respuesta, y la hora del checkpoint demuestra que lo hizo.
      - texto: >-
          El hook de inicio repitió la nota que había redactado ayer.
        explicacion: >-
          La compone de nuevo cada vez. Si dice lo mismo, es que sus fuentes dicen lo mismo.
      - texto: >-
          La confirmación era larga y no cupo en el checkpoint.
        explicacion: >-
          El checkpoint no guarda mensajes, ni largos ni cortos: solo la fecha y el estado de git.
      - texto: >-
          Nadie marcó esa casilla en el fichero del trabajo.
        correcta: true
        explicacion: >-
          La próxima tarea sale de la primera casilla vacía, y ninguno de los dos hooks las marca.

  - id: retomar-refrescar-la-nota
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      A media sesión cambias el estado de dos trabajos en `.camino/trabajos/`. Quieres que el hook de inicio redacte
      otra nota y conservar lo esencial de la conversación. ¿Qué escribes?
    opciones:
      - texto: >-
          `/clear`, y luego tu mensaje.
        explicacion: >-
          El hook corre, pero la conversación empieza vacía. Sería lo indicado al cambiar de tarea.
      - texto: >-
          `/compact`, y luego tu mensaje.
        correcta: true
        explicacion: >-
          `SessionStart` también ocurre tras compactar, y el resumen mantiene el hilo.
      - texto: >-
          `/context`, y luego tu mensaje.
        explicacion: >-
          Enseña lo que hay cargado. No provoca ningún arranque.
      - texto: >-
          Tu mensaje, sin ninguna orden antes.
        explicacion: >-
          Un turno más solo dispara `Stop`. La nota del arranque se reenvía tal como estaba.
