"""The command, and the kinds of path that it takes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge import validate
from tests.stand_ins.services import services as services
from tests.validation.damage import (
    build_monsters,
    build_songs,
    cards_of,
    edit,
    pdf_of,
    shift,
    song_rows,
    swap_backs,
    three_monsters,
    write_rows,
)


def ids(path):
    return [finding.id for finding in validate(path).findings]


def test_a_good_folder_says_what_was_proved(deckforge, good):
    outcome = deckforge("validate", good("hitster"), "--strict")
    assert (outcome.code, outcome.err) == (0, "")
    assert "14 cards read from cards.pdf" in outcome.out and "2 sheets in the long-edge layout" in outcome.out


def test_all_findings_come_in_one_run_and_errors_exit_1(deckforge, good):
    folder = good("hitster")
    swap_backs(folder, 0, 1)
    edit(folder / "deck.csv", 5, status="check")
    edit(folder / "deck.csv", 6, year=19999)
    outcome = deckforge("validate", folder, "--json")
    report = json.loads(outcome.out)
    assert (outcome.code, report["ok"], report["proved"], report["warnings"]) == (1, False, [], 1)
    found = {finding["id"] for finding in report["findings"]}
    assert found == {"wrong-back", "year-to-check", "year-impossible", "pdf-outdated"}
    assert all(all(finding.values()) for finding in report["findings"])
    text = deckforge("validate", folder).out
    assert "Error year-impossible (rule H1)\n  deck.csv, row 8" in text and "Proved" not in text


def test_warnings_fail_only_with_strict(deckforge, good):
    deck_file = edit(good("hitster") / "deck.csv", status="check")
    assert deckforge("validate", deck_file).code == 0
    assert deckforge("validate", deck_file, "--strict").code == 1
    assert json.loads(deckforge("validate", deck_file, "--strict", "--json").out)["ok"] is False


def test_links_are_checked_with_the_flag(deckforge, services):
    row = {"artist": "ABBA", "title": "Waterloo", "year": 1974, "url": services.add("ABBA", "SOS").deezer_url}
    outcome = deckforge("validate", write_rows("list.csv", [row]), "--links")
    assert outcome.code == 1 and "link-other-song" in outcome.out and "row 2" in outcome.out


@pytest.mark.parametrize(
    ("arguments", "code", "says"),
    [
        (["nowhere"], 1, "There is no nowhere"),
        (["x" * 5000], 1, "There is no"),
        (["https://www.deezer.com/playlist/1"], 1, "build its deck first"),
        ([""], 2, "empty"),
        (["starter", "--players", "0"], 2, "--players"),
    ],
    ids=["absent", "too long", "link", "empty", "no players"],
)
def test_wrong_use_is_explained(deckforge, arguments, code, says):
    outcome = deckforge("validate", *arguments)
    assert outcome.code == code and says in outcome.err


def test_users_text_does_not_reach_the_terminal_as_commands(deckforge):
    write_rows("list.csv", [{"artist": "A\x1b[2J", "title": "B", "year": 19999, "url": "x\x1b]0;y\x07"}])
    outcome = deckforge("validate", "list.csv")
    assert "year-impossible" in outcome.out and "\x1b" not in outcome.out


def test_the_pdf_stands_for_its_folder_and_the_deck_file_for_itself(good):
    folder = good("hitster")
    swap_backs(folder, 0, 1)
    assert ids(folder / "cards.pdf") == ["wrong-back"] * 2
    assert ids(folder / "rules.pdf") == ["pdf-foreign"]
    report = validate(folder / "deck.csv")
    assert report.findings == [] and "PDF was not read" in report.notes[0]
    assert ids((folder / "cards.pdf").rename(folder.parent / "alone.pdf")) == ["deck-unreadable"]


def test_a_folder_without_its_record_is_still_proved(tmp_path):
    folder = build_songs(tmp_path / "deck", song_rows(14), layout="short-edge", back_offset_mm=(2, -1))
    (folder / "build.json").unlink()
    report = validate(folder)
    assert report.findings == [] and "build.json" in report.notes[0]
    assert any("short-edge" in claim and "2,-1" in claim for claim in report.proved)
    edit(folder / "deck.csv", year=1951)
    with pdf_of(folder) as pdf:
        shift(pdf[3], 4, 0)
    assert sorted(ids(folder)) == ["back-misaligned", "pdf-outdated"]


def test_a_reprint_is_proved_as_part_of_the_deck(good):
    folder = good("hitster")
    edit(folder / "deck.csv", year=1951)
    build_songs(folder, song_rows(14), only_changed=True)
    report = validate(folder)
    assert report.findings == [] and "only part" in report.notes[0]
    assert any(claim.startswith("1 card read") for claim in report.proved)
    edit(folder / "deck.csv", 7, year=1952)
    assert ids(folder) == ["pdf-outdated"]


def test_an_edit_that_changes_no_card_leaves_the_pdf_current(good):
    folder = good("hitster")
    edit(folder / "deck.csv", evidence="Granny says so", mine="a note")
    assert ids(folder) == []


def test_snippsnapper_is_counted_from_the_pdf(good):
    report = validate(good("whole"))
    assert report.findings == []
    assert any(
        "130 playing cards in 5 colours, 5 power cards and 54 monsters" in each for each in report.proved
    )


def test_the_small_pack_is_counted_without_a_record(tmp_path):
    folder = build_monsters(
        tmp_path / "deck", players=5, monsters=three_monsters(tmp_path / "deck"), theme="rich"
    )
    with cards_of(folder) as cards:
        del cards[30]
    (folder / "build.json").unlink()
    (finding,) = validate(folder).errors
    assert (finding.id, finding.rule) == ("card-missing", "S1") and "1 of yellow 3" in finding.problem


def test_every_script_is_read_back(tmp_path):
    names = [
        ("Кино", "Группа крови"),
        ("周杰倫", "稻香"),
        ("להקה", "שני שירים (2 abc)"),
        ("فيروز", "نسم علينا الهوى"),
        ("ธงไชย", "ที่สุดของหัวใจ"),
        ("अरिजीत सिंह", "तुम ही हो"),
        ("Sơn Tùng", "Ẩn Ễ Lạc Trôi"),
        ("1975", "1979"),
        ("None", "Wait… for ﬁve-" + " and-a-half- more" * 4),
    ]
    rows = [row | {"artist": a, "title": t} for row, (a, t) in zip(song_rows(9), names, strict=True)]
    folder = build_songs(tmp_path / "deck", rows)
    assert ids(folder) == []
    (folder / "build.json").unlink()
    for at in range(len(rows)):
        edit(folder / "deck.csv", at, title=names[at][1][:-1])
    assert ids(folder) == ["pdf-outdated"] * len(rows)


@settings(max_examples=12)
@given(place=st.floats(0, 1), junk=st.binary(min_size=1, max_size=40))
def test_a_pdf_with_damaged_bytes_gives_a_report(good_folders, tmp_path_factory, place, junk):
    folder = tmp_path_factory.mktemp("damaged")
    for name in ("deck.csv", "build.json"):
        (folder / name).write_bytes((good_folders / "hitster" / name).read_bytes())
    content = (good_folders / "hitster" / "cards.pdf").read_bytes()
    at = int(place * len(content))
    (folder / "cards.pdf").write_bytes(content[:at] + junk + content[at + len(junk) :])
    report = validate(folder)
    assert bool(report.errors) != bool(report.proved)


def test_progress_counts_the_pages(good):
    steps = []
    validate(good("hitster"), progress=lambda task, done, total: steps.append((done, total)))
    assert steps == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_the_shipped_playlist_has_no_finding():
    assert ids("starter") == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [("de", []), ("pl", []), ("nordics", []), ("de-expansion", ["link-malformed"] * 2)],
)
def test_real_decks_give_no_false_findings(shared, name, expected):
    assert ids(shared / "songs" / f"edition-{name}.csv") == expected


def test_a_norwegian_monsters_table_is_not_taken_for_a_playlist(deckforge, tmp_path):
    (tmp_path / "mine.csv").write_text("Monstre\nnavn;replikk;poeng;konsekvens\nBob;Grr;20;Wave.\n")
    report = json.loads(deckforge("validate", "mine.csv", "--json").out)
    assert (report["game"], [each["id"] for each in report["findings"]]) == (
        "snippsnapper",
        ["monster-count"],
    )
