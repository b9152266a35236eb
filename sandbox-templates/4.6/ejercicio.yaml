necesita: [anthropic]
limite_peticiones: 40
pasos:
  - paso: 1
    comprueba:
      - programa: lo_ejecuta
    pistas:
      - No edites nada aún. El SDK se instala con `camino preparar`.
      - Ejecuta `camino laboratorio -- python revisar.py` y busca en `camino traza` lo que el autor dio por hecho.
  - paso: 2
    comprueba:
      - programa: es_independiente
    pistas:
      - La lista que recibe `preguntar` debe quedarse en un solo mensaje.
      - Borra `*cambio.CONVERSACION,` y empieza el texto del mensaje por `{cambio.REQUISITO}`.
  - paso: 3
    comprueba:
      - programa: va_por_ficheros
    pistas:
      - En lugar de unir los ficheros en `todo`, llama a `preguntar` una vez por cada uno.
      - Guarda cada respuesta en una lista `informes` y devuelve `[h for i in informes for h in i["hallazgos"]]`.
  - paso: 4
    comprueba:
      - programa: los_junta
    pistas:
      - Es una llamada más a `preguntar`, después del bucle. Su material son los informes.
      - Envía `"¿Encajan entre sí? " + json.dumps(informes)` y añade la respuesta a `informes`.
  - paso: 5
    comprueba:
      - programa: los_reparte
    pistas:
      - El bucle del final publica todo. Necesita un `if` con su `else`.
      - Si `hallazgo["confianza"] >= UMBRAL`, llama a `cambio.publicar`; si no, a `cambio.consultar`.

solucion:
  explicacion: |
    Cuatro peticiones, todas de un solo mensaje. Tres llevan el requisito y un fichero; la cuarta, los tres informes.
    Ninguna sabe qué pensó el autor. La confianza decide quién lee cada hallazgo, y no se tira ninguno.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python revisar.py

alternativas:
  - explicacion: Dos pasadas por fichero en paralelo, unidas sin votar, y el código también en la final.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python revisar.py

errores:
  - nombre: pedir al autor que mire mejor
    acciones:
      - cambia: {ruta: proyecto/revisar.py, de: "Revisa:", a: "Piensa a fondo y revisa con mucho cuidado:"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 2
    dice: razonamientos del autor
  - nombre: un revisor nuevo con todo de golpe
    acciones:
      - cambia: {ruta: proyecto/revisar.py, de: "*cambio.CONVERSACION, ", a: ""}
      - cambia: {ruta: proyecto/revisar.py, de: "Revisa:", a: "{cambio.REQUISITO}"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 3
    dice: a solas
  - nombre: votar por mayoría
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/revisar.py
          de: hallazgos = revisar()
          a: "votos = revisar() + revisar() + revisar()\nhallazgos = [h for h in votos[:4] if votos.count(h) > 1]"
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 3
    dice: Se pierde un hallazgo
  - nombre: saltarse la pasada de conjunto
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "    informes.append(pasada(f\"¿Encajan", a: "    print((f\"¿Encajan"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 4
    dice: Ninguna petición reúne
  - nombre: publicar con un umbral más bajo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: ">= UMBRAL", a: ">= 0.7"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 5
    dice: le toca solo A UNA PERSONA
