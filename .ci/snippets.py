"""Parses the code that lessons show. `camino autor revisar` parses their JSON and YAML.

Usage: snippets.py LESSON...
"""

import ast
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from xml.etree import ElementTree

import yaml

FENCE = re.compile(r"^([ >]*)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
NOT_PARSED_HERE = {"text", "json", "yaml"}
POWERSHELL = "$null = [scriptblock]::Create([Console]::In.ReadToEnd())"


def parse(language: str, code: str) -> None:
    if language == "python":
        ast.parse(code)
    elif language == "sh":
        subprocess.run(["bash", "-n"], input=code, text=True, check=True)
    elif language == "powershell":
        subprocess.run(["pwsh", "-NoProfile", "-Command", POWERSHELL], input=code, text=True, check=True)
    elif language == "xml":
        ElementTree.fromstring(f"<a>{code}</a>")
    elif language == "markdown":
        if code.startswith("---\n"):
            yaml.safe_load(code[4:].partition("\n---")[0])
    elif language not in NOT_PARSED_HERE:
        raise ValueError(f"nothing parses «{language}»: use python, sh, json, yaml, xml, markdown or text")


def faults(lesson: Path) -> int:
    text, found = lesson.read_text(encoding="utf-8"), 0
    for block in FENCE.finditer(text):
        try:
            parse(block[3], textwrap.dedent(re.sub(f"(?m)^{re.escape(block[1])}", "", block[4])))
        except (SyntaxError, ValueError, subprocess.CalledProcessError, yaml.YAMLError) as error:
            line = text.count("\n", 0, block.start()) + 1
            print(f"{lesson}:{line}: {error}")
            found += 1
    return found


if __name__ == "__main__":
    sys.exit(sum(faults(Path(name)) for name in sys.argv[1:]) > 0)
