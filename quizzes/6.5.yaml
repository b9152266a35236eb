preguntas:
  - id: puerta-push-que-mueve-la-linea
    tarea: "3.6"
    familia: puerta-salida
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      En el primer push, el revisor comentó una inyección SQL, que es motivo de bloqueo. El segundo solo añade
      documentación encima. Todas las pasadas terminan bien y devuelven un único hallazgo: la misma línea de código,
      ahora doce más abajo y con el mensaje redactado de otro modo. ¿Qué hace tu programa?
    opciones:
      - texto: >-
          Publicar los hallazgos nuevos y salir con el código que bloquea.
        explicacion: >-
          Ni el número de línea ni la redacción hacen nuevo un hallazgo. Valdría con una revisión completa y un fallo
          grave nuevo.
      - texto: >-
          Publicar los hallazgos nuevos y salir con el código de revisión incompleta.
        explicacion: >-
          Todas las pasadas dieron datos. Sería la respuesta si alguna pasada no hubiera dado datos.
      - texto: >-
          No publicar ningún comentario y salir con el código que bloquea.
        correcta: true
        explicacion: >-
          Fichero, categoría y texto de la línea coinciden: no es nuevo. Pero sigue ahí, y por eso bloquea.
      - texto: >-
          No publicar ningún comentario y salir con el código de aprobado.
        explicacion: >-
          Bastaría un push cualquiera para abrir la puerta. Encajaría si la revisión fuera completa y no quedara nada
          que cuente.

  - id: puerta-revisor-sin-criterios
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      Un repositorio acepta pull requests de desconocidos. Desde que endureciste la orden del revisor, ya no ejecuta los
      hooks de la rama ni puede editar. Pero ha dejado de señalar los importes en coma flotante, que `CLAUDE.md`
      prohíbe, y comenta manías que ese fichero mandaba ignorar. ¿Qué falta?
    opciones:
      - texto: >-
          Pasar al revisor las normas del proyecto desde la rama principal.
        correcta: true
        explicacion: >-
          Al aislarlo perdió también las normas legítimas. Deben llegarle desde un sitio que la pull request no
          controle.
      - texto: >-
          Tomar de la rama principal el programa que decide el resultado.
        explicacion: >-
          Es prudente, pero no cambia lo que el revisor sabe buscar. Encajaría si la pull request pudiera alterar la
          puerta.
      - texto: >-
          Añadir `--bare` a la orden con que se lanza el revisor.
        explicacion: >-
          Los síntomas indican que ya lo lleva: por eso no lee `CLAUDE.md`. Valdría si la rama le impusiera sus
          instrucciones o sus hooks.
      - texto: >-
          Fijar con `--tools` la lista de herramientas que tiene el revisor.
        explicacion: >-
          Ya no puede editar, y la lista no le da criterios. Sería la respuesta si modificara el código que juzga.

  - id: puerta-nueve-de-cada-diez
    tarea: "4.1"
    fuente: https://code.claude.com/docs/en/headless
    doctrina: true
    enunciado: >-
      De doscientos comentarios sobre «rendimiento», el equipo aceptó ciento cuarenta. Los descartes no se concentran en
      ninguna carpeta, y nueve de cada diez señalan un bucle sobre una lista que nunca pasa de unos pocos elementos.
      Ese mismo aviso se agradece cuando la lista crece con los clientes, diferencia que el prompt ya describe en prosa.
      ¿Qué decides sobre «rendimiento»?
    opciones:
      - texto: >-
          Añadir un caso aceptado y otro descartado, cada uno con su porqué.
        correcta: true
        explicacion: >-
          La categoría es útil y se equivoca en una frontera concreta. Un caso de cada lado, con su motivo, enseña por
          dónde pasa.
      - texto: >-
          Añadir una pasada de conjunto tras las pasadas de cada fichero.
        explicacion: >-
          Sobran comentarios, y otra pasada traería más. Encajaría si se escaparan fallos entre ficheros.
      - texto: >-
          Excluir de la revisión las carpetas donde más comenta esa categoría.
        explicacion: >-
          Sirve cuando el ruido se concentra en una carpeta. Aquí está en todas, y perderías además sus avisos de
          seguridad.
      - texto: >-
          Apagar esa categoría mientras alguien reescribe y mide su criterio.
        explicacion: >-
          Perderías siete avisos buenos de cada diez. Se apaga la que falla más de lo que acierta.

  - id: puerta-tres-de-cuatro-ficheros
    tarea: "4.6"
    familia: puerta-salida
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    enunciado: >-
      Una pull request toca cuatro ficheros. Dos pasadas devuelven una lista vacía, y otra, un hallazgo menor que nadie
      había comentado. La del cuarto fichero termina sin error, pero no trae salida estructurada. La de conjunto no
      añade nada. ¿Qué hace tu programa?
    opciones:
      - texto: >-
          No publicar ningún comentario y salir con el código de aprobado.
        explicacion: >-
          Disfrazaría una avería de revisión limpia. Valdría si la revisión fuera completa y no quedara nada que cuente.
      - texto: >-
          No publicar ningún comentario y salir con el código que bloquea.
        explicacion: >-
          Callaría un hallazgo nuevo, y nada de lo visto bloquea. Encajaría si siguiera ahí un fallo grave ya comentado.
      - texto: >-
          Publicar los hallazgos nuevos y salir con el código de revisión incompleta.
        correcta: true
        explicacion: >-
          La falta de datos no es una lista vacía. Lo encontrado se aprovecha, y el código de salida dice que un fichero
          quedó sin revisar.
      - texto: >-
          Publicar los hallazgos nuevos y salir con el código que bloquea.
        explicacion: >-
          Ese código afirma que se revisó todo y que hay algo grave; ninguna de las dos cosas es cierta. Sería la
          respuesta con una revisión completa y un fallo grave nuevo.
