afirma: >-
  Con `--json-schema`, `result` repite los datos como texto. Si el modelo solo contesta con prosa, `result` trae esa
  prosa, falta structured_output y `claude -p` sale con 0.
guion:
  - si: {contiene: [Caso con datos]}
    responde:
      llamadas:
        - {herramienta: StructuredOutput, entrada: {nota: siete}}
  - si: {contiene: [Caso con prosa]}
    responde: {texto: Solo hay prosa.}
acciones:
  - ejecuta: >-
      camino laboratorio -- claude -p "Caso con datos" --output-format json
      --json-schema '{"type":"object","properties":{"nota":{"type":"string"}},"required":["nota"]}'
  - ejecuta: >-
      camino laboratorio -- claude -p "Caso con prosa" --output-format json
      --json-schema '{"type":"object","properties":{"nota":{"type":"string"}},"required":["nota"]}'
comprueba:
  - salida: {codigo: 0, contiene: ['"structured_output":{"nota":"siete"}', '"result":"{\"nota\":\"siete\"}"']}
  - salida: {codigo: 0, contiene: [Solo hay prosa, '"subtype":"success"'], no_contiene: [structured_output]}
