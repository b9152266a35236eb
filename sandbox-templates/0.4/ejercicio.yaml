pasos:
  - paso: 1
    comprueba:
      - sesion: {}
    pistas:
      - Escribe `camino sesion` y pulsa Intro. Si usas tu propio `claude`, ábrelo en `proyecto/` y confirma el paso.
  - paso: 2
    comprueba:
      - sesion: {orden: /context}
    pistas:
      - Las órdenes de la sesión empiezan por una barra. Sin ella, lo que escribes es un mensaje.
      - Escribe `/context`, en inglés y sin nada más en la línea.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.md, linea_nueva: true}
        si_no_sale: no detecta tu línea
    tropiezos:
      - fichero: {ruta: casa/.claude/CLAUDE.md}
        fallo: Has escrito en el CLAUDE.md personal, y este paso pide el del proyecto.
        si_no_sale: no detecta tu línea
    pistas:
      - Ctrl-E abre el editor. En nano se guarda con Ctrl-O e Intro, y se sale con Ctrl-X.
      - "Sin editor, escribe en la sesión: `/añadir CLAUDE.md - Las tartas se encargan con dos días de antelación.`"
  - paso: 4
    comprueba:
      - peticion: {capa: proyecto, copia_antigua: proyecto/CLAUDE.md}
        si_no_sale: ya trae tu línea
    pistas:
      - Vale cualquier mensaje, siempre que lo envíes después de guardar y antes de recargar.
      - Si ya has usado `/clear` o has reabierto la sesión, añade otra línea a `CLAUDE.md` y vuelve a preguntar.
  - paso: 5
    comprueba:
      - peticion: {tras_paso: 4, capa: proyecto, al_dia: proyecto/CLAUDE.md}
        si_no_sale: sigue la copia antigua
    pistas:
      - Repetir la pregunta reenvía la misma copia. ¿Qué orden obliga a sacar otra del disco?
      - Escribe `/clear` y pulsa Intro. Después envía un mensaje cualquiera.

solucion:
  explicacion: |
    Lo que cuenta es el orden: abrir, editar, preguntar, recargar, preguntar. Con la sesión abierta, una línea cada vez:

    ```text
    /context
    /añadir CLAUDE.md - Las tartas se encargan con dos días de antelación.
    ¿Cómo terminan tus instrucciones?
    /clear
    ¿Cómo terminan tus instrucciones?
    ```

    La primera pregunta viaja con la copia que se sacó al abrir. La segunda, con la que se saca después de `/clear`.
  acciones:
    - escribe: /context
    - anade: {ruta: proyecto/CLAUDE.md, texto: "- Las tartas se encargan con dos días de antelación."}
    - escribe: ¿Cómo terminan tus instrucciones?
    - escribe: /clear
    - escribe: ¿Y ahora?

errores:
  - nombre: editar antes de abrir la sesión
    acciones:
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin gluten los viernes."}
      - escribe: /context
      - escribe: ¿Cómo terminan tus instrucciones?
    paso: 4
    dice: ya trae tu línea
  - nombre: guardar solo una línea en blanco
    acciones:
      - escribe: /context
      - anade: {ruta: proyecto/CLAUDE.md, texto: ""}
    paso: 3
    dice: no detecta tu línea
  - nombre: insistir sin recargar
    acciones:
      - escribe: /context
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin gluten los viernes."}
      - escribe: ¿Cómo terminan tus instrucciones?
      - escribe: Vuelve a mirarlo
    paso: 5
    dice: sigue la copia antigua
