preguntas:
  - id: ejemplo-vivero-norma-callada
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Un vivero separa las consultas en «plaga» y «riego». Ha decidido que todas las que mencionen hongos vayan a
      «riego», pero el prompt no lo dice, y Claude las manda siempre a «plaga». Lo demás lo acierta. ¿Qué añades
      primero?
    opciones:
      - texto: >-
          Dos ejemplos casi iguales con respuestas opuestas, ambos razonados.
        explicacion: >-
          Rinden cuando la instrucción es clara y el resultado vacila. Aquí tendría que adivinar una norma que puedes
          decirle.
      - texto: >-
          Cuatro ejemplos variados, sacados de errores que alguien corrigió.
        explicacion: >-
          Son una buena fuente, pero alargan cada petición para insinuar lo que cabe en una frase.
      - texto: >-
          Una regla más en las instrucciones, escrita para ese caso.
        correcta: true
        explicacion: >-
          La norma nunca se dijo y cabe en una frase. Los ejemplos vienen después, si aun así duda.
      - texto: >-
          Un esquema que limite la respuesta a las dos categorías.
        explicacion: >-
          Asegura la forma. «Plaga» seguiría siendo un valor válido.

  - id: ejemplo-aserradero-disposicion
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Un aserradero extrae el grosor de los tablones de cada pedido. Sus tres ejemplos son tablas. Cuando el cliente lo
      escribe en mitad de un párrafo, el campo vuelve como `null`. ¿Qué pruebas primero?
    opciones:
      - texto: Cambiar un ejemplo por un pedido redactado en forma de carta.
        correcta: true
        explicacion: Los ejemplos han enseñado que el dato vive en una celda. Otra disposición rompe ese patrón.
      - texto: Cambiar un ejemplo por un pedido que no indica el grosor.
        explicacion: Enseña a devolver `null`, que es lo que ya sobra. Serviría si el modelo inventara grosores.
      - texto: Añadir diez ejemplos más, sacados de las mismas tablas.
        explicacion: Refuerzan el patrón accidental que causa el fallo.
      - texto: Prohibir `null` en ese campo mediante un esquema.
        explicacion: Obliga a poner un número, también cuando el pedido no lo trae. No enseña dónde buscarlo.

  - id: ejemplo-prensa-garantia
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Claude traduce órdenes de trabajo a ajustes para una prensa de chapa. Gracias a los ejemplos, escoge bien el
      troquel. Pero muy de vez en cuando escribe `T-4` en lugar de `T4`, uno de los seis códigos que la prensa entiende,
      y la línea se para. No puede volver a pasar. ¿Qué haces?
    opciones:
      - texto: Añadir como ejemplo la última orden que falló, ya corregida.
        explicacion: Los errores corregidos son buenos ejemplos para un fallo de juicio. No garantizan una forma.
      - texto: Explicar en cada ejemplo por qué los códigos se escriben así.
        explicacion: El motivo ayuda a generalizar una decisión. El fallo seguiría siendo posible.
      - texto: Sustituir los ejemplos por una regla escrita para cada código.
        explicacion: Cambias una indicación por otra, y pierdes unos ejemplos que funcionan.
      - texto: Imponer un esquema a la salida y conservar los ejemplos.
        correcta: true
        explicacion: El esquema solo deja salir los seis códigos. Los ejemplos siguen enseñando cuál toca.

  - id: ejemplo-queseria-sin-mejora
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      El clasificador de defectos de una quesería lleva cinco ejemplos en el prompt. Lo mides con quinientos mensajes
      reservados, variados y con casos difíciles. Acierta el 97 % con ellos y sin ellos, en los mismos mensajes y con
      igual formato. Esa cifra os basta. ¿Qué haces con los ejemplos?
    opciones:
      - texto: >-
          Cambiarlos por parejas más cercanas a la frontera.
        explicacion: >-
          Merecería la pena si quedara un fallo que corregir. El resultado ya os basta sin ninguno.
      - texto: >-
          Quitarlos del prompt y dejar solo las instrucciones.
        correcta: true
        explicacion: >-
          Alargan cada petición y has medido que no aportan nada.
      - texto: >-
          Conservarlos para que el formato se mantenga estable.
        explicacion: >-
          Los ejemplos fijan el formato, pero aquí sale igual sin ellos.
      - texto: >-
          Medirlos de nuevo con casos que no figuren en el prompt.
        explicacion: >-
          Es lo que acabas de hacer: los quinientos mensajes estaban reservados.
