import re

from guion import FICHEROS, codigo, dudoso, hallazgo, notas, oye_al_autor
from practica import Ejecucion, Pendiente, al_ejecutar, en_una_ejecucion, exige, exige_final_limpio

REQUISITO = "menos la holgura de montaje"
SITIO, CONJUNTO = "no llega a su sitio", "mira el conjunto"


def destinos(ejecucion: Ejecucion, fichero: str | None) -> list[str]:
    texto = hallazgo(ejecucion, fichero)["texto"]
    vistos = re.findall(rf"(?m)^(PUBLICADO|A UNA PERSONA) .*{re.escape(texto)}", ejecucion.salida)
    exige(vistos, f"Se pierde un hallazgo que el revisor dio: «{texto}».", SITIO)
    return vistos


def exige_independencia(ejecucion: Ejecucion) -> None:
    if "revisar" not in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar revisar.py en el laboratorio.")
    exige_final_limpio(ejecucion)
    exige(any(map(codigo, ejecucion.peticiones)), "Ninguna petición lleva el código del cambio.")
    for numero, peticion in enumerate(ejecucion.peticiones, 1):
        exige(not oye_al_autor(peticion), f"La petición {numero} lleva los razonamientos del autor.", "oye al autor")
        if codigo(peticion) and not notas(peticion, ejecucion):
            exige(REQUISITO in peticion.texto, f"La petición {numero} lleva código sin el requisito.", "qué se pedía")


def exige_pasadas(ejecucion: Ejecucion) -> None:
    exige_independencia(ejecucion)
    for fichero in FICHEROS:
        a_solas = any(codigo(p) == [fichero] and not notas(p, ejecucion) for p in ejecucion.peticiones)
        exige(a_solas, f"Ninguna petición revisa {fichero} a solas.", "no tiene su pasada")
    for fichero in FICHEROS:
        destinos(ejecucion, fichero)


def exige_conjunto(ejecucion: Ejecucion) -> None:
    exige_pasadas(ejecucion)
    finales = [peticion for peticion in ejecucion.peticiones if len(notas(peticion, ejecucion)) == len(FICHEROS)]
    exige(finales, "Ninguna petición reúne la interfaz de los tres informes.", CONJUNTO)
    completa = any(all(fallo in final.texto for _, fallo, _ in FICHEROS.values()) for final in finales)
    exige(completa, "A la pasada de conjunto le faltan hallazgos de las pasadas locales.", CONJUNTO)
    destinos(ejecucion, None)


lo_ejecuta = al_ejecutar("revisar.py")


@en_una_ejecucion
def es_independiente(ejecucion: Ejecucion) -> None:
    exige_independencia(ejecucion)


@en_una_ejecucion
def va_por_ficheros(ejecucion: Ejecucion) -> None:
    exige_pasadas(ejecucion)


@en_una_ejecucion
def los_junta(ejecucion: Ejecucion) -> None:
    exige_conjunto(ejecucion)


@en_una_ejecucion
def los_reparte(ejecucion: Ejecucion) -> None:
    exige_conjunto(ejecucion)
    for fichero in (*FICHEROS, None):
        debido = "A UNA PERSONA" if fichero == dudoso(ejecucion) else "PUBLICADO"
        vistos, confianza = destinos(ejecucion, fichero), hallazgo(ejecucion, fichero)["confianza"]
        mensaje = f"Un hallazgo con confianza {confianza} sale como {' y '.join(vistos)}, y le toca solo {debido}."
        exige(vistos == [debido], mensaje, SITIO)
