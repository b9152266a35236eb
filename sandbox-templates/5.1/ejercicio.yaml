necesita: [anthropic]
limite_peticiones: 100
pasos:
  - paso: 1
    comprueba:
      - programa: ejecutado
    pistas:
      - Si falta el paquete `anthropic`, ejecuta antes `camino preparar`.
  - paso: 2
    comprueba:
      - programa: recorta
    pistas:
      - "`recortar` recibe la póliza entera y la devuelve tal cual. Elige lo que se queda, no lo que se va."
      - "Pon los tres nombres en `UTILES` y devuelve `{campo: poliza[campo] for campo in UTILES}`."
  - paso: 3
    comprueba:
      - programa: envia_los_hechos
    pistas:
      - El modelo no ve tus variables. Solo ve el texto que devuelve `sistema`.
      - Añade `<hechos>{hechos}</hechos>` a la cadena que devuelve `sistema`.
  - paso: 4
    comprueba:
      - programa: separa_los_partes
    pistas:
      - "`anotar` recibe `parte` y no lo usa. ¿Qué pasa cuando llega el segundo `importe`?"
      - Guarda con `hechos[f"{parte} {dato}"] = valor`. La misma clave sirve para corregir.

solucion:
  explicacion: |
    La póliza se recorta antes de entrar en el historial. Cada hecho se guarda con su parte como clave, de modo que una
    corrección sustituye al valor anterior, y el bloque se escribe de nuevo para cada petición, fuera del resumen.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python chat.py

alternativas:
  - explicacion: todo el prompt de sistema como JSON, con un diccionario por parte
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python chat.py
  - explicacion: una sola frase, con el número de parte detrás de cada valor
    acciones:
      - copia: solucion
      - cambia:
          ruta: proyecto/memoria.py
          de: '"\n".join(f"{parte} {dato}: {valor}"'
          a: '"; ".join(f"{valor} es {dato} de {parte}"'
      - ejecuta: camino laboratorio -- python chat.py

errores:
  - nombre: resumir más a menudo y conservar todos los campos
    acciones:
      - cambia: {ruta: proyecto/chat.py, de: "len(turnos) == 6", a: "len(turnos) == 4"}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 2
    dice: campos internos
  - nombre: enviar solo el último mensaje
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/chat.py, de: "[m for turno in turnos for m in turno]", a: "turnos[-1]"}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 2
    dice: sin el turno anterior
  - nombre: no resumir nunca, como si la ventana fuera mayor
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/chat.py, de: "len(turnos) == 6", a: "len(turnos) == 99"}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 3
    dice: el tope es 4000
  - nombre: acumular las correcciones
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/memoria.py, de: "hechos[parte, dato] =", a: "hechos[parte, dato + str(len(hechos))] ="}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 4
    dice: que el taller corrigió
  - nombre: los números de parte por un lado y las cifras por otro
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/memoria.py, de: "{bloque}", a: "{sorted(hechos)} {sorted(hechos.values())}"}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 4
    dice: no está junto al suyo
  - nombre: enviar los hechos en lugar del resumen
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/memoria.py, de: "{resumen}", a: ""}
      - ejecuta: camino laboratorio -- python chat.py
    paso: 3
    dice: El resumen ya no viaja
