"""What a theme or a card size can do to a Hitster card."""

from collections.abc import Iterator, Sequence

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.hitster.cards import qr_side
from deckforge.hitster.checks_repeats import place_of
from deckforge.printing.colours import WHITE, contrast, luminance, rgb
from deckforge.printing.qr import SMALLEST_MODULE, module_size
from deckforge.printing.setup import MM
from deckforge.songs.song import Song
from deckforge.themes import HitsterLook, Theme

QR_INVERTED = Kind("qr-inverted", "H3")
QR_FAINT = Kind("qr-faint", "H3")
QR_TOO_FINE = Kind("qr-too-fine", "H3", Severity.WARNING)
TEXT_FAINT = Kind("text-faint", "H5")
SHOWS_THROUGH = Kind("answer-shows-through", "H4", Severity.WARNING)

_QR_CONTRAST = 4.5
_QR_GREY_STEP = 0.4  # black on pure red has enough contrast for the eye, but a step of only 0.3
_EASY, _POSSIBLE = 3, 1.5  # contrasts of text; 3 is WCAG's least
_SEE_THROUGH = 0.5  # the luminance of a ground that hides nothing behind it
_NAMED_ONE_BY_ONE = 5


def check_look(songs: Sequence[Song], theme: Theme, card_size: tuple[float, float]) -> list[Finding]:
    """`card_size` is in points."""
    look, where = theme.hitster, f"theme {theme.name}"
    return [
        *_check_qr_colours(look, where),
        *_check_text_colours(look, where),
        *_check_show_through(look, where),
        *_check_modules(songs, qr_side(*card_size)),
    ]


def _check_qr_colours(look: HitsterLook, where: str) -> Iterator[Finding]:
    advice = "Make hitster.qr_ink dark and hitster.qr_ground light; black on white is safest."
    colours, ratio = f"{look.qr_ink} on {look.qr_ground}", contrast(look.qr_ink, look.qr_ground)
    if ratio < _QR_CONTRAST:
        problem = f"The QR code, {colours}, has a contrast of {ratio:.1f}; a dim room needs {_QR_CONTRAST}."
        yield QR_FAINT.at(where, problem, advice)
    elif abs(_camera_grey(look.qr_ink) - _camera_grey(look.qr_ground)) < _QR_GREY_STEP:
        problem = f"A scanner sees the QR code, {colours}, as two greys that are much alike."
        yield QR_FAINT.at(where, problem, advice)
    elif luminance(look.qr_ink) > luminance(look.qr_ground):
        problem = f"The QR code is light on dark ({colours}), which not every scanner reads."
        yield QR_INVERTED.at(where, problem, advice)


def _camera_grey(colour: str) -> float:
    red, green, blue = rgb(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _check_text_colours(look: HitsterLook, where: str) -> Iterator[Finding]:
    """A key is named once, for its worst use."""
    uses = sorted(_text_colours(look), key=lambda use: -contrast(*use[1:]))
    for key, (ink, ground) in {key: (ink, ground) for key, ink, ground in uses}.items():
        if (ratio := contrast(ink, ground)) < _EASY:
            problem = f"Text in {ink} on {ground} has a contrast of {ratio:.1f}; reading needs {_EASY}."
            advice = f"Change {key}, or the colour behind it."
            yield TEXT_FAINT.at(where, problem, advice, is_mild=ratio >= _POSSIBLE)


def _text_colours(look: HitsterLook) -> Iterator[tuple[str, str, str]]:
    yield "hitster.back_ink", look.back_ink, look.back_ground
    for ground in look.decade_colours if look.fill_answer else [WHITE]:
        yield "hitster.ink", look.ink, ground
        yield "hitster.small_ink", look.small_ink, ground
    for colour in [] if look.fill_answer else look.decade_colours:
        yield "hitster.decade_colours", colour, WHITE


def _check_show_through(look: HitsterLook, where: str) -> Iterator[Finding]:
    grounds = {colour.upper() for colour in look.decade_colours}
    if look.fill_answer and len(grounds) > 1 and luminance(look.back_ground) > _SEE_THROUGH:
        problem = "The decade's colour fills the answer side, and can show through the pale QR side."
        advice = "Make hitster.back_ground dark, or set hitster.fill_answer to false, or print on thick card."
        yield SHOWS_THROUGH.at(where, problem, advice)


def _check_modules(songs: Sequence[Song], side: float) -> Iterator[Finding]:
    fine = [song for song in songs if module_size(song.qr_text, side) < SMALLEST_MODULE and song.printable]
    limit = f"phones start to fail under {SMALLEST_MODULE / MM:g} mm"
    advice = "Use a shorter link, or a larger --card-size."
    if len(fine) > _NAMED_ONE_BY_ONE:
        finest = min(module_size(song.qr_text, side) for song in fine)
        problem = f"{len(fine)} QR codes have squares as small as {finest / MM:.2f} mm; {limit}."
        yield QR_TOO_FINE.at("the deck", problem, advice)
        return
    for song in fine:
        size = module_size(song.qr_text, side) / MM
        yield QR_TOO_FINE.at(
            place_of(song), f"The QR code of {song.name} has squares of {size:.2f} mm; {limit}.", advice
        )
