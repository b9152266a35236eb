necesita: [anthropic]
limite_peticiones: 30
pasos:
  - paso: 1
    comprueba:
      - programa: atiende
    pistas:
      - Ejecútalo como viene. Cada línea es un agente, con las herramientas que ha usado.
  - paso: 2
    comprueba:
      - programa: reparte
    pistas:
      - Lee los nombres con `/editar catalogo.py`. Un diccionario de papel a lista basta.
      - Son cuatro, cuatro y tres. Dos herramientas dicen si hay alguien en una parcela; elige la que no hace nada más.
  - paso: 3
    comprueba:
      - programa: fuerza
    pistas:
      - Solo se fuerza cuando `turno == 0`. En los demás casos, devuelve `auto`.
      - 'Para `averias`, `{"type": "any"}`. Para `caja`, `{"type": "tool", "name": "ver_estancia"}`.'
  - paso: 4
    comprueba:
      - programa: se_adapta
    pistas:
      - Rodea la llamada con `try` y `except anthropic.BadRequestError`. Si ya ibas con `auto`, relanza el error.
      - 'Repite con `{"type": "auto"}` y añade a `sistema` «Empieza por usar», seguido de `choice.get("name", "una herramienta")`.'
  - paso: 5
    comprueba:
      - programa: frena
    pistas:
      - "`permitida` se consulta antes de cada ejecución, con la lista de lo ya hecho."
      - Devuelve `nombre not in ("cobrar", "devolver_importe") or "ver_estancia" in hechas`.

solucion:
  explicacion: |
    Cada función pone un límite distinto: qué herramientas existen, cuál se exige al empezar, qué hacer si no se puede
    exigir y qué se ejecuta de verdad. `ejecutar_sql` no va a ningún agente.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- python turno.py
    - ejecuta: camino laboratorio -- python turno.py claude-opus-5-5

alternativas:
  - explicacion: Saber de antemano qué modelo no admite forzar, omitir `tool_choice` y pedirlo en el mensaje.
    acciones:
      - copia: otra
      - ejecuta: camino laboratorio -- python turno.py
      - ejecuta: camino laboratorio -- python turno.py claude-opus-5-5

errores:
  - nombre: la herramienta general en lugar de la estrecha
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reparto.py, de: ver_ocupacion, a: ejecutar_sql}
      - ejecuta: camino laboratorio -- python turno.py
    paso: 2
    dice: "recibe de más: ejecutar_sql"
  - nombre: cualquiera donde hace falta una concreta
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reparto.py, de: '{"type": "tool", "name": "ver_estancia"}', a: '{"type": "any"}'}
      - ejecuta: camino laboratorio -- python turno.py
    paso: 3
    dice: debe empezar por ver_estancia
  - nombre: forzar en todos los turnos
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reparto.py, de: "turno == 0 and ", a: ""}
      - ejecuta: camino laboratorio -- python turno.py
    paso: 3
    dice: tras el primer turno
  - nombre: fiarse de la instrucción
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reparto.py, de: return nombre not in, a: return True or nombre not in}
      - ejecuta: camino laboratorio -- python turno.py
      - ejecuta: camino laboratorio -- python turno.py claude-opus-5-5
    paso: 5
    dice: sin haber mirado la estancia
  - nombre: no dejar cobrar nunca
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/reparto.py, de: 'or "ver_estancia" in hechas', a: 'or ("ver_estancia" in hechas and nombre != "cobrar")'}
      - ejecuta: camino laboratorio -- python turno.py
      - ejecuta: camino laboratorio -- python turno.py claude-opus-5-5
    paso: 5
    dice: cobrar sigue frenada
