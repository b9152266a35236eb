"""Un subagente: una conversación nueva que trabaja un solo tema."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

import fondos
import jsonschema
from anthropic import APIError
from anthropic.types import MessageParam, ToolResultBlockParam, ToolUseBlock
from papeles import CATALOGO, PAPELES, pedir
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
    sabido = "".join(f"\nYa sabemos, por {h.documento}: {h.cita}" for h in previos)
    return (
        f"El periódico pregunta: {consulta.pregunta} {consulta.condicion}\n"
        f"Tu objetivo, y solo ese: {tema.objetivo}\nTu fuente: {tema.fuente}\n"
        f"Guarda con anotar cada cifra, con su cita literal. Si no hay ninguna, dilo y termina.{sabido}"
    )


def consultar(nombre: str, entrada: Json) -> Json:
    try:
        return fondos.operar(nombre, entrada)
    except fondos.Caida:
        return fondos.operar(nombre, entrada)


def usar(cuaderno: Cuaderno, nombre: str, entrada: Json) -> Json:
    """Paso 3. Lanza Rechazo, con el motivo, ante:

    - una herramienta que no sea de su papel, exista o no;
    - argumentos que no cumplan su esquema (tienes jsonschema);
    - una anotación de un documento que este investigador no ha leído,
      con una cita que no está en él o con un valor que no es una de las
      cifras de la cita.

    La fuente y la fecha de un hallazgo salen del documento leído.
    """
    propias = PAPELES["investigador"][0]
    if nombre not in propias:
        raise Rechazo(f"No tienes {nombre}. Usa {', '.join(propias)}.")
    try:
        jsonschema.validate(entrada, CATALOGO[nombre][1])
    except jsonschema.ValidationError as fallo:
        raise Rechazo(f"Corrige {fallo.json_path}: {fallo.message}") from fallo
    if nombre == "anotar":
        leido = cuaderno.leidos.get(entrada["documento"], {})
        if "texto" not in leido:
            raise Rechazo("Lee antes ese documento.")
        if entrada["cita"] not in leido["texto"]:
            raise Rechazo("Esa cita no está en el documento. Cópiala literalmente.")
        if str(entrada["valor"]) not in [palabra.strip(".,:;") for palabra in entrada["cita"].split()]:
            raise Rechazo("El valor no es ninguna de las cifras de la cita.")
        cuaderno.hallazgos.append(Hallazgo(**entrada, fuente=leido["fuente"], fecha=leido["fecha"]))
        return {"estado": "anotado"}
    salida = consultar(nombre, entrada)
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
    motivo = "Tope de turnos."
    try:
        for _ in range(12):
            respuesta = pedir("investigador", mensajes)
            if respuesta.stop_reason == "end_turn":
                return Parte(tema, "completo" if cuaderno.hallazgos else "vacio", cuaderno.hallazgos)
            if respuesta.stop_reason != "tool_use":
                motivo = f"Parada por {respuesta.stop_reason}."
                break
            resultados = [resultado(cuaderno, bloque) for bloque in respuesta.content if bloque.type == "tool_use"]
            mensajes += [{"role": "assistant", "content": respuesta.content}, {"role": "user", "content": resultados}]
    except fondos.Caida as fallo:
        motivo = str(fallo)
    except APIError as fallo:
        motivo = f"La API falla: {type(fallo).__name__}."
    return Parte(tema, "fallido", cuaderno.hallazgos, motivo)
