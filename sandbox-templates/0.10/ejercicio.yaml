necesita: [anthropic]
limite_peticiones: 10
pasos:
  - paso: 1
    instala: true
    pistas:
      - Escribe `camino preparar`. Es el único paso que necesita conexión a internet.
      - Si no encuentra Python, instálalo, abre otra terminal y vuelve con `camino practicar 0.10`.
  - paso: 2
    comprueba:
      - programa: llama
    pistas:
      - Todavía no hay que cambiar nada. En la guía basta escribir `python ramo.py`.
  - paso: 3
    comprueba:
      - programa: cabe
    pistas:
      - El tope está dentro de `cliente.messages.create(...)`. Ctrl-E abre el fichero.
      - Cambia `max_tokens=10,` por `max_tokens=300,`, guarda y ejecuta otra vez.
  - paso: 4
    comprueba:
      - programa: lleva_sistema
    pistas:
      - "`system` es un argumento más, como `model`. No va en la lista de mensajes."
      - Debajo de `max_tokens`, con la misma sangría, escribe `system=TIENDA,`.
  - paso: 5
    comprueba:
      - programa: recuerda
    pistas:
      - "La última lista necesita tres mensajes: tu pregunta, su respuesta y tu pregunta nueva."
      - 'Encima del mensaje de `segunda`, pon `{"role": "user", "content": primera},`.'
      - 'Entre los dos, pon `{"role": "assistant", "content": propuesta},`.'

solucion:
  explicacion: |
    En `create`, sube el tope y añade `system=TIENDA`. La segunda petición repite la conversación desde el principio:

    ```python
    preguntar(
        [
            {"role": "user", "content": primera},
            {"role": "assistant", "content": propuesta},
            {"role": "user", "content": segunda},
        ]
    )
    ```
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python ramo.py

alternativas:
  - explicacion: Un bucle que acumula el historial, con bloques de contenido y la respuesta por partes.
    acciones:
      - copia: otra
      - ejecuta: camino laboratorio -- python ramo.py

errores:
  - nombre: dejar el tope como estaba
    acciones:
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 3
    dice: llega cortada
  - nombre: poner la variable entre comillas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ramo.py, de: system=TIENDA, a: 'system="TIENDA"'}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 4
    dice: la palabra TIENDA
  - nombre: reenviar solo las preguntas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ramo.py, de: '{"role": "assistant", "content": propuesta},', a: ""}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 5
    dice: no trae el ramo
  - nombre: atribuirse la respuesta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ramo.py, de: '"assistant"', a: '"user"'}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 5
    dice: la hubieras dicho tú
  - nombre: poner una pregunta entre comillas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ramo.py, de: '"content": segunda', a: '"content": "segunda"'}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 5
    dice: la palabra segunda
  - nombre: repetir la primera pregunta en lugar de pedir la tarjeta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ramo.py, de: '"content": segunda', a: '"content": primera'}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 5
    dice: tiene que ir al final
  - nombre: escribir una clave en el código
    acciones:
      - cambia: {ruta: proyecto/ramo.py, de: Anthropic(), a: 'Anthropic(api_key="mi-clave")'}
      - ejecuta: camino laboratorio -- python ramo.py
    paso: 2
    dice: credencial del laboratorio
