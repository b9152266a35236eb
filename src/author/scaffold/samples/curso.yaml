id: {{id}}  # de él cuelga el progreso de tus estudiantes: no lo cambies
titulo: {{titulo}}
bienvenida: Cada lección se lee, se practica en una carpeta que se comprueba sola y termina con unas preguntas.
estricto: false  # con true, lo que falte en una lección es un error y no una nota
