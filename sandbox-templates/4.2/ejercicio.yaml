necesita: [anthropic]
limite_peticiones: 10
guion:
  - si: {mensaje: ""}
    responde: {texto: Petición recibida.}
pasos:
  - paso: 1
    comprueba:
      - programa: lo_ejecuta
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
      - Escribe `camino laboratorio -- python clasificar.py`, sin cambiar nada todavía.
  - paso: 2
    comprueba:
      - programa: escoge
    pistas:
      - Busca en `banco.json` dos mensajes que cuenten casi lo mismo y acaben distinto.
      - R5 y R6 son esa pareja. Te faltan un formulario y un caso sin lote; R7 y R10 están en la prueba.
  - paso: 3
    comprueba:
      - programa: razona
    pistas:
      - ¿Qué tendría que cambiar en ese mensaje para que la decisión fuera la contraria? Eso es el motivo.
      - 'Por ejemplo: `"R6": "El golpe es leve, pero deforma el cierre."`'
  - paso: 4
    comprueba:
      - programa: los_envia
    pistas:
      - Forma un diccionario con `motivo`, `decision` y `lote`, y conviértelo con `json.dumps`.
      - Devuelve un texto con cuatro líneas, que son `<example>`, el texto del caso, ese JSON y `</example>`.

solucion:
  explicacion: |
    R5 y R6 son dos correos sobre un golpe, con decisiones opuestas. R8 y R9 repiten el contraste en formularios, y uno
    no trae lote. Así, ni el canal ni el tono explican las respuestas: solo el estado del envase.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python clasificar.py

alternativas:
  - explicacion: Tres ejemplos, enviados como turnos de una conversación.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python clasificar.py

errores:
  - nombre: quedarse con los casos fáciles
    acciones:
      - cambia: {ruta: proyecto/elegidos.json, de: R3, a: R4}
      - ejecuta: camino laboratorio -- python clasificar.py
    paso: 2
    dice: Ningún caso dudoso
  - nombre: usar un caso de la prueba
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/elegidos.json, de: R9, a: R7}
      - ejecuta: camino laboratorio -- python clasificar.py
    paso: 2
    dice: se usa para medir
  - nombre: que el formato delate la decisión
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/elegidos.json, de: R5, a: R4}
      - cambia: {ruta: proyecto/elegidos.json, de: R9, a: R1}
      - ejecuta: camino laboratorio -- python clasificar.py
    paso: 2
    dice: decidir por el canal
  - nombre: enseñar la respuesta sin el motivo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/clasificar.py, de: '"motivo": motivo, ', a: ""}
      - ejecuta: camino laboratorio -- python clasificar.py
    paso: 4
    dice: le falta su motivo
  - nombre: sumar los casos fáciles a los elegidos
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/clasificar.py
          de: elegidos.items()
          a: '(dict.fromkeys(["R1", "R2", "R3", "R4"], "Es evidente.") | elegidos).items()'
      - ejecuta: camino laboratorio -- python clasificar.py
    paso: 4
    dice: lleva 8 casos
  - nombre: añadir al banco un caso a medias
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python clasificar.py
      - cambia: {ruta: proyecto/banco.json, de: '"R1": {', a: '"R11": {"texto": "Tapa suelta"}, "R1": {'}
    paso: 2
    dice: al caso R11 le falta
