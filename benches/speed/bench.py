"""What every group of cases shares: a sealed place to run in, and the report."""

import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Job, race

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared" / "inputs"
SCALES = (1, 10)
MOST_GROWTH = 12


def figure(value: float) -> str:
    return f"{value:.{0 if value >= 20 else 1 if value >= 1 else 2}f}".replace(".", ",")


def remover(path: Path) -> Callable[[], None]:
    return lambda: shutil.rmtree(path, ignore_errors=True)


class Bench:
    def __init__(self, binary: Path, scratch: Path) -> None:
        self.binary, self.scratch = binary, scratch
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "HOME": str(self.folder()),
            "CAMINO_CLIENTE": str(scratch / "no-client"),
            "CAMINO_PYTHON": sys.prefix,
        }
        self.misses: list[str] = []
        self.timed: set[str] = set()

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def file(self, text: str, name: str = "entrada.md") -> Path:
        path = self.folder() / name
        path.write_text(text)
        return path

    def program(self, line: str, cwd: Path | None = None, codes: tuple[int, ...] = (0,)) -> Job:
        return Job(shlex.split(line), dict(self.env), cwd or self.folder(), codes=codes)

    def camino(self, line: str, cwd: Path | None = None, log: str = "", codes: tuple[int, ...] = (0,)) -> Job:
        """It starts every run from a store of its own that holds `log`."""
        job = self.program(f"{shlex.quote(str(self.binary))} {line}", cwd, codes)
        start = ('{"formato":1}\n' + log).encode()
        store = self.folder() / "progreso.jsonl"

        def reset() -> None:
            if not store.exists() or store.stat().st_size != len(start):
                with store.open("wb") as file:
                    file.write(start)
                    file.flush()
                    # Or the run would wait for the disk to take what we wrote.
                    os.fsync(file.fileno())

        job.env["CAMINO_DATOS"], job.reset = str(store.parent), reset
        return job

    def table(self, *headings: str) -> None:
        print()
        self.row(*headings)
        print("|" + "---|" * len(headings))

    def row(self, *cells: str) -> None:
        self.timed.update(re.findall("`([^`]+)`", cells[0]))
        print(f"| {' | '.join(cells)} |", flush=True)

    def at_most(self, what: str, value: float, bound: float, unit: str = "veces") -> None:
        if value > bound:
            self.misses.append(f"{what}: {figure(value)} {unit}, y el límite es {figure(bound)}.")

    def at_least(self, what: str, value: float, bound: float) -> None:
        if value < bound:
            self.misses.append(f"{what}: {figure(value)} veces más rápido, y se piden {figure(bound)}.")

    def growth(self, name: str, usual: Job, large: Job, bound: float = MOST_GROWTH) -> None:
        self.at_most(f"{name}, tiempo con diez veces más", large.ms / usual.ms, bound)
        self.at_most(f"{name}, memoria con diez veces más", large.mib / usual.mib, bound)

    def scaling_table(self, subject: str) -> None:
        self.table(subject, "ms", "Procesos vacíos", "MiB", "× 10: ms", "× 10: MiB")

    def scaling(self, name: str, usual: Job, large: Job, bound: float = MOST_GROWTH) -> None:
        """A row of `scaling_table`."""
        empty = self.program("true")
        race(usual, large, empty)
        self.row(name, *map(figure, (usual.ms, usual.ms / empty.ms, usual.mib, large.ms, large.mib)))
        self.growth(name, usual, large, bound)
