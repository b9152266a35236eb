necesita: [cliente, mcp]
limite_peticiones: 10
pasos:
  - paso: 1
    comprueba:
      - programa: conecta
    pistas:
      - En la guía basta escribir `claude -p Hola`. Si falta el paquete `mcp`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: carga_todas
    pistas:
      - No hay que editar nada. `--mcp-config entero.json` usa esa configuración durante una sola ejecución.
  - paso: 3
    comprueba:
      - programa: busca
    pistas:
      - El guion busca cuando tu mensaje lleva la palabra «jazz». Pon el mensaje entre comillas.
  - paso: 4
    comprueba:
      - programa: carga_una
    pistas:
      - Cambia solo la línea que hay justo encima de `def buscar`.
      - 'Debe quedar `@servidor.tool(meta={"anthropic/alwaysLoad": True})`, con la T mayúscula.'
  - paso: 5
    comprueba:
      - programa: recorta
    pistas:
      - "`hallados` sale dos veces en la línea del `return`: una para contar y otra para enumerar. Recorta la segunda."
      - Cambia `join(hallados)` por `join(hallados[:10])`.

solucion:
  explicacion: |
    Los dos cambios están en `buscar`. Los pasos 1 a 3 solo piden ejecutar y comparar.

    ```python
    @servidor.tool(meta={"anthropic/alwaysLoad": True})
    def buscar(genero: str) -> str:
        hallados = [disco for disco in DISCOS if genero.lower() in disco]
        return f"Hay {len(hallados)}.\n" + "\n".join(hallados[:10])
    ```
  acciones:
    - ejecuta: camino laboratorio -- claude -p Hola
    - ejecuta: camino laboratorio -- claude -p Hola --mcp-config entero.json
    - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"

alternativas:
  - explicacion: Apagar la búsqueda de herramientas para comparar, y devolver los cinco últimos con el total al final.
    acciones:
      - ejecuta: camino laboratorio --variable ENABLE_TOOL_SEARCH=false -- claude -p Hola
      - copia: solucion
      - cambia:
          ruta: proyecto/discos.py
          de: 'f"Hay {len(hallados)}.\n" + "\n".join(hallados[:10])'
          a: '"; ".join(hallados[-5:]) + f" (5 de {len(hallados)})"'
      - escribe: Busco algo de jazz

errores:
  - nombre: cargar siempre el servidor entero
    acciones:
      - cambia: {ruta: proyecto/.mcp.json, de: '["discos.py"]', a: '["discos.py"], "alwaysLoad": true'}
      - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"
    paso: 4
    dice: También viajan enteras
  - nombre: dejarla diferida
    acciones:
      - ejecuta: camino laboratorio -- claude -p Hola --mcp-config entero.json
      - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"
    paso: 4
    dice: sigue diferida
  - nombre: recortar antes de contar
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/discos.py, de: "in disco]", a: "in disco][:10]"}
      - ejecuta: camino laboratorio -- claude -p Hola --mcp-config entero.json
      - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"
    paso: 5
    dice: en total
  - nombre: escribir el total a mano
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/discos.py, de: "{len(hallados)}", a: "300"}
      - ejecuta: camino laboratorio -- claude -p Hola --mcp-config entero.json
      - ejecuta: camino laboratorio -- claude -p "¿Hay jazz?"
    paso: 5
    dice: en total
