preguntas:
  - id: retomar-con-que
    familia: retomar-con-que
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      En un taller de encuadernación, cada sesión empieza con la misma aclaración: las medidas se dan en milímetros,
      primero el alto y luego el ancho. Es así desde que abrió el taller, y deben saberlo las sesiones de las tres
      personas que comparten el proyecto. ¿Qué conviene hacer?
    opciones:
      - texto: >-
          Reanudar la conversación anterior con la orden `claude --continue`.
        explicacion: >-
          Sirve tras una pausa corta, y solo a quien tuvo esa conversación.
      - texto: >-
          Escribir esa información en el `CLAUDE.md` del proyecto.
        correcta: true
        explicacion: >-
          Es una norma que no cambia, y ese fichero la lleva a todas las sesiones sin ejecutar nada.
      - texto: >-
          Imprimir esa información con un hook del evento `SessionStart`.
        explicacion: >-
          Llegaría, pero obliga a mantener una orden para un texto fijo. Compensa con datos que cambian.
      - texto: >-
          Guardar esa información con un hook del evento `Stop`.
        explicacion: >-
          Sirve para anotar cómo queda el trabajo tras cada turno. Por sí solo no lleva nada a la sesión siguiente.

  - id: retomar-pedidos-abiertos
    familia: retomar-con-que
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Una imprenta lleva sus pedidos en un programa aparte, que los actualiza a todas horas, también de noche. Una orden
      da en cinco líneas los que siguen abiertos. Quien abra Claude Code por la mañana debe encontrarlo al tanto de
      ellos, sin pedírselo. ¿Qué conviene hacer con esa lista?
    opciones:
      - texto: >-
          Reanudar la conversación anterior con la orden `claude --continue`.
        explicacion: >-
          Devolvería la lista de ayer, con el resto del historial. Es para una pausa corta.
      - texto: >-
          Escribir esa información en el `CLAUDE.md` del proyecto.
        explicacion: >-
          Quedaría desfasada en unas horas. Ese fichero es el sitio de lo que no cambia.
      - texto: >-
          Imprimir esa información con un hook del evento `SessionStart`.
        correcta: true
        explicacion: >-
          La orden se ejecuta en cada arranque, y lo que escribe entra en el contexto con los datos del momento.
      - texto: >-
          Guardar esa información con un hook del evento `Stop`.
        explicacion: >-
          Anotaría la lista al acabar el último turno de ayer, sin los cambios de la noche, y nadie la cargaría.

  - id: retomar-cuanto-llega
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Tu hook de `SessionStart` imprime el fichero `pendiente.txt`, que estaba vacío al abrir la sesión. Media hora
      después pegas en él, con tu editor, 12 000 caracteres, con la tarea pendiente en la primera línea. Guardas y
      escribes «hola» en la misma sesión. ¿Qué le llega al modelo de ese texto?
    opciones:
      - texto: >-
          El texto completo, con la tarea pendiente incluida.
        explicacion: >-
          Haría falta que el hook se ejecutara de nuevo y que el texto no pasara de 10 000 caracteres.
      - texto: >-
          Un adelanto que incluye la tarea, y la ruta de un fichero.
        explicacion: >-
          Es lo que llegaría tras un `/clear`: el texto supera el tope, y la tarea está al principio.
      - texto: >-
          Un adelanto sin la tarea, y la ruta de un fichero.
        explicacion: >-
          Pasaría en el próximo arranque si la tarea estuviera al final de un texto tan largo.
      - texto: >-
          Nada de ese texto, hasta que el hook vuelva a ejecutarse.
        correcta: true
        explicacion: >-
          Un mensaje no provoca `SessionStart`. El hook corre al abrir, al reanudar y tras `/clear` o `/compact`.

  - id: retomar-nota-equivocada
    fuente: https://code.claude.com/docs/en/hooks
    enunciado: >-
      Al abrir la sesión, la nota de `camino hook` decía que tocaba traducir los postres de una carta. Los traduces a
      mano y lo anotas en el fichero del trabajo. En otra terminal, `camino hook inicio` ya da los vinos como próxima
      tarea, pero Claude sigue proponiendo los postres. ¿Qué falta?
    opciones:
      - texto: >-
          Marcar una casilla en el fichero de ese trabajo.
        explicacion: >-
          Ya está marcada: por eso la orden da los vinos. Sería el remedio si diera los postres.
      - texto: >-
          Cambiar el `status` en el fichero de ese trabajo.
        explicacion: >-
          El trabajo sigue en curso. El estado se cambia cuando se termina o se descarta entero.
      - texto: >-
          Escribir `/clear` en la sesión que tienes abierta.
        correcta: true
        explicacion: >-
          La nota no se rehace con cada mensaje. Esa orden provoca `SessionStart`, y entra la nueva.
      - texto: >-
          Ejecutar `camino hook instalar` en la carpeta del proyecto.
        explicacion: >-
          Los hooks ya están instalados, puesto que la nota llegó al abrir.
