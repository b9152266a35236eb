"""La petición de una hoja. Es la misma para la muestra y para los lotes."""

import json
from pathlib import Path

from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from bandeja import Hoja

ESQUEMA = json.loads(Path(__file__).with_name("esquema.json").read_text("utf-8-sig"))
EJEMPLOS = json.loads(Path(__file__).with_name("ejemplos.json").read_text("utf-8-sig"))


def parametros(hoja: Hoja) -> MessageCreateParamsNonStreaming:
    """Paso 3. Impone ESQUEMA con output_config.format.

    Lleva el texto de la hoja, el texto y la ficha de cada ejemplo, y una
    instrucción que pida las fechas como AAAA-MM-DD.
    """
    ejemplos = "\n".join(
        f"<example>\n{ejemplo['texto']}\n{json.dumps(ejemplo['ficha'], ensure_ascii=False)}\n</example>"
        for ejemplo in EJEMPLOS
    )
    return {
        "model": "claude-haiku-4-5",
        "max_tokens": 1024,
        "system": "Extraes fichas de préstamo para un museo. Copia los importes, aunque no cuadren. Las hojas ponen "
        f"el día antes que el mes; escribe las fechas como AAAA-MM-DD. Lo que no conste es null.\n{ejemplos}",
        "messages": [{"role": "user", "content": f"<hoja>\n{hoja.texto}\n</hoja>"}],
        "output_config": {"format": {"type": "json_schema", "schema": ESQUEMA}},
    }
