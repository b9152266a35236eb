afirma: Denegar Bash a media sesión conserva el comienzo de la petición; su definición falta desde la sesión siguiente.
ficheros:
  proyecto/.claude/settings.json: '{"permissions": {"deny": []}}'
guion:
  # The client takes a moment to notice that its settings have changed.
  - si: {mensaje: Espera}
    responde: {texto: Ya está., espera: 3000}
acciones:
  - escribe: Hola
  - cambia: {ruta: proyecto/.claude/settings.json, de: "[]", a: '["Bash"]'}
  - escribe: Espera
  - escribe: Sigue
  - abre: proyecto
  - escribe: Hola
comprueba:
  # Glob arrives when Bash is denied, which shows that the rule has taken effect.
  - peticion: {cache: conservada, herramientas: [Bash, Glob], contiene: [Ya está]}
  - peticion: {cual: ultima, herramientas: [Read], sin_herramientas: [Bash]}
