"""Writes the table in docs/reference/settings.md from settings.py. A test fails when they differ."""

from pathlib import Path

from facedown.cli.options import default_of, flag_of
from facedown.settings import Settings

PAGE = Path(__file__).parent.parent / "docs/reference/settings.md"
HEAD = "| Flag | Default | Meaning |\n|---|---|---|\n"


def page() -> str:
    rows = [
        f"| `{flag_of(name)}` | {default_of(name)} | {field.description} |\n"
        for name, field in Settings.model_fields.items()
    ]
    return PAGE.read_text(encoding="utf-8").partition(HEAD)[0] + HEAD + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
