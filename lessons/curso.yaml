titulo: Camino al examen
estricto: true
bienvenida: |
  Aquí aprendes Claude Code viendo lo que de verdad se le envía al modelo, sin cuenta y sin coste.

  Cada lección se lee, se practica en una carpeta que se comprueba sola y termina con unas preguntas. Sal cuando
  quieras: `camino` te devuelve al mismo sitio.
aviso_preguntas: Preguntas escritas por nosotros a partir del temario público. No reproducen contenido del examen.
bloques:
  - numero: 0
    titulo: Dónde se trabaja
  - numero: 1
    titulo: Arquitectura de agentes
  - numero: 2
    titulo: Herramientas y MCP
  - numero: 3
    titulo: Configuración de Claude Code
  - numero: 4
    titulo: Prompts y salida estructurada
  - numero: 5
    titulo: Contexto y fiabilidad
  - numero: 6
    titulo: Proyectos
  - numero: 7
    titulo: El examen
