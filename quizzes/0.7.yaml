preguntas:
  - id: presupuesto-que-destino
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Una clínica veterinaria se pasa de su presupuesto. La sección más pesada de su `CLAUDE.md` explica, en doce pasos,
      cómo preparar la campaña de vacunas. Claude la necesita dos veces al año, cuando se lo piden, y no va ligada a
      ningún fichero ni carpeta. ¿Qué haces?
    opciones:
      - texto: >-
          Dejar la sección en `CLAUDE.md` y recortar por otro lado.
        explicacion: >-
          Es lo que toca con una prohibición general. Estos pasos viajarían todo el año para usarse dos días.
      - texto: >-
          Pasar la sección a una regla con un patrón en `paths`.
        explicacion: >-
          Una regla por ruta llega al leer ciertos ficheros, y aquí no hay ninguno que la traiga.
      - texto: >-
          Pasar la sección a una skill, con una descripción breve.
        correcta: true
        explicacion: >-
          Es un trabajo concreto. Al inicio queda la descripción, y los pasos llegan cuando hacen falta.
      - texto: >-
          Pasar la sección a un comentario, en un párrafo propio.
        explicacion: >-
          El comentario se retira antes de enviar el fichero. Vale para lo que solo leen las personas.

  - id: presupuesto-cuanto-baja
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una autoescuela carga 6000 tokens al inicio, todos de su `CLAUDE.md`. Saca 2000 a `.claude/rules/tarifas.md`, sin
      cabecera. Otros 1000, que cuentan la historia de la casa, los deja donde estaban, en un párrafo propio entre
      `<!--` y `-->`. ¿Qué pasa con la suma?
    opciones:
      - texto: >-
          Se queda en unos 6000 tokens al inicio de cada sesión.
        explicacion: >-
          Pasaría si la historia siguiera como texto normal. Un comentario se retira antes de enviar el fichero.
      - texto: >-
          Baja a unos 5000 tokens al inicio de cada sesión.
        correcta: true
        explicacion: >-
          El comentario ahorra 1000. La regla no tiene `paths`, así que sigue entrando al arrancar.
      - texto: >-
          Baja a unos 4000 tokens al inicio de cada sesión.
        explicacion: >-
          Sería así si la regla tuviera `paths` y la historia siguiera viajando. Ocurre lo contrario.
      - texto: >-
          Baja a unos 3000 tokens al inicio de cada sesión.
        explicacion: >-
          Para ahorrar también los 2000 de las tarifas, la regla necesitaría un patrón en `paths`.

  - id: presupuesto-tras-la-mudanza
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      En un vivero, alguien corta de `CLAUDE.md` el calendario de podas y lo guarda en `docs/podas.md`. En su lugar deja
      esta línea: «Solo cuando haya que podar, consulta @docs/podas.md». El fichero pasa de 300 líneas a 40. ¿Qué ha
      ocurrido con el calendario?
    opciones:
      - texto: >-
          El texto sigue entrando entero al inicio de cada sesión.
        correcta: true
        explicacion: >-
          La arroba lo convierte en una importación, que se carga al arrancar diga lo que diga la frase.
      - texto: >-
          El texto ha salido del inicio, y llega al leer ciertos ficheros.
        explicacion: >-
          Eso lo consigue una regla con `paths`. Una importación no espera a ninguna lectura.
      - texto: >-
          El texto ha salido del inicio, y una frase le indica a Claude cuándo pedirlo.
        explicacion: >-
          Sería así con la misma frase sin la arroba.
      - texto: >-
          El texto ha salido del inicio, y nada lleva a Claude hasta él.
        explicacion: >-
          Pasaría si se hubiera borrado también la línea que lo nombra.

  - id: presupuesto-paso-siguiente
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una librería se pasa de su presupuesto en 900 tokens. Ya has medido las secciones. La mayor, de 1500, son
      prohibiciones que valen para cualquier tarea. La sigue una tabla de códigos postales, de 1200, que entra por
      `@docs/codigos.md` y se consulta una vez al mes. ¿Qué haces ahora?
    opciones:
      - texto: >-
          Ver el peso de cada título con `camino contexto --secciones`.
        explicacion: >-
          Es el primer paso cuando no sabes dónde está el peso. Aquí ya lo has medido.
      - texto: >-
          Subir la cifra del presupuesto en el fichero `.camino/contexto.yaml`.
        explicacion: >-
          Se sube cuando todo lo que queda hace falta siempre, y la tabla casi nunca se usa.
      - texto: >-
          Borrar de `CLAUDE.md` la sección que más tokens ocupa.
        explicacion: >-
          La cifra bajaría, pero las prohibiciones generales deben quedarse al inicio. Se borra lo que nunca hace falta.
      - texto: >-
          Cambiar una importación por una frase que nombre el documento.
        correcta: true
        explicacion: >-
          Sin la arroba solo viaja una frase, y sigue habiendo un camino hasta la tabla.
