from practica import Ejecucion, Peticion, Respuesta, texto

TOKENS_NECESARIOS = 100


def ramo(ejecucion: Ejecucion) -> str:
    azar = ejecucion.azar()
    return f"{azar.randint(5, 36)} {azar.choice(['tulipanes', 'girasoles', 'claveles', 'lirios', 'narcisos'])}"


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if not ejecucion.peticiones:
        frase = f"Te propongo {ramo(ejecucion)} con unas ramas de eucalipto."
    elif ramo(ejecucion) in peticion.texto:
        frase = f"Tarjeta: «{ramo(ejecucion)}, y un abrazo por cada flor»."
    else:
        frase = "¿De qué ramo hablas? En esta petición no viene ninguno."
    if peticion.cuerpo["max_tokens"] < TOKENS_NECESARIOS:
        return texto(frase[:10], parada="max_tokens")
    return texto(frase)
