necesita: [cliente, mcp]
limite_peticiones: 10
pasos:
  - paso: 1
    comprueba:
      - programa: abre
    pistas:
      - Ejecuta la orden sin editar nada. Si falta el paquete `mcp`, antes va `camino preparar`.
  - paso: 2
    comprueba:
      - programa: sin_secretos
      - programa: consulta
    pistas:
      - A la izquierda queda el nombre que lee el servidor. A la derecha, la variable de quien abre la sesión.
      - 'Escribe `"CLAVE": "${LLAVE}"` y `"TIENDA": "${SUCURSAL:-centro}"`. Ejecuta con `--variable LLAVE=abc`.'
  - paso: 3
    comprueba:
      - programa: ambitos
    pistas:
      - ¿Quién lo necesita, y en cuántos proyectos? Busca esa fila en la tabla de ámbitos.
      - Tras quitarlo, ejecuta `camino laboratorio -- claude mcp add --scope local borrador -- python borrador.py`.
  - paso: 4
    comprueba:
      - programa: lee_el_recurso
    pistas:
      - La función ya está escrita. Le falta el decorador que la publica con su URI.
      - Encima de `def familias`, escribe `@servidor.resource("catalogo://familias")`.

solucion:
  explicacion: |
    En `.mcp.json` queda solo `almacen`, con `${LLAVE}` y `${SUCURSAL:-centro}`. `familias` se publica como recurso. El
    servidor de pruebas pasa al ámbito local:

    ```sh
    camino laboratorio -- claude mcp add borrador -- python borrador.py
    ```
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio --variable LLAVE=abc -- claude -p Existencias
    - ejecuta: camino laboratorio -- claude mcp add -s local borrador python borrador.py
    - ejecuta: camino laboratorio -- claude -p "Lee el catálogo"

alternativas:
  - explicacion: Registrar los dos con `add-json`, y publicar el recurso sin decorador.
    acciones:
      - ejecuta: camino laboratorio -- claude mcp remove --scope project borrador
      - ejecuta: camino laboratorio -- claude mcp remove --scope project almacen
      - ejecuta: >-
          camino laboratorio -- claude mcp add-json --scope project almacen
          '{"type":"stdio","command":"python","args":["-m","almacen"],"env":{"TIENDA":"${SUCURSAL:-centro}","CLAVE":"${LLAVE:-}"}}'
      - ejecuta: camino laboratorio -- claude mcp add-json borrador '{"command":"python","args":["./borrador.py"]}'
      - cambia:
          ruta: proyecto/almacen.py
          de: servidor.run()
          a: 'servidor.resource("catalogo://familias", mime_type="text/csv")(familias); servidor.run()'
      - ejecuta: camino laboratorio --variable LLAVE=otra --variable SUCURSAL=puerto -- claude -p Hola
      - escribe: Existencias
      - escribe: Lee el catálogo

errores:
  - nombre: guardar la clave nueva como valor de reserva
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.mcp.json, de: "${LLAVE}", a: "${LLAVE:-abc}"}
      - ejecuta: camino laboratorio -- claude -p Existencias
    paso: 2
    dice: deja una clave en el fichero
  - nombre: llevarse el servidor del equipo a la configuración personal
    acciones:
      - ejecuta: camino laboratorio -- claude mcp remove --scope project almacen
      - ejecuta: camino laboratorio -- claude mcp add almacen --env CLAVE=abc -- python almacen.py
      - ejecuta: camino laboratorio -- claude -p Existencias
    paso: 2
    dice: el equipo no lo recibe
  - nombre: la prueba en todos los proyectos
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio --variable LLAVE=abc -- claude -p Existencias
      - ejecuta: camino laboratorio -- claude mcp add --scope user borrador -- python borrador.py
    paso: 3
    dice: en todos tus proyectos
  - nombre: el catálogo como herramienta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/almacen.py, de: 'resource("catalogo://familias")', a: tool()}
      - ejecuta: camino laboratorio --variable LLAVE=abc -- claude -p Existencias
      - ejecuta: camino laboratorio -- claude mcp add borrador -- python borrador.py
      - ejecuta: camino laboratorio -- claude -p "Lee el catálogo"
    paso: 4
    dice: no llega como recurso
