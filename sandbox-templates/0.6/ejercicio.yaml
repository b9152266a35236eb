pasos:
  - paso: 1
    comprueba:
      - sesion: {}
    pistas:
      - Son dos órdenes, cada una con su Intro. La primera solo informa; la segunda abre la sesión.
  - paso: 2
    comprueba:
      - peticion: {contiene: [Redacta el parte diario], no_contiene: [peligro de aludes]}
        fallo: Falta una petición que anuncie la skill del parte y no lleve su cuerpo. Escribe /clear y saluda.
    pistas:
      - Vale cualquier frase que no empiece por una barra.
      - Si ya has llamado a `/parte`, su cuerpo se reenvía. Escribe `/clear` y después el mensaje.
  - paso: 3
    comprueba:
      - peticion: {capa: conversacion, contiene: [peligro de aludes]}
        fallo: La conversación aún no lleva los pasos del parte.
        si_no_sale: cuerpo de la skill no llega
    pistas:
      - Una skill se llama por el nombre de su carpeta, como una orden de la sesión.
      - Escribe `/parte` y pulsa Intro.
  - paso: 4
    comprueba:
      - contexto: {ruta: proyecto/.claude/skills/cierre/SKILL.md, carga: al-usar}
        si_no_sale: sigue anunciándose
      - contexto: {ruta: proyecto/.claude/skills/parte/SKILL.md, carga: descripcion}
        si_no_sale: ya no conoce la skill del parte
    pistas:
      - La cabecera es lo que hay entre las dos filas de guiones. Ahora solo tiene `description`.
      - "La línea 3 del fichero tiene que ser `disable-model-invocation: true`, y la 4, `---`."
  - paso: 5
    comprueba:
      - peticion: {contiene: [Marca como anulada]}
        fallo: Ninguna petición lleva todavía los pasos del cierre.
        si_no_sale: cuerpo de la skill no llega
      - peticion: {contiene: [Marca como anulada], no_contiene: [anula las reservas pendientes]}
        fallo: La lista de skills aún lleva la descripción del cierre.
        si_no_sale: sigue anunciándose
    pistas:
      - La lista de skills que ya se envió no se reescribe. ¿Qué orden empieza de cero?
      - Escribe `/clear`, pulsa Intro y escribe `/cierre`.

solucion:
  explicacion: |
    Con la sesión abierta, saluda y escribe `/parte`. Añade a la skill del cierre la línea que ves abajo, y termina con
    `/clear` y `/cierre`. Su descripción deja de viajar, pero su cuerpo llega cuando tú lo pides.
  acciones:
    - escribe: Buenos días
    - escribe: /parte
    - copia: solucion
    - escribe: /clear
    - escribe: /cierre

alternativas:
  - explicacion: editar primero y hacerlo todo en una sesión
    acciones:
      - cambia:
          ruta: proyecto/.claude/skills/cierre/SKILL.md
          de: "description:"
          a: "name: cierre\ndisable-model-invocation: true\ndescription:"
      - escribe: Hola
      - escribe: /parte de mañana
      - escribe: /cierre

errores:
  - nombre: hablar de la skill sin llamarla
    acciones:
      - escribe: Buenos días
      - escribe: Quiero el parte
    paso: 3
    dice: cuerpo de la skill no llega
  - nombre: poner la línea fuera de la cabecera
    acciones:
      - escribe: Buenos días
      - escribe: /parte
      - anade: {ruta: proyecto/.claude/skills/cierre/SKILL.md, texto: "disable-model-invocation: true"}
    paso: 4
    dice: sigue anunciándose
  - nombre: ocultar las dos skills
    acciones:
      - escribe: Buenos días
      - escribe: /parte
      - copia: solucion
      - cambia:
          ruta: proyecto/.claude/skills/parte/SKILL.md
          de: "description:"
          a: "disable-model-invocation: true\ndescription:"
    paso: 4
    dice: ya no conoce la skill del parte
  - nombre: no recargar
    acciones:
      - escribe: Buenos días
      - escribe: /parte
      - copia: solucion
      - escribe: /cierre
    paso: 5
    dice: sigue anunciándose
