necesita: [anthropic, jsonschema]
limite_peticiones: 80
pasos:
  - paso: 1
    comprueba:
      - programa: esquema
    pistas:
      - 'Un campo que puede no tener valor sigue siendo obligatorio, y admite `null`: `"type": ["string", "null"]`.'
      - Hay tres objetos (la ficha, cada pieza y la confianza). Los tres llevan `required` y `additionalProperties`.
  - paso: 2
    comprueba:
      - programa: ejemplos
    pistas:
      - Un mismo ejemplo puede enseñar dos cosas. Con dos bien elegidos basta.
      - Cambia el total del que ya tienes, en el texto y en la ficha. Añade otro sin fecha y que viaje en barco.
  - paso: 3
    comprueba:
      - programa: muestra
    pistas:
      - Las instrucciones y los ejemplos son iguales para todas las hojas, así que caben bien en `system`.
      - 'La clave que falta es `"output_config": {"format": {"type": "json_schema", "schema": ESQUEMA}}`.'
  - paso: 4
    comprueba:
      - programa: diagnostico
    pistas:
      - Pregunta primero si la ficha es una copia fiel. Solo si lo es, el problema puede ser de la hoja.
      - Restar dos `collections.Counter` da lo que sobra en uno. `date.fromisoformat` lanza `ValueError` con un día imposible.
  - paso: 5
    comprueba:
      - programa: primer_lote
    pistas:
      - Usa `api.messages.batches`, con `create`, `retrieve` hasta que `processing_status` sea `ended`, y `results`.
      - Un `custom_id` no admite la barra. Guarda un diccionario que lleve de cada identificador a su hoja.
      - Mira `result.type`, luego `result.message.stop_reason`, y solo entonces lee el JSON. El tipo de un error está en
        `result.error.error.type`.
  - paso: 6
    comprueba:
      - programa: segundo_lote
    pistas:
      - Haz que la lectura de un resultado devuelva también la petición que habría que repetir, o `None`.
      - Dos causas se repiten tal cual, una con más `max_tokens` y otra con la ficha y el motivo. Las demás, no.
  - paso: 7
    comprueba:
      - programa: umbrales
    pistas:
      - Recorre cada fila de izquierda a derecha y párate en la primera celda que cumpla las dos condiciones.
      - Cero errores en doce fichas no basta para hablar de un 2 %.
  - paso: 8
    comprueba:
      - programa: reparto
      - programa: bandeja_entera
    pistas:
      - Aparta primero las que van a una persona, y agrupa las demás por tipo.
      - En cada grupo, `random.sample(nombres, math.ceil(len(nombres) / 10))` elige las de la auditoría.

solucion:
  explicacion: |
    El esquema y los ejemplos dejan copiar la hoja tal como es. La validación separa la mala copia del mal original, el
    segundo lote lleva solo lo que puede cambiar y nada entra sin revisión fuera de lo que se ha medido.
  acciones:
    - copia: solucion
    - &muestra {ejecuta: camino laboratorio -- python registro.py muestra}
    - &bandeja {ejecuta: camino laboratorio -- python registro.py}

alternativas:
  - explicacion: Dos pasadas seguidas, con `match` y la corrección dentro del mismo mensaje.
    acciones:
      - copia: solucion
      - copia: dos-pasadas
      - *muestra
      - *bandeja

errores:
  - nombre: obligar a que haya fecha
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/esquema.json, de: '["string", "null"], "description"', a: '"string", "description"'}
    paso: 1
    dice: no admite una hoja sin fecha
  - nombre: pedir a Claude que arregle una hoja que suma mal
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/validar.py, de: '"persona", f"Las piezas', a: '"repetir", f"Las piezas'}
      - *muestra
    paso: 4
    dice: una hoja que suma mal
  - nombre: repetir igual una respuesta cortada
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/lotes.py, de: "*= 4", a: "*= 1"}
      - *muestra
      - *bandeja
    paso: 6
    dice: sin subir max_tokens
  - nombre: fiarse de doce aciertos
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/umbrales.json, de: '"piezas": null', a: '"piezas": 0.95'}
      - *muestra
      - *bandeja
    paso: 7
    dice: menos de 100 fichas
  - nombre: remitir a una definición que no existe
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/esquema.json, de: '"prestador": {', a: '"prestador": {"$ref": "#/$defs/texto", '}
    paso: 1
    dice: $ref
  - nombre: enseñar una fecha en otro formato
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/ejemplos.json, de: '"2027-05-04"', a: '"04/05/2027"'}
    paso: 2
    dice: AAAA-MM-DD
  - nombre: mirar la suma antes que la fecha
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/validar.py, de: "if fecha is not None:", a: "if fecha and total in (None, sum(piezas)):"}
      - *muestra
    paso: 4
    dice: suma mal y un 31 de abril
  - nombre: dar por bueno un campo sin medir
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/destinos.py
          de: "if segura and"
          a: 'if (segura or (cortes and len(cortes) < 2)) and'
      - *muestra
      - *bandeja
    paso: 8
    dice: un campo sin medir
