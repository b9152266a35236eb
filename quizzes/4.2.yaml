preguntas:
  - id: ejemplo-vivero-pareja
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Un vivero separa las consultas en «plaga» y «riego», con definiciones claras. Claude acierta si se mencionan
      insectos o charcos, pero vacila cuando solo se describen hojas amarillas. Hay sitio para dos ejemplos. ¿Cuáles
      pones?
    opciones:
      - texto: Uno con pulgones a la vista y otro con la maceta inundada, ambos razonados.
        explicacion: Son los casos que ya resuelve. No dicen nada de la zona donde vacila.
      - texto: Dos de hojas amarillas que resultaron ser plaga, ambos razonados.
        explicacion: Están junto a la raya, pero del mismo lado. Enseñan que toda hoja amarilla es una plaga.
      - texto: Dos de hojas amarillas con diagnósticos opuestos, ambos razonados.
        correcta: true
        explicacion: Al parecerse en lo demás, dejan a la vista el detalle que separa una respuesta de la otra.
      - texto: Los dos mensajes que más se repiten en el buzón, ambos razonados.
        explicacion: Lo frecuente sirve para mostrar el formato. Aquí hace falta lo difícil, sea frecuente o no.

  - id: ejemplo-aserradero-disposicion
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      Un aserradero extrae el grosor de los tablones de cada pedido. Sus tres ejemplos son tablas. Cuando el cliente lo
      escribe en mitad de un párrafo, el campo vuelve como `null`. ¿Qué pruebas primero?
    opciones:
      - texto: Cambiar un ejemplo por un pedido redactado en forma de carta.
        correcta: true
        explicacion: Los ejemplos han enseñado que el dato vive en una celda. Otra disposición rompe ese patrón.
      - texto: Cambiar un ejemplo por un pedido que no indica el grosor.
        explicacion: Enseña a devolver `null`, que es lo que ya sobra. Serviría si el modelo inventara grosores.
      - texto: Añadir diez ejemplos más, sacados de las mismas tablas.
        explicacion: Refuerzan el patrón accidental que causa el fallo.
      - texto: Prohibir `null` en ese campo mediante un esquema.
        explicacion: Obliga a poner un número, también cuando el pedido no lo trae. No enseña dónde buscarlo.

  - id: ejemplo-prensa-garantia
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
    enunciado: >-
      Claude traduce órdenes de trabajo a ajustes para una prensa de chapa. Gracias a los ejemplos, escoge bien el
      troquel. Pero muy de vez en cuando escribe `T-4` en lugar de `T4`, uno de los seis códigos que la prensa entiende,
      y la línea se para. No puede volver a pasar. ¿Qué haces?
    opciones:
      - texto: Añadir como ejemplo la última orden que falló, ya corregida.
        explicacion: Los errores corregidos son buenos ejemplos para un fallo de juicio. No garantizan una forma.
      - texto: Explicar en cada ejemplo por qué los códigos se escriben así.
        explicacion: El motivo ayuda a generalizar una decisión. El fallo seguiría siendo posible.
      - texto: Sustituir los ejemplos por una regla escrita para cada código.
        explicacion: Cambias una indicación por otra, y pierdes unos ejemplos que funcionan.
      - texto: Imponer un esquema a la salida y conservar los ejemplos.
        correcta: true
        explicacion: El esquema solo deja salir los seis códigos. Los ejemplos siguen enseñando cuál toca.

  - id: ejemplo-queseria-nota-inflada
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/test-and-evaluate/develop-tests
    enunciado: >-
      El clasificador de defectos de una quesería acierta 16 de sus 20 casos de prueba. Copias al prompt los cuatro
      fallados, con su respuesta, y ahora acierta los 20. ¿Qué concluyes sobre los mensajes nuevos?
    opciones:
      - texto: Que irán mejor, porque los ejemplos cubren justo sus puntos débiles.
        explicacion: Es posible, pero esta medida no lo demuestra. Los cuatro aciertos nuevos pueden ser copias.
      - texto: Que falta medirlos, porque tenía esas respuestas delante.
        correcta: true
        explicacion: Hay que sacar esos cuatro de la prueba y medir con otros igual de difíciles que no haya visto.
      - texto: Que irán peor, porque solo reconocerá los textos de los ejemplos.
        explicacion: Los modelos generalizan a partir de los ejemplos. Lo que se ha estropeado es la medición.
      - texto: Que irán igual, porque cuatro ejemplos son demasiado pocos.
        explicacion: Cuatro bien escogidos pueden bastar. Falta una prueba limpia que diga si estos lo son.
