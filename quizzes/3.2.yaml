preguntas:
  - id: skill-hotel-reservas-del-dia
    tarea: "3.2"
    familia: skill-que-mecanismo
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      En el proyecto de un hotel, el equipo pregunta a menudo a Claude qué habitaciones quedan libres. Él describe bien
      los pasos para averiguarlo, pero acaba pidiendo que le peguen los datos: están en el sistema de un proveedor, al
      que no llega con ninguna orden ni herramienta. ¿Qué añades?
    opciones:
      - texto: >-
          Unas líneas en el `CLAUDE.md` de la raíz del proyecto.
        explicacion: >-
          Sirven para lo que debe saber en cualquier tarea. Ningún texto le abre el sistema del proveedor.
      - texto: >-
          Una skill del proyecto, con su descripción y sus pasos.
        explicacion: >-
          Guardaría un procedimiento que Claude ya conoce, y seguiría sin poder ejecutarlo.
      - texto: >-
          Un hook registrado en los ajustes compartidos del proyecto.
        explicacion: >-
          Hace que algo ocurra siempre en un momento fijo. No le da una herramienta con la que consultar cuando le
          pregunten.
      - texto: >-
          Un servidor MCP declarado para todo el equipo del proyecto.
        correcta: true
        explicacion: >-
          Lo que falta es acceso a otro sistema, y eso lo dan las herramientas de un servidor MCP.

  - id: skill-herbario-fichas-leidas
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      La skill `/duplicados` de un herbario arranca cuando debe, tanto si la escribes como si la elige Claude. Lee
      novecientas fichas y contesta con cinco líneas correctas, sin necesitar nada de lo hablado antes. Después de
      usarla, la sesión se compacta enseguida y pierde detalles de tu trabajo. ¿Qué cambias?
    opciones:
      - texto: >-
          Añadir `context: fork` a la cabecera de la skill.
        correcta: true
        explicacion: >-
          Tiene un encargo completo y mucho material desechable. En un subagente, las fichas se quedan fuera y solo
          vuelve el resultado.
      - texto: >-
          Añadir `disable-model-invocation: true` a la cabecera de la skill.
        explicacion: >-
          Evita que Claude la lance por su cuenta, lo que conviene si publica o borra. Al escribirla tú, las fichas
          entrarían igual.
      - texto: >-
          Añadir `user-invocable: false` a la cabecera de la skill.
        explicacion: >-
          La reserva para Claude. Cambia quién la invoca, y las lecturas seguirían en tu conversación.
      - texto: >-
          Reescribir el campo `description` de la cabecera de la skill.
        explicacion: >-
          La descripción decide cuándo la elige Claude, y eso ya funciona.

  - id: skill-notaria-sin-consultas-web
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      La skill `/cotejar` de una notaría compara borradores de escrituras. En una ejecución, Claude usó `WebSearch` con
      el nombre de un cliente, y volvió a hacerlo tres mensajes después, con la skill ya terminada. La notaría no quiere
      que ninguna de las dos cosas pueda repetirse. ¿Qué haces con esa herramienta?
    opciones:
      - texto: >-
          Nombrar la herramienta en el campo `allowed-tools` de la skill.
        explicacion: >-
          Ese campo la aprobaría de antemano durante la skill. No limita nada.
      - texto: >-
          Nombrar la herramienta en el campo `disallowed-tools` de la skill.
        explicacion: >-
          Habría evitado la primera búsqueda, pero caduca con tu siguiente mensaje y no alcanza a la segunda.
      - texto: >-
          Nombrar la herramienta en la lista `permissions.allow` de los ajustes.
        explicacion: >-
          Quitaría la pregunta de permiso en toda la sesión. Es para herramientas que quieres usar sin interrupciones.
      - texto: >-
          Nombrar la herramienta en la lista `permissions.deny` de los ajustes.
        correcta: true
        explicacion: >-
          Una regla de denegación rige dentro y fuera de la skill, así que cubre los dos casos.

  - id: skill-club-cierre-de-temporada
    tarea: "3.2"
    familia: skill-que-mecanismo
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      Un club de remo cierra la temporada dos veces al año. La tesorera pega entonces en la sesión setenta líneas que
      explican cómo archivar los resultados, y Claude lo hace bien con los ficheros del proyecto. Quiere que cualquiera
      del equipo pueda encargarlo sin buscar ese texto, y sin encarecer el trabajo diario. ¿Qué añades?
    opciones:
      - texto: >-
          Unas líneas en el `CLAUDE.md` de la raíz del proyecto.
        explicacion: >-
          Las setenta líneas viajarían en cada petición del año. Es el sitio de lo que hace falta en cualquier tarea.
      - texto: >-
          Una skill del proyecto, con su descripción y sus pasos.
        correcta: true
        explicacion: >-
          Es un procedimiento con su momento: el cuerpo solo se carga al usarlo, y lo recibe quien clone.
      - texto: >-
          Un hook registrado en los ajustes compartidos del proyecto.
        explicacion: >-
          Se dispara con un evento, lo pida alguien o no. Es para lo que tiene que ocurrir siempre.
      - texto: >-
          Un servidor MCP declarado para todo el equipo del proyecto.
        explicacion: >-
          Daría acceso a otro sistema, y aquí todo está ya en los ficheros del proyecto.
