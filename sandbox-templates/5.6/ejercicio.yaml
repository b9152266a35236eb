necesita: [anthropic]
limite_peticiones: 15
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - Se ejecuta siempre `informe.py`, que llama a los otros tres ficheros.
  - paso: 2
    comprueba:
      - programa: con_origen
    pistas:
      - Son dos cambios. Lo que está en el texto se pide en `HALLAZGO`; lo que ya sabes se añade al final de `leer`.
      - 'Devuelve `[{**h, "fuente": documento["fuente"], "publicado": documento["publicado"]} for h in hallazgos]`.'
  - paso: 3
    comprueba:
      - programa: coteja
    pistas:
      - Recorre los pares `(indicador, periodo)` distintos. La media desaparece, y el grupo guarda la lista entera.
      - Haz un conjunto con los valores del grupo y otro con sus fuentes. Una fuente que se repite no se confirma sola.
  - paso: 4
    comprueba:
      - programa: citable
    pistas:
      - Solo cambia lo que se añade a `contenido` dentro de los dos bucles.
      - El bloque de «Citas que pone la API» sirve tal cual, porque la variable ya se llama `hallazgo`.
  - paso: 5
    comprueba:
      - programa: atribuye
    pistas:
      - Las fuentes ya vienen en la respuesta. Se pierden en `informe += bloque.text`.
      - Justo debajo, recorre `bloque.citations or []` y añade `f" [{cita.source}]"` por cada una.

solucion:
  explicacion: |
    El lector pide el periodo y el pasaje, y el programa añade el documento. El cotejo clasifica sin descartar nada. El
    redactor recibe cada hallazgo como un resultado citable, y sus citas se imprimen junto a la frase que respaldan.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python informe.py

alternativas:
  - explicacion: un cotejo de una sola pasada, y las fuentes bajo cada frase
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python informe.py

errores:
  - nombre: quedarse con la publicación más reciente
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/cotejo.py
          de: '"hallazgos": suyos'
          a: '"hallazgos": [max(suyos, key=lambda h: h["publicado"])]'
      - ejecuta: camino laboratorio -- python informe.py
    paso: 3
    dice: se pierde o se altera
  - nombre: tomar dos años por un desacuerdo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/cotejo.py, de: ' and h["periodo"] == periodo', a: ""}
      - ejecuta: camino laboratorio -- python informe.py
    paso: 3
    dice: mezcla hallazgos de otro periodo
  - nombre: detenerse en el primer conflicto
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python informe.py
      - cambia: {ruta: proyecto/cotejo.py, de: 'estado = "desacuerdo"', a: 'raise ValueError("Las fuentes discrepan")'}
    paso: 3
    dice: Las fuentes discrepan
  - nombre: añadir una bibliografía al final
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/redactor.py, de: "bloque.citations or []", a: "[]"}
      - cambia: {ruta: proyecto/redactor.py, de: "return informe", a: 'return informe + " Fuentes: cuenca.txt, universidad.txt, regantes.txt"'}
      - ejecuta: camino laboratorio -- python informe.py
    paso: 5
    dice: sale sin fuente
