"""Convierte en una llamada lo que escribe el estudiante, y le enseña el resultado entero."""

import json
import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, texto


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien != "principal":
        return None
    for resultado in peticion.resultados:
        visto = resultado.texto.split("<system-reminder>")[0].strip()[:2000]
        return texto(f"\n\n{'Error' if resultado.es_error else 'Resultado'}:\n\n```text\n{visto}\n```")
    pedidas = re.findall(r"(?ims)^\s*usa (glob|grep|read|edit)\b\s*(.*)", peticion.ultimo_turno)
    if not pedidas:
        return texto('Aquí decides tú. Escribe, por ejemplo: Usa Grep {"pattern": "BASE"}')
    nombre, resto = pedidas[-1][0].capitalize(), pedidas[-1][1]
    if nombre not in peticion.herramientas:
        return texto(f"Esta sesión no tiene {nombre}. Sal con /exit y ábrela con --tools Glob,Grep,Read,Edit")
    try:
        entrada = json.JSONDecoder().raw_decode(resto)[0]
    except ValueError:
        entrada = None
    if not isinstance(entrada, dict):
        return texto(
            "Eso no es un objeto JSON. Revisa las llaves y las comillas dobles, y duplica las barras inversas."
        )
    return llamadas((nombre, entrada))
