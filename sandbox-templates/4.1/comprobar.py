import json
import re

from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, exige_final_limpio, llano

CATEGORIAS = ("logica", "seguridad", "comentarios", "unidades")
GRAVEDADES = ("bloquea", "menor")
ACTITUDES = (
    "sé prudente",
    "sé conservador",
    "sé cauto",
    "sé cuidadoso",
    "ten cuidado",
    "no seas puntilloso",
    "vigila las unidades",
    "estés seguro",
    "estás seguro",
    "alta confianza",
    "solo lo importante",
)


def palabras(texto: str) -> str:
    """Sin signos ni escapes: el mismo texto puede viajar tal cual, como JSON o como repr."""
    texto = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), texto)
    return " ".join(re.findall(r"[^\W_]+", llano(re.sub(r"\\+[nt]", " ", texto))))


def actitud(texto: str) -> str | None:
    """«Aunque no estés seguro» pide lo contrario que la prudencia, y no cuenta."""
    dicho = re.sub(r"\b(aunque|incluso si|aun si|incluso cuando|aun cuando) no est[ae]s seguro", "", palabras(texto))
    return next((frase for frase in ACTITUDES if f" {palabras(frase)} " in f" {dicho} "), None)


def forma(politica: object) -> Json:
    exige(isinstance(politica, dict), "politica.json tiene que ser un objeto.")
    assert isinstance(politica, dict)
    excluir = politica.get("excluir")
    exige(
        isinstance(excluir, list) and all(isinstance(carpeta, str) for carpeta in excluir),
        "«excluir» tiene que ser una lista de nombres de carpeta, entre comillas.",
    )
    for grupo, nombres in (("categorias", CATEGORIAS), ("gravedades", GRAVEDADES)):
        for nombre in nombres:
            esta = isinstance(politica.get(grupo), dict) and isinstance(politica[grupo].get(nombre), dict)
            exige(esta, f"Falta «{nombre}» en «{grupo}». Conserva las entradas que traía el fichero.")
    for nombre in CATEGORIAS:
        activa = politica["categorias"][nombre].get("activa")
        exige(isinstance(activa, bool), f"«activa» de {nombre} tiene que ser true o false, sin comillas.")
    return politica


def textos(politica: Json) -> dict[str, str]:
    """Lo que el revisor tiene que recibir, por su lugar en la política."""
    activas = [nombre for nombre in CATEGORIAS if politica["categorias"][nombre]["activa"]]
    lugares = [("categorias", nombre, clave) for nombre in activas for clave in ("comunica", "omite")]
    lugares += [("gravedades", nombre, clave) for nombre in GRAVEDADES for clave in ("condicion", "ejemplo")]
    return {f"«{clave}» de {nombre}": politica[grupo][nombre].get(clave) or "" for grupo, nombre, clave in lugares}


def mide(practica: Practica) -> None:
    hallazgos = [{"categoria": "nueva", "carpeta": "nueva", "estado": "pendiente"}]
    for numero, categoria in enumerate(CATEGORIAS):
        for carpeta in ("riego", "api"):
            estados = ["aceptado"] * practica.azar.randint(3 * numero, 3 * numero + 2) * bool(numero)
            estados += ["descartado"] * practica.azar.randint(1, 4) + ["pendiente"] * practica.azar.randint(1, 3)
            hallazgos += [{"categoria": categoria, "carpeta": carpeta, "estado": estado} for estado in estados]
    campos = ("categoria", "carpeta")
    respuestas = practica.llama("medir.py", "precision", [[hallazgos, campo] for campo in campos])
    for campo, cifras in zip(campos, respuestas, strict=True):
        exige(isinstance(cifras, dict), "precision tiene que devolver un diccionario.", "no coinciden")
        for grupo in sorted({h[campo] for h in hallazgos} - {"nueva"}):
            estados = [h["estado"] for h in hallazgos if h[campo] == grupo]
            buenos, malos, cifra = estados.count("aceptado"), estados.count("descartado"), cifras.get(grupo)
            exige(
                isinstance(cifra, int | float) and abs(cifra - buenos / (buenos + malos)) < 0.0051,
                f"Con {buenos} aceptados, {malos} descartados y algún pendiente en «{grupo}», "
                f"precision da {round(cifra, 2) if isinstance(cifra, float) else cifra} "
                f"y debería dar {round(buenos / (buenos + malos), 2)}.",
                "no coinciden",
            )
        exige("nueva" not in cifras, "Un grupo que solo tiene pendientes no debe aparecer.", "no coinciden")


def quita_el_ruido(practica: Practica) -> None:
    politica = forma(practica.json("politica.json"))
    fuera = {palabra for ruta in politica["excluir"] for palabra in palabras(ruta).split()}
    for ruta in politica["excluir"]:
        abarca_todo = ruta.strip() and not palabras(re.sub(r"\*\.\w+", "", ruta))
        exige(not abarca_todo, f"«{ruta}» deja sin revisar todas las carpetas.", "Se pierden")
    for nombre in ("logica", "seguridad", "unidades"):
        mensaje = f"Has apagado {nombre}, que acierta el 90 % en el código escrito a mano."
        exige(politica["categorias"][nombre]["activa"], mensaje, "Se pierden")
    for carpeta in sorted(fuera & {"riego", "api"}):
        exige(False, f"Al excluir {carpeta} pierdes también sus avisos de lógica y de seguridad.", "Se pierden")
    sigue = politica["categorias"]["comentarios"]["activa"]
    exige(not sigue, "Sigue activa una categoría que falla en todas las carpetas.", "Sigue habiendo")
    exige("generado" in fuera, "Sigue revisándose una carpeta donde solo se acepta el 10 %.", "Sigue habiendo")


def define(practica: Practica) -> None:
    vistos: dict[str, str] = {}
    for lugar, texto in textos(forma(practica.json("politica.json"))).items():
        exige(isinstance(texto, str), f"{lugar} tiene que ser un texto entre comillas.", "no sirve")
        exige(palabras(texto), f"Falta escribir {lugar}.", "no sirve")
        exige(not actitud(texto), f"{lugar} pide una actitud: «{actitud(texto)}».", "no sirve")
        exige(llano(texto) not in vistos, f"{lugar} repite {vistos.get(llano(texto))}.", "no sirve")
        vistos[llano(texto)] = lugar


def la_envia(practica: Practica) -> Json:
    politica = forma(practica.json("politica.json"))

    @en_una_ejecucion
    def juzga(ejecucion: Ejecucion) -> None:
        if "revisar" not in " ".join(ejecucion.orden):
            raise Pendiente("Falta ejecutar revisar.py en el laboratorio.")
        exige_final_limpio(ejecucion)
        exige(ejecucion.peticiones, "El programa no envía ninguna petición.")
        enviado = ejecucion.peticiones[-1].texto
        exige(not actitud(enviado), f"El prompt todavía dice «{actitud(enviado)}».", "no refleja")
        for lugar, texto in {**textos(politica), "la carpeta excluida": "generado"}.items():
            exige(palabras(str(texto)) in palabras(enviado), f"En la petición falta {lugar}.", "no refleja")
        for nombre in GRAVEDADES:
            exige(nombre in palabras(enviado), f"La petición no nombra la gravedad «{nombre}».", "no refleja")
        apagado = palabras(json.dumps(politica["categorias"]["comentarios"].get("comunica") or ""))
        exige(
            not apagado or apagado not in palabras(enviado),
            "La petición lleva el criterio de comentarios, que está apagada.",
            "no refleja",
        )

    return juzga(practica)
