preguntas:
  - id: bucle-lavanderia
    tarea: "1.1"
    familia: bucle-siguiente-paso
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      El agente de una lavandería contesta: «Ahora mismo busco tu abrigo. Voy a necesitar el número del resguardo». La
      respuesta trae un único bloque, de texto, y su `stop_reason` es `end_turn`. Todavía no se ha consultado nada. ¿Qué
      hace tu programa a continuación?
    opciones:
      - texto: >-
          Ejecutar lo que pide Claude y enviar otra petición con los resultados.
        explicacion: >-
          No hay ninguna llamada que ejecutar, aunque el texto anuncie una búsqueda. Sería lo indicado con `tool_use`.
      - texto: >-
          Mostrar el texto de Claude y esperar a que escriba el cliente.
        correcta: true
        explicacion: >-
          Claude ha cerrado su turno. El bucle termina, y la gestión seguirá cuando el cliente dé el número.
      - texto: >-
          Repetir la misma petición con un límite de tokens más alto.
        explicacion: >-
          La respuesta ha llegado entera. Si estuviera cortada, el motivo de parada sería `max_tokens`.
      - texto: >-
          Reenviar el turno de Claude tal como llegó, sin añadir resultados.
        explicacion: >-
          Así se continúa tras `pause_turn`. Aquí no hay nada en pausa, y el dato que falta lo tiene el cliente.

  - id: bucle-farmacia
    tarea: "1.1"
    familia: bucle-siguiente-paso
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      El agente de una farmacia contesta: «Eso es todo, tu pedido queda preparado. ¡Hasta pronto!». Detrás de ese texto
      viene un bloque completo con una llamada a `apartar_producto`, una función tuya, y el `stop_reason` es `tool_use`.
      ¿Qué hace tu programa a continuación?
    opciones:
      - texto: >-
          Ejecutar lo que pide Claude y enviar otra petición con los resultados.
        correcta: true
        explicacion: >-
          Manda el motivo de parada, y no la despedida. El producto no queda apartado hasta que tu código ejecute la
          llamada.
      - texto: >-
          Mostrar el texto de Claude y esperar a que escriba el cliente.
        explicacion: >-
          El cliente iría a por un pedido que nadie apartó. El bucle solo termina bien con `end_turn`.
      - texto: >-
          Repetir la misma petición con un límite de tokens más alto.
        explicacion: >-
          La llamada está completa. Subir el límite es el remedio de `max_tokens`.
      - texto: >-
          Reenviar el turno de Claude tal como llegó, sin añadir resultados.
        explicacion: >-
          Eso vale para `pause_turn`. Una llamada a una función tuya necesita su resultado en el mensaje siguiente.

  - id: bucle-biblioteca
    tarea: "1.1"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
    enunciado: >-
      En una biblioteca, Claude pide en la misma respuesta `ver_horario` y `listar_multas`. La primera devuelve «cerrado
      por avería». La segunda tarda nueve segundos y trae una fila, con el concepto «devolución fallida». Entretanto, la
      lectora ha escrito que solo puede ir los sábados. ¿Qué lleva el mensaje que sigue al turno de Claude?
    opciones:
      - texto: >-
          Ambos resultados, el segundo con `is_error`, y detrás el texto.
        explicacion: >-
          La consulta funcionó: lo fallido es una devolución. La marca iría ahí si la base de datos no hubiera
          contestado.
      - texto: >-
          Ambos resultados, ninguno con `is_error`, y delante el texto.
        explicacion: >-
          Las marcas están bien, pero la API lo rechaza: los resultados tienen que abrir el mensaje.
      - texto: >-
          Ambos resultados, los dos con `is_error`, y delante el texto.
        explicacion: >-
          Las dos herramientas han respondido, aunque traigan malas noticias. Además, los resultados abren el mensaje.
      - texto: >-
          Ambos resultados, ninguno con `is_error`, y detrás el texto.
        correcta: true
        explicacion: >-
          Son dos éxitos, y van sin marca. Lo que ha escrito la lectora cabe en el mismo mensaje, siempre después de los
          resultados.

  - id: bucle-tope-demasiado-justo
    tarea: "1.1"
    fuente: https://code.claude.com/docs/en/agent-sdk/agent-loop
    enunciado: >-
      Un agente que recoloca a pasajeros tiene un tope de cinco vueltas. Un tercio de los casos lo alcanza y queda
      marcado como sin terminar. Son viajes con escalas: cada vuelta consulta un tramo distinto, que depende del
      anterior, y necesitan hasta nueve. ¿Qué cambias?
    opciones:
      - texto: >-
          Pedir en el prompt que agrupe todas sus llamadas.
        explicacion: >-
          Ahorra vueltas cuando son independientes. Aquí cada consulta necesita el resultado de la anterior.
      - texto: >-
          Detectar las llamadas repetidas y cortar ahí con un aviso.
        explicacion: >-
          Serviría con un agente atascado. Este avanza, y ninguna consulta se repite.
      - texto: >-
          Subir mucho el tope y dejar que siga dando más vueltas.
        correcta: true
        explicacion: >-
          El final lo marca `end_turn`. El tope es una red, y debe quedar muy por encima de lo que pide un caso normal.
      - texto: >-
          Reenviar la última petición con un `max_tokens` más holgado.
        explicacion: >-
          Es el remedio de una respuesta cortada. Estas llegan enteras: quien corta es tu contador.
