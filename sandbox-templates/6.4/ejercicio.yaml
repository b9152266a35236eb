necesita: [claude-agent-sdk, mcp]
limite_peticiones: 60
pasos:
  - paso: 1
    comprueba:
      - programa: solo_lee
    pistas:
      - Un campo de `opciones` decide qué herramientas existen, y otro, cuáles se aprueban solas.
      - Pon en `tools` solo `Glob`, `Grep` y `Read`. Dentro del proyecto, leer no necesita aprobación.
  - paso: 2
    comprueba:
      - programa: sin_secreto
      - programa: busca_sin_cerrar
    pistas:
      - 'La entrada lleva `command`, `args` y `"env": {"CLAVE": "${LONJA_TOKEN}"}`.'
      - Con `setting_sources=[]` el fichero no se carga solo. Pasa su ruta en `mcp_servers`.
      - Si llamas `incidencias` al servidor, aprueba `mcp__incidencias__buscar`, sin comodín.
  - paso: 3
    comprueba:
      - programa: avisa_sin_gestor
      - programa: avisa_solo_si_falta
    pistas:
      - En `consultar`, atiende también al `SystemMessage` cuyo `subtype` es `init`.
      - Recorre `mensaje.data["mcp_servers"]` y mira el `status` de cada uno.
  - paso: 4
    comprueba:
      - programa: sigue_las_pistas
    pistas:
      - Empieza con una lista que solo tenga `entrada`, y añádele lo que venga en `usa` y no esté ya.
      - Guarda por módulo los `datos`, la `sesion` y `cuaderno.huellas(modulo)`. Los pasos 6 a 8 los necesitan.
  - paso: 5
    comprueba:
      - programa: cae_con_orden
      - programa: retoma
    pistas:
      - Llama a `cuaderno.guardar` dentro del bucle, en cuanto termine cada módulo.
      - En `consultar`, captura `ClaudeSDKError` y lanza `SinRespuesta`. El final de `sonda.py` ya sale con 2.
  - paso: 6
    comprueba:
      - programa: relee_lo_justo
    pistas:
      - Pon en `ajustes.resume` la sesión guardada para ese módulo.
      - Compara las huellas guardadas con las de ahora, y añade al prompt las rutas que difieran.
  - paso: 7
    comprueba:
      - programa: ramas_limpias
    pistas:
      - Además de `resume`, necesitas `fork_session = True`.
      - Cada rama devuelve una `sesion` nueva. Guárdala junto a su idea.
  - paso: 8
    comprueba:
      - programa: edita_lo_suyo
    pistas:
      - Reanuda la rama de esa idea y añade `Edit` a `tools`. Falta aprobarla solo en una carpeta.
      - Añade `f"Edit(/legado/{modulo}/**)"` a `allowed_tools`, sin `Edit` a secas y sin `acceptEdits`.

solucion:
  explicacion: |
    `agente.py` concede lectura y una sola herramienta del gestor, avisa si este no arranca y convierte los fallos en
    `SinRespuesta`. `sonda.py` guarda tras cada módulo su ficha, su sesión y sus huellas. `pregunta` reanuda, `compara`
    bifurca y `aplica` continúa la rama elegida, con `Edit` aprobada en una sola carpeta.
  acciones:
    - copia: solucion
    - &clave-vieja {ejecuta: camino laboratorio --variable LONJA_TOKEN=vieja -- python sonda.py estudia pesaje}
    - &con-clave {ejecuta: camino laboratorio --variable LONJA_TOKEN=muelle-7 -- python sonda.py estudia pesaje}
    - &subasta {ejecuta: camino laboratorio -- python sonda.py mapa subasta}
    - &cierre {ejecuta: camino laboratorio -- python sonda.py mapa cierre}
    - *cierre
    - &recalibra {ejecuta: camino laboratorio -- python recalibrar.py}
    - &pregunta {ejecuta: camino laboratorio -- python sonda.py pregunta pesaje "Cuánto pesa la caja"}
    - &compara {ejecuta: camino laboratorio -- python sonda.py compara pesaje fijo porcentaje}
    - &aplica {ejecuta: camino laboratorio -- python sonda.py aplica pesaje fijo}
    - &compara-otro {ejecuta: camino laboratorio -- python sonda.py compara etiquetas corta larga}
    - &aplica-otro {ejecuta: camino laboratorio -- python sonda.py aplica etiquetas larga}

alternativas:
  - explicacion: Con ClaudeSDKClient, can_use_tool, un recorrido en profundidad y las ramas a la vez.
    acciones:
      [{copia: alternativa}, *clave-vieja, *con-clave, *subasta, *cierre, *cierre,
       *recalibra, *pregunta, *compara, *aplica, *compara-otro, *aplica-otro]

errores:
  - nombre: aprobar el servidor entero
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: incidencias__buscar, a: incidencias__*}
      - *con-clave
    paso: 2
    dice: ha cerrado la incidencia
  - nombre: mirar la variable y no la conexión
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: from dataclasses, a: "import os\nfrom dataclasses"}
      - cambia: {ruta: proyecto/agente.py, de: 'servidor["status"] in ("failed", "needs-auth")', a: '"LONJA_TOKEN" not in os.environ'}
      - *con-clave
      - *clave-vieja
    paso: 3
    dice: como si estuviera completo
  - nombre: no guardar hasta el final
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/sonda.py, de: "{}}\n            cuaderno.guardar(NOTAS)", a: "{}}"}
      - cambia: {ruta: proyecto/sonda.py, de: "not in cola]", a: "not in cola]\n    cuaderno.guardar(NOTAS)"}
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
    paso: 5
    dice: no ha quedado en mapa.json
  - nombre: esperar que la sesión note el cambio
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/sonda.py, de: "{texto}{cambios(modulo)}", a: "{texto}"}
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
    paso: 6
    dice: tara antigua
  - nombre: nombrar siempre el mismo fichero
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/sonda.py, de: "{texto}{cambios(modulo)}", a: "{texto} Relee tara.py."}
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
    paso: 6
    dice: que ha añadido recalibrar.py
  - nombre: aceptar todas las ediciones
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: dontAsk, a: acceptEdits}
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - *aplica
    paso: 8
    dice: también legado/banco
  - nombre: prohibir solo el módulo vecino
    acciones:
      - copia: solucion
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - cambia:
          ruta: proyecto/agente.py
          de: 'allowed_tools=['
          a: 'disallowed_tools=["Edit(/legado/etiquetas/**)"], allowed_tools=["Edit", '
      - *aplica
    paso: 8
    dice: también legado/banco
  - nombre: aprobar todo lo que empiece como el módulo
    acciones:
      - copia: solucion
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - cambia:
          ruta: proyecto/agente.py
          de: "{editable}/**"
          a: "{editable}*/**"
      - *aplica
    paso: 8
    dice: también legado/pesaje_antiguo
  - nombre: aprobar siempre la carpeta del pesaje
    acciones:
      - copia: solucion
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - cambia:
          ruta: proyecto/agente.py
          de: "{editable}"
          a: pesaje
      - *aplica
      - *compara-otro
      - *aplica-otro
    paso: 8
    dice: no ha podido editar legado/etiquetas
  - nombre: continuar siempre el primer plan
    acciones:
      - copia: solucion
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - cambia:
          ruta: proyecto/sonda.py
          de: '["planes"].get(idea)'
          a: '["planes"].get(next(iter(nota(modulo)["planes"])))'
      - *aplica
      - *compara-otro
      - *aplica-otro
    paso: 8
    dice: no es la rama de «larga»
  - nombre: dar Edit a todas las órdenes
    acciones:
      - copia: solucion
      - *clave-vieja
      - *con-clave
      - *subasta
      - *cierre
      - *cierre
      - *recalibra
      - *pregunta
      - *compara
      - cambia:
          ruta: proyecto/agente.py
          de: " if editable else LECTURA"
          a: ""
      - *aplica
      - *compara-otro
      - *aplica-otro
    paso: 8
    dice: En «compara», el agente dispone de Edit
