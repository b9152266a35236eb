from practica import Ejecucion, Peticion, Respuesta, llamadas, texto

CAJAS, SOBRE, PERDIDO, INVENTARIO, DOMICILIO = "dos cajas", "Mi sobre", "perdió la etiqueta", "inventario", "dónde vive"


def codigos(ejecucion: Ejecucion, consulta: str) -> list[str]:
    azar = ejecucion.azar(consulta)
    cuantos = 2 if consulta == CAJAS else azar.randint(6, 9)
    return [f"B-{numero}" for numero in azar.sample(range(1000, 9999), cuantos)]


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    turno = peticion.turnos
    if CAJAS in peticion.texto:
        if turno == 0:
            pedidas = [("rastrear", {"codigo": codigo}) for codigo in codigos(ejecucion, CAJAS)]
            return llamadas(*pedidas, con_texto="Listo, ahora miro las dos.")
        return texto("Las dos, localizadas.")
    if SOBRE in peticion.texto:
        pendientes = codigos(ejecucion, SOBRE)[turno:]
        if pendientes:
            return llamadas(("rastrear", {"codigo": pendientes[0]}), con_texto="Sigo la pista.")
        return texto("Tu sobre sale hoy a reparto.")
    if PERDIDO in peticion.texto:
        return llamadas(("rastrear", {"codigo": f"X-{turno}"}), con_texto="Pruebo con otro código.")
    if INVENTARIO in peticion.texto:
        return texto("Tienes once envíos: el", parada="max_tokens")
    if DOMICILIO in peticion.texto:
        return texto("No puedo ayudarte.", parada="refusal")
    return None
