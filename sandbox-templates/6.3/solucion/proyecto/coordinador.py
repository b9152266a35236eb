"""El centro de la estrella: reparte, espera y decide qué se repite."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from fondos import ALTERNATIVAS
from investigador import investigar
from papeles import pedir
from tipos import Consulta, Json, Parte, Tema


def planificar(consulta: Consulta) -> list[Tema]:
    mensaje = f"{consulta.pregunta} {consulta.condicion}\nReservado: {consulta.reservado}"
    respuesta = pedir("coordinador", [{"role": "user", "content": mensaje}])
    planes: list[Json] = [dict(bloque.input) for bloque in respuesta.content if bloque.type == "tool_use"]
    if respuesta.stop_reason != "tool_use":
        raise RuntimeError("El coordinador no ha entregado un reparto.")
    return [Tema(**tema) for tema in planes[0]["temas"]]


def cubrir(consulta: Consulta, tema: Tema) -> Parte:
    parte = investigar(consulta, tema)
    if parte.estado != "fallido" or tema.fuente not in ALTERNATIVAS:
        return parte
    relevo = investigar(consulta, replace(tema, fuente=ALTERNATIVAS[tema.fuente]), parte.hallazgos)
    hallazgos = parte.hallazgos + relevo.hallazgos
    if relevo.estado == "completo":
        return Parte(tema, "completo", hallazgos)
    return Parte(tema, "fallido", hallazgos, f"{parte.motivo} {relevo.motivo or 'La alternativa no trae nada.'}")


def reunir(consulta: Consulta) -> list[Parte]:
    """Devuelve un Parte por tema.

    Paso 4. Dos temas con el mismo objetivo y la misma fuente son uno:
    queda el primero. Los investigadores trabajan a la vez, en hilos.

    Paso 6. Un tema fallido tiene una segunda oportunidad, y solo una, si
    su fuente figura en fondos.ALTERNATIVAS. El relevo usa esa otra fuente
    y recibe los hallazgos previos. El Parte final reúne los de ambos. Si
    el relevo no acaba completo, el tema sigue fallido, con los dos motivos.
    """
    temas: dict[tuple[str, str], Tema] = {}
    for tema in planificar(consulta):
        temas.setdefault((tema.objetivo, tema.fuente), tema)
    with ThreadPoolExecutor(max_workers=4) as hilos:
        return list(hilos.map(lambda tema: cubrir(consulta, tema), temas.values()))
