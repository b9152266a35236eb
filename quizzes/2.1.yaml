preguntas:
  - id: distinguir-balneario-botones
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      En la pantalla de un balneario no se escribe: se pulsa «Mi bono» o «Mi tarjeta», y cada botón envía un código
      fijo. Un agente lee ese código y escoge entre `ver_bono` y `ver_tarjeta`, ambas bien descritas. Muy de vez en
      cuando se equivoca, y no debe pasar nunca. ¿Qué haces?
    opciones:
      - texto: >-
          Precisar en cada definición en qué casos toca usar la otra.
        explicacion: >-
          Es el primer arreglo con texto libre y descripciones vagas. Estas ya son buenas, y la elección seguiría siendo
          del modelo.
      - texto: >-
          Renombrarlas para que cada nombre diga qué dato devuelve.
        explicacion: >-
          Ayuda si los nombres no separan nada, pero no garantiza el acierto.
      - texto: >-
          Poner delante un clasificador hecho de reglas fijas.
        correcta: true
        explicacion: >-
          La entrada es un código cerrado. No hay nada que interpretar, y una regla acierta siempre.
      - texto: >-
          Juntarlas en una sola, con un parámetro de dos valores.
        explicacion: >-
          La duda pasaría al argumento, que también escribe el modelo.

  - id: distinguir-joyeria
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      En una joyería, `encargar_ajuste` y `tramitar_devolucion` tienen descripciones completas. Aun así, «quiero un cambio
      de talla del anillo» acaba en devolución, y «quiero agrandar el anillo», no. Otro agente, con igual modelo y las
      mismas definiciones, acierta ambas. ¿Dónde miras?
    opciones:
      - texto: En los nombres, por si los dos verbos se parecen demasiado.
        explicacion: El otro agente recibe esos mismos nombres y acierta.
      - texto: En los esquemas, por si falta algún parámetro obligatorio.
        explicacion: También son comunes a los dos agentes, y lo que falla es la elección.
      - texto: En el prompt de sistema, por si reacciona a una palabra.
        correcta: true
        explicacion: Es lo que distingue a los dos agentes, y el fallo aparece con «cambio».
      - texto: En los resultados, por si llevan demasiados campos.
        explicacion: La herramienta se elige antes de que haya resultado alguno.

  - id: distinguir-marcos
    tarea: "2.1"
    fuente: https://www.anthropic.com/engineering/writing-tools-for-agents
    enunciado: >-
      En una tienda de marcos, el agente elige siempre bien `presupuestar`. Pero en `ancho`, un entero sin más
      indicaciones, envía unas veces 40 y otras 400 para la misma lámina. ¿Qué cambias?
    opciones:
      - texto: El nombre de la herramienta, con el prefijo de la tienda.
        explicacion: Un prefijo separa herramientas de varios servicios. Esta ya se elige bien.
      - texto: El nombre y la descripción del parámetro, con su unidad.
        correcta: true
        explicacion: Los dos valores son enteros válidos. Con `ancho_mm` y una frase, solo queda una lectura.
      - texto: El modo de validar, con `strict` activado en la definición.
        explicacion: Asegura que llegue un entero, y tanto 40 como 400 lo son.
      - texto: El modelo del agente, por otro que razone mejor con cifras.
        explicacion: Ningún modelo puede saber si el taller mide en centímetros o en milímetros.

  - id: distinguir-trasteros
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      Una empresa de trasteros tiene `bloquear_llave`, `suspender_llave` y `pausar_llave`. Reciben lo mismo, devuelven lo
      mismo y solo difieren en un plazo. Tras dos reescrituras, ni el equipo sabe explicar cuándo toca cada una. ¿Qué
      haces?
    opciones:
      - texto: Dividir cada una en dos, según el tipo de cliente que llama.
        explicacion: Se divide lo que mezcla trabajos distintos. Aquí habría seis candidatas para un solo trabajo.
      - texto: Alargar las tres descripciones con más situaciones de uso.
        explicacion: Sería el primer paso, pero ya se ha dado. No se puede describir una frontera que no existe.
      - texto: Dar a cada una varias entradas de muestra en `input_examples`.
        explicacion: Enseñan a rellenar los argumentos, que son iguales en las tres.
      - texto: Juntarlas en una sola, que reciba la duración como parámetro.
        correcta: true
        explicacion: Son la misma operación. Queda una candidata, y la diferencia pasa a ser un dato con su tipo.
