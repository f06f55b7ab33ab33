"""deckforge.toml: the build flags that the user does not want to type each time."""

from pathlib import Path
from typing import Any

import typer

from deckforge.errors import DeckforgeError
from deckforge.toml_file import nearest, read_toml

SETTINGS_FILE = "deckforge.toml"
# As settings, these would quietly spoil every later build.
_FOR_ONE_RUN = ("only_changed", "cards", "refresh")


def apply_settings(context: typer.Context) -> None:
    """Makes the file in this folder the defaults of `build`'s commands, so that flags still win."""
    path, group = Path(SETTINGS_FILE), context.command
    if not path.is_file():
        return
    commands: dict[str, Any] = getattr(group, "commands", {})
    flags = {
        game: {flag.name: flag for flag in command.params if flag.name not in _FOR_ONE_RUN}
        for game, command in commands.items()
    }
    settings = read_toml(path)
    sections = {game: settings.pop(game) for game in flags if isinstance(settings.get(game), dict)}
    defaults: dict[str, dict[str, Any]] = {game: {} for game in flags}
    scopes = [("", list(flags), settings), *((f"{game}.", [game], sections[game]) for game in sections)]
    for prefix, games, values in scopes:
        for key, value in values.items():
            name = key.replace("-", "_")
            takers = [game for game in games if name in flags[game]]
            if not takers:
                known = [
                    prefix + known for game in games for known in (*flags[game], *([] if prefix else [game]))
                ]
                raise DeckforgeError(
                    f'{path}: "{prefix}{key}" is no setting. Did you mean "{nearest(prefix + name, known)}"?'
                )
            for game in takers:
                defaults[game][name] = _checked(context, flags[game][name], value, f"{path}: {prefix}{key}")
    context.default_map = defaults


def _checked(context: typer.Context, flag: Any, value: Any, where: str) -> Any:
    """The value as it would be typed, once the flag itself has accepted it."""
    parts = [str(part) for part in (value if isinstance(value, list) else [value])]
    typed = parts if flag.multiple else ("x" if flag.name == "card_size" else ",").join(parts)
    try:
        if isinstance(value, dict):
            raise typer.BadParameter("it takes a value, not a section")
        flag.process_value(context, typed)
    except typer.BadParameter as error:
        raise DeckforgeError(f"{where} is {value!r}: {error.message.rstrip('.')}.") from error
    return typed
