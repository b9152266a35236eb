preguntas:
  - id: programar-sangria-del-equipo
    tarea: "3.5"
    familia: programar-garantia
    fuente: https://code.claude.com/docs/en/hooks-guide
    enunciado: >-
      El `CLAUDE.md` de un equipo pide pasar el formateador a cada fichero modificado, y Claude lo olvida a ratos. La
      orden tarda una décima de segundo y funciona con el trabajo a medias. Quienes siguen los cambios en el editor
      quieren verlos ya formateados, sin esperar al final del turno. ¿Qué configuras?
    opciones:
      - texto: >-
          Un hook `PostToolUse` que se ejecute tras cada edición de un fichero.
        correcta: true
        explicacion: >-
          Convierte una instrucción que puede olvidarse en algo que ocurre siempre, en el momento de editar.
      - texto: >-
          Un hook de `Stop` que salga con 2 si falla la comprobación.
        explicacion: >-
          Solo actúa cuando el turno va a terminar. Valdría para impedir que dé por hecho un trabajo en rojo.
      - texto: >-
          Un *sandbox* que cierre la escritura en las rutas de esos ficheros.
        explicacion: >-
          Cierra la escritura, pero no da formato a nada. Sería la respuesta si quien escribe fuera un script.
      - texto: >-
          Una regla `deny` de `Edit` sobre las rutas de los ficheros afectados.
        explicacion: >-
          Impediría cambiar unos ficheros que sí deben cambiar. Encajaría para impedir que Claude edite una ruta.

  - id: programar-norma-antes-del-plan
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En un repositorio, toda migración debe poder deshacerse. La norma ocupa una línea y obliga a todo el equipo.
      Claude debe conocerla al proponer cualquier plan, antes de abrir un solo fichero, y seguir conociéndola tras
      compactar, sin que nadie haga nada. ¿Dónde la escribes?
    opciones:
      - texto: >-
          En una regla del proyecto limitada por un patrón de rutas.
        explicacion: >-
          No se carga hasta leer un fichero suyo: llegaría tarde para el plan. Sería la respuesta para lo que solo
          importa al leer ciertos ficheros.
      - texto: >-
          En el `CLAUDE.md` de la raíz del repositorio del equipo.
        correcta: true
        explicacion: >-
          Llega a todos desde el primer mensaje y se recarga tras compactar. Una línea apenas estorba.
      - texto: >-
          En una skill del proyecto que se invoque por su nombre.
        explicacion: >-
          Espera a que alguien la invoque. Encajaría para un procedimiento ocasional.
      - texto: >-
          En el `CLAUDE.md` de la carpeta personal de quien la usa.
        explicacion: >-
          No la recibiría el resto del equipo. Valdría para una preferencia propia en todos los proyectos.

  - id: programar-vacaciones-a-medias
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En modo plan, Claude preguntó si los días de vacaciones se redondean por mes o al final del año, y elegiste lo
      segundo. Después lo implementó por mes. El hook de `Stop` lo dejó terminar: las veinte pruebas, todas de años
      completos, pasan. ¿Qué habría evitado ese resultado?
    opciones:
      - texto: >-
          Añadir un caso que dé un resultado distinto con cada lectura.
        correcta: true
        explicacion: >-
          Con años completos, las dos lecturas coinciden. Un año incompleto convierte tu decisión en algo que el hook
          puede exigir.
      - texto: >-
          Hacer que el hook devuelva la entrada, lo obtenido y lo esperado.
        explicacion: >-
          No hubo ningún fallo que explicar. Valdría si Claude no supiera qué falla.
      - texto: >-
          Estudiar el cambio en modo plan y recoger las dudas de Claude.
        explicacion: >-
          La duda ya salió, y estaba contestada. Encajaría si aún no se conocieran las ambigüedades.
      - texto: >-
          Hacer que el hook deje terminar cuando `stop_hook_active` sea cierto.
        explicacion: >-
          El hook no llegó a bloquear. Sería la respuesta si se gastaran vueltas en algo sin arreglo.

  - id: programar-hecho-en-rojo
    tarea: "3.5"
    familia: programar-garantia
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Claude Code hace cambios de diez o doce ficheros, durante los cuales las pruebas pasan un buen rato en rojo.
      Aunque `CLAUDE.md` exige dejarlas en verde, a veces anuncia que ha acabado con dos fallando. Nunca ha tocado las
      pruebas. Quieres que lo corrija en esa misma sesión. ¿Qué añades?
    opciones:
      - texto: >-
          Una regla `deny` de `Edit` sobre las rutas de los ficheros afectados.
        explicacion: >-
          No está editando nada indebido. Encajaría para impedir que Claude edite una ruta.
      - texto: >-
          Un hook `PostToolUse` que se ejecute tras cada edición de un fichero.
        explicacion: >-
          Protestaría por cada estado intermedio, y no le impide terminar. Valdría para un formateador.
      - texto: >-
          Un hook de `Stop` que salga con 2 si falla la comprobación.
        correcta: true
        explicacion: >-
          Comprueba justo cuando Claude dice «hecho», y le devuelve el fallo para que siga.
      - texto: >-
          Un *sandbox* que cierre la escritura en las rutas de esos ficheros.
        explicacion: >-
          Ningún proceso escribe donde no debe. Sería la respuesta si quien escribe fuera un script.
