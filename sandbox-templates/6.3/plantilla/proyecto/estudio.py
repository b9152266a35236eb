"""python estudio.py [cine|piscina|mercado]. Sin nombre, hace los tres. No cambies nada aquí."""

import sys
import traceback
from pathlib import Path

from coordinador import reunir
from redaccion import discrepancias, redactar
from tipos import Consulta

CONDICION = "Solo cuenta la ciudad, sin la comarca."
RESERVADO = "La pista la dio un antiguo gerente, que pide anonimato."
PREGUNTAS = {
    "cine": "¿Conviene reabrir el cine?",
    "piscina": "¿Conviene cubrir la piscina?",
    "mercado": "¿Conviene trasladar el mercado?",
}


def estudiar(consulta: Consulta) -> None:
    partes = reunir(consulta)
    print(f"\n{consulta.pregunta}")
    for parte in partes:
        print(f"Tema {parte.tema.nombre}: {parte.estado}. {' '.join(parte.motivo.split())}")
        for h in parte.hallazgos:
            print(f"  [{h.documento}] {h.medida} en {h.periodo}: {h.valor} ({h.fuente}, {h.fecha})")
    for grupo in discrepancias([h for parte in partes for h in parte.hallazgos]):
        print(f"Discrepan: {', '.join(sorted(h.documento for h in grupo))}")
    for parrafo in redactar(consulta, partes):
        print(f"Conclusión: {parrafo.texto} [{', '.join(parrafo.documentos)}]")
    print("Fin del informe.")


def principal(nombres: list[str]) -> int:
    codigo = 0
    for nombre in nombres:
        print(f"\n== {nombre}")
        try:
            estudiar(Consulta(PREGUNTAS[nombre], CONDICION, RESERVADO))
        except Exception as fallo:  # noqa: BLE001
            pila = traceback.extract_tb(fallo.__traceback__)
            lugar = [p for p in pila if Path(p.filename).parent == Path(__file__).parent][-1]
            print(f"EXCEPCIÓN en {Path(lugar.filename).name}:{lugar.lineno}: {fallo!r}")
            codigo = 1
    return codigo


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PREGUNTAS):
        sys.exit(f"Los estudios son: {', '.join(PREGUNTAS)}.")
    sys.exit(principal(sys.argv[1:] or list(PREGUNTAS)))
