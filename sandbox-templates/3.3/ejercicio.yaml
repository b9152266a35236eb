necesita: [cliente, python]
pasos:
  - paso: 1
    comprueba:
      - programa: recorre
    pistas:
      - En la guía basta con `claude -p "Recorre el proyecto"`.
  - paso: 2
    comprueba:
      - fichero: {ruta: proyecto/.claude/rules/migraciones.md, contiene: [deshacerse]}
        si_no_sale: Falta el texto
      - contexto: {ruta: proyecto/.claude/rules/migraciones.md, llega: false}
        si_no_sale: viaja siempre
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: true, tras_leer: proyecto/aulas/migraciones/004_salas.sql}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: true, tras_leer: proyecto/migraciones/001_alumnado.sql}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: true, tras_leer: proyecto/cursos/cuerda/violin/migraciones/2027/enero/alta.sql}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: false, tras_leer: proyecto/informes/asistencia.sql}
        si_no_sale: abarca de más
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: false, tras_leer: proyecto/aulas/migraciones/LEEME.md}
        si_no_sale: abarca de más
      - contexto:
          {ruta: proyecto/.claude/rules/migraciones.md, llega: false, tras_leer: proyecto/informes/migraciones_pendientes.sql}
        si_no_sale: abarca de más
    pistas:
      - El patrón actual empieza en la raíz y no baja de `migraciones`. Hay que soltarlo por los dos lados.
      - Es la tercera fila de la tabla de la lección.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/.claude/rules/traducciones.md, contiene: [los marcadores]}
        si_no_sale: Falta el texto
      - contexto: {ruta: proyecto/.claude/rules/traducciones.md, llega: false}
        si_no_sale: viaja siempre
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: true, tras_leer: proyecto/aulas/textos.es.json}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: true, tras_leer: proyecto/cursos/piano/textos.pt.yaml}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: true, tras_leer: proyecto/textos.fr.yaml}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: true, tras_leer: proyecto/pagos/web/recibos/textos.es-MX.json}
        si_no_sale: se queda corto
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: false, tras_leer: proyecto/cursos/piano/temario.json}
        si_no_sale: abarca de más
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: false, tras_leer: proyecto/aulas/contextos.es.json}
        si_no_sale: abarca de más
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: false, tras_leer: proyecto/aulas/textos.test.ts}
        si_no_sale: abarca de más
      - contexto:
          {ruta: proyecto/.claude/rules/traducciones.md, llega: false, tras_leer: proyecto/aulas/textos_antiguos.json}
        si_no_sale: abarca de más
    pistas:
      - Aquí la carpeta da igual, y lo que cuenta es el nombre. El idioma es un comodín entre dos puntos.
      - 'Usa `"**/textos.*.{json,yaml}"`, o un patrón para cada extensión.'
  - paso: 4
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.md, no_contiene: [los marcadores]}
        fallo: La convención de las traducciones sigue en la raíz.
        si_no_sale: viaja siempre
      - contexto: {carga: inicio, contiene: [generador]}
        fallo: Falta la línea del generador. Claude la necesita antes de tocar ninguna migración.
    pistas:
      - Borra el título «Si editas una traducción» y lo que lleva debajo.
  - paso: 5
    comprueba:
      - programa: cada_una_a_su_tiempo
    pistas:
      - Es la orden del paso 1. El veredicto no cambia hasta que la repites.

solucion:
  explicacion: |
    Las migraciones se distinguen por su carpeta: `**/migraciones/**/*.sql`. Las traducciones, por su nombre:
    `**/textos.*.{json,yaml}`. La línea del generador sigue en la raíz porque hace falta antes de la primera lectura.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p "Recorre el proyecto"

alternativas:
  - explicacion: Un patrón por extensión, sin llaves, y el recorrido dentro de una sesión.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/rules/traducciones.md, de: '"**/textos.*.{json,yaml}"', a: "textos.*.json\n  - textos.*.yaml"}
      - escribe: Hola
      - escribe: recorre el proyecto, por favor

errores:
  - nombre: un patrón que no baja a las subcarpetas
    acciones:
      - ejecuta: camino laboratorio -- claude -p "Recorre el proyecto"
      - cambia: {ruta: proyecto/.claude/rules/migraciones.md, de: '"migraciones/', a: '"**/migraciones/'}
    paso: 2
    dice: se queda corto
  - nombre: todos los ficheros SQL
    acciones:
      - ejecuta: camino laboratorio -- claude -p "Recorre el proyecto"
      - cambia: {ruta: proyecto/.claude/rules/migraciones.md, de: '"migraciones/', a: '"**/'}
    paso: 2
    dice: abarca de más
  - nombre: una regla sin paths
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.claude/rules/traducciones.md, de: "paths:", a: "globs:"}
      - ejecuta: camino laboratorio -- claude -p "Recorre el proyecto"
    paso: 3
    dice: viaja siempre
  - nombre: dejar el apartado en la raíz
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/CLAUDE.md, texto: "Si editas una traducción, respeta los marcadores."}
      - ejecuta: camino laboratorio -- claude -p "Recorre el proyecto"
    paso: 4
    dice: sigue en la raíz
