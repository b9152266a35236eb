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

  - id: mejora-fallos-sueltos
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    doctrina: true
    enunciado: >-
      En un generador de horarios escolares, los recreos se imprimen con un color equivocado, el correo a las familias
      sale sin asunto y la importación de aulas pierde la última fila. Están en módulos que no comparten nada, y quieres
      saber qué cambio causa cada efecto. ¿Cómo lo planteas?
    opciones:
      - texto: >-
          Los tres fallos en un mensaje, para obtener un diseño coherente.
        explicacion: >-
          Van juntos cuando el arreglo de uno condiciona el de otro. Aquí solo mezclarías tres cambios sin relación.
      - texto: >-
          Un mensaje para cada fallo, mirando el efecto antes del siguiente.
        correcta: true
        explicacion: >-
          Son independientes: por turnos, ningún arreglo rompe el anterior y cada efecto tiene una sola causa.
      - texto: >-
          Los dos de presentación en un mensaje; la importación, en otro.
        explicacion: >-
          Que se parezcan no los une. Lo que cuenta es si comparten causa, y no la comparten.
      - texto: >-
          Una entrevista previa, para que salgan los requisitos que faltan.
        explicacion: >-
          Sirve cuando no sabes qué pedir. Los tres fallos están bien identificados.

  - id: mejora-quinta-correccion
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Llevas cinco correcciones sobre cómo trata el importador de una librería las fichas sin autor. Ya le has dado las
      filas, la salida esperada y una prueba. Claude mezcla ahora enfoques que habías descartado, y tú tienes claro cuál
      es el bueno. ¿Qué haces?
    opciones:
      - texto: >-
          Añadir otra de esas filas, con su salida, como prueba nueva.
        explicacion: >-
          Es una buena primera corrección. Ya tiene esa información, enterrada entre intentos fallidos.
      - texto: >-
          Pedirle que te entreviste para descubrir los casos límite.
        explicacion: >-
          Sirve cuando no sabes qué pedir, y tú ya puedes especificarlo.
      - texto: >-
          Ejecutar `/clear` y volver a encargarlo con lo aprendido.
        correcta: true
        explicacion: >-
          Tras más de dos correcciones sobre lo mismo, el historial estorba. Un prompt mejor, en limpio, rinde más que
          otra ronda.
      - texto: >-
          Configurar un hook `Stop` que exija pasar las pruebas.
        explicacion: >-
          Impide que dé el trabajo por acabado, pero lo deja iterando sobre el mismo contexto confuso.
