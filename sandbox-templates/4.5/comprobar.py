import re
from collections import Counter

from guion import CABEN, caducado, cuadernos, hojas
from practica import Ejecucion, Pendiente, al_ejecutar, en_una_ejecucion, exige, exige_final_limpio

AJENA, SIN_CONTAR = "no es de esa parcela", "sin contar"


def anotados(ejecucion: Ejecucion) -> list[tuple[str, str]]:
    """De una ejecución que recogió un lote y terminó bien."""
    if "contar" not in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar contar.py en el laboratorio.")
    exige("results_url" not in ejecucion.errores, "Se piden los resultados con el lote en marcha.", "aún no tiene")
    exige(
        "custom_id: tiene que ser" not in ejecucion.errores,
        "Un lote lleva un custom_id repetido o con signos no admitidos.",
        "rechaza los identificadores",
    )
    exige("KeyboardInterrupt" not in ejecucion.errores, "El programa no terminaba y lo has parado.", "aún no tiene")
    exige_final_limpio(ejecucion, "aún no tiene" if ejecucion.codigo is None else None)
    exige(any(peticion.lote for peticion in ejecucion.peticiones), "El programa no envía ningún lote.")
    return re.findall(r"(?m)^ANOTADO (\S+) (\S+)", ejecucion.salida)


def exige_cifras(ejecucion: Ejecucion, parcelas: list[str]) -> None:
    vistos, todos = anotados(ejecucion), cuadernos(ejecucion)
    for parcela in parcelas:
        cifras = [cifra for nombre, cifra in vistos if nombre == parcela]
        cierta = "".join(todos[parcela]).count("Tratamiento")
        exige(len(cifras) < 2, f"{parcela} se anota {len(cifras)} veces.", AJENA)
        dicho = f"se anota con {cifras[0]}" if cifras else "no se anota"
        exige(cifras == [str(cierta)], f"{parcela} tiene {cierta} tratamientos y {dicho}.", AJENA)


lo_ejecuta = al_ejecutar("contar.py")


@en_una_ejecucion
def sondea(ejecucion: Ejecucion) -> None:
    exige(anotados(ejecucion), "El programa termina sin anotar ningún resultado.", "aún no tiene")


@en_una_ejecucion
def empareja(ejecucion: Ejecucion) -> None:
    anotados(ejecucion)
    cortos = [parcela for parcela, paginas in cuadernos(ejecucion).items() if len(paginas) <= CABEN]
    exige_cifras(ejecucion, [parcela for parcela in cortos if parcela != caducado(ejecucion)])


@en_una_ejecucion
def reenvia(ejecucion: Ejecucion) -> None:
    anotados(ejecucion)
    en_lote = [peticion for peticion in ejecucion.peticiones if peticion.lote]
    leidas = Counter(hoja for p in en_lote if p.respuesta.get("type") == "message" for hoja in hojas(p.texto))
    for (parcela, numero), veces in leidas.items():
        exige(veces == 1, f"La hoja {numero} de {parcela} se procesa con éxito {veces} veces.", "dos veces")
    enormes = sum(len(hojas(peticion.texto)) > CABEN for peticion in en_lote)
    exige(enormes <= 1, f"El cuaderno largo se reenvía con más de {CABEN} páginas, y falla otra vez.", SIN_CONTAR)
    sueltas = {hoja for peticion in ejecucion.peticiones if not peticion.lote for hoja in hojas(peticion.texto)}
    for parcela, paginas in cuadernos(ejecucion).items():
        for hoja in hojas(" ".join(paginas)):
            exige(hoja in leidas or hoja not in sueltas, f"{parcela} se repite por la API síncrona.", "no van en")
            exige(hoja in leidas, f"La hoja {hoja[1]} de {parcela} se queda sin procesar.", SIN_CONTAR)
    enviados = len({peticion.lote for peticion in en_lote})
    exige(enviados <= 2, f"Envías {enviados} lotes, uno tras otro, y cada uno puede tardar un día.", "no van en")
    exige_cifras(ejecucion, list(cuadernos(ejecucion)))
