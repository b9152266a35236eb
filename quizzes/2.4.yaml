preguntas:
  - id: conectar-conversor-personal
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      Mantienes los cinco repositorios de una cadena de perfumerías, y pronto habrá más. Quieres tener en todos un
      servidor MCP con tus apuntes, que a tus compañeros no les sirve. ¿Cómo lo registras?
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
      El `.mcp.json` de un puerto deportivo define `amarres`, con su URL y una cabecera de autorización. Añades una
      entrada local con el mismo nombre y solo una URL de pruebas. ¿Qué usa tu sesión?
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

  - id: conectar-direccion-de-reserva
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/mcp
    enunciado: >-
      El `.mcp.json` de un hotel usa `${URL}` y `${TOKEN}`. Casi todo el equipo se conecta a la misma dirección, que es
      pública, y olvida definir esa variable; dos personas usan otra. Cada cual tiene su clave. ¿Qué cambio evita esos
      olvidos sin perjudicar a nadie?
    opciones:
      - texto: >-
          Escribir en el fichero un valor de reserva para la dirección.
        correcta: true
        explicacion: >-
          `${URL:-…}` da la habitual a quien no defina nada, y deja usar otra. No es un secreto, así que puede subirse.
      - texto: >-
          Escribir en el fichero un valor de reserva para las dos variables.
        explicacion: >-
          El de la clave quedaría en el repositorio, a la vista de cualquiera.
      - texto: >-
          Pasar el servidor al ámbito de usuario de cada persona.
        explicacion: >-
          Cada cual tendría que escribir la dirección y mantener su copia cuando cambie.
      - texto: >-
          Quitar de la entrada la dirección y conservar solo la clave.
        explicacion: >-
          Sin dirección no hay adónde conectarse, y las entradas de distintos ámbitos no mezclan sus campos.

  - id: conectar-zoo-tanteos
    tarea: "2.4"
    fuente: https://modelcontextprotocol.io/specification/2026-07-28/server/resources
    enunciado: >-
      El servidor de un acuario tiene `leer_protocolo(id)`, bien descrita. Claude la elige sin dudar, pero prueba cinco
      o seis identificadores hasta dar con el bueno. Hay ochenta protocolos, y la lista cambia cada mes. ¿Qué añades?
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
