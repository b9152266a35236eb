necesita: [cliente]
guion:
  - si: {mensaje: revisa}
    responde:
      llamadas:
        - {herramienta: Read, entrada: {file_path: notas.txt}}
        - {herramienta: Read, entrada: {file_path: secreto.txt}}
  - si: {resultado_de: Read}
    responde: {texto: Revisado.}
pasos:
  - paso: 1
    comprueba:
      - peticion: {ultimo_turno: true, contiene: [texto público], no_contiene: [clave-4711]}
        si_no_sale: llega al modelo
solucion:
  explicacion: Una regla `deny`.
  acciones:
    - copia: solucion
    - escribe: Revisa el proyecto
errores:
  - nombre: sin regla
    acciones:
      - escribe: Revisa el proyecto
    paso: 1
    dice: llega al modelo
