afirma: Lo que escriben los hooks SessionStart y UserPromptSubmit llega al modelo; lo de PreToolUse y `Stop`, si terminan bien, no.
ficheros:
  proyecto/a.txt: hola
  proyecto/.claude/settings.json: |
    {"hooks": {
      "SessionStart": [{"hooks": [{"type": "command", "command": "echo Texto al abrir"}]}],
      "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "echo Texto por mensaje"}]}],
      "PreToolUse": [{"hooks": [{"type": "command", "command": "echo Texto previo | tee previo.txt"}]}],
      "Stop": [{"hooks": [{"type": "command", "command": "echo Texto de parada | tee parada.txt"}]}]
    }}
acciones:
  - escribe: Lee a.txt
  - escribe: Sigue
comprueba:
  - fichero: {ruta: proyecto/previo.txt}
  - fichero: {ruta: proyecto/parada.txt}
  - peticion: {cual: todas, contiene: [Texto al abrir], no_contiene: [Texto previo, Texto de parada]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Texto por mensaje]}
