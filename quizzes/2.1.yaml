preguntas:
  - id: distinguir-autoescuela
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    doctrina: true
    enunciado: >-
      Una autoescuela tiene `reservar_clase` y `ver_nota_teorica`, con descripciones completas. «Quiero una clase antes
      del examen» acaba siempre en la segunda; «quiero una clase antes del jueves», en la primera. Un programa de
      pruebas que envía solo las definiciones y el mensaje, al mismo modelo, acierta las dos. ¿Qué cambias?
    opciones:
      - texto: >-
          Renombrar las herramientas con el prefijo del servicio de cada una.
        explicacion: >-
          Con esos nombres acierta en las pruebas. El prefijo separa herramientas parecidas de servicios distintos.
      - texto: >-
          Dividir una herramienta en varias, cada una con su propio esquema.
        explicacion: >-
          Cada una hace ya un solo trabajo. Se divide la que esconde varios tras un argumento libre.
      - texto: >-
          Juntar varias herramientas en una, con un parámetro de acción.
        explicacion: >-
          Reservar y ver una nota no son operaciones sobre la misma cosa, y la duda pasaría al parámetro.
      - texto: >-
          Reescribir la línea del prompt de sistema que menciona esas gestiones.
        correcta: true
        explicacion: >-
          El fallo depende de una palabra y desaparece sin el prompt de sistema: hay en él una instrucción que arrastra
          la elección.

  - id: distinguir-imprenta
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      El agente de una imprenta elige bien `encargar_carteles`, rellena sus argumentos con las unidades correctas y
      explica bien el resultado. Pero promete carteles de tres metros, y la llamada se rechaza después: la máquina no
      pasa de uno, y la empresa no ofrece otra forma de hacerlos. ¿Qué le falta a la descripción?
    opciones:
      - texto: >-
          Una frase que diga qué datos devuelve la herramienta.
        explicacion: >-
          Ya entiende el resultado. Esa frase ayuda cuando duda de si obtendrá el dato que busca.
      - texto: >-
          Una frase que diga hasta dónde llega lo que admite.
        correcta: true
        explicacion: >-
          El modelo no conoce el tamaño máximo. Si lo lee en la descripción, deja de prometer lo imposible.
      - texto: >-
          Una frase que diga en qué caso toca usar otra herramienta.
        explicacion: >-
          No hay otra herramienta a la que enviarlo. La frontera se escribe cuando confunde dos vecinas.
      - texto: >-
          Una frase que diga qué significa uno de sus parámetros.
        explicacion: >-
          Los argumentos llegan bien. Haría falta si confundiera metros con centímetros.

  - id: distinguir-cocinas
    tarea: "2.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      En una tienda de cocinas, el agente escoge siempre `presupuestar` cuando toca, y la respuesta es breve y útil. La
      entrada es una lista de muebles, cada uno con sus medidas y acabados anidados. Aunque todos los campos están
      descritos, una de cada seis llamadas los coloca mal. ¿Qué pruebas?
    opciones:
      - texto: >-
          Añadir a la definición unos `input_examples` que cumplan el esquema.
        correcta: true
        explicacion: >-
          Los ejemplos enseñan cómo llamar, y ayudan sobre todo con entradas anidadas o de formato delicado.
      - texto: >-
          Incluir en el resultado el identificador de cada elemento encontrado.
        explicacion: >-
          Serviría si le faltara un dato para la llamada siguiente. Aquí tiene los datos y los coloca mal.
      - texto: >-
          Ofrecer un parámetro que elija entre vista concisa y detallada.
        explicacion: >-
          Recorta las respuestas grandes. Esta ya es breve, y el fallo está en la entrada.
      - texto: >-
          Poner delante un clasificador que escoja la herramienta con reglas fijas.
        explicacion: >-
          La elección ya es correcta. Un clasificador acierta cuando la entrada es un código cerrado.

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
