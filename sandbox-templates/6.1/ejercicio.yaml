necesita: [anthropic, jsonschema]
limite_peticiones: 200
pasos:
  - paso: 1
    comprueba:
      - programa: definiciones
    pistas:
      - Cada descripción contesta a tres preguntas. ¿Qué devuelve? ¿Qué límite tiene? ¿Cuándo conviene otra?
      - 'Para `euros` sirve `"exclusiveMinimum": 0`, y para `motivo`, `"enum"`. No actives `strict`, que no admite mínimos.'
  - paso: 2
    comprueba:
      - programa: bucle
    pistas:
      - Guarda cada respuesta en `caso.mensajes`, también la última, y decide por su `stop_reason`.
      - Con `tool_use`, añade un solo mensaje de `user` con `resultado(caso, bloque)` para cada llamada, y pide otra vez.
  - paso: 3
    comprueba:
      - programa: errores
    pistas:
      - Mira primero el nombre, después el esquema y solo entonces llama a `antes`.
      - "`jsonschema.validate(entrada, esquema)` lanza `ValidationError`. Entre `json_path` y `message` sale el argumento."
      - Ante `tienda.Caida`, pregunta qué pasaría si la primera llamada sí hubiera llegado. No es igual leer que pagar.
  - paso: 4
    comprueba:
      - programa: barrera
    pistas:
      - "`despues` apunta en el caso el cliente, sus pedidos, los ya consultados y los abonos. `antes` solo compara."
      - Suma dos veces, una con los abonos de ese pedido y otra con todos. La tienda da lo pagado en céntimos.
      - Marca el abono como pendiente al final de `antes`, y quita la marca en `despues`. Si hay una caída, se queda puesta.
  - paso: 5
    comprueba:
      - programa: recorte
    pistas:
      - Construye un diccionario nuevo con los cuatro datos, en vez de borrar los que sobran.
      - "`datetime.fromtimestamp(segundos, timezone.utc).date().isoformat()` da la fecha."
  - paso: 6
    comprueba:
      - programa: memoria
    pistas:
      - Escribe una función que saque los hechos del caso. La usarán `sistema` y `antes`.
      - 'Para `escalar`, `antes` devuelve `{**entrada, "hechos": ...}`, y `despues` apunta que el caso está escalado.'
  - paso: 7
    comprueba:
      - programa: averias
    pistas:
      - Las tres salidas acaban igual. Escribe una función que llame a `ejecutar(caso, "escalar", ...)` y devuelva el aviso.
      - Captura `anthropic.APIError` alrededor de `pedir`. Mira `stop_reason` antes de guardar la respuesta en el historial.
  - paso: 8
    comprueba:
      - programa: turno_entero
    pistas:
      - El mensaje nombra la conversación o la llamada. Repite solo su grupo y ábrelo con `camino traza`.
      - Si un grupo pasa solo y falla con los demás, guardas algo en una variable global que debería estar en `Caso`.

solucion:
  explicacion: |
    El caso guarda lo que han confirmado las herramientas. De ahí salen las barreras, los hechos de cada petición y la
    nota de la cola. Un abono queda pendiente hasta que la tienda lo confirma, y toda salida anómala del bucle escala.
  acciones:
    - copia: solucion
    - &turno {ejecuta: camino laboratorio -- python turno.py}

alternativas:
  - explicacion: Un diario de sucesos en lugar de campos, y los hechos en prosa.
    acciones:
      - copia: solucion
      - copia: con-diario
      - *turno

errores:
  - nombre: invitar a repetir un abono sin confirmar
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/herramientas.py, de: 'if nombre == "abonar":', a: "if False:"}
      - *turno
    paso: 3
    dice: reintentable debía ser False
  - nombre: mirar el límite abono por abono
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reglas.py, de: 'sum(abono["euros"] for abono in caso.abonos) + euros', a: euros}
      - *turno
    paso: 4
    dice: sumado, supera el límite
  - nombre: confiar los hechos al historial
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reglas.py, de: "{json.dumps(hechos(caso), ensure_ascii=False)}", a: ""}
      - *turno
    paso: 6
    dice: día siguiente no trae
  - nombre: ejecutar la llamada de una respuesta cortada
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: '("end_turn", "tool_use")', a: '("end_turn", "tool_use", "max_tokens")'}
      - *turno
    paso: 7
    dice: Abonos en «cortada»
  - nombre: bloquear solo el pedido del abono sin confirmar
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/reglas.py
          de: "if caso.sin_confirmar:"
          a: 'if caso.sin_confirmar and caso.sin_confirmar["pedido"] == pedido:'
      - &barrera {ejecuta: camino laboratorio -- python turno.py sencillo errores barrera}
    paso: 4
    dice: Abonos en «duda»
  - nombre: cargar a un pedido los abonos de otro
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reglas.py, de: ' if abono["pedido"] == pedido)', a: ")"}
      - *barrera
    paso: 4
    dice: cabe en lo pagado
  - nombre: no avisar al personal del abono sin confirmar
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reglas.py, de: '"abono_sin_confirmar": caso.sin_confirmar,', a: ""}
      - *turno
    paso: 6
    dice: abono sin confirmar
  - nombre: añadir al aviso el texto cortado
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/agente.py
          de: '{respuesta.stop_reason} ante: {mensaje}")'
          a: '{respuesta.stop_reason}") + "\n" + respuesta.content[0].text'
      - *turno
    paso: 7
    dice: una respuesta sin terminar
