preguntas:
  - id: ambito-portatil-nuevo
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En una revista digital, Claude siempre pone pie a las fotos de tus maquetas. Estrenas portátil, clonas el mismo
      commit y deja de hacerlo en todas las sesiones. A tus colegas nunca se lo ha hecho, y lo quieren. ¿Qué haces?
    opciones:
      - texto: >-
          Copiar al portátil nuevo el `~/.claude/CLAUDE.md` del antiguo.
        explicacion: >-
          Recuperas tú el comportamiento, pero el resto sigue sin él. Bastaría si fuera un gusto solo tuyo.
      - texto: >-
          Añadir la norma al `CLAUDE.md` de la raíz y subir el cambio.
        correcta: true
        explicacion: >-
          La norma vivía en un fichero que no se clona. En el del proyecto llega a tu portátil nuevo y a los demás.
      - texto: >-
          Añadir la norma a un `CLAUDE.local.md` junto al de la raíz.
        explicacion: >-
          Ese fichero se deja fuera del repositorio, así que repite el problema. Es para datos tuyos en un proyecto.
      - texto: >-
          Pedirlo en un mensaje y ejecutar `/compact` para fijarlo.
        explicacion: >-
          Compactar resume una conversación. No escribe instrucciones ni las lleva a otras personas.

  - id: ambito-partir-no-ahorra
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      El `CLAUDE.md` de una app de natación tenía 600 líneas. Lo dejas en seis importaciones con `@`, de 100 líneas cada
      una, todas dentro del proyecto. Abres una sesión nueva. ¿Cuánto ocupan las instrucciones antes de leer ningún
      fichero?
    opciones:
      - texto: >-
          Unas seis líneas, hasta que Claude necesite algún tema.
        explicacion: >-
          Sería así con rutas mencionadas sin arroba, que Claude puede leer o no. Una importación no espera.
      - texto: >-
          Unas 100 líneas, las del primer documento de la lista.
        explicacion: >-
          Se expanden todas. El límite de cuatro se refiere a saltos encadenados, y aquí solo hay uno.
      - texto: >-
          Unas 200 líneas, porque el resto se corta al cargar.
        explicacion: >-
          Doscientas es un tamaño recomendado para `CLAUDE.md`, no un punto de corte.
      - texto: >-
          Unas 600 líneas, más o menos como antes del cambio.
        correcta: true
        explicacion: >-
          Lo importado entra con el fichero que lo importa. Has facilitado el mantenimiento, sin ahorrar contexto.

  - id: ambito-dos-ordenes-opuestas
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En un archivo fotográfico, la raíz dice «exporta en JPEG» y `imprenta/CLAUDE.md`, «exporta en TIFF». Ambas son
      deseadas, cada una en su zona. Trabajando en `imprenta/`, todo el equipo obtiene unas veces un formato y otras el
      otro. ¿Qué cambio ataca la causa?
    opciones:
      - texto: >-
          Reescribir la línea del JPEG de la raíz, con su zona de aplicación.
        correcta: true
        explicacion: >-
          Llegan las dos órdenes y se contradicen. Con la excepción escrita, ya no hay nada que adivinar.
      - texto: >-
          Reescribir la línea del TIFF con la orden exacta de exportación.
        explicacion: >-
          Concretar ayuda cuando no hay contradicción. La raíz seguiría pidiendo JPEG para todo.
      - texto: >-
          Trasladar la línea del TIFF a una regla con `paths` para el paquete.
        explicacion: >-
          Cambia cómo se carga, pero se sumaría igual a la de la raíz: el modelo leería las dos órdenes.
      - texto: >-
          Trasladar la línea del JPEG a un documento que importe la raíz.
        explicacion: >-
          Lo importado se carga con el fichero que lo importa. Llegarían las mismas dos órdenes.

  - id: ambito-dato-de-un-proyecto
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Colaboras en cinco repositorios de una federación de ajedrez. En el de torneos pruebas con un club ficticio que
      solo existe en tu base de datos. Quieres que Claude lo sepa en cada sesión de ese repositorio, sin afectar a nada
      ni a nadie más. ¿Dónde lo escribes?
    opciones:
      - texto: >-
          En `~/.claude/CLAUDE.md`, bajo un título propio.
        explicacion: >-
          No lo vería nadie más, pero te seguiría a los otros cuatro repositorios.
      - texto: >-
          En `.claude/CLAUDE.md`, subido con el código.
        explicacion: >-
          Es una ubicación del fichero de proyecto. Tus colegas recibirían un club que no tienen.
      - texto: >-
          En `CLAUDE.local.md`, anotado en `.gitignore`.
        correcta: true
        explicacion: >-
          Es el único que reúne las dos condiciones: una persona y un proyecto.
      - texto: >-
          En `.claude/rules/club.md`, subido sin `paths`.
        explicacion: >-
          Separa el tema, pero no el público: se cargaría en las sesiones de todo el equipo.
