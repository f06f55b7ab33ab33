"""What can be wrong with a Hitster deck's songs. Every build runs these checks, so they are quick."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from urllib.parse import unquote, urlsplit

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.hitster.checks_look import check_look as check_look
from deckforge.hitster.checks_repeats import check_repeats, place_of
from deckforge.hitster.rules import TARGET
from deckforge.plural import count
from deckforge.printing.text import missing_characters
from deckforge.songs.links import link_problem, parse_link
from deckforge.songs.names import artist_key, bare_title, credited_artists, fold
from deckforge.songs.song import Song, Status
from deckforge.songs.titles import spoken_title, version_of

YEAR_MISSING = Kind("year-missing", "H1")
YEAR_IMPOSSIBLE = Kind("year-impossible", "H1")
YEAR_FUTURE = Kind("year-future", "H1")
YEAR_EARLY = Kind("year-early", "H1", Severity.WARNING)
YEAR_TO_CHECK = Kind("year-to-check", "H1", Severity.WARNING)
YEAR_OF_VERSION = Kind("year-of-version", "H1", Severity.WARNING)
TITLE_MISSING = Kind("title-missing", "H10")
ARTIST_MISSING = Kind("artist-missing", "H10", Severity.WARNING)
CHARACTER_MISSING = Kind("character-missing", "H10")
LINK_MISSING = Kind("link-missing", "H3")
LINK_MALFORMED = Kind("link-malformed", "H3")
LINK_NOT_A_SONG = Kind("link-not-a-song", "H3")
LINK_TELLS = Kind("link-tells-answer", "H4", Severity.WARNING)
AUDIO_UNPLAYABLE = Kind("audio-unplayable", "H3")
TOO_FEW_CARDS = Kind("too-few-cards", "H6")
ARTIST_CROWDS = Kind("artist-crowds", "H10", Severity.WARNING)
DECADE_CROWDS = Kind("decade-crowds", "H4", Severity.WARNING)

_FIRST_RECORDS = 1900
_FIRST_REISSUES = 1990  # about when remasters, unplugged sets and anniversary editions became common
_LATER_VERSIONS = {
    "remaster": "a remaster",
    "live": "a live version",
    "re-recording": "a new recording",
    "acoustic": "an acoustic version",
}
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_SMALLEST_CROWD = 20  # cards; in a smaller deck, shares say nothing
_ARTIST_SHARE, _ARTIST_SONGS, _DECADE_SHARE = 0.1, 4, 0.5
_SHORTEST_WORD, _SHORTEST_RUN = 3, 8  # letters of a name that can be told in a link, apart and run together
_RIGHT_YEAR = "Write the year of the song's first release in the year column."


def check_songs(
    songs: Sequence[Song], *, players: int | None = None, folder: Path | None = None
) -> list[Finding]:
    """Songs that the user or a flag left out are not judged. `folder` is where the deck file lies."""
    wanted = [song for song in songs if not song.left_out]
    findings: list[Finding] = []
    for song in songs:
        findings += _check_characters(song)
        if not song.left_out:
            findings += [
                *_check_names(song),
                *_check_year(song),
                *_check_link(song),
                *_check_audio(song, folder),
            ]
    return [*findings, *check_repeats(wanted), *_check_size(wanted, players), *_check_spread(wanted)]


def _check_characters(song: Song) -> Iterator[Finding]:
    if song.left_out and song.left_out.isascii():
        return
    missing = missing_characters(f"{song.artist} {song.title}")
    # A build leaves such a song out, and names the characters as its reason.
    if missing and (not song.left_out or missing in song.left_out):
        is_blank = not set(song.title) - set(missing + " ")
        has_letters = any(unicodedata.category(character)[0] == "L" for character in missing)
        yield CHARACTER_MISSING.at(
            place_of(song),
            f"No font has {missing} in {song.name}.",
            "Write the name without it, or in Latin letters.",
            is_mild=not (is_blank or has_letters),
        )


def _check_names(song: Song) -> Iterator[Finding]:
    if not song.title:
        yield TITLE_MISSING.at(place_of(song), f"{song.name or 'A song'} has no title.", "Fill in the title.")
    elif not song.artist:
        yield ARTIST_MISSING.at(place_of(song), f"{song.name} has no artist.", "Fill in the artist.")


def _check_year(song: Song) -> Iterator[Finding]:
    if fault := song.year_fault:
        is_future = song.year is not None and date.today().year < song.year <= 9999
        is_missing = song.year is None and not song.unread_year
        kind = YEAR_MISSING if is_missing else YEAR_FUTURE if is_future else YEAR_IMPOSSIBLE
        advice = f"{_RIGHT_YEAR} A build looks up an empty one."
        yield kind.at(place_of(song), f"{song.name}: {fault}.", advice)
    elif song.status is Status.CHECK:
        advice = "Settle it with `deckforge review`, or write the right year in the year column."
        yield YEAR_TO_CHECK.at(place_of(song), f"{song.name}: the year {song.year} is doubtful.", advice)
    elif (song.year or 0) < _FIRST_RECORDS:
        problem = f"{song.name}: {song.year} is before records were sold."
        yield YEAR_EARLY.at(place_of(song), problem, "Mend the year, unless you mean when it was composed.")
    elif version := _version_that_dates(song):
        problem = (
            f'"{song.listed_as or song.title}" is {version}, and {song.year} may be that version\'s year.'
        )
        yield YEAR_OF_VERSION.at(place_of(song), problem, _RIGHT_YEAR)


def _version_that_dates(song: Song) -> str:
    """The later version that the title names, if the year could be that version's."""
    listed = song.title if version_of(song.title) else song.listed_as
    version, year = _LATER_VERSIONS.get(version_of(listed), "") if listed else "", song.year or 0
    if not version:
        return ""
    if named := _YEAR.findall(listed.replace(spoken_title(listed), "", 1)):
        return version if year >= min(map(int, named)) else ""
    is_settled = song.status is Status.SURE or ("year" in song.corrected and listed != song.title)
    return version if not is_settled and year >= max(_FIRST_REISSUES, song.album_year or 0) else ""


def _check_link(song: Song) -> Iterator[Finding]:
    advice = "Put the song's own link in the url column, or empty the cell to have a build look one up."
    link = parse_link(song.url)
    if not song.url:
        if not song.audio_file:
            advice = "Put its link in the url column, or build with a network to have one looked up."
            yield LINK_MISSING.at(place_of(song), f"{song.name} has no link.", advice)
    elif link and link.kind == "track":
        return
    elif problem := link_problem(song.url):
        kind = LINK_NOT_A_SONG if link and link.service != "other" else LINK_MALFORMED
        yield kind.at(place_of(song), f"{song.name}: {problem} ({song.url[:80]}).", advice)
    elif link and link.service == "other" and (told := _told_by(link.url, song)):
        problem = f"The link of {song.name} spells out its {told}, and a phone shows the link when it scans."
        yield LINK_TELLS.at(place_of(song), problem, "Use an address that says nothing about the song.")


def _told_by(url: str, song: Song) -> str:
    parts = urlsplit(url)
    path = fold(unquote(f"{parts.path} {parts.query} {parts.fragment}"))
    told = {
        "artist": _spells(f"{fold(parts.hostname or '')} {path}", credited_artists(song.artist)[0]),
        "title": _spells(path, bare_title(song.title)),
        "year": str(song.year) in path.split(),
    }
    return " and ".join(part for part, is_told in told.items() if is_told)


def _spells(text: str, name: str) -> bool:
    words = fold(name).removeprefix("the ")
    joined = words.replace(" ", "")
    if len(joined) < _SHORTEST_WORD and joined.isascii():
        return False
    is_apart = f" {words} " in f" {text} " or joined in text.split()
    return is_apart or (len(joined) >= _SHORTEST_RUN and joined in text.replace(" ", ""))


def _check_audio(song: Song, folder: Path | None) -> Iterator[Finding]:
    """A card without a link is played from its file by `deckforge dj`, and by nothing else."""
    if song.url or not song.audio_file or not (folder or Path(song.audio_file).is_absolute()):
        return
    from deckforge.dj.bare_audio import NoAudioError, check_file

    try:
        check_file(Path(folder or "", song.audio_file))
    except NoAudioError as error:
        advice = "Name a file that `deckforge dj` plays in the file column, or give the song a link."
        yield AUDIO_UNPLAYABLE.at(place_of(song), f"{song.name} has no link. {error}", advice)


def _check_size(songs: Sequence[Song], players: int | None) -> Iterator[Finding]:
    if players is None:
        return
    # Everyone can come close to the target before one reaches it, and wrong guesses use cards too.
    least, enough = players + TARGET - 1, TARGET * (players + 1)
    if len(songs) < enough:
        outcome = f"nobody can reach {TARGET} cards" if len(songs) < least else "the deck may run out"
        yield TOO_FEW_CARDS.at(
            "the deck",
            f"With {count(len(songs), 'card')} and {count(players, 'player')}, {outcome}.",
            f"Add about {enough - len(songs)} more, or play in teams.",
            is_mild=len(songs) >= least,
        )


def _check_spread(songs: Sequence[Song]) -> Iterator[Finding]:
    if len(songs) < _SMALLEST_CROWD:
        return
    names = {artist_key(song.artist): credited_artists(song.artist)[0] for song in songs if song.artist}
    most = max(_ARTIST_SONGS, int(_ARTIST_SHARE * len(songs)))
    for key, number in Counter(artist_key(song.artist) for song in songs if song.artist).items():
        if number > most:
            problem = (
                f"{number} of the {len(songs)} songs are by {names[key]}, so the artist is easy to guess."
            )
            yield ARTIST_CROWDS.at("the deck", problem, f"Build with --max-per-artist {most}, or add others.")
    decades = Counter(song.year // 10 * 10 for song in songs if song.year and not song.year_fault)
    for decade, number in decades.items():
        if number > _DECADE_SHARE * len(songs):
            problem = f"{number} of the {len(songs)} songs are from the {decade}s, so they are hard to place."
            advice = (
                "Add songs from other decades, unless you want it hard; `deckforge score deck` says which."
            )
            yield DECADE_CROWDS.at("the deck", problem, advice)
