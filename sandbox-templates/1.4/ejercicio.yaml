necesita: [anthropic]
limite_peticiones: 30
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: primero_la_inspeccion
    pistas:
      - La función tiene que recordar algo entre una llamada y la siguiente. Guárdalo fuera de ella, en un diccionario.
      - Después de `operar`, si `nombre` es `ver_inspeccion`, apunta `inspecciones[contrato] = resultado["desperfectos"]`.
      - Antes de `operar`, si `nombre` es `devolver_fianza` y el contrato no está apuntado, lanza `oficina.Rechazo`.
  - paso: 3
    comprueba:
      - programa: mismo_contrato_y_una_vez
    pistas:
      - Son tres preguntas seguidas. ¿Se inspeccionó este contrato? ¿Salió bien? ¿Está ya pagado?
      - Lleva los contratos pagados en un conjunto aparte, para que repetir la inspección no borre ese dato.
  - paso: 4
    comprueba:
      - programa: nota_completa
    pistas:
      - Un campo puede faltar o venir vacío. `entrada.get(campo)` es falso en los dos casos.
      - Reúne en una lista los campos que fallan y, si hay alguno, ponlos en el mensaje del rechazo.

solucion:
  explicacion: |
    Las condiciones se miran antes de `operar`, y lo ocurrido se apunta después, por contrato y a partir del resultado
    real. Cada rechazo dice cuál es el paso siguiente.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python agente.py

alternativas:
  - explicacion: Una máquina de estados por contrato.
    acciones:
      - copia: con-estados
      - ejecuta: camino laboratorio -- python agente.py

errores:
  - nombre: un prompt más severo
    acciones:
      - cambia: {ruta: proyecto/agente.py, de: Mira siempre, a: "ES OBLIGATORIO, SIN EXCEPCIONES. Mira siempre"}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: no se rechaza antes de la inspección
  - nombre: quitar la herramienta
    acciones:
      - cambia: {ruta: proyecto/agente.py, de: 'herramienta("devolver_fianza"', a: '# herramienta("devolver_fianza"'}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: tampoco cobra
  - nombre: conformarse con que se llamara a la inspección
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/barrera.py, de: "if inspecciones[contrato]:", a: "if False:"}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 3
    dice: cuando hay desperfectos
  - nombre: aceptar una nota con un campo vacío
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/barrera.py, de: not entrada.get(campo), a: campo not in entrada}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 4
    dice: campo vacío
  - nombre: un solo pago en total, y no uno por contrato
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/barrera.py, de: "if contrato in pagados:", a: "if pagados:"}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 3
    dice: en regla y sin pagar
  - nombre: rechazar la nota sin decir qué campo falta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/barrera.py, de: join(faltan), a: join(CAMPOS)}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 4
    dice: el mismo rechazo
