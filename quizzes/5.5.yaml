preguntas:
  - id: revisar-cola-estable
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una empresa de saneamiento extrae doce tipos de informe, y uno de ellos es el 90 % del volumen. Un inspector le
      pide una sola cifra: qué parte de lo que entró este año sin revisión contiene errores. Puedes comprobar
      cuatrocientos informes, y le darás, sin más cálculos, la proporción de fallos que salga. ¿Qué control haces?
    opciones:
      - texto: >-
          Un sorteo entre todos los aceptados, sin distinguir tipos.
        correcta: true
        explicacion: >-
          Te piden la tasa global, y una muestra al azar del montón la estima bien: cada tipo pesa en ella lo que pesa
          en el total.
      - texto: >-
          Una revisión de los aceptados con menos margen sobre el umbral.
        explicacion: >-
          Se fija en los más dudosos, que no representan al resto. La cifra saldría sesgada.
      - texto: >-
          Una doble revisión a ciegas, para medir el acuerdo en la cola.
        explicacion: >-
          Comprueba que las etiquetas son fiables. Lo que entró sin revisión nunca pasó por la cola.
      - texto: >-
          Un sorteo entre los aceptados, con un cupo fijo por tipo.
        explicacion: >-
          Los tipos escasos pesarían tanto como el principal, y habría que ponderar. Es lo indicado para vigilar cada
          segmento.

  - id: revisar-albaranes-del-puerto
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una distribuidora acepta sin mirar las extracciones con confianza de 0,9 o más, y tolera un 2 % de error. Aún
      comprueba a mano el peso de todos los albaranes portuarios, que llegan con manchas. En tres mil ya cotejados, el
      error es del 4 % si se corta en 0,8; del 1,2 % en 0,9, y del 0,3 % en 0,99. Otros mil, reservados, lo confirman.
      ¿Qué haces con este segmento?
    opciones:
      - texto: >-
          Aceptarlo sin revisión a partir de un umbral propio, más exigente.
        explicacion: >-
          Daría trabajo de más: el umbral es el corte más bajo que cumple. Haría falta si en 0,9 el error pasara del
          2 %.
      - texto: >-
          Seguir revisándolo entero mientras se reúnen más casos etiquetados.
        explicacion: >-
          Ya hay miles, y una confirmación con datos reservados. Sería la respuesta con una docena de casos.
      - texto: >-
          Cotejarlo siempre con un dato independiente, sin atender a la confianza.
        explicacion: >-
          Aquí el error baja al subir la confianza, así que esta sirve. Sería la respuesta si ningún corte cumpliera.
      - texto: >-
          Aceptarlo sin revisión a partir del mismo umbral que los demás tipos.
        correcta: true
        explicacion: >-
          Medido con casos suficientes, el corte más bajo que cumple es 0,9, el mismo de los demás.

  - id: revisar-quejas-de-los-talleres
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una aseguradora midió ayer un 97 % de acierto sobre 5000 campos reservados, con el prompt vigente y etiquetas en
      las que coincidieron dos revisores. Propone retirar la revisión. Sin embargo, quienes tramitan los partes enviados
      por fax, un 4 % del total, dicen que corrigen matrículas sin parar. ¿Qué falta hacer antes de decidir?
    opciones:
      - texto: >-
          Confirmar los umbrales con casos que no sirvieron para elegirlos.
        explicacion: >-
          La medida ya se hizo con datos reservados. Valdría si se hubieran medido con los mismos datos del ajuste.
      - texto: >-
          Comprobar si dos revisores coinciden al etiquetar un mismo caso.
        explicacion: >-
          Las etiquetas ya tienen ese acuerdo. Sería la respuesta si las etiquetas fueran dudosas.
      - texto: >-
          Desglosar la exactitud por tipo de documento y por campo.
        correcta: true
        explicacion: >-
          Un segmento pequeño puede fallar mucho sin mover la media. Se automatiza segmento a segmento.
      - texto: >-
          Repetir la calibración con la versión actual del modelo y del prompt.
        explicacion: >-
          La medida es de ayer, con el prompt vigente. Encajaría si alguno hubiera cambiado desde la medida.

  - id: revisar-contratos-con-dos-rentas
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una inmobiliaria extrae datos de contratos, con umbrales calibrados y revisores que van al día. La auditoría halla
      varias rentas equivocadas, aceptadas con 0,99. En todos esos contratos, la cláusula tercera fija una renta y el
      anexo, otra; el modelo había leído bien ambas. ¿Qué cambias?
    opciones:
      - texto: >-
          Ordenar la cola de revisión por lo que costaría cada error.
        explicacion: >-
          Esos contratos nunca entran en la cola. Valdría si lo grave esperara detrás de lo trivial.
      - texto: >-
          Mostrar cada valor junto al trozo del original del que sale.
        explicacion: >-
          Agiliza la revisión, pero estos casos no los ve nadie. Sería la respuesta si el tiempo se fuera en localizar
          el dato.
      - texto: >-
          Enviar a revisión los documentos contradictorios, tengan la confianza que tengan.
        correcta: true
        explicacion: >-
          La confianza habla de la lectura, no de la coherencia del original. La contradicción es un motivo aparte.
      - texto: >-
          Pedir la confianza por campo en vez de por documento.
        explicacion: >-
          La renta saldría igualmente con 0,99: se lee sin dificultad. Encajaría si un solo dato dudoso obligara a
          revisarlo todo.
