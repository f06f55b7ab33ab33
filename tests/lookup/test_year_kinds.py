"""Each kind of trap, through the real client, the stand-in and the judge."""

from dataclasses import replace

import pytest

from benchmarks.year_accuracy import outcomes
from deckforge.lookup.candidates import read_candidates
from deckforge.songs.song import Song
from tests.lookup.year_lookups import dated
from tests.stand_ins.musicbrainz_catalogue import (
    Catalogue,
    Record,
    album,
    bootleg,
    compilation,
    concert,
    credit,
    single,
)

BAND, TITLE = "The Lanterns", "Paper Moon"
SONG = Song(BAND, TITLE)
ISRC = "ZZABC0900001"


def hit(artist=BAND, title=TITLE, year=1984, **more):
    return Catalogue().add(
        artist, title, single(title, f"{year}-05"), album("Night", f"{year}-09-03"), **more
    )


def answer(catalogue, song=SONG, **options):
    found = dated(catalogue, song, **options)
    return found.year, found.status


def test_a_sure_year_names_its_release_and_links_to_it():
    catalogue = hit()
    found = dated(catalogue, SONG)
    assert (found.year, found.status, found.evidence) == (1984, "sure", "1984: single “Paper Moon”.")
    assert found.musicbrainz == f"https://musicbrainz.org/recording/{next(iter(catalogue.recordings))}"


@pytest.mark.parametrize("note", ["Remastered 2011", "Live", "Acoustic", "Club Remix", "Re-Recorded"])
def test_a_version_gets_the_year_of_the_original(note):
    catalogue = hit().add(BAND, f"{TITLE} ({note})", album("Again", "2011"), isrc=ISRC)
    assert answer(catalogue, Song(BAND, f"{TITLE} - {note}", isrc=ISRC, album_year=2011)) == (1984, "sure")


def test_a_reissue_ranked_first_does_not_date_yellow_submarine():
    title = "Yellow Submarine"
    catalogue = Catalogue().add("The Beatles", title, compilation("1980"))
    catalogue.add(
        "The Beatles", title, single(f"{title} / Eleanor Rigby", "1966-08-05"), album("Revolver", "1966")
    )
    catalogue.add("The Beatles", title, album(title, "1969", secondary=("Soundtrack",)))
    assert answer(catalogue, Song("The Beatles", title)) == (1966, "sure")


def test_an_unplugged_take_gets_the_studio_year():
    catalogue = Catalogue().add("Patent Ochsner", "Bälpmoos", album("Schlachtplatte", "1991"))
    catalogue.add("Patent Ochsner", "Bälpmoos (MTV Unplugged)", concert("2022"))
    assert answer(catalogue, Song("Patent Ochsner", "Bälpmoos - MTV Unplugged")) == (1991, "sure")


def test_a_cover_gets_the_covering_artists_year():
    assert answer(hit().add("Old Timer", TITLE, single(TITLE, "1961"))) == (1984, "sure")


@pytest.mark.parametrize(
    "imitator",
    [
        "They Play The Lanterns",
        "The Lanterns Tribute Band",
        [credit("Karaoke Stars", " feat. "), credit(BAND)],
    ],
)
def test_imitators_are_not_the_artist(imitator):
    assert answer(hit().add(imitator, TITLE, album("Like Them", "1979", "1980"))) == (1984, "sure")
    assert answer(Catalogue().add(imitator, TITLE, album("Like Them", "1999"))) == (None, "unknown")


def test_a_playlist_that_names_a_karaoke_act_is_questioned():
    assert answer(hit("Karaoke Stars", year=2010), Song("Karaoke Stars", TITLE)) == (2010, "check")


def namesakes():
    catalogue = Catalogue().add(
        [credit(BAND, who="older")], TITLE, album("Ours", "1967"), album("More", "1968")
    )
    editions = album("Night", "1991", "1991-09", "1992", "2011")
    return catalogue.add(BAND, TITLE, editions, isrc="ZZABC9100001")


def test_namesakes_are_doubted_and_the_better_known_one_is_taken():
    found = dated(namesakes(), SONG)
    assert (found.year, found.status) == (1991, "check")
    assert 1967 in [each.year for each in read_candidates(found.candidates)]


def test_an_isrc_or_an_album_year_tells_namesakes_apart():
    assert answer(namesakes(), replace(SONG, isrc="zz-abc-91-00001")) == (1991, "sure")
    assert answer(namesakes(), replace(SONG, album_year=1970)) == (1967, "sure")


def test_a_recording_id_tells_namesakes_apart():
    catalogue = namesakes()
    assert answer(catalogue, replace(SONG, recording_id=next(iter(catalogue.recordings)))) == (1967, "sure")


def test_an_isrc_that_sits_on_another_song_is_ignored():
    catalogue = hit(isrc=ISRC).add(BAND, "Another Song", album("First", "1979"), isrc=ISRC)
    assert answer(catalogue, replace(SONG, isrc=ISRC)) == (1984, "sure")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Lanterns", BAND),
        ("Ada Vox, Bo Lind", [credit("Ada Vox", " feat. "), credit("Bo Lind")]),
        ("Bo Lind & Ada Vox", [credit("Ada Vox", " & "), credit("Bo Lind")]),
        ("Ada Vox", [credit("Ada Vox", " feat. "), credit("Bo Lind")]),
        ("Ada Vox feat. Bo Lind", "Ada Vox"),
        ("Ada Vox Bo Lind", [credit("Ada Vox", " & "), credit("Bo Lind")]),
        ("Ada Vox", "Ada Vox and the Echoes"),
        ("Rain, Sun & Snow", "Rain, Sun & Snow"),
        ("Rain Sun and Snow", "Rain, Sun & Snow"),
        ("Zoe Muller", "Zoë Müller"),
        ("Guns N' Poses", "Guns N’ Poses"),
        ("New Name", [credit("Old Name", known_as="New Name")]),
        ("Lin Yue", [credit("林月", aliases=["Lin Yue"])]),
        ("Кино", "Кино"),
        ("!!!", "!!!"),
    ],
)
def test_spellings_of_an_artist(ours, theirs):
    assert answer(hit(theirs), Song(ours, TITLE)) == (1984, "sure")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Don't Go", "Don’t Go"),
        ("Boy in the Boat", "The Boy in the Boat"),
        ("Salt & Sea", "Salt and Sea"),
        ("Sweet Sleep", "Sweet Sleep (Is Made of This)"),
        ("(I Just) Fell Over", "Fell Over"),
        ("Lady - Hear Me", "Lady (Hear Me)"),
        ("Wall, Pt. 2", "Wall, Part 2"),
        ("Free Fall", "Freefall"),
        ("Live and Let Lie", "Live and Let Lie"),
        ("Группа крови", "Группа крови"),
        ("稻香", "稻香"),
        ('Say "Yes" OR NOT', "Say “Yes” or Not"),
        (
            "This AND That / Those [x] \\ {y} +1: a* ~b ^2 (c",
            "This and That / Those [x] \\ {y} +1: a* ~b ^2 (c",
        ),
        ("?", "?"),
    ],
)
def test_spellings_of_a_title(ours, theirs):
    assert answer(hit(title=theirs), Song(BAND, ours)) == (1984, "sure")


@pytest.mark.parametrize(
    "other", ["Paper Moon Rising", "Paper Moon (Part 2)", "Paper Moon (reprise)", "Paper Moon II"]
)
def test_a_longer_title_is_another_song(other):
    assert answer(hit().add(BAND, other, single(other, "1975"), album("Old", "1975"))) == (1984, "sure")


def test_a_title_cannot_add_terms_to_the_query():
    assert answer(hit(), Song(BAND, 'x" OR recording:"Moon\\'))[0] is None


@pytest.mark.parametrize("song", [Song("The Lanturns", TITLE), Song(BAND, "Papper Moon")])
def test_a_misspelt_song_is_found_but_not_sure(song):
    found = dated(hit(), song)
    assert (found.year, found.status) == (1984, "check")
    assert f"{BAND} – {TITLE}" in found.evidence


def test_an_alias_is_followed_when_only_a_bootleg_uses_our_spelling():
    catalogue = hit([credit("林月", aliases=["Lin Yue"])])
    catalogue.add([credit("Lin Yue", known_as="林月")], TITLE, bootleg("1990"))
    assert answer(catalogue, Song("Lin Yue", TITLE)) == (1984, "sure")


def test_half_of_a_duos_name_is_someone_else():
    catalogue = hit("Sam & Max").add("Sam", TITLE, single(TITLE, "1970"), album("Solo", "1970"))
    assert answer(catalogue, Song("Sam & Max", TITLE)) == (1984, "sure")
    assert answer(hit("Sam"), Song("Sam & Max", TITLE)) == (1984, "check")


def test_a_later_duet_is_not_the_solo_song():
    duet = [credit("Ada Vox", " & "), credit("Bo Lind")]
    catalogue = hit("Ada Vox", year=1974).add(duet, TITLE, Record("Together", "Single", ("1991",)))
    assert answer(catalogue, Song("Ada Vox, Bo Lind", TITLE)) == (1991, "check")
    assert answer(catalogue, Song("Ada Vox", TITLE)) == (1974, "sure")


def test_a_single_comes_before_its_album():
    catalogue = Catalogue().add(BAND, TITLE, album("Night", "1984-02", "1984", "1984-03"))
    catalogue.add_record(BAND, single(TITLE, "1983-11"))
    assert answer(catalogue) == (1983, "sure")


def test_a_release_group_rescues_an_old_song():
    catalogue = Catalogue().add(BAND, TITLE, compilation("1977"))
    catalogue.add_record(BAND, single(TITLE, "1957-09-24"))
    assert answer(catalogue) == (1957, "check")


def test_an_album_named_like_a_later_song_does_not_date_it():
    catalogue = hit()
    catalogue.add_record(BAND, album(TITLE, "1979"))
    assert answer(catalogue) == (1984, "sure")


@pytest.mark.parametrize(
    ("record", "comment"),
    [
        (bootleg("1982"), ""),
        (concert("1981", status="Bootleg"), "live"),
        (single(TITLE, "1983-12", status="Promotion"), ""),
        (album("Tape", "1982", secondary=("Demo",)), ""),
        (album("Tape", "1982"), "demo"),
        (compilation("1970"), ""),
        (album("Placeholder", "1900-01-01"), ""),
    ],
)
def test_bootlegs_demos_and_one_stray_date_do_not_count(record, comment):
    assert answer(hit().add(BAND, TITLE, record, comment=comment)) == (1984, "sure")


def test_a_promo_or_a_bootleg_does_not_date_its_recording_or_its_group():
    real = single(TITLE, "1984-01")
    promo = replace(real, dates=("1983-12",), status="Promotion")
    assert answer(Catalogue().add(BAND, TITLE, real, promo, bootleg("1980"), album("Night", "1984"))) == (
        1984,
        "sure",
    )


def test_a_lone_album_long_before_the_hit_is_a_slip():
    assert answer(hit().add(BAND, TITLE, album("Slip", "1961"))) == (1984, "check")


@pytest.mark.parametrize("stray", ["1975", "1982", "1983"])
def test_one_edition_that_leads_all_the_others_is_doubted(stray):
    assert answer(Catalogue().add(BAND, TITLE, album("Night", stray, *["1984"] * 5)))[1] == "check"


def test_an_old_album_with_one_reissue_is_sure():
    assert answer(Catalogue().add(BAND, TITLE, album("Night", "1968", "1995"))) == (1968, "sure")


def test_an_early_version_is_kept_against_a_rerecording():
    assert answer(hit().add(BAND, TITLE, album("Early", "1979"))) == (1979, "check")
    assert answer(hit().add(BAND, TITLE, album("Early", "1979", "1979-10"))) == (1979, "sure")


def test_several_earlier_compilations_outweigh_a_late_album():
    catalogue = Catalogue().add(BAND, TITLE, album("Budget", "1995"))
    catalogue.add(BAND, TITLE, compilation("1972")).add(BAND, TITLE, compilation("1980"))
    assert answer(catalogue) == (1972, "check")


@pytest.mark.parametrize(
    ("record", "more"),
    [
        (compilation("2003"), {}),
        (album("The Very Best of The Lanterns", "2003"), {}),
        (album("Summer", "2003", various=True), {}),
        (album("A Film", "2003", various=True, secondary=("Soundtrack",)), {}),
        (concert("2003"), {}),
        (album("Tour", "2003"), {"comment": "live, 2002: Oslo"}),
        (album("Again", "2003"), {"comment": "re‐recording"}),
        (album("Clips", "2003"), {"video": True}),
        (album("Night", "2003", status=None), {}),
        (Record("Untyped", None, ("2003",)), {}),
        (album("Night", None), {"first": "2003"}),
    ],
)
def test_without_a_first_release_no_year_is_sure(record, more):
    assert answer(Catalogue().add(BAND, TITLE, record, **more)) == (2003, "check")


def test_a_bonus_track_does_not_get_its_albums_year():
    deluxe = album("Night", "2008", first="1982", edition="Night 25")
    assert answer(Catalogue().add(BAND, TITLE, deluxe)) == (2008, "check")
    assert answer(Catalogue().add(BAND, TITLE, deluxe, single(TITLE, "1984"))) == (1984, "sure")


def test_an_album_known_only_from_its_reissue_gets_its_first_year():
    catalogue = Catalogue().add(BAND, TITLE, album("Night", "1995", first="1974"))
    assert answer(catalogue) == (1974, "check")
    assert answer(catalogue.add(BAND, TITLE, single(TITLE, "1984"), compilation("1986"))) == (1974, "check")


def test_missing_and_partial_dates():
    catalogue = Catalogue().add(BAND, TITLE, album("Night", None, "1984"), single(TITLE, "1984-05", None))
    assert answer(catalogue.add(BAND, TITLE)) == (1984, "sure")
    assert answer(Catalogue().add(BAND, TITLE, album("Night", None))) == (None, "unknown")


def test_bootlegs_alone_give_no_year():
    assert answer(Catalogue().add(BAND, TITLE, bootleg("2002"))) == (None, "unknown")


def test_the_playlists_album_is_an_upper_bound_and_never_the_only_source():
    assert answer(hit(), replace(SONG, album_year=1979)) == (1979, "check")
    assert answer(hit(), replace(SONG, album_year=1900)) == (1984, "sure")
    assert answer(Catalogue(), replace(SONG, album_year=1979)) == (None, "unknown")


def test_an_older_isrc_and_an_album_from_the_age_of_singles_are_doubts():
    catalogue = Catalogue().add(BAND, TITLE, album("Night", "1998"))
    assert answer(catalogue) == (1998, "sure")
    assert answer(catalogue, replace(SONG, isrc="ZZABC7100001")) == (1998, "check")
    assert answer(Catalogue().add(BAND, TITLE, album("Night", "1958"))) == (1958, "check")


def test_a_guessed_name_is_never_sure():
    assert answer(hit(), replace(SONG, name_doubt="taken from a video's title")) == (1984, "check")


@pytest.mark.parametrize("seed", range(3))
def test_the_original_is_found_among_more_hits_than_a_page_holds(seed):
    catalogue = Catalogue().add(BAND, TITLE, album("Night", "1984", "1984-03"), compilation("1990"))
    for number in range(400):
        catalogue.add(BAND, TITLE, compilation(str(1986 + number % 35)))
    assert answer(catalogue, seed=seed) == (1984, "sure")


def test_a_year_that_overflows_its_page_is_paged_through_or_doubted():
    catalogue = hit()
    for _ in range(110):
        catalogue.add(BAND, TITLE, compilation("1984"))
    assert answer(catalogue) == (1984, "sure")
    assert answer(catalogue, page_size=5) == (1984, "check")


def test_really_recorded_answers_are_never_sure_and_wrong(shared):
    for each in outcomes(shared / "musicbrainz"):
        if each.song.status == "sure":
            assert each.song.year == each.true_year, each.file
        if each.has_original:
            assert each.song.year == each.true_year, each.file
