"""From a key press to the end of the redraw, in a pseudo-terminal."""

import os
import select
import subprocess
import termios
import time
from collections.abc import Sequence
from statistics import median

import inputs
from bench import SCALES, Bench, figure
from measure import Job

FRAME_MS = 1000 / 60
FRAME_END, CLEAR = b"\x1b[?2026l", b"\x1b[2J"
UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"


class Terminal:
    def __init__(self, job: Job) -> None:
        job.reset()
        self.drawn = b""
        self.master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        # Through setsid, so that the size that it reads is this terminal's, and not that of ours.
        argv = ["setsid", "--ctty", *job.argv]
        self.child = subprocess.Popen(argv, env=job.env, cwd=job.cwd, stdin=slave, stdout=slave, stderr=slave)
        os.close(slave)

    def until(self, mark: bytes, times: int = 1) -> bytes:
        seen = b""
        while seen.count(mark) < times:
            if not select.select([self.master], [], [], 20)[0]:
                raise SystemExit(f"{self.child.args!r} no responde tras escribir {seen[-300:]!r}")
            seen += os.read(self.master, 1 << 16)
        return seen

    def press(self, key: str, frames: int = 1) -> float:
        started = time.perf_counter()
        os.write(self.master, key.encode())
        self.drawn = self.until(FRAME_END, frames)
        if CLEAR in self.drawn:
            raise SystemExit(f"{self.child.args!r} borra la pantalla, y parpadea, con {key!r}")
        return 1000 * (time.perf_counter() - started)

    def press_each(self, keys: Sequence[str]) -> list[float]:
        return [self.press(key) for key in keys]

    def close(self) -> None:
        self.child.kill()
        self.child.wait()
        os.close(self.master)


def run(bench: Bench) -> None:
    def opened(job: Job, prompt: bytes = b"") -> Terminal:
        terminal = Terminal(job)
        if prompt:
            terminal.until(prompt)
            os.write(terminal.master, ENTER.encode())
        terminal.until(FRAME_END)
        return terminal

    def row(name: str, times: list[float]) -> None:
        high = sorted(times)[len(times) * 95 // 100]
        bench.row(name, figure(median(times)), figure(high))
        bench.at_most(name, high, FRAME_MS, "ms")

    bench.table("De la tecla a la pantalla", "Mediana, ms", "Percentil 95, ms")
    for name, what in (("una lección", "0.4"), ("5 MB", bench.file(inputs.markdown(5_000_000)))):
        reader = opened(bench.camino(f"leer {what}"))
        row(f"Lector, {name}: moverse", reader.press_each([DOWN, " ", "G", UP, "b", "g"] * 10))
        row(f"Lector, {name}: buscar", reader.press_each(["/", *"proyecto", *"\x7f" * 7, *"ara", ENTER]))
        reader.close()
    for scale in SCALES:
        log, size = inputs.log(10_000 * scale), f"{10 * scale} 000 respuestas"
        quiz = opened(bench.camino("preguntas --dominio 1 --cuantas 30 --semilla 1", log=log))
        row(f"Preguntas, {size}: elegir, guardar y seguir", answer(quiz))
        quiz.close()
        mock = opened(bench.camino("simulacro --semilla 1", log=log), b"Intro")
        row(f"Simulacro, {size}: elegir, marcar y pasar", mock.press_each(["a", "m", "\t", RIGHT] * 20))
        mock.close()
    for lesson, kind in (("0.4", "Guía"), ("1.1", "Guía con `comprobar.py`")):
        guide, typing, entering = opened(bench.camino(f"practicar {lesson} --carpeta practica")), [], []
        for _ in range(21):
            typing += guide.press_each("/pasos")
            # The line is echoed, and then answered.
            entering.append(guide.press(ENTER, frames=2))
        row(f"{kind}: escribir", typing)
        row(f"{kind}: Intro en `/pasos`", entering)
        guide.close()


def answer(quiz: Terminal) -> list[float]:
    times = []
    for _ in range(20):
        # Some questions take more than one option.
        for letter in "abcd":
            times += quiz.press_each([letter, ENTER])
            if b"siguiente" in quiz.drawn:
                break
        times.append(quiz.press(ENTER))
    return times
