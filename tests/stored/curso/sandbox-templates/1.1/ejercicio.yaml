pasos:
  - paso: 1
    comprueba:
      - peticion: {contiene: ["Hola"]}
  - paso: 2
    confirma: true
  - paso: 3
    comprueba:
      - fichero: {ruta: proyecto/notas.txt, contiene: ["azul"]}
        si_no_sale: no se guarda
    pistas: ["Mira arriba.", "Es azul."]
solucion:
  explicacion: Es azul.
  acciones:
    - escribe: Hola
    - confirma: 2
    - anade: {ruta: proyecto/notas.txt, texto: azul}
