necesita: [cliente, python]
pasos:
  - paso: 1
    comprueba:
      - fichero: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md}
        si_no_sale: no aparece
      - valor: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, en: /description}
        si_no_sale: Falta algo
      - valor: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, en: /argument-hint}
        si_no_sale: Falta algo
      - programa: recibe_la_pelicula
    tropiezos:
      - fichero: {ruta: casa/.claude/skills/subtitulos/SKILL.md}
        fallo: La has guardado en tu carpeta personal, y así el equipo no la recibe.
        si_no_sale: no aparece
    pistas:
      - Ctrl-E abre el fichero en su carpeta. Son dos partes, la cabecera y los pasos.
      - Entre dos líneas `---` van `description` y `argument-hint`. Debajo, los pasos que hay ahora en `CLAUDE.md`.
      - Sirve el ejemplo del apartado «Una carpeta y un fichero», que puedes releer con `camino leer 3.2`.
  - paso: 2
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.md, no_contiene: [42 caracteres, se solapan]}
        fallo: El procedimiento sigue en CLAUDE.md, y viaja en todas las peticiones.
        si_no_sale: no queda bien
      - fichero: {ruta: proyecto/CLAUDE.md, contiene: [UTC, aforo]}
        fallo: Has quitado una norma que debe aplicarse sin que nadie la pida.
        si_no_sale: no queda bien
      - contexto: {carga: inicio, no_contiene: [42 caracteres]}
        fallo: El procedimiento se sigue cargando al inicio, desde una importación o una regla.
    pistas:
      - ¿Qué líneas te servirían en marzo, con la venta de abonos?
      - Borra desde «## Auditoría de subtítulos» hasta el final.
  - paso: 3
    comprueba:
      - programa: aislada
    pistas:
      - Buscas el campo que entrega el cuerpo a un subagente.
      - "Escribe `context: fork` entre los dos `---`, guarda y ejecuta la orden."
  - paso: 4
    comprueba:
      - programa: no_edita
      - valor: {ruta: proyecto/.claude/settings.json, en: /permissions, igual: {defaultMode: acceptEdits}}
        fallo: Has cambiado los permisos de todo el proyecto, y solo había que limitar la skill.
        si_no_sale: se sigue aplicando
      - programa: desde_la_cabecera
    pistas:
      - Prueba primero con `allowed-tools`, y mira qué pasa. Después vuelve a la tabla de la lección.
      - "Añade `disallowed-tools: Edit Write Bash` a la cabecera."
  - paso: 5
    comprueba:
      - programa: variante_personal
    pistas:
      - Tiene la misma forma que la del equipo. Cambian la carpeta, el nombre y el último paso.
      - Copia la del equipo y termina con «Devuelve el resumen en una tabla».

solucion:
  explicacion: |
    El procedimiento pasa a una skill del proyecto. `context: fork` deja la lectura en un subagente, y
    `disallowed-tools` le impide editar. La variante personal vive en `~/.claude/skills/`, con otro nombre.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"

alternativas:
  - explicacion: El subagente Explore no tiene herramientas de edición, así que también sirve.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: "disallowed-tools: Edit Write Bash", a: "agent: Explore"}
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: $ARGUMENTS, a: $0}
      - escribe: /subtitulos faro
  - explicacion: La orden sale de la carpeta, así que un `name` repetido en la variante no tapa la del equipo.
    acciones:
      - copia: solucion
      - cambia: {ruta: casa/.claude/skills/subtitulos-tabla/SKILL.md, de: "description:", a: "name: subtitulos\ndescription:"}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"

errores:
  - nombre: dejar también el procedimiento en CLAUDE.md
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/CLAUDE.md, texto: Señala las líneas de más de 42 caracteres.}
    paso: 2
    dice: viaja en todas las peticiones
  - nombre: no aislar la skill
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: "context: fork", a: "fork: true"}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
    paso: 3
    dice: conversación principal
  - nombre: restringir con allowed-tools
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: "disallowed-tools: Edit Write Bash", a: "allowed-tools: Read"}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
    paso: 4
    dice: ha podido editar
  - nombre: una variante con el mismo nombre
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
      - crea_carpeta: casa/.claude/skills/subtitulos
      - anade: {ruta: casa/.claude/skills/subtitulos/SKILL.md, texto: Dame una tabla.}
    paso: 5
    dice: como la del equipo
  - nombre: vetar también la lectura
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: Edit Write Bash, a: Read Edit Write Bash}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
    paso: 3
    dice: no ha podido leer
  - nombre: denegar la edición en los ajustes locales
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, de: "disallowed-tools: Edit Write Bash", a: "allowed-tools: Read"}
      - anade: {ruta: proyecto/.claude/settings.local.json, texto: '{"permissions": {"deny": ["Edit"]}}'}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
    paso: 4
    dice: también fuera de la skill
  - nombre: adaptar a tu gusto la skill del equipo
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/.claude/skills/subtitulos/SKILL.md, texto: Dame el resumen en una tabla.}
      - ejecuta: camino laboratorio -- claude -p "/subtitulos faro"
    paso: 5
    dice: ese gusto es solo tuyo
