"""Whether the cache and MusicBrainz work from this computer, for `deckforge doctor`."""

import tempfile
from functools import partial
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.lookup.batching import Batcher
from deckforge.lookup.cache import Cache
from deckforge.lookup.dossier import Dossier
from deckforge.lookup.inquiry import inquire
from deckforge.lookup.judge import judge
from deckforge.lookup.matching import Wanted
from deckforge.lookup.musicbrainz import MusicBrainz
from deckforge.services.probe import Probe

KNOWN_YEARS = {
    Wanted("ABBA", "Waterloo"): 1974,
    Wanted("Rick Astley", "Never Gonna Give You Up"): 1987,
    Wanted("Adele", "Rolling in the Deep"): 2010,
}


def probe_cache() -> Probe:
    try:
        with Cache() as cache:
            cache.put("doctor", "probe", True, expires_days=0)
            return Probe("Cache", not cache.notice, cache.notice or str(cache.path))
    except DeckforgeError as error:
        return Probe("Cache", False, str(error))


def probe_musicbrainz(url: str | None) -> Probe:
    """With an empty cache of its own: an old answer says nothing about the service today."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Cache(Path(folder) / "probe.sqlite") as cache,
        MusicBrainz(url, cache) as service,
    ):
        batcher: Batcher[Dossier] = Batcher(service, cache)
        dossiers = dict(batcher.run([partial(inquire, song) for song in KNOWN_YEARS]))
    if batcher.trouble:
        advice = "Years that are neither given nor cached will be missing or doubtful."
        return Probe(service.name, False, f"{batcher.trouble}. {advice}")
    wrong = [
        f"{song.title} came out as {found or 'unknown'}, not {year}"
        for number, (song, year) in enumerate(KNOWN_YEARS.items())
        if (found := judge(dossiers[number]).year) != year
    ]
    if wrong:
        return Probe(service.name, False, f"it answers, but {'; '.join(wrong)}.")
    return Probe(service.name, True, f"{len(KNOWN_YEARS)} well-known songs got their right years")
