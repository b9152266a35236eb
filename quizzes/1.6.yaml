preguntas:
  - id: dividir-fichas-de-hotel
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Cada ficha de hotel de un catálogo pasa por lo mismo: extraer los servicios, redactar el texto y traducirlo. Un
      agente con libertad para planificar se salta a veces la extracción, y el equipo quiere validar cada resultado
      intermedio. ¿Qué diseño encaja?
    opciones:
      - texto: >-
          Un agente que explore primero y ordene las tareas por riesgo.
        explicacion: >-
          Es para trabajos cuyo camino se desconoce. Aquí se conoce, y la libertad es lo que falla.
      - texto: >-
          Tres peticiones sucesivas, con un control en código entre ellas.
        correcta: true
        explicacion: >-
          Los pasos son fijos y cada uno usa la salida del anterior. La cadena asegura el orden y deja ver cada
          resultado.
      - texto: >-
          Tres peticiones simultáneas, con sus salidas unidas al terminar.
        explicacion: >-
          No se puede traducir lo que aún no está redactado. El paralelo pide partes independientes.
      - texto: >-
          Un prompt único que enumere con claridad todo lo que se pide.
        explicacion: >-
          Podría bastar para un caso sencillo, pero no deja resultados intermedios que validar.

  - id: dividir-suma-de-portes
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Una empresa extrae el importe de sesenta facturas de transportistas, cada una en su petición, y todos salen bien.
      Una última petición recibe esos sesenta números y solo los suma. A veces se equivoca. ¿Qué haces con ese paso?
    opciones:
      - texto: >-
          Dividirlo en sumas parciales, con una pasada de integración.
        explicacion: >-
          Dar menos cada vez ayuda cuando hace falta el juicio del modelo. Seguirías pidiéndole cuentas que puede
          fallar.
      - texto: >-
          Añadir un evaluador que critique el total antes de darlo.
        explicacion: >-
          Una crítica mejora un texto. Para una suma es otra petición que también puede equivocarse.
      - texto: >-
          Darle los originales para que contraste los datos.
        explicacion: >-
          Los importes ya eran correctos, y juntar los documentos diluye la atención.
      - texto: >-
          Quitar esa petición y sumar los importes con un programa.
        correcta: true
        explicacion: >-
          Un eslabón que solo suma no necesita un modelo. En código, el total es exacto.

  - id: dividir-retrasos-sin-causa
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    doctrina: true
    enunciado: >-
      Desde hace un mes, las entregas de una ciudad llegan tarde. Hay catorce sistemas que podrían influir, nadie tiene
      una hipótesis y solo da tiempo a estudiar a fondo cuatro. ¿Qué debe hacer primero el agente?
    opciones:
      - texto: >-
          Echar un vistazo a todos para ver cuáles son sospechosos.
        correcta: true
        explicacion: >-
          Sin mapa no se puede priorizar. Un reconocimiento barato decide dónde gastar los cuatro exámenes.
      - texto: >-
          Estudiar a fondo los primeros de la lista, por su orden.
        explicacion: >-
          El orden de la lista no guarda relación con la causa. Daría igual si hubiera tiempo para todos.
      - texto: >-
          Escribir un plan cerrado con los cuatro que va a examinar.
        explicacion: >-
          Elegiría cuando menos sabe, y no podría seguir una pista nueva. Un plan cerrado es para pasos conocidos.
      - texto: >-
          Reunir los registros completos de todos en una petición.
        explicacion: >-
          Aunque cupieran, la atención se repartiría entre demasiado material.

  - id: dividir-aviso-de-anden
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Para convertir una incidencia de dos líneas en un aviso de megafonía, un sistema encadena cuatro peticiones. Nadie
      mira los pasos intermedios. En las pruebas, una sola petición da avisos igual de buenos. Los de ahora tardan
      demasiado en sonar. ¿Qué haces?
    opciones:
      - texto: >-
          Lanzas a la vez los cuatro pasos de la cadena.
        explicacion: >-
          Cada uno necesita la salida del anterior. Solo se solapan los pasos independientes.
      - texto: >-
          Dejas que un agente decida qué pasos ejecutar.
        explicacion: >-
          Añade decisiones y espera a un trabajo que no tiene nada imprevisible.
      - texto: >-
          Sustituyes todo el proceso por un único prompt.
        correcta: true
        explicacion: >-
          La cadena cambia tiempo por calidad o por control, y aquí no aporta ninguna de las dos cosas.
      - texto: >-
          Pones delante un clasificador de incidencias.
        explicacion: >-
          Sería útil si cada clase pidiera un tratamiento distinto. Aquí es una petición más.
