afirma: La indicación de /compact llega a la petición de resumen, y un detalle que el resumen omite deja de viajar.
guion:
  - si: {quien: compactacion}
    responde: {literal: "<summary>Se ha estudiado la caducidad del padrón.</summary>"}
acciones:
  - escribe: La tabla de históricos se llama HIST_0417.
  - escribe: Sigue con las bajas.
  - escribe: /compact conserva las reglas de caducidad y sus rutas
  - escribe: ¿Cómo se llamaba la tabla?
comprueba:
  - peticion: {quien: compactacion, contiene: [HIST_0417, conserva las reglas de caducidad y sus rutas]}
  - peticion: {cual: ultima, contiene: [Se ha estudiado la caducidad, Cómo se llamaba], no_contiene: [HIST_0417]}
