preguntas:
  - id: ambito-aseguradora-norma-comun
    tarea: "3.1"
    familia: ambito-que-fichero
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una aseguradora quiere que Claude nunca use pólizas reales como datos de ejemplo. Tiene trescientos repositorios y
      cada semana nacen otros. La instrucción debe cargarse en todos los portátiles de la plantilla, también en las
      carpetas de ensayo, y nadie debe poder excluirla con sus ajustes. ¿Qué haces con ese texto?
    opciones:
      - texto: >-
          Escribirlo en el `CLAUDE.md` de la raíz y subir el cambio.
        explicacion: >-
          Llegaría solo a quien clone ese repositorio. Es el sitio de las convenciones de un proyecto.
      - texto: >-
          Escribirlo en el `~/.claude/CLAUDE.md` de tu carpeta personal.
        explicacion: >-
          Te seguiría a cualquier carpeta, pero solo a ti. Sirve para tus preferencias.
      - texto: >-
          Escribirlo en un `CLAUDE.local.md` anotado en `.gitignore`.
        explicacion: >-
          Cubre a una persona en un proyecto, el público más pequeño de los cuatro.
      - texto: >-
          Pedir que lo instalen en el fichero de política gestionada.
        correcta: true
        explicacion: >-
          Es el único ámbito que alcanza a toda la organización y que un ajuste individual no puede excluir.

  - id: ambito-museo-tres-de-nueve
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      El repositorio de un museo tiene nueve paquetes, y tres imprimen cartelas. Conservación redactó para ellos seis
      líneas sobre cómo citar una obra, y las corrige cada mes. Resulta que los otros seis también nombran obras, igual
      que varios scripts sueltos, y las citan mal. Ningún fichero de instrucciones pasa de cuarenta líneas. ¿Cómo
      colocas ese texto?
    opciones:
      - texto: >-
          Llevar el texto entero al `CLAUDE.md` que hay en la raíz del repositorio.
        correcta: true
        explicacion: >-
          Vale para todo el repositorio y es breve. Queda un solo original, que se carga en todas las sesiones.
      - texto: >-
          Poner una copia del texto en el `CLAUDE.md` de cada paquete afectado.
        explicacion: >-
          Cada corrección mensual tendría que hacerse nueve veces. Conviene si las copias van a evolucionar por
          separado.
      - texto: >-
          Dejar el texto en un documento e importarlo desde cada paquete afectado.
        explicacion: >-
          Harían falta nueve importaciones, y los scripts sueltos quedarían fuera. Es lo indicado si solo lo necesitan
          algunos paquetes.
      - texto: >-
          Separar el texto por temas en varios ficheros de `.claude/rules/`.
        explicacion: >-
          Son seis líneas de un solo tema: no hay nada que separar. Ayuda cuando un fichero largo cuesta de mantener.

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

  - id: ambito-revista-recien-llegado
    tarea: "3.1"
    familia: ambito-que-fichero
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En el repositorio de una revista, Claude siempre pone pie a las fotos cuando trabaja contigo. A un diseñador
      recién llegado, con el mismo commit, no se lo hace nunca. El equipo quiere ese comportamiento para cualquiera que
      colabore, aunque en los demás proyectos de la editorial estorbaría. ¿Qué haces con el texto que lo pide?
    opciones:
      - texto: >-
          Escribirlo en el `CLAUDE.md` de la raíz y subir el cambio.
        correcta: true
        explicacion: >-
          La norma vivía en un fichero tuyo, que no se clona. En el del proyecto llega a todo el que colabore, y solo en
          la revista.
      - texto: >-
          Escribirlo en el `~/.claude/CLAUDE.md` de tu carpeta personal.
        explicacion: >-
          Él seguiría sin recibirlo, y a ti te acompañaría a proyectos donde estorba. Vale para un gusto tuyo.
      - texto: >-
          Escribirlo en un `CLAUDE.local.md` anotado en `.gitignore`.
        explicacion: >-
          Lo limita a la revista, pero no viaja con el repositorio. Vale para un dato de tu portátil.
      - texto: >-
          Pedir que lo instalen en el fichero de política gestionada.
        explicacion: >-
          Se cargaría en todos los proyectos de la editorial. Es para normas de empresa.
