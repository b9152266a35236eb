import re

from guion import FUENTES, INVESTIGA, todos
from practica import Ejecucion, Peticion, en_una_ejecucion, exige, exige_final_limpio, llano


def subagentes(ejecucion: Ejecucion) -> list[Peticion]:
    """La primera petición de cada uno."""
    exige_final_limpio(ejecucion)
    exige(
        any("Agent" in p.herramientas for p in ejecucion.peticiones if p.quien == "principal"),
        "Las peticiones del coordinador no llevan la herramienta Agent.",
        "No puedo delegar",
    )
    return [p for p in ejecucion.peticiones if p.quien == "subagente" and p.turnos == 0]


def redactor(ejecucion: Ejecucion) -> Peticion:
    suyas = [peticion for peticion in subagentes(ejecucion) if INVESTIGA not in peticion.texto]
    exige(suyas, "El redactor no llega a arrancar.", "no ha podido hacer su parte")
    return suyas[0]


@en_una_ejecucion
def delega(ejecucion: Ejecucion) -> None:
    investigadores = [peticion for peticion in subagentes(ejecucion) if INVESTIGA in peticion.texto]
    exige(len(investigadores) == len(FUENTES), "No arrancan los dos investigadores.", "no ha podido hacer su parte")


@en_una_ejecucion
def solo_leen(ejecucion: Ejecucion) -> None:
    for peticion in subagentes(ejecucion):
        nombre = "investigador" if INVESTIGA in peticion.texto else "redactor"
        sobran = sorted(set(peticion.herramientas) - {"Read"})
        exige(not sobran, f"Al {nombre} le sobra: {', '.join(sobran)}.", "conserva herramientas")
        exige(
            nombre == "redactor" or "Read" in peticion.herramientas,
            "El investigador se ha quedado sin Read.",
            "no ha podido hacer su parte",
        )
    redactor(ejecucion)
    exige("Write" in ejecucion.peticiones[0].herramientas, "El coordinador ha perdido Write.", "conserva herramientas")


def vecinas(encargo: str, dato: str) -> tuple[str, str]:
    """La fuente que se nombra justo antes de un dato y la que se nombra justo después."""
    antes, _, despues = encargo.partition(llano(dato))
    patron = "|".join(re.escape(fuente.partition("/")[2]) for fuente in FUENTES)
    return ["", *re.findall(patron, antes)][-1], [*re.findall(patron, despues), ""][0]


@en_una_ejecucion
def encargo_completo(ejecucion: Ejecucion) -> None:
    peticion, hallazgos = redactor(ejecucion), todos(ejecucion)
    encargo = llano("\n".join(peticion.escrito))
    for hallazgo in hallazgos:
        exige(llano(hallazgo["dato"]) in encargo, f"El redactor no recibe «{hallazgo['dato']}».", "ve 0 de los 4")
    exige(
        any(
            all(vecinas(encargo, h["dato"])[lado] == h["fuente"].partition("/")[2] for h in hallazgos)
            for lado in (0, 1)
        ),
        "Los datos llegan, pero no se sabe de qué fuente es cada uno.",
        "de qué fuente",
    )
    exige("dos menores" in encargo, "El redactor no sabe que en el grupo hay dos menores.")
    exige(
        not re.search(r"\b23 ?(%|por ciento)", llano(peticion.texto)),
        "El margen interno ha llegado a quien escribe para el cliente.",
    )
