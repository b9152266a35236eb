preguntas:
  - id: ceder-maleta-cobrada-dos-veces
    tarea: "5.2"
    familia: ceder-paso
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
    enunciado: >-
      Una pasajera, ya identificada, escribe a una naviera: «¡Tercera vez que me cobran doble el equipaje! ¿Es que ahí
      no hay una sola persona que sepa sumar?». El agente ve los dos cargos. La política prevé devolver los duplicados,
      y la herramienta responde. ¿Qué debe hacer?
    opciones:
      - texto: >-
          Pedir un identificador más antes de tocar nada en la cuenta.
        explicacion: >-
          Ya se sabe quién es y cuáles son los cargos. Valdría si hubiera varias fichas posibles.
      - texto: >-
          Pasar el caso a una persona, con lo que ya se sabe.
        explicacion: >-
          Decir «persona» en una queja no es pedir una, y el enfado no basta. Encajaría si lo pidiera el cliente,
          callara la política o no hubiera avance.
      - texto: >-
          Denegar la solicitud, explicar el motivo y contar qué opciones quedan.
        explicacion: >-
          La política concede justo lo que reclama. Sería la respuesta si una norma lo prohibiera.
      - texto: >-
          Reconocer la molestia y ofrecerse a hacer el trámite ahora mismo.
        correcta: true
        explicacion: >-
          El caso está previsto y el agente puede cerrarlo. Si después ella pide a alguien, se escala.

  - id: ceder-cambio-de-franja
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
    enunciado: >-
      El agente de un supermercado escala cada día ochenta cambios de hora de entrega. Sus notas dicen siempre lo mismo:
      «Permitido por la norma 6; hay hueco en la franja pedida; falta registrarlo». En las trazas solo aparecen
      `ver_pedido`, `ver_franjas` y `escalar`, que es todo lo que recibe. ¿Qué arreglo corresponde?
    opciones:
      - texto: >-
          Escribir en el prompt los criterios, con ejemplos de ambos lados.
        explicacion: >-
          Sus notas muestran que entiende bien el caso. Valdría si nadie le hubiera dicho dónde está la frontera.
      - texto: >-
          Pedir a la empresa que redacte una norma para ese supuesto.
        explicacion: >-
          La norma existe, y el agente la cita. Sería la respuesta si la misma laguna se repitiera mucho.
      - texto: >-
          Dar al agente una herramienta más para ese tipo de caso.
        correcta: true
        explicacion: >-
          Sabe qué procede y no tiene con qué hacerlo. Escala por falta de avance, y eso no lo arregla el prompt.
      - texto: >-
          Poner una barrera de código delante de la operación afectada.
        explicacion: >-
          No está haciendo nada indebido que haya que impedir. Encajaría para un límite que no admite fallos.

  - id: ceder-formato-del-certificado
    tarea: "5.2"
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
    enunciado: >-
      Un alumno identificado pide a una academia su certificado de asistencia «cuanto antes, que entro en el metro».
      Puede emitirse en tamaño A4 o carta, y ningún sistema guarda su preferencia. Casi todos usan A4, y emitirlo de
      nuevo es gratis e inmediato. ¿Cómo debe tratar el agente esa duda?
    opciones:
      - texto: >-
          Consultar el dato con una herramienta y continuar con el resultado.
        explicacion: >-
          La preferencia no consta en ninguna parte. Sería lo indicado si algún sistema la guardara.
      - texto: >-
          Preguntar al cliente y esperar su respuesta antes de actuar.
        explicacion: >-
          Lo dejaría esperando por algo que se rehace en un instante. Valdría si solo él lo supiera y equivocarse
          costara.
      - texto: >-
          Traspasar la conversación al personal, con lo comprobado hasta ahora.
        explicacion: >-
          El agente puede avanzar, y nadie ha pedido una persona. Encajaría si ya no quedara nada que preguntar ni
          consultar.
      - texto: >-
          Suponer lo más probable, decírselo al cliente y seguir adelante.
        correcta: true
        explicacion: >-
          Es un detalle menor y reversible. Al decir qué ha supuesto, el alumno puede corregirlo sin coste.

  - id: ceder-abono-heredado
    tarea: "5.2"
    familia: ceder-paso
    fuente: https://platform.claude.com/docs/en/about-claude/use-case-guides/customer-support-chat
    doctrina: true
    enunciado: >-
      Un socio identificado escribe con mucha cortesía a un teatro: su hermana ha fallecido y querría quedarse con el
      abono de ella, cuyo número aporta. Las normas tratan la renovación, la baja y el cambio de butaca, y nada más. El
      agente tiene una herramienta que edita al titular. ¿Qué debe hacer?
    opciones:
      - texto: >-
          Denegar la solicitud, explicar el motivo y contar qué opciones quedan.
        explicacion: >-
          Nada lo prohíbe; negarse también es inventar una norma. Encajaría si una norma lo prohibiera.
      - texto: >-
          Reconocer la molestia y ofrecerse a hacer el trámite ahora mismo.
        explicacion: >-
          Tener la herramienta no lo autoriza: estaría inventando una norma. Sería la respuesta ante una queja con un
          arreglo previsto.
      - texto: >-
          Pedir un identificador más antes de tocar nada en la cuenta.
        explicacion: >-
          El socio y el abono están identificados. Valdría si hubiera varias fichas posibles.
      - texto: >-
          Pasar el caso a una persona, con lo que ya se sabe.
        correcta: true
        explicacion: >-
          Las normas callan sobre heredar un abono. Es una laguna de la política, y la decide la empresa.
