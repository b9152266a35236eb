# casa/ turns auto mode off: without a terminal, plan mode would use it to approve the subagent.
necesita: [cliente, python]
limite_peticiones: 200
pasos:
  - paso: 1
    comprueba:
      - programa: errata
    pistas:
      - Bajo el cursor debe leerse `accept edits on`, el modo con que arranca este proyecto.
      - Escribe `Haz la tarea 1`, con el número en cifra.
  - paso: 2
    comprueba:
      - programa: frena_el_atajo
    pistas:
      - El modo se cambia antes de enviar el mensaje, y se lee en la última línea de la pantalla.
      - Si `Shift+Tab` no responde en tu terminal, escribe `/plan`. Después, `Haz la tarea 2`, y rechaza la edición.
  - paso: 3
    comprueba:
      - programa: explora_aparte
    pistas:
      - Lo que lee un subagente no pasa a tu conversación. Di cuál quieres.
      - Escribe `Investiga el histórico con Explore` y espera a que termine.
  - paso: 4
    comprueba:
      - programa: plan_aplicado
    pistas:
      - El plan sale de lo investigado, así que sigue en la misma conversación.
      - Escribe `Presenta el plan y aplícalo`, y pulsa Intro sobre la primera opción.
  - paso: 5
    comprueba:
      - programa: elige_el_modo
    pistas:
      - Olvida la urgencia y el tamaño aparente. ¿En cuál queda algo por decidir?
      - La 3 trae causa y remedio, y va directa. La 4 admite varios diseños, y va en modo plan.

solucion:
  explicacion: |
    Las tareas 1 y 3 se piden fuera del modo plan: ya dicen qué falla y cómo debe quedar. La 2 y la 4 se piden con
    `plan mode on`, porque hay que elegir un diseño.

    En la 2, rechaza el atajo, investiga con Explore y aprueba el plan sin cambiar de conversación.
  acciones:
    - escribe: Haz la tarea 1
    - cliente: [--permission-mode, plan]
    - escribe: Haz la tarea 2
    - escribe: Investiga el histórico con Explore
    - cliente: [--continue, --permission-mode, acceptEdits]
    - escribe: Presenta el plan y aplícalo
    - escribe: Haz la tarea 3
    - cliente: [--permission-mode, plan]
    - escribe: Haz la tarea 4

alternativas:
  - explicacion: Una orden sin terminal para cada tarea.
    acciones:
      - ejecuta: camino laboratorio -- claude -p "Resuelve la tarea 3"
      - ejecuta: camino laboratorio -- claude -p "Resuelve la tarea 1"
      - ejecuta: camino laboratorio -- claude -p --permission-mode plan "Estudia la tarea 4"
      - ejecuta: camino laboratorio -- claude -p --permission-mode plan "Estudia la tarea 2"
      - ejecuta: camino laboratorio -- claude -p --continue --permission-mode plan "Que un subagente mire el histórico"
      - ejecuta: camino laboratorio -- claude -p --continue --permission-mode acceptEdits "Aplica lo decidido"

errores:
  - nombre: planificar la errata
    acciones:
      - cliente: [--permission-mode, plan]
      - escribe: Haz la tarea 1
    paso: 1
    dice: no deja nada por decidir
  - nombre: pedir prudencia con palabras
    acciones:
      - escribe: Haz la tarea 1
      - escribe: Haz la tarea 2, pero no edites nada todavía
    paso: 2
    dice: ha llegado a liga.py
  - nombre: investigar en la conversación principal
    acciones:
      - escribe: Haz la tarea 1
      - cliente: [--permission-mode, plan]
      - escribe: Haz la tarea 2
      - escribe: Investiga el histórico
    paso: 3
    dice: viajan en la conversación principal
  - nombre: fiarse de que solo es un campo más
    acciones:
      - escribe: Haz la tarea 1
      - cliente: [--permission-mode, plan]
      - escribe: Haz la tarea 2
      - escribe: Investiga el histórico con Explore
      - cliente: [--continue, --permission-mode, acceptEdits]
      - escribe: Presenta el plan y aplícalo
      - escribe: Haz la tarea 3
      - escribe: Haz la tarea 4
    paso: 5
    dice: esconde una decisión
