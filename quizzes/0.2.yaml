preguntas:
  - id: terminal-donde-queda
    enunciado: >-
      Tu terminal está en `~/viaje`, que ya contiene la carpeta `mapas`. Tienes `mapas` abierta en el explorador de
      ficheros. Ejecutas `mkdir fotos` y, justo después, `echo playa > lista.txt`. No aparece ningún mensaje. ¿Dónde ha
      quedado `lista.txt`?
    opciones:
      - texto: >-
          En `viaje/`, junto a las carpetas `fotos` y `mapas`.
        correcta: true
        explicacion: >-
          `mkdir` crea la carpeta, pero no te mueve. El fichero cae en la carpeta de trabajo, que sigue siendo `viaje`.
      - texto: >-
          En `viaje/fotos/`, una de las dos carpetas del viaje.
        explicacion: >-
          Habría hecho falta un `cd fotos` entre las dos órdenes.
      - texto: >-
          En `viaje/mapas/`, una de las dos carpetas del viaje.
        explicacion: >-
          La terminal no se entera de lo que miras en el explorador. Tendrías que haber entrado con `cd mapas`.
      - texto: >-
          En `~`, la carpeta personal que contiene a `viaje`.
        explicacion: >-
          Ahí suele empezar una terminal nueva, pero la tuya ya estaba en `viaje`.

  - id: terminal-que-ruta
    enunciado: >-
      Quieres llegar a `/home/yo/tienda/web/datos`. Hace un rato estabas en `/home/yo/tienda/web/fotos`, pero desde
      entonces has dado varias órdenes y ya no sabes dónde estás. Lo preguntas, y la terminal responde
      `/home/yo/tienda/web`. ¿Qué escribes ahora?
    opciones:
      - texto: >-
          `cd datos`, y después `pwd` para comprobarlo.
        correcta: true
        explicacion: >-
          Una ruta relativa parte de donde estás, y `datos` cuelga directamente de `web`.
      - texto: >-
          `cd ../datos`, y después `pwd` para comprobarlo.
        explicacion: >-
          Valía desde `fotos`. Desde `web` busca `tienda/datos`, que es otro sitio.
      - texto: >-
          `cd ..`, y después `pwd` para comprobarlo.
        explicacion: >-
          Te sube a `tienda`. Serviría si estuvieras en una carpeta de dentro de `datos`.
      - texto: >-
          `cd ../..`, y después `pwd` para comprobarlo.
        explicacion: >-
          Te sube dos niveles, hasta `/home/yo`. Tu destino está más abajo.

  - id: terminal-cuales-entran
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En tu carpeta personal hay dos carpetas, `cursos` y `alumnos`. Dentro de `cursos` está `piano`. Dentro de
      `alumnos` está `coro`, y dentro de `coro`, `horarios`. Las cinco tienen su `CLAUDE.md`. Ejecutas `cd
      ~/alumnos/coro` y abres Claude Code. ¿Cuáles se cargan al arrancar?
    opciones:
      - texto: >-
          El `CLAUDE.md` de la carpeta `cursos`.
        explicacion: >-
          `cursos` no contiene a tu carpeta de trabajo. Entraría si abrieras allí o en `piano`.
      - texto: >-
          El `CLAUDE.md` de la carpeta `piano`.
        explicacion: >-
          Está en otra rama de carpetas. Entraría si abrieras la sesión dentro de `piano`.
      - texto: >-
          El `CLAUDE.md` de la carpeta `coro`.
        correcta: true
        explicacion: >-
          Es la carpeta desde la que abres, y sus instrucciones entran al arrancar.
      - texto: >-
          El `CLAUDE.md` de la carpeta `horarios`.
        explicacion: >-
          Queda por debajo de tu carpeta de trabajo. Espera a que Claude lea algo allí.
      - texto: >-
          El `CLAUDE.md` de la carpeta `alumnos`.
        correcta: true
        explicacion: >-
          Contiene a `coro`, y al arrancar se cargan también las de todas las carpetas superiores.

  - id: terminal-orden-que-falla
    enunciado: >-
      En el explorador ves la carpeta `recetas`, dentro de `Mis documentos`. Ayer entraste en ella con `cd recetas`, y
      nadie la ha tocado desde entonces. Hoy abres una terminal, escribes exactamente lo mismo tras el `$` y responde
      que no existe. ¿Cuál es la causa?
    opciones:
      - texto: >-
          La terminal está situada en una carpeta distinta de la que crees.
        correcta: true
        explicacion: >-
          La ruta es relativa, y una terminal nueva suele empezar en tu carpeta personal. Compruébalo con `pwd`.
      - texto: >-
          El nombre lleva un espacio y lo has escrito sin comillas.
        explicacion: >-
          El espacio está en `Mis documentos`, que no has escrito. Para entrar ahí sí harían falta comillas.
      - texto: >-
          Las mayúsculas que has escrito no coinciden con las del nombre.
        explicacion: >-
          En Linux podría pasar con `cd Recetas`. Pero ayer funcionó con las mismas letras.
      - texto: >-
          Lo has escrito dentro de una sesión, que lo toma por un mensaje.
        explicacion: >-
          Una sesión lo habría enviado como mensaje. Aquí has escrito tras el `$` y ha contestado el intérprete.
