pasos:
  - paso: 1
    comprueba:
      - sesion: {}
    pistas:
      - Escribe `camino sesion` y pulsa Intro.
  - paso: 2
    comprueba:
      - peticion: {cache: conservada, contiene: [amanece con niebla]}
        fallo: Aún no se ha leído la transcripción. Escribe «Lee programa.txt».
    pistas:
      - Con la sesión abierta, escribe `Lee programa.txt`.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.md, linea_nueva: true}
      - peticion: {cache: conservada, copia_antigua: proyecto/CLAUDE.md}
        si_no_sale: ya trae tu norma
    pistas:
      - El orden es editar, guardar y enviar un mensaje, todo con la sesión abierta.
      - "Sin editor: `/añadir CLAUDE.md - Las canciones no se transcriben.` Después, `Sigue`."
  - paso: 4
    comprueba:
      - peticion: {tras_paso: 3, al_dia: proyecto/CLAUDE.md}
        si_no_sale: empieza igual que la anterior
      - peticion: {tras_paso: 3, cache: rota, capa: proyecto}
        si_no_sale: no avanza con una sesión nueva
    pistas:
      - La norma entra al recargar, y el efecto se ve en el mensaje siguiente.
      - Escribe `/clear`, pulsa Intro y envía `Hola`.
  - paso: 5
    comprueba:
      - peticion: {tras_paso: 4, capa: conversacion, no_contiene: [no responde ningún modelo]}
        fallo: Ese mensaje sigue en la conversación de antes.
        si_no_sale: se dibuja otra petición
    pistas:
      - El orden es `/exit`, `camino traza` y, cuando la hayas visto, `q`.
      - Escribe `camino sesion` y después `Hola`. La guía comprueba ese mensaje, no lo que hayas leído en la traza.
  - paso: 6
    comprueba:
      - peticion: {tras_paso: 5, cache: rota}
        si_no_sale: empieza igual que la anterior
      - peticion: {tras_paso: 5, cache: rota, capa: conversacion}
        si_no_sale: antes de lo que querías
    pistas:
      - Mira el dibujo de la lección. ¿Qué fila conserva las dos primeras capas y pierde el historial?
      - Repite el paso 4, `/clear` y un mensaje, pero sin haber editado nada.

solucion:
  explicacion: |
    Los pasos 4 y 6 se escriben igual: `/clear` y un mensaje. En el 4, `CLAUDE.md` había cambiado, y la coincidencia
    acaba en él. En el 6 se recarga el mismo texto, así que llega hasta la conversación.
  acciones:
    - escribe: Lee programa.txt
    - anade: {ruta: proyecto/CLAUDE.md, texto: "- Las canciones no se transcriben."}
    - escribe: Sigue
    - escribe: /clear
    - escribe: Hola
    - abre: proyecto
    - escribe: Hola
    - escribe: /clear
    - escribe: Otra cosa

alternativas:
  - explicacion: recargar compactando
    acciones:
      - escribe: Buenas
      - escribe: Lee programa.txt
      - cambia: {ruta: proyecto/CLAUDE.md, de: inaudible, a: ruido}
      - escribe: Sigue
      - escribe: /compact
      - escribe: Sigue
      - abre: proyecto
      - escribe: Hola
      - escribe: /clear
      - escribe: Hola

errores:
  - nombre: editar antes de abrir
    acciones:
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin canciones."}
      - escribe: Lee programa.txt
      - escribe: Sigue
    paso: 3
    dice: ya trae tu norma
  - nombre: pedir la traza sin cerrar la sesión
    acciones:
      - escribe: Lee programa.txt
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin canciones."}
      - escribe: Sigue
      - escribe: /clear
      - escribe: Hola
      - escribe: camino traza
    paso: 5
    dice: se dibuja otra petición
  - nombre: creer que otro tema rompe la caché
    acciones:
      - escribe: Lee programa.txt
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin canciones."}
      - escribe: Sigue
      - escribe: /clear
      - escribe: Hola
      - abre: proyecto
      - escribe: Hola
      - escribe: Olvida lo anterior
    paso: 6
    dice: empieza igual que la anterior
  - nombre: editar otra vez antes de vaciar
    acciones:
      - escribe: Lee programa.txt
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin canciones."}
      - escribe: Sigue
      - escribe: /clear
      - escribe: Hola
      - abre: proyecto
      - escribe: Hola
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Sin anuncios."}
      - escribe: /clear
      - escribe: Hola
    paso: 6
    dice: antes de lo que querías
