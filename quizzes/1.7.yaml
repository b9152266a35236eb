preguntas:
  - id: volver-ordenanzas
    tarea: "1.7"
    familia: volver-como
    fuente: https://code.claude.com/docs/en/sessions
    doctrina: true
    enunciado: >-
      Ayer pasaste el día con Claude estudiando las ordenanzas de un mercado, y hoy toca seguir con lo mismo. Nadie ha
      modificado ningún fichero y las conclusiones siguen en pie. El contexto está casi lleno, y no quieres preparar
      ningún documento para continuar. ¿Cómo vuelves al trabajo?
    opciones:
      - texto: >-
          Reanudar la sesión y decirle qué ficheros debe leer otra vez.
        explicacion: >-
          No hay nada que releer, y llenaría más el contexto. Es lo indicado cuando han cambiado unos pocos ficheros.
      - texto: >-
          Abrir una sesión nueva con un resumen de lo decidido.
        explicacion: >-
          Te obliga a preparar el resumen. Compensa cuando las lecturas del historial han caducado.
      - texto: >-
          Reanudar la sesión y compactar su historial con `/compact`.
        correcta: true
        explicacion: >-
          El historial es cierto y solo abulta demasiado, así que un resumen sacado de él es fiable.
      - texto: >-
          Abrir una sesión en blanco, solo con la pregunta de hoy.
        explicacion: >-
          Perderías el estudio entero. Sirve para otro asunto o para una segunda opinión.

  - id: volver-comedor
    tarea: "1.7"
    familia: volver-como
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    doctrina: true
    enunciado: >-
      En primavera, una sesión leyó los cuarenta ficheros de menús y precios de un comedor escolar, y acordasteis varias
      reglas sobre alergias que solo constan allí. Las reglas siguen vigentes, pero con el nuevo proveedor se han
      reescrito treinta y cinco ficheros. ¿Cómo retomas el trabajo?
    opciones:
      - texto: >-
          Reanudar la sesión y decirle qué ficheros debe leer otra vez.
        explicacion: >-
          Tendría dos versiones de casi todo, y conclusiones sacadas de la vieja. Funciona cuando cambia poco.
      - texto: >-
          Abrir una sesión nueva con un resumen de lo decidido.
        correcta: true
        explicacion: >-
          Las lecturas han caducado y las decisiones no. El resumen conserva estas y deja atrás aquellas.
      - texto: >-
          Reanudar la sesión y compactar su historial con `/compact`.
        explicacion: >-
          El resumen saldría del historial desfasado, con sus precios viejos. Sirve cuando el contexto es cierto y
          abulta.
      - texto: >-
          Abrir una sesión en blanco, solo con la pregunta de hoy.
        explicacion: >-
          Se perderían las reglas acordadas. Vale para un asunto que no tiene nada que ver.

  - id: volver-teatro
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      El lunes, una sesión leyó `aforo.csv` de un teatro. El martes se retiraron sesenta butacas y alguien corrigió el
      fichero. Hoy vas a bifurcarla desde el SDK para comparar dos planes de precios, sin editar nada, y guardarás el
      identificador de cada rama. ¿Qué precaución hace falta?
    opciones:
      - texto: >-
          Poner al día la sesión base antes de sacar las ramas.
        correcta: true
        explicacion: >-
          Cada rama copia el historial, con el aforo del lunes. Si la base lo relee antes, las dos parten del dato
          bueno.
      - texto: >-
          Dar a cada rama su propia copia de trabajo de Git.
        explicacion: >-
          Hace falta cuando las ramas escriben ficheros. No corrige la lectura vieja del historial.
      - texto: >-
          Dar a cada rama un nombre propio con la opción `-n`.
        explicacion: >-
          Evita confundirlas al reanudar por nombre en la terminal. Aquí tienes sus identificadores.
      - texto: >-
          Deshacer las ediciones con los puntos de control de ficheros.
        explicacion: >-
          Sirven para revertir un intento abandonado. El cambio del aforo es legítimo, y las ramas no editan.

  - id: volver-puente
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    doctrina: true
    enunciado: >-
      Tras un puente, reanudas la sesión que estudió los noventa ficheros del repositorio de una academia. Una
      compañera, hoy de viaje, dejó dicho que había subido «un par de retoques», y ya los tienes en tu copia. La sesión
      solo trabajó con esos ficheros. ¿Qué le pides en tu primer mensaje?
    opciones:
      - texto: >-
          Que siga con el trabajo en el punto en que lo dejó.
        explicacion: >-
          Trabajaría con las lecturas viejas, sin sospechar nada. Vale cuando nada ha cambiado.
      - texto: >-
          Que relea un fichero concreto y revise lo que dependía de él.
        explicacion: >-
          Es lo mejor si sabes cuál se tocó. Aquí tendrías que adivinarlo.
      - texto: >-
          Que mire en el historial de Git qué cambió y lea eso.
        correcta: true
        explicacion: >-
          Ha cambiado poco y no sabes qué. Así lo averigua y relee solo lo necesario.
      - texto: >-
          Que repita una consulta a la base de datos antes de seguir.
        explicacion: >-
          Haría falta si el historial guardara datos de una consulta. Lo que ha cambiado son ficheros.
