preguntas:
  - id: instalar-que-condicion
    fuente: https://code.claude.com/docs/en/troubleshoot-install
    enunciado: >-
      Estrenas un portátil con Linux y tienes el plan gratuito de Claude. Ves que el fichero `~/.local/bin/claude`
      existe. Abres una terminal nueva en tu carpeta personal, escribes `claude --version` y responde que no encuentra
      la orden. ¿Qué haces primero?
    opciones:
      - texto: >-
          Ejecutar el instalador nativo desde una terminal de ese equipo.
        explicacion: >-
          Solo repetiría la primera condición, que ya se cumple: el programa está en el disco.
      - texto: >-
          Añadir al `PATH` la carpeta en la que está el programa.
        correcta: true
        explicacion: >-
          El intérprete solo busca en las carpetas de esa lista. Es la primera condición que falla.
      - texto: >-
          Identificarte con una cuenta cuyo plan incluya Claude Code.
        explicacion: >-
          Hará falta para usar el modelo de verdad, pero `claude --version` responde sin cuenta.
      - texto: >-
          Entrar en la carpeta del proyecto y aceptar la pregunta de confianza.
        explicacion: >-
          Esa pregunta la hace el programa al abrirse, y la terminal todavía no lo encuentra.

  - id: instalar-que-orden
    fuente: https://code.claude.com/docs/en/quickstart
    enunciado: >-
      Claude Code funciona bien en tu equipo, y ya has comprobado que usa tu suscripción personal. Hoy tu empresa te da
      una cuenta del plan Team y te pide que trabajes con ella desde ahora. ¿Qué haces?
    opciones:
      - texto: >-
          Ejecutar `claude doctor` en la terminal y leer lo que muestra.
        explicacion: >-
          Revisa la instalación y los ajustes sin cambiar nada. Sirve cuando algo falla.
      - texto: >-
          Escribir `/status` en una sesión y leer lo que muestra.
        explicacion: >-
          Muestra con qué te has identificado, que es lo que ya sabes. No cambia la cuenta.
      - texto: >-
          Escribir `/login` en una sesión y seguir los pasos que indica.
        correcta: true
        explicacion: >-
          Las credenciales quedan guardadas, y esta orden permite identificarte con otra cuenta.
      - texto: >-
          Arrancar el programa con `claude --permission-mode default` en la terminal.
        explicacion: >-
          Hace que te consulte las ediciones y las órdenes. La cuenta seguiría siendo la personal.

  - id: instalar-que-version
    fuente: https://code.claude.com/docs/en/setup
    enunciado: >-
      Usas Homebrew para casi todo, pero Claude Code lo pusiste con el instalador nativo, y es tu única copia. Tienes
      una sesión abierta desde el lunes. El martes sale una versión nueva, que se descarga sin problemas. El miércoles
      sigues en esa sesión. ¿Qué versión estás usando?
    opciones:
      - texto: >-
          La nueva, que el programa descargó por su cuenta.
        explicacion: >-
          La descargó, pero no la estrena hasta el arranque siguiente, y no has salido desde el lunes.
      - texto: >-
          La antigua, hasta que cierres el programa y lo abras otra vez.
        correcta: true
        explicacion: >-
          La instalación nativa se actualiza sola, y la versión descargada se usa al volver a arrancar.
      - texto: >-
          La antigua, hasta que la actualices con tu gestor de paquetes.
        explicacion: >-
          Pasaría si lo hubieras instalado con Homebrew o WinGet. La instalación nativa no depende de ellos.
      - texto: >-
          La nueva, que llegó a través de tu gestor de paquetes.
        explicacion: >-
          Homebrew no gestiona esta copia. Sería así si lo hubieras instalado y actualizado con él.

  - id: instalar-dos-tropiezos
    fuente: https://code.claude.com/docs/en/troubleshoot-install
    enunciado: >-
      Dos amigos te piden ayuda. A uno, Windows le dice que no reconoce `irm` cuando pega la línea del instalador. La
      otra ya usa Claude Code: abre una terminal, escribe `claude` sin más, y cada día tiene que contestar si confía en
      la carpeta. ¿Qué les aconsejas?
    opciones:
      - texto: >-
          Abrir PowerShell y repetir allí la orden que ha fallado.
        correcta: true
        explicacion: >-
          Si `irm` no se reconoce, la ventana es de CMD. El indicador de PowerShell empieza por `PS`.
      - texto: >-
          Pulsar `c` y pegar la dirección copiada en el navegador.
        explicacion: >-
          Es el remedio cuando el navegador no se abre al identificarte. Ninguno está en ese paso.
      - texto: >-
          Quitar `ANTHROPIC_API_KEY` del entorno y volver a entrar.
        explicacion: >-
          Sirve cuando una clave antigua se usa en lugar de la suscripción. Aquí no falla la autenticación.
      - texto: >-
          Abrir el programa desde la carpeta de un proyecto.
        correcta: true
        explicacion: >-
          Una terminal nueva empieza en la carpeta personal, donde la respuesta de confianza no se guarda.
      - texto: >-
          Instalar el programa aparte, además de la extensión del editor.
        explicacion: >-
          Es para quien solo tiene la extensión de VS Code y echa en falta la orden `claude`.
