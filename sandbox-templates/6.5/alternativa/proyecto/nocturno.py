"""El reintento es otro turno de la misma conversación, y siempre lleva más margen."""

import sys
from typing import Any

import repositorio
from anthropic import Anthropic

api: Any = Anthropic().messages.batches
abiertos = {
    m.ruta[6:-3]: [{"role": "user", "content": m.pruebas + "\n" + m.codigo}] for m in repositorio.modulos(sys.argv[1])
}
for tope in 1000, 1500:
    if not abiertos:
        break
    comunes = {"model": "claude-haiku-4-5", "max_tokens": tope, "system": "Añade pruebas."}
    lote = api.create(requests=[{"custom_id": n, "params": {**comunes, "messages": m}} for n, m in abiertos.items()])
    while not lote.results_url:
        lote = api.retrieve(lote.id)
    for r in api.results(lote.id):
        if r.result.type == "succeeded" and r.result.message.stop_reason != "max_tokens":
            texto = r.result.message.content[0].text
            if fallo := repositorio.error_de(texto):
                abiertos[r.custom_id] += [{"role": "assistant", "content": texto}, {"role": "user", "content": fallo}]
            else:
                repositorio.proponer(f"solar/{r.custom_id}.py", texto)
                del abiertos[r.custom_id]
for nombre in abiertos:
    repositorio.aplazar(f"solar/{nombre}.py")
