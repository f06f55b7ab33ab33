from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge.lookup.batching import Batcher
from deckforge.lookup.cache import Cache
from deckforge.lookup.inquiry import inquire
from deckforge.lookup.matching import Wanted
from deckforge.lookup.musicbrainz import MusicBrainz
from deckforge.songs.song import Song
from tests.lookup.year_lookups import look_up, look_up_cold
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, Record, compilation, credit, single
from tests.stand_ins.musicbrainz_generated import generated

ARTISTS = ["Ada Vox", "The Owls", "Ada Vox, Bo Lind"]
TITLES = ["Moon", "Paper Moon", "Rain", "Rain (Again)", "Snow", "Fog"]


def messy_world(chance):
    """Songs that share artists and words, with namesakes, strays, versions and holes in their data."""
    catalogue, songs = Catalogue(), []
    pairs = chance.sample([(artist, title) for artist in ARTISTS for title in TITLES], 7)
    for number, (artist, title) in enumerate(pairs):
        isrc = f"ZZABC2000{number:03}"
        for _ in range(chance.choice([0, 1, 2, 4, 9, 25])):
            names = artist.split(", ")[: chance.randint(1, 2)]
            credits = [credit(name, " & ", who=chance.choice([None] * 9 + ["namesake"])) for name in names]
            records = [any_record(chance, title) for _ in range(chance.randint(0, 3))]
            comment = chance.choice(["", "", "", "live", "demo"])
            catalogue.add(credits, title, *records, comment=comment, isrc=chance.choice([None] * 5 + [isrc]))
        if chance.random() < 0.3:
            catalogue.add_record(artist, single(title, str(chance.randint(1960, 2020))))
        album_year = chance.choice([None, chance.randint(1960, 2020)])
        songs.append(Song(artist, title, isrc=chance.choice(["", isrc]), album_year=album_year))
    return catalogue, songs


def any_record(chance, title):
    year = chance.randint(1960, 2020)
    return Record(
        title=chance.choice([title, "Night", "Day", "Dusk", "Dawn"]),
        primary=chance.choice(["Album", "Album", "Single", None]),
        dates=tuple(chance.choice([None, f"{year}", f"{year}-03", f"{year + 1}"]) for _ in range(2)),
        secondary=chance.choice([(), (), ("Compilation",), ("Compilation",), ("Live",)]),
        status=chance.choice(["Official"] * 4 + ["Bootleg", "Promotion", None]),
        first=chance.choice([None] * 5 + [str(year - 6)]),
    )


def dossiers(server, songs):
    """The judge is pure, so equal dossiers mean equal answers; and they hide no difference."""
    inquiries = [
        partial(inquire, Wanted(song.artist, song.title), isrc=song.isrc, album_year=song.album_year)
        for song in songs
    ]
    with Cache(refresh=True) as cache, MusicBrainz(server.url, cache) as service:
        return [dossier for _, dossier in sorted(Batcher(service, cache).run(inquiries))]


@settings(max_examples=20)
@given(
    chance=st.randoms(use_true_random=True),
    page_size=st.sampled_from([20, 30, 100]),
    refusal=st.sampled_from([None, 400, 414]),
    longest_address=st.sampled_from([2500, 6000]),
)
def test_batching_never_changes_an_answer(chance, page_size, refusal, longest_address):
    catalogue, songs = messy_world(chance)
    with MusicBrainzStandIn(catalogue, seed=1, page_size=page_size) as server:
        alone = [dossiers(server, [song])[0] for song in songs]
    with MusicBrainzStandIn(
        catalogue, seed=2, page_size=page_size, longest_address=longest_address
    ) as server:
        server.fault = lambda request: (
            request.query.count("artistname") > 2 and chance.random() < 0.5 and refusal
        )
        assert dossiers(server, songs) == alone
        assert any(request.is_batch for request in server.requests)


def test_a_song_that_batches_lose_is_asked_for_alone():
    catalogue, songs, _ = generated(6, most_hits=5)
    catalogue.add("Old Timer", "Lost Song", compilation("1977"))
    catalogue.add_record("Old Timer", single("Lost Song", "1957"))
    with MusicBrainzStandIn(catalogue) as server:
        server.loses = "Lost Song"
        assert look_up_cold(server, [*songs, Song("Old Timer", "Lost Song")])[-1].year == 1957


def test_a_deck_costs_under_a_request_a_song_and_none_when_warm():
    catalogue, songs, years = generated(60, most_hits=150)
    with MusicBrainzStandIn(catalogue) as server:
        found, notices = look_up(server, songs)
        cold = len(server.requests)
        assert look_up(server, songs) == (found, notices)
        assert len(server.requests) == cold < 0.75 * len(songs)
    assert [song.year for song in found] == years


def test_a_server_that_refuses_every_batch_is_soon_asked_one_by_one():
    catalogue, songs, years = generated(30, most_hits=3)
    with MusicBrainzStandIn(catalogue) as server:
        server.fault = lambda request: request.is_batch and 400
        found, notices = look_up(server, songs)
    assert ([song.year for song in found], notices) == (years, [])
    assert sum(request.is_batch for request in server.requests) < 30
