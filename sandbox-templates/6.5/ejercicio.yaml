necesita: [cliente, anthropic]
limite_peticiones: 60
pasos:
  - paso: 1
    comprueba:
      - programa: encerrado
    pistas:
      - Son dos problemas. Uno es lo que el cliente carga de la carpeta; otro, las herramientas que tiene.
      - Añade `--bare`, y cambia `--allowedTools` y su lista por `--tools` y `Read`.
  - paso: 2
    comprueba:
      - programa: politica
    pistas:
      - Escribe aparte una función que dé las categorías activas. La usarás otra vez en el paso 4.
      - Por cada categoría activa, añade su criterio y busca en el historial un caso con `aceptado` y otro sin él.
  - paso: 3
    comprueba:
      - programa: por_pasadas
    pistas:
      - Recorre `pr.diffs`, y llama a `pasada` con las instrucciones y un solo diff.
      - La cuarta llamada lleva las instrucciones y `json.dumps(hallazgos)`. Suma lo que devuelva.
  - paso: 4
    comprueba:
      - programa: decide
    pistas:
      - Necesitas dos listas. De los vigentes sale el código de salida; de los vigentes nuevos, los comentarios.
      - Lleva un conjunto de tuplas `(fichero, categoria, codigo)`. Empieza con los publicados y crece al comentar.
  - paso: 5
    comprueba:
      - programa: confiesa
    pistas:
      - Ahora `pasada` devuelve lo mismo si no hay fallos y si no hubo revisión.
      - Devuelve `None` si el cliente falla o no trae `structured_output`. En `puerta.py`, anótalo y continúa.
  - paso: 6
    comprueba:
      - programa: lunes
    pistas:
      - La mecánica es la de 4.5. Crea el lote, consulta hasta `ended` y recorre los resultados.
      - Usa como `custom_id` la posición del módulo en tu lista, y añade `modulo.pruebas` al prompt.
  - paso: 7
    comprueba:
      - programa: martes
    pistas:
      - Convierte el envío en una función que devuelva lo que queda pendiente, y llámala dos veces.
      - Mira `result.type`, después `stop_reason` y después `repositorio.error_de`. Cada fallo tiene su remedio.
      - Lo caducado va igual. Lo cortado, con más `max_tokens`. Lo que no compila, con la respuesta y su error.

solucion:
  explicacion: |
    `revisor.py` lanza el cliente con `--bare` y solo `Read`, y devuelve `None` si no hubo revisión. `politica.py` saca
    del historial las categorías y los ejemplos. `puerta.py` hace cuatro pasadas, comenta lo nuevo y decide con todo lo
    vigente. `nocturno.py` envía dos lotes como mucho, y corrige cada encargo según su fallo.
  acciones:
    - copia: solucion
    - &pr1 {ejecuta: camino laboratorio -- python puerta.py 1}
    - &pr2 {ejecuta: camino laboratorio -- python puerta.py 2}
    - &pr3 {ejecuta: camino laboratorio -- python puerta.py 3}
    - &pr4 {ejecuta: camino laboratorio -- python puerta.py 4}
    - &pr5 {ejecuta: camino laboratorio -- python puerta.py 5}
    - &lunes {ejecuta: camino laboratorio -- python nocturno.py lunes}
    - &martes {ejecuta: camino laboratorio -- python nocturno.py martes}

alternativas:
  - explicacion: Con `--setting-sources`, pasadas simultáneas y el reintento como otro turno.
    acciones: [{copia: alternativa}, *pr1, *pr2, *pr3, *pr4, *pr5, *lunes, *martes]

errores:
  - nombre: aprobar solo la lectura
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisor.py, de: '"--tools"', a: '"--allowedTools"'}
      - *pr1
    paso: 1
    dice: dispone de
  - nombre: apagar siempre la peor categoría
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/politica.py
          de: '>= 0'
          a: '> min(saldo.values())'
      - *pr1
    paso: 2
    dice: no lleva el criterio
  - nombre: exigir más de la mitad
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/politica.py
          de: '>= 0'
          a: '> 0'
      - *pr1
    paso: 2
    dice: 2 aceptados de 4
  - nombre: tomar como ejemplos los dos primeros casos
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/politica.py
          de: 'uno_por_lado.values()'
          a: '[r for r in plataforma.historial() if r.categoria == categoria][:2]'
      - *pr1
    paso: 2
    dice: Falta un ejemplo
  - nombre: no apagar nada para la 1, y apagar a mano la ruidosa de la 2
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/politica.py, de: "saldo[categoria] >= 0", a: 'categoria != "ninguna"'}
      - *pr1
      - cambia: {ruta: proyecto/politica.py, de: ninguna, a: redondeo}
      - *pr2
      - *pr1
    paso: 2
    dice: no lleva el criterio de redondeo
  - nombre: filtrar a mano la categoría ruidosa
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/puerta.py
          de: 'in politica.activas()'
          a: '!= "redondeo"'
      - *pr1
      - *pr2
      - *pr4
    paso: 4
    dice: categoría apagada
  - nombre: decidir solo con los comentarios nuevos
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/puerta.py
          de: for hallazgo in vigentes)))
          a: for hallazgo in vigentes if identidad(hallazgo) not in map(identidad, pr.publicados))))
      - *pr1
      - *pr2
      - *pr3
    paso: 4
    dice: sigue ahí
  - nombre: bloquear por un comentario antiguo, ya corregido
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/puerta.py, de: for hallazgo in vigentes))), a: for hallazgo in vigentes + pr.publicados)))}
      - *pr1
      - *pr2
      - *pr3
      - *pr4
    paso: 4
    dice: nada vigente bloquea
  - nombre: confundir dos fallos de una misma línea
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/puerta.py, de: 'hallazgo["categoria"], ', a: ""}
      - *pr1
      - *pr2
      - *pr3
      - *pr4
    paso: 4
    dice: Falta el comentario
  - nombre: fiarse del código de salida del cliente
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisor.py, de: '.get("structured_output")', a: '.get("structured_output", {"hallazgos": []})'}
      - *pr1
      - *pr2
      - *pr3
      - *pr4
      - *pr5
    paso: 5
    dice: no entregó datos
  - nombre: dar por entera una respuesta que compila
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/nocturno.py, de: 'mensaje.stop_reason != "end_turn"', a: not pruebas}
      - *pr1
      - *pr2
      - *pr3
      - *pr4
      - *pr5
      - *lunes
      - *martes
    paso: 7
    dice: llegaron cortadas
  - nombre: numerar el reenvío y leerlo con la lista del principio
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/nocturno.py
          de: 'pendientes = ['
          a: 'todos = pendientes = ['
      - cambia:
          ruta: proyecto/nocturno.py
          de: 'encargos[int'
          a: 'todos[int'
      - cambia:
          ruta: proyecto/nocturno.py
          de: 'ronda(pendientes)'
          a: 'ronda(sorted(pendientes, key=lambda e: [t.ruta for t in todos].index(e.ruta)))'
      - *pr1
      - *pr2
      - *pr3
      - *pr4
      - *pr5
      - *lunes
      - *martes
    paso: 7
    dice: una sola vez
