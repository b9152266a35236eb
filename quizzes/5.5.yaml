preguntas:
  - id: revisar-actas-pocos-casos
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Un registro civil mide por tipo de acta y por campo la exactitud de su digitalización. Las impresas superan lo
      exigido, con miles de casos. Las escritas a pluma dan un 100 %, con nueve. Se propone dejar de revisar también
      estas. ¿Qué pides antes de decidir?
    opciones:
      - texto: >-
          Repetir la medida con muchas más actas de esa clase.
        correcta: true
        explicacion: >-
          Nueve aciertos seguidos son compatibles con fallar una de cada diez. Solo se automatiza lo medido con casos
          suficientes.
      - texto: >-
          Desglosar esos aciertos por década y por escribiente.
        explicacion: >-
          Partir nueve casos da grupos aún más pequeños, que demuestran menos.
      - texto: >-
          Calibrar con esos casos un umbral de confianza propio.
        explicacion: >-
          Sin ningún error entre ellos, cualquier corte parecería bueno.
      - texto: >-
          Ponderar los dos tipos según su peso en el archivo.
        explicacion: >-
          Da la cifra global, que habla de las impresas porque son casi todo.

  - id: revisar-cola-estable
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una empresa de saneamiento calibró hace un año la extracción de sus análisis de agua. Desde entonces solo se mira
      lo que no llega al umbral, y esa cola no ha variado. Un inspector encuentra unidades equivocadas, aceptadas con
      0,99, en un tipo de informe que es uno de cada mil. ¿Qué control semanal de cien informes lo habría descubierto
      antes?
    opciones:
      - texto: >-
          Un sorteo entre todos los aceptados, sin distinguir tipos.
        explicacion: >-
          Estima bien la tasa global, pero casi ninguna semana traería un informe de ese tipo.
      - texto: >-
          Una revisión de los aceptados con menos margen sobre el umbral.
        explicacion: >-
          Busca donde el modelo duda, y este fallo está en el otro extremo.
      - texto: >-
          Una doble revisión a ciegas, para medir el acuerdo en la cola.
        explicacion: >-
          Comprueba que las etiquetas son fiables. Esos informes nunca entran en la cola.
      - texto: >-
          Un sorteo entre los aceptados, con un cupo fijo por tipo.
        correcta: true
        explicacion: >-
          El muestreo estratificado llega también a los segmentos pequeños y a los de confianza máxima.

  - id: revisar-dos-fechas
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      En un parte de baja laboral, la cabecera fecha el accidente el 3 de mayo y el relato, el 3 de junio. El modelo
      extrae la primera con 0,98 y señala la discrepancia. El umbral calibrado de ese campo es 0,9, y la prestación
      depende de él. ¿Qué haces con el dato?
    opciones:
      - texto: >-
          Enviarlo a una persona, junto con los dos pasajes.
        correcta: true
        explicacion: >-
          La duda está en el documento. Una lectura segura no dice cuál de las dos fechas es la verdadera.
      - texto: >-
          Aceptarlo, porque supera un corte que se fijó midiendo.
        explicacion: >-
          Sería correcto sin la contradicción, que es un motivo de revisión por sí misma.
      - texto: >-
          Extraerlo otra vez y conservar el valor de más confianza.
        explicacion: >-
          Releer no cambia un original que dice dos cosas.
      - texto: >-
          Aceptarlo y dejar que entre en el sorteo de la auditoría.
        explicacion: >-
          La auditoría busca fallos desconocidos. Este ya se conoce y lo probable es que no salga elegido.

  - id: revisar-umbral-comun
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Un banco de sangre tolera un 1 % de error en lo que acepta sin mirar, y hoy acepta desde 0,95. Los revisores están
      desbordados. Con miles de formularios etiquetados y reservados, todos los campos de todos los tipos se comportan
      igual: un 0,6 % de error desde 0,8 y un 3 % desde 0,7. ¿Qué cambio está justificado?
    opciones:
      - texto: >-
          Bajar a 0,8 el corte de todos los campos a la vez.
        correcta: true
        explicacion: >-
          Un umbral único es adecuado cuando has medido y los segmentos se comportan igual. Es el más bajo de los que
          cumplen.
      - texto: >-
          Bajar a 0,7 el corte de los campos con más volumen.
        explicacion: >-
          Aliviaría más la cola, pero con un 3 % de error, el triple de lo tolerado.
      - texto: >-
          Bajar a 0,7 el corte y reforzar la auditoría por muestreo.
        explicacion: >-
          La auditoría descubre errores en una muestra. No rebaja los del resto, que superan lo tolerado.
      - texto: >-
          Subir a 0,99 el corte de los campos más delicados.
        explicacion: >-
          Ya cumplen con holgura. Solo mandaría más casos correctos a una cola desbordada.
