necesita: [cliente, python]
pasos:
  - paso: 1
    comprueba:
      - salida: {contiene: [Fallan]}
        fallo: Falta ejecutar probar.py en el laboratorio.
    pistas:
      - En la guía basta con escribir `python probar.py`.
  - paso: 2
    comprueba:
      - programa: lecturas
    pistas:
      - Para cada mala lectura, piensa un título que ella trate de un modo y la norma de otro.
      - Te falta uno que empiece por «Una», que queda igual, y otro por «Los». Separa los pares con comas.
  - paso: 3
    comprueba:
      - programa: limites
    pistas:
      - La norma exige que haya más palabras tras el artículo, y solo toca la primera letra del resto.
      - Prueba con «La», que queda igual, y con «El tren de Oaxaca».
  - paso: 4
    comprueba:
      - programa: entrega_los_fallos
      - programa: funcion_correcta
    pistas:
      - Claude no ha visto tu terminal. Los fallos tienen que ir en el mensaje.
      - La arroba de `@fallos.txt` adjunta el fichero. Ejecuta antes `probar.py`, para que esté al día.
  - paso: 5
    comprueba:
      - programa: pruebas_en_verde
    pistas:
      - Es la orden del paso 1. Si algún caso falla, repite el paso 4.

solucion:
  explicacion: |
    Basta un caso por cada versión equivocada: «Laberinto de sal», «Una isla», «Los días lentos», «La» y «El tren de
    Oaxaca». Tres de ellos fallan con `titulos.py`, y ese informe es todo lo que Claude necesita.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python probar.py
    - ejecuta: camino laboratorio -- claude -p "Corrige según @fallos.txt"
    - ejecuta: camino laboratorio -- python probar.py

alternativas:
  - explicacion: Otros títulos, y los fallos escritos de uno en uno en una sesión.
    acciones:
      - cambia:
          ruta: proyecto/casos.json
          de: '"La marea": "Marea, La"'
          a: '"Elegía": "Elegía", "Un faro": "Un faro", "Las": "Las", "Las luces de Lima": "Luces de Lima, Las"'
      - escribe: Un faro debe quedar como Un faro
      - escribe: Las luces de Lima tiene que dar Luces de Lima, Las
      - escribe: Y «Las» se queda en «Las»
      - ejecuta: camino laboratorio -- python probar.py

errores:
  - nombre: muchos ejemplos iguales
    acciones:
      - ejecuta: camino laboratorio -- python probar.py
      - cambia: {ruta: proyecto/casos.json, de: "{", a: '{"La niebla": "Niebla, La", "El faro": "Faro, El",'}
    paso: 2
    dice: Pasa todos tus casos
  - nombre: un ejemplo con una errata
    acciones:
      - ejecuta: camino laboratorio -- python probar.py
      - copia: solucion
      - cambia: {ruta: proyecto/casos.json, de: "Días lentos, Los", a: "días lentos, Los"}
    paso: 2
    dice: contradice la norma
  - nombre: pedir otro intento
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python probar.py
      - ejecuta: camino laboratorio -- claude -p "La función sigue mal. Inténtalo otra vez."
    paso: 4
    dice: ningún caso fallido
  - nombre: explicarlo con más prosa
    acciones:
      - copia: solucion
      - ejecuta: camino laboratorio -- python probar.py
      - escribe: Los artículos van al final, siempre que proceda y respetando con mucho cuidado el estilo de la casa.
    paso: 4
    dice: ningún caso fallido
