preguntas:
  - id: ficha-polizas-sin-atender
    tarea: "4.5"
    escenario: S6
    familia: ficha-destino
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Una correduría envía 3000 pólizas en un lote, tras ensayar el prompt con una muestra. Al recogerlo, una de las
      pólizas figura como `expired` y no trae ficha que validar. Es un formulario corriente, y los datos se necesitan
      dentro de dos semanas. ¿Qué haces con esa extracción?
    opciones:
      - texto: >-
          Repetirla en el segundo lote, indicando qué error se encontró.
        explicacion: >-
          No hubo ficha, así que no hay error que indicar. Valdría si la copia no fuera fiel y hubiera plazo.
      - texto: >-
          Repetirla con una petición suelta que indique el error encontrado.
        explicacion: >-
          Pagarías el doble sin tener prisa ni error que señalar. Encajaría si la copia fallara y no cupiera otro lote.
      - texto: >-
          Repetirla en el segundo lote, con la misma petición de antes.
        correcta: true
        explicacion: >-
          No llegó a atenderse: basta con que cambie el momento, y el plazo admite otro lote.
      - texto: >-
          Pasarla a una persona para que consulte a quien envió el documento.
        explicacion: >-
          Nada indica que el documento esté mal. Sería la respuesta si la copia fuera fiel y fallara el original.

  - id: ficha-errores-de-segunda-vuelta
    tarea: "5.5"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    doctrina: true
    enunciado: >-
      Un archivo calibró en enero su extracción, y en marzo cambió los ejemplos que enseña a Claude. Desde entonces
      llegan menos fichas a una persona, pero el error en lo aceptado ha pasado del 1 al 7 %. Sube por igual en
      formularios, cartas y correos, y tanto al primer intento como en la segunda vuelta. ¿Qué haces?
    opciones:
      - texto: >-
          Volver a medir toda la tabla de umbrales con el prompt actual.
        correcta: true
        explicacion: >-
          Los ejemplos son parte del prompt, y la tabla solo responde de aquel con que se midió. La misma confianza ya
          no vale lo mismo.
      - texto: >-
          Medir aparte las fichas corregidas y revisarlas todas hasta entonces.
        explicacion: >-
          Dejaría pasar los errores del primer intento, que han subido igual. Sería la respuesta si se concentraran en
          las corregidas.
      - texto: >-
          Sortear la auditoría dentro de cada uno de los tipos de documento.
        explicacion: >-
          El fallo ya se ha visto en todos los tipos, y sortear no lo corrige. Valdría si un tipo escaso quedara sin
          vigilar.
      - texto: >-
          Contar los motivos de revisión y arreglar el más frecuente.
        explicacion: >-
          El problema está en lo que se acepta, no en el tamaño de la cola. Sería la respuesta si demasiadas fichas
          acabaran ante una persona.

  - id: ficha-valores-cruzados
    tarea: "4.4"
    escenario: S6
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Una casa de subastas pasa sus fichas por cuatro controles. Un formulario del tipo habitual tasa un reloj en 900 €
      y un jarrón en 400 €, total 1300 €. La ficha, con confianza máxima, da 400 al reloj, 900 al jarrón y 1300 de
      total. ¿Qué control puede descubrir el error?
    opciones:
      - texto: >-
          El sorteo de una parte de lo aceptado, hecho dentro de cada tipo.
        correcta: true
        explicacion: >-
          Dos importes intercambiados no dejan rastro en los controles automáticos. Solo los ve una persona, si la ficha
          cae en la auditoría.
      - texto: >-
          La comprobación en código de que las partidas cuadran entre sí.
        explicacion: >-
          La suma da 1300 en cualquier orden. Valdría si los importes fueran los del papel y no sumaran el total.
      - texto: >-
          El umbral calibrado para cada campo y cada tipo de documento.
        explicacion: >-
          El tipo es el habitual, y la confianza, máxima. Apartaría una lectura dudosa o un tipo de documento nuevo.
      - texto: >-
          El cotejo de cada cifra con el original, por expresión regular.
        explicacion: >-
          Las tres cifras están en el papel, y el cotejo no mira de quién es cada una. Sería la respuesta si un importe
          no figurara con dígitos en el documento.

  - id: ficha-factura-que-no-suma
    tarea: "4.4"
    escenario: S6
    familia: ficha-destino
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Del primer lote sale la ficha de una factura con tres líneas, de 120, 80 y 45 €, y un total de 265 €. La
      validación avisa de que no suman. El cotejo encuentra en el papel esos cuatro importes, y ningún otro. Queda una
      semana de plazo. ¿Qué haces con la ficha?
    opciones:
      - texto: >-
          Repetirla en el segundo lote, con la misma petición de antes.
        explicacion: >-
          Volvería la misma ficha, un día después. Encajaría tras una caducidad o una saturación.
      - texto: >-
          Pasarla a una persona para que consulte a quien envió el documento.
        correcta: true
        explicacion: >-
          La copia es fiel, y la que está mal es la factura. Solo quien la emitió sabe qué cifra vale.
      - texto: >-
          Repetirla en el segundo lote, indicando qué error se encontró.
        explicacion: >-
          Empujaría a Claude a retocar un importe para que cuadre. Valdría si la copia no fuera fiel y hubiera plazo.
      - texto: >-
          Repetirla con una petición suelta que indique el error encontrado.
        explicacion: >-
          Llegaría antes, pero no hay nada que corregir en la copia. Sería la respuesta si la copia fallara y no cupiera
          otro lote.
