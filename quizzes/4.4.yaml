preguntas:
  - id: validar-piensos-campos-cruzados
    tarea: "4.4"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    doctrina: true
    enunciado: >-
      Una fábrica de piensos rechaza un registro porque la tara supera al peso bruto. En el recibo ambos se leen bien y
      son coherentes: el modelo los ha intercambiado. Es el primer intento. ¿Qué haces?
    opciones:
      - texto: >-
          Imponer un esquema que garantice dos pesos obligatorios y numéricos.
        explicacion: >-
          Corrige errores de forma. Dos números intercambiados cumplen igual ese esquema.
      - texto: >-
          Conservar los dos pesos, con su cita, y pasar el conflicto a una persona.
        explicacion: >-
          Se hace cuando el papel se contradice. Este es correcto, y aún no has intentado que se lea bien.
      - texto: >-
          Marcar el registro como incompleto y pedir el justificante del pesaje.
        explicacion: >-
          Evita inventar un dato ausente. Los dos pesos figuran en el papel que ya tienes.
      - texto: >-
          Pedirlo de nuevo, con el documento, la respuesta anterior y su fallo.
        correcta: true
        explicacion: >-
          Es un error de lectura. Con el documento, su salida y el fallo exacto, puede corregir ese punto.

  - id: validar-ferralla-tablas-densas
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    enunciado: >-
      Un taller de acero extrae los diámetros de cada pedido con un modelo pequeño. Un 2 %, con tablas muy densas, agota
      los reintentos, que ya llevan el fallo exacto: cada intento da una lectura distinta, y ninguna cuadra. La
      proporción no cambia desde hace meses. Quien los coteja encuentra todas las cifras en la página, y cuadran. ¿Qué
      salida ensayas para ellos?
    opciones:
      - texto: >-
          Marcarlos como incompletos y pedir el documento que falta.
        explicacion: >-
          Es la salida cuando el dato no viene. Aquí está en la página.
      - texto: >-
          Conservar las dos lecturas y señalar que hay un conflicto.
        explicacion: >-
          Eso se hace si el papel se contradice. Este es coherente: lo que falla es la lectura.
      - texto: >-
          Detener el proceso hasta encontrar la causa común.
        explicacion: >-
          Se detiene cuando de pronto falla casi todo. El 98 % sale bien, igual que siempre.
      - texto: >-
          Enviarlos a un modelo más capaz al agotar los intentos.
        correcta: true
        explicacion: >-
          El papel está bien y el error exacto no basta, así que queda la capacidad. Mide que los resuelve antes de
          adoptarlo: solo lo pagarás en esos pocos.

  - id: validar-vidrio-ver-anexo
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    enunciado: >-
      Una fábrica de vidrio procesa quinientas notas de entrega al día, casi todas sin incidencias. En una, el validador
      protesta porque el peso, imprescindible para pagar, es `null`. En esa casilla se lee «según pesaje del anexo B».
      El proveedor envió el anexo en otro correo, que no entró en la petición. ¿Qué haces?
    opciones:
      - texto: >-
          Conservar las cifras como vienen y mandar el caso a revisión.
        explicacion: >-
          Es para un papel que se contradice. Aquí no hay cifras en conflicto, y sabes dónde está la que falta.
      - texto: >-
          Aceptar el registro con las cifras que se han extraído.
        explicacion: >-
          Vale para una diferencia de redondeo dentro del margen acordado. Sin peso no se puede pagar.
      - texto: >-
          Conseguir el documento que falta y extraer de nuevo con él.
        correcta: true
        explicacion: >-
          El `null` es la respuesta correcta para lo que se envió. El dato solo aparecerá si la petición lleva el anexo.
      - texto: >-
          Detener el proceso y buscar qué se ha roto en común.
        explicacion: >-
          Se hace cuando de pronto falla casi todo. Es una nota entre quinientas, con una causa propia.

  - id: validar-gruas-avisos-descartados
    tarea: "4.4"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/strengthen-guardrails/reduce-hallucinations
    doctrina: true
    enunciado: >-
      Claude revisa contratos de alquiler de grúas, todos en español y del mismo modelo. Los abogados descartan un 40 %
      de sus avisos. Sospechas que casi todos nacen de dos o tres giros de redacción, pero solo guardas el texto libre
      de cada aviso y si se aceptó. Quieres confirmarlo con un recuento. ¿Qué cambias?
    opciones:
      - texto: >-
          Añadir al esquema los campos `stated_total` y `calculated_total`.
        explicacion: >-
          Permiten comparar un total impreso con la suma de sus líneas. Aquí no hay una cuenta que falle.
      - texto: >-
          Añadir al esquema un campo `conflict_detected` para cada registro.
        explicacion: >-
          Avisa de que la fuente da dos versiones de un dato. No dice qué provocó un aviso.
      - texto: >-
          Añadir al esquema un campo `detected_pattern` para cada hallazgo.
        correcta: true
        explicacion: >-
          Anota la frase o construcción que disparó cada aviso. Al agrupar los descartes por ese campo verás si se
          concentran.
      - texto: >-
          Añadir al esquema el idioma y el tipo de cada documento.
        explicacion: >-
          Sirve para desglosar fallos entre documentos distintos. Estos caerían todos en el mismo grupo.
