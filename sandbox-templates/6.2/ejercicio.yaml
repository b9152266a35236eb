necesita: [cliente, python]
limite_peticiones: 200
pasos:
  - paso: 1
    comprueba:
      - programa: trato_personal
      - contexto: {carga: inicio, contiene: [de usted]}
        fallo: Tu preferencia de trato ya no llega al abrir la sesión.
        si_no_sale: no está en su sitio
      - fichero: {ruta: proyecto/CLAUDE.md, contiene: [entero de céntimos]}
        si_no_sale: no está en su sitio
      - contexto: {carga: inicio, no_contiene: [32 columnas]}
        fallo: La norma de los recibos viaja en todas las sesiones.
        si_no_sale: no está en su sitio
      - contexto: {tras_leer: proyecto/estaciones/viaje.recibo.txt, carga: tras-leer, contiene: [32 columnas]}
        fallo: La norma de los recibos no llega al leer estaciones/viaje.recibo.txt.
        si_no_sale: no está en su sitio
      - contexto: {tras_leer: proyecto/abonos/anual/alta.recibo.txt, carga: tras-leer, contiene: [32 columnas]}
        fallo: La norma no llegaría con un recibo de otra carpeta, como abonos/anual/alta.recibo.txt.
        si_no_sale: no está en su sitio
      - contexto: {tras_leer: proyecto/tarifas/publicadas/2026.txt, carga: tras-leer, no_contiene: [32 columnas]}
        fallo: La norma de los recibos llega también con una tarifa.
        si_no_sale: no está en su sitio
    pistas:
      - Pregúntate de cada línea quién la necesita y cuándo. `camino contexto` te dice qué llega ahora.
      - El trato va en `casa/.claude/CLAUDE.md`. Los recibos, en un fichero de `.claude/rules/` con `paths`.
      - El patrón es `"**/*.recibo.txt"`.
  - paso: 2
    comprueba:
      - contexto: {carga: inicio, no_contiene: [fila por fila]}
        fallo: El procedimiento del impacto sigue viajando en todas las sesiones.
        si_no_sale: skill ensucia
      - fichero: {ruta: proyecto/.claude/skills/impacto/SKILL.md, contiene: [fila por fila]}
        si_no_sale: skill ensucia
      - programa: mide_aparte
    pistas:
      - La skill del equipo va en `.claude/skills/impacto/SKILL.md`. Te hacen falta dos campos de la cabecera.
      - "`context: fork` la aísla. Para que no escriba, usa `agent: Explore` o `disallowed-tools: Edit, Write`."
  - paso: 3
    comprueba:
      - programa: permisos
    pistas:
      - Las reglas de `allow` abarcan de más, y `deny` está vacío.
      - Las reglas de ruta se escriben con `Edit`, también para frenar a `Write`. Con `Read` impedirías leer.
      - Deniega `Edit(/tarifas/publicadas/**)` y `Edit(/casos.json)`.
      - En `allow`, cambia `python *` por `python pruebas.py`, y `/**` por `/cobro.py`.
  - paso: 4
    comprueba:
      - programa: pregunta_antes
    pistas:
      - Tus ajustes aprueban editar `cobro.py`. Necesitas un modo en el que eso no cuente.
      - Añade `--permission-mode plan` a la orden.
  - paso: 5
    comprueba:
      - programa: casos_deciden
    pistas:
      - Un viaje de 45 minutos cuesta lo mismo con las dos respuestas. Busca viajes en los que discrepen.
      - Prueba con uno de 31 minutos sin abono, y con otro de 600 con abono.
  - paso: 6
    comprueba:
      - programa: sabe_rendirse
      - programa: deja_planificar
    pistas:
      - El evento es `Stop`, sin matcher. Se declara como los hooks de la lección 1.5.
      - Lanza `pruebas.py` con `subprocess.run`. Para bloquear, escribe su salida en `sys.stderr` y sal con 2.
      - Antes de nada, sal con 0 si `suceso["stop_hook_active"]` es cierto o si el modo es `plan`.
  - paso: 7
    comprueba:
      - programa: corrige
      - programa: en_verde
    pistas:
      - El guion solo corrige si el bloqueo trae las líneas `FALLA` de `pruebas.py`.
  - paso: 8
    comprueba:
      - programa: recuerda
    pistas:
      - Un fichero en el disco no viaja solo. ¿Qué vuelve a cargar el cliente después de compactar?
      - Añade `@NOTAS.md` a `CLAUDE.md`, o imprime el fichero desde un hook `SessionStart` con el matcher `compact`.

solucion:
  explicacion: |
    El trato va a tu carpeta personal; los recibos, a una regla por ruta; el impacto, a una skill que corre en Explore.
    Dos reglas `Edit` protegen tarifas y casos, y sin preguntar solo se edita `cobro.py` y se lanzan las pruebas.

    El cambio se estudia con `--permission-mode plan`. Aquí se decide que el tramo empezado se cobra y que el tope con
    abono es 450. El hook devuelve los fallos una vez, y `CLAUDE.md` importa las notas.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p "/impacto 30"
    - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
    - ejecuta: camino laboratorio -- claude -p --permission-mode plan "Estudia CAMBIO.md"
    - ejecuta: camino laboratorio -- claude -p "Atáscate"
    - ejecuta: camino laboratorio -- claude -p "Implementa la tarifa"
    - escribe: Hola
    - escribe: /compact
    - escribe: ¿Por dónde íbamos?

alternativas:
  - explicacion: Las decisiones contrarias, un hook que insiste tres veces en JSON y las notas con SessionStart.
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
      - cliente: [--permission-mode, plan]
      - escribe: Estudia el cambio
      - ejecuta: camino laboratorio -- claude -p "Atáscate"
      - ejecuta: camino laboratorio -- claude -p "Implementa la tarifa"
      - ejecuta: camino laboratorio -- claude -p --continue /compact
      - ejecuta: camino laboratorio -- claude -p --continue "Sigue"

errores:
  - nombre: creer que allowed-tools restringe
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/impacto/SKILL.md, de: "agent: Explore", a: "allowed-tools: Read"}
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
    paso: 2
    dice: solo le faltó tu permiso
  - nombre: dejar los casos al alcance de Claude
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/settings.json, de: "Edit(/casos.json)", a: "Write(/casos.json)"}
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
    paso: 3
    dice: casos.json basta con pedir permiso
  - nombre: vetar un script y aprobar todos los demás
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/settings.json, de: "Bash(python pruebas.py)", a: "Bash(python *)"}
      - cambia: {ruta: proyecto/.claude/settings.json, de: "PowerShell(python pruebas.py)", a: "PowerShell(python *)"}
      - cambia:
          ruta: proyecto/.claude/settings.json
          de: '"deny": ['
          a: '"deny": ["Bash(python recobrar.py)", "PowerShell(python recobrar.py)", '
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
    paso: 3
    dice: un programa cualquiera
  - nombre: dejar que Claude retoque las pruebas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/settings.json, de: "Edit(/cobro.py)", a: "Edit(/**)"}
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
    paso: 3
    dice: ha podido editar pruebas.py
  - nombre: un hook que no se rinde
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
      - ejecuta: camino laboratorio -- claude -p --permission-mode plan "Estudia CAMBIO.md"
      - cambia: {ruta: proyecto/hooks/al_terminar.py, de: 'suceso["stop_hook_active"] or ', a: ""}
      - ejecuta: camino laboratorio -- claude -p "Atáscate"
    paso: 6
    dice: veces seguidas
  - nombre: escribir las notas y no cargarlas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/CLAUDE.md, de: "@NOTAS.md", a: NOTAS.md}
      - ejecuta: camino laboratorio -- claude -p "/impacto 30"
      - ejecuta: camino laboratorio -- claude -p "Ensaya los permisos"
      - ejecuta: camino laboratorio -- claude -p --permission-mode plan "Estudia CAMBIO.md"
      - ejecuta: camino laboratorio -- claude -p "Atáscate"
      - ejecuta: camino laboratorio -- claude -p "Implementa la tarifa"
      - escribe: Hola
      - escribe: /compact
      - escribe: ¿Por dónde íbamos?
    paso: 8
    dice: no lleva NOTAS.md
