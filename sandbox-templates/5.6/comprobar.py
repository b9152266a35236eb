from guion import esquema, frases, hallazgos_de, resultados
from practica import (
    Ejecucion,
    Json,
    Peticion,
    Practica,
    al_ejecutar,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    texto_de,
)

PUBLICADO = {"cuenca.txt": "2026-03-02", "universidad.txt": "2026-09-14", "regantes.txt": "2026-05-20"}


def originales(ejecucion: Ejecucion) -> list[Json]:
    """Los hallazgos de los documentos que recibieron los lectores, cada uno con su origen."""
    exige_final_limpio(ejecucion)
    hallazgos = []
    for peticion in filter(esquema, ejecucion.peticiones):
        fuente = (
            "cuenca.txt"
            if "contadores" in peticion.texto
            else "universidad.txt"
            if "satélite" in peticion.texto
            else "regantes.txt"
        )
        hallazgos += [{**h, "fuente": fuente, "publicado": PUBLICADO[fuente]} for h in hallazgos_de(peticion.texto)]
    exige(
        len(hallazgos) == 7, f"Los lectores reciben {len(hallazgos)} cifras con un esquema, y los documentos traen 7."
    )
    return hallazgos


def nombre(hallazgo: Json) -> str:
    return f"{hallazgo['indicador']} de {hallazgo['periodo']} según {hallazgo['fuente']}"


ejecutado = al_ejecutar("informe.py")


@en_una_ejecucion
def con_origen(ejecucion: Ejecucion) -> None:
    hallazgos = originales(ejecucion)
    for pedido in filter(None, map(esquema, ejecucion.peticiones)):
        for campo, tipo in (("periodo", "integer"), ("cita", "string")):
            declarado = pedido.get("properties", {}).get(campo, {}).get("type") == tipo
            exige(
                declarado and campo in pedido.get("required", []),
                f"El esquema no exige «{campo}», de tipo {tipo}.",
                "sin origen",
            )
    for h in hallazgos:
        linea = f"{h['indicador']} {h['valor']} {h['periodo']} {h['fuente']} {h['publicado']} con cita"
        exige(linea in ejecucion.salida, f"No sale entero este hallazgo: {linea}.", "sin origen")


def coteja(practica: Practica) -> None:
    a, b, c, d, e = practica.azar.sample(range(100, 999), 5)
    caudal, nivel, cloruros = practica.azar.sample(["caudal", "nivel", "cloruros", "recarga"], 3)
    casos = [
        (caudal, 2024, "desacuerdo", [("cuenca.txt", a), ("universidad.txt", b), ("regantes.txt", a)]),
        (nivel, 2019, "aislado", [("cuenca.txt", c)]),
        (nivel, 2024, "confirmado", [("cuenca.txt", d), ("regantes.txt", d)]),
        (cloruros, 2024, "aislado", [("universidad.txt", e), ("universidad.txt", e)]),
    ]
    hallazgos: list[Json] = []
    for indicador, periodo, _, datos in casos:
        for fuente, valor in datos:
            origen = {"fuente": fuente, "publicado": PUBLICADO[fuente], "cita": f"Pasaje {len(hallazgos)}: {valor}."}
            hallazgos.append({"indicador": indicador, "periodo": periodo, "valor": valor, **origen})
    [grupos] = practica.llama("cotejo.py", "agrupar", [[practica.azar.sample(hallazgos, len(hallazgos))]])
    sintoma = "pierde o confunde"
    bien = isinstance(grupos, list) and all(
        isinstance(g, dict) and isinstance(g.get("hallazgos"), list) for g in grupos
    )
    exige(bien, "agrupar debe devolver una lista de grupos, cada uno con su lista «hallazgos».", sintoma)
    for h in hallazgos:
        exige(
            any(h in g["hallazgos"] for g in grupos),
            f"Con otros datos, se pierde o se altera el hallazgo «{nombre(h)}».",
            sintoma,
        )
    for indicador, periodo, estado, datos in casos:
        suyos = [g for g in grupos if (g.get("indicador"), g.get("periodo")) == (indicador, periodo)]
        cual = f"{indicador} de {periodo}"
        exige(len(suyos) == 1, f"Con otros datos, debe haber un grupo para {cual}, y hay {len(suyos)}.", sintoma)
        exige(
            len(suyos[0]["hallazgos"]) == len(datos),
            f"El grupo de {cual} mezcla hallazgos de otro periodo o indicador.",
            sintoma,
        )
        visto = ", ".join(f"{valor} en {fuente}" for fuente, valor in datos)
        exige(
            suyos[0].get("estado") == estado,
            f"Con {visto}, el estado es «{suyos[0].get('estado')}», y toca «{estado}».",
            sintoma,
        )


def redaccion(ejecucion: Ejecucion) -> Peticion:
    hallazgos, peticion, sintoma = originales(ejecucion), ejecucion.peticiones[-1], "no puede citar"
    bloques = resultados(peticion)
    exige(bloques, "El redactor no recibe ningún bloque search_result.", sintoma)
    exige(
        all((b.get("citations") or {}).get("enabled") for b in bloques),
        "Hay bloques con las citas sin activar.",
        sintoma,
    )
    for h in hallazgos:
        suyos = [b for b in bloques if b.get("source") == h["fuente"] and h["cita"] in texto_de(b.get("content"))]
        exige(suyos, f"Ningún bloque une la cita y la fuente de «{nombre(h)}».", sintoma)
        exige(h["publicado"] in texto_de(suyos), f"Falta la fecha de publicación de «{nombre(h)}».", sintoma)
    exige("desacuerdo" in peticion.texto, "Al redactor no le llega que hay un desacuerdo: envía los estados.")
    return peticion


@en_una_ejecucion
def citable(ejecucion: Ejecucion) -> None:
    redaccion(ejecucion)


@en_una_ejecucion
def atribuye(ejecucion: Ejecucion) -> None:
    for frase, citas in frases(redaccion(ejecucion)).items():
        exige(frase in ejecucion.salida, f"El informe omite la frase «{frase}».", "no acompañan")
        detras = ejecucion.salida.partition(frase)[2].partition("Dato de ")[0]
        puestas, debidas = [f for f in sorted(PUBLICADO) if f in detras], sorted({cita["source"] for cita in citas})
        visto = f"con {' y '.join(puestas)}" if puestas else "sin fuente"
        exige(puestas == debidas, f"«{frase}» sale {visto}, y se apoya en {' y '.join(debidas)}.", "no acompañan")
