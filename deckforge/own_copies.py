"""Editable copies of the shipped sources, a theme and the settings."""

import json
import re
from pathlib import Path
from typing import Any

from deckforge.atomic import write_files
from deckforge.errors import DeckforgeError
from deckforge.resources import SOURCES, TEMPLATES
from deckforge.themes import THEMES, shipped_themes
from deckforge.toml_file import read_toml


def make_own_copies(folder: Path, theme: str) -> dict[Path, bool]:
    """Each file, and whether it is new: one that is there already is left alone."""
    if theme not in shipped_themes():
        raise DeckforgeError(f'There is no theme "{theme}" to copy. Choose {", ".join(shipped_themes())}.')
    copies = {folder / "sources" / path.name: path.read_bytes() for path in sorted(SOURCES.glob("*.*"))}
    copies[folder / "templates" / "my-theme.toml"] = _theme_text(theme).encode()
    copies[folder / "deckforge.toml"] = (TEMPLATES / "deckforge.toml").read_bytes()
    new = {path: content for path, content in copies.items() if not path.exists()}
    write_files(new)
    return {path: path in new for path in copies}


def _theme_text(theme: str) -> str:
    """Every key with the base's comments, and this theme's values."""
    values: dict[str, Any] = read_toml(THEMES / f"{theme}.toml")
    _, _, body = (THEMES / "default.toml").read_text(encoding="utf-8").partition("\n")
    lines, section = [f'extends = "{theme}"'], values
    for line in body.splitlines():
        if heading := re.match(r"\[([\w.]+)]", line):
            section = values
            for part in heading[1].split("."):
                section = section.get(part, {})
        elif (setting := re.fullmatch(r"(\w+) = .*?( # .*)?", line)) and setting[1] in section:
            line = f"{setting[1]} = {json.dumps(section[setting[1]])}{setting[2] or ''}"
        lines.append(line)
    return "\n".join(lines) + "\n"
