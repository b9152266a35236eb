preguntas:
  - id: sonda-ramas-que-se-pisan
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      Tu asistente bifurca una sesión para comparar dos formas de modernizar el inventario de un museo. Las dos ramas
      tienen `Edit` y corren en la misma carpeta. La segunda describe funciones que no existían al empezar. Solo querías
      elegir un diseño. ¿Qué corriges?
    opciones:
      - texto: Bifurco la segunda rama a partir de la primera.
        explicacion: Heredaría además sus razonamientos, y la comparación quedaría más sesgada.
      - texto: Dejo las dos en modo de solo lectura hasta haber decidido.
        correcta: true
        explicacion: >-
          La bifurcación separa historiales, no ficheros. Para comparar planes no hace falta editar; para comparar
          implementaciones, cada rama necesitaría su copia del código.
      - texto: Abro dos sesiones nuevas con un resumen del estudio.
        explicacion: Cura un historial desfasado. El disco seguiría siendo el mismo para las dos.
      - texto: Compacto la sesión original antes de cada bifurcación.
        explicacion: Esas funciones no vienen del historial. Las escribió la otra rama en los ficheros.

  - id: sonda-informe-sin-gestor
    tarea: "2.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/mcp
    enunciado: >-
      Un agente resume cada módulo de un programa de nóminas y guarda el resultado para no repetirlo. Consulta las
      averías conocidas en un servidor MCP. Ayer faltaba su variable de entorno, y doce módulos quedaron anotados como
      completos y sin averías. ¿Qué evita que vuelva a pasar inadvertido?
    opciones:
      - texto: Escribir la clave directamente en el `.mcp.json` del repositorio.
        explicacion: Publica un secreto, y cualquier otra causa de caída seguiría sin verse.
      - texto: Comprobar que cada sesión termina sin error antes de anotarla.
        explicacion: Es necesario, pero estas terminaron bien. Un servidor que no conecta no hace fallar la sesión.
      - texto: Aprobar con un comodín las herramientas del servidor.
        explicacion: Resolvería una llamada denegada. Aquí las herramientas ni siquiera llegaron a existir.
      - texto: Leer el estado de la conexión y guardar el resumen como parcial.
        correcta: true
        explicacion: Distingue «no hay» de «no se pudo mirar», y deja constancia para completarlos después.

  - id: sonda-por-donde-empezar
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      En los 900 ficheros del programa de un balneario hay que averiguar por qué algunas facturas salen duplicadas. Solo
      conoces el texto de un mensaje que aparece en el registro cuando ocurre. ¿Cómo debe trabajar el agente?
    opciones:
      - texto: Buscarlo con `Grep` y decidir cada lectura según la anterior.
        correcta: true
        explicacion: El contenido lleva al punto de entrada, y el resto del camino no puede conocerse de antemano.
      - texto: Buscarlo con `Glob` y seguir las llamadas del fichero que aparezca.
        explicacion: El plan se adapta, pero esa herramienta busca nombres de fichero, y lo que tienes es contenido.
      - texto: Buscarlo con `Grep` y leer una lista fija de carpetas.
        explicacion: Empieza bien y desaprovecha la pista. Una lista fija sirve cuando los pasos ya se conocen.
      - texto: Resumir cada fichero con `Read` y buscarlo luego en los resúmenes.
        explicacion: Paga 900 lecturas, y es probable que ningún resumen conserve ese texto.

  - id: sonda-modulo-reescrito
    tarea: "5.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      Una herramienta guarda la ficha, la sesión y las huellas de los cuarenta módulos de un programa de aduanas. Tras
      las vacaciones, las huellas indican que un módulo se ha reescrito entero y que los demás siguen igual. ¿Cómo pones
      el mapa al día?
    opciones:
      - texto: Reanudo la sesión de ese módulo y le nombro los ficheros cambiados.
        explicacion: Es lo adecuado si cambia una parte. Aquí casi todo su historial describe código que ya no existe.
      - texto: Descarto las cuarenta fichas y repito el recorrido desde el principio.
        explicacion: Las huellas demuestran que treinta y nueve siguen valiendo.
      - texto: Estudio ese módulo en una sesión nueva y conservo el resto.
        correcta: true
        explicacion: Se rehace solo lo caducado, sin lecturas antiguas que compitan con las nuevas.
      - texto: Bifurco la sesión de ese módulo y le pido otra vez la ficha.
        explicacion: La rama copia el historial, con todas sus lecturas desfasadas.
