preguntas:
  - id: examen-dato-que-decide
    enunciado: >-
      Lees este enunciado: «Un proceso clasifica 9000 reseñas cada noche. Cada petición ocupa unos 800 tokens. El
      informe se consulta dos días después. La factura ha subido un 30 %». Dudas entre pasarlo a un lote, que puede
      tardar 24 horas, o dejarlo como está. ¿Qué dato dice si el lote es viable?
    opciones:
      - texto: >-
          Que se clasifican 9000 reseñas cada noche.
        explicacion: >-
          El volumen dice cuánto ahorrarías. Con las mismas reseñas y alguien esperando el resultado, el lote no
          serviría.
      - texto: >-
          Que cada petición ocupa unos 800 tokens.
        explicacion: >-
          Es un detalle del sistema. Con el doble o la mitad decidirías lo mismo.
      - texto: >-
          Que el informe se consulta a los dos días.
        correcta: true
        explicacion: >-
          Es la restricción: caben las 24 horas del peor caso. Cámbiala por «en cinco minutos» y cambia la respuesta.
      - texto: >-
          Que la factura del proceso ha subido un 30 %.
        explicacion: >-
          Explica por qué se busca un ahorro, pero no si puedes permitirte esperar.

  - id: examen-clase-de-error
    enunciado: >-
      Un informe hecho por varios agentes sale sin citas. Los registros muestran que el buscador entrega cada dato con
      su fuente y que el coordinador la quita al preparar el encargo del redactor. Una opción propone añadir al prompt
      del buscador una frase que le pida más fuentes. ¿Cuál es su defecto principal?
    opciones:
      - texto: >-
          Es demasiado blanda: confía en una instrucción.
        explicacion: >-
          Aunque el buscador la cumpliera siempre, el coordinador seguiría quitando las fuentes. Convertirla en una
          garantía no arreglaría nada.
      - texto: >-
          Toca el lugar equivocado: cambia una pieza sana.
        correcta: true
        explicacion: >-
          El buscador ya entrega las fuentes. Se pierden un paso después, y ahí debe ir el arreglo.
      - texto: >-
          Es demasiado pesada: cuesta más de lo necesario.
        explicacion: >-
          Una frase en un prompt es de lo más barato que hay. Lo malo no es su coste.
      - texto: >-
          Oculta un fallo: presenta un error como un acierto.
        explicacion: >-
          No esconde ningún error: el informe seguiría saliendo sin citas, a la vista de todos.

  - id: examen-leer-un-simulacro
    enunciado: >-
      Aciertas 45 de 60 en un simulacro del curso, un 75 %. En el dominio 5 solo aciertas 3 de 9. Con lo que se sabe del
      examen, ¿qué conclusión se sostiene?
    opciones:
      - texto: >-
          Ese total daría un aprobado, y el dominio 5 no lo impediría por sí solo.
        explicacion: >-
          Es cierto que decide el total, pero 720 no es un 72 %: se desconoce cuántos aciertos hacen falta, y las
          preguntas son otras.
      - texto: >-
          Ese total daría un aprobado, pero el dominio 5 lo impediría por sí solo.
        explicacion: >-
          Ni se puede convertir el 75 % en una nota ni, según la guía, hay un mínimo por dominio.
      - texto: >-
          Ese total no permite saber la nota, y el dominio 5 no decide por sí solo.
        correcta: true
        explicacion: >-
          La conversión a la escala no es pública y, según la guía, solo decide el total. El dominio 5 es donde más
          tienes que ganar.
      - texto: >-
          Ese total no permite saber la nota, pero el dominio 5 ya supone un suspenso.
        explicacion: >-
          El informe da un porcentaje por dominio, pero según la guía no hay que alcanzar un mínimo en cada uno.

  - id: examen-ultima-frase
    enunciado: >-
      Un enunciado dice: *The agent still picks the wrong tool, despite descriptions that already state when to use each
      one. What is the most likely cause?* ¿Qué debes buscar entre las opciones?
    opciones:
      - texto: >-
          Un arreglo que actúe sobre las descripciones.
        explicacion: >-
          Piden una causa, y *already* avisa de que las descripciones ya dicen lo necesario.
      - texto: >-
          Un arreglo que actúe fuera de las descripciones.
        explicacion: >-
          Miras en el sitio adecuado, pero *most likely cause* pide explicar el fallo, no corregirlo.
      - texto: >-
          Un diagnóstico que apunte a las descripciones.
        explicacion: >-
          Sí piden un diagnóstico, pero *despite* y *already* dan las descripciones por buenas.
      - texto: >-
          Un diagnóstico que apunte fuera de las descripciones.
        correcta: true
        explicacion: >-
          *Most likely cause* pide la causa, y *despite* descarta la más habitual. Tocaría mirar, por ejemplo, el prompt
          de sistema.

  - id: examen-que-practicar
    enunciado: >-
      Llevas una semana con las mismas preguntas en español y ya las aciertas casi todas. Quieres saber cómo te iría con
      preguntas como las del día del examen. ¿Qué te da la mejor medida?
    opciones:
      - texto: >-
          `camino simulacro --idioma en`
        correcta: true
        explicacion: >-
          Toma primero preguntas que no has visto, con reloj y en el idioma en que, según terceros, te examinarás.
      - texto: >-
          `camino repasar --idioma en`
        explicacion: >-
          Sirve para no olvidar, pero vuelve a preguntas ya respondidas: cambiarlas de idioma no borra el recuerdo de la
          solución.
      - texto: >-
          `camino simulacro --idioma es`
        explicacion: >-
          Las preguntas serían nuevas, pero no medirías lo que te cuesta leerlas en inglés.
      - texto: >-
          `camino repasar --idioma es`
        explicacion: >-
          Mediría cuánto recuerdas esas mismas preguntas, que es lo que ya sabes.
