necesita: [anthropic]
limite_peticiones: 10
pasos:
  - paso: 1
    instala: true
  - paso: 2
    comprueba:
      - programa: responde_a_todas
solucion:
  explicacion: Recorre todas las llamadas.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python agente.py
errores:
  - nombre: responder solo a la primera
    acciones:
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: no tiene su tool_result
  - nombre: un resultado fijo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: "str(2 * int(", a: "str(0 * int("}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 2
    dice: no cuadra
