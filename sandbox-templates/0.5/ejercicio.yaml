pasos:
  - paso: 1
    comprueba:
      - sesion: {carpeta: proyecto}
        si_no_sale: desde el primer mensaje
    pistas:
      - Escribe `camino sesion` sin haber usado `cd`. Si te has movido, `cd` a secas te devuelve a `proyecto`.
  - paso: 2
    comprueba:
      - peticion:
          capa: proyecto
          trae: [casa/.claude/CLAUDE.md, proyecto/CLAUDE.md]
          no_trae: [proyecto/api/CLAUDE.md]
        si_no_sale: desde el primer mensaje
    pistas:
      - Vale cualquier frase. Mira qué ficheros aparecen junto a Contexto del proyecto.
  - paso: 3
    comprueba:
      - peticion: {capa: conversacion, trae: [proyecto/api/CLAUDE.md]}
        si_no_sale: no llega nada nuevo
    pistas:
      - Hablar de la carpeta no basta. Hay que leer un fichero que esté dentro.
      - Escribe `Lee api/prestamos.py`, sin tilde en el nombre.
  - paso: 4
    comprueba:
      - peticion: {capa: conversacion, trae: [proyecto/.claude/rules/pruebas.md]}
        si_no_sale: no llega nada nuevo
    pistas:
      - La regla espera a un fichero cuya ruta empiece por `tests/`.
      - Escribe `Lee tests/test_prestamos.py`.
  - paso: 5
    comprueba:
      - contexto: {ruta: proyecto/.claude/rules/sql.md, llega: false}
        si_no_sale: sigue cargándose al inicio
      - contexto: {ruta: proyecto/.claude/rules/sql.md, llega: true, tras_leer: proyecto/migraciones/001_socios.sql}
        si_no_sale: no llega nunca
      - contexto: {ruta: proyecto/.claude/rules/sql.md, llega: false, tras_leer: proyecto/api/prestamos.py}
        fallo: El patrón es demasiado ancho, porque la regla llega también con un fichero de Python.
      - fichero: {ruta: proyecto/.claude/rules/sql.md, contiene: [migración ya publicada]}
        fallo: Se ha perdido el texto de la regla. La cabecera va delante, no en su lugar.
    pistas:
      - Mira cómo empieza `.claude/rules/pruebas.md`, que ya está limitada.
      - La cabecera son cuatro líneas, y las tres rayas de arriba tienen que ser lo primero del fichero.
  - paso: 6
    comprueba:
      - peticion: {tras_paso: 2, trae: [proyecto/CLAUDE.md], no_trae: [proyecto/.claude/rules/sql.md]}
        si_no_sale: sigue cargándose al inicio
    pistas:
      - El fichero ya está bien; lo que viaja es la copia de antes.
      - Escribe `/clear`, pulsa Intro y envía después un mensaje que no pida leer nada.
  - paso: 7
    comprueba:
      - peticion: {capa: conversacion, trae: [proyecto/.claude/rules/sql.md]}
        si_no_sale: no llega nada nuevo
    pistas:
      - Escribe `Lee migraciones/001_socios.sql`.

solucion:
  explicacion: |
    Los pasos 3, 4 y 7 se resuelven leyendo el fichero que indican. El 5 pide poner `paths` en la cabecera de la regla,
    como ves abajo. El 6, recargar con `/clear`, porque la sesión guardaba la copia sin cabecera.
  acciones:
    - escribe: Hola
    - escribe: Lee api/prestamos.py
    - escribe: Lee tests/test_prestamos.py
    - copia: solucion
    - escribe: /clear
    - escribe: Hola
    - escribe: Lee migraciones/001_socios.sql

errores:
  - nombre: nombrar la carpeta sin leer nada
    acciones:
      - escribe: Hola
      - escribe: ¿Qué normas hay para la carpeta api?
    paso: 3
    dice: no llega nada nuevo
  - nombre: escribir globs en vez de paths
    acciones:
      - escribe: Lee api/prestamos.py
      - escribe: Lee tests/test_prestamos.py
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/rules/sql.md, de: paths, a: globs}
    paso: 5
    dice: sigue cargándose al inicio
  - nombre: empezar el patrón por un punto y una barra
    acciones:
      - escribe: Lee api/prestamos.py
      - escribe: Lee tests/test_prestamos.py
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/rules/sql.md, de: "**/*.sql", a: "./migraciones/*.sql"}
    paso: 5
    dice: no llega nunca
