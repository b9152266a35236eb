necesita: [anthropic]
limite_peticiones: 30
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - El programa que se ejecuta es `coordinador.py`. Él llama a los subagentes.
  - paso: 2
    comprueba:
      - programa: reintenta
      - programa: reintenta_a_solas
    pistas:
      - Escribe una función `leer(almacen, pagina)` que llame a `almacenes.catalogo`, y úsala en `revisar`.
      - En `leer`, haz dos intentos con `except almacenes.Ocupado` y `time.sleep(PAUSA)`. El tercero va sin `try`.
  - paso: 3
    comprueba:
      - programa: informa
    pistas:
      - El `except` de `revisar` borra las ofertas y deja el estado en «completo». Debe devolver su propio parte.
      - Captura con `as error`. Dentro, `pagina` es la que falló, y si es la 1 no se leyó ninguna.
      - '`isinstance(error, almacenes.Ocupado)` decide el tipo. El intento puede ser `f"página {pagina}"`.'
  - paso: 4
    comprueba:
      - programa: declara_lagunas
    pistas:
      - No hace falta otra petición. Todo lo que necesitas está en `partes`.
      - Recorre `partes` y, si `parte["estado"] != "completo"`, imprime el aviso con `parte["almacen"]`.

solucion:
  explicacion: |
    `leer` absorbe lo pasajero, con un tope. Lo que aun así falla vuelve como un parte con su clase, la página, la
    alternativa y las ofertas ya leídas. El coordinador escribe las lagunas a partir del estado, sin el modelo.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python coordinador.py

alternativas:
  - explicacion: una cola de páginas, y las lagunas en una sola línea
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python coordinador.py

errores:
  - nombre: dejar que la excepción termine el trabajo
    acciones:
      - cambia: {ruta: proyecto/subagente.py, de: "        ofertas = []", a: "        raise"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 2
    dice: termina con un error
  - nombre: subir cada tropiezo sin reintentar
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/subagente.py, de: "range(2)", a: "range(0)"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 2
    dice: nadie lo reintentó
  - nombre: reintentar desde el coordinador
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/subagente.py, de: "range(2)", a: "range(0)"}
      - cambia:
          ruta: proyecto/coordinador.py
          de: "partes = [revisar(almacen) for almacen in ALMACENES]"
          a: |
            partes = [revisar(almacen) for almacen in ALMACENES]
            for _ in range(2):
                partes = [revisar(p["almacen"]) if p["estado"] == "fallido" else p for p in partes]
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 2
    dice: Quien reintenta es el subagente
  - nombre: un estado escueto
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/subagente.py, de: '"fallo": fallo}', a: '"fallo": {"tipo": "no disponible", "intento": ""}}'}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 3
    dice: fallo.tipo no trae
  - nombre: disfrazar el fallo de resultado vacío
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/subagente.py, de: '"fallido" if pagina', a: '"completo" if pagina'}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 3
    dice: no respondió nunca, y su estado es «completo»
