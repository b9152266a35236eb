preguntas:
  - id: terminal-donde-cae-el-fichero
    enunciado: >-
      Estás en `viaje/`. Ejecutas `mkdir fotos` y, justo después, `echo playa > lista.txt`. No aparece ningún error.
      ¿Dónde ha quedado `lista.txt`?
    opciones:
      - texto: >-
          En `fotos/`, la carpeta recién creada.
        explicacion: >-
          `mkdir` crea la carpeta, pero no te mete en ella. Habría hecho falta `cd fotos` entre las dos órdenes.
      - texto: >-
          En `viaje/`, donde ya estabas antes.
        correcta: true
        explicacion: >-
          Un nombre suelto es una ruta relativa a la carpeta de trabajo, y ninguna de las dos órdenes la cambia.
      - texto: >-
          En `~`, tu carpeta personal de usuario.
        explicacion: >-
          Una terminal nueva suele empezar ahí, pero los ficheros se crean donde estás al dar la orden.
      - texto: >-
          En la carpeta que contiene a `viaje/`.
        explicacion: >-
          Para eso tendrías que haber escrito `../lista.txt`. El signo `>` dirige el texto a un fichero; no sube de
          carpeta.

  - id: terminal-ruta-a-la-vecina
    enunciado: >-
      La carpeta `tienda/` contiene otras dos, `datos/` y `web/`. La orden `pwd` responde `/home/yo/tienda/datos`. ¿Qué
      escribes para pasar a `web/`?
    opciones:
      - texto: >-
          `cd ./web`
        explicacion: >-
          Un solo punto es la carpeta actual. Buscaría `web` dentro de `datos`, donde no está.
      - texto: >-
          `cd ../web`
        correcta: true
        explicacion: >-
          Los dos puntos suben a `tienda`, y desde allí la ruta baja a `web`.
      - texto: >-
          `cd ~/web`
        explicacion: >-
          `~` es la carpeta personal, `/home/yo`. A esa ruta le falta pasar por `tienda`.
      - texto: >-
          `cd /tienda/web`
        explicacion: >-
          La barra inicial la hace absoluta: buscaría `tienda` en lo más alto del disco, y no dentro de `/home/yo`.

  - id: terminal-instrucciones-al-abrir
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Hay un `CLAUDE.md` en cada una de las cinco carpetas que se citan en las opciones. Entras en `club/app/` y abres
      Claude Code. ¿De qué carpetas se cargan las instrucciones al arrancar?
    opciones:
      - texto: >-
          De `club/app/`, donde has abierto.
        correcta: true
        explicacion: >-
          El `CLAUDE.md` de la carpeta de trabajo entra al arrancar.
      - texto: >-
          De `club/`, que queda un nivel más arriba.
        correcta: true
        explicacion: >-
          También entran los de todas las carpetas que contienen a la de trabajo.
      - texto: >-
          De `club/app/pagos/`, que queda debajo.
        explicacion: >-
          Los de las subcarpetas esperan a que Claude lea un fichero de ellas.
      - texto: >-
          De `club/web/`, que queda justo al lado.
        explicacion: >-
          Al arrancar se mira hacia arriba. Una carpeta vecina no contiene a la de trabajo.
      - texto: >-
          De `taller/`, donde abriste ayer.
        explicacion: >-
          La carga depende de dónde abres ahora. Las instrucciones de otro proyecto no se arrastran.

  - id: terminal-sesion-en-otra-carpeta
    fuente: https://code.claude.com/docs/en/permissions
    enunciado: >-
      Tienes la carpeta `recetas/` a la vista en el explorador de ficheros. Abres una terminal desde el menú del sistema
      y arrancas Claude Code, que empieza en tu carpeta personal. Sales. ¿Qué haces antes de arrancarlo otra vez?
    opciones:
      - texto: >-
          Seleccionar `recetas/` con el ratón.
        explicacion: >-
          La terminal no se entera de lo que seleccionas en otra ventana. Seguiría en tu carpeta personal.
      - texto: >-
          Ejecutar `ls` sobre la ruta de `recetas/`.
        explicacion: >-
          Verías lo que contiene, pero sin moverte. La sesión volvería a abrirse en el mismo sitio.
      - texto: >-
          Ejecutar `cd` seguido de la ruta de `recetas/`.
        correcta: true
        explicacion: >-
          Cambia la carpeta de trabajo de la terminal, que es la que toma Claude Code al arrancar. Puedes confirmarlo
          con `pwd`.
      - texto: >-
          Guardar un `CLAUDE.md` dentro de `recetas/`.
        explicacion: >-
          Ese fichero da instrucciones, pero no decide dónde se abre la sesión.
