"""Damage to a Hitster deck's data and look. The good deck has 14 songs."""

from datetime import date

from tests.validation.damage import build_songs, edit, link, rows_of, song_rows, theme_file, write_rows
from tests.validation.sabotage import register

SABOTAGES = []
sabotage = register(SABOTAGES, "hitster")


def edited(id_, says, cells, **expected):
    def damage(folder):
        return edit(folder / "deck.csv", 2, **cells)

    damage.__name__ = "_".join(cells)
    sabotage(id_, says, **expected)(damage)


def themed(id_, says, text, **expected):
    def theme(folder):
        build_songs(folder, song_rows(14), theme=theme_file(folder, f"[hitster]\n{text}"))
        return folder / "deck.csv"

    sabotage(id_, says, **expected)(theme)


FIRST = song_rows(1)[0]
WARNING = {"severity": "warning"}

edited("year-missing", "row 4", {"year": ""})
edited("year-impossible", "19999", {"year": "19999"})
edited("year-impossible", "soon", {"year": "soon"})
edited("year-future", "future", {"year": date.today().year + 1})
edited("year-early", "1884", {"year": "1884"}, **WARNING)
edited("year-to-check", "row 4", {"status": "check"}, **WARNING)
edited("year-of-version", "remaster", {"title": "Help - Remastered 2009", "year": 2009}, **WARNING)
edited("year-of-version", "live", {"title": "Help (Live)", "year": 2004}, **WARNING)
edited("title-missing", "row 4", {"title": ""})
edited("artist-missing", "row 4", {"artist": ""}, **WARNING)
edited("character-missing", "𓀀", {"title": "Song of 𓀀"})
edited("character-missing", "🎉", {"title": "Party 🎉"}, **WARNING)
edited("song-twice", "row 2", {"artist": f"The {FIRST['artist']}", "title": f"{FIRST['title'].upper()}!"})
edited("song-twice", "row 2", {"artist": FIRST["artist"], "title": f"{FIRST['title']} - Radio Edit"})
edited("songs-alike", "row 2", {"artist": FIRST["artist"], "title": FIRST["title"][:-1] + "k"}, **WARNING)
edited("link-twice", "row 2", {"url": link(0) + "?si=shared"})
edited("link-missing", "row 4", {"url": ""})
edited("link-malformed", "hhttps", {"url": "h" + link(2)})
edited("link-not-a-song", "an album", {"url": link(2).replace("track", "album")})
edited("link-not-a-song", "a playlist", {"url": "https://www.deezer.com/playlist/12"})
edited("link-tells-answer", "title", {"url": "https://example.org/cedar-amber-amber-song.mp3"}, **WARNING)
edited("audio-unplayable", "not where", {"url": "", "file": "gone.mp3"})
edited("qr-too-fine", "row 4", {"url": "https://example.org/" + "x" * 200}, **WARNING)

themed("qr-faint", "#BBBBBB", 'qr_ink = "#BBBBBB"')
themed("qr-faint", "two greys", 'qr_ground = "#FF0000"')
themed("qr-inverted", "light on dark", 'qr_ink = "#FFFFFF"\nqr_ground = "#000000"')
themed("text-faint", "hitster.ink", 'ink = "#FFFFFF"')
themed("text-faint", "#AAAAAA", 'decade_colours = ["#000000", "#AAAAAA"]', **WARNING)
themed(
    "answer-shows-through", "decade", 'fill_answer = true\ndecade_colours = ["#FFD84D", "#7FBDFF"]', **WARNING
)


@sabotage("too-few-cards", "nobody can reach 10", players=6)
@sabotage("too-few-cards", "Add about 16", severity="warning", players=2)
def many_players(folder):
    return folder / "deck.csv"


@sabotage("artist-crowds", "5 of the 30", severity="warning")
def one_artist(folder):
    rows = song_rows(30)
    return write_rows(folder / "list.csv", [row | {"artist": "ABBA"} for row in rows[:5]] + rows[5:])


@sabotage("decade-crowds", "1980s", severity="warning")
def one_decade(folder):
    return write_rows(folder / "list.csv", [row | {"year": 1980 + row["year"] % 10} for row in song_rows(30)])


@sabotage("look-up-needed", "3 links and 3 years", severity="warning")
def names_only(folder):
    return write_rows(folder / "list.csv", [row | {"year": "", "url": ""} for row in song_rows(3)])


@sabotage("deck-empty", "left out")
def all_left_out(folder):
    with rows_of(folder / "deck.csv") as rows:
        for row in rows:
            row["left_out"] = "dull"
    return folder / "deck.csv"


@sabotage("deck-unreadable", "no column year")
def column_deleted(folder):
    with rows_of(folder / "deck.csv") as rows:
        for row in rows:
            del row["year"]


@sabotage("deck-unreadable", "deck.csv")
def table_deleted(folder):
    (folder / "deck.csv").unlink()


@sabotage("record-unreadable", "damaged")
def record_cut_short(folder):
    (folder / "build.json").write_text('{"format": 1')


@sabotage("record-unreadable", "Upgrade")
def record_of_a_newer_release(folder):
    (folder / "build.json").write_text('{"format": 99}')


@sabotage("theme-unreadable", "own.toml", severity="warning")
def theme_deleted(folder):
    build_songs(folder, song_rows(14), theme=theme_file(folder, ""))
    (folder.parent / "own.toml").unlink()


# What the stand-in services know of a song that the deck calls Waterloo, by ABBA.
LINK_SABOTAGES = {
    "link-gone": lambda services: services.add("ABBA", "Waterloo", on=()).deezer_url,
    "link-other-song": lambda services: services.add("ABBA", "Fernando").deezer_url,
    "link-doubtful": lambda services: services.add("Another Band", "Waterloo").spotify_url,
    "link-unchecked": lambda services: "https://example.org/1.mp3",
}
