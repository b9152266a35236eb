"""The commands with no rival, on a usual input and on one ten times larger."""

import re
from pathlib import Path

import inputs
from bench import MOST_GROWTH, SCALES, Bench, figure, remover
from measure import Job, race

# What "does not pay for it" allows, noise included.
FLAT = 1.3
PLAN = "plan --dias 30 --minutos 60"


def label(line: str) -> str:
    return f"`{re.split(' --(?! )', line)[0] or 'camino'}`"


def alone(bench: Bench) -> None:
    """The bundled course and a new student."""
    practice, made, settings = bench.folder() / "practica", bench.folder() / "nueva", bench.folder()
    bench.camino(f"practicar 0.4 --preparar --carpeta {practice}").output()
    jobs = {line: bench.camino(line) for line in ("", "temario", "buscar sesión", "glosario", "preguntas 0.4")}
    jobs |= {line: bench.camino(line) for line in ("repasar", "simulacro", "progreso", PLAN, "autor vista 0.4")}
    jobs |= {line: bench.camino(line, practice, codes=(0, 1)) for line in ("comprobar", "pista", "solucion")}
    jobs["reiniciar"] = bench.camino(f"reiniciar {practice}")
    jobs |= {line: bench.camino(line) for line in ("laboratorio -- true", "diagnostico", "completar bash")}
    for name, line in (("practicar", "practicar 0.4 --preparar --carpeta"), ("autor nuevo", "autor nuevo")):
        jobs[name] = bench.camino(f"{line} {made}")
        jobs[name].reset = remover(made)
    for line, undo in (("hook instalar", "hook quitar"), ("hook quitar", "hook instalar")):
        jobs[line] = bench.camino(line, settings)
        jobs[line].reset = bench.camino(undo, settings).output
    jobs["autor revisar"] = bench.camino("autor revisar", codes=(0, 1))
    bench.table("Con el curso incluido", "ms", "Procesos vacíos", "MiB")
    for line, job in jobs.items():
        empty = bench.program("true")
        race(job, empty, seconds=0.3)
        bench.row(label(line), *map(figure, (job.ms, job.ms / empty.ms, job.mib)))


def history(bench: Bench) -> None:
    bench.scaling_table("Con 10 000 respuestas")
    logs = [inputs.log(10_000 * scale) for scale in SCALES]
    export = "progreso exportar --sobrescribir progreso.json"
    for line in ("leer 0.4", "", "temario", "preguntas 0.4", "repasar", "simulacro", "progreso", PLAN, export):
        usual, large = (bench.camino(line, log=log) for log in logs)
        bench.scaling(label(line), usual, large, FLAT if line == "leer 0.4" else MOST_GROWTH)
    usual, large = (bench.camino("progreso importar progreso.json", job.cwd) for job in (usual, large))
    bench.scaling("`progreso importar`", usual, large)


def course(bench: Bench) -> None:
    plain = inputs.course(bench.folder())
    bench.scaling_table("Con el banco en una carpeta")
    larger = inputs.course(bench.folder(), banks=10)
    flat = ("leer 0.4", "", "temario", "preguntas 0.4")
    for line in (*flat, "repasar", "simulacro", "progreso", PLAN):
        usual, large = (bench.camino(f"{line} --curso {folder}") for folder in (plain, larger))
        for job in (usual, large):
            job.reset = remover(Path(job.env["CAMINO_DATOS"]) / "cursos")
        bench.scaling(label(line), usual, large, FLAT if line in flat else MOST_GROWTH)
    bench.scaling_table("Con las lecciones en una carpeta")
    larger = inputs.course(bench.folder(), lessons=10)
    for line in ("temario", "buscar sesión"):
        usual, large = (bench.camino(f"{line} --curso {folder}") for folder in (plain, larger))
        bench.scaling(label(line), usual, large)


def author(bench: Bench) -> None:
    def importing(scale: int) -> Job:
        job = bench.camino(f"autor importar {bench.file(inputs.gift(1000 * scale), 'banco.gift')} --curso .")
        job.reset = remover(job.cwd / "quizzes")
        return job

    bench.scaling_table("Herramientas")
    imports = [importing(scale) for scale in SCALES]
    bench.scaling("`autor importar`, 1000 preguntas", imports[0], imports[1])
    for line in ("autor exportar --formato moodle", "autor revisar"):
        usual, large = (bench.camino(f"{line} --curso .", job.cwd, codes=(0, 1)) for job in imports)
        bench.scaling(f"{label(line)}, 1000 preguntas", usual, large)
    usual, large = (bench.camino(f"autor clase {inputs.submissions(bench.folder(), 30 * scale)}") for scale in SCALES)
    bench.scaling("`autor clase`, 30 estudiantes", usual, large)
    usual, large = (bench.camino(f"tokens {bench.file(inputs.markdown(500_000 * scale))}") for scale in SCALES)
    bench.scaling("`tokens`, 0,5 MB", usual, large)
