afirma: Un subagente recibe su prompt, el encargo, las instrucciones, la memoria y sus skills, pero no el historial; lo que lee no vuelve.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
  proyecto/.claude/rules/general.md: Regla general.
  casa/.claude/settings.json: '{"autoMemoryDirectory": "~/apuntes"}'
  casa/apuntes/MEMORY.md: Apunte automático.
  proyecto/.claude/skills/asignada/SKILL.md: "---\ndescription: Una.\n---\nCuerpo asignado.\n"
  proyecto/.claude/skills/usada/SKILL.md: "---\ndescription: Otra.\n---\nCuerpo ya usado.\n"
  proyecto/.claude/agents/lector.md: |
    ---
    name: lector
    description: Anuncio del lector.
    skills: [asignada]
    ---
    Prompt del lector.
  proyecto/libro.txt: Páginas del libro.
guion:
  - si: {mensaje: Delega}
    veces: 1
    responde:
      llamadas:
        - herramienta: Agent
          entrada: {subagent_type: lector, description: Leer, prompt: Encargo concreto, run_in_background: false}
  - si: {quien: subagente, resultado_de: Read}
    responde: {texto: Informe final.}
  - si: {quien: subagente}
    responde:
      llamadas: [{herramienta: Read, entrada: {file_path: libro.txt}}]
acciones:
  - escribe: Charla previa
  - escribe: /usada
  - escribe: Delega
comprueba:
  - peticion:
      quien: subagente
      cual: ultima
      contiene: [Prompt del lector, Encargo concreto, Norma de la raíz, Regla general, Apunte automático,
                 Cuerpo asignado, Páginas del libro]
      no_contiene: [Charla previa, Cuerpo ya usado]
  - peticion: {cual: todas, contiene: [Anuncio del lector], no_contiene: [Prompt del lector, Páginas del libro]}
  - peticion: {cual: ultima, contiene: [Cuerpo ya usado, Informe final]}
