preguntas:
  - id: volver-dos-paradas
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    doctrina: true
    enunciado: >-
      Ayer Claude analizó los ochenta ficheros de una red de tranvías en la sesión `red`. Esta mañana has corregido dos
      paradas en `linea4.csv`, del que no depende ningún otro. Quieres seguir con el análisis. ¿Qué haces?
    opciones:
      - texto: >-
          Reanudas y pides que vuelva a explorar el proyecto.
        explicacion: >-
          Repite ochenta lecturas por un cambio que tienes localizado.
      - texto: >-
          Abres otra sesión con un resumen de lo averiguado.
        explicacion: >-
          Pierdes detalle que sigue siendo válido. Sería lo mejor si hubiera cambiado gran parte de la red.
      - texto: >-
          Reanudas e indicas qué fichero debe leer de nuevo.
        correcta: true
        explicacion: >-
          Casi todo el historial sigue siendo cierto. Basta con refrescar la parte que no lo es.
      - texto: >-
          Bifurcas la sesión y continúas en la rama nueva.
        explicacion: >-
          La rama copia también la lectura antigua. Bifurcar separa alternativas, no actualiza datos.

  - id: volver-rama-que-borra
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      Bifurcas una sesión que había leído `rutas.json`. En la rama, Claude elimina de ese fichero las rutas nocturnas.
      No te convence, cierras la rama y reanudas la original, en la misma carpeta. ¿Dónde siguen estando las rutas
      nocturnas?
    opciones:
      - texto: >-
          En el historial de la original, pero no en el disco.
        correcta: true
        explicacion: >-
          La original conserva su lectura, y la edición de la rama fue real. Tendrás que restaurar el fichero o avisar
          del cambio.
      - texto: >-
          En el disco, pero no en el historial de la original.
        explicacion: >-
          Es al revés: la rama no toca el historial de la original, y sí la carpeta que comparten.
      - texto: >-
          En el historial de la original y también en el disco.
        explicacion: >-
          Así sería si la rama hubiera trabajado en su propia copia de los ficheros.
      - texto: >-
          Ni en el historial de la original ni tampoco en el disco.
        explicacion: >-
          Editar un fichero no reescribe los resultados que ya estaban en un historial.

  - id: volver-otro-proveedor
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    doctrina: true
    enunciado: >-
      Hace dos meses, una sesión estudió la integración de un buscador de vuelos. Desde entonces se ha reescrito casi
      todo el código. Los acuerdos de negocio que se tomaron en ella siguen vigentes, y no constan en otro sitio. ¿Cómo
      retomas el trabajo?
    opciones:
      - texto: >-
          Reanudas y enumeras los ficheros que se han modificado.
        explicacion: >-
          Son casi todos: convivirían dos versiones del proyecto. Es el método para cambios pequeños.
      - texto: >-
          Reanudas y ejecutas `/compact` antes de pedir nada más.
        explicacion: >-
          El resumen saldría de las lecturas antiguas. Compactar libera sitio, no corrige.
      - texto: >-
          Empiezas de cero y dejas que Claude explore el código.
        explicacion: >-
          Verá el código actual, pero no los acuerdos. Valdría si no hubiera nada que conservar.
      - texto: >-
          Empiezas de cero y aportas un resumen de lo decidido.
        correcta: true
        explicacion: >-
          Conservas lo que sigue siendo cierto y dejas atrás los resultados caducados.

  - id: volver-dos-repartos
    tarea: "1.7"
    fuente: https://code.claude.com/docs/en/agent-sdk/sessions
    enunciado: >-
      Con el Agent SDK, una sesión ha estudiado a fondo un almacén y guardas su identificador en `base`. Quieres dos
      propuestas de distribución, por escrito, que partan de ese estudio y no se influyan. ¿Con qué opciones lanzas cada
      una de las dos consultas?
    opciones:
      - texto: >-
          Con `resume=base` y ninguna opción más.
        explicacion: >-
          Las dos se añadirían al mismo historial, y la segunda vería la primera. Es lo correcto para continuar un solo
          hilo.
      - texto: >-
          Con `resume=base` y `fork_session=True`.
        correcta: true
        explicacion: >-
          Cada consulta recibe su copia del estudio, y la base queda intacta. Como no editan, pueden compartir carpeta.
      - texto: >-
          Con `continue_conversation=True` y `fork_session=True`.
        explicacion: >-
          Bifurca la sesión más reciente. En la segunda consulta, esa ya sería la primera rama.
      - texto: >-
          Con las opciones por defecto y `base` citado en el prompt.
        explicacion: >-
          Un identificador escrito en el mensaje no carga nada. Las dos empezarían sin el estudio.
