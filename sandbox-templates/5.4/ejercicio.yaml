necesita: [cliente, python]
limite_peticiones: 40
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - El corte es parte del ejercicio. El paso cuenta aunque el programa termine con un error.
  - paso: 2
    comprueba:
      - programa: pasa_el_relevo
    pistas:
      - Al empezar cada vuelta del bucle, `hallazgos` ya tiene lo de las fases anteriores.
      - Añade `Ya se sabe {hallazgos}` a la cadena de `encargo`.
  - paso: 3
    comprueba:
      - programa: guarda
    pistas:
      - Lo que escribas detrás del bucle no llega a ejecutarse, porque el corte ocurre antes.
      - 'Parte de `manifiesto = {}`. Tras `lanzar`, haz `manifiesto[fase] = {"hallazgos": ..., "huella": actual}`.'
      - Guarda a continuación con `MANIFIESTO.write_text(json.dumps(manifiesto), encoding="utf-8")`.
  - paso: 4
    comprueba:
      - programa: reanuda
    pistas:
      - Si `MANIFIESTO.exists()`, parte de su contenido y no de un diccionario vacío.
      - Si `fase in manifiesto`, copia `manifiesto[fase]["hallazgos"]` a `hallazgos[fase]` y pasa a la siguiente.
  - paso: 5
    comprueba:
      - programa: repite_lo_afectado
      - programa: anota_lo_repetido
    pistas:
      - Que una fase conste ya no basta. `actual` cambia con su código y con los hallazgos de los que parte.
      - Añade `and manifiesto[fase]["huella"] == actual` a la condición que la salta.

solucion:
  explicacion: |
    Cada fase recibe los hallazgos anteriores y se anota en cuanto termina. La primera ejecución deja dos hechas, y la
    segunda lanza la que falta. Como la huella incluye lo hallado antes, repetir `bajas` invalida `certificados`.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python explorar.py
    - ejecuta: camino laboratorio -- python explorar.py
    - ejecuta: camino laboratorio -- python cambiar.py
    - ejecuta: camino laboratorio -- python explorar.py

alternativas:
  - explicacion: recursiva, con los hallazgos en el prompt de sistema
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python cambiar.py
      - ejecuta: camino laboratorio -- python explorar.py

errores:
  - nombre: seguir en la misma sesión
    acciones:
      - cambia: {ruta: proyecto/explorar.py, de: '"-p",', a: '"-p", *(["--continue"] if fase != "altas" else []),'}
      - ejecuta: camino laboratorio -- python explorar.py
    paso: 2
    dice: carga con el código
  - nombre: guardar la marca de terminado sin lo hallado
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/explorar.py, de: "json.dumps(manifiesto,", a: "json.dumps({f: {'huella': actual} for f in manifiesto},"}
      - ejecuta: camino laboratorio -- python explorar.py
    paso: 3
    dice: no guarda los hallazgos
  - nombre: empezar de cero tras el corte
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/explorar.py, de: "if MANIFIESTO.exists()", a: "if False"}
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python explorar.py
    paso: 4
    dice: solo toca certificados
  - nombre: fiarse del manifiesto aunque cambie el código
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/explorar.py, de: ' or manifiesto[fase]["huella"] != actual', a: ""}
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python cambiar.py
      - ejecuta: camino laboratorio -- python explorar.py
    paso: 5
    dice: se reutiliza su informe antiguo
  - nombre: repetir la fase sin actualizar el manifiesto
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python explorar.py
      - ejecuta: camino laboratorio -- python explorar.py
      - cambia: {ruta: proyecto/explorar.py, de: "borrador.replace(MANIFIESTO)", a: "borrador.unlink()"}
      - ejecuta: camino laboratorio -- python cambiar.py
      - ejecuta: camino laboratorio -- python explorar.py
    paso: 5
    dice: no guarda el último informe
