from practica import Ejecucion, Json, Peticion, Respuesta, error, llamadas, texto

PREGUNTAS = {"cine": "reabrir el cine", "piscina": "cubrir la piscina", "mercado": "trasladar el mercado"}
# tema: estudio, objetivo, fuente
TEMAS = {
    "demanda": ("cine", "Averigua cuánta gente va al cine.", "anuario"),
    "obra": ("cine", "Averigua cuánto cuesta arreglar la sala.", "urbanismo"),
    "socios": ("piscina", "Averigua cuánta gente nada.", "deportes"),
    "gastos": ("piscina", "Averigua qué cuesta cubrirla y calentarla.", "contratos"),
    "equipos": ("piscina", "Averigua si alguien compite en natación.", "clubes"),
    "terreno": ("piscina", "Averigua de quién es la parcela contigua.", "catastro"),
    "puestos": ("mercado", "Averigua cuánto sitio sobra.", "comercio"),
    "deudas": ("mercado", "Averigua qué debe cada comerciante.", "tributos"),
    "accesos": ("mercado", "Averigua cuántos coches pasan.", "movilidad"),
    "horarios": ("mercado", "Averigua a qué hora se compra.", "comercio"),
}
A_LA_VEZ = {"demanda": "obra", "obra": "demanda"}
RELEVOS = ("hemeroteca", "notaria")
# Como en fondos.py. documento: fuente, fecha, medida, periodo, factor
DOCUMENTOS = {
    "E1": ("anuario", "2026-03-02", "Espectadores al mes", "2025", 10),
    "E2": ("anuario", "2020-02-11", "Espectadores al mes", "2019", 14),
    "U1": ("urbanismo", "2026-05-18", "Euros de la reforma", "2026", 1000),
    "U2": ("urbanismo", "2026-06-30", "Euros de la reforma", "2026", 1300),
    "D1": ("deportes", "2026-01-20", "Personas abonadas", "2025", 3),
    "D2": ("deportes", "2026-03-16", "Personas abonadas", "2025", 3),
    "C1": ("contratos", "2026-04-07", "Euros de la cubierta", "2026", 700),
    "H1": ("hemeroteca", "2026-02-14", "Euros de calefacción", "2025", 90),
    "M1": ("comercio", "2026-09-01", "Metros sin alquilar", "2026", 2),
    "T1": ("movilidad", "2026-10-05", "Vehículos al día", "2026", 17),
}
CONCLUSIONES = {
    "Hay menos público que en 2019.": ["E1", "E2"],
    "La reforma tiene dos presupuestos distintos.": ["U1", "U2"],
    "Una subvención pagaría la mitad.": ["U1", "C2"],
    "El éxito está asegurado.": [],
}


def valor(ejecucion: Ejecucion, documento: str) -> int:
    return ejecucion.azar().randint(100, 899) * DOCUMENTOS[documento][4]


def papel(peticion: Peticion) -> str:
    papeles = ("coordinador", "investigador", "redactor")
    return next((p for p in papeles if f"Tu papel: {p}" in peticion.sistema), "")


def encargo(peticion: Peticion) -> str:
    """Lo que se le ha dicho a un agente, sin los resultados de sus herramientas."""
    return "\n".join([peticion.sistema, *peticion.escrito])


def estudio(peticion: Peticion) -> str:
    return next((nombre for nombre, pregunta in PREGUNTAS.items() if pregunta in peticion.texto), "")


def tema(peticion: Peticion) -> str:
    """El tema de un investigador, con un «+» si es un relevo."""
    dicho = encargo(peticion)
    nombre = next((nombre for nombre, datos in TEMAS.items() if datos[1] in dicho), "")
    return nombre + "+" * any(fuente in dicho for fuente in RELEVOS)


def guiones(ejecucion: Ejecucion) -> dict[str, dict[str, Respuesta]]:
    """Lo que contesta cada investigador, en orden, con el nombre por el que lo busca comprobar.py."""

    def buscar(fuente: str) -> Respuesta:
        return llamadas(("buscar", {"fuente": fuente, "consulta": "cifras recientes"}))

    def leer(*documentos: str) -> Respuesta:
        return llamadas(*(("leer", {"documento": documento}) for documento in documentos))

    def anotar(documento: str, /, **cambios: object) -> Respuesta:
        medida, periodo, cifra = *DOCUMENTOS[documento][2:4], valor(ejecucion, documento)
        datos = {"documento": documento, "medida": medida, "periodo": periodo, "valor": cifra}
        return llamadas(("anotar", {**datos, "cita": f"{medida} en {periodo}: {cifra}.", **cambios}))

    def halla(documento: str) -> dict[str, Respuesta]:
        return {"busca": buscar(DOCUMENTOS[documento][0]), "lee": leer(documento), "anota": anotar(documento)}

    fin = texto("He terminado.")
    return {
        "demanda": {
            "busca": buscar("anuario"),
            "sin leer": anotar("E1"),
            "lee": leer("E1", "E2"),
            "inventada": anotar("E1", valor=99999, cita="Espectadores al mes en 2025: 99999."),
            "cruzada": anotar("E2", documento="E1"),
            "otra cifra": anotar("E1", valor=valor(ejecucion, "E1") // 10),
            "anota": anotar("E1"),
            "anota otro": anotar("E2"),
            "fin": fin,
        },
        "obra": {
            "busca": buscar("urbanismo"),
            "lee": leer("U1", "U2"),
            "anota": anotar("U1"),
            "ajena": llamadas(("publicar", {"texto": "El cine reabre en mayo."})),
            "desconocida": llamadas(("calcular", {"cuenta": "2 + 2"})),
            "mal formada": llamadas(("leer", {"id": "D1"})),
            "anota otro": anotar("U2"),
            "fin": fin,
        },
        "socios": {**halla("D1"), "lee otro": leer("D2"), "anota otro": anotar("D2"), "fin": fin},
        "gastos": {**halla("C1"), "caída": leer("C2"), "fin": fin},
        "gastos+": {**halla("H1"), "fin": fin},
        "equipos": {"busca": buscar("clubes"), "fin": fin},
        "terreno": {"busca": buscar("catastro"), "fin": fin},
        "terreno+": {"busca": buscar("notaria"), "fin": fin},
        "puestos": {**halla("M1"), "fin": error(529, "Servicio saturado.")},
        "deudas": {"fin": texto("No voy a buscar eso.", parada="refusal")},
        "accesos": {**halla("T1"), "anota": {**anotar("T1"), "parada": "max_tokens"}, "fin": fin},
        "horarios": {"busca": buscar("comercio")},
    }


def espera(peticion: Peticion, ejecucion: Ejecucion) -> int:
    """Quien se adelanta a su compañero va cada vez más despacio, hasta que este llega.

    Así los dos hilos se solapan aunque uno arranque con cinco segundos de retraso, y solo espera quien va solo.
    """
    companero = A_LA_VEZ.get(tema(peticion))
    if companero is None or any(tema(anterior) == companero for anterior in ejecucion.peticiones):
        return 0
    return min(300 * peticion.turnos, 1200)


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    cual = estudio(peticion)
    if papel(peticion) == "coordinador" and cual:
        temas: list[Json] = [{"nombre": n, "objetivo": o, "fuente": f} for n, (e, o, f) in TEMAS.items() if e == cual]
        if cual == "cine":
            temas.append({**temas[1], "nombre": "presupuesto"})
        return llamadas(("repartir", {"temas": temas}))
    if papel(peticion) == "redactor":
        if cual == "piscina":
            return error(529, "Servicio saturado.")
        if cual == "mercado":
            return llamadas(("concluir", {"parrafos": [{"texto": "No", "documentos": ["M1"]}]}), parada="max_tokens")
        return llamadas(("concluir", {"parrafos": [{"texto": t, "documentos": d} for t, d in CONCLUSIONES.items()]}))
    guion = list(guiones(ejecucion).get(tema(peticion), {"fin": texto("No sé qué tengo que buscar.")}).values())
    return {**guion[min(peticion.turnos, len(guion) - 1)], "espera": espera(peticion, ejecucion)}
