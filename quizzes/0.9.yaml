preguntas:
  - id: cache-que-obliga-a-reprocesar
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Llevas 120 000 tokens de conversación sobre el catálogo de un museo, sin pausas. ¿Cuál de estas acciones obliga a
      procesar de nuevo todo ese historial en la petición siguiente?
    opciones:
      - texto: >-
          Pedir que se lea un inventario de 20 000 tokens.
        explicacion: >-
          Se procesa el inventario, que va al final. Todo lo anterior se lee de la caché.
      - texto: >-
          Reescribir la mitad del `CLAUDE.md` de la raíz.
        explicacion: >-
          Sigue viajando la copia antigua, así que el prefijo no se mueve hasta que recargues.
      - texto: >-
          Pasar de Opus a Sonnet para una pregunta.
        correcta: true
        explicacion: >-
          El texto es el mismo, pero cada modelo tiene su propia caché, y la del nuevo no conoce esta conversación.
      - texto: >-
          Llamar a una skill que no habías usado todavía.
        explicacion: >-
          Su cuerpo se añade como un mensaje más, sin tocar lo ya enviado.

  - id: cache-hora-al-principio
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Un programa envía cada minuto la hora exacta, después un reglamento de 30 000 tokens que nunca varía y, por
      último, una pregunta. La caché está activada, pero no se aprovecha nada. ¿Qué cambias?
    opciones:
      - texto: >-
          Colocar la hora entre el reglamento y la pregunta.
        correcta: true
        explicacion: >-
          El reglamento pasa a ser el comienzo, idéntico cada vez. Lo que varía queda detrás.
      - texto: >-
          Pedir la caché de una hora de duración.
        explicacion: >-
          Ayuda con pausas largas. Aquí no caduca: el prefijo es distinto en cada envío.
      - texto: >-
          Partir el reglamento en trozos más pequeños.
        explicacion: >-
          No se guardan trozos sueltos. Todos seguirían detrás de la primera diferencia.
      - texto: >-
          Colocar la pregunta por delante del reglamento.
        explicacion: >-
          Pondría delante otra cosa que cambia. Lo estable tiene que ir primero.

  - id: cache-tras-la-pausa
    fuente: https://code.claude.com/docs/en/prompt-caching
    enunciado: >-
      Usas Claude Code con una clave de la API y los ajustes por defecto. Vuelves de una reunión de cuarenta minutos a
      una conversación larga. La primera respuesta es lenta y cara; las siguientes, normales. No has tocado nada. ¿Qué
      ha pasado?
    opciones:
      - texto: >-
          Claude Code se actualizó y cambió la capa de sistema.
        explicacion: >-
          Una actualización se aplica en el arranque siguiente, no con la sesión abierta.
      - texto: >-
          El historial se compactó por el tiempo que pasó parado.
        explicacion: >-
          La compactación automática responde a una ventana llena. Además, habría dejado un historial corto.
      - texto: >-
          Se recargó `CLAUDE.md` y cambió el contexto del proyecto.
        explicacion: >-
          Una pausa no recarga nada. Y un fichero sin cambios daría el mismo prefijo.
      - texto: >-
          Lo guardado caducó y hubo que procesarlo otra vez.
        correcta: true
        explicacion: >-
          Con una clave dura cinco minutos sin uso. Ese turno lo guarda de nuevo, y los demás lo aprovechan.

  - id: cache-importe-del-laboratorio
    fuente: https://code.claude.com/docs/en/costs
    enunciado: >-
      Tras una práctica en `camino laboratorio`, `/usage` marca 0,40 dólares y `camino traza` dice que una caché
      reutilizaría 18 000 tokens. ¿Qué puedes concluir?
    opciones:
      - texto: >-
          Que pagarás ese importe, con la caché ya descontada.
        explicacion: >-
          Ninguna petición llegó a Anthropic. El cliente multiplica tokens por precios, conteste quien conteste.
      - texto: >-
          Que dos peticiones seguidas tenían en común ese comienzo.
        correcta: true
        explicacion: >-
          Es lo único que mide la traza. No hubo caché de verdad ni cobro alguno.
      - texto: >-
          Que tu próxima sesión real hallará ese texto guardado.
        explicacion: >-
          La caché vive en el servidor del modelo, que no ha recibido nada.
      - texto: >-
          Que la ventana tiene ahora ese espacio libre de más.
        explicacion: >-
          Ni siquiera una caché real libera sitio: el texto reutilizado sigue ocupando la ventana.
