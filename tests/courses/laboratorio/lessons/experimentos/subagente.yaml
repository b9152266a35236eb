afirma: Un subagente recibe su encargo y las instrucciones del proyecto, pero no la conversación.
ficheros:
  proyecto/CLAUDE.md: Norma del proyecto.
guion:
  - si: {mensaje: delega}
    responde:
      llamadas:
        - herramienta: Agent
          entrada: {subagent_type: general-purpose, description: Contar, prompt: Cuenta las filas.}
acciones:
  - escribe: Delega, y no le digas lo de la fusión.
  - escribe: /compact
comprueba:
  - peticion: {quien: subagente, cual: todas, trae: [proyecto/CLAUDE.md], contiene: [Cuenta las filas], no_contiene: [fusión]}
  - peticion: {quien: compactacion, contiene: [fusión]}
