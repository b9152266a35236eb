"""Encarga el informe y devuelve su texto."""

from typing import Any

from lector import cliente


def redactar(grupos: list[dict[str, Any]]) -> str:
    contenido: list[Any] = []
    for grupo in grupos:
        for hallazgo in grupo["hallazgos"]:
            contenido.append(
                {
                    "type": "search_result",
                    "source": hallazgo["fuente"],
                    "title": f"Publicado el {hallazgo['publicado']}",
                    "content": [{"type": "text", "text": hallazgo["cita"]}],
                    "citations": {"enabled": True},
                }
            )

    estados = "\n".join(f"{grupo['indicador']} {grupo['periodo']}: {grupo['estado']}" for grupo in grupos)
    contenido.append({"type": "text", "text": f"{estados}\nRedacta el informe. Separa lo firme de lo discutido."})
    respuesta = cliente.messages.create(
        model="claude-haiku-4-5", max_tokens=2000, messages=[{"role": "user", "content": contenido}]
    )

    informe = ""
    for bloque in respuesta.content:
        if bloque.type == "text":
            informe += bloque.text
            for cita in bloque.citations or []:
                if cita.type == "search_result_location":
                    informe += f" [{cita.source}]"
    return informe
