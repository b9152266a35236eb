necesita: [cliente, python]
limite_peticiones: 20
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - En la guía basta con `python revisar.py 42`, y `/ver` abre la traza.
  - paso: 2
    comprueba:
      - programa: con_esquema
    pistas:
      - En `camino leer 3.6` tienes `ESQUEMA` y las dos opciones. Te falta definir `HALLAZGO` e importar `json`.
      - '`HALLAZGO` lleva `"type": "object"`, `required` con los tres nombres y `properties` con el tipo de cada uno.'
      - 'Cambia `re.findall` por `json.loads(fin.stdout)["structured_output"]["hallazgos"]`. Cada uno es un diccionario.'
  - paso: 3
    comprueba:
      - programa: sin_repetir
    pistas:
      - Solo cambia la variable `prompt`. Mira qué campos tiene `PullRequest` en `plataforma.py`.
      - Sustituye `pr.ultimo_commit` por `pr.diff_completo`, y añade `pr.hallazgos_previos` con la orden de no repetirlos.
  - paso: 4
    comprueba:
      - programa: con_criterios
    pistas:
      - Una de las opciones de `orden` hace que Claude Code arranque sin leer nada del proyecto.
      - Añade a `orden` los elementos `"--append-system-prompt-file"` y `"CLAUDE.md"`, o quita `"--bare"`.
  - paso: 5
    comprueba:
      - programa: avisa_solo_del_fallo
    pistas:
      - Una lista vacía y un campo ausente son resultados distintos.
      - Usa `.get("structured_output")`. Si da `None`, imprime un aviso y llama a `sys.exit(2)`.

solucion:
  explicacion: |
    El esquema convierte la respuesta en datos. El prompt lleva el diff entero y lo ya publicado. `--bare` se queda, y
    los criterios entran con `--append-system-prompt-file`. Si falta `structured_output`, el programa sale con 2.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python revisar.py 42
    - ejecuta: camino laboratorio -- python revisar.py 43
    - ejecuta: camino laboratorio -- python revisar.py 43

alternativas:
  - explicacion: Sin `--bare`, y con `stream-json`.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
  - explicacion: Con `structured_output` presente, `result` trae los mismos datos como texto.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: 'datos["hallazgos"]', a: 'json.loads(json.loads(fin.stdout)["result"])["hallazgos"]'}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43

errores:
  - nombre: una expresión regular mejor
    acciones:
      - cambia: {ruta: proyecto/revisar.py, de: '^(\S+):(\d+) (.+)$', a: '(?=.* de (\S+py))línea (\d+) de \S+ (.+)'}
      - ejecuta: camino laboratorio -- python revisar.py 42
    paso: 2
    dice: ningún esquema
  - nombre: reanudar la sesión que escribió el código
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p "Escribe el cálculo de las medias"
      - cambia: {ruta: proyecto/revisar.py, de: '"--bare"', a: '"--continue"'}
      - ejecuta: camino laboratorio -- python revisar.py 42
    paso: 2
    dice: historial de otra sesión
  - nombre: mirar solo el último commit
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: pr.diff_completo, a: pr.ultimo_commit}
      - ejecuta: camino laboratorio -- python revisar.py 42
    paso: 3
    dice: solo ve el último commit
  - nombre: tomar la falta de datos por una revisión limpia
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: '.get("structured_output")', a: '.get("structured_output", {"hallazgos": []})'}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: sale con 0
  - nombre: tomar una lista vacía por un fallo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "if datos is None:", a: 'if not datos or not datos["hallazgos"]:'}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: está limpia
  - nombre: decidir por el número de la pull request
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "if datos is None:", a: 'if sys.argv[1] == "43":'}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: está limpia
  - nombre: buscar en la prosa la frase de la vez anterior
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - cambia: {ruta: proyecto/revisar.py, de: "if datos is None:", a: 'if "parece correcto" in fin.stdout:'}
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: sale con 1
  - nombre: salir con 2 y decir que no hay hallazgos
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "No hubo revisión: Claude no entregó datos.", a: "Hallazgos: 0"}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: se imprime «Hallazgos
  - nombre: salir con 2 sin avisar
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: 'print("No hubo revisión: Claude no entregó datos.")', a: pass}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: no avisa
  - nombre: un programa para cada caso
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: "1 if hallazgos else 0", a: "1 if hallazgos else 2"}
      - ejecuta: camino laboratorio -- python revisar.py 42
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
      - copia: solucion
      - cambia: {ruta: proyecto/revisar.py, de: sys.exit(2), a: sys.exit(0)}
      - ejecuta: camino laboratorio -- python revisar.py 43
      - ejecuta: camino laboratorio -- python revisar.py 43
    paso: 5
    dice: sale con 0
