preguntas:
  - id: instalar-orden-no-encontrada
    fuente: https://code.claude.com/docs/en/troubleshoot-install
    enunciado: >-
      El instalador nativo termina bien y el fichero `~/.local/bin/claude` existe. Aun así, en una terminal nueva,
      `claude --version` responde `command not found`. ¿Cuál es el siguiente paso?
    opciones:
      - texto: >-
          Repetir la instalación anteponiendo `sudo`.
        explicacion: >-
          El programa ya está en el disco. Más privilegios no hacen que tu intérprete lo busque donde está.
      - texto: >-
          Añadir su carpeta a la lista de rutas `PATH`.
        correcta: true
        explicacion: >-
          El intérprete solo busca programas en las carpetas de esa lista. Falla la segunda condición, no la
          instalación.
      - texto: >-
          Pedir un diagnóstico con `claude doctor`.
        explicacion: >-
          Es útil cuando la terminal encuentra el programa. Ahora fallaría con el mismo mensaje.
      - texto: >-
          Definir la variable `ANTHROPIC_API_KEY`.
        explicacion: >-
          La clave sirve para identificarte. El error lo da el intérprete, antes de que el programa llegue a arrancar.

  - id: instalar-clave-o-suscripcion
    fuente: https://code.claude.com/docs/en/authentication
    enunciado: >-
      Pagas el plan Pro, pero cada tarde con Claude Code hace bajar el saldo de una cuenta de Console que creaste para
      un experimento. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          Aceptaste una clave de API que sigue en tu entorno.
        correcta: true
        explicacion: >-
          Una vez aceptada, `ANTHROPIC_API_KEY` tiene prioridad sobre la suscripción. Compruébalo con `/status` y quita
          la variable.
      - texto: >-
          Instalaste el programa con npm y no con el instalador nativo.
        explicacion: >-
          La vía de instalación afecta a cómo se actualiza el programa, no a qué cuenta se carga el uso.
      - texto: >-
          Tu suscripción cubre el chat de la web, pero no la terminal.
        explicacion: >-
          El plan Pro incluye Claude Code. El que lo deja fuera es el gratuito.
      - texto: >-
          Arrancas las sesiones en el modo de permisos automático.
        explicacion: >-
          El modo decide quién revisa las acciones. No cambia la credencial con la que se envían las peticiones.

  - id: instalar-edita-sin-preguntar
    fuente: https://code.claude.com/docs/en/permission-modes
    enunciado: >-
      Estrenas Claude Code con un plan Max, aceptas la pregunta de confianza y pides un cambio. Claude edita dos
      ficheros sin consultarte. Quieres seguir en ese proyecto aprobando tú cada edición. ¿Qué haces?
    opciones:
      - texto: >-
          Volver a abrirlo y contestar que no confías en la carpeta.
        explicacion: >-
          Con esa respuesta sales del programa. La confianza decide si trabajas allí; quién aprueba cada acción lo
          decide el modo.
      - texto: >-
          Volver a abrirlo tras reparar los ajustes con `claude doctor`.
        explicacion: >-
          Esa orden diagnostica sin cambiar nada. Además, no hay avería: en ese plan se empieza en modo automático.
      - texto: >-
          Volver a abrirlo con la opción `--permission-mode default`.
        correcta: true
        explicacion: >-
          `default` es el modo Manual, que pregunta antes de editar. Pese a su nombre, no es el inicial en Pro, Max y
          Team.
      - texto: >-
          Volver a abrirlo con la opción `--permission-mode auto`.
        explicacion: >-
          Es el modo en el que ya estabas: las acciones las revisa otro modelo en tu lugar.

  - id: instalar-que-prueba-la-version
    fuente: https://code.claude.com/docs/en/setup
    enunciado: >-
      En un equipo que te acaban de prestar, `claude --version` muestra un número seguido de `(Claude Code)`. No has
      hecho nada más. ¿Qué puedes dar por comprobado?
    opciones:
      - texto: >-
          Que hay una copia del programa en el disco.
        correcta: true
        explicacion: >-
          Es el propio programa el que ha escrito ese número, así que está instalado y arranca.
      - texto: >-
          Que el intérprete sabe dónde buscar la orden.
        correcta: true
        explicacion: >-
          Si no la encontrara, verías un error del intérprete en lugar de una versión.
      - texto: >-
          Que hay una cuenta con acceso al modelo.
        explicacion: >-
          La versión se muestra sin identificarse. El acceso se comprueba dentro de una sesión.
      - texto: >-
          Que la carpeta actual consta como de confianza.
        explicacion: >-
          La confianza se pregunta al abrir una sesión, y esta orden no abre ninguna.
      - texto: >-
          Que no hay una versión más reciente publicada.
        explicacion: >-
          El número es el de la copia instalada. Con Homebrew o WinGet, por ejemplo, puede llevar meses sin
          actualizarse.
