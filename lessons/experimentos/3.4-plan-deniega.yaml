afirma: Sin terminal, el modo plan deja leer y deniega una escritura, aunque Write esté aprobada de antemano.
ficheros:
  proyecto/acta.txt: Empate a veintiocho.
acciones:
  - cliente: [--allowedTools, Write]
  - escribe: 'Usa Write {"file_path": "sin-plan.txt", "content": "x"}'
  - cliente: [--permission-mode, plan, --allowedTools, Write]
  - escribe: Lee acta.txt
  - escribe: 'Usa Write {"file_path": "con-plan.txt", "content": "x"}'
comprueba:
  - fichero: {ruta: proyecto/sin-plan.txt}
  - fichero: {ruta: proyecto/con-plan.txt, existe: false}
  - peticion: {cual: ultima, contiene: [Empate a veintiocho, while in plan mode]}
