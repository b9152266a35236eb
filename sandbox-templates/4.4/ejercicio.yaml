necesita: [anthropic]
limite_peticiones: 60
pasos:
  - paso: 1
    comprueba:
      - programa: lo_ejecuta
    pistas:
      - Primero `camino preparar`, si no lo has hecho; luego `camino laboratorio -- python recibir.py`.
      - En `camino traza` verás cinco peticiones idénticas seguidas.
  - paso: 2
    comprueba:
      - programa: corrige
    pistas:
      - El documento ya está en `mensajes`. Al final de cada vuelta fallida, añade las otras dos piezas.
      - 'Son dos turnos: `assistant` con `json.dumps(datos)`, y `user` con `" ".join(errores)`.'
  - paso: 3
    comprueba:
      - programa: se_rinde
    pistas:
      - Las dos líneas que siguen al bucle son las que esconden el problema.
      - Usa `range(3)` y deja tras el bucle solo `muelle.a_revision(numero, datos)`.
  - paso: 4
    comprueba:
      - programa: distingue
    pistas:
      - Dentro del bucle, cuando ya sabes que hay errores, un `break` lleva directo a la revisión.
      - '`copia_fiel` también es verdadero en la lista cuya colada se saltó el modelo. Mira además si falla la suma.'
      - 'Sal si `"Colada:" not in documento`, o si `sum(datos["bultos"]) != datos["total"]` y la copia es fiel.'

solucion:
  explicacion: |
    Tras cada respuesta hay tres salidas: aceptar si valida, ir a revisión si el fallo está en el papel, o reintentar
    con la salida y los errores. A la tercera petición se acaba, y las cifras llegan a revisión como se leyeron.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python recibir.py

alternativas:
  - explicacion: Una función recursiva, con un solo reintento y las tres piezas en un mensaje.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python recibir.py

errores:
  - nombre: decir solo que está mal
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/recibir.py, de: '" ".join(errores)', a: '"No es válido."'}
      - ejecuta: camino laboratorio -- python recibir.py
    paso: 2
    dice: le falta el fallo exacto
  - nombre: reintentar sin tope
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/recibir.py, de: for _ in range(3), a: while True}
      - ejecuta: camino laboratorio -- python recibir.py
    paso: 2
    dice: demasiadas peticiones
  - nombre: cuadrar el total a la fuerza
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/recibir.py
          de: "    muelle.a_revision(numero, datos)\n"
          a: "    muelle.a_revision(numero, {**datos, 'total': sum(datos['bultos'])})\n"
      - ejecuta: camino laboratorio -- python recibir.py
    paso: 3
    dice: total queda en
  - nombre: mandar a revisión los errores sin el registro
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/recibir.py
          de: "    muelle.a_revision(numero, datos)\n"
          a: "    muelle.a_revision(numero, errores)\n"
      - ejecuta: camino laboratorio -- python recibir.py
    paso: 3
    dice: se registra sin bultos
  - nombre: insistir en un dato que no viene
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/recibir.py, de: '"Colada:" not in documento or ', a: ""}
      - ejecuta: camino laboratorio -- python recibir.py
    paso: 4
    dice: no trae la colada
