pasos:
  - paso: 1  # su número en «Haz esto»
    comprueba:
      - fichero: {ruta: proyecto/compra.md, contiene: ["- pan"]}
        si_no_sale: no aparece en la lista  # palabras de un síntoma de «Si no sale»
    pistas:  # de la más leve a la más clara
      - Fíjate en cómo empiezan las otras líneas.
      - Escribe un guion, un espacio y la palabra pan.

solucion:
  explicacion: Cada elemento de una lista empieza por un guion y un espacio.
  acciones:
    - anade: {ruta: proyecto/compra.md, texto: "- pan"}

errores:  # intentos creíbles que la práctica debe rechazar
  - nombre: olvidar el guion
    acciones:
      - anade: {ruta: proyecto/compra.md, texto: pan}
    paso: 1
    dice: no aparece en la lista
