preguntas:
  - id: hilo-cita-difuminada
    tarea: "5.1"
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    doctrina: true
    enunciado: >-
      El asistente de un centro de salud puede crear citas, pero no leer la agenda. En el turno 4 dio una para «el 14 a
      las 9:20», y en el 28 habla de «mediados de mes». Esa petición ocupa un 10 % de la ventana y trae un resumen,
      donde ya no figura la hora, más los tres últimos turnos. ¿Qué cambias?
    opciones:
      - texto: >-
          Recortar cada resultado a sus campos útiles antes de añadirlo al historial.
        explicacion: >-
          Ayuda cuando el dato está enterrado entre campos inútiles. Aquí sobra sitio, y el dato ya no viaja.
      - texto: >-
          Anotar aparte los datos de cada reserva y repetirlos en todos los envíos.
        correcta: true
        explicacion: >-
          Es un bloque de hechos: lo guarda tu programa, fuera del resumen, y nadie lo reescribe.
      - texto: >-
          Envolver cada resumen en su etiqueta, con su fuente, y ponerlo al principio.
        explicacion: >-
          Es el remedio de la pérdida en el medio. Cambiar de sitio el resumen no le devuelve la hora.
      - texto: >-
          Guardar solo el identificador y consultar el dato cuando haga falta.
        explicacion: >-
          Es lo indicado para lo que cambia por su cuenta. Este asistente no tiene dónde consultarlo.

  - id: hilo-actas-de-la-junta
    tarea: "5.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    doctrina: true
    enunciado: >-
      Un administrador de fincas envía veinte actas seguidas, en una sola petición y sin herramientas, y pide todas las
      obras aprobadas. La respuesta omite las de las actas novena a duodécima, que figuran literales en la traza. Al
      barajar las actas, las obras omitidas son otras. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          El dato ha quedado a mitad de una entrada muy larga.
        correcta: true
        explicacion: >-
          Lo que se pierde depende del sitio que ocupa. Adelanta los hallazgos clave y separa cada acta con su etiqueta.
      - texto: >-
          El programa envía en cada petición solo el último mensaje.
        explicacion: >-
          Hay una sola petición, y lo lleva todo. Valdría si los tokens de entrada no crecieran entre turnos.
      - texto: >-
          El dato viaja enterrado entre campos de herramienta que nadie usa.
        explicacion: >-
          No hay resultados de herramientas, y lo omitido cambia con el orden. Sería la respuesta si las consultas
          llenaran la petición de relleno.
      - texto: >-
          Los resúmenes sucesivos han conservado la idea sin el dato.
        explicacion: >-
          Las actas viajan literales: nadie las ha resumido. Encajaría si la petición trajera un resumen sin la cifra.

  - id: hilo-telemetria-del-ascensor
    tarea: "5.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
    enunciado: >-
      En el chat de una empresa de ascensores, cada consulta de una avería añade 6000 tokens de telemetría. El agente
      solo mira el código de error y la planta, y vuelve a ellos durante toda la conversación. Tras cinco consultas,
      responde peor. El diálogo suma 900 tokens. ¿Qué cambias?
    opciones:
      - texto: >-
          Recortar cada resultado a unos pocos campos antes de guardarlo.
        correcta: true
        explicacion: >-
          Casi todo es relleno conocido de antemano. Si no entra, no se paga en cada turno, y los dos datos útiles
          siguen a mano.
      - texto: >-
          Pasar a un modelo con más ventana y enviarlo todo.
        explicacion: >-
          El relleno seguiría ahí, y con más tokens el modelo recuerda peor. Sería la respuesta si todo hiciera falta a
          la vez y no cupiera.
      - texto: >-
          Retirar del historial cada resultado cuando ya se ha analizado.
        explicacion: >-
          Se llevaría dos datos que el agente sigue usando. Valdría si hubiera que examinarlo entero, pero una sola vez.
      - texto: >-
          Resumir los turnos antiguos y dejar literales los más recientes.
        explicacion: >-
          Ahorrarías parte de 900 tokens y dejarías los otros 30 000. Encajaría si lo voluminoso fuera la charla.

  - id: hilo-puesto-en-la-lista
    tarea: "5.1"
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    doctrina: true
    enunciado: >-
      El asistente de una escuela infantil anota en su bloque de hechos que una solicitud ocupa el puesto 14 de la lista
      de espera. Dos días después, la familia retoma el chat y el agente repite «14». Es el 9: otras familias han
      renunciado, sin que nada de eso pase por esta conversación. ¿Cómo lo evitas?
    opciones:
      - texto: >-
          Llevar un registro separado para cada asunto de la conversación.
        explicacion: >-
          Solo hay una solicitud, y nada la ha pisado. Sería la respuesta si un asunto pisara los datos de otro.
      - texto: >-
          Guardar solo el identificador y consultar el dato cuando haga falta.
        correcta: true
        explicacion: >-
          El puesto cambia por su cuenta, así que cualquier copia caduca. Lo estable es el número de la solicitud.
      - texto: >-
          Conservar los hechos en una base de datos y cargarlos al empezar.
        explicacion: >-
          El dato ya sobrevive de un día a otro; lo malo es que está viejo. Encajaría si se perdieran de una sesión a
          otra.
      - texto: >-
          Sustituir el valor anotado cada vez que llegue una corrección.
        explicacion: >-
          A esta conversación no llega ninguna corrección que anotar. Valdría si convivieran el valor viejo y el nuevo.
