"""A theme: the look of both games, read from a TOML file that extends a base."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckforge.errors import DeckforgeError
from deckforge.resources import TEMPLATES
from deckforge.toml_file import nearest, read_toml

THEMES = TEMPLATES / "themes"
BUILT_IN_FONTS = ("regular", "italic", "bold", "black", "rounded")
_BASE = THEMES / "default.toml"
_SMALLEST_SIZE, _SMALLEST_MONSTER_TEXT, _LARGEST_SIZE = 7, 9, 200


@dataclass(frozen=True, slots=True)
class Fonts:
    body: str
    strong: str
    title: str
    display: str
    numerals: str


@dataclass(frozen=True, slots=True)
class HitsterLook:
    artist_size: float
    title_size: float
    year_size: float
    ink: str
    small_ink: str
    decade_colours: list[str]
    fill_answer: bool
    qr_ink: str
    qr_ground: str
    back_ground: str
    back_ink: str
    wave_colours: list[str]


@dataclass(frozen=True, slots=True)
class SnippsnapperLook:
    ink: str
    solid: bool
    monochrome: bool
    back: str
    monster_back: str
    power: str
    body_size: float
    number_size: float
    palette: dict[str, str]


@dataclass(frozen=True, slots=True)
class Theme:
    name: str  # what --theme takes to load it again, from any folder
    logo: str  # an absolute path, or empty
    fonts: Fonts
    hitster: HitsterLook
    snippsnapper: SnippsnapperLook


def shipped_themes() -> list[str]:
    return sorted(path.stem for path in THEMES.glob("*.toml"))


def load_theme(name_or_path: str = "default") -> Theme:
    path = theme_file(name_or_path, Path())
    values = _extended(path, ())
    return Theme(
        name=path.stem if path.parent == THEMES else str(path),
        logo=values["logo"],
        fonts=Fonts(**values["fonts"]),
        hitster=HitsterLook(**values["hitster"]),
        snippsnapper=SnippsnapperLook(**values["snippsnapper"]),
    )


def theme_file(name: str, folder: Path) -> Path:
    """A shipped theme by its name, else the user's own file."""
    if name.lower() in shipped_themes():
        return THEMES / f"{name.lower()}.toml"
    for path in (folder / name, folder / f"{name}.toml", folder / "templates" / f"{name}.toml"):
        if path.is_file():
            return path.resolve()
    raise DeckforgeError(
        f'There is no theme "{name}". Choose {", ".join(shipped_themes())} or a .toml file; '
        "`deckforge init` makes one to edit."
    )


def _extended(path: Path, children: tuple[Path, ...]) -> dict[str, Any]:
    if path in children:
        raise DeckforgeError(f'{path}: the theme extends itself. Write extends = "default".')
    own = read_toml(path)
    if path == _BASE:
        return own
    base = theme_file(str(own.pop("extends", "default")), path.parent)
    return _overlaid(_extended(base, (*children, path)), own, path, "")


def _overlaid(base: dict[str, Any], own: dict[str, Any], path: Path, section: str) -> dict[str, Any]:
    values = dict(base)
    for key, value in own.items():
        name = f"{section}{key}"
        if key not in base:
            known = ["extends", *_key_names(read_toml(_BASE))]
            raise DeckforgeError(f'{path}: "{name}" is no theme key. Did you mean "{nearest(name, known)}"?')
        if not isinstance(base[key], dict):
            try:
                values[key] = _checked(name, value, base[key], path.parent)
            except ValueError as error:
                raise DeckforgeError(f"{path}: {name} is {value!r}, but it must be {error}.") from None
        elif isinstance(value, dict):
            values[key] = _overlaid(base[key], value, path, f"{name}.")
        else:
            raise DeckforgeError(f'{path}: "{name}" is a section. Write [{name}] with its keys below it.')
    return values


def _key_names(values: dict[str, Any]) -> list[str]:
    names = list(values)
    for key, value in values.items():
        if isinstance(value, dict):
            names += [f"{key}.{name}" for name in _key_names(value)]
    return names


def _checked(name: str, value: Any, example: Any, folder: Path) -> Any:
    """The value if it is of the base value's kind; else a ValueError that describes that kind."""
    if name == "logo":
        return _logo(folder / str(value)) if value != "" else ""
    if name.startswith("fonts."):
        if value in BUILT_IN_FONTS:
            return value
        if not (folder / str(value)).is_file():
            raise ValueError(f"{', '.join(BUILT_IN_FONTS)} or a .ttf file that exists")
        return str((folder / str(value)).resolve())
    if isinstance(example, bool):
        if not isinstance(value, bool):
            raise ValueError("true or false")
    elif isinstance(example, int | float):
        smallest = _SMALLEST_MONSTER_TEXT if name == "snippsnapper.body_size" else _SMALLEST_SIZE
        if not isinstance(value, int | float) or not smallest <= value <= _LARGEST_SIZE:
            raise ValueError(f"a size from {smallest} to {_LARGEST_SIZE} points")
    elif isinstance(example, list):
        if not isinstance(value, list) or not value or not all(map(_is_colour, value)):
            raise ValueError('a list of colours, such as ["#D6246E", "#1C6FD1"]')
    elif not _is_colour(value):
        raise ValueError('a colour, such as "#D6246E"')
    return value


def _is_colour(value: Any) -> bool:
    return isinstance(value, str) and re.fullmatch("#[0-9A-Fa-f]{6}", value) is not None


def _logo(path: Path) -> str:
    from PIL import Image

    try:
        with Image.open(path, formats=["PNG", "JPEG"]) as picture:
            picture.load()
    except (OSError, Image.DecompressionBombError):
        raise ValueError("a PNG or JPEG picture that exists") from None
    return str(path.resolve())
