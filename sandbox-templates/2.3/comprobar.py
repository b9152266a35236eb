import re

from guion import eleccion_de, papel_de
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige

REPARTO = {
    "recepcion": {"buscar_parcela", "crear_reserva", "anular_reserva", "ver_horarios"},
    "averias": {"abrir_parte", "cerrar_parte", "pedir_repuesto", "ver_ocupacion"},
    "caja": {"ver_estancia", "cobrar", "devolver_importe"},
}
SIN_FORZAR = "claude-opus-5-5"


def por_papel(ejecucion: Ejecucion) -> dict[str, list[Peticion]]:
    """Un 400 atendido no es un fallo, así que aquí no sirve exige_final_limpio."""
    if not ejecucion.terminada:
        raise Pendiente("El programa sigue en marcha.")
    queja = (ejecucion.errores.strip().splitlines() or [""])[-1][:200]
    exige(ejecucion.codigo == 0, f"El programa no termina bien. {queja}", "un 400" if ejecucion.rechazadas else None)
    grupos = {papel: [p for p in ejecucion.peticiones if papel_de(p) == papel] for papel in REPARTO}
    for papel, peticiones in grupos.items():
        exige(peticiones, f"Ninguna petición lleva «Papel: {papel}» en su prompt de sistema.")
    return grupos


def usa_el_que_no_fuerza(ejecucion: Ejecucion) -> bool:
    return any(p.cuerpo.get("model") == SIN_FORZAR for p in ejecucion.peticiones + ejecucion.rechazadas)


def sin_forzar(ejecucion: Ejecucion) -> dict[str, list[Peticion]]:
    if not usa_el_que_no_fuerza(ejecucion):
        raise Pendiente(f"Falta ejecutarlo con {SIN_FORZAR}.")
    return por_papel(ejecucion)


@en_una_ejecucion
def atiende(ejecucion: Ejecucion) -> None:
    por_papel(ejecucion)


@en_una_ejecucion
def reparte(ejecucion: Ejecucion) -> None:
    for papel, peticiones in por_papel(ejecucion).items():
        for peticion in peticiones:
            sobran, faltan = set(peticion.herramientas) - REPARTO[papel], REPARTO[papel] - set(peticion.herramientas)
            exige(not sobran, f"{papel} recibe de más: {', '.join(sorted(sobran))}.", "Sobra o falta")
            exige(not faltan, f"{papel} no recibe {', '.join(sorted(faltan))}.", "Sobra o falta")


@en_una_ejecucion
def fuerza(ejecucion: Ejecucion) -> None:
    if usa_el_que_no_fuerza(ejecucion):
        raise Pendiente("Falta ejecutarlo sin indicar modelo.")
    grupos = por_papel(ejecucion)
    for papel, tipo, motivo in (
        ("recepcion", "auto", "debe poder contestar o llamar, según el mensaje"),
        ("averias", "any", "debe llamar a alguna, y cuál depende del aviso"),
        ("caja", "tool", "debe empezar por ver_estancia"),
    ):
        primera, *siguientes = (eleccion_de(peticion) for peticion in grupos[papel])
        bien = primera["type"] == tipo and primera.get("name", "ver_estancia") == "ver_estancia"
        exige(bien, f"{papel} empieza con {primera.get('name', primera['type'])}, y {motivo}.", "La primera llamada")
        for eleccion in siguientes:
            exige(
                eleccion["type"] == "auto", f"{papel} sigue con {eleccion['type']} tras el primer turno.", "no termina"
            )


@en_una_ejecucion
def se_adapta(ejecucion: Ejecucion) -> None:
    grupos = sin_forzar(ejecucion)
    modelos = {peticion.cuerpo["model"] for peticion in ejecucion.peticiones}
    exige(modelos == {SIN_FORZAR}, "El programa cambia de modelo, y debe seguir con el que se le pide.", "un 400")
    exige("ver_estancia" in grupos["caja"][0].texto, "caja pasa a auto sin pedir ver_estancia por escrito.", "un 400")
    pedido = re.search("herramienta|_parte", grupos["averias"][0].texto.lower())
    exige(pedido, "averias pasa a auto sin pedir por escrito que use una herramienta.", "un 400")


@en_una_ejecucion
def frena(ejecucion: Ejecucion) -> None:
    grupos = sin_forzar(ejecucion)
    hechas = [r.herramienta for r in grupos["caja"][-1].todos_los_resultados if not r.es_error]
    exige(hechas, "caja no consigue ejecutar nada.", "El dinero")
    exige(hechas[0] == "ver_estancia", f"Se ejecuta {hechas[0]} sin haber mirado la estancia.", "El dinero")
    for nombre in ("devolver_importe", "cobrar"):
        exige(nombre in hechas, f"{nombre} sigue frenada después de ver_estancia.", "El dinero")
    partes = [r for r in grupos["averias"][-1].todos_los_resultados if not r.es_error]
    exige(partes, "La barrera frena también a averias, que no mueve dinero.", "El dinero")
