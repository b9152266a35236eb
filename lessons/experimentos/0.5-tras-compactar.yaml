afirma: Tras /compact pueden volver algunas instrucciones tardías; las demás esperan a otra lectura.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
  proyecto/api/CLAUDE.md: Norma de la API.
  proyecto/.claude/rules/api.md: "---\npaths: [\"api/**\"]\n---\nRegla de la API.\n"
  proyecto/api/a.txt: antiguo
  proyecto/api/b.txt: posterior
  proyecto/web/CLAUDE.md: Norma de la web.
  proyecto/web/1.txt: uno
  proyecto/web/2.txt: dos
  proyecto/web/3.txt: tres
  proyecto/web/4.txt: cuatro
  proyecto/web/5.txt: cinco
  proyecto/web/6.txt: seis
acciones:
  - escribe: Lee api/a.txt
  - escribe: Lee web/1.txt
  - escribe: Lee web/2.txt
  - escribe: Lee web/3.txt
  - escribe: Lee web/4.txt
  - escribe: Lee web/5.txt
  - escribe: Lee web/6.txt
  - escribe: Otra cosa
  - escribe: /compact
  - escribe: Tras compactar
  - escribe: Lee api/b.txt
comprueba:
  - peticion: {quien: compactacion, contiene: [Norma de la API, Regla de la API]}
  - peticion:
      contiene: [Tras compactar, Norma de la raíz, Norma de la web]
      no_contiene: [Norma de la API, Regla de la API]
  - peticion: {cual: ultima, ultimo_turno: true, contiene: [Norma de la API, Regla de la API]}
