pasos:
  - paso: 1
    comprueba:
      - contexto:
          carga: inicio
          no_contiene: [nació como una hoja, se perdió en una mudanza, repartidos en carpetas, están los documentos,
                        aplicación de móvil, cambiar el logotipo]
      - contexto:
          carga: inicio
          contiene:
            - Un albarán nunca se borra
            - se anula con otro
            - Los pesos se guardan en kilos, sin decimales
            - Los datos bancarios de los socios no salen en ningún informe
        si_no_sale: perdido una instrucción
    pistas:
      - Lee la sección frase a frase. Seis cuentan cosas; una dice qué hacer.
      - Deja la línea del albarán, mejor bajo «Normas», y borra las otras seis y el título.
  - paso: 2
    comprueba:
      - contexto: {carga: inicio, no_contiene: [Hojiblanca]}
        si_no_sale: sigue entrando al inicio
      - contexto: {carga: inicio, contiene: [docs/variedades.md]}
        si_no_sale: Nada lleva ya hasta la tabla
      - fichero: {ruta: proyecto/docs/variedades.md, contiene: [Picual, Hojiblanca, Verdial, con el código MEZ]}
        si_no_sale: Nada lleva ya hasta la tabla
    pistas:
      - Lo que trae la tabla es un solo carácter.
      - Quita la `@` que hay delante de `docs/variedades.md`, y di en esa línea cuándo leerlo.
  - paso: 3
    comprueba:
      - contexto: {ruta: proyecto/.claude/rules/etiquetas.md, llega: false}
        si_no_sale: sigue entrando al inicio
      - contexto: {ruta: proyecto/.claude/rules/etiquetas.md, llega: true, tras_leer: proyecto/etiquetas/botella.txt}
        si_no_sale: no llega cuando toca
      - contexto: {ruta: proyecto/.claude/rules/etiquetas.md, llega: false, tras_leer: proyecto/albaranes.csv}
        si_no_sale: no llega cuando toca
      - contexto:
          ruta: proyecto/.claude/rules/etiquetas.md
          contiene: [lleva el lote, en mililitros hasta 750, no contiene mezcla, se copia del análisis,
                     en la parte de atrás, sobre el código de barras]
        si_no_sale: perdido una instrucción
    pistas:
      - La cabecera va en la primera línea, entre dos filas de tres guiones, y su clave es `paths`.
      - "Son tres líneas: `---`, `paths: [\"etiquetas/**\"]` y `---`."
  - paso: 4
    comprueba:
      - contexto: {ruta: proyecto/.claude/skills/liquidar/SKILL.md, carga: [inicio, descripcion, al-usar]}
        si_no_sale: La skill no aparece
      - contexto: {carga: inicio, no_contiene: [Descuenta los anticipos]}
        si_no_sale: sigue entrando al inicio
      - contexto:
          ruta: proyecto/.claude/skills/liquidar/SKILL.md
          contiene: [Suma los kilos, Multiplica cada entrega, Aplica el precio, Descuenta los anticipos,
                     Redondea al céntimo, Comprueba que la suma, Prepara una hoja]
        si_no_sale: perdido una instrucción
      - contexto: {sin_avisos: importacion-rota}
        si_no_sale: importación rota
    tropiezos:
      - fichero: {ruta: proyecto/.claude/skills/liquidar.md}
        fallo: Claude Code no ve una skill suelta en .claude/skills.
        si_no_sale: La skill no aparece
    pistas:
      - Pulsa Ctrl-E y borra la línea que empieza por «Pago a los socios».
      - "`mv` mueve un fichero y, de paso, le cambia el nombre. Con Tab se escribe cada orden."
  - paso: 5
    comprueba:
      - valor: {ruta: proyecto/.claude/skills/liquidar/SKILL.md, en: /description}
        si_no_sale: descripción no se entiende
      - contexto: {presupuesto: 400, sin_avisos: true}
    pistas:
      - Las tres líneas van antes del título, sin nada encima.
      - Si aún sobran tokens, `camino contexto --secciones` dice dónde están.

solucion:
  explicacion: |
    La norma del albarán sube con las demás, y el resto de la historia se borra. La tabla se nombra sin arroba, la regla
    recibe `paths` y el pago pasa a ser una skill. `docs/liquidar.md` ya no existe, ni la línea que lo importaba.
  acciones:
    - copia: solucion
    - borra: proyecto/docs/liquidar.md

alternativas:
  - explicacion: la historia en un comentario, una regla general y una skill que solo llamas tú
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/CLAUDE.md
          de: "- Un albarán nunca se borra: se anula con otro."
          a: "\n<!-- El programa nació como una hoja de cálculo. -->"
      - anade: {ruta: proyecto/.claude/rules/albaranes.md, texto: "Un albarán nunca se borra: se anula con otro."}
      - cambia: {ruta: proyecto/.claude/rules/etiquetas.md, de: "\n  - \"etiquetas/**\"", a: " etiquetas/*.txt"}
      - cambia:
          ruta: proyecto/.claude/skills/liquidar/SKILL.md
          de: "description:"
          a: "disable-model-invocation: true\ndescription:"

errores:
  - nombre: borrar la historia con su norma
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/CLAUDE.md, de: "- Un albarán nunca se borra: se anula con otro.", a: ""}
    paso: 1
    dice: perdido una instrucción
  - nombre: cambiar la frase y dejar la arroba
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/CLAUDE.md, de: lee docs/, a: lee @docs/}
    paso: 2
    dice: sigue entrando al inicio
  - nombre: guardar la skill sin su carpeta
    acciones:
      - copia: solucion
      - borra: proyecto/.claude/skills/liquidar/SKILL.md
      - anade: {ruta: proyecto/.claude/skills/liquidar.md, texto: Suma los kilos de cada socio.}
    paso: 4
    dice: La skill no aparece
  - nombre: mover el fichero y dejar la importación
    acciones:
      - copia: solucion
      - borra: proyecto/docs/liquidar.md
      - anade: {ruta: proyecto/CLAUDE.md, texto: "Pago a los socios: @docs/liquidar.md"}
    paso: 4
    dice: importación rota
  - nombre: dejar dos puntos sin comillas en la descripción
    acciones:
      - copia: solucion
      - borra: proyecto/docs/liquidar.md
      - cambia: {ruta: proyecto/.claude/skills/liquidar/SKILL.md, de: "description:", a: "description: Pago:"}
    paso: 5
    dice: descripción no se entiende
