"""Checks that other people's readers find in our exports what the student reads here.

Usage: readers.py CAMINO NODE_MODULES
It exports the bundled course, in both languages, and a quiz of texts that mean something in one format or another.
"""

import csv
import io
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from anki.collection import Collection
from anki.import_export_pb2 import ImportCsvRequest
from moodle_xml_parser.parser import parse_bytes  # type: ignore[import-untyped]

AWKWARD = ["~/.claude/settings.json", "C#", "${HOME}", "a -> b", "=1+1", "%50% [html] \\n", "<b>*x*</b> & ]]>", "-p"]
PARSE_GIFT = "console.log(JSON.stringify(require(process.argv[1]).parse(require('fs').readFileSync(0, 'utf8'))))"

Option = tuple[str, bool, str]
Question = tuple[str, list[Option]]


class Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.text = ""
        self.feed(source)
        self.close()

    def handle_data(self, data: str) -> None:
        self.text += data


def bare(text: str | None) -> str:
    """Without what only plain text has: blanks, the marks of lists and tables, and the addresses of links."""
    return re.sub(r"\(https?://\S+\)|(?m:^ *\d+\. )|[\s•|]", "", text or "")


def seen(source: str | None) -> str:
    return bare(Page(source or "").text)


def camino(*arguments: str) -> bytes:
    return subprocess.run([sys.argv[1], *arguments], capture_output=True, check=True).stdout


def read_gift(file: bytes) -> Iterable[Question]:
    command = ["node", "-e", PARSE_GIFT, str(Path(sys.argv[2], "gift-pegjs").resolve())]
    for item in json.loads(subprocess.run(command, input=file, stdout=subprocess.PIPE, check=True).stdout):
        if item["type"] != "Category":
            assert item["type"] == "MC", item
            yield seen(item["stem"]["text"]), [gift_option(choice) for choice in item["choices"]]


def gift_option(choice: dict[str, Any]) -> Option:
    is_right = choice["isCorrect"] or (choice["weight"] or 0) > 0
    return seen(choice["text"]["text"]), is_right, seen((choice["feedback"] or {}).get("text"))


def read_moodle(file: bytes) -> Iterable[Question]:
    # This reader undoes the HTML's entities as well as the XML's, so the HTML's are written once more.
    for item in parse_bytes(file.replace(b"&amp;", b"&amp;amp;"))["multichoice"]:
        assert round(sum(max(option.score_fraction, 0) for option in item.options)) == 100, item
        options = [(seen(option.answer), option.score_fraction > 0, seen(option.feedback)) for option in item.options]
        assert item.single == (sum(is_right for _, is_right, _ in options) == 1), item
        yield seen(item.text_pre_parse), options


def read_csv(file: bytes) -> Iterable[Question]:
    for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig"), newline=""), delimiter=";"):
        assert not any(re.match(r"[=+@]|-\D", cell) for cell in row.values()), row
        cells = {name: bare(re.sub(r"^'(?=[=+@-])", "", cell)) for name, cell in row.items()}
        key = cells["correcta"].split(",")
        cells[f"explicación {key[0]}"] = cells["explicación"]
        letters = [name for name in cells if len(name) == 1 and row[name]]
        yield cells["pregunta"], [(cells[name], name in key, cells[f"explicación {name}"]) for name in letters]


def check_anki(file: bytes, expected: list[Question]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "anki.txt")
        path.write_bytes(file)
        collection = Collection(f"{folder}/collection.anki2")
        # The second time must add nothing.
        for _ in range(2):
            metadata = collection.get_csv_metadata(str(path), None)
            collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))
        notes = [collection.get_note(note).fields for note in sorted(collection.find_notes(""))]
        collection.close()
    for (front, back), (stem, options) in zip(notes, expected, strict=True):
        assert seen(front).startswith(stem), front
        for text, is_right, why in options:
            assert text in seen(front) and why in seen(back), (text, front, back)
            assert not is_right or re.search(rf"✓[a-z]\){re.escape(text)}", seen(back)), back


def check(*flags: str) -> list[Question]:
    def export(name: str) -> bytes:
        return camino("autor", "exportar", "--formato", name, *flags)

    expected = [
        (bare(item["enunciado"]), [(bare(o["texto"]), o["correcta"], bare(o["explicacion"])) for o in item["opciones"]])
        for item in json.loads(export("json"))["preguntas"]
    ]
    assert expected
    for name, read in (("gift", read_gift), ("moodle", read_moodle), ("csv", read_csv)):
        for found, wanted in zip(read(export(name)), expected, strict=True):
            assert found == wanted, (name, found, wanted)
    check_anki(export("anki"), expected)
    print(f"{len(expected)} questions read back from gift, moodle, csv and anki")
    return expected


def main() -> None:
    check("--idioma", "es")
    check("--idioma", "en")
    with tempfile.TemporaryDirectory() as folder:
        # Each text is in turn the stem, the first and right option, and its explanation.
        rows = [[text, text, "otra", "y otra", key, text] for text in AWKWARD for key in ("A", "A,B")]
        bank = Path(folder, "banco.csv")
        with bank.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["pregunta", "A", "B", "C", "correcta", "explicación"], *rows])
        camino("--curso", folder, "autor", "importar", str(bank))
        assert [options[0][0] for _, options in check("--curso", folder)] == [bare(row[1]) for row in rows]


if __name__ == "__main__":
    main()
