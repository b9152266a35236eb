import re

from practica import Ejecucion, Json, Peticion, Respuesta, bloques_de, literal, texto, texto_de

FRASE = re.compile(r"En (\d{4}), [^\n]*?(extracción|nitratos|pozos) fue de (\d+) [^\n.]*\.")
AVISO = "[Simulación: no responde ningún modelo]"


def hallazgos_de(documento: str) -> list[Json]:
    return [
        {"indicador": m[2], "valor": int(m[3]), "periodo": int(m[1]), "cita": m[0]} for m in FRASE.finditer(documento)
    ]


def esquema(peticion: Peticion) -> Json:
    """El de un hallazgo. La petición del redactor no lleva ninguno."""
    nodo = peticion.cuerpo
    for clave in ("output_config", "format", "schema", "properties", "hallazgos", "items"):
        nodo = nodo.get(clave) or {}
    return nodo


def resultados(peticion: Peticion) -> list[Json]:
    return [b for m in peticion.mensajes for b in bloques_de(m) if b.get("type") == "search_result"]


def frases(peticion: Peticion) -> dict[str, list[Json]]:
    """Una frase por cada dato citable, con todas sus citas."""
    citadas: dict[str, list[Json]] = {}
    for indice, resultado in enumerate(resultados(peticion)):
        if not (resultado.get("citations") or {}).get("enabled"):
            continue
        for numero, bloque in enumerate(resultado.get("content") or []):
            for h in hallazgos_de(texto_de(bloque)):
                citadas.setdefault(f"Dato de {h['indicador']} en {h['periodo']}: {h['valor']}", []).append(
                    {
                        "type": "search_result_location",
                        "source": resultado.get("source"),
                        "title": resultado.get("title"),
                        "cited_text": texto_de(bloque),
                        "search_result_index": indice,
                        "start_block_index": numero,
                        "end_block_index": numero + 1,
                    }
                )
    return dict(sorted(citadas.items()))


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if campos := esquema(peticion).get("properties"):
        return literal(
            {"hallazgos": [{c: h.get(c, "no consta") for c in campos} for h in hallazgos_de(peticion.texto)]}
        )
    if citadas := frases(peticion):
        bloques = [{"type": "text", "text": f"\n{frase}.", "citations": citas} for frase, citas in citadas.items()]
        return {"bloques": [{"type": "text", "text": AVISO}, *bloques]}
    cifras = re.findall(r"(extracción|nitratos|pozos): (\d+)", peticion.texto)
    return texto("".join(f"\nDato de {indicador}: {valor}." for indicador, valor in cifras) or "No hay nada citable.")
