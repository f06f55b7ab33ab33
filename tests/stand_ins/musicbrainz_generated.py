"""Made-up songs with known years, and as many reissues, concerts and bootlegs as real hits collect."""

import random

from deckforge.songs.song import Song
from tests.stand_ins.musicbrainz_catalogue import Catalogue, album, bootleg, compilation, concert, single

_SYLLABLES = ["ba", "do", "fe", "gi", "ka", "lu", "mo", "ne", "pi", "ra", "so", "tu", "vi", "wa", "ze"]
_THIS_YEAR = 2025


def generated(count, *, seed=0, most_hits=550, with_isrc=False):
    """A catalogue, songs without years, and their true years.

    Recordings a song: 2 to 30 for half of them, up to 100 for a third, hundreds for the rest. Three in four
    had a single; one in ten has no album; one in six has an earlier bootleg or a misdated compilation.
    """
    chance = random.Random(seed)
    catalogue, songs, years = Catalogue(), [], []
    for number in range(count):
        artist, title, year = _name(chance), _name(chance), chance.randint(1960, _THIS_YEAR - 1)
        isrc = f"ZZABC{year % 100:02}{number:05}"
        shape = chance.random()
        originals = [single(title, *_dates(chance, year, 3))] if shape < 0.75 else []
        if shape > 0.1:
            album_year = year + (bool(originals) and chance.random() < 0.3)
            later = [str(chance.randint(album_year, _THIS_YEAR)) for _ in range(chance.randint(0, 6))]
            originals.append(album(_name(chance), *_dates(chance, album_year, 4), *later))
        reuses = [compilation(str(chance.randint(year, _THIS_YEAR))) for _ in range(chance.randint(0, 12))]
        catalogue.add(artist, title, *originals, *reuses, isrc=isrc)
        if chance.random() < 1 / 6:
            catalogue.add(
                artist, title, chance.choice([bootleg, compilation])(str(year - chance.randint(1, 9)))
            )
        low, high = chance.choices([(1, 30), (30, 100), (100, 550)], [3, 2, 1])[0]
        for _ in range(min(chance.randint(low, high), most_hits)):
            _add_later_recording(catalogue, chance, artist, title, year)
        songs.append(Song(artist, title, url=f"https://example.org/{number}", isrc=isrc if with_isrc else ""))
        years.append(year)
    return catalogue, songs, years


def _add_later_recording(catalogue, chance, artist, title, year):
    date = str(max(chance.randint(year, _THIS_YEAR), chance.randint(year, _THIS_YEAR)))
    kind = chance.random()
    if kind < 0.5:
        catalogue.add(artist, title, compilation(date))
    elif kind < 0.8:
        catalogue.add(artist, title, concert(chance.choice([date, None]), status="Bootleg"), comment="live")
    elif kind < 0.92:
        catalogue.add(artist, title, concert(date))
    else:
        catalogue.add(artist, f"{title} (club remix)", compilation(date))


def _name(chance):
    return " ".join("".join(chance.choices(_SYLLABLES, k=3)).title() for _ in range(2))


def _dates(chance, year, most):
    return [chance.choice([f"{year}", f"{year}-06", f"{year}-11-20"]) for _ in range(chance.randint(1, most))]
