# Los términos del curso. En las lecciones y en las preguntas se escribe «es»; «en» es su nombre en inglés.
# «evita»: variantes que no usamos nunca, y que «camino autor revisar» señala.
# «tambien»: otros nombres con los que alguien puede buscar el término. Al escribir se prefiere «es», pero no se
# señalan, porque tienen usos legítimos.
terminos:
  # Bloque 0: la terminal, el programa y la sesión
  - es: modelo
    en: model
    definicion: "Claude: recibe una petición y contesta. No guarda nada entre una y otra ni ejecuta tus herramientas."
    tambien: [LLM]
  - es: petición
    en: request
    definicion: "Todo lo que se envía al modelo de una vez: instrucciones, herramientas e historial."
    tambien: [solicitud]
  - es: razonamiento extendido
    en: extended thinking
    definicion: El modelo razona por escrito antes de contestar, y gasta tokens de salida en ello.
    evita: [pensamiento extendido]
  - es: prompt
    en: prompt
    definicion: El texto con el que se le dice al modelo qué hacer y con qué datos.
    tambien: [indicación]
  - es: prompt de sistema
    en: system prompt
    definicion: Las instrucciones generales que el programa pone delante de la conversación.
    tambien: [prompt del sistema, indicación del sistema]
  - es: token
    en: token
    definicion: Cada trozo en que el modelo parte el texto. Es la unidad del tamaño y del coste.
  - es: sesión
    en: session
    definicion: Una conversación de Claude Code o del Agent SDK, con su historial y su identificador.
  - es: historial
    en: conversation history
    definicion: Los mensajes, las llamadas y los resultados anteriores, que se reenvían en cada petición.
  - es: turno
    en: turn
    definicion: Una intervención del usuario o del modelo. En el Agent SDK, cada vuelta del bucle con herramientas.
  - es: ventana de contexto
    en: context window
    definicion: El máximo de tokens que el modelo puede tener delante en una petición, respuesta incluida.
    tambien: [ventana contextual]
  - es: contexto del proyecto
    en: project context
    definicion: La capa de la petición con `CLAUDE.md`, las reglas generales y la memoria automática.
  - es: caché de prompts
    en: prompt caching
    definicion: Reutiliza el trabajo hecho con un comienzo de petición idéntico. Ahorra tiempo y dinero, no sitio.
    evita: [cacheo de prompts]
  - es: compactar
    en: compaction
    definicion: Cambiar el historial por un resumen para liberar contexto, con `/compact` o de forma automática.
    tambien: [compactación, compact]
  - es: memoria automática
    en: auto memory
    definicion: Los apuntes que Claude Code toma por su cuenta sobre un proyecto y carga en sesiones posteriores.
    evita: [automemoria]
  - es: fichero
    en: file
    definicion: Un documento con nombre guardado en el disco.
    tambien: [archivo]
  - es: carpeta
    en: folder
    definicion: Un contenedor de ficheros y de otras carpetas.
    tambien: [directorio, directory]
  - es: carpeta de trabajo
    en: working directory
    definicion: La carpeta en la que está la terminal o se abrió la sesión. De ella parten las rutas relativas.
    evita: [directorio de trabajo]
    tambien: [directorio actual]
  - es: carpeta personal
    en: home directory
    definicion: La carpeta de tu usuario, abreviada `~`. Lo que guardas en ella no viaja con el repositorio.
    evita: [directorio personal, directorio home]
  - es: ruta
    en: path
    definicion: La dirección de un fichero o de una carpeta.
  - es: terminal
    en: terminal
    definicion: La ventana en la que das órdenes por escrito.
    tambien: [consola, línea de órdenes, command line, CLI]
  - es: intérprete
    en: shell
    definicion: El programa que lee y ejecuta lo que escribes en la terminal, como Bash o PowerShell.
  - es: orden
    en: command
    definicion: Lo que escribes para que un programa haga algo. Las de una sesión empiezan por `/`.
    evita: [comando]
    tambien: [slash command]
  - es: opción
    en: flag
    definicion: Un modificador de una orden, como `--resume`.
    tambien: [bandera]
  - es: variable de entorno
    en: environment variable
    definicion: Un valor con nombre que un programa hereda de quien lo arranca.
    evita: [variable de ambiente]
  - es: código de salida
    en: exit code
    definicion: "El número con el que termina un programa: 0 si fue bien. Un hook `PreToolUse` bloquea con el 2."
    tambien: [código de retorno]
  - es: instalador nativo
    en: native install
    definicion: La instalación de Claude Code como ejecutable propio, que no necesita Node.js.
  - es: ajustes
    en: settings
    definicion: "La configuración de Claude Code en los `settings.json`: permisos, hooks y variables."
  - es: modo de permisos
    en: permission mode
    definicion: Decide qué acciones de una sesión necesitan tu aprobación.
  - es: regla de permisos
    en: permission rule
    definicion: Una entrada `allow`, `ask` o `deny` de los ajustes. La aplica el programa, y `deny` gana.
    tambien: [regla de denegación, deny rule]
  - es: repositorio
    en: repository
    definicion: Un proyecto con su historial de cambios en Git. Lo que se sube a él llega a todo el equipo.
    tambien: [control de versiones, version control]

  # Dominio 1: arquitectura de agentes
  - es: agente
    en: agent
    definicion: Un modelo que elige sus pasos y usa herramientas en un bucle hasta terminar una tarea.
  - es: Agent SDK
    en: Agent SDK
    definicion: La biblioteca que da a tu programa el bucle, las herramientas y los hooks de Claude Code.
  - es: bucle del agente
    en: agentic loop
    definicion: Pedir al modelo, ejecutar las herramientas que indique, devolverle los resultados y repetir.
    evita: [bucle agéntico, bucle agencial, ciclo agéntico, loop agéntico]
    tambien: [agent loop]
  - es: motivo de parada
    en: stop reason
    definicion: "El campo `stop_reason`: por qué dejó de escribir el modelo, como `tool_use` o `end_turn`."
    evita: [razón de parada, razón de detención, motivo de detención]
    tambien: [stop_reason]
  - es: llamada a herramienta
    en: tool call
    definicion: "Un bloque `tool_use`: el modelo pide que se ejecute una herramienta con ciertos argumentos."
    tambien: [tool use, tool_use]
  - es: resultado de herramienta
    en: tool result
    definicion: "Un bloque `tool_result`: lo que devolvió la herramienta, con el identificador de su llamada."
    tambien: [tool_result]
  - es: tope de turnos
    en: iteration cap
    definicion: El máximo de vueltas del bucle. Es una red de seguridad, no la forma normal de acabar.
    tambien: [límite de turnos, max_turns]
  - es: coordinador
    en: coordinator
    definicion: El agente que reparte el trabajo, elige subagentes, reúne sus resultados y atiende sus fallos.
    tambien: [orquestador, orchestrator]
  - es: subagente
    en: subagent
    definicion: Un agente con contexto propio, al que otro encarga una parte. Por defecto no hereda el historial.
    evita: [sub-agente]
    tambien: [trabajador, worker]
  - es: esquema en estrella
    en: hub-and-spoke
    definicion: La organización en la que los subagentes solo se comunican a través del coordinador.
    evita: [concentrador y radios, eje y radios]
  - es: encargo
    en: task prompt
    definicion: "El texto con el que se lanza un subagente: objetivo, datos y qué debe devolver."
    tambien: [delegar, delegation]
  - es: definición de agente
    en: agent definition
    definicion: La descripción, el prompt y las herramientas de un tipo de subagente (`AgentDefinition`).
    tambien: [AgentDefinition]
  - es: llamadas en paralelo
    en: parallel tool calls
    definicion: Varias llamadas en una misma respuesta del modelo, que pueden ejecutarse a la vez.
    tambien: [parallel tool use]
  - es: síntesis
    en: synthesis
    definicion: El paso que combina los hallazgos de varios subagentes en un solo resultado.
  - es: requisito previo
    en: prerequisite
    definicion: Un paso que debe haberse cumplido antes de permitir otro.
    evita: [prerrequisito, prerequisito]
  - es: barrera
    en: gate
    definicion: Código que impide una acción mientras no se cumpla una condición, diga lo que diga el modelo.
    tambien: [compuerta, programmatic enforcement]
  - es: determinista
    en: deterministic
    definicion: Que da siempre el mismo resultado, como una barrera. Una instrucción solo lo hace probable.
    evita: [determinístico, determinística]
  - es: traspaso
    en: handoff
    definicion: La entrega de un caso, con un resumen que baste a quien no ha visto la conversación.
    tambien: [relevo, hand-off]
  - es: hook
    en: hook
    definicion: Código tuyo que el programa ejecuta en un momento fijo, como antes o después de una herramienta.
    tambien: [gancho]
  - es: matcher
    en: matcher
    definicion: El filtro que decide en qué casos se ejecuta un hook; por ejemplo, con qué herramientas.
    tambien: [emparejador]
  - es: normalizar
    en: normalization
    definicion: Llevar a un solo formato los datos que llegan en varios, como fechas o importes.
    tambien: [normalización]
  - es: división del trabajo
    en: task decomposition
    definicion: Partir una tarea en otras menores, con un plan fijo o con uno que cambia según lo que aparece.
    tambien: [descomposición, reparto]
  - es: cadena de prompts
    en: prompt chaining
    definicion: Pasos fijados de antemano, en los que cada petición trabaja sobre la salida de la anterior.
    evita: [encadenamiento de prompts]
  - es: plan adaptativo
    en: dynamic decomposition
    definicion: Un plan cuyos pasos se deciden y se corrigen a la vista de lo que se va descubriendo.
    tambien: [adaptive plan]
  - es: dilución de la atención
    en: attention dilution
    definicion: La pérdida de detalle y de coherencia cuando una sola petición abarca demasiado.
  - es: reanudar
    en: resume
    definicion: Seguir una sesión guardada, con su historial. Los ficheros leídos entonces no se releen solos.
    tambien: [retomar]
  - es: bifurcar
    en: fork
    definicion: Abrir una sesión nueva con una copia del historial de otra. Los ficheros no se copian.
    evita: [forkear]
    tambien: [bifurcación, fork_session]
  - es: contexto desfasado
    en: stale context
    definicion: Resultados que siguen en el historial aunque lo que describían ya ha cambiado.
    tambien: [contexto obsoleto]

  # Dominio 2: herramientas y MCP
  - es: herramienta
    en: tool
    definicion: Una función que el modelo puede pedir que se ejecute. La conoce por su nombre, descripción y esquema.
  - es: descripción de herramienta
    en: tool description
    definicion: El texto por el que el modelo decide cuándo usar una herramienta y cuándo otra.
  - es: esquema de entrada
    en: input schema
    definicion: El JSON Schema con los argumentos que admite una herramienta.
    tambien: [input_schema]
  - es: elección de herramienta
    en: tool choice
    definicion: "El campo `tool_choice`: el modelo decide (`auto`), usa alguna (`any`), una dada (`tool`) o ninguna."
    tambien: [tool_choice]
  - es: herramienta integrada
    en: built-in tool
    definicion: La que trae Claude Code, como Read, Write, Edit o Bash.
    tambien: [herramienta incorporada]
  - es: herramienta de servidor
    en: server tool
    definicion: La que ejecuta Anthropic durante la petición, como la búsqueda web, y no tu programa.
  - es: búsqueda de herramientas
    en: tool search
    definicion: Cargar la definición de una herramienta solo cuando el modelo la busca, y no al empezar.
    tambien: [deferred tools]
  - es: mínimo privilegio
    en: least privilege
    definicion: Dar a cada agente solo las herramientas y los permisos que pide su papel.
  - es: MCP
    en: Model Context Protocol
    definicion: El protocolo abierto con el que una aplicación de IA se conecta a herramientas y datos externos.
  - es: servidor MCP
    en: MCP server
    definicion: Un programa que ofrece herramientas, recursos o prompts por MCP.
    evita: [servidor de MCP]
  - es: recurso
    en: resource
    definicion: "Contenido que un servidor MCP ofrece para leer, con su URI: un catálogo, un esquema, un documento."
  - es: ámbito
    en: scope
    definicion: "A quién y a qué proyectos se aplica una configuración. En MCP: local, de proyecto o de usuario."
    tambien: [alcance]
  - es: expansión de variables
    en: environment variable expansion
    definicion: Cambiar `${VAR}` por su valor al leer `.mcp.json`, para no guardar secretos en el fichero.
  - es: error estructurado
    en: structured error
    definicion: Un fallo que dice en campos propios de qué clase es, si cabe reintentar y qué hacer.
    tambien: [isError]
  - es: error transitorio
    en: transient error
    definicion: Un fallo que puede desaparecer solo, como un servicio saturado. Tiene sentido reintentar.
    tambien: [fallo pasajero]
  - es: error de validación
    en: validation error
    definicion: Un fallo por datos mal formados o incoherentes. Hay que corregirlos antes de repetir.
  - es: error de negocio
    en: business error
    definicion: Una negativa porque la operación incumple una norma de la empresa. Repetirla no cambia nada.
    tambien: [regla de negocio, business rule]
  - es: error de permisos
    en: permission error
    definicion: Un fallo porque quien llama no tiene acceso. Hace falta otra autorización, no otro intento.
  - es: reintentable
    en: retryable
    definicion: Se dice del fallo tras el que la misma llamada puede salir bien.
    tambien: [isRetryable]
  - es: resultado vacío
    en: empty result
    definicion: Una consulta que funcionó y no encontró nada. No es un error.

  # Dominio 3: configuración de Claude Code
  - es: instrucciones personales
    en: user-level instructions
    definicion: "Las de `~/.claude/CLAUDE.md`: valen en todos tus proyectos y nadie más las recibe."
  - es: instrucciones del proyecto
    en: project-level instructions
    definicion: Las de `CLAUDE.md` o `.claude/CLAUDE.md`, que el equipo comparte por el repositorio.
  - es: instrucciones de subcarpeta
    en: directory-level instructions
    definicion: Un `CLAUDE.md` bajo la carpeta de trabajo. Se carga cuando Claude lee un fichero de esa subcarpeta.
  - es: política gestionada
    en: managed policy
    definicion: Instrucciones o ajustes que una organización impone en sus equipos y que el usuario no puede anular.
    tambien: [managed settings, política administrada]
  - es: importación
    en: import
    definicion: Una `@ruta` en `CLAUDE.md` que carga otro fichero con él. Ordena, pero no ahorra contexto.
  - es: regla
    en: rule
    definicion: Un fichero de instrucciones en `.claude/rules/`. Si no lleva `paths`, se carga siempre.
    tambien: [norma]
  - es: regla por ruta
    en: path-specific rule
    definicion: Una regla con `paths`, que se carga cuando Claude lee un fichero que encaja en sus patrones.
    evita: [norma con ámbito de ruta]
    tambien: [path-scoped rule]
  - es: cabecera
    en: frontmatter
    definicion: El bloque YAML entre dos líneas `---` con el que empieza una regla, una skill o un subagente.
    tambien: [front matter]
  - es: patrón
    en: glob
    definicion: Una ruta con comodines, como `src/**/*.ts`.
    tambien: [glob pattern]
  - es: skill
    en: skill
    definicion: Un procedimiento en un `SKILL.md`. Al abrir se carga su descripción; el resto, cuando se usa.
    tambien: [habilidad]
  - es: orden propia
    en: custom slash command
    definicion: Un prompt guardado que se lanza con `/nombre`. Hoy es una forma de skill.
    tambien: [orden personalizada]
  - es: aprobar de antemano
    en: pre-approve
    definicion: Dejar que una herramienta se use sin preguntar, como hace `allowed-tools`. No retira las demás.
    tambien: [preaprobar]
  - es: modo plan
    en: plan mode
    definicion: El modo de permisos en el que Claude investiga y propone un plan sin editar tu código.
    evita: [modo de planificación, modo planificación, modo de plan]
  - es: ejecución directa
    en: direct execution
    definicion: Pedir el cambio sin un plan previo. Conviene cuando la causa y el arreglo están claros.
  - es: mejora paso a paso
    en: iterative refinement
    definicion: Corregir un resultado en varias vueltas, con ejemplos o fallos concretos en cada una.
    evita: [refinamiento iterativo]
  - es: pruebas primero
    en: test-driven iteration
    definicion: Escribir las pruebas antes que el código y devolverle a Claude las que fallan.
    tambien: [TDD]
  - es: entrevista
    en: interview pattern
    definicion: Pedir a Claude que te haga preguntas antes de construir, para sacar requisitos que no habías visto.
  - es: caso límite
    en: edge case
    definicion: Una entrada rara o extrema, como un valor vacío, con la que una solución suele fallar.
    evita: [caso de borde, caso borde]
  - es: modo no interactivo
    en: non-interactive mode
    definicion: "`claude -p`: atiende un prompt, imprime el resultado y termina, sin nadie delante."
    evita: [modo sin cabeza, modo headless]
    tambien: [headless, print mode]
  - es: integración continua
    en: continuous integration
    definicion: Las comprobaciones automáticas que se ejecutan con cada cambio del código.
    tambien: [CI]
  - es: pipeline
    en: pipeline
    definicion: Una serie de pasos automáticos, como los de la integración continua o los de una extracción.
    tambien: [canalización]
  - es: pull request
    en: pull request
    definicion: Una propuesta de cambios que se revisa antes de incorporarla al repositorio.
    evita: [solicitud de incorporación de cambios]
    tambien: [PR, solicitud de extracción]

  # Dominio 4: prompts y salida estructurada
  - es: criterio explícito
    en: explicit criteria
    definicion: Una condición que se puede comprobar y que dice qué señalar y qué dejar pasar.
  - es: hallazgo
    en: finding
    definicion: Cada cosa que una revisión o una investigación encuentra y comunica.
  - es: falso positivo
    en: false positive
    definicion: Un hallazgo que señala un problema donde no lo hay.
    tambien: [falsa alarma]
  - es: precisión
    en: precision
    definicion: De todo lo señalado, la parte que era un problema de verdad.
  - es: exhaustividad
    en: recall
    definicion: De todos los problemas que había, la parte que se señaló.
  - es: gravedad
    en: severity
    definicion: Cuánto importa un hallazgo, en niveles definidos con una condición y un ejemplo.
    tambien: [severidad]
  - es: ejemplos en el prompt
    en: few-shot prompting
    definicion: Unos pocos casos resueltos que enseñan el criterio y el formato que se esperan.
    tambien: [few-shot examples, multishot, pocos disparos]
  - es: salida estructurada
    en: structured output
    definicion: Una respuesta con la forma que fija un esquema, para que la lea un programa.
  - es: esquema
    en: JSON schema
    definicion: La descripción de los campos y tipos de un JSON. Asegura la forma, no que los datos sean ciertos.
    tambien: [schema]
  - es: modo estricto
    en: strict tool use
    definicion: "`strict: true` en una herramienta: la API obliga a que sus argumentos cumplan el esquema."
  - es: campo obligatorio
    en: required field
    definicion: El que debe aparecer siempre. Si el dato falta y no admite `null`, empuja al modelo a inventarlo.
    tambien: [campo requerido]
  - es: campo que admite null
    en: nullable field
    definicion: El que puede valer `null` para decir que el dato no consta. Uno opcional puede no aparecer.
    evita: [campo nulable, campo anulable]
  - es: enumeración
    en: enum
    definicion: La lista cerrada de valores que admite un campo.
  - es: dato inventado
    en: hallucination
    definicion: Algo que el modelo afirma sin respaldo en sus fuentes.
    tambien: [alucinación, fabrication]
  - es: error de forma
    en: syntax error
    definicion: Una salida que no es JSON válido o que no cumple el esquema.
    tambien: [error de sintaxis]
  - es: error de significado
    en: semantic error
    definicion: Una salida que cumple el esquema y es falsa, como unas líneas que no suman el total.
    tambien: [error semántico]
  - es: reintento con el error
    en: retry with error feedback
    definicion: Repetir la petición con el documento, la salida fallida y el error exacto.
    tambien: [reintento, retry]
  - es: lote
    en: batch
    definicion: Peticiones que se procesan en diferido, a mitad de precio y en un plazo de hasta 24 horas.
    tambien: [Message Batches API]
  - es: sondeo
    en: polling
    definicion: Preguntar cada cierto tiempo si un trabajo, como un lote, ha terminado.
  - es: paso bloqueante
    en: blocking workflow
    definicion: Aquel cuyo resultado alguien espera para poder seguir.
  - es: revisión independiente
    en: independent review
    definicion: La que hace otra instancia del modelo, sin el historial de quien escribió el trabajo.
  - es: autorrevisión
    en: self-review
    definicion: La que hace el autor en su misma conversación, condicionado por lo que ya razonó.
    evita: [auto-revisión]
  - es: revisión en varias pasadas
    en: multi-pass review
    definicion: Una pasada por cada fichero y otra para lo que afecta a varios.
    evita: [revisión multipaso, revisión multipasada]

  # Dominio 5: contexto y fiabilidad
  - es: resumen progresivo
    en: progressive summarization
    definicion: Resumir una y otra vez lo anterior. Ahorra sitio, pero difumina cifras y fechas.
    evita: [sumarización]
  - es: bloque de hechos
    en: case facts
    definicion: Los datos exactos de un caso, guardados fuera del resumen y enviados en cada petición.
  - es: pérdida en el medio
    en: lost in the middle
    definicion: La tendencia a atender peor a lo que queda en el centro de una entrada larga.
  - es: recortar
    en: trim
    definicion: Quitar de un resultado lo que no hace falta antes de que entre en el contexto.
  - es: escalar
    en: escalation
    definicion: Pasar un caso a una persona porque lo pide el cliente, la política no lo cubre o no hay avance.
    tambien: [escalado, escalate, derivar]
  - es: laguna de la política
    en: policy gap
    definicion: Un caso sobre el que las normas de la empresa callan o son ambiguas.
  - es: análisis de sentimiento
    en: sentiment analysis
    definicion: Estimar el ánimo de quien escribe. No mide si el caso necesita a una persona.
  - es: propagación de errores
    en: error propagation
    definicion: "Cómo llega un fallo al coordinador: su clase, qué se intentó, qué se obtuvo y qué alternativas hay."
  - es: resultado parcial
    en: partial results
    definicion: Lo que un subagente llegó a obtener antes de fallar.
  - es: laguna de cobertura
    en: coverage gap
    definicion: Una parte del tema que quedó sin investigar, y que el informe debe declarar.
  - es: degradación del contexto
    en: context degradation
    definicion: "El empeoramiento de una sesión muy cargada: respuestas genéricas o que se contradicen."
    tambien: [context rot]
  - es: fichero de notas
    en: scratchpad file
    definicion: Un fichero donde el agente apunta sus hallazgos para que sobrevivan a la conversación.
  - es: manifiesto
    en: manifest
    definicion: Un fichero que dice qué fases han terminado y dónde está su resultado, para seguir tras una caída.
  - es: revisión humana
    en: human review
    definicion: El paso en el que una persona comprueba un resultado antes de darlo por bueno.
    tambien: [human in the loop]
  - es: confianza
    en: confidence score
    definicion: La seguridad que el modelo declara sobre un dato. Sin calibrar, no es una probabilidad de acierto.
  - es: calibrar
    en: calibration
    definicion: Medir con datos etiquetados cuánto se acierta en cada nivel de confianza, para fijar umbrales.
    tambien: [calibración]
  - es: umbral
    en: threshold
    definicion: El valor que separa lo que se acepta sin más de lo que revisa una persona.
  - es: exactitud
    en: accuracy
    definicion: La parte de los resultados que es correcta. Una buena media puede ocultar un grupo malo.
  - es: datos etiquetados
    en: labeled validation set
    definicion: Casos con la respuesta correcta ya conocida, que sirven para medir.
  - es: muestreo estratificado
    en: stratified sampling
    definicion: Tomar una muestra al azar de cada grupo, para que ninguno quede sin revisar.
  - es: procedencia
    en: provenance
    definicion: "De dónde sale cada afirmación: su fuente, el fragmento y la fecha."
    evita: [proveniencia]
    tambien: [atribución, attribution, claim-source mapping]
  - es: cita
    en: citation
    definicion: La referencia al pasaje de la fuente que respalda una afirmación.

  # El examen
  - es: dominio
    en: domain
    definicion: Cada una de las cinco áreas del temario, con su peso en el examen.
    tambien: [área]
  - es: tarea
    en: task statement
    definicion: Cada uno de los 30 apartados del temario, del 1.1 al 5.6.
  - es: escenario
    en: scenario
    definicion: El sistema y el contexto que comparte un grupo de preguntas.
  - es: enunciado
    en: stem
    definicion: La situación y la pregunta, sin las opciones.
  - es: distractor
    en: distractor
    definicion: Una opción incorrecta escrita para parecer razonable.
  - es: pregunta de varias respuestas
    en: multiple-response item
    definicion: La que pide marcar más de una opción, y dice cuántas.
  - es: puntuación escalada
    en: scaled score
    definicion: La nota del examen, de 100 a 1000. No es un porcentaje de aciertos.
  - es: simulacro
    en: mock exam
    definicion: Un examen de práctica, con reloj y sin corrección hasta el final.
    tambien: [practice exam]
  - es: causa raíz
    en: root cause
    definicion: El origen de un fallo, a diferencia de sus síntomas.
