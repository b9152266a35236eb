"""Inputs of any size, made from other people's files and from the course itself."""

import json
import random
import re
import shutil
import tarfile
import time
from functools import cache
from pathlib import Path

from bench import ROOT, SHARED

DAY = 86_400_000_000


def documents() -> list[Path]:
    return sorted((SHARED / "markdown").glob("*.md"))


def markdown(size: int) -> str:
    text = "\n\n".join(path.read_text("utf-8-sig") for path in documents())
    return (text * (size // len(text) + 1)).encode()[:size].decode(errors="ignore")


@cache
def words() -> list[str]:
    return re.findall(r"[a-záéíóúñ]{2,14}", markdown(150_000))


def sentence(chance: random.Random, length: int) -> str:
    return " ".join(chance.choices(words(), k=length)).capitalize()


def gift(questions: int) -> str:
    chance = random.Random(1)

    def question() -> str:
        options = "".join(f"{mark}{sentence(chance, 9)}#{sentence(chance, 12)}\n" for mark in "=~~~")
        return f"¿{sentence(chance, 25)}?{{\n{options}}}\n\n"

    return "".join(question() for _ in range(questions))


@cache
def question_ids() -> list[str]:
    text = "".join(path.read_text() for path in sorted((ROOT / "quizzes").rglob("*.yaml")))
    return re.findall(r"^(?:  |      )- id: (\S+)\n(?!\s+tarea: \S+\n\s+opciones)", text, re.MULTILINE)


def answers(count: int, seed: int = 0) -> list[str]:
    """Records of a store: answers to the course's questions over the last year."""
    chance, now = random.Random(seed), int(time.time() * 1e6)

    def record(number: int) -> str:
        answer = {
            "pregunta": chance.choice(question_ids()),
            "ronda": f"{seed:08x}{number // 10:08x}",
            "elegidas": [[chance.randrange(4), f"{chance.getrandbits(32):08x}"]],
            "acierto": chance.random() < 0.7,
            "idioma": "es",
            "ms": chance.randrange(5_000, 90_000),
        }
        moment = now - DAY - 365 * DAY * (count - number) // count
        line = {"id": f"{chance.getrandbits(64):016x}", "t": moment, "evento": {"respuesta": answer}}
        return json.dumps(line, separators=(",", ":"))

    return [record(number) for number in range(count)]


@cache
def log(count: int) -> str:
    return "".join(f"{record}\n" for record in answers(count))


def submissions(folder: Path, students: int) -> Path:
    for student in range(students):
        head = f'"tipo":"camino-progreso","formato":1,"curso":"incluido","nombre":"Estudiante {student}"'
        (folder / f"{student}.json").write_text(f'{{{head},"sucesos":[{",".join(answers(300, student))}]}}')
    return folder


def course(folder: Path, banks: int = 1, lessons: int = 1) -> Path:
    """The bundled course, with so many copies of its bank and of its lessons."""
    for part in ("lessons", "quizzes"):
        shutil.copytree(ROOT / part, folder / part)
    for copy in range(1, banks):
        for path in (ROOT / "quizzes" / "examen").glob("*.yaml"):
            renamed = re.sub(r"- id: (\S+)", rf"- id: \1-{copy}", path.read_text())
            (folder / "quizzes" / "examen" / f"{copy}-{path.name}").write_text(renamed)
    for copy in range(1, lessons):
        for path in (ROOT / "lessons").glob("*.md"):
            renamed = path.read_text().replace('id: "', f'id: "{copy}', 1)
            (folder / "lessons" / f"{copy}{path.name}").write_text(renamed)
    return folder


def project(folder: Path, copies: int) -> Path:
    """A real project, with so many copies of each of its subagents, rules and skills."""
    with tarfile.open(SHARED / "projects" / "estudio-juegos.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    root = folder / "estudio-juegos"
    kinds = ("agents/*.md", "rules/*.md", "skills/*/SKILL.md")
    for path in [path for kind in kinds for path in (root / ".claude").glob(kind)]:
        for copy in range(1, copies):
            if path.name == "SKILL.md":
                twin = path.parent.with_name(f"{path.parent.name}-{copy}") / path.name
            else:
                twin = path.with_stem(f"{path.stem}-{copy}")
            twin.parent.mkdir(exist_ok=True)
            twin.write_text(re.sub(r"(?m)^name: (\S+)", rf"name: \1-{copy}", path.read_text(), count=1))
    return root


def workplace(root: Path, scale: int) -> Path:
    """Sources, and what the resume hooks read."""
    chance = random.Random(2)
    files = {f"src/parte{number // 30}/modulo{number}.py": sentence(chance, 200) for number in range(100 * scale)}
    files[".camino/perfil.yaml"] = "nivel: intermedio\nidioma: español\nstack: [Python, PostgreSQL]\nqa: pytest\n"
    for number in range(10 * scale):
        note = f"---\nresumen: {sentence(chance, 12)}\n---\n{sentence(chance, 300)}\n"
        files[f".camino/conocimiento/nota{number}.md"] = note
    for number in range(3 * scale):
        tasks = "".join(f"- [{mark}] {sentence(chance, 8)}\n" for mark in "xx   ")
        files[f".camino/trabajos/trabajo{number}.md"] = f"---\nstatus: en curso\n---\n# Trabajo\n\n{tasks}"
        files[f".camino/specs/capacidad{number}.md"] = f"## Requisito: uno\n\n{sentence(chance, 30)}\n\n" * 6
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root
