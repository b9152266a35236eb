from guion import TOKENS_NECESARIOS, ramo
from practica import Ejecucion, Peticion, en_una_ejecucion, exige, exige_final_limpio, texto_de


def enviadas(ejecucion: Ejecucion) -> list[Peticion]:
    if "AuthenticationError" in ejecucion.errores or "KeyError: 'ANTHROPIC_API_KEY'" in ejecucion.errores:
        exige(ejecucion.codigo == 0, "El programa no usa la credencial del laboratorio.", "Falla la clave")
    exige_final_limpio(ejecucion, "La API rechaza" if ejecucion.rechazadas else "Python se queja")
    exige(ejecucion.peticiones, "El programa termina sin enviar ninguna petición.")
    return ejecucion.peticiones


@en_una_ejecucion
def llama(ejecucion: Ejecucion) -> None:
    enviadas(ejecucion)


@en_una_ejecucion
def cabe(ejecucion: Ejecucion) -> None:
    tope = min(peticion.cuerpo["max_tokens"] for peticion in enviadas(ejecucion))
    exige(tope >= TOKENS_NECESARIOS, f"Con max_tokens={tope}, la respuesta llega cortada.", "sigue cortada")


@en_una_ejecucion
def lleva_sistema(ejecucion: Ejecucion) -> None:
    for numero, peticion in enumerate(enviadas(ejecucion), 1):
        sistema = peticion.sistema.strip()
        exige(sistema, f"La petición {numero} no lleva prompt de sistema.")
        exige(sistema != "TIENDA", "Envías la palabra TIENDA, y no el texto que guarda.", "nombre de la variable")


@en_una_ejecucion
def recuerda(ejecucion: Ejecucion) -> None:
    peticiones = enviadas(ejecucion)
    exige(len(peticiones) > 1, "Solo hay una petición, y hacen falta dos: el ramo y la tarjeta.")
    mensajes = peticiones[-1].mensajes
    textos = [texto_de(mensaje["content"]) for mensaje in mensajes]
    for nombre in ("primera", "propuesta", "segunda"):
        exige(nombre not in textos, f"Envías la palabra {nombre}, y no su texto.", "nombre de la variable")
    donde = next((i for i, texto in enumerate(textos) if ramo(ejecucion) in texto), None)
    sintoma = "de qué ramo"
    exige(donde is not None, f"La segunda petición no trae el ramo propuesto ({ramo(ejecucion)}).", sintoma)
    exige(mensajes[donde or 0]["role"] == "assistant", "La propuesta viaja como si la hubieras dicho tú.", sintoma)
    pregunta = texto_de(peticiones[0].mensajes[-1]["content"])
    exige(pregunta in textos[:donde], "Falta la primera pregunta, delante de su respuesta.", sintoma)
    nueva = mensajes[-1]["role"] == "user" and textos[-1] != pregunta
    exige(nueva, "La pregunta nueva, la de la tarjeta, tiene que ir al final.", sintoma)
