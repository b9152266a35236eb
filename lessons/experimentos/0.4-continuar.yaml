afirma: Con `--continue` vuelven el historial y la copia antigua de CLAUDE.md, y la nueva se añade detrás.
ficheros:
  proyecto/CLAUDE.md: "Precios en euros.\n"
acciones:
  - escribe: Charla de ayer
  - cambia: {ruta: proyecto/CLAUDE.md, de: euros, a: pesos}
  - cliente: [--continue]
  - escribe: Seguimos
comprueba:
  - peticion: {cual: ultima, contiene: [Charla de ayer, Precios en euros]}
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Precios en pesos], no_contiene: [Precios en euros]}
