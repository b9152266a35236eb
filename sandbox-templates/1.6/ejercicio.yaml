necesita: [anthropic]
limite_peticiones: 40
pasos:
  - paso: 1
    comprueba:
      - peticion: {}
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: una_pasada_por_parte
      - programa: pasada_de_conjunto
    pistas:
      - Son seis peticiones, cinco iguales y una distinta. La última trabaja con lo que devuelven las otras.
      - Haz `notas = [frio.revisar(parte) for parte in partes]` y devuelve `frio.cruzar(notas)`.
  - paso: 3
    comprueba:
      - programa: por_riesgo
    pistas:
      - "`frio.LUGARES` ya no hace falta. La lista sale de `frio.reconocer(incidente)`."
      - "Ordénala con `sorted(pistas, key=lambda pista: -pista.riesgo)` y examina cada `pista.lugar`."
  - paso: 4
    comprueba:
      - programa: corrige_el_plan
    pistas:
      - Un `for` recorre la lista que había al empezar. Necesitas un `while` sobre las pistas pendientes.
      - En cada vuelta, saca la de más riesgo y examínala. Si trae causa, devuélvela.
      - Si no, suma `avance.nuevas` a las pendientes y quita la examinada y las de `avance.descartados`.

solucion:
  explicacion: |
    La auditoría es una cadena fija: una revisión por parte y un cruce de las notas. La investigación mantiene una
    lista de pistas que cada examen corrige, y termina en cuanto hay una causa.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python calidad.py

alternativas:
  - explicacion: Revisiones en paralelo y una cola de prioridad.
    acciones:
      - copia: con-cola
      - ejecuta: camino laboratorio -- python calidad.py

errores:
  - nombre: todo en un solo prompt
    acciones:
      - ejecuta: camino laboratorio -- python calidad.py
    paso: 2
    dice: recibe 5 partes
  - nombre: pegar las notas sin cruzarlas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/calidad.py, de: frio.cruzar(notas), a: str(notas)}
      - ejecuta: camino laboratorio -- python calidad.py
    paso: 2
    dice: falta cruzar
  - nombre: empezar por orden alfabético
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/calidad.py, de: "max(pendientes, key=lambda pendiente: pendiente.riesgo)", a: "pendientes[0]"}
      - ejecuta: camino laboratorio -- python calidad.py
    paso: 3
    dice: el mayor riesgo estaba
  - nombre: no salirse del primer plan
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/calidad.py, de: " + avance.nuevas", a: ""}
      - ejecuta: camino laboratorio -- python calidad.py
    paso: 4
    dice: nadie la sigue
  - nombre: seguir toda pista nueva, sin mirar su riesgo
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/calidad.py, de: "pendiente.riesgo)", a: "(pendiente.lugar not in frio.LUGARES, pendiente.riesgo))"}
      - ejecuta: camino laboratorio -- python calidad.py
    paso: 4
    dice: de riesgo 5
