"""Times every command through the binary, and prints the tables of docs/cifras.md, which says what to install."""

import argparse
import os
import re
import tempfile
from pathlib import Path

import growth
import keys
import peers
from bench import ROOT, SHARED, Bench

import lab

GROUPS = {
    "leer": peers.reading,
    "contexto": peers.context,
    "hooks": peers.hooks,
    "cliente": lab.client,
    "teclas": keys.run,
    "incluido": growth.alone,
    "historial": growth.history,
    "curso": growth.course,
    "autor": growth.author,
    "trazas": lab.traces,
}


def commands(bench: Bench, parent: str = "") -> list[str]:
    """As the help lists them, so that a new one cannot go untimed unnoticed."""
    page = bench.camino(f"{parent} --help").output()
    names = [f"{parent} {name}".strip() for name in re.findall(r"(?m)^  ([a-z]+)  ", page)]
    return [command for name in names for command in (name, *commands(bench, name))]


def evict(binary: Path) -> None:
    """As after a restart. Linux caches a file just written in large blocks, which a process is charged for whole."""
    with binary.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--camino", type=Path, default=ROOT / "target" / "release" / "camino")
    parser.add_argument("--solo", nargs="+", choices=GROUPS)
    args = parser.parse_args()
    if not SHARED.is_dir():
        raise SystemExit(f"Faltan los ficheros de terceros, en {SHARED}.")
    evict(args.camino)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.camino.resolve(), Path(scratch))
        for group in args.solo or GROUPS:
            GROUPS[group](bench)
        untimed = [name for name in commands(bench) if not any(f"{it} ".startswith(f"{name} ") for it in bench.timed)]
    if not args.solo:
        print("\nSin medir: " + ", ".join(f"`{name}`" for name in untimed) + ".")
    print("\nNo llega a su objetivo:\n" if bench.misses else "\nTodo lo medido llega a su objetivo.")
    for miss in bench.misses:
        print(f"- {miss}")


main()
