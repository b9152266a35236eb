preguntas:
  - id: ruta-patron-justo
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una editorial guarda sus libros en `libros/`, con un número variable de subcarpetas. Una regla debe llegar con los
      `.xhtml` de ahí dentro. No debe llegar con las hojas de estilo vecinas ni con los `.xhtml` de `web/`. ¿Qué patrón
      usas?
    opciones:
      - texto: >-
          `libros/*/*.xhtml`
        explicacion: >-
          Solo abarca los que están exactamente una carpeta por debajo. Valdría con una estructura fija.
      - texto: >-
          `libros/**/*`
        explicacion: >-
          Baja a cualquier profundidad, pero incluye las hojas de estilo.
      - texto: >-
          `libros/**/*.xhtml`
        correcta: true
        explicacion: >-
          Fija el punto de partida y la extensión, y deja libre la profundidad.
      - texto: >-
          `**/*.{xhtml,html,htm}`
        explicacion: >-
          No fija el punto de partida, así que también encajan los de `web/`.

  - id: ruta-carpeta-con-dueno
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Todo lo que hay en `marcador/`, sea código, estilos o datos, sigue las normas de un proveedor de estadios. No
      afectan a nada más. El proveedor solo puede subir cambios dentro de esa carpeta, y debe mantenerlas él. ¿Dónde
      van?
    opciones:
      - texto: >-
          En un `CLAUDE.md` guardado junto a ese código.
        correcta: true
        explicacion: >-
          Cubre justo esa carpeta, se carga al leerla y queda al alcance de quien lo mantiene.
      - texto: >-
          En una regla de la raíz con `marcador/**`.
        explicacion: >-
          Se cargaría en el momento adecuado, pero el proveedor no podría modificarla.
      - texto: >-
          En un apartado del `CLAUDE.md` principal.
        explicacion: >-
          Viajaría en todas las peticiones, y queda fuera de lo que el proveedor puede tocar.
      - texto: >-
          En una skill guardada junto a ese código.
        explicacion: >-
          El proveedor podría editarla, pero su cuerpo solo llegaría si alguien la invoca.

  - id: ruta-antes-del-primer-fichero
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En una biblioteca digital, una regla con `**/*.xml` dice: «las fichas nuevas se crean con `nueva_ficha.py`».
      Claude lo cumple si antes ha abierto otra ficha. Cuando crear una es lo primero que hace, la escribe a mano. ¿Qué
      lo arregla?
    opciones:
      - texto: >-
          Añadir `**/*.py` a los patrones de la regla.
        explicacion: >-
          Seguiría dependiendo de una lectura previa, y se cargaría con código que no tiene relación.
      - texto: >-
          Poner esa frase en mayúsculas, la primera.
        explicacion: >-
          El énfasis ayuda cuando un texto llega y se pasa por alto. Este aún no ha llegado.
      - texto: >-
          Guardar la regla en `~/.claude/rules/`.
        explicacion: >-
          Con el mismo patrón esperaría igual, y dejaría de compartirse con el equipo.
      - texto: >-
          Pasar esa frase a una regla sin `paths`.
        correcta: true
        explicacion: >-
          Hace falta antes de tocar ningún fichero, así que debe cargarse al arrancar.

  - id: ruta-convencion-dispersa
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Un juego educativo tiene ficheros `*.nivel.json` en cuarenta carpetas, mezclados con código, y cada mes aparecen
      más. Sus 50 líneas de convenciones deben aplicarse al modificarlos, sin pedirlo y sin ocupar contexto en otros
      trabajos. ¿Cómo las guardas?
    opciones:
      - texto: >-
          En un documento importado desde el `CLAUDE.md` raíz.
        explicacion: >-
          Llegaría sin pedirlo, pero en todas las sesiones: las importaciones no esperan.
      - texto: >-
          En una regla con un patrón para ese nombre.
        correcta: true
        explicacion: >-
          El nombre los identifica estén donde estén, también en las carpetas que aún no existen.
      - texto: >-
          En un `CLAUDE.md` dentro de cada carpeta.
        explicacion: >-
          Serían cuarenta copias, se cargarían con el código vecino y faltarían en las carpetas nuevas.
      - texto: >-
          En una skill que el equipo invoque al editar.
        explicacion: >-
          Ahorra contexto, pero depende de que alguien se acuerde. Encaja mejor con un procedimiento.
