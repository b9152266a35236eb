preguntas:
  - id: encargo-segundo-traductor
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      El coordinador de una empresa de cruceros lanza al subagente `traductor` con un glosario y un menú. Más tarde
      lanza otro `traductor` con el encargo «ahora el programa de excursiones, con el mismo glosario», seguido del
      programa. Los términos salen distintos. ¿Por qué?
    opciones:
      - texto: >-
          El glosario quedó demasiado atrás en el historial del subagente.
        explicacion: >-
          No hay tal historial: la segunda llamada abre una conversación nueva. Podría pasar en un subagente reanudado
          tras mucho trabajo.
      - texto: >-
          El segundo lanzamiento empezó sin lo que recibió el primero.
        correcta: true
        explicacion: >-
          Comparten la definición, no la memoria. Hay que repetir el glosario o, si es fijo, ponerlo en su `prompt`.
      - texto: >-
          La `description` del subagente no menciona las excursiones.
        explicacion: >-
          Ese campo influye en que lo elijan, y lo eligieron. No aporta los términos.
      - texto: >-
          El coordinador resumió a su manera la primera traducción.
        explicacion: >-
          Puede hacerlo, pero no influye: el segundo subagente no ve nada del historial del coordinador.

  - id: encargo-visados-y-vacunas
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      Para un viaje ya cerrado, un coordinador consulta visados, vacunas y clima con tres subagentes. Cada uno tarda un
      minuto y ninguno usa lo que averiguan los otros. La respuesta tarda tres minutos. ¿Qué esperas encontrar en la
      traza?
    opciones:
      - texto: >-
          Tres definiciones que han omitido el campo `tools`.
        explicacion: >-
          Heredarían herramientas de más. Es un riesgo, pero no los pone en fila.
      - texto: >-
          Tres encargos que no incluyen los hallazgos anteriores.
        explicacion: >-
          No los necesitan. Esa falta explicaría una mala síntesis, no la espera.
      - texto: >-
          Tres llamadas a `Agent` dentro de una misma respuesta.
        explicacion: >-
          Así avanzarían juntos y acabarían en un minuto, más o menos. Es el arreglo.
      - texto: >-
          Tres turnos del coordinador, con una llamada en cada uno.
        correcta: true
        explicacion: >-
          Espera cada resultado antes de lanzar el siguiente, y los tiempos se suman.

  - id: encargo-redactor-que-no-cita
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      Un redactor recibe en su encargo los límites de equipaje de seis aerolíneas, cada cifra en un registro con su
      página web. Acierta las cifras, pero no cita ninguna. Su definición dice solo «Redacta guías amenas», y todas las
      guías deben llevar sus fuentes. ¿Qué cambias?
    opciones:
      - texto: >-
          El formato de los hallazgos, para separar contenido y procedencia.
        explicacion: >-
          Ya llegan separados. Sería el arreglo si el coordinador los hubiera fundido en un párrafo.
      - texto: >-
          El `prompt` del redactor, para pedirle que atribuya lo que afirma.
        correcta: true
        explicacion: >-
          Tiene los orígenes y nadie le ha dicho que los use. Lo que vale para todos sus trabajos va en su definición.
      - texto: >-
          La `description` del redactor, para que diga cuándo recurrir a él.
        explicacion: >-
          Ese campo decide cuándo se le elige, y ya se le elige bien.
      - texto: >-
          La lista `tools` del redactor, para que pueda consultar las fuentes.
        explicacion: >-
          No le falta ningún dato: las direcciones van en el encargo.

  - id: encargo-auditor-que-edita
    tarea: "1.3"
    fuente: https://code.claude.com/docs/en/agent-sdk/subagents
    enunciado: >-
      Un subagente debe señalar errores en unas hojas de ruta. Lo eligen cuando toca y encuentra los errores, pero a
      veces modifica las hojas. Su definición solo tiene `description` y `prompt`. El coordinador sí necesita editar.
      ¿Cómo lo impides?
    opciones:
      - texto: >-
          Quitas `Edit` y `Write` de `allowed_tools` en la sesión.
        explicacion: >-
          Esa lista solo aprueba de antemano, y afecta también al coordinador. Las herramientas seguirían ahí.
      - texto: >-
          Añades a su `description` que es un agente de consulta.
        explicacion: >-
          Orienta al coordinador sobre cuándo usarlo, cosa que ya hace bien. No limita nada.
      - texto: >-
          Le das una lista `tools` con las herramientas de lectura.
        correcta: true
        explicacion: >-
          Sin ese campo heredaba las de la sesión. Lo que no esté en su lista no existe para él.
      - texto: >-
          Escribes en cada encargo los pasos exactos que debe seguir.
        explicacion: >-
          Lo hace menos probable, no imposible, y le resta margen para encontrar errores imprevistos.
