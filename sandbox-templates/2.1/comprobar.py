import re

from jsonschema import Draft202012Validator, SchemaError
from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, exige_final_limpio, llano, texto_de

PALABRAS = 20
VAGAS = {"buscar", "consultar", "ver", "piso", "pisos", "info", "informacion", "datos", "herramienta", "tool"}
POR_PALABRA = (
    r"\b(palabra|termino) |\b(diga|dice|mencion\w+|escrib\w+|aparezca|aparece) ([«\"']|(un |el |su |mi )?piso)"
)


def pareja(herramientas: object) -> tuple[Json, Json]:
    """La de los anuncios y la del contrato, reconocidas por sus parámetros."""
    lista = [h for h in herramientas if isinstance(h, dict)] if isinstance(herramientas, list) else []
    exige(len(lista) == 2, f"Hay {len(lista)} herramientas en la lista, y deben ser dos.", "No reconoce")

    def con(*nombres: str) -> Json:
        halladas = [h for h in lista if set(nombres) <= set(parametros(h))]
        exige(len(halladas) == 1, f"Una sola herramienta debe recibir {' y '.join(nombres)}.", "No reconoce")
        return halladas[0]

    return con("zona", "maximo"), con("referencia")


def parametros(herramienta: Json) -> Json:
    esquema = herramienta.get("input_schema")
    propiedades = esquema.get("properties") if isinstance(esquema, dict) else None
    return propiedades if isinstance(propiedades, dict) else {}


def juzga_fronteras(anuncios: Json, contrato: Json) -> None:
    for herramienta in (anuncios, contrato):
        nombre = str(herramienta.get("name", ""))
        exige(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", nombre), f"La API no admite el nombre «{nombre}».", "El nombre")
        propias = set(re.findall("[a-z]{3,}", nombre.lower())) - VAGAS
        exige(propias, f"El nombre {nombre} no dice qué la distingue de la otra.", "El nombre")
    exige(anuncios["name"] != contrato["name"], "Las dos se llaman igual.", "El nombre")
    textos = [llano(texto_de(h.get("description"))) for h in (anuncios, contrato)]
    exige(textos[0] != textos[1], "Las dos descripciones son la misma.", "La descripción")
    for una, otra, texto in ((anuncios, contrato, textos[0]), (contrato, anuncios, textos[1])):
        cuantas = len(texto.split())
        exige(
            cuantas >= PALABRAS,
            f"{una['name']} se describe en {cuantas} palabras, y se piden {PALABRAS}.",
            "La descripción",
        )
        exige(llano(otra["name"]) in texto, f"{una['name']} no dice cuándo usar {otra['name']}.", "La descripción")
    exige(
        re.search(r"\b(vent|vend|compra|sale)", textos[0]),
        f"{anuncios['name']} no avisa de que deja fuera las ventas.",
        "La descripción",
    )
    exige(
        re.search("fianza|deposit|garantia", textos[1]),
        f"{contrato['name']} no dice que da la fianza.",
        "La descripción",
    )


def es_iman(frase: str) -> bool:
    """Decide por una palabra, o manda buscar sin atender a lo que quiere el cliente."""
    if re.match(r"\W*(no|nunca|aunque)\b", frase) or re.search(r"\bno (por|en|de) (la|una) palabra", frase):
        return False
    a_ciegas = "siempre" in frase and re.search(r"\bbus[cq]", frase) and not re.search(r"\b(si|cuando|quien)\b", frase)
    return bool(a_ciegas or re.search(POR_PALABRA, frase))


def juzga_entradas(anuncios: Json, contrato: Json) -> None:
    for herramienta in (anuncios, contrato):
        for nombre, campo in parametros(herramienta).items():
            descrito = isinstance(campo, dict) and texto_de(campo.get("description")).strip()
            exige(descrito, f"El parámetro {nombre} no tiene description.", "Un parámetro")
    maximo = llano(texto_de(parametros(anuncios)["maximo"]))
    exige(re.search("eur|€", maximo), "maximo no dice en qué moneda va.", "Un parámetro")
    exige(
        "ct" in re.findall("[a-z]+", llano(texto_de(parametros(contrato)["referencia"]))),
        "referencia no enseña su formato.",
        "Un parámetro",
    )
    exige(contrato.get("input_examples"), f"{contrato.get('name')} no tiene input_examples.", "Un ejemplo")
    for herramienta in (anuncios, contrato):
        ejemplos = herramienta.get("input_examples", [])
        exige(isinstance(ejemplos, list), "input_examples es una lista de entradas.", "Un ejemplo")
        try:
            Draft202012Validator.check_schema(herramienta["input_schema"])
        except SchemaError as error:
            exige(False, f"Un esquema no es válido: {error.message}", "Un parámetro")
        for ejemplo in ejemplos:
            vale = Draft202012Validator(herramienta["input_schema"]).is_valid(ejemplo)
            exige(vale, f"El ejemplo {ejemplo} no cumple su esquema.", "Un ejemplo")
    for ejemplo in contrato["input_examples"]:
        real = isinstance(ejemplo, dict) and re.fullmatch(r"CT-\d{4}", str(ejemplo.get("referencia")))
        exige(real, f"El ejemplo {ejemplo} enseña una referencia que no existe.", "Un ejemplo")


@en_una_ejecucion
def envia(ejecucion: Ejecucion) -> None:
    exige_final_limpio(ejecucion)
    exige(ejecucion.peticiones, "El programa no envía ninguna petición.")


def fronteras(practica: Practica) -> None:
    juzga_fronteras(*pareja(practica.json("herramientas.json")))


def entradas(practica: Practica) -> None:
    dos = pareja(practica.json("herramientas.json"))
    campos = [campo for herramienta in dos for campo in parametros(herramienta).values()]
    if not any(isinstance(campo, dict) and "description" in campo for campo in campos):
        raise Pendiente("Falta describir los parámetros.")
    juzga_entradas(*dos)


@en_una_ejecucion
def sin_iman(ejecucion: Ejecucion) -> None:
    exige_final_limpio(ejecucion)
    exige(ejecucion.peticiones, "El programa no envía ninguna petición.")
    peticion = ejecucion.peticiones[-1]
    sistema = llano(peticion.sistema)
    for frase in re.split(r"[.\n]", peticion.sistema):
        aviso = f"Esta frase aún arrastra hacia una herramienta: {frase.strip()}."
        exige(not es_iman(llano(frase)), aviso, "El prompt de sistema")
    papel = re.search("inmobiliari|agencia|alquil", sistema)
    exige(papel, "El agente ya no sabe que atiende una inmobiliaria.", "El prompt de sistema")
    exige("telefono" in sistema, "Se ha perdido la norma del teléfono.", "El prompt de sistema")
    enviadas = pareja(peticion.cuerpo.get("tools"))
    juzga_fronteras(*enviadas)
    juzga_entradas(*enviadas)
