preguntas:
  - id: ruta-emisora-alta-de-programa
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      En el código de una emisora, dar de alta un programa lleva catorce pasos, que tocan ficheros de varias carpetas.
      Ocurre unas cinco veces al año y siempre porque alguien lo pide expresamente. Esos mismos ficheros se leen a
      diario por otros motivos, y entonces los pasos sobran. ¿Dónde los escribes?
    opciones:
      - texto: >-
          En una regla de `.claude/rules/` con un patrón en `paths`.
        explicacion: >-
          Llegarían con cada lectura diaria de esos ficheros. El patrón es para una convención que rige sea cual sea el
          encargo.
      - texto: >-
          En un `CLAUDE.md` dentro de la carpeta donde se trabaja.
        explicacion: >-
          El trabajo abarca varias carpetas, y el texto se cargaría también en las tareas corrientes. Sirve para las
          normas de una carpeta entera.
      - texto: >-
          En una regla de `.claude/rules/` sin el campo `paths`.
        explicacion: >-
          Se cargaría en todas las sesiones. Es para lo que Claude debe saber siempre antes de empezar.
      - texto: >-
          En una skill de `.claude/skills/` con una descripción precisa.
        correcta: true
        explicacion: >-
          Es un encargo, y alguien lo pide: los pasos se cargan entonces y no ocupan sitio el resto del año.

  - id: ruta-libreria-correos
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una librería escribe una regla para sus correos, como `plantillas/alta.html` y
      `plantillas/pedidos/2027/envio.html`. En el mismo repositorio están `tienda/plantillas/portada.html` y
      `blog/plantillas/entradas/nota.html`, que son páginas web y no deben recibirla. Quieres abarcar todos los correos
      y ninguna de las páginas. ¿Cómo escribes la cabecera?
    opciones:
      - texto: >-
          Poner en `paths` el patrón `plantillas/*.html`, entre comillas.
        explicacion: >-
          Deja fuera `envio.html`, porque un solo asterisco no baja de carpeta. Bastaría si no hubiera subcarpetas.
      - texto: >-
          Poner en `paths` el patrón `**/plantillas/*.html`, entre comillas.
        explicacion: >-
          Pierde `envio.html` y añade la portada de la tienda. Serviría para carpetas `plantillas` dispersas y sin
          subcarpetas.
      - texto: >-
          Poner en `paths` el patrón `**/plantillas/**/*.html`, entre comillas.
        explicacion: >-
          Abarca los cuatro ficheros, también las dos páginas. Sería el bueno si toda carpeta `plantillas` guardara
          correos.
      - texto: >-
          Poner en `paths` el patrón `plantillas/**/*.html`, entre comillas.
        correcta: true
        explicacion: >-
          Empieza en la carpeta `plantillas` de la raíz y baja a cualquier profundidad: los dos correos y ninguna
          página.

  - id: ruta-acuario-tarifa-cambiada
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Un acuario tiene una regla con `paths: ["tarifas/**/*.json"]` que dice «no cambies los precios publicados». En el
      segundo mensaje de una sesión nueva, con la ventana casi vacía, Claude lee `tarifas/2027/grupos.json`. En el
      tercero, modifica un precio publicado de ese fichero. ¿Qué ha pasado?
    opciones:
      - texto: >-
          El patrón no abarca la ruta de ese fichero.
        explicacion: >-
          La ruta empieza en `tarifas/` y acaba en `.json`, así que encaja. Un patrón estrecho sí fallaría en silencio.
      - texto: >-
          La regla llegó cuando el fichero ya estaba escrito.
        explicacion: >-
          Eso pasa al crear un fichero sin haber leído otro que encaje. Aquí la lectura vino antes.
      - texto: >-
          La regla salió del contexto al compactar la conversación.
        explicacion: >-
          Puede ocurrir en una sesión larga. Con tres mensajes y la ventana casi vacía no hubo compactación.
      - texto: >-
          La regla estaba en el contexto y el modelo no la siguió.
        correcta: true
        explicacion: >-
          La lectura trajo la regla, pero una regla es un consejo. Para impedir el cambio hacen falta permisos o un
          hook.

  - id: ruta-atlas-leyendas
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Un atlas digital tiene ficheros `*.leyenda.yaml` en cuarenta carpetas, y Claude los edita a diario sin
      supervisión. El equipo prefiere que las entradas vayan de mayor a menor altitud, pero Claude las ordena
      alfabéticamente con todos, porque nadie se lo ha dicho. Un despiste ocasional no tendría importancia. ¿Qué añades?
    opciones:
      - texto: >-
          Una regla con `paths` para esos ficheros, en el repositorio.
        correcta: true
        explicacion: >-
          Es una convención del equipo para una clase de fichero dispersa. El patrón la trae cuando toca, y el
          repositorio la lleva a todos.
      - texto: >-
          Una regla con `paths` para esos ficheros, en `~/.claude/rules/`.
        explicacion: >-
          Solo llegaría a tus sesiones. Sería su sitio si la preferencia fuera solo tuya.
      - texto: >-
          Una entrada en `permissions.deny` para la edición de esos ficheros.
        explicacion: >-
          Impediría un trabajo diario que sí se quiere, y no enseña el orden. Es para ficheros que no deben editarse.
      - texto: >-
          Una entrada en `permissions.ask` para la edición de esos ficheros.
        explicacion: >-
          Cada edición esperaría a una persona, y Claude seguiría sin conocer el orden. Es para cambios que alguien debe
          aprobar.
