preguntas:
  - id: barrera-casilla-del-modelo
    tarea: "1.4"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      Un agente no debe liberar un contenedor sin el visto bueno de aduanas. El equipo añade a `liberar` un argumento
      obligatorio, `aduana_ok`, y el código rechaza la llamada si es falso. Aun así sale un contenedor retenido. ¿Cuál
      es el defecto?
    opciones:
      - texto: >-
          El rechazo no explica qué herramienta hay que usar antes.
        explicacion: >-
          Eso dificultaría recuperarse de un rechazo, pero esta llamada se aceptó.
      - texto: >-
          La condición se apoya en un valor que escribe el modelo.
        correcta: true
        explicacion: >-
          Es una instrucción con aspecto de barrera. El código debe mirar lo que respondió de verdad la consulta a
          aduanas.
      - texto: >-
          El prompt carece de ejemplos con mercancía retenida.
        explicacion: >-
          Reducirían los casos, sin eliminarlos. Son el remedio para un juicio dudoso, no para una norma absoluta.
      - texto: >-
          La herramienta está disponible desde el primer turno.
        explicacion: >-
          Que exista no es el problema, si una barrera fiable decide cuándo se ejecuta.

  - id: barrera-ofrecer-ventanilla
    tarea: "1.4"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      El agente de una compañía de trenes debería preguntar si se prefiere ventanilla antes de asignar asiento. Lo
      olvida en una de cada quince reservas, y el asiento se cambia gratis. Hay viajeros que ya lo dicen al empezar. El
      prompt no habla del asunto. ¿Por dónde empiezas?
    opciones:
      - texto: >-
          Por bloquear la asignación hasta que conste esa pregunta.
        explicacion: >-
          Obligaría a preguntar a quien ya lo ha dicho. Una barrera compensa cuando un solo fallo es inaceptable.
      - texto: >-
          Por retirar la herramienta y dejar el asiento a la taquilla.
        explicacion: >-
          Pierdes una función que casi siempre va bien. Se retira lo que el agente no debe hacer nunca.
      - texto: >-
          Por pasar a una persona las reservas sin preferencia anotada.
        explicacion: >-
          Es mucho coste para algo que se corrige gratis y que el agente puede preguntar.
      - texto: >-
          Por escribir en sus instrucciones la costumbre y su motivo.
        correcta: true
        explicacion: >-
          El fallo es barato, admite excepciones y nadie se lo había pedido. Una frase es el remedio proporcionado.

  - id: barrera-nota-de-la-mudanza
    tarea: "1.4"
    doctrina: true
    enunciado: >-
      Un agente pasa a una gestora la reclamación de una mudanza. Ella no ve el chat. La nota dice: «Cliente M-208. Un
      espejo llegó roto por mal embalaje nuestro, según el parte. Valor: 420 euros». ¿Qué le falta, sobre todo?
    opciones:
      - texto: >-
          La acción que el agente recomienda tomar.
        correcta: true
        explicacion: >-
          Ya dice quién, por qué y cuánto. La doctrina del examen pide también qué hacer: pagar, reponer o tasar.
      - texto: >-
          La transcripción completa de lo hablado.
        explicacion: >-
          Puede ir como anexo, pero la obliga a buscar lo que la nota debería decirle.
      - texto: >-
          Una valoración del enfado de esa persona.
        explicacion: >-
          Puede orientar el tono de la llamada. No le dice qué tiene que resolver.
      - texto: >-
          La lista de herramientas que se usaron.
        explicacion: >-
          Sirve para depurar el agente. Para decidir bastan las conclusiones, que ya están.

  - id: barrera-tres-cosas-del-hotel
    tarea: "1.4"
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
    doctrina: true
    enunciado: >-
      Un huésped ya identificado pide en un mensaje el traslado al aeropuerto, alargar su estancia una noche y la
      dirección de una farmacia. El agente tiene herramientas para todo. El traslado se reserva para el día de salida, y
      no se sabe aún si queda habitación. ¿Cómo debe atenderlo?
    opciones:
      - texto: >-
          Tramita las tres cosas a la vez, y las reúne después en una sola respuesta.
        explicacion: >-
          Es lo indicado con asuntos independientes. Aquí reservaría el traslado sin saber qué día se marcha.
      - texto: >-
          Sigue el orden del mensaje, y las reúne después en una sola respuesta.
        explicacion: >-
          El traslado iría el primero, con la fecha sin decidir. El orden lo marcan las dependencias, no la redacción.
      - texto: >-
          Mira a la vez la noche y la farmacia, luego el traslado, y contesta a todo.
        correcta: true
        explicacion: >-
          Solo espera el asunto que necesita el resultado de otro. El huésped recibe una respuesta con los tres.
      - texto: >-
          Resuelve ahora la noche, y le pide que vuelva a escribir para lo que falta.
        explicacion: >-
          Respeta la dependencia, pero le hace repetir lo que ya pidió. Se le pregunta cuando falta un dato suyo.
