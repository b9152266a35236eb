necesita: [python]
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - En la guía, escribe `python informe.py`. Puedes repetirlo después de cada paso.
  - paso: 2
    comprueba:
      - programa: desglosa
    pistas:
      - Escribe una función que reparta las filas en un diccionario de listas, por segmento. La usarás tres veces.
      - En cada grupo, `sum(fila["correcta"] for fila in grupo) / len(grupo)`.
  - paso: 3
    comprueba:
      - programa: calibra
    pistas:
      - Resuelve antes una pregunta menor. Dados un grupo y un corte, ¿se cumplen los dos límites?
      - Mira el mínimo de filas antes de dividir. Recorre `CORTES` en orden y quédate con el primero que cumpla.
  - paso: 4
    comprueba:
      - programa: reparte
    pistas:
      - El `or 0.9` inventa un umbral justo para los segmentos que no lo merecen.
      - Devuelve `True` si hay `contradiccion`, si el umbral es `None` o si la confianza queda por debajo.
  - paso: 5
    comprueba:
      - programa: audita
    pistas:
      - Las primeras filas son todas del mismo segmento. Agrupa, y sortea dentro de cada grupo.
      - Importa `random` y junta lo que dé `random.sample(grupo, min(cupo, len(grupo)))` en cada uno.

solucion:
  explicacion: |
    Todo parte de agrupar por segmento. Un umbral solo existe si hay datos que lo respalden; sin él, o con un documento
    que se contradice, decide una persona. La auditoría sortea dentro de cada grupo, sin mirar la confianza.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python informe.py

alternativas:
  - explicacion: con contadores, y barajando una sola vez
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python informe.py

errores:
  - nombre: fiarse de la media
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia:
          ruta: proyecto/revision.py
          de: for fila in grupo) / len(grupo)
          a: for fila in filas) / len(filas)
    paso: 2
    dice: y exactitud da
  - nombre: un umbral alto elegido a ojo
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia: {ruta: proyecto/revision.py, de: "next((c for c in CORTES if cumple(grupo, c)), None)", a: "0.99"}
    paso: 3
    dice: que acepta 24 errores
  - nombre: auditar por igual todo el montón
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia: {ruta: proyecto/revision.py, de: "grupos(aceptadas).values()", a: "[aceptadas]"}
    paso: 5
    dice: se auditan
  - nombre: no mirar nunca lo que llega con más confianza
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia:
          ruta: proyecto/revision.py
          de: random.sample(grupo, min(cupo, len(grupo)))
          a: 'sorted(grupo, key=lambda f: f["confianza"])[:cupo]'
    paso: 5
    dice: elige por confianza
  - nombre: tomar una fila de cada tantas
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia:
          ruta: proyecto/revision.py
          de: random.sample(grupo, min(cupo, len(grupo)))
          a: "grupo[:: max(1, len(grupo) // cupo)][:cupo]"
    paso: 5
    dice: a intervalos fijos
  - nombre: exigir más filas que el mínimo
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia: {ruta: proyecto/revision.py, de: ">= MINIMO_DE_FILAS", a: "> MINIMO_DE_FILAS"}
    paso: 3
    dice: El corte más bajo que cumple es 0.99
