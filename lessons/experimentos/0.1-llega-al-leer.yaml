afirma: El contenido de un fichero llega cuando se lee, y desde entonces se reenvía con el resto del historial.
ficheros:
  proyecto/factura.txt: Total sin impuestos.
  proyecto/otro.txt: Nadie abre esto.
acciones:
  - escribe: Primer mensaje
  - escribe: Lee factura.txt
  - escribe: Gracias
comprueba:
  - peticion: {cual: primera, no_contiene: [Total sin impuestos]}
  - peticion: {cual: ultima, capa: conversacion, contiene: [Primer mensaje, Total sin impuestos, Gracias]}
  - peticion: {cual: todas, no_contiene: [Nadie abre esto]}
