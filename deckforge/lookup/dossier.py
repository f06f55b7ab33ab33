"""All that was found out about one song: what the cache keeps and the judge reads."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from deckforge.lookup.matching import Wanted
from deckforge.lookup.records import Group, Recording, stored_group, stored_recording
from deckforge.lookup.sightings import Sighting, sightings_of


class Dossier(NamedTuple):
    wanted: Wanted  # in MusicBrainz's spelling, where ours found nothing
    recordings: tuple[Recording, ...] = ()
    groups: tuple[Group, ...] = ()  # those named like the song
    group_years: Mapping[str, int] = {}  # first editions of the groups that the recordings are on
    guessed_spelling: bool = False
    gaps: tuple[str, ...] = ()  # what could not be asked, or not be read to its end

    def sightings(self) -> list[Sighting]:
        years = {group.id: group.year for group in self.groups if group.year} | dict(self.group_years)
        return sightings_of(self.wanted, self.recordings, self.groups, years)


def stored_dossier(row: Sequence[Any]) -> Dossier:
    wanted, recordings, groups, group_years, guessed_spelling, gaps = row
    return Dossier(
        Wanted(*wanted),
        tuple(map(stored_recording, recordings)),
        tuple(map(stored_group, groups)),
        dict(group_years),
        guessed_spelling,
        tuple(gaps),
    )
