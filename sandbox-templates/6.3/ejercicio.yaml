necesita: [anthropic, jsonschema]
limite_peticiones: 200
pasos:
  - paso: 1
    comprueba:
      - programa: papeles
    pistas:
      - Hay dos herramientas del catálogo que no necesita nadie.
      - 'Quien hace una sola petición puede llevar `{"type": "tool", "name": ...}`. Quien repite turnos necesita poder parar.'
  - paso: 2
    comprueba:
      - programa: encargos
    pistas:
      - Nombra los campos uno por uno. Si pegas `consulta` entera, va también lo reservado.
      - Añade una línea por cada hallazgo de `previos`. Ahora viene vacío, pero lo usarás en el paso 6.
  - paso: 3
    comprueba:
      - programa: pruebas
    pistas:
      - Las herramientas del papel están en `PAPELES`, y sus esquemas, en `CATALOGO`.
      - "`cuaderno.leidos` guarda `texto`, `fuente` y `fecha` de cada documento."
      - El texto `12` está dentro de `120`. Saca las cifras enteras de la cita con `re.findall` y busca el valor entre ellas.
  - paso: 4
    comprueba:
      - programa: reparto
    pistas:
      - El tema repetido trae otro nombre. Usa `(objetivo, fuente)` como clave de un diccionario.
      - "`ThreadPoolExecutor`, de `concurrent.futures`, tiene un `map` que lanza todo y devuelve los resultados en orden."
  - paso: 5
    comprueba:
      - programa: fallos
    pistas:
      - El reintento rodea solo a `fondos.operar`. Si vuelve a fallar, deja que `Caida` suba hasta `investigar`.
      - Rodea el bucle con un `try` para `fondos.Caida` y `anthropic.APIError`. El cuaderno sigue ahí cuando saltan.
      - Mira `stop_reason` antes de calcular los resultados. Salir del `for` por agotarlo también es un fallo.
  - paso: 6
    comprueba:
      - programa: relevos
    pistas:
      - Escribe una función que investigue un tema y, si hace falta, lance su relevo. Es la que ejecutará cada hilo.
      - "`dataclasses.replace(tema, fuente=...)` da el tema del relevo. Pásale `parte.hallazgos` como `previos`."
  - paso: 7
    comprueba:
      - programa: expediente
    pistas:
      - Agrupa por medida y periodo. Un grupo discrepa si tiene más de un valor distinto.
      - "`dataclasses.asdict(parte)` conserva cada cifra junto a su origen, y se convierte con `json.dumps`."
  - paso: 8
    comprueba:
      - programa: informes
    pistas:
      - Reúne en un conjunto los documentos de todos los hallazgos. Los de un párrafo tienen que estar todos en él.
      - Una lista vacía cabe en cualquier conjunto, así que compruébala aparte. Y captura `anthropic.APIError`.

solucion:
  explicacion: |
    Cada cifra se coteja al anotarla y viaja con su origen. El investigador convierte cualquier fallo en un parte, el
    coordinador decide el relevo, y del redactor solo se acepta lo que cita documentos con hallazgos.
  acciones:
    - copia: solucion
    - &estudio {ejecuta: camino laboratorio -- python estudio.py}

alternativas:
  - explicacion: Dos rondas separadas con `asyncio`, y `any` para un papel con una sola herramienta.
    acciones:
      - copia: solucion
      - copia: por-rondas
      - cambia: {ruta: proyecto/papeles.py, de: '{"type": "tool", "name": "concluir"}', a: '{"type": "any"}'}
      - *estudio
  - explicacion: Un encargo en JSON, con las tildes escapadas.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/investigador.py, de: "encargo(consulta, tema, previos)}", a: "json.dumps(encargo(consulta, tema, previos))}"}
      - *estudio
  - explicacion: Una máquina lenta, donde el segundo hilo tarda en arrancar.
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: from dataclasses, a: "import time\nfrom dataclasses"}
      - cambia:
          ruta: proyecto/coordinador.py
          de: "    parte = investigar("
          a: "    time.sleep(2 * (tema.nombre == 'obra'))\n    parte = investigar("
      - *estudio

errores:
  - nombre: lanzar a los investigadores de uno en uno
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: max_workers=4, a: max_workers=1}
      - *estudio
    paso: 4
    dice: no empieza hasta que acaba
  - nombre: fiarse de la cita
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/investigador.py, de: 'entrada["cita"] not in leido["texto"]', a: 'not entrada["cita"]'}
      - *estudio
    paso: 3
    dice: una cita que no está
  - nombre: presentar un fallo como una búsqueda vacía
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/investigador.py, de: 'Parte(tema, "fallido"', a: 'Parte(tema, "vacio"'}
      - *estudio
    paso: 5
    dice: debía ser fallido
  - nombre: tomar un cambio entre años por una discrepancia
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/redaccion.py, de: hallazgo.periodo, a: hallazgo.fuente}
      - *estudio
    paso: 7
    dice: no es una discrepancia
  - nombre: buscar la cita en cualquier documento leído
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/investigador.py, de: 'not in leido["texto"]', a: not in str(cuaderno.leidos)}
      - &cine {ejecuta: camino laboratorio -- python estudio.py cine}
    paso: 3
    dice: de otro documento
  - nombre: dar por repetidos dos temas con la misma fuente
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/coordinador.py, de: "(tema.objetivo, tema.fuente)", a: tema.fuente}
      - *estudio
    paso: 5
    dice: objetivo y fuente
  - nombre: tomar por discrepancia dos documentos que coinciden
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/redaccion.py, de: "{h.valor for h in grupo}", a: grupo}
      - *estudio
    paso: 7
    dice: «D1, D2»
  - nombre: admitir la cita de un documento que existe y nadie leyó
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/redaccion.py, de: import jsonschema, a: "import fondos, jsonschema"}
      - cambia: {ruta: proyecto/redaccion.py, de: <= conocidos, a: <= set(fondos.DOCUMENTOS)}
      - *estudio
    paso: 8
    dice: sin respaldo
