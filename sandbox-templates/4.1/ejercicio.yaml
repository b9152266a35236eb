necesita: [anthropic]
limite_peticiones: 10
pasos:
  - paso: 1
    comprueba:
      - programa: mide
    pistas:
      - La división de ahora usa todos los hallazgos. Cada grupo necesita la suya, y sin los pendientes.
      - Recorre los hallazgos resueltos y guarda, por cada valor de `h[campo]`, una lista de verdaderos y falsos.
      - "Con esas listas en `grupos`, devuelve `{g: sum(v) / len(v) for g, v in grupos.items()}`."
  - paso: 2
    comprueba:
      - programa: quita_el_ruido
    pistas:
      - Mira a la derecha de cada cifra. ¿La categoría va mal en todas las carpetas, o una sola hunde la media?
      - Apaga `comentarios`. Deja `unidades` activa y escribe `"generado"` dentro de `excluir`.
  - paso: 3
    comprueba:
      - programa: define
    pistas:
      - Fíjate en `logica` y `seguridad`. Sus textos describen algo que se puede señalar con el dedo en el código.
      - Para `unidades`, di qué pasa cuando un valor llega a una función que espera otra unidad, y qué caso no importa.
      - Para las gravedades puedes adaptar el bloque de «La gravedad también se define».
  - paso: 4
    comprueba:
      - programa: la_envia
    pistas:
      - Añade líneas a `lineas` recorriendo `politica["categorias"].items()` y `politica["gravedades"].items()`.
      - Pon las categorías bajo un `if regla["activa"]`, y no olvides `politica["excluir"]`. Luego ejecútalo otra vez.

solucion:
  explicacion: |
    `comentarios` falla en todas partes, así que se apaga. `unidades` solo falla en `generado`: se excluye esa carpeta y
    se le escribe un criterio. El prompt se construye con la política, de modo que volver a encender una categoría es
    cambiar una palabra.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python revisar.py

alternativas:
  - explicacion: Contar con `Counter` y enviar la política filtrada como JSON.
    acciones:
      - copia: solucion
      - copia: alternativa
      - cambia: {ruta: proyecto/politica.json, de: '["generado"]', a: '["generado/**"]'}
      - ejecuta: camino laboratorio -- python revisar.py
  - explicacion: Excluir con un patrón, y pedir que no se calle lo dudoso.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.json, de: '["generado"]', a: '["generado/*.py"]'}
      - cambia: {ruta: proyecto/revisar.py, de: Limítate a, a: "Aunque no estés seguro, comunica lo de"}
      - ejecuta: camino laboratorio -- python revisar.py

errores:
  - nombre: contar los pendientes como descartes
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/medir.py, de: '!= "pendiente"', a: '!= ""'}
    paso: 1
    dice: debería dar
  - nombre: dejar el ruido encendido mientras se arregla
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.json, de: '"activa": false', a: '"activa": true'}
    paso: 2
    dice: falla en todas las carpetas
  - nombre: apagar las dos categorías flojas
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/politica.json
          de: "\"unidades\": {\n      \"activa\": true"
          a: '"unidades": {"activa": false'
    paso: 2
    dice: Has apagado unidades
  - nombre: excluirlo todo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.json, de: '["generado"]', a: '["generado", "*"]'}
    paso: 2
    dice: todas las carpetas
  - nombre: excluir con un patrón el código escrito a mano
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.json, de: '["generado"]', a: '["generado", "riego/*.py"]'}
    paso: 2
    dice: Al excluir riego
  - nombre: pedir confianza en vez de dar un criterio
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.json, de: Un valor llega, a: Solo con alta confianza. Un valor llega}
    paso: 3
    dice: pide una actitud
  - nombre: enviar también la categoría apagada
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: 'if regla["activa"]:', a: "if regla:"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 4
    dice: que está apagada
  - nombre: definir las gravedades sin nombrarlas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "- {nombre}. {nivel", a: "- {nivel"}
      - ejecuta: camino laboratorio -- python revisar.py
    paso: 4
    dice: no nombra la gravedad
