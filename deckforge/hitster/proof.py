"""Proves that each card of a PDF plays its song on one side and answers it on the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.hitster.cards import card_content
from deckforge.hitster.checks_repeats import place_of
from deckforge.hitster.proof_reading import Answer, middle_of_back, qr_path, read_answer
from deckforge.printing.proof import CARD_EXTRA, CARD_MISSING, PDF_OUTDATED, WRONG_BACK, Proof
from deckforge.printing.proof_backs import Backs
from deckforge.printing.proof_pages import BUILD_AGAIN, REPRINT
from deckforge.printing.proof_promise import Promise
from deckforge.printing.read_back_qr import SHARP_DPI, scan
from deckforge.printing.read_back_sheets import CutCard, Side
from deckforge.printing.read_back_text import is_shortened, says
from deckforge.printing.setup import PrintSetup
from deckforge.progress import Progress, no_progress
from deckforge.songs.deck import Deck
from deckforge.songs.song import Song

QR_UNREADABLE = Kind("qr-unreadable", "H3")
QR_FRAGILE = Kind("qr-fragile", "H3")
QR_WRONG_LINK = Kind("qr-wrong-link", "H3")
BACK_UPSIDE_DOWN = Kind("back-upside-down", "H5", Severity.WARNING)
WRONG_ANSWER = Kind("wrong-answer", "H1")
ANSWER_SHORTENED = Kind("answer-shortened", "H10", Severity.WARNING)

_COARSER = "Build again, with a shorter link, a larger --card-size or darker ink if it stays."


def prove_cards(
    files: Sequence[Path],
    deck: Deck,
    setup: PrintSetup | None,
    promise: Promise | None,
    progress: Progress = no_progress,
) -> tuple[Proof, int]:
    """The proof with its findings, and how many cards it read."""
    proof, judge = Proof(files, setup, "H4", middle_of_back), _Judge(deck, promise)
    for card in proof.cards(progress):
        proof.add(*judge.card(card))
    proof.add(*judge.backs.findings())
    if proof.is_whole:
        proof.add(*judge.absent(files[0].name))
    return proof, len(judge.seen)


@dataclass
class _Judge:
    deck: Deck
    promise: Promise | None
    seen: dict[str, str] = field(default_factory=dict)  # by code, where its card is
    backs: Backs = field(default_factory=lambda: Backs("cards", "H4"))

    def __post_init__(self) -> None:
        # A row that the user copied repeats a code; the printed one is the one that is unchanged.
        self._songs = {song.code: song for song in sorted(self.deck.cards, key=self._is_unchanged)}
        self._promised = set(self.promise.codes) if self.promise else set()

    def card(self, card: CutCard) -> Iterator[Finding]:
        answer = read_answer(card.front)
        if answer is None:
            yield CARD_EXTRA.at(card.where, "This is no song card: it has no year.", BUILD_AGAIN)
            return
        where, song = f"card {answer.code} ({card.where})", self._songs.get(answer.code)
        if first := self.seen.get(answer.code):
            yield CARD_EXTRA.at(where, f"The card is in the PDF twice, also at {first}.", BUILD_AGAIN)
            return
        self.seen[answer.code] = card.where
        if self.promise and answer.code not in self._promised:
            yield CARD_EXTRA.at(where, "The last build did not put this card in the PDF.", BUILD_AGAIN)
        elif song is None:
            problem = f"{answer.artist} – {answer.title} is in the PDF, but has no card in deck.csv now."
            yield PDF_OUTDATED.at(where, problem, "Build again, or take this card out of the deck.")
        else:
            yield from self._front(where, answer, song)
        if card.back:
            yield from self._back(where, card.back, card.is_aligned, answer, song)

    def absent(self, file_name: str) -> Iterator[Finding]:
        for song in self.deck.cards:
            is_the_printed_row = self._songs[song.code] is song
            if song.code in self.seen and is_the_printed_row:
                continue
            if not self.promise or (song.code in self._promised and is_the_printed_row):
                yield CARD_MISSING.at(place_of(song), f"{song.name} is not in {file_name}.", BUILD_AGAIN)
            elif not self._is_unchanged(song):
                is_new = song.code not in self.promise.ever_printed or not is_the_printed_row
                what = "has no card yet" if is_new else "was changed after its card was printed"
                yield PDF_OUTDATED.at(place_of(song), f"{song.name} {what}.", REPRINT)

    def _is_unchanged(self, song: Song) -> bool:
        return bool(self.promise and self.promise.is_unchanged(song.code, card_content(song, self.deck.name)))

    def _front(self, where: str, answer: Answer, song: Song) -> Iterator[Finding]:
        texts = {
            "year": (answer.year, str(song.year)),
            "artist": (answer.artist, song.artist),
            "title": (answer.title, song.title),
            "deck name": (answer.deck, self.deck.name),
        }
        differences = "; ".join(
            f'its {part} is "{printed}" in the PDF and "{text}" in deck.csv'
            for part, (printed, text) in texts.items()
            if not says(printed, text)
        )
        if not self._is_unchanged(song) and (differences or self.promise):
            problem = f"{song.name} was changed after the build: {differences or 'its link differs'}."
            yield PDF_OUTDATED.at(f"{song.origin}, {where}", problem, REPRINT)
        elif differences or answer.is_hidden:
            problem = f"The answer for {song.name} is wrong: {differences or 'its year cannot be seen'}."
            yield WRONG_ANSWER.at(where, problem, BUILD_AGAIN)
        elif cut := [part for part in ("artist", "title") if is_shortened(*texts[part])]:
            problem = f"The card has room for only the start of the {' and '.join(cut)} of {song.name[:60]}."
            yield ANSWER_SHORTENED.at(f"{song.origin}, {where}", problem, "Shorten it in deck.csv.")

    def _back(
        self, where: str, back: Side, is_aligned: bool, answer: Answer, song: Song | None
    ) -> Iterator[Finding]:
        picture = back.picture(SHARP_DPI)
        read, path = scan(picture), qr_path(back)
        code = next((ink for ink in back.texts if ink.text.strip() == answer.code), None)
        name = song.name if song else answer.title
        if read.text is None:
            yield QR_UNREADABLE.at(where, f"The QR code of {name} cannot be read.", _COARSER)
        elif code is None:
            other = self.deck.find(read.text)
            plays = f", which plays {other.name}" if other else ""
            yield WRONG_BACK.at(where, f"Behind {name} lies the back of another card{plays}.", BUILD_AGAIN)
        elif song and read.text != song.qr_text and (self._is_unchanged(song) or not self.promise):
            problem = f"The QR code of {name} holds {read.text[:100]}, and deck.csv has {song.qr_text[:100]}."
            yield (QR_WRONG_LINK if self.promise else PDF_OUTDATED).at(where, problem, BUILD_AGAIN)
        elif read.fails:
            yield QR_FRAGILE.at(where, f"The QR code of {name} cannot be read {read.fails}.", _COARSER)
        elif code.angle != (180 if back.is_upside_down else 0):
            yield BACK_UPSIDE_DOWN.at(where, f"The two sides of {name} are not the same way up.", BUILD_AGAIN)
        elif is_aligned and path:
            self.backs.add(where, back, picture, (path.box, code.box), (path.fill, code.fill))
