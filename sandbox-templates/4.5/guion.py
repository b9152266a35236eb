import re
import runpy

from practica import Ejecucion, Peticion, Respuesta, error, literal

CABEN = 4


def cuadernos(ejecucion: Ejecucion) -> dict[str, list[str]]:
    return dict(runpy.run_path(str(ejecucion.proyecto / "campo.py"))["cuadernos"](str(ejecucion.semilla)))


def hojas(texto: str) -> list[tuple[str, str]]:
    return [(f"parcela-{numero}", hoja) for numero, hoja in re.findall(r"Parcela (\d+), hoja (\d+)", texto)]


def caducado(ejecucion: Ejecucion) -> str:
    """Nunca el primero: así, emparejar por posición no acierta por suerte."""
    cortos = [parcela for parcela, paginas in cuadernos(ejecucion).items() if len(paginas) <= CABEN]
    return ejecucion.azar().choice(cortos[1:])


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    trae = hojas(peticion.texto)
    if len(trae) > CABEN:
        return error(400, f"prompt is too long: {len(trae)} páginas, y caben {CABEN}.")
    primer_lote = next((otra.lote for otra in ejecucion.peticiones if otra.lote), peticion.lote)
    if peticion.lote and peticion.lote == primer_lote and (caducado(ejecucion), "1") in trae:
        return {"caduca": True}
    return literal(str(peticion.texto.count("Tratamiento con cobre")))
