"""The judge alone, with no server: each doubt has its name."""

import pytest

from deckforge.lookup.dossier import Dossier
from deckforge.lookup.judge import judge
from deckforge.lookup.matching import Wanted
from deckforge.lookup.records import parse_group, parse_recording
from tests.stand_ins.musicbrainz_catalogue import Catalogue, album, bootleg, compilation, single

BAND, TITLE = "Ada Vox", "Paper Moon"


def dossier(recordings, groups=(), artist=BAND):
    catalogue = Catalogue()
    for records in recordings:
        catalogue.add(artist, TITLE, *records)
    for record in groups:
        catalogue.add_record(artist, record)
    hits = map(parse_recording, catalogue.recordings.values()), map(parse_group, catalogue.groups.values())
    return Dossier(Wanted(BAND, TITLE), *map(tuple, hits))


HIT = [single(TITLE, "1984"), album("Night", "1984")]
THIN = [album("Night", "1984")]


@pytest.mark.parametrize(
    ("evidence", "status", "reason"),
    [
        (dossier([HIT, [bootleg("1980")]]), "sure", "unofficial-ignored"),
        (dossier([HIT, [compilation("1970")]]), "sure", "stray-ignored"),
        (dossier([THIN, [compilation("1970")]]), "check", "earlier-release"),
        (dossier([THIN, *([bootleg(year)] for year in ("1970", "1972", "1975"))]), "check", "many-bootlegs"),
        (dossier([THIN], [album(TITLE, "1979")]), "check", "title-album"),
        (dossier([], [single(TITLE, "1984")]), "check", "lone-single"),
        (dossier([HIT, [album("Slip", "1961")]]), "check", "stray-date"),
        (dossier([HIT], artist="The Ada Vox Trio"), "check", "other-credit"),
        (dossier([[compilation("1984")]]), "check", "no-original"),
        (dossier([HIT])._replace(gaps=("singles",)), "check", "incomplete"),
    ],
)
def test_reasons_are_named_and_do_not_depend_on_the_order_of_hits(evidence, status, reason):
    verdict = judge(evidence)
    assert (verdict.year, verdict.status) == (1984, status)
    assert [each.name for each in verdict.reasons] == ["release", reason]
    assert (
        judge(evidence._replace(recordings=evidence.recordings[::-1], groups=evidence.groups[::-1]))
        == verdict
    )
