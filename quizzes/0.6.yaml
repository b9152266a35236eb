preguntas:
  - id: carga-protocolo-ocasional
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      Un acuario tiene un protocolo de cuarentena de 3000 tokens que hace falta un par de veces al mes. Quien lo
      necesita describe el caso con sus palabras y no conoce ninguna orden. ¿Dónde cuesta menos sin dejar de estar
      disponible?
    opciones:
      - texto: >-
          En un apartado propio del `CLAUDE.md` de la raíz.
        explicacion: >-
          Estaría disponible, pero los 3000 tokens viajarían en todas las peticiones del mes. Sería el sitio de algo que
          se usa a diario.
      - texto: >-
          En una skill con una descripción que diga cuándo usarla.
        correcta: true
        explicacion: >-
          Al inicio solo viaja la descripción, y con ella Claude puede pedir el cuerpo cuando reconoce el caso.
      - texto: >-
          En una skill con `disable-model-invocation: true`.
        explicacion: >-
          Ahorra también la descripción, pero Claude no sabría que existe, y esa persona no va a escribir su nombre.
      - texto: >-
          En un hook que lo imprima al abrirse cualquier sesión.
        explicacion: >-
          La salida de un hook de inicio entra en el contexto. Costaría lo mismo que tenerlo en `CLAUDE.md`.

  - id: carga-que-engorda-el-turno
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      En una tienda de bicicletas, la ventana crece unos 2000 tokens con cada mensaje, aunque sean de una palabra, las
      respuestas sean breves y no se use ninguna herramienta. ¿Qué pieza revisas primero?
    opciones:
      - texto: >-
          El servidor MCP del almacén, que ofrece cuarenta herramientas.
        explicacion: >-
          Sus nombres entran al inicio y sus definiciones esperan. Es un coste fijo, que no aumenta de un turno a otro.
      - texto: >-
          El `CLAUDE.md` de la raíz, que ocupa unos 2000 tokens.
        explicacion: >-
          Viaja en cada petición, pero es la misma copia: sube el punto de partida y no se acumula.
      - texto: >-
          El hook que imprime las existencias cuando envías algo.
        correcta: true
        explicacion: >-
          Lo que escribe un hook al enviar un mensaje se añade a la conversación, y cada turno deja allí otra copia.
      - texto: >-
          La skill de las garantías, que tiene un cuerpo muy largo.
        explicacion: >-
          Sin llamarla solo cuesta su descripción. Explicaría un salto único, el del turno en que se usa.

  - id: carga-subagente-con-normas
    fuente: https://code.claude.com/docs/en/sub-agents
    enunciado: >-
      El `CLAUDE.md` de una gestoría manda ignorar las facturas de 2019, y tú añades en un mensaje que se ignoren
      también las de 2020. Claude delega en un subagente corriente del proyecto, que no es Explore, Plan ni un *fork*,
      con el encargo «localiza las facturas duplicadas». ¿Qué exclusiones le llegan?
    opciones:
      - texto: >-
          La de 2019, pero no la de 2020.
        correcta: true
        explicacion: >-
          Recibe los `CLAUDE.md` y el encargo. Tu mensaje está en un historial que él no ve.
      - texto: >-
          La de 2020, pero no la de 2019.
        explicacion: >-
          Es al revés: los ficheros de instrucciones se le envían, y tus mensajes no.
      - texto: >-
          Las dos, porque hereda el contexto.
        explicacion: >-
          Eso ocurriría con un *fork*, que parte de una copia de tu conversación.
      - texto: >-
          Ninguna, porque empieza de cero.
        explicacion: >-
          Empieza sin historial, pero con los `CLAUDE.md`. Quienes trabajan sin ellos son Explore y Plan.

  - id: carga-skill-ya-usada
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      A las diez llamas a `/inventario`, una skill de 4000 tokens con `disable-model-invocation: true`. A las once
      sigues en la misma conversación, sin compactar, y preguntas por otro asunto. ¿Qué lleva de ella esa petición?
    opciones:
      - texto: >-
          La descripción, pero no el cuerpo.
        explicacion: >-
          Es lo que lleva una skill normal antes de usarse. Esta no se anuncia, y ya se ha usado.
      - texto: >-
          Ni la descripción ni el cuerpo.
        explicacion: >-
          Así era hasta las diez. El coste cero termina cuando la llamas.
      - texto: >-
          La descripción y también el cuerpo.
        explicacion: >-
          Sería el caso de una skill normal ya usada. Esa línea de la cabecera la deja fuera de la lista.
      - texto: >-
          El cuerpo, sin la descripción.
        correcta: true
        explicacion: >-
          El cuerpo quedó en el historial y se reenvía con él. La descripción nunca entró en la lista.
