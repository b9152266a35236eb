afirma: Con `--headless` o `--batch`, el cliente falla sin enviar nada; con `--print`, responde.
acciones:
  - ejecuta: camino laboratorio -- claude --headless "Primer intento"
  - ejecuta: camino laboratorio -- claude --batch "Segundo intento"
  - ejecuta: camino laboratorio -- claude --print "Tercer intento"
comprueba:
  - salida: {codigo: 1, contiene: ["unknown option '--headless'"]}
  - salida: {codigo: 1, contiene: ["unknown option '--batch'"]}
  - peticion: {cual: todas, contiene: [Tercer intento], no_contiene: [Primer intento, Segundo intento]}
