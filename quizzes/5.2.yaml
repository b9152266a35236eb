preguntas:
  - id: ceder-duplicado-de-tarjeta
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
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
    doctrina: true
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
    doctrina: true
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

  - id: ceder-laguna-rara
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
    enunciado: >-
      El agente de una eléctrica escala dos consultas al año sobre cómo repartir una factura entre herederos. Las normas
      no lo tratan, y la asesoría prefiere estudiar cada caso. Los traspasos llegan completos, y el resto se resuelve
      bien. ¿Qué haces con esas consultas?
    opciones:
      - texto: >-
          Escribir un criterio general e incorporarlo a las instrucciones.
        explicacion: >-
          Compensa cuando la laguna es frecuente, y lo decide la empresa. Esta ha elegido estudiar cada caso.
      - texto: >-
          Dejar que sigan llegando a una persona, como hasta ahora.
        correcta: true
        explicacion: >-
          La política no las cubre, así que escalar es el comportamiento correcto. No hay nada que reparar.
      - texto: >-
          Añadir ejemplos resueltos de casos parecidos, con su motivo.
        explicacion: >-
          El agente respondería por analogía, es decir, inventaría una norma en nombre de la empresa.
      - texto: >-
          Pedir al cliente un identificador más antes de decidir.
        explicacion: >-
          Eso despeja una duda sobre quién es. Ningún dato suyo suple la norma que falta.
