# Dominios, pesos y tareas según la guía pública del examen (v1.0, julio de 2026). Los títulos, el texto de los
# escenarios y el redondeo de preguntas por dominio son nuestros.
titulo: Claude Certified Architect, Foundations
preguntas: 60
minutos: 120
escenarios_por_simulacro: 4
minimo_por_tarea: 10
en_ingles: true
aviso_resultado: >-
  Son aciertos en nuestras preguntas, no una nota del examen. El examen se aprueba con 720 sobre 1000, pero no es
  público cuántos aciertos son: no es un 72 %.

dominios:
  - id: "1"
    titulo: Arquitectura de agentes
    peso: 27
    preguntas: 16
    tareas:
      - {id: "1.1", titulo: El bucle del agente}
      - {id: "1.2", titulo: Coordinador y subagentes}
      - {id: "1.3", titulo: Contexto de los subagentes}
      - {id: "1.4", titulo: Orden forzoso y traspasos}
      - {id: "1.5", titulo: Hooks en las herramientas}
      - {id: "1.6", titulo: Dividir un trabajo}
      - {id: "1.7", titulo: Reanudar y bifurcar}
  - id: "2"
    titulo: Herramientas y MCP
    peso: 18
    preguntas: 11
    tareas:
      - {id: "2.1", titulo: Describir herramientas}
      - {id: "2.2", titulo: Errores que orientan}
      - {id: "2.3", titulo: Repartir herramientas}
      - {id: "2.4", titulo: Conectar servidores MCP}
      - {id: "2.5", titulo: Herramientas integradas}
  - id: "3"
    titulo: Configuración de Claude Code
    peso: 20
    preguntas: 12
    tareas:
      - {id: "3.1", titulo: Dónde van las instrucciones}
      - {id: "3.2", titulo: Órdenes y skills}
      - {id: "3.3", titulo: Reglas por ruta}
      - {id: "3.4", titulo: Planificar o ejecutar}
      - {id: "3.5", titulo: Mejorar paso a paso}
      - {id: "3.6", titulo: Claude Code en CI}
  - id: "4"
    titulo: Prompts y salida estructurada
    peso: 20
    preguntas: 12
    tareas:
      - {id: "4.1", titulo: Criterios explícitos}
      - {id: "4.2", titulo: Ejemplos en el prompt}
      - {id: "4.3", titulo: Salida con esquema}
      - {id: "4.4", titulo: Validar y reintentar}
      - {id: "4.5", titulo: Lotes}
      - {id: "4.6", titulo: Revisión independiente}
  - id: "5"
    titulo: Contexto y fiabilidad
    peso: 15
    preguntas: 9
    tareas:
      - {id: "5.1", titulo: Conversaciones largas}
      - {id: "5.2", titulo: Escalar o preguntar}
      - {id: "5.3", titulo: Fallos entre agentes}
      - {id: "5.4", titulo: Explorar mucho código}
      - {id: "5.5", titulo: Revisión humana}
      - {id: "5.6", titulo: Procedencia y desacuerdo}

escenarios:
  - id: S1
    titulo: {es: Atención al cliente, en: Customer support}
    texto:
      es: >-
        Mantienes un agente de atención al cliente hecho con el Agent SDK. Con herramientas MCP consulta clientes y
        pedidos, hace reembolsos y pasa casos a una cola que atienden personas. Debe cerrar la mayoría en el primer
        contacto, sin mover dinero por error ni quedarse con un caso que necesita a una persona.
      en: >-
        You maintain a customer support agent built on the Agent SDK. Through MCP tools it looks up customers and
        orders, issues refunds and passes cases to a queue staffed by people. It should close most cases at first
        contact, without moving money by mistake or holding on to a case that needs a person.
  - id: S2
    titulo: {es: Programar con Claude Code, en: Coding with Claude Code}
    texto:
      es: >-
        Tu equipo programa a diario con Claude Code: añade funciones, corrige fallos y reorganiza código. Tú decides
        dónde viven las instrucciones y las órdenes que se comparten, y cuándo conviene planificar antes de tocar
        nada.
      en: >-
        Your team does its daily programming with Claude Code: adding features, fixing bugs and reorganising code. You
        decide where shared instructions and commands live, and when it pays to plan before changing anything.
  - id: S3
    titulo: {es: Investigación con varios agentes, en: Research with several agents}
    texto:
      es: >-
        Diseñas un sistema de investigación. Un coordinador reparte el trabajo entre subagentes que buscan, leen
        documentos, combinan hallazgos y redactan. El informe debe cubrir todo el tema, salir adelante aunque falle
        una parte y decir de dónde viene cada afirmación.
      en: >-
        You design a research system. A coordinator shares out the work among subagents that search, read documents,
        combine findings and write. The report must cover the whole subject, survive the failure of one part and say
        where each claim comes from.
  - id: S4
    titulo: {es: Herramientas para desarrolladores, en: Developer tooling}
    texto:
      es: >-
        Construyes con el Agent SDK un asistente para quienes trabajan en código antiguo o desconocido. Usa las
        herramientas integradas y varios servidores MCP. Tiene que elegir bien cómo busca cada cosa y conservar lo que
        descubre durante un trabajo largo.
      en: >-
        You build an Agent SDK assistant for people who work in old or unfamiliar code. It uses the built-in tools and
        several MCP servers. It has to pick the right way to look each thing up and keep what it finds throughout a
        long job.
  - id: S5
    titulo: {es: Integración continua, en: Continuous integration}
    texto:
      es: >-
        Claude Code se ejecuta en tu integración continua sin nadie delante: revisa pull requests y escribe pruebas.
        Un script tiene que poder leer su salida, y el equipo tiene que poder fiarse de sus comentarios.
      en: >-
        Claude Code runs unattended in your continuous integration, where it reviews pull requests and writes tests. A
        script must be able to parse its output, and the team must be able to trust its comments.
  - id: S6
    titulo: {es: Extracción de datos, en: Data extraction}
    texto:
      es: >-
        Tu sistema convierte documentos de formato libre en JSON validado que consumen otros sistemas. A veces un dato
        falta o aparece con dos valores. Te importan la exactitud, el coste y en qué casos debe mirar una persona.
      en: >-
        Your system turns free-form documents into validated JSON for other systems. Sometimes a value is missing or
        appears in two versions. You care about accuracy, cost and which cases a person should check.
