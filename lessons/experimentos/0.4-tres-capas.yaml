afirma: Cada petición lleva las herramientas, las instrucciones con la memoria automática, y todo el historial.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
  proyecto/.claude/rules/general.md: Regla general.
  casa/.claude/settings.json: '{"autoMemoryDirectory": "~/apuntes"}'
  casa/apuntes/MEMORY.md: Apunte automático.
acciones:
  - escribe: Primer mensaje
  - escribe: Segundo mensaje
comprueba:
  - peticion:
      cual: todas
      capa: proyecto
      herramientas: [Read, Bash]
      contiene: [Norma de la raíz, Regla general, Apunte automático]
  - peticion: {cual: todas, capa: sistema, no_contiene: [Norma de la raíz, Primer mensaje]}
  - peticion: {cual: ultima, capa: conversacion, contiene: [Primer mensaje, Simulación, Segundo mensaje]}
