necesita: [anthropic]
limite_peticiones: 100
pasos:
  - paso: 1
    comprueba:
      - programa: lo_ejecuta
    pistas:
      - Tiene que fallar, pero después de enviar el lote. Un `ModuleNotFoundError` se cura con `camino preparar`.
      - La orden es `camino laboratorio -- python contar.py`.
  - paso: 2
    comprueba:
      - programa: sondea
    pistas:
      - Dormir más no sirve. Hay que preguntar por el lote hasta que diga que ha terminado.
      - 'Pon el `time.sleep(PAUSA)` dentro de `while lotes.retrieve(lote.id).processing_status != "ended":`.'
  - paso: 3
    comprueba:
      - programa: empareja
    pistas:
      - Cada resultado recuerda el identificador con que lo enviaste, y ese identificador es la parcela.
      - Recorre `for linea in resultados:` y empieza con `parcela = linea.custom_id`.
  - paso: 4
    comprueba:
      - programa: reenvia
    pistas:
      - En vez de imprimir los fallos, ve llenando una lista de peticiones, y pásala a `ejecutar` al acabar el bucle.
      - Llama a cada trozo `f"{parcela}_{i}"`. Con `custom_id.split("_")[0]` recuperas la parcela.
      - Acumula las cifras del segundo lote en un diccionario por parcela, y llama a `campo.anotar` al final.

solucion:
  explicacion: |
    `ejecutar` sondea hasta `ended`. Cada resultado se une a su parcela por `custom_id`. El segundo lote lleva el
    cuaderno caducado y los trozos del largo, cuyos identificadores empiezan por la parcela para poder sumarlos.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python contar.py

alternativas:
  - explicacion: Un ensayo síncrono y una cola con identificadores numéricos, que parte el largo hoja a hoja.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python contar.py

errores:
  - nombre: esperar un poco más
    acciones:
      - cambia: {ruta: proyecto/contar.py, de: sleep(PAUSA), a: sleep(2 * PAUSA)}
      - ejecuta: camino laboratorio -- python contar.py
    paso: 2
    dice: con el lote en marcha
  - nombre: consultar una sola vez
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/contar.py, de: while lotes.retrieve, a: if lotes.retrieve}
      - ejecuta: camino laboratorio -- python contar.py
    paso: 2
    dice: con el lote en marcha
  - nombre: emparejar por posición
    acciones:
      - cambia:
          ruta: proyecto/contar.py
          de: time.sleep(PAUSA)
          a: 'while lotes.retrieve(lote.id).processing_status != "ended": pass'
      - ejecuta: camino laboratorio -- python contar.py
    paso: 3
    dice: no es de esa parcela
  - nombre: reenviarlo todo
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/contar.py
          de: "        campo.anotar(parcela, cifra(linea.result.message))\n"
          a: "        reenvios.append(peticion(parcela, paginas))\n"
      - ejecuta: camino laboratorio -- python contar.py
    paso: 4
    dice: con éxito 2 veces
  - nombre: reenviar entero el cuaderno largo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/contar.py, de: CABEN = 4, a: CABEN = 40}
      - ejecuta: camino laboratorio -- python contar.py
    paso: 4
    dice: falla otra vez
