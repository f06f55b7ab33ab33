"""Small tables laid out by hand: "r1 g13 P" is a red 1, a green 13 and a power card."""

from collections import deque
from random import Random

from deckforge.snippsnapper.game import Game, GiveUp, Play
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import POWER, Colour, PlayingCard
from deckforge.snippsnapper.table import Table

COLOURS = {colour[0]: colour for colour in Colour}


def card(text):
    return POWER if text == "P" else PlayingCard(COLOURS[text[0]], int(text[1:]))


def cards(text):
    return [card(word) for word in text.split()]


def monster(points=20, effect="", name=None):
    return Monster(name or f"Worth {points}", "Grr!", points, "Something happens.", effect)


def herd(effects=("",), count=54, points=(10, 20, 30, 40, 50)):
    return [
        monster(points[number % len(points)], effects[number % len(effects)], f"Monster {number}")
        for number in range(count)
    ]


def laid_out(*hands, effect="", caught=None, pile=(15, 25, 35), seed=1):
    """The monster in the middle is worth 20 and has the effect. The youngest is seat 0, the oldest seat 2."""
    table = Table(
        hands=[cards(hand) for hand in hands],
        pile=deque([monster(20, effect), *map(monster, pile)]),
        caught=[[monster(points) for points in each] for each in caught or [()] * len(hands)],
        oldest=2,
    )
    return Game(table, Random(seed))


def play(game, *moves):
    """Each move is a seat and a card, such as "0 r1", or "-" for nobody going on."""
    for move in moves:
        if move == "-":
            game.apply(GiveUp())
        else:
            seat, text = move.split()
            game.apply(Play(int(seat), card(text), game.word))
    return game
