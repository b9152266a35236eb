preguntas:
  - id: forma-semillas-ausente
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Un almacén de semillas extrae de las etiquetas `germinacion`, un número obligatorio, con el esquema impuesto. Un
      tercio de las etiquetas no da ese porcentaje, y sus registros llegan con valores entre 85 y 95. El importador
      exige que la clave venga siempre. ¿Qué cambias?
    opciones:
      - texto: >-
          Sacar ese campo de `required`, para que pueda omitirse.
        explicacion: >-
          Dejaría de inventarlo, pero la clave podría faltar y el importador la exige.
      - texto: >-
          Validar el rango en el código, antes de importar el registro.
        explicacion: >-
          Detecta valores imposibles. Los inventados son verosímiles y pasarían.
      - texto: >-
          Ampliar el tipo de ese campo, para que acepte también `null`.
        correcta: true
        explicacion: >-
          La clave llega siempre, y el modelo tiene cómo decir que la etiqueta no trae el dato.
      - texto: >-
          Dar en el prompt reglas para normalizar los porcentajes.
        explicacion: >-
          Sirven para leer bien una cifra que está. El esquema seguiría exigiendo un número donde no hay ninguno.

  - id: forma-aduana-impresos-variados
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Una agencia de aduanas recibe, mezclados y sin etiquetar, treinta y cuatro tipos de impreso. Todos traen datos que
      extraer. Cada tipo tiene su propia herramienta con `strict: true`, y contabilidad no acepta renunciar a esa
      garantía. Vas a preparar la llamada a la API. ¿Cómo la planteas?
    opciones:
      - texto: >-
          Enviar la petición con `tool_choice` de tipo `auto`.
        explicacion: >-
          Permite contestar con texto, útil si a veces no hay nada que extraer. Además, las 34 herramientas estrictas no
          caben en una petición.
      - texto: >-
          Enviar la petición con `tool_choice` de tipo `any`.
        explicacion: >-
          Sería lo indicado con pocos tipos. El tope es de veinte herramientas estrictas por petición.
      - texto: >-
          Enviar la petición con `tool_choice` de tipo `tool` y un nombre.
        explicacion: >-
          Exige conocer el tipo de antemano, y los impresos llegan sin etiquetar.
      - texto: >-
          Clasificar el documento en una petición y extraerlo en otra.
        correcta: true
        explicacion: >-
          La primera petición averigua el tipo, y la segunda lleva solo su herramienta. Así respetas el tope de veinte
          sin perder el modo estricto.

  - id: forma-taller-averia-perdida
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Un taller de tractores extrae de cada parte el campo `averia`, con los valores `motor`, `frenos` y `ruedas`. Los
      partes son legibles y nunca nombran otra cosa. Uno dice «pierde aceite el motor y no frena»; el registro guardó
      `motor`, y el tractor volvió al campo sin frenos. ¿Qué cambias en el esquema?
    opciones:
      - texto: >-
          Añadir a la enumeración el valor `otro` y un campo de detalle.
        explicacion: >-
          Es para un dato que no figura en la enumeración. Las dos averías están en ella.
      - texto: >-
          Añadir a la enumeración el valor `dudoso` y pasarlo a una persona.
        explicacion: >-
          Es para un texto que no permite decidir. Este es claro: hay dos averías, y el esquema debería poder decirlo.
      - texto: >-
          Convertir el campo en una lista de valores de la enumeración.
        correcta: true
        explicacion: >-
          Un solo valor obligaba a perder una de las dos. Con una lista cabe todo lo que dice el parte.
      - texto: >-
          Permitir que el campo valga `null` y conservarlo en `required`.
        explicacion: >-
          Deja decir que el dato no viene. Aquí viene por partida doble.

  - id: forma-almazara-acidez-imposible
    tarea: "4.3"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Una almazara extrae boletines de análisis con `output_config.format`. Los de pocas muestras salen bien. Con los de
      más de sesenta, la API responde con un 200, pero el importador los rechaza. En uno, todos los valores coinciden
      con el papel hasta el último que llega, una acidez imposible: `"acidez": 0.`, sin nada detrás. ¿Qué haces?
    opciones:
      - texto: >-
          Escribir en el prompt las reglas para normalizar las cifras.
        explicacion: >-
          Resuelven cómo leer separadores o unidades. Aquí las cifras se leen bien, y la última ha quedado a medias.
      - texto: >-
          Comprobar en tu código el rango de cada cifra recibida.
        explicacion: >-
          Detecta un valor imposible en un registro completo. Este JSON ni siquiera se cierra.
      - texto: >-
          Declarar `strict: true` en la definición de la herramienta.
        explicacion: >-
          Asegura los argumentos de una herramienta. Aquí el esquema ya se impone a la respuesta, y ninguna de las dos
          vías evita un corte.
      - texto: >-
          Mirar `stop_reason` y repetir con un `max_tokens` más alto.
        correcta: true
        explicacion: >-
          Solo falla con las salidas largas, y acaba a mitad de un número: está cortada. El esquema no protege de ese
          límite.
