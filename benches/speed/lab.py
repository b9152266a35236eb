"""Traces, and what the laboratory adds to a run of the real client."""

import json
import os
import shlex
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import peers
from bench import MOST_GROWTH, SCALES, Bench, figure
from measure import race

PYTHON = shlex.quote(sys.executable)
EVENTS: list[dict[str, object]] = [
    {"type": "message_start", "message": {"id": "m", "role": "assistant", "content": [], "usage": {"input_tokens": 1}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hola."}},
    {"type": "content_block_stop", "index": 0},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 1}},
    {"type": "message_stop"},
]


class Canned(BaseHTTPRequestHandler):
    """The least that a server can do for the client."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in EVENTS)
        self.wfile.write(f"HTTP/1.0 200 OK\r\ncontent-type: text/event-stream\r\n\r\n{body}".encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def practice(bench: Bench) -> Path:
    folder = bench.folder() / "practica"
    bench.camino(f"practicar 0.4 --preparar --carpeta {folder}").output()
    return folder


def traces(bench: Bench) -> None:
    """One conversation, in which every request repeats all those before."""
    folders, sending = [practice(bench) for _ in SCALES], []
    for scale, folder in zip(SCALES, folders, strict=True):
        chat, started = shlex.quote(str(Path(__file__).with_name("chat.py"))), time.perf_counter()
        bench.camino(f"laboratorio --limite 600 -- {PYTHON} {chat} {100 * scale}", folder).output()
        sending.append(1000 * (time.perf_counter() - started) / (100 * scale))
    sizes = [(folder / ".practica" / "traza.jsonl").stat().st_size / 1024 for folder in folders]
    bench.scaling_table("Con una traza de 100 peticiones")
    for line in ("traza", "comprobar"):
        usual, large = (bench.camino(line, folder, codes=(0, 1)) for folder in folders)
        bench.scaling(f"`{line}`", usual, large)
    usual, large = (bench.camino("sesion") for _ in SCALES)
    usual.stdin, large.stdin = (bench.file("¿Qué instrucciones tienes?\n" * 10 * scale) for scale in SCALES)
    bench.scaling("`sesion`, 10 mensajes", usual, large)
    bench.table("Una conversación en el laboratorio", "100 peticiones", "1000 peticiones")
    bench.row("ms por petición, con los del programa que la envía", *map(figure, sending))
    bench.row("KiB de traza", *map(figure, sizes))
    bench.at_most("La traza en disco, con diez veces más", sizes[1] / sizes[0], MOST_GROWTH)


def is_offline() -> bool:
    routes = Path("/proc/net/route").read_text().splitlines()[1:]
    ipv6 = Path("/proc/net/ipv6_route")
    devices = [line.split()[-1] for line in ipv6.read_text().splitlines()] if ipv6.exists() else []
    return {*devices, *(line.split()[0] for line in routes)} <= {"lo"}


def client(bench: Bench) -> None:
    program = os.environ.get("CAMINO_CLIENTE", "")
    if not (os.path.isfile(program) and is_offline()):
        print("\nEl cliente real no se mide: hace falta CAMINO_CLIENTE, y que no haya red.")
        return
    project = practice(bench) / "proyecto"
    ours = bench.camino("laboratorio -- claude -p hola", project)
    ours.env["CAMINO_CLIENTE"] = program
    # The client alone gets the variables that the laboratory gives it, so that it does the same work.
    dump = f"laboratorio -- {PYTHON} -c 'import json, os; print(json.dumps(dict(os.environ)))'"
    alone = bench.program(f"{shlex.quote(program)} -p hola", project)
    alone.env = json.loads(bench.camino(dump, project).output())
    with ThreadingHTTPServer(("127.0.0.1", 0), Canned) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        alone.env |= dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(bench.folder()))
        alone.env["ANTHROPIC_BASE_URL"] = f"http://127.0.0.1:{server.server_port}"
        race(ours, alone, seconds=20)
        server.shutdown()
    peers.table(bench, "Laboratorio")
    peers.row(bench, "`laboratorio -- claude -p hola`", ours, "El cliente solo, con una respuesta fija", alone)
    bench.at_most("Lo que añade el laboratorio", 100 * (ours.ms / alone.ms - 1), 10, "%")
