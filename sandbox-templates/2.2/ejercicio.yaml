necesita: [cliente, mcp]
limite_peticiones: 10
pasos:
  - paso: 1
    comprueba:
      - programa: prueba
    pistas:
      - Cualquier mensaje lanza las ocho llamadas. En la guía basta `claude -p Prueba`.
  - paso: 2
    comprueba:
      - programa: busqueda
    pistas:
      - ¿En cuál de los dos casos llegó a contestar el almacén? Solo ese es un éxito.
      - Captura con `except tienda.SinRespuesta as error:` y devuelve `fallo("transient", True, str(error))`.
      - Borra el `if not pares` con su `return`. Una lista vacía es una respuesta válida.
  - paso: 3
    comprueba:
      - programa: negativas
    pistas:
      - Pon un `except` por excepción, delante del genérico. `tienda.py` explica qué significa cada una.
      - "`DatoInvalido` es `validation`; `FueraDeNorma`, `business`; `SinPermiso`, `permission`. Las tres, con `False`."
  - paso: 4
    comprueba:
      - programa: cobro
    pistas:
      - La causa es pasajera, pero ¿qué pasa si el cobro entró y el agente repite?
      - Devuelve `fallo("transient", False, f"{error} Mira ver_reserva antes de repetir.")`.

solucion:
  explicacion: |
    La misma excepción, `SinRespuesta`, recibe dos consejos: una lectura se repite y un cobro se comprueba. La lista
    vacía vuelve como éxito, y cada negativa lleva su categoría y el texto de la tienda.
  acciones:
    - copia: solucion
    - ejecuta: camino laboratorio -- claude -p Prueba

alternativas:
  - explicacion: Una tabla de clases y un gestor de contexto que lanza `ToolError`.
    acciones:
      - copia: otra
      - escribe: Prueba

errores:
  - nombre: una lista vacía para una caída
    acciones:
      - ejecuta: camino laboratorio -- claude -p Prueba
    paso: 2
    dice: llega como un éxito
  - nombre: un error para una búsqueda vacía
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/servidor.py, de: resultado(pares), a: "resultado(pares, es_error=not pares)"}
      - ejecuta: camino laboratorio -- claude -p Prueba
    paso: 2
    dice: la consulta funcionó
  - nombre: reintentar una norma del negocio
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/servidor.py, de: '"business", False', a: '"business", True'}
      - ejecuta: camino laboratorio -- claude -p Prueba
    paso: 3
    dice: no debe invitar a repetir
  - nombre: repetir un cobro a ciegas
    acciones:
      - copia: solucion
      - cambia: {ruta: proyecto/servidor.py, de: '"transient", False', a: '"transient", True'}
      - ejecuta: camino laboratorio -- claude -p Prueba
    paso: 4
    dice: no debe invitar a repetir
