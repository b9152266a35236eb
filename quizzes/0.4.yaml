preguntas:
  - id: sesion-como-seguir
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Has terminado con Claude las facturas de marzo. Ahora toca el cartel de una feria, y no quieres que viaje nada de
      lo hablado. Acabas de corregir dos instrucciones en el `CLAUDE.md` de la raíz, y deben sustituir a las antiguas.
      ¿Cómo sigues?
    opciones:
      - texto: >-
          Ejecutar `/compact` y escribir después el mensaje siguiente.
        explicacion: >-
          Recarga las instrucciones, pero conserva un resumen de las facturas. Es para una tarea a medias.
      - texto: >-
          Ejecutar `/clear` y escribir después el mensaje siguiente.
        correcta: true
        explicacion: >-
          Vuelve a sacar del disco el contexto del proyecto y empieza una conversación vacía.
      - texto: >-
          Ejecutar `/resume` y escribir después el mensaje siguiente.
        explicacion: >-
          Recupera una conversación anterior con su historial. Sirve si la vaciaste sin querer.
      - texto: >-
          Escribir el mensaje siguiente, sin ninguna orden previa.
        explicacion: >-
          Seguirían viajando la copia antigua y todo el historial. Guardar el fichero no recarga nada.

  - id: sesion-que-queda-del-fichero
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      En tu segundo mensaje, Claude leyó una lista de invitados de 8000 tokens. Después moviste esa lista a otra
      carpeta, y desde entonces solo se ha hablado del menú. Vas por el décimo mensaje, con la ventana holgada y sin
      haber usado ninguna orden. ¿Qué lleva de la lista esta petición?
    opciones:
      - texto: >-
          El texto entero, tal como estaba cuando Claude lo leyó.
        correcta: true
        explicacion: >-
          Lo leído forma parte del historial y se reenvía, aunque cambies de tema o muevas el fichero.
      - texto: >-
          Lo que haya recogido de él un resumen de la conversación.
        explicacion: >-
          El resumen aparece al compactar. El mero paso de los mensajes no resume nada.
      - texto: >-
          Nada de su contenido, que sigue guardado en el disco.
        explicacion: >-
          Dejaría de viajar tras `/clear`. Lo que pase en el disco no cambia el historial.
      - texto: >-
          El texto entero dos veces, antes y después de un cambio.
        explicacion: >-
          Haría falta que Claude lo hubiera leído de nuevo tras un cambio. Solo hubo una lectura.

  - id: sesion-euros-o-pesos
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      A media sesión cambias «precios en euros» por «precios en pesos» en el `CLAUDE.md` de la raíz, el único sitio que
      nombra una moneda. Guardas, sales del programa, lo abres de nuevo con `claude` y escribes «hola». ¿Qué contiene
      esa petición?
    opciones:
      - texto: >-
          Euros en el contexto del proyecto, y pesos en la conversación.
        explicacion: >-
          Es lo que se observa tras la primera edición si sigues en la misma sesión: copia antigua y un aviso.
      - texto: >-
          Euros en el contexto del proyecto, y pesos en ninguna parte.
        explicacion: >-
          Pasa cuando no recargas y el aviso no llega, como en el modo no interactivo.
      - texto: >-
          Pesos en el contexto del proyecto, y euros en ninguna parte.
        correcta: true
        explicacion: >-
          Al arrancar se saca una copia nueva del disco, y la conversación empieza vacía.
      - texto: >-
          Pesos en el contexto del proyecto, y euros en la conversación.
        explicacion: >-
          Podría pasar tras `/compact`, si el resumen mencionara los euros. Aquí no queda historial.

  - id: sesion-que-lineas-viajan
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Vas guardando líneas en el `CLAUDE.md` de la raíz. Antes de abrir la sesión, añades la de los precios. Ya dentro,
      añades la de los correos y ejecutas `/compact`. Después añades la de las fechas, ejecutas `/context`, añades la de
      los avisos, envías un mensaje y añades la de las fotos. ¿Cuáles están ahora en el contexto del proyecto?
    opciones:
      - texto: >-
          La línea que añadiste sobre el formato de las fechas.
        explicacion: >-
          La guardaste después de la última recarga. `/context` muestra lo cargado, sin renovarlo.
      - texto: >-
          La línea que añadiste sobre el idioma de los avisos.
        explicacion: >-
          Enviar un mensaje no renueva la copia. Esa línea solo está en el disco.
      - texto: >-
          La línea que añadiste sobre el redondeo de los precios.
        correcta: true
        explicacion: >-
          Ya estaba en la copia del arranque, y sigue en la que se sacó al compactar.
      - texto: >-
          La línea que añadiste sobre los nombres de las fotos.
        explicacion: >-
          Guardar cambia el fichero del disco. Entrará con la próxima recarga.
      - texto: >-
          La línea que añadiste sobre el tono de los correos.
        correcta: true
        explicacion: >-
          `/compact` vuelve a sacar del disco el contexto del proyecto, y ya la habías guardado.

  - id: sesion-que-version-copio
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Guardas `pagos/CLAUDE.md` a las 9:00 y abres una sesión en la raíz a las 9:30. Lo cambias a las 10:00, y a las
      10:30 Claude lee `envios/tarifas.txt`, su única lectura del día. Lo cambias otra vez a las 11:00 y ejecutas
      `/compact`. ¿Qué versión lleva tu mensaje siguiente?
    opciones:
      - texto: >-
          La versión que guardaste en el editor a las 9:00.
        explicacion: >-
          Al arrancar se copia el `CLAUDE.md` de la raíz. El de una subcarpeta espera a una lectura.
      - texto: >-
          La versión que guardaste en el editor a las 10:00.
        explicacion: >-
          Habría entrado a las 10:30 si el fichero leído fuera de `pagos/`.
      - texto: >-
          La versión que guardaste en el editor a las 11:00.
        explicacion: >-
          Compactar recarga el contexto del proyecto, que no incluye este fichero. Entraría al leer ahora algo de
          `pagos/`.
      - texto: >-
          Ninguna de las versiones que has guardado en el editor.
        correcta: true
        explicacion: >-
          Las instrucciones de una subcarpeta esperan a que Claude lea un fichero suyo, y eso no ha ocurrido.
