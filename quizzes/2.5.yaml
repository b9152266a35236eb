preguntas:
  - id: integradas-cupon
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      La web de una tienda de mascotas tiene novecientos ficheros. Debes averiguar cuáles importan el módulo `cupones`, y
      no sabes nada de cómo está organizada. ¿Con qué empiezas?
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
      En un fichero de dos mil líneas de un alquiler de furgonetas, `km_libres` debe pasar a `km_incluidos` en sus catorce
      apariciones. Ya has comprobado que no forma parte de otros nombres. Edit responde que hay varias coincidencias. ¿Qué
      haces?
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

  - id: integradas-borrar-aforo
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      En el código de un parque acuático, Grep encuentra `calcAforo` dos veces: su definición y, en `index.ts`, la línea
      `export { calcAforo as plazas }`. Claude propone borrarla porque nadie la llama. ¿Qué falta por hacer?
    opciones:
      - texto: Repetir esa búsqueda con `count`, para confirmar el total.
        explicacion: Contaría las mismas dos líneas.
      - texto: Buscar con Glob los ficheros que se llamen `plazas`.
        explicacion: El nombre nuevo es de una función. Sus usos están en el contenido, no en las rutas.
      - texto: Leer todos los ficheros de la carpeta donde se define.
        explicacion: Gasta contexto y deja fuera a quien la importe desde otra carpeta.
      - texto: Buscar con Grep el nombre con que sale del módulo.
        correcta: true
        explicacion: Quien la usa a través de `index.ts` escribe `plazas`, y la primera búsqueda no podía verlo.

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
