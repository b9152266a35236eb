preguntas:
  - id: api-opiniones-sueltas
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      Una zapatería clasifica cien opiniones, sin relación entre sí, con una llamada para cada una y el mismo `cliente`.
      Las instrucciones van en `system`. Quiere gastar lo mínimo. ¿Qué debe llevar `messages` en la última llamada?
    opciones:
      - texto: >-
          El mensaje nuevo, sin ninguna de las opiniones anteriores.
        correcta: true
        explicacion: >-
          El historial se reenvía cuando la respuesta depende de él. Aquí cada opinión se entiende sola.
      - texto: >-
          El mensaje nuevo, tras las preguntas y respuestas previas.
        explicacion: >-
          Así se continúa una conversación. Aquí pagarías por noventa y nueve opiniones que no vienen al caso.
      - texto: >-
          El mensaje nuevo, tras un resumen de lo ya clasificado.
        explicacion: >-
          Ocupa menos que el historial, pero tampoco aporta nada a esta opinión.
      - texto: >-
          El mensaje nuevo, tras un aviso de que olvide los demás.
        explicacion: >-
          No hay nada que olvidar: ni la API ni `cliente` guardan las llamadas anteriores.

  - id: api-que-campo
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      Una juguetería genera sus fichas de producto con un programa de Python. Salen completas y bien escritas. La
      encargada quiere alargar el prompt de sistema, y antes necesita saber cuánto crece cada petición con el texto
      nuevo. ¿Qué debe mirar el programa?
    opciones:
      - texto: >-
          El campo `stop_reason` de la respuesta que ha recibido.
        explicacion: >-
          Dice por qué dejó de escribir el modelo. Serviría si las fichas salieran cortadas.
      - texto: >-
          El campo `usage` de la respuesta que ha recibido.
        correcta: true
        explicacion: >-
          Cuenta los tokens de entrada y de salida. Basta comparar una llamada con cada prompt.
      - texto: >-
          El `type` de cada bloque de la respuesta que ha recibido.
        explicacion: >-
          Dice qué clase de contenido trae cada bloque, para saber cómo leerlo. No mide nada.
      - texto: >-
          El `role` de cada mensaje de la petición que ha enviado.
        explicacion: >-
          Dice quién escribió cada mensaje. Se revisa cuando el historial está mal montado.

  - id: api-que-cambiar
    fuente: https://platform.claude.com/docs/en/build-with-claude/working-with-messages
    enunciado: >-
      El programa de una óptica propone tres monturas a un cliente, y la respuesta acaba con `end_turn`. El cliente
      escribe «me quedo con la segunda». La nueva llamada lleva las instrucciones de la tienda y las dos frases del
      cliente, y el modelo pregunta de qué montura habla. ¿Qué cambias?
    opciones:
      - texto: >-
          Subir el valor de `max_tokens` en la llamada.
        explicacion: >-
          Sería el remedio si la respuesta se hubiera cortado. `end_turn` indica que terminó.
      - texto: >-
          Pedir una respuesta más breve en el prompt.
        explicacion: >-
          Así se acorta una respuesta sin cortarla. Aquí el problema es un dato que falta.
      - texto: >-
          Añadir a `messages` las respuestas anteriores del modelo.
        correcta: true
        explicacion: >-
          La API no guarda estado. Las monturas estaban en la respuesta, que debe viajar con el papel `assistant`.
      - texto: >-
          Repetir el mismo `system` en todas las llamadas.
        explicacion: >-
          Hay que repetirlo siempre, pero las instrucciones ya viajan, y las monturas propuestas no están en ellas.

  - id: api-clave-compartida
    fuente: https://platform.claude.com/docs/en/get-started
    enunciado: >-
      El programa de una papelería solo importa `anthropic` y crea el cliente con `Anthropic()`, sin argumentos. Tres
      personas lo ejecutarán contra la API real con `python pedidos.py`, cada una con su clave. Nadie quiere tocar el
      código ni subir un secreto al repositorio. ¿Dónde pones la tuya para que funcione?
    opciones:
      - texto: >-
          En un módulo de configuración del proyecto, anotado en `.gitignore`.
        explicacion: >-
          No se subiría, pero habría que cambiar el programa para importarlo y pasarle la clave al cliente.
      - texto: >-
          En un gestor de contraseñas, con una entrada para cada persona.
        explicacion: >-
          Es buen sitio para custodiarla, pero el SDK no la busca ahí. Algo tendría que llevarla hasta el programa.
      - texto: >-
          En una variable de entorno de la terminal que ejecuta el programa.
        correcta: true
        explicacion: >-
          El SDK lee `ANTHROPIC_API_KEY` sin que el código la nombre. Cada cual define la suya.
      - texto: >-
          En un fichero `.env` junto al programa, fuera del control de versiones.
        explicacion: >-
          La protege del repositorio, pero ni Python ni el SDK leen ese fichero por su cuenta. Habría que cargarlo.
