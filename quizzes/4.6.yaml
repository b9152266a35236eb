preguntas:
  - id: pasadas-tostador-resumen-del-autor
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/best-practices
    enunciado: >-
      En un tostadero de café, una sesión escribe un cambio de treinta líneas y un resumen que justifica cada decisión.
      Otra sesión recibe el requisito, el cambio y el resumen, y aprueba casi siempre con los argumentos de este. Luego
      aparecen fallos. ¿Qué pruebas primero?
    opciones:
      - texto: Repartir las líneas entre varias peticiones más pequeñas.
        explicacion: Cura la atención desigual en cambios grandes. Treinta líneas no diluyen nada.
      - texto: Pasarle al revisor solo el requisito y el código.
        correcta: true
        explicacion: La sesión era nueva, pero el resumen le traía los supuestos del autor.
      - texto: Pasarle al revisor también el historial completo.
        explicacion: Tendría aún más razonamiento ajeno que dar por bueno.
      - texto: Conceder al revisor más tiempo de razonamiento.
        explicacion: Partiría de las mismas justificaciones. Es el recurso para cuando falla con una entrada limpia.

  - id: pasadas-ladrillos-volumen
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El revisor de una fábrica de ladrillos arranca sin historial. En un cambio de veinte ficheros, que ocupa un quinto
      de su ventana, pasa por alto una división por cero. La detecta siempre que recibe ese fichero solo. ¿Qué cambias?
    opciones:
      - texto: Usar un modelo que tenga una ventana de contexto más amplia.
        explicacion: Ya sobran cuatro quintos. Más sitio no reparte mejor la atención.
      - texto: Encargar el cambio entero a una segunda instancia nueva.
        explicacion: Es el remedio del sesgo del autor, que aquí no existe. Recibiría el mismo volumen.
      - texto: Lanzar tres revisiones y publicar aquello en que coincidan.
        explicacion: Si una de las tres viera la división, las otras dos la dejarían fuera.
      - texto: Revisar las piezas por separado y después sus conexiones.
        correcta: true
        explicacion: La prueba con un solo fichero señala al volumen. La pasada final cubre lo que se pierde al partir.

  - id: pasadas-silos-entre-ficheros
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      El software de unos silos se revisa con una petición por fichero. Un módulo pasa a devolver la humedad de 0 a 1, y
      otro, también modificado, la sigue comparando con 14. Las dos revisiones salen limpias. ¿Qué le falta al proceso?
    opciones:
      - texto: Una pasada que coteje lo que una parte entrega y otra espera.
        correcta: true
        explicacion: Cada módulo es coherente por sí solo. El desajuste solo se ve con ambos lados delante.
      - texto: Una segunda pasada por fichero, con un prompt más severo.
        explicacion: Seguiría viendo un solo lado, donde no hay nada que objetar.
      - texto: Una pasada que intente refutar cada hallazgo publicado.
        explicacion: Elimina falsos positivos. Aquí no hay ningún hallazgo que verificar.
      - texto: Una pasada que puntúe la confianza de cada aprobación.
        explicacion: Ambas serían altas con razón. La cifra no aporta la información que falta.

  - id: pasadas-envasadora-minoria
    tarea: "4.6"
    fuente: https://code.claude.com/docs/en/code-review
    enunciado: >-
      Un fabricante de envasadoras ejecuta cinco revisiones y publica lo que aparece en tres o más. Al auditar lo
      descartado encuentra muchas falsas alarmas y también el fallo que bloqueó una máquina. Quiere recuperar esos
      fallos sin llenar de ruido las pull requests. ¿Qué hace?
    opciones:
      - texto: Subir a nueve revisiones y mantener la regla de la mayoría.
        explicacion: Lo que se detecta pocas veces seguirá en minoría, con casi el doble de coste.
      - texto: Publicar todo lo que aparezca en cualquiera de las cinco.
        explicacion: >-
          Recupera el fallo junto con todas las falsas alarmas. Valdría si los hallazgos raros fueran fiables.
      - texto: Contrastar cada candidato con el código en otra petición.
        correcta: true
        explicacion: Cada hallazgo se queda o se va por sus pruebas, y no por las veces que salió.
      - texto: Dejar que la sesión autora decida cuáles son verdaderos.
        explicacion: Es quien más razones tiene para dar por bueno el código. Devuelve el sesgo al último paso.
