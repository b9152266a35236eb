necesita: [anthropic]
limite_peticiones: 100
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: sigue_la_senal
    pistas:
      - La primera respuesta dice «Listo» y trae dos llamadas. ¿Qué campo distingue eso de un final?
      - Cambia la condición del `if` por `respuesta.stop_reason != "tool_use"`. En el paso 4 la afinarás.
      - En el mensaje de usuario va `[resultado(llamada) for llamada in llamadas]`.
  - paso: 3
    comprueba:
      - programa: tope_holgado
    pistas:
      - Hay dos cosas que cambiar, el número de `range` y lo que ocurre cuando el `for` se agota.
      - Usa `range(20)` y deja tras el bucle una sola línea, `raise SinTerminar("tope de vueltas")`.
  - paso: 4
    comprueba:
      - programa: corte_no_es_final
    pistas:
      - Hay tres salidas en cada vuelta, no dos. Terminar bien, seguir y todo lo demás.
      - Devuelve el texto solo con `end_turn`. Si el motivo tampoco es `tool_use`, lanza `SinTerminar`.

solucion:
  explicacion: |
    `stop_reason` decide en cada vuelta: `end_turn` devuelve el texto, `tool_use` contesta a todas las llamadas y
    cualquier otro valor lanza `SinTerminar`. Agotar el `for` también la lanza, porque Claude aún quería seguir.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python agente.py

alternativas:
  - explicacion: Una función recursiva, que reintenta con más tokens antes de rendirse.
    acciones:
      - copia: recursiva
      - ejecuta: camino laboratorio -- python agente.py

errores:
  - nombre: parar porque la respuesta trae texto
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: 'if respuesta.stop_reason == "end_turn":', a: "if texto:"}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: terminó sin hacerlos
  - nombre: enviar el resultado sin el turno que lo pidió
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: 'mensajes.append({"role": "assistant", "content": respuesta.content})', a: pass}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: La API rechaza
  - nombre: tres vueltas como final normal
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: TOPE = 20, a: TOPE = 3}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 3
    dice: paró tras 3
  - nombre: tomar por final todo lo que no sea tool_use
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: '== "end_turn"', a: '!= "tool_use"'}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 4
    dice: se da por buena
  - nombre: un tope que solo alcanza con suerte
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: TOPE = 20, a: TOPE = 9}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 3
    dice: La consulta 2
  - nombre: desconfiar solo de max_tokens
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: '== "end_turn"', a: 'not in ("tool_use", "max_tokens")'}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 4
    dice: paró por refusal
