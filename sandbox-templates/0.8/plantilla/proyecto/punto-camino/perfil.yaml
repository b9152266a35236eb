nivel: avanzado
idioma: español
git: una rama por cambio
metodo: un cambio pequeño cada vez
stack: [hojas CSV]
carriles:
  rápido: erratas y horarios, sin spec
  completo: spec y fichero de trabajo
qa: ninguna parcela se queda sin turno
