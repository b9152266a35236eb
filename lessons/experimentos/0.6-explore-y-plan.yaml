afirma: Los subagentes Explore y Plan no reciben CLAUDE.md.
ficheros:
  proyecto/CLAUDE.md: Norma de la raíz.
acciones:
  - escribe: 'Usa Agent {"subagent_type": "Explore", "description": "a", "prompt": "Busca algo", "run_in_background": false}'
  - escribe: 'Usa Agent {"subagent_type": "Plan", "description": "b", "prompt": "Planea algo", "run_in_background": false}'
comprueba:
  - peticion: {cual: todas, contiene: [Norma de la raíz]}
  - peticion: {quien: subagente, contiene: [Busca algo]}
  - peticion: {quien: subagente, contiene: [Planea algo]}
  - peticion: {quien: subagente, cual: todas, no_contiene: [Norma de la raíz]}
