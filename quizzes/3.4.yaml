preguntas:
  - id: plan-urgente-y-claro
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      A una hora de abrir las matrículas de un conservatorio, el formulario rechaza los apellidos con guion. La traza
      señala una expresión regular, usada en un solo sitio, y ya hay una prueba que falla por eso. Es el sistema más
      crítico del centro. ¿Cómo se lo encargas a Claude?
    opciones:
      - texto: >-
          En modo plan, para comparar enfoques antes de editar.
        explicacion: >-
          Que el sistema sea crítico no crea alternativas. Compensaría si hubiera que rediseñar la validación.
      - texto: >-
          Directamente, para que lo corrija y lo compruebe.
        correcta: true
        explicacion: >-
          Se conocen el lugar, la causa y la forma de verificarlo. No queda nada que decidir.
      - texto: >-
          Con Explore, para inventariar antes las validaciones.
        explicacion: >-
          Ayuda cuando no sabes dónde está el problema. La traza ya lo dice.
      - texto: >-
          Con una entrevista, para fijar antes los requisitos.
        explicacion: >-
          Sirve cuando faltan requisitos por descubrir. Aquí el requisito cabe en una prueba.

  - id: plan-frase-corta-efecto-amplio
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Una tienda de cómics pide «admitir precios en varias monedas». Los importes se usan en catálogo, carrito, facturas
      e informes. Podrían convertirse al mostrarlos o guardarse por moneda. No conoces bien el código. ¿Por dónde
      empiezas?
    opciones:
      - texto: >-
          Por editar el catálogo, y planificar si surge algún problema.
        explicacion: >-
          Los problemas ya están en el enunciado. La primera edición elegiría un diseño sin haberlo comparado.
      - texto: >-
          Por dictar los cambios de cada módulo en un prompt detallado.
        explicacion: >-
          Valdría con el código conocido y el diseño elegido. Sin eso, dictas suposiciones.
      - texto: >-
          Por repartir los cuatro módulos entre subagentes que editen.
        explicacion: >-
          Cada uno podría escoger un diseño distinto. Repartir viene después de decidir.
      - texto: >-
          Por estudiar los módulos en modo plan y aprobar luego un diseño.
        correcta: true
        explicacion: >-
          Hay dos caminos, con efectos en varios módulos. Ahora es cuando menos cuesta elegir.

  - id: plan-descubrimiento-ruidoso
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/sub-agents
    enunciado: >-
      Ya has aprobado cómo cambiar el reproductor de una filmoteca. Antes de editar hay que averiguar cuáles de sus 700
      plantillas lo incrustan, de formas muy variadas; serán unas diez. La conversación va por media ventana. ¿Qué
      haces?
    opciones:
      - texto: >-
          Delegar la búsqueda en Explore y pedirle solo las rutas.
        correcta: true
        explicacion: >-
          Las lecturas se quedan en su contexto, y al tuyo solo llega la lista.
      - texto: >-
          Volver al modo plan y leerlas todas en la sesión principal.
        explicacion: >-
          El modo plan frena las ediciones, pero lo leído ocupa lo mismo.
      - texto: >-
          Leerlas todas y ejecutar `/compact` cuando se llene.
        explicacion: >-
          Resumiría también el plan aprobado, que es lo que quieres conservar con detalle.
      - texto: >-
          Delegar en Explore la búsqueda y también los cambios.
        explicacion: >-
          Explore es de solo lectura. Para delegar ediciones haría falta otro subagente.

  - id: plan-listo-para-aprobar
    tarea: "3.4"
    fuente: https://code.claude.com/docs/en/permission-modes
    enunciado: >-
      Claude presenta un plan para las reservas de un polideportivo. Lo has leído: recoge el diseño que querías y no
      sabes nada que él ignore. Toca cuatro ficheros, que ya ha leído, y la ventana está casi vacía. Quieres ver cada
      cambio antes de que se escriba. ¿Qué respondes?
    opciones:
      - texto: >-
          Apruebo el plan con revisión manual de las ediciones.
        correcta: true
        explicacion: >-
          No queda nada que decidir. Aprobar saca a la sesión del modo plan, y esta opción te consulta cada cambio.
      - texto: >-
          Apruebo con ediciones automáticas y repaso el diff.
        explicacion: >-
          Verías los cambios cuando ya están escritos, y los querías ver antes.
      - texto: >-
          Sigo planificando y pido una versión más detallada.
        explicacion: >-
          Es lo indicado si sabes algo que el plan ignora. Aquí solo retrasa, y las ediciones siguen bloqueadas.
      - texto: >-
          Sigo en modo plan y delego los cambios en Explore.
        explicacion: >-
          Explore es de solo lectura. Protege la ventana durante una búsqueda, pero no edita.
