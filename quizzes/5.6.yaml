preguntas:
  - id: origen-asistentes-al-desfile
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Dos subagentes traen la asistencia total al desfile de 2026, en el mismo recorrido y horario. El ayuntamiento
      publicó en marzo 80 000 personas, a partir de fotos aéreas. Una universidad publicó en octubre 55 000, con datos
      de telefonía. Nadie ha rectificado. ¿Qué debe recoger el informe?
    opciones:
      - texto: >-
          Solo la cifra más reciente, con una nota que explique la elección.
        explicacion: >-
          Publicar más tarde no corrige a otro autor. Sería la respuesta si su autor hubiera corregido la anterior.
      - texto: >-
          Las dos cifras, como un desacuerdo, con su fuente y su método.
        correcta: true
        explicacion: >-
          Miden lo mismo a la vez y no coinciden. Quien lea el informe necesita ambas para decidir.
      - texto: >-
          Las dos cifras, como una evolución, cada una con su fecha.
        explicacion: >-
          Cambia la fecha de publicación, pero el desfile es el mismo. Valdría si describieran periodos distintos.
      - texto: >-
          Las dos cifras, como medidas distintas, cada una con su definición.
        explicacion: >-
          Cambia el método, pero las dos cuentan a los mismos asistentes. Encajaría si contaran cosas diferentes.

  - id: origen-informe-de-pesca
    tarea: "5.6"
    fuente: https://platform.claude.com/docs/en/build-with-claude/search-results
    enunciado: >-
      Un informe sobre cuotas de pesca sale sin una sola referencia. En la traza, la petición al redactor lleva un
      `search_result` por hallazgo, con su `source`. La respuesta de la API llega partida en catorce bloques, y en nueve
      aparece un `cited_text`. ¿Qué arreglo hace falta?
    opciones:
      - texto: >-
          Recorrer la lista `citations` de cada bloque al componer el informe.
        correcta: true
        explicacion: >-
          La procedencia llega hasta la respuesta y se pierde en el último paso, al juntar solo el texto.
      - texto: >-
          Activar las citas en los bloques `search_result` que recibe el redactor.
        explicacion: >-
          Si hay `cited_text`, ya están activadas. Encajaría si la respuesta llegara sin `citations`.
      - texto: >-
          Hacer que el coordinador transmita los hallazgos con todos sus campos.
        explicacion: >-
          La petición al redactor conserva el origen de cada hallazgo. Valdría si el origen se perdiera al abreviar.
      - texto: >-
          Hacer que los lectores devuelvan cada afirmación unida a su fuente.
        explicacion: >-
          Las fuentes llegan hasta el redactor, así que los lectores las dieron. Sería la respuesta si el origen faltara
          desde la primera etapa.

  - id: origen-desperfectos-del-puente
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Una ingeniera leerá el informe de varios agentes sobre un puente. Ya tiene una sección de costes por año y otra
      sobre el origen de una grieta. Falta presentar siete desperfectos menores, como una farola fundida o un desagüe
      atascado, sin relación entre sí ni medidas que comparar. ¿Cómo los presentas?
    opciones:
      - texto: >-
          En una lista, con un punto breve por cada hallazgo.
        correcta: true
        explicacion: >-
          Son hallazgos sueltos, y así se repasan de un vistazo.
      - texto: >-
          En una tabla, con una fila por cada elemento estudiado.
        explicacion: >-
          No hay magnitudes comunes con las que llenar columnas. Sería la respuesta para comparar cifras.
      - texto: >-
          En prosa, con párrafos seguidos y las fuentes intercaladas.
        explicacion: >-
          Ningún desperfecto lleva a otro: no hay argumento que seguir. Valdría para una cadena de causas.
      - texto: >-
          En un formato único, igual para todas las secciones del informe.
        explicacion: >-
          Lo lee una persona, y cada sección pide una forma distinta. Encajaría si el lector fuera un programa.

  - id: origen-dos-diarios-un-censo
    tarea: "5.6"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Para una nota divulgativa, un subagente busca cuántas colmenas hay en una provincia. Un diario dice 41 300 y otro,
      43 100. Los dos atribuyen el número a la tabla 7 del mismo censo ganadero, que es público y está al alcance de sus
      herramientas. ¿Qué debe hacer?
    opciones:
      - texto: >-
          Anotar ambos valores con su origen y terminar el encargo.
        explicacion: >-
          Presentaría como discrepancia lo que es un error de copia. Sería la respuesta en un desacuerdo corriente, que
          conciliará el coordinador.
      - texto: >-
          Calcular la media de los valores e indicar que lo es.
        explicacion: >-
          Fabricaría una cifra que no figura en ningún sitio. Encajaría con medidas repetidas de un mismo instrumento.
      - texto: >-
          Detenerse y preguntar cuál de los valores hay que usar.
        explicacion: >-
          Nada irreversible depende de la nota, y puede averiguarlo solo. Valdría si algo irreversible dependiera de la
          cifra.
      - texto: >-
          Abrir un tercer documento y tomar de él el valor.
        correcta: true
        explicacion: >-
          Los dos diarios copian del censo, y es ahí donde se ve cuál se equivocó.
