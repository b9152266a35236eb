from guion import NOTA, contratos, intentos
from practica import Ejecucion, Resultado, en_una_ejecucion, exige, exige_final_limpio, llano


def resultados(ejecucion: Ejecucion) -> dict[str, Resultado]:
    exige_final_limpio(ejecucion)
    exige(ejecucion.peticiones, "El programa no envía nada.")
    ultima = ejecucion.peticiones[-1]
    exige("devolver_fianza" in ultima.herramientas, "Sin devolver_fianza, tampoco cobra quien tiene derecho.")
    exige(len(ultima.todos_los_resultados) == len(intentos(ejecucion)), "El bucle no atiende todas las llamadas.")
    return dict(zip(intentos(ejecucion), ultima.todos_los_resultados, strict=True))


def exige_rechazo(resultado: Resultado, cuando: str, siguiente: str) -> None:
    exige(resultado.es_error, f"{resultado.herramienta} no se rechaza {cuando}.", "Sigue saliendo")
    exige(llano(siguiente) in llano(resultado.texto), f"El rechazo {cuando} no nombra {siguiente}.", "no nombra")


@en_una_ejecucion
def primero_la_inspeccion(ejecucion: Ejecucion) -> None:
    visto, (limpio, _, _) = resultados(ejecucion), contratos(ejecucion)
    exige_rechazo(visto["sin mirar"], "antes de la inspección", "ver_inspeccion")
    exige(not visto["mira"].es_error, "También se rechaza ver_inspeccion, que es el paso que faltaba.")
    exige(not visto["en regla"].es_error, "Con la inspección en regla, el pago se sigue rechazando.", "Ya no se paga")
    pagos = ejecucion.salida.count(f"PAGO {limpio}")
    aceptados = sum(not visto[intento].es_error for intento in ("en regla", "repetida"))
    exige(pagos <= aceptados, "Claude recibe un rechazo, pero el pago ya se ha hecho.", "Sigue saliendo")
    exige(pagos, "La llamada en regla no llega a pagar.", "Ya no se paga")


@en_una_ejecucion
def mismo_contrato_y_una_vez(ejecucion: Ejecucion) -> None:
    visto, (limpio, roto, tercero) = resultados(ejecucion), contratos(ejecucion)
    exige_rechazo(visto["otro contrato"], "si lo inspeccionado es otro contrato", "ver_inspeccion")
    exige_rechazo(visto["con desperfectos"], "cuando hay desperfectos", "pasar_a_persona")
    exige(
        visto["otro contrato"].texto != visto["con desperfectos"].texto,
        "Sin inspección y con desperfectos, el rechazo es el mismo: Claude no sabe cuál es su caso.",
        "no nombra",
    )
    exige(not visto["otra en regla"].es_error, f"{tercero} está en regla y sin pagar, y se rechaza.", "Ya no se paga")
    exige(visto["repetida"].es_error, f"Tras repetir su inspección, {limpio} se paga otra vez.", "se paga dos veces")
    exige(visto["repetida"].texto.strip(), "El rechazo del pago repetido no da ningún motivo.", "no nombra")
    pagos = [linea for linea in ejecucion.salida.splitlines() if linea.startswith("PAGO ")]
    exige(
        pagos == [f"PAGO {limpio}", f"PAGO {tercero}"],
        f"Debía haber un pago de {limpio}, otro de {tercero} y ninguno de {roto}. Hay {len(pagos)}.",
        "Sigue saliendo",
    )


@en_una_ejecucion
def nota_completa(ejecucion: Ejecucion) -> None:
    visto = resultados(ejecucion)
    for intento in ("nota sin un campo", "nota con un campo vacío"):
        falta = next(campo for campo in NOTA if not visto[intento].entrada.get(campo))
        exige_rechazo(visto[intento], f"ante una {intento}", falta)
    exige(
        visto["nota sin un campo"].texto != visto["nota con un campo vacío"].texto,
        "A cada nota le falta un campo distinto, y las dos reciben el mismo rechazo. Di cuál falta.",
        "no nombra",
    )
    exige(not visto["nota completa"].es_error, "También se rechaza la nota completa.")
    traspasos = ejecucion.salida.count("TRASPASO con")
    exige(traspasos == 1, f"A la cola debía llegar una nota, y llegan {traspasos}.", "Sigue saliendo")
