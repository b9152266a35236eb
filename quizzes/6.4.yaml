preguntas:
  - id: sonda-una-constante-nueva
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      El lunes, tu herramienta estudió los cuarenta ficheros de reservas y guardó su ficha, su sesión y sus huellas, que
      hoy coinciden. Hace falta una constante nueva, el plazo de cancelación. Quieres consultar cómo quedaría con dos
      diseños rivales, sin que una respuesta condicione la otra. Ambas dependen de detalles del código, y quieres gastar
      poco. ¿Cómo lo planteas?
    opciones:
      - texto: >-
          Reanudar la sesión del módulo e indicar qué ficheros han cambiado.
        explicacion: >-
          No ha cambiado ninguno y, en un mismo hilo, la segunda respuesta vería la primera. Vale para una consulta tras
          un cambio pequeño.
      - texto: >-
          Abrir una sesión nueva que reciba solo las fichas guardadas.
        explicacion: >-
          La ficha ha perdido los detalles. Valdría para una pregunta que cruza varios módulos.
      - texto: >-
          Estudiar el módulo desde el principio en una sesión nueva.
        explicacion: >-
          Pagarías otra vez cuarenta lecturas que siguen valiendo. Sería la respuesta si lo hubieran reescrito.
      - texto: >-
          Bifurcar la sesión del módulo, una vez por cada pregunta nueva.
        correcta: true
        explicacion: >-
          Cada rama hereda las lecturas, que están al día, y no ve lo que se dice en la otra.

  - id: sonda-renombrar-en-todas-partes
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/permissions
    enunciado: >-
      Has aprobado el plan para renombrar un concepto en un programa de almacén. Aparece en casi todas las carpetas,
      incluida la raíz, y no se sabe de antemano en qué ficheros. La sesión no tiene que ejecutar nada, y una compañera
      leerá el diff entero antes de fusionar. ¿Cómo la configuras?
    opciones:
      - texto: >-
          Incluir `Edit` y ejecutar la sesión con el modo `acceptEdits`.
        correcta: true
        explicacion: >-
          Todo el proyecto está en juego y alguien revisará el resultado: no hay un módulo vecino que proteger.
      - texto: >-
          Dejar en `tools` únicamente `Glob`, `Grep` y `Read`, con `dontAsk`.
        explicacion: >-
          El plan ya está decidido, y así no podría aplicarlo. Encajaría para una sesión que solo lee.
      - texto: >-
          Incluir `Bash` y aprobar unas órdenes concretas, con el modo `dontAsk`.
        explicacion: >-
          No hay órdenes que ejecutar, y las ediciones quedarían sin aprobar. Valdría para consultar git o ejecutar
          pruebas.
      - texto: >-
          Incluir `Edit` y aprobarla para una ruta, con el modo `dontAsk`.
        explicacion: >-
          Se denegarían los cambios del resto de las carpetas. Sería la respuesta para editar una sola carpeta.

  - id: sonda-lista-de-servidores-vacia
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/mcp
    enunciado: >-
      Tu programa del Agent SDK desactiva los ajustes del proyecto para no heredar los del repositorio que explora. Sus
      fichas nunca mencionan incidencias, aunque el servidor del gestor, declarado en `.mcp.json`, funciona cuando abres
      Claude Code en esa carpeta. En el mensaje `init`, la lista de servidores llega vacía. ¿Qué corriges primero?
    opciones:
      - texto: >-
          Aprobar las herramientas del gestor en la opción `allowed_tools`.
        explicacion: >-
          Aprobar no conecta nada. Sería el remedio si el servidor figurara y se denegaran sus llamadas.
      - texto: >-
          Dar tiempo al servidor para que conecte antes del primer mensaje.
        explicacion: >-
          No hay ningún servidor conectándose: la lista está vacía. Encajaría con el estado `pending`.
      - texto: >-
          Nombrar las herramientas del gestor en la opción `tools`.
        explicacion: >-
          Esa lista fija las herramientas integradas. No carga ningún servidor MCP.
      - texto: >-
          Pasar la configuración del gestor en la opción `mcp_servers`.
        correcta: true
        explicacion: >-
          Sin los ajustes del proyecto, el SDK no lee `.mcp.json`. Así lo cargas sin heredar lo demás. Después habrá que
          aprobar las herramientas que necesites, si no lo están.

  - id: sonda-noche-entre-dos-modulos
    tarea: "1.6"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      Un explorador abre una sesión por módulo y guarda cada ficha al recibirla. Por la mañana sigue en marcha: ha
      abierto trescientas sesiones, todas sin errores, y el mapa solo tiene tres fichas. La de `clientes` dice que usa
      `cobros`, y la de `cobros`, que usa `clientes`. ¿Qué le falta?
    opciones:
      - texto: >-
          Elegir el siguiente módulo entre las dependencias que descubre Claude.
        explicacion: >-
          Ya las sigue, y son las que lo hacen dar vueltas. Sería la respuesta si se estudiara código muerto.
      - texto: >-
          Dejar sin anotar en el mapa los módulos cuya sesión falla.
        explicacion: >-
          Ninguna sesión ha fallado. Valdría si una ficha vacía pasara por estudiada.
      - texto: >-
          Llevar en el bucle la cuenta de los módulos ya visitados.
        correcta: true
        explicacion: >-
          Claude descubre el camino, pero que el recorrido termine depende de tu código.
      - texto: >-
          Guardar el mapa en disco al terminar cada uno de los módulos.
        explicacion: >-
          Ya guarda cada ficha, y no ha habido ningún corte. Encajaría si un corte se llevara todo lo hecho.
