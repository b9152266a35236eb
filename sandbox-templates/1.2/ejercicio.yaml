necesita: [anthropic]
limite_peticiones: 60
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: reparte
    pistas:
      - Los investigadores cumplen lo que se les pide. Mira de dónde sale la lista `temas`.
      - Escribe `temas = equipo.planificar(consulta)`.
  - paso: 3
    comprueba:
      - programa: cierra_la_laguna
    pistas:
      - "`informe.lagunas` es otra lista de temas, igual que la del plan."
      - Añade a `hallazgos`, con `+=`, un hallazgo por laguna, y asigna a `informe` otra llamada a `sintetizar`.
  - paso: 4
    comprueba:
      - programa: sabe_parar
    pistas:
      - Un `while informe.lagunas` no acaba si el dato no existe.
      - Usa `for _ in range(2)`, con un `break` cuando no queden lagunas, y devuelve el informe sin tocarlo.
  - paso: 5
    comprueba:
      - programa: ajusta_el_esfuerzo
    pistas:
      - Para la consulta 3, `planificar` devuelve una lista vacía.
      - Si no hay temas, devuelve `Informe(equipo.contestar(consulta), [])` antes de lanzar nada.

solucion:
  explicacion: |
    El plan decide cuántos subagentes hacen falta, que pueden ser cero. Cada ronda extra encarga solo las lagunas y
    sintetiza con todo lo reunido. Lo que siga faltando tras dos rondas se entrega declarado.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python coordinador.py

alternativas:
  - explicacion: Investigadores en paralelo, y cada tema se intenta una sola vez.
    acciones:
      - copia: con-hilos
      - ejecuta: camino laboratorio -- python coordinador.py

errores:
  - nombre: encargar todos los temas a cada subagente
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "tema) for tema in temas]", a: "', '.join(temas)) for _ in temas]"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 2
    dice: El plan pedía
  - nombre: repetir toda la investigación por una laguna
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "in informe.lagunas]", a: "in temas + informe.lagunas]"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 3
    dice: Solo faltaba
  - nombre: insistir sin límite
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "for _ in range(RONDAS_EXTRA):", a: "while True:"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 4
    dice: no tiene datos
  - nombre: el circuito entero para una cuenta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "if not temas:", a: "if False:"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 5
    dice: Sobran todos
  - nombre: reconocer la consulta fácil por una palabra
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "temas = equipo", a: "temas = [] if 'millas' in consulta else equipo"}
      - ejecuta: camino laboratorio -- python coordinador.py
    paso: 5
    dice: sin mirar su plan
