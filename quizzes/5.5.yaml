preguntas:
  - id: revisar-actas-antiguas
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      Un registro civil digitaliza actas con un 98 % de exactitud, medido en una muestra aleatoria reciente. El 4 % de
      las actas son anteriores a 1950 y están escritas a pluma. Se propone suprimir toda la revisión. ¿Qué pides antes
      de decidir?
    opciones:
      - texto: >-
          Repetir la medida global con el doble de actas.
        explicacion: >-
          Afinaría una media que seguiría dominada por las actas modernas.
      - texto: >-
          Ver los aciertos por clase de documento y por campo.
        correcta: true
        explicacion: >-
          Con ese peso, las antiguas podrían fallar la mitad de las veces y la media seguiría en el 98 %.
      - texto: >-
          Añadir una confianza y aceptar todo lo que supere el 0,95.
        explicacion: >-
          Sin contrastarla con datos etiquetados, no sabes qué error corresponde a ese corte.
      - texto: >-
          Dejar un control uniforme de una de cada cien.
        explicacion: >-
          Vigila después de decidir, y apenas traería ejemplares del grupo sospechoso.

  - id: revisar-cola-estable
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      Una empresa de saneamiento calibró hace un año la extracción de sus análisis de agua, por segmento. Desde entonces
      solo se mira lo que no llega al umbral, y esa cola no ha variado. Un inspector encuentra unidades equivocadas en
      informes aceptados con 0,99. ¿Qué lo habría descubierto antes?
    opciones:
      - texto: >-
          Elevar el umbral de todos los campos hasta 0,98.
        explicacion: >-
          Los errores venían con 0,99: habrían pasado igual, con más trabajo para los revisores.
      - texto: >-
          Poner un segundo revisor en los casos dudosos.
        explicacion: >-
          Mejora una cola por la que esos informes nunca pasaron.
      - texto: >-
          Alertar cuando baje la confianza media semanal.
        explicacion: >-
          El modelo se equivocaba sin dudar, así que esa señal no se habría movido.
      - texto: >-
          Sortear cada semana casos no revisados de cada tipo.
        correcta: true
        explicacion: >-
          Solo una muestra de lo aceptado puede mostrar errores que llegan con confianza alta.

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

  - id: revisar-umbral-holgado
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      Un banco de sangre tolera un 1 % de error en el código postal de sus donantes y lo acepta desde 0,95. Los
      revisores están desbordados. Con miles de formularios etiquetados y reservados, aceptar desde 0,8 da un 0,4 % de
      error en cada tipo de formulario. Los demás campos están justos. ¿Qué cambio está justificado?
    opciones:
      - texto: >-
          Bajar a 0,8 el corte de todos los campos, y conservar la auditoría.
        explicacion: >-
          La medida es de un campo. La misma confianza puede significar otra cosa en los demás.
      - texto: >-
          Bajar a 0,8 el corte de todos los campos, y suprimir la auditoría.
        explicacion: >-
          Extiende la medida a campos que ya están justos, y retira lo único que avisaría del daño.
      - texto: >-
          Bajar a 0,8 el corte de ese campo, y conservar la auditoría.
        correcta: true
        explicacion: >-
          Cumple la tolerancia en cada segmento y libera horas. La muestra avisará si deja de cumplirla.
      - texto: >-
          Bajar a 0,8 el corte de ese campo, y suprimir la auditoría.
        explicacion: >-
          La medida vale para los formularios de hoy. Sin muestra, nadie vería un cambio.
