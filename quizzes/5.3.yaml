preguntas:
  - id: parte-catastro-ocupado
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Los subagentes de un ayuntamiento leen fichas del catastro. Una de cada quince lecturas da un 503 que desaparece
      en dos segundos. Cada vez, el subagente termina con un parte detallado y el coordinador lanza otro igual. El
      trabajo acaba bien, pero tarda el triple. ¿Qué cambias?
    opciones:
      - texto: >-
          Añadir al parte otras fuentes donde buscar la misma ficha.
        explicacion: >-
          El parte ya basta y la fuente funciona. Lo caro es tener que subirlo.
      - texto: >-
          Repetir la llamada allí mismo, con una pausa y un tope.
        correcta: true
        explicacion: >-
          Es un fallo pasajero en una operación segura de repetir. El nivel más bajo puede resolverlo.
      - texto: >-
          Tratar esa respuesta como una ficha vacía y continuar.
        explicacion: >-
          Iría más rápido a costa de dar por inexistentes fichas que no se leyeron.
      - texto: >-
          Omitir esas fichas y declararlas como laguna al final.
        explicacion: >-
          Es honesto, pero renuncia a datos que estaban a dos segundos. Vale cuando ya no hay arreglo.

  - id: parte-tropiezo-superado
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Antes de emitir una póliza, un subagente busca siniestros previos en tres registros. Dos responden que no hay
      ninguno. El tercero está ocupado un segundo y, al reintentar, responde entero: tampoco hay. ¿Qué frase debe llegar
      a quien decide?
    opciones:
      - texto: >-
          «No constan siniestros previos en ninguno de los registros».
        correcta: true
        explicacion: >-
          Los tres se leyeron enteros. Un tropiezo superado no deja laguna ni merece una advertencia.
      - texto: >-
          «Nada en dos de las fuentes; la otra queda por confirmar».
        explicacion: >-
          Sería cierto si el tercero no hubiera llegado a responder. Declara una laguna que no existe.
      - texto: >-
          «Resultado parcial: hubo un fallo transitorio en la consulta».
        explicacion: >-
          El resultado está completo. Las salvedades sin consecuencias enseñan a saltárselas.
      - texto: >-
          «Las búsquedas volvieron vacías; conviene probar otra vía».
        explicacion: >-
          Un resultado vacío es un éxito: es la respuesta, y no una avería.

  - id: parte-avisos-repetidos
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    doctrina: true
    enunciado: >-
      Un subagente de una distribuidora eléctrica envía avisos de corte a 400 abonados. Se interrumpe a mitad y comunica
      la clase de fallo, la llamada que falló y un canal alternativo. El relevo usa ese canal, y 190 abonados reciben el
      mensaje dos veces. ¿Qué faltaba en el parte?
    opciones:
      - texto: >-
          Los identificadores de los envíos ya hechos.
        correcta: true
        explicacion: >-
          Cuando la tarea tiene efectos, el coordinador necesita saber cuáles ocurrieron para encargar solo el resto.
      - texto: >-
          La indicación de si el error era transitorio.
        explicacion: >-
          La clase de fallo ya venía, y sirve para decidir si insistir, no por dónde seguir.
      - texto: >-
          El número de reintentos antes de rendirse.
        explicacion: >-
          Evita insistir en vano, pero no dice a quién se avisó.
      - texto: >-
          El texto completo de la excepción original.
        explicacion: >-
          Ayuda a depurar. No contiene la lista de trabajo terminado.

  - id: parte-sin-alergias
    tarea: "5.3"
    fuente: https://www.anthropic.com/engineering/multi-agent-research-system
    enunciado: >-
      Un coordinador prepara pautas de medicación que se envían solas a las plantas. Han llegado el diagnóstico y el
      peso de un paciente, pero el registro de alergias sigue caído tras los reintentos y no tiene sustituto. ¿Qué hace
      con esa pauta?
    opciones:
      - texto: >-
          La envía con los datos disponibles y anota la laguna al pie.
        explicacion: >-
          Declarar el hueco basta cuando es secundario. Aquí el resultado se aplica sin más y podría hacer daño.
      - texto: >-
          La envía con la lista de alergias vacía y registra el error.
        explicacion: >-
          Convierte «no se sabe» en «no tiene», justo en el dato más peligroso.
      - texto: >-
          La retiene y comunica al personal qué impide completarla.
        correcta: true
        explicacion: >-
          Lo que falta invalida el resto. Es el caso en que parar es mejor que entregar algo parcial.
      - texto: >-
          La deja en espera y relanza la consulta hasta que responda.
        explicacion: >-
          Sin tope ni aviso, nadie sabe que hay un paciente sin pauta.
