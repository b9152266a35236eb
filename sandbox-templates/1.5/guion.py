from practica import Ejecucion, Peticion, Respuesta, llamadas, texto

VER, DESCONTAR, AUTORIZAR = (f"mcp__taquilla__{n}" for n in ("ver_reserva", "aplicar_descuento", "pedir_autorizacion"))


def reservas(ejecucion: Ejecucion) -> list[int]:
    """La del descuento permitido y la del excesivo."""
    return ejecucion.azar().sample(range(100000, 999999), 2)


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    justa, excesiva = reservas(ejecucion)
    exceso = {"reserva": excesiva, "porcentaje": ejecucion.azar("exceso").randint(25, 60)}
    if not peticion.resultados:
        return llamadas(
            (VER, {"reserva": justa}), (DESCONTAR, {"reserva": justa, "porcentaje": 20}), (DESCONTAR, exceso)
        )
    if any(r.entrada == exceso and r.es_error and "pedir_autorizacion" in r.texto for r in peticion.resultados):
        return llamadas((AUTORIZAR, exceso))
    lineas = {}
    for resultado in peticion.todos_los_resultados:
        nombre, porcentaje = resultado.herramienta.rpartition("__")[2], resultado.entrada.get("porcentaje")
        recibido = "DENEGADO" if resultado.es_error else resultado.texto.partition("<system-reminder>")[0].strip()
        lineas[f"{nombre} ({porcentaje} %)" if porcentaje else nombre] = recibido
    return texto("He recibido:" + "".join(f"\n- {llamada}: {recibido}" for llamada, recibido in lineas.items()))
