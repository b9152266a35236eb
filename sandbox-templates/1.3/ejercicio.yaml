necesita: [claude-agent-sdk]
limite_peticiones: 40
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Si falta el paquete `claude-agent-sdk`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: delega
    pistas:
      - Hay dos listas en las opciones. Una aprueba de antemano y la otra decide qué existe.
      - Añade `"Agent"` a `tools`.
  - paso: 3
    comprueba:
      - programa: solo_leen
    pistas:
      - Una definición que no dice nada de herramientas hereda las de la sesión.
      - Añade `tools=["Read"]` dentro de cada `AgentDefinition`.
  - paso: 4
    comprueba:
      - programa: encargo_completo
    pistas:
      - El redactor solo verá el texto que devuelva `encargo`, y ahora esa función ni siquiera usa `hallazgos`.
      - Importa `json` y añade al texto `json.dumps(hallazgos, ensure_ascii=False)` y `PEDIDO["requisito"]`.

solucion:
  explicacion: |
    `Agent` tiene que estar en `tools`. Cada definición limita las suyas a `Read`. El encargo lleva el objetivo, el
    requisito del cliente y los hallazgos como registros, y deja fuera el dato interno.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python folleto.py

alternativas:
  - explicacion: El nombre antiguo `Task`, `disallowedTools` y los datos agrupados por fuente.
    acciones:
      - copia: por-fuentes
      - ejecuta: camino laboratorio -- python folleto.py

errores:
  - nombre: confiar en allowed_tools
    acciones:
      - ejecuta: camino laboratorio -- python folleto.py
    paso: 2
    dice: no llevan la herramienta Agent
  - nombre: remitir a lo que hemos encontrado
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/folleto.py, de: "{json.dumps(hallazgos, ensure_ascii=False)}", a: los de antes}
      - ejecuta: camino laboratorio -- python folleto.py
    paso: 4
    dice: El redactor no recibe
  - nombre: los datos por un lado y las fuentes por otro
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/folleto.py
          de: "{json.dumps(hallazgos, ensure_ascii=False)}"
          a: "{[h['dato'] for h in hallazgos]}, según {[h['fuente'] for h in hallazgos]}"
      - ejecuta: camino laboratorio -- python folleto.py
    paso: 4
    dice: de qué fuente es cada uno
  - nombre: volcar el pedido entero
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/folleto.py, de: "{PEDIDO['requisito']}", a: "{PEDIDO}"}
      - ejecuta: camino laboratorio -- python folleto.py
    paso: 4
    dice: El margen interno
  - nombre: contar el margen con otras palabras
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/folleto.py, de: Debe servir, a: Ganamos un 23%. Debe servir}
      - ejecuta: camino laboratorio -- python folleto.py
    paso: 4
    dice: El margen interno
