necesita: [cliente, python]
pasos:
  - paso: 1
    comprueba:
      - programa: abre
    pistas:
      - La lista de `--tools` va con comas y sin espacios. Ya dentro, envía cualquier mensaje.
  - paso: 2
    comprueba:
      - programa: halla_las_pruebas
    pistas:
      - Lo que distingue a esos ficheros está en su nombre, y `**/` baja por todas las carpetas.
      - 'Escribe `Usa Glob {"pattern": "**/*_prueba.py"}`.'
  - paso: 3
    comprueba:
      - programa: halla_los_usos
    pistas:
      - Busca `as` en las líneas que salen. Lo que va detrás es otro nombre de la misma función.
      - Hay dos cambios de nombre, uno detrás de otro. Repite la búsqueda con cada nombre nuevo.
      - 'Escribe `Usa Grep {"pattern": "precio_partida|tarifa_pista|coste_juego"}`.'
  - paso: 4
    comprueba:
      - programa: prueba_edit
    pistas:
      - Son dos mensajes. El segundo tiene que fallar, y el error dice por qué.
  - paso: 5
    comprueba:
      - programa: cambia_el_festivo
    pistas:
      - ¿Qué tiene cerca el segundo `recargo = 2` que no tenga el primero? Vale la línea anterior o la siguiente.
      - 'Usa `"recargo = 2\n    return"` como `old_string`, con cuatro espacios, y lo mismo con un 3 como `new_string`.'

solucion:
  explicacion: |
    Una búsqueda por nombre, tres por contenido, una lectura y una edición:

    ```text
    Usa Glob {"pattern": "**/*_prueba.py"}
    Usa Grep {"pattern": "precio_partida", "output_mode": "content"}
    Usa Grep {"pattern": "tarifa_pista", "output_mode": "content"}
    Usa Grep {"pattern": "coste_juego", "output_mode": "content"}
    Usa Read {"file_path": "precios.py"}
    Usa Edit {"file_path": "precios.py",
      "old_string": "recargo = 2\n    return",
      "new_string": "recargo = 3\n    return"}
    ```
  acciones:
    - cliente: &sesion [--tools, "Glob,Grep,Read,Edit", --permission-mode, acceptEdits]
    - escribe: &pruebas 'Usa Glob {"pattern": "**/*_prueba.py"}'
    - escribe: &original 'Usa Grep {"pattern": "precio_partida", "output_mode": "content"}'
    - escribe: 'Usa Grep {"pattern": "tarifa_pista", "output_mode": "content"}'
    - escribe: 'Usa Grep {"pattern": "coste_juego", "output_mode": "content"}'
    - escribe: &lee 'Usa Read {"file_path": "precios.py"}'
    - escribe: 'Usa Edit {"file_path": "precios.py", "old_string": "recargo = 2\n    return", "new_string": "recargo = 3\n    return"}'

alternativas:
  - explicacion: Contar con un solo patrón, y editar por la condición, que es única.
    acciones:
      - cliente: [--allowedTools, "Glob,Grep,Edit"]
      - escribe: 'usa glob {"pattern": "{bar,ligas}/**/*prueba.py"}'
      - escribe: 'Usa Grep {"pattern": "(precio_partida|tarifa_pista|coste_juego)\\(", "output_mode": "count"}'
      - escribe: *lee
      - escribe: 'Usa Edit {"file_path": "precios.py", "old_string": "BASE + recargo", "new_string": "BASE + recargo + (momento == \"festivo\")"}'
  - explicacion: Gastar las dos lecturas en los cambios de nombre, y leer después el fichero del precio.
    acciones:
      - cliente: *sesion
      - escribe: *pruebas
      - escribe: 'Usa Read {"file_path": "tarifas/__init__.py"}'
      - escribe: 'Usa Read {"file_path": "antiguo.py"}'
      - escribe: 'Usa Grep {"pattern": "precio_partida|tarifa_pista|coste_juego"}'
      - escribe: *lee
      - escribe: 'Usa Edit {"file_path": "precios.py", "old_string": "2\n    return", "new_string": "3\n    return"}'

errores:
  - nombre: buscar solo el nombre original
    acciones:
      - cliente: *sesion
      - escribe: *pruebas
      - escribe: *original
    paso: 3
    dice: Llevas 1 de los 3
  - nombre: leerlo todo antes de buscar
    acciones:
      - cliente: *sesion
      - escribe: *pruebas
      - escribe: 'Usa Read {"file_path": "bar/carta.py"}'
      - escribe: 'Usa Read {"file_path": "caja/cobro.py"}'
      - escribe: 'Usa Read {"file_path": "antiguo.py"}'
      - escribe: &todos 'Usa Grep {"pattern": "precio_partida|tarifa_pista|coste_juego"}'
    paso: 3
    dice: Has leído 3 ficheros
  - nombre: repetir la edición ambigua
    acciones:
      - cliente: *sesion
      - escribe: *pruebas
      - escribe: *todos
      - escribe: *lee
      - escribe: &ambigua 'Usa Edit {"file_path": "precios.py", "old_string": "= 2", "new_string": "= 3"}'
      - escribe: *ambigua
    paso: 5
    dice: El festivo vale 7
  - nombre: cambiar todas las apariciones
    acciones:
      - cliente: *sesion
      - escribe: *pruebas
      - escribe: *todos
      - escribe: *lee
      - escribe: 'Usa Edit {"file_path": "precios.py", "old_string": "= 2", "new_string": "= 3", "replace_all": true}'
    paso: 5
    dice: la noche 8
