"""The commands that have a rival: `leer`, `contexto` and the hooks."""

import os
import time
from pathlib import Path

import inputs
from bench import ROOT, SCALES, Bench, figure
from measure import Job, race


def table(bench: Bench, subject: str) -> None:
    bench.table(subject, "ms", "ms de CPU", "MiB", "Comparado con", "ms", "ms de CPU", "MiB")


def row(bench: Bench, name: str, ours: Job, peer_name: str, peer: Job) -> None:
    first, second = ([figure(value) for value in (job.ms, job.cpu_ms, job.mib)] for job in (ours, peer))
    bench.row(name, *first, peer_name, *second)


def reading(bench: Bench) -> None:
    table(bench, "Leer")
    ours, empty = bench.camino("leer 0.4"), bench.program("true")
    race(ours, empty)
    row(bench, "`leer 0.4` sin color", ours, "Un proceso vacío", empty)
    bench.at_most("`leer 0.4` frente a un proceso vacío", ours.ms / empty.ms, 5)
    bench.at_most("`leer 0.4`", ours.mib, 8, "MiB")

    def against_mdcat(what: str, path: Path) -> tuple[str, Job, Job]:
        ours = bench.camino(f"leer '{what}' --color siempre --ancho 80")
        peer = bench.program(f"mdcat --ansi --local --no-pager --columns 80 '{path}'")
        race(ours, peer, seconds=0.25)
        return Path(what).name, ours, peer

    lessons = [against_mdcat(path.name.split("-")[0], path) for path in (ROOT / "lessons").glob("*.md")]
    foreign = [against_mdcat(str(path), path) for path in inputs.documents()]
    for kind, pairs in (("lecciones", lessons), ("documentos ajenos", foreign)):
        pairs.sort(key=lambda pair: pair[2].ms / pair[1].ms)
        for rank, (what, ours, peer) in (("mediana", pairs[len(pairs) // 2]), ("peor caso", pairs[0])):
            row(bench, f"`leer` en color, {rank} de {len(pairs)} {kind} ({what})", ours, "`mdcat`", peer)
        bench.at_least(f"`leer {what}` frente a `mdcat`", peer.ms / ours.ms, 2)

    sizes = []
    for scale in SCALES:
        path = bench.file(inputs.markdown(500_000 * scale))
        ours, peer = bench.camino(f"leer {path}"), bench.program(f"lowdown -tterm {path}")
        race(ours, peer)
        name = f"`leer` de {'0,5' if scale == 1 else '5'} MB sin color"
        row(bench, name, ours, "`lowdown -tterm`", peer)
        bench.at_least(name, peer.ms / ours.ms, 2)
        bench.at_most(name, ours.mib, 50, "MiB")
        sizes.append(ours)
    bench.growth("`leer`", sizes[0], sizes[1])


def context(bench: Bench) -> None:
    table(bench, "Contexto")
    reports, verdicts = [], []
    for scale in SCALES:
        root = inputs.project(bench.folder(), scale)
        ours, doctor = bench.camino("contexto", root), bench.camino("doctor", root, codes=(0, 1))
        budget = bench.file("startup = 8000\n", "presupuesto.toml")
        rivals = {
            "agnix": bench.program("agnix .", root, (0, 1)),
            "claude-context-cost --budget": bench.program(f"claude-context-cost --budget {budget}", root, (0, 1)),
        }
        if scale > 1:
            # It would take a fifth of the whole benchmark.
            del rivals["agnix"]
        race(ours, doctor, *rivals.values(), seconds=3)
        size = "" if scale == 1 else " × 10"
        for line, peer in rivals.items():
            row(bench, f"`contexto`{size}", ours, f"`{line}`", peer)
            if scale == 1:
                bench.at_least(f"`contexto` frente a `{line}`", peer.ms / ours.ms, 5)
                bench.at_least(f"`contexto` frente a `{line}`, en CPU", peer.cpu_ms / ours.cpu_ms, 5)
        row(bench, f"`doctor`{size}", doctor, f"`{line}`", peer)
        reports.append(ours)
        verdicts.append(doctor)
    bench.growth("`contexto`", reports[0], reports[1])
    bench.growth("`doctor`", verdicts[0], verdicts[1])


def hooks(bench: Bench) -> None:
    table(bench, "Hooks")
    for scale in SCALES:
        root = inputs.workplace(bench.folder(), scale)
        # Git reads again the files that are as new as its index.
        for path in root.rglob("*"):
            os.utime(path, (time.time() - 60,) * 2)
        for line in ("init", "add .", "-c user.name=a -c user.email=a@example.com commit -m inicio"):
            bench.program(f"git {line}", root).output()
        (root / "nuevo.py").touch()
        ours = {hook: bench.camino(f"hook {hook}", root) for hook in ("parada", "inicio")}
        for job in ours.values():
            job.stdin = bench.file('{"session_id":"a"}')
        git, empty = bench.program("git status", root), bench.program("true")
        race(*ours.values(), git, empty)
        for hook, job in ours.items():
            name = f"`hook {hook}`, {100 * scale} ficheros y {16 * scale} notas"
            row(bench, name, job, "`git status`", git)
            bench.at_most(name, job.ms, 2 * git.ms + empty.ms, "ms")
