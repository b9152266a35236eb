preguntas:
  - id: hilo-cita-difuminada
    tarea: "5.1"
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    doctrina: true
    enunciado: >-
      El asistente de un centro de salud dio cita «el 14 a las 9:20» en el turno 4. En el 28 habla de «mediados de mes».
      Esa petición ocupa un 10 % de la ventana y trae un resumen, donde ya no figura la hora, más los tres últimos
      turnos. ¿Qué cambias?
    opciones:
      - texto: >-
          Recortar los resultados de las herramientas antes de guardarlos.
        explicacion: >-
          Ayuda cuando el dato está enterrado entre campos inútiles. Aquí sobra sitio, y el dato ya no viaja.
      - texto: >-
          Llevar las citas en un registro que acompañe a cada petición.
        correcta: true
        explicacion: >-
          Es un bloque de hechos: lo guarda tu programa, fuera del resumen, y nadie lo reescribe.
      - texto: >-
          Colocar el resumen al principio, bajo un encabezado propio.
        explicacion: >-
          Es el remedio de la pérdida en el medio. Cambiar de sitio el resumen no le devuelve la hora.
      - texto: >-
          Conservar literales los seis últimos turnos en vez de tres.
        explicacion: >-
          Protege lo reciente. El turno 4 seguiría dentro del resumen.

  - id: hilo-lecturas-de-agua
    tarea: "5.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
    enunciado: >-
      En el chat de una compañía de aguas, cada consulta del contador añade 6000 tokens de telemetría, de los que se
      usan la lectura y su fecha. Tras cinco consultas, las respuestas empeoran. El diálogo suma 900 tokens. ¿Por dónde
      empiezas?
    opciones:
      - texto: >-
          Por resumir los mensajes antiguos del cliente.
        explicacion: >-
          Ahorrarías una parte de 900 tokens y dejarías los otros 30 000. Serviría si lo voluminoso fuera la charla.
      - texto: >-
          Por copiar las cifras a un bloque de hechos.
        explicacion: >-
          Protege frente a los resúmenes, pero por sí solo no retira nada del relleno.
      - texto: >-
          Por filtrar la salida de la herramienta.
        correcta: true
        explicacion: >-
          Casi todo el contexto son campos sin uso. Recortarlos al entrar evita reenviarlos en cada turno.
      - texto: >-
          Por enviar únicamente el mensaje más reciente.
        explicacion: >-
          La petición adelgaza, y el agente deja de saber de qué se hablaba.

  - id: hilo-dos-ayudas
    tarea: "5.1"
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    doctrina: true
    enunciado: >-
      Una vecina tramita en un mismo chat una ayuda al alquiler y otra de comedor. El programa mantiene fuera del
      resumen los campos `expediente`, `cuantia` y `plazo`. Al volver al alquiler, el agente da el plazo exacto del
      comedor. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          El resumen ha difuminado las fechas de ambos trámites.
        explicacion: >-
          Daría una fecha vaga. Esta es exacta, y los campos no pasan por el resumen.
      - texto: >-
          El dato correcto ha quedado en el centro de la petición.
        explicacion: >-
          Antes de culpar a la posición, mira si el dato sigue ahí: solo hay sitio para un plazo.
      - texto: >-
          La API ha descartado los turnos más antiguos por su cuenta.
        explicacion: >-
          Qué turnos viajan lo decide el programa. Además, el plazo sale de los campos guardados, que viajan siempre.
      - texto: >-
          El segundo asunto ha sobrescrito los valores del primero.
        correcta: true
        explicacion: >-
          Un único juego de campos solo describe un asunto. Hace falta un registro por expediente.

  - id: hilo-protocolo-entero
    tarea: "5.1"
    fuente: https://platform.claude.com/docs/en/build-with-claude/context-windows
    enunciado: >-
      Un comité de ética quiere detectar contradicciones entre cualesquiera cláusulas de un protocolo y sus anexos. La
      redacción exacta importa y no hay partes prescindibles. El conjunto supera en un 15 % la ventana del modelo
      actual. ¿Qué opción encaja mejor?
    opciones:
      - texto: >-
          Usar un modelo con más ventana y enviarlo completo.
        correcta: true
        explicacion: >-
          Todo hace falta a la vez y no cabe: es el caso en que el problema sí es de capacidad.
      - texto: >-
          Resumir cada anexo y comparar después los resúmenes.
        explicacion: >-
          Las contradicciones están en la redacción, que es lo primero que un resumen cambia.
      - texto: >-
          Extraer las cifras y las fechas a un bloque de hechos.
        explicacion: >-
          Encontrarías choques entre cifras, pero no entre obligaciones descritas con palabras.
      - texto: >-
          Revisar cada anexo por separado, en su propia petición.
        explicacion: >-
          Sirve con documentos independientes. Aquí nadie vería juntas dos cláusulas de anexos distintos.
