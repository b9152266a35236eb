preguntas:
  - id: pasadas-carpinteria-puntos-olvidados
    tarea: "4.6"
    familia: pasadas-que-remedio
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Un cambio de Claude toca dieciocho módulos del programa de una carpintería. En dos puntos de una función olvida
      restar el grosor de la sierra, y nadie lo advierte. Haces dos ensayos en conversaciones vacías, con buenas
      instrucciones: ante el cambio entero, el fallo vuelve a escaparse; ante el módulo de esa función, sale al
      instante. ¿Qué remedio aplicas?
    opciones:
      - texto: >-
          Pasar el cambio a un revisor nuevo, con el requisito y los criterios.
        explicacion: >-
          Es lo que hizo el primer ensayo, y el fallo se escapó igual. Sirve cuando lo que estorba es el historial del
          autor.
      - texto: >-
          Dar a cada fichero del cambio su propia petición de revisión.
        correcta: true
        explicacion: >-
          Sin historial no lo ve, y a solas sí: estorba el volumen. Las pasadas pequeñas curan la atención diluida.
      - texto: >-
          Añadir una pasada que compare las entradas y salidas de los ficheros.
        explicacion: >-
          Encuentra desajustes entre ficheros correctos por separado. Este fallo está dentro de una función.
      - texto: >-
          Pedir al autor que repase su trabajo contra la lista de lo pedido.
        explicacion: >-
          Sirve para notar que falta algo de lo pedido. El autor seguiría teniendo delante los dieciocho módulos, y
          además su historial.

  - id: pasadas-ladrillos-ni-a-solas
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El revisor de una fábrica de ladrillos pasa por alto un fallo sutil de concurrencia, contenido en un fichero de
      ochenta líneas. Repites varias veces la prueba con ese fichero solo, en una conversación vacía y con criterios que
      nombran esa clase de fallos. Nunca lo ve. ¿Qué pruebas ahora?
    opciones:
      - texto: >-
          Un modelo más capaz como revisor, con igual entrada.
        correcta: true
        explicacion: >-
          Has descartado el historial, el volumen y los criterios. Lo que queda es la capacidad.
      - texto: >-
          Una instancia independiente, sin el historial del autor.
        explicacion: >-
          Es lo que ya has probado con la conversación vacía.
      - texto: >-
          Una pasada por fichero, y otra para sus conexiones.
        explicacion: >-
          Cura la dilución y halla fallos entre ficheros. Este está en uno solo, y tampoco lo ve a solas.
      - texto: >-
          Una etapa que verifique cada hallazgo contra el código.
        explicacion: >-
          Verificar retira falsas alarmas. No añade un fallo que nadie ha señalado.

  - id: pasadas-harina-supuesto-heredado
    tarea: "4.6"
    familia: pasadas-que-remedio
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Tras cuarenta turnos, Claude termina un cambio en el único fichero que dosifica la harina de una fábrica de pan.
      Cubre todos los puntos pedidos y, al preguntarle, lo da por bueno. Pero al principio supuso que la báscula
      descuenta el saco, cuando la especificación dice lo contrario, y todas las masas salen mal. ¿Qué habría detectado
      el fallo?
    opciones:
      - texto: >-
          Pasar el cambio a un revisor nuevo, con el requisito y los criterios.
        correcta: true
        explicacion: >-
          El supuesto viaja en el historial como un hecho. Quien ve solo la especificación y el código no lo hereda.
      - texto: >-
          Dar a cada fichero del cambio su propia petición de revisión.
        explicacion: >-
          Reparte el volumen, y aquí solo hay un fichero. Lo que estorba es el historial.
      - texto: >-
          Añadir una pasada que compare las entradas y salidas de los ficheros.
        explicacion: >-
          Sirve cuando un fichero entrega una cosa y otro espera otra. Este fallo cabe entero en uno.
      - texto: >-
          Pedir al autor que repase su trabajo contra la lista de lo pedido.
        explicacion: >-
          Descubre puntos olvidados, y no falta ninguno. El autor repasaría desde la misma premisa.

  - id: pasadas-envasadora-cifra-borrosa
    tarea: "4.6"
    fuente: https://www.anthropic.com/engineering/building-effective-agents
    enunciado: >-
      Un fabricante de envasadoras lee el número de serie en fotos de placas gastadas, sin ningún registro con que
      cotejarlo. Cada lectura acierta nueve de cada diez veces y, al repetir una misma foto, los errores caen en cifras
      distintas. Necesita un único valor por placa. ¿Qué hace?
    opciones:
      - texto: >-
          Repetir la lectura tres veces y quedarse con la mayoría.
        correcta: true
        explicacion: >-
          Hay una sola respuesta y los errores son aleatorios: es el caso en que votar sirve.
      - texto: >-
          Reunir las lecturas de varias pasadas y conservarlas todas.
        explicacion: >-
          Así no se pierde un hallazgo raro en una revisión. Aquí la lectura rara es la equivocada, y hace falta un solo
          valor.
      - texto: >-
          Mostrar el valor a otra instancia para que lo confirme.
        explicacion: >-
          Preguntar si un número es correcto ya sugiere la respuesta. Las lecturas deben hacerse a ciegas.
      - texto: >-
          Añadir una pasada de integración sobre todas las placas.
        explicacion: >-
          Busca fallos entre piezas relacionadas. Una placa no dice nada del número de otra.
