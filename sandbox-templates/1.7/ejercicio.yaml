necesita: [cliente, python]
limite_peticiones: 20
pasos:
  - paso: 1
    comprueba:
      - programa: estudia
    pistas:
      - El guion lee los ficheros que nombres en el mensaje. Ejecuta la orden una sola vez.
  - paso: 2
    comprueba:
      - programa: reanuda
    pistas:
      - Cambia `2350` por otro número de cuatro cifras, y guarda antes de ejecutar la orden.
  - paso: 3
    comprueba:
      - programa: avisa
    pistas:
      - La orden es la del paso anterior. Solo cambia el mensaje.
      - Escribe, por ejemplo, «He cambiado tarifas.csv. Léelo otra vez».
  - paso: 4
    comprueba:
      - programa: bifurca
    pistas:
      - Las dos ramas salen de `base`, las dos con `--fork-session`, y cada una con su nombre.
      - La segunda es `claude -p -r base --fork-session -n b "Prueba franjas"`, tras `camino laboratorio --`.
  - paso: 5
    comprueba:
      - programa: empieza_de_nuevo
    pistas:
      - Conserva las conclusiones. Sobra lo que se puede volver a leer del disco y va a caducar.
      - Pon en «Hechos» el precio que hay ahora en `tarifas.csv`, y borra la última sección entera.

solucion:
  explicacion: |
    Aquí cuenta el orden de las órdenes. Escribe cada una tras `camino laboratorio --`, y cambia el precio de
    `tarifas.csv` después de la primera:

    ```sh
    claude -p -n base "Estudia tarifas.csv y horarios.csv"
    claude -p -r base "¿Cuánto paga un adulto?"
    claude -p -r base "He cambiado tarifas.csv. Léelo otra vez"
    claude -p -r base --fork-session -n a "Prueba un abono"
    claude -p -r base --fork-session -n b "Prueba franjas"
    claude -p "Continúa desde @resumen.md"
    ```

    Antes de la última, pon el precio nuevo en `resumen.md` y quita su tabla de horarios.
  acciones:
    - ejecuta: camino laboratorio -- claude -p -n base "Estudia tarifas.csv y horarios.csv"
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p -r base "¿Cuánto paga un adulto?"
    - ejecuta: camino laboratorio -- claude -p -r base "He cambiado tarifas.csv. Léelo otra vez"
    - ejecuta: camino laboratorio -- claude -p -r base --fork-session -n a "Prueba un abono"
    - ejecuta: camino laboratorio -- claude -p -r base --fork-session -n b "Prueba franjas"
    - ejecuta: camino laboratorio -- claude -p "Continúa desde @resumen.md"

alternativas:
  - explicacion: Sin nombre, con `--continue`, por identificador y con el resumen en el propio mensaje, en euros.
    acciones:
      - cliente: [--session-id, 5f0c2a52-7d0e-4c59-9a57-1f7a3c9d2b10]
      - escribe: Mira las tarifas
      - escribe: Y ahora los horarios
      - cambia: {ruta: proyecto/tarifas.csv, de: "2350", a: "3115"}
      - cliente: [--continue]
      - escribe: ¿Precio de adulto?
      - escribe: Las tarifas han subido
      - cliente: [--continue, --fork-session]
      - escribe: Precios por franjas
      - cliente: [--resume, 5f0c2a52-7d0e-4c59-9a57-1f7a3c9d2b10, --fork-session]
      - escribe: Un abono de temporada
      - cliente: []
      - escribe: El adulto paga 31,15 euros. La de residente la fija un convenio. Falta elegir.

errores:
  - nombre: releerlo todo por un cambio pequeño
    acciones:
      - ejecuta: camino laboratorio -- claude -p -n base "Estudia tarifas.csv y horarios.csv"
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p -r base "¿Cuánto paga un adulto?"
      - ejecuta: camino laboratorio -- claude -p -r base "Relee tarifas.csv y horarios.csv"
    paso: 3
    dice: no había cambiado
  - nombre: esperar que la sesión note el cambio
    acciones:
      - ejecuta: camino laboratorio -- claude -p -n base "Estudia tarifas.csv y horarios.csv"
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p -r base "¿Cuánto paga un adulto?"
      - ejecuta: camino laboratorio -- claude -p -r base "¿Seguro?"
    paso: 3
    dice: sigue sin leer
  - nombre: las dos ideas en el mismo hilo
    acciones:
      - ejecuta: camino laboratorio -- claude -p -n base "Estudia tarifas.csv y horarios.csv"
      - copia: solucion
      - ejecuta: camino laboratorio -- claude -p -r base "He cambiado tarifas.csv"
      - ejecuta: camino laboratorio -- claude -p -r base --fork-session -n a "Prueba un abono"
      - ejecuta: camino laboratorio -- claude -p -r a "Prueba franjas"
    paso: 4
    dice: las dos ideas
  - nombre: un resumen con salidas viejas
    acciones:
      - ejecuta: camino laboratorio -- claude -p -n base "Estudia tarifas.csv y horarios.csv"
      - cambia: {ruta: proyecto/tarifas.csv, de: "2350", a: "2790"}
      - ejecuta: camino laboratorio -- claude -p -r base "He cambiado tarifas.csv"
      - ejecuta: camino laboratorio -- claude -p -r base --fork-session -n a "Prueba un abono"
      - ejecuta: camino laboratorio -- claude -p -r base --fork-session -n b "Prueba franjas"
      - cambia: {ruta: proyecto/resumen.md, de: "2350", a: "2790"}
      - ejecuta: camino laboratorio -- claude -p "Continúa desde @resumen.md"
    paso: 5
    dice: tabla de horarios
