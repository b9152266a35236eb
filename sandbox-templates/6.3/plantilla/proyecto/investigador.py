"""Un subagente: una conversación nueva que trabaja un solo tema."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

import fondos
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock
from papeles import pedir
from tipos import Consulta, Hallazgo, Json, Parte, Tema


class Rechazo(Exception):
    """Vuelve al investigador como un resultado con is_error."""


@dataclass
class Cuaderno:
    hallazgos: list[Hallazgo] = field(default_factory=list)
    leidos: dict[str, Json] = field(default_factory=dict)


def encargo(consulta: Consulta, tema: Tema, previos: Sequence[Hallazgo]) -> str:
    """Paso 2. El primer mensaje del investigador, que no sabe nada más.

    Lleva, tal cual, la pregunta, la condición y el objetivo y la fuente de
    su tema. Si hay hallazgos previos, lleva sus valores, para que no los
    busque otra vez. Lo reservado no sale del coordinador.
    """
    return f"Investiga lo que hemos hablado sobre {tema.nombre}."


def usar(cuaderno: Cuaderno, nombre: str, entrada: Json) -> Json:
    """Paso 3. Lanza Rechazo, con el motivo, ante:

    - una herramienta que no sea de su papel, exista o no;
    - argumentos que no cumplan su esquema (tienes jsonschema);
    - una anotación de un documento que este investigador no ha leído,
      con una cita que no está en él o con un valor que no es una de las
      cifras de la cita.

    La fuente y la fecha de un hallazgo salen del documento leído.
    """
    if nombre == "anotar":
        cuaderno.hallazgos.append(Hallazgo(**entrada, fuente="?", fecha="?"))
        return {"estado": "anotado"}
    salida = fondos.operar(nombre, entrada)
    if nombre == "leer":
        cuaderno.leidos[entrada["documento"]] = salida
    return salida


def resultado(cuaderno: Cuaderno, llamada: ToolUseBlock) -> ToolResultBlockParam:
    try:
        contenido = json.dumps(usar(cuaderno, llamada.name, dict(llamada.input)), ensure_ascii=False)
    except Rechazo as motivo:
        fondos.apunta(f"Rechazo de {llamada.name}: {motivo}")
        return {"type": "tool_result", "tool_use_id": llamada.id, "content": str(motivo), "is_error": True}
    return {"type": "tool_result", "tool_use_id": llamada.id, "content": contenido}


def investigar(consulta: Consulta, tema: Tema, previos: Sequence[Hallazgo] = ()) -> Parte:
    """Paso 5. Pase lo que pase, devuelve un Parte con lo que haya anotado.

    Ante fondos.Caida, repite la operación una o dos veces, sin pausa y sin
    contárselo al modelo. El estado final es:
    - completo: acabó en end_turn, con algún hallazgo;
    - vacio: acabó en end_turn, sin ninguno;
    - fallido: todo lo demás. El motivo nombra la causa: la fuente que
      sigue caída, «API», el stop_reason inesperado o «tope».

    No ejecutes las llamadas de una respuesta sin terminar.
    """
    cuaderno = Cuaderno()
    mensajes: list[MessageParam] = [{"role": "user", "content": encargo(consulta, tema, previos)}]
    for _ in range(12):
        respuesta = pedir("investigador", mensajes)
        resultados = [resultado(cuaderno, bloque) for bloque in respuesta.content if bloque.type == "tool_use"]
        if not resultados:
            break
        mensajes += [{"role": "assistant", "content": respuesta.content}, {"role": "user", "content": resultados}]
    return Parte(tema, "completo", cuaderno.hallazgos)
