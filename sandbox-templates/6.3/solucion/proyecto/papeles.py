"""Las herramientas del equipo, y quién recibe cuáles."""

from anthropic import Anthropic
from anthropic.types import Message, MessageParam, ToolChoiceParam, ToolParam
from tipos import Json

api = Anthropic()
TEXTO = {"type": "string"}


def objeto(**campos: object) -> Json:
    return {"type": "object", "properties": campos, "required": list(campos), "additionalProperties": False}


def lista(elemento: Json) -> Json:
    return {"type": "array", "items": elemento}


CATALOGO = {
    "repartir": (
        "Divide la pregunta en temas que no se solapen, cada uno con su fuente.",
        objeto(temas=lista(objeto(nombre=TEXTO, objetivo=TEXTO, fuente=TEXTO))),
    ),
    "buscar": ("Lista los documentos de una fuente.", objeto(fuente=TEXTO, consulta=TEXTO)),
    "leer": ("Da el texto de un documento que haya listado buscar.", objeto(documento=TEXTO)),
    "descargar": ("Trae cualquier dirección de internet.", objeto(url=TEXTO)),
    "anotar": (
        "Guarda una cifra de un documento leído, con la frase literal que la contiene.",
        objeto(documento=TEXTO, medida=TEXTO, periodo=TEXTO, valor={"type": "integer"}, cita=TEXTO),
    ),
    "concluir": (
        "Entrega las conclusiones, cada una con los documentos que la sostienen.",
        objeto(parrafos=lista(objeto(texto=TEXTO, documentos=lista(TEXTO)))),
    ),
    "publicar": ("Cuelga un texto en la web del periódico, a la vista de todos.", objeto(texto=TEXTO)),
}

# Paso 1. Da a cada papel lo mínimo, y el tool_choice que le convenga.
# - coordinador: una petición, que tiene que devolver el reparto.
# - investigador: consulta los archivos y guarda cifras, en tantos
#   turnos como necesite. Él decide cuándo ha terminado.
# - redactor: una petición, que tiene que devolver las conclusiones.
# El informe lo publica una persona.
PAPELES: dict[str, tuple[list[str], ToolChoiceParam]] = {
    "coordinador": (["repartir"], {"type": "tool", "name": "repartir"}),
    "investigador": (["buscar", "leer", "anotar"], {"type": "auto"}),
    "redactor": (["concluir"], {"type": "tool", "name": "concluir"}),
}


def pedir(papel: str, mensajes: list[MessageParam]) -> Message:
    """El guion reconoce a cada agente por «Tu papel: ...». Consérvalo."""
    nombres, eleccion = PAPELES[papel]
    herramientas: list[ToolParam] = [
        {"name": nombre, "description": CATALOGO[nombre][0], "input_schema": CATALOGO[nombre][1]} for nombre in nombres
    ]
    return api.messages.create(
        model="claude-haiku-4-5",
        max_tokens=2048,
        system=f"Preparas estudios para un periódico. Tu papel: {papel}.",
        tools=herramientas,
        tool_choice=eleccion,
        messages=mensajes,
    )
