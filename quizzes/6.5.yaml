preguntas:
  - id: puerta-verde-al-segundo-push
    tarea: "3.6"
    fuente: https://code.claude.com/docs/en/headless
    enunciado: >-
      El revisor de una red de farmacias recibe los comentarios ya publicados y la orden de omitirlos. El pipeline falla
      si devuelve algún hallazgo grave. Alguien descubre que un push vacío pone en verde cualquier pull request
      bloqueada. Quieres cerrar ese hueco sin volver a duplicar comentarios. ¿Qué haces?
    opciones:
      - texto: Reviso en cada push solo los cambios del último commit.
        explicacion: Un commit vacío saldría siempre limpio, con el fallo anterior todavía en la rama.
      - texto: Dejo de enviarle lo publicado y comento todo lo que devuelva.
        explicacion: Cierra el hueco, pero cada push repetiría los comentarios.
      - texto: Repito la revisión tres veces y bloqueo cuando coinciden dos.
        explicacion: Las tres recibirían la misma orden de callar ese fallo.
      - texto: Le pido todo lo que siga sin resolver y lo filtro al publicar.
        correcta: true
        explicacion: El veredicto se calcula con lo vigente, y los comentarios, solo con lo nuevo.

  - id: puerta-que-va-al-lote
    tarea: "4.5"
    fuente: https://platform.claude.com/docs/en/build-with-claude/batch-processing
    enunciado: >-
      Una conservera revisa cada pull request con una pasada por fichero y otra de conjunto, y no fusiona sin el
      resultado. Los viernes hace lo mismo con todo el repositorio, para un informe que se lee el martes. Las pasadas no
      usan herramientas. ¿Qué pasas a lotes para gastar menos sin frenar a nadie?
    opciones:
      - texto: Las del viernes, con las de fichero y la de conjunto en un mismo lote.
        explicacion: Las peticiones de un lote son independientes. La de conjunto no vería los hallazgos de las otras.
      - texto: Las del viernes, con la de conjunto enviada al acabar las demás.
        correcta: true
        explicacion: Nadie espera ese informe, y caben dos plazos de 24 horas. Se respeta además la dependencia.
      - texto: Las de fichero de los dos trabajos, y las de conjunto al momento.
        explicacion: La fusión depende también de las pasadas por fichero, que podrían tardar un día.
      - texto: Las de conjunto de los dos trabajos, y las de fichero al momento.
        explicacion: Ahorra en la parte más pequeña y deja cada pull request esperando a un lote.

  - id: puerta-frontera-de-una-categoria
    tarea: "4.2"
    fuente: https://platform.claude.com/docs/en/build-with-claude/prompt-engineering/claude-prompting-best-practices
    enunciado: >-
      El revisor de una empresa de ascensores acierta en todo salvo en «excepción ignorada», donde señala también las
      que se ignoran con razón. El criterio ya es concreto, y sus cuatro ejemplos son fallos reales. Has apagado la
      categoría mientras la reparas. ¿Qué pruebas antes de encenderla?
    opciones:
      - texto: Añadir otros seis fallos reales, tomados de módulos distintos.
        explicacion: Da variedad a un lado que ya reconoce. Sigue sin ver ningún caso que deba dejar pasar.
      - texto: Pedirle que, en todas las categorías, comente solo cuando esté seguro.
        explicacion: No le dice dónde está el límite, y puede callar hallazgos buenos en las que funcionan.
      - texto: Cambiar dos ejemplos por casos descartados, con su motivo.
        correcta: true
        explicacion: Enseña los dos lados de la frontera y la razón que los separa.
      - texto: Dedicar a esa categoría una pasada aparte, con el mismo prompt.
        explicacion: Ayudaría si faltara atención. Con las mismas indicaciones trazaría el mismo límite.

  - id: puerta-conjunto-con-un-hueco
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/agent-sdk/structured-outputs
    enunciado: >-
      En una pull request de seis ficheros, cinco ejecuciones de `claude -p` entregan sus hallazgos, ninguno grave. La
      sexta sale con 0 y `success`, sin `structured_output`, también al repetirla. La pasada de conjunto no añade nada.
      ¿Qué debe hacer el pipeline?
    opciones:
      - texto: Publicar lo hallado y dar la revisión por incompleta.
        correcta: true
        explicacion: Conserva el trabajo válido y deja claro que un fichero no se ha revisado.
      - texto: Publicar lo hallado y dar la revisión por superada.
        explicacion: Sería correcto con una lista vacía. Un campo ausente significa que no hubo resultado.
      - texto: Retener lo hallado y dar la revisión por incompleta.
        explicacion: El estado es cierto, pero oculta hallazgos que no dependen de la pasada fallida.
      - texto: Retener lo hallado y dar el sexto fichero por defectuoso.
        explicacion: Calla hallazgos válidos y toma una avería del revisor por un fallo del código.
