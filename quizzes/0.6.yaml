preguntas:
  - id: carga-que-pieza
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      Un acuario tiene un texto de tres líneas sobre cómo nombrar los tanques y en qué unidades dar las medidas. Claude
      lo necesita en casi todas las respuestas, sea cual sea la tarea, y nadie quiere tener que recordárselo. ¿Qué haces
      con ese texto?
    opciones:
      - texto: >-
          Escribirlo en el `CLAUDE.md` de la raíz del proyecto.
        correcta: true
        explicacion: >-
          Es corto y hace falta siempre: merece viajar desde el inicio en cada petición.
      - texto: >-
          Guardarlo como una skill, con su nombre y su descripción.
        explicacion: >-
          Su cuerpo solo llegaría al usarla. Conviene para algo largo que hace falta de vez en cuando.
      - texto: >-
          Guardarlo como una skill con `disable-model-invocation: true`.
        explicacion: >-
          Claude no sabría que existe hasta que tú la escribieras. Es para lo que publica, cobra o borra.
      - texto: >-
          Encargarlo a un subagente, con su propia ventana de contexto.
        explicacion: >-
          Se quedaría en otra conversación. Un subagente compensa cuando hay mucho que leer y poco que contar.

  - id: carga-que-ocupa
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      En una tienda de bicicletas, `/context` marca poco al abrir. Después sube unos 2000 tokens cada vez que escribes,
      aunque solo digas «gracias» y Claude conteste con una línea, sin usar herramientas. El proyecto tiene
      instrucciones, skills, un subagente y hooks. ¿Qué explica la subida?
    opciones:
      - texto: >-
          Un fichero de instrucciones largo, cargado al abrir la sesión.
        explicacion: >-
          Pesaría desde el principio, y siempre lo mismo. No haría crecer la ventana.
      - texto: >-
          El cuerpo de una skill, cargado en el momento de usarla.
        explicacion: >-
          Daría un salto al usarla y después se reenviaría, sin sumar más con cada «gracias».
      - texto: >-
          La salida de un hook, añadida al enviar un mensaje.
        correcta: true
        explicacion: >-
          Lo que un hook escribe al enviar tú un mensaje entra en la conversación, y se acumula.
      - texto: >-
          El informe de un subagente, devuelto al terminar su encargo.
        explicacion: >-
          Solo llega cuando Claude encarga un trabajo, y aquí contesta sin usar herramientas.

  - id: carga-que-recibe-el-ayudante
    fuente: https://code.claude.com/docs/en/sub-agents
    enunciado: >-
      El `CLAUDE.md` de una gestoría manda ignorar los borradores. Tú añades en el chat que tampoco cuentan las facturas
      de 2019. Más tarde, Claude llama a `revisor`, un subagente corriente definido en el proyecto, con este encargo:
      «Busca facturas repetidas». ¿Qué recibe `revisor`?
    opciones:
      - texto: >-
          La norma de `CLAUDE.md`, pero no lo que dijiste en el chat.
        correcta: true
        explicacion: >-
          Un subagente recibe los `CLAUDE.md` y el encargo, pero no ve tu historial.
      - texto: >-
          Lo que dijiste en el chat, pero no la norma de `CLAUDE.md`.
        explicacion: >-
          Sería el caso de Explore o Plan, si el encargo repitiera tus palabras.
      - texto: >-
          Tanto la norma de `CLAUDE.md` como lo que dijiste en el chat.
        explicacion: >-
          Haría falta un *fork*, que copia tu conversación, o que el encargo mencionara 2019.
      - texto: >-
          Ni la norma de `CLAUDE.md` ni lo que dijiste en el chat.
        explicacion: >-
          Les pasaría a Explore y a Plan, que trabajan sin `CLAUDE.md`. Uno del proyecto sí lo recibe.

  - id: carga-que-viaja-de-la-skill
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/features-overview
    enunciado: >-
      Una ferretería tiene la skill `inventario`, con `disable-model-invocation: true` en la cabecera. A las diez
      escribes `/inventario` y Claude hace el recuento. A las once, en la misma conversación y sin haber compactado,
      preguntas por otra cosa. ¿Qué lleva de la skill esa petición?
    opciones:
      - texto: >-
          Su nombre y su descripción, sin el cuerpo de instrucciones.
        explicacion: >-
          Es lo que viaja de una skill corriente que todavía no se ha usado.
      - texto: >-
          Su descripción en la lista, y su cuerpo en la conversación.
        explicacion: >-
          Sería así con una skill corriente ya usada. Esa línea de la cabecera quita el anuncio.
      - texto: >-
          Su cuerpo en la conversación, sin descripción en la lista.
        correcta: true
        explicacion: >-
          La cabecera la saca de la lista. El cuerpo entró al llamarla, y se reenvía con la conversación.
      - texto: >-
          Ni su descripción en la lista ni su cuerpo en la conversación.
        explicacion: >-
          Así era hasta las diez. Una vez llamada, el cuerpo se queda.
