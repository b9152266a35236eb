preguntas:
  - id: presupuesto-partir-no-ahorra
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Una autoescuela reparte su `CLAUDE.md` de 9000 tokens en tres ficheros iguales. El primero lo importa con `@`, el
      segundo es una regla sin cabecera y el tercero, una regla con `paths`. En `CLAUDE.md` solo queda la importación.
      ¿Cuánto se carga ahora al arrancar?
    opciones:
      - texto: >-
          Los 9000 tokens de antes.
        explicacion: >-
          Sería así si ninguna regla tuviera `paths`. La tercera espera a que se lea un fichero suyo.
      - texto: >-
          Unos 6000 tokens.
        correcta: true
        explicacion: >-
          Entran lo importado y la regla sin cabecera. Solo se ha aplazado un tercio.
      - texto: >-
          Unos 3000 tokens.
        explicacion: >-
          Supone que la importación o la regla general esperan, y las dos se cargan al inicio.
      - texto: >-
          Unos 10 tokens.
        explicacion: >-
          Es lo que mide `CLAUDE.md` en el disco. La petición lleva también lo que importa y las reglas generales.

  - id: presupuesto-que-se-queda
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      Una clínica veterinaria se pasa de su presupuesto en 500 tokens. Hay cuatro secciones de unos 200 cada una, y vas
      a sacar tres. ¿Cuál dejas en `CLAUDE.md`?
    opciones:
      - texto: >-
          Los pasos para preparar el pedido trimestral de vacunas.
        explicacion: >-
          Es un trabajo con su momento. Como skill, solo deja al inicio una descripción.
      - texto: >-
          El formato que siguen los ficheros de la carpeta `recetas/`.
        explicacion: >-
          Solo importa al tocar esos ficheros, así que una regla con `paths` lo trae a tiempo.
      - texto: >-
          La norma sobre qué datos de clientes pueden salir del centro.
        correcta: true
        explicacion: >-
          Puede hacer falta en cualquier tarea, y nada avisaría de que toca cargarla. Tiene que estar desde el
          principio.
      - texto: >-
          La tabla de pesos habituales de cada raza de perro.
        explicacion: >-
          Es material de consulta. Basta una frase que diga dónde está y cuándo leerla.

  - id: presupuesto-bajada-sospechosa
    fuente: https://code.claude.com/docs/en/skills
    enunciado: >-
      Mueves un procedimiento de `CLAUDE.md` a `.claude/skills/matricula.md`, con su descripción. El inicio baja, pero
      en las sesiones nuevas Claude no lo sigue y `/matricula` no existe. ¿Cómo lo recuperas sin perder el ahorro?
    opciones:
      - texto: >-
          Importándolo con una arroba desde el `CLAUDE.md` de la raíz.
        explicacion: >-
          Volvería a llegar, pero entero y en cada petición. Desharías el ahorro.
      - texto: >-
          Alargando la descripción con las palabras que usa la gente.
        explicacion: >-
          Ayuda cuando una skill se anuncia y no se elige. Esta no llega a anunciarse.
      - texto: >-
          Pasándolo a `.claude/rules/`, sin cambiar su contenido.
        explicacion: >-
          Una regla sin `paths` se carga al arrancar. Pesaría como antes.
      - texto: >-
          Guardándolo como `SKILL.md` en una subcarpeta propia.
        correcta: true
        explicacion: >-
          Claude Code busca `skills/NOMBRE/SKILL.md`. Así anuncia la descripción y deja el cuerpo para cuando se use.

  - id: presupuesto-nota-para-personas
    fuente: https://code.claude.com/docs/en/memory
    enunciado: >-
      Junto a una norma de `CLAUDE.md` hay tres párrafos que cuentan qué reunión la aprobó. El equipo quiere seguir
      viéndolos ahí mismo al editar el fichero, y a Claude no le aportan nada. ¿Qué haces con ellos?
    opciones:
      - texto: >-
          Encerrarlos en un comentario HTML, en un bloque aparte.
        correcta: true
        explicacion: >-
          Siguen en su sitio para quien abre el fichero, y Claude Code los retira antes de enviarlo.
      - texto: >-
          Ponerles encima un título que pida a Claude ignorarlos.
        explicacion: >-
          Para leer esa petición tiene que recibirlos. Ocupan lo mismo, más el título.
      - texto: >-
          Llevarlos a otro documento y dejar una importación.
        explicacion: >-
          Falla dos veces: el equipo deja de verlos ahí y siguen cargándose al inicio.
      - texto: >-
          Convertirlos en una skill que solo pueda llamar el equipo.
        explicacion: >-
          No costarían nada, pero ya no estarían junto a la norma. Eso se reserva para procedimientos delicados.
