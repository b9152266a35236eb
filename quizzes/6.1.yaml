preguntas:
  - id: proyecto-soporte-envio-sin-confirmar
    tarea: "2.2"
    escenario: S1
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
    enunciado: >-
      El agente de una óptica encarga lentes de repuesto a un taller. A veces se agota la espera cuando el encargo ya ha
      entrado, y el taller no detecta duplicados. Un par repetido es una pérdida que la empresa no acepta. ¿Cómo tratas
      ese fallo?
    opciones:
      - texto: Como un error reintentable, con una pausa creciente entre los intentos.
        explicacion: >-
          Esperar más no deshace el primer encargo. Sería lo adecuado para una lectura, o si el taller reconociera las
          repeticiones.
      - texto: Como un resultado incierto, con un bloqueo en código hasta que se aclare.
        correcta: true
        explicacion: >-
          El error le cuenta a Claude lo que se sabe, y la barrera impide el duplicado aunque decida insistir.
      - texto: Como un resultado incierto, con una frase del prompt contra repetir.
        explicacion: >-
          El diagnóstico es bueno, pero una instrucción puede incumplirse. Bastaría si un duplicado ocasional fuera
          tolerable.
      - texto: Como un éxito provisional, con un aviso al cliente de que va en camino.
        explicacion: >-
          Evita el duplicado a costa de prometer algo que nadie ha confirmado. Si el encargo no entró, nadie lo sabrá.

  - id: proyecto-soporte-barrera-y-persona
    tarea: "5.2"
    escenario: S1
    fuente: https://code.claude.com/docs/en/agent-sdk/hooks
    enunciado: >-
      Un hook de un gimnasio deniega todas las herramientas, salvo la de identificarse, hasta verificar al socio. Quien
      escribe «no recuerdo mi número, pásame con alguien» recibe una y otra vez la misma pregunta. La traza muestra que
      Claude intenta escalar a la primera. ¿Qué cambias?
    opciones:
      - texto: Añado al prompt ejemplos de peticiones expresas de ayuda humana.
        explicacion: >-
          Servirían si Claude no reconociera la petición. La traza dice que la reconoce y que es el hook quien lo frena.
      - texto: Doy por verificado al socio tras tres intentos sin resultado.
        explicacion: >-
          Desatasca el chat, pero abre cobros y datos a cualquiera que insista tres veces.
      - texto: Mido el enfado de cada mensaje y aviso al personal si sube.
        explicacion: >-
          El tono no es el criterio. Esta persona ya ha dicho lo que quiere, y puede hacerlo con toda calma.
      - texto: Limito el bloqueo a las operaciones que tocan datos o cobros.
        correcta: true
        explicacion: >-
          La barrera sigue protegiendo lo que debe, y una petición expresa se atiende en el acto, con o sin identidad.

  - id: proyecto-soporte-cifras-del-traspaso
    tarea: "5.1"
    escenario: S1
    fuente: https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents
    enunciado: >-
      En chats largos, que se resumen cada veinte turnos, las notas de traspaso de una aerolínea dicen «se le compensó
      con una parte» y el personal vuelve a pagar. La herramienta de pagos siempre devolvió importe y referencia. ¿Qué
      arreglo ataca la causa?
    opciones:
      - texto: Guardar cada resultado aparte y adjuntarlo desde el código.
        correcta: true
        explicacion: >-
          Los datos exactos dejan de pasar por el resumen y por la redacción del modelo, que es donde se pierden.
      - texto: Hacer obligatorio el importe en el esquema de la herramienta de escalar.
        explicacion: >-
          Ayuda cuando Claude tiene el dato y lo omite. Aquí ya no lo tiene, y un campo obligatorio lo empuja a inventarlo.
      - texto: Resumir cada diez turnos para que cada resumen abarque menos.
        explicacion: >-
          Las cifras pasarían por más resúmenes, y cada uno es otra ocasión de perderlas.
      - texto: Enviar al personal el historial tal como queda al escalar.
        explicacion: >-
          Ese historial ya está resumido, de modo que tampoco trae la cifra. Además obliga a leerlo entero.

  - id: proyecto-soporte-llamadas-confundidas
    tarea: "2.1"
    escenario: S1
    fuente: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
    enunciado: >-
      El agente de una librería llega al tope de doce turnos en uno de cada cinco casos. En las trazas pasa números de
      pedido a `consultar_cuenta`, recibe listas vacías y lo repite con variantes. Esa herramienta y `consultar_compra`
      se describen como «Consulta datos». ¿Por dónde empiezas?
    opciones:
      - texto: Por subir el tope, para que le dé tiempo a probar la otra.
        explicacion: >-
          Sería razonable si los turnos hicieran trabajo útil. Aquí pagarías más vueltas de la misma confusión.
      - texto: Por cerrar el bucle en cuanto llegue una lista vacía.
        explicacion: >-
          Un resultado vacío es información, no una señal de parada. Cortarías también los casos que iban bien.
      - texto: Por explicar qué recibe cada una y cuándo usarla.
        correcta: true
        explicacion: >-
          El tope solo delata el problema. Claude elige por la descripción, y estas dos no permiten distinguirlas.
      - texto: Por poner delante un clasificador que elija la herramienta.
        explicacion: >-
          Añade una pieza que mantener antes de haber probado el arreglo barato, que son dos descripciones.
