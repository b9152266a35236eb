#!/usr/bin/env python3
"""Checks the Spanish spelling of the prose in Markdown and YAML files.

Usage: spell.py [--words] [FILE|FOLDER...]

With no paths it checks the course and the docs. It needs PyYAML, hunspell and its es_ES dictionary. Code, addresses,
identifiers and *terms in italics* are not prose. Right words that the dictionary lacks go in .ci/palabras, one a
line and in order: Spanish words in espanol.txt, technical terms in terminos.txt and names in nombres.txt. A word
covers its plural in -s. --words prints just the unknown words, ready to be read and added there.
"""

import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent.parent
WORD_LISTS = ROOT / ".ci" / "palabras"
EVERYTHING = ["lessons", "quizzes", "sandbox-templates", "docs", "README.md", "ARCHITECTURE.md", "CHANGELOG.md"]

PROSE_KEYS = re.compile(
    r"titulo|bienvenida|aviso_\w+|enunciado|texto|explicacion|definicion|es|dato|pistas|fallo|afirma"
)
# What hangs from these is English, or what a student or a program types.
FOREIGN_KEYS = {"en", "acciones", "guion", "ficheros"}

NOT_PROSE = re.compile(
    r"""
      ^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n (?s:.*?) (?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)
    | (?P<ticks>`+) (?:[^\n]|\n(?![ \t]*\n))+? (?P=ticks)
    | <!--(?s:.*?)--> | </?\w[^<>\n]*> | \[!\w+\]
    | ^[ \t]*\[[^\]^\n]+\]:[ ].*$ | \]\([^)\n]*\) | \]\[[^\]\n]*\] | https?://\S+
    | (?<![*\w])\*(?![*\s]) (?:[^*\n]|\n(?![ \t]*\n))+ \*(?!\*)
    """,
    re.MULTILINE | re.VERBOSE,
)
TOKEN = re.compile(r"[/.@$]?\w+(?:[./@]\w+)*")
FRONT_MATTER = re.compile(r"\A---\n.*?\n(?=---\n)", re.DOTALL)


def blank(match: re.Match[str]) -> str:
    return " " + "\n" * match.group().count("\n")


def words(markdown: str, first_line: int) -> Iterator[tuple[int, str]]:
    for line, text in enumerate(NOT_PROSE.sub(blank, markdown).split("\n"), first_line):
        for token in TOKEN.findall(text):
            # Paths, acronyms and camelCase are names, not words.
            if len(token) > 1 and token.isalpha() and token[1:].islower():
                yield line, token


def prose_nodes(node: yaml.Node | None, key: str, seen: set[int]) -> Iterator[yaml.Node]:
    if id(node) in seen or key in FOREIGN_KEYS:
        return
    seen.add(id(node))
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            # The keys under these two are the names of a family's options.
            named = key in ("opciones", "explicaciones") and isinstance(value, yaml.MappingNode)
            yield from prose_nodes(value, "" if named else str(name.value), seen)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from prose_nodes(item, key, seen)
    elif node is not None and PROSE_KEYS.fullmatch(key):
        yield node


def yaml_words(text: str) -> Iterator[tuple[int, str]]:
    lines = text.split("\n")
    for node in prose_nodes(yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), "", set()):
        # The text as typed, since folding it would lose the lines.
        start, end = node.start_mark, node.end_mark
        typed = lines[start.line : end.line + 1]
        typed[-1] = typed[-1][: end.column]
        typed[0] = typed[0][start.column :]
        yield from words("\n".join(typed).replace("\\n", " "), start.line + 1)


def file_words(path: Path) -> Iterator[tuple[int, str]]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    if path.suffix == ".yaml":
        yield from yaml_words(text)
        return
    if front := FRONT_MATTER.match(text):
        yield from yaml_words(front.group())
    yield from words(FRONT_MATTER.sub(blank, text), 1)


def files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]

    def is_ours(file: Path) -> bool:
        parts = file.resolve().parts
        # An exercise's other files belong to the student's made-up project.
        return file.suffix in (".md", ".yaml") and ("sandbox-templates" not in parts or file.name == "ejercicio.yaml")

    return sorted(filter(is_ours, path.rglob("*")))


def misspelt(candidates: set[str]) -> set[str]:
    lines = (line for path in WORD_LISTS.glob("*.txt") for line in path.read_text(encoding="utf-8").splitlines())
    listed = {line.strip() + plural for line in lines for plural in ("", "s")}
    asked = "\n".join(word for word in candidates if word not in listed and word.lower() not in listed)
    command = ["hunspell", "-i", "utf-8", "-d", "es_ES", "-l"]
    answer = subprocess.run(command, input=asked, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return set(answer.stdout.split())


def main(arguments: list[str]) -> int:
    if "--help" in arguments or "-h" in arguments:
        print(__doc__)
        return 0
    named = [Path(argument) for argument in arguments if argument != "--words"]
    found: list[tuple[Path, int, str]] = []
    for path in (file for top in named or [ROOT / name for name in EVERYTHING] for file in files(top)):
        try:
            found += [(path, line, word) for line, word in file_words(path)]
        except (OSError, UnicodeError, yaml.YAMLError) as error:
            print(f"{path}: cannot be read: {error}", file=sys.stderr)
            return 2
    try:
        wrong = misspelt({word for _, _, word in found})
    except (OSError, subprocess.CalledProcessError):
        print("hunspell did not run. On Debian: apt-get install hunspell hunspell-es", file=sys.stderr)
        return 2
    if "--words" in arguments:
        sys.stdout.writelines(f"{word}\n" for word in sorted(wrong, key=str.lower))
    elif wrong:
        sys.stdout.writelines(f"{path}:{line}: {word}\n" for path, line, word in found if word in wrong)
        print("Correct each word or, if it is right, add it to a file in .ci/palabras/.", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
