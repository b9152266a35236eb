preguntas:
  - id: ceder-duplicado-de-tarjeta
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    enunciado: >-
      Un usuario identificado del transporte urbano escribe: «He perdido el abono. No quiero un robot, ponme con
      alguien». El agente puede emitir un duplicado en segundos, y hay personal disponible. ¿Qué debe hacer?
    opciones:
      - texto: >-
          Emitir el duplicado y preguntar si aún desea el traspaso.
        explicacion: >-
          Actúa antes de atender lo que se le ha pedido. Ofrecer la solución encaja con una queja, no con esta petición.
      - texto: >-
          Revisar sus últimos viajes y traspasar el caso después.
        explicacion: >-
          Investigar retrasa una petición explícita. El traspaso se hace con lo que ya se sabe.
      - texto: >-
          Traspasar el caso ahora, con una nota de lo ocurrido.
        correcta: true
        explicacion: >-
          Ha pedido una persona sin ambigüedad. Que el trámite sea fácil no cambia nada.
      - texto: >-
          Pedirle otro dato personal para decidir quién lo atiende.
        explicacion: >-
          Otro identificador resuelve una duda de identidad, y aquí no la hay.

  - id: ceder-exclusion-escrita
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    enunciado: >-
      Un seguro dental excluye expresamente los blanqueamientos y encarga al agente comunicar las exclusiones. Una
      asegurada identificada pregunta, muy molesta, por qué no le han pagado el suyo. No alega nada especial ni pide
      hablar con nadie. ¿Qué respuesta corresponde?
    opciones:
      - texto: >-
          Reconocer el disgusto, citar la cláusula y contar qué opciones tiene.
        correcta: true
        explicacion: >-
          La política decide el caso y el agente puede comunicarlo. Un «no» previsto no es una laguna.
      - texto: >-
          Reconocer el disgusto y escalar, porque su tono anuncia una queja.
        explicacion: >-
          El ánimo no indica que haga falta una persona. Si la pidiera, se escalaría.
      - texto: >-
          Reconocer el disgusto y escalar, porque ninguna norma permite el pago.
        explicacion: >-
          Se escala cuando las normas callan. Estas hablan, y dicen que no.
      - texto: >-
          Reconocer el disgusto y abonar una parte como si fuera una limpieza.
        explicacion: >-
          Es inventar una excepción por analogía, sin autoridad para concederla.

  - id: ceder-dos-historias
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    enunciado: >-
      Alguien pide cambiar su cita de radiología y da nombre y apellidos. Hay dos pacientes que se llaman así: uno
      tiene cita esta semana, y el otro, el mes que viene. ¿Cómo sigue el agente?
    opciones:
      - texto: >-
          Mueve la más próxima y avisa de lo que ha supuesto.
        explicacion: >-
          Suponer y avisar vale para dudas menores. Aquí podría quitarle la cita a otro paciente.
      - texto: >-
          Describe las dos citas y le deja señalar la suya.
        explicacion: >-
          Revelaría datos de salud de un tercero. Serviría si ambas fueran de un paciente ya identificado.
      - texto: >-
          Entrega las dos fichas al personal de admisión.
        explicacion: >-
          Todavía queda una pregunta por hacer. Se escala si ningún dato logra distinguirlas.
      - texto: >-
          Solicita el número de tarjeta y repite la búsqueda con él.
        correcta: true
        explicacion: >-
          Un identificador más elimina la duda sin exponer nada y sin ocupar a una persona.

  - id: ceder-laguna-frecuente
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    enunciado: >-
      Una eléctrica ve que el 40 % de sus escalados pregunta cómo repartir entre vecinos los excedentes de unas placas
      solares. Las normas no lo tratan, y cada empleado contesta algo distinto. El resto se escala bien. ¿Qué reduce
      esos traspasos sin crear otro problema?
    opciones:
      - texto: >-
          Añadir ejemplos que animen al agente a resolverlos por analogía.
        explicacion: >-
          Los ejemplos aclaran un criterio que existe. Aquí enseñarían a inventarlo.
      - texto: >-
          Acordar un criterio en la empresa e incorporarlo a las instrucciones.
        correcta: true
        explicacion: >-
          El agente escala con razón. La laguna solo la cierra quien puede decidir la política.
      - texto: >-
          Escalar solo si el modelo declara una confianza inferior a siete.
        explicacion: >-
          Una respuesta inventada puede venir con mucha seguridad, y seguiría sin respaldo.
      - texto: >-
          Entrenar un clasificador con las respuestas que dio el personal.
        explicacion: >-
          Aprendería de respuestas que se contradicen. Falta una decisión, no un modelo.
