"""Type-checks the Python of exercises: their scripts, and their projects both as handed out and as solved.

Usage: exercise_types.py CACHE EXERCISE_FOLDER...
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MODULE = Path(__file__).resolve().parent.parent / "src" / "lab"


def passes(label: str, folder: Path, files: list[Path], cache: str) -> bool:
    if not files:
        return True
    names = [str(file.relative_to(folder)) for file in files]
    flags = ["--strict", "--explicit-package-bases", "--no-error-summary", "--cache-dir", cache]
    environment = {**os.environ, "MYPYPATH": str(MODULE)}
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *flags, *names],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    for line in (done.stdout + done.stderr).splitlines():
        print(f"{label}: {line}")
    return done.returncode == 0


def check(exercise: Path, cache: str) -> bool:
    fine = passes(str(exercise), exercise, sorted(exercise.glob("*.py")), cache)
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        for layer in ("plantilla", "solucion"):
            source = exercise / layer / "proyecto"
            for file in source.rglob("*.py"):
                # A hyphen, as in punto-claude, cannot be in a package's name.
                copy = project / str(file.relative_to(source)).replace("-", "_")
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            if any(source.rglob("*.py")):
                fine &= passes(str(exercise / layer), project, sorted(project.rglob("*.py")), cache)
    return fine


if __name__ == "__main__":
    results = [check(Path(name), os.path.abspath(sys.argv[1])) for name in sys.argv[2:]]
    sys.exit(not all(results))
