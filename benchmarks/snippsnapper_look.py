"""How far apart Snippsnapper's colours are, how its numbers stand out, and how much ink each theme takes."""

from statistics import mean

import pypdfium2
from PIL import ImageStat

from deckforge.builds.snippsnapper import POKER_SIZE
from deckforge.printing.document import CARDS_PDF, render
from deckforge.printing.setup import PrintSetup
from deckforge.snippsnapper.cards import make_cards
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters
from deckforge.snippsnapper.palette import VISIONS, closest_pair, number_contrasts
from deckforge.themes import load_theme, shipped_themes


def main() -> None:
    look = load_theme().snippsnapper
    for vision in VISIONS:
        pair = closest_pair(look.palette, vision)
        print(f"{vision}: {pair.first} and {pair.second} are closest, {pair.distance:.0f} apart")
    for colour, ratio in number_contrasts(look.palette, look.ink).items():
        print(f"numbers on {colour}: contrast {ratio:.1f}")
    for theme in shipped_themes():
        cards = make_cards(read_monsters(SHIPPED_MONSTERS), load_theme(theme))
        pages = pypdfium2.PdfDocument(render(cards, PrintSetup(POKER_SIZE), theme)[CARDS_PDF])
        ink = [1 - ImageStat.Stat(page.render().to_pil().convert("L")).mean[0] / 255 for page in pages]
        print(f"{theme}: ink on {max(ink):.0%} of the fullest A4 page, {mean(ink):.0%} on average")


if __name__ == "__main__":
    main()
