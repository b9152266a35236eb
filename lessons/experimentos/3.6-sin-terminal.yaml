afirma: Sin terminal, el cliente responde y termina aunque falte -p.
guion:
  - si: {mensaje: Revisa}
    responde: {texto: Revisión terminada.}
acciones:
  - ejecuta: camino laboratorio -- claude "Revisa el cambio"
comprueba:
  - salida: {codigo: 0, contiene: [Revisión terminada], no_contiene: [Revisa el cambio]}
