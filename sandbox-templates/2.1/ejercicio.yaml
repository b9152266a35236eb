necesita: [anthropic, jsonschema]
limite_peticiones: 10
pasos:
  - paso: 1
    comprueba:
      - programa: envia
    pistas:
      - Ejecútalo sin cambiar nada. Si falta un paquete, antes va `camino preparar`.
  - paso: 2
    comprueba:
      - programa: fronteras
    pistas:
      - Una trata con anuncios y la otra con contratos. Que se note en el nombre.
      - "Escribe cuatro frases por herramienta: qué hace, qué devuelve, qué deja fuera y cuándo toca la otra."
      - La última puede ser «Si pregunta por la casa en la que vive, usa ver_contrato».
  - paso: 3
    comprueba:
      - programa: entradas
    pistas:
      - Cada parámetro lleva su `description` al lado de `type`. Di la moneda de `maximo` y la forma de `referencia`.
      - 'Tras la llave que cierra `input_schema`, pon una coma y `"input_examples": [{"referencia": "CT-0315"}]`.'
  - paso: 4
    comprueba:
      - programa: sin_iman
    pistas:
      - Mira `mensajes.txt`. ¿Qué línea del prompt mandaría a los anuncios a quien pregunta por su fianza?
      - Borra la segunda línea, guarda y ejecuta.

solucion:
  explicacion: |
    Los nombres pasan a ser `buscar_anuncios` y `ver_contrato`. Cada descripción dice qué devuelve, qué no incluye y
    cuándo usar la otra. Los parámetros llevan unidad y formato. Del prompt de sistema sale la línea de «piso».
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python enviar.py

alternativas:
  - explicacion: Fichas por apartados, en otro orden, con el formato en el esquema y el prompt reescrito.
    acciones:
      - copia: otra
      - ejecuta: camino laboratorio -- python enviar.py
  - explicacion: Reescribir la regla según lo que quiere el cliente.
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/sistema.txt, texto: "Si dice que quiere otro piso, busca. No decidas por la palabra piso."}
      - ejecuta: camino laboratorio -- python enviar.py

errores:
  - nombre: tapar las descripciones con ejemplos en el prompt
    acciones:
      - cambia: {ruta: proyecto/herramientas.json, de: buscar_piso, a: buscar_anuncios}
      - cambia: {ruta: proyecto/herramientas.json, de: consultar_piso, a: ver_contrato}
      - anade: {ruta: proyecto/sistema.txt, texto: "Ejemplo: para «mi fianza», usa ver_contrato."}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 2
    dice: se describe en 5 palabras
  - nombre: describirla sin su vecina
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/herramientas.json, de: usa ver_contrato, a: no la uses}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 2
    dice: no dice cuándo usar ver_contrato
  - nombre: un ejemplo que no cumple el esquema
    acciones:
      - ejecuta: camino laboratorio -- python enviar.py
      - copia: solucion
      - cambia: {ruta: proyecto/herramientas.json, de: '"maximo": 900', a: '"maximo": "900 euros"'}
    paso: 3
    dice: no cumple su esquema
  - nombre: conservar la regla de la palabra
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/sistema.txt, texto: "Si aparece la palabra piso, usa buscar_anuncios."}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 4
    dice: aún arrastra
  - nombre: quitar la palabra y dejar la orden
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/sistema.txt, texto: Empieza siempre por una búsqueda.}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 4
    dice: aún arrastra
  - nombre: cambiar una palabra por otra
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/sistema.txt, texto: "Cuando diga «vivienda», usa buscar_anuncios."}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 4
    dice: aún arrastra
  - nombre: numerar los nombres
    acciones:
      - ejecuta: camino laboratorio -- python enviar.py
      - cambia: {ruta: proyecto/herramientas.json, de: buscar_piso, a: buscar_piso_1}
    paso: 2
    dice: no dice qué la distingue
  - nombre: callar el límite
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/herramientas.json, de: No incluye viviendas en venta ni ya alquiladas., a: Es muy útil.}
      - ejecuta: camino laboratorio -- python enviar.py
    paso: 2
    dice: deja fuera las ventas
