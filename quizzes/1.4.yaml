preguntas:
  - id: barrera-floristeria
    tarea: "1.4"
    familia: barrera-sitio
    fuente: https://code.claude.com/docs/en/features-overview
    doctrina: true
    enunciado: >-
      El agente de una floristería etiqueta las quejas como urgentes o normales con `etiquetar`. El prompt ya manda dar
      prioridad a lo urgente, y acierta en los casos claros. Falla en los ambiguos, que ningún dato del pedido
      distingue. Un error se corrige luego con un clic. ¿Dónde concretas la norma?
    opciones:
      - texto: >-
          En una frase del prompt de sistema que enuncie la norma.
        explicacion: >-
          Esa frase ya está, y no resuelve la duda. Basta para una preferencia sencilla, como el saludo.
      - texto: >-
          En unos criterios del prompt, acompañados de varios ejemplos.
        correcta: true
        explicacion: >-
          Es un juicio sobre casos dudosos, y fallar cuesta poco. Los criterios y los ejemplos enseñan dónde cae la
          frontera.
      - texto: >-
          En una comprobación en código, previa a ejecutar la herramienta.
        explicacion: >-
          El código no tiene ningún dato que comprobar. La barrera es para condiciones exactas cuyo fallo sale caro.
      - texto: >-
          En la lista de herramientas, retirando la que está implicada.
        explicacion: >-
          Dejaría de etiquetar todas las quejas. Se retira lo que no debe usarse nunca.

  - id: barrera-clinica
    tarea: "1.4"
    familia: barrera-sitio
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      El agente de una clínica envía análisis con `enviar_informe`, su tarea principal. Antes debe llamar a
      `verificar_paciente`. En uno de cada trescientos casos se lo salta, porque quien escribe dice tener prisa, y un
      informe ya ha llegado a un desconocido. ¿Dónde pones la norma?
    opciones:
      - texto: >-
          En una frase del prompt de sistema que enuncie la norma.
        explicacion: >-
          Una instrucción reduce los fallos, pero no los elimina. Sirve cuando incumplirla una vez cuesta poco.
      - texto: >-
          En unos criterios del prompt, acompañados de varios ejemplos.
        explicacion: >-
          Ayudan a juzgar casos dudosos. Aquí la condición es exacta, y un solo fallo entrega datos ajenos.
      - texto: >-
          En una comprobación en código, previa a ejecutar la herramienta.
        correcta: true
        explicacion: >-
          Lo que debe cumplirse siempre lo impone el programa: sin una verificación anotada, el envío se rechaza.
      - texto: >-
          En la lista de herramientas, retirando la que está implicada.
        explicacion: >-
          Acabaría también con los envíos debidos, que son su trabajo. Vale para lo que nunca debe hacer.

  - id: barrera-optica
    tarea: "1.4"
    fuente: https://code.claude.com/docs/en/features-overview
    doctrina: true
    enunciado: >-
      Una clienta ya identificada escribe a una óptica, donde tiene un único pedido. Quiere saber cuándo llegan sus
      gafas, cuántos puntos ha acumulado y si la tienda abre el sábado. Cada dato sale de un sistema distinto, y el
      agente tiene acceso a todos. ¿Cómo atiende el mensaje?
    opciones:
      - texto: >-
          Investigar los tres asuntos a la vez y dar una sola respuesta.
        correcta: true
        explicacion: >-
          Ningún asunto depende de otro. Se investigan en paralelo, con los datos comunes, y se contesta a todo junto.
      - texto: >-
          Resolver los asuntos por orden y dar una sola respuesta al final.
        explicacion: >-
          Añade espera sin necesidad. Se va por orden cuando un asunto necesita el resultado de otro.
      - texto: >-
          Hacer una pregunta al cliente antes de actuar en ningún asunto.
        explicacion: >-
          No hay nada que aclarar: se sabe quién es y de qué pedido habla. Con dos pedidos, habría que preguntar.
      - texto: >-
          Resolver dos de los asuntos y pasar el otro a una persona.
        explicacion: >-
          El agente puede con los tres. Se haría así si uno exigiera la decisión de una persona.

  - id: barrera-tintoreria
    tarea: "1.4"
    fuente: https://code.claude.com/docs/en/features-overview
    doctrina: true
    enunciado: >-
      El agente de una tintorería pasa un caso a la encargada, que no ve el chat: «Cliente T-88, encargo 412. El traje
      encogió porque lo lavamos en caliente. Vale 240 euros. No le he pagado ni prometido nada». Ella debe resolverlo
      hoy. ¿Qué le falta a la nota?
    opciones:
      - texto: >-
          La causa del problema, según lo que averiguó el agente.
        explicacion: >-
          Ya consta: el lavado en caliente. Haría falta en una nota que solo dijera «cliente disconforme».
      - texto: >-
          La acción que el agente recomienda tomar en este caso.
        correcta: true
        explicacion: >-
          La nota dice quién, por qué y cuánto, pero no qué hacer. Un traspaso lleva también una propuesta.
      - texto: >-
          Lo que el agente ya ha hecho o prometido al cliente.
        explicacion: >-
          Ya dice que no hay pagos ni promesas. Sin esa frase, ella podría repetirlos o contradecirlos.
      - texto: >-
          La transcripción completa de la conversación, en un anexo.
        explicacion: >-
          La necesita quien audite al agente. Para resolver el caso, la nota debe entenderse sola.
