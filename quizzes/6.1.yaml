preguntas:
  - id: soporte-fecha-imposible
    tarea: "2.2"
    escenario: S1
    familia: soporte-caida
    fuente: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
    enunciado: >-
      El agente de una óptica pide `encargar_lentes` con `entrega: "31/02"`. La respuesta de Claude llegó entera, con
      `stop_reason: tool_use`. Tu validación rechaza la llamada antes de que salga hacia el taller, que no detecta
      encargos duplicados. Es el primer tropiezo de la conversación. ¿Cómo sigue el bucle?
    opciones:
      - texto: >-
          Marcar el error como reintentable y dejar que se repita la llamada.
        explicacion: >-
          La misma llamada volvería a ser rechazada. Sería la respuesta si repetir fuera inofensivo y pudiera funcionar.
      - texto: >-
          Descartar la llamada y repetir la petición con más `max_tokens`.
        explicacion: >-
          El motivo de parada indica que no hubo corte. Valdría si la respuesta de Claude llegara cortada.
      - texto: >-
          Bloquear en código otro intento y escalar, mencionando la operación.
        explicacion: >-
          Al taller no ha llegado nada, así que no hay duplicado posible. Encajaría si repetir pudiera duplicar un
          efecto que nadie puede comprobar.
      - texto: >-
          Devolver un error que señale el argumento que hay que corregir.
        correcta: true
        explicacion: >-
          El error vuelve como resultado de la herramienta, y Claude puede enmendar la fecha en la vuelta siguiente.

  - id: soporte-baja-con-deuda
    tarea: "1.5"
    escenario: S1
    fuente: https://code.claude.com/docs/en/agent-sdk/hooks
    enunciado: >-
      El agente de un gimnasio, hecho con el Agent SDK, tramita bajas que no pueden deshacerse. Nunca debe tramitar la
      de un socio con deuda, dato que tu programa ya guarda en el caso. Elige bien las herramientas, pero cede ante uno
      de cada doscientos socios insistentes. ¿Dónde pones el remedio?
    opciones:
      - texto: >-
          En un hook `PreToolUse` que coteje los argumentos con el caso y decida.
        correcta: true
        explicacion: >-
          La condición no admite interpretación, y el código puede bloquear la baja antes de que ocurra.
      - texto: >-
          En un hook `PostToolUse` que coteje el resultado con el caso y escale.
        explicacion: >-
          Llegaría con la baja ya tramitada. Valdría para recortar o convertir lo que devuelve una herramienta.
      - texto: >-
          En el bloque de hechos, para que el saldo viaje en cada petición.
        explicacion: >-
          Evita que el dato se pierda en un resumen. Claude puede tenerlo delante y ceder igual.
      - texto: >-
          En la validación de la llamada, que exija declarar un saldo de cero.
        explicacion: >-
          Rechaza las llamadas mal formadas. Ese saldo lo escribiría Claude, que es quien cede; el dato fiable lo tiene
          tu programa.

  - id: soporte-chats-sin-final
    tarea: "5.2"
    escenario: S1
    fuente: https://platform.claude.com/docs/en/api/errors
    enunciado: >-
      Una mañana, cuarenta chats de una tienda de muebles se quedan sin contestar, y ninguno aparece en la cola del
      personal. Todos los clientes estaban identificados, y algunos ya habían recibido un abono. La última línea de cada
      traza es una excepción con el código 529. ¿Qué cambio lo evita?
    opciones:
      - texto: >-
          Eximir la llamada de escalado del requisito de identificar al cliente.
        explicacion: >-
          Todos estaban identificados, y nadie llegó a pedir el escalado. Encajaría si la barrera frenara a quien pide
          una persona.
      - texto: >-
          Impedir con la barrera cualquier abono posterior al escalado del caso.
        explicacion: >-
          Los abonos fueron anteriores, y no hubo ningún escalado. Sería la respuesta si el agente pagara un caso ya
          cedido.
      - texto: >-
          Añadir a la nota, con código, las cifras guardadas en el caso.
        explicacion: >-
          No ha llegado a crearse ninguna nota que completar. Valdría si el personal recibiera importes aproximados.
      - texto: >-
          Escalar desde el programa cuando la API agote sus reintentos.
        correcta: true
        explicacion: >-
          La excepción llega tras los reintentos del SDK. Esa salida no puede depender del modelo, que es lo que ha
          fallado.

  - id: soporte-vale-sin-respuesta
    tarea: "2.2"
    escenario: S1
    familia: soporte-caida
    fuente: https://code.claude.com/docs/en/agent-sdk/hooks
    enunciado: >-
      El agente de una librería llama a `emitir_vale` con argumentos válidos, y se agota la espera. El proveedor de los
      vales no reconoce las peticiones repetidas ni permite consultar cuáles ha emitido. Cada vale es dinero que no se
      recupera. ¿Cómo tratas ese fallo?
    opciones:
      - texto: >-
          Marcar el error como reintentable y dejar que se repita la llamada.
        explicacion: >-
          La causa es pasajera, pero repetir puede emitir dos vales. Encajaría si repetir fuera inofensivo y pudiera
          funcionar.
      - texto: >-
          Descartar la llamada y repetir la petición con más `max_tokens`.
        explicacion: >-
          Lo que falta es la respuesta del proveedor, no la de Claude. Valdría si la respuesta de Claude llegara
          cortada.
      - texto: >-
          Bloquear en código otro intento y escalar, mencionando la operación.
        correcta: true
        explicacion: >-
          El silencio no dice si el vale salió. La barrera evita que lo duplique Claude, y la nota, que lo duplique una
          persona.
      - texto: >-
          Devolver un error que señale el argumento que hay que corregir.
        explicacion: >-
          Los argumentos eran válidos, y el error invitaría a emitirlo otra vez. Sería la respuesta si la llamada
          estuviera mal formada.
