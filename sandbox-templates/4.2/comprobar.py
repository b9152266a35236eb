import re

from practica import (
    Ejecucion,
    Json,
    Peticion,
    Practica,
    al_ejecutar,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    llano,
    texto_de,
)

HUECO, ENTEROS = "deja un hueco", "no llegan enteros"
DEL_DIA = "La anilla venía medio levantada"


def palabras(texto: str) -> str:
    """Sin signos ni escapes: el mismo texto puede viajar tal cual o dentro de un JSON."""
    texto = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), texto)
    return " ".join(re.findall(r"[^\W_]+", llano(texto.replace("\\n", " "))))


def casos_de(practica: Practica, fichero: str, claves: tuple[str, ...]) -> dict[str, Json]:
    casos = practica.json(fichero)
    exige(isinstance(casos, dict), f"{fichero} tiene que ser un objeto, con un caso por identificador.")
    for nombre, caso in casos.items():
        faltan = [clave for clave in claves if not isinstance(caso, dict) or clave not in caso]
        exige(not faltan, f"En {fichero}, al caso {nombre} le falta: {', '.join(faltan)}.")
    return dict(casos)


def textos_de(practica: Practica, fichero: str) -> set[str]:
    return {palabras(str(caso["texto"])) for caso in casos_de(practica, fichero, ("texto",)).values()}


def elegidos(practica: Practica) -> dict[str, Json]:
    banco = casos_de(practica, "banco.json", ("formato", "texto", "decision", "lote", "dudoso"))
    motivos = practica.json("elegidos.json")
    exige(isinstance(motivos, dict), 'elegidos.json tiene que ser un objeto, como {"R1": ""}.')
    for clave in motivos:
        exige(clave in banco, f"«{clave}» no es un identificador de banco.json.")
    return {clave: {**banco[clave], "motivo": motivo} for clave, motivo in motivos.items()}


def trozos(peticion: Peticion) -> list[str]:
    """Lo que hay entre dos etiquetas iguales, y cada pareja de pregunta y respuesta."""
    etiquetados = [par[2] for par in re.finditer(r"(?s)(?=<(\w+)[^<>]*>(.*?)</\1>)", peticion.texto)]
    mensajes = peticion.mensajes
    turnos = [texto_de(mensajes[i - 1 : i + 1]) for i, m in enumerate(mensajes) if i and m["role"] == "assistant"]
    return etiquetados + turnos


lo_ejecuta = al_ejecutar("clasificar.py")


def escoge(practica: Practica) -> None:
    casos = elegidos(practica)
    exige(len(casos) <= 4, f"Has elegido {len(casos)} casos, y aquí caben cuatro.", HUECO)
    de_prueba = textos_de(practica, "prueba.json")
    for clave, caso in casos.items():
        exige(palabras(caso["texto"]) not in de_prueba, f"El texto de {clave} se usa para medir.", "en la prueba")
    for decision in ("retener", "atender"):
        hay = any(caso["dudoso"] and caso["decision"] == decision for caso in casos.values())
        exige(hay, f"Ningún caso dudoso acaba en «{decision}»: falta ese lado de la raya.", HUECO)
    exige(len({caso["formato"] for caso in casos.values()}) > 1, "Todos los casos tienen el mismo formato.", HUECO)
    exige(
        len({(caso["formato"], caso["decision"]) for caso in casos.values()}) > 2,
        "Cada formato lleva siempre la misma decisión: el modelo podría decidir por el canal.",
        HUECO,
    )
    exige(any(caso["lote"] is None for caso in casos.values()), "Ningún caso enseña qué hacer sin lote.", HUECO)


def razona(practica: Practica) -> None:
    vistos: set[str] = set()
    for clave, caso in elegidos(practica).items():
        motivo = palabras(caso["motivo"]) if isinstance(caso["motivo"], str) else ""
        exige(len(motivo.split()) >= 4, f"El motivo de {clave} no llega a cuatro palabras.", "no explica")
        exige(motivo not in vistos, f"El motivo de {clave} es igual que otro.", "no explica")
        vistos.add(motivo)


def los_envia(practica: Practica) -> Json:
    casos = elegidos(practica)

    @en_una_ejecucion
    def juzga(ejecucion: Ejecucion) -> None:
        exige_final_limpio(ejecucion)
        exige(ejecucion.peticiones, "El programa no envía ninguna petición.")
        peticion = ejecucion.peticiones[-1]
        enviado = palabras(peticion.texto)
        textos = [palabras(texto) for texto in (DEL_DIA, *(caso["texto"] for caso in casos.values()))]
        sueltos = [trozo for trozo in trozos(peticion) if sum(texto in palabras(trozo) for texto in textos) == 1]
        for clave, caso in casos.items():
            texto = palabras(caso["texto"])
            exige(texto in enviado, f"La última ejecución no envió {clave}. Ejecútalo otra vez.", ENTEROS)
            suyo = max((trozo for trozo in sueltos if texto in palabras(trozo)), key=len, default="")
            exige(suyo, f"{clave} no va entre sus propias etiquetas.", ENTEROS)
            exige(palabras(str(caso["motivo"])) in palabras(suyo), f"A {clave} le falta su motivo.", ENTEROS)
            exige(re.search(r'"motivo"\s*:', suyo), f'La respuesta de {clave} no trae "motivo" en JSON.', ENTEROS)
            for campo in ("decision", "lote"):
                valor = "null" if caso[campo] is None else f'"{caso[campo]}"'
                mensaje = f'La respuesta de {clave} no trae "{campo}": {valor}.'
                exige(re.search(rf'"{campo}"\s*:\s*{re.escape(valor)}', suyo), mensaje, ENTEROS)
        for texto in textos_de(practica, "prueba.json"):
            exige(texto not in enviado, "La petición lleva un caso de prueba.", "en la prueba")
        viajan = sum(texto in enviado for texto in textos_de(practica, "banco.json"))
        exige(viajan <= len(casos), f"La petición lleva {viajan} casos del banco, y has elegido {len(casos)}.")

    return juzga(practica)
