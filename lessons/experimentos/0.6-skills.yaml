afirma: De una skill viaja la descripción, y el cuerpo desde que se usa; con `disable-model-invocation`, nada hasta que la escribes.
ficheros:
  proyecto/.claude/skills/parte/SKILL.md: "---\ndescription: Anuncio del parte.\n---\nPasos del parte.\n"
  proyecto/.claude/skills/menu/SKILL.md: "---\ndescription: Anuncio del menú.\n---\nPasos del menú.\n"
  proyecto/.claude/skills/cierre/SKILL.md: |
    ---
    description: Anuncio del cierre.
    disable-model-invocation: true
    ---
    Pasos del cierre.
acciones:
  - escribe: Hola
  - escribe: /parte
  - escribe: 'Usa Skill {"skill": "menu"}'
  - escribe: 'Usa Skill {"skill": "cierre"}'
  - escribe: Antes de escribirla
  - escribe: /cierre
comprueba:
  - peticion: {cual: todas, contiene: [Anuncio del parte, Anuncio del menú], no_contiene: [Anuncio del cierre]}
  - peticion: {cual: primera, no_contiene: [Pasos del, cierre]}
  - peticion:
      capa: conversacion
      contiene: [Antes de escribirla, Pasos del parte, Pasos del menú]
      no_contiene: [Pasos del cierre]
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Pasos del cierre]}
