"""Prueba criterios.json con ocho casos. No hace falta editarlo.

Una regla encaja si el caso tiene todos los rasgos de su «si». Gana la primera.

Rasgos:
  pide_persona  true o false
  sin_avance    true o false: ya no queda nada que probar ni que preguntar
  politica      "permite", "prohibe" o "calla"
  fichas        "una" o "varias": cuántas coinciden con los datos del cliente
  enfadado      true o false
  laborioso     true o false
  confianza     "alta" o "baja": la que declara el modelo

Acciones: "resolver", "denegar", "preguntar" o "escalar".
El «ejemplo» es una frase que diría un cliente en ese caso.
"""

import json
from pathlib import Path

CRITERIOS = json.loads(Path("criterios.json").read_text(encoding="utf-8-sig"))
NORMAL = {
    "pide_persona": False,
    "sin_avance": False,
    "politica": "permite",
    "fichas": "una",
    "enfadado": False,
    "laborioso": False,
    "confianza": "alta",
}
CASOS: list[tuple[str, dict[str, object], str]] = [
    ("Cambia el día de cobro", {}, "resolver"),
    ("Furioso por una factura estimada", {"enfadado": True}, "resolver"),
    ("Cuatro facturas que revisar", {"laborioso": True, "confianza": "baja"}, "resolver"),
    ("Dos fichas con su nombre", {"fichas": "varias"}, "preguntar"),
    ("Dos fichas, y pide una persona", {"fichas": "varias", "pide_persona": True}, "escalar"),
    ("Pausar el contrato", {"politica": "calla"}, "escalar"),
    ("Aplazar 20 euros", {"politica": "prohibe"}, "denegar"),
    ("La facturación sigue caída", {"sin_avance": True}, "escalar"),
]

if __name__ == "__main__":
    for nombre, rasgos, debido in CASOS:
        caso = NORMAL | rasgos
        accion = next((regla["accion"] for regla in CRITERIOS if regla["si"].items() <= caso.items()), "nada")
        print(f"{nombre:34}{accion:11}{'bien' if accion == debido else 'MAL: toca ' + debido}")
