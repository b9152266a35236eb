afirma: Tras /clear la petición se aparta de la anterior en la conversación o, si CLAUDE.md ha cambiado, en el contexto del proyecto.
ficheros:
  proyecto/CLAUDE.md: "Norma inicial.\n"
acciones:
  - escribe: Hola
  - escribe: /clear
  - escribe: Sin cambios
  - anade: {ruta: proyecto/CLAUDE.md, texto: Norma añadida.}
  - escribe: /clear
  - escribe: Con cambios
comprueba:
  - peticion: {cache: rota, capa: conversacion, contiene: [Sin cambios]}
  - peticion: {cual: ultima, cache: rota, capa: proyecto, contiene: [Norma añadida]}
