necesita: [anthropic, jsonschema]
limite_peticiones: 30
pasos:
  - paso: 1
    comprueba:
      - programa: lo_ejecuta
    pistas:
      - El error de este paso es el esperado. Si lo que falta es un paquete, ejecuta `camino preparar`.
      - Con `camino traza` puedes leer la respuesta que `json.loads` no entendió.
  - paso: 2
    comprueba:
      - programa: impone
    pistas:
      - Es un argumento más de `messages.create`. El resto del programa puede quedarse igual.
      - 'Añade `output_config={"format": {"type": "json_schema", "schema": ESQUEMA}},`.'
  - paso: 3
    comprueba:
      - programa: cabe_la_verdad
    pistas:
      - Un campo puede tener una lista de tipos. Un campo nuevo se declara en dos sitios.
      - 'Pon `"type": ["string", "null"]` en `fecha` y en `detalle`, amplía el `enum` y añade `detalle` a `required`.'
  - paso: 4
    comprueba:
      - programa: mira_la_parada
    pistas:
      - Es más seguro nombrar el único final bueno que enumerar los malos.
      - Antes de leer el texto, si `respuesta.stop_reason != "end_turn"`, llama a `obra.apartar` y sal con `return`.
  - paso: 5
    comprueba:
      - programa: mira_el_peso
    pistas:
      - La API no admite rangos en el esquema. Si probaste `minimum`, quítalo.
      - Guarda en `datos` el resultado de `json.loads`, y aparta el albarán si `datos["kilos"] <= 0`.

solucion:
  explicacion: |
    `output_config` impone la forma. `null`, `otro` y `dudoso` permiten contestar la verdad dentro de ella. El programa
    se ocupa de lo que el esquema no cubre: cómo terminó la respuesta y si el peso tiene sentido.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python extraer.py
    - ejecuta: camino laboratorio -- python extraer.py tarde

alternativas:
  - explicacion: Una herramienta estricta y forzada, con el esquema escrito de otra manera.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python extraer.py
      - ejecuta: camino laboratorio -- python extraer.py tarde

errores:
  - nombre: pedir el esquema con palabras
    acciones:
      - cambia: {ruta: proyecto/extraer.py, de: system=PROMPT, a: system=PROMPT + json.dumps(ESQUEMA)}
      - ejecuta: camino laboratorio -- python extraer.py
    paso: 2
    dice: no impone ningún esquema
  - nombre: exigir siempre una fecha
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/esquema.json, de: '["string", "null"], "format"', a: '"string", "format"'}
      - ejecuta: camino laboratorio -- python extraer.py
    paso: 3
    dice: debería ser null
  - nombre: una lista cerrada de materiales
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/esquema.json, de: '"otro", ', a: ""}
      - ejecuta: camino laboratorio -- python extraer.py
    paso: 3
    dice: debería ser "otro"
  - nombre: perder un material al ampliar la lista
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/esquema.json, de: '"arido", ', a: ""}
      - ejecuta: camino laboratorio -- python extraer.py
    paso: 3
    dice: ya no admite «arido»
  - nombre: ofrecer la herramienta sin forzarla
    acciones:
      - cambia:
          ruta: proyecto/extraer.py
          de: system=PROMPT
          a: 'tools=[{"name": "anotar", "strict": True, "input_schema": ESQUEMA}]'
      - ejecuta: camino laboratorio -- python extraer.py
    paso: 2
    dice: Nada obliga
  - nombre: fiarse de todo JSON legible
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/extraer.py, de: '!= "end_turn"', a: 'in ("max_tokens", "refusal")'}
      - ejecuta: camino laboratorio -- python extraer.py
      - ejecuta: camino laboratorio -- python extraer.py tarde
    paso: 4
    dice: schema_enforcement_failed
  - nombre: poner el rango en el esquema
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/extraer.py, de: "<= 0", a: "< 0"}
      - ejecuta: camino laboratorio -- python extraer.py
      - ejecuta: camino laboratorio -- python extraer.py tarde
      - cambia: {ruta: proyecto/esquema.json, de: '"number"', a: '"number", "minimum": 1'}
      - ejecuta: camino laboratorio -- python extraer.py tarde
    paso: 5
    dice: no se admite «minimum»
