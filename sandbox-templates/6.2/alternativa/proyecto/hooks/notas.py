from pathlib import Path

print(Path("NOTAS.md").read_text(encoding="utf-8"))
