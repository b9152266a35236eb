preguntas:
  - id: origen-listas-de-espera
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Para un informe sanitario, la consejería da 94 días de espera quirúrgica y un tribunal de cuentas, 131. Ambos se
      refieren a junio de 2026, con la misma definición y registros propios. El tribunal publicó un mes después, y nadie
      ha rectificado. ¿Cómo lo presentas?
    opciones:
      - texto: >-
          Como 131 días, citando la publicación más reciente.
        explicacion: >-
          Publicar después no corrige al otro. Valdría si el mismo autor hubiera retirado su cifra.
      - texto: >-
          Como un aumento de 94 a 131, con las dos fechas.
        explicacion: >-
          Las fechas distintas son las de publicación. El periodo medido es el mismo.
      - texto: >-
          Como unos 112 días, citando a los dos organismos.
        explicacion: >-
          Atribuye a ambos un valor que ninguno sostiene, y oculta la discrepancia.
      - texto: >-
          Como 94 o 131 días, atribuidos y señalados en disputa.
        correcta: true
        explicacion: >-
          Miden lo mismo a la vez y los dos son solventes. El lector debe ver el desacuerdo.

  - id: origen-falsos-conflictos
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un observatorio de energía marca como contradictorias casi todas las cifras de potencia solar instalada. Proceden
      de anuarios sucesivos del mismo operador, con igual método. Cada hallazgo trae valor, unidad, enlace y el día en
      que se descargó. ¿Qué campo añadirías?
    opciones:
      - texto: >-
          El periodo que describe la medición.
        correcta: true
        explicacion: >-
          Con él, los supuestos conflictos se ordenan como una serie. El día de la descarga no lo indica.
      - texto: >-
          La confianza del lector en lo que extrajo.
        explicacion: >-
          Todas pueden estar bien leídas y seguir siendo distintas.
      - texto: >-
          Una nota sobre la solvencia de la fuente.
        explicacion: >-
          La fuente es siempre la misma, de modo que no distinguiría nada.
      - texto: >-
          La página del documento donde aparece.
        explicacion: >-
          Facilita comprobar una cifra, pero no le dice al cotejo que son de años distintos.

  - id: origen-ultima-linea
    tarea: "5.6"
    fuente: https://platform.claude.com/docs/en/build-with-claude/citations
    enunciado: >-
      Un servicio de consultas sobre ordenanzas envía bloques `document` con las citas activadas. En la traza, las
      respuestas de la API traen `citations` correctas. En la web, el vecino ve el texto sin ninguna referencia. ¿Dónde
      actúas?
    opciones:
      - texto: >-
          En el prompt, para exigir que se nombre cada artículo.
        explicacion: >-
          El modelo ya cita. Añadirías referencias tecleadas, sin la garantía de las que estás tirando.
      - texto: >-
          En la petición, para imponer un esquema con campo de fuente.
        explicacion: >-
          Las citas y `output_config.format` no pueden ir juntos: la API responde con un 400.
      - texto: >-
          En el código que compone la página con los bloques que recibe.
        correcta: true
        explicacion: >-
          Es la primera etapa donde faltan: seguramente junta los `text` y descarta lo demás.
      - texto: >-
          En una pasada final que busque un artículo para cada frase.
        explicacion: >-
          Reconstruiría con menos certeza una unión que ya venía hecha.

  - id: origen-capital-asegurado
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Al extraer un seguro de vida, un subagente lee 90 000 euros de capital en las condiciones particulares y 60 000 en
      las generales. La compañía tiene establecido que las particulares prevalecen siempre. Quedan 200 pólizas por
      procesar. ¿Qué debe devolver?
    opciones:
      - texto: >-
          Los dos importes, marcados como un desacuerdo sin resolver.
        explicacion: >-
          Es lo adecuado entre fuentes sin jerarquía. Aquí mandaría a alguien a decidir lo ya decidido.
      - texto: >-
          Los 90 000, con su origen, la regla y el valor descartado.
        correcta: true
        explicacion: >-
          Hay una precedencia acordada, que aquí favorece a los 90 000. Se aplica y queda rastro de la elección.
      - texto: >-
          Los 90 000, sin más, para no confundir al coordinador.
        explicacion: >-
          El valor es correcto, pero nadie podría saber que hubo otro ni por qué se desechó.
      - texto: >-
          Una consulta al responsable, con el resto del lote en pausa.
        explicacion: >-
          Parar se reserva para una duda de la que dependa algo irreversible, y esta tiene respuesta.
