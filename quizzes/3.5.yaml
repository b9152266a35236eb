preguntas:
  - id: mejora-par-que-distingue
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Para una web de atletismo diste los pares `65` → `1:05` y `130` → `2:10`. Con `3700`, el código de Claude devuelve
      `61:40`, y tú querías ver las horas. ¿Qué par añades?
    opciones:
      - texto: >-
          `95` → `1:35`
        explicacion: >-
          Las dos interpretaciones dan esa salida, así que no descarta ninguna.
      - texto: >-
          `3725` → `1:02:05`
        correcta: true
        explicacion: >-
          Solo lo cumple la norma que quieres. De paso, fija cómo se rellenan los minutos.
      - texto: >-
          `3599` → `59:59`
        explicacion: >-
          Está cerca del límite, pero del lado en que el código ya acierta.
      - texto: >-
          `3660` → `61:00`
        explicacion: >-
          Confirma justo la interpretación que querías corregir.

  - id: mejora-oficio-desconocido
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Te encargan el préstamo de obras entre museos. Sabes que intervienen seguros, aduanas y condiciones de
      conservación, pero no cómo, y el repositorio no tiene nada parecido. Puedes consultar dudas concretas con la
      conservadora. ¿Cuál es el primer paso con Claude?
    opciones:
      - texto: >-
          Darle tres préstamos de ejemplo con su resultado exacto.
        explicacion: >-
          Los pares transmiten una norma que ya conoces. Aquí tendrías que inventar los resultados.
      - texto: >-
          Pedirle una primera versión y corregirla según lo que veas.
        explicacion: >-
          Funciona si los errores saltan a la vista. Un seguro mal modelado no lo hace.
      - texto: >-
          Escribir las pruebas y dejar que itere hasta pasarlas todas.
        explicacion: >-
          Será útil después. Ahora solo recogerían lo poco que sabes.
      - texto: >-
          Pedirle que te haga preguntas y redacte una especificación.
        correcta: true
        explicacion: >-
          Saca a la luz las decisiones que ignoras, y te da preguntas concretas que llevar a quien sabe.

  - id: mejora-fallos-acoplados
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En un generador de horarios escolares, los recreos se solapan con clases y las sesiones dobles se parten. Ambos
      dependen de cómo se divide el día en franjas, y al corregir uno reaparece el otro. Además, el logotipo del PDF
      sale torcido. ¿Cómo lo planteas?
    opciones:
      - texto: >-
          Recreos y sesiones en un mensaje; el logotipo, en otro.
        correcta: true
        explicacion: >-
          Recreos y sesiones necesitan un único diseño. El logotipo no comparte nada, y se comprueba mejor aparte.
      - texto: >-
          Un mensaje para cada fallo, comprobando entre uno y el siguiente.
        explicacion: >-
          Es lo adecuado con fallos independientes. Con estos, cada parche deshace el anterior.
      - texto: >-
          Recreos y logotipo en un mensaje; las sesiones, en otro.
        explicacion: >-
          Junta lo que no tiene relación y separa lo que sí la tiene.
      - texto: >-
          Solo los recreos, insistiendo hasta que queden estables.
        explicacion: >-
          Claude seguiría sin ver la otra condición que deben cumplir las franjas.

  - id: mejora-un-caso-limite
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      El importador de una librería, recién escrito por Claude, procesa bien 9000 fichas y se cae con las doce que no
      tienen autor. Sabes que deben figurar como «Anónimo». Es tu primera corrección. ¿Qué le envías?
    opciones:
      - texto: >-
          Un aviso de que sigue fallando, para que lo intente de nuevo.
        explicacion: >-
          No aporta ningún dato, y Claude no puede adivinar el valor que quieres.
      - texto: >-
          Un párrafo que pida tratar con cuidado los datos incompletos.
        explicacion: >-
          Admite muchas lecturas: podría saltarse esas fichas o dejar el campo vacío.
      - texto: >-
          Una de esas filas y su salida esperada, como prueba nueva.
        correcta: true
        explicacion: >-
          Reproduce el fallo, fija el resultado y evita que vuelva.
      - texto: >-
          El encargo original otra vez, después de ejecutar `/clear`.
        explicacion: >-
          Vaciar ayuda tras varias correcciones fallidas, y con un prompt mejor. Este sería el mismo.
