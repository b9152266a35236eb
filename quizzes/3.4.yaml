preguntas:
  - id: plan-biblioteca-prestamo-compartido
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Una red de bibliotecas te pide, para hoy, «que un libro pueda devolverse en cualquier sede». Inventario, reservas
      y multas suponen que cada ejemplar tiene una sede fija. El ejemplar podría cambiar de sede o quedar en tránsito,
      con efectos distintos en cada módulo. Lo que se escriba irá a producción. ¿Cómo empiezas?
    opciones:
      - texto: >-
          Pedir el cambio en ejecución directa y comprobar el resultado.
        explicacion: >-
          Vale cuando puedes describir el cambio exacto en una frase. Esta es corta, pero esconde una decisión, y la
          prisa no la quita.
      - texto: >-
          Entrar en modo plan y leer la propuesta antes de aprobarla.
        correcta: true
        explicacion: >-
          Hay dos diseños y tres módulos afectados. Conviene elegir cuando cambiar de idea todavía es gratis.
      - texto: >-
          Encargar un prototipo rápido y tirarlo después de probarlo.
        explicacion: >-
          Sirve si buscas aprender de algo desechable. Aquí la complicación ya se conoce, y hace falta el código
          definitivo.
      - texto: >-
          Afinar el prompt con dos o tres ficheros y lanzar después el resto.
        explicacion: >-
          Es para repetir en cientos de ficheros un cambio ya decidido. Aún no hay tal cambio.

  - id: plan-focos-inventario-semanal
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/sub-agents
    enunciado: >-
      Varias veces por semana, alguien de una empresa de iluminación pide revisar cientos de fichas de focos y consultar
      sus garantías. Cada persona teclea de memoria las mismas veinte líneas de criterios, y suele olvidar alguna. El
      trabajo solo debe disponer de `Read` y de una herramienta MCP concreta. ¿Cómo lo organizas?
    opciones:
      - texto: >-
          Encargar el trabajo al subagente integrado Explore y recibir su informe.
        explicacion: >-
          Protege la ventana, pero habría que seguir dictándole los criterios, y no eliges sus herramientas. Va bien
          para una búsqueda suelta.
      - texto: >-
          Encargar el trabajo al subagente `general-purpose` y recibir su informe.
        explicacion: >-
          También necesita los criterios cada vez, y además puede editar. Es para un encargo suelto que modifica algo.
      - texto: >-
          Definir un subagente propio, con sus instrucciones y sus herramientas.
        correcta: true
        explicacion: >-
          El mismo encargo se repite: los criterios quedan escritos una vez y las herramientas, limitadas a esas dos.
      - texto: >-
          Hacer el trabajo en la conversación principal, con sus lecturas.
        explicacion: >-
          Cientos de fichas llenarían la ventana. Conviene cuando son pocos ficheros y vas a editarlos enseguida.

  - id: plan-loteria-quien-clone
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/permission-modes
    enunciado: >-
      En el repositorio que calcula los premios de una lotería, casi cualquier cambio afecta a varios módulos. Quieres
      que cada sesión empiece allí en modo plan, también las de quien se incorpore el mes que viene, sin que nadie tenga
      que acordarse. En tus otros trabajos prefieres la ejecución directa. ¿Qué haces?
    opciones:
      - texto: >-
          Pulsar `Shift+Tab` hasta que se lea `plan mode on`.
        explicacion: >-
          Cambia solo la sesión que tienes abierta, y cada persona tendría que acordarse.
      - texto: >-
          Arrancar Claude Code con la opción `--permission-mode plan`.
        explicacion: >-
          Vale para la sesión que arrancas con ella. Quien la olvide empezará sin plan.
      - texto: >-
          Poner `defaultMode` a `plan` en el fichero `~/.claude/settings.json`.
        explicacion: >-
          Afectaría a todos tus proyectos y a ninguno de tus colegas, justo al revés de lo que buscas.
      - texto: >-
          Poner `defaultMode` a `plan` en el `.claude/settings.json` del proyecto.
        correcta: true
        explicacion: >-
          El ajuste viaja con el repositorio: lo recibe quien lo clone y no toca tus otros proyectos.

  - id: plan-listo-para-aprobar
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/permission-modes
    enunciado: >-
      Claude presenta un plan para las reservas de un polideportivo. Recoge el diseño que querías, y no sabes nada que
      él ignore. Toca cuatro ficheros, que ya ha leído. El servidor que atiende al público los recarga desde esa carpeta
      en cuanto se guardan, y una errata lo dejaría caído. ¿Qué respondes?
    opciones:
      - texto: >-
          Apruebo el plan con revisión manual de las ediciones.
        correcta: true
        explicacion: >-
          No queda nada que decidir. Aprobar saca a la sesión del modo plan, y así ves cada cambio antes de que llegue
          al servidor.
      - texto: >-
          Apruebo con ediciones automáticas y repaso el diff.
        explicacion: >-
          Verías los cambios ya escritos, con el servidor usándolos. Vale cuando guardar un fichero no tiene
          consecuencias.
      - texto: >-
          Sigo planificando y pido una versión más detallada.
        explicacion: >-
          Es lo indicado si sabes algo que el plan ignora. Más detalle no evita una errata al editar.
      - texto: >-
          Sigo en modo plan y delego los cambios en Explore.
        explicacion: >-
          Explore es de solo lectura. Protege la ventana durante una búsqueda, pero no edita.
