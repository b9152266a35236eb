preguntas:
  - id: examen-buscador-que-funciona
    enunciado: >-
      Repasas un fallo de tu simulacro. El enunciado decía que el buscador devuelve los artículos correctos y que el
      redactor, al resumirlos, pierde las fechas. Marcaste «añadir una frase al prompt del buscador para que afine sus
      consultas». La correcta también era una frase en un prompt. ¿Qué le pasa a tu opción?
    opciones:
      - texto: >-
          Es demasiado blanda para lo que pide el enunciado.
        explicacion: >-
          Lo sería si hiciera falta una garantía. La correcta también era una instrucción.
      - texto: >-
          Es demasiado pesada para lo que pide el enunciado.
        explicacion: >-
          Una frase cuesta muy poco. Pesado sería montar un sistema nuevo sin probar antes lo barato.
      - texto: >-
          Actúa sobre una pieza distinta de la que falla.
        correcta: true
        explicacion: >-
          El enunciado dice que el buscador funciona y señala al redactor. Tu opción mejora lo que ya iba bien.
      - texto: >-
          Se guía por una señal que no mide el problema.
        explicacion: >-
          Eso es decidir por un indicio engañoso, como el enfado de un cliente. Tu opción no mide nada.

  - id: examen-tono-preferido
    fuente: https://code.claude.com/docs/en/features-overview
    doctrina: true
    enunciado: >-
      Una pregunta dice: «*You are designing a new assistant. The team would prefer its replies to open with a short
      summary, although an occasional miss is acceptable. What should the design rely on?*». Antes de mirar las
      opciones, ¿qué clase de respuesta esperas?
    opciones:
      - texto: >-
          Un diagnóstico que explique el síntoma que se describe.
        explicacion: >-
          Lo pedirían *most likely* o *root cause*. Aquí preguntan por un mecanismo.
      - texto: >-
          Un modelo más capaz que entienda mejor lo que se le pide.
        explicacion: >-
          Añadir capacidad acierta cuando el límite es de verdad ese. Aquí todavía no se le ha pedido nada.
      - texto: >-
          Un mecanismo que garantice el resultado en todos los casos.
        explicacion: >-
          Lo exigirían *must*, *never* o *guarantee*. El enunciado tolera algún fallo.
      - texto: >-
          Una instrucción que oriente al modelo la mayoría de las veces.
        correcta: true
        explicacion: >-
          *Prefer* y un fallo ocasional aceptable indican que basta con orientar al modelo.

  - id: examen-al-final-no-es-quiza
    familia: examen-tras-el-fallo
    enunciado: >-
      Terminas un simulacro en inglés con veinte minutos de sobra y nueve fallos. Al revisarlos, ves que en cada uno
      habías subrayado la frase decisiva y que sabes explicar el concepto. En uno diste por hecho que un trabajo que
      *eventually fails* solo falla a veces, y los demás son parecidos. ¿A qué dedicas la tarde?
    opciones:
      - texto: >-
          Volver a la lección que explica el concepto de esas preguntas.
        explicacion: >-
          Es la cura cuando no conoces el concepto, y tú sabes explicarlo.
      - texto: >-
          Practicar señalando en cada enunciado la frase que decide.
        explicacion: >-
          Sirve si el dato decisivo se te pasa. Lo encontraste, pero lo entendiste mal.
      - texto: >-
          Repasar las palabras inglesas corrientes que cambian el sentido.
        correcta: true
        explicacion: >-
          *Eventually* significa «al final». Los aciertos se te escapan en palabras comunes, no en la materia.
      - texto: >-
          Ensayar el ritmo, con controles en los minutos 35 y 70.
        explicacion: >-
          Ayuda a quien no llega a las últimas preguntas. A ti te sobraron veinte minutos.

  - id: examen-media-respuesta
    enunciado: >-
      En `camino simulacro` aciertas una de las dos respuestas que pedía una pregunta, y no recibes ningún punto.
      Un compañero lo ve y apunta: «En el examen real, media respuesta vale cero». ¿Qué respaldo tiene ese apunte?
    opciones:
      - texto: >-
          Lo confirma el resumen de la guía 1.0 que maneja el curso.
        explicacion: >-
          El resumen dice que hay preguntas de varias respuestas, pero no cómo se puntúan.
      - texto: >-
          Lo cuentan terceros, que lo atribuyen a páginas oficiales.
        explicacion: >-
          Así se conocen los idiomas del examen o quién puede inscribirse. Esta regla no procede de terceros.
      - texto: >-
          Queda sin aclarar en todas las fuentes que maneja el curso.
        correcta: true
        explicacion: >-
          No se sabe si una respuesta a medias puntúa. Exigir las dos es una elección prudente de nuestros simulacros.
      - texto: >-
          Lo desmienten terceros, que hablan de puntuación parcial.
        explicacion: >-
          El curso no recoge ningún testimonio así. Que la nota sea escalada tampoco dice cómo cuenta cada pregunta.

  - id: examen-restriccion-sin-ver
    familia: examen-tras-el-fallo
    enunciado: >-
      Acabas a tiempo un simulacro en inglés, con once fallos. En todos marcaste una buena práctica que el caso
      descartaba. Cuando una colega te enseña la línea que decía que eso ya se había probado, la traduces sin dudar y
      das con la correcta, y la explicas bien. ¿A qué dedicas la tarde?
    opciones:
      - texto: >-
          Volver a la lección que explica el concepto de esas preguntas.
        explicacion: >-
          Razonas bien la correcta en cuanto ves el dato, así que el concepto lo tienes.
      - texto: >-
          Practicar señalando en cada enunciado la frase que decide.
        correcta: true
        explicacion: >-
          Eliges lo que suena bien sin buscar el dato que decide. No marques hasta poder señalarlo.
      - texto: >-
          Repasar las palabras inglesas corrientes que cambian el sentido.
        explicacion: >-
          Sería la cura si hubieras entendido mal esa línea. La traduces sin dudar: no la habías visto.
      - texto: >-
          Ensayar el ritmo, con controles en los minutos 35 y 70.
        explicacion: >-
          Sirve cuando el reloj te deja preguntas sin contestar, y acabaste a tiempo.
