"""Times programs by turns, so that whatever slows one down slows its peer too."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

LEAST_ROUNDS, MOST_ROUNDS = 3, 41


@dataclass
class Job:
    """One command line, and what it took on each round."""

    argv: list[str]
    env: dict[str, str]
    cwd: Path
    stdin: Path = Path(os.devnull)
    # Undoes what the last run wrote. It is not timed.
    reset: Callable[[], object] = lambda: None
    codes: tuple[int, ...] = (0,)
    walls: list[float] = field(default_factory=list, init=False)
    cpus: list[float] = field(default_factory=list, init=False)
    mib: float = field(default=0, init=False)

    def __post_init__(self) -> None:
        program = shutil.which(self.argv[0])
        if not program:
            raise SystemExit(f"No se encuentra {self.argv[0]}. Instálalo como dice docs/cifras.md.")
        self.argv = [program, *self.argv[1:]]

    @property
    def ms(self) -> float:
        return 1000 * median(self.walls)

    @property
    def cpu_ms(self) -> float:
        return 1000 * median(self.cpus)

    def output(self, *wrapper: str) -> str:
        """Runs it untimed. A command that fails would look fast, so it ends the benchmark."""
        self.reset()
        with self.stdin.open() as stdin:
            done = subprocess.run(
                [*wrapper, *self.argv], env=self.env, cwd=self.cwd, stdin=stdin, capture_output=True, check=False
            )
        if done.returncode not in self.codes:
            raise SystemExit(f"{' '.join(self.argv)} termina con {done.returncode}:\n{done.stderr.decode()}")
        return done.stdout.decode()

    def weigh(self) -> None:
        """Through GNU time, since a child of ours would be charged with this interpreter's memory."""
        with tempfile.NamedTemporaryFile("r") as report:
            self.output("/usr/bin/time", "--quiet", "--format=%M", f"--output={report.name}")
            self.mib = int(report.read()) / 1024

    def run(self) -> None:
        self.reset()
        os.chdir(self.cwd)
        streams = [(0, str(self.stdin), os.O_RDONLY), (1, os.devnull, os.O_WRONLY), (2, os.devnull, os.O_WRONLY)]
        actions = [(os.POSIX_SPAWN_OPEN, *stream, 0) for stream in streams]
        started = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawn(self.argv[0], self.argv, self.env, file_actions=actions), 0)
        self.walls.append(time.perf_counter() - started)
        self.cpus.append(usage.ru_utime + usage.ru_stime)
        if (code := os.waitstatus_to_exitcode(status)) not in self.codes:
            raise SystemExit(f"{' '.join(self.argv)} termina con {code}.")


def race(*jobs: Job, seconds: float = 0.7) -> None:
    """One run each for memory, which also warms the caches, then rounds until the time is spent."""
    for job in jobs:
        job.weigh()
    deadline = time.perf_counter() + seconds
    for done in range(MOST_ROUNDS):
        if done >= LEAST_ROUNDS and time.perf_counter() > deadline:
            break
        for job in jobs if done % 2 else reversed(jobs):
            job.run()
