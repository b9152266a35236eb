from collections import Counter

import anthropic
from campo import anotar, cuadernos

api = anthropic.Anthropic().messages
cola = list(cuadernos().items())
api.create(model="claude-haiku-4-5", max_tokens=9, messages=[{"role": "user", "content": cola[0][1][0]}])
totales: Counter[str] = Counter()
while cola:
    enviado, cola = cola, []
    lote = api.batches.create(
        requests=[
            {
                "custom_id": str(i),
                "params": {
                    "model": "claude-haiku-4-5",
                    "max_tokens": 9,
                    "messages": [{"role": "user", "content": [{"type": "text", "text": hoja} for hoja in hojas]}],
                },
            }
            for i, (_, hojas) in enumerate(enviado)
        ]
    )
    while lote.processing_status != "ended":
        lote = api.batches.retrieve(lote.id)
    for linea in api.batches.results(lote.id):
        parcela, hojas = enviado[int(linea.custom_id)]
        if linea.result.type == "succeeded":
            totales[parcela] += sum(int(b.text) for b in linea.result.message.content if b.type == "text")
        else:
            cola += [(parcela, [hoja]) for hoja in hojas] if linea.result.type == "errored" else [(parcela, hojas)]
for parcela, total in totales.items():
    anotar(parcela, total)
