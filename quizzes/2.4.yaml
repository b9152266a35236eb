preguntas:
  - id: conectar-conversor-personal
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Mantienes los cinco repositorios de una cadena de perfumerías, y pronto habrá más. Quieres tener en todos un servidor
      MCP con tus apuntes, que a tus compañeros no les sirve. ¿Cómo lo registras?
    opciones:
      - texto: Con `--scope project`, en cada repositorio.
        explicacion: Iría a `.mcp.json`, y lo recibirían todos. Es el sitio de lo que necesita el equipo.
      - texto: Con `--scope user`, desde uno de ellos.
        correcta: true
        explicacion: Queda en tu configuración personal y se carga en cualquier proyecto, también en los futuros.
      - texto: Sin `--scope`, desde tu carpeta personal.
        explicacion: El ámbito por defecto es el local, y quedaría ligado a esa carpeta.
      - texto: Con `--scope local`, en el que más usas.
        explicacion: Sería privado, pero faltaría en los otros cuatro. Encaja con una prueba de un solo proyecto.

  - id: conectar-amarres-sin-cabecera
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      El `.mcp.json` de un puerto deportivo define `amarres`, con su URL y una cabecera de autorización. Añades una entrada
      local con el mismo nombre y solo una URL de pruebas. ¿Qué usa tu sesión?
    opciones:
      - texto: La URL de pruebas, con la cabecera del fichero común.
        explicacion: Los campos no se combinan entre ámbitos. Si necesitas la cabecera, repítela en tu entrada.
      - texto: La URL común, con la cabecera del fichero común.
        explicacion: Pasaría si tu entrada fuese de usuario, que cede ante la de proyecto.
      - texto: Las dos URL, cada una con sus propias herramientas.
        explicacion: Los servidores se suman cuando tienen nombres distintos.
      - texto: La URL de pruebas, sin la cabecera de `.mcp.json`.
        correcta: true
        explicacion: El ámbito local tiene precedencia, y su entrada se toma entera.

  - id: conectar-clave-de-reserva
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      En un hotel, alguien subió ayer a `.mcp.json` el valor `${TOKEN:-h7k2}`, donde `h7k2` es su clave real, «para que le
      funcione a todo el mundo». Cada persona dispone de una propia. ¿Qué corresponde hacer?
    opciones:
      - texto: Dejar `${TOKEN}` a secas y revocar la que se publicó.
        correcta: true
        explicacion: La definición sigue compartida, cada cual pone su valor y lo que quedó en el historial ya no sirve.
      - texto: Dejar `${TOKEN}` a secas y subir esa corrección.
        explicacion: El fichero queda limpio, pero la clave sigue vigente y se puede leer en el historial de Git.
      - texto: Cambiar la reserva por una clave de todo el equipo.
        explicacion: La reserva forma parte del fichero, así que la nueva quedaría tan expuesta como la anterior.
      - texto: Sacar el servidor del repositorio y que cada cual lo añada.
        explicacion: Multiplica las copias de una definición común y no anula la clave filtrada.

  - id: conectar-zoo-tanteos
    tarea: "2.4"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/resources
    enunciado: >-
      El servidor de un acuario tiene `leer_protocolo(id)`, bien descrita. Claude la elige sin dudar, pero prueba cinco o
      seis identificadores hasta dar con el bueno. Hay ochenta protocolos, y la lista cambia cada mes. ¿Qué añades?
    opciones:
      - texto: Una regla que deniegue Grep, para que no busque en el disco.
        explicacion: Ya usa la herramienta adecuada. Lo que ignora es qué contenido existe.
      - texto: La opción `alwaysLoad`, para tener la definición al abrir.
        explicacion: Ahorraría la búsqueda de la herramienta, y los tanteos serían los mismos.
      - texto: Un recurso con el índice de los títulos, cada uno con su código.
        correcta: true
        explicacion: Una lectura le enseña qué hay, y el servidor mantiene el índice al día.
      - texto: Una herramienta por protocolo, con su título como nombre.
        explicacion: Convierte un catálogo en ochenta opciones entre las que elegir, y que habría que mantener.
