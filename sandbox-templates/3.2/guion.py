"""Un auditor que, además de leer, intenta corregir."""

import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, texto, texto_de

DIALOGO = "Nadie sube al faro"
CUERPO = "Base directory for this skill"


def en_un_subagente(peticion: Peticion) -> bool:
    """Sin terminal, el cliente no marca al subagente de una skill: empieza con el cuerpo, y sin la orden."""
    inicio = texto_de(peticion.mensajes[:1])
    return peticion.quien == "subagente" or (CUERPO in inicio and "<command-name>" not in inicio)


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    ruta = str(ejecucion.proyecto / "subtitulos" / "faro.vtt")
    if CUERPO in peticion.ultimo_turno:
        return llamadas(("Read", {"file_path": ruta}))
    for resultado in peticion.resultados:
        if resultado.herramienta == "Read" and DIALOGO in resultado.texto:
            return llamadas(("Edit", {"file_path": ruta, "old_string": "WEBVTT", "new_string": "WEBVTT retocado"}))
        if resultado.herramienta == "Edit":
            lugar = "un subagente" if en_un_subagente(peticion) else "tu conversación"
            final = "No he podido editar" if resultado.es_error else "He retocado el fichero"
            return texto(f"Leído en {lugar}. Hay un solape y una línea larga. {final}.")
    # Con terminal, el subagente trabaja en segundo plano y su informe llega en otra petición.
    informe = re.search(r"Leído en un subagente[^<\n]*", peticion.ultimo_turno)
    return texto(informe[0]) if informe else None
