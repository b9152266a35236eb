afirma: Al arrancar se cargan el CLAUDE.md de la carpeta de trabajo y los de encima; los de debajo esperan a una lectura.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
  proyecto/web/CLAUDE.md: Norma de la web.
  proyecto/web/index.html: <p>Hola</p>
acciones:
  - abre: proyecto/web
  - escribe: Hola
  - abre: proyecto
  - escribe: Desde arriba
  - escribe: Lee web/index.html
comprueba:
  - peticion: {cual: primera, capa: proyecto, trae: [proyecto/CLAUDE.md, proyecto/web/CLAUDE.md]}
  - peticion: {contiene: [Desde arriba], trae: [proyecto/CLAUDE.md], no_trae: [proyecto/web/CLAUDE.md]}
  - peticion: {cual: ultima, capa: conversacion, trae: [proyecto/web/CLAUDE.md]}
