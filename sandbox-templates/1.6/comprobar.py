from guion import MENOR, lugar_de, nota, terreno, viajes
from practica import Ejecucion, Peticion, en_una_ejecucion, exige, exige_final_limpio

PARTES = 5


def de(ejecucion: Ejecucion, papel: str) -> list[Peticion]:
    exige_final_limpio(ejecucion, "no termina" if ejecucion.codigo is None else None)
    return [peticion for peticion in ejecucion.peticiones if peticion.sistema.startswith(papel)]


@en_una_ejecucion
def una_pasada_por_parte(ejecucion: Ejecucion) -> None:
    revisiones = [viajes(peticion) for peticion in de(ejecucion, "Revisas")]
    for juntos in revisiones:
        exige(len(juntos) == 1, f"Una revisión recibe {len(juntos)} partes, y debía recibir uno.", "un solo viaje")
    distintos = len({juntos[0] for juntos in revisiones})
    exige(distintos == PARTES, f"Se revisan {distintos} de los {PARTES} partes.")
    exige(len(revisiones) == PARTES, "Algún parte se revisa más de una vez.")


@en_una_ejecucion
def pasada_de_conjunto(ejecucion: Ejecucion) -> None:
    cruces = de(ejecucion, "Cruzas")
    exige(cruces, "Ninguna petición ve los viajes juntos: falta cruzar las notas.")
    exige("Lecturas:" not in cruces[-1].texto, "El cruce vuelve a recibir los partes enteros.", "partes enteros")
    revisados = {viaje for peticion in de(ejecucion, "Revisas") for viaje in viajes(peticion)}
    llegan = sum(nota(ejecucion, viaje) in cruces[-1].texto for viaje in revisados)
    exige(llegan == PARTES, f"Al cruce llegan {llegan} de las {PARTES} notas.", "partes enteros")
    exige(f"Viajes comparados: {PARTES}" in ejecucion.salida, "La auditoría no devuelve el resultado del cruce.")


def examinados(ejecucion: Ejecucion) -> list[str]:
    return [lugar_de(peticion) for peticion in de(ejecucion, "Examinas")]


@en_una_ejecucion
def por_riesgo(ejecucion: Ejecucion) -> None:
    exige(de(ejecucion, "Reconoces"), "Se examinan lugares sin reconocer antes el terreno.", "orden alfabético")
    (lugares, oculto), vistos = terreno(ejecucion), examinados(ejecucion)
    exige(vistos, "No se examina ningún lugar.")
    exige(
        vistos[0] == lugares[0],
        f"Se empieza por «{vistos[0]}», y el mayor riesgo estaba en «{lugares[0]}».",
        "orden alfabético",
    )
    for lugar in vistos:
        exige(
            lugar in [*lugares, oculto, MENOR], f"Se examina «{lugar}», que no era ninguna pista.", "orden alfabético"
        )
    conocidos = [lugar for lugar in vistos if lugar in lugares]
    exige(
        conocidos == sorted(set(conocidos), key=lugares.index),
        "Las pistas no van de más a menos riesgo, una vez cada una.",
    )


@en_una_ejecucion
def corrige_el_plan(ejecucion: Ejecucion) -> None:
    ((primero, descartado, culpable, ultimo), oculto), vistos = terreno(ejecucion), examinados(ejecucion)
    exige(oculto in vistos, f"Apareció la pista «{oculto}», y nadie la sigue.", "plan no cambia")
    exige(descartado not in vistos, f"Se examina «{descartado}», que ya estaba descartado.", "plan no cambia")
    exige(ultimo not in vistos, f"Se examina «{ultimo}», cuando ya debía conocerse la causa.", "plan no cambia")
    exige(MENOR not in vistos, f"Se examina «{MENOR}», que es una pista nueva pero de riesgo 5.", "plan no cambia")
    esperados = [primero, oculto, culpable]
    exige(vistos == esperados, f"Por riesgo tocaba {', '.join(esperados)}; se examina {', '.join(vistos[:6])}.")
    exige(f"avería en {culpable}" in ejecucion.salida, "La causa aparece, pero no se devuelve.")
