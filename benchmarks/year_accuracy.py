"""The years of really recorded MusicBrainz answers, beside taking the first hit and the oldest hit.

These few songs prove traps; they measure no accuracy.
"""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from deckforge.lookup.cache import Cache
from deckforge.lookup.years import find_years
from deckforge.songs.names import same_title
from deckforge.songs.song import Song, Status
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue

RECORDED = Path(__file__).parents[2] / "shared" / "musicbrainz"

# Model-labelled: the true year, and whether the answer holds a release of that year. Flattened files
# bring their own year.
_TEEN_SPIRIT = ("Nirvana", "Smells Like Teen Spirit", 1991)
_SEARCHES = {
    "a-tribe-called-quest-the-hop": ("A Tribe Called Quest", "The Hop", 1996, True),
    "bob-marley-the-wailers-no-woman-no-cry": ("Bob Marley & The Wailers", "No Woman No Cry", 1974, True),
    "calexico-alone-again-or": ("Calexico", "Alone Again Or", 2003, True),
    "dua-lipa-blow-your-mind-mwah": ("Dua Lipa", "Blow Your Mind (Mwah)", 2016, True),
    "jay-chou-dao-xiang": ("周杰倫", "稻香", 2008, True),
    "manfred-manns-earth-band-the-runner": ("Manfred Mann's Earth Band", "The Runner", 1984, False),
    "nirvana-smells-like-teen-spirit-by-rgid": (*_TEEN_SPIRIT, True),
    "nirvana-smells-like-teen-spirit-limit-5": (*_TEEN_SPIRIT, False),
    "nirvana-smells-like-teen-spirit-negative-filters": (*_TEEN_SPIRIT, False),
    "paul-simon-boy-in-the-bubble": ("Paul Simon", "The Boy in the Bubble", 1986, False),
    "queen-bohemian-rhapsody": ("Queen", "Bohemian Rhapsody", 1975, False),
    "queen-we-will-rock-you": ("Queen", "We Will Rock You", 1977, False),
    # The band had it out as Saron Gas, on the 2001 reissue of Fragile, before Disclaimer in 2002.
    "seether-gasoline": ("Seether", "Gasoline", 2001, True),
}


class Outcome(NamedTuple):
    file: str
    true_year: int
    has_original: bool
    song: Song
    first_hit: int | None
    oldest_hit: int | None


def outcomes(recorded: Path) -> Iterator[Outcome]:
    cases = {recorded / "recording-search" / f"{name}.json": case for name, case in _SEARCHES.items()}
    for path in sorted((recorded / "flattened").glob("*.json")):
        answer = json.loads(path.read_text(encoding="utf-8"))
        cases[path] = (answer["artist"], answer["title"], answer["expectedYear"], True)
    for path, (artist, title, year, has_original) in cases.items():
        catalogue = Catalogue().add_recorded(path)
        catalogue.add_recorded(recorded / "release-group-search" / "natty-dread.json")
        with (
            tempfile.TemporaryDirectory() as home,
            patch.dict(os.environ, DECKFORGE_HOME=home),
            MusicBrainzStandIn(catalogue) as server,
            Cache() as cache,
        ):
            [song], _ = find_years([Song(artist, title)], cache=cache, musicbrainz_url=server.url)
        hits = [hit for hit in catalogue.recordings.values() if same_title(hit["title"], title)]
        dates = [hit.get("first-release-date") for hit in hits]
        years = [int(date[:4]) for date in dates if date]
        yield Outcome(f"{path.parent.name}/{path.stem}", year, has_original, song, years[0], min(years))


def main() -> None:
    if not RECORDED.is_dir():
        print("Years of recorded songs: skipped, there is no sample data beside the checkout.")
        return
    found = list(outcomes(RECORDED))
    print(f"{'recorded answer':<68}{'true':>5}{'ours':>6} {'status':<8}{'first':>6}{'oldest':>7}")
    for each in found:
        print(
            f"{each.file + ('' if each.has_original else ' *'):<68}{each.true_year:>5}"
            f"{each.song.year or '-':>6} {each.song.status:<8}{each.first_hit:>6}{each.oldest_hit:>7}"
        )
    for has_original, heading in ((True, "with the original"), (False, "without the original (*)")):
        some = [each for each in found if each.has_original is has_original]
        print(
            f"\n{f'{len(some)} answers {heading}':<38}{'exact':>6}{'within a year':>15}{'wrong but sure':>16}"
        )
        _row(
            "deckforge", [(each.true_year, each.song.year, each.song.status is Status.SURE) for each in some]
        )
        # A baseline has no way to say that it is unsure.
        _row("first hit", [(each.true_year, each.first_hit, True) for each in some])
        _row("oldest hit", [(each.true_year, each.oldest_hit, True) for each in some])


def _row(name: str, answers: list[tuple[int, int | None, bool]]) -> None:
    exact = sum(year == true for true, year, _ in answers)
    near = sum(year is not None and abs(year - true) <= 1 for true, year, _ in answers)
    wrong_but_sure = sum(is_sure and year != true for true, year, is_sure in answers)
    print(f"{name:<38}{exact:>6}{near:>15}{wrong_but_sure:>16}")


if __name__ == "__main__":
    main()
