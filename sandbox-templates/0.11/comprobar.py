import random
import re

from guion import BUSCAR, cargadas, codigos
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige


def inicial(ejecucion: Ejecucion) -> Peticion:
    primera = next((peticion for peticion in ejecucion.peticiones if peticion.quien == "principal"), None)
    if primera is None:
        raise Pendiente("Falta enviar un mensaje con claude.")
    exige(cargadas(primera) or BUSCAR in primera.texto, "El servidor discos no aparece en la petición.", "no arranca")
    return primera


def hallado(ejecucion: Ejecucion) -> str:
    inicial(ejecucion)
    resultados = [r for peticion in ejecucion.peticiones for r in peticion.resultados if r.herramienta == BUSCAR]
    if not resultados:
        raise Pendiente("Falta preguntar por los discos de jazz.")
    exige(not resultados[-1].es_error, f"La búsqueda falla: {resultados[-1].texto[:120]}", "no arranca")
    return resultados[-1].texto


@en_una_ejecucion
def conecta(ejecucion: Ejecucion) -> None:
    inicial(ejecucion)


@en_una_ejecucion
def carga_todas(ejecucion: Ejecucion) -> None:
    if len(cargadas(inicial(ejecucion))) < 4:
        raise Pendiente("Falta una petición con las cuatro definiciones.")


@en_una_ejecucion
def busca(ejecucion: Ejecucion) -> None:
    hallado(ejecucion)


@en_una_ejecucion
def carga_una(ejecucion: Ejecucion) -> None:
    hallado(ejecucion)
    primera = inicial(ejecucion)
    exige(
        "buscar" in cargadas(primera), "buscar sigue diferida, y hay que cargarla antes de usarla.", "tres peticiones"
    )
    otras = [nombre for nombre in cargadas(primera) if nombre != "buscar"]
    exige(not otras, f"También viajan enteras: {', '.join(otras)}.", "definiciones de más")
    exige("mcp__discos__tasar" in primera.texto, "tasar ha desaparecido, y debe seguir disponible.", "de más")


@en_una_ejecucion
def recorta(ejecucion: Ejecucion) -> None:
    resultado = hallado(ejecucion)
    cuantos = len(codigos(resultado))
    exige(1 <= cuantos <= 10, f"El resultado trae {cuantos} discos, y se piden de 1 a 10.", "El recorte")
    exige(not re.search(r"\| (flamenco|rock|cumbia)", resultado), "Salen discos de otro género.", "El recorte")
    total = random.Random(str(ejecucion.semilla)).randint(301, 360)  # El mismo sorteo que en cajones.py.
    exige(re.search(rf"\b{total}\b", resultado), f"El resultado no dice que hay {total} en total.", "El recorte")
