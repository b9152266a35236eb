preguntas:
  - id: integradas-parquimetro
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      Un usuario envía la foto de una máquina de aparcamiento con el aviso «Matrícula fuera de zona». El programa tiene
      setecientos ficheros, con nombres como `m041.py`, y no sabes qué pasos provocan el aviso. Tienes que localizar el
      código que lo muestra. ¿Con qué empiezas?
    opciones:
      - texto: >-
          Con Glob, y un patrón que describa las rutas que interesan.
        explicacion: >-
          Solo mira rutas, y estas no dicen nada. Sirve cuando sabes cómo se llama el fichero.
      - texto: >-
          Con Grep, y un patrón que describa el texto que interesa.
        correcta: true
        explicacion: >-
          Conoces un texto que el fichero contiene. Lo buscas, y lees solo lo que la búsqueda señale.
      - texto: >-
          Con Read, abriendo uno tras otro los ficheros de la carpeta.
        explicacion: >-
          Llenaría la conversación de código ajeno al aviso. Compensa con un puñado de ficheros cortos.
      - texto: >-
          Con Bash, ejecutando el programa para ver lo que ocurre.
        explicacion: >-
          No sabes provocarlo. Se ejecuta cuando la respuesta no está escrita, como qué pruebas fallan hoy.

  - id: integradas-turnos
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      El fichero de turnos de una panadería tiene catorce líneas. Con el horario de verano cambian doce, cada una de una
      forma, y además se reordenan. Claude ha empezado con un Edit sobre `hora = 6`, que responde que hay cuatro
      coincidencias. ¿Cómo conviene seguir?
    opciones:
      - texto: >-
          Repetir Edit con una línea vecina dentro de `old_string`.
        explicacion: >-
          Arreglaría una línea, y quedarían once y el orden. Es la salida cuando quieres cambiar una de varias.
      - texto: >-
          Repetir Edit con el mismo texto y `replace_all` activado.
        explicacion: >-
          Pondría el mismo valor en las cuatro, y cada una cambia de una forma. Vale cuando las quieres todas iguales.
      - texto: >-
          Leer otra vez ese tramo y repetir Edit con lo leído.
        explicacion: >-
          El texto está, y varias veces. Releer es el remedio cuando no hay ninguna coincidencia.
      - texto: >-
          Leer el fichero entero y sustituirlo por completo con Write.
        correcta: true
        explicacion: >-
          Cambia casi todo un fichero corto. Reescribirlo cuesta menos que una docena de ediciones.

  - id: integradas-descuento
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      En el programa de una zapatería, pasas a Grep el patrón `rebaja(total)` para localizar todas las llamadas escritas
      así. No devuelve nada. Sin embargo, tienes abierto `caja.py`, que no está excluido en `.gitignore`, y ves en él
      ese mismo texto, letra por letra. ¿Qué haces?
    opciones:
      - texto: >-
          Buscar también los otros nombres con que se exporta la función.
        explicacion: >-
          Un alias explica que falten algunos usos, pero no que falte uno escrito tal cual.
      - texto: >-
          Buscar solo la parte fija del nombre y leer esos sitios.
        explicacion: >-
          Es el recurso para un nombre que se compone al ejecutarse. Este está escrito entero.
      - texto: >-
          Repetir la búsqueda dando a Grep la ruta de una carpeta.
        explicacion: >-
          Sirve para entrar en lo que excluye `.gitignore`, y ese fichero no está excluido.
      - texto: >-
          Repetir la búsqueda con los caracteres especiales del patrón escapados.
        correcta: true
        explicacion: >-
          El patrón es una expresión regular, y los paréntesis agrupan. Hay que escribir `rebaja\(total\)`.

  - id: integradas-nominas
    tarea: "2.5"
    fuente: https://code.claude.com/docs/en/tools-reference
    enunciado: >-
      El aviso de un fallo solo dice «`nominas.py`, línea 8140». El fichero tiene doce mil, y no conoces ningún nombre
      ni texto de esa zona. Quieres entender el código de alrededor antes de tocar nada. ¿Qué llamada trae lo que
      necesitas con menos contexto?
    opciones:
      - texto: >-
          Grep, con `output_mode` puesto en `count`, sobre ese fichero.
        explicacion: >-
          Da cuántas coincidencias hay por fichero, sin enseñar código. Sirve para medir el alcance de un cambio.
      - texto: >-
          Grep, con `output_mode` puesto en `content`, sobre ese fichero.
        explicacion: >-
          Necesita un texto que buscar, y no conoces ninguno de esa zona. Es el paso previo cuando tienes un nombre y te
          falta la línea.
      - texto: >-
          Read, con `offset` y `limit`, sobre ese fichero.
        correcta: true
        explicacion: >-
          Tienes la ruta y la línea, así que puedes traer solo ese tramo.
      - texto: >-
          Read, sin más argumentos que la ruta de ese fichero.
        explicacion: >-
          Traería miles de líneas ajenas y, si no cabe entero, solo el principio. Vale para un fichero corto.
