pasos:
  - paso: 1
    comprueba:
      - contexto: {nombre: SessionStart, llega: true}
        fallo: El proyecto aún no tiene los hooks. Escribe camino hook instalar.
      - salida: {codigo: 0, contiene: ["## Retomar"]}
        si_no_sale: el paso no avanza
    pistas:
      - Son dos órdenes. Tab escribe en la línea la que toca.
      - En la segunda, los dos guiones van sueltos, con un espacio a cada lado.
  - paso: 2
    comprueba:
      - salida: {contiene: ["(2 de 3 hechas): Imprimir el cartel"]}
        fallo: La nota no da dos tareas del riego por hechas y el cartel como próxima.
        si_no_sale: no es el cartel
    pistas:
      - La nota toma la primera casilla vacía. Guarda el fichero antes de pedirla.
      - La línea tiene que quedar como `- [x] Repartir los turnos por parcela`.
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/.camino/trabajos/compost.md}
        fallo: Has borrado compost.md, y con él lo que se decidió. Créalo de nuevo con su estado, o usa /reiniciar.
      - fichero: {ruta: proyecto/.camino/trabajos/compost.md, no_contiene: ["status: hecho"]}
        fallo: Con «hecho» deja de salir, pero consta que la compostera se construyó. Pon «cancelado».
      - salida: {contiene: ["hechas): Imprimir el cartel"], no_contiene: [(Compostera nueva)]}
        fallo: El riego tiene que ser el único trabajo activo de la nota.
        si_no_sale: sigue saliendo
    pistas:
      - El estado está en la cabecera, en la segunda línea.
      - "Déjala como `status: cancelado`. Marcar la casilla diría que los tablones se encargaron."
  - paso: 4
    comprueba:
      - salida: {contiene: ["Tono: paso a paso"]}
        fallo: La nota todavía no pide explicaciones paso a paso.
        si_no_sale: El tono no cambia
    pistas:
      - "La primera línea del perfil tiene que ser `nivel: principiante`, con un espacio tras los dos puntos."
  - paso: 5
    comprueba:
      - valor: {ruta: proyecto/.camino/checkpoint.json, en: /fecha}
        fallo: Aún no hay un checkpoint. Escribe camino hook parada.
      - salida: {contiene: [Último turno]}
        fallo: El checkpoint ya está guardado. Falta pedir la nota otra vez.
    pistas:
      - Escribe `camino hook parada`. Que no conteste nada es buena señal. Después, pide la nota.

solucion:
  explicacion: |
    Instala los hooks y deja los tres ficheros como ves abajo. Ejecuta `camino hook parada` y pide la nota con
    `camino laboratorio -- camino hook inicio`.
  acciones:
    - ejecuta: camino hook instalar
    - copia: solucion
    - ejecuta: camino hook parada
    - ejecuta: camino laboratorio -- camino hook inicio

alternativas:
  - explicacion: en los ajustes locales, y con otras palabras
    acciones:
      - ejecuta: camino hook instalar --local
      - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: "- [ ] Repartir", a: "- [X] Repartir"}
      - cambia: {ruta: proyecto/.camino/trabajos/compost.md, de: "status: en curso", a: "estado: Archivado"}
      - cambia: {ruta: proyecto/.camino/perfil.yaml, de: avanzado, a: básico}
      - ejecuta: camino laboratorio -- camino hook inicio
      - ejecuta: camino hook parada
      - ejecuta: camino laboratorio -- camino hook inicio

errores:
  - nombre: borrar la tarea en vez de marcarla
    acciones:
      - ejecuta: camino hook instalar
      - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: "- [ ] Repartir los turnos por parcela", a: ""}
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 2
    dice: no es el cartel
  - nombre: dar por hecho lo que se descartó
    acciones:
      - ejecuta: camino hook instalar
      - copia: solucion
      - cambia: {ruta: proyecto/.camino/trabajos/compost.md, de: cancelado, a: hecho}
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 3
    dice: consta que la compostera se construyó
  - nombre: esperar que el hook de parada marque la casilla
    acciones:
      - ejecuta: camino hook instalar
      - ejecuta: camino hook parada
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 2
    dice: no es el cartel
  - nombre: dar por hecho todo el riego
    acciones:
      - ejecuta: camino hook instalar
      - cambia: {ruta: proyecto/.camino/trabajos/riego.md, de: en curso, a: hecho}
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 2
    dice: no es el cartel
  - nombre: inventarse un estado
    acciones:
      - ejecuta: camino hook instalar
      - copia: solucion
      - cambia: {ruta: proyecto/.camino/trabajos/compost.md, de: cancelado, a: ya veremos}
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 3
    dice: sigue saliendo
  - nombre: inventarse un nivel
    acciones:
      - ejecuta: camino hook instalar
      - copia: solucion
      - cambia: {ruta: proyecto/.camino/perfil.yaml, de: principiante, a: poco}
      - ejecuta: camino laboratorio -- camino hook inicio
    paso: 4
    dice: El tono no cambia
