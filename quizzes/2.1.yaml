preguntas:
  - id: distinguir-balneario
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      El agente de un balneario confunde `ver_bono`, descrita como «Muestra un bono», con `ver_tarjeta`, «Muestra una
      tarjeta». Una da las sesiones que quedan; la otra, un saldo de regalo. Falla con frases muy variadas, y también
      sin prompt de sistema. ¿Cuál es el primer arreglo?
    opciones:
      - texto: >-
          Alargar las dos descripciones con el dato que da cada una.
        correcta: true
        explicacion: >-
          El modelo elige con ese texto, y hoy no dice qué las distingue. Añade también cuándo toca la otra.
      - texto: >-
          Incluir en las dos unos `input_examples` tomados del uso real.
        explicacion: >-
          Enseñan cómo rellenar la llamada. Cuándo hacerla lo sigue diciendo la descripción.
      - texto: >-
          Anteponer a los dos nombres el prefijo del servicio.
        explicacion: >-
          Separa herramientas de servicios distintos. Estas llevarían el mismo.
      - texto: >-
          Buscar en las instrucciones una palabra que arrastre la elección.
        explicacion: >-
          Es el paso siguiente cuando las descripciones son buenas. Aquí falla incluso sin prompt de sistema.

  - id: distinguir-joyeria
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    doctrina: true
    enunciado: >-
      En una joyería, `encargar_ajuste` y `tramitar_devolucion` tienen descripciones completas. Aun así, «quiero un
      cambio de talla del anillo» acaba en devolución, y «quiero agrandar el anillo», no. Otro agente, con igual modelo
      y las mismas definiciones, acierta ambas. ¿Dónde miras?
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
      Una empresa de trasteros tiene `bloquear_llave`, `suspender_llave` y `pausar_llave`. Reciben lo mismo, devuelven
      lo mismo y solo difieren en un plazo. Tras dos reescrituras, ni el equipo sabe explicar cuándo toca cada una. ¿Qué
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
