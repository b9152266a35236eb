necesita: [anthropic]
limite_peticiones: 20
pasos:
  - paso: 1
    comprueba:
      - programa: ensayado
    pistas:
      - En la guía basta con escribir `python ensayo.py`.
  - paso: 2
    comprueba:
      - programa: sin_termometros
    pistas:
      - Sobran tres reglas, y otra llega tarde. ¿Qué le pasa a quien pide una persona y tiene dos fichas?
      - Borra las de `enfadado`, `confianza` y `laborioso`, y pon la de `pide_persona` la primera.
  - paso: 3
    comprueba:
      - programa: decide_bien
    pistas:
      - Son tres reglas nuevas. Dos escalan y una deniega, y ninguna puede ir detrás del `si` vacío.
      - 'Sirve este orden: `pide_persona`, `sin_avance`, política `calla`, `fichas`, política `prohibe` y el resto.'
  - paso: 4
    comprueba:
      - programa: en_el_prompt
    pistas:
      - "`agente.py` ya carga `CRITERIOS`, pero solo los cuenta. Tienen que acabar dentro de `SISTEMA`."
      - Escribe una línea por regla con `r["si"]`, `r["accion"]` y `r["ejemplo"]`, y únelas con `"\n".join(...)`.
  - paso: 5
    comprueba:
      - programa: pide_otro_dato
    pistas:
      - El `max` esconde que había dos fichas. Trata ese caso antes de llegar a él.
      - Si `len(fichas) > 1`, devuelve «Hay varias fichas. Pide el número de contrato».

solucion:
  explicacion: |
    Los tres motivos para escalar van delante. Después se despeja la identidad y, por último, manda la política. Las
    reglas viajan en el prompt de sistema con sus ejemplos, y la búsqueda avisa de la duda sin entregar ninguna ficha.
  acciones:
    - ejecuta: camino laboratorio -- python ensayo.py
    - copia: solucion
    - ejecuta: camino laboratorio -- python agente.py

alternativas:
  - explicacion: enumerar lo que el agente puede hacer y escalar todo lo demás
    acciones:
      - copia: alternativa
      - ejecuta: camino laboratorio -- python agente.py

errores:
  - nombre: escalar por la confianza declarada
    acciones:
      - ejecuta: camino laboratorio -- python ensayo.py
      - copia: solucion
      - cambia: {ruta: proyecto/criterios.json, de: '"politica": "calla"', a: '"confianza": "baja"'}
    paso: 2
    dice: Con solo cambiar «confianza»
  - nombre: identificar primero a quien ya ha pedido una persona
    acciones:
      - ejecuta: camino laboratorio -- python ensayo.py
      - copia: solucion
      - cambia: {ruta: proyecto/criterios.json, de: '"pide_persona": true', a: '"pide_persona": true, "fichas": "una"'}
    paso: 2
    dice: acaba en «preguntar», y toca escalar
  - nombre: resolver aunque la política calle
    acciones:
      - ejecuta: camino laboratorio -- python ensayo.py
      - copia: solucion
      - cambia: {ruta: proyecto/criterios.json, de: '"politica": "calla"', a: '"politica": "calla", "sin_avance": true'}
    paso: 3
    dice: acaba en «resolver», y toca escalar
  - nombre: quedarse con la ficha más probable
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: "len(fichas) > 1", a: "len(fichas) > 2"}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 5
    dice: elige por su cuenta
  - nombre: enviar las acciones sin decir cuándo tocan
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/agente.py, de: "Si {r['si'] or 'no encaja otra'}: ", a: ""}
      - ejecuta: camino laboratorio -- python agente.py
    paso: 4
    dice: pero no la condición
  - nombre: copiar el ejemplo de una regla en otra que hace lo contrario
    acciones:
      - ejecuta: camino laboratorio -- python ensayo.py
      - copia: solucion
      - cambia:
          ruta: proyecto/criterios.json
          de: "["
          a: >-
            [{"si": {"pide_persona": true}, "accion": "escalar", "ejemplo": "Hola"},
            {"si": {"pide_persona": true}, "accion": "resolver", "ejemplo": "Hola"},
    paso: 3
    dice: es a la vez el ejemplo
