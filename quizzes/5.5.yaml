preguntas:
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

  - id: revisar-albaranes-del-puerto
    tarea: "5.5"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Una distribuidora acepta sin mirar las extracciones con confianza de 0,9 o más, y tolera un 2 % de error. Empieza
      a recibir albaranes portuarios. En los quince comprobados hasta hoy, el peso es correcto y la confianza supera
      0,95. Ningún otro sistema registra ese peso. ¿Qué haces con este segmento?
    opciones:
      - texto: >-
          Aceptarlo sin revisión a partir de un umbral propio del segmento.
        explicacion: >-
          Quince casos no permiten calcular ningún umbral. Valdría si cumpliera con un corte distinto del de los demás.
      - texto: >-
          Seguir revisándolo entero mientras se reúnen más casos etiquetados.
        correcta: true
        explicacion: >-
          Un sistema que fallara uno de cada diez acertaría quince seguidos una de cada cinco veces. Faltan casos.
      - texto: >-
          Aceptarlo sin revisión a partir del umbral común a los demás.
        explicacion: >-
          Aún no sabes si se comporta como los otros. Encajaría si, medido, se comportara igual que el resto.
      - texto: >-
          Cotejarlo siempre con un dato independiente, sin atender a la confianza.
        explicacion: >-
          No existe ese segundo dato. Sería la respuesta si, bien medido, ningún corte bajara el error.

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
