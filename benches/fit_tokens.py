"""Fit the weights of `src/tokens.rs`, and print them with the error on sources left out of the fit.

    python benches/fit_tokens.py SAMPLES.jsonl

Each line of the file has `text`, its true count in `tokens`, and its `source`. Needs NumPy.
The counting here mirrors that of `src/tokens.rs`: change both together.
"""

import argparse
import json
import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Counts = defaultdict[str, float]
Numbers = NDArray[np.float64]

LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
RUNS = re.compile(
    rf"(?P<word>[{LATIN}]+)|(?P<digits>[0-9]+)|(?P<newlines>[\r\n]+)|(?P<spaces>[ \t]+)"
    rf"|(?P<marks>[^{LATIN}0-9 \t\r\n]+)"
)
# Too rare in the samples to be fitted, so measured apart with `ctok`, on texts made of little else.
SCRIPTS = [
    (0x0400, 0x052F, 0.42),
    (0x0370, 0x1FFF, 0.85),
    (0x3000, 0x30FF, 0.85),
    (0x4E00, 0xD7AF, 1.3),
]
MEASURED = {
    "SCRIPT": 1.0,
    "BLANK": 1 / 16,
    "REPEATED_MARK": 1 / 5,
    "UNBROKEN_LETTER": 0.5,
}


def count_word(word: str, counts: Counts) -> None:
    counts["WORD"] += 1
    counts["LETTER"] += len(word)
    counts["LATE_LETTER"] += max(len(word) - 6, 0)
    counts["UNBROKEN_LETTER"] += max(len(word) - 24, 0)
    counts["SPANISH_ENDING"] += len(word) > 3 and word.removesuffix("s").endswith(("a", "o", "ón", "ar"))
    counts["INITIAL_CAPITAL"] += word[0].isupper()
    counts["INNER_CAPITAL"] += sum(letter.isupper() for letter in word[1:])
    counts["HUMP"] += sum(a.islower() and b.isupper() for a, b in pairwise(word))


def count_marks(marks: str, counts: Counts) -> None:
    for previous, mark in pairwise(" " + marks):
        rate = next((rate for low, high, rate in SCRIPTS if low <= ord(mark) <= high), None)
        if rate is not None:
            counts["SCRIPT"] += rate
        elif mark == previous and (mark.isascii() or "─" <= mark <= "▟"):
            counts["REPEATED_MARK"] += 1
        elif mark.isascii():
            counts["PUNCTUATION"] += 1
        else:
            counts["SYMBOL_BYTE"] += len(mark.encode())


def count(text: str) -> Counts:
    counts: Counts = defaultdict(float)
    for match in RUNS.finditer(text):
        run = match[0]
        if match.lastgroup == "word":
            count_word(run, counts)
        elif match.lastgroup == "marks":
            count_marks(run, counts)
        elif match.lastgroup == "digits":
            counts["DIGIT_GROUP"] += (len(run) + 2) // 3
        else:
            counts["LINE_BREAK"] += match.lastgroup == "newlines"
            counts["BLANK"] += len(run) - 1
    return counts


def fit(features: Numbers, targets: Numbers) -> Numbers:
    return np.asarray(np.linalg.lstsq(features, targets)[0], dtype=np.float64)


def held_out_error(features: Numbers, targets: Numbers, groups: list[str]) -> str:
    errors: list[float] = []
    for group in set(groups):
        out = np.array(groups) == group
        errors.extend(abs(features[out] @ fit(features[~out], targets[~out]) - targets[out]))
    median, high, worst = np.percentile(errors, [50, 95, 100])
    return f"median {median:.1%}, 95th percentile {high:.1%}, worst {worst:.1%} ({len(set(groups))} groups)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", type=Path)
    samples = [json.loads(line) for line in parser.parse_args().samples.read_bytes().splitlines()]
    counts = [count(sample["text"]) for sample in samples]
    names = sorted({name for row in counts for name in row} - MEASURED.keys())
    # Dividing each row by its true count makes least squares work on the relative error.
    tokens = np.array([sample["tokens"] for sample in samples], dtype=np.float64)
    features = np.array([[row[name] for name in names] for row in counts]) / tokens[:, None]
    targets = 1 - np.array([sum(row[name] * cost for name, cost in MEASURED.items()) for row in counts]) / tokens
    for name, weight in zip(names, fit(features, targets), strict=True):
        print(f"const {name}: f64 = {weight:.3f};")
    sources = [sample["source"] for sample in samples]
    print("each source held out:", held_out_error(features, targets, sources))
    print(
        "each project held out:",
        held_out_error(features, targets, [name.split(":")[0] for name in sources]),
    )


if __name__ == "__main__":
    main()
