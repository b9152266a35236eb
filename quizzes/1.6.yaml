preguntas:
  - id: dividir-objetos-perdidos
    tarea: "1.6"
    familia: dividir-forma
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Una piscina quiere convertir en anuncios las notas de objetos perdidos: dos líneas, sobre gafas, llaves o toallas.
      En una prueba con doscientas, bastó pegar cada nota tras tres frases de instrucciones para que todas salieran
      bien. Nadie necesita ver resultados intermedios. ¿Qué montas?
    opciones:
      - texto: >-
          Una cadena de peticiones fijas, cada una sobre la salida de la anterior.
        explicacion: >-
          Añade espera sin arreglar nada. Compensa si un paso falla o quieres inspeccionar lo intermedio.
      - texto: >-
          Un agente que escoja cada paso según lo que vaya encontrando.
        explicacion: >-
          No hay nada que descubrir. La autonomía se paga cuando no se puede prever el camino.
      - texto: >-
          Un clasificador que envíe cada caso al prompt de su clase.
        explicacion: >-
          Las mismas instrucciones valen para todos los objetos. Sirve cuando cada clase pide un trato distinto.
      - texto: >-
          Un único prompt que resuelva cada caso de una vez.
        correcta: true
        explicacion: >-
          Ya sale bien de una vez. Se empieza por lo más simple, y se complica solo si hace falta.

  - id: dividir-cerveza-agria
    tarea: "1.6"
    familia: dividir-forma
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      En una fábrica de cerveza, tres lotes han salido agrios por primera vez. Hay registros de proveedores, limpieza,
      tanques y envasado. El maestro cervecero sabe por cuál empezaría, pero no sabe decir qué miraría después, ni
      cuántas comprobaciones harán falta. ¿Qué montas para dar con la causa?
    opciones:
      - texto: >-
          Una cadena de peticiones fijas, cada una sobre la salida de la anterior.
        explicacion: >-
          Exige conocer los pasos de antemano, y aquí solo se conoce el primero. Vale para una revisión que se repite
          igual.
      - texto: >-
          Un agente que escoja cada paso según lo que vaya encontrando.
        correcta: true
        explicacion: >-
          No puedes escribir los pasos antes de ver resultados. Hace falta un plan que se corrija con cada hallazgo.
      - texto: >-
          Un clasificador que envíe cada caso al prompt de su clase.
        explicacion: >-
          Hay un solo problema, y nadie sabe de qué clase es. Sirve para entradas de tipos conocidos.
      - texto: >-
          Un único prompt que resuelva cada caso de una vez.
        explicacion: >-
          No permite decidir qué mirar tras cada hallazgo. Basta para lo que ya sale bien de una vez.

  - id: dividir-ascensores
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    doctrina: true
    enunciado: >-
      Una empresa analiza a fondo dos mil partes de ascensores al mes, cada uno en su petición y frente a cuatro normas
      breves, y cruza después las notas. No se le escapa nada, pero el gasto se ha disparado. Noventa y siete de cada
      cien partes cuentan, cada cual con sus palabras, una visita sin incidencias. ¿Qué cambio conviene?
    opciones:
      - texto: >-
          Agrupar los documentos de cada aparato y analizar junto su historial.
        explicacion: >-
          Es el corte adecuado si buscas algo que abarca varias visitas. Seguirías pagando el análisis de las que no
          tienen nada.
      - texto: >-
          Filtrar en código, con reglas fijas, los documentos que merecen análisis.
        explicacion: >-
          Serviría si un texto fijo identificara las visitas normales. Cada técnico las cuenta con sus palabras.
      - texto: >-
          Dar a cada norma su propia pasada y analizar con ella el documento entero.
        explicacion: >-
          Multiplicaría las peticiones. Sirve si el documento es corto y lo largo son las normas.
      - texto: >-
          Escoger con otra petición, más somera, los documentos que merecen análisis.
        correcta: true
        explicacion: >-
          Es una criba: casi todos son normales y se nota a simple vista. El análisis caro queda para los pocos que lo
          merecen.

  - id: dividir-suma-de-portes
    tarea: "1.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Una empresa extrae el importe de sesenta facturas de transportistas, cada una en su petición, y todos salen bien.
      Una última petición recibe esos sesenta números y solo los suma. A veces se equivoca. ¿Qué haces con ese paso?
    opciones:
      - texto: >-
          Partirlo en peticiones pequeñas, con una pasada final de conjunto.
        explicacion: >-
          Dar menos cada vez ayuda cuando hace falta el juicio del modelo. Seguirías pidiéndole cuentas que puede
          fallar.
      - texto: >-
          Mantenerlo, con una comprobación en código de los datos que recibe.
        explicacion: >-
          Entre dos pasos, detiene una salida defectuosa del primero. Los sesenta importes ya llegan bien: falla la
          cuenta.
      - texto: >-
          Ponerle delante una criba rápida que aparte los datos sin interés.
        explicacion: >-
          Ahorra análisis cuando casi todo es irrelevante. En un total cuentan todos los importes.
      - texto: >-
          Sacarlo de la cadena de prompts y encargárselo a una función tuya.
        correcta: true
        explicacion: >-
          Un eslabón que solo suma no necesita un modelo. En código, el total es exacto.
