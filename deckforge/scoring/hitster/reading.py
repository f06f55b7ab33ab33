"""A typed line becomes an entry for the log. Whether it is legal is for the rules to say."""

import re
import time

from deckforge.game_log import Record
from deckforge.hitster.game import Phase
from deckforge.hitster.moves import Buy
from deckforge.illegal_move import IllegalMove
from deckforge.scoring.hitster.table import Table
from deckforge.scoring.names import find_player, matches, split_list, whole_number
from deckforge.songs.song import EARLIEST_YEAR
from deckforge.terminal_text import quoted

_SHORTEST_CODE = 4  # spares searching the deck for every gap and answer
_ANSWERS = dict.fromkeys(("y", "yes", "j", "ja"), True) | dict.fromkeys(("n", "no", "nei"), False)


def read_entry(table: Table, typed: str) -> Record:
    game = table.game
    word, _, rest = typed.partition(" ")
    word = word.casefold()
    if game.phase is Phase.OVER:
        raise IllegalMove("The game is over. Type undo to take back the last entry, or quit.")
    if table.buyer is not None:
        return {"do": "buy", "player": table.names[table.buyer], **_open_card(table, typed, " or undo")}
    if game.phase is Phase.DEAL:
        return {"do": "deal", **_open_card(table, typed)}
    if word == "buy":
        return _purchase(table, rest)
    if word in ("skip", "end") and not rest:
        return {"do": word}
    if game.code and len(typed) >= _SHORTEST_CODE and (card := table.find_card(typed)):
        which = "That card is playing already" if card["code"] == game.code else "One card at a time"
        raise IllegalMove(f"{which}. First {game.phase}, or undo.")
    if game.phase is Phase.REVEAL:
        return _challenge_or_reveal(table, typed)
    if game.phase is Phase.NAMING:
        return _naming(table, typed)
    if game.phase is Phase.DRAW and table.cards:
        return _card_to_play(table, typed)
    return _placement(table, typed)


def _card_to_play(table: Table, typed: str) -> Record:
    if typed.casefold() == "other":
        return {"do": "play", "other": True}
    if card := table.find_card(typed):
        return {"do": "play", "code": card["code"]}
    if typed.isdecimal() or _calls(table, typed):
        raise IllegalMove("First type the code on the card's QR side, or scan it.")
    raise IllegalMove(f"{_no_such_card(typed)} If it is from another deck, type other.")


def _placement(table: Table, typed: str) -> Record:
    gaps = len(table.game.timelines[table.game.active]) + 1
    if (gap := whole_number(re.sub(r"(?i)^gap ?|[\[\]]", "", typed))) is not None:
        return {"do": "place", "gap": gap}
    calls = _calls(table, typed)
    if len(calls) == 1 and matches(calls[0][0], table.names) == [table.game.active]:
        return {"do": "place", "gap": calls[0][1]}
    if calls:
        raise IllegalMove(f"A challenge comes after the placing (H8). First type the gap, 1 to {gaps}.")
    raise IllegalMove(f"{quoted(typed)} is not a gap. Type 1 to {gaps}, skip, buy, undo or help.")


def _challenge_or_reveal(table: Table, typed: str) -> Record:
    word, _, rest = typed.casefold().partition(" ")
    card = table.cards.get(table.game.code)
    if word in ("challenge", "hitster") and not _calls(table, typed):
        typed = rest
    if card and word in ("reveal", "r") and (not rest or _is_year_like(rest)):
        return {"do": "reveal", "year": _year(rest) if rest else card["year"]}
    if card and word in _ANSWERS and not rest:
        return {"do": "reveal", "year": card["year"], "named": _ANSWERS[word]}
    if not card and _is_year_like(word) and (not rest or rest in _ANSWERS):
        return {"do": "reveal", "year": _year(word), **({"named": _ANSWERS[rest]} if rest else {})}
    if not table.game.setup.coop:
        calls = _calls(table, typed) or _split_calls(typed)
        if calls:
            named = [
                {"player": table.names[find_player(name, table.names)], "gap": gap} for name, gap in calls
            ]
            return {"do": "challenge", "calls": named}
    answer = "y, n or reveal" if card else "the year in four digits"
    challenge = "" if table.game.setup.coop else ", or NAME GAP to challenge"
    raise IllegalMove(f"{quoted(typed)} does not fit here. Type {answer}{challenge}.")


def _naming(table: Table, typed: str) -> Record:
    if typed.casefold() in _ANSWERS:
        return {"do": "named", "correct": _ANSWERS[typed.casefold()]}
    if _calls(table, typed):
        raise IllegalMove("Too late to challenge: the card has been turned over (H8). Type y or n.")
    raise IllegalMove(f"{quoted(typed)} does not fit here. Type y or n.")


def _calls(table: Table, typed: str) -> list[tuple[str, int]]:
    """The challenges in "bo 1, team 2 3" or "bo 1 cy 3"; none unless every name is a player's."""
    readings = (_split_calls(typed), _split_calls(re.sub(r"(\d) (?=\D)", r"\1,", typed)))
    return next((calls for calls in readings if calls and all(matches(n, table.names) for n, _ in calls)), [])


def _split_calls(typed: str) -> list[tuple[str, int]]:
    parts = [re.fullmatch(r"(.*\D) ?(\d{1,3})", part) for part in split_list(typed)]
    return [(part[1].strip(), int(part[2])) for part in parts if part] if all(parts) else []


def _purchase(table: Table, rest: str) -> Record:
    """After "buy": a name and then the card. Either may be left out."""
    if table.game.setup.coop:
        buyer, card = 0, "" if matches(rest, [*table.people, *table.names]) else rest
    elif not rest:
        raise IllegalMove(f"Say who buys, such as: buy {table.active_name}")
    elif matches(rest, table.names) or " " not in rest:
        buyer, card = find_player(rest, table.names), ""
    else:
        name, card = re.split(r"(?i) (?=other \S+$|\S+$)", rest, maxsplit=1)
        buyer = find_player(name, table.names)
    if objection := table.game.objection(Buy(buyer)):
        raise IllegalMove(objection)
    if not card:
        return {"do": "ask to buy", "player": table.names[buyer]}
    return {"do": "buy", "player": table.names[buyer], **_open_card(table, card)}


def _open_card(table: Table, typed: str, way_out: str = "") -> Record:
    """A starting or bought card. It lies year up, so its year will do in place of its code."""
    if not table.cards:
        if not _is_year_like(typed):
            raise IllegalMove(f"{quoted(typed)} is not a year. Type four digits, such as 1984{way_out}.")
        return {"year": _year(typed)}
    if card := table.find_card(typed):
        return {"year": card["year"], "code": card["code"]}
    word, _, rest = typed.casefold().partition(" ")
    if word == "other":
        if not _is_year_like(rest):
            raise IllegalMove("For a card from another deck, add its year: other 1984")
        return {"year": _year(rest), "other": True}
    if not _is_year_like(typed):
        raise IllegalMove(f"{_no_such_card(typed)} Type its code or its year{way_out}.")
    year = _year(typed)
    if not any(card["year"] == year for card in table.cards.values()):
        raise IllegalMove(f"This deck has no card from {year}. If it is from another deck: other {year}")
    return {"year": year}


def _no_such_card(typed: str) -> str:
    return "No card here has that link." if "://" in typed else f"There is no card {quoted(typed)}."


def _is_year_like(text: str) -> bool:
    return text.isdecimal() and len(text) == 4


def _year(digits: str) -> int:
    latest = time.localtime().tm_year
    if not EARLIEST_YEAR <= int(digits) <= latest:
        raise IllegalMove(f"{digits} cannot be a song's year. Type one from {EARLIEST_YEAR} to {latest}.")
    return int(digits)
