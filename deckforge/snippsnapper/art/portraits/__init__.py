"""The pictures that are composed one by one, by the name that the `look` column knows them by."""

from collections.abc import Callable

from deckforge.snippsnapper.art.portraits import house, kitchen, neighbours, outdoors, stage, storybook
from deckforge.snippsnapper.art.sketch import Sketch

PORTRAITS: dict[str, Callable[[Sketch], None]] = {
    draw.__name__.replace("_", "-"): draw
    for group in (house, kitchen, outdoors, stage, storybook, neighbours)
    for draw in group.PORTRAITS
}
