preguntas:
  - id: integradas-cupon
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      La web de una tienda de mascotas tiene novecientos ficheros. Debes averiguar cuáles importan el módulo `cupones`,
      y no sabes nada de cómo está organizada. ¿Con qué empiezas?
    opciones:
      - texto: Con Glob, para listar las rutas que contengan `cupones`.
        explicacion: Daría el propio módulo. Quienes lo importan pueden llamarse de cualquier manera.
      - texto: Con Read, para recorrer el módulo desde su primera línea.
        explicacion: Verías qué importa él, pero no quién lo importa.
      - texto: Con Grep, para hallar las líneas en que aparezca `cupones`.
        correcta: true
        explicacion: Una importación es texto dentro de un fichero, y eso es lo que examina Grep.
      - texto: Con Bash, para ejecutar las pruebas y mirar cuáles lo cargan.
        explicacion: Solo descubriría lo que las pruebas recorren. Sirve cuando la respuesta depende de ejecutar.

  - id: integradas-renombrar-todas
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      En un fichero de dos mil líneas de un alquiler de furgonetas, `km_libres` debe pasar a `km_incluidos` en sus
      catorce apariciones. Ya has comprobado que no forma parte de otros nombres. Edit responde que hay varias
      coincidencias. ¿Qué haces?
    opciones:
      - texto: Repetir esa misma llamada, ahora con `replace_all` activado.
        correcta: true
        explicacion: Quieres el mismo cambio en todas, y sabes que ninguna es ajena.
      - texto: Alargar `old_string` hasta que señale un único lugar.
        explicacion: Es la salida para cambiar una. Aquí harían falta catorce llamadas.
      - texto: Enviar con Write el contenido completo, ya corregido.
        explicacion: Funcionaría, pero reescribe dos mil líneas y puede alterar alguna.
      - texto: Leer de nuevo el fichero y enviar la misma llamada.
        explicacion: Releer ayuda cuando el texto no aparece. Seguiría habiendo catorce coincidencias.

  - id: integradas-modulo-diminuto
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      Debes entender de principio a fin cómo calcula el aforo un parque acuático. Sabes que todo está en tres ficheros
      de cuarenta líneas, los únicos de `aforo/`, y tienes sus rutas. No conoces el nombre de ninguna función. ¿Cómo
      sigues?
    opciones:
      - texto: >-
          Buscar con Grep los nombres exportados y seguir cada uno.
        explicacion: >-
          Así se rastrea quién usa una función en un código grande. Aquí da fragmentos de algo que necesitas entero.
      - texto: >-
          Localizar con Glob los módulos que tratan del asunto.
        explicacion: >-
          Glob da rutas, y ya las tienes.
      - texto: >-
          Leer todos los ficheros de esa carpeta, uno tras otro.
        correcta: true
        explicacion: >-
          Son un puñado de ficheros cortos y todo lo que contienen viene al caso. Buscar antes no ahorra nada.
      - texto: >-
          Traer con `offset` y `limit` solo los tramos relevantes.
        explicacion: >-
          Es para ficheros enormes, cuando una búsqueda ya ha señalado la línea.

  - id: integradas-tras-formatear
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      Claude leyó la configuración de un minigolf y después ejecutó una orden que cambió las tabulaciones por espacios.
      Ahora Edit contesta que no encuentra el texto de `old_string`. ¿Cuál es el paso siguiente?
    opciones:
      - texto: Añadir a ese texto las líneas vecinas que leyó al principio.
        explicacion: Alargar resuelve el exceso de coincidencias. Aquí no hay ninguna, y añadiría más texto desfasado.
      - texto: Volver a leer ese tramo y copiar de ahí el fragmento.
        correcta: true
        explicacion: La coincidencia es exacta, sangría incluida, y lo que Claude leyó ya no es lo que hay.
      - texto: Activar `replace_all` y enviar lo mismo.
        explicacion: Cambia todas las coincidencias, que son cero.
      - texto: Reescribir el fichero con Write a partir de lo que leyó.
        explicacion: Partiría de la copia antigua y desharía el trabajo de la orden.
