preguntas:
  - id: carga-cuales-han-llegado
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Un restaurante tiene un `CLAUDE.md` en `cocina/` y otro en `sala/`, y tres reglas: `precios.md`, sin cabecera;
      `fotos.md`, limitada a `web/**`, y `turnos.md`, limitada a `**/*.csv`. Abres la sesión en la raíz y dices: «Luego
      veremos los turnos de la cocina». Claude lee solo `web/carta.html`. ¿Qué ha recibido?
    opciones:
      - texto: >-
          Las instrucciones escritas en el fichero `cocina/CLAUDE.md`.
        explicacion: >-
          Nombrar la cocina en un mensaje no es leer un fichero de esa carpeta.
      - texto: >-
          Las instrucciones escritas en el fichero `sala/CLAUDE.md`.
        explicacion: >-
          Esperan a una lectura dentro de `sala/`, y no ha habido ninguna.
      - texto: >-
          Las instrucciones escritas en el fichero `.claude/rules/precios.md`.
        correcta: true
        explicacion: >-
          Una regla sin `paths` entra al arrancar, trate de lo que trate la sesión.
      - texto: >-
          Las instrucciones escritas en el fichero `.claude/rules/fotos.md`.
        correcta: true
        explicacion: >-
          `web/carta.html` encaja en `web/**`, y su lectura trae la regla.
      - texto: >-
          Las instrucciones escritas en el fichero `.claude/rules/turnos.md`.
        explicacion: >-
          Cuenta el patrón, no el nombre de la regla ni el tema del mensaje. No se ha leído ningún `.csv`.

  - id: carga-donde-ponerla
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Las cuatro personas de una editorial acuerdan que Claude no debe dar por seguras las fechas de publicación. Hasta
      hoy solo lo tenías apuntado tú. El asunto sale al tocar contratos, al revisar la web y en consultas en las que no
      se abre ningún fichero. ¿Dónde va la instrucción?
    opciones:
      - texto: >-
          En el `CLAUDE.md` personal, dentro de `~/.claude/`.
        explicacion: >-
          Te seguiría a todos tus proyectos, pero las otras tres personas no la recibirían.
      - texto: >-
          En el `CLAUDE.md` de la raíz del proyecto.
        correcta: true
        explicacion: >-
          Se comparte con el proyecto y entra al arrancar, sin depender de ninguna lectura.
      - texto: >-
          En el `CLAUDE.md` de una subcarpeta del proyecto.
        explicacion: >-
          Solo llegaría al leer algo de esa carpeta. Es el sitio de lo que vale para ella sola.
      - texto: >-
          En una regla de `.claude/rules/`, con un patrón en `paths`.
        explicacion: >-
          Serviría para un tipo de fichero. En una consulta sin lecturas no llegaría.

  - id: carga-por-que-no-cumple
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      El `CLAUDE.md` de la raíz de una agencia pide escribir las distancias en kilómetros. Claude lo cumple toda la
      mañana. En cuanto lee un fichero de `rutas/`, que tiene sus propias instrucciones, empieza a alternar kilómetros y
      millas. La conversación conserva todos sus mensajes. ¿Cuál es la causa más probable?
    opciones:
      - texto: >-
          La instrucción está en un fichero personal, que los demás no reciben.
        explicacion: >-
          Explicaría que funcionase en tu equipo y en otro no. Esta instrucción está en el proyecto.
      - texto: >-
          La instrucción espera a una lectura que todavía no ha ocurrido.
        explicacion: >-
          La de la raíz entra al arrancar, y Claude ya la estaba cumpliendo.
      - texto: >-
          La instrucción llegó, pero se resumió al compactar la conversación.
        explicacion: >-
          Eso les pasa a las instrucciones tardías, y aquí no se ha compactado.
      - texto: >-
          La instrucción llegó, pero otro fichero cargado dice lo contrario.
        correcta: true
        explicacion: >-
          La lectura trajo `rutas/CLAUDE.md`. Los textos se suman y, si se contradicen, Claude puede seguir cualquiera.

  - id: carga-cuando-llega-la-regla
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una regla se llama `.claude/rules/notas.md`, y su cabecera, bien escrita, tiene en `paths` el patrón `"**/*.csv"`.
      Abres una sesión en la raíz y pides cuadrar las cuentas del mes. Claude lee `notas/enero.txt` y después
      `datos/enero.csv`. ¿Cuándo recibe la regla?
    opciones:
      - texto: >-
          Al arrancar la sesión, antes de que Claude lea ningún fichero.
        explicacion: >-
          Entraría entonces si no tuviera `paths`, o si la cabecera no se entendiera.
      - texto: >-
          Con la primera lectura, la del fichero `notas/enero.txt`.
        explicacion: >-
          Que la regla se llame como la carpeta no influye. Ese fichero no encaja en el patrón.
      - texto: >-
          Con la segunda lectura, la del fichero `datos/enero.csv`.
        correcta: true
        explicacion: >-
          `**` vale por cualquier número de carpetas y `*.csv` encaja con el nombre. Esa lectura la trae.
      - texto: >-
          En ningún momento de esa sesión, ni al arrancar ni al leer.
        explicacion: >-
          Pasaría si ningún fichero leído encajara, o si el patrón empezara por `./`.

  - id: carga-que-patron
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una regla prohíbe poner nombres de pacientes. Debe llegar cuando Claude lea `informes/altas.csv`,
      `informes/2026/bajas.csv` o `informes/2026/resumen.txt`. No debe llegar cuando lea `almacen/gasas.csv`, que no
      tiene nada que ver. ¿Qué escribes en `paths`?
    opciones:
      - texto: >-
          El patrón `"informes/**"`, en la cabecera de la regla.
        correcta: true
        explicacion: >-
          Abarca todo lo que cuelga de `informes/`, sea del tipo que sea, y nada de fuera.
      - texto: >-
          El patrón `"**/*.csv"`, en la cabecera de la regla.
        explicacion: >-
          Abarca los `.csv` de cualquier carpeta: incluye el del almacén y deja fuera el resumen.
      - texto: >-
          El patrón `"informes/*.csv"`, en la cabecera de la regla.
        explicacion: >-
          Solo abarca los `.csv` que están directamente en `informes/`. Faltarían los dos de `2026/`.
      - texto: >-
          El patrón `"informes/**/*.csv"`, en la cabecera de la regla.
        explicacion: >-
          Abarca los dos `.csv` de los informes, pero deja fuera `resumen.txt`.
