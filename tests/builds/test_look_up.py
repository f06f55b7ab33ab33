"""Whole builds against the stand-ins."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from deckforge.songs.deck_file import read_deck, save_song
from deckforge.songs.song import Status
from tests.printed_deck import answers, deck_rows, edit, link, row_of, write_playlist
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, album, compilation, single

pytest_plugins = ["tests.stand_ins.services"]


def catalogue(year="1984"):
    records = Catalogue()
    records.add("Band", "Hit", single("Hit", year), album("First", year), compilation("1999", "2005"))
    records.add("Band", "Rarity", compilation("1999"))
    return records


@pytest.fixture
def musicbrainz():
    with MusicBrainzStandIn(catalogue()) as server:
        yield server


@pytest.fixture
def build(deckforge, musicbrainz, services):
    def run(playlist="party.csv", *flags):
        mirror = ("--musicbrainz-url", musicbrainz.url)
        outcome = deckforge("build", "hitster", "--playlist", playlist, "--out", "deck", *mirror, *flags)
        assert outcome.code == 0, outcome.err
        return outcome

    return run


def test_names_alone_become_cards_and_the_deck_then_needs_no_network(
    build, musicbrainz, services, private_home
):
    hit, rarity = services.add("Band", "Hit"), services.add("Band", "Rarity")
    outcome = build(
        write_playlist([("Band", "Hit - Remastered 2011"), ("Band", "Rarity")], header=("artist", "title"))
    )
    assert [(row["year"], row["status"]) for row in deck_rows()] == [("1984", "sure"), ("1999", "check")]
    assert set(answers()) == {hit.deezer_url, rarity.deezer_url}
    assert "Rarity" in outcome.out
    assert "iTunes" in row_of("Rarity")["evidence"]

    before, asked = deck_rows(), (len(musicbrainz.requests), len(services.requests))
    build()
    shutil.rmtree(private_home / "cache")
    build("deck/deck.csv")
    assert (deck_rows(), (len(musicbrainz.requests), len(services.requests))) == (before, asked)


def test_bare_links_get_names_and_years_once(build, services):
    hit = services.add("Band", "Hit")
    playlist = write_playlist([], header=[hit.spotify_url + "?si=me"], name="links.txt")
    build(playlist)
    before = deck_rows()
    assert all(part in answers()[hit.spotify_url] for part in ("Band", "Hit", "1984"))
    build(playlist)
    assert deck_rows() == before


def test_a_playlists_link_names_the_deck(build, services):
    hit = services.add("Band", "Hit")
    build(services.add_playlist("Road trip", [hit]).url("deezer"))
    assert "Road trip" in answers()[hit.deezer_url]


def test_service_moves_the_deck_but_not_the_users_own_link(build, services):
    hit = services.add("Band", "Hit")
    services.add("Band", "Rarity")
    rows = [
        ("Band", "Hit", 1984, link(1)),
        ("Band", "Rarity", 1990, link(2)),
        ("Band", "Lacking", 1991, link(3)),
    ]
    build(write_playlist(rows))
    edit("Rarity", url=link("own"))
    assert "Lacking" in build("party.csv", "--service", "youtube").err
    assert set(answers()) == {hit.youtube_url, link("own"), link(3)}


def test_refresh_asks_again_but_keeps_a_correction(build, musicbrainz):
    build(write_playlist([("Band", "Hit", "", link(1)), ("Band", "Rarity", "", link(2))]))
    edit("Rarity", year="1977")
    musicbrainz.serve(catalogue("1983"))
    build("party.csv", "--refresh")
    assert [(row["year"], row["status"]) for row in deck_rows()] == [("1983", "sure"), ("1977", "given")]


@pytest.mark.parametrize("playlist", ["party.csv", "deck/deck.csv"])
def test_refresh_reaches_a_doubtful_year_too(build, musicbrainz, playlist):
    build(write_playlist([("Band", "Rarity", "", link(2))]))
    better = catalogue()
    better.add("Band", "Rarity", single("Rarity", "1986"), album("Second", "1986"))
    musicbrainz.serve(better)
    build(playlist, "--refresh")
    assert (row_of("Rarity")["year"], row_of("Rarity")["status"]) == ("1986", "sure")


@pytest.mark.parametrize("playlist", ["party.csv", "deck/deck.csv"])
def test_a_disputed_year_stays_marked_and_unchanged(build, playlist):
    build(write_playlist([("Band", "Hit", 2005, link(1))]), "--recheck-years")
    for flags in ([], ["--refresh"]):
        build(playlist, *flags)
        assert (row_of("Hit")["year"], row_of("Hit")["status"]) == ("2005", "check")


def test_a_year_added_to_the_playlist_replaces_a_doubtful_one(build):
    build(write_playlist([("Band", "Rarity", "", link(1))]))
    build(write_playlist([("Band", "Rarity", 1999, link(1))]))
    assert row_of("Rarity")["status"] == "given"


def test_a_reviewed_year_outlasts_a_refresh(build):
    build(write_playlist([("Band", "Rarity", "", link(1))]))
    save_song(Path("deck"), replace(read_deck(Path("deck")).songs[0], status=Status.GIVEN))
    build("party.csv", "--refresh")
    assert row_of("Rarity")["status"] == "given"


def test_renaming_a_song_casts_doubt_on_its_looked_up_year(build):
    build(write_playlist([("Band", "Hit", "", link(1))]))
    edit("Hit", title="Another song")
    for playlist in ("party.csv", "deck/deck.csv", "party.csv"):
        build(playlist)
        assert (row_of("Another song")["year"], row_of("Another song")["status"]) == ("1984", "check")
