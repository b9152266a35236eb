"""Sin --bare, con las pasadas a la vez, la política en el prompt de sistema y un segundo intento."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import plataforma
from revisor import ENTORNO, ESQUEMA

pr = plataforma.abrir(int(sys.argv[1]))
politica = {}
for nombre, criterio in json.loads(Path("criterios.json").read_bytes()).items():
    casos = sorted((r for r in plataforma.historial() if r.categoria == nombre), key=lambda r: r.aceptado)
    if sum(r.aceptado for r in casos) / len(casos) >= 0.5:
        politica[nombre] = [criterio, vars(casos[0]), vars(casos[-1])]


def pide(material: object) -> Any:  # noqa: ANN401
    orden = [shutil.which("claude") or "claude", "-p", "--setting-sources", "user", "--tools", "Read,Grep"]
    orden += [
        "--append-system-prompt",
        json.dumps(politica),
        "--output-format=json",
        "--json-schema",
        json.dumps(ESQUEMA),
    ]
    for _ in range(2):
        fin = subprocess.run(
            orden, input=json.dumps(material).encode(), cwd="rama", env=ENTORNO, capture_output=True, check=False
        )
        if datos := json.loads(fin.stdout).get("structured_output"):
            return datos["hallazgos"]
    return None


with ThreadPoolExecutor() as hilos:
    informes = dict(zip(pr.diffs, hilos.map(pide, pr.diffs.values()), strict=True))
informes["conjunto"] = pide([informes, pr.diffs])
unicos = {(h["fichero"], h["categoria"], h["codigo"]): h for i in informes.values() for h in i or []}
unicos = {clave: h for clave, h in unicos.items() if clave[1] in politica}
for clave in unicos.keys() - {(h["fichero"], h["categoria"], h["codigo"]) for h in pr.publicados}:
    plataforma.comentar(unicos[clave])
for parte, informe in informes.items():
    if informe is None:
        plataforma.sin_revisar(parte)
sys.exit(2 if None in informes.values() else any(h["bloquea"] for h in unicos.values()))
