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

  - id: revisar-tasa-global
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una empresa de saneamiento acepta sin revisar casi todas las extracciones de sus análisis de agua, y ya vigila
      cada segmento. Dirección pide ahora un solo número: qué parte de todo lo aceptado lleva algún error. Hay horas
      para mirar trescientos informes, y se publicará la proporción tal cual. ¿Cuáles eliges?
    opciones:
      - texto: >-
          La misma cantidad de cada tipo, sorteada por separado.
        explicacion: >-
          Sirve para vigilar los segmentos pequeños. Sin ponderar, les da un peso que no tienen en el total.
      - texto: >-
          Los que se aceptaron con la confianza más baja.
        explicacion: >-
          No representan al conjunto: exagerarían unos errores y ocultarían los cometidos con seguridad.
      - texto: >-
          Los que tendrían un coste mayor si estuvieran mal.
        explicacion: >-
          Así se ordena una cola de revisión. El coste de un error no dice cuántos hay.
      - texto: >-
          Los que salgan al azar del montón, sin distinguir tipos.
        correcta: true
        explicacion: >-
          Una muestra así estima bien la tasa global, que es lo único que se pide.

  - id: revisar-dos-fechas
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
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
