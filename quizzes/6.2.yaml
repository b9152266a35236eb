preguntas:
  - id: programar-norma-tras-compactar
    tarea: "3.3"
    fuente: https://code.claude.com/docs/en/context-window
    enunciado: >-
      En el repositorio de un observatorio, una regla con `paths` para `telescopio/**` exige avisar antes de lanzar
      cualquier orden que mueva la cúpula. Claude la cumple hasta que la sesión se compacta. Después lanza una de esas
      órdenes sin haber vuelto a abrir ningún fichero. ¿Dónde debería estar esa instrucción?
    opciones:
      - texto: En un `CLAUDE.md` dentro de `telescopio/`.
        explicacion: También espera a una lectura en esa carpeta, y también se pierde al compactar.
      - texto: En la misma regla, con un patrón más amplio.
        explicacion: Serviría si se hubiera leído un fichero que el patrón no abarca. Aquí no se leyó ninguno.
      - texto: En el `CLAUDE.md` de la raíz del proyecto.
        correcta: true
        explicacion: >-
          Se recarga tras compactar y no depende de ninguna lectura. Si un solo descuido fuera grave, añade además una
          regla de permisos.
      - texto: En una skill con `context` puesto a `fork`.
        explicacion: Su cuerpo solo llega al invocarla, y a otro contexto. Sirve para procedimientos ocasionales.

  - id: programar-skill-sin-lo-hablado
    tarea: "3.2"
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      Tras una hora explorando el código de una imprenta, invocas una skill que debe volcar en un fichero de notas lo
      descubierto. Tiene `context: fork` y permiso para escribir. El fichero aparece, pero solo contiene generalidades.
      ¿Qué cambias?
    opciones:
      - texto: Quito el campo `context` de su cabecera.
        correcta: true
        explicacion: >-
          Su materia prima es tu conversación, y aislada no la ve. El aislamiento conviene a la skill que lee mucho por
          su cuenta.
      - texto: Añado `agent` a la cabecera, con `Explore`.
        explicacion: Seguiría sin ver la conversación, y además ya no podría escribir las notas.
      - texto: Ejecuto `/compact` justo antes de invocarla.
        explicacion: El resumen tampoco llegaría al subagente, y perderías detalles antes de haberlos guardado.
      - texto: Añado `Read` y `Grep` a su lista de `allowed-tools`.
        explicacion: Evita preguntas de permiso. Lo descubierto sigue en un historial que el subagente no recibe.

  - id: programar-verde-con-otra-lectura
    tarea: "3.5"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Pides a Claude el prorrateo de las cuotas de un gimnasio, con sus pruebas. Un hook de `Stop` las ejecuta y pasan.
      Al revisarlo ves que cuenta todos los meses como de 30 días; nadie había pensado en eso, ni en otras reglas
      parecidas. ¿Cómo planteas el próximo cambio de este tipo?
    opciones:
      - texto: Subo el número de bloqueos que permite el hook antes de dejarle terminar.
        explicacion: El hook no llegó a bloquear. Unas pruebas escritas con la misma suposición siempre pasarán.
      - texto: Ejecuto las pruebas tras cada edición, además de hacerlo al final del turno.
        explicacion: Adelanta el aviso de un fallo que las pruebas detectan. Este no lo detectan.
      - texto: Le pido el doble de pruebas una vez escrita la implementación.
        explicacion: Más pruebas del mismo autor confirmarían la misma lectura.
      - texto: Hago que me entreviste en modo plan y fijo mis respuestas como casos de prueba.
        correcta: true
        explicacion: Las decisiones ocultas salen antes del código, y el hook pasa a comprobar las tuyas.

  - id: programar-al-companero-no-le-llega
    tarea: "3.1"
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En una aseguradora, Claude respeta en tu portátil la convención de los ficheros `*.poliza.xml`, repartidos por
      treinta carpetas. A quien clona el repositorio no le pasa: la tienes en `~/.claude/CLAUDE.md`. Es larga, y casi
      ninguna sesión toca esos ficheros. ¿Adónde la llevas?
    opciones:
      - texto: A un fichero que el `CLAUDE.md` de la raíz importe con `@`.
        explicacion: Se compartiría, pero lo importado se carga al inicio en todas las sesiones.
      - texto: A `.claude/rules/`, con un patrón en su cabecera.
        correcta: true
        explicacion: Viaja con el repositorio y solo se carga al leer un fichero de ese tipo, esté donde esté.
      - texto: A `~/.claude/rules/`, con un patrón en su cabecera.
        explicacion: Dejaría de ocuparte sitio, pero seguiría fuera del repositorio.
      - texto: A un `CLAUDE.md` en cada una de las carpetas.
        explicacion: Treinta copias acaban discrepando. Valdría si todo estuviera bajo una sola carpeta.
