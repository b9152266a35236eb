pasos:
  - paso: 1
    confirma: true
    pistas:
      - Escribe `pwd` y pulsa Intro. Después, `ls` y otra vez Intro. Cuando lo hayas visto, `/confirmar`.
  - paso: 2
    comprueba:
      - fichero: {ruta: proyecto/notas, carpeta: true}
    tropiezos:
      - fichero: {ruta: proyecto/web/notas, carpeta: true}
        fallo: Has creado notas dentro de web. Sube con «cd ..» y repite la orden.
    pistas:
      - La carpeta nace dentro de tu carpeta de trabajo. Comprueba con `pwd` que estás en `proyecto`.
      - Escribe `mkdir notas`, con un espacio en medio y todo en minúsculas.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/notas/hoy.txt}
    tropiezos:
      - fichero: {ruta: proyecto/hoy.txt}
        fallo: hoy.txt está en proyecto, y tiene que estar en notas.
        si_no_sale: aparece en otra carpeta
      - fichero: {ruta: proyecto/web/hoy.txt}
        fallo: hoy.txt está en web, y tiene que estar en notas.
        si_no_sale: aparece en otra carpeta
    pistas:
      - Son dos órdenes. La primera te mueve; la segunda crea el fichero allí donde estés.
      - Tras `cd notas`, `pwd` tiene que acabar en `notas`. Entonces escribe `echo hola > hoy.txt`.
  - paso: 4
    comprueba:
      - sesion: {carpeta: proyecto/web}
        si_no_sale: se abre en otra carpeta
    pistas:
      - "`web` no está dentro de `notas`, sino a su lado: hay que subir un nivel y bajar otro."
      - Escribe `cd ../web`, mira `pwd` y, si acaba en `web`, `camino sesion`.
  - paso: 5
    comprueba:
      - peticion: {capa: proyecto, trae: [proyecto/CLAUDE.md, proyecto/web/CLAUDE.md]}
        si_no_sale: se abre en otra carpeta
    pistas:
      - Vale cualquier frase. Lo que importa es la lista que se dibuja después.

solucion:
  explicacion: |
    Desde `proyecto`, una línea cada vez:

    ```sh
    mkdir notas
    cd notas
    echo hola > hoy.txt
    cd ../web
    camino sesion
    ```

    Después, envía un mensaje. Al abrirse en `web`, la sesión carga el `CLAUDE.md` de esa carpeta y el de la de arriba.
  acciones:
    - confirma: 1
    - anade: {ruta: proyecto/notas/hoy.txt, texto: hola}
    - abre: proyecto/web
    - escribe: Hola

errores:
  - nombre: crear el fichero sin entrar en la carpeta
    acciones:
      - confirma: 1
      - crea_carpeta: proyecto/notas
      - anade: {ruta: proyecto/hoy.txt, texto: hola}
    paso: 3
    dice: aparece en otra carpeta
  - nombre: abrir la sesión sin moverse
    acciones:
      - confirma: 1
      - anade: {ruta: proyecto/notas/hoy.txt, texto: hola}
      - abre: proyecto/notas
    paso: 4
    dice: se abre en otra carpeta
