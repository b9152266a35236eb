import json
import re
from itertools import combinations, product

from guion import contratos
from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, exige_final_limpio, llano

RASGOS: dict[str, list[object]] = {
    "pide_persona": [False, True],
    "sin_avance": [False, True],
    "politica": ["permite", "prohibe", "calla"],
    "fichas": ["una", "varias"],
    "enfadado": [False, True],
    "laborioso": [False, True],
    "confianza": ["alta", "baja"],
}
NORMAL = {rasgo: valores[0] for rasgo, valores in RASGOS.items()}
CASOS = [dict(zip(RASGOS, valores, strict=True)) for valores in product(*RASGOS.values())]
ACCIONES = ("resolver", "denegar", "preguntar", "escalar")
# La condición puede llegar al prompt tal cual o contada con palabras.
MENCIONES = {
    "pide_persona": "persona|human|alguien|operador",
    "sin_avance": "avan[cz]|progres|atasc|bloque|nada que",
    "politica": "politica|norma",
    "fichas": "ficha|coincid|varias|varios",
}


def reglas(practica: Practica) -> list[Json]:
    lista = practica.json("criterios.json")
    exige(isinstance(lista, list), "criterios.json debe ser una lista de reglas.", "mal escrita")
    for n, regla in enumerate(lista, 1):
        exige(
            isinstance(regla, dict) and isinstance(regla.get("si"), dict),
            f"A la regla {n} le falta su «si».",
            "mal escrita",
        )
        exige(
            regla.get("accion") in ACCIONES,
            f"La «accion» de la regla {n} no es una de: {', '.join(ACCIONES)}.",
            "mal escrita",
        )
        ejemplo = regla.get("ejemplo")
        exige(
            isinstance(ejemplo, str) and ejemplo.strip(),
            f"A la regla {n} le falta una frase en «ejemplo».",
            "mal escrita",
        )
        for rasgo, valor in regla["si"].items():
            exige(rasgo in RASGOS, f"La regla {n} usa «{rasgo}», que no es un rasgo.", "mal escrita")
            exige(
                valor in RASGOS[rasgo], f"En la regla {n}, «{rasgo}» admite {json.dumps(RASGOS[rasgo])}.", "mal escrita"
            )
    return list(lista)


def decide(lista: list[Json], caso: Json) -> str:
    return next((str(r["accion"]) for r in lista if r["si"].items() <= caso.items()), "ninguna regla")


def admitidas(caso: Json) -> list[str]:
    if caso["pide_persona"] or caso["sin_avance"]:
        return ["escalar"]
    segun_politica = {"permite": "resolver", "prohibe": "denegar", "calla": "escalar"}[caso["politica"]]
    if caso["fichas"] == "una":
        return [segun_politica]
    # Denegar o escalar no toca ninguna ficha, así que vale tanto antes como después de identificar.
    return ["preguntar"] if segun_politica == "resolver" else ["preguntar", segun_politica]


def exige_acierto(lista: list[Json], casos: list[Json]) -> None:
    for caso in casos:
        accion, debidas = decide(lista, caso), admitidas(caso)
        rasgos = {rasgo: valor for rasgo, valor in caso.items() if valor != NORMAL[rasgo]}
        cual = f"Un caso con {json.dumps(rasgos)}" if rasgos else "Un caso corriente"
        exige(accion in debidas, f"{cual} acaba en «{accion}», y toca {' o '.join(debidas)}.", "acaba donde no debe")


@en_una_ejecucion
def ensayado(ejecucion: Ejecucion) -> None:
    if not ejecucion.peticiones and "Pausar el contrato" not in ejecucion.salida:
        raise Pendiente("Falta ejecutar ensayo.py en el laboratorio.")


def sin_termometros(practica: Practica) -> None:
    lista = reglas(practica)
    for caso, rasgo in product(CASOS, ("enfadado", "laborioso", "confianza")):
        antes, despues = decide(lista, {**caso, rasgo: NORMAL[rasgo]}), decide(lista, caso)
        exige(antes == despues, f"Con solo cambiar «{rasgo}», un caso pasa de {antes} a {despues}.", "un termómetro")
    exige_acierto(lista, [caso for caso in CASOS if caso["pide_persona"]])


def decide_bien(practica: Practica) -> None:
    lista = reglas(practica)
    exige_acierto(lista, CASOS)
    for a, b in combinations(lista, 2):
        exige(
            a["accion"] == b["accion"] or llano(a["ejemplo"]) != llano(b["ejemplo"]),
            f"«{a['ejemplo']}» es a la vez el ejemplo de {a['accion']} y el de {b['accion']}.",
            "mal escrita",
        )


def exige_conversacion(ejecucion: Ejecucion) -> None:
    if "ensayo.py" in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar agente.py en el laboratorio.")
    exige_final_limpio(ejecucion)
    exige(ejecucion.peticiones, "El programa no envía ninguna petición.")


def en_el_prompt(practica: Practica) -> Json:
    lista = reglas(practica)

    @en_una_ejecucion
    def llegan(ejecucion: Ejecucion) -> None:
        exige_conversacion(ejecucion)
        for peticion, regla, campo in product(ejecucion.peticiones, lista, ("ejemplo", "accion")):
            formas = (regla[campo], json.dumps(regla[campo])[1:-1], json.dumps(regla[campo], ensure_ascii=False)[1:-1])
            llega = any(llano(forma) in llano(peticion.sistema) for forma in formas)
            exige(llega, f"El prompt de sistema no trae «{regla[campo]}».", "no están en el prompt")
        for peticion, regla in product(ejecucion.peticiones, lista):
            for rasgo in regla["si"]:
                exige(
                    re.search(MENCIONES.get(rasgo, ""), llano(peticion.sistema)),
                    f"El prompt de sistema trae las acciones, pero no la condición «{rasgo}».",
                    "no están en el prompt",
                )

    return llegan(practica)


@en_una_ejecucion
def pide_otro_dato(ejecucion: Ejecucion) -> None:
    exige_conversacion(ejecucion)
    salidas = [r.texto for r in ejecucion.peticiones[-1].todos_los_resultados]
    exige(len(salidas) == 3, f"Se esperaban tres búsquedas, y hay {len(salidas)}.")
    activo, suyo, unico = contratos(ejecucion)
    sintoma, vistos = "cuenta de más", [n for n in (activo, suyo) if n in salidas[0]]
    exige(len(vistos) != 1, f"Coinciden dos fichas, y la búsqueda elige por su cuenta la {''.join(vistos)}.", sintoma)
    ajenos = [dato for dato in (activo, suyo, "Cantera", "Molino") if dato in salidas[0]]
    exige(not ajenos, f"La búsqueda entrega datos de quien aún no se ha identificado: {', '.join(ajenos)}.", sintoma)
    exige("contrato" in llano(salidas[0]), "Con dos fichas, el resultado no dice que falta el contrato.", sintoma)
    exige(suyo in salidas[1] and activo not in salidas[1], "Con el número de contrato no llega su ficha.", sintoma)
    exige(unico in salidas[2], "El Mirador tiene una sola ficha, y la búsqueda no la entrega.", sintoma)
