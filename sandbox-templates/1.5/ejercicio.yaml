necesita: [cliente, python]
limite_peticiones: 20
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Con `-p`, Claude Code atiende un mensaje y termina. Vale cualquier mensaje.
  - paso: 2
    comprueba:
      - programa: tope_decide
    pistas:
      - Hay cuatro fallos. El código de salida, el límite exacto, el mensaje y lo que pasa si llega un texto.
      - Deniega si `not isinstance(porcentaje, int | float) or porcentaje > 20`, y termina con `sys.exit(2)`.
  - paso: 3
    comprueba:
      - programa: tope_actua
    pistas:
      - El hook está en el evento equivocado, y su matcher no es el nombre completo de la herramienta.
      - Mueve la entrada a la lista de `PreToolUse`, con el matcher `mcp__taquilla__aplicar_descuento`.
  - paso: 4
    comprueba:
      - programa: fechas_convierte
    pistas:
      - "`additionalContext` añade una nota y deja el resultado original. Necesitas `\"updatedToolOutput\": bloques`."
      - Importa `datetime` y `timezone` de `datetime`. Un entero se lee con `datetime.fromtimestamp(fecha, timezone.utc)`.
      - La fecha con barras se lee con `datetime.strptime(fecha, "%d/%m/%Y")`. Termina las dos con `.date().isoformat()`.
  - paso: 5
    comprueba:
      - programa: fechas_actua
    pistas:
      - Copia la entrada del tope en la lista de `PostToolUse`, y cambia dos cosas.
      - El matcher es `mcp__taquilla__ver_reserva`, y el script, `hooks/fechas.py`.

solucion:
  explicacion: |
    `tope.py` va en `PreToolUse`, termina con 2 y nombra la otra vía. `fechas.py` va en `PostToolUse` y sustituye el
    resultado con `updatedToolOutput`. Los dos matchers llevan el nombre completo de su herramienta.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"

alternativas:
  - explicacion: Denegar con JSON, matchers amplios y ajustes locales, en una conversación abierta.
    acciones:
      - copia: con-json
      - escribe: Hola
  - explicacion: Denegar con la forma antigua, `decision`, que el cliente aún admite.
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/hooks/tope.py
          de: sys.exit(2)
          a: 'print(json.dumps({"decision": "block", "reason": "Usa pedir_autorizacion."}))'
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"

errores:
  - nombre: terminar con el código 1
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/hooks/tope.py, de: sys.exit(2), a: sys.exit(1)}
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"
    paso: 2
    dice: la llamada seguiría
  - nombre: denegar sin dar otra vía
    acciones:
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"
      - copia: solucion
      - cambia: {ruta: proyecto/hooks/tope.py, de: " Para más, usa pedir_autorizacion.", a: ""}
    paso: 2
    dice: no nombra pedir_autorizacion
  - nombre: bloquear cuando ya se ha ejecutado
    acciones:
      - cambia: {ruta: proyecto/hooks/tope.py, de: "porcentaje >= 20", a: "isinstance(porcentaje, str) or porcentaje > 20"}
      - cambia: {ruta: proyecto/hooks/tope.py, de: No permitido., a: Usa pedir_autorizacion.}
      - cambia: {ruta: proyecto/hooks/tope.py, de: sys.exit(1), a: sys.exit(2)}
      - cambia: {ruta: proyecto/.claude/settings.json, de: aplicar_descuento, a: mcp__taquilla__aplicar_descuento}
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"
    paso: 3
    dice: consta en descuentos.txt
  - nombre: pedirle al modelo que convierta las fechas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/hooks/fechas.py, de: '"updatedToolOutput": bloques', a: '"additionalContext": "Convierte las fechas."'}
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"
    paso: 4
    dice: no sustituye el resultado
  - nombre: sustituir el resultado sin nombrar el evento
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/hooks/fechas.py, de: '"hookEventName": "PostToolUse", ', a: ""}
      - ejecuta: camino laboratorio -- claude -p "Atiende las quejas"
    paso: 4
    dice: falta "hookEventName"
