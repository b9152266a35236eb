necesita: [cliente, python]
pasos:
  - paso: 1
    comprueba:
      - programa: clonado
    pistas:
      - En la guía basta con `python clon.py`. Si falta el entorno de Python, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.md, contiene: [anota el motivo]}
        fallo: La norma de las butacas no está en el CLAUDE.md que se clona.
        si_no_sale: no le llega
      - fichero: {ruta: proyecto/CLAUDE.md, no_contiene: ["6543"]}
        fallo: Tu puerto sigue en el fichero de todo el equipo.
        si_no_sale: puerto viaja
      - fichero: {ruta: proyecto/CLAUDE.md, contiene: [céntimos]}
        fallo: Has borrado la norma de los céntimos, que es de todos.
      - fichero: {ruta: proyecto/CLAUDE.md, no_contiene: [brevedad]}
        fallo: La brevedad es un gusto tuyo, y se la estás imponiendo a todo el equipo.
    pistas:
      - Una línea entra y otra sale. La de los céntimos se queda.
      - Sustituye la línea del puerto por la que muestra el paso.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/CLAUDE.local.md, contiene: ["6543"]}
      - programa: solo_en_este_proyecto
    tropiezos:
      - fichero: {ruta: casa/.claude/CLAUDE.md, contiene: ["6543"]}
        fallo: En el fichero personal, el puerto te seguiría a todos tus proyectos.
    pistas:
      - El fichero aún no existe. Va junto al `CLAUDE.md` de la raíz, y Ctrl-E lo crea.
  - paso: 4
    comprueba:
      - programa: cada_cosa_a_su_publico
    pistas:
      - Cada línea de `.gitignore` nombra algo que no se sube al repositorio.
      - Añade la línea `CLAUDE.local.md`, guarda y ejecuta el clon.
  - paso: 5
    comprueba:
      - programa: un_solo_original
      - fichero: {ruta: proyecto/taquilla/CLAUDE.md, no_contiene: [píxeles, solo con un color]}
        fallo: taquilla/CLAUDE.md conserva líneas pegadas, que volverán a quedarse atrás.
        si_no_sale: habiendo una copia
      - fichero: {ruta: proyecto/taquilla/CLAUDE.md, contiene: [diez minutos]}
        fallo: Has borrado la norma de las reservas, que sí es propia de taquilla.
    pistas:
      - "`cartelera/CLAUDE.md` ya lo hace bien."
      - Cambia las dos últimas líneas por `@../docs/accesibilidad.md`, sin los acentos graves.

solucion:
  explicacion: |
    La norma de las butacas pasa al `CLAUDE.md` del proyecto, y conviene borrarla del personal para que no queden dos.
    El puerto va a `CLAUDE.local.md`, anotado en `.gitignore`. Taquilla importa `@../docs/accesibilidad.md`.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python clon.py

alternativas:
  - explicacion: Un comodín en .gitignore, y la importación a través de un índice del paquete.
    acciones:
      - cambia: {ruta: proyecto/CLAUDE.md, de: Mi base de datos escucha en el puerto 6543, a: "Si sueltas un asiento, ANOTA EL MOTIVO"}
      - anade: {ruta: proyecto/CLAUDE.local.md, texto: "Usa localhost:6543"}
      - anade: {ruta: proyecto/.gitignore, texto: "/*.local.md"}
      - borra: proyecto/taquilla/CLAUDE.md
      - anade: {ruta: proyecto/taquilla/CLAUDE.md, texto: "Las reservas duran diez minutos. Lee @normas.md"}
      - anade: {ruta: proyecto/taquilla/normas.md, texto: "@../docs/accesibilidad.md"}
      - ejecuta: camino laboratorio -- python clon.py

errores:
  - nombre: insistir en el fichero personal
    acciones:
      - anade: {ruta: casa/.claude/CLAUDE.md, texto: "IMPORTANTE, para todo el equipo: anota el motivo."}
      - cambia: {ruta: proyecto/CLAUDE.md, de: "- Mi base de datos escucha en el puerto 6543.", a: ""}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 2
    dice: no está en el CLAUDE.md que se clona
  - nombre: creer que el fichero local no se sube
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/.gitignore, de: CLAUDE.local.md, a: ""}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 4
    dice: recibe tu puerto
  - nombre: escribir la ruta desde la raíz
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/taquilla/CLAUDE.md, de: "@../docs", a: "@docs"}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 5
    dice: no llegan las normas
  - nombre: poner al día la copia
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/taquilla/CLAUDE.md, de: "Las pantallas siguen @../docs/accesibilidad.md", a: Botones de 44 píxeles.}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 5
    dice: otra copia de las normas
  - nombre: subir el fichero personal entero
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/CLAUDE.md, texto: "- Contéstame con brevedad."}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 2
    dice: un gusto tuyo
  - nombre: importar una copia propia del paquete
    acciones:
      - copia: solucion
      - anade: {ruta: proyecto/taquilla/normas.md, texto: Los botones miden al menos 44 píxeles.}
      - cambia: {ruta: proyecto/taquilla/CLAUDE.md, de: "@../docs/accesibilidad.md", a: "@normas.md"}
      - ejecuta: camino laboratorio -- python clon.py
    paso: 5
    dice: otra copia de las normas
