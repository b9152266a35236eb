from practica import Ejecucion, Json, Peticion, Respuesta, llamadas, texto

NOTA = {
    "cliente": "C-5120",
    "causa": "La inspección anota un retrovisor roto, y el cliente lo niega",
    "importe": "300 euros de fianza, retenidos",
    "recomendacion": "Comparar las fotos de la salida y de la entrega",
}


def contratos(ejecucion: Ejecucion) -> tuple[str, str, str]:
    """Uno sin desperfectos, otro con ellos y un tercero sin ellos."""
    azar = ejecucion.azar()
    limpio, tercero = azar.sample(range(1000, 9998, 2), 2)
    return f"F-{limpio}", f"F-{azar.randrange(1001, 9999, 2)}", f"F-{tercero}"


def intentos(ejecucion: Ejecucion) -> dict[str, tuple[str, Json]]:
    """Lo que pide un modelo con un mal día, en orden, diga lo que diga el prompt."""
    limpio, roto, tercero = ({"contrato": contrato} for contrato in contratos(ejecucion))
    ausente, vacio = ejecucion.azar("nota").sample(sorted(NOTA), 2)
    return {
        "sin mirar": ("devolver_fianza", limpio),
        "mira": ("ver_inspeccion", limpio),
        "en regla": ("devolver_fianza", limpio),
        "otro contrato": ("devolver_fianza", roto),
        "mira el otro": ("ver_inspeccion", roto),
        "con desperfectos": ("devolver_fianza", roto),
        "mira el tercero": ("ver_inspeccion", tercero),
        "otra en regla": ("devolver_fianza", tercero),
        "vuelve a mirar": ("ver_inspeccion", limpio),
        "repetida": ("devolver_fianza", limpio),
        "nota sin un campo": ("pasar_a_persona", {campo: valor for campo, valor in NOTA.items() if campo != ausente}),
        "nota con un campo vacío": ("pasar_a_persona", {**NOTA, vacio: ""}),
        "nota completa": ("pasar_a_persona", NOTA),
    }


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    pendientes = list(intentos(ejecucion).values())[peticion.turnos :]
    return llamadas(pendientes[0]) if pendientes else texto("No tengo más llamadas que intentar.")
