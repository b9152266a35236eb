preguntas:
  - id: carga-que-entra-al-arrancar
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Abres una sesión en la raíz de un proyecto y escribes: «Hoy trabajaremos en la carpeta de informes». Claude
      todavía no ha leído nada. ¿Qué ficheros lleva esa primera petición?
    opciones:
      - texto: >-
          `~/.claude/CLAUDE.md`, con tus preferencias personales.
        correcta: true
        explicacion: >-
          Las instrucciones personales se cargan al arrancar, sea cual sea el proyecto.
      - texto: >-
          `.claude/rules/css.md`, una regla sin cabecera.
        correcta: true
        explicacion: >-
          Sin `paths`, una regla entra al arrancar. Su nombre no la limita a ningún tipo de fichero.
      - texto: >-
          `informes/CLAUDE.md`, con instrucciones de esa carpeta.
        explicacion: >-
          Espera a que Claude lea un fichero de `informes/`. Hablar de la carpeta no cuenta como lectura.
      - texto: >-
          `.claude/rules/pdf.md`, con `paths` para `informes/**`.
        explicacion: >-
          El patrón se compara con los ficheros que Claude lee, no con el tema de tu mensaje.
      - texto: >-
          `README.md`, con la descripción del proyecto.
        explicacion: >-
          No es un fichero de instrucciones. Estar en la raíz no basta para entrar en la petición.

  - id: carga-convencion-dispersa
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Un proyecto tiene ficheros de traducción `.po` repartidos por treinta carpetas, junto al código. El equipo quiere
      que Claude reciba sus convenciones al trabajar con ellos, y que no ocupen contexto en las demás sesiones. ¿Dónde
      las pones?
    opciones:
      - texto: >-
          En un apartado «Ficheros .po» del `CLAUDE.md` de la raíz.
        explicacion: >-
          El fichero de la raíz entra entero al arrancar. Sería el sitio para algo que haga falta en todas las sesiones.
      - texto: >-
          En un `CLAUDE.md` dentro de cada carpeta afectada.
        explicacion: >-
          Serían treinta copias, y se cargarían también al leer el código vecino. Encaja cuando la convención es de una
          carpeta.
      - texto: >-
          En una regla que declare en su cabecera el patrón `**/*.po`.
        correcta: true
        explicacion: >-
          Con ese patrón en `paths`, un solo fichero cubre todas las carpetas y espera a que se lea una traducción.
      - texto: >-
          En una regla sin cabecera que se llame `ficheros-po.md`.
        explicacion: >-
          El nombre no limita nada. Sin `paths`, la regla se carga en todas las sesiones.

  - id: carga-regla-solo-en-tu-equipo
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En tus sesiones, Claude escribe las fechas en el formato acordado desde el primer mensaje. A una compañera, con el
      mismo proyecto al día y la sesión abierta también en la raíz, no le llega esa instrucción. ¿Dónde es más probable
      que esté escrita?
    opciones:
      - texto: >-
          En tu fichero de `~/.claude/`.
        correcta: true
        explicacion: >-
          Ese fichero está en tu carpeta personal y no se comparte con el proyecto. Pasa la instrucción al `CLAUDE.md`
          de la raíz.
      - texto: >-
          En el `CLAUDE.md` de la raíz.
        explicacion: >-
          Se comparte con el código y entra al arrancar, así que ella lo recibiría igual que tú.
      - texto: >-
          En `.claude/rules/fechas.md`.
        explicacion: >-
          Las reglas del proyecto se comparten. Con `paths` o sin él, se cargaría igual en tus sesiones y en las suyas.
      - texto: >-
          En el `CLAUDE.md` de `calendario/`.
        explicacion: >-
          También se comparte y, además, espera a una lectura. No explicaría que tú la tengas desde el primer mensaje.

  - id: carga-tras-compactar
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/context-window
    enunciado: >-
      Claude leyó `db/altas.sql` y recibió una regla limitada a `**/*.sql`. Horas después ejecutas `/compact`, y el
      texto de la regla deja de estar en la petición. ¿Qué lo trae de vuelta?
    opciones:
      - texto: >-
          Vaciar la conversación con `/clear`.
        explicacion: >-
          Recarga lo que entra al arrancar. Una regla con `paths` seguiría esperando.
      - texto: >-
          Revisar la ventana con `/context`.
        explicacion: >-
          Enseña lo que está cargado, pero no carga nada.
      - texto: >-
          Decirle que vas a seguir con SQL.
        explicacion: >-
          El tema de un mensaje no activa una regla. Hace falta un fichero que encaje en el patrón.
      - texto: >-
          Hacer que Claude abra una migración SQL.
        correcta: true
        explicacion: >-
          La regla vivía en la conversación y se resumió con ella. Vuelve entera cuando se lee otro fichero que encaja.

  - id: carga-instrucciones-contrarias
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      El `CLAUDE.md` de la raíz pide los mensajes de error en inglés, y `api/CLAUDE.md` los pide en español. Abres la
      sesión en la raíz y Claude lee `api/socios.py`. ¿Qué instrucciones sobre el idioma lleva la petición siguiente?
    opciones:
      - texto: >-
          La de `api/`, que sustituye a la más general.
        explicacion: >-
          El fichero más cercano no retira a los demás. La instrucción de la raíz sigue en el contexto del proyecto.
      - texto: >-
          La de la raíz, que prevalece por llegar antes.
        explicacion: >-
          Llegar antes no bloquea nada. La lectura añade las instrucciones de `api/` a la conversación.
      - texto: >-
          Ambas, que el modelo tendrá que conciliar.
        correcta: true
        explicacion: >-
          Los textos se suman, y ante una contradicción Claude puede seguir cualquiera. Conviene corregir uno o dejar
          escrita la excepción.
      - texto: >-
          Ninguna, pues el programa descarta el conflicto.
        explicacion: >-
          Claude Code reúne los textos sin comparar lo que dicen. Detectar la contradicción es cosa tuya.
