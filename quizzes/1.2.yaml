preguntas:
  - id: estrella-guarderia
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un informe sobre abrir una guardería no dice nada de licencias. Según el registro, tres subagentes recibieron
      «alquileres», «sueldos» y «precios de la competencia», y los tres volvieron con datos correctos. La síntesis los
      recibió todos y el borrador los recoge. ¿Qué pieza corriges?
    opciones:
      - texto: >-
          El reparto de temas que hace el coordinador al empezar.
        correcta: true
        explicacion: >-
          Las licencias no figuraban en ningún encargo. Si todos cumplen y el conjunto queda incompleto, falla el
          reparto.
      - texto: >-
          La búsqueda que hace uno de los subagentes de investigación.
        explicacion: >-
          Cada uno trajo lo que se le pidió. Sería la causa si alguien hubiera tenido las licencias a su cargo.
      - texto: >-
          El paso de los hallazgos del coordinador a la síntesis.
        explicacion: >-
          Todo lo encontrado llegó. Mirarías aquí si el dato estuviera en un hallazgo y faltara en el encargo de la
          síntesis.
      - texto: >-
          La redacción que hace el subagente encargado de la síntesis.
        explicacion: >-
          No puede redactar lo que nunca recibió. Fallaría ella si el dato le llegara y no saliera en el borrador.

  - id: estrella-ayuntamientos
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Cada consulta sobre tasas lanza veinte subagentes, uno por ayuntamiento. Cada uno abre una página larga, distinta
      de las demás, copia un importe y lo devuelve en una línea. Las veinte páginas no caben en un solo contexto. El
      resultado es correcto, pero caro. ¿Cómo bajas el gasto?
    opciones:
      - texto: >-
          Dejar que el coordinador conteste esas consultas sin delegar nada.
        explicacion: >-
          Tendría que leer él las veinte páginas, y no le caben. Vale para preguntas que contesta sin investigar.
      - texto: >-
          Mantener los subagentes y darles un modelo más pequeño.
        correcta: true
        explicacion: >-
          Copiar un importe es trivial, así que les sobra modelo. El grande se queda para el coordinador.
      - texto: >-
          Señalar en cada encargo dónde acaba la parte de ese subagente.
        explicacion: >-
          Las partes ya no se pisan. Los límites ahorran cuando varios repiten la misma búsqueda.
      - texto: >-
          Hacer que cada subagente guarde su resultado y devuelva la ruta.
        explicacion: >-
          Solo devuelven una línea. La ruta compensa cuando el resultado es una tabla enorme.

  - id: estrella-panaderia
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Una panadera pide estudiar «el traspaso del obrador». El primer informe trae buenos datos de mudanzas, naves y
      transporte de hornos, y la síntesis señala una laguna: el precio de las grúas, que es público. Al ver el borrador,
      ella comenta que se jubila y que busca comprador para el negocio, con su local. ¿Qué hace el coordinador?
    opciones:
      - texto: >-
          Encargar solo ese tema y sintetizar de nuevo con todo.
        explicacion: >-
          Completaría el estudio de una mudanza que nadie va a hacer. Es lo indicado si los hallazgos valen y falta uno.
      - texto: >-
          Repetir solo la síntesis, con los hallazgos que ya hay.
        explicacion: >-
          Ninguno trata de vender un negocio, y repetir invita a inventar. Serviría si la síntesis hubiera pasado por
          alto un dato.
      - texto: >-
          Entregar el informe como está, con esa laguna declarada.
        explicacion: >-
          Contesta a otra pregunta. Una laguna se declara cuando el resto sirve y el dato no aparece tras un par de
          intentos.
      - texto: >-
          Rehacer el plan y empezar la investigación desde el principio.
        correcta: true
        explicacion: >-
          La consulta se entendió mal: era una venta, y se estudió un traslado. No hay hallazgos que aprovechar.

  - id: estrella-gimnasios
    tarea: "1.2"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Una cadena de gimnasios quiere un sí o un no para cada una de nueve ciudades. El material es demasiado para un
      contexto. Qué alquileres mirar depende de los barrios con demanda, y qué competidores, de los locales hallados.
      Ningún veredicto influye en otro. ¿Cómo divides la investigación?
    opciones:
      - texto: >-
          Un subagente por cada aspecto, que lo estudie en todas las ciudades.
        explicacion: >-
          Quien estudiara los alquileres necesitaría lo que otro averigua de la demanda. Vale cuando los aspectos son
          independientes.
      - texto: >-
          Un subagente por cada ciudad, que estudie todos sus aspectos.
        correcta: true
        explicacion: >-
          Las dependencias quedan dentro de cada parte, y las ciudades no se necesitan entre sí.
      - texto: >-
          Un solo agente que lleve a la vez todas las ciudades y aspectos.
        explicacion: >-
          El material no le cabe. Sería lo mejor si todas las partes dependieran unas de otras.
      - texto: >-
          Varios subagentes con el mismo encargo completo, cada uno por su cuenta.
        explicacion: >-
          Cada uno cargaría con todo el material. Un encargo se repite para obtener varias opiniones.
