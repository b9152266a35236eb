preguntas:
  - id: sesion-edicion-a-mitad
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Llevas una hora de migración con Claude y queda la mitad. Acabas de corregir dos instrucciones en el `CLAUDE.md`
      de la raíz. Quieres que el texto corregido sustituya al antiguo sin perder lo esencial de lo decidido. ¿Qué haces?
    opciones:
      - texto: >-
          Ejecutar `/compact` y continuar con el paso siguiente.
        correcta: true
        explicacion: >-
          Recarga del disco el contexto del proyecto y deja un resumen del historial. Cumple las dos condiciones.
      - texto: >-
          Ejecutar `/clear` y continuar con el paso siguiente.
        explicacion: >-
          Carga el texto corregido, pero la conversación empieza vacía y las decisiones se quedan fuera. Sería lo
          adecuado con la migración terminada.
      - texto: >-
          Ejecutar `/context` y continuar con el paso siguiente.
        explicacion: >-
          Muestra qué ocupa la ventana, sin recargar nada. La copia antigua seguiría en cada petición.
      - texto: >-
          Pedirle que lea el fichero y continuar con el paso siguiente.
        explicacion: >-
          La lectura añade el texto nuevo a la conversación, pero no retira la copia antigua. El modelo recibiría las
          dos versiones.

  - id: sesion-que-se-reenvia
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      En el segundo turno, Claude leyó entero un registro de errores de 8000 tokens. Vas por el sexto, con la ventana
      holgada y sin haber compactado, y escribes «gracias». ¿Qué lleva esa petición de aquel registro?
    opciones:
      - texto: >-
          Una referencia, porque el texto ya quedó en la caché.
        explicacion: >-
          La caché evita procesar otra vez un comienzo idéntico. El texto se envía igualmente, y ocupa lo mismo en la
          ventana.
      - texto: >-
          El texto que se leyó, porque forma parte del historial.
        correcta: true
        explicacion: >-
          Los resultados de las herramientas se reenvían con el resto de la conversación, vengan o no al caso.
      - texto: >-
          Nada, porque tu mensaje trata de otro asunto.
        explicacion: >-
          Claude Code no escoge el historial según el tema del mensaje. Una sola palabra viaja con todo lo anterior.
      - texto: >-
          Un resumen, porque han pasado ya varios turnos.
        explicacion: >-
          El resumen aparece al compactar, a mano o porque la ventana se llena. El mero paso de los turnos no resume
          nada.

  - id: sesion-aviso-no-es-recarga
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      En una sesión interactiva recién abierta con Claude Code 2.1.358, cambias «precios en euros» por «precios en
      pesos» en el `CLAUDE.md` de la raíz. En su respuesta siguiente, sin usar ninguna herramienta, Claude menciona los
      pesos. ¿Qué contenía la petición?
    opciones:
      - texto: >-
          Pesos en el contexto del proyecto, y nada sobre euros.
        explicacion: >-
          Así quedaría tras `/clear` o en una sesión nueva. Guardar el fichero no renueva la copia.
      - texto: >-
          Pesos en el contexto del proyecto, y euros en la conversación.
        explicacion: >-
          El reparto es el contrario: la capa del proyecto se copió al abrir, y las novedades se añaden al final.
      - texto: >-
          Euros en el contexto del proyecto, y pesos en la conversación.
        correcta: true
        explicacion: >-
          La copia inicial no cambia. En esa versión se observa que la primera edición llega aparte, como un aviso en la
          conversación.
      - texto: >-
          Euros en el contexto del proyecto, y pesos en la capa de sistema.
        explicacion: >-
          La copia sí sigue en euros, pero tus ediciones no van a la capa de sistema. Tocarla obligaría a procesar de
          nuevo todo lo que la sigue.

  - id: sesion-que-pasa-tras-clear
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Durante una sesión añades una línea al `CLAUDE.md` de la raíz, dictas una preferencia en un mensaje y haces que
      Claude lea `precios.csv`. Nada de ello pasa a la memoria automática. Ejecutas `/clear` y saludas. ¿Qué viaja con
      el saludo?
    opciones:
      - texto: >-
          La línea que escribiste en el editor.
        correcta: true
        explicacion: >-
          `/clear` vuelve a leer del disco el contexto del proyecto, así que la copia nueva la incluye.
      - texto: >-
          Las definiciones de las herramientas.
        correcta: true
        explicacion: >-
          Pertenecen a la capa de sistema, que acompaña también a una conversación recién empezada.
      - texto: >-
          La preferencia que diste en el chat.
        explicacion: >-
          Solo estaba en el historial. Para que dure de una conversación a otra, escríbela en `CLAUDE.md`.
      - texto: >-
          Las filas del fichero que Claude leyó.
        explicacion: >-
          Eran el resultado de una herramienta, dentro de la conversación. El fichero sigue en el disco, pero habría que
          leerlo otra vez.
      - texto: >-
          Un resumen de los turnos anteriores.
        explicacion: >-
          El resumen es cosa de `/compact`. Con `/clear` no pasa nada del historial a la conversación nueva.

  - id: sesion-anidado-antes-de-cargar
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Abres una sesión en la raíz a las 9:00. A las 9:10 editas `pagos/CLAUDE.md`. A las 9:20 Claude lee por primera vez
      un fichero de `pagos/`. A las 9:30 editas de nuevo esas instrucciones. ¿De qué versión es la copia completa que
      lleva la sesión a las 9:40?
    opciones:
      - texto: >-
          De la que había al arrancar la sesión.
        explicacion: >-
          Eso pasa con el `CLAUDE.md` de la raíz. El de una subcarpeta todavía no se había copiado a las 9:00.
      - texto: >-
          De la que guardaste a las 9:10.
        correcta: true
        explicacion: >-
          La copia se hizo a las 9:20, con lo que había entonces en el disco. El cambio posterior no reescribe el
          historial; como mucho, añade un aviso.
      - texto: >-
          De la que guardaste la segunda vez.
        explicacion: >-
          A las 9:30 la copia ya estaba en el historial. Haría falta recargar y leer otra vez un fichero de esa carpeta.
      - texto: >-
          De ninguna, mientras no recargues.
        explicacion: >-
          Las instrucciones de una subcarpeta no esperan a una recarga: entran con la primera lectura de un fichero
          suyo.
